// Where the items of a table or a list do not show as they claim to.
import { bottomOf, centreOf, intersection, rightOf, type Box } from '../../vision/geometry.js';
import { ITEM_ROLES, type Role } from './controls.js';
import type { Seen } from './seen.js';
import type { Spot } from './spot.js';
import { unlessGone, type Grid, type Kind, type TreeNode } from './tree.js';

export const ITEMS: ReadonlySet<Kind | Role> = new Set(ITEM_ROLES);
/** Anything lower is a separator. */
const LOWEST_ROW = 12;
/** In Qt's own style. */
const SCROLL_BAR = 14;
/** A wider gap between a view's side and what it holds is something else than its frame. */
const WIDEST_FRAME = 20;

/** A row under the headers still claims its whole box, and in Qt so does one under the frame or the scroll bar, which are no nodes. */
export async function hideEdges(view: Spot, grid: Grid): Promise<void> {
  // In a page the headers are among the cells.
  if (view.inPage) return;
  const own = view.habits.unmarkedViews ? await view.boxOf(view.node) : undefined;
  const [hasBar, frame, top] = await Promise.all([
    own && scrollsSideways(view, grid),
    own ? frameOf(view, grid, own) : 0,
    bottomOfHeaders(view, grid),
  ]);
  const bar = Math.round(SCROLL_BAR * view.placed.mapping.scale);
  if (own && hasBar && view.kind !== 'list') await hideSides(view, grid, own, frame, bar);
  view.narrow(Math.max(top, own ? own.y + frame : top), frame + (hasBar ? bar : 0));
}

/** Its border and its padding, which a style sheet can make wide. The headers begin where they end, and so do the rows. */
async function frameOf(view: Spot, grid: Grid, own: Box): Promise<number> {
  const [header, rowHeader, first] = await Promise.all([
    grid.headers().then(([one]) => boxIn(view, one)),
    view.kind === 'table' ? grid.rowHeader?.().then((one) => boxIn(view, one)) : undefined,
    grid.at({ row: 0, column: 0 }).then((one) => boxIn(view, one)),
  ]);
  // A tree's items are indented, and tiles stand apart.
  const isRow = view.kind === 'table' || (view.kind === 'list' && 2 * (first?.width ?? 0) > own.width);
  const row = isRow ? (rowHeader ?? first) : undefined;
  const gaps = header ? [header.y - own.y] : row ? [row.x - own.x, rightOf(own) - rightOf(row)] : [];
  const frame = Math.min(...gaps.filter((gap) => gap >= 0));
  const { scale } = view.placed.mapping;
  return frame <= WIDEST_FRAME * scale ? frame : Math.round(scale);
}

async function boxIn(view: Spot, node?: TreeNode): Promise<Box | undefined> {
  const box = node && (await unlessGone(view.boxOf(node)));
  return box?.width && box.height ? box : undefined;
}

/** A page may keep a table's first row of headers in place, while the others scroll under it. Gives its lower edge then. */
export async function bottomOfStuckHeaders(table: Spot, grid: Grid): Promise<number | undefined> {
  const header = table.inPage && grid.rows > 2 ? await grid.at({ row: 0, column: 0 }) : undefined;
  if (!header || (await header.kind()) !== 'header') return undefined;
  const boxAt = (row: number): Promise<Box | undefined> =>
    grid.at({ row, column: 0 }).then((cell) => cell && table.boxOf(cell));
  const [own, first, last] = await Promise.all([0, 1, grid.rows - 1].map(boxAt));
  return own && first?.height && last && first.y < own.y && own.y < last.y ? bottomOf(own) : undefined;
}

/** The headers of the rows lie over one side of a table, and its other scroll bar over the other. */
async function hideSides(table: Spot, grid: Grid, own: Box, frame: number, bar: number): Promise<void> {
  const boxAt = async (row: number, column: number): Promise<Box | undefined> =>
    boxIn(table, await grid.at({ row, column }));
  const [header, beside, first, last] = await Promise.all([
    table.kind === 'table' ? grid.rowHeader?.().then((one) => boxIn(table, one)) : undefined,
    grid.columns > 1 ? boxAt(0, 1) : undefined,
    boxAt(0, 0),
    boxAt(grid.rows - 1, 0),
  ]);
  const scrolls = !!first && !!last && bottomOf(last) - first.y > own.height;
  const [headers, opposite] = [frame + (header?.width ?? 0), frame + (scrolls ? bar : 0)];
  const isMirrored = header ? header.x > centreOf(own).x : !!first && !!beside && beside.x < first.x;
  table.narrowSides(isMirrored ? opposite : headers, isMirrored ? headers : opposite);
}

/** GTK 4 has no nodes for the rows of its older tree view. */
export async function drawsOwnRows({ kind, habits }: Spot, children: readonly TreeNode[]): Promise<boolean> {
  if ((kind !== 'table' && kind !== 'tree') || !habits.innerLabels) return false;
  const kinds = await Promise.all(children.map((child) => child.kind()));
  return !kinds.some((each) => each === 'list' || ITEMS.has(each));
}

/** A click on a heading does nothing. The lowest row's worth of an item is the item, whatever makes it taller. */
export async function belowHeadings(items: readonly Seen[]): Promise<Seen[]> {
  const wholes = await Promise.all(items.map(({ spot }) => spot.boxOf(spot.node)));
  const height = Math.min(...wholes.map((whole) => whole?.height ?? Infinity));
  const isColumn = wholes.every((whole) => whole?.x === wholes[0]?.x && whole?.width === wholes[0]?.width);
  return items.flatMap((item, index) => {
    const whole = wholes[index];
    if (!isColumn || !whole || whole.height < 1.5 * height || height < LOWEST_ROW) return item;
    const box = intersection(item.box, { ...whole, y: bottomOf(whole) - height, height });
    return box ? { ...item, box } : [];
  });
}

async function bottomOfHeaders(table: Spot, grid: Grid): Promise<number> {
  const bottomOfOne = async (header: TreeNode): Promise<number> => {
    const box = (await header.states()).showing ? await table.boxOf(header) : undefined;
    return box?.width ? bottomOf(box) : -Infinity;
  };
  const bottoms = await Promise.all((await grid.headers()).map((header) => unlessGone(bottomOfOne(header))));
  return Math.max(...bottoms.map((bottom) => bottom ?? -Infinity));
}

/** Its headers, or else its first item, reach past its side. They claim their places before any scrolling. */
async function scrollsSideways({ node }: Spot, grid: Grid): Promise<boolean> {
  const headers = await grid.headers();
  const parts = headers.length > 0 ? headers : [await grid.at({ row: 0, column: 0 })];
  const [own, ...boxes] = await Promise.all(
    [node, ...parts].map((part) => unlessGone(Promise.resolve(part?.box()))),
  );
  return (
    !!own &&
    boxes.some(
      (box) => !!box && (box.width > own.width || (headers.length > 0 && rightOf(box) > rightOf(own))),
    )
  );
}

/** Qt gives the cells under one that spans them the same box. */
export function withoutSpanned(cells: readonly Seen[]): Seen[] {
  const places = new Set<string>();
  return cells.filter(({ spot, box }) => {
    const place = JSON.stringify(box);
    return !spot.habits.paintedItems || !spot.position || (!places.has(place) && places.add(place));
  });
}
