// The finder of controls.
import { ROLES, STATES, type Control, type ControlWithValue } from '../../desktop/controls/controls.js';
import { describeMatcher, describeName, fillName } from '../../language/matcher.js';
import type { ControlSearch, Name } from '../../language/model.js';
import { quote, wholeFrom } from '../../language/values.js';
import { centreOf, contains, dotAt, type Box, type Point } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Halt, Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import { describeControl, fitsName, hasName, likeness, listNames, shownName } from './control-names.js';
import { differencesOf, otherDescription, silenceOf, tickOf, withTick, wordFor } from './control-states.js';
import { neighbourIn } from './estimated-boxes.js';
import type { Alternative, Finder, Obstacle, Where } from './finder.js';
import { namedControls, type Entry, type NarrowedSearch } from './named-controls.js';
import { pointOn } from './reach.js';
import { doubtAbout, doubtAboutBars, doubtAboutHidden, doubtAboutItems } from './tree-doubts.js';
import type { Viewpoint } from './viewpoint.js';

export interface ControlMatch extends Match {
  readonly control: ControlWithValue;
}

const NEAREST_NAMES = 5;

export const controlFinder: Finder<NarrowedSearch> = {
  describe(search, variables) {
    const { name, id, value, description, row, column } = filled(search, variables);
    const states = STATES.flatMap((state) =>
      state in search.states ? wordFor(state, search.states[state]) : [],
    );
    const parts = [
      nounOf(search),
      name !== undefined && describeName(name),
      id !== undefined && `with id ${quote(id)}`,
      row !== undefined && `in row ${row}`,
      column !== undefined && `in column ${column}`,
      value !== undefined &&
        `holding ${typeof value === 'string' ? quote(value) : `a value that ${describeMatcher(value)}`}`,
      description !== undefined &&
        `with a description ${typeof description === 'string' ? 'of ' : ''}${describeName(description)}`,
      states.length > 0 && `(${states.join(', ')})`,
    ];
    return parts.filter(Boolean).join(' ');
  },
  find: async (search, where, viewpoint) => [await findControls(search, where, viewpoint)],
  reach,
};

export function isControl(match: Box | undefined): match is ControlMatch {
  return match !== undefined && 'control' in match;
}

/** Anchors go by places, which only the controls that show have. */
export function countsOffscreen({ offscreen, anchors }: ControlSearch, viewpoint: Viewpoint): boolean {
  return offscreen ?? (viewpoint.offscreen === true && anchors.length === 0);
}

export function dotIn(box: Box): Box {
  return dotAt(centreOf(box));
}

/** Those that the search means, whatever their names and states. */
export function narrowed(controls: readonly Control[], search: Partial<NarrowedSearch>): Control[] {
  const { key, among, except = [], isForTyping } = search;
  const isFieldOf = (outer: Control) => (inner: Control) =>
    inner.role === 'textbox' &&
    inner.window === outer.window &&
    inner.label === outer.label &&
    contains(outer.box, inner.box);
  const isTwinOf = (slider: Control) => (other: Control) =>
    other.role !== 'slider' && other.window === slider.window && fitsName(other, shownName(slider));
  return controls.filter(
    (control) =>
      (key === undefined || control.key === key) &&
      (among === undefined || (among === 'popups' ? control.inPopup : control.window === among)) &&
      !except.some((old) => isSameEntry(old, control)) &&
      !(isForTyping && control.role === 'slider' && controls.some(isTwinOf(control))) &&
      !(isForTyping && control.role === 'combobox' && controls.some(isFieldOf(control))),
  );
}

/** Some toolkits make a popup's entries anew whenever they are asked, and a list in a page moves as another opens. */
function isSameEntry({ key, name, box }: Entry, control: Control): boolean {
  return (
    name === control.name &&
    (contains(box, dotIn(control.box)) || (key === control.key && control.lagMs !== undefined))
  );
}

async function findControls(
  search: NarrowedSearch,
  where: Where,
  viewpoint: Viewpoint,
): Promise<Alternative> {
  const { view, variables, run } = viewpoint;
  const { roles } = search;
  const texts = filled(search, variables);
  const { name: wanted, id, value, description, row, column } = texts;
  const name = typeof wanted === 'object' ? undefined : wanted;
  const { within } = where;
  const isHere = (control: Control): boolean =>
    contains(where.region, dotIn(control.box)) &&
    (!where.window || control.window === where.window.id) &&
    (!within || control.ancestors.some((key) => within.has(key)));
  const window = where.window?.id ?? (typeof search.among === 'number' ? search.among : undefined);
  const list = await view.controls({
    roles,
    row,
    column,
    withIds: id !== undefined,
    window,
    ...(description !== undefined && { withDescriptions: true }),
    ...(countsOffscreen(search, viewpoint) && { offscreen: true, within: within && [...within] }),
  });
  const here = narrowed(list.controls.filter(isHere), search);
  const { named, closest, doubt } = await namedControls(
    { ...search, ...texts, row, column },
    list,
    here,
    where,
    viewpoint,
  );
  const meant = await withoutCovered(named, search, viewpoint);
  // Those out of sight may be thousands, and their list has told all but their values and ticks.
  // A control is not copied, since its tree knows it by identity.
  const needsReading = value !== undefined || 'checked' in search.states || search.as !== undefined;
  const read = async (control: Control): Promise<ControlWithValue | undefined> =>
    control.offscreen && !needsReading ? Object.assign(control, { secret: false }) : view.read(control);
  const readings = (await Promise.all(meant.map(read))).filter((each) => !!each);
  const showing = readings.filter(({ transparent }) => !transparent);
  const asksTick = 'checked' in search.states && wanted !== undefined;
  const present = asksTick ? await Promise.all(showing.map((each) => withTick(each, viewpoint))) : showing;
  const silences = await Promise.all(
    present.map((each) => silenceOf(each, search, list.controls, viewpoint)),
  );
  const closestKeys = new Set(closest.map(({ key }) => key));
  const differences = (control: ControlWithValue): string[] => [
    ...differencesOf(control, search, value, run.secretFields.has(control.key)),
    ...otherDescription(control, description),
  ];
  const matches = await Promise.all(
    present
      .filter((control, at) => !silences[at] && differences(control).length === 0)
      .map(async (control) => ({
        ...matchOf(search.part === 'tick' && !control.offscreen ? await tickOf(control, viewpoint) : control),
        sameCase: closestKeys.has(control.key),
      })),
  );

  const [differing] = matches.length === 0 ? present.filter((_, at) => !silences[at]) : [];
  const alike = (controls: readonly Control[]): Control[] =>
    controls
      .map((control) => ({ control, score: likeness(control, name ?? '') }))
      .sort((a, b) => b.score - a.score)
      .map(({ control }) => control);
  const nearest = async (): Promise<Match | undefined> => {
    // The message names the nearest of this role, so one of another counts only if it has the very name.
    const closest = async (wanted: string): Promise<Control | undefined> => {
      const all = (await view.controls({ roles: ROLES })).controls.filter(isHere);
      return all.find((control) => hasName(control, wanted)) ?? alike(here.length > 0 ? here : all)[0];
    };
    const control = differing ?? (name === undefined ? undefined : await closest(name));
    const confidence = control && name !== undefined ? likeness(control, name) : 1;
    const state = differing ? `, ${differences(differing).join(' and ')}` : '';
    return control && confidence > 0
      ? { ...control.box, confidence, text: `${shownName(control)} (${control.role}${state})` }
      : undefined;
  };
  const reason = differing
    ? `${describeControl(differing)} is there, but ${differences(differing).join(' and ')}`
    : readings[0]?.transparent && matches.length === 0
      ? `${describeControl(readings[0])} is in the tree, but nothing of it is drawn`
      : nearestNames(
          search,
          name === undefined || search.noun || matches.length > 0
            ? here
            : alike(here).slice(0, NEAREST_NAMES),
        );
  // A field with no frame and nothing in it looks just like one that is transparent.
  const blank = readings.find(({ role, transparent }) => transparent && role === 'textbox');
  return {
    wanted: { text: controlFinder.describe(search, variables) },
    finding: { matches, reason, nearest },
    doubt:
      silences.find(Boolean) ??
      (blank && new Miss(`nothing of ${describeControl(blank)} could be seen`, { code: 'UNSUPPORTED' })) ??
      (readings.length < meant.length
        ? new Miss(`${controlFinder.describe(search, variables)} could not be read`)
        : ((await doubtAbout(list, where, viewpoint)) ??
          doubt ??
          doubtAboutItems(list, roles, where, viewpoint) ??
          (matches.length === 0 || viewpoint.wantsAll
            ? ((await doubtAboutHidden(list, { roles, name: wanted }, where, viewpoint)) ??
              (await doubtAboutBars(list, search, where, viewpoint)))
            : undefined))),
  };
}

/** The state or the value of a twin that nobody can see must not answer for the one that shows. */
async function withoutCovered(
  controls: readonly Control[],
  { name, value, states, anchors, index }: NarrowedSearch,
  viewpoint: Viewpoint,
): Promise<readonly Control[]> {
  const asksState = value !== undefined || Object.keys(states).length > 0;
  const isChosenByPlace = anchors.length > 0 || index !== undefined;
  if (controls.length < 2 || name === undefined || !asksState || isChosenByPlace) return controls;
  if (viewpoint.wantsAll === true || controls.some(({ offscreen }) => offscreen)) return controls;
  const points = await Promise.all(controls.map((control) => pointOn(control, viewpoint)));
  const isCovered = (reach?: Point | Obstacle): boolean =>
    !reach || ('detail' in reach && !reach.needsScrolling);
  const uncovered = controls.filter((_, at) => !isCovered(points[at]));
  return uncovered.length > 0 ? uncovered : controls;
}

function filled(
  { name, id, value, description, row, column }: ControlSearch,
  variables: Variables,
): Pick<ControlSearch, 'name' | 'id' | 'value' | 'description'> & Pick<Control, 'row' | 'column'> {
  const fill = (text?: Name): Name | undefined =>
    text === undefined ? undefined : fillName(text, variables);
  const texts = {
    name: fill(name),
    id: id === undefined ? undefined : variables.fill(id),
    value: fill(value),
    description: fill(description),
    row: wholeFrom(row, variables),
    column: wholeFrom(column, variables),
  };
  if (typeof texts.name === 'string' && texts.name.trim() === '')
    throw new Halt('INVALID_VALUE', 'the name to look for is empty once its variables are replaced');
  return texts;
}

function nounOf({ noun, roles: [role, ...others] }: NarrowedSearch): string {
  return noun ?? (role && others.length === 0 ? role : 'control');
}

function matchOf(control: ControlWithValue): ControlMatch {
  return {
    ...control.box,
    confidence: 1,
    text: control.value ?? shownName(control),
    wholeLabel: true,
    control,
  };
}

function nearestNames(search: NarrowedSearch, controls: readonly Control[]): string {
  const names = listNames(controls.map(shownName));
  if (names !== '') return search.noun ? `there are ${names}` : `the nearest are ${names}`;
  return controls.length > 0
    ? `${controls.length} without a name are showing`
    : `no ${nounOf(search)} is showing there`;
}

async function reach(match: Match, search: NarrowedSearch, viewpoint: Viewpoint): Promise<Point | Obstacle> {
  if (!isControl(match)) return centreOf(match);
  const { control } = match;
  const point = await pointOn(control, viewpoint, search.part === 'arrow' ? 'arrow' : undefined);
  const neighbour = 'detail' in point ? undefined : await neighbourIn(control, viewpoint);
  if (neighbour !== undefined) {
    const detail = `the picture shows ${quote(neighbour)} where the tree has ${describeControl(control)}. Use "text"`;
    return { detail, rulesOut: false, box: control.box };
  }
  if ('detail' in point || control.enabled || search.states.enabled === false) return point;
  return { detail: `${describeControl(control)} is there, but disabled`, rulesOut: false };
}
