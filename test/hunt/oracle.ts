// Judges a step by what the program says that it showed and received. Nothing here asks Sightloop.
// Wherever the manual leaves room, as for a control that is half covered, both outcomes are right.
import { captionOf, isPresent, isThere, matches, named } from './answers.js';
import type { Probe, Step } from './form.js';
import { isWhole, liesIn, type Seen } from './seen.js';

export type Outcome = 'passed' | 'failed' | 'then' | 'else';

export interface Verdict {
  is: 'right' | 'wrong' | 'needless';
  why?: string;
}

const FIELDS = { fill: ['textbox', 'spinbutton'], select: ['combobox'], check: ['checkbox'] };

const RIGHT: Verdict = { is: 'right' };
const wrong = (why: string): Verdict => ({ is: 'wrong', why });
const needless = (why: string): Verdict => ({ is: 'needless', why });
const called = ({ type, name, id }: Seen) => `${type} "${name ?? id}"`;

function canHold(field: Seen, value: string) {
  if (field.effects) return false;
  if (field.type === 'spinbutton') return Number.isInteger(Number(value)) && Number(value) <= 100;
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
  const isField = ({ type }: Seen) => 'target' in step || FIELDS[step.do].includes(type);
  const query = 'target' in step ? step.target : { name: step.label, ...(step.in && { in: step.in }) };
  const among = screen.filter((one) => isField(one) || screen.some((inner) => liesIn(inner, one)));
  const { possible, certain } = matches(query, among);
  const wholeLabels = certain.filter((one) => query.text && captionOf(one) === query.text);
  const isSettled = possible.length === certain.length;
  const best = isSettled && wholeLabels.length > 0 ? wholeLabels : possible;
  const isLonger = (one: Seen) => one.type === 'button' && isWhole(one) && captionOf(one) !== query.text;
  if (query.text && best.every(isLonger)) return { targets: [], isOwed: false };
  // To pick one of two twins that both show is a guess.
  if (best.filter(isWhole).length > 1 && isSettled) return { targets: [], isOwed: false };

  // With no match in sight, the step scrolls to one.
  const scrolls = hasTree && !query.text && certain.length === 0;
  const all = scrolls ? matches(query, among, true) : undefined;
  const away = all?.possible.filter((one) => !possible.includes(one)) ?? [];
  const targets = away.length === 1 ? [...best, ...away] : best;

  const [only] = targets;
  const label = screen.find(({ id }) => id === only?.label);
  const hasTwinInPicture = !hasTree && named(query, among).length > 1;
  const isPlain =
    away.length > 0
      ? all.certain.includes(only) && !only.ancestors.some(({ type }) => type === 'drawnTable')
      : isSettled && (!label || isWhole(label));
  const isOwed =
    targets.length === 1 &&
    isPlain &&
    only.enabled !== false &&
    !only.reveals &&
    !hasTwinInPicture &&
    (!('value' in step) || canHold(only, step.value));
  return { targets, isOwed };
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

function judgeAction(step: Step, { outcome, after, hasTree }: Trial, screen: Seen[], heard: Seen[]): Verdict {
  const { targets, isOwed } = aimOf(step, screen, hasTree);
  const isTarget = (one: Seen) =>
    targets.some((target) => target.id === one.id || (target.type === 'row' && liesIn(one, target)));
  // In GTK 4, what holds a button hears its press too.
  const got = heard.filter(
    (one) => isTarget(one) || !heard.some((inner) => isTarget(inner) && liesIn(inner, one)),
  );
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
    !['button', 'link', 'cell', 'listitem'].includes(one.type) ||
    one.enabled === false ||
    one.exposure === 'behind';
  if (got.length === 0 && step.do === 'click' && step.target.text && targets.some(isInert)) return RIGHT;
  return wrong(`it passed, and its target got ${got.length} clicks`);
}
