// Lays words out in rows, and rows in labels.
import { bottomOf, type Box, overlapsMostly, rightOf } from '../../geometry.js';
import { UNSPACED, type Word } from '../words.js';

/** In ascents: more than a space in any font, and less than the gap between two menus. */
const WIDE_GAP = 1.25;
/** In pixels: rows are looked up in bands of this height. */
const BAND = 32;

/** Words that follow each other, joined by single spaces in the scripts that have them. */
export interface Line {
  readonly text: string;
  readonly words: readonly PlacedWord[];
}

export interface PlacedWord extends Word {
  /** Where the word starts in its line's text. */
  readonly start: number;
  /** The space before it in ascents; Infinity for the first of a row. */
  readonly gap: number;
}

/** The screen's rows from the top, each from the left, however far apart their words are. */
export function rowsOf(words: readonly Word[]): Line[] {
  const rows: { box: Box; words: Word[] }[] = [];
  const bands: (typeof rows)[] = [];
  // Signs and specks are too low to say where a row lies, so they join rows that others have begun.
  for (const word of words.toSorted((a, b) => b.width * b.height - a.width * a.height)) {
    const band = Math.floor(middleOf(word) / BAND);
    const [row] = [band - 1, band, band + 1]
      .flatMap((near) => bands[near] ?? [])
      .filter(({ box }) => isLevel(box, word))
      .sort((a, b) => distanceTo(a.words, word) - distanceTo(b.words, word));
    if (row) row.words.push(word);
    else {
      const begun = { box: word, words: [word] };
      rows.push(begun);
      (bands[band] ??= []).push(begun);
    }
  }
  return rows
    .sort((a, b) => middleOf(a.box) - middleOf(b.box))
    .map((row) => lineOf(withoutDuplicates(row.words)));
}

/** Divides a line into its labels, or else before each word that `isApart` from the one before it. */
export function divide(
  line: Line,
  isApart: (word: PlacedWord, before: Word) => boolean = startsLabel,
): Line[] {
  const parts: Word[][] = [];
  for (const word of line.words) {
    const before = parts.at(-1)?.at(-1);
    if (!before || isApart(word, before)) parts.push([]);
    parts.at(-1)?.push(word);
  }
  return parts.map(lineOf);
}

export function startsLabel(word: PlacedWord | undefined): boolean {
  return word === undefined || word.gap > WIDE_GAP;
}

/** A word that lies to the left of the one before it has wrapped, and its gap counts as none. */
export function lineOf(words: readonly Word[]): Line {
  let text = '';
  const placed = words.map((word, index) => {
    const before = words[index - 1];
    const gap = before ? (word.x - rightOf(before)) / Math.max(before.ascent, word.ascent) : Infinity;
    const isUnspaced =
      gap < WIDE_GAP / 2 && UNSPACED.test(text.slice(-1)) && UNSPACED.test(word.text.charAt(0));
    if (before && !isUnspaced) text += ' ';
    const start = text.length;
    text += word.text;
    return { ...word, start, gap };
  });
  return { text, words: placed };
}

/** Strips can overlap, so a word may have been read twice. The surer reading stays. Sorts from the left. */
function withoutDuplicates(words: readonly Word[]): Word[] {
  const kept: Word[] = [];
  for (const word of words.toSorted((a, b) => a.x - b.x)) {
    const last = kept.at(-1);
    if (!last || !overlapsMostly(last, word)) kept.push(word);
    else if (word.confidence * word.text.length > last.confidence * last.text.length)
      kept[kept.length - 1] = word;
  }
  return kept;
}

function distanceTo(others: readonly Box[], word: Box): number {
  return Math.min(...others.map((other) => Math.max(other.x - rightOf(word), word.x - rightOf(other))));
}

function middleOf(box: Box): number {
  return box.y + box.height / 2;
}

function isLevel(a: Box, b: Box): boolean {
  const shared = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);
  return (
    shared >= 0.5 * Math.min(a.height, b.height) &&
    Math.abs(middleOf(a) - middleOf(b)) <= Math.max(6, 0.6 * Math.min(a.height, b.height))
  );
}
