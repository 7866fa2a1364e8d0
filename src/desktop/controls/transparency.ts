// No tree tells that a widget is transparent, as a page's button with `opacity: 0` is. The picture does.
import type { Clock } from '../../system/clock.js';
import {
  bottomOf,
  centreOf,
  contains,
  grown,
  intersection,
  rightOf,
  wholeOf,
  type Box,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { isHidden, type Control, type Role } from './controls.js';
import { hitAt } from './hit-test.js';
import { Ink } from './ink.js';
import type { Spot } from './spot.js';

/** A cell may be named after what it does not draw. */
// prettier-ignore
const CAPTIONED = new Set<Role>(['button', 'link', 'label', 'tab', 'menuitem', 'alert', 'status', 'tooltip', 'dialog']);
/** In a page, which alone lags, these are often transparent on purpose, under a drawing of them. */
const TICKS = new Set<Role>(['checkbox', 'radio']);
/** A field that shows has a frame within so many pixels. In a page it may be that of something around it. */
const [FIELD_MARGIN, OWN_FRAME] = [10, 3];
const HIGHEST_LINE = 48;
/** Less than that of the faintest disabled caption. */
const LEAST_CONTRAST = 6;
/** A box is rounded outwards, and may take in its neighbour's border. */
const EDGE = 2;

export class Transparency {
  /** By key, where each was when that was confirmed. */
  private readonly confirmed = new Map<string, string>();

  constructor(
    private readonly capture: () => Promise<Frame>,
    private readonly clock: Clock,
  ) {}

  async hides(control: Control, spot: Spot): Promise<boolean> {
    const { key, role, box, lagMs = 0 } = control;
    const { scale } = spot.placed.mapping;
    const isField = role === 'textbox' && !control.focused && isLine(box, scale);
    if (!spot.habits.transparency || !(isField || hasCaption(control))) return false;
    if (control.blocked || spot.covers.some((cover) => intersection(cover, box))) return false;
    const frame = await spot.screen.picture();
    // A window that has not been painted yet is blank all over.
    if (!isBackground(frame, box) || isBlank(frame, spot.placed.window.box)) return false;
    const margin = Math.round((spot.inPage ? FIELD_MARGIN : OWN_FRAME) * scale) + EDGE;
    const around = intersection(grown(box, margin), spot.placed.window.box);
    if (isField && !isBlank(frame, around ?? box)) return false;
    const place = JSON.stringify(await spot.node.box());
    if (this.confirmed.get(key) === place) return true;
    // The edge of a scroller may leave only its padding, and a cover that is named helps more than "not showing".
    const whole = await spot.boxOf(spot.node);
    if (!whole || !contains(box, whole) || isHidden(await hitAt(spot, centreOf(box)))) return false;
    // It may only have moved, with its tree yet to learn of it.
    await this.clock.sleep(lagMs);
    const placeNow = JSON.stringify(await (await spot.node.fresh()).box());
    if (placeNow !== place || !isBackground(await this.capture(), box)) return false;
    this.confirmed.set(key, place);
    return true;
  }
}

/** By the picture alone, which spares asking its program about each of the others. */
export function mayBeTransparent(control: Control, frame: Frame): boolean {
  return hasCaption(control) && isBackground(frame, control.box);
}

function hasCaption({ role, name, lagMs, isPainted, inPopup }: Control): boolean {
  const isRow = role === 'listitem' && !isPainted && !inPopup;
  const isTick = TICKS.has(role) && lagMs === undefined;
  return (CAPTIONED.has(role) || isRow || isTick) && /[\p{L}\p{N}]/u.test(name);
}

/** An editor is larger, and the field of a page's own combo box only a sliver. Both may be blank. */
function isLine({ width, height }: Box, scale: number): boolean {
  return height <= HIGHEST_LINE * scale && width > height;
}

/** A swatch is of one colour too, but that colour ends at its sides. */
function isBackground(frame: Frame, box: Box): boolean {
  if (!isBlank(frame, box)) return false;
  const { x, y } = centreOf(box);
  const lines = [
    { x: box.x - EDGE, y, width: x - box.x + EDGE, height: 1 },
    { x, y, width: rightOf(box) - x + EDGE, height: 1 },
    { x, y: box.y - EDGE, width: 1, height: y - box.y + EDGE },
    { x, y, width: 1, height: bottomOf(box) - y + EDGE },
  ];
  return lines.some((line) => !hasInk(frame, line));
}

function isBlank(frame: Frame, box: Box): boolean {
  const inside = grown(box, -EDGE);
  if (inside.width <= 0 || inside.height <= 0 || !contains(wholeOf(frame), inside)) return false;
  // Nearly always, the line through the middle settles it.
  return !hasInk(frame, { ...inside, y: centreOf(inside).y, height: 1 }) && !hasInk(frame, inside);
}

function hasInk(frame: Frame, box: Box): boolean {
  return new Ink(frame, box, LEAST_CONTRAST).amountIn(box) > 0;
}
