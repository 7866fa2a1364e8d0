import type { Box } from '../geometry.js';
import { gapsBetween } from './glyphs.js';
import { isBar, isBlot } from './icons.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';
import { blankColumns, columnsOf, drawLine, type Rendering } from './line-image.js';
import type { ReaderPool } from './reader-pool.js';
import { signOf } from './signs.js';
import { alignWords, type Reading, type Word, wordOf } from './words.js';

/** The later ones are tried while a reading is in doubt. */
const RENDERINGS: readonly [Rendering, ...Rendering[]] = [
  { ascent: 18, stretch: 1.15, gamma: 1 },
  { ascent: 22, stretch: 1.15, gamma: 0.8 },
  { ascent: 16, stretch: 1.45, gamma: 1.25 },
];
/** Wide letters are what makes the reader see two in one. */
const NARROWED: readonly Rendering[] = [
  { ascent: 18, stretch: 0.9, gamma: 1 },
  { ascent: 18, stretch: 0.75, gamma: 1 },
];
const SURE = 0.8;
/** Only words in the reader's dictionary score this, so a likely space inside one is just wide spacing. */
const KNOWN_WORD = 0.93;
/** Below this, a lone shape is taken for an icon. */
const PLAUSIBLE = 0.6;
const SHORTEST_TEXT = 5;
const ICON_SIZE = 13;
const COPIES = 3;
/** In ascents: how wide a gap is, and how much wider than the label's usual one, if it may be or must be a space. */
const LIKELY_SPACE = { least: 0.33, overUsual: 0.2 };
const CERTAIN_SPACE = { least: 0.4, overUsual: 0.25 };
const WIDENING = 0.4;

type Read = (columns: readonly number[], rendering: Rendering) => Promise<Reading[]>;

export async function readLabel(pool: ReaderPool, ink: Ink, label: Label): Promise<Word[]> {
  const sign = signOf(ink, label);
  if (sign) return [wordOf(ink, label, { text: sign, confidence: 1, cells: label.cells })];
  if (label.height < SHORTEST_TEXT || isBar(label.glyphs) || isBlot(label.glyphs)) return [];
  const read: Read = async (columns, rendering) =>
    alignWords(label, await pool.read(drawLine(ink, label, columns, rendering)));
  const isLone = label.cells.length === 1 && (label.mayBeIcon || label.width <= 1.15 * label.height);
  const readings = await (isLone ? readCharacter(label, read) : readWords(label, read));
  return readings.map((reading) => wordOf(ink, label, reading));
}

/** The reader needs neighbours, so a lone shape is shown several times. An icon is seldom read the same each time. */
async function readCharacter(label: Label, read: Read): Promise<Reading[]> {
  const gap = blankColumns(0.6 * label.ascent - label.width / 1.5);
  const copies = Array.from({ length: COPIES }, () => [...gap, ...columnsOf(label)])
    .flat()
    .slice(gap.length);
  const isWide = label.width >= 0.88 * label.height;
  if (label.mayBeIcon && isWide && label.height >= ICON_SIZE) return [];
  const fits = (character: string): boolean => {
    if (!isWide) return true;
    return label.mayBeIcon ? /[&%#AMW]/.test(character) : !/[0235689©®]/.test(character) || label.height < 10;
  };
  for (const rendering of RENDERINGS.slice(0, isWide ? 1 : 2)) {
    const readings = await read(copies, rendering);
    const text = repeatedCharacter(readings.map((reading) => reading.text).join(''));
    const confidence = Math.max(PLAUSIBLE, Math.min(...readings.map((reading) => reading.confidence)));
    if (text) return fits(text) ? [{ text, confidence, cells: label.cells }] : [];
  }
  if (label.mayBeIcon || (isWide && label.height >= ICON_SIZE)) return [];
  const form = isWide ? /^(\d\d|[*%])$/ : /^.$/u;
  const alone = await read(columnsOf(label), RENDERINGS[0]);
  return alone.filter(({ text, confidence }) => confidence >= PLAUSIBLE && form.test(text));
}

function repeatedCharacter(text: string): string | undefined {
  const characters = Array.from(text);
  const shapes = new Set(characters.map((character) => character.toUpperCase().replace('O', '0')));
  return characters.length === COPIES && shapes.size === 1 ? characters[1] : undefined;
}

async function readWords(label: Label, read: Read): Promise<Reading[]> {
  const [first, ...others] = RENDERINGS;
  let best = await read(columnsOf(label), first);
  const trust = (readings: readonly Reading[]): number => trustIn(label, readings);
  if (label.cells.length === 1 && label.width < 2.2 * label.height && trust(best) < PLAUSIBLE) return [];

  const missed = best.flatMap((reading) => missedSpaces(label, reading, LIKELY_SPACE));
  const widening = blankColumns(WIDENING * label.ascent);
  const columns = columnsOf(label).flatMap((x) => (missed.includes(x) ? [x, ...widening] : x));
  if (missed.length > 0 && trust(best) < KNOWN_WORD) {
    const spaced = await read(columns, first);
    if (trust(spaced) >= Math.min(SURE, trust(best))) best = spaced;
  }
  for (const rendering of NARROWED) {
    if (!best.some((reading) => hasSurplus(label, reading))) break;
    const narrowed = await read(columns, rendering);
    if (trust(narrowed) > trust(best)) best = narrowed;
  }
  for (const rendering of others) {
    if (trust(best) >= SURE) break;
    const other = await read(columns, rendering);
    const agrees = textOf(other) === textOf(best);
    if (trust(other) > trust(best)) best = other;
    if (agrees && missed.length === 0) break;
  }
  const isOrnament = !/[\p{L}\p{N}]/u.test(textOf(best)) && trust(best) < PLAUSIBLE;
  return isOrnament ? [] : best;
}

function textOf(readings: readonly Reading[]): string {
  return readings.map(({ text }) => text).join(' ');
}

/** The reader can drop a space, or one of two narrow characters, and still be confident; the ink shows it. */
function trustIn(label: Label, readings: readonly Reading[]): number {
  if (readings.length === 0) return 0;
  const trusts = readings.map((reading) => {
    const { confidence } = reading;
    return hasSurplus(label, reading) ||
      lacksCharacters(reading) ||
      missedSpaces(label, reading, CERTAIN_SPACE).length > 0
      ? confidence / 3
      : confidence;
  });
  const mean = trusts.reduce((sum, trust) => sum + trust) / trusts.length;
  return 0.8 * Math.min(...trusts) + 0.2 * mean;
}

/** The reader can also give one shape two readings, `d4` for a 4. Only in monospace can that not be two that touch. */
function hasSurplus({ pitch }: Label, { text, cells }: Reading): boolean {
  return pitch !== undefined && cells.length > 0 && Array.from(text).length > cells.length;
}

function lacksCharacters({ text, cells }: Reading): boolean {
  const inTwoParts = text.match(/["%“”]/g)?.length ?? 0;
  // No digit is as wide as it is high, so such a cell is two that touch.
  const touching = /^\d+$/.test(text)
    ? cells.filter(({ width, height }) => width >= 0.95 * height).length
    : 0;
  return cells.length + touching > text.length + inTwoParts;
}

/** The middle column of each gap inside a word that stands out as a space does. Digits stand apart anyway. */
function missedSpaces(
  { cells: all, ascent }: Label,
  { text, cells }: Reading,
  space: typeof LIKELY_SPACE,
): number[] {
  if (!/\p{L}{2}/u.test(text) || /\p{N}./u.test(text)) return [];
  const gaps = gapsBetween(all).sort((a, b) => a - b);
  const usual = gaps.length > 2 ? (gaps[(gaps.length - 1) >> 1] ?? 0) : 1;
  const least = Math.max(space.least * ascent, usual + space.overUsual * ascent);
  const isLetter = (cell: Box | undefined): cell is Box => cell !== undefined && cell.height >= 0.55 * ascent;
  return gapsBetween(cells).flatMap((gap, index) => {
    const after = cells[index + 1];
    // A capital I has a wide margin of its own.
    const followsI = index === 0 && text.startsWith('I');
    return gap >= least && !followsI && isLetter(cells[index]) && isLetter(after)
      ? after.x - Math.ceil(gap / 2)
      : [];
  });
}
