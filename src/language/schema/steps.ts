import { INPUT_KEYS, isOneOf, type BlockKey, type StepKey } from '../vocabulary.js';
import { language } from './conditions.js';
import {
  anyText, atLeast, byKey, cadence, choice, described, dictionary, eitherKey, integer, list, milliseconds, object,
  oneOrMore, orEmpty, ref, text, variableName, when, type Properties, type Schema,
} from './parts.js';

const condition = ref('condition');
const target = ref('target');
const steps = ref('steps');

export const variables = orEmpty(dictionary('names with their text, such as { title: Notes }', anyText, variableName));

/** What every step and block takes. */
export const commonOptions: Properties = {
  name: anyText,
  delayMs: milliseconds,
  delayRangeMs: object('a range such as { min: 100, max: 300 }', { min: milliseconds, max: milliseconds }, ['min', 'max']),
  onFail: choice(['fail', 'ignore', 'continue', 'break']),
};

export const stepOptions: Properties = {
  ...commonOptions,
  gate: condition,
  timeoutMs: milliseconds,
  retry: object('{ maxAttempts, backoffMs }', { maxAttempts: atLeast(1), backoffMs: milliseconds }, ['maxAttempts']),
};

export const loopTimeout = integer('a whole number of milliseconds, 1 or more', 1);
export const safeguard = eitherKey('timeoutMs', 'maxIterations', 'a safeguard, so that it cannot run for ever');

const hold = oneOrMore('a list of modifier keys', text);
const command = when('array', list('a list of a program and its arguments', anyText, 1), text);
const program: Properties = { env: orEmpty(dictionary('variables with their text', anyText)), cwd: text };
const optionalCondition: Schema = { if: { type: 'null' }, else: condition };
const directions = choice(['up', 'down', 'left', 'right']);

/** For each key: what it does, its value, and the keys that may stand beside it. */
type Entry = readonly [description: string, value: Schema, siblings?: Properties];

const actions: Record<StepKey, Entry> = {
  click: ['Waits for the target and clicks it', target, { hold }],
  doubleClick: ['Waits for the target and double-clicks it', target, { hold }],
  rightClick: ['Waits for the target and right-clicks it', target, { hold }],
  hover: ['Waits for the target and rests the pointer on it', target, { hold }],
  drag: ['Drags from one target to another', object('{ from, to }', { from: target, to: target }, ['from', 'to']), { hold }],
  scroll: [
    'Turns the wheel',
    when(
      'object',
      object('{ direction, amount, at }', { direction: directions, amount: integer('1 to 1000 notches', 1, 1000), at: target }, ['direction']),
      directions,
    ),
    { hold },
  ],
  type: ['Types the text exactly', anyText, { intervalMs: milliseconds }],
  press: ['Presses keys such as enter or ctrl+s', oneOrMore('a list of one or more keys', text), { intervalMs: milliseconds }],
  expect: ['Waits until the condition holds', condition],
  waitStill: [
    'Waits until the picture has not changed for this long',
    when('object', object('{ forMs, region }', { forMs: milliseconds, region: ref('region') }), milliseconds),
  ],
  sleep: ['Waits for this many milliseconds', milliseconds],
  read: [
    'Reads the text of a region into a variable',
    object('{ region, as, language }', { region: ref('region'), as: variableName, language }, ['as']),
  ],
  screenshot: ['Saves the screen under this name', text],
  focus: ['Gives the keyboard to the window with this title', text],
  launch: ['Starts a program, which is ended with the sequence', command, program],
  run: ['Runs a command to its end', command, { ...program, as: variableName }],
  set: ['Sets variables', { ...variables, type: 'object' }],
  log: ['Writes the text to the log', anyText],
  fail: ['Fails with this message', anyText],
  commandId: ['Runs an entry of "commands"', text, { with: variables }],
  break: ['Leaves the innermost loop, if the condition holds', optionalCondition],
  continue: ['Starts the next iteration, if the condition holds', optionalCondition],
};

const loop: Properties = { steps, timeoutMs: loopTimeout, cadenceMs: cadence, breakOn: condition, continueOn: condition };
const openLoop: Properties = { ...loop, maxIterations: atLeast(1) };
const count: Schema = { title: 'a whole number, 0 or more', type: ['integer', 'string'], minimum: 0, pattern: '^\\d{1,15}(\\.0+)?$|\\$\\{' };
const item = when('object', dictionary('fields with their text', anyText), anyText);

const blocks: Record<BlockKey, readonly [Entry, Schema]> = {
  repeatCount: [['Runs the steps this many times', count, loop], { required: ['steps'] }],
  forEach: [['Runs the steps once for each ${item}', list('a list of items', item), loop], { required: ['steps'] }],
  repeatUntil: [['Runs the steps until the condition holds', condition, openLoop], safeguard],
  while: [['Runs the steps while the condition holds', condition, openLoop], safeguard],
  if: [['Runs "then" if the condition holds, or else "else"', condition, { then: steps, else: steps, waitMs: milliseconds }], { required: ['then'] }],
};

function node(noun: string, key: string, [description, value, siblings]: Entry, options: Properties): Schema {
  const own = described(description, '$ref' in value ? { allOf: [value] } : value);
  return object(`the "${key}" ${noun}`, { [key]: own, ...siblings, ...options });
}

const cases: Properties = Object.fromEntries([
  ...Object.entries(blocks).map(([key, [entry, needs]]) => [key, { ...node('block', key, entry, commonOptions), ...needs }] as const),
  ...Object.entries(actions).map(([key, entry]) => {
    const options = isOneOf(INPUT_KEYS, key) ? { ...stepOptions, until: condition } : stepOptions;
    return [key, node('step', key, entry, options)] as const;
  }),
]);

export const stepDefinitions: Properties = {
  step: when('object', byKey('a step', cases), {
    title: 'a step such as "click: Save", with a space after the colon',
    enum: ['break', 'continue'],
  }),
  steps: orEmpty(list('a list of steps, each starting with "- "', ref('step'))),
};
