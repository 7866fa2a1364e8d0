import type { Condition, Step, Target } from '../../language/model.js';
import { parseChord, parseModifiers } from '../../language/values.js';
import type { INPUT_KEYS } from '../../language/vocabulary.js';
import type { Point } from '../../vision/geometry.js';
import type { Context } from '../context.js';
import type { Input } from '../events.js';
import { judge } from '../sight/judge.js';
import { isMiss } from '../sight/look.js';
import type { Aim } from '../sight/search.js';
import type { Wait } from '../wait.js';
import { Aimer } from './aimer.js';
import type { Attempt } from './attempt.js';

const REPEAT_MS = 1000;

type InputStep = Step & { readonly kind: (typeof INPUT_KEYS)[number] };

/** An input that is ready to be sent: what the result will say of it, and how to send it. */
interface Gesture {
  readonly input: Input;
  readonly send: (context: Context) => Promise<void>;
}

export async function performInput(step: InputStep, attempt: Attempt): Promise<void> {
  const { context, wait } = attempt;
  const aimer = new Aimer(targetsOf(step), context, wait);
  await act(step, await wait.until((look) => aimer.take(look)), attempt);
  if (step.until) await repeatUntil(step.until, step, attempt);
}

/** The target may be gone because the input did work, so the condition is polled whether or not it is there. */
async function repeatUntil(condition: Condition, step: InputStep, attempt: Attempt): Promise<void> {
  const { context, wait } = attempt;
  const { variables, run } = context;
  let round = nextRound(step, context, wait);
  for (;;) {
    const { aimer, at } = round;
    const { verdict, aims } = await wait.look(async (look) => {
      const answer = await judge(condition, { look, variables });
      const isDue = !answer.holds && !wait.isLastLook && look.takenAt >= at;
      return { verdict: answer, aims: isDue ? await aimer.take(look) : undefined };
    });
    if (verdict.holds) {
      variables.assign(verdict.stored);
      return;
    }
    if (aims && !isMiss(aims)) {
      await act(step, aims, attempt);
      round = nextRound(step, context, wait);
    }
    const untilRepeatMs = round.at - run.clock.now();
    const isRepeatNext = untilRepeatMs > 0 && untilRepeatMs < run.sequence.defaults.cadenceMs;
    await wait.again(isRepeatNext ? { ...verdict.miss, lookAgainMs: untilRepeatMs } : verdict.miss);
  }
}

function nextRound(step: InputStep, context: Context, wait: Wait): { aimer: Aimer; at: number } {
  return { aimer: new Aimer(targetsOf(step), context, wait), at: context.run.clock.now() + REPEAT_MS };
}

function targetsOf(step: InputStep): Target[] {
  if (step.kind === 'drag') return [step.from, step.to];
  if (step.kind === 'scroll') return step.at ? [step.at] : [];
  return 'target' in step ? [step.target] : [];
}

async function act(step: InputStep, aims: readonly Aim[], attempt: Attempt): Promise<void> {
  const { run, variables, deadline } = attempt.context;
  await deadline.checkpoint();
  for (const { stored } of aims) variables.assign(stored);
  const hold = 'hold' in step ? step.hold.map((keys) => variables.fill(keys)) : [];
  const modifiers = hold.flatMap(parseModifiers);
  const points = aims.map(({ point }) => point);
  const gesture = gestureOf(step, points, attempt.context);
  const input = hold.length > 0 ? { ...gesture.input, hold: hold.join('+') } : gesture.input;
  const frame = run.sequence.screenshots ? await run.desktop.capture() : undefined;
  run.emit({ type: 'input', step, input, frame, target: aims[0]?.box });
  const send = (context: Context): Promise<void> => run.hands.holding(modifiers, () => gesture.send(context));
  // Once a target is found the click goes through; only keys can take long enough to need the step's limit.
  await (aims.length > 0 ? send(attempt.context) : attempt.withinLimit(send));
}

function gestureOf(step: InputStep, points: readonly Point[], { run, variables }: Context): Gesture {
  const { hands } = run;
  const [point = { x: 0, y: 0 }, destination = point] = points;
  switch (step.kind) {
    case 'hover':
      return { input: { kind: 'hover', ...point }, send: () => hands.hover(point) };
    case 'click':
    case 'doubleClick':
    case 'rightClick': {
      const { kind, button, clicks, intervalMs = 0 } = step;
      const unusual = {
        ...(button === 'middle' && { button }),
        ...(clicks !== (kind === 'doubleClick' ? 2 : 1) && { clicks }),
      };
      return {
        input: { kind, ...point, ...unusual },
        send: ({ deadline }) => hands.click(point, button, clicks, intervalMs, deadline),
      };
    }
    case 'drag':
      return {
        input: { kind: 'drag', from: point, to: destination },
        send: ({ deadline }) => hands.drag(point, destination, deadline),
      };
    case 'scroll': {
      const { direction, amount } = step;
      return {
        input: { kind: 'scroll', direction, amount, ...points[0] },
        send: () => hands.scroll(direction, amount, points[0]),
      };
    }
    case 'type': {
      const text = variables.fill(step.text);
      const intervalMs = step.intervalMs ?? run.sequence.defaults.intervalMs;
      return {
        input: { kind: 'type', text },
        send: ({ deadline }) => hands.type(text, intervalMs, deadline),
      };
    }
    case 'press': {
      const written = step.chords.map((chord) => variables.fill(chord));
      const chords = written.map(parseChord);
      const intervalMs = step.intervalMs ?? run.sequence.defaults.intervalMs;
      const send = async ({ deadline }: Context): Promise<void> => {
        for (const chord of chords) await hands.press(chord, intervalMs, deadline);
      };
      return { input: { kind: 'press', keys: written.join(' ') }, send };
    }
  }
}
