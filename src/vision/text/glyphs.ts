import { bottomOf, type Box, contains, grown, intersection, rightOf, union, wholeOf } from '../geometry.js';
import { areaOf, type Blob, blobsOf, runsWhere } from '../runs.js';
import type { Ink } from './ink.js';

/** Thin anti-aliased strokes peak well below full ink. */
export const SOLID = 90;

/** Connected ink, left to right. Letters that touch are one glyph, and an `i` is two. */
export function glyphsIn({ values, width }: Ink, area: Box): Blob[] {
  const runs = runsWhere(area, (x, y) => (values[y * width + x] ?? 0) >= SOLID);
  return blobsOf(runs, { diagonally: true }).sort((a, b) => a.x - b.x);
}

export function boxAround(boxes: readonly Box[]): Box {
  return boxes.reduce(union);
}

/** The row just below the letters that do not descend: the last steep fall in ink from one row to the next. */
export function baselineOf(glyphs: readonly Blob[]): number {
  const box = boxAround(glyphs);
  const rows = new Array<number>(box.height + 1).fill(0);
  for (const { y, start, end } of glyphs.flatMap(({ runs }) => runs)) {
    rows[y - box.y] = (rows[y - box.y] ?? 0) + end - start;
  }
  const letters = glyphs.filter(({ height }) => height >= 0.45 * box.height);
  if (letters.length === 1 && box.width < 1.2 * box.height) return bottomOf(box);
  const score = (y: number): number => (rows[y - 1] ?? 0) - 1.5 * (rows[y] ?? 0);
  let best = box.height;
  for (let y = Math.ceil(box.height * 0.6); y < box.height - 1; y++) if (score(y) > score(best)) best = y;
  return box.y + best;
}

/** Erases what is drawn among the letters but is not text: a reader would take each for a letter. */
export function eraseDecorations(ink: Ink, area: Box): void {
  eraseUnderlines(ink, area);
  eraseCarets(ink, area);
  const glyphs = glyphsIn(ink, area);
  if (glyphs.length < 2) return;
  const baseline = baselineOf(glyphs);
  for (const glyph of glyphs) {
    if (isMnemonic(glyph, glyphs, baseline)) erase(ink, grown(glyph, 1, 0));
  }
}

function erase(ink: Ink, box: Box): void {
  const { x, y, width, height } = intersection(box, wholeOf(ink)) ?? { x: 0, y: 0, width: 0, height: 0 };
  for (let row = y; row < y + height; row++)
    ink.values.fill(0, row * ink.width + x, row * ink.width + x + width);
}

function eraseUnderlines({ values, width }: Ink, area: Box): void {
  const valueAt = (x: number, y: number): number => values[y * width + x] ?? 0;
  const rules = runsWhere(area, (x, y) => valueAt(x, y) >= SOLID / 2).filter(
    ({ y, start, end }) =>
      end - start >= Math.max(20, 1.8 * area.height) &&
      isEven(values.subarray(y * width + start, y * width + end)),
  );
  for (const { y, start, end } of rules) {
    for (let x = start; x < end; x++) values[y * width + x] = Math.min(valueAt(x, y - 1), valueAt(x, y + 1));
  }
}

/** Serifs that touch also make a long run, but not one of a single shade. */
function isEven(run: Uint8Array): boolean {
  const changes = run.filter((value, index) => Math.abs(value - (run[index - 1] ?? value)) > 8).length;
  return changes <= run.length / 5;
}

/** A caret, a block cursor or a frame's side: unbroken columns that reach past the letters at both ends. */
function eraseCarets(ink: Ink, area: Box): void {
  const { values, width } = ink;
  const inked = (x: number, y: number): boolean => (values[y * width + x] ?? 0) >= SOLID;
  const all = glyphsIn(ink, area);
  if (all.length === 0) return;
  const whole = boxAround(all);
  const isBar = (x: number): boolean => {
    for (let y = whole.y; y < bottomOf(whole); y++) if (!inked(x, y)) return false;
    return true;
  };
  const bars = runsWhere({ ...whole, height: 1 }, isBar);
  if (bars.length === 0 || bars.length > 2) return;
  const rest = blobsOf(
    runsWhere(whole, (x, y) => inked(x, y) && !bars.some(({ start, end }) => x >= start && x < end)),
    { diagonally: true },
  );
  const letters = rest.length > 0 ? boxAround(rest) : undefined;
  if (!letters || letters.y <= whole.y || letters.height < 0.35 * whole.height) return;
  if (baselineOf(rest) > bottomOf(whole) - 2) return;
  for (const { start, end } of bars) {
    const isSpaced = (side: number): boolean =>
      rest.some((glyph) => (side < 0 ? glyph.x < start : glyph.x > start));
    const isPipe =
      isSpaced(-1) && isSpaced(1) && !rest.some((glyph) => glyph.x < end + 3 && rightOf(glyph) > start - 3);
    if (!isPipe) erase(ink, { ...area, x: start, width: end - start });
  }
}

/** The dash under a menu's access key, which turns an F into an E. An underscore has no letter above it. */
function isMnemonic(dash: Blob, glyphs: readonly Blob[], baseline: number): boolean {
  if (
    dash.y < baseline ||
    dash.height > 2 + dash.width / 10 ||
    dash.width < 2 ||
    areaOf(dash) < 0.8 * dash.width * dash.height
  )
    return false;
  const middle = { x: dash.x + (dash.width >> 1), y: baseline - 3, width: 1, height: 1 };
  return glyphs.some((glyph) => glyph !== dash && contains(glyph, middle));
}
