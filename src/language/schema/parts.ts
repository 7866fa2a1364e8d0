// Building blocks of the schemas. A `title` is the form that is expected, worded to follow "must be".
import type { SchemaObject } from 'ajv';

export type Schema = SchemaObject;
export type Properties = Readonly<Record<string, Schema>>;

const MAX_MS = 2 ** 31 - 1;

export const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** An editor reads `007` as a number and `true` as a Boolean; Sightloop reads both as the text typed. */
export const anyText: Schema = { title: 'text', type: ['string', 'number', 'boolean'] };
export const text: Schema = { ...anyText, title: 'text that is not empty', pattern: '\\S' };
export const flag: Schema = { ...anyCase(['true', 'false']), type: ['boolean', 'string'] };
export const fraction = number('a number from 0 to 1', 0, 1);
export const milliseconds = integer('a whole number of milliseconds, 0 or more', 0);
export const cadence = integer('from 50 to 5000 milliseconds', 50, 5000);
export const variableName: Schema = {
  title: 'a name of letters, digits, _ and -, not starting with a digit',
  type: 'string',
  pattern: '^[\\p{L}_][\\p{L}\\p{N}_-]*$',
};

export function number(title: string, minimum: number, maximum = MAX_MS): Schema {
  return { title, type: 'number', minimum, maximum };
}

export function integer(title: string, minimum: number, maximum = MAX_MS): Schema {
  return { title, type: 'integer', minimum, maximum };
}

export function atLeast(minimum: number): Schema {
  return integer(`a whole number, ${minimum} or more`, minimum);
}

export function choice(words: readonly string[]): Schema {
  return { title: listOf(words), enum: words };
}

export function anyCase(words: readonly string[]): Schema {
  const spell = (word: string): string => word.replace(/[a-z]/gi, (c) => `[${c.toLowerCase()}${c.toUpperCase()}]`);
  return { title: listOf(words), type: 'string', pattern: `^(${words.map(spell).join('|')})$`, examples: words };
}

function listOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1) ?? ''}` : words.join('');
}

export function object(title: string, properties: Properties, required: readonly string[] = []): Schema {
  return { title, type: 'object', properties, additionalProperties: false, ...(required[0] && { required }) };
}

export function list(title: string, items: Schema, minItems = 0): Schema {
  return { title, type: 'array', items, ...(minItems > 0 && { minItems }) };
}

export function dictionary(title: string, values: Schema, names?: Schema): Schema {
  return { title, type: 'object', additionalProperties: values, ...(names && { propertyNames: names }) };
}

/** Lets a key stand with nothing after it. */
export function orEmpty(schema: Schema): Schema {
  return { ...schema, type: [schema.type as string, 'null'] };
}

/** Unlike `anyOf`, `if` reports the errors of one branch only: the one that the author meant. */
export function when(type: string, then: Schema, otherwise: Schema): Schema {
  return { if: { type }, then, else: otherwise };
}

export function oneOrMore(title: string, item: Schema): Schema {
  return when('array', list(title, item, 1), item);
}

function firstMatching(cases: readonly (readonly [Schema, Schema])[], otherwise: Schema): Schema {
  return cases.reduceRight((rest, [test, then]) => ({ if: test, then, else: rest }), otherwise);
}

/** Picks the schema by the first of its keys that an object has. One with none is told what there is. */
export function byKey(title: string, cases: Properties): Schema {
  const entries = Object.values(cases).flatMap((schema) => Object.entries(schema.properties as Properties));
  const known = Object.fromEntries([...Object.keys(cases), ...entries.map(([key]) => key)].map((key) => [key, {}]));
  // Options are checked once, before the choice, which leaves `validate` less code to load.
  const isShared = ([key, schema]: [string, Schema]): boolean =>
    !(key in cases) && entries.every(([otherKey, other]) => otherKey !== key || other === schema);
  const shared = Object.fromEntries(entries.filter(isShared));
  const withoutShared = (schema: Schema): Schema => ({
    ...schema,
    properties: Object.fromEntries(
      Object.entries(schema.properties as Properties).map(([key, own]) => [key, key in shared ? {} : own]),
    ),
  });
  return {
    properties: shared,
    ...firstMatching(
      Object.entries(cases).map(([key, schema]) => [{ required: [key] }, withoutShared(schema)]),
      { ...object(title, known), not: {}, description: `one of the keys ${listOf(Object.keys(cases))}` },
    ),
  };
}

/** Picks the schema by the value of the object's `type`. */
export function byType(title: string, cases: Properties): Schema {
  return firstMatching(
    Object.entries(cases).map(([type, schema]) => [
      { type: 'object', required: ['type'], properties: { type: { const: type } } },
      { ...schema, properties: { type: {}, ...(schema.properties as object) } },
    ]),
    { title, type: 'object', required: ['type'], properties: { type: choice(Object.keys(cases)) } },
  );
}

/** Wants at least one of two keys. */
export function eitherKey(first: string, second: string, description: string): Schema {
  return { if: { required: [first] }, else: { required: [second], description } };
}

export function described(description: string, schema: Schema): Schema {
  return { ...schema, description };
}
