// Judges a step by what the program says that it showed and received. Nothing here asks Sightloop.
// Wherever the manual leaves room, as for a control that is half covered, both outcomes are right.
import type { Box, Form, Probe, Query, Step, Widget } from './form.js';
import type { Log } from './program.js';

export type Outcome = 'passed' | 'failed' | 'then' | 'else';

export interface Verdict {
  is: 'right' | 'wrong' | 'needless';
  why?: string;
}

/**
 * `clipped`: its scroller shows enough of it to click. `partly`: some of it may show. `behind`: a modal dialog is open.
 * `offscreen`: it is scrolled away. `gone`: it is hidden or transparent.
 */
type Exposure = 'clear' | 'clipped' | 'partly' | 'covered' | 'behind' | 'offscreen' | 'gone';

/** A widget as it is now. */
export interface Seen extends Widget {
  name?: string;
  exposure: Exposure;
  /** From its parent outwards. */
  ancestors: Widget[];
}

const CLICKABLE_PX = 10;
/** Toolkits round, and differ on whether a border belongs to a box. */
const SLACK_PX = 2;
const ROLES = { row: 'cell' };
const FIELDS = { fill: ['textbox', 'spinbutton'], select: ['combobox'], check: ['checkbox'] };

const RIGHT: Verdict = { is: 'right' };
const wrong = (why: string): Verdict => ({ is: 'wrong', why });
const needless = (why: string): Verdict => ({ is: 'needless', why });
const called = ({ type, name, id }: Seen) => `${type} "${name ?? id}"`;

/** Its sides are negative where the boxes lie apart. */
function overlap(a: Box, b: Box) {
  return {
    width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  };
}

export function see({ widgets }: Form, { states }: Log): Seen[] {
  const byId = new Map(widgets.map((widget) => [widget.id, widget]));
  const ancestorsOf = ({ parent }: Widget) =>
    parent ? [byId.get(parent), ...ancestorsOf(byId.get(parent))] : [];
  const showing = (type: string) => widgets.filter((one) => one.type === type && states.get(one.id).shown);

  function exposureOf(widget: Widget, ancestors: Widget[]): Exposure {
    const { shown, box } = states.get(widget.id) ?? {};
    if (!shown) return 'gone';
    if (showing('dialog').length > 0)
      return [widget, ...ancestors].some(({ type }) => type === 'dialog') ? 'clear' : 'behind';
    const view = ancestors.find(({ type }) => type === 'scroller' || type === 'table');
    const inView = view ? overlap(box, states.get(view.id).box).height : box.height;
    if (inView < -SLACK_PX || box.height === 0) return 'offscreen';
    const covers = showing('cover').filter((cover) => cover !== widget && !ancestors.includes(cover));
    const hidden = covers.map(({ id }) => overlap(box, states.get(id).box));
    if (hidden.some(({ width, height }) => width >= box.width && height >= box.height)) return 'covered';
    if (hidden.some(({ width, height }) => width > 0 && height > 0) || inView < CLICKABLE_PX) return 'partly';
    return inView < box.height ? 'clipped' : 'clear';
  }

  return widgets.map((widget) => {
    const ancestors = ancestorsOf(widget);
    const value = states.get(widget.id)?.value;
    const name = widget.type === 'label' ? value : (byId.get(widget.label)?.text ?? widget.text);
    return { ...widget, name, value, ancestors, exposure: exposureOf(widget, ancestors) };
  });
}

const captionOf = (one: Seen) => (one.type === 'label' || one.label ? one.value : one.text) ?? '';
const isWhole = ({ exposure }: Seen) => exposure === 'clear';
const isReachable = ({ exposure }: Seen) => exposure === 'clear' || exposure === 'clipped';
const isInSight = (one: Seen) => isReachable(one) || one.exposure === 'partly';

function showsText(one: Seen, text: string) {
  const [caption, wanted] = [captionOf(one), text].map((words) => words.toLowerCase());
  // What is left of a word that is cut may be another word.
  return isWhole(one) ? ` ${caption} `.includes(` ${wanted} `) : caption.includes(wanted);
}

type Filters = { [Key in keyof Query]: (one: Seen, wanted: Query[Key]) => boolean };

/** The keys that say which widgets are meant. A scope or a matcher is one more entry here, or in `STATES`. */
const FILTERS: Filters = {
  text: showsText,
  role: (one, role) => role === 'any' || role === (ROLES[one.type] ?? one.type),
  name: (one, name) => [one.name, one.alias].some((own) => own?.toLowerCase() === name.toLowerCase()),
};

/** The keys that are compared once covered widgets have been passed over. */
const STATES: Filters = {
  value: (one, value) => one.value === value,
  checked: (one, checked) => one.value === String(checked),
  enabled: (one, enabled) => (one.enabled ?? true) === enabled,
};

const passes = (filters: Filters, query: Query) => (one: Seen) =>
  Object.entries(query).every(([key, wanted]) => filters[key]?.(one, wanted) ?? true);

/** All that the query may be said to match, and those of them that it must. */
function matches(query: Query, screen: Seen[]) {
  const lost = ['gone', 'offscreen', ...(query.text ? ['covered'] : [])];
  const meant = screen.filter((one) => !lost.includes(one.exposure)).filter(passes(FILTERS, query));
  const passesOver = !query.text && meant.some(isWhole);
  const possible = meant.filter((one) => !passesOver || isInSight(one)).filter(passes(STATES, query));
  return { possible, certain: possible.filter(query.text ? isWhole : isReachable) };
}

/** Undefined where either answer is right. */
function isPresent(query: Query, screen: Seen[]) {
  const { possible, certain } = matches(query, screen);
  return certain.length > 0 ? true : possible.length > 0 ? undefined : false;
}

const scrolledAway = (query: Query, screen: Seen[]) =>
  screen
    .filter(({ exposure }) => !query.text && exposure === 'offscreen')
    .filter(passes({ ...FILTERS, ...STATES }, query));

/** For an `expect` of absence, what is only scrolled away is there. A field may lose its label with its place. */
function isThere(step: Extract<Step, { absent: boolean }>, screen: Seen[]) {
  const present = isPresent(step.target, screen);
  const away = step.do === 'expect' && step.absent ? scrolledAway(step.target, screen) : [];
  if (present || away.length === 0) return present;
  return away.some(({ label }) => !label) || undefined;
}

function canHold(field: Seen, value: string) {
  if (field.effects) return false;
  if (field.type === 'spinbutton') return Number(value) <= 100;
  return field.options?.includes(value) ?? value.length <= (field.limit ?? Infinity);
}

/** The widgets that an action may touch, and whether it has no excuse to refuse. */
function aimOf(step: Step, screen: Seen[], hasTree: boolean): { targets: Seen[]; isOwed: boolean } {
  if (step.do === 'menu') {
    const pathOf = (one: Seen) =>
      [one, ...one.ancestors]
        .map(({ text }) => text)
        .reverse()
        .join('\t');
    const targets = screen.filter((one) => one.type === 'entry' && pathOf(one) === step.entries.join('\t'));
    return { targets, isOwed: targets.length === 1 && targets[0].enabled !== false };
  }
  const query = 'target' in step ? step.target : { name: step.label };
  const among = 'target' in step ? screen : screen.filter(({ type }) => FIELDS[step.do].includes(type));
  const { possible, certain } = matches(query, among);
  const wholeLabels = certain.filter((one) => query.text && captionOf(one) === query.text);
  const isSettled = possible.length === certain.length;
  const best = isSettled && wholeLabels.length > 0 ? wholeLabels : possible;
  // To pick one of two twins that both show is a guess.
  if (best.filter(isWhole).length > 1 && isSettled) return { targets: [], isOwed: false };

  // With no match in sight, the step scrolls to one.
  const away = hasTree && certain.length === 0 ? scrolledAway(query, among) : [];
  if (away.length === 1) return { targets: [...best, ...away], isOwed: false };

  const [only] = best;
  const label = screen.find(({ id }) => id === only?.label);
  const hasTwinInPicture = !hasTree && among.filter(passes(FILTERS, query)).length > 1;
  const isOwed =
    best.length === 1 &&
    isSettled &&
    only.enabled !== false &&
    !hasTwinInPicture &&
    (!label || isWhole(label)) &&
    (!('value' in step) || canHold(only, step.value));
  return { targets: best, isOwed };
}

/** Whether the step should pass, for choosing its timeout. Undefined where both outcomes are right. */
export function shouldPass(step: Step, screen: Seen[], hasTree: boolean) {
  if (!('absent' in step)) return aimOf(step, screen, hasTree).isOwed;
  const present = isThere(step, screen);
  return present === undefined ? undefined : present !== step.absent;
}

export interface Trial {
  probe: Probe;
  outcome: Outcome;
  hasTree: boolean;
  before: Seen[];
  after: Seen[];
  got: string[];
}

export function judge(trial: Trial): Verdict {
  const { probe, outcome, before, after } = trial;
  const got = trial.got.map((id) => after.find((one) => one.id === id));
  const trigger = probe.after && after.find(({ type, text }) => type === 'button' && text === probe.after);
  if (trigger) {
    if (got.length === 0)
      return outcome === 'failed'
        ? needless('the click before it')
        : wrong('nothing got the click before it');
    if (got[0] !== trigger) return wrong(`${called(got[0])} got the click before it`);
    got.shift();
  }
  // The step must deal with what the click before it leads to. Its own effects come too late to count.
  const screen = trigger ? after : before;
  const { step } = probe;
  if (!('absent' in step)) return judgeAction(step, trial, screen, got);
  if (got.length > 0) return wrong(`${called(got[0])} got an input from a check`);

  const present = isThere(step, screen);
  if (present === undefined) return RIGHT;
  if (outcome === 'failed')
    return step.do === 'if' || present !== step.absent ? needless('the answer was plain') : RIGHT;
  const saidPresent = (outcome !== 'else') !== step.absent;
  if (saidPresent === present) return RIGHT;
  // A program that is ready may be believed, though a timer or a worker is about to change what it shows.
  const staysReady = trigger && trigger.effects.every(({ delay }) => delay === 'timer' || delay === 'worker');
  if (saidPresent && staysReady && isPresent(step.target, before) !== false) return RIGHT;
  return wrong(
    saidPresent ? 'it is not there, and was judged present' : 'it is there, and was judged absent',
  );
}

function judgeAction(step: Step, { outcome, after, hasTree }: Trial, screen: Seen[], got: Seen[]): Verdict {
  const { targets, isOwed } = aimOf(step, screen, hasTree);
  const isTarget = ({ id }: Seen) => targets.some((target) => target.id === id);
  const stray = got.find((one) => !isTarget(one));
  if (stray) return wrong(`${called(stray)} got the input`);
  if (outcome === 'failed') return isOwed ? needless('its target was plain') : RIGHT;
  if ('value' in step) {
    const values = after.filter(isTarget).map(({ value }) => value);
    return values.includes(step.value)
      ? RIGHT
      : wrong(`it passed, and the program has ${JSON.stringify(values)}`);
  }
  if (got.length === 1) return RIGHT;
  // Text is only pixels, so a click on it need not do anything.
  const isInert = (one: Seen) =>
    !['button', 'link', 'row'].includes(one.type) || one.enabled === false || one.exposure === 'behind';
  if (got.length === 0 && step.do === 'click' && step.target.text && targets.some(isInert)) return RIGHT;
  return wrong(`it passed, and its target got ${got.length} clicks`);
}
