// The finder of controls.
import {
  ROLES,
  STATES,
  type Control,
  type ControlScope,
  type ControlWithValue,
  type State,
} from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { ControlSearch } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { centreOf, contains, intersection, wholeOf, type Box } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Halt, Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import {
  asRead,
  describeControl,
  hasName,
  likeness,
  listNames,
  namesOf,
  shownName,
} from './control-names.js';
import type { Survey } from './control-reader.js';
import type { Alternative, Finder, Obstacle, Where } from './finder.js';
import type { Look } from './look.js';

/** What the steps for forms and menus add to a search as it can be written. */
export interface NarrowedSearch extends ControlSearch {
  /** The word for it in messages, such as "field". */
  readonly noun?: string;
  /** Which of the controls that have the roles are meant. */
  readonly among?: (controls: readonly Control[]) => readonly Control[];
}

export interface ControlMatch extends Match {
  readonly control: ControlWithValue;
}

const NEAREST_NAMES = 5;
/** How long smooth scrolling goes on after the wheel has turned. */
const GLIDE_MS = 200;
const OPPOSITES: Record<State, string> = {
  enabled: 'disabled',
  checked: 'not checked',
  selected: 'not selected',
  focused: 'not focused',
  expanded: 'not expanded',
};

export const controlFinder: Finder<NarrowedSearch> = {
  describe(search, variables) {
    const { name, id, value } = filled(search, variables);
    const { row, column } = search;
    const states = STATES.flatMap((state) =>
      state in search.states ? wordFor(state, search.states[state]) : [],
    );
    const parts = [
      nounOf(search),
      name !== undefined && quote(name),
      id !== undefined && `with id ${quote(id)}`,
      row !== undefined && `in row ${row}`,
      column !== undefined && `in column ${column}`,
      value !== undefined && `holding ${quote(value)}`,
      states.length > 0 && `(${states.join(', ')})`,
    ];
    return parts.filter(Boolean).join(' ');
  },
  find: async (search, where) => [await findControls(search, where)],
  obstacleTo,
};

export async function survey(look: Look, scope: ControlScope): Promise<Survey> {
  const { controls, reaction, input, clock } = look.run;
  const [frame, askedAt] = [await look.frame(), clock.now()];
  const seen = await controls.survey(frame, reaction.prompts, scope);
  reaction.allowAfterInput(seen.lagMs);
  // Whoever has scrolled goes by what shows now, and would take a tree that lags for the end of the list.
  const caughtUpAt = input.scrolledAt + GLIDE_MS + seen.lagMs;
  if (seen.lagMs === 0 || askedAt >= caughtUpAt) return seen;
  await clock.sleep(Math.max(0, caughtUpAt - clock.now()), look.signal);
  return controls.survey(frame, reaction.prompts, scope);
}

export function isControl(match: Box | undefined): match is ControlMatch {
  return match !== undefined && 'control' in match;
}

/** The one that a search is about: that of its region, else the one with the keyboard. */
export async function windowInQuestion(
  windows: readonly DesktopWindow[],
  { look, region, window }: Omit<Where, 'variables'>,
): Promise<DesktopWindow | undefined> {
  if (window) return window;
  const active = windows.find((each) => each.active) ?? windows[0];
  if (contains(region, wholeOf(await look.frame()))) return active;
  return windows.find(({ box }) => contains(box, dotIn(region))) ?? active;
}

export function dotIn(box: Box): Box {
  return { ...centreOf(box), width: 1, height: 1 };
}

async function findControls(search: NarrowedSearch, where: Where): Promise<Alternative> {
  const { look, region, window, variables } = where;
  const { roles, row, column, among } = search;
  const { name, id, value } = filled(search, variables);
  const isHere = (control: Control): boolean =>
    contains(region, dotIn(control.box)) && (!window || control.window === window.id);
  const seen = await survey(look, { roles, row, column, withIds: id !== undefined });
  const showing = seen.controls.filter(isHere);
  const here = among?.(showing) ?? showing;
  const goal = name === undefined ? undefined : asRead(name);
  const named = here.filter(
    (control) => (id === undefined || control.id === id) && (goal === undefined || hasName(control, goal)),
  );
  const readings = await Promise.all(named.map((control) => look.run.controls.read(control)));
  const present = readings.filter((control) => control !== undefined);
  const matches = present
    .filter((control) => differences(control, search, value).length === 0)
    .map((control) => ({
      ...matchOf(control),
      sameCase: goal === undefined || namesOf(control).includes(goal),
    }));

  const [differing] = matches.length === 0 ? present : [];
  const alike = (controls: readonly Control[]): Control[] =>
    controls.toSorted((a, b) => likeness(b, name ?? '') - likeness(a, name ?? ''));
  const nearest = async (): Promise<Match | undefined> => {
    // It may have another role.
    const anyRole = async (): Promise<Control | undefined> =>
      alike([...here, ...(await survey(look, { roles: ROLES })).controls.filter(isHere)])[0];
    const control = differing ?? (name === undefined ? undefined : await anyRole());
    const confidence = control && name !== undefined ? likeness(control, name) : 1;
    return control && confidence > 0
      ? { ...control.box, confidence, text: `${shownName(control)} (${control.role})` }
      : undefined;
  };
  const reason = differing
    ? `${describeControl(differing)} is there, but ${differences(differing, search, value).join(' and ')}`
    : nearestNames(search, name === undefined || search.noun ? here : alike(here).slice(0, NEAREST_NAMES));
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
      : present.length < named.length
        ? new Miss(`${controlFinder.describe(search, variables)} could not be read`)
        : await doubtAbout(seen, where),
  };
}

function filled(
  { name, id, value }: ControlSearch,
  variables: Variables,
): Partial<Record<'name' | 'id' | 'value', string>> {
  const fill = (template?: string): string | undefined =>
    template === undefined ? undefined : variables.fill(template);
  const texts = { name: fill(name), id: fill(id), value: fill(value) };
  if (texts.name?.trim() === '')
    throw new Halt('INVALID_VALUE', 'the name to look for is empty once its variables are replaced');
  return texts;
}

function nounOf({ noun, roles: [role, ...others] }: NarrowedSearch): string {
  return noun ?? (role && others.length === 0 ? role : 'control');
}

function wordFor(state: State, holds?: boolean): string {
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

function differences(
  control: ControlWithValue,
  { states }: ControlSearch,
  value: string | undefined,
): string[] {
  const differing = STATES.filter((state) => state in states && states[state] !== control[state]);
  const words = differing.map((state) => wordFor(state, control[state]));
  if (value === undefined || value === control.value) return words;
  return [...words, control.value === undefined ? 'has no value' : `holds ${quote(control.value)}`];
}

function nearestNames(search: NarrowedSearch, controls: readonly Control[]): string {
  const names = listNames(controls.map(shownName));
  if (names !== '') return search.noun ? `there are ${names}` : `the nearest are ${names}`;
  return controls.length > 0
    ? `${controls.length} without a name are showing`
    : `no ${nounOf(search)} is showing there`;
}

/** Why not finding a control here does not show that it is absent. */
async function doubtAbout({ windows, unanswered }: Survey, where: Where): Promise<Miss | undefined> {
  const inQuestion = await windowInQuestion(windows, where);
  const mayHoldIt = (window: DesktopWindow): boolean =>
    !where.window &&
    unanswered.get(window.id) !== 'no-tree' &&
    intersection(window.box, where.region) !== undefined;
  const window = windows.find(
    (each) => unanswered.has(each.id) && (each.id === inQuestion?.id || mayHoldIt(each)),
  );
  const why = window && unanswered.get(window.id);
  if (!why) return undefined;
  const subject = `window ${quote(window.title)}`;
  switch (why) {
    case 'no-tree':
    case 'no-page':
      return new Miss(
        `${why === 'no-page' ? 'the web page in ' : ''}${subject} showed no accessibility tree`,
        {
          code: 'UNSUPPORTED',
          detail: await where.look.run.controls.controls.remedy(window),
        },
      );
    case 'not-answering':
      return new Miss(`the program of ${subject} did not answer`, { detail: 'it is busy, or hangs' });
    case 'too-large':
      return new Miss(`the accessibility tree of ${subject} could not be read to its end`, {
        code: 'UNSUPPORTED',
        detail: 'it is too large or too slow. Use "text" or "image"',
      });
    case 'no-rows':
      return new Miss(`the cells of ${subject} gave no row or column`, {
        code: 'UNSUPPORTED',
        detail: 'xa11y does not have them. Use "name", "value" or anchors',
      });
  }
}

async function obstacleTo(
  match: Match,
  search: NarrowedSearch,
  { run }: Look,
): Promise<Obstacle | undefined> {
  if (!isControl(match)) return undefined;
  const { control } = match;
  const windows = await run.windows.list();
  const layers = (await run.windows.layers?.(windows)) ?? windows.map(({ id, box }) => ({ box, window: id }));
  const top = layers.find(({ box }) => contains(box, dotIn(control.box)));
  // Swing draws a popup inside its window if it fits, and a driver that knows no layers sees no popups.
  const isOnTop =
    top?.window === control.window || (control.inPopup && (top?.window === undefined || !run.windows.layers));
  const title = windows.find(({ id }) => id === top?.window)?.title;
  const cover =
    title !== undefined ? `covered by window ${quote(title)}` : top ? 'covered by a popup' : 'out of sight';
  const says = (state: string): string => `${describeControl(control)} is there, but ${state}`;
  if (!isOnTop) return { detail: says(cover), rulesOut: true };
  if (control.blocked) return { detail: says('behind a dialog that must be answered first'), rulesOut: true };
  const hit = await run.controls.controls.hitTest(control, centreOf(control.box));
  if (hit.on === 'other') return { detail: says(`covered by ${hit.what}`), rulesOut: true };
  return control.enabled || search.states.enabled === false
    ? undefined
    : { detail: says('disabled'), rulesOut: false };
}
