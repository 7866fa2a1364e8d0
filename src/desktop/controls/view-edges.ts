// The box of a view takes in its border and its scroll bars, which keep a click from what is scrolled under them.
import { contains, dotAt, grown, type Box, type Point } from '../../vision/geometry.js';
import { isPlaceless } from './offscreen.js';
import { COLLECTIONS, MOST_DEPTH, showingAt } from './showing-at.js';
import type { Spot } from './spot.js';
import { listedChildren, unlessGone, type TreeNode } from './tree.js';

/** A thinner part of a control may be all margin, or under a border. */
const SLIVER = 8;
/** GTK's bars lie over their view, and grow to this as the pointer comes near. */
const GROWN_BAR = 15;
/** In Qt the bars are no nodes, and a style may make them this much thicker than Qt's own. */
const THICKER_BAR = 8;
/** No page is taken to have a thicker border, or a thicker scroll bar. */
const IN_PAGE = 16;
/** What is lower is a row or a button, and holds no view. */
const LOWEST_VIEW = 48;

/** @param shown The part of the control that is in its view. */
export async function isSliver(shown: Box, spot: Spot): Promise<boolean> {
  const whole = spot.isAway || spot.inPopup ? undefined : await spot.boxOf(spot.node);
  if (!whole || isPlaceless(whole)) return false;
  const { scale } = spot.placed.mapping;
  const isThin = (side: 'width' | 'height'): boolean =>
    shown[side] < SLIVER * scale && whole[side] > 2 * shown[side];
  // With more showing, its middle is still on it after the scrolling.
  const mayRunAway =
    spot.habits.scrollsAtPress === true &&
    spot.lineage.some(({ kind }) => kind === 'viewport') &&
    shown.height < Math.min(LOWEST_VIEW * scale, (2 / 3) * whole.height);
  return isThin('width') || isThin('height') || mayRunAway;
}

export async function isOnEdgeOfView(spot: Spot, point: Point): Promise<boolean> {
  const { scale } = spot.placed.mapping;
  const view =
    spot.habits.paintedItems && spot.position && !spot.inPopup && (await spot.parent?.visibleBox());
  if (view && !contains(inside(view, 0, THICKER_BAR * scale), dotAt(point))) return true;
  const around = spot.parent?.lineage.filter(({ inPopup }) => inPopup === spot.inPopup) ?? [];
  return (await Promise.all(around.map((each) => hasBarAt(each, point)))).includes(true);
}

/** Whether a scroll bar of this spot, or of a view in it, is at the point. */
export async function holdsBarAt(spot: Spot, point: Point): Promise<boolean> {
  if (await hasBarAt(spot, point)) return true;
  if (COLLECTIONS.has(spot.kind) || spot.ancestors.length > MOST_DEPTH) return false;
  const inside = async (node: TreeNode): Promise<boolean> => {
    const part = await showingAt(spot, node, point);
    return part !== undefined && holdsBarAt(part, point);
  };
  return (await Promise.all((await listedChildren(spot.node)).map(inside))).includes(true);
}

/** A page answers with the view itself for a point on its border or its bars, and tells neither where they are nor that it scrolls. */
export async function isOnEdgeInPage(spot: Spot, hit: TreeNode, point: Point): Promise<boolean> {
  const { lineage, placed } = spot;
  const depth = lineage.findIndex(({ node }) => node.key === hit.key);
  const [view, margin] = [await lineage[depth]?.boxOf(hit), Math.round(IN_PAGE * placed.mapping.scale)];
  if (!view || view.height < LOWEST_VIEW * placed.mapping.scale) return false;
  if (contains(inside(view, margin, 2 * margin), dotAt(point))) return false;
  const [children, parts] = await Promise.all([listedChildren(hit), listedChildren(spot.node)]);
  const held = [children[0], children.at(-1), ...lineage.slice(depth + 1).map(({ node }) => node), ...parts];
  const boxes = await Promise.all(held.map(async (node) => node && spot.boxOf(node)));
  return boxes.some((box) => !!box?.width && !contains(grown(view, 1), box));
}

/** Where the view of a pane is, in the tree's coordinates. Its border lies above and below its upright bar. */
export async function viewOfPane(pane: TreeNode): Promise<Box | undefined> {
  const [own, bars] = await Promise.all([pane.box(), boxesOfBars(pane, (bar) => bar.box())]);
  const upright = bars.find(({ width, height }) => width < height);
  return own && upright ? { ...own, y: upright.y, height: upright.height } : own;
}

async function hasBarAt(pane: Spot, point: Point): Promise<boolean> {
  const isPane = pane.kind === 'viewport';
  // A program may give its pane another role. A bar there has a range, as a separator has not.
  const mayBePane = pane.habits.overlaidBars === true && !COLLECTIONS.has(pane.kind);
  const boxOf = async (bar: TreeNode): Promise<Box | undefined> =>
    isPane || (await bar.range()) ? (await pane.child(bar, 'decoration'))?.boxOf(bar) : undefined;
  const bars = isPane || mayBePane ? await boxesOfBars(pane.node, boxOf) : [];
  const thickness = Math.round(GROWN_BAR * pane.placed.mapping.scale);
  return bars.some((bar) => contains(withReach(bar, thickness), dotAt(point)));
}

export async function barsOf(pane: TreeNode): Promise<TreeNode[]> {
  const parts = await listedChildren(pane);
  const kinds = await Promise.all(parts.map((part) => unlessGone(part.kind())));
  return parts.filter((_, at) => kinds[at] === 'decoration');
}

async function boxesOfBars(
  pane: TreeNode,
  boxOf: (bar: TreeNode) => Promise<Box | undefined>,
): Promise<Box[]> {
  const ofBar = async (node: TreeNode): Promise<Box | undefined> =>
    (await node.states()).showing ? boxOf(node) : undefined;
  const boxes = await Promise.all((await barsOf(pane)).map((node) => unlessGone(ofBar(node))));
  return boxes.filter((box): box is Box => !!box?.width && !!box.height);
}

function withReach(bar: Box, thickness: number): Box {
  const more = Math.max(0, thickness - Math.min(bar.width, bar.height));
  return bar.width < bar.height ? grown(bar, more, 0) : grown(bar, 0, more);
}

/** No scroll bar lies along the top. */
function inside({ x, y, width, height }: Box, top: number, others: number): Box {
  return { x: x + others, y: y + top, width: width - 2 * others, height: height - top - others };
}
