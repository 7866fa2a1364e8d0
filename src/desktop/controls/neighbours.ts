// How labels and fields stand to each other, on the screen and in the tree.
import { bottomOf, rightOf, type Box } from '../../vision/geometry.js';

export interface Placed {
  readonly box: Box;
  /** The keys of the nodes that it lies in, outermost first. */
  readonly ancestors: readonly string[];
  /** The key of the item or button that it is a part of. It labels nothing outside that. */
  readonly owner?: string;
  /** The key of the pane that it is scrolled out of. What lies at the place that it claims is no neighbour of it. */
  readonly scroller?: string;
}

/** Boxes of neighbours may overlap by a border. */
export const SLACK = 4;

/** A line from the label to the field, if the label is level with it. */
export function gapOnLeft(label: Box, field: Box): Box | undefined {
  const top = Math.max(label.y, field.y);
  const shared = Math.min(bottomOf(label), bottomOf(field)) - top;
  if (rightOf(label) > field.x + SLACK || shared < Math.min(label.height, field.height) / 2) return undefined;
  return { x: rightOf(label), y: top + Math.floor(shared / 2), width: field.x - rightOf(label), height: 1 };
}

export function gapAbove(label: Box, field: Box): Box | undefined {
  const left = Math.max(label.x, field.x);
  const height = field.y - bottomOf(label);
  const overlaps = Math.min(rightOf(label), rightOf(field)) > left;
  if (!overlaps || height < -SLACK || height > 1.5 * Math.min(label.height, field.height)) return undefined;
  return { x: left, y: bottomOf(label), width: 1, height };
}

export function after<Item>(item: Item, inTreeOrder: readonly Item[]): Item | undefined {
  return inTreeOrder[inTreeOrder.indexOf(item) + 1];
}

export function areInOnePane(a: Placed, b: Placed): boolean {
  return isWithin(a.scroller, b) && isWithin(b.scroller, a);
}

export function isWithin(key: string | undefined, { ancestors }: Placed): boolean {
  return key === undefined || ancestors.includes(key);
}

export function kinship(a: Placed, b: Placed): number {
  return a.ancestors.filter((key, depth) => b.ancestors[depth] === key).length;
}
