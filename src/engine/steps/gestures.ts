// The plans of single inputs. Within a step that is made of several, each is aimed and recorded as a step would be.
import type { Direction } from '../../desktop/desktop.js';
import type { Target } from '../../language/model.js';
import { parseChord } from '../../language/values.js';
import type { Point } from '../../vision/geometry.js';
import type { Clicking } from '../input-sender.js';
import type { Plan } from './plan.js';
import type { KeyboardGuard } from './keyboard-guard.js';

const HIDDEN_TEXT = '***';

interface Keys {
  readonly intervalMs?: number;
  readonly guard?: KeyboardGuard;
}

export function clicking(target: Target, how: Clicking = {}): Plan<[Target]> {
  return {
    targets: [target],
    gestureAt: ([point]) => ({
      input: { kind: 'click', ...point },
      send: ({ run, deadline }) => run.input.click(point, how, deadline),
    }),
  };
}

export function hovering(target: Target): Plan<[Target]> {
  return {
    targets: [target],
    gestureAt: ([point]) => ({
      input: { kind: 'hover', ...point },
      send: ({ run }) => run.input.hover(point),
    }),
  };
}

export function scrolling(point: Point, direction: Direction, amount: number, hold?: string): Plan<[]> {
  return {
    targets: [],
    gestureAt: () => ({
      input: { kind: 'scroll', direction, amount, ...point, ...(hold && { hold }) },
      send: ({ run: { input } }) =>
        input.holding(hold ? parseChord(hold) : [], () => input.scroll(direction, amount, point)),
    }),
  };
}

export function pressing(
  written: readonly string[],
  { intervalMs, holdMs, guard }: Keys & { holdMs?: number } = {},
): Plan<[]> {
  const chords = written.map(parseChord);
  return {
    targets: [],
    gestureAt: () => ({
      input: { kind: 'press', keys: written.join(' ') },
      async send(context) {
        const { input, sequence } = context.run;
        const check = await guard?.(context);
        const pace = {
          intervalMs: intervalMs ?? sequence.defaults.intervalMs,
          guard: check && (() => check(false)),
        };
        await input.press(chords, { ...pace, holdMs }, context.deadline);
      },
    }),
  };
}

export function typing(
  text: string,
  { intervalMs, guard, isHidden }: Keys & { isHidden?: boolean },
): Plan<[]> {
  return {
    targets: [],
    gestureAt: () => ({
      input: { kind: 'type', text: shownAs(text, isHidden) },
      async send(context) {
        const { input, sequence } = context.run;
        const pace = {
          intervalMs: intervalMs ?? sequence.defaults.intervalMs,
          guard: await guard?.(context),
        };
        await input.type(text, pace, context.deadline);
      },
    }),
  };
}

export function shownAs(text: string, isHidden = false): string {
  return isHidden ? HIDDEN_TEXT : text;
}
