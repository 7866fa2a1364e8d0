import { bottomOf, type Box, overlapsMostly, rightOf } from '../geometry.js';
import { boxAround } from './glyphs.js';
import { WIDE_GAP } from './labels.js';
import type { Word } from './words.js';

/** Words side by side, joined by single spaces. */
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
export function rowsOf(labels: readonly (readonly Word[])[]): Line[] {
  const rows: { box: Box; words: Word[] }[] = [];
  const boxed = labels
    .filter((words) => words.length > 0)
    .map((words) => ({ box: boxAround(words), words: [...words] }));
  // Signs and specks are too low to say where a row lies, so they join rows that others have begun.
  boxed.sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
  for (const label of boxed) {
    const row = rows.find(({ box }) => isLevel(box, label.box));
    if (row) row.words.push(...label.words);
    else rows.push(label);
  }
  return rows
    .sort((a, b) => middleOf(a.box) - middleOf(b.box))
    .map(({ words }) => lineOf(withoutEchoes(words)));
}

/** Divides a line at each gap of more than `widest` ascents. */
export function divide(line: Line, widest = WIDE_GAP): Line[] {
  const parts: Word[][] = [];
  for (const word of line.words) {
    if (word.gap > widest) parts.push([]);
    parts.at(-1)?.push(word);
  }
  return parts.map(lineOf);
}

export function startsLabel(word: PlacedWord | undefined): boolean {
  return word === undefined || word.gap > WIDE_GAP;
}

/** Strips can overlap, so a word may have been read twice. The surer reading stays. Sorts from the left. */
function withoutEchoes(words: readonly Word[]): Word[] {
  const kept: Word[] = [];
  for (const word of words.toSorted((a, b) => a.x - b.x)) {
    const last = kept.at(-1);
    if (!last || !overlapsMostly(last, word)) kept.push(word);
    else if (word.confidence * word.text.length > last.confidence * last.text.length)
      kept[kept.length - 1] = word;
  }
  return kept;
}

function lineOf(words: readonly Word[]): Line {
  let start = 0;
  const placed = words.map((word, index) => {
    const before = words[index - 1];
    const gap = before ? (word.x - rightOf(before)) / Math.max(before.ascent, word.ascent) : Infinity;
    const at = start;
    start += word.text.length + 1;
    return { ...word, start: at, gap };
  });
  return { text: words.map(({ text }) => text).join(' '), words: placed };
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
