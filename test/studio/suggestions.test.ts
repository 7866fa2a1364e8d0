import { expect, test } from 'vitest';
import { sequenceSchema } from '../../src/language/schema/sequence.js';
import { suggestionsAfter } from '../../src/studio/browser/suggestions.js';

const labelsAfter = (text: string) => suggestionsAfter(text, sequenceSchema).map(({ label }) => label);

test.each([
  ['  - ', ['click', 'forEach', 'copy', 'stop', 'tray'], ['timeoutMs', 'role']],
  ['  - click: Save\n  - { ', ['fill'], ['timeoutMs']],
  ['  - fill: Name\n    ', ['value', 'by', 'timeoutMs'], ['fill', 'option']],
  ['  - fill: Name\n    by: ', ['keys', 'paste'], ['click']],
  ['  - click: { ', ['role', 'text', 'x'], ['clipboard', 'name']],
  ['  - expect: { ', ['role', 'clipboard', 'exited', 'notification'], ['name']],
  ['  - click: { role: ', ['button', 'row', 'any'], ['name']],
  ['  - click: { role: button, ', ['name', 'in', 'has', 'description'], ['role', 'count']],
  ['  - expect: { role: button, name: "{a, b: c", in: { role: row }, ', ['count', 'names'], ['in', 'name']],
  [
    '  - click: { role: button, in: { role: row, has: { role: cell, name: { ',
    ['contains', 'matches'],
    ['role'],
  ],
  ['  - expect: { role: cell, name: ${item}, count: { ', ['min', 'max'], ['role']],
  ['  - expect:\n      role: tab\n      in:\n        role: group\n        ', ['has', 'name'], ['count']],
  ['  - expect:\n      role: tab\n      in:\n        role: group\n      ', ['count'], ['in']],
  ['  - forEach: [a]\n    steps:\n      - click: A\n      - ', ['click'], ['steps']],
  ['  - click: { role: button\n  - focus: { ', ['equals'], ['name']],
  ['  - click: A\n', ['matrix', 'env', 'finally'], ['steps', 'click']],
  ['display: { ', ['scale', 'theme'], ['role']],
])('after %j', (text, offered, withheld) => {
  const labels = labelsAfter(`name: A\nsteps:\n${text}`);
  expect(labels).toEqual(expect.arrayContaining(offered));
  expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
});

test('offers nothing in the middle of a text', () => {
  for (const text of ['  - type: Dear ', '  - type: Dear Ann, ', '  - type: ', '  # a note, '])
    expect(labelsAfter(`steps:\n${text}`), text).toEqual([]);
});
