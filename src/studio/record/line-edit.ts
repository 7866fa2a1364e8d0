// What keys do to one line of text. A password is never read, so this is the only way to know what its field holds.
import type { RequestOf } from '../protocol.js';

export type Stroke = RequestOf<'text' | 'press'>;

/** The selection runs from `anchor` to `caret`. */
export interface Line {
  readonly characters: readonly string[];
  readonly anchor: number;
  readonly caret: number;
}

/** Stands for any number of characters that are not known. */
export const UNKNOWN = '\0';

const EDITING_KEY = /^((shift\+)?(left|right|home|end|backspace)|delete|(ctrl|cmd)\+a)$/;
const LOST: Line = { characters: [UNKNOWN, UNKNOWN], anchor: 1, caret: 1 };
/** A longer line has too many selections to try each. */
const LONGEST_TRIED = 64;

export function isEditing(stroke: Stroke): boolean {
  return stroke.type === 'text' || EDITING_KEY.test(stroke.keys);
}

export function textOf({ characters }: Line): string {
  return characters.join('');
}

export function atEndOf(text: string): Line {
  const characters = Array.from(text);
  return { characters, anchor: characters.length, caret: characters.length };
}

export function allOf(text: string): Line {
  return { ...atEndOf(text), anchor: 0 };
}

/** Wherever the caret and the selection may be. */
export function anywhereIn(text: string): Line[] {
  if (text.includes(UNKNOWN)) return [LOST];
  const characters = Array.from(text);
  const places = [...characters.keys(), characters.length];
  if (characters.length > LONGEST_TRIED)
    return [allOf(text), ...places.map((caret) => ({ characters, anchor: caret, caret }))];
  return places.flatMap((anchor) => places.map((caret) => ({ characters, anchor, caret })));
}

/** @param mayBeTk There, ctrl+a goes to the start, and an arrow moves the caret without regard to the selection. */
export function afterStrokes(lines: readonly Line[], strokes: readonly Stroke[], mayBeTk: boolean): Line[] {
  return (mayBeTk ? [false, true] : [false]).flatMap((isTk) =>
    lines.map((start) => strokes.reduce((line, stroke) => afterStroke(line, stroke, isTk), start)),
  );
}

/** The text, if it is the same in all of them. */
export function agreedText(lines: readonly Line[]): string | undefined {
  const [text, ...others] = new Set(lines.map(textOf));
  return others.length > 0 || text?.includes(UNKNOWN) ? undefined : text;
}

function afterStroke(line: Line, stroke: Stroke, isTk: boolean): Line {
  const { characters, anchor, caret } = line;
  const [from, to] = [Math.min(anchor, caret), Math.max(anchor, caret)];
  const replaced = (start: number, end: number, inserted: string[] = []): Line => ({
    characters: characters.toSpliced(start, end - start, ...inserted),
    anchor: start + inserted.length,
    caret: start + inserted.length,
  });
  if (stroke.type === 'text') return replaced(from, to, Array.from(stroke.text));

  const selects = stroke.keys.startsWith('shift+');
  const key = stroke.keys.replace(/^.*\+/, '');
  const movedTo = (place: number): Line => ({ characters, anchor: selects ? anchor : place, caret: place });
  if (key === 'home' || (key === 'a' && isTk)) return movedTo(0);
  if (key === 'end') return movedTo(characters.length);
  if (key === 'a') return { characters, anchor: 0, caret: characters.length };

  const [goesBack, erases] = [key === 'left' || key === 'backspace', key === 'backspace' || key === 'delete'];
  if (from < to && erases) return replaced(from, to);
  if (from < to && !selects && !isTk) return movedTo(goesBack ? from : to);
  const next = goesBack ? Math.max(0, caret - 1) : Math.min(characters.length, caret + 1);
  const [start, end] = [Math.min(caret, next), Math.max(caret, next)];
  if (characters.slice(start, end).includes(UNKNOWN)) return LOST;
  return erases ? replaced(start, end) : movedTo(next);
}
