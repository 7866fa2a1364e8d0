// What can be checked of the whole list or table that an item is in.
import type { Control, Role } from '../desktop/controls/controls.js';
import { inReadingOrder } from '../engine/sight/choice.js';
import { namesOf } from '../engine/sight/control-names.js';
import { isLasting } from '../engine/sight/lasting-names.js';
import { literal } from '../language/template.js';
import type { Written } from '../language/write.js';
import type { Session } from '../session/session.js';
import { controlProposal } from '../session/targets/propose.js';
import { treeOf, type Scene } from '../session/targets/scene.js';
import { inTime } from './in-time.js';

/** What is counted, by the role of what was picked. */
const ITEMS: Partial<Record<Role, Role>> = {
  listitem: 'listitem',
  treeitem: 'treeitem',
  cell: 'row',
  row: 'row',
};
const HOLDERS: readonly Role[] = ['list', 'tree', 'table'];
const MOST_NAMES = 6;
/** A table that takes longer to be read whole gets no count. */
const LONGEST_READING_MS = 2000;

/** Conditions with `count` and `names`. As in a step, items that are scrolled out of sight count too. */
export async function countsAt(picked: Control, scene: Scene, session: Session): Promise<Written[]> {
  const tree = treeOf(scene, picked.window);
  const role = [...tree.around(picked), picked].map((each) => ITEMS[each.role]).findLast(Boolean);
  const holder = tree.around(picked).findLast((each) => HOLDERS.includes(each.role));
  const within = role && holder && (await controlProposal(holder, scene, session.vision));
  if (!within) return [];
  const reading = session.view(scene).controls({ roles: [role], offscreen: true, within: [holder.key] });
  const list = await inTime(reading, LONGEST_READING_MS);
  if (!list || list.unanswered.has(picked.window)) return [];
  const items = list.controls.filter(({ ancestors }) => ancestors.includes(holder.key));
  const names = inReadingOrder(items.map((control) => ({ ...control.box, control }))).map(
    ({ control }) =>
      // The last is without a web page's bullet.
      namesOf(control).at(-1) ?? '',
  );
  const target = { role, in: within };
  const areFew = names.length <= MOST_NAMES && names.every(isLasting);
  return items.length === 0
    ? []
    : [{ ...target, count: items.length }, ...(areFew ? [{ ...target, names: names.map(literal) }] : [])];
}
