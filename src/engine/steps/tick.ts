// The steps `check` and `uncheck`.
import { ITEM_ROLES, type ControlWithValue, type Role } from '../../desktop/controls/controls.js';
import type { StepOf, Target } from '../../language/model.js';
import { Halt } from '../halt.js';
import type { NarrowedSearch } from '../sight/named-controls.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { untilEffect } from './contents.js';
import { findField, missAt, type FieldKind } from './field.js';
import { reread } from './reread.js';
import { clicking } from './gestures.js';

const CAN_BE_TICKED: readonly Role[] = ['checkbox', 'radio', 'switch', 'button', 'menuitem', ...ITEM_ROLES];

const stateOf = ({ checked, mixed }: ControlWithValue): string =>
  mixed ? 'partly checked' : checked ? 'checked' : 'unchecked';

export async function tick(step: StepOf<'check' | 'uncheck'>, attempt: StepAttempt): Promise<void> {
  const wanted = `${step.kind}ed`;
  const isDone = (control: ControlWithValue): boolean => stateOf(control) === wanted;
  const kind: FieldKind = {
    noun: 'checkbox',
    roles: ['checkbox', 'radio', 'switch'],
    isDone,
    needsTree: true,
  };
  const meant: Target | NarrowedSearch =
    step.field.kind === 'role' ? { ...step.field, part: 'tick' } : step.field;
  const field = await findField(meant, kind, attempt);
  const { control, target, subject } = field;
  if (!control || !CAN_BE_TICKED.includes(control.role))
    throw new Halt('INVALID_VALUE', `${subject} has no tick. Name a check box, a radio button or a switch`);
  if (ITEM_ROLES.includes(control.role) && !control.isTick && !control.checked && !control.mixed)
    throw new Halt(
      'UNSUPPORTED',
      `${subject} has no tick that its program tells of, or has several. Name the check box, or use "click" with an image`,
    );
  if (control.role === 'radio' && step.kind === 'uncheck' && !isDone(control))
    throw new Halt(
      'INVALID_VALUE',
      `${subject} is a radio button, which no click clears. Check another of its group`,
    );

  // A box with three states may need a second click. One that goes back to a state that it has had has refused.
  const had = new Set<string>();
  for (let state = stateOf(control); state !== wanted;) {
    had.add(state);
    await act(clicking(target), attempt);
    await untilEffect(field, attempt, async ({ view, run }) => {
      const now = await reread(control, view, run);
      state = now ? stateOf(now) : wanted;
      if (!now) return 'gone';
      return (
        !had.has(state) ||
        missAt(
          control.box,
          view,
          `${subject} did not become ${wanted}`,
          `it is ${state}`,
          `${subject} ${wanted}`,
        )
      );
    });
  }
}
