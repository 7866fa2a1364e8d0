import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlay, parseEnvFile, readEnvFile } from '../../src/loop/settings/env-file.js';
import { readSettings, SETTING_NAMES } from '../../src/loop/settings/settings.js';
import { folderWith } from '../support/folder.js';

const CLEAN = 'GITHUB_REPO=octo/calculator\n# A comment\n\nPROMPT=Réparer #12 = "vite"\n';
const VALUES = { GITHUB_REPO: 'octo/calculator', PROMPT: 'Réparer #12 = "vite"' };
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const parse = (contents: string | Uint8Array) => parseEnvFile(Buffer.from(contents));

const SAVED_AS: Record<string, (text: string) => string | Buffer> = {
  'a clean file': (text) => text,
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'no final newline': (text) => text.trimEnd(),
  "PowerShell's UTF-16": (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'indentation and trailing spaces': (text) => text.replace(/^.+$/gm, '\t $& \u00a0'),
  'spaces around the sign': (text) => text.replace(/^(\w+)=/gm, '$1 = '),
  'export before each name': (text) => text.replace(/^\w+=/gm, 'export $&'),
  'two files joined, each with its mark': (text) => `\ufeff${text}\n\ufeff${text}`,
};

test.each(Object.keys(SAVED_AS))('%s gives the same values', (form) => {
  const { values, ...rest } = parse(SAVED_AS[form](CLEAN));
  expect(Object.fromEntries(values)).toEqual(VALUES);
  expect(rest).toEqual({ warnings: [], problems: [] });
});

test.each([
  [`A="x"`, 'x'],
  [`A=' x '`, ' x '],
  [`A=""x""`, '"x"'],
  [`A="x'`, `"x'`],
  [`A="`, '"'],
  ['A=x # y', 'x # y'],
  ['A=$HOME\\n', '$HOME\\n'],
  ['A=1\nA=2', '2'],
  ['A=', ''],
])('%j is %j', (text, value) => {
  expect(parse(text).values.get('A')).toBe(value);
});

test('a line that is no setting is named by its number and never quoted', () => {
  expect(parse('A=1\nghp_pastedAlone\n').warnings).toEqual([
    '.env line 2 is ignored: it is not KEY=value. A value must fit on one line',
  ]);
});

test.each([
  ['a legacy code page', Buffer.from(CLEAN, 'latin1')],
  ['UTF-16 appended to UTF-8', Buffer.concat([Buffer.from('A=1\n'), utf16('B=2\n')])],
])('%s is refused with the fix', (_, bytes) => {
  expect(parse(bytes).problems).toEqual([expect.stringContaining('Save it as UTF-8')]);
});

test('a missing file and a Python environment of that name are no settings; a huge file is refused', async () => {
  const folder = folderWith({ 'venv/.env/pyvenv.cfg': '', 'huge/.env': 'A=1\n'.repeat(300_000) });
  expect((await readEnvFile(`${folder}/.env`)).problems).toEqual([]);
  expect((await readEnvFile(`${folder}/venv/.env`)).problems).toEqual([]);
  expect((await readEnvFile(`${folder}/huge/.env`)).problems).toEqual([
    expect.stringContaining('over 1 MiB'),
  ]);
});

test('the file wins, with a warning that shows no value', () => {
  const outer = { PROMPT: 'outer', RETRY_MAX: '2', GITHUB_REPO: 'a/b' };
  expect(overlay(outer, parse('PROMPT=inner\nRETRY_MAX=2\ndry_run=true'), SETTING_NAMES)).toMatchObject({
    env: { PROMPT: 'inner', GITHUB_REPO: 'a/b' },
    warnings: [
      'PROMPT differs between .env and the environment; .env wins',
      'dry_run in .env is not a setting. Did you mean DRY_RUN?',
    ],
  });
});

test('any bytes give settings or named problems, and never throw', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...'="\'#\n\r\0\ufeff ,{([',
      'export ',
      '__proto__=',
      'none',
      'http://',
      '[{"text":',
      '9'.repeat(30),
    ),
    fc.constantFrom(...SETTING_NAMES).map((name) => `\n${name}=`),
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.json({ maxDepth: 2 }),
  );
  const text = fc.array(piece, { maxLength: 40 }).map((pieces) => Buffer.from(pieces.join('')));
  const property = fc.property(fc.oneof(text, fc.uint8Array({ maxLength: 60 })), (bytes) => {
    const file = parseEnvFile(bytes);
    const { problems } = readSettings(overlay({}, file, SETTING_NAMES).env, 'loop');
    for (const problem of [...file.problems, ...problems]) expect(problem).toMatch(/^(\.env|[A-Z_]{5,} )/);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('any one-line value comes back from between quotes, however the file is saved', () => {
  const value = fc.string({ unit: 'grapheme' }).filter((text) => !/[\0\r\n\u2028\u2029]/.test(text));
  const property = fc.property(value, fc.constantFrom(...Object.values(SAVED_AS)), (text, save) => {
    expect(parse(save(`PROMPT="${text}"\n`)).values.get('PROMPT')).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
