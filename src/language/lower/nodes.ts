import type { Action, Block, Common, Condition, Item, Node, Step } from '../model.js';
import type { Field } from '../source/field.js';
import { BLOCK_KEYS, isOneOf, STEP_KEYS, type BlockKey } from '../vocabulary.js';
import { ACTIONS } from './actions.js';
import { lowerCondition, optionalCondition } from './conditions.js';
import type { Scope } from './scope.js';

export function lowerNodes(list: Field | undefined, scope: Scope): Node[] {
  return (list?.items ?? []).flatMap((item) => lowerNode(item, scope) ?? []);
}

function lowerNode(field: Field, scope: Scope): Node | undefined {
  const block = field.pick(BLOCK_KEYS);
  if (block) return lowerBlock(...block, field, scope);
  const [key, value] =
    field.pick(STEP_KEYS) ?? (isOneOf(['break', 'continue'], field.text) ? [field.text, field] : []);
  if (!key || !value) return undefined;
  const description = value === field || value.isNull ? key : `${key} ${value.sketch}`;
  return {
    ...stepOf(ACTIONS[key](value, field, scope), field, description, scope),
    gate: optionalCondition(field.get('gate'), scope),
    until: optionalCondition(field.get('until'), scope),
  };
}

function lowerBlock(key: BlockKey, value: Field, field: Field, scope: Scope): Block {
  const common = commonOf(field, `${key} ${value.sketch}`, scope);
  if (key === 'if') {
    return {
      ...common,
      kind: 'ifElse',
      condition: lowerCondition(value, scope),
      waitMs: field.get('waitMs')?.number ?? 0,
      then: lowerNodes(field.get('then'), scope),
      else: lowerNodes(field.get('else'), scope),
    };
  }
  const inside = scope.insideLoop(key === 'forEach');
  const exit = (name: string): Condition | undefined => optionalCondition(field.get(name), inside);
  const loop = {
    ...common,
    ...limitsOf(field),
    breakOn: exit('breakOn'),
    continueOn: exit('continueOn'),
    steps: lowerNodes(field.get('steps'), inside),
  };
  if (key === 'repeatCount') return { ...loop, kind: key, count: value.number ?? scope.template(value) };
  if (key === 'forEach')
    return { ...loop, kind: key, items: value.items.map((item) => lowerItem(item, scope)) };
  return {
    ...loop,
    kind: key,
    condition: lowerCondition(value, inside),
    maxIterations: field.get('maxIterations')?.number,
  };
}

function lowerItem(item: Field, scope: Scope): Item {
  return item.isMapping ? scope.templates(item) : scope.template(item);
}

export function limitsOf(loop: Field): { timeoutMs?: number; cadenceMs?: number } {
  return { timeoutMs: loop.get('timeoutMs')?.number, cadenceMs: loop.get('cadenceMs')?.number };
}

/** The action with the options that every step takes, in this format and in the tagged one. */
export function stepOf(action: Action, field: Field, description: string, scope: Scope): Step {
  const retry = field.get('retry');
  return {
    ...action,
    ...commonOf(field, description, scope),
    timeoutMs: field.get('timeoutMs')?.number,
    retry: retry && {
      maxAttempts: retry.get('maxAttempts')?.number ?? 1,
      backoffMs: retry.get('backoffMs')?.number ?? 0,
    },
  };
}

export function commonOf(field: Field, description: string, scope: Scope): Common {
  const name = field.get('name')?.text ?? '';
  return {
    place: field.place,
    name: name === '' ? description : name,
    delay: delayOf(field),
    onFail: onFailOf(field, scope),
  };
}

function delayOf(field: Field): Common['delay'] {
  const range = field.get('delayRangeMs');
  const fixed = field.get('delayMs')?.number;
  const [min, max] = range ? [range.get('min')?.number, range.get('max')?.number] : [fixed, fixed];
  if (min === undefined || max === undefined) return undefined;
  if (min > max)
    range?.error('INVALID_VALUE', `"delayRangeMs" has "min" ${min} above "max" ${max}. Swap them.`);
  return { min, max };
}

function onFailOf(field: Field, scope: Scope): Common['onFail'] {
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
