// A box that was fitted to the ink in the picture may fit the next row just as well. The words in it tell.
import { ITEM_ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import { boxAround, grown, intersection, wholeOf } from '../../vision/geometry.js';
import { CAPTIONED, captionsIn } from './captions.js';
import { hasName, namesOf } from './control-names.js';
import type { Viewpoint } from './viewpoint.js';

const WRITTEN_ON: readonly Role[] = [...CAPTIONED, ...ITEM_ROLES, 'row'];
/** A box is out by no more pixels than this. */
const FURTHEST = 72;

/** The name of a neighbour that is written where the control should be. */
export async function neighbourIn(control: Control, viewpoint: Viewpoint): Promise<string | undefined> {
  const { role, window, key, ancestors, isEstimated } = control;
  if (!isEstimated || !WRITTEN_ON.includes(role)) return undefined;
  const { view } = viewpoint;
  // A cell may say the same as the one below it, so all of its row is read.
  const holder = role === 'cell' ? ancestors.at(-1) : key;
  const { controls } = await view.controls({ roles: [role === 'row' ? 'cell' : role], window });
  const own = [control, ...controls.filter((each) => each.key === key || each.ancestors.at(-1) === holder)];
  const box = boxAround(own.map((each) => each.box));
  const reach = grown(box, FURTHEST * view.scaleOf(control));
  const neighbours = controls.filter((each) => !own.includes(each) && intersection(each.box, reach));
  const region = neighbours.length > 0 && intersection(box, wholeOf(await view.frame()));
  const isOwn = (text: string): boolean =>
    own.flatMap(namesOf).some((name) => ` ${name.toLowerCase()} `.includes(` ${text.toLowerCase()} `));
  const captions = region ? await captionsIn(region, viewpoint) : [];
  return captions.find(({ text }) => !isOwn(text) && neighbours.some((each) => hasName(each, text)))?.text;
}
