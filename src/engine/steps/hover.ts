// A row may show its buttons only once the pointer is on it, and one of them would then take the click.
import { isHidden, type Control } from '../../desktop/controls/controls.js';
import type { Target } from '../../language/model.js';
import { contains, dotAt, grown, intersection, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Context } from '../context.js';
import { Miss } from '../halt.js';
import type { Run } from '../run.js';
import type { Aim } from '../sight/aim.js';
import { isControl } from '../sight/controls.js';
import { describeTarget } from '../sight/search.js';
import type { View } from '../sight/view.js';

/** Whatever lies over the point has a side or a caption within so many pixels of it. */
const REACH = 60;
/** A flat button gets its frame here. */
const FRAME = 4;

/** Brings the pointer to a target that `before` shows. Gives a miss if the target has to be looked for again. */
export async function approach(
  target: Target,
  aim: Aim,
  before: View,
  { run, deadline, variables }: Context,
): Promise<Miss | undefined> {
  const { point, match } = aim;
  // An image is not found in the look that hovering gives it, and the entries of a menu open as the pointer rests.
  if (target.kind === 'point' || target.kind === 'image' || target.offset) return undefined;
  if ((await before.popups()).some((popup) => contains(popup, dotAt(point)))) return undefined;
  const was = await before.frame();
  const notReady = (detail: string): Miss =>
    new Miss(`${describeTarget(target, variables)} did not become ready`, {
      detail,
      lookAgainMs: 0,
      isOutdated: true,
    });
  if (!(await run.rest.wakesFor(() => run.input.approach(point), point, deadline))) {
    await run.input.park();
    return notReady('its program takes no input there. It is busy, or a dialog must be answered first');
  }
  const ready = await run.rest.untilReady(deadline, [point]);
  if (ready instanceof Miss) return ready;
  // A page is drawn by another process than the one that answers.
  const drawnAt = run.clock.now() + run.times.steady;
  while (run.rest.seesReadiness && run.clock.now() < drawnAt && !(await run.rest.isCalm(deadline)))
    await deadline.sleep(run.times.frame);
  const hasChanged = showsOtherwise(aim, was, await run.screen.frame(), run);
  // Without a ping, nothing tells that the picture is up to date.
  const asksTree = !hasChanged && isControl(match) && !run.rest.takesPingsAt(point);
  if (!(asksTree ? await isCoveredNow(match.control, point, run) : hasChanged)) return undefined;
  return notReady('something else shows in its place once the pointer is there');
}

/** Whether something has come or gone at the aim, or at what it was found by. */
export function showsOtherwise(
  { box, point, match, landmarks = [] }: Aim,
  was: Frame,
  now: Frame,
  run: Run,
): boolean {
  const near = intersection(isControl(match) ? grown(box, -FRAME) : box, grown(dotAt(point), REACH)) ?? box;
  return [near, ...landmarks].some((part) => run.vision.hasOtherStrokes(was, now, part));
}

/** With no tree to ask, a bar is known by how it pales the words as the pointer brings it up. */
export async function isUnderScrollBar(
  { box, point }: Aim,
  view: View,
  unhovered: View,
  run: Run,
): Promise<boolean> {
  const [windows, popups] = await Promise.all([view.windows(), view.popups()]);
  if (
    run.offers('controls') &&
    (await run.screen.trees.controls.hasScrollBarAt?.({ windows, popups }, point))
  )
    return true;
  const [was, now] = [await unhovered.frame(), await run.screen.frame()];
  return run.vision.hasPaled(was, now, { ...box, y: point.y, height: 2 });
}

async function isCoveredNow({ key, role, window }: Control, point: Point, { screen }: Run): Promise<boolean> {
  screen.forget();
  const view = screen.view();
  const now = (await view.controls({ roles: [role], window })).controls.find((each) => each.key === key);
  return now !== undefined && isHidden(await view.hitTest(now, point));
}
