// Every look goes through here, so none is believed before the program has answered.
import type { Condition } from '../language/model.js';
import { needsOf, partsOf } from '../language/walk.js';
import { unlessAborted } from '../system/abort.js';
import { centreOf, type Box } from '../vision/geometry.js';
import type { Context } from './context.js';
import type { Deadline } from './deadline.js';
import { haltAfter, Miss } from './halt.js';
import type { Run } from './run.js';
import { judge } from './sight/judge.js';
import type { Judgement } from './sight/judgement.js';
import { View } from './sight/view.js';
import type { Viewpoint } from './sight/viewpoint.js';

/** The states that a look may wait for, each of which includes those before. `started` waits for first windows too. */
const STATES = ['ready', 'rest', 'started'] as const;

export interface Need {
  readonly state: (typeof STATES)[number];
  /** With `ready`: only the programs whose windows lie here are asked. */
  readonly places?: readonly Box[];
  /** A tree that lags must have caught up with the program too. */
  readonly outlastsLag?: boolean;
  /** What was seen does not come from the screen, so it stands even if a window has hung. */
  readonly isOffScreen?: boolean;
}

export interface Observation<T> {
  readonly see: (viewpoint: Viewpoint) => Promise<T>;
  /** What is waited for before the first look, where that is known to be needed. */
  readonly first?: Need;
  /** The state that the program must have been in, for what was seen to be believed. */
  readonly needs?: (seen: T) => Need | undefined | Promise<Need | undefined>;
  /** How long work that goes on is waited for. By default, half of the default timeout. */
  readonly patienceMs?: number;
}

export interface Question
  extends Pick<Observation<Judgement>, 'patienceMs'>, Pick<Viewpoint, 'isExpected' | 'needsReach'> {
  /** Tells the answers that will be acted on for good. By default, that it holds. */
  readonly isFinal?: (holds: boolean) => boolean;
  /** It has been seen not to hold since the last input, so if it does now, that is the program's doing. */
  readonly hasMissed?: boolean;
}

/** Takes a look, after the rules have had theirs. Gives a miss of its own if a window does not answer. */
export async function observe<T>(context: Context, observation: Observation<T>): Promise<T | Miss> {
  await context.deadline.checkpoint();
  await context.run.rest.untilDrawn(context.deadline);
  return believed(context, observation, (within) => lookTwiceIfHidden(within, observation.see));
}

/** Looks, and if what was seen cannot be believed yet, waits for the program and looks again. */
export async function believed<T>(
  context: Context,
  { first, needs, patienceMs }: Omit<Observation<T>, 'see'>,
  look: (context: Context) => Promise<T>,
): Promise<T | Miss> {
  const { run } = context;
  const { rest, clock, times } = run;
  const patience = patienceMs ?? (run.sequence.defaults.timeoutMs * run.timeoutScale) / 2;
  const late = { ...context, deadline: context.deadline.withGrace(times.grace) };
  let reached: { readonly rank: number; readonly inputs: number } | undefined;
  const reach = async ({ state, places = [], isOffScreen }: Need): Promise<boolean | Miss> => {
    const { deadline } = context;
    const waited = await {
      ready: () => rest.untilReady(deadline, places.map(centreOf)),
      rest: () => rest.untilAtRest(deadline, patience),
      started: () => rest.untilStarted(deadline, patience),
    }[state]();
    reached = { rank: STATES.indexOf(state), inputs: rest.inputs };
    return waited instanceof Miss && isOffScreen ? true : waited;
  };

  const waited = first && (await reach(first));
  if (waited instanceof Miss) return waited;
  for (let within = first ? late : context; ; within = late) {
    const lookedAt = clock.now();
    const seen = await look(within);
    const need = await needs?.(seen);
    if (!need) return seen;
    // A rule may have sent an input meanwhile.
    const hasReached = reached?.inputs === rest.inputs && reached.rank >= STATES.indexOf(need.state);
    const isOutdated = !hasReached && (await reach(need));
    if (isOutdated instanceof Miss) return isOutdated;
    const caughtUpAt = need.outlastsLag ? rest.answeredAt + run.screen.treeLagMs : -Infinity;
    if (!isOutdated && lookedAt >= caughtUpAt) return seen;
    if (caughtUpAt > clock.now()) await late.deadline.sleep(caughtUpAt - clock.now());
  }
}

/** Sees through one view, and gives up if that runs too far past the deadline. */
export function seeThrough<T>(
  view: View,
  context: Context,
  see: (viewpoint: Viewpoint) => Promise<T>,
): Promise<T> {
  const { run, deadline, variables, isQuick } = context;
  return deadline
    .withGrace(run.times.grace)
    .interrupting((signal) => unlessAborted(signal, see({ run, view, variables, isQuick, signal })));
}

/** A hovered button would otherwise count as absent. */
async function lookTwiceIfHidden<T>(context: Context, see: (viewpoint: Viewpoint) => Promise<T>): Promise<T> {
  const { run, deadline, rules } = context;
  const seeAndTell = async (view: View): Promise<T> => {
    const seen = await seeThrough(view, context, see);
    const { holds, miss } = Object(seen) as Partial<Judgement>;
    const complaint = seen instanceof Miss ? seen.complaint : holds === false ? miss?.complaint : undefined;
    run.emit({ type: 'look', durationMs: run.clock.now() - view.takenAt, miss: complaint });
    return seen;
  };
  const seen = await seeAndTell(rules ? await rules.apply(context) : run.screen.view());
  const miss = seen instanceof Miss ? seen : (Object(seen) as Partial<Judgement>).miss;
  if (!miss?.mayBeHidden || !run.input.isInTheWay || deadline.remainingMs <= 0) return seen;
  await clearPointer(context);
  return seeAndTell(run.screen.view());
}

/** Parks the pointer if it may be hiding something, and waits until that has been drawn. */
export async function clearPointer(context: Context): Promise<void> {
  const { run, deadline } = context;
  const { rest, clock, times } = run;
  if (!run.input.isInTheWay || run.isStill) return;
  await rest.untilReady(deadline);
  const lingerMs = rest.answeredAt + times.linger - clock.now();
  if (lingerMs > 0 && !(await rest.isCalm(deadline))) await deadline.sleep(lingerMs);
  await run.input.park();
  await settle(context);
}

/** Waits until the program has drawn its answer and nothing moves, but never for long. */
export async function settle({
  run,
  deadline,
}: {
  readonly run: Pick<Run, 'isStill' | 'rest' | 'screen' | 'clock' | 'times'>;
  readonly deadline: Deadline;
}): Promise<void> {
  const { rest, screen, clock, times } = run;
  if (run.isStill) return;
  await rest.untilReady(deadline);
  const start = clock.now();
  let [frame, stillSince] = [await screen.frame(), start];
  while (clock.now() < Math.min(stillSince + times.steady, start + times.settling)) {
    if (await rest.isCalm(deadline)) return;
    await deadline.sleep(times.frame);
    const next = await screen.frame();
    if (screen.hasMoved(frame, next)) [frame, stillSince] = [next, clock.now()];
  }
}

/** Judges a condition, and keeps what it stores if it holds. */
export async function check(
  condition: Condition,
  context: Context,
  question: Question = {},
): Promise<Judgement> {
  const { isExpected, needsReach, patienceMs, hasMissed } = question;
  const seen = await observe<Judgement>(context, {
    see: (viewpoint) => judge(condition, { ...viewpoint, isExpected, needsReach }),
    // Once it has been seen to be there, it is the thing that is waited for, and not the program.
    first: condition.absent && isExpected && !hasMissed ? needOfAbsence(condition, context) : undefined,
    needs: (judgement) => needOf(judgement, condition, context, question),
    patienceMs,
  });
  const judgement = seen instanceof Miss ? { holds: false, miss: seen } : seen;
  if (judgement.holds) context.variables.assign(judgement.stored);
  return judgement;
}

/** As `check`, for a single judgement that is no wait: the rules have their turn only if it looks at the screen. */
export const checkOnce: typeof check = (condition, context, question) => {
  const skipsRules = context.rules && !needsOf(condition, context.run.sequence).has('display');
  return check(condition, skipsRules ? { ...context, rules: undefined } : context, question);
};

export function needOfAbsence(condition: Condition, context: Context): Need | undefined {
  const kinds = kindsOf(condition, context);
  if (kinds.every((kind) => kind === 'elapsedMs' || kind === 'after')) return undefined;
  const isOffScreen = !needsOf(condition, context.run.sequence).has('display');
  return { state: 'started', outlastsLag: kinds.includes('role'), isOffScreen };
}

/** The kinds of condition that it comes down to, but for those on variables, which no waiting can change. */
export function kindsOf(condition: Condition, { run }: Context): string[] {
  return [...partsOf(condition, run.sequence)].flatMap((part) =>
    'kind' in part && !['var', 'all', 'any', 'triggerId'].includes(part.kind) ? part.kind : [],
  );
}

/** That something is there needs only a program that is ready, and not even that if the last input brought it. */
async function needOf(
  { holds, miss, restsOnAbsence, stored, places }: Judgement,
  condition: Condition,
  context: Context,
  { isFinal = () => holds, hasMissed }: Question,
): Promise<Need | undefined> {
  const need = !miss.isInconclusive && isFinal(holds) ? needOfAbsence(condition, context) : undefined;
  if (!need || restsOnAbsence) return need;
  if (holds && (stored?.size ?? 0) > 0) return { ...need, state: 'rest' };
  if (hasMissed || (holds && (await isNew(condition, context)))) return undefined;
  return { state: 'ready', places, isOffScreen: need.isOffScreen };
}

/** Asked only of a program that is still busy, since it takes a second look, at the picture from before the input. */
async function isNew(condition: Condition, context: Context): Promise<boolean> {
  const { rest, screen, vision } = context.run;
  const isOfPicture = kindsOf(condition, context).every((kind) =>
    ['text', 'pattern', 'image', 'color', 'window'].includes(kind),
  );
  if (!rest.isBusy || !screen.beforeInput || !isOfPicture) return false;
  const before = View.of(screen.beforeInput, vision);
  return !(
    await seeThrough(before, { ...context, isQuick: false }, (viewpoint) => judge(condition, viewpoint))
  ).holds;
}

/** For a choice that cannot be taken back: a look that answers neither way is repeated, and in the end fails. */
export async function untilConclusive(
  ask: () => Promise<Judgement>,
  { run, deadline }: Context,
): Promise<Judgement> {
  const { timeoutMs, cadenceMs } = run.sequence.defaults;
  const due = run.clock.now() + timeoutMs * run.timeoutScale;
  for (;;) {
    const judgement = await ask();
    const { miss } = judgement;
    if (!miss.isInconclusive) return judgement;
    if (run.clock.now() >= due)
      throw await haltAfter(miss.code ?? 'STEP_TIMEOUT', 'the condition cannot be judged', miss);
    await deadline.sleep(cadenceMs);
  }
}
