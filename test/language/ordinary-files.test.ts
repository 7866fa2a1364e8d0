import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fakeRun } from '../support/fake-run.js';
import { load } from '../support/load.js';

const PNG = readFileSync(new URL('../../sequences/images/plus.png', import.meta.url));
const SEQUENCE =
  'name: Café\nsteps:\n  - type: |\n      one\n      two\n  - expect: { image: images/é x.png }\n';
const PROFILE = JSON.stringify(
  {
    settings: {},
    rules: [{ name: 'Café', condition: { type: 'always_true' }, action: { type: 'type_text', text: 'a' } }],
  },
  null,
  '\t',
);
const files = () => ({ 'images/é x.png': PNG });
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const SAVED_AS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'UTF-16': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'no final newline': (text) => text.trimEnd(),
  'blank lines and spaces at the end': (text) => `${text}\n\n  \n`,
  'a closing ---': (text) => `${text.trimEnd()}\n---\n`,
  'a closing ...': (text) => `${text.trimEnd()}\n...\n`,
};

describe.each([
  ['a sequence', SEQUENCE],
  ['a profile', PROFILE],
])('%s is the same with', (_, clean) => {
  test.each(Object.entries(SAVED_AS))('%s', async (_name, save) => {
    const [expected, actual] = await Promise.all([load(clean, files()), load(save(clean), files())]);
    expect([actual.errors, actual.warnings]).toEqual([[], []]);
    expect({ ...actual.sequence, sources: undefined }).toEqual({ ...expected.sequence, sources: undefined });
  });
});

test.each(['---\n', '%YAML 1.1\n---\n', '# yaml-language-server: $schema=schema.json\n---\n'])(
  '%j may come first',
  async (start) => {
    expect((await fakeRun(`${start}steps: [log: no, log: 010]`)).logs).toEqual(['no', '010']);
  },
);

test('a scalar means what was typed', async () => {
  const typed = [
    '00005',
    '007',
    '1.10',
    'no',
    'true',
    '0x1F',
    '1e3',
    '12:30',
    '2026-01-24',
    'null',
    '~',
    '.inf',
    'Name (A-Z)',
  ];
  const run = await fakeRun(`steps:\n${typed.map((text) => `  - type: ${text}\n`).join('')}`);
  expect(run.inputs.map(({ text }) => text)).toEqual(typed);
});

test('anchors and merge keys work, and a key of its own wins over a merged one', async () => {
  const run = await fakeRun(`
x-slow: &slow { delayMs: 100, name: slow }
x-quiet: &quiet { delayMs: 1, onFail: ignore }
steps:
  - &hello { log: hello }
  - *hello
  - { <<: [*slow, *quiet], fail: no }
  - { delayMs: 5, <<: *slow, log: bye }`);
  expect([run.status, run.logs, run.elapsedMs]).toEqual(['Succeeded', ['hello', 'hello', 'bye'], 105]);
  expect(run.of('stepEnd').map(({ step }) => step.place.line)).toEqual([5, 6, 7, 8]);
});

test('sections may be left empty, and a list of one may be the item alone', async () => {
  const { errors, sequence } = await load(
    'tags: smoke\nvars:\nrules:\nfinally:\nsteps:\n  - if: A\n    then:\n    else:\n',
  );
  expect([errors, sequence.tags]).toEqual([[], ['smoke']]);
});

test('names that mean something to JavaScript are only names', async () => {
  const text =
    '{ vars: { __proto__: a, constructor: b }, commands: { toString: [log: "${__proto__}${constructor}"] }, steps: [commandId: toString] }';
  expect((await fakeRun(text)).logs).toEqual(['ab']);
  expect((await load('steps: [commandId: valueOf, log: "${constructor}"]')).codes).toEqual([
    'UNKNOWN_REFERENCE',
    'UNKNOWN_REFERENCE',
  ]);
});

test('a whole number may be written with a point, as Python writes it', async () => {
  const text = '{ "steps": [{ "repeatCount": 2.0, "timeoutMs": 500.0, "steps": [{ "log": "a" }] }] }';
  expect((await fakeRun(text)).logs).toEqual(['a', 'a']);
});

describe('paths', () => {
  test.each(['images\\é x.png', '.\\images\\é x.png', 'images/é x.png'.normalize('NFD')])(
    '%s is found',
    async (name) => {
      expect((await load(`steps: [expect: { image: '${name}' }]`, files())).errors).toEqual([]);
    },
  );

  test('each name of a path may have its accents composed either way', async () => {
    const others = { [`sé/${'né.png'.normalize('NFD')}`]: PNG };
    expect((await load('steps: [expect: { image: sé/né.png }]', others)).errors).toEqual([]);
  });

  test('the wrong letter case is named as the cause', async () => {
    const { errors } = await load('steps: [expect: { image: Images/É X.PNG }]', files());
    expect(errors[0].message).toContain('Did you mean "images/é x.png"? Letter case matters');
  });

  test('a Git LFS pointer is named as the cause', async () => {
    const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n';
    const { errors } = await load('steps: [expect: { image: a.png }]', { 'a.png': pointer });
    expect(errors).toMatchObject([{ code: 'BAD_IMAGE', message: expect.stringContaining('LFS') }]);
  });
});

describe('includes', () => {
  const library = () => ({
    'lib/a.yml':
      '{ include: b.yml, vars: { who: a, what: a }, commands: { look: [expect: { image: x.png }] } }',
    'lib/b.yml':
      '{ vars: { what: b, where: b }, defaults: { timeoutMs: 5, cadenceMs: 60 }, secrets: [KEY], steps: [fail: unused] }',
    'lib/x.png': PNG,
  });

  test('the including file wins, and paths are relative to the file that states them', async () => {
    const { sequence } = await load(
      '{ include: [lib/a.yml, lib/b.yml], vars: { who: main }, defaults: { cadenceMs: 70 }, steps: [] }',
      library(),
    );
    expect(Object.fromEntries(sequence.vars)).toEqual({ who: 'main', what: 'b', where: 'b' });
    expect(sequence).toMatchObject({
      defaults: { timeoutMs: 5, cadenceMs: 70 },
      secrets: ['KEY'],
      screenshots: false,
      steps: [],
    });
    expect(sequence.commands.get('look')[0].place).toMatchObject({
      file: 'lib/a.yml',
      path: 'commands.look[0]',
    });
  });

  test('a missing include is one error, not one for each name that it would have defined', async () => {
    expect((await load('{ include: gone.yml, steps: [commandId: look, log: "${who}"] }')).codes).toEqual([
      'FILE_NOT_FOUND',
    ]);
  });

  test("a file of definitions may use its includer's variables", async () => {
    const { errors, warnings } = await load(
      '{ commands: { a: [log: "${x}"] }, rules: [{ when: A, then: [log: "${y}"] }] }',
    );
    expect([errors, warnings.length]).toEqual([[], 1]);
  });
});
