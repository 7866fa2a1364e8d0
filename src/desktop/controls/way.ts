// Where a control that is scrolled out of sight lies at this moment.
import {
  bottomOf,
  centreOf,
  contains,
  intersection,
  rightOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Way } from './controls.js';
import { isDrawn, isPlaceless } from './offscreen.js';
import type { Spot } from './spot.js';
import { listedChildren, VIEWS, type Position, type TreeNode } from './tree.js';

/** A view's border and its scroll bar may take up so much of its box. */
const EDGE = 24;

/** Of the outermost view that hides it. Nothing if none does. */
export async function wayTo(spot: Spot): Promise<Way | undefined> {
  const [top, ...inner] = spot.lineage;
  let area = await top?.visibleBox();
  if (!area) return undefined;
  const nodes = await Promise.all(inner.map(({ node }) => node.fresh()));
  const boxes = await Promise.all(inner.map(async (each, depth) => nodes[depth] && each.boxOf(nodes[depth])));
  const own = boxes.at(-1);
  for (const [depth, each] of inner.entries()) {
    const [box, node] = [boxes[depth], nodes[depth]];
    if (each.isUndrawn && node && !(await isDrawn(node))) return wayAmongSiblings(each, area, isDrawn);
    if (!box || box.width <= 1 || box.height <= 1) continue;
    if (isPlaceless(box)) return wayWithoutPlace(each, box, area);
    const visible = intersection(box, area);
    const isView = VIEWS.has(each.kind);
    if (each === spot || (isView && !visible)) return wayToBox(box, area, EDGE * spot.placed.mapping.scale);
    // Qt and web pages do not mark a pane that scrolls, but it fits in its place, and what it scrolls does not.
    const overflows = !own || boxes.slice(depth + 1).some((part) => part?.height && !contains(box, part));
    const isPane: boolean = each.role === undefined && contains(area, box) && overflows;
    if (visible && (isView || isPane)) area = visible;
  }
  return undefined;
}

function wayToBox(box: Box, area: Box, edge: number): Way | undefined {
  const [to, from] = [centreOf(box), centreOf(area)];
  // Headers lie over the top of a table, so an item there may not show.
  const isLevel =
    (box.y >= area.y + box.height + edge / 2 && to.y < bottomOf(area) - edge) ||
    (box.y <= from.y && from.y < bottomOf(box));
  const isInLine =
    (area.x <= box.x && rightOf(box) <= rightOf(area)) ||
    (area.x + edge <= to.x && to.x < rightOf(area) - edge) ||
    (box.x <= from.x && from.x < rightOf(box));
  if (isLevel && isInLine) return undefined;
  const isSideways = !isInLine && to.y >= area.y && to.y < bottomOf(area);
  return { area, distance: isSideways ? { x: to.x - from.x, y: 0 } : { x: 0, y: to.y - from.y } };
}

async function wayWithoutPlace(spot: Spot, box: Box, area: Box): Promise<Way | undefined> {
  const { parent, position } = spot;
  const distance =
    parent && position && (await distanceInGrid(parent, await parent.node.fresh(), position, box, area));
  return distance ? { area, distance } : wayAmongSiblings(spot, area);
}

async function wayAmongSiblings(
  { parent, node, habits }: Spot,
  area: Box,
  hasPlace?: (sibling: TreeNode) => Promise<boolean>,
): Promise<Way | undefined> {
  if (!parent) return undefined;
  const siblings = await listedChildren(await parent.node.fresh());
  const boxes = await Promise.all(
    siblings.map(async (sibling) => ((await hasPlace?.(sibling)) === false ? undefined : sibling.box())),
  );
  const placed = boxes.flatMap((each, index) => (each && !isPlaceless(each) ? { index, y: each.y } : []));
  const [first = { index: 0, y: 0 }, last = first] = [placed[0], placed.at(-1)];
  // Swing makes its items anew whenever it is asked.
  const known = siblings.some(({ key }) => key === node.key) ? siblings : await listedChildren(parent.node);
  const away = known.findIndex(({ key }) => key === node.key) - (first.index + last.index) / 2;
  // A grid lists its widgets from the last to the first.
  const pitch = (last.y < first.y ? -area.height : area.height) / Math.max(1, placed.length);
  return {
    area,
    distance: { x: 0, y: Math.round(away * pitch) || area.height },
    isGuess: true,
    // That is GTK's rule.
    notch: habits.strayBoxes ? undefined : area.height ** (2 / 3),
  };
}

async function distanceInGrid(
  table: Spot,
  node: TreeNode,
  { row, column }: Position,
  { height }: Box,
  area: Box,
): Promise<Point | undefined> {
  const grid = await node.grid();
  const middle = await grid?.positionAt(await table.pointInTree(centreOf(area)));
  const from = middle ?? { row, column: 0 };
  const level = await (await grid?.at({ row, column: from.column }))?.box();
  if (level && !isPlaceless(level))
    return { x: Math.round(((column < from.column ? -1 : 1) * area.width) / 2), y: 0 };
  return middle && { x: 0, y: (row - middle.row) * Math.max(1, height) };
}
