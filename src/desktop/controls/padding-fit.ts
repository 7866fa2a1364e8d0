// Finds the padding of every widget in a window at once. A widget's padding moves all that lies inside it, and can be
// no more than the room that its children leave. Within those bounds, the best choice puts each caption and icon on
// ink in the picture, and keeps near the likely padding where the picture says nothing.
import type { Point } from '../../vision/geometry.js';

export interface Padding {
  readonly most: number;
  readonly likely: number;
}

export interface Padded {
  readonly across: Padding;
  readonly down: Padding;
  readonly children: readonly Padded[];
  /** How well the picture shows it when it is moved so far: 0 for not at all, 1 to 2 for more and more exactly. */
  readonly agreement?: (shift: Point) => number;
}

/** A score for each shift, row by row. */
interface Scores {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

export const MOST_SHIFT = 72;
/** For each pixel away from the likely padding. One caption outweighs a padding that is 40 pixels out. */
const COST = 0.025;

/** How far each widget is from where it would be if nothing had padding. */
export function fitPadding(root: Padded): Map<Padded, Point> {
  const scoresInside = new Map<Padded, Scores>();
  score(root, 1, 1, scoresInside);
  const shifts = new Map<Padded, Point>();
  const settle = (widget: Padded, shift: Point): void => {
    shifts.set(widget, shift);
    const inner = bestInnerShift(widget, shift, scoresInside.get(widget));
    for (const child of widget.children) settle(child, inner);
  };
  settle(root, { x: 0, y: 0 });
  return shifts;
}

/** The best that a widget and all in it can do at each of its shifts; nothing if the picture cannot tell. */
function score(widget: Padded, width: number, height: number, kept: Map<Padded, Scores>): Scores | undefined {
  const { agreement, across, down, children } = widget;
  if (agreement) return tabulate(width, height, (x, y) => agreement({ x, y }));
  const innerWidth = Math.min(width + across.most, MOST_SHIFT);
  const innerHeight = Math.min(height + down.most, MOST_SHIFT);
  const parts = children.flatMap((child) => score(child, innerWidth, innerHeight, kept) ?? []);
  if (parts.length === 0) return undefined;
  const inside = tabulate(innerWidth, innerHeight, (x, y) =>
    parts.reduce((sum, part) => sum + valueAt(part, x, y), 0),
  );
  kept.set(widget, inside);
  const rows = tabulate(width, innerHeight, (x, y) => best(across, (by) => valueAt(inside, x + by, y)));
  return tabulate(width, height, (x, y) => best(down, (by) => valueAt(rows, x, y + by)));
}

function bestInnerShift({ across, down }: Padded, { x, y }: Point, inside?: Scores): Point {
  let chosen = { x: x + across.likely, y: y + down.likely };
  let highest = -Infinity;
  for (let top = 0; inside && top <= down.most; top++) {
    for (let left = 0; left <= across.most; left++) {
      const value = valueAt(inside, x + left, y + top) - costOf(across, left) - costOf(down, top);
      if (value > highest) [highest, chosen] = [value, { x: x + left, y: y + top }];
    }
  }
  return chosen;
}

function best(padding: Padding, valueWith: (by: number) => number): number {
  let highest = -Infinity;
  for (let by = 0; by <= padding.most; by++) highest = Math.max(highest, valueWith(by) - costOf(padding, by));
  return highest;
}

/** Spare room may also be just that, so no padding at all is the next most likely. */
function costOf({ likely }: Padding, padding: number): number {
  return COST * Math.min(Math.abs(padding - likely), padding + 6);
}

function tabulate(width: number, height: number, valueOf: (x: number, y: number) => number): Scores {
  const values = new Float32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) values[y * width + x] = valueOf(x, y);
  return { width, height, values };
}

function valueAt({ width, height, values }: Scores, x: number, y: number): number {
  return x < width && y < height ? (values[y * width + x] ?? 0) : -Infinity;
}
