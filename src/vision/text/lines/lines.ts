// Finds the lines of text in a strip's ink, and measures them.
import { bottomOf, type Box, rightOf, wholeOf } from '../../geometry.js';
import { type Blob, blobsOf, runsWhere } from '../../runs.js';
import type { Ink } from './ink.js';

/** Thin anti-aliased strokes peak well below full ink. */
export const SOLID = 90;
const SHORTEST_LINE = 6;

/** The box of each line's ink, from the top. A strip holds several where they touch, or share an icon. */
export function linesIn(ink: Ink, area: Box = wholeOf(ink)): Box[] {
  const box = inkedPart(ink, area);
  if (!box) return [];
  return halvesOf(ink, box)?.flatMap((half) => linesIn(ink, half)) ?? [box];
}

/** The smallest box around the ink of an area. */
export function inkedPart(ink: Ink, area: Box): Box | undefined {
  let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
  for (let y = area.y; y < bottomOf(area); y++) {
    for (let x = area.x; x < rightOf(area); x++) {
      if ((ink.values[y * ink.width + x] ?? 0) < SOLID) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return bottom > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/** The row just below the letters that do not descend: the steepest fall in ink that is not an underline's. */
export function baselineOf(ink: Ink, line: Box): number {
  const counts = [...inkOfRows(ink, line), 0];
  const fall = (y: number): number =>
    Math.min(counts[y - 1] ?? 0, 2.5 * (counts[y - 2] ?? 0)) - 1.5 * (counts[y] ?? 0);
  let best = line.height;
  for (let y = Math.ceil(line.height * 0.6); y < line.height - 1; y++) if (fall(y) > fall(best)) best = y;
  return line.y + best;
}

/** A line less the rules along its top and bottom. */
export function withoutRules(ink: Ink, line: Box): Box {
  if (line.width < 3 * line.height || line.height < 2 * SHORTEST_LINE) return line;
  const counts = inkOfRows(ink, line);
  // The tops of letters fill a row too, but no nearly empty one follows it.
  const [top = 0, bottom = 0] = [counts, counts.toReversed()].map((rows) => {
    const depth = rows.slice(0, 3).findIndex((count) => count < 0.4 * line.width);
    return (rows[depth] ?? Infinity) < 0.08 * line.width ? depth : 0;
  });
  return { ...line, y: line.y + top, height: line.height - top - bottom };
}

/** The runs of empty columns within a line. */
export function gapsIn(ink: Ink, line: Box): { start: number; end: number }[] {
  return runsWhere({ ...line, height: 1 }, (x) => !inkedPart(ink, { ...line, x, width: 1 }));
}

function inkOfRows({ values, width }: Ink, area: Box): number[] {
  const counts: number[] = [];
  for (let y = area.y; y < bottomOf(area); y++) {
    let count = 0;
    for (let x = area.x; x < rightOf(area); x++) if ((values[y * width + x] ?? 0) >= SOLID) count++;
    counts.push(count);
  }
  return counts;
}

/** Cuts at the emptiest row, if letters of a fair height lie on both sides of it. */
function halvesOf(ink: Ink, area: Box): [Box, Box] | undefined {
  if (area.height < 3 * SHORTEST_LINE - 2) return undefined;
  const counts = inkOfRows(ink, area);
  const inner = counts.slice(SHORTEST_LINE + 1, -SHORTEST_LINE);
  const least = Math.min(...inner);
  const cut = SHORTEST_LINE + 1 + (least === 0 ? middleOfWidestGap(inner) : inner.indexOf(least));
  const above = { ...area, height: cut };
  const below = { ...area, y: area.y + cut, height: area.height - cut };
  const isValley =
    least <= 0.12 * Math.min(Math.max(...counts.slice(0, cut)), Math.max(...counts.slice(cut)));
  const isLetter = ({ y, height }: Box): boolean =>
    height >= SHORTEST_LINE && (least === 0 || (y !== below.y && y + height !== below.y));
  const hasLetters = (part: Box): boolean => glyphsIn(ink, part).filter(isLetter).length >= 2;
  return isValley && hasLetters(above) && hasLetters(below) ? [above, below] : undefined;
}

function glyphsIn({ values, width }: Ink, area: Box): Blob[] {
  const runs = runsWhere(area, (x, y) => (values[y * width + x] ?? 0) >= SOLID);
  return blobsOf(runs, { diagonally: true });
}

/** Of equal gaps the last, so that an underscore stays with the line above it. */
function middleOfWidestGap(counts: readonly number[]): number {
  let [run, widest, middle] = [0, 0, 0];
  counts.forEach((count, row) => {
    run = count === 0 ? run + 1 : 0;
    if (run > 0 && run >= widest) [widest, middle] = [run, row - (run >> 1)];
  });
  return middle;
}
