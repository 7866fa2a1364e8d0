// Plain measures of a frame's pixels: contrast, edges, and what has changed.
import { crop } from './crop.js';
import { bottomOf, grown, intersection, rightOf, union, wholeOf, type Box, type Point } from './geometry.js';
import type { Frame } from './vision.js';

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

/** The box by itself, with a margin in the colour of its first pixel. */
export function withMargin(frame: Frame, box: Box, margin: number): Frame {
  const inner = new Uint32Array(crop(frame, box).data.buffer);
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const pixels = new Uint32Array(width * height).fill(inner[0] ?? 0);
  for (let y = 0; y < box.height; y++)
    pixels.set(inner.subarray(y * box.width, (y + 1) * box.width), (y + margin) * width + margin);
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

/** Whether two neighbouring pixels differ by so much, as they do at the edge of a letter or an icon. */
export function hasEdgeIn(frame: Frame, box: Box, contrast: number): boolean {
  for (let y = box.y; y < bottomOf(box); y++)
    for (let x = box.x + 1; x < rightOf(box); x++) {
      const neighbours = [
        { x: x - 1, y },
        { x, y: Math.max(box.y, y - 1) },
      ];
      if (neighbours.some((other) => difference(frame, other, { x, y }) >= contrast)) return true;
    }
  return false;
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < rightOf(box) && y < bottomOf(box);
}

export function difference(frame: Frame, a: Point, b: Point): number {
  return differenceAt(frame, a.y * frame.width + a.x, b.y * frame.width + b.x);
}

export function differenceAt({ data }: Frame, a: number, b: number): number {
  let most = 0;
  for (let channel = 0; channel < 3; channel++)
    most = Math.max(most, Math.abs((data[a * 4 + channel] ?? 0) - (data[b * 4 + channel] ?? 0)));
  return most;
}
