// Writes steps as YAML, laid out as a person would: a key to a line, and all that is inside it on that line.
import { stringify } from 'yaml';

/** A step, target or condition as data. */
export type Written = Readonly<Record<string, unknown>>;

/** A scalar that is written as it was typed, since `007` and `1.10` may be meant as text. */
export class Verbatim {
  constructor(readonly source: string) {}
}

/** An item of a list of steps, without a final line end. */
export function writeStep(step: unknown, indent = ''): string {
  if (!isMapping(step) || Object.keys(step).length === 0) return `${indent}- ${writeValue(step)}`;
  const lines = definedEntries(step).map(([key, value]) =>
    ['steps', 'then', 'else'].includes(key) && Array.isArray(value) && value.length > 0
      ? [`${key}:`, ...value.map((inner) => writeStep(inner, `${indent}    `))].join('\n')
      : `${writeValue(key)}: ${writeValue(value)}`,
  );
  return `${indent}- ${lines.join(`\n${indent}  `)}`;
}

/** On one line. `isNested` says that it stands between brackets, where more needs quotes. */
export function writeValue(value: unknown, isNested = false): string {
  if (value instanceof Verbatim) return value.source;
  if (Array.isArray(value)) return `[${value.map((item) => writeValue(item, true)).join(', ')}]`;
  if (isMapping(value)) {
    const pairs = definedEntries(value).map(
      ([key, inner]) => `${writeValue(key, true)}: ${writeValue(inner, true)}`,
    );
    return `{ ${pairs.join(', ')} }`;
  }
  if (typeof value !== 'string' || /[\p{Cc}\u2028\u2029]|^(---|\.\.\.|%)/u.test(value))
    return JSON.stringify(value ?? null);
  return isNested && /[[\]{},]/.test(value)
    ? JSON.stringify(value)
    : stringify(value, { lineWidth: 0 }).slice(0, -1);
}

/** A whole sequence file. */
export function writeSequence(
  name: string,
  display: Written | undefined,
  steps: readonly unknown[],
  secrets: readonly string[] = [],
): string {
  return [
    `name: ${writeValue(name)}`,
    ...(display ? [`display: ${writeValue(display)}`] : []),
    ...(secrets.length > 0 ? [`secrets: ${writeValue(secrets)}`] : []),
    steps.length > 0 ? 'steps:' : 'steps: []',
    ...steps.map((step) => writeStep(step, '  ')),
    '',
  ].join('\n');
}

/** A scalar as the language reads it where text is expected. Anything else is empty. */
export function textOf(value: unknown): string {
  if (value instanceof Verbatim) return value.source;
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

export function isMapping(value: unknown): value is Written {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Verbatim);
}

function definedEntries(mapping: Written): [string, unknown][] {
  return Object.entries(mapping).filter(([, value]) => value !== undefined);
}
