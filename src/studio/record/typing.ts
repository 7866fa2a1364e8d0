import { SECRET_LABEL } from '../../desktop/controls/controls.js';
import type { Written } from '../../language/write.js';
import { holds } from '../../session/targets/scene.js';
import { looksMasked, marksIn } from '../../vision/fields.js';
import {
  centreOf,
  grown,
  intersection,
  rightOf,
  wholeOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Frame, Vision } from '../../vision/vision.js';
import type { RequestOf } from '../protocol.js';
import { doubted, Typed } from '../writer.js';
import { changedLines, hasShown, isWrittenIn } from './echo.js';
import { controlAsField, fieldOf, isField, type Field } from './fields.js';
import type { Typing } from './gestures.js';
import {
  afterStrokes,
  agreedText,
  allOf,
  anywhereIn,
  atEndOf,
  textOf,
  UNKNOWN,
  type Line,
  type Stroke,
} from './line-edit.js';

/** A control's box takes in its border, which would pass for writing. */
const BORDER = 4;

/** How the keyboard came to the field. Nothing if that is not known. */
export type Arrival = 'tab' | 'stayed' | RequestOf<'button'> | undefined;

export interface Transcript {
  readonly steps: readonly Written[];
  /** The steps are a `fill`, which finds its field by itself. */
  readonly isFill: boolean;
  readonly field?: Field;
  /** How the field may have been left. */
  readonly lines: readonly Line[];
}

/** Turns typing into steps: a `fill` if it is certain what the field came to hold, and else the keys themselves. */
export class Typist {
  /** By field, for those whose text cannot be read. */
  private readonly memory = new Map<string, readonly Line[]>();

  constructor(
    private readonly vision: Vision,
    private readonly secretFields: Set<string>,
  ) {}

  /** @param lines Nothing if keys whose effect is not known have reached the field. */
  remember({ key }: Field, lines: readonly Line[] | undefined): void {
    this.memory.set(key, lines ?? anywhereIn(UNKNOWN));
  }

  async transcribe(typing: Typing, arrival: Arrival): Promise<Transcript> {
    const { control, strokes, sightings, leavesCaret } = typing;
    const field = await this.fieldOf(typing, arrival);
    const parts = partsOf(strokes);
    const texts = parts.filter((part) => typeof part === 'string');
    const isSecret = await this.isSecret(texts, typing, field);
    const typed = (text: string): Typed => new Typed(text, field?.label ?? '', isSecret);

    const starts = field?.written === undefined ? [] : this.startsOf(field, typing, arrival);
    const possible = afterStrokes(starts, strokes, !control);
    const last = sightings.at(-1);
    const lines =
      control?.value === undefined
        ? possible
        : possible.filter((line) => textOf(line) === last?.control?.value);
    const value = agreedText(lines);
    const isAtEnd = lines.every(
      ({ characters, anchor, caret }) => anchor === caret && caret === characters.length,
    );
    const transcript = { field, lines, isFill: false };

    // A combo box may take letters as a search for an option.
    if (field && value !== undefined && control?.role !== 'combobox' && (leavesCaret || isAtEnd)) {
      const isUnchanged = value === agreedText(starts) && (texts.length === 0 || value === '');
      if (isUnchanged && strokes.some(({ type }) => type === 'text')) return { ...transcript, steps: [] };
      const isReadable =
        control !== undefined || isSecret || (await this.shows(value, field.box, last?.frame));
      if (!isUnchanged && isReadable)
        return { ...transcript, isFill: true, steps: [{ fill: field.written, value: typed(value) }] };
    }
    const steps = parts.map((part, at): Written => {
      if (typeof part !== 'string') return { press: part.length === 1 ? part[0] : part };
      if (!isSecret || texts.length === 1 || at !== parts.indexOf(texts[0] ?? ''))
        return { type: typed(part) };
      const why =
        'this secret is in pieces, since what its field came to hold is not known. Write one fill instead';
      return doubted({ type: typed(part) }, why);
    });
    const [only] = texts;
    const isCommand = !field && strokes.length === 1 && only !== undefined && (isSecret || only === ' ');
    return { ...transcript, steps: isCommand ? [{ press: keyOf(only) }] : steps };
  }

  private async fieldOf(typing: Typing, arrival: Arrival): Promise<Field | undefined> {
    const [{ before, control, sightings }, { vision }] = [typing, this];
    if (control) return isField(control) ? controlAsField(control, before, vision) : undefined;
    // Text that is selected can pass for the whole of its field.
    const fieldAt = async (point: Point): Promise<Field | undefined> => {
      const was = await fieldOf(before, point, vision);
      const now = await fieldOf({ ...before, frame: sightings.at(-1)?.frame ?? before.frame }, point, vision);
      return (now?.box.width ?? 0) > (was?.box.width ?? 0) ? now : was;
    };
    // Without a tree, it is the one that was clicked, or else the one field whose writing changed.
    const changes = sightings.flatMap(({ frame }) => changedLines(before, frame));
    const clicked = typeof arrival === 'object' ? await fieldAt(arrival) : undefined;
    if (clicked && (changes.length === 0 || changes.some((line) => intersection(line, clicked.box))))
      return clicked;
    const met: Field[] = [];
    let written: Field | undefined;
    for (const line of changes) {
      if (met.some(({ box }) => holds(box, centreOf(line)))) continue;
      const field = await fieldAt(centreOf(line));
      if (!field || line.height > field.box.height + 2 * BORDER) continue;
      met.push(field);
      if (field.key === written?.key || !isWrittenIn(field.box, typing)) continue;
      if (written) return undefined;
      written = field;
    }
    return written;
  }

  private async isSecret(texts: readonly string[], typing: Typing, field?: Field): Promise<boolean> {
    const { secretFields, vision } = this;
    if (field && (secretFields.has(field.key) || SECRET_LABEL.test(field.label))) return true;
    const box = typing.control ? undefined : field?.box;
    for (const text of texts) {
      if (await hasShown(text, typing, box, vision)) continue;
      if (field && typing.sightings.some(({ frame }) => dotsIn(frame, field).length > 2))
        secretFields.add(field.key);
      return true;
    }
    return false;
  }

  /** How the field may have stood before the first key. */
  private startsOf(field: Field, { before, control }: Typing, arrival: Arrival): readonly Line[] {
    if (control?.value !== undefined) return anywhereIn(control.value);
    const dots = dotsIn(before.frame, field);
    const marks = marksIn(before.frame, insideOf(field, before.frame));
    // A password field may hold a hint and an icon. Its dots, once they are selected, are one wide mark.
    const isSelected = marks.some(
      ({ width, height }) => height > 0.5 * (field.box.height - 2 * BORDER) && width > 1.5 * height,
    );
    if (control ? dots.length === 0 && !isSelected : marks.length === 0) return [atEndOf('')];
    const known = this.memory.get(field.key);
    if (known && arrival === 'stayed') return known;
    const text = (known && agreedText(known)) ?? UNKNOWN;
    if (arrival === 'tab' && isSelected) return [allOf(text)];
    const lastMark = control ? dots.at(-1) : marks.at(-1);
    const isPastEnd =
      typeof arrival === 'object' &&
      arrival.clicks === 1 &&
      lastMark &&
      arrival.x > rightOf(lastMark) + 2 * lastMark.width;
    return isPastEnd ? [atEndOf(text)] : anywhereIn(text);
  }

  /** Without a tree, `fill` reads its value back. */
  private async shows(value: string, region: Box, frame?: Frame): Promise<boolean> {
    if (!frame) return false;
    if (value.trim() === '') return marksIn(frame, region).length === 0;
    return (await this.vision.findText(frame, value, { region, extent: 'label' })).matches.length > 0;
  }
}

/** Stretches of text, without what Backspace took from them, and the keys between them. */
function partsOf(strokes: readonly Stroke[]): (string | string[])[] {
  const parts: (string | string[])[] = [];
  for (const stroke of strokes) {
    const last = parts.at(-1);
    if (stroke.type === 'text')
      parts.push(typeof last === 'string' ? `${parts.pop() as string}${stroke.text}` : stroke.text);
    else if (stroke.keys === 'backspace' && typeof last === 'string' && last !== '')
      parts[parts.length - 1] = Array.from(last).slice(0, -1).join('');
    else if (Array.isArray(last)) last.push(stroke.keys);
    else parts.push([stroke.keys]);
  }
  // Text that was erased again has still replaced what was selected.
  return parts.map((part) => (part === '' ? ['space', 'backspace'] : part));
}

function keyOf(character: string): string {
  const named = { ' ': 'space', '+': 'plus' }[character];
  const lower = character.toLowerCase();
  return named ?? (lower === character ? character : `shift+${lower}`);
}

function insideOf({ box, control }: Field, frame: Frame): Box {
  return (control && intersection(grown(box, -BORDER), wholeOf(frame))) ?? box;
}

/** The row of dots in a field that hides its text. It may follow an icon, and its last may have run into the caret. */
function dotsIn(frame: Frame, field: Field): Box[] {
  const marks = marksIn(frame, insideOf(field, frame));
  const isDot = ({ width, height }: Box): boolean =>
    height <= 1.3 * width && height < 0.45 * field.box.height;
  const start = marks.findIndex((_, at) => looksMasked(marks.slice(at, at + 4)));
  const near = marks.filter(({ x }) => x < centreOf(field.box).x);
  if (start < 0) return near.length <= 3 && near.some(isDot) ? near : [];
  const end = marks.findIndex(
    (mark, at) => at > start && mark.x - rightOf(marks[at - 1] ?? mark) > 2 * mark.height,
  );
  return marks.slice(start, end < 0 ? undefined : end);
}
