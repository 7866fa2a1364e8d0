// `fill` on a slider, by its keys: the pointer cannot hit one value of many.
import type { ControlWithValue } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { Halt, Miss } from '../halt.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { untilEffect } from './contents.js';
import { missAt, type Field } from './field.js';
import { reread } from './reread.js';
import { pressing } from './gestures.js';
import { guardKeyboard, type Owner } from './keyboard-guard.js';

interface Keys {
  /** The one that lowers the value and the one that raises it, in most sliders. */
  readonly pair: readonly [string, string];
  /** How far the second moves the value, once that has been seen. */
  step?: number;
}

/** For a longer way, the page keys are tried. */
const FEW_STEPS = 10;
const MOST_PRESSES = 100;

export function requireNumber(text: string, { subject }: Field): void {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new Halt('INVALID_VALUE', `${subject} is a slider, which takes a number, not ${quote(text)}`);
}

/** The slider has the keyboard. */
export async function slide(
  text: string,
  field: Field & { readonly control: ControlWithValue },
  meant: Owner,
  attempt: StepAttempt,
): Promise<void> {
  const { control, subject } = field;
  const { box, range: { min, max } = { min: 0, max: 100 } } = control;
  const [goal, complaint] = [Number(text), `${subject} did not come to hold ${text}`];
  // Toolkits keep values in single precision.
  const isGoal = (value: number): boolean =>
    Math.abs(value - goal) <= 1e-6 * Math.max(Math.abs(min), Math.abs(max));
  const valueIn = async ({ view, run }: Viewpoint): Promise<number | Miss> => {
    const value = Number((await reread(control, view, run))?.value);
    return Number.isNaN(value) ? missAt(box, view, complaint, 'it tells no value') : value;
  };
  const read = (): Promise<number> =>
    attempt.until(valueIn, {
      first: { state: 'ready' },
      needs: () => ({ state: 'ready', outlastsLag: true }),
    });
  const arrows: Keys = { pair: box.height > box.width ? ['down', 'up'] : ['left', 'right'] };
  const pages: Keys = { pair: ['pagedown', 'pageup'] };
  const guard = guardKeyboard({ isSecret: false, meant });
  const press = (keys: string[]): Promise<unknown> => act(pressing(keys, { guard }), attempt);

  let value = await read();
  let [hasRestarted, stalls] = [false, 0];
  while (!isGoal(value)) {
    const stepsBy = ({ step }: Keys): number =>
      step ? Math.round((goal - value) / step) : Math.sign(goal - value);
    const isFar = arrows.step !== undefined && Math.abs(stepsBy(arrows)) > FEW_STEPS;
    const keys = isFar && pages.step !== 0 && stepsBy(pages) !== 0 ? pages : arrows;
    // At its end, a slider that runs the other way ignores the key.
    const steps = Math.max(-MOST_PRESSES, Math.min(MOST_PRESSES, stepsBy(keys))) * (stalls === 1 ? -1 : 1);
    if (stalls > 1 || (steps === 0 && hasRestarted)) {
      const why =
        steps === 0
          ? `it moves in steps of ${Number(Math.abs(keys.step ?? 0).toPrecision(6))}`
          : 'the arrow keys do not move it';
      throw new Halt('INVALID_VALUE', `${complaint}: ${why}, and is at ${value}`);
    }
    // The click may have left it between two steps, which count from its end.
    hasRestarted ||= steps === 0;
    await press(steps === 0 ? ['home'] : Array<string>(Math.abs(steps)).fill(keys.pair[steps < 0 ? 0 : 1]));
    const before = value;
    value = await read();
    if (value === before && keys === pages) pages.step = 0;
    else if (steps !== 0) stalls = value === before ? stalls + 1 : 0;
    // A step that ends at the end of the range may have been cut short.
    if (steps !== 0 && value !== before && value !== min && value !== max)
      keys.step = (value - before) / steps;
    if (!isGoal(value)) await attempt.again(new Miss(complaint, { detail: `it is at ${value}` }), 0);
  }
  await untilEffect(field, attempt, async (viewpoint) => {
    const now = await valueIn(viewpoint);
    if (now instanceof Miss) return 'gone';
    return isGoal(now) || missAt(box, viewpoint.view, complaint, `it is at ${now}`);
  });
}
