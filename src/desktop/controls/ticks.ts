// The tick of an item in a list, a tree or a table. A click on the item's middle would only select it.
import { contrastIn } from '../../vision/pixels.js';
import { centreOf, grown, intersection, type Box } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { Ink } from './ink.js';
import type { Spot } from './spot.js';
import { listedChildren, type TreeNode } from './tree.js';

const MOST_DEPTH = 4;
const MOST_COLUMNS = 30;
/** The smallest in Qt's styles. */
const TICK_SIDE = 12;
/** The line of a grid or of the focus runs along an item's edge. */
const EDGE = 2;
const INK_CONTRAST = 24;
/** The frame of a tick box, with its shadow. */
const TICK_FRAME = 3;
/** An empty box has less, though it may be shaded. */
const MARK_CONTRAST = 48;

export interface Tick {
  readonly spot: Spot;
  readonly box: Box;
}

/** Its own, else the only one in its row. */
export async function tickOf(item: Spot, box: Box): Promise<Tick | undefined> {
  if (item.habits.leadingTicks) return leadingTickOf(item, box);
  const own = await ticksIn(item, 0);
  const [spot, other] = own.length > 0 ? own : await ticksInRow(item);
  const place = other ? undefined : await spot?.visibleBox();
  return spot && place && { spot, box: place };
}

/** Qt keeps the tick's state in the item, and draws the tick before all else in it. */
async function leadingTickOf(spot: Spot, box: Box): Promise<Tick | undefined> {
  const { scale } = spot.placed.mapping;
  const inside = grown(box, -Math.round(EDGE * scale));
  const ink = new Ink(await spot.screen.picture(), inside, INK_CONTRAST);
  if ((await spot.boxOf(spot.node))?.x !== box.x || ink.amountIn(inside) === 0) return undefined;
  const x = inside.x + ink.marginsIn(inside).left;
  const tick = intersection(box, { ...box, x, width: Math.round(TICK_SIDE * scale) });
  return tick && { spot, box: tick };
}

/** Whether a square begins at the left of the tick, and has a mark in it. */
export function bearsMark(frame: Frame, tick: Box, { placed }: Spot): boolean {
  const scaled = (length: number): number => Math.round(length * placed.mapping.scale);
  const middle = { ...tick, y: centreOf(tick).y, height: 0 };
  const side = { ...grown(middle, 0, scaled(TICK_SIDE / 2 - 1)), width: scaled(EDGE) };
  const hasSide = new Ink(frame, grown(side, 1, 0), INK_CONTRAST).amountIn(side) >= side.height;
  return (
    hasSide &&
    contrastIn(frame, grown({ ...middle, width: scaled(TICK_SIDE + 1) }, -scaled(TICK_FRAME), 1)) >=
      MARK_CONTRAST
  );
}

async function ticksInRow({ parent, position }: Spot): Promise<Spot[]> {
  if (parent && (await parent.node.containerRole?.()) === 'row') return ticksIn(parent, 0);
  const grid = await parent?.node.grid();
  if (!parent || !position || !grid || grid.columns > MOST_COLUMNS) return [];
  const cells = Array.from({ length: grid.columns }, async (_, column) =>
    ticksAt(parent, await grid.at({ row: position.row, column }), 0),
  );
  return (await Promise.all(cells)).flat();
}

async function ticksIn(spot: Spot, depth: number): Promise<Spot[]> {
  if (spot.kind === 'checkbox' || (await spot.node.canBeTicked?.())) return [spot];
  // The items under a tree's item have ticks of their own.
  if (depth === MOST_DEPTH || (depth > 0 && (spot.kind === 'treeitem' || spot.kind === 'listitem')))
    return [];
  const children = await listedChildren(spot.node);
  return (await Promise.all(children.map((child) => ticksAt(spot, child, depth + 1)))).flat();
}

async function ticksAt(parent: Spot, node: TreeNode | undefined, depth: number): Promise<Spot[]> {
  const spot =
    node && (await node.states()).showing ? await parent.child(node, await node.kind()) : undefined;
  return spot ? ticksIn(spot, depth) : [];
}
