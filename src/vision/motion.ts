import { type Box, union } from './geometry.js';
import type { Frame } from './vision.js';

/** A bar caret at up to twice the usual scale. */
const BAR = { width: 4, height: 64 };
/** A terminal's cursor covers one character cell. */
const CELL = { width: 24, height: 48 };
/** How much of a cell a block or underline cursor changes; a typed character changes far less. */
const SOLID_SHARE = 0.9;

export function hasMoved(before: Frame, after: Frame, region: Box): boolean {
  if (before === after) return false;
  if (before.width !== after.width || before.height !== after.height) return true;
  let changed: Box | undefined;
  let pixels = 0;
  for (let y = region.y; y < region.y + region.height; y++) {
    const start = (y * after.width + region.x) * 4;
    const was = before.data.subarray(start, start + region.width * 4);
    const now = after.data.subarray(start, start + region.width * 4);
    if (Buffer.compare(was, now) === 0) continue;
    for (let x = 0, at = 0; x < region.width; x++, at += 4) {
      if (was[at] === now[at] && was[at + 1] === now[at + 1] && was[at + 2] === now[at + 2]) continue;
      const pixel = { x, y, width: 1, height: 1 };
      changed = changed ? union(changed, pixel) : pixel;
      pixels++;
      if (changed.width > CELL.width || changed.height > BAR.height) return true;
    }
  }
  return changed !== undefined && !isCaret(changed, pixels);
}

function isCaret({ width, height }: Box, pixels: number): boolean {
  if (width <= BAR.width) return true;
  const isBlock = height <= CELL.height && height >= 1.4 * width;
  const isUnderline = height <= BAR.width;
  return (isBlock || isUnderline) && pixels >= SOLID_SHARE * width * height;
}
