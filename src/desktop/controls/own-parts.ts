// Whether a click on a control would go to a button, a link or a field that lies in it.
import {
  contains,
  dotAt,
  grown,
  intersection,
  rightOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Hit } from './controls.js';
import { Ink } from './ink.js';
import { areaOf, COLLECTIONS, describe, MOST_DEPTH, showingAt, wordsOn } from './showing-at.js';
import type { Spot } from './spot.js';
import { listedChildren, type Kind, type TreeNode } from './tree.js';

/** Within another control, these take a click for themselves. */
// prettier-ignore
export const ACTIVE = new Set<Kind>(['button', 'link', 'checkbox', 'radio', 'switch', 'combobox', 'textbox', 'spinbutton', 'slider', 'date']);
/** A click on these sets a value, so they never stand for a row. */
const SETTERS = new Set<Kind>(['slider', 'spinbutton']);
/** In an item, so do the items that it holds. */
const IN_ITEMS = new Set<Kind>([...ACTIVE, 'listitem', 'treeitem']);
/** In a page, any part of these that listens for clicks takes them for itself. */
const HOLDERS = new Set<Kind>(['listitem', 'treeitem', 'cell', 'tab']);
/** Whatever lies in these is a part of them, or what they are for. */
const WHOLES = new Set<Kind>(['combobox', 'slider', 'switch', 'date', 'label', 'menu', 'header']);
/** In a field, it is the buttons and icons that do. */
const IN_FIELDS = new Set<Kind>(['button', 'image']);
/** A part that only wraps what an item holds has more than this share of its width. */
const WRAPPER = 0.8;
/** In GTK's own theme. */
const STEPPER_WIDTH = 35;
const FIELD_PADDING = 10;
const BUTTON_PADDING = 18;
const FAINTEST_LINE = 6;

/** For a toolkit that cannot be asked what is at a point. */
export async function hitOnOwnParts(spot: Spot, point: Point): Promise<Hit> {
  const steppers = spot.kind === 'spinbutton' && spot.habits.wideSteppers && (await steppersAt(spot, point));
  return steppers
    ? { on: 'other', what: 'its own buttons', box: steppers }
    : hitInside(spot, await activeIn(spot, point));
}

/** A row may hold a button. One that has the row's name, or fills it, is the row's own way of taking a click. */
export async function hitInside(spot: Spot, inner: readonly TreeNode[]): Promise<Hit> {
  for (const node of WHOLES.has(spot.kind) ? [] : inner) {
    const kind = await node.kind();
    const isScripted = kind === 'group' && HOLDERS.has(spot.kind) && (await node.handlesClicks?.());
    if (!isScripted && !activeKindsIn(spot).has(kind)) continue;
    const [own, box, ownName, name] = await Promise.all([
      spot.boxOf(spot.node),
      spot.boxOf(node),
      wordsOn(spot.node),
      wordsOn(node),
    ]);
    const fills = !SETTERS.has(kind) && !!own && !!box && 2 * areaOf(box) > areaOf(own);
    const isPart = isScripted
      ? fills && box.width > WRAPPER * own.width
      : name === '' && (kind === spot.kind || fills);
    if ((name === '' || name !== ownName) && !isPart)
      return {
        on: 'other',
        what: `${await describe(node, isScripted ? 'button' : kind)}, which lies in it`,
        box,
      };
  }
  return { on: 'target' };
}

/** The outermost of its parts at the point that take a click. */
async function activeIn(
  spot: Spot,
  point: Point,
  depth = 0,
  kinds = activeKindsIn(spot),
): Promise<TreeNode[]> {
  if (depth > 0 && kinds.has(spot.kind)) return [spot.node];
  const holdsRivals = depth > 0 && kinds === IN_ITEMS && spot.kind === 'list';
  const isLeaf =
    WHOLES.has(spot.kind) || spot.role === 'menuitem' || (COLLECTIONS.has(spot.kind) && !holdsRivals);
  if (isLeaf || depth === MOST_DEPTH) return [];
  const parts = await Promise.all(
    (await listedChildren(spot.node)).map((node) => showingAt(spot, node, point, paddingIn(spot))),
  );
  const inner = parts
    .filter((part) => part !== undefined)
    .map((part) => activeIn(part, point, depth + 1, kinds));
  return (await Promise.all(inner)).flat();
}

/** The box of a button in GTK 4.8 leaves out its padding. */
function paddingIn({ habits, placed }: Spot): number {
  return habits.picks ? Math.round(BUTTON_PADDING * placed.mapping.scale) : 0;
}

/** The two buttons of a spin button and the padding beside them, which takes no click. The line between them tells at which end they are. */
async function steppersAt(spot: Spot, point: Point): Promise<Box | undefined> {
  const [box, visible] = await Promise.all([spot.boxOf(spot.node), spot.visibleBox()]);
  const width = Math.round(2 * STEPPER_WIDTH * spot.placed.mapping.scale);
  if (!box || box.width <= width) return undefined;
  const ends = [rightOf(box) - width, box.x].map((x) => ({ ...box, x, width }));
  const padded = (end: Box): Box => grown(end, Math.round(FIELD_PADDING * spot.placed.mapping.scale), 0);
  for (const end of ends.filter((each) => contains(padded(each), dotAt(point)))) {
    const whole = { x: end.x + (width >> 1) - 4, y: box.y + 4, width: 8, height: box.height - 8 };
    // A scroller may have cut off its top or its bottom.
    const line = (visible && intersection(whole, visible)) ?? whole;
    const ink = new Ink(await spot.screen.picture(), line, FAINTEST_LINE);
    const rows = [line.y, line.y + line.height - 1].map((y) => ink.amountIn({ ...line, y, height: 1 }));
    if (!rows.includes(0)) return padded(end);
  }
  return undefined;
}

function activeKindsIn({ kind }: Spot): ReadonlySet<Kind> {
  if (kind === 'listitem' || kind === 'treeitem') return IN_ITEMS;
  return kind === 'textbox' || kind === 'spinbutton' ? IN_FIELDS : ACTIVE;
}
