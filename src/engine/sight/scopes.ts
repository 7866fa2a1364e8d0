// `in` and `has`: a match must lie in one control, or hold another.
import { ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import type { PatternSearch, Searchable, TextSearch } from '../../language/model.js';
import { counted } from '../../system/counting.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import { boxAround, contains, intersection, type Box } from '../../vision/geometry.js';
import { phraseMatcher, plainText } from '../../vision/text/matching/phrase.js';
import type { Match } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import { isOutOfSight } from './choice.js';
import { asRead, listNames, shownName } from './control-names.js';
import { countsOffscreen, dotIn, isControl, type ControlMatch } from './controls.js';
import type { Where } from './finder.js';
import type { Screen } from './screen.js';
import type { Found } from './found.js';
import { doubtAboutLabel, doubtAboutStrayWords } from './stray-words.js';
import { doubtAboutBranch, isFlatBranch } from './tree-doubts.js';
import type { Viewpoint } from './viewpoint.js';

type Search = (target: Searchable, viewpoint: Viewpoint) => Promise<Found | Miss>;

export interface Containers {
  readonly matches: readonly ControlMatch[];
  readonly doubt?: Miss;
  /** What tells the container of a match from another that may take its place. */
  landmarksOf(match: Match): Box[];
}

interface Holders {
  readonly matches: readonly Match[];
  readonly partsOf: (match: Match) => readonly Match[];
  readonly doubt?: Miss;
  /** Why none is left. */
  readonly detail?: string;
}

/** One of these looks like the next, but for what it says. */
const ITEMS: readonly Role[] = ['row', 'listitem', 'treeitem', 'cell'];
/** About as high as the title of a group. */
const TITLE_HEIGHT = 30;
const containersSeen = new WeakMap<Screen, Set<string>>();

/** Nothing for a target without `in`. It may lie in any of several. */
export async function containersOf(
  target: Searchable,
  viewpoint: Viewpoint,
  search: Search,
): Promise<Containers | Miss | undefined> {
  if (!target.within) return undefined;
  const found = await search(target.within, forPartsOf(target, viewpoint));
  if (found instanceof Miss) return found;
  const { screen } = viewpoint.run;
  containersSeen.set(
    screen,
    (containersSeen.get(screen) ?? new Set()).add(kindOfContainer(target, viewpoint)),
  );
  const matches = found.matches.filter(isControl);
  const landmarksOf = (match: Match): Box[] =>
    matches
      .filter((container) => !isOutOfSight(container) && holds(container, match))
      .flatMap((container) => {
        const [parts, { role, box }] = [found.partsOf(container), container.control];
        if (parts.length > 0) return parts;
        if (ITEMS.includes(role)) return container;
        return role === 'group' ? { ...box, height: Math.min(box.height, TITLE_HEIGHT) } : [];
      });
  return { matches, doubt: found.doubt, landmarksOf };
}

/** A mistake in `in` must not pass for absence, any more than one in the title of a window. */
export function doubtAboutContainer(target: Searchable, miss: Miss, viewpoint: Viewpoint): Miss | undefined {
  const isLacking = (inner: Searchable): boolean =>
    inner.within !== undefined && (miss.lacks === inner.within || isLacking(inner.within));
  if (!isLacking(target) || containersSeen.get(viewpoint.run.screen)?.has(kindOfContainer(target, viewpoint)))
    return undefined;
  const why = 'nothing can be shown to be absent from a control that has never been seen';
  const detail = [why, miss.detail].filter(Boolean).join('; ');
  return new Miss(miss.complaint, { detail, isInconclusive: true, evidence: miss.evidence });
}

function kindOfContainer({ within }: Searchable, { variables }: Viewpoint): string {
  return JSON.stringify(within, (_, part: unknown) =>
    typeof part === 'string' ? variables.fillKnown(part) : part,
  );
}

/** A control is in another by its tree, and anything else by its place. */
export function partOf(where: Where, { kind }: Searchable, containers?: readonly Control[]): Where {
  if (!containers) return where;
  const boxes = containers.map(({ box }) => box);
  if (kind !== 'role')
    return { ...where, region: intersection(where.region, boxAround(boxes)) ?? where.region };
  const areas = boxes.filter((_, at) => !containers[at]?.offscreen);
  return { ...where, within: new Set(containers.map(({ key }) => key)), areas };
}

export async function lyingIn(
  matches: readonly Match[],
  containers: Containers | undefined,
  viewpoint: Viewpoint,
): Promise<readonly Match[]> {
  if (!containers) return matches;
  const isDrawnOn = await drawnOn(viewpoint);
  return matches.filter(
    (match) => isControl(match) || containers.matches.some((each) => isDrawnOn(each, match)),
  );
}

/** Those with the target's `has`. Of such that lie in one another, the innermost is meant. */
export async function having(
  candidates: readonly Match[],
  target: Searchable,
  where: Where,
  viewpoint: Viewpoint,
  search: Search,
): Promise<Holders> {
  if (target.kind !== 'role' || !target.has) return { matches: candidates, partsOf: () => [] };
  if (candidates.length === 0)
    return {
      matches: [],
      partsOf: () => [],
      doubt: await doubtAboutPart(target.roles, target.has, where, viewpoint),
    };
  const controls = candidates.filter(isControl);
  const inner = forPartsOf(target, viewpoint);
  const { parts, doubt } = await partsIn(controls, target.has, inner, search);
  const holders = controls.filter(({ control }) => parts.has(control.key));
  const outer = new Set(holders.flatMap(({ control }) => control.ancestors));
  const names = holders.length > 0 ? '' : listNames(controls.map(({ control }) => shownName(control)));
  return {
    matches: holders.filter(({ control }) => !outer.has(control.key)),
    partsOf: (match) => (isControl(match) ? (parts.get(match.control.key) ?? []) : []),
    doubt:
      doubt ??
      (holders.length > 0 ? undefined : await doubtAboutPart(target.roles, target.has, where, viewpoint)),
    detail:
      holders.length > 0
        ? undefined
        : `no such part is in ${counted(controls.length, 'control')} of that kind${names && `: ${names}`}`,
  };
}

/** What would hold the part may be in no tree, and the part with it. */
async function doubtAboutPart(
  roles: readonly Role[],
  has: Searchable,
  where: Where,
  viewpoint: Viewpoint,
): Promise<Miss | undefined> {
  const name = has.kind === 'role' && typeof has.name === 'string' ? [has.name] : [];
  const phrases = (has.kind === 'text' ? has.phrases : name).map((each) => viewpoint.variables.fill(each));
  const doubts = phrases.flatMap((phrase) => [
    doubtAboutLabel(phrase, roles, where, viewpoint),
    doubtAboutStrayWords(phrase, 'words', where, viewpoint),
  ]);
  return (await Promise.all(doubts)).find(Boolean);
}

/** By the key of the control that holds them. */
async function partsIn(
  controls: readonly ControlMatch[],
  has: Searchable,
  viewpoint: Viewpoint,
  search: Search,
): Promise<{ parts: ReadonlyMap<string, Match[]>; doubt?: Miss }> {
  const parts = new Map<string, Match[]>();
  const keys = new Set(controls.map(({ control }) => control.key));
  const add = (part: Match, holders: readonly string[]): void => {
    for (const key of holders) if (keys.has(key) && !parts.get(key)?.push(part)) parts.set(key, [part]);
  };
  const isPlain = has.anchors.length === 0 && (has.region ?? has.within ?? has.index) === undefined;
  // What is out of sight is in no picture, so words are looked for in the tree first.
  const isToldByTree = isPlain && (has.kind === 'text' || has.kind === 'pattern');
  if (isToldByTree) {
    const scope = viewpoint.offscreen ? { offscreen: true, within: [...keys] } : {};
    const list = await viewpoint.view.controls({ roles: ROLES, ...scope });
    const says = saying(has, viewpoint.variables);
    const own = controls.map(({ control }) => control).filter(({ role }) => role !== 'row');
    const held = list.controls.filter(({ key, ancestors }) =>
      [key, ...ancestors].some((each) => keys.has(each)),
    );
    for (const control of await withoutTransparent([...held, ...own].filter(says), viewpoint))
      add({ ...control.box, confidence: 1, ...{ control } }, [...control.ancestors, control.key]);
    if (
      controls.some(
        ({ control }) =>
          list.unanswered.has(control.window) && list.unanswered.get(control.window) !== 'no-page',
      )
    )
      return { parts, doubt: new Miss('what the controls hold could not be read whole') };
    const branch = own.find((each) => !parts.has(each.key) && isFlatBranch(each, list.controls));
    if (branch && list.controls.some(says)) return { parts, doubt: doubtAboutBranch(branch) };
    // An item that has words in the tree has them all there, which spares reading a whole table.
    const isSpeltOut = controls.every(({ control }) => ITEMS.includes(control.role) && control.name !== '');
    if (parts.size > 0 || isSpeltOut) return { parts };
  }
  const found = await search(
    has,
    has.kind === 'role'
      ? { ...viewpoint, holders: isPlain ? controls.map(({ control }) => control) : undefined }
      : { ...viewpoint, region: boxAround(controls) },
  );
  const isDrawnOn = await drawnOn(viewpoint);
  for (const part of found instanceof Miss ? [] : found.all) {
    const byPlace = (): string[] =>
      controls.filter((each) => isDrawnOn(each, part)).map(({ control }) => control.key);
    add(part, isControl(part) ? part.control.ancestors : byPlace());
  }
  if (has.kind !== 'role' && !isToldByTree && controls.some(isOutOfSight)) {
    const detail = 'the picture does not show them. Add "offscreen: false"';
    return {
      parts,
      doubt: new Miss('the controls that are out of sight could not be looked into', {
        code: 'UNSUPPORTED',
        detail,
      }),
    };
  }
  return { parts, doubt: found instanceof Miss ? (found.isInconclusive ? found : undefined) : found.doubt };
}

/** What lies around a label may have its name from it, and then does not show the words either. */
async function withoutTransparent(controls: readonly Control[], { view }: Viewpoint): Promise<Control[]> {
  const showing = controls.filter(({ offscreen }) => !offscreen);
  const readings = await Promise.all(showing.map((control) => view.read(control)));
  const unseen = new Set(
    readings.flatMap((each) => (each?.transparent ? [each.key, ...each.ancestors] : [])),
  );
  return controls.filter(({ key }) => !unseen.has(key));
}

function saying(has: TextSearch | PatternSearch, variables: Variables): (control: Control) => boolean {
  if (has.kind === 'pattern') {
    const pattern = compilePattern(variables.fill(has.pattern), has.caseSensitive ? '' : 'i');
    return ({ name }) => name !== '' && spansOf(pattern, asRead(name)).length > 0;
  }
  const matchers = has.phrases.map((phrase) =>
    phraseMatcher(variables.fill(phrase), { caseSensitive: has.caseSensitive }),
  );
  return ({ name }) => {
    const words = plainText(asRead(name));
    const spans = matchers.flatMap((matcher) => matcher(words));
    return spans.some(({ start, end }) => has.extent !== 'label' || end - start === words.length);
  };
}

export async function adviseOnScrolled(
  target: Searchable,
  viewpoint: Viewpoint,
  search: Search,
): Promise<string | undefined> {
  if (target.kind !== 'role' || target.anchors.length > 0 || countsOffscreen(target, viewpoint))
    return undefined;
  const found = await search({ ...target, offscreen: true }, viewpoint);
  if (found instanceof Miss)
    return found.isPartial
      ? 'A list there does not tell what is out of sight: use "scroll" with "until"'
      : undefined;
  return `It is scrolled out of sight${viewpoint.isExpected ? '. If that will do, add "offscreen: true"' : ''}`;
}

/** They are in the target's window, but may reach beyond its region. */
function forPartsOf(target: Searchable, viewpoint: Viewpoint): Viewpoint {
  const window = (target.region ?? viewpoint.region)?.window;
  const offscreen = target.kind === 'role' && countsOffscreen(target, viewpoint);
  return {
    ...viewpoint,
    region: window === undefined ? undefined : { window },
    offscreen: offscreen || undefined,
    holders: undefined,
  };
}

function holds(container: ControlMatch, match: Match): boolean {
  return isControl(match)
    ? match.control.ancestors.includes(container.control.key)
    : contains(container, dotIn(match));
}

/** What another window shows in a control's place is not in it. */
async function drawnOn({ view }: Viewpoint): Promise<(container: ControlMatch, match: Match) => boolean> {
  const layers = await view.layers();
  return (container, match) => {
    const { offscreen, window, inPopup } = container.control;
    if (offscreen || !holds(container, match)) return false;
    const top = layers.find(({ box }) => contains(box, dotIn(match)));
    return top?.window === window || (inPopup && top?.window === undefined);
  };
}
