// How far popups, menus and headers are from the places that their toolkits claim for them.
import { bottomOf, rightOf, union, type Box, type Point, type Size } from '../../vision/geometry.js';
import { listedChildren, type TreeNode } from './tree.js';

const POPOVER_GAP = 12;
/** The most that a shadow adds to a popover's width or height. */
const POPOVER_SHADOW = 96;
const ROWS_TO_ALIGN_BY = 50;

/** A popover is the popup on the screen that has its size, give or take the gap to its parent and a shadow. */
export function popupOfSize<Popup>(
  size: Size,
  popups: readonly Popup[],
  sizeOf: (popup: Popup) => Size,
): Popup | undefined {
  const misfitOf = (popup: Popup): number => {
    const { width, height } = sizeOf(popup);
    const spare = [width - size.width, height - size.height];
    const fits = spare.every((length) => length >= -POPOVER_GAP && length <= POPOVER_SHADOW);
    return fits ? Math.max(...spare.map(Math.abs)) : Infinity;
  };
  return popups
    .filter((each) => misfitOf(each) < Infinity)
    .reverse()
    .sort((a, b) => misfitOf(a) - misfitOf(b))[0];
}

export async function boxOfEntries(menu: TreeNode): Promise<Box | undefined> {
  const entries = await listedChildren(menu);
  const boxes = await Promise.all(
    entries.map(async (node) => ((await node.states()).showing ? node.box() : undefined)),
  );
  const [first, ...others] = boxes.filter((box) => box !== undefined);
  return first && others.reduce(union, first);
}

/** For a menu of Swing. */
export async function wayToCentreEntries(menu: TreeNode): Promise<Point | undefined> {
  const entries = await listedChildren(menu);
  // The list of a combo box is where it says.
  if ((await entries[0]?.kind()) === 'viewport') return undefined;
  const [own, ...boxes] = await Promise.all([menu, ...entries].map((node) => node.box()));
  const drawn = boxes.filter((box): box is Box => box !== undefined && box.height > 0);
  const [first, last] = [drawn[0], drawn.at(-1)];
  if (!own || !first || !last) return undefined;
  return {
    x: Math.round((own.x + rightOf(own) - first.x - rightOf(first)) / 2),
    y: Math.round((own.y + bottomOf(own) - first.y - bottomOf(last)) / 2),
  };
}

/** For a header of Qt, to the right. Nothing if no cell tells where its column is. */
export async function wayToColumn(header: TreeNode, view: TreeNode): Promise<number | undefined> {
  const [grid, own] = await Promise.all([view.grid(), header.box()]);
  const column = (await grid?.headers())?.indexOf(header) ?? -1;
  if (!grid?.rows || !own?.width || column < 0) return 0;
  for (let row = 0; row < Math.min(grid.rows, ROWS_TO_ALIGN_BY); row++) {
    const cell = await (await grid.at({ row, column }))?.box();
    // A row may be hidden, a cell may span columns, and the item of a tree is indented.
    if (cell?.width && cell.width <= own.width) return rightOf(cell) - rightOf(own);
  }
  return undefined;
}
