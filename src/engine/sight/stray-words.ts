// Words that are drawn in a window where its tree has nothing. They may be on a control that the tree leaves out.
import { ALL_ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { centreOf, contains, dotAt, intersection, type Box } from '../../vision/geometry.js';
import { phraseMatcher, plainText } from '../../vision/text/matching/phrase.js';
import type { Miss } from '../halt.js';
import { inDoubt } from './captions.js';
import { asRead, namesOf } from './control-names.js';
import type { Where } from './finder.js';
import type { Viewpoint } from './viewpoint.js';

/** Words that lie in these are theirs only if they are in their name. */
// prettier-ignore
const NAMED: readonly Role[] = [
  'label', 'cell', 'listitem', 'treeitem', 'table', 'dialog', 'group', 'list', 'row', 'tree', 'menu', 'toolbar', 'document',
];

const UNTOLD_BY_LABELS: Partial<Record<Role, string>> = {
  link: 'which of its words are a link',
  alert: 'whether it is an alert',
};

/** @param extent With `label`, the phrase counts only where it stands by itself. */
export async function doubtAboutStrayWords(
  phrase: string,
  extent: 'label' | 'words',
  where: Where,
  viewpoint: Viewpoint,
): Promise<Miss | undefined> {
  const { run, view, isQuick, signal } = viewpoint;
  if (isQuick || !/[\p{L}\p{N}]{2}/u.test(phrase)) return undefined;
  const query = { region: where.region, quick: true, language: run.sequence.defaults.language, signal };
  const { matches } = await run.vision.findText(await view.frame(), asRead(phrase), query);
  const drawn = matches.filter(
    (match) =>
      (extent === 'words' || match.wholeLabel) && (where.areas?.some((area) => isOn(area, match)) ?? true),
  );
  if (drawn.length === 0) return undefined;

  const [{ controls, unanswered }, layers, windows] = await Promise.all([
    view.controls({ roles: ALL_ROLES, window: where.window?.id }),
    view.layers(),
    view.windows(),
  ]);
  const spansIn = phraseMatcher(asRead(phrase), { extent: 'substring' });
  const bears = (control: Control): boolean =>
    !NAMED.includes(control.role) ||
    [control.name, ...namesOf(control)].some((name) => spansIn(plainText(name)).length > 0);
  const stray = drawn.find((match) => {
    const top = layers.find(({ box }) => isOn(box, match))?.window;
    const window = windows.find(({ id }) => id === top && id === (where.window?.id ?? id));
    if (!window || unanswered.has(window.id) || !isOn(window.box, match)) return false;
    return !controls.some(
      (control) => control.window === top && intersection(control.box, match) && bears(control),
    );
  });
  return (
    stray &&
    inDoubt(
      stray,
      `the part of the window that shows ${quote(phrase)} gave no accessibility tree`,
      'use "text" there',
    )
  );
}

/** Outside a web page, a link is only a part of a label's words, and a bar with a message is often just a box. */
export async function doubtAboutLabel(
  phrase: string,
  roles: readonly Role[],
  { region, window, within }: Where,
  { view }: Viewpoint,
): Promise<Miss | undefined> {
  const [role, ...others] = roles;
  const untold = role && others.length === 0 && UNTOLD_BY_LABELS[role];
  if (!untold) return undefined;
  const spansIn = phraseMatcher(asRead(phrase), {});
  const label = (await view.controls({ roles: ['label'], window: window?.id })).controls.find(
    ({ name, box, lagMs, ancestors }) =>
      lagMs === undefined &&
      isOn(region, box) &&
      (!within || ancestors.some((key) => within.has(key))) &&
      spansIn(plainText(asRead(name))).length > 0,
  );
  const complaint = `the label that shows ${quote(phrase)} did not tell ${untold}`;
  return label && inDoubt(label.box, complaint, 'use "text" there');
}

function isOn(area: Box, words: Box): boolean {
  return contains(area, dotAt(centreOf(words)));
}
