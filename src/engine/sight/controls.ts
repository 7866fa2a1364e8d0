// The finder of controls.
import {
  ROLES,
  STATES,
  type Control,
  type ControlWithValue,
  type State,
} from '../../desktop/controls/controls.js';
import { describeMatcher, describeName, fillName, fits } from '../../language/matcher.js';
import type { ControlSearch, Name } from '../../language/model.js';
import { quote, wholeFrom } from '../../language/values.js';
import { centreOf, contains, dotAt, intersection, type Box, type Point } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Halt, Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import { askPicture } from './captions.js';
import {
  closenessTo,
  describeControl,
  EXACT_NAME,
  fitsName,
  hasName,
  isSameName,
  likeness,
  listNames,
  shownName,
} from './control-names.js';
import type { Alternative, Finder, Obstacle, Where } from './finder.js';
import { pointOn } from './reach.js';
import { doubtAbout, doubtAboutItems } from './tree-doubts.js';
import type { Viewpoint } from './viewpoint.js';

/** What the steps for forms and menus add to a search as it can be written. */
export interface NarrowedSearch extends ControlSearch {
  /** The word for it in messages, such as "field". */
  readonly noun?: string;
  /** Only the control with this key is meant. */
  readonly key?: string;
  /** Only those in this window are meant, or those in a popup. */
  readonly among?: number | 'popups';
  /** Known by name and place, since some toolkits make their entries anew whenever they are asked. */
  readonly except?: readonly Pick<Control, 'name' | 'box'>[];
  /** Of a combo box that can be typed in, the text field inside it is meant; and of a slider, a field of its name. */
  readonly isForTyping?: boolean;
  /** The name must be just as it is written. */
  readonly isExact?: boolean;
  /** The arrow of a combo box, or the tick of an item. */
  readonly part?: 'arrow' | 'tick';
}

export interface ControlMatch extends Match {
  readonly control: ControlWithValue;
}

const NEAREST_NAMES = 5;
const OPPOSITES: Record<State, string> = {
  enabled: 'disabled',
  checked: 'not checked',
  selected: 'not selected',
  focused: 'not focused',
  expanded: 'not expanded',
};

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
      !except.some(({ name, box }) => name === control.name && contains(box, dotIn(control.box))) &&
      !(isForTyping && control.role === 'slider' && controls.some(isTwinOf(control))) &&
      !(isForTyping && control.role === 'combobox' && controls.some(isFieldOf(control))),
  );
}

async function findControls(
  search: NarrowedSearch,
  where: Where,
  viewpoint: Viewpoint,
): Promise<Alternative> {
  const { view, variables, run } = viewpoint;
  const { roles } = search;
  const { name: wanted, id, value, description, row, column } = filled(search, variables);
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
  const withId = here.filter(
    (control) =>
      (id === undefined || control.id === id) && (typeof wanted !== 'object' || fitsName(control, wanted)),
  );
  const inTree = byName(withId, name, search);
  const inPicture =
    inTree.named.length === 0 && id === undefined
      ? await askPicture(
          name,
          here.filter(({ offscreen }) => !offscreen),
          list.unexplained.flatMap((area) => intersection(area, where.region) ?? []),
          roles,
          viewpoint,
        )
      : undefined;
  const { named, closest } = inPicture ? { named: inPicture.found, closest: inPicture.found } : inTree;
  const meant = await withoutCovered(named, search, viewpoint);
  // Those out of sight may be thousands, and their list has told all but their values and ticks.
  // A control is not copied, since its tree knows it by identity.
  const needsReading = value !== undefined || 'checked' in search.states || search.as !== undefined;
  const read = async (control: Control): Promise<ControlWithValue | undefined> =>
    control.offscreen && !needsReading ? Object.assign(control, { secret: false }) : view.read(control);
  const readings = (await Promise.all(meant.map(read))).filter((each) => !!each);
  const present = readings.filter(({ transparent }) => !transparent);
  const closestKeys = new Set(closest.map(({ key }) => key));
  const differences = (control: ControlWithValue): string[] => [
    ...differencesOf(control, search, value, run.secretFields.has(control.key)),
    ...otherDescription(control, description),
  ];
  const matches = await Promise.all(
    present
      .filter((control) => differences(control).length === 0)
      .map(async (control) => ({
        ...matchOf(search.part === 'tick' && !control.offscreen ? await tickOf(control, viewpoint) : control),
        sameCase: closestKeys.has(control.key),
      })),
  );

  const [differing] = matches.length === 0 ? present : [];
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
  const isSilent = (control: ControlWithValue): boolean =>
    control.secret || (control.role === 'combobox' && control.value === undefined);
  const silent = value === undefined ? undefined : present.find(isSilent);
  const why = silent?.secret ? 'hides its text' : 'tells its choice only in the picture';
  return {
    wanted: { text: controlFinder.describe(search, variables) },
    finding: { matches, reason, nearest },
    doubt: silent
      ? new Miss(`${describeControl(silent)} ${why}, so its "value" was not read`, {
          code: 'UNSUPPORTED',
        })
      : readings.length < meant.length
        ? new Miss(`${controlFinder.describe(search, variables)} could not be read`)
        : ((await doubtAbout(list, where, viewpoint)) ??
          inPicture?.doubt ??
          doubtAboutItems(list, roles, where, viewpoint)),
  };
}

async function tickOf(control: ControlWithValue, { run, view }: Viewpoint): Promise<ControlWithValue> {
  const tick = await run.screen.trees.controls.tickOf?.(control);
  return (tick && (await view.read(tick))) ?? control;
}

/** `MB` is not `Mb` where both are there. Anchors and an index choose among all that have the name. */
function byName(
  controls: readonly Control[],
  name: string | undefined,
  { anchors, index, isExact }: NarrowedSearch,
): { named: readonly Control[]; closest: readonly Control[] } {
  if (name === undefined) return { named: controls, closest: controls };
  const named = controls.filter((control) => closenessTo(name, control) >= (isExact ? EXACT_NAME : 1));
  const best = named.reduce((most, control) => Math.max(most, closenessTo(name, control)), 0);
  const closest = named.filter((control) => closenessTo(name, control) === best);
  return { named: anchors.length > 0 || index !== undefined ? named : closest, closest };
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
  const uncovered = controls.filter((_, at) => points[at] && !('detail' in points[at]));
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

function wordFor(state: State, holds?: boolean | 'mixed'): string {
  if (holds === 'mixed') return 'partly checked';
  return holds ? state : OPPOSITES[state];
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

function differencesOf(
  control: ControlWithValue,
  { states }: ControlSearch,
  value: Name | undefined,
  wasGivenSecret: boolean,
): string[] {
  const stateOf = (state: State): boolean | 'mixed' =>
    state === 'checked' && control.mixed ? 'mixed' : control[state];
  const differing = STATES.filter((state) => state in states && states[state] !== stateOf(state));
  const words = differing.map((state) => wordFor(state, stateOf(state)));
  if (value === undefined || value === control.value) return words;
  if (control.value === undefined) return [...words, 'has no value'];
  if (typeof value === 'object' && fits(control.value, value)) return words;
  return [...words, `holds ${wasGivenSecret ? 'something else' : quote(control.value)}`];
}

function otherDescription({ description = '' }: Control, wanted: Name | undefined): string[] {
  if (
    wanted === undefined ||
    (typeof wanted === 'string' ? isSameName(description, wanted) : fits(description, wanted))
  )
    return [];
  return [description === '' ? 'has no description' : `is described as ${quote(description)}`];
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
  if (control.offscreen)
    return { detail: `${describeControl(control)} is there, but out of sight`, rulesOut: false };
  const point = await pointOn(control, viewpoint, search.part === 'arrow' ? 'arrow' : undefined);
  if ('detail' in point || control.enabled || search.states.enabled === false) return point;
  return { detail: `${describeControl(control)} is there, but disabled`, rulesOut: false };
}
