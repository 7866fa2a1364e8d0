// Whether a list has items that its tree leaves out, so that it can neither be counted nor be said to lack one.
import { boxAround } from '../../vision/geometry.js';
import { COLLECTIONS, hasSize, isDrawn, isPlaceless } from './offscreen.js';
import type { Spot } from './spot.js';
import { listedChildren, unlessGone, type TreeNode } from './tree.js';
import { barsOf } from './view-edges.js';

/** GTK 4 makes widgets for this many rows of a list however long it is, and for at least this many items of a grid. */
const GTK4_WIDGETS = { list: 200, grid: 30 };

/** On Windows a list that has one may make only the items in view, and xa11y does not tell whether it does. */
async function isScrollBar(node: TreeNode): Promise<boolean> {
  return (await node.kind()) === 'decoration' && (await node.states()).showing;
}

/** Whether the children of a list are not just its items: it makes only those near the view, or hides some among them. */
export async function isPartial(list: Spot, children: readonly TreeNode[]): Promise<boolean> {
  const [first] = children;
  if (!first || !COLLECTIONS.has(list.kind)) return false;
  if (list.habits.withoutGrids && (await Promise.all(children.map(isScrollBar))).includes(true)) return true;
  if (list.inPage || list.habits.innerLabels) {
    const size = await unlessGone(Promise.resolve(first.setSize?.()));
    if (size !== undefined) return size < 0 || size > children.length;
    if (await listsOnlyDrawn(list, children)) return true;
    const most = list.kind === 'list' ? GTK4_WIDGETS.list : GTK4_WIDGETS.grid;
    if (list.inPage || children.length < most) return false;
    return list.kind === 'list' || (await Promise.all(children.map(isDrawn))).includes(false);
  }
  // In GTK 3, a row that is filtered out looks like one that is scrolled away. Only the list has no room for it.
  const [own, ...boxes] = await Promise.all([list.node, ...children].map((node) => node.box()));
  const rows = boxes.filter(hasSize);
  if (!own || !rows.some(isPlaceless) || rows.some(({ width }) => width < own.width / 2)) return false;
  return rows.reduce((sum, { height }) => sum + height, 0) > own.height;
}

/** Whether the pane around a view of GTK 4 has more than shows. Later versions list only the bars that are needed. */
export async function canScroll({ parent, habits }: Spot): Promise<boolean> {
  const own = parent?.kind === 'viewport' ? await parent.node.box() : undefined;
  if (!parent || !own) return true;
  const bars = await barsOf(parent.node);
  if (habits.padding) return bars.length > 0;
  const [across, down] = await Promise.all(bars.map(rangeOf));
  return (across ?? Infinity) > own.width || (down ?? Infinity) > own.height;
}

/** GTK 4.14 and 4.18 list only the items that a view draws, and do not say how many it has. Its bars have room for the rest. */
async function listsOnlyDrawn({ node, parent, habits }: Spot, items: readonly TreeNode[]): Promise<boolean> {
  const pane = parent?.kind === 'table' ? parent.parent : parent;
  if (!habits.padding || pane?.kind !== 'viewport') return false;
  // A column view has its headers, and then a list of its rows.
  if (items.length <= 2 && (await items.at(-1)?.kind()) === 'list') return false;
  const [own, ...all] = await Promise.all([node, ...items].map((each) => each.box()));
  if (!own || (await Promise.all(items.map(isDrawn))).includes(false)) return false;
  const [boxes, bars] = [all.filter(hasSize), await barsOf(pane.node)];
  const listed = boxAround(boxes);
  const hidesOne = async (bar: TreeNode): Promise<boolean> => {
    const [box, range = Infinity] = await Promise.all([bar.box(), rangeOf(bar)]);
    const side = box && box.width > box.height ? 'width' : 'height';
    return range > own[side] && range - listed[side] >= Math.min(...boxes.map((each) => each[side]));
  };
  if (bars.length === 0) return listed.height > own.height || listed.width > own.width;
  return (await Promise.all(bars.map(hidesOne))).includes(true);
}

/** It takes in what shows. */
async function rangeOf(bar: TreeNode): Promise<number | undefined> {
  return ((await bar.range()) ?? (await (await listedChildren(bar))[0]?.range()))?.max;
}
