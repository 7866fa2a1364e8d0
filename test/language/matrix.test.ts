import { expect, test } from 'vitest';
import { runsOf } from '../../src/language/matrix.js';
import { baselineName } from '../../src/language/snapshots.js';
import { load } from '../support/load.js';

async function runs(text, given = {}, others = {}) {
  const values = new Map<string, string>(Object.entries(given));
  const { sequence, errors } = await load(`${text}\nsteps: []`, others, {
    values,
    vars: new Set(values.keys()),
  });
  expect(errors).toEqual([]);
  return runsOf(sequence!);
}
const idsOf = async (text, given = {}) => (await runs(text, given)).map(({ id }) => id);

test('a mapping gives every combination, each with its variables and its display', async () => {
  const all = await runs(
    'name: Greet\nmatrix: { lang: [en, de], scale: [1, 1.50] }\nvars: { lang: fr, size: "${width}x600", width: 800 }\n' +
      'display: { scale: "${scale}", size: "${size}", theme: dark }',
  );
  expect(all.map(({ id }) => id)).toEqual(['main[en,1]', 'main[en,1.50]', 'main[de,1]', 'main[de,1.50]']);
  expect(all[3]).toMatchObject({
    name: 'Greet [de,1.50]',
    display: { scale: 1.5, theme: 'dark', size: { width: 800, height: 600 } },
  });
  expect(all[3].vars.get('lang')).toBe('de');
});

test('a list gives a run for each row, whatever the order of its keys', async () => {
  expect(await idsOf('vars: { b: 0 }\nmatrix: [{ a: 1, b: 2 }, { b: 4, a: 3 }, { a: 5 }]')).toEqual([
    'main[1,2]',
    'main[3,4]',
    'main[5]',
  ]);
});

test("the caller's variable picks the runs with its value, and no label names a value that did not run", async () => {
  const matrix = 'matrix: { lang: [en, de], scale: [1, 2] }';
  expect(await idsOf(matrix, { lang: 'de' })).toEqual(['main[de,1]', 'main[de,2]']);
  expect(await idsOf(matrix, { lang: 'fr', other: 'x' })).toEqual(['main[fr,1]', 'main[fr,2]']);
  expect((await runs('display: { scale: "${s}" }', { s: '2' }))[0].display.scale).toBe(2);
});

test('each run has baselines of its own, under names that every system takes', async () => {
  const all = await runs('matrix: { v: [de_DE.UTF-8, ../up, "..:up", Dark, dark] }');
  const names = all.map(({ combination }) => baselineName('main', combination));
  expect(names[0]).toBe(`main[de_DE.UTF-8]-${process.platform}.png`);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(5);
  expect(names.filter((name) => /[/\\:]/.test(name))).toEqual([]);
});

test('"env" reaches every program, from an include too, and the nearer one wins', async () => {
  const { sequence } = await load(
    'include: a.yml\nenv: { B: own, C: own }\nsteps: [{ run: x, env: { C: step } }]',
    {
      'a.yml': 'env: { A: included, B: included }',
    },
  );
  expect(sequence?.steps).toMatchObject([
    { program: { env: new Map(Object.entries({ A: 'included', B: 'own', C: 'step' })) } },
  ]);
});

const TEN = '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]';

test.each([
  ['matrix: {}', 'INVALID_VALUE', 'is empty'],
  ['matrix: []', 'INVALID_VALUE', 'is empty'],
  ['matrix:', 'INVALID_VALUE', 'has no value'],
  ['matrix: { a: [] }', 'INVALID_VALUE', '"a" has no values'],
  ['matrix: { a: 1 }', 'INVALID_VALUE', 'a list of values'],
  ['matrix: { a: [1, 1] }', 'INVALID_VALUE', '[1] twice'],
  ['matrix: { a: [1], exclude: [{ a: 1 }] }', 'INVALID_VALUE', 'a list of rows'],
  ['matrix: [{ a: 1, b: 2 }, { a: 2 }]', 'MISSING_FIELD', 'lacks "b"'],
  ['matrix: { tempDir: [a] }', 'INVALID_VALUE', 'made for each attempt'],
  [
    `matrix: { ${[...'abcdefghij'].map((name) => `${name}: ${TEN}`)} }`,
    'LIMIT_EXCEEDED',
    '10000000000 combinations',
  ],
  ['display: { scale: 4 }', 'INVALID_VALUE', 'from 1 to 3'],
  ['display: { theme: blue }', 'INVALID_VALUE', 'light or dark'],
  ['display: { theme: "${t}" }\nmatrix: { t: [dark, blue] }', 'INVALID_VALUE', 'not "blue"'],
  ['display: { scale: "${later}" }', 'INVALID_VALUE', 'no value when the display is opened'],
])('%s is refused with its line', async (text, code, words) => {
  const { errors } = await load(`steps: []\n${text}`);
  expect(errors).toMatchObject([{ code, line: 2, message: expect.stringContaining(words) }]);
});

test('a matrix that is refused is one problem, not one for each use of its variables', async () => {
  expect((await load('matrix: { a: [] }\nsteps: [log: "${a}"]')).codes).toEqual(['INVALID_VALUE']);
});

test('a matrix in an include is refused, not ignored', async () => {
  const { errors } = await load('include: a.yml\nsteps: []', { 'a.yml': 'matrix: { a: [1] }' });
  expect(errors).toMatchObject([
    { file: 'a.yml', message: expect.stringContaining('cannot come from an include') },
  ]);
});
