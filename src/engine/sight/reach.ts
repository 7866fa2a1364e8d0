// The second witness for a control: a point of it that something other than its own box confirms.
import { isHidden, ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { contrastIn } from '../../vision/pixels.js';
import {
  centreOf,
  contains,
  dotAt,
  grown,
  intersection,
  rightOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import { DOUBLE_CLICK_PIXELS, isNear } from '../double-click.js';
import { asRead, describeControl } from './control-names.js';
import type { Obstacle } from './finder.js';
import { widgetOver } from './item-widgets.js';
import type { Viewpoint } from './viewpoint.js';

/** The places that are tried, as shares of the box. Up and down come first, since a row's own buttons are at its ends. */
const ACROSS = [0.5, 0.25, 0.75, 0.08, 0.92];
const DOWN = [0.5, 0.25, 0.75, 0.1, 0.9];
/** From its top. All the rest of an open branch belongs to the items in it. */
const FIRST_LINE = 8;
const ARROW_WIDTH = 16;
const TITLE_HEIGHT = 30;
const PANEL_BORDER = 4;
/** The tree rounds its boxes, so a cover may reach this much further than it says. */
const COVER_MARGIN = 1;
/** Of 255. The border of a field on a plain ground has more contrast. */
const FAINTEST_EDGE = 12;
/** A click does the same anywhere on these. */
const UNIFORM: readonly Role[] = [
  'button',
  'checkbox',
  'radio',
  'switch',
  'link',
  'menuitem',
  'tab',
  'listitem',
];
/** Within another control, these leave a click to it. */
const PASSIVE: readonly Role[] = ['label', 'image', 'cell'];

/** @param part The arrow of a combo box. A click elsewhere in one that can be typed in only places the caret. */
export async function pointOn(
  control: Control,
  viewpoint: Viewpoint,
  part?: 'arrow',
): Promise<Point | Obstacle> {
  const says = (state: string, box?: Box): Obstacle => ({
    detail: `${describeControl(control)} is there, but ${state}`,
    rulesOut: true,
    box,
  });
  const isScrolled = (state: string): Obstacle => ({ ...says(state), rulesOut: false, needsScrolling: true });
  if (control.offscreen || control.isSliver)
    return isScrolled(control.offscreen ? 'out of sight' : 'only its edge shows');
  const points = control.isTitled
    ? await pointsOnTitle(control, viewpoint)
    : pointsOf(control, viewpoint, part);
  if (points.length === 0) return says('its title could not be read');
  let obstacle: Obstacle | undefined;
  const covers: Box[] = [];
  let [hitElsewhere, isAtEdge] = [false, false];
  let underPanel: { point: Point; panel: Box } | undefined;
  const centre = centreOf(control.box);
  const margin = Math.ceil(COVER_MARGIN * viewpoint.view.scaleOf(control));
  for (const point of points) {
    if (covers.some((box) => contains(grown(box, margin), dotAt(point)))) continue;
    const layer = await layerOver(control, point, viewpoint);
    if (layer) obstacle ??= says(layer.state, layer.box);
    if (layer) continue;
    if (control.blocked) return says('behind a dialog that must be answered first');
    const mayHoldOthers = !isNear(point, centre, 0) || control.role === 'row';
    if (
      !part &&
      (!control.grip || control.role === 'row') &&
      mayHoldOthers &&
      (await isOnOwnControl(control, point, viewpoint))
    )
      continue;
    const hit =
      (await widgetOver(control, point, viewpoint)) ?? (await viewpoint.view.hitTest(control, point));
    if (hit.on === 'unknown' && hit.panel) {
      underPanel ??= { point, panel: hit.panel };
      covers.push(hit.panel);
      continue;
    }
    // Once one point has been seen to belong to something else, the box is no longer believed for another.
    if (hit.on === 'target' || (hit.on === 'unknown' && !hitElsewhere)) return point;
    isAtEdge ||= hit.on === 'edge';
    if (hit.on !== 'other') continue;
    hitElsewhere = true;
    obstacle ??= says(`covered by ${hit.what}`, hit.box);
    if (hit.box) covers.push(hit.box);
  }
  if (isAtEdge && !obstacle) return isScrolled('under the border or the scroll bar of its view');
  if (!underPanel || hitElsewhere) return obstacle ?? says('out of sight');
  const { point, panel } = underPanel;
  return (await showsThrough(control, panel, viewpoint)) ? point : says('covered by an empty panel', panel);
}

/** The panel holds nothing, so whatever is drawn within its border is the control's. */
async function showsThrough({ box }: Control, panel: Box, { view }: Viewpoint): Promise<boolean> {
  const hidden = intersection(box, grown(panel, -PANEL_BORDER));
  return hidden !== undefined && contrastIn(await view.frame(), hidden) >= FAINTEST_EDGE;
}

/** Whether what is drawn at the point is the control's. It may be, though a dialog takes the input. */
export async function showsAt(control: Control, point: Point, viewpoint: Viewpoint): Promise<boolean> {
  if (await layerOver(control, point, viewpoint)) return false;
  return !isHidden(await viewpoint.view.hitTest(control, point));
}

async function pointsOnTitle(control: Control, { view, run, signal }: Viewpoint): Promise<Point[]> {
  const { box, name } = control;
  const region = { ...box, height: Math.min(box.height, TITLE_HEIGHT * view.scaleOf(control)) };
  const query = { region, language: run.sequence.defaults.language, signal };
  return (await run.vision.findText(await view.frame(), asRead(name), query)).matches.map(centreOf);
}

function pointsOf(control: Control, { view, avoid }: Viewpoint, part?: 'arrow'): Point[] {
  const box = control.grip ?? control.box;
  const [centre, scale] = [centreOf(box), view.scaleOf(control)];
  const arrowX = Math.max(centre.x, rightOf(box) - Math.round((ARROW_WIDTH * scale) / 2));
  const columns = part ? [arrowX] : ACROSS.map((share) => box.x + Math.floor(box.width * share));
  const rows = DOWN.map((share) => box.y + Math.floor(box.height * share));
  const firstLine = box.y + Math.round(FIRST_LINE * scale);
  if (rows.every((y) => y > firstLine)) rows.push(firstLine);
  const points = columns.flatMap((x) => rows.map((y) => ({ x, y })));
  if (part || !avoid || !isNear(avoid, centre, scale) || !UNIFORM.includes(control.role)) return points;
  // A second click a little aside is a single click at once.
  const aside = Math.ceil(1.5 * DOUBLE_CLICK_PIXELS * scale);
  return box.width >= 3 * aside ? [{ ...centre, x: centre.x - aside }, ...points] : points;
}

/** The window or popup that is on top at the point, unless it is the control's own. */
async function layerOver(
  { window, inPopup }: Control,
  point: Point,
  { view, run }: Viewpoint,
): Promise<{ state: string; box?: Box } | undefined> {
  const top = (await view.layers()).find(({ box }) => contains(box, dotAt(point)));
  // Swing draws a popup inside its window if it fits, and a driver that knows no layers sees no popups.
  const seesPopups = run.screen.driver?.layers !== undefined || !run.screen.isLive;
  if (top?.window === window || (inPopup && (top?.window === undefined || !seesPopups))) return undefined;
  if (!top) return { state: 'out of sight' };
  const title = (await view.windows()).find(({ id }) => id === top.window)?.title;
  return { state: `covered by ${title === undefined ? 'a popup' : `window ${quote(title)}`}`, box: top.box };
}

/** A row may hold a button, which would take the click for itself. */
async function isOnOwnControl({ key, window }: Control, point: Point, { view }: Viewpoint): Promise<boolean> {
  const { controls } = await view.controls({
    roles: ROLES.filter((role) => !PASSIVE.includes(role)),
    window,
  });
  return controls.some(({ ancestors, box }) => ancestors.includes(key) && contains(box, dotAt(point)));
}
