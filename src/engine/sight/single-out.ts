// What could be added to an ambiguous target, so that it means just one of its matches.
import { ALL_ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import { literal } from '../../language/template.js';
import { isMapping, type Written } from '../../language/write.js';
import { centreOf, contains, type Box } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { isOutOfSight } from './choice.js';
import { fitsName, isSameName, shownName } from './control-names.js';
import { dotIn, isControl } from './controls.js';
import { isLasting } from './lasting-names.js';
import { TreeIndex } from './tree-index.js';
import type { Viewpoint } from './viewpoint.js';

const ADVISED = 4;
/** These are named after all that they say, so the name changes with any part. */
export const NAMED_BY_PARTS: readonly Role[] = ['row', 'status', 'alert', 'tooltip'];
/** A window seldom has a second one of these. */
const LANDMARKS: readonly Role[] = ['toolbar', 'menu', 'dialog', 'alert', 'status', 'table', 'list', 'tree'];

/** A control, or the place of a text or an image. */
type Thing = Control | Box;

/** Nothing if the tree tells none of them apart. */
export async function waysToSingleOut(
  matches: readonly Match[],
  { view, run }: Viewpoint,
): Promise<string | undefined> {
  if (!run.offers('controls')) return undefined;
  const scope = {
    roles: ALL_ROLES,
    withDescriptions: true,
    ...(matches.some(isOutOfSight) && { offscreen: true }),
  };
  const tree = new TreeIndex((await view.controls(scope)).controls);
  const thingOf = (match: Match): Thing => (isControl(match) ? match.control : match);
  const ways = matches.slice(0, ADVISED).map((match) => {
    const [way] = keysToSingleOut(
      thingOf(match),
      matches.filter((each) => each !== match).map(thingOf),
      tree,
    );
    return { match, way };
  });
  if (ways.every(({ way }) => way === undefined)) return undefined;
  const choices = ways.map(({ match, way }, index) => {
    const { x, y } = centreOf(match);
    return `${quoted(way ?? { index })}${isOutOfSight(match) ? '' : ` for ${x},${y}`}`;
  });
  return `Choose with ${choices.join(', or ')}`;
}

/** Each is a key of a target that holds for the thing and for none of the others. The most lasting comes first. */
export function* keysToSingleOut(
  thing: Thing,
  others: readonly Thing[],
  tree: TreeIndex,
): Generator<Written> {
  if ('role' in thing) {
    const rivals = others.filter((other) => 'role' in other);
    yield* byOwnWords(thing, rivals, tree);
  }
  for (const container of byContainer(thing, others, tree)) yield { in: container };
}

function* byOwnWords(control: Control, rivals: readonly Control[], tree: TreeIndex): Generator<Written> {
  const name = shownName(control);
  if (isLasting(name) && !rivals.some((rival) => fitsName(rival, name))) yield { name: literal(name) };
  else if (isLasting(name) && !rivals.some((rival) => fitsName(rival, { by: 'equals', text: name })))
    yield { name: { equals: literal(name) } };
  const descriptionOf = ({ key }: Control): string => tree.get(key)?.description ?? '';
  const description = descriptionOf(control);
  if (isLasting(description) && !rivals.some((rival) => isSameName(descriptionOf(rival), description)))
    yield { description: literal(description) };
}

function* byContainer(thing: Thing, others: readonly Thing[], tree: TreeIndex): Generator<Written> {
  const around = (inner: Thing): Control[] =>
    'role' in inner ? tree.around(inner) : tree.controls.filter(({ box }) => contains(box, dotIn(inner)));
  const withOthers = new Set(others.flatMap(around));
  const own = around(thing)
    .filter((each) => !withOthers.has(each))
    .sort((a, b) => b.ancestors.length - a.ancestors.length);
  const isShared = (role: Role, name?: string): boolean =>
    tree.find(role, name).some((each) => withOthers.has(each));

  for (const container of own) {
    const [{ role }, name] = [container, shownName(container)];
    if (hasOwnName(container) && !isShared(role, name)) yield { role, name: literal(name) };
  }
  for (const { role } of own) if (LANDMARKS.includes(role) && !isShared(role)) yield { role };
  for (const container of own) {
    const isRival = (other: Control): boolean =>
      withOthers.has(other) && !container.ancestors.includes(other.key);
    const target = byPart(container, isRival, tree);
    if (target) yield target;
  }
}

/** A target with `has`, which finds the container and none of its rivals. */
export function byPart(
  container: Control,
  isRival: (other: Control) => boolean,
  tree: TreeIndex,
): Written | undefined {
  const { role } = container;
  // Of the containers that have a part, the innermost is meant.
  const holderOf = (part: Control): Control | undefined =>
    tree.around(part).findLast((each) => each.role === role);
  const leadsToRival = (part: Control): boolean => {
    const holder = holderOf(part);
    return holder !== undefined && holder !== container && isRival(holder);
  };
  const tells = (part: Control): boolean =>
    holderOf(part) === container &&
    hasOwnName(part) &&
    !tree.find(part.role, shownName(part)).some(leadsToRival);
  // A number is more often a place in the list, or an amount that changes.
  const parts = tree.inside(container);
  const part = parts.find((each) => /\p{L}/u.test(shownName(each)) && tells(each)) ?? parts.find(tells);
  return part && { role, has: { role: part.role, name: literal(shownName(part)) } };
}

function hasOwnName(control: Control): boolean {
  return !NAMED_BY_PARTS.includes(control.role) && isLasting(shownName(control));
}

/** As YAML, with every name in quotes, since it stands in a sentence. */
function quoted(keys: Written): string {
  const pairs = Object.entries(keys).map(([key, value]) => {
    if (isMapping(value)) return `${key}: { ${quoted(value)} }`;
    return `${key}: ${key === 'role' ? String(value) : JSON.stringify(value)}`;
  });
  return pairs.join(', ');
}
