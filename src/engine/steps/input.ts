// The steps that are one input each.
import type { Condition, StepOf, Target } from '../../language/model.js';
import type { ClickKey } from '../../language/steps.js';
import type { Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { haltAfter } from '../halt.js';
import { settle } from '../observe.js';
import { isControl } from '../sight/controls.js';
import type { StepAttempt } from '../step-attempt.js';
import { act, actUntil } from './act.js';
import type { Plan } from './plan.js';
import { pressing, typing } from './gestures.js';
import { guardKeyboard, holdsSecret } from './keyboard-guard.js';
import { paste } from './paste.js';
import { untilTabAnswers } from './tab.js';

export async function click(step: StepOf<ClickKey>, attempt: StepAttempt): Promise<void> {
  const { kind, button, clicks } = step;
  // A rule profile can ask for any button and any number of clicks.
  const unusual = {
    ...(kind === 'click' && button === 'middle' && { button }),
    ...(clicks > (kind === 'doubleClick' ? 2 : 1) && { clicks }),
  };
  const plan: Plan<[Target]> = {
    targets: [step.target],
    gestureAt: ([point]) => ({
      input: { kind, ...point, ...unusual },
      send: ({ run, deadline }) =>
        clicks === 0 ? run.input.hover(point) : run.input.click(point, step, deadline),
    }),
  };
  if (step.until) return actUntil(plan, attempt);
  const [{ match } = {}] = await act(plan, attempt);
  const control = isControl(match) && !step.target.offset ? match.control : undefined;
  const isPlain = button === 'left' && clicks === 1 && step.hold.length === 0;
  if (isPlain && control?.role === 'tab' && control.mayBeDisabled) await untilTabAnswers(control, attempt);
}

export function drag(step: StepOf<'drag'>, attempt: StepAttempt): Promise<void> {
  const plan: Plan<[Target, Target]> = {
    targets: [step.from, step.to],
    gestureAt: ([from, to]) => ({
      input: { kind: 'drag', from, to },
      send: ({ run, deadline }) => run.input.drag(from, to, deadline),
    }),
  };
  return actUntil(plan, attempt);
}

export async function scroll(step: StepOf<'scroll'>, attempt: StepAttempt): Promise<void> {
  const { direction, amount, at } = step;
  const plan: Plan<Target[]> = {
    targets: at ? [at] : [],
    gestureAt: ([point]) => ({
      input: { kind: 'scroll', direction, amount, ...point },
      send: ({ run }) => run.input.scroll(direction, amount, point),
    }),
  };
  await (step.until ? scrollUntil(step.until, step, plan, attempt) : act(plan, attempt));
}

export function type(step: StepOf<'type'>, attempt: StepAttempt): Promise<void> {
  const { context } = attempt;
  const text = context.variables.fill(step.text);
  const isSecret = holdsSecret(text, context);
  const guard = isSecret ? guardKeyboard({ isSecret }) : undefined;
  if (step.isPasted) return paste(text, { guard, isSecret }, attempt);
  return actUntil(typing(text, { intervalMs: step.intervalMs, guard }), attempt);
}

export function press(step: StepOf<'press'>, attempt: StepAttempt): Promise<void> {
  const chords = step.chords.map((chord) => attempt.context.variables.fill(chord));
  return actUntil(pressing(chords, step), attempt);
}

/** Aims once, since the target scrolls away, and scrolls again as soon as the picture is still. */
async function scrollUntil(
  condition: Condition,
  step: StepOf<'scroll'>,
  plan: Plan<Target[]>,
  attempt: StepAttempt,
): Promise<void> {
  const { context } = attempt;
  const { input, screen, clock, times, isStill } = context.run;
  let aimed: Point[] | undefined;
  const gestureAt: Plan<Target[]>['gestureAt'] = (points) => plan.gestureAt((aimed ??= points));
  let last: { frame: Frame; at: number } | undefined;
  for (;;) {
    await act({ targets: aimed ? [] : plan.targets, gestureAt }, attempt);
    await input.park();
    await settle(context);
    // A row under a footer is in the tree, but the next step could not click it.
    const [{ holds, miss }, frame] = [
      await attempt.check(condition, { needsReach: true }),
      await screen.frame(),
    ];
    if (holds) return;
    if (!last || screen.hasMoved(last.frame, frame)) last = { frame, at: clock.now() };
    if (clock.now() - last.at >= times.endOfList)
      throw await haltAfter(
        miss.code ?? 'STEP_TIMEOUT',
        `scrolling ${step.direction} no longer moves anything`,
        miss,
      );
    await attempt.again(miss, last.frame === frame && !isStill ? 0 : undefined);
  }
}
