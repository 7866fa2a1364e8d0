import { expect, test } from 'vitest';
import { lastingTargetsOf } from '../../src/engine/sight/control-targets.js';
import { lastingPart, tellsOfThisRun } from '../../src/engine/sight/lasting-names.js';
import { TreeIndex } from '../../src/engine/sight/tree-index.js';
import { writeValue } from '../../src/language/write.js';

/** A control to a line, indented under its parent: its role, then its name. The one with a * is asked about. */
function targetIn(outline: string) {
  const ancestors = [];
  const controls = outline.split('\n').map((line, key) => {
    const [, indent, star, role, name] = /^( *)(\*?)(\w+) ?(.*)/.exec(line);
    ancestors.splice(indent.length, Infinity, `${key}`);
    const column = role === 'cell' && name === '' ? 0 : undefined;
    return { key: `${key}`, role, name, star, column, ancestors: ancestors.slice(0, -1) };
  });
  const [target] = lastingTargetsOf(
    controls.find(({ star }) => star),
    new TreeIndex(controls),
  );
  return target && writeValue(target);
}

test.each([
  ['*button MB\nbutton Mb', '{ role: button, name: MB }'],
  [
    'group A\n button Clear\ngroup B\n *button Clear',
    '{ role: button, name: Clear, in: { role: group, name: B } }',
  ],
  ['toolbar\n *button Save\nbutton Save', '{ role: button, name: Save, in: { role: toolbar } }'],
  [
    'row 1 Ada\n cell 1\n cell Ada\n button Go\nrow 2 Bo\n cell 2\n cell Bo\n *button Go',
    '{ role: button, name: Go, in: { role: row, has: { role: cell, name: Bo } } }',
  ],
  [
    'row Ada\n cell\n cell Ada\nrow Bo\n *cell\n cell Bo',
    '{ role: cell, column: 0, in: { role: row, has: { role: cell, name: Bo } } }',
  ],
  ['row Ada 3\n cell Ada\n*row Bo 3\n cell Bo', '{ role: row, has: { role: cell, name: Bo } }'],
  // `has` would mean the inner group, which the button is not in.
  ['group\n group\n  label Note\n *button Go\ngroup\n button Go', undefined],
  ['row\n cell Saved 10:30\n *button Go\nrow\n cell Saved 10:31\n button Go', undefined],
  ['*button Saved at 10:30:07', '{ role: button, name: { contains: Saved at } }'],
  ['*tab Call 10:30\ntab Call 11:30', '{ role: tab, name: Call 10:30 }'],
  ['*status 3 files', '{ role: status }'],
  ['*button Pay ${sum}', '{ role: button, name: "Pay $${sum}" }'],
])('in %j it is %s', (outline, target) => expect(targetIn(outline)).toBe(target));

test.each([
  ['Version 1.2.2026.5', 'Version 1.2.2026.5'],
  ['Edited 31 Dec 2026, 9:05 PM', { by: 'contains', text: 'Edited' }],
  ['2026-12-31 backup', { by: 'contains', text: 'backup' }],
  ['/tmp/sightloop-display-a1B2c3/note.txt', { by: 'contains', text: 'note.txt' }],
  ['word '.repeat(100_000), { by: 'contains', text: 'word '.repeat(12).trim() }],
  ['12:30', undefined],
])('the lasting part of a name, case %#', (name, part) => expect(lastingPart(name)).toEqual(part));

test('only the present time and date are taken to be of this run', () => {
  const now = new Date(2026, 11, 31, 13, 5);
  const texts = [
    '13:05',
    '12:50:01',
    '1:04 PM',
    '31.12.2026',
    'Dec 31, 2026',
    '10:30',
    '13:30',
    '2026-01-05',
  ];
  expect(texts.filter((text) => tellsOfThisRun(text, now))).toEqual(texts.slice(0, 5));
});
