// The network knows no ≥, ≤, ≠, ≈, ≡, ‰, ½ or ², and reads each as the nearest sign that it does know, which says
// something else. So a sign that has such neighbours must also have its own shape.
import { bottomOf, type Box, rightOf, union } from '../../geometry.js';
import { cutInk, type Ink } from '../lines/ink.js';
import { gapsIn, inkedPart, SOLID } from '../lines/lines.js';
import { type Character, isText, NOT_TEXT, SOME_FRACTION, SURE, type Word, wordOf } from '../words.js';

/** A sign's ink, from the top. */
type Rows = readonly (readonly number[])[];

/** The share of a sign's width that a bar has. */
const BAR = 0.8;
/** The ink along a straight level stroke varies by less. */
const EVEN = 100;
/** A % has one ring above and one below. A ‰ has two below, which makes its lower half this much heavier. */
const SECOND_RING = 1.3;
const SMALLEST_SIGN = 4;
/** The hole of a ring is at least so much fainter than its sides. */
const HOLE = 30;
/** A raised digit ends this share of the line's ascent above the baseline, and is higher than a quote. */
const RAISED = { by: 0.25, height: 0.45 };
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const isInk = (value: number): boolean => value >= SOLID;
const isBar = (row: readonly number[] = []): boolean => row.filter(isInk).length >= BAR * row.length;
const weightOf = (rows: Rows): number => rows.flat().reduce((sum, value) => sum + value, 0);
const isUnderlined = (rows: Rows): boolean => rows.slice(-2).some(isBar) && !rows.slice(0, 2).some(isBar);

function isStruck([top = [], ...rest]: Rows): boolean {
  const bottom = rest.at(-1) ?? [];
  const isTip = (row: readonly number[]): boolean => row.filter(isInk).length <= row.length / 3;
  return isTip(top) && isTip(bottom) && top.findIndex(isInk) > bottom.findLastIndex(isInk);
}

/** Where a fraction has its numerator. */
function hasRingAtTopLeft(rows: Rows): boolean {
  const corner = rows
    .slice(0, Math.round(0.65 * rows.length))
    .map((row) => row.slice(0, Math.round(row.length / 2)));
  const isDip = (line: readonly number[], at: number): boolean =>
    Math.min(Math.max(...line.slice(0, at)), Math.max(...line.slice(at + 1))) - (line[at] ?? 0) >= HOLE;
  const columnAt = (x: number): number[] => corner.map((row) => row[x] ?? 0);
  return corner.some((row, y) => row.some((_, x) => isDip(row, x) && isDip(columnAt(x), y)));
}

/** For each sign that may be a misreading, what its ink shows it to be, if that is something else. */
const TRUE_SIGNS: Record<string, (rows: Rows) => string | false> = {
  '>': (rows) => isUnderlined(rows) && '≥',
  '<': (rows) => isUnderlined(rows) && '≤',
  '±': (rows) => isStruck(rows) && '≠',
  '='(rows) {
    if (isStruck(rows)) return '≠';
    const isEven = rows.every((row) => Math.max(...row.slice(1, -1)) - Math.min(...row.slice(1, -1)) < EVEN);
    const bars = rows.filter((row, index) => isBar(row) && (index === 0 || !isBar(rows[index - 1])));
    return (!isEven || bars.length > 2) && NOT_TEXT;
  },
  '%'(rows) {
    if (!hasRingAtTopLeft(rows)) return SOME_FRACTION;
    const half = rows.length >> 1;
    return weightOf(rows.slice(-half)) > SECOND_RING * weightOf(rows.slice(0, half)) && '‰';
  },
};

export function withTrueSigns(ink: Ink, words: readonly Word[]): Word[] {
  return words.map((word, index) => {
    const touches = (other: Word | undefined): boolean =>
      other !== undefined && !isText(other) && gapsIn(ink, union(word, other)).length === 0;
    // One unknown sign can be read as a known one and an icon.
    if (word.text in TRUE_SIGNS && [words[index - 1], words[index + 1]].some(touches))
      return wordOf([{ text: NOT_TEXT, confidence: SURE, at: 0 }], word.x, word, word.ascent);
    return withRaisedDigits(
      ink,
      word.characters.some(({ text }) => text in TRUE_SIGNS) ? byShape(ink, word) : word,
    );
  });
}

function byShape(ink: Ink, word: Word): Word {
  // The last ring of a ‰, or the foot of a fraction, may have been read by itself.
  const read = /%[op04z]$/.test(word.text) ? word.characters.slice(0, -1) : word.characters;
  const characters = read.map((character, index): Character => {
    const box = character.text in TRUE_SIGNS && boxOfSign(ink, word, read, index);
    const text = box && TRUE_SIGNS[character.text]?.(rowsOf(ink, box));
    return text ? { ...character, text, confidence: Math.max(character.confidence, SURE) } : character;
  });
  const isSame = characters.every((character, index) => character === read[index]);
  return isSame ? word : wordOf(characters, word.x, word, word.ascent);
}

/** An exponent or the mark of a footnote ends its word. */
function withRaisedDigits(ink: Ink, word: Word): Word {
  const { characters, ascent } = word;
  const index = characters.findLastIndex(({ text }) => !'.,:;)'.includes(text));
  const last = characters[index];
  const box = last && index > 0 && /\d/.test(last.text) && boxOfSign(ink, word, characters, index, 2);
  if (!box || bottomOf(box) > word.y + (1 - RAISED.by) * ascent || box.height < RAISED.height * ascent)
    return word;
  const raised = {
    ...last,
    text: SUPERSCRIPTS.charAt(Number(last.text)),
    confidence: Math.max(last.confidence, SURE),
  };
  return wordOf(characters.with(index, raised), word.x, word, ascent);
}

/** Nothing if the sign touches a neighbour, since its shape is then unknown. */
function boxOfSign(
  ink: Ink,
  word: Word,
  characters: readonly Character[],
  index: number,
  narrowest = SMALLEST_SIGN,
): Box | undefined {
  const [before, own = 0, after] = [-1, 0, 1].map((side) => characters[index + side]?.at);
  const gaps = gapsIn(ink, word);
  const between = (from: number, to: number): typeof gaps =>
    gaps.filter(({ start, end }) => end > word.x + from && start < word.x + to);
  const left = before === undefined ? word.x : between(before, own).at(-1)?.end;
  const right = after === undefined ? rightOf(word) : between(own, after)[0]?.start;
  if (left === undefined || right === undefined || right - left < narrowest) return undefined;
  return inkedPart(ink, { x: left, y: word.y, width: right - left, height: word.height });
}

function rowsOf(ink: Ink, box: Box): Rows {
  const values = cutInk(ink, box);
  return Array.from({ length: box.height }, (_, y) => [
    ...values.subarray(y * box.width, (y + 1) * box.width),
  ]);
}
