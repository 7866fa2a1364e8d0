// The steps that send input.
import type { Condition, Step, StepOf, Target } from '../../language/model.js';
import type { ClickKey } from '../../language/steps.js';
import { parseChord } from '../../language/values.js';
import { wholeOf, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Context } from '../context.js';
import type { Input } from '../events.js';
import { haltAfter, Miss } from '../halt.js';
import { confirmed, observe, settle } from '../observe.js';
import { judge } from '../sight/judge.js';
import { hasMoved } from '../sight/look.js';
import type { Aim, Judgement } from '../sight/search.js';
import type { StepAttempt } from '../step-attempt.js';
import { Aimer } from './aimer.js';

const REPEAT_MS = 1000;
/** A list that has not moved for this long is at its end, and is not just loading more. */
const END_OF_LIST_MS = 2000;

/** An input that is ready to be sent: what the result will say of it, and how to send it. */
interface Gesture {
  readonly input: Input;
  readonly send: (context: Context) => Promise<void>;
}

/** What a step aims at, and its input once there is a point for each of those. */
interface Plan<Targets extends readonly Target[] = readonly Target[]> {
  readonly targets: Targets;
  gestureAt(points: { [Index in keyof Targets]: Point }, context: Context): Gesture;
}

export function click(step: StepOf<ClickKey>, attempt: StepAttempt): Promise<void> {
  const { kind, button, clicks, intervalMs = 0 } = step;
  // A rule profile can ask for any button and any number of clicks.
  const unusual = {
    ...(kind === 'click' && button === 'middle' && { button }),
    ...(clicks > (kind === 'doubleClick' ? 2 : 1) && { clicks }),
  };
  return sendInput(step, attempt, {
    targets: [step.target],
    gestureAt: ([point]) => ({
      input: { kind, ...point, ...unusual },
      send: ({ run, deadline }) =>
        clicks === 0
          ? run.input.hover(point)
          : run.input.click(point, button, clicks, intervalMs, deadline, step.holdMs),
    }),
  });
}

export function drag(step: StepOf<'drag'>, attempt: StepAttempt): Promise<void> {
  return sendInput(step, attempt, {
    targets: [step.from, step.to],
    gestureAt: ([from, to]) => ({
      input: { kind: 'drag', from, to },
      send: ({ run, deadline }) => run.input.drag(from, to, deadline),
    }),
  });
}

export function scroll(step: StepOf<'scroll'>, attempt: StepAttempt): Promise<void> {
  const { direction, amount, at } = step;
  const plan: Plan<Target[]> = {
    targets: at ? [at] : [],
    gestureAt: ([point]) => ({
      input: { kind: 'scroll', direction, amount, ...point },
      send: ({ run }) => run.input.scroll(direction, amount, point),
    }),
  };
  return step.until ? scrollUntil(step.until, step, attempt, plan) : sendOnce(step, attempt, plan);
}

export function type(step: StepOf<'type'>, attempt: StepAttempt): Promise<void> {
  return sendInput(step, attempt, {
    targets: [],
    gestureAt(_, { run, variables }) {
      const { intervalMs = run.sequence.defaults.intervalMs } = step;
      const text = variables.fill(step.text);
      return {
        input: { kind: 'type', text },
        send: ({ deadline }) => run.input.type(text, intervalMs, deadline),
      };
    },
  });
}

export function press(step: StepOf<'press'>, attempt: StepAttempt): Promise<void> {
  return sendInput(step, attempt, {
    targets: [],
    gestureAt(_, { run, variables }) {
      const { intervalMs = run.sequence.defaults.intervalMs } = step;
      const written = step.chords.map((chord) => variables.fill(chord));
      const chords = written.map(parseChord);
      const send = async ({ deadline }: Context): Promise<void> => {
        for (const chord of chords) await run.input.press(chord, intervalMs, deadline, step.holdMs);
      };
      return { input: { kind: 'press', keys: written.join(' ') }, send };
    },
  });
}

/** Waits until it is safe to act on the targets, sends the input, and repeats it for the step's `until`. */
export async function sendInput<const Targets extends readonly Target[]>(
  step: Step,
  attempt: StepAttempt,
  plan: Plan<Targets>,
): Promise<void> {
  await sendOnce(step, attempt, plan);
  if (step.until) await repeatUntil(step.until, step, attempt, plan);
}

async function sendOnce(step: Step, attempt: StepAttempt, plan: Plan): Promise<void> {
  const aimer = new Aimer(plan.targets, attempt);
  for (;;) {
    const miss = await act(step, attempt, plan, aimer, await attempt.poll((look) => aimer.take(look)));
    if (!miss) return;
    await attempt.again(miss);
  }
}

/** The target may be gone because the input did work, so the condition is polled whether or not it is there. */
async function repeatUntil(
  condition: Condition,
  step: Step,
  attempt: StepAttempt,
  plan: Plan,
): Promise<void> {
  const { context } = attempt;
  const { variables, run } = context;
  const ask = (within: Context): Promise<Judgement> =>
    observe(within, (look) => judge(condition, { look, variables }));
  // A program that is only slow to take the input must not get it twice.
  const repeatAt = (): number => run.reaction.receivedAt + REPEAT_MS;
  let aimer = new Aimer(plan.targets, attempt);
  for (;;) {
    const seen = await attempt.look(async (look) => {
      // The input is repeated, and the step fails, only after a thorough look.
      look.isQuick = !attempt.isLastLook && look.takenAt < repeatAt();
      const answer = await judge(condition, { look, variables });
      const isDue = !answer.holds && !attempt.isLastLook && look.takenAt >= repeatAt();
      return { ...answer, aims: isDue ? await aimer.take(look) : undefined };
    });
    const judgement = await confirmed(seen, ask, condition, context);
    if (judgement.holds) {
      variables.assign(judgement.stored);
      return;
    }
    const { aims } = seen;
    if (aims && !(aims instanceof Miss) && !(await act(step, attempt, plan, aimer, aims)))
      aimer = new Aimer(plan.targets, attempt);
    const untilRepeatMs = repeatAt() - run.clock.now();
    const isRepeatNext = untilRepeatMs > 0 && untilRepeatMs < run.sequence.defaults.cadenceMs;
    await attempt.again(judgement.miss, isRepeatNext ? untilRepeatMs : undefined);
  }
}

/** Aims once, since the target scrolls away, and scrolls again as soon as the picture is still. */
async function scrollUntil(
  condition: Condition,
  step: StepOf<'scroll'>,
  attempt: StepAttempt,
  plan: Plan<Target[]>,
): Promise<void> {
  const { context } = attempt;
  const { run } = context;
  let aimed: Point[] | undefined;
  const gestureAt: Plan<Target[]>['gestureAt'] = (points, inner) => plan.gestureAt((aimed ??= points), inner);
  let last: { frame: Frame; at: number } | undefined;
  for (;;) {
    await sendOnce(step, attempt, { targets: aimed ? [] : plan.targets, gestureAt });
    await run.input.park();
    await settle(context);
    const [{ holds, miss }, frame] = [await attempt.check(condition), await run.capture()];
    if (holds) return;
    if (!last || hasMoved(run, last.frame, frame, wholeOf(frame))) last = { frame, at: run.clock.now() };
    if (run.clock.now() - last.at >= END_OF_LIST_MS * run.timeoutScale)
      throw await haltAfter(
        miss.code ?? 'STEP_TIMEOUT',
        `scrolling ${step.direction} no longer moves anything`,
        miss,
      );
    await attempt.again(miss, last.frame === frame && !run.isStill ? 0 : undefined);
  }
}

/** Sends the input, unless a last check finds that it is no longer safe to. */
async function act(
  step: Step,
  attempt: StepAttempt,
  plan: Plan,
  aimer: Aimer,
  aims: readonly Aim[],
): Promise<Miss | undefined> {
  const { run, variables, deadline } = attempt.context;
  await deadline.checkpoint();
  for (const { stored } of aims) variables.assign(stored);
  const hold = 'hold' in step ? step.hold.map((keys) => variables.fill(keys)) : [];
  const modifiers = hold.flatMap(parseChord);
  const gesture = plan.gestureAt(
    aims.map(({ point }) => point),
    attempt.context,
  );
  const input = hold.length > 0 ? { ...gesture.input, hold: hold.join('+') } : gesture.input;
  const needsFrame = aims.length > 0 || run.sequence.screenshots;
  const frame = needsFrame
    ? await aimer.confirm(aims, input.kind !== 'hover' && input.kind !== 'scroll')
    : undefined;
  if (frame instanceof Miss) return frame;

  const tell = (): void =>
    run.emit({
      type: 'input',
      step,
      name: variables.fillKnown(step.name),
      input,
      frame,
      target: aims[0]?.box,
    });
  const send = (context: Context): Promise<void> =>
    run.input.holding(modifiers, () => gesture.send(context)).finally(() => run.reaction.prompt());
  if (aims.length > 0) {
    // No listener may come between the check and the press, and once a target is found the click goes through.
    await send(attempt.context).finally(tell);
  } else {
    tell();
    await attempt.withinLimit(send);
  }
  return undefined;
}
