import { bottomOf, type Box, rightOf, wholeOf } from '../../geometry.js';
import { type Arena, wholeVectors } from '../../kernels/arena.js';
import { addRuns, type Blob, blobsOf, type Run, scanRuns } from '../../runs.js';
import type { Frame } from '../../vision.js';
import { Bends } from './unread.js';

/** Low enough for greyed-out text, and above gradients and most JPEG noise. */
const EDGE_THRESHOLD = 18;
const UPRIGHT = 1;
const LEVEL = 2;
export const TALLEST_TEXT = 200;
/** No letter is as wide as it is high along one straight edge, unless it is huge. */
const RULE = { least: 16, share: 0.9, most: 90 };
const SHORTEST_STRIPPED_RULE = 12;
const HAIRLINE = { width: 3, slenderness: 6.3 };
const SMALLEST_BOX = 14;
/** No cell of a table is lower. */
const CELL_SIDE = 12;
const CORNER = 12;
const CRUMB = 4;
const LONGEST_SIGN = 100;

interface Mask {
  readonly values: Uint8Array;
  readonly stride: number;
}

/**
 * The boxes, relative to the region, of connected edges that could be letters, in either polarity. Frames,
 * rules and underlines are taken out, and what touched them is kept. A box ends one pixel past its ink.
 */
export function findMarks(arena: Arena, frame: Frame, region: Box): { marks: Box[]; bends: Bends } {
  arena.clear();
  const stride = wholeVectors(region.width);
  const address = arena.allocate(stride * region.height);
  markEdges(arena, frame, region, address, stride);
  const runs = scanRuns(arena, address, stride, wholeOf(region), [[0, 1, 255]]);
  const mask = { values: arena.bytes.subarray(address, address + stride * region.height), stride };
  const bends = new Bends(region);
  for (const { y, start, end } of runs) {
    for (let x = start; x < end; x++)
      if (mask.values[y * stride + x] === UPRIGHT + LEVEL) bends.add(region.x + x, region.y + y);
  }
  const blobs = withCrumbsJoined(blobsOf(runs));
  const marks = blobs.flatMap((blob) =>
    isFrame(blob, mask) && !isStrokeOfSign(blob, blobs) ? attachments(blob, mask) : blob,
  );
  return { marks: marks.filter(({ height }) => height <= TALLEST_TEXT), bends };
}

function markEdges(arena: Arena, { data, width }: Frame, region: Box, out: number, stride: number): void {
  const rows = arena.allocate(stride * 8);
  for (let y = 0; y < region.height; y++) {
    const start = ((region.y + y) * width + region.x) * 4;
    const row = rows + (y % 2) * stride * 4;
    const above = y === 0 ? row : rows + ((y - 1) % 2) * stride * 4;
    arena.bytes.set(data.subarray(start, start + region.width * 4), row);
    arena.kernels.edges(row, above, out + y * stride, region.width, EDGE_THRESHOLD);
  }
}

function isFrame(blob: Blob, mask: Mask): boolean {
  if (blob.height > TALLEST_TEXT || hasHairline(blob) || isSmallBox(blob, mask)) return true;
  const length = Math.max(RULE.least, Math.min(RULE.most, blob.height * RULE.share));
  return blob.runs.some((run) => rulesIn(run, mask, length).length > 0);
}

/** In large text, a minus or a bar of `=` is as long as a short rule. But it stands level with a letter of its size. */
function isStrokeOfSign(bar: Box, blobs: readonly Box[]): boolean {
  if (bar.width > LONGEST_SIGN || bar.height > bar.width / 3) return false;
  return blobs.some(
    (letter) =>
      letter.y < bar.y &&
      bottomOf(letter) > bottomOf(bar) &&
      Math.max(letter.width, letter.height) <= 2 * bar.width &&
      bar.width <= 2 * letter.height &&
      Math.max(letter.x - rightOf(bar), bar.x - rightOf(letter)) <= 0.8 * letter.height,
  );
}

/** One thin upright line, or two far apart. Letters that tall have thicker stems. */
function hasHairline({ runs, height }: Blob): boolean {
  const thickest = Math.max(HAIRLINE.width, Math.min(5, height / 12));
  const shortest = HAIRLINE.slenderness * thickest;
  let rows = 0;
  return runs.some(({ y, start, end }, index) => {
    const next = runs[index + 1];
    const isThin = end - start <= thickest && (next?.y !== y || next.start - end >= 0.45 * height);
    if (!isThin) rows = -1;
    if (next?.y !== y) rows++;
    return rows >= shortest;
  });
}

/** A key, a badge or a check box: too small for its sides to count as rules, but squarer than any letter. */
function isSmallBox(blob: Blob, mask: Mask): boolean {
  if (blob.height < SMALLEST_BOX || blob.width < 0.95 * blob.height) return false;
  const rules = blob.runs.flatMap((run) => rulesIn(run, mask, blob.width / 2));
  return rules.some(({ y }) => y <= blob.y + 1) && rules.some(({ y }) => y >= bottomOf(blob) - 2);
}

function rulesIn(run: Run, { values, stride }: Mask, length: number): Run[] {
  const level: Run[] = [];
  if (run.end - run.start >= length) addRuns(level, run, (x, y) => values[y * stride + x] === LEVEL);
  return level.filter(({ start, end }) => end - start >= length);
}

/** What is left of a frame without its straight lines, apart from its own corners and rounded ends. */
function attachments(frame: Blob, mask: Mask): Box[] {
  const { values, stride } = mask;
  for (const { y, start, end } of frame.runs.flatMap((run) =>
    rulesIn(run, mask, Math.min(SHORTEST_STRIPPED_RULE, frame.width / 2)),
  )) {
    values.fill(0, y * stride + start, y * stride + end);
  }
  clearUprights(frame, mask, Math.max(14, Math.min(frame.height - 4, 18)));
  const left: Run[] = [];
  for (const run of frame.runs) addRuns(left, run, (x, y) => values[y * stride + x] !== 0);
  return withCrumbsJoined(blobsOf(left)).filter((piece) => !isCrumb(piece) && !isEndOf(frame, piece));
}

/** Without smoothing, the edges of a slanted stroke touch only at their corners, and a y would lose its tail. */
function withCrumbsJoined(blobs: readonly Blob[]): Blob[] {
  const runs = blobs.filter(isCrumb).flatMap((crumb) => crumb.runs);
  runs.sort((a, b) => a.y - b.y || a.start - b.start);
  return [...blobs.filter((blob) => !isCrumb(blob)), ...blobsOf(runs, { diagonally: true })];
}

function isCrumb({ width, height }: Box): boolean {
  return Math.max(width, height) <= CRUMB;
}

function clearUprights({ runs }: Blob, { values, stride }: Mask, length: number): void {
  const isUpright = (at: number): boolean => ((values[at] ?? 0) & UPRIGHT) !== 0;
  const endOf = (top: number): number => {
    while (isUpright(top)) top += stride;
    return top;
  };
  const isSide = (top: number): boolean => endOf(top) - top >= CELL_SIDE * stride;
  const sideBelow = (end: number): number | undefined =>
    [1, 2, 3].map((rows) => end + rows * stride).find(isSide);
  for (const { y, start, end } of runs) {
    for (let top = y * stride + start; top < y * stride + end; top++) {
      if (!isUpright(top) || (y > 0 && isUpright(top - stride))) continue;
      let bottom = endOf(top);
      const isLong = bottom - top >= length * stride;
      // A grid's line is broken wherever another crosses it.
      for (let side = isSide(top) ? sideBelow(bottom) : undefined; side; side = sideBelow(bottom))
        bottom = endOf(side);
      if (isLong || bottom - top >= 2 * length * stride)
        for (let at = top; at < bottom; at += stride) values[at] = 0;
    }
  }
}

function isEndOf(frame: Box, piece: Box): boolean {
  const atSide = piece.x <= frame.x + 1 || rightOf(piece) >= rightOf(frame) - 1;
  const atTop = piece.y <= frame.y + 1;
  const atBottom = bottomOf(piece) >= bottomOf(frame) - 1;
  const isCorner =
    (atTop || atBottom) && Math.max(piece.width, piece.height) <= Math.min(CORNER, frame.height / 3);
  const isRoundedEnd = atTop && atBottom && piece.width <= 0.7 * piece.height && frame.height >= SMALLEST_BOX;
  return atSide && (isCorner || isRoundedEnd);
}
