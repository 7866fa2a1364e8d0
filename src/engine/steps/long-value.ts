// With no tree, a value that is longer than its box is read back a part at a time, from its end to its start.
import { quote } from '../../language/values.js';
import type { Box } from '../../vision/geometry.js';
import { Halt, type Miss } from '../halt.js';
import { readRegion } from '../sight/finders.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { asTyped, type Wanted } from './contents.js';
import { missAt, type Field } from './field.js';
import { pressing } from './gestures.js';
import type { KeyboardGuard } from './keyboard-guard.js';

/** A letter that the edge of the box cuts may be read as so many others. */
const CUTS = [0, 1, 2];
const SHORTEST_PART = 3;

/** @param shown What the box shows of the value's end. */
export async function readToStart(
  { box, subject, hasLines }: Field & { readonly box: Box },
  { text, isSecret }: Wanted,
  shown: string,
  guard: KeyboardGuard,
  attempt: StepAttempt,
): Promise<void> {
  const whole = asTyped(text);
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const goal = isSecret ? 'the secret' : quote(text);
  let room = asTyped(shown).length;
  let unread = whole.length - room + 1;
  let caret = characters.length;
  while (unread > 0) {
    const next = Math.max(0, unread - Math.ceil(room / 2));
    const place = characters.findIndex((_, at) => asTyped(characters.slice(0, at).join('')).length >= next);
    // At the start, more keys bring into view whatever the program has put in front.
    const keys = Array<string>(Math.max(1, caret - place) + (next === 0 ? room : 0)).fill('left');
    await act(pressing(keys, { guard, intervalMs: 0 }), attempt);
    caret = place;
    const see = async (viewpoint: Viewpoint): Promise<number | Miss> => {
      const read = await readRegion(box, viewpoint);
      const start = startOf(asTyped(read), whole, unread, next === 0);
      if (start !== undefined) return ((room = asTyped(read).length), start);
      const detail = `nearer its start it shows ${isSecret ? 'something else' : quote(read)}`;
      const complaint = `${subject} did not come to show ${goal}`;
      return missAt(box, viewpoint.view, complaint, detail, `${subject} showing ${goal}`);
    };
    unread = await attempt.until(see, { first: { state: 'ready' } });
  }
  await act(pressing([hasLines ? 'mod+end' : 'end'], { guard }), attempt);
}

/** The arrow keys would go to whatever has the keyboard now. */
export function refuseAfterLeaving(text: string, { subject, hasLines }: Field): void {
  if (!(hasLines ? /\t/ : /[\t\r\n]/).test(text)) return;
  throw new Halt(
    'UNSUPPORTED',
    `${subject} shows only the end of its value, and the rest cannot be read after a Tab or an Enter. Send that key with "press"`,
  );
}

/** Where in the whole a reading begins, if it goes on into the part that is already known. */
function startOf(read: string, whole: string, unread: number, isAtStart: boolean): number | undefined {
  for (const left of isAtStart ? [0] : CUTS)
    for (const right of CUTS) {
      const part = read.slice(left, read.length - right);
      const start = whole.lastIndexOf(part, isAtStart ? 0 : unread - 1);
      const isJoined = start >= 0 && start + part.length > unread && part.length >= SHORTEST_PART;
      // Only a look with the caret at the start shows that nothing comes before it.
      if (isJoined) return isAtStart ? 0 : Math.max(1, start);
    }
  return undefined;
}
