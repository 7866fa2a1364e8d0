// The parts that need no program: names, labels by position, which tree is which window, and what may be written.
import { expect, test } from 'vitest';
import { labelsAmongTicks, mirroredLabels } from '../../src/desktop/controls/label-sides.js';
import { labelsByPosition } from '../../src/desktop/controls/labels.js';
import { place } from '../../src/desktop/controls/placement.js';
import { hasName } from '../../src/engine/sight/control-names.js';
import { formatProblem } from '../../src/language/problem.js';
import { load } from '../support/load.js';

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

test.each([
  ['button', '_Save As…', 'save as', true],
  ['button', 'Save &As...', 'Save As', true],
  ['button', 'Replace & Find', 'Replace & Find', true],
  ['menuitem', '文件(F)', '文件', true],
  ['menuitem', 'Open\tCtrl+O', 'Open', true],
  ['label', '<html><b>Name</b> :</html>', 'Name', true],
  ['button', '...', '...', true],
  ['button', '...', ':', false],
  ['button', 'Save As', 'Save', false],
  ['cell', 'first_name', 'firstname', false],
])('a %s named %j against %j: %s', (role, name, wanted, matches) => {
  expect(hasName({ role, name } as never, wanted)).toBe(matches);
});

test('a label belongs to the field just right of it or below it, and to no other', () => {
  const item = (name: string, at, ...ancestors: string[]) => ({ name, box: at, ancestors });
  const labels = [
    item('Width', box(0, 0, 50, 20), 'form'),
    item('Notes', box(200, 100, 50, 20), 'form'),
    item('Sidebar', box(0, 125, 50, 20), 'side'),
  ];
  const fields = [
    item('width', box(60, 0, 100, 20), 'form'),
    item('its unit', box(170, 0, 60, 20), 'form'),
    item('under the label of another', box(0, 24, 100, 20), 'form'),
    item('notes', box(200, 124, 200, 22), 'form'),
    item('far below', box(200, 200, 200, 22), 'form'),
  ];
  const tied = labelsByPosition(fields, labels, [...fields, ...labels]);
  expect([...tied].map(([field, label]) => [field.name, label.name])).toEqual([
    ['width', 'Width'],
    ['notes', 'Notes'],
  ]);
});

test.each([
  ['Street street City city', { street: 'Street', city: 'City' }],
  ['Street city City street', { city: 'Street' }],
  ['city City street Street', { city: 'City' }],
])('a label over one field and level with that of the next column, in the order %s', (order, expected) => {
  const boxes = {
    Street: box(0, 26, 60, 20),
    street: box(0, 48, 150, 24),
    City: box(200, 0, 60, 20),
    city: box(200, 24, 150, 24),
  };
  const all = order.split(' ').map((name) => ({ name, box: boxes[name], ancestors: [] }));
  const [fields, labels] = [/^[a-z]/, /^[A-Z]/].map((sort) => all.filter(({ name }) => sort.test(name)));
  const tied = [...labelsByPosition(fields, labels, all)].map(([field, label]) => [field.name, label.name]);
  expect(Object.fromEntries(tied)).toEqual(expected);
});

test('a form is mirrored if its labels lead leftwards to their fields, whatever else is on their line', async () => {
  const item = (name: string, x: number) => ({ name, box: box(x, 0, 50, 20), ancestors: [] });
  const [first, last, note] = [item('First', 400), item('Last', 280), item('Note', 0)];
  const fields = [item('first', 340), item('last', 220)];
  const mirrored = (order) => mirroredLabels(fields, [], [first, last, note], order, async () => undefined);
  expect([...(await mirrored([first, fields[0], last, fields[1], note]))]).toEqual([first, last]);
  expect([...(await mirrored([note, fields[1], last, fields[0], first]))]).toEqual([]);
});

test.each([
  ['[] Apples [] Pears', 'following'],
  ['Fruit: [] Apples [] Pears', 'following'],
  ['[] Apples', 'following'],
  ['Apples [] Pears []', 'leading'],
  ['Enabled [] (restart)', 'as usual'],
  ['Apples [] Pears [] (optional)', 'inDoubt'],
  ['[] Apples []', 'inDoubt'],
])('the labels of the line %s are %s', (line, sort) => {
  const items = line.split(' ').map((name, at) => ({ name, box: box(at * 44, 0, 40, 20), ancestors: [] }));
  const ticks = items.filter(({ name }) => name === '[]');
  const labels = items.filter((item) => !ticks.includes(item));
  expect(labelsAmongTicks(ticks, labels)).toEqual({
    leading: sort === 'leading' ? labels : [],
    following: sort === 'following' ? labels.filter(({ name }) => name !== 'Fruit:') : [],
    inDoubt: sort === 'inDoubt' ? labels : [],
  });
});

test.each([
  ['[] First [] Last', []],
  ['[] First [] Middle [] Last', []],
  ['First [] Last [] (optional)', ['First', 'Last']],
  ['[] Name []', ['Name']],
])('in the column %s, these labels are those of the fields under them: %j', (column, tied) => {
  const items = column.split(' ').map((name, at) => ({ name, box: box(0, at * 24, 90, 20), ancestors: [] }));
  const fields = items.filter(({ name }) => name === '[]');
  const labels = items.filter((item) => !fields.includes(item));
  expect([...labelsByPosition(fields, labels, items).values()].map(({ name }) => name)).toEqual(tied);
});

test('a field on a panel has the label on that panel, whatever lies under it', () => {
  const item = (name: string, at, ...ancestors: string[]) => ({ name, box: at, ancestors });
  const labels = [item('Under', box(1, 0, 50, 20), 'form'), item('Over', box(0, 0, 50, 20), 'form', 'panel')];
  const fields = [
    item('under', box(59, 0, 99, 20), 'form'),
    item('over', box(60, 0, 99, 20), 'form', 'panel'),
  ];
  expect(labelsByPosition(fields, labels, [...fields, ...labels]).get(fields[1])?.name).toBe('Over');
});

test.each([
  ['with its frame', box(99, 80, 402, 325), {}, 7, { x: 0, y: 0, scale: 1 }],
  ['in doubled pixels', box(50, 50, 200, 150), {}, 7, { x: 0, y: 0, scale: 2 }],
  ['from its own corner', box(0, 0, 390, 290), { relativeBoxes: true }, 7, { x: 105, y: 105, scale: 1 }],
  ['somewhere else', box(600, 100, 400, 300), {}, 7, undefined],
  ['of another program', box(100, 100, 400, 300), {}, 8, undefined],
])('a tree that gives its box %s', (_, at, habits, pid, mapping) => {
  const window = { id: 1, title: 'Notes', box: box(100, 100, 400, 300), pid: 7 };
  const topLevel = {
    program: { pid },
    habits,
    node: {},
    kind: 'window',
    name: 'Main',
    box: at,
    modal: false,
  };
  expect(place([topLevel as never], [window], [])[0]?.mapping).toEqual(mapping);
});

test.each([
  ['click: { role: buton }', /Did you mean "button"/],
  ['click: { role: button, row: 1 }', /"row" needs "role: cell"/],
  ['click: { role: button, confidence: 0.5 }', /no key "confidence"/],
  ['fill: Name', /needs "value"/],
  ['{ fill: Name, value: }', /"value" has no value/],
  ['select: Country', /needs "option"/],
  ['{ resize: Notes, size: big }', /"big" is not a size/],
  ['menu: []', /one or more|a list of entries/],
])('%s is refused', async (step, message) => {
  const { errors } = await load(`steps:\n  - ${step}\n`);
  expect(errors.map(formatProblem)).toEqual([expect.stringMatching(message)]);
});
