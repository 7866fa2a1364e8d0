// The shapes of a form, for programs that have no accessibility tree: a field's box, the marks in it, an opened list.
import {
  bottomOf,
  centreOf,
  contains,
  grown,
  intersection,
  rightOf,
  union,
  wholeOf,
  type Box,
  type Point,
} from './geometry.js';
import type { Frame } from './vision.js';

/** Neighbouring pixels of one surface differ by no more in any channel, on a gradient too. */
const SAME_SURFACE = 5;
const INK = 60;
/** How far inside its first pixel a border may end. */
const BORDER_DEPTHS = [1, 2, 3, 4, 6];

/** The inside of the box that is next after the label: on its right, else below it, else around it. */
export function fieldBeside(frame: Frame, label: Box, within: Box): Box | undefined {
  const line = Math.max(label.height, 10);
  const { y } = centreOf(label);
  // A colon or an asterisk may follow the words. Anything else that is no box belongs to another field.
  const onRight = firstBox(frame, label, within, { x: rightOf(label) + 2, y }, 'x', 2 * line, Infinity);
  const under = { x: label.x + line, y: bottomOf(label) + 2 };
  return (
    onRight ??
    firstBox(frame, label, within, under, 'y', line / 2, 2.5 * line) ??
    boxAround(frame, label, within)
  );
}

function firstBox(
  frame: Frame,
  label: Box,
  within: Box,
  start: Point,
  axis: 'x' | 'y',
  forgiven: number,
  reach: number,
): Box | undefined {
  const along = (distance: number): Point => ({ ...start, [axis]: start[axis] + distance });
  for (let distance = 1; distance < reach && holds(within, along(distance)); distance++) {
    if (difference(frame, along(distance - 1), along(distance)) <= SAME_SURFACE) continue;
    for (const depth of BORDER_DEPTHS) {
      const box = surfaceAt(frame, along(distance + depth), within);
      if (box && isFieldShaped(box, label) && !intersection(box, label)) return box;
    }
    if (distance > forgiven) return undefined;
  }
  return undefined;
}

/** The words may be a hint inside the field itself. */
function boxAround(frame: Frame, label: Box, within: Box): Box | undefined {
  const box = surfaceAt(frame, { x: rightOf(label) + 3, y: centreOf(label).y }, within);
  const isHint =
    box && contains(box, label) && box.height < 4 * label.height && box.width > 1.5 * label.width;
  return isHint && label.x - box.x < rightOf(box) - rightOf(label) - label.height ? box : undefined;
}

function isFieldShaped({ width, height }: Box, label: Box): boolean {
  return height >= Math.max(10, 0.9 * label.height) && width >= Math.max(20, 1.5 * label.height);
}

/** The bounds of the surface at the point, if it is a closed rectangle with at most some writing on it. */
export function surfaceAt(frame: Frame, seed: Point, within: Box): Box | undefined {
  const inside = grown(within, -1);
  if (!holds(inside, seed)) return undefined;
  const seen = new Set([seed.y * frame.width + seed.x]);
  let bounds: Box = { ...seed, width: 1, height: 1 };
  for (const index of seen) {
    const at = { x: index % frame.width, y: Math.floor(index / frame.width) };
    if (!holds(inside, at)) return undefined;
    if (!holds(bounds, at)) bounds = union(bounds, { ...at, width: 1, height: 1 });
    for (const step of [1, -1, frame.width, -frame.width]) {
      if (differenceAt(frame, index, index + step) <= SAME_SURFACE) seen.add(index + step);
    }
  }
  return seen.size > 0.6 * bounds.width * bounds.height ? bounds : undefined;
}

/** What stands out from the field's ground, as one box for each run of columns. A caret is left out. */
export function marksIn(frame: Frame, field: Box): Box[] {
  const ground = { x: rightOf(field) - 2, y: field.y + 1 };
  const marks: Box[] = [];
  for (let x = field.x + 1; x < rightOf(field) - 1; x++) {
    for (let y = field.y + 1; y < bottomOf(field) - 1; y++) {
      if (difference(frame, ground, { x, y }) < INK) continue;
      const [last, pixel] = [marks.at(-1), { x, y, width: 1, height: 1 }];
      if (last && rightOf(last) >= x) marks[marks.length - 1] = union(last, pixel);
      else marks.push(pixel);
    }
  }
  const tallest = Math.max(...marks.map(({ height }) => height));
  return marks.filter((mark) => mark !== marks.at(-1) || mark.width > 2 || mark.height < tallest);
}

/** How far the darkest and the lightest in the box lie apart, in the channel where that is furthest. */
export function contrastIn(frame: Frame, box: Box): number {
  const { x, y, width, height } = intersection(grown(box, 1), wholeOf(frame)) ?? { ...box, width: 0 };
  const spreadOf = (channel: number): number => {
    let [least, most] = [255, 0];
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const value = frame.data[(row * frame.width + column) * 4 + channel] ?? 0;
        [least, most] = [Math.min(least, value), Math.max(most, value)];
      }
    }
    return most - least;
  };
  return Math.max(0, spreadOf(0), spreadOf(1), spreadOf(2));
}

/** Whether the marks are a row of dots or asterisks. */
export function looksMasked(marks: readonly Box[]): boolean {
  // The last may have run into the caret.
  const [first, ...others] = marks.slice(0, -1);
  if (!first || others.length < 2 || first.height > 1.3 * first.width) return false;
  return others.every(
    ({ y, width, height }) => y === first.y && height === first.height && Math.abs(width - first.width) <= 1,
  );
}

/** The bounds of all that differs between two frames of one size. */
export function changedArea(before: Frame, after: Frame, within: Box): Box | undefined {
  let changed: Box | undefined;
  for (let y = within.y; y < bottomOf(within); y++) {
    const [was, now] = [before, after].map(({ data, width }) =>
      data.subarray((y * width + within.x) * 4, (y * width + rightOf(within)) * 4),
    ) as [Uint8Array, Uint8Array];
    if (Buffer.compare(was, now) === 0) continue;
    const left = was.findIndex((byte, at) => byte !== now[at]) >> 2;
    const right = was.findLastIndex((byte, at) => byte !== now[at]) >> 2;
    const row = { x: within.x + left, y, width: right - left + 1, height: 1 };
    changed = changed ? union(changed, row) : row;
  }
  return changed;
}

function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < rightOf(box) && y < bottomOf(box);
}

function difference(frame: Frame, a: Point, b: Point): number {
  return differenceAt(frame, a.y * frame.width + a.x, b.y * frame.width + b.x);
}

function differenceAt({ data }: Frame, a: number, b: number): number {
  const channel = (offset: number): number =>
    Math.abs((data[a * 4 + offset] ?? 0) - (data[b * 4 + offset] ?? 0));
  return Math.max(channel(0), channel(1), channel(2));
}
