// Lists of steps: the blocks that hold them, and the options that every step and block takes.
import { object } from '../system/schema.js';
import { lowerCondition, lowerSearchable, optionalCondition } from './conditions.js';
import { whole } from './counts.js';
import { define, keysOf } from './definition.js';
import type { Block, Loop, Node, NodeOptions, Step } from './model.js';
import {
  anyText,
  atLeast,
  cadence,
  choice,
  dictionary,
  eitherKey,
  list,
  loopTimeout,
  mapping,
  milliseconds,
  ref,
  when,
} from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import { STEP_KEYS, STEPS, type Action } from './steps.js';
import { isOneOf } from './values.js';

const [condition, steps] = [ref('condition'), ref('steps')];

export const nodeOptions = {
  name: anyText,
  delayMs: milliseconds,
  delayRangeMs: mapping('a range such as { min: 100, max: 300 }', { min: milliseconds, max: milliseconds }),
  onFail: choice(['fail', 'ignore', 'continue', 'break']),
};

export const stepOptions = {
  ...nodeOptions,
  gate: condition,
  timeoutMs: milliseconds,
  retry: mapping('{ maxAttempts, backoffMs }', { maxAttempts: atLeast(1) }, { backoffMs: milliseconds }),
};

export const safeguard = eitherKey(
  'timeoutMs',
  'maxIterations',
  'a safeguard, so that it cannot run for ever',
  'safeguard',
);

const loopOptions = { timeoutMs: loopTimeout, cadenceMs: cadence, breakOn: condition, continueOn: condition };
const items = list(
  'a list of items, or a target such as { role: listitem }',
  when('object', dictionary('fields with their text', anyText), anyText),
);

const openLoop = define({
  about: 'Runs the steps until the condition holds',
  value: condition,
  options: { ...object({}, { steps, ...loopOptions, maxIterations: atLeast(1) }), ...safeguard },
  needs: [],
  lower: (value, options, scope) => ({
    ...lowerLoop(options, scope.insideLoop()),
    condition: lowerCondition(value, scope.insideLoop()),
    maxIterations: options.get('maxIterations')?.number,
  }),
});

export const BLOCKS = {
  repeatCount: define({
    about: 'Runs the steps this many times',
    value: whole,
    options: object({ steps }, loopOptions),
    needs: [],
    lower: (value, options, scope) => ({
      ...lowerLoop(options, scope.insideLoop()),
      count: value.number ?? scope.template(value),
    }),
  }),
  forEach: define({
    about: 'Runs the steps once for each ${item} of a list, or for the name of each match of a target',
    value: when('object', ref('target'), items),
    options: object({ steps }, loopOptions),
    needs: [],
    lower: (value, options, scope) => ({
      ...lowerLoop(options, scope.insideLoop(true)),
      items: value.isMapping
        ? lowerSearchable(value, scope)
        : value.items.map((item) => (item.isMapping ? scope.templates(item) : scope.template(item))),
    }),
  }),
  repeatUntil: openLoop,
  while: { ...openLoop, about: 'Runs the steps while the condition holds' },
  if: define({
    about: 'Runs "then" if the condition holds, or else "else"',
    value: condition,
    options: object({ then: steps }, { else: steps, waitMs: milliseconds }),
    needs: [],
    lower: (value, options, scope) => ({
      kind: 'ifElse',
      condition: lowerCondition(value, scope),
      waitMs: options.get('waitMs')?.number ?? 0,
      then: lowerNodes(options.get('then'), scope),
      else: lowerNodes(options.get('else'), scope),
    }),
  }),
};

export const BLOCK_KEYS = keysOf(BLOCKS);
export const NODE_KEYS = [...STEP_KEYS, ...BLOCK_KEYS];
export const TAGGED_BLOCK_TYPES = ['repeatCount', 'repeatUntil', 'while', 'ifElse'] as const;

export function lowerNodes(list: Field | undefined, scope: Scope): Node[] {
  return (list?.items ?? []).flatMap((item) => lowerBlock(item, scope) ?? lowerStep(item, scope) ?? []);
}

function lowerBlock(field: Field, scope: Scope): Block | undefined {
  const [kind, value] = field.pick(BLOCK_KEYS) ?? [];
  if (!kind || !value) return undefined;
  return {
    kind,
    ...nodeOptionsOf(field, `${kind} ${value.sketch}`, scope),
    ...BLOCKS[kind].lower(value, field, scope),
  } as Block;
}

function lowerStep(field: Field, scope: Scope): Step | undefined {
  const [kind, value] =
    field.pick(STEP_KEYS) ?? (isOneOf(['break', 'continue'], field.text) ? [field.text, field] : []);
  if (!kind || !value) return undefined;
  const description = value === field || value.isNull ? kind : `${kind} ${value.sketch}`;
  return {
    ...stepOf({ kind, ...STEPS[kind].lower(value, field, scope) } as Action, field, description, scope),
    gate: optionalCondition(field.get('gate'), scope),
    until: optionalCondition(field.get('until'), scope),
  };
}

function lowerLoop(loop: Field, inside: Scope): Pick<Loop, keyof typeof loopOptions | 'steps'> {
  return {
    ...limitsOf(loop),
    breakOn: optionalCondition(loop.get('breakOn'), inside),
    continueOn: optionalCondition(loop.get('continueOn'), inside),
    steps: lowerNodes(loop.get('steps'), inside),
  };
}

export function limitsOf(loop: Field): { timeoutMs?: number; cadenceMs?: number } {
  return { timeoutMs: loop.get('timeoutMs')?.number, cadenceMs: loop.get('cadenceMs')?.number };
}

/** The action with the options that every step takes, in this format and in the tagged one. */
export function stepOf(action: Action, field: Field, description: string, scope: Scope): Step {
  const retry = field.get('retry');
  return {
    ...action,
    ...nodeOptionsOf(field, description, scope),
    timeoutMs: field.get('timeoutMs')?.number,
    retry: retry && {
      maxAttempts: retry.get('maxAttempts')?.number ?? 1,
      backoffMs: retry.get('backoffMs')?.number ?? 0,
    },
  };
}

export function nodeOptionsOf(field: Field, description: string, scope: Scope): NodeOptions {
  const name = field.get('name')?.text ?? '';
  return {
    place: field.place,
    name: name === '' ? description : name,
    delay: delayOf(field),
    onFail: onFailOf(field, scope),
  };
}

function delayOf(field: Field): NodeOptions['delay'] {
  const range = field.get('delayRangeMs');
  const fixed = field.get('delayMs')?.number;
  const [min, max] = range ? [range.get('min')?.number, range.get('max')?.number] : [fixed, fixed];
  if (min === undefined || max === undefined) return undefined;
  if (min > max)
    range?.error('INVALID_VALUE', `"delayRangeMs" has "min" ${min} above "max" ${max}. Swap them.`);
  return { min, max };
}

function onFailOf(field: Field, scope: Scope): NodeOptions['onFail'] {
  const onFail = field.get('onFail');
  const choice = onFail?.text;
  if (isOneOf(['break', 'continue'], choice) && !scope.enclosing.loop) {
    onFail?.error(
      'CONTROL_OUTSIDE_LOOP',
      `"onFail: ${choice}" is not inside a loop. Use "ignore", or move it into one.`,
    );
  }
  return isOneOf(['ignore', 'break', 'continue'], choice) ? choice : 'fail';
}
