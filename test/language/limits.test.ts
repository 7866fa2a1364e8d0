import { expect, test } from 'vitest';
import { skim } from '../../src/language/source/skim.js';
import { fakeRun } from '../support/fake-run.js';
import { nested, OVER_THE_LIMIT } from '../support/large-inputs.js';
import { folderWith } from '../support/folder.js';
import { sightloop } from '../support/cli.js';
import { load } from '../support/load.js';

test.each(Object.entries(OVER_THE_LIMIT))('%s is refused', async (_, files) => {
  const run = await sightloop(['validate', 'main.yml', '--json'], { cwd: folderWith(files()) });
  expect([run.status, run.json().errors.map(({ code }) => code)]).toEqual([2, ['LIMIT_EXCEEDED']]);
});

test('blocks 200 deep run', async () => {
  expect((await fakeRun(nested(200))).logs).toEqual(['deep']);
});

test('SIGHTLOOP_MAX_DEPTH raises the limit on depth', async () => {
  const cwd = folderWith({ 'main.yml': nested(1000) });
  const run = await sightloop(['run', 'main.yml', '--json'], { cwd, env: { SIGHTLOOP_MAX_DEPTH: '1000' } });
  expect([run.status, run.json().sequences[0].logs]).toEqual([0, ['deep']]);
});

test('exactly 100,000 steps are accepted', async () => {
  const text = `x-a: &a { repeatCount: 1, steps: [${'log: a,'.repeat(999)}] }\nsteps: [${'*a,'.repeat(99)}]`;
  expect((await load(text)).errors).toEqual([]);
});

const PADDING = `#${'x'.repeat(100_000)}\n`;

// Each text is a function of how many times it uses an anchor of 1,000 steps, which counts once itself.
test.each<[string, (uses: string[]) => string]>([
  ['in brackets', (uses) => `x-a: &a [${'log: a,'.repeat(1000)}]\nx-b: [${uses.join()}]`],
  ['indented', (uses) => `x-a: &a\n${'  - log: a\n'.repeat(1000)}x-b: [${uses.join()}]`],
  ['level with its key', (uses) => `x-a: &a # note\n${'- break\n'.repeat(1000)}x-b: [${uses.join()}]`],
  [
    'with block text',
    (uses) => `x-a: &a\n${'  - type: |\n      log: a\n'.repeat(1000)}x-b: [${uses.join()}]`,
  ],
  [
    'with the words of steps as options',
    (uses) =>
      `x-a: &a\n${'  - { commandId: a, onFail: break, with: { a: b, type: c } }\n'.repeat(1000)}x-b: [${uses.join()}]`,
  ],
])('before parsing, steps are counted exactly through an anchor %s', (_, text) => {
  const skimOf = (uses: number) => () => skim(PADDING + text(Array(uses).fill('*a')), 200);
  expect(skimOf(99)).not.toThrow();
  expect(skimOf(100)).toThrow('over 100,000 steps');
});

function indented(depth: number, top: string) {
  const level = (n: number) => `${'  '.repeat(n)}- repeatCount: 1\n${'  '.repeat(n + 1)}steps:\n`;
  return `${top}\n${Array.from({ length: depth }, (_, n) => level(n)).join('')}${'  '.repeat(depth)}- log: a`;
}

test.each<[string, (depth: number) => string]>([
  ['in brackets', nested],
  ['indented', (depth) => indented(depth, 'steps:')],
  ['in "finally"', (depth) => indented(depth, 'finally:')],
  ['in a rule', (depth) => nested(depth).replace(/^steps: (.*)/, 'rules: [{ when: a, then: $1 }]')],
  ['tagged', (depth) => `{"blocks":${'[{"steps":'.repeat(depth)}[]${',"type":"while"}]'.repeat(depth)}}`],
])('before parsing, the depth of blocks is exact: %s', (_, text) => {
  expect(() => skim(PADDING + text(200), 200)).not.toThrow();
  expect(() => skim(PADDING + text(201), 200)).toThrow('over 200 deep');
});

test('a file may have 500,000 values as written, and no more', () => {
  const list = (count: number) => () => skim(`x-a: [${'a,'.repeat(count - 1)}]`, 200);
  expect(list(500_000)).not.toThrow();
  expect(list(500_001)).toThrow('over 500,000 values');
});

test("the YAML parser's tracing variables do not reach the output", async () => {
  const cwd = folderWith({ 'main.yml': 'steps: [log: a]' });
  const env = { LOG_TOKENS: '1', LOG_STREAM: '1' };
  expect((await sightloop(['validate', 'main.yml', '--json'], { cwd, env })).json().valid).toBe(true);
});

test('a long chain of commands is checked and run', async () => {
  const commands = Array.from({ length: 5000 }, (_, index) => `  c${index}: [commandId: c${index + 1}]\n`);
  expect(
    (await fakeRun(`commands:\n${commands.join('')}  c5000: [log: end]\nsteps: [commandId: c0]`)).logs,
  ).toEqual(['end']);
});

test('triggers that double with every link end in an error, not a hang', async () => {
  const triggers = Array.from(
    { length: 60 },
    (_, index) => `  t${index}: { all: [triggerId: t${index + 1}, triggerId: t${index + 1}] }\n`,
  );
  const run = await fakeRun(
    `triggers:\n${triggers.join('')}  t60: { elapsedMs: 0 }\nsteps: [expect: { triggerId: t0 }]`,
  );
  expect(run.code).toBe('LIMIT_EXCEEDED');
});
