import type { Action } from './model.js';

export const INPUT_KEYS = [
  'click',
  'doubleClick',
  'rightClick',
  'hover',
  'drag',
  'scroll',
  'type',
  'press',
] as const satisfies Action['kind'][];

export const STEP_KEYS = [
  ...INPUT_KEYS,
  'expect',
  'waitStill',
  'sleep',
  'read',
  'screenshot',
  'focus',
  'launch',
  'run',
  'set',
  'log',
  'fail',
  'commandId',
  'break',
  'continue',
] as const satisfies Action['kind'][];

export const BLOCK_KEYS = ['repeatCount', 'forEach', 'repeatUntil', 'while', 'if'] as const;

export const NODE_KEYS = [...STEP_KEYS, ...BLOCK_KEYS];

export const SEARCH_KEYS = ['text', 'pattern', 'image'] as const;

export const CONDITION_KEYS = [
  ...SEARCH_KEYS,
  'color',
  'window',
  'file',
  'triggerId',
  'var',
  'elapsedMs',
  'after',
  'all',
  'any',
] as const;

export const TAGGED_BLOCK_TYPES = ['repeatCount', 'repeatUntil', 'while', 'ifElse'] as const;

export type StepKey = (typeof STEP_KEYS)[number];
export type BlockKey = (typeof BLOCK_KEYS)[number];
export type ConditionKey = (typeof CONDITION_KEYS)[number];

export function isOneOf<const T extends string>(words: readonly T[], word: string | undefined): word is T {
  return (words as readonly (string | undefined)[]).includes(word);
}
