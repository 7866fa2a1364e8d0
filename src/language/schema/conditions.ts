import { SIDES } from '../model.js';
import type { ConditionKey } from '../vocabulary.js';
import {
  anyCase, anyText, atLeast, byKey, choice, described, eitherKey, flag, fraction, integer, list, milliseconds, number,
  object, oneOrMore, ref, text, variableName, when, type Properties, type Schema,
} from './parts.js';

const DECIMAL = '(\\d+\\.?\\d*|\\.\\d+)';
const coordinate: Schema = {
  title: 'pixels, or a percentage such as "25%"',
  type: ['number', 'string'],
  pattern: `^-?${DECIMAL}%?$|\\$\\{`,
};
const extent: Schema = {
  title: 'pixels or a percentage, above 0',
  type: ['number', 'string'],
  exclusiveMinimum: 0,
  pattern: `^(?=.*[1-9])${DECIMAL}%?$|\\$\\{`,
};
const pixels = number('a number of pixels', -100_000, 100_000);
const offset = object('an offset such as { x: 10, y: 0 }', { x: pixels, y: pixels });

export const scales = oneOrMore('a list of sizes such as [1, 1.5]', number('a size from 0.1 to 10', 0.1, 10));
export const language: Schema = {
  title: 'a Tesseract code such as eng, deu or eng+deu',
  type: 'string',
  pattern: '^[A-Za-z_]+(\\+[A-Za-z_]+)*$',
};

const region = ref('region');
const search: Properties = {
  region,
  confidence: fraction,
  ...Object.fromEntries(SIDES.map((side) => [side, ref('target')])),
  index: described('Which match, from 0, in reading order', atLeast(0)),
  offset,
  as: variableName,
};

const searches = {
  text: { text: oneOrMore('a list of one or more phrases', text), exact: flag, caseSensitive: flag, language, ...search },
  pattern: { pattern: text, caseSensitive: flag, language, ...search },
  image: { image: oneOrMore('a list of one or more image files', text), scales, ...search },
};

const conditions = list('a list of one or more conditions', ref('condition'), 1);
const checks: Record<ConditionKey, Properties> = {
  ...searches,
  color: {
    color: { ...text, title: 'a colour in quotes, such as "#2e7d32"' },
    at: object('a point such as { x: 10, y: 20 }', { x: coordinate, y: coordinate }, ['x', 'y']),
    measure: choice(['average', 'dominant']),
    minShare: fraction,
    top: integer('a whole number from 1 to 16', 1, 16),
    tolerance: integer('a whole number from 0 to 255', 0, 255),
    region,
    as: variableName,
  },
  window: { window: text, as: variableName },
  file: { file: text, contains: anyText },
  triggerId: { triggerId: text, region },
  var: { var: text, equals: anyText, matches: text },
  elapsedMs: { elapsedMs: milliseconds },
  after: { after: text },
  all: { all: conditions, region },
  any: { any: conditions, region },
};

function withMode(cases: Record<string, Properties>, mode: Schema): Record<string, Schema> {
  return Object.fromEntries(
    Object.entries(cases).map(([key, properties]) => [key, object(`the "${key}" condition`, { ...properties, mode })]),
  );
}

const conditionCases = withMode(checks, anyCase(['present', 'absent']));
const point = object('a point', { x: coordinate, y: coordinate, region, offset }, ['x', 'y']);

export const conditionDefinitions: Properties = {
  area: {
    ...object('a region such as { x: 0, y: 0, width: 200, height: "50%" } or { window: Title }', {
      window: text,
      x: coordinate,
      y: coordinate,
      width: extent,
      height: extent,
    }),
    if: { required: ['window'] },
    else: { required: ['x', 'y', 'width', 'height'], title: 'a region without a "window"' },
  },
  region: when('object', ref('area'), { ...text, title: 'the name of a region, or { x, y, width, height }' }),
  condition: when(
    'object',
    byKey('a condition', {
      ...conditionCases,
      var: { ...conditionCases.var, ...eitherKey('matches', 'equals', '"equals" or "matches"') },
    }),
    { ...text, title: 'text, or a condition such as { image: ok.png }' },
  ),
  target: when(
    'object',
    byKey('a target', {
      ...withMode(searches, { ...anyCase(['present']), title: 'present, since a target has to be there' }),
      x: point,
      y: point,
      region: object('a target', { region, offset }),
    }),
    { ...text, title: 'text, or a target such as { image: ok.png } or { x: 10, y: 20 }' },
  ),
};
