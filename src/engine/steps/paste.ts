// `by: paste`, for editors that indent or complete what is typed.
import { parseChord } from '../../language/values.js';
import { Miss } from '../halt.js';
import type { StepAttempt } from '../step-attempt.js';
import { actUntil } from './act.js';
import type { Plan } from './plan.js';
import { shownAs } from './gestures.js';
import type { KeyboardGuard } from './keyboard-guard.js';

interface Pasting {
  readonly guard?: KeyboardGuard;
  readonly isHidden?: boolean;
  /** It is not left on the clipboard. */
  readonly isSecret: boolean;
}

export async function paste(
  text: string,
  { guard, isHidden, isSecret }: Pasting,
  attempt: StepAttempt,
): Promise<void> {
  if (text === '') return;
  const { clipboard } = attempt.context.run;
  await untilClipboardIsFree(attempt);
  const plan: Plan<[]> = {
    targets: [],
    gestureAt: () => ({
      input: { kind: 'type', text: shownAs(text, isHidden) },
      async send(context) {
        await clipboard.write(text);
        await guard?.(context);
        await context.run.input.press([parseChord('mod+v')], {}, context.deadline);
      },
    }),
  };
  // A program fetches the text some time after the keys, and would get whatever a later step has put there by then.
  const fetched = (): Promise<true | Miss> =>
    Promise.resolve(
      clipboard.wasRead?.() !== false ||
        new Miss('no program fetched the text', {
          detail:
            'a text field must have the keyboard, and take ctrl+v. For other keys, use "copy" and "press"',
        }),
    );
  try {
    await actUntil(plan, attempt);
    await attempt.untilAtRest(fetched);
  } finally {
    if (isSecret) await clipboard.write('');
  }
}

/** The last input may have been a copy or a paste that is still under way. */
export async function untilClipboardIsFree(attempt: StepAttempt): Promise<void> {
  await attempt.untilAtRest(() => Promise.resolve(true));
}
