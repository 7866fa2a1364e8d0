// Regions, points and offsets: how they are written, and what they become in the model.
import { lowerName, textOrMatcher } from './matcher.js';
import { mapping, number, ref, type Schema } from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { Length, Position, Region, Search } from './terms.js';

const DECIMAL = '(\\d+\\.?\\d*|\\.\\d+)';
const coordinate: Schema<Length> = {
  title: 'pixels, or a percentage such as "25%"',
  type: ['number', 'string'],
  pattern: `^-?${DECIMAL}%?$|\\$\\{`,
};
const extent: Schema<Length> = {
  title: 'pixels or a percentage, above 0',
  type: ['number', 'string'],
  exclusiveMinimum: 0,
  pattern: `^(?=.*[1-9])${DECIMAL}%?$|\\$\\{`,
};
const pixels = number('a number of pixels', -100_000, 100_000);
export const offset = mapping('an offset such as { x: 10, y: 0 }', {}, { x: pixels, y: pixels });
const region = ref('region');

export const area = {
  ...mapping(
    'a region such as { x: 0, y: 0, width: 200, height: "50%" } or { window: Title }',
    {},
    { window: textOrMatcher, x: coordinate, y: coordinate, width: extent, height: extent },
  ),
  if: { required: ['window'] },
  else: { required: ['x', 'y', 'width', 'height'], title: 'a region without a "window"' },
};
export const position = mapping('a point such as { x: 10, y: 20 }', { x: coordinate, y: coordinate });
export const point = mapping('a point', { x: coordinate, y: coordinate }, { region, offset });
export const centre = mapping('a target', { region }, { offset });

export function lowerRegion(field: Field | undefined, scope: Scope): Region | undefined {
  const sides = field && (field.isMapping ? field : scope.lookUp('regions', field));
  if (!sides) return undefined;
  const title = sides.get('window');
  const window = title && lowerName(title, scope);
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) =>
    lowerLength(sides.get(key), scope),
  );
  return { window, x, y, width, height };
}

export function lowerPosition(field: Field | undefined, scope: Scope): Position {
  return { x: lowerLength(field?.get('x'), scope) ?? 0, y: lowerLength(field?.get('y'), scope) ?? 0 };
}

function lowerLength(field: Field | undefined, scope: Scope): Length | undefined {
  return field?.number ?? scope.optionalTemplate(field);
}

export function lowerOffset(field: Field | undefined): Search['offset'] {
  return field && { x: field.get('x')?.number ?? 0, y: field.get('y')?.number ?? 0 };
}
