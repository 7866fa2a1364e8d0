// Since 4.10, GTK adds up a widget's place from those of its ancestors, and gets their padding wrong. No call tells
// the padding, and the toolkit's hit test has the same fault. So it is found from the layout and from the picture.
import { LRUCache } from 'lru-cache';
import {
  bottomOf,
  centreOf,
  contains,
  grown,
  intersection,
  rightOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { Ink } from './ink.js';
import { fitPadding, MOST_SHIFT, type Padded, type Padding } from './padding-fit.js';
import { onScreen, type Mapping } from './placement.js';
import { listedChildren, Unanswered, unlessGone, type Habits, type Kind, type TreeNode } from './tree.js';

/** A window or a popover, as the screen has it. */
export interface Surface {
  readonly mapping: Mapping;
  readonly box: Box;
  /** The windows and popups above it. */
  readonly covers: readonly Box[];
  picture(): Promise<Frame>;
}

/** By a node's key, what must be added to its box. */
export type Corrections = ReadonlyMap<string, Point>;

interface Widget {
  readonly key: string;
  readonly kind: Kind;
  readonly claimed: Box;
  /** With no ancestor's place counted twice. */
  readonly box: Box;
  readonly hasWords: boolean;
  /** What it holds may be scrolled past its sides. */
  readonly scrolls: boolean;
  readonly children: readonly Widget[];
}

interface Fitted extends Padded {
  readonly widget: Widget;
  readonly children: readonly Fitted[];
}

const MOST_DEPTH = 200;
const MOST_PADDING = 40;
/** More room than this on each side is more often unused than padding. */
const USUAL_PADDING = 24;
/** A shadow falls downwards, so a surface that includes one is not quite centred on its widget. */
const MOST_SHADOW_DROP = 8;
/** Between that of an entry and that of a text view, neither of which has parts that tell. */
const FIELD_PADDING = 5;
const LINE = 2;
const LARGEST_ICON = 128;
/** Text has it even when it is dimmed; the backgrounds of buttons and rows do not. */
const INK_CONTRAST = 40;
/** Fewer captions than this may all be missing by chance. */
const ENOUGH_CAPTIONS = 4;

const FITS = new LRUCache<string, readonly { shift: Point; inkNear: number }[]>({ max: 16 });

/** Rejects with `Unanswered` if no padding makes the tree agree with the picture. */
export async function correctionsIn(root: TreeNode, habits: Habits, surface: Surface): Promise<Corrections> {
  const widget = await read(root, { x: 0, y: 0 }, { x: 0, y: 0 }, 0);
  if (!widget) return new Map();
  const places = habits.padding === 'added' ? withoutOwnPadding(widget) : await withPadding(widget, surface);
  return new Map(places.map(([{ key, claimed }, { x, y }]) => [key, { x: x - claimed.x, y: y - claimed.y }]));
}

async function read(
  node: TreeNode,
  outer: Point,
  twice: Point,
  depth: number,
  scrolls = false,
): Promise<Widget | undefined> {
  if (depth > MOST_DEPTH) throw new Unanswered('too-large');
  const [kind, claimed, nodes, isPopover] = await Promise.all([
    node.kind(),
    node.box(),
    listedChildren(node),
    depth > 0 && node.isPopover(),
  ]);
  if (!claimed || isPopover) return undefined;
  // A stack's page is no widget. It repeats the place of the one it holds; if it holds none, its box is rubbish.
  const isPage = kind === 'group' && nodes.length <= 1 && (await node.isStackPage?.());
  if (isPage && nodes.length === 0) return undefined;
  const inner = isPage ? { x: twice.x + claimed.x - outer.x, y: twice.y + claimed.y - outer.y } : twice;
  // The rows of a column view lie in a list below its headers.
  const isPane = kind === 'viewport' || (scrolls && kind === 'table');
  const [children, name] = await Promise.all([
    Promise.all(nodes.map((child) => unlessGone(read(child, claimed, inner, depth + 1, isPane)))),
    kind === 'label' ? node.name() : '',
  ]);
  const box = { ...claimed, x: claimed.x - twice.x, y: claimed.y - twice.y };
  const drawn = children.filter((child): child is Widget => child !== undefined);
  return { key: node.key, kind, claimed, box, hasWords: name.trim() !== '', scrolls, children: drawn };
}

/** Up to 4.14 a box has the right size, and starts inside the widget's own padding. Its middle is still on the widget. */
function withoutOwnPadding(widget: Widget, isRoot = true): [Widget, Point][] {
  const { kind, box, children } = widget;
  const [across, down] = paddingOf(widget);
  const left = kind === 'textbox' && children.length === 0 ? FIELD_PADDING : across.likely;
  const place = isRoot ? box : { x: box.x - left, y: box.y - down.likely };
  return [[widget, place], ...children.flatMap((child) => withoutOwnPadding(child, false))];
}

/** Later, the padding of every ancestor is left out. */
async function withPadding(root: Widget, surface: Surface): Promise<[Widget, Point][]> {
  const { mapping, box: area, covers } = surface;
  const ink = new Ink(await surface.picture(), area, INK_CONTRAST);
  const drop = Math.max(
    0,
    Math.min(MOST_SHADOW_DROP, Math.floor((area.height / mapping.scale - root.box.height) / 2)),
  );
  const moved = (box: Box, by: Point): Box => ({ ...box, x: box.x + by.x, y: box.y + by.y - drop });

  const prepare = (widget: Widget, view: Box, bars: readonly Box[]): Fitted => {
    const { kind, box } = widget;
    const [across, down] = paddingOf(widget);
    const inView = kind === 'viewport' ? (intersection(view, box) ?? { ...box, width: 0 }) : view;
    const innerBars = kind === 'viewport' ? [...bars, ...reachOfBars(widget)] : bars;
    const children = widget.children.map((child) => prepare(child, inView, innerBars));
    const shows = contains(view, box) && !covers.some((cover) => intersection(cover, onScreen(box, mapping)));
    const part = shows && isInked(widget) && clearOf(bars, box);
    if (!part) return { widget, across, down, children };
    const cut = { left: part.x > box.x, right: rightOf(part) < rightOf(box) };
    const agreementAt = (place: Box): number =>
      agreementOf(ink, onScreen(place, mapping), kind, mapping.scale, cut);
    // A label that fills a header or a row reaches to the line below it.
    const agreement = (shift: Point): number =>
      agreementAt(moved(part, shift)) ||
      (kind === 'label' ? agreementAt(grown(moved(part, shift), 0, -LINE)) : 0);
    return { widget, across, down, children, agreement };
  };
  const fitted = prepare(root, root.box, []);
  const shadow = { across: { most: 0, likely: 0 }, down: { most: drop, likely: drop }, children: [fitted] };
  const all = flatten(fitted);
  const inkNear = ({ widget }: Fitted): number => ink.amountIn(onScreen(reachOf(widget.box), mapping));
  const shifts = fitOnce(shadow, all, inkNear);
  const shiftOf = (each: Fitted): Point => shifts.get(each) ?? { x: 0, y: 0 };

  // A dialog inside the window hides the captions behind it.
  const front = all.findLast(({ widget }) => widget.kind === 'dialog') ?? fitted;
  const captions = flatten(front).filter(({ widget, agreement }) => widget.hasWords && agreement);
  const seen = captions.filter((caption) => caption.agreement?.(shiftOf(caption)));
  if (captions.length >= ENOUGH_CAPTIONS && seen.length < captions.length / 4)
    throw new Unanswered('disagrees');
  return all.map((each) => [each.widget, moved(each.widget.box, shiftOf(each))]);
}

/** Most input leaves the layout as it is. Its last fit then stands, unless the picture now has something against it. */
function fitOnce(
  root: Padded,
  all: readonly Fitted[],
  inkNear: (each: Fitted) => number,
): Map<Padded, Point> {
  const layout = JSON.stringify(all.map(({ widget, agreement }) => [widget.key, widget.box, !agreement]));
  const last = FITS.get(layout);
  const kept = all.flatMap((each, index): [Padded, Point][] => {
    const before = last?.[index];
    const holds =
      before && (!each.agreement || each.agreement(before.shift) > 0 || inkNear(each) === before.inkNear);
    return holds ? [[each, before.shift]] : [];
  });
  if (kept.length === all.length) return new Map(kept);
  const shifts = fitPadding(root);
  FITS.set(
    layout,
    all.map((each) => ({ shift: shifts.get(each) ?? { x: 0, y: 0 }, inkNear: inkNear(each) })),
  );
  return shifts;
}

/** All that a box could be moved over. */
function reachOf(box: Box): Box {
  return { ...box, width: box.width + MOST_SHIFT, height: box.height + MOST_SHIFT };
}

function flatten(fitted: Fitted): Fitted[] {
  return [fitted, ...fitted.children.flatMap(flatten)];
}

function paddingOf(widget: Widget): [across: Padding, down: Padding] {
  const { box, children, scrolls } = widget;
  // A scroll bar lies over the edge of its pane.
  const boxes = children.filter(({ kind }) => kind !== 'decoration').map((child) => child.box);
  const along = (side: 'width' | 'height', before: number[], after: number[]): Padding => {
    if (boxes.length === 0) return { most: 0, likely: 0 };
    const [margin, room] = [Math.min(...before), Math.min(...after)];
    // Moved by a whole row, each caption would lie on the ink of the next.
    if (scrolls && (margin < 0 || room < 0))
      return { most: Math.min(MOST_PADDING, Math.floor(leastOfParts(widget, side) / 3)), likely: 0 };
    const centring = Math.max(0, Math.floor((room - margin) / 2));
    const most = Math.min(MOST_PADDING, Math.max(centring, room));
    return { most, likely: centring <= USUAL_PADDING ? centring : 0 };
  };
  return [
    along(
      'width',
      boxes.map(({ x }) => x - box.x),
      boxes.map((child) => rightOf(box) - rightOf(child)),
    ),
    along(
      'height',
      boxes.map(({ y }) => y - box.y),
      boxes.map((child) => bottomOf(box) - bottomOf(child)),
    ),
  ];
}

function leastOfParts({ children }: Widget, side: 'width' | 'height'): number {
  const parts = children.filter(({ box }) => box.width > 1 && box.height > 1);
  const [only] = parts;
  return only && parts.length === 1
    ? leastOfParts(only, side)
    : Math.min(...parts.map(({ box }) => box[side]));
}

/** Whether it should have ink in its box, and none just around it. */
function isInked({ kind, box, hasWords, children }: Widget): boolean {
  if (children.length > 0 || box.width === 0 || box.height === 0) return false;
  return hasWords || ((kind === 'image' || kind === 'button') && box.height <= LARGEST_ICON);
}

/** Where the upright bar of a pane may be drawn, as seen from what lies in the pane. */
function reachOfBars({ children }: Widget): Box[] {
  const bars = children.filter(
    ({ kind, box }) => kind === 'decoration' && 0 < box.width && box.width < box.height,
  );
  return bars.map(({ box }) => grown(box, USUAL_PADDING, 0));
}

/** The thumb of a scroll bar would pass for a caption's own ink, and speak for the place of another row. */
function clearOf(bars: readonly Box[], box: Box): Box | undefined {
  let [left, right] = [box.x, rightOf(box)];
  for (const bar of bars.filter((each) => intersection(each, box))) {
    if (centreOf(bar).x > centreOf(box).x) right = Math.min(right, bar.x);
    else left = Math.max(left, rightOf(bar));
  }
  return 2 * (right - left) > box.width ? { ...box, x: left, width: right - left } : undefined;
}

/** @param cut The sides at which the caption may go on. */
function agreementOf(
  ink: Ink,
  box: Box,
  kind: Kind,
  scale: number,
  cut: Record<'left' | 'right', boolean>,
): number {
  // The edge at the right of the last pixel of ink is counted at the pixel after it.
  const own = { ...box, width: box.width + 1, height: box.height + 1 };
  const amount = ink.amountIn(own);
  const [before, after] = [cut.left ? 0 : Math.round(2 * scale), cut.right ? 0 : Math.round(2 * scale)];
  const around = {
    ...grown(own, 0, Math.round(scale)),
    x: own.x - before,
    width: own.width + before + after,
  };
  if (amount === 0 || ink.amountIn(around) > amount) return 0;
  const { left, right, top, bottom } = ink.marginsIn(own);
  const offCentre = Math.abs(left - right) / 2;
  const across = kind === 'label' ? Math.min(offCentre, left, right) : offCentre;
  // Letters do not reach equally far up and down.
  const down = Math.abs(top - bottom) / 2 - (kind === 'label' ? scale : 0);
  const nearness = (off: number): number => Math.max(0, Math.min(1, 1 - (off / scale - 1) / 12));
  return 1 + (nearness(across) + nearness(down)) / 2;
}
