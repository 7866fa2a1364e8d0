// Which top-level node of a tree is which window on the screen. Programs say neither, so it is told from their
// process, title and size.
import { bottomOf, centreOf, contains, rightOf, type Box, type Point } from '../../vision/geometry.js';
import type { LayerBox } from '../desktop.js';
import type { ProgramWindow } from './controls.js';
import { listedChildren, unlessGone, type Habits, type Kind, type Program, type TreeNode } from './tree.js';

/** From a tree's coordinates to the screen's. */
export interface Mapping extends Point {
  readonly scale: number;
}

export interface TopLevel {
  readonly program: Program;
  readonly habits: Habits;
  readonly node: TreeNode;
  readonly kind: Kind;
  readonly name: string;
  readonly box: Box;
  readonly modal: boolean;
}

export interface Placed extends TopLevel {
  readonly window: ProgramWindow;
  readonly mapping: Mapping;
  readonly inPopup: boolean;
  readonly blocked: boolean;
}

/** The most that a title bar, a border or a shadow adds to one side of a window. */
const DECORATION = 80;
/** The most that padding, scroll arrows or a shadow add to a popup's width or height. */
const POPUP_MARGINS = 48;
/** With GDK_SCALE and its like, a tree counts in larger pixels than the screen. */
const WHOLE_SCALES = [1, 2, 3];
/** Scales come in percent, or in dots per inch. */
const SCALE_STEPS = [4, 20, 96];

export async function topLevelsOf(program: Program): Promise<TopLevel[]> {
  const [habits, nodes] = await Promise.all([program.habits(), program.topLevels()]);
  const describe = async (node: TreeNode): Promise<TopLevel | undefined> => {
    const { showing, modal } = await node.states();
    if (!showing) return undefined;
    const [pane] = habits.strayBoxes ? await listedChildren(node) : [node];
    const [kind, name, box] = await Promise.all([node.kind(), node.name(), pane?.box()]);
    return box && { program, habits, node, kind, name, box, modal };
  };
  const described = await Promise.all(nodes.map((node) => unlessGone(describe(node))));
  return described.filter((topLevel) => topLevel !== undefined);
}

/** Windows come topmost first. Left out are the top levels that are minimised, or on another display. */
export function place(
  topLevels: readonly TopLevel[],
  windows: readonly ProgramWindow[],
  onTop: readonly LayerBox[],
): Placed[] {
  const pairs = topLevels
    .flatMap((topLevel) => windows.flatMap((window) => pairOf(topLevel, window) ?? []))
    .sort((a, b) => a.doubt - b.doubt);
  const framed: Pair[] = [];
  const isFree = (pair: Pair): boolean => !framed.some((other) => areRivals(pair, other));
  const doubtful = new Set<TreeNode | ProgramWindow>();
  for (const pair of pairs) {
    if (!isFree(pair) || doubtful.has(pair.node) || doubtful.has(pair.window)) continue;
    // On Wayland no place tells apart two windows of one program with the same title and size.
    const twins = pairs.filter(
      (other) => other.doubt === pair.doubt && areRivals(pair, other) && isFree(other),
    );
    if (!pair.window.origin || twins.length === 1) framed.push(pair);
    else for (const { node, window } of twins) doubtful.add(node).add(window);
  }
  framed.sort((a, b) => windows.indexOf(a.window) - windows.indexOf(b.window));

  const popups = topLevels.flatMap((topLevel) => {
    const owner = framed.find(({ program }) => program === topLevel.program);
    if (!owner || framed.some(({ node }) => node === topLevel.node) || !mayBePopup(topLevel)) return [];
    const mapping = owner.window.origin ? popupMapping(topLevel, owner.mapping, onTop) : owner.mapping;
    return mapping ? { ...topLevel, window: owner.window, mapping, inPopup: true, blocked: false } : [];
  });
  const isBlocked = ({ program, window }: Pair, index: number): boolean =>
    framed.some(
      (other, at) =>
        other.program === program && other.modal && (at < index || other.window.parent === window.id),
    );
  return [
    ...framed.map((pair, index) => ({ ...pair, inPopup: false, blocked: isBlocked(pair, index) })),
    ...popups,
  ];
}

export function onScreen({ x, y, width, height }: Box, mapping: Mapping): Box {
  const { scale } = mapping;
  const scaled = (length: number): number => Math.round(length * scale);
  return {
    x: scaled(x) + Math.round(mapping.x),
    y: scaled(y) + Math.round(mapping.y),
    width: scaled(width),
    height: scaled(height),
  };
}

/**
 * On Wayland a program is not told where its popup is. This gives the way from where it claims to be to the popup on
 * the screen that has its size, if there is one.
 */
export function wayIntoPopup(claimed: Box, popups: readonly LayerBox[]): Point | undefined {
  const from = centreOf(claimed);
  const [nearest] = popups
    .map((popup) => popup.whole ?? popup)
    .map((box) => {
      const misfits = [box.width - claimed.width, box.height - claimed.height].map(Math.abs);
      const way = { x: centreOf(box).x - from.x, y: centreOf(box).y - from.y };
      return { box, way, misfit: Math.max(...misfits), distance: Math.hypot(way.x, way.y) };
    })
    .filter(({ misfit }) => misfit <= POPUP_MARGINS)
    .sort((a, b) => a.misfit + a.distance - b.misfit - b.distance);
  return nearest && (contains(nearest.box, claimed) ? { x: 0, y: 0 } : nearest.way);
}

function popupMapping(
  { box, kind }: TopLevel,
  owner: Mapping,
  popups: readonly LayerBox[],
): Mapping | undefined {
  const isPlaced = box.x !== 0 || box.y !== 0;
  // A window that is minimised claims the corner, and would seem to lie over its program's other window.
  if (!isPlaced && kind !== 'menu') return undefined;
  const way = wayIntoPopup(onScreen(box, owner), popups);
  if (way) return { ...owner, x: owner.x + way.x, y: owner.y + way.y };
  // Some popups are a part of their window's picture, and the program places those itself.
  return kind === 'window' ? owner : undefined;
}

interface Pair extends TopLevel {
  readonly window: ProgramWindow;
  readonly mapping: Mapping;
  readonly doubt: number;
}

function areRivals(a: Pair, b: Pair): boolean {
  return a.node === b.node || a.window === b.window;
}

function pairOf(topLevel: TopLevel, window: ProgramWindow): Pair | undefined {
  const { name, box, program, kind } = topLevel;
  const sameProcess = window.pid !== undefined && window.pid === program.pid;
  // A sandbox numbers its processes by itself, so a title that agrees is enough.
  const similarTitle =
    name !== '' && window.title !== '' && (name.includes(window.title) || window.title.includes(name));
  if (kind === 'menu' || (!sameProcess && !similarTitle)) return undefined;
  const pairs = [...WHOLE_SCALES, ...fractionalScale(topLevel, window)].flatMap((scale) => {
    const corner = cornerOf(topLevel, window, scale);
    if (!corner) return [];
    const mapping = { ...corner, scale };
    const gaps = gapsBetween(onScreen(box, mapping), window.box);
    if (Math.max(...gaps) > DECORATION * scale) return [];
    const misfit = gaps.reduce((sum, gap) => sum + gap);
    const doubt =
      (sameProcess ? 0 : 4000) + (name === window.title ? 0 : similarTitle ? 1000 : 2000) + misfit;
    // Qt leaves out of its tree that a dialog is modal.
    return { ...topLevel, modal: topLevel.modal || window.modal === true, window, mapping, doubt };
  });
  return pairs.sort((a, b) => a.doubt - b.doubt)[0];
}

/** The one scale that gives the tree both the width and the height of the window, if there is one. */
function fractionalScale({ box, habits }: TopLevel, window: ProgramWindow): number[] {
  const measured = (window.box.width + window.box.height) / (box.width + box.height);
  const fits = (scale: number): boolean =>
    Math.abs(box.width * scale - window.box.width) <= scale &&
    Math.abs(box.height * scale - window.box.height) <= scale;
  // On X, GTK 4 scales only by whole numbers, and the margin around its tree could pass for a fraction.
  if (habits.relativeBoxes && !window.origin) return [];
  return [...SCALE_STEPS.map((steps) => Math.round(measured * steps) / steps), measured]
    .filter(fits)
    .slice(0, 1);
}

/** Where on the screen the tree's 0,0 is. */
function cornerOf({ box, habits }: TopLevel, window: ProgramWindow, scale: number): Point | undefined {
  if (habits.relativeBoxes) return centredIn(window.box, box, scale);
  if (!window.origin) return { x: 0, y: 0 };
  const spare = [box.width * scale - window.box.width, box.height * scale - window.box.height];
  if (spare.some((length) => length <= -scale)) return undefined;
  // A tree that is larger than its window describes the shadow too.
  const { x, y } = spare.some((length) => length >= scale) ? window.origin : window.box;
  return { x: x - box.x * scale, y: y - box.y * scale };
}

/** A window that draws its own frame has a margin around what the tree describes. */
function centredIn(window: Box, { x, y, width, height }: Box, scale: number): Point {
  return {
    x: window.x + Math.round((window.width - width * scale) / 2) - x * scale,
    y: window.y + Math.round((window.height - height * scale) / 2) - y * scale,
  };
}

function gapsBetween(a: Box, b: Box): number[] {
  return [a.x - b.x, a.y - b.y, rightOf(a) - rightOf(b), bottomOf(a) - bottomOf(b)].map(Math.abs);
}

function mayBePopup({ kind, name, habits }: TopLevel): boolean {
  return !habits.relativeBoxes && kind !== 'dialog' && (kind !== 'window' || name === '');
}
