// Every input goes through here: find the targets, wait for the program, confirm them, and only then act.
import type { Condition, Target } from '../../language/model.js';
import { parseChord } from '../../language/values.js';
import type { Context } from '../context.js';
import { Miss } from '../halt.js';
import type { Aim } from '../sight/aim.js';
import { knownTree } from '../sight/tree.js';
import type { StepAttempt } from '../step-attempt.js';
import { Aimer } from './aimer.js';
import { untilInView } from './into-view.js';
import type { Plan } from './plan.js';

/** Sends the input once, as soon as that is safe. Gives where it went. */
export async function act<const Targets extends readonly Target[]>(
  plan: Plan<Targets>,
  attempt: StepAttempt,
): Promise<readonly Aim[]> {
  const aimer = new Aimer(plan.targets, attempt);
  for (;;) {
    const aims = await untilInView(attempt, act, () =>
      attempt.look((viewpoint) => aimer.take(viewpoint), { mayBeQuick: true }),
    );
    const miss = await send(plan, aimer, aims, attempt);
    if (!miss) return aims;
    await attempt.again(miss);
  }
}

/** As `act`, and again for as long as the step's `until` does not hold. */
export async function actUntil<const Targets extends readonly Target[]>(
  plan: Plan<Targets>,
  attempt: StepAttempt,
): Promise<void> {
  await act(plan, attempt);
  if (attempt.step.until) await repeatUntil(attempt.step.until, plan, attempt);
}

/** The target may be gone because the input did work, so the condition is polled whether or not it is there. */
async function repeatUntil(condition: Condition, plan: Plan, attempt: StepAttempt): Promise<void> {
  const { run, deadline } = attempt.context;
  const { rest, times, clock } = run;
  let aimer = new Aimer(plan.targets, attempt);
  for (let missedAfter: number | undefined; ;) {
    // A program that is only slow must not get the input twice.
    const idleMs = await rest.idleMs(deadline);
    const [isDue, dueAt] = [idleMs >= times.repeat, clock.now() + times.repeat - idleMs];
    const { holds, miss } = await attempt.check(condition, {
      mayBeQuick: !isDue,
      hasMissed: missedAfter === rest.inputs,
    });
    if (holds) return;
    if (!miss.isInconclusive) missedAfter = rest.inputs;
    const { isLastLook } = attempt;
    const aims =
      isDue && !isLastLook ? await attempt.lookAside((viewpoint) => aimer.take(viewpoint)) : undefined;
    if (aims && !(aims instanceof Miss) && !(await send(plan, aimer, aims, attempt)))
      aimer = new Aimer(plan.targets, attempt);
    const dueInMs = dueAt - clock.now();
    await attempt.again(miss, dueInMs > 0 && dueInMs < run.sequence.defaults.cadenceMs ? dueInMs : undefined);
  }
}

/** Sends the input, unless a last check finds that it is no longer safe to. */
async function send(
  plan: Plan,
  aimer: Aimer,
  aims: readonly Aim[],
  attempt: StepAttempt,
): Promise<Miss | undefined> {
  const { step, context } = attempt;
  const { run, variables, deadline } = context;
  await deadline.checkpoint();
  for (const { stored } of aims) variables.assign(stored);
  const hold = 'hold' in step ? step.hold.map((keys) => variables.fill(keys)) : [];
  const held = hold.flatMap(parseChord);
  const gesture = plan.gestureAt(aims.map(({ point }) => point));
  const input = hold.length > 0 ? { ...gesture.input, hold: hold.join('+') } : gesture.input;
  const view = await aimer.confirm(aims, input.kind);
  if (view instanceof Miss) return view;
  const frame = aims.length > 0 || run.sequence.screenshots ? await view.frame() : undefined;
  run.screen.beforeInput = frame && { frame, windows: run.screen.lastWindows, layers: [], controls: [] };
  const tree = frame && knownTree(run);

  const tell = (): void =>
    run.emit({
      type: 'input',
      step,
      name: variables.fillKnown(step.name),
      input,
      frame,
      target: aims[0]?.box,
      tree,
    });
  const sendWithin = (within: Context): Promise<void> =>
    run.input.holding(held, () => gesture.send(within)).finally(() => run.rest.noteInput());
  if (aims.length > 0) {
    // No listener may come between the check and the press, and once a target is found the click goes through.
    await sendWithin(context).finally(tell);
  } else {
    tell();
    await attempt.withinLimit(sendWithin);
  }
  return undefined;
}
