// The two ways to run a sequence: its steps with its rules beside them, or its rules alone.
import type { Node, Place, Sequence } from '../language/model.js';
import { isRequired } from '../language/definition.js';
import { exitsExpectedBy, stepAfter } from '../language/expected-exits.js';
import { needsOfSequence } from '../language/walk.js';
import { onAbort, unlessAborted } from '../system/abort.js';
import { unsupported } from './capabilities.js';
import type { Context } from './context.js';
import { Deadline } from './deadline.js';
import type { Answer, Outcome, Tree } from './events.js';
import { asHalt, haltAfter, inSeconds, Miss, type Halt } from './halt.js';
import { clearPointer } from './observe.js';
import { Rules } from './rules.js';
import type { Run } from './run.js';
import { wholeTree } from './sight/tree.js';
import { walk } from './walk.js';

const FINALLY_TIMEOUT_MS = 30_000;

export interface WatchLimits {
  readonly intervalMs: number;
  readonly cycles?: number;
  readonly durationMs?: number;
}

export function startOf({ file }: Sequence): Place {
  return { file, line: 1, column: 1, path: '' };
}

/** Runs the steps and then `finally`. The programs are left running. */
export function runSequence(run: Run): Promise<Outcome> {
  return reportingCrash(run, (crashed, rules) => stepsThenFinally(run, crashed, rules));
}

/** A program's failure is reported once, so that the session can go on after it. */
async function reportingCrash(
  run: Run,
  work: (crashed: AbortSignal, rules?: Rules) => Promise<Outcome>,
): Promise<Outcome> {
  const { sequence, programs } = run;
  const crashed = programs.crash.signal;
  const rules = sequence.rules.length > 0 ? new Rules(sequence.rules, false) : undefined;
  const outcome = await work(crashed, rules);
  if (crashed.aborted && outcome.failure?.place === (crashed.reason as Halt).place)
    programs.crash = new AbortController();
  return outcome;
}

async function stepsThenFinally(run: Run, crashed: AbortSignal, rules?: Rules): Promise<Outcome> {
  const { sequence } = run;
  const refusal = prepare(run);
  if (refusal) return refusal;
  run.programs.expected = exitsExpectedBy(stepAfter(sequence), sequence);
  const main = await runPhase(run, [crashed], rules, async (context) => {
    if (run.offers('display') && !run.input.hasMovedPointer) await run.input.park();
    await walkWithin(sequence.timeoutMs, 'the sequence', sequence.steps ?? [], context);
    await awaitAnswer(sequence.steps ?? [], context);
  });
  if (main.status === 'Canceled' || sequence.finally.length === 0) return main;

  // Clean-up is not cut short by a program that fails, but the failure still counts.
  const last = await runPhase(run, [], rules, async (context) => {
    await walkWithin(FINALLY_TIMEOUT_MS, '"finally"', sequence.finally, context);
    if (main.status === 'Succeeded') await awaitAnswer(sequence.finally, context);
  });
  if (last.status === 'Canceled') return { ...main, status: 'Canceled' };
  if (main.status === 'Failed') return main;
  return crashed.aborted ? failed(run, crashed.reason as Halt) : last;
}

/** A sequence must not pass only because it ended before its last input had crashed or hung the program. */
async function awaitAnswer(
  steps: readonly Node[],
  { run, deadline }: Context,
  endsAt = run.callsEndAt,
): Promise<void> {
  const { rest, programs, clock } = run;
  if (!programs.hasLaunched && (rest.inputs === 0 || !run.screen.driver)) return;
  const timeoutMs = run.sequence.defaults.timeoutMs * run.timeoutScale;
  const giveUpAt = clock.now() + Math.min(timeoutMs, deadline.remainingMs);
  const wait = (): Promise<boolean | Miss> =>
    endsAt === 'ready' && rest.seesReadiness && !rest.isStarting
      ? rest.untilReady(deadline)
      : rest.untilAtRest(deadline, endsAt === 'ready' || endsAt === 'moment' ? 0 : timeoutMs / 2);
  for (let answer = await wait(); answer instanceof Miss; answer = await wait()) {
    if (clock.now() < giveUpAt) continue;
    const halt = await haltAfter('STEP_TIMEOUT', 'the last step was never finished', answer);
    throw halt.at(steps.at(-1)?.place ?? startOf(run.sequence));
  }
  await programs.untilExitsTold();
}

/** The end of a run whose steps came in several calls. */
export function finishCalls(run: Run, endsAt: Run['callsEndAt'] = 'rest'): Promise<Outcome> {
  return ask(run, (context) => awaitAnswer([], context, endsAt));
}

/** Answers a question about the desktop as a step would be run, with the rules beside it. */
export async function ask<T>(run: Run, question: (context: Context) => Promise<T>): Promise<Answer<T>> {
  let value: T | undefined;
  const outcome = await reportingCrash(run, async (crashed, rules) => {
    const work = async (context: Context): Promise<T> => (value = await question(context));
    return prepare(run) ?? runPhase(run, [crashed], rules, work);
  });
  return { ...outcome, value };
}

/** Runs the rules alone, until a limit is reached or the run is canceled. */
export async function watchRules(run: Run, limits: WatchLimits): Promise<Outcome> {
  const stop = new AbortController();
  const timeIsUp = new Error('the watch has lasted its duration');
  const disarm = run.clock.after(limits.durationMs ?? Infinity, () => stop.abort(timeIsUp));
  try {
    return (
      prepare(run) ?? (await runPhase(run, [stop.signal], undefined, (context) => cycle(limits, context)))
    );
  } catch (error) {
    if (error !== timeIsUp) throw error;
    return { status: 'Succeeded' };
  } finally {
    disarm();
  }
}

async function cycle({ intervalMs, cycles = Infinity }: WatchLimits, context: Context): Promise<void> {
  const { run, deadline } = context;
  const rules = new Rules(run.sequence.rules, true);
  for (let done = 1; ; done++) {
    const start = run.clock.now();
    await rules.apply(context);
    run.emit({ type: 'cycleEnd' });
    if (done >= cycles) return;
    if (rules.mayBeHidden) await clearPointer(context);
    await deadline.sleep(start + intervalMs - run.clock.now());
  }
}

/** Sets the sequence's variables and checks its needs. Gives the outcome if it cannot start. */
function prepare(run: Run): Outcome | undefined {
  const { sequence, variables, offers } = run;
  try {
    const lacking = [...needsOfSequence(sequence)].filter(isRequired).find((need) => !offers(need));
    if (lacking) throw unsupported(lacking, run);
    variables.declare(sequence.vars);
    return undefined;
  } catch (error) {
    const halt = asHalt(error);
    if (!halt) throw error;
    return { status: 'Failed', failure: halt.toFailure(startOf(sequence)) };
  }
}

/** Runs `work` until it ends, the run is canceled, or one of `stops` aborts with a failure. */
async function runPhase(
  run: Run,
  stops: readonly AbortSignal[],
  rules: Rules | undefined,
  work: (context: Context) => Promise<unknown>,
): Promise<Outcome> {
  const stop = new AbortController();
  const listening = [run.signal, ...stops].map((signal) => onAbort(signal, () => stop.abort(signal.reason)));
  try {
    if (run.offers('tray'))
      await run.services.provide(
        needsOfSequence(run.sequence.whole ?? run.sequence),
        run.programs.hasLaunched,
      );
    await work({
      run,
      walk,
      rules,
      deadline: new Deadline(run.clock, stop.signal),
      variables: run.variables,
      repeated: false,
    });
    stop.signal.throwIfAborted();
    return { status: 'Succeeded' };
  } catch (error) {
    if (run.signal.aborted) return { status: 'Canceled' };
    const halt = asHalt(error);
    if (!halt) throw error;
    return await failed(run, halt);
  } finally {
    for (const forget of listening) forget();
  }
}

/** Takes the picture and the tree of a failure. Programs die with their display, so if that has gone it is the true cause. */
async function failed(run: Run, halt: Halt): Promise<Outcome> {
  const failure = halt.toFailure(startOf(run.sequence));
  run.emit({ type: 'failed' });
  if (!run.offers('display') || halt.code === 'DISPLAY_ERROR') return { status: 'Failed', failure };
  try {
    const frame = await unlessAborted(run.signal, run.screen.frame());
    return { status: 'Failed', failure: { frame, tree: await treeInTime(run), ...failure } };
  } catch (error) {
    return { status: 'Failed', failure: asHalt(error)?.toFailure(failure.place) ?? failure };
  }
}

/** The program may be hung, which must not hold up the verdict or change it. */
async function treeInTime(run: Run): Promise<Tree | undefined> {
  const late = new AbortController();
  const disarm = run.clock.after(run.times.grace, () => late.abort());
  const reading = unlessAborted(AbortSignal.any([run.signal, late.signal]), wholeTree(run));
  return reading.catch(() => undefined).finally(disarm);
}

async function walkWithin(
  unscaledMs: number,
  subject: string,
  nodes: readonly Node[],
  context: Context,
): Promise<void> {
  const { run } = context;
  const timeoutMs = unscaledMs * run.timeoutScale;
  await context.deadline.limit(
    timeoutMs,
    async ({ place, miss }) => {
      const halt = await haltAfter(
        'SEQUENCE_TIMEOUT',
        `${subject} did not end within ${inSeconds(timeoutMs)}`,
        miss,
      );
      return halt.at(place ?? startOf(run.sequence));
    },
    (deadline) => walk(nodes, { ...context, deadline }),
  );
}
