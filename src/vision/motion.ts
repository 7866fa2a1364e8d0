import { type Box, intersection, union, wholeOf } from './geometry.js';
import type { Frame, SmallChange } from './vision.js';

/** A bar caret at up to twice the usual scale. */
const BAR = { width: 4, height: 64 };
/** A terminal's cursor covers one character cell. */
const CELL = { width: 24, height: 48 };
/** How much of a cell a block or underline cursor changes; a typed character changes far less. */
const SOLID_SHARE = 0.9;
/** A fade moves no pixel by more than this share of the box's contrast; another letter moves some by all of it. */
const FADE_SHARE = 1 / 3;

/** Of 255, between neighbours: the side of a letter or a frame, and what is left of that on a plain ground. */
const STROKE = { strong: 64, none: 8 };
/** The ends of an underline and the corners of a highlight make fewer. */
const FEWEST_STROKE_PIXELS = 10;
/** Words keep more of their contrast in any other colour, and less under a veil. */
const PALE_SHARE = 0.3;

interface Change extends SmallChange {
  readonly pixels: number;
}

export function hasMoved(before: Frame, after: Frame, region: Box): boolean {
  if (!isSameSize(before, after)) return true;
  const change = smallChange(before, after, region);
  return change !== undefined && !isCaret(change.box, change.pixels);
}

/** Stops as soon as the change is larger than any caret. */
export function smallChange(before: Frame, after: Frame, region: Box): Change | undefined {
  let box: Box | undefined;
  let [pixels, brightening] = [0, 0];
  rows: for (let y = region.y; before !== after && y < region.y + region.height; y++) {
    const [was, now] = [rowOf(before, region, y), rowOf(after, region, y)];
    if (Buffer.compare(was, now) === 0) continue;
    for (let x = 0, at = 0; x < region.width; x++, at += 4) {
      if (was[at] === now[at] && was[at + 1] === now[at + 1] && was[at + 2] === now[at + 2]) continue;
      const pixel = { x: region.x + x, y, width: 1, height: 1 };
      box = box ? union(box, pixel) : pixel;
      pixels++;
      for (let channel = at; channel < at + 3; channel++)
        brightening += (now[channel] ?? 0) - (was[channel] ?? 0);
      if (box.width > CELL.width || box.height > BAR.height) break rows;
    }
  }
  return box && { box, pixels, isBrighter: brightening > 0 };
}

export function looksAlike(before: Frame, after: Frame, box: Box): boolean {
  const region = intersection(box, wholeOf(after));
  if (before === after || !isSameSize(before, after) || !region) return before === after;
  let [contrast, largestChange] = [0, 0];
  const corner = rowOf(before, region, region.y);
  for (let y = region.y; y < region.y + region.height; y++) {
    const [was, now] = [rowOf(before, region, y), rowOf(after, region, y)];
    for (let at = 0; at < was.length; at += at % 4 === 2 ? 2 : 1) {
      contrast = Math.max(contrast, Math.abs((was[at] ?? 0) - (corner[at % 4] ?? 0)));
      largestChange = Math.max(largestChange, Math.abs((was[at] ?? 0) - (now[at] ?? 0)));
    }
  }
  return largestChange <= FADE_SHARE * contrast;
}

export function hasOtherStrokes(before: Frame, after: Frame, box: Box): boolean {
  const region = intersection(box, wholeOf(after));
  if (before === after || !isSameSize(before, after) || !region) return before !== after;
  let pixels = 0;
  for (let y = region.y; y < region.y + region.height && pixels < FEWEST_STROKE_PIXELS; y++) {
    const [was, now] = [rowOf(before, region, y), rowOf(after, region, y)];
    if (Buffer.compare(was, now) === 0) continue;
    for (let at = 4; at < was.length; at += 4) {
      const steps = [stepAt(was, at), stepAt(now, at)];
      if (Math.max(...steps) >= STROKE.strong && Math.min(...steps) <= STROKE.none) pixels++;
    }
  }
  return pixels >= FEWEST_STROKE_PIXELS;
}

export function hasPaled(before: Frame, after: Frame, box: Box): boolean {
  const region = intersection(box, wholeOf(after));
  if (before === after || !isSameSize(before, after) || !region) return false;
  const strokesIn = (frame: Frame): number => {
    let sum = 0;
    for (let y = region.y; y < region.y + region.height; y++) {
      const row = rowOf(frame, region, y);
      for (let at = 4; at < row.length; at += 4) sum += stepAt(row, at);
    }
    return sum;
  };
  const was = strokesIn(before);
  return was >= FEWEST_STROKE_PIXELS * STROKE.strong && strokesIn(after) <= PALE_SHARE * was;
}

/** The largest difference in any colour between a pixel and the one before it. */
function stepAt(row: Uint8Array, at: number): number {
  return Math.max(
    ...[at, at + 1, at + 2].map((channel) => Math.abs((row[channel] ?? 0) - (row[channel - 4] ?? 0))),
  );
}

function isSameSize(before: Frame, after: Frame): boolean {
  return before.width === after.width && before.height === after.height;
}

function rowOf({ data, width }: Frame, region: Box, y: number): Uint8Array {
  const start = (y * width + region.x) * 4;
  return data.subarray(start, start + region.width * 4);
}

function isCaret({ width, height }: Box, pixels: number): boolean {
  if (width > CELL.width || height > BAR.height) return false;
  if (width <= BAR.width) return true;
  const isBlock = height <= CELL.height && height >= 1.4 * width;
  const isUnderline = height <= BAR.width;
  return (isBlock || isUnderline) && pixels >= SOLID_SHARE * width * height;
}
