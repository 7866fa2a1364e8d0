// A spin button shows whatever is typed. It hands the program the nearest number that it takes, and only once it is left.
import type { ControlWithValue } from '../../desktop/controls/controls.js';
import { holdsOneLine } from '../../vision/field-parts.js';
import type { Box } from '../../vision/geometry.js';
import { Halt } from '../halt.js';
import { exactly } from '../sight/area.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { judgeContents, untilEffect, type Wanted } from './contents.js';
import type { Field } from './field.js';
import { clicking, pressing } from './gestures.js';
import type { KeyboardGuard } from './keyboard-guard.js';

const NUMBER = /^-?\d+(?:[.,]\d+)?$/;

export function refuseOutOfRange(text: string, { control, subject }: Field, isSecret: boolean): void {
  const { min, max } = rangeOf(control) ?? { min: -Infinity, max: Infinity };
  if (!(numberIn(text) < min || numberIn(text) > max)) return;
  throw new Halt(
    'INVALID_VALUE',
    `${subject} takes ${min} to ${max}${isSecret ? '' : `, not ${text}`}. To see what the program makes of more, use "click" and "type"`,
  );
}

/** Whether the field is a spin button that may yet change the text: no range vouches for it, or it may be rounded. */
export function mayBeCorrected(text: string, { control, hasButtons }: Field): boolean {
  if (!NUMBER.test(text)) return false;
  if (!control) return hasButtons === true;
  if (control.role !== 'spinbutton' || control.sections) return false;
  return !rangeOf(control) || decimalsIn(text) > decimalsIn(control.value);
}

/** Leaves the field, checks what it has made of the number, and gives it the keyboard again. */
export async function confirmByLeaving(
  field: Field,
  wanted: Wanted,
  guard: KeyboardGuard,
  attempt: StepAttempt,
): Promise<void> {
  const { box, hasLines } = field;
  if (!box) return;
  // What is joined to a text area is its scroll bar, and the Tab would be typed.
  if (hasLines && !holdsOneLine(await attempt.context.run.screen.view().frame(), box)) return;
  await act(pressing(['tab'], { guard }), attempt);
  let seen: Awaited<ReturnType<typeof judgeContents>> | undefined;
  await untilEffect(
    field,
    attempt,
    async (viewpoint) => (seen = await judgeContents(field, wanted, viewpoint)),
  );
  // Shift+Tab would be typed into a text area that comes next.
  if (seen !== 'gone') await act(clicking(sameField(field, box)), attempt);
}

/** The step may have named it by the value or the hint that it no longer has. */
function sameField({ control, subject }: Field, box: Box): Field['target'] {
  if (!control) return { kind: 'point', region: exactly(box) };
  return { kind: 'role', roles: [control.role], noun: subject, key: control.key, states: {}, anchors: [] };
}

/** A spin button may add decimals, a unit, and commas between the thousands. Any other comma is a decimal sign. */
export function isSameNumber(shown: string, typed: string): boolean {
  const plain = (text: string): string => text.replace(/,(?=\d{3}(?!\d))/g, '').replace(',', '.');
  return typed.trim() !== '' && numberIn(plain(shown)) === Number(plain(typed));
}

/** One that shows its value in other units has a range that says nothing of its text. */
function rangeOf(control?: ControlWithValue): ControlWithValue['range'] {
  const { min = 0, max = 0 } = control?.range ?? {};
  const now = numberIn(control?.value);
  return min < max && now >= min && now <= max ? control?.range : undefined;
}

function numberIn(text = ''): number {
  return Number(/^\D*?(-?\d+(?:\.\d+)?)\D*$/.exec(text)?.[1]);
}

function decimalsIn(text = ''): number {
  return /\d[.,](\d+)/.exec(text)?.[1]?.length ?? 0;
}
