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
  expect(overlay(outer, parse('PROMPT=inner\nRETRY_MAX=2'))).toMatchObject({
    env: { PROMPT: 'inner', GITHUB_REPO: 'a/b' },
    warnings: ['PROMPT differs between .env and the environment; .env wins'],
    problems: [],
  });
});

test.each([
  ['DRY_RUN', 'true', 'false', true],
  ['DRY_RUN', 'true', '', true],
  ['REQUIRE_CHECKS', 'test', 'false', true],
  ['PROTECTED_PATHS', 'test/**', 'none', true],
  ['DRY_RUN', 'false', 'true', false],
  ['DRY_RUN', 'yes', 'true', false],
])('%s=%s in the environment and %j in the file is refused: %s', (name, outer, inner, isRefused) => {
  expect(overlay({ [name]: outer }, parse(`${name}=${inner}`)).problems).toEqual(
    isRefused ? [expect.stringContaining(`${name} is set in the environment, but .env would undo that`)] : [],
  );
});

test.each([
  ['REQUIRED_CHECKS=true', 'REQUIRE_CHECKS'],
  ['REQUIRE_CHECK=true', 'REQUIRE_CHECKS'],
  ['REQUIERD_CHEKS=true', 'REQUIRE_CHECKS'],
  ['CHECKS_REQUIRED=true', 'REQUIRE_CHECKS'],
  ['require-checks=true', 'REQUIRE_CHECKS'],
  ['requireChecks=true', 'REQUIRE_CHECKS'],
  ['SIGHTLOOP_REQUIRE_CHECKS=true', 'REQUIRE_CHECKS'],
  ['REQUIRE_CHECKS: true', 'REQUIRE_CHECKS'],
  ['  required-checks: true', 'REQUIRE_CHECKS'],
  ['"REQUIRE_CHECKS": true,', 'REQUIRE_CHECKS'],
  ['REQUIRE_CHECKS true', 'REQUIRE_CHECKS'],
  ['REQUIRE CHECKS=true', 'REQUIRE_CHECKS'],
  ['REQUIRE_CHECKS\u200b=true', 'REQUIRE_CHECKS'],
  ['set DRY_RUN=true', 'DRY_RUN'],
  ['$env:DRY_RUN = "true"', 'DRY_RUN'],
  ['DRY_RUN', 'DRY_RUN'],
  ['dry_run=true', 'DRY_RUN'],
  ['DRYRUN=true', 'DRY_RUN'],
  ['DYR_RUN=true', 'DRY_RUN'],
  ['PROTECT_PATH=test/**', 'PROTECTED_PATHS'],
  ['DAILY_QUOTA_LIMIT=3', 'QUOTA_DAILY_LIMIT'],
  ['POLL_INTERVAL=3', 'POLL_INTERVAL_SECS'],
  ['CHECK_TIMEOUT_SECONDS=3', 'CHECKS_TIMEOUT_SECS'],
  ['prompts=[]', 'PROMPTS'],
  ['PROTECTED_PATHS=docs/**,\n  test/**', 'PROTECTED_PATHS'],
  ['PROMPT="Tidy up,\nbut delete nothing"', 'PROMPT'],
])('%j is refused, naming %s', (text, meant) => {
  expect(parse(text)).toMatchObject({ warnings: [], problems: [expect.stringMatching(` ${meant}[?=,]`)] });
});

test("every setting passes, and so does an agent's or a program's own key", () => {
  const foreign = `CODEX_API_KEY ANTHROPIC_API_KEY API_KEY GH_TOKEN GITLAB_TOKEN GITLAB_API_URL GITHUB_USER
    GITHUB_REPOSITORY GITHUB_TOKEN_2 AGENT_KEY AGENT_MODEL USER_AGENT PROMPT_FILE SYSTEM_PROMPT AIDER_DRY_RUN
    MAX_TOKENS MAX_RETRIES RETRY_MIN TARGET_ARCH PORT PROXY ROOT PATH TIMEOUT http_proxy`.split(/\s+/);
  const text = [...SETTING_NAMES, ...foreign].map((name) => `${name}=x\n`).join('');
  expect(parse(text)).toMatchObject({ warnings: [], problems: [] });
});

test('a refused line is not quoted either', () => {
  expect(parse('GITHUB_TOKEN: ghp_secret').problems).toEqual([
    '.env line 1 is not KEY=value. Write it as GITHUB_TOKEN=value',
  ]);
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
    const { problems } = readSettings(overlay({}, file).env, 'loop');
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
