import type { Box } from '../geometry.js';
import { gapsBetween } from './glyphs.js';
import { isBlot } from './icons.js';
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
const SURE = 0.8;
const SHORTEST_TEXT = 5;
const COPIES = 3;

export async function readLabel(pool: ReaderPool, ink: Ink, label: Label): Promise<Word[]> {
  const sign = signOf(ink, label);
  if (sign) return [wordOf(label, { text: sign, confidence: 1, cells: label.cells })];
  if (label.height < SHORTEST_TEXT || label.width < 2 || isBlot(label.glyphs)) return [];
  const read: Read = async (columns, rendering) =>
    alignWords(label, await pool.read(drawLine(ink, label, columns, rendering)));
  const isLone = label.cells.length === 1 && (label.mayBeIcon || label.width <= 1.15 * label.height);
  const readings = await (isLone ? readCharacter(label, read) : readWords(label, read));
  return readings.map((reading) => wordOf(label, reading));
}

type Read = (columns: readonly number[], rendering: Rendering) => Promise<Reading[]>;

/** The reader needs neighbours, so a lone shape is shown several times. An icon is seldom read the same each time. */
async function readCharacter(label: Label, read: Read): Promise<Reading[]> {
  const gap = blankColumns(0.6 * label.ascent - label.width / 1.5);
  const columns = Array.from({ length: COPIES }, () => [...gap, ...columnsOf(label)])
    .flat()
    .slice(gap.length);
  const isWide = label.width >= 0.88 * label.height;
  for (const rendering of RENDERINGS.slice(0, isWide ? 1 : undefined)) {
    const readings = await read(columns, rendering);
    const text = lettersOf(readings);
    const character = Array.from(text)[1] ?? '';
    const isRepeated =
      text.toUpperCase().replaceAll('O', '0') === character.toUpperCase().replace('O', '0').repeat(COPIES);
    if (text === '' || !isRepeated) continue;
    if (isWide && (/[0235689]/.test(character) || label.mayBeIcon) && !/[1-9&%#AMW]/.test(character))
      return [];
    const confidence = Math.max(0.6, Math.min(...readings.map((reading) => reading.confidence)));
    return [{ text: character, confidence, cells: label.cells }];
  }
  if (label.mayBeIcon) return [];
  const alone = await read(columnsOf(label), RENDERINGS[0]);
  return alone.filter(
    ({ text, confidence }) => confidence >= 0.6 && (isWide ? /^(\d\d|[*%])$/ : /^.$/u).test(text),
  );
}

async function readWords(label: Label, read: Read): Promise<Reading[]> {
  const [first, ...others] = RENDERINGS;
  const isIcon = (readings: readonly Reading[]): boolean =>
    label.cells.length === 1 && label.width < 2.2 * label.height && trustIn(readings) < 0.6;
  let columns = columnsOf(label);
  let best = await read(columns, first);
  const missed = best.flatMap((reading) => missedSpaces(label, reading));
  if (missed.length > 0) {
    columns = columns.flatMap((x) => (missed.includes(x) ? [x, ...blankColumns(0.7 * label.ascent)] : x));
    const spaced = await read(columns, first);
    if (lettersOf(spaced) === lettersOf(best) || trustIn(spaced) >= Math.min(SURE, trustIn(best)))
      best = spaced;
  }
  for (const rendering of others) {
    if (trustIn(best) >= SURE || isIcon(best)) break;
    const other = await read(columns, rendering);
    if (trustIn(other) > trustIn(best)) best = other;
  }
  return isIcon(best) ? [] : best;
}

function lettersOf(readings: readonly Reading[]): string {
  return readings.map(({ text }) => text).join('');
}

/** The reader can drop one of two narrow characters and still be confident, so the ink is counted too. */
function trustIn(readings: readonly Reading[]): number {
  const trusts = readings.map(({ text, confidence, cells }) => {
    const isShort = cells.length > text.length + (text.match(/["%“”]/g)?.length ?? 0);
    return isShort ? confidence / 2 : confidence;
  });
  return readings.length === 0
    ? 0
    : 0.8 * Math.min(...trusts) + (0.2 * trusts.reduce((a, b) => a + b)) / trusts.length;
}

/** The middle column of each gap inside a word that stands out as a space does. */
function missedSpaces(label: Label, { text, cells }: Reading): number[] {
  if (!/\p{L}{2}/u.test(text) || /\p{N}./u.test(text)) return [];

  const all = gapsBetween(label.cells).sort((a, b) => a - b);
  const usual = all[(all.length - 1) >> 1] ?? 0;
  const least = Math.max(0.36 * label.ascent, (all.length > 2 ? usual : 1) + 0.2 * label.ascent);
  return gapsBetween(cells).flatMap((gap, index) => {
    const [before, after] = [cells[index], cells[index + 1]];
    const isLetter = (cell: Box): boolean => cell.height >= 0.55 * label.ascent;
    return before && after && gap >= least && isLetter(before) && isLetter(after)
      ? after.x - Math.ceil(gap / 2)
      : [];
  });
}
