import { bottomOf, type Box, rightOf } from '../geometry.js';
import { boxAround, gapsBetween } from './glyphs.js';
import type { Label } from './labels.js';
import type { RawWord } from './tesseract.js';

/** In ascents. No font's space is narrower. */
const NARROWEST_SPACE = 0.25;

const PULL_OF_ESTIMATE = 0.15;

export interface Word extends Box {
  readonly text: string;
  readonly confidence: number;
  /** Of the label that it is part of: the measure of the gaps beside it. */
  readonly ascent: number;
}

/** A word as read, with the ink that it was read from. */
export interface Reading {
  readonly text: string;
  readonly confidence: number;
  readonly cells: readonly Box[];
}

/** Gives each word its cells, and closes spaces that were read where the ink has none. */
export function alignWords(label: Label, words: readonly RawWord[]): Reading[] {
  let rest = label.cells;
  const readings: Reading[] = [];
  words.forEach(({ text, confidence }, index) => {
    const cells = rest.slice(0, cellsInFirst(words.slice(index), rest));
    rest = rest.slice(cells.length);
    const last = readings.at(-1);
    if (last && !isSpaced(label, last.cells.at(-1), cells[0])) {
      readings[readings.length - 1] = {
        text: last.text + text,
        confidence: Math.min(last.confidence, confidence),
        cells: [...last.cells, ...cells],
      };
    } else readings.push({ text, confidence, cells });
  });
  return readings;
}

/** The reader's own word boxes can be far out, so a word ends at the widest gap near where its letters should. */
function cellsInFirst(words: readonly RawWord[], cells: readonly Box[]): number {
  if (words.length === 1 || cells.length < 2) return cells.length;
  const { x, width } = boxAround(cells);
  const share = (widthOf(words[0]?.text ?? '') + 0.25) / widthOf(words.map(({ text }) => text).join(' '));
  const scores = gapsBetween(cells).map((gap, index) => {
    const middle = (cells[index + 1]?.x ?? 0) - gap / 2;
    return gap - PULL_OF_ESTIMATE * Math.abs(middle - x - share * width);
  });
  return 1 + scores.indexOf(Math.max(...scores));
}

/** Roughly, in average letters. */
function widthOf(text: string): number {
  const count = (kind: RegExp): number => text.match(kind)?.length ?? 0;
  return text.length - 0.4 * count(/[ iIljtfr.,:;'|!()]/g) + 0.3 * count(/[mw@%A-HK-Z]/g);
}

/** Letters can lean over a space, so only a gap beside punctuation is held to the ink. */
function isSpaced(label: Label, before: Box | undefined, after: Box | undefined): boolean {
  if (!before || !after) return true;
  const isPunctuation = Math.min(before.height, after.height) < 0.4 * label.ascent;
  const isUnderscore = [before, after].some((cell) => cell.y >= label.baseline);
  const gap = after.x - rightOf(before);
  return !isPunctuation || gap > (isUnderscore ? 0.4 : NARROWEST_SPACE) * label.ascent;
}

export function wordOf(label: Label, reading: Reading): Word {
  const { x, width } = boxAround(reading.cells.length > 0 ? reading.cells : [label]);
  const { y, height, ascent } = label;
  return { x, y, width, height, ascent, text: proofread(label, reading), confidence: reading.confidence };
}

/** Settles, by the shape of the ink, the characters that the reader confuses. */
function proofread(label: Label, { text, cells }: Reading): string {
  const isDoubled =
    cells.length === 1 && /^(\p{L})\1$/iu.test(text) && isNarrow(cells[0], 1.1) && !/^[il]/i.test(text);
  const characters = Array.from(isDoubled ? text.charAt(0) : text);
  const cellOf = (index: number): Box | undefined => {
    if (cells.length === characters.length || index === 0) return cells[index];
    return index === characters.length - 1 ? cells.at(-1) : undefined;
  };
  return characters
    .map((character, index) => {
      const neighbours = (characters[index - 1] ?? '') + (characters[index + 1] ?? '');
      return settle(character, neighbours, cellOf(index), label);
    })
    .join('');
}

function settle(character: string, neighbours: string, cell: Box | undefined, label: Label): string {
  const byLetter = /\p{L}/u.test(neighbours);
  const byDigit = /\d/.test(neighbours);
  const standsFull =
    cell !== undefined &&
    Math.abs(bottomOf(cell) - label.baseline) <= 1 &&
    cell.height >= 0.85 * label.ascent;
  if ('Oo©'.includes(character) && !byLetter && standsFull && isNarrow(cell, byDigit ? 0.9 : 0.82))
    return '0';
  if (
    character === '0' &&
    byLetter &&
    !byDigit &&
    standsFull &&
    !isNarrow(cell, 0.79) &&
    isNarrow(cell, 1.15)
  )
    return 'O';
  if (character === '|' && standsFull && bottomOf(cell) <= label.baseline && label.cells.length > 1)
    return 'I';
  if (character === '1' && neighbours === '' && isNarrow(cell, 0.21)) return 'I';
  return character;
}

function isNarrow(cell: Box | undefined, widest: number): boolean {
  return cell !== undefined && cell.width <= widest * cell.height;
}
