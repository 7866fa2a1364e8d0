// Tells what is only scrolled out of sight from what is hidden. No toolkit says so itself.
import { contains, grown, intersection, type Box } from '../../vision/geometry.js';
import type { Cell } from './cells.js';
import type { ControlScope } from './controls.js';
import type { Spot } from './spot.js';
import {
  listedChildren,
  Unanswered,
  VIEWS,
  type Grid,
  type Kind,
  type Position,
  type TreeNode,
} from './tree.js';

/** No program answers for more in the time that a reading has. */
export const MOST_OFFSCREEN_NODES = 100_000;
const SHEET = { rows: 65_536, columns: 256 };
/** From 4.10, the boxes of GTK are out by up to so much. */
const PADDING = 8;
/** What is left of a box that has been folded away. */
const BORDERS = 2;
/** A node is made anew whenever the picture or the tree has changed. */
const MODEL_VIEWS = new WeakMap<TreeNode, Promise<boolean>>();
export const COLLECTIONS = new Set<Kind>(['table', 'tree', 'list']);

export const NOWHERE: Box = { x: -(2 ** 31), y: -(2 ** 31), width: 1, height: 1 };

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
  // Qt parks a docked pane that is behind another outside the window. And a table may be a window by itself.
  const [, pane] = parent.lineage;
  if (pane ? pane.kind === 'window' && !(await pane.visibleBox()) : !VIEWS.has(parent.kind)) return undefined;
  if (await isPlacelessItem(parent, node)) return asUndrawn(parent, node, kind);
  if (parent.isUndrawn && parent.habits.strayBoxes) return undefined;
  if (parent.isUndrawn || ((await isModelView(parent)) && !(await isDrawn(node))))
    return undrawn(parent, node, kind);
  const { showing } = await node.states();
  if (showing && !parent.isAway && (await (await parent.child(node, kind, position))?.visibleBox()))
    return undefined;
  const spot = await parent.childOutOfSight(node, kind, position);
  return (await isOnlyScrolled(spot, parent, showing)) ? spot : undefined;
}

/** A list or a grid of GTK 4 that has widgets for the items near its view, and draws only those in it. A list box draws all. */
async function isModelView({ node, kind, habits, parent }: Spot): Promise<boolean> {
  if (!habits.innerLabels || !COLLECTIONS.has(kind) || !parent) return false;
  if (VIEWS.has(parent.kind)) return true;
  const answer = MODEL_VIEWS.get(node) ?? overflows(node);
  MODEL_VIEWS.set(node, answer);
  return answer;
}

async function overflows(list: TreeNode): Promise<boolean> {
  const [own, rows] = await Promise.all([list.box(), listedChildren(list)]);
  const sticksOut = async (row: TreeNode): Promise<boolean> => {
    const box = await row.box();
    return hasSize(own) && hasSize(box) && !contains(grown(own, PADDING), box) && isDrawn(row);
  };
  return (await Promise.all(rows.map(sticksOut))).includes(true);
}

export async function isDrawn(row: TreeNode): Promise<boolean> {
  return (await row.states()).showing && hasSize(await row.box());
}

/** GTK 4 leaves what is hidden out of its tree, but for the pages of a stack. */
async function undrawn(parent: Spot, node: TreeNode, kind: Kind): Promise<Spot | undefined> {
  if ((await node.isHidden?.()) || (await node.isPopover())) return undefined;
  if (await node.isStackPage?.()) throw new Unanswered('partial-list');
  return asUndrawn(parent, node, kind);
}

async function asUndrawn(parent: Spot, node: TreeNode, kind: Kind): Promise<Spot> {
  return Object.assign(await parent.childOutOfSight(node, kind), { isUndrawn: true });
}

/** Swing has no way to hide an item but to collapse its branch, and gives none a box that is out of sight. */
async function isPlacelessItem({ node: holder, kind, role, habits }: Spot, node: TreeNode): Promise<boolean> {
  if (!habits.strayBoxes || (kind !== 'list' && kind !== 'tree' && role !== 'treeitem')) return false;
  return !(await node.box()) && (role !== 'treeitem' || (await holder.states()).expanded);
}

async function isOnlyScrolled(spot: Spot, parent: Spot, showing: boolean): Promise<boolean> {
  const { node, habits, position } = spot;
  const box = await node.box();
  const isItem = COLLECTIONS.has(parent.kind) || spot.role === 'treeitem';
  if (habits.withoutGrids && isItem && (box ? isPlaceless(box) : !showing))
    throw new Unanswered('partial-list');
  // A page lists nothing that is hidden, and its wrappers often have no size.
  if (spot.inPage) {
    const folds =
      !parent.isAway &&
      (showing ? spot.kind === 'listitem' && (await isFolded(spot)) : await isFolded(parent));
    return (parent.isAway || (!folds && (!showing || hasSize(box)))) && !(await node.isHidden?.());
  }
  if (box && position && isPlaceless(box)) return true;
  if (spot.kind === 'tab' && !hasSize(box)) return isPastEndOfBar(node, parent.node);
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

/** GTK gives such a tab no size. Nor has one whose page is hidden, or any in a bar that is. */
async function isPastEndOfBar(tab: TreeNode, bar: TreeNode): Promise<boolean> {
  const [[contents], others] = await Promise.all([listedChildren(tab), listedChildren(bar)]);
  if (!contents || (await contents.isHidden?.())) return false;
  const shows = async (other: TreeNode): Promise<boolean> => (await other.kind()) === 'tab' && isDrawn(other);
  return (await Promise.all(others.map(shows))).includes(true);
}

/** A part of a page that is folded to no height claims the box of its contents, which begin in view but do not show. */
export async function isFolded(part: Spot): Promise<boolean> {
  const children = await listedChildren(part.node);
  const [first] = children;
  const box = await first?.box();
  if (!first || !hasSize(box) || (await first.states()).showing) return false;
  const around = await Promise.all(part.lineage.filter(({ inPage }) => inPage).map(({ node }) => node.box()));
  const corner = { x: box.x + 1, y: box.y + 1, width: 1, height: 1 };
  const isInView = around.every((outer) => !outer || outer.height <= BORDERS || contains(outer, corner));
  // The last item begins where its list ends. One that is scrolled there shows only if it has padding to show.
  const own = part.kind === 'listitem' && (await part.node.states()).showing ? around.at(-1) : undefined;
  if (!isInView && (own?.x !== box.x || own.y !== box.y)) return false;
  return !(await Promise.all(children.map((child) => child.states()))).some(({ showing }) => showing);
}

/** GTK gives a widget that it has not laid out one pixel. */
export function hasSize(box: Box | undefined): box is Box {
  return box !== undefined && box.width > 1 && box.height > 1;
}

/** The box of the nearest thing around it that shows. */
export async function boxOfHolder({ parent }: Spot): Promise<Box | undefined> {
  if (!parent) return undefined;
  const isHolder = !parent.isAway && (VIEWS.has(parent.kind) || parent.role === undefined || !parent.parent);
  return (isHolder ? await parent.visibleBox() : undefined) ?? boxOfHolder(parent);
}

/** The innermost pane that shows, and ends before the box that the node claims. */
export async function scrollerOf({ parent }: Spot, claimed: Box): Promise<Spot | undefined> {
  if (!parent) return undefined;
  const box = parent.isAway ? undefined : await parent.boxOf(parent.node);
  return hasSize(box) && !contains(grown(box, PADDING), claimed) ? parent : scrollerOf(parent, claimed);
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
