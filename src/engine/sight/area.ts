// From a region or a position, as it is written, to pixels.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { fillName } from '../../language/matcher.js';
import type { Length, Name, Position, Region } from '../../language/model.js';
import { parseLength, quote } from '../../language/values.js';
import {
  centreOf,
  contains,
  dotAt,
  intersection,
  wholeOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Halt, Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import { hasTitle, titled, windowMiss } from './titles.js';
import type { Viewpoint } from './viewpoint.js';

export interface Area {
  /** As asked for; points are relative to this. */
  readonly box: Box;
  /** The part of it that is on the screen. */
  readonly visible: Box;
  /** The one that the region names. */
  readonly window?: DesktopWindow;
}

const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

/** A region of a window that is not there, or is off the screen, is a miss; any other off the screen fails. */
export async function areaOf(region: Region | undefined, viewpoint: Viewpoint): Promise<Area | Miss> {
  const { view, variables } = viewpoint;
  const screen = wholeOf(await view.frame());
  if (!region) return { box: screen, visible: screen };
  const window =
    region.window === undefined ? undefined : await windowOf(fillName(region.window, variables), viewpoint);
  if (window instanceof Miss) return window;

  const box = place(region, window ? window.box : screen, variables);
  const visible = intersection(window ? (intersection(box, window.box) ?? NOWHERE) : box, screen);
  if (visible) return { box, visible, ...(window && { window }) };
  const where = `the region ${box.width}x${box.height} at ${box.x},${box.y}`;
  if (window)
    return new Miss(`${where} did not come to lie in the visible part of window ${quote(window.title)}`);
  throw new Halt(
    'INVALID_VALUE',
    `${where} is outside the screen, which is ${screen.width}x${screen.height}`,
  );
}

/** Leaves out what another window shows over that of the area. Its own dialogs and menus count as a part of it. */
export async function onOwnWindow(
  matches: readonly Match[],
  { window }: Area,
  { view }: Viewpoint,
): Promise<{ matches: readonly Match[]; doubt?: Miss }> {
  if (!window || matches.every((match) => 'control' in match)) return { matches };
  const [layers, windows] = await Promise.all([view.layers(), view.windows()]);
  const isOwn = (other?: DesktopWindow): boolean =>
    other?.id === window.id || other?.modal === true || other?.parent === window.id;
  const strangerOver = (match: Match): DesktopWindow | undefined => {
    const top = layers.find(({ box }) => contains(box, dotAt(centreOf(match))));
    return windows.find((other) => other.id === top?.window && !isOwn(other));
  };
  const stranger = matches.map(strangerOver).find(Boolean);
  return {
    matches: matches.filter((match) => !strangerOver(match)),
    doubt:
      stranger &&
      new Miss(`window ${quote(window.title)} did not come into view`, {
        detail: `the match is in window ${quote(stranger.title)}, which lies over it`,
      }),
  };
}

/** A point of an area, which must be on the screen. */
export function pointIn({ box }: Area, at: Position, viewpoint: Viewpoint): Promise<Point> {
  const x = box.x + Math.round(pixels(at.x, box.width, viewpoint.variables));
  const y = box.y + Math.round(pixels(at.y, box.height, viewpoint.variables));
  // 100% is the last pixel, not the one after it.
  const inside = (value: number, length: Length, end: number): number =>
    length === '100%' ? end - 1 : value;
  return onScreen(
    { x: inside(x, at.x, box.x + box.width), y: inside(y, at.y, box.y + box.height) },
    viewpoint,
  );
}

export async function onScreen(point: Point, { view }: Viewpoint): Promise<Point> {
  const { width, height } = await view.frame();
  if (point.x >= 0 && point.y >= 0 && point.x < width && point.y < height) return point;
  throw new Halt(
    'INVALID_VALUE',
    `the point ${point.x},${point.y} is outside the screen, which is ${width}x${height}`,
  );
}

export function exactly({ x, y, width, height }: Box): Region {
  return { x, y, width, height };
}

async function windowOf(title: Name, viewpoint: Viewpoint): Promise<DesktopWindow | Miss> {
  const windows = await viewpoint.view.windows();
  const chosen = windows.find((window) => window.id === viewpoint.window && hasTitle(window.title, title));
  const window =
    title === 'active' ? windows.find(({ active }) => active) : (chosen ?? titled(title, windows)[0]);
  return window && title !== '' ? window : windowMiss(title, viewpoint);
}

function place(region: Region, within: Box, variables: Variables): Box {
  const span = (start: Length = 0, length: Length | undefined, whole: number): [number, number] => {
    const from = pixels(start, whole, variables);
    const to = length === undefined ? whole : from + pixels(length, whole, variables);
    return [Math.round(from), to > from ? Math.max(1, Math.round(to) - Math.round(from)) : 0];
  };
  const [x, width] = span(region.x, region.width, within.width);
  const [y, height] = span(region.y, region.height, within.height);
  return { x: within.x + x, y: within.y + y, width, height };
}

function pixels(length: Length, whole: number, variables: Variables): number {
  return typeof length === 'number' ? length : parseLength(variables.fill(length), whole);
}
