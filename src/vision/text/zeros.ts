import { bottomOf, type Box, rightOf } from '../geometry.js';
import { isInked } from './glyphs.js';
import type { Ink } from './ink.js';

/** In pixels. The waist of the smallest bold 8 is deeper. */
const DEEPEST_DENT = 0.2;

/**
 * Takes the dot or slash out of a monospace font's zero, which the reader has not learnt and takes for a 6
 * or an 8. A zero is the only narrow shape of its height whose sides both bulge without a dent.
 */
export function clearZero(ink: Ink, cell: Box): void {
  if (cell.height < 8 || cell.width < 0.5 * cell.height || cell.width > 0.85 * cell.height) return;
  const rows = Array.from({ length: cell.height }, (_, index) => cell.y + index);
  if (![1, -1].every((direction) => bulges(rows.map((y) => inset(ink, cell, y, direction))))) return;
  const margin = Math.round(cell.height * 0.22);
  const inner = rows.slice(margin, -margin);
  const middle = cell.x + (cell.width >> 1);
  if (!isInked(ink, middle, cell.y + (cell.height >> 1)) || !isInked(ink, middle, bottomOf(cell) - 1)) return;
  for (let x = cell.x + 1; x < rightOf(cell) - 1; x++) {
    const least = Math.min(...inner.map((y) => ink.values[y * ink.width + x] ?? 0));
    for (const y of inner) ink.values[y * ink.width + x] = least;
  }
}

/** How far in from one side a row's ink begins, to a fraction of a pixel. */
function inset({ values, width }: Ink, cell: Box, y: number, direction: number): number {
  const start = direction > 0 ? cell.x : rightOf(cell) - 1;
  let ink = 0;
  for (let step = 0; step < cell.width; step++) {
    const value = (values[y * width + start + step * direction] ?? 0) / 255;
    if (ink + value >= 0.6) return step + (0.6 - ink) / value;
    ink += value;
  }
  return cell.width;
}

function bulges(insets: readonly number[]): boolean {
  const least = Math.min(...insets);
  const isRounded = [insets[0], insets.at(-1)].every((end = 0) => end >= least + 0.6);
  const dentAt = (value: number, index: number): number =>
    value - Math.max(Math.min(...insets.slice(0, index + 1)), Math.min(...insets.slice(index)));
  const isSymmetric = insets
    .slice(1, -1)
    .every((value, index) => Math.abs(value - (insets.at(-2 - index) ?? 0)) <= 1);
  return isRounded && isSymmetric && insets.every((value, index) => dentAt(value, index) <= DEEPEST_DENT);
}
