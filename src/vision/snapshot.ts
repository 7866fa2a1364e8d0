// Compares a part of the screen with its baseline, pixel by pixel.
import pixelmatch from 'pixelmatch';
import { crop } from './crop.js';
import { bottomOf, type Box, grown, intersection, rightOf, union, wholeOf } from './geometry.js';
import type { Frame } from './vision.js';

/** About two levels of 255. At pixelmatch's own default, a pale grey box on white goes unseen. */
const COLOR_TOLERANCE = 0.01;
/** pixelmatch forgives any change at an edge, and the tail of a small comma is all edge. Black to white is 1. */
const SMOOTHING_TOLERANCE = 0.25;
/** pixelmatch tells smoothing by a pixel's neighbours and by theirs. */
const NEIGHBOURHOOD = 2;
const CARET = { widest: 2, shortest: 12, tallest: 64, changedShare: 0.6 };
/** Pixels are read as whole numbers, 0xRRGGBB under an unused byte. */
const COLOR_BITS = 0xffffff;
const OPAQUE = ~COLOR_BITS;
const MASK_COLOR = 0xff00ff;
const MARK_COLOR = 0xff2d55;

/** A part that is left out, in the snapshot's own pixels. */
export interface Mask extends Box {
  /** It covers something that was searched for, which may have been of another size in the baseline. */
  readonly isFound?: boolean;
}

export interface Difference {
  readonly pixels: number;
  /** Around all of them, in the snapshot's own pixels. */
  readonly box: Box;
  /** One byte for each pixel of `box`: 1 where it differs. */
  readonly marks: Uint8Array;
}

/** The region with its masks painted over, as a baseline stores it. */
export function takeSnapshot(frame: Frame, region: Box, masks: readonly Mask[]): Frame {
  const snapshot = crop(frame, region);
  for (const mask of masks) fill(pixelsOf(snapshot), wholeOf(snapshot), mask, MASK_COLOR);
  return snapshot;
}

/**
 * Nothing if the region looks like the baseline, smoothing and one caret aside. If their sizes differ, the part that
 * they share is compared.
 * @param isCaret Asked about a bar that has a caret's shape, with its place on the screen.
 */
export function compareSnapshot(
  baseline: Frame,
  frame: Frame,
  region: Box,
  masks: readonly Mask[] = [],
  isCaret: (bar: Box) => boolean = () => true,
): Difference | undefined {
  const shared = intersection(wholeOf(baseline), wholeOf(region));
  const changed = shared && changedRows(baseline, frame, { ...shared, x: region.x, y: region.y });
  const band = changed && intersection(grown(changed, 0, CARET.tallest + NEIGHBOURHOOD), shared);
  if (!band) return undefined;

  const was = rgbaOf(baseline, band);
  const now = rgbaOf(frame, { ...band, x: region.x, y: region.y + band.y });
  const ignoreMask = new Uint8Array(was.length);
  for (const mask of masks) {
    fill(ignoreMask, band, mask, 1);
    if (mask.isFound) fill(ignoreMask, band, paintedUnder(mask, baseline), 1);
  }
  const output = new Int32Array(was.length);
  const mark = (options: { threshold: number; includeAA?: true }): number =>
    pixelmatch(bytesOf(was), bytesOf(now), bytesOf(output), band.width, band.height, {
      ...options,
      diffMask: true,
      ignoreMask,
    });
  if (mark({ threshold: COLOR_TOLERANCE }) + mark({ threshold: SMOOTHING_TOLERANCE, includeAA: true }) === 0)
    return undefined;
  const marks = new Uint8Array(output.length);
  for (let at = 0; at < marks.length; at++) if (output[at] !== 0) marks[at] = 1;
  const caret = findCaret(marks, [was, now], band.width);
  if (caret && isCaret({ ...caret, x: region.x + caret.x, y: region.y + band.y + caret.y }))
    fill(marks, wholeOf(band), caret, 0);
  return differenceOf(marks, band);
}

/** The snapshot faded to a pale grey, with what differs in red. */
export function drawDifference(snapshot: Frame, { box, marks }: Difference): Frame {
  const pixels = pixelsOf(snapshot).map((pixel) => {
    const brightness = (((pixel >> 16) & 0xff) * 2 + ((pixel >> 8) & 0xff) * 5 + (pixel & 0xff)) >> 3;
    return (192 + (brightness >> 2)) * 0x010101;
  });
  marks.forEach((mark, at) => {
    const [x, y] = [box.x + (at % box.width), box.y + Math.floor(at / box.width)];
    if (mark) pixels[y * snapshot.width + x] = MARK_COLOR;
  });
  return { width: snapshot.width, height: snapshot.height, data: bytesOf(pixels) };
}

/** From the first row that is not the same to the last. Most snapshots match, and end here. */
function changedRows(baseline: Frame, frame: Frame, region: Box): Box | undefined {
  const now = pixelsOf(frame);
  const was = withUnusedByte(baseline, (now[region.y * frame.width + region.x] ?? 0) < 0 ? OPAQUE : 0);
  const [wasBytes, nowBytes] = [bytesOf(was), bytesOf(now)];
  const differs = (y: number): boolean => {
    const [from, to] = [y * baseline.width, (region.y + y) * frame.width + region.x];
    const length = region.width * 4;
    if (wasBytes.compare(nowBytes, to * 4, to * 4 + length, from * 4, from * 4 + length) === 0) return false;
    // A driver may leave anything in the unused byte.
    let bits = 0;
    for (let x = 0; x < region.width; x++) bits |= (was[from + x] ?? 0) ^ (now[to + x] ?? 0);
    return (bits & COLOR_BITS) !== 0;
  };
  let [top, bottom] = [0, region.height];
  while (top < bottom && !differs(top)) top++;
  while (top < bottom && !differs(bottom - 1)) bottom--;
  return top < bottom ? { x: 0, y: top, width: region.width, height: bottom - top } : undefined;
}

const variants = new WeakMap<Frame, Map<number, Int32Array>>();

/** With the same unused byte as the screen has, whole rows can be compared as memory. */
function withUnusedByte(baseline: Frame, unused: number): Int32Array {
  const known = variants.get(baseline) ?? new Map<number, Int32Array>();
  const kept = known.get(unused);
  if (kept) return kept;
  const pixels = pixelsOf(baseline).slice();
  for (let at = 0; at < pixels.length; at++) pixels[at] = ((pixels[at] ?? 0) & COLOR_BITS) | unused;
  variants.set(baseline, known.set(unused, pixels));
  return pixels;
}

/** The box that a baseline has painted over where this mask now lies. */
function paintedUnder(mask: Box, baseline: Frame): Box {
  const pixels = pixelsOf(baseline);
  const isPainted = (x: number, y: number): boolean =>
    x >= 0 && x < baseline.width && ((pixels[y * baseline.width + x] ?? 0) & COLOR_BITS) === MASK_COLOR;
  const y = mask.y + (mask.height >> 1);
  let x = mask.x;
  while (x < rightOf(mask) && !isPainted(x, y)) x++;
  return x < rightOf(mask) ? stretch(x, y, isPainted) : mask;
}

/** The box that reaches from a pixel, along its row and its column, as far as `holds` does. */
function stretch(x: number, y: number, holds: (x: number, y: number) => boolean): Box {
  let [left, right, top, bottom] = [x, x + 1, y, y + 1];
  while (holds(left - 1, y)) left--;
  while (holds(right, y)) right++;
  while (holds(x, top - 1)) top--;
  while (holds(x, bottom)) bottom++;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A thin upright bar of one colour, in either picture, most of which differs. A letter's stem is shorter or soft. */
function findCaret(
  marks: Uint8Array,
  pictures: readonly [Int32Array, Int32Array],
  width: number,
): Box | undefined {
  for (let at = marks.indexOf(1); at >= 0; at = marks.indexOf(1, at + 1)) {
    if (marks[at - width]) continue;
    for (const pixels of pictures) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const isNear = (column: number, row: number): boolean =>
        Math.abs(column - x) <= CARET.widest && Math.abs(row - y) <= CARET.tallest;
      const bar = stretch(
        x,
        y,
        (column, row) =>
          isNear(column, row) && column >= 0 && column < width && pixels[row * width + column] === pixels[at],
      );
      if (bar.width > CARET.widest || bar.height < CARET.shortest || bar.height > CARET.tallest) continue;
      const middle = (bar.y + (bar.height >> 1)) * width;
      const isSoft = [bar.x - 1, rightOf(bar)].some(
        (column) => pictures[0][middle + column] !== pictures[1][middle + column],
      );
      if (isSoft) continue;
      let changed = 0;
      for (let row = bar.y; row < bottomOf(bar); row++) changed += marks[row * width + x] ?? 0;
      if (changed >= CARET.changedShare * bar.height) return bar;
    }
  }
  return undefined;
}

function differenceOf(bandMarks: Uint8Array, band: Box): Difference | undefined {
  const rowOf = (y: number): Uint8Array => bandMarks.subarray(y * band.width, (y + 1) * band.width);
  let box: Box | undefined;
  for (let y = 0; y < band.height; y++) {
    const x = rowOf(y).indexOf(1);
    const marked = x >= 0 && { x, y, width: rowOf(y).lastIndexOf(1) + 1 - x, height: 1 };
    if (marked) box = box ? union(box, marked) : marked;
  }
  if (!box) return undefined;
  const marks = new Uint8Array(box.width * box.height);
  for (let y = 0; y < box.height; y++)
    marks.set(rowOf(box.y + y).subarray(box.x, rightOf(box)), y * box.width);
  return { pixels: marks.reduce((sum, mark) => sum + mark, 0), box: { ...box, y: band.y + box.y }, marks };
}

/** Sets a box of an array that has one item for each pixel of `area`. */
function fill(items: Uint8Array | Int32Array, area: Box, box: Box, value: number): void {
  const part = intersection(box, area);
  for (let y = 0; part && y < part.height; y++) {
    const start = (part.y - area.y + y) * area.width + part.x - area.x;
    items.fill(value, start, start + part.width);
  }
}

function rgbaOf(frame: Frame, box: Box): Int32Array {
  const pixels = pixelsOf(crop(frame, box));
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    pixels[at] = OPAQUE | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  }
  return pixels;
}

function pixelsOf({ data }: Frame): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

function bytesOf({ buffer, byteOffset, byteLength }: Int32Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
