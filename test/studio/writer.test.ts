import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeStep } from '../../src/language/write.js';
import { SecretMask } from '../../src/session/secret-mask.js';
import { Draft } from '../../src/studio/draft.js';
import { Typed, Writer } from '../../src/studio/writer.js';

function writerOn(text: string, secrets = {}) {
  const draft = new Draft(text, () => undefined);
  return { draft, writer: new Writer(draft, undefined, secrets, new SecretMask(), () => undefined) };
}

test('any text is read back as it was written', () => {
  const pieces = fc.constantFrom(...'a 1#:-,[]{}"\'\n\t\\&*!|>%@`?~é', '---', 'null', 'true', '0x1');
  const texts = fc.array(pieces, { maxLength: 5 }).map((each) => each.join(''));
  const property = fc.property(texts, (text) => {
    const step = { fill: { text, below: [text] }, value: text };
    expect(parse(writeStep(step))).toEqual([step]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['', 'steps:\n  - log: new\n'],
  ['name: a', 'name: a\nsteps:\n  - log: new\n'],
  ['steps: # none\nfinally: []\n', 'steps: # none\n  - log: new\nfinally: []\n'],
  ['steps: [] # none\n', 'steps: # none\n  - log: new\n'],
  ['steps:\n- log: a # why', 'steps:\n- log: a # why\n- log: new\n'],
  [
    'steps:\n    - run: |\n        a\n\n# end\nfinally:\n',
    'steps:\n    - run: |\n        a\n    - log: new\n\n# end\nfinally:\n',
  ],
])('adds a step to %j and keeps the rest', (before, after) => {
  const { draft, writer } = writerOn(before);
  writer.add({ log: 'new' });
  expect(draft.text).toBe(after);
});

test('records before the paused step, marks a point, and leaves alone what the author has edited', () => {
  const { draft, writer } = writerOn('steps:\n  - log: a\n  - log: b\n');
  draft.nextLine = 3;
  const entry = writer.add({ type: 'x' });
  draft.change({ from: entry.span.to - 1, insert: 'y' });
  writer.replace(entry, { click: { x: 1, y: 2 } });
  expect(draft.text).toMatch(/a\n {2}- type: xy\n {2}- click: \{ x: 1, y: 2 \} # a point.*\n {2}- log: b/);
  expect(draft.nextLine).toBe(5);
});

test.each([
  ['', 'secrets: [PIN_2]\n'],
  ['secrets: PIN\n', 'secrets: [PIN, PIN_2]\n'],
  ['secrets:\n  - PIN\n', 'secrets:\n  - PIN\n  - PIN_2\n'],
])(
  'gives a secret a free name after %j, and takes it back with the last step that uses it',
  (before, after) => {
    const { draft, writer } = writerOn(`${before}steps:\n`, { PIN: 'other' });
    const entry = writer.add({ type: new Typed('12', 'PIN:', true) });
    writer.replace(entry, { type: new Typed('1234', 'PIN:', true) });
    expect(draft.text).toBe(`${after}steps:\n  - type: \${PIN_2}\n`);
    writer.remove(entry);
    expect(draft.text).toBe(`${before.replace(': PIN', ': [PIN]')}steps:\n`);
  },
);

test('hides what was typed in the open once it is known as a secret, and the temporary folder', () => {
  const { draft, writer } = writerOn('steps:\n');
  writer.tempDir = '/tmp/sightloop-Ab12Cd';
  const shown = writer.add({ type: new Typed('hunter2', 'Repeat', false) });
  writer.add({ type: new Typed('hunter2', 'Password', true) });
  writer.add({ click: { text: 'Save', below: 'hunter2 in /tmp/sightloop-Ab12Cd/a' } });
  writer.hideSecretsIn(shown, false);
  expect(parse(draft.text)).toEqual({
    secrets: ['PASSWORD'],
    steps: [
      { type: '${PASSWORD}' },
      { type: '${PASSWORD}' },
      { click: { text: 'Save', below: '${PASSWORD} in ${tempDir}/a' } },
    ],
  });
});
