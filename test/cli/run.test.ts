import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const LOG = 'steps: [log: a]';

async function run(files, args: string[] = [], env = {}) {
  const cwd = folderWith(typeof files === 'string' ? { 'sequences/a.yml': files } : files);
  const done = await sightloop(['run', '--json', ...args], { cwd, env });
  const { sequences = [] } = done.json();
  return { ...done, cwd, sequences, first: sequences[0], ids: sequences.map(({ id }) => id) };
}

function isRunning(pid: string) {
  const stat = `/proc/${pid.trim()}/stat`;
  return existsSync(stat) && !/\) Z /.test(readFileSync(stat, 'utf8'));
}

describe('picking files', () => {
  test('a folder gives its sequences in path order, however they are named, and passes over the rest', async () => {
    const names = [
      'b.yaml',
      'a/z.YML',
      'Été [1].yml',
      'c.json',
      '.hidden.yml',
      'node_modules/x/d.yml',
      'notes.txt',
    ];
    const files = Object.fromEntries(names.map((name) => [`sequences/${name}`, '{ "steps": [] }']));
    expect((await run({ ...files, 'sequences/shared.yml': 'vars: { a: b }' })).ids).toEqual([
      'a/z',
      'b',
      'c',
      'Été [1]',
    ]);
  });

  test('files and globs are joined, and each file runs once', async () => {
    const files = { 's/b.yml': LOG, 's/deep/a.yml': LOG, 's/[c].yml': LOG };
    expect((await run(files, ['s/**/a.yml', 's\\b.yml', 's/b.yml', 's/[c].yml'])).ids).toEqual([
      '[c]',
      'b',
      'deep/a',
    ]);
  });

  test('the results of an earlier run are not taken for sequences', async () => {
    const { cwd } = await run({ 'a.yml': LOG }, ['.']);
    expect((await sightloop(['run', '.'], { cwd })).status).toBe(0);
  });

  test('one invalid file stops all, and every problem of every file is listed', async () => {
    const done = await run({
      'sequences/a.yml': '{ id: same, steps: [run: touch ran] }',
      'sequences/b.yml': '{ id: same, steps: [] }',
      'sequences/c.yml': 'steps: [clik: a, break]',
      'sequences/shared.yml': 'vars: 5',
    });
    expect(done.json().errors.map(({ file, code }) => `${path.basename(file)} ${code}`)).toEqual([
      'c.yml UNKNOWN_KEY',
      'c.yml CONTROL_OUTSIDE_LOOP',
      'shared.yml INVALID_VALUE',
      'b.yml INVALID_VALUE',
    ]);
    expect([done.status, existsSync(path.join(done.cwd, 'sequences/ran'))]).toEqual([2, false]);
  });

  test('--tag takes sequences with any of the tags, and shards are cut from those', async () => {
    const tags = { a: 'x', b: 'y', c: 'z', d: 'x' };
    const files = Object.fromEntries(
      Object.entries(tags).map(([id, tag]) => [`sequences/${id}.yml`, `{ tags: [${tag}], steps: [] }`]),
    );
    const shard = (which: string) => run(files, ['--tag', 'x', '--tag', 'z', '--shard', which]);
    expect([(await shard('1/2')).ids, (await shard('2/2')).ids]).toEqual([['a', 'd'], ['c']]);
    expect(await shard('4/4')).toMatchObject({ status: 0, ids: [] });
  });
});

test('--var sets a variable for validate too, and is never itself interpolated', async () => {
  const { cwd, first } = await run('steps: [log: "${a}"]', ['--var', 'a=x=${b}']);
  expect(first.logs).toEqual(['x=${b}']);
  expect((await sightloop(['validate'], { cwd })).status).toBe(2);
  expect((await sightloop(['validate', '--var', 'a=', '--json'], { cwd })).json()).toEqual({
    valid: true,
    errors: [],
    warnings: [],
  });
});

test('a retry has a fresh tempDir, which is removed, and a pass after a failure is flaky', async () => {
  const text = `steps:
    - run: test -z "$(ls "$tempDir")" && touch "$tempDir/used"
    - log: \${tempDir}
    - run: test -e once || { touch once; exit 1; }`;
  const { status, first } = await run(text, ['--retries', '2']);
  expect([status, first.status, first.flaky, existsSync(first.logs[0])]).toEqual([
    0,
    'Succeeded',
    true,
    false,
  ]);
});

describe('programs', () => {
  test('a variable never reaches a shell as code', async () => {
    const { first, cwd } = await run(
      `steps:
        - { run: 'printf %s "$text"', as: shell }
        - { run: [printf, "%s", "\${text}"], as: list }
        - { run: 'echo "\${EXTRA} $(basename "$PWD")"; echo noise >&2', env: { EXTRA: "<\${list}>" }, as: all }
        - log: \${shell} \${all}`,
      ['--var', 'text=$(touch owned); "a"'],
    );
    expect(first.logs).toEqual(['$(touch owned); "a" <$(touch owned); "a"> sequences']);
    expect(existsSync(path.join(cwd, 'sequences/owned'))).toBe(false);
  });

  test('a shell can name a variable with a hyphen, and a field of an item', async () => {
    const { first } = await run(
      `vars: { first-name: Ann }
steps:
  - forEach: [{ city: Oslo }]
    steps: [{ run: 'echo $first_name $item_city', as: said }, log: "\${said}"]`,
    );
    expect(first.logs).toEqual(['Ann Oslo']);
  });

  test("the runner's and the agent's credentials are not inherited", async () => {
    const env = {
      'INPUT_GITHUB-TOKEN': 'private',
      ACTIONS_RUNTIME_TOKEN: 'private',
      SIGHTLOOP_TOKEN: 'private',
      OTHER: 'public',
    };
    const { first } = await run('steps: [{ run: [env], as: env }, log: "${env}"]', [], env);
    expect([first.logs[0].includes('=private'), first.logs[0].includes('OTHER=public')]).toEqual([
      false,
      true,
    ]);
  });

  test.each([
    ['run: echo broken >&2; exit 4', 'exited with status 4:\nbroken'],
    ['launch: no-such-program', 'exited with status 127'],
    ['run: [no-such-program]', 'there is no such program'],
    ['run: [echo hello]', 'put a comma between the program and each argument'],
    ['{ run: [pwd], cwd: nowhere }', 'does not exist'],
  ])('%s fails with its cause', async (step, cause) => {
    const { status, first } = await run(`steps:\n  - ${step}`);
    expect([status, first.error.code, first.error.message]).toEqual([
      1,
      'COMMAND_FAILED',
      expect.stringContaining(cause),
    ]);
  });

  test('a launched program that fails interrupts the sequence with its output, and finally still runs', async () => {
    const { first } = await run(
      'steps:\n  - launch: echo crashed; exit 9\n  - { sleep: 60000, onFail: ignore }\nfinally: [log: cleaned]',
    );
    expect(first.error).toMatchObject({
      code: 'COMMAND_FAILED',
      line: 2,
      message: expect.stringContaining('crashed'),
    });
    expect(first.logs).toEqual(['cleaned']);
  });

  test('what a command leaves running lives until the sequence ends, and no longer', async () => {
    const { first } = await run(`steps:
      - { run: 'setsid sleep 600 >/dev/null 2>&1 & echo $!', as: pid }
      - run: kill -0 "$pid"
      - log: \${pid}
      - { run: 'trap "" TERM; echo $$ > pid; sleep 600', timeoutMs: 1000 }`);
    expect([first.error.code, first.error.line, isRunning(first.logs[0])]).toEqual([
      'STEP_TIMEOUT',
      5,
      false,
    ]);
  });
});

test('a missing or empty secret fails before the first step', async () => {
  const { status, first } = await run('{ secrets: [A_KEY, B_KEY], steps: [log: a], finally: [log: b] }', [], {
    A_KEY: '',
  });
  expect([status, first.error.code, first.logs]).toEqual([1, 'MISSING_SECRET', []]);
  expect(first.error.message).toContain('A_KEY, B_KEY');
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s stops even a loop that never waits, and the results are written', async (signal, status) => {
  const cwd = folderWith({
    'a.yml': 'steps: [log: begun, { repeatCount: 999999999, steps: [set: { a: b }] }]',
    'b.yml': LOG,
  });
  const running = startSightloop(['run', '.'], { cwd });
  await running.seen('begun');
  running.child.kill(signal);
  expect((await running.done).status).toBe(status);
  const result = JSON.parse(readFileSync(path.join(cwd, 'sightloop-results/result.json'), 'utf8'));
  expect([result.status, ...result.sequences.map((sequence) => sequence.status)]).toEqual([
    'Canceled',
    'Canceled',
    'Canceled',
  ]);
});

test('a display is opened only for a sequence that needs one, and a missing one exits 3', async () => {
  const { status, sequences } = await run(
    { 'sequences/a.yml': LOG, 'sequences/b.yml': 'steps: [expect: { text: a, mode: absent }]' },
    ['--display', ':9876'],
  );
  expect([status, sequences[0].status, sequences[1].error.code]).toEqual([3, 'Succeeded', 'DISPLAY_ERROR']);
});
