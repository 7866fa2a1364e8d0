// The box and the name of a node that a walk has come to.
import { intersection, type Box } from '../../vision/geometry.js';
import { boxOfMenu, nameOfContainer } from './containers.js';
import type { Role } from './controls.js';
import { isFolded, NOWHERE } from './offscreen.js';
import type { Seen } from './seen.js';
import type { Spot } from './spot.js';
import { descendants, wordsInside } from './values.js';

/** Those that go by the words in them, if they have no name. */
// prettier-ignore
const SPEAKERS = new Set<Role>(['button', 'checkbox', 'radio', 'link', 'menuitem', 'tab', 'cell', 'listitem', 'treeitem']);

const MESSAGES = new Set<Role>(['alert', 'status', 'tooltip']);

export async function seeControl(spot: Spot, role: Role): Promise<Seen | undefined> {
  const { node } = spot;
  const [box, own] = await Promise.all([
    spot.kind === 'date' && !spot.isAway ? firstPartOf(spot) : boxOf(spot),
    node.name(),
  ]);
  if (!box || (role === 'listitem' && spot.inPage && !spot.isAway && (await isFolded(spot))))
    return undefined;
  const name = own === '' && SPEAKERS.has(role) ? await wordsInside(node) : own;
  // A page lays out its forms in lists too.
  const owner = spot.inPage
    ? undefined
    : spot.parent?.lineage.findLast(({ kind }) => kind === 'listitem' || kind === 'button');
  return { spot, role, box, name, ancestors: spot.ancestors, owner: owner?.node.key };
}

/** What is typed into a date goes to the part that was clicked, and on from there. */
async function firstPartOf(date: Spot): Promise<Box | undefined> {
  const [whole, [first]] = await Promise.all([date.visibleBox(), descendants(date.node, ['spinbutton'])]);
  const part = first && (await date.boxOf(first));
  return whole && part ? intersection(whole, part) : whole;
}

/** One that is out of sight has the place that it claims, so that it is tied to its label. */
function boxOf(spot: Spot): Promise<Box | undefined> {
  if (spot.isUndrawn) return Promise.resolve(NOWHERE);
  return spot.isAway ? spot.boxOf(spot.node) : spot.visibleBox();
}

export async function seeContainer(spot: Spot, role: Role): Promise<Seen | undefined> {
  const box = await (spot.role === 'menuitem' ? boxOfMenu(spot) : boxOf(spot));
  // An info bar that is not revealed keeps a height of one pixel, and so does what a page has only for screen readers.
  if (!box || (MESSAGES.has(role) && box.height <= 1 && !spot.isAway)) return undefined;
  return { spot, role, box, name: await nameOfContainer(spot.node, role), ancestors: spot.ancestors };
}
