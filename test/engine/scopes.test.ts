import { describe, expect, test } from 'vitest';
import { onProgram } from '../support/fake-run.js';
import { load } from '../support/load.js';

const at = (y: number, x = 20, width = 100, height = 30) => ({ x, y, width, height });

/** Rows of a table, each with a name and a button. The last is scrolled away. */
const invoices =
  (names = ['Invoice 13', 'Invoice 14', 'Invoice 15']) =>
  (program) => [
    { role: 'table', name: 'Invoices', key: 'table', box: at(20, 20, 300, 200) },
    ...names.flatMap((name, row) => {
      const offscreen = row === names.length - 1 || undefined;
      const [y, ancestors] = [20 + 30 * row, ['table', `row${row}`]];
      const onClick = () => program.log.push(`deleted ${name}`);
      return [
        {
          role: 'row',
          name,
          key: `row${row}`,
          ancestors: ['table'],
          box: at(y, 20, 300),
          offscreen,
          caption: '',
        },
        { role: 'cell', name, ancestors, box: at(y), offscreen },
        {
          role: 'button',
          name: 'Delete',
          description: `Removes ${name}`,
          ancestors,
          box: at(y, 200),
          offscreen,
          onClick,
        },
      ];
    }),
  ];
const run = (steps: string, widgets = invoices()) => onProgram(widgets, steps);

describe('a scope', () => {
  test.each([
    '{ role: button, name: Delete, in: { role: row, has: { role: cell, name: Invoice 14 } } }',
    '{ role: button, in: { role: row, has: invoice 14 } }',
    '{ role: button, in: { role: row, name: { matches: "4$" } } }',
    '{ role: button, description: { contains: voice 14 } }',
    '{ text: Delete, in: { role: row, name: Invoice 14 } }',
  ])('%s picks one of twins', async (target) => {
    const { log, message } = await run(`[click: ${target}]`);
    expect([message, log.at(-1)]).toEqual([undefined, 'deleted Invoice 14']);
  });

  test('that is missing never lets a step fall back on a twin, or a check pass', async () => {
    const within = 'in: { role: row, has: Invoice 1 }';
    for (const step of [
      `click: { role: button, ${within} }`,
      `expect: { role: button, ${within}, count: 0 }`,
      `expect: { role: button, ${within}, mode: absent }`,
      `{ forEach: { role: button, ${within} }, steps: [] }`,
    ]) {
      const { log, message } = await run(`[${step}]`);
      expect(log).toEqual([]);
      expect(message).toContain('row that has text "Invoice 1" did not appear');
    }
  });

  test('is suggested for an ambiguous target', async () => {
    const plain = (program) => invoices()(program).map((widget) => ({ ...widget, description: undefined }));
    expect((await run('[click: { role: button, name: Delete }]', plain)).message).toContain(
      'or in: { role: row, has: { role: cell, name: "Invoice 14" } } for 250,65',
    );
  });
});

describe('all matches', () => {
  test.each([
    ['{ role: row, count: 3 }', undefined],
    ['{ role: row, count: 2, offscreen: false }', undefined],
    ['{ role: row, count: { min: 1, max: 3 } }', undefined],
    ['{ role: slider, count: 0 }', undefined],
    ['{ text: Delete, count: 2 }', undefined],
    ['{ window: App, count: 1 }', undefined],
    ['{ role: cell, names: [invoice 13, { contains: "14" }, Invoice 15] }', undefined],
    ['{ role: row, count: 2 }', /did not come to 2 .*there are 3: "Invoice 13", "Invoice 14", "Invoice 15"/],
    ['{ window: App, count: { min: 2 } }', /2 or more .*there is 1: "App"/],
    [
      '{ role: cell, names: [Invoice 13, Invoice 15] }',
      /after "Invoice 13" there is "Invoice 14", which should not/,
    ],
    ['{ role: cell, names: [Invoice 12, Invoice 14, Invoice 15] }', /"Invoice 13", in place of "Invoice 12"/],
    ['{ role: cell, name: Invoice 15, mode: absent }', /only scrolled out of sight/],
    ['{ role: cell, name: Invoice 15, mode: absent, offscreen: false }', undefined],
    ['{ role: cell, name: Invoice 15 }', /It is scrolled out of sight/],
    ['{ role: cell, name: Invoice 15, offscreen: true }', undefined],
  ])('expect: %s', async (condition, miss) => {
    expect((await run(`[expect: ${condition}]`)).message).toEqual(miss && expect.stringMatching(miss));
  });

  test('only an expect takes what is scrolled away for present', async () => {
    const { logs } = await run('[{ if: { role: cell, name: Invoice 15, mode: absent }, then: [log: gone] }]');
    expect(logs).toEqual(['gone']);
  });

  test('of a tree that was not read whole are no answer, whichever way the count is put', async () => {
    const partial = (program) => {
      const { list } = program.controls;
      program.controls.list = async (...args) => ({
        ...(await list(...args)),
        unanswered: new Map([[1, 'partial-list']]),
      });
      return invoices()(program);
    };
    for (const rest of ['count: 3', 'count: 9, mode: absent', 'names: [Invoice 13, Invoice 14, Invoice 15]'])
      expect((await run(`[expect: { role: row, ${rest} }]`, partial)).message).toContain(
        'could not be read whole',
      );
  });

  test('are gone through by forEach, and a name stays text', async () => {
    const { logs } = await run(
      '[{ forEach: { role: cell }, steps: [log: "${item}"] }]',
      invoices(['${tempDir}', 'b']),
    );
    expect(logs).toEqual(['${tempDir}', 'b']);
  });
});

test.each([
  ['expect: { role: row, name: { matches: "(" } }', 'is not a regular expression'],
  ['expect: { role: row, count: { min: 3, max: 2 } }', 'Swap them'],
  ['expect: { role: row, count: 1, index: 0 }', '"index" picks one'],
  ['click: { role: row, count: 1 }', 'count'],
  ['click: { text: Save, in: Dialog }', '"in" takes a control'],
  ['expect: { role: row, has: { x: 1, y: 1 } }', 'not a place'],
  ['expect: { role: row, offscreen: true, below: Name }', 'lies beside nothing'],
])('%s is refused with its line', async (step, message) => {
  const { errors } = await load(`steps:\n  - ${step}`);
  expect(errors).toMatchObject([{ line: 2, message: expect.stringContaining(message) }]);
});
