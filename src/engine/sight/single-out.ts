// What could be added to an ambiguous target, so that it means just one of its matches.
import { ALL_ROLES, type Control } from '../../desktop/controls/controls.js';
import { centreOf, contains } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { isOutOfSight } from './choice.js';
import { fitsName, isSameName, shownName } from './control-names.js';
import { dotIn, isControl } from './controls.js';
import type { Viewpoint } from './viewpoint.js';

const ADVISED = 4;
const LONGEST_NAME = 60;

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
  const { controls } = await view.controls(scope);
  const ways = matches.slice(0, ADVISED).map((match) => {
    const others = matches.filter((each) => each !== match);
    return { match, way: byOwnWords(match, others, controls) ?? byContainer(match, others, controls) };
  });
  if (ways.every(({ way }) => way === undefined)) return undefined;
  const choices = ways.map(({ match, way }, index) => {
    const { x, y } = centreOf(match);
    return `${way ?? `index: ${index}`}${isOutOfSight(match) ? '' : ` for ${x},${y}`}`;
  });
  return `Choose with ${choices.join(', or ')}`;
}

function byOwnWords(
  match: Match,
  others: readonly Match[],
  controls: readonly Control[],
): string | undefined {
  if (!isControl(match)) return undefined;
  const rivals = others.filter(isControl).map(({ control }) => control);
  const name = shownName(match.control);
  if (isUsable(name) && !rivals.some((rival) => fitsName(rival, name))) return `name: ${written(name)}`;
  if (isUsable(name) && !rivals.some((rival) => fitsName(rival, { by: 'equals', text: name })))
    return `name: { equals: ${written(name)} }`;
  const descriptionOf = ({ key }: Control): string =>
    controls.find((each) => each.key === key)?.description ?? '';
  const description = descriptionOf(match.control);
  const isOwn =
    isUsable(description) && !rivals.some((rival) => isSameName(descriptionOf(rival), description));
  return isOwn ? `description: ${written(description)}` : undefined;
}

function byContainer(
  match: Match,
  others: readonly Match[],
  controls: readonly Control[],
): string | undefined {
  const holds = (container: Control, inner: Match): boolean =>
    isControl(inner)
      ? inner.control.ancestors.includes(container.key)
      : contains(container.box, dotIn(inner));
  const withOthers = controls.filter((each) => others.some((other) => holds(each, other)));
  const own = controls
    .filter((each) => holds(each, match) && !withOthers.includes(each))
    .sort((a, b) => b.ancestors.length - a.ancestors.length);
  const rivalsOf = ({ role }: Control): Control[] => withOthers.filter((each) => each.role === role);
  const inside = ({ key }: Control): Control[] => controls.filter(({ ancestors }) => ancestors.includes(key));

  const byName = (container: Control): string | undefined => {
    const name = shownName(container);
    // The name of a row changes with any of its cells.
    if (
      container.role === 'row' ||
      !isUsable(name) ||
      rivalsOf(container).some((rival) => fitsName(rival, name))
    )
      return undefined;
    return `in: { role: ${container.role}, name: ${written(name)} }`;
  };
  const byPart = (container: Control): string | undefined => {
    const foreign = rivalsOf(container)
      .filter(({ key }) => !container.ancestors.includes(key))
      .flatMap(inside);
    const part = inside(container).find(
      (each) =>
        isUsable(shownName(each)) &&
        !foreign.some((other) => other.role === each.role && fitsName(other, shownName(each))),
    );
    return (
      part &&
      `in: { role: ${container.role}, has: { role: ${part.role}, name: ${written(shownName(part))} } }`
    );
  };
  return own.map(byName).find(Boolean) ?? own.map(byPart).find(Boolean);
}

function isUsable(name: string): boolean {
  return name !== '' && name.length <= LONGEST_NAME;
}

/** As YAML, in which `${` would start a variable. */
function written(text: string): string {
  return JSON.stringify(text.replaceAll('${', () => '$${'));
}
