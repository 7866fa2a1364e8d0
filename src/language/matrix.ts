// `matrix`: one file that stands for several runs.
import { createHash } from 'node:crypto';
import type { Sequence } from './model.js';
import { anyText, dictionary, list, variableName, when } from './schema/parts.js';
import type { Field } from './source/field.js';
import { literal } from './template.js';
import type { Combination, Template } from './terms.js';
import { quote } from './values.js';

const MAX_COMBINATIONS = 256;
const FILE_SAFE = /^[\p{L}\p{M}\p{N}_ .,+@=-]{0,60}$/u;

const value = { ...anyText, title: 'text. To choose the combinations, make "matrix" a list of rows' };

export const matrixSchema = when(
  'array',
  list(
    'a list of rows',
    dictionary('a row such as { locale: de_DE.UTF-8, scale: 2 }', anyText, variableName),
  ),
  dictionary(
    'names with their values, such as { scale: [1, 2] }',
    list('a list of values', value),
    variableName,
  ),
);

type Row = ReadonlyMap<string, Template>;

/** Every value of the matrix, with the name of its variable. */
export function valuesIn(matrix: Field | undefined): [string, Field][] {
  return [
    ...(matrix?.items.flatMap((row) => row.entries) ?? []),
    ...(matrix?.entries.flatMap(([name, values]) =>
      values.items.map((each): [string, Field] => [name, each]),
    ) ?? []),
  ];
}

/**
 * @param defaults The names in `vars`, which a row may leave out.
 * @param given The caller's variables. One that the matrix has too picks the combinations with that value.
 */
export function lowerMatrix(
  matrix: Field,
  defaults: ReadonlySet<string>,
  given: ReadonlyMap<string, string>,
): Combination[] {
  const rows = matrix.isMapping ? productOf(matrix) : rowsOf(matrix, defaults);
  const labels = rows.map(labelOf);
  const twice = labels.find((label, index) => labels.indexOf(label) < index);
  if (twice !== undefined)
    matrix.keyError('INVALID_VALUE', `"matrix" has the combination ${twice} twice. Remove one.`);
  const chosen = [...given].reduce((left, [name, text]) => pinned(left, name, literal(text)), rows);
  return Array.from(new Map(chosen.map((row) => [labelOf(row), row])), ([label, values]) => ({
    values,
    label,
    fileLabel: fileLabelOf(label, labels),
  }));
}

/** One sequence for each combination, or the sequence itself if it has no matrix. */
export function runsOf(sequence: Sequence): Sequence[] {
  const { id, name, matrix, ...shared } = sequence;
  if (!matrix) return [sequence];
  return matrix.map((run) => ({
    ...shared,
    ...run,
    id: id + run.combination.label,
    name: `${name} ${run.combination.label}`,
  }));
}

function productOf(matrix: Field): Row[] {
  const count = matrix.entries.reduce((product, [, values]) => product * values.items.length, 1);
  for (const [name, values] of matrix.entries) {
    if (values.tree.kind === 'list' && values.items.length === 0)
      values.keyError('INVALID_VALUE', `${quote(name)} has no values, so nothing would run. Give it some.`);
  }
  if (count === 0 || !isInRange(matrix, matrix.keys.length === 0 ? 0 : count)) return [];
  return matrix.entries.reduce<Row[]>(
    (rows, [name, values]) =>
      rows.flatMap((row) => values.items.map(({ text = '' }) => new Map([...row, [name, text]]))),
    [new Map()],
  );
}

function rowsOf(matrix: Field, defaults: ReadonlySet<string>): Row[] {
  if (matrix.tree.kind !== 'list' || !isInRange(matrix, matrix.items.length)) return [];
  const names = [...new Set(matrix.items.flatMap((row) => row.keys))];
  return matrix.items
    .filter(({ isMapping }) => isMapping)
    .map((row) => {
      const lacking = names.find((name) => !row.get(name) && !defaults.has(name));
      if (lacking !== undefined)
        row.keyError(
          'MISSING_FIELD',
          `this row lacks ${quote(lacking)}. Add it, or give it a default in "vars".`,
        );
      // In one order for all rows, so that a label's places mean the same in each.
      return new Map(names.flatMap((name) => (row.get(name) ? [[name, row.get(name)?.text ?? '']] : [])));
    });
}

function isInRange(matrix: Field, count: number): boolean {
  if (count === 0)
    matrix.keyError('INVALID_VALUE', '"matrix" is empty, so nothing would run. Fill it, or remove it.');
  if (count > MAX_COMBINATIONS) {
    matrix.keyError(
      'LIMIT_EXCEEDED',
      `"matrix" has ${count} combinations, and the limit is ${MAX_COMBINATIONS}. List the rows that matter, or split the file.`,
    );
  }
  return count > 0 && count <= MAX_COMBINATIONS;
}

/** The rows with this value. If none has it, all of them take it, so that no label names a value that did not run. */
function pinned(rows: Row[], name: string, text: Template): Row[] {
  if (!rows.some((row) => row.has(name))) return rows;
  const having = rows.filter((row) => row.get(name) === text);
  return having.length > 0 ? having : rows.map((row) => new Map([...row, [name, text]]));
}

function labelOf(row: Row): string {
  return `[${[...row.values()].join(',')}]`;
}

function fileLabelOf(label: string, all: readonly string[]): string {
  const inner = label.slice(1, -1).normalize();
  // Windows and macOS take two names that differ only in letter case for one.
  const hasTwin = all.some((other) => other !== label && other.toLowerCase() === label.toLowerCase());
  if (FILE_SAFE.test(inner) && !hasTwin) return `[${inner}]`;
  const start = inner.replace(/[^\w.,-]+/g, '-').slice(0, 40);
  return `[${start}~${createHash('sha256').update(label).digest('hex').slice(0, 8)}]`;
}
