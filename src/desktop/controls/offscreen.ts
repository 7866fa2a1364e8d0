// Tells what is only scrolled out of sight from what is hidden. No toolkit says so itself.
import { contains, intersection, type Box } from '../../vision/geometry.js';
import type { Cell } from './cells.js';
import type { ControlScope } from './controls.js';
import { VIEWS, type Spot } from './spot.js';
import { Unanswered, unlessGone, type Grid, type Kind, type Position, type TreeNode } from './tree.js';

/** No program answers for more in the time that a reading has. */
export const MOST_OFFSCREEN_NODES = 100_000;
/** GTK 4 makes widgets for this many rows of a list, however long it is. */
const GTK4_ROWS = 200;
const SHEET = { rows: 65_536, columns: 256 };
export const COLLECTIONS = new Set<Kind>(['table', 'tree', 'list']);

/** GTK 3 gives the lowest number that there is as the place of whatever does not show. */
export function isPlaceless(box: Box): boolean {
  return box.x < -1e9 || box.y < -1e9;
}

/** The node's spot, if scrolling is all that keeps it from showing. */
export async function scrolledAway(
  parent: Spot,
  node: TreeNode,
  kind: Kind,
  position?: Position,
): Promise<Spot | undefined> {
  // Qt parks a docked pane that is behind another outside the window.
  if (!parent.parent) return undefined;
  const { showing } = await node.states();
  if (showing && !parent.isAway && (await (await parent.child(node, kind, position))?.visibleBox()))
    return undefined;
  const spot = await parent.childOutOfSight(node, kind, position);
  return (await isOnlyScrolled(spot, parent, showing)) ? spot : undefined;
}

async function isOnlyScrolled(spot: Spot, parent: Spot, showing: boolean): Promise<boolean> {
  const { node, habits, position } = spot;
  const box = await node.box();
  const isItem = COLLECTIONS.has(parent.kind) || spot.role === 'treeitem';
  if (habits.withoutGrids && isItem && !showing && (!box || isPlaceless(box)))
    throw new Unanswered('partial-list');
  // A page lists nothing that is hidden, and its wrappers often have no size.
  if (spot.inPage) return (parent.isAway || !showing || hasSize(box)) && !(await node.isHidden?.());
  if (box && position && isPlaceless(box)) return true;
  if (!hasSize(box) || (habits.relativeBoxes && (!showing || (await node.isPopover())))) return false;
  if (parent.kind === 'tab' && !(await parent.node.states()).selected) return false;
  if (showing || (isItem && !isPlaceless(box))) return true;
  if (await node.isHidden?.()) return false;
  if (parent.isAway) return true;
  const [whole, visible] = await Promise.all([parent.boxOf(parent.node), parent.visibleBox()]);
  if (!isPlaceless(box)) return !visible || !intersection((await spot.boxOf(node)) ?? visible, visible);
  const isClipped = whole !== undefined && visible !== undefined && !contains(visible, whole);
  const scrolls = parent.kind === 'viewport' || parent.parent?.kind === 'viewport';
  return scrolls || (isClipped && parent.lineage.some(({ kind }) => kind === 'viewport'));
}

/** GTK gives a widget that it has not laid out one pixel. */
function hasSize(box: Box | undefined): box is Box {
  return box !== undefined && box.width > 1 && box.height > 1;
}

/** The box of the nearest thing around it that shows. */
export async function boxOfHolder({ parent }: Spot): Promise<Box | undefined> {
  if (!parent) return undefined;
  const isHolder = !parent.isAway && (VIEWS.has(parent.kind) || parent.role === undefined || !parent.parent);
  return (isHolder ? await parent.visibleBox() : undefined) ?? boxOfHolder(parent);
}

export function isSheet({ rows, columns }: Grid): boolean {
  return rows >= SHEET.rows && columns >= SHEET.columns;
}

/** Whether the scope asks for all that the table or list holds. */
export function isInQuestion(
  { node, ancestors, habits }: Spot,
  { offscreen, within }: ControlScope,
): boolean {
  if (!offscreen) return false;
  if (!within || habits.controlsInCells) return true;
  return within.some((key) => key === node.key || key.startsWith(`${node.key}#`) || ancestors.includes(key));
}

export async function everyCell(grid: Grid, { row, column }: ControlScope): Promise<Cell[]> {
  const lengthOf = (only: number | undefined, all: number): number =>
    only === undefined ? Math.max(0, all) : Number(only < all);
  const [rows, columns] = [lengthOf(row, grid.rows), lengthOf(column, grid.columns)];
  if (rows * columns > MOST_OFFSCREEN_NODES) throw new Unanswered('partial-list');
  const cells = Array.from({ length: rows * columns }, async (_, index) => {
    const position = { row: row ?? Math.floor(index / columns), column: column ?? index % columns };
    return { ...position, node: await grid.at(position) };
  });
  return (await Promise.all(cells)).filter((cell): cell is Cell => cell.node !== undefined);
}

/** Whether the children of a list are not just its items: it makes only those near the view, or hides some among them. */
export async function isPartial(list: Spot, children: readonly TreeNode[]): Promise<boolean> {
  const [first] = children;
  if (!first || !COLLECTIONS.has(list.kind)) return false;
  // A view of GTK 4 tells nothing of the rows that it does not draw. A list box, which does, is not scrolled by itself.
  if (list.habits.innerLabels && list.parent && VIEWS.has(list.parent.kind)) {
    const isDrawn = async (row: TreeNode): Promise<boolean> =>
      (await row.states()).showing && hasSize(await row.box());
    if ((await Promise.all(children.map(isDrawn))).includes(false)) return true;
  }
  if (list.inPage || list.habits.innerLabels) {
    const size = await unlessGone(Promise.resolve(first.setSize?.()));
    if (size !== undefined) return size < 0 || size > children.length;
    return !list.inPage && children.length >= GTK4_ROWS;
  }
  // In GTK 3, a row that is filtered out looks like one that is scrolled away. Only the list has no room for it.
  const [own, ...boxes] = await Promise.all([list.node, ...children].map((node) => node.box()));
  const rows = boxes.filter(hasSize);
  if (!own || !rows.some(isPlaceless) || rows.some(({ width }) => width < own.width / 2)) return false;
  return rows.reduce((sum, { height }) => sum + height, 0) > own.height;
}
