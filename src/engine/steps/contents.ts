// Whether a field holds what a step gave it, as its tree tells or else its picture.
import type { ControlWithValue } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { looksMasked, marksIn } from '../../vision/fields.js';
import { withMargin } from '../../vision/pixels.js';
import { boxAround, grown, rightOf, type Box } from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import { readRegion } from '../sight/finders.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { missAt, type Field } from './field.js';
import { reread } from './reread.js';

const SHORTEST_EXCERPT = 5;
const LOWEST_SELECTION = 14;
/** Their capitals are only larger, or look like another sign, so a reader may give either case. */
const CASELESS = /[cikopsuvwxyzlj]/gi;

export interface Wanted {
  readonly text: string;
  /** Whether a control's value counts as the text. */
  readonly isHeldBy: (value: string, control: ControlWithValue) => boolean;
  /** Whether other words in the picture count as the text. */
  readonly isShownBy?: (shown: string) => boolean;
  /** Which end of the text a box shows that is too short for it. */
  readonly shownEnd: 'start' | 'end';
  /** What the field holds is then never quoted. */
  readonly isSecret?: boolean;
}

/** A box that is too short for the text shows this end of it. */
export interface Excerpt {
  readonly excerpt: string;
}

/**
 * An effect must hold once the program is at rest, unless the step itself has closed the control.
 * @param judge Gives `gone` if the control is no longer there.
 */
export async function untilEffect(
  { box, subject }: Field,
  attempt: StepAttempt,
  judge: (viewpoint: Viewpoint) => Promise<true | 'gone' | Excerpt | Miss>,
): Promise<void> {
  let lastMiss: Miss | undefined;
  const see = async (viewpoint: Viewpoint): Promise<true | Miss> => {
    const seen = await judge(viewpoint);
    if (seen !== 'gone') lastMiss = seen instanceof Miss ? seen : undefined;
    if (seen !== 'gone' || !lastMiss || !box) return lastMiss ?? true;
    return missAt(box, viewpoint.view, lastMiss.complaint, `${subject} has gone`);
  };
  await attempt.until(see, { first: { state: 'ready' }, needs: () => ({ state: 'rest' }) });
}

/** A field that hides its text, or whose box is not known, is taken at its word. */
export async function judgeContents(
  field: Field,
  wanted: Wanted,
  viewpoint: Viewpoint,
): Promise<true | 'gone' | Excerpt | Miss> {
  const { control, box, subject } = field;
  const { view, run } = viewpoint;
  if (!box || control?.secret) return true;
  const told = (text: string): string => (wanted.isSecret ? 'something else' : quote(text));
  const goal = wanted.isSecret ? 'the secret' : quote(wanted.text);
  const now = control && (await reread(control, view, run));
  if (control && !now) return 'gone';
  if (now?.secret) return true;
  if (now?.value !== undefined) {
    const hasLost = wanted.shownEnd === 'end' && !now.focused;
    const detail = `it holds ${told(now.value)}${hasLost ? ', and has lost the keyboard' : ''}`;
    return (
      wanted.isHeldBy(now.value, now) ||
      missAt(box, view, `${subject} did not come to hold ${goal}`, detail, `${subject} holding ${goal}`)
    );
  }
  const shown = await otherTextIn(now?.box ?? box, wanted, viewpoint);
  if (typeof shown === 'object') return shown;
  if (shown === undefined || wanted.isShownBy?.(shown)) return true;
  // Too few dots to be told by their shapes are read as one sign over and over, or as none.
  if (field.isSecret && new Set(shown.match(/[\p{L}\p{N}]/gu)).size < 2) return true;
  return missAt(
    box,
    view,
    `${subject} did not come to show ${goal}`,
    `it shows ${told(shown)}`,
    `${subject} showing ${goal}`,
  );
}

/** Gives what the box shows instead, or nothing if it shows the text. */
async function otherTextIn(
  box: Box,
  { text, shownEnd }: Wanted,
  viewpoint: Viewpoint,
): Promise<string | Excerpt | undefined> {
  const { vision, sequence } = viewpoint.run;
  const frame = await viewpoint.view.frame();
  const marks = marksIn(frame, box);
  if (text.trim() === '' ? marks.length === 0 : looksMasked(marks)) return undefined;
  const query = { region: box, extent: 'label', language: sequence.defaults.language } as const;
  const found = text.trim() === '' ? [] : (await vision.findText(frame, text, query)).matches;
  const isOnlyLine = ({ height }: Box): boolean =>
    marks.length === 0 || boxAround(marks).height < 2.5 * height;
  if (
    found.some(
      (match) => match.sameCase !== false && hasSpacesOf(text, match.text ?? text) && isOnlyLine(match),
    )
  )
    return undefined;
  const shown = (await readRegion(box, viewpoint)) || (await readSelection(marks, viewpoint));
  const plain = shownEnd === 'end' ? asTyped : asDrawn;
  const [wanted, read] = [plain(text), plain(shown)];
  if (wanted !== '' && wanted === read) return hasSpacesOf(text, shown) ? undefined : shown;
  // Text that is too long for the box is cut, through a letter as often as not.
  const isFull = rightOf(marks.at(-1) ?? box) - (marks[0]?.x ?? rightOf(box)) > 0.8 * box.width;
  const isExcerpt =
    shownEnd === 'end' ? wanted.endsWith(read.slice(1)) : wanted.startsWith(read.slice(0, -2));
  return isFull && read.length >= SHORTEST_EXCERPT + 2 && isExcerpt ? { excerpt: shown } : shown;
}

/** Without what a reader cannot be sure of. */
function asDrawn(text: string): string {
  return text.replace(/[\s|]/g, '').replace(CASELESS, (letter) => letter.toLowerCase());
}

/** No program turns a zero that was typed into an O, but a reader may. */
export function asTyped(text: string): string {
  return asDrawn(text.replaceAll('0', 'O'));
}

/** Words that fill their selection to its edges are not found among all else, and have to be read by themselves. */
async function readSelection([mark]: readonly Box[], { run, view, signal }: Viewpoint): Promise<string> {
  if (!mark || mark.height < LOWEST_SELECTION || mark.width < mark.height) return '';
  const alone = withMargin(await view.frame(), grown(mark, -1, 0), mark.height);
  return run.vision.readText(alone, { language: run.sequence.defaults.language, signal });
}

/** A reader may add a space in wide type, but does not lose one. */
function hasSpacesOf(wanted: string, read: string): boolean {
  const wordsIn = (text: string): number => text.trim().split(/\s+/).length;
  return wordsIn(read) >= wordsIn(wanted);
}
