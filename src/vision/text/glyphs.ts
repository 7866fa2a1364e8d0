import { bottomOf, type Box, rightOf, union } from '../geometry.js';
import { areaOf, type Blob, blobsOf, runsWhere } from '../runs.js';
import type { Ink } from './ink.js';

/** Thin anti-aliased strokes peak well below full ink. */
export const SOLID = 90;

export function isInked({ values, width }: Ink, x: number, y: number): boolean {
  return x >= 0 && x < width && (values[y * width + x] ?? 0) >= SOLID;
}

/** Connected ink, left to right. Letters that touch are one glyph, and an `i` is two. */
export function glyphsIn(ink: Ink, area: Box, isKept?: (x: number) => boolean): Blob[] {
  const runs = runsWhere(area, (x, y) => isInked(ink, x, y) && (isKept?.(x) ?? true));
  return blobsOf(runs, { diagonally: true }).sort((a, b) => a.x - b.x);
}

export function boxAround(boxes: readonly Box[]): Box {
  return boxes.reduce(union);
}

export function tallestOf(boxes: readonly Box[]): number {
  return boxes.reduce((tallest, { height }) => Math.max(tallest, height), 0);
}

/** The share of their box that the glyphs cover. */
export function fillOf(glyphs: readonly Blob[]): number {
  const { width, height } = boxAround(glyphs);
  return glyphs.reduce((sum, glyph) => sum + areaOf(glyph), 0) / (width * height);
}

export function gapsBetween(boxes: readonly Box[]): number[] {
  return boxes.slice(1).map((box, index) => box.x - rightOf(boxes[index] ?? box));
}

/** Divides boxes, given left to right, at each gap of at least `gap`. A gap of 0 keeps together what overlaps. */
export function splitAtGaps<Item extends Box>(boxes: readonly Item[], gap: number): Item[][] {
  const groups: Item[][] = [];
  let right = -Infinity;
  for (const box of boxes) {
    if (box.x - right >= gap) groups.push([]);
    groups.at(-1)?.push(box);
    right = Math.max(right, rightOf(box));
  }
  return groups;
}

/** The row just below the letters that do not descend: the steepest fall in ink from one row to the next. */
export function baselineOf(glyphs: readonly Blob[]): number {
  const tallest = tallestOf(glyphs);
  const letters = glyphs.filter(({ height }) => height >= 0.45 * tallest);
  const box = boxAround(letters);
  if (letters.length === 1 && box.width < 1.2 * box.height) return bottomOf(box);
  const rows = new Array<number>(box.height + 1).fill(0);
  for (const { runs } of letters) {
    for (const { y, start, end } of runs) rows[y - box.y] = (rows[y - box.y] ?? 0) + end - start;
  }
  const fall = (y: number): number => (rows[y - 1] ?? 0) - 1.5 * (rows[y] ?? 0);
  // The bar of a 4 is a steep fall too, but no letter ends there.
  const isFloor = (y: number): boolean =>
    letters.some(
      (letter) => Math.abs(bottomOf(letter) - box.y - y) <= 1 || letter.width > 1.3 * letter.height,
    );
  let best = box.height;
  for (let y = Math.ceil(box.height * 0.6); y < box.height - 1; y++) {
    if (fall(y) > fall(best) && isFloor(y)) best = y;
  }
  return box.y + best;
}
