import { compilePattern } from '../../system/pattern.js';
import {
  SIDES,
  type Check,
  type ColorCheck,
  type Condition,
  type Length,
  type Region,
  type Search,
  type Searchable,
  type Target,
} from '../model.js';
import type { Field } from '../source/field.js';
import { parseColor, parseTime } from '../values.js';
import { CONDITION_KEYS, SEARCH_KEYS, type ConditionKey } from '../vocabulary.js';
import type { Scope } from './scope.js';

export const ALWAYS: Condition = { kind: 'all', conditions: [], absent: false };
export const DEFAULT_TOLERANCE = 10;
export const DEFAULT_CLUSTERS = 3;

type Lower<T> = (value: Field, options: Field, scope: Scope) => T;

const SEARCHES: Record<(typeof SEARCH_KEYS)[number], Lower<Searchable>> = {
  text: (value, options, scope) => ({
    kind: 'text',
    phrases: value.oneOrMore.map((phrase) => scope.template(phrase)),
    extent: options.get('exact')?.flag ? 'label' : 'words',
    caseSensitive: options.get('caseSensitive')?.flag ?? false,
    language: options.get('language')?.text,
    ...search(options, scope),
  }),
  pattern: (value, options, scope) => ({
    kind: 'pattern',
    pattern: scope.template(value, compilePattern),
    caseSensitive: options.get('caseSensitive')?.flag ?? true,
    language: options.get('language')?.text,
    ...search(options, scope),
  }),
  image: (value, options, scope) => ({
    kind: 'image',
    images: value.oneOrMore.map((file) => scope.image(file, scope.template(file))),
    scales: lowerScales(options.get('scales')),
    ...search(options, scope),
  }),
};

const CHECKS: Record<ConditionKey, Lower<Check>> = {
  ...SEARCHES,
  color,
  window: (value, options, scope) => ({
    kind: 'window',
    title: scope.template(value),
    as: scope.declare(options.get('as')?.text),
  }),
  file: (value, options, scope) => {
    const contains = options.get('contains');
    const file = { path: scope.template(value), folder: value.source.folder };
    return { kind: 'file', file, contains: contains && scope.template(contains) };
  },
  triggerId: (value, options, scope) => {
    scope.lookUp('triggers', value);
    return { kind: 'trigger', id: value.text ?? '', region: lowerRegion(options.get('region'), scope) };
  },
  var: variable,
  elapsedMs: (value) => ({ kind: 'elapsed', ms: value.number ?? 0 }),
  after: (value, _, scope) => ({ kind: 'after', time: scope.template(value, parseTime) }),
  all: (value, options, scope) => ({ kind: 'all', ...group(value, options, scope) }),
  any: (value, options, scope) => ({ kind: 'any', ...group(value, options, scope) }),
};

export function lowerCondition(field: Field, scope: Scope): Condition {
  if (field.tree.kind === 'scalar' && !field.tree.quoted && /^(true|false)$/.test(field.tree.text)) {
    field.warn(
      'INVALID_VALUE',
      `this looks for the word ${field.sketch} on the screen. If that is meant, put it in quotes.`,
    );
  }
  const [key, value] = field.pick(CONDITION_KEYS) ?? ['text', field];
  return { ...CHECKS[key](value, field, scope), absent: field.get('mode')?.text?.toLowerCase() === 'absent' };
}

export function optionalCondition(field: Field | undefined, scope: Scope): Condition | undefined {
  return field && lowerCondition(field, scope);
}

export function lowerTarget(field: Field | undefined, scope: Scope): Target {
  if (!field) return { kind: 'point' };
  const [key, value] = field.pick(SEARCH_KEYS) ?? (field.isMapping ? [] : ['text', field]);
  if (key && value) return SEARCHES[key](value, field, scope);
  return {
    kind: 'point',
    at: field.get('x') && position(field, scope),
    region: lowerRegion(field.get('region'), scope),
    offset: offset(field),
  };
}

export function lowerRegion(field: Field | undefined, scope: Scope): Region | undefined {
  const area = field && (field.isMapping ? field : scope.lookUp('regions', field));
  if (!area) return undefined;
  const [window, x, y, width, height] = ['window', 'x', 'y', 'width', 'height'].map((key) => area.get(key));
  return {
    window: window && scope.template(window),
    x: length(x, scope),
    y: length(y, scope),
    width: length(width, scope),
    height: length(height, scope),
  };
}

export function lowerScales(field: Field | undefined): number[] | undefined {
  return field?.oneOrMore.map((scale) => scale.number ?? 1);
}

function search(options: Field, scope: Scope): Search {
  return {
    region: lowerRegion(options.get('region'), scope),
    confidence: options.get('confidence')?.number,
    anchors: SIDES.flatMap((side) =>
      options.get(side) ? [{ side, target: lowerTarget(options.get(side), scope) }] : [],
    ),
    index: options.get('index')?.number,
    offset: offset(options),
    as: scope.declare(options.get('as')?.text),
  };
}

function group(value: Field, options: Field, scope: Scope): { conditions: Condition[]; region?: Region } {
  return {
    conditions: value.items.map((item) => lowerCondition(item, scope)),
    region: lowerRegion(options.get('region'), scope),
  };
}

function color(value: Field, options: Field, scope: Scope): ColorCheck {
  const at = options.get('at');
  const isDominant = options.get('measure')?.text === 'dominant';
  if (at)
    options
      .get('measure')
      ?.keyError('INVALID_VALUE', '"at" reads one pixel and "measure" a region. Keep one of them.');
  const [key, stray] = options.pick(['top', 'minShare']) ?? [];
  if (!isDominant) stray?.keyError('INVALID_VALUE', `"${key ?? ''}" needs "measure: dominant" beside it.`);
  const top = options.get('top')?.number ?? 1;
  const minShare = options.get('minShare')?.number ?? 0;
  const overRegion: ColorCheck['measure'] = isDominant
    ? { kind: 'dominant', top, minShare, clusters: Math.max(DEFAULT_CLUSTERS, top) }
    : { kind: 'average' };
  return {
    kind: 'color',
    color: scope.template(value, parseColor),
    tolerance: options.get('tolerance')?.number ?? DEFAULT_TOLERANCE,
    region: lowerRegion(options.get('region'), scope),
    as: scope.declare(options.get('as')?.text),
    measure: at ? { kind: 'pixel', at: position(at, scope) } : overRegion,
  };
}

function variable(value: Field, options: Field, scope: Scope): Check {
  const name = value.text ?? '';
  if (name.includes('${'))
    value.error('INVALID_VALUE', `"var" takes the bare name, without \${ }, not ${value.sketch}.`);
  else if (name) scope.use(name, value);
  const [equals, matches] = [options.get('equals'), options.get('matches')];
  if (equals)
    matches?.keyError(
      'INVALID_VALUE',
      '"var" takes "equals" or "matches", not both. Join two conditions with "all".',
    );
  if (matches) return { kind: 'matches', name, pattern: scope.template(matches, compilePattern) };
  return { kind: 'equals', name, value: equals ? scope.template(equals) : '' };
}

function position(field: Field, scope: Scope): { x: Length; y: Length } {
  return { x: length(field.get('x'), scope) ?? 0, y: length(field.get('y'), scope) ?? 0 };
}

function length(field: Field | undefined, scope: Scope): Length | undefined {
  return field && (field.number ?? scope.template(field));
}

function offset(options: Field): Search['offset'] {
  const field = options.get('offset');
  return field && { x: field.get('x')?.number ?? 0, y: field.get('y')?.number ?? 0 };
}
