// Whole numbers, and the keys that say how many matches a condition has.
import { object, type ObjectOf } from '../system/schema.js';
import type { Definition } from './definition.js';
import { lowerName } from './matcher.js';
import { described, eitherKey, mapping, when, type Properties, type Schema } from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { Count, Whole } from './terms.js';

export const whole: Schema<Whole> = {
  title: 'a whole number, 0 or more',
  type: ['integer', 'string'],
  minimum: 0,
  pattern: '^\\d{1,15}(\\.0+)?$|\\$\\{',
};

const range = {
  ...mapping('a range such as { min: 1, max: 3 }', {}, { min: whole, max: whole }),
  ...eitherKey('min', 'max', '"min" or "max"'),
};

export const count = described('How many matches there are', when('object', range, whole));

/** A kind of target as a condition, which can also speak of all its matches. */
export function countable<Value, Options, Lowered, More extends Properties>(
  search: Definition<Value, Options, Lowered>,
  more: More,
): Definition<Value, Options & ObjectOf<unknown, More & { count: typeof count }>, Lowered> {
  return {
    ...search,
    options: object({}, { ...search.options?.properties, count, ...more }) as Schema<never>,
    lower(value, options: Field, scope) {
      const [key, all] = options.pick(['count', 'names']) ?? [];
      if (options.get('index'))
        all?.keyError(
          'INVALID_VALUE',
          `"${key ?? ''}" is about all matches, and "index" picks one. Keep one of them.`,
        );
      return {
        ...search.lower(value, options, scope),
        count: lowerCount(options.get('count'), scope),
        names: options.get('names')?.items.map((name) => lowerName(name, scope)),
      };
    },
  };
}

export function lowerWhole(field: Field | undefined, scope: Scope): Whole | undefined {
  return field?.number ?? scope.optionalTemplate(field);
}

export function lowerCount(field: Field | undefined, scope: Scope): Count | undefined {
  if (!field) return undefined;
  const ends = field.isMapping ? [field.get('min'), field.get('max')] : [field, field];
  const [min, max] = ends.map((end) => lowerWhole(end, scope));
  if (typeof min === 'number' && typeof max === 'number' && min > max)
    field.error('INVALID_VALUE', `"count" has "min" ${min} above "max" ${max}. Swap them.`);
  return { min, max };
}
