// Has Sightloop take steps on a form, and has the oracle judge them.
import { setTimeout as sleep } from 'node:timers/promises';
import { written, type Form, type Probe } from './form.js';
import { judge, shouldPass, type Outcome, type Verdict } from './oracle.js';
import type { Program } from './program.js';
import { see, type Seen } from './seen.js';

/** Long enough for a machine that is busy with other work. Speed is not what is judged here. */
const TIMEOUT_MS = 20_000;
/** For a step that should fail. It has to be long enough for that step to go wrong. */
const SHORT_TIMEOUT_MS = { expect: 600, click: 900, other: 2000 };
const LATE_INPUT_MS = 400;

export interface Judged extends Verdict {
  /** The probes since the form was built, ending with the one that was judged. */
  probes: Probe[];
  /** What Sightloop said, if it failed. */
  message?: string;
}

async function take(program: Program, { after, step }: Probe, before: Seen[], hasTree: boolean) {
  const isOwed = after || shouldPass(step, before, hasTree);
  const timeoutMs = isOwed ? TIMEOUT_MS : (SHORT_TIMEOUT_MS[step.do] ?? SHORT_TIMEOUT_MS.other);
  const branches = { then: [{ set: { outcome: 'then' } }], else: [{ set: { outcome: 'else' } }] };
  const steps = [
    ...(after ? [{ click: hasTree ? { role: 'button', name: after } : after }] : []),
    { ...written(step), ...(step.do === 'if' ? branches : { timeoutMs }) },
  ];
  try {
    await program.session.run(steps);
    return { outcome: (step.do === 'if' ? program.session.vars.outcome : 'passed') as Outcome };
  } catch (error) {
    if (error.name !== 'StepError' || error.code === 'COMMAND_FAILED') throw error;
    return { outcome: 'failed' as const, message: `${error.code} ${error.message}` };
  }
}

export async function* play(program: Program, form: Form, probes: Probe[]): AsyncGenerator<Judged> {
  const { hasTree } = program;
  let before: Seen[] | undefined;
  let taken: Probe[] = [];
  for (const probe of probes) {
    if (!before) [before, taken] = [see(form, await program.show(form)), []];
    taken = [...taken, probe];
    const { outcome, message } = await take(program, probe, before, hasTree);
    const got: string[] = [];
    const read = async () => {
      const log = await program.report();
      got.push(...log.got);
      const after = see(form, log);
      return { after, verdict: judge({ probe, outcome, hasTree, before, after, got }) };
    };
    let { after, verdict } = await read();
    // An input may still be on its way to the program, which is no fault of the step.
    if (verdict.is !== 'right') ({ after, verdict } = await sleep(LATE_INPUT_MS).then(read));
    yield { ...verdict, probes: taken, message };

    // The log does not tell of popups, so the form is built anew if one may be open.
    const mayHavePopup = outcome === 'failed' && ['select', 'menu'].includes(probe.step.do);
    const hasDialog = after.some(({ exposure }) => exposure === 'behind');
    before = verdict.is === 'wrong' || mayHavePopup || hasDialog ? undefined : after;
    if (verdict.is === 'wrong' || mayHavePopup) await program.session.run({ press: ['escape', 'escape'] });
  }
}
