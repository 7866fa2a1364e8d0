import { bottomOf, type Box } from '../geometry.js';
import { isInked, SOLID } from './glyphs.js';
import type { Ink } from './ink.js';

/** In pixels, from one column of a flag to the next. */
const LEAST_SLOPE = { withFoot: 0.1, without: 0.4 };
/** In heights: how far a foot reaches to the left of its stem. */
const LEAST_FOOT = 0.15;

/**
 * Tells a `1` from an `l`, which the reader does by the letters around them. Either can be a stem with a flag at
 * its top left. The flag of a `1` slopes, as does that of an `l` with a foot in a proportional font.
 */
export function stemOf(ink: Ink, cell: Box, isMonospace: boolean): '1' | 'l' | undefined {
  const columns = Array.from({ length: cell.width }, (_, index) => cell.x + index);
  const middle = cell.y + (cell.height >> 1);
  const stem = columns.reduce((a, b) => (valueAt(ink, b, middle) > valueAt(ink, a, middle) ? b : a));
  for (let y = cell.y + 1; y < bottomOf(cell) - 1; y++) if (!isInked(ink, stem, y)) return undefined;

  const flagIn = (part: readonly number[]): number[] =>
    part.flatMap((x) => flagRow(ink, x, cell.y, middle) ?? []);
  const [tip, next] = flagIn(columns.filter((x) => x < stem));
  if (tip === undefined || flagIn(columns.filter((x) => x > stem + 1)).length > 0) return undefined;
  const slope = tip - (next ?? tip);
  const base = columns.filter((x) => isInked(ink, x, bottomOf(cell) - 1) && !isInked(ink, x, middle));
  const [left = stem] = base;
  if (base.length === 0) return slope >= LEAST_SLOPE.without ? '1' : undefined;
  if (!isMonospace) return undefined;
  if (left > stem) return 'l';
  return slope >= LEAST_SLOPE.withFoot && stem - left >= LEAST_FOOT * cell.height ? '1' : undefined;
}

/** The mean row of what a column holds above `middle`, apart from the stem's soft edge. */
function flagRow(ink: Ink, x: number, top: number, middle: number): number | undefined {
  const edge = valueAt(ink, x, middle);
  let [sum, weight] = [0, 0];
  for (let y = top - 1; y < middle; y++) {
    const value = Math.max(0, valueAt(ink, x, y) - edge);
    sum += value * y;
    weight += value;
  }
  return weight >= SOLID && edge < 2 * SOLID ? sum / weight : undefined;
}

function valueAt({ values, width }: Ink, x: number, y: number): number {
  return values[y * width + x] ?? 0;
}
