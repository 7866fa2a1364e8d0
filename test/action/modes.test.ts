import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { FAILING, METADATA, PASSING, startStep, step } from './runner.js';

const resultOf = ({ outputs }) => JSON.parse(readFileSync(outputs['result-file'], 'utf8'));

describe('run', () => {
  test('passes, with outputs and a summary of each block', async () => {
    const workspace = folderWith({
      'sequences/a.yml': 'steps:\n  - name: Thrice\n    repeatCount: 3\n    steps: [{ log: again }]\n',
    });
    const { status, outputs, summary, errors, warnings } = await step(workspace);
    expect([status, errors, warnings]).toEqual([0, [], []]);
    expect(outputs).toEqual({
      status: 'Succeeded',
      passed: '1',
      failed: '0',
      'result-file': path.join(workspace, 'sightloop-results/result.json'),
      'artifact-url': '',
    });
    expect(summary).toContain('| Thrice | repeatCount | Succeeded | count | 2 | 1 | 3 |');
  });

  test('fails the job and annotates the failing line', async () => {
    const workspace = folderWith({ 'sequences/a.yml': PASSING, 'sequences/b, c.yml': FAILING });
    const { status, outputs, errors, summary } = await step(workspace);
    expect([status, outputs]).toMatchObject([1, { status: 'Failed', passed: '1', failed: '1' }]);
    expect(errors).toMatchObject([
      { file: 'sequences/b, c.yml', line: '3', title: 'b, c failed', message: 'FAILED_BY_STEP: it broke' },
      { message: 'Sightloop: 1 failed, 1 passed' },
    ]);
    expect(summary).toMatch(/### Failures[^]*it broke[^]*### Sequences/);
  });

  test('annotates the included file where the failure is, relative to the workspace', async () => {
    const workspace = folderWith({
      'app/ui/a.yml': 'include: [../shared.yml]\nsteps: [{ commandId: crash }]\n',
      'app/shared.yml': 'commands:\n  crash:\n    - fail: here\n',
    });
    const job = { inputs: { path: path.join(workspace, 'app/ui') }, env: { GITHUB_WORKSPACE: workspace } };
    const { errors } = await step(path.join(workspace, 'app'), job);
    expect(errors[0]).toMatchObject({ file: 'app/shared.yml', line: '3' });
  });

  test('an empty input means its default', async () => {
    const inputs = Object.fromEntries(Object.keys(METADATA.inputs).map((name) => [name, '']));
    const { status, outputs } = await step(folderWith({ 'sequences/a.yml': PASSING }), { inputs });
    expect([status, outputs.passed]).toEqual([0, '1']);
  });

  test('takes paths, variables and tags line by line, whatever the line ends, dashes and comments', async () => {
    const tagged = (tag) => `tags: [${tag}]\nvars: { a: no, b: no }\nsteps: [{ log: "\${a}|\${b}" }]\n`;
    const workspace = folderWith({
      'x/1.yml': tagged('p'),
      'x/2.yml': tagged('q'),
      'y z/3.yml': tagged('r'),
    });
    const inputs = {
      path: '.\\x\\\r\n \r\n# More\r\n- y z/*.yml\r\n',
      vars: 'a=1, 2\r\n#a=3\r\n- b=c=d',
      tags: 'p,\n- r',
      out: 'kept',
    };
    const ended = await step(workspace, { inputs });
    expect(ended.outputs['result-file']).toBe(path.join(workspace, 'kept/result.json'));
    expect(resultOf(ended).sequences).toMatchObject([
      { id: '1', logs: ['1, 2|c=d'] },
      { id: '3', logs: ['1, 2|c=d'] },
    ]);
  });

  test('a sequence that passes on a retry is a warning at the line that failed', async () => {
    const workspace = folderWith({ 'sequences/a.yml': 'steps:\n  - run: test -e seen || ! touch seen\n' });
    const { status, outputs, warnings } = await step(workspace, { inputs: { retries: '1' } });
    expect([status, outputs.passed, outputs.failed]).toEqual([0, '1', '0']);
    expect(warnings).toMatchObject([{ title: 'a is flaky', file: 'sequences/a.yml', line: '2' }]);
  });

  test('a canceled job still reports, and uploads nothing', async () => {
    const workspace = folderWith({ 'sequences/a.yml': 'steps: [{ log: begun }, { sleep: 100000 }]\n' });
    const running = startStep(workspace, { inputs: { 'artifact-name': '' } });
    await running.seen('begun');
    running.child.kill('SIGINT');
    const ended = await running.done;
    expect([ended.status, ended.outputs.status, resultOf(ended).status]).toEqual([1, 'Canceled', 'Canceled']);
    expect(ended.summary).toContain('1 canceled');
    expect(ended.warnings).toMatchObject([{ message: 'The results were not uploaded: stopped by SIGINT' }]);
  });
});

describe('bad input', () => {
  test.each([
    [{ mode: 'valdate' }, /^mode .*"valdate".*validate/],
    [{ comment: 'maybe' }, /^comment must be true or false, not "maybe"/],
    [{ path: 'sequences, sequences/a.yml' }, /^path .* one per line/],
    [{ path: 'sequences\n!sequences/a.yml' }, /^path "!sequences\/a.yml" cannot leave files out/],
    [{ shard: '5/4' }, /^shard "5\/4" is not I\/N/],
    [{ size: 'big' }, /^size "big"/],
    [{ workers: '0' }, /^workers "0"/],
    [{ 'timeout-scale': '-1' }, /^timeout-scale "-1"/],
    [{ vars: 'title' }, /^variable "title" is not NAME=VALUE/],
    [{ tags: 'nightly' }, /no sequence has the tag "nightly"/],
    [{ mode: 'watch', remote: 'http://127.0.0.1:7480' }, /^remote is for mode "run"/],
    [{ mode: 'merge' }, /"sequences" holds no result/],
  ])('%j is named, and nothing runs', async (inputs, message) => {
    const workspace = folderWith({ 'sequences/a.yml': PASSING });
    const { status, errors, outputs, summary } = await step(workspace, { inputs });
    expect([status, outputs.status, outputs['result-file']]).toEqual([1, 'Failed', '']);
    expect(errors).toMatchObject([{ message: expect.stringMatching(message) }]);
    expect(summary).toContain('no result');
    expect(existsSync(path.join(workspace, 'sightloop-results'))).toBe(false);
  });

  test.each(['run', 'validate'])('%s annotates every problem of every file', async (mode) => {
    const workspace = folderWith({
      'sequences/a.yml': 'steps:\n  - run: touch ran\n',
      'sequences/b.yml': 'steps:\n  - clik: OK\n  - while: Busy\n',
    });
    const { status, errors, outputs, summary } = await step(workspace, { inputs: { mode } });
    expect([status, outputs]).toMatchObject([1, { status: 'Failed', passed: '0', failed: '1' }]);
    expect(errors).toMatchObject([
      { file: 'sequences/b.yml', line: '2', title: 'UNKNOWN_KEY' },
      { file: 'sequences/b.yml', line: '3', title: 'MISSING_SAFEGUARD' },
      { message: 'Sightloop: 2 errors in 1 file, so nothing was run' },
    ]);
    expect(summary).toContain('| sequences/b.yml:3 | MISSING_SAFEGUARD |');
    expect(existsSync(path.join(workspace, 'sequences/ran'))).toBe(false);
  });

  test('thousands of problems still fit in a summary, which says what it left out', async () => {
    const files = Array.from({ length: 40 }, (_, n) => [
      `sequences/${n}.yml`,
      `steps:\n${'  - clik: OK\n'.repeat(50)}`,
    ]);
    const { summary } = await step(folderWith(Object.fromEntries(files)), { inputs: { mode: 'validate' } });
    expect(Buffer.byteLength(summary)).toBeLessThan(65_536);
    expect(summary).toMatch(/2,000 errors in 40 files[^]*more problems left out/);
  });
});

test("any size overrides the sequence's, and an input that is refused leaves no earlier verdict", async () => {
  const workspace = folderWith({
    'sequences/a.yml': 'display: { size: 640x480 }\nsteps: [{ expect: { window: None }, timeoutMs: 0 }]',
  });
  const widthWith = async (inputs) => {
    const { outputs } = await step(workspace, { inputs });
    return JSON.parse(readFileSync(outputs['result-file'], 'utf8')).sequences[0].error.screen.width;
  };
  expect([await widthWith({}), await widthWith({ size: '1920x1080' })]).toEqual([640, 1920]);
  await step(workspace, { inputs: { comment: 'perhaps' } });
  expect(existsSync(`${workspace}/sightloop-results/result.json`)).toBe(false);
});

test('validate passes valid files without running them', async () => {
  const workspace = folderWith({ 'sequences/a.yml': FAILING, 'sequences/b.yml': 'steps: [{ click: OK }]' });
  const { status, outputs, summary } = await step(workspace, { inputs: { mode: 'validate' } });
  expect([status, outputs]).toMatchObject([0, { status: 'Succeeded', passed: '2', failed: '0' }]);
  expect(summary).toContain('2 valid files');
});

test("watch stops after its duration, with each rule's figures and a warning for one that failed", async () => {
  const workspace = folderWith({
    'bot.yml': [
      'rules:',
      '  - { name: Always, when: { file: bot.yml }, then: [{ log: seen }] }',
      '  - { name: Broken, when: { file: bot.yml }, then: [{ fail: no }] }',
    ].join('\n'),
  });
  const { summary, warnings } = await step(workspace, {
    inputs: { mode: 'watch', path: 'bot.yml', duration: '0.9' },
  });
  expect(summary).toContain('| Always | 1 | 1 | 0 |');
  expect(warnings).toMatchObject([{ title: 'Rule "Broken" failed', file: 'bot.yml', line: '3' }]);
});

describe('foreign text', () => {
  const TEXT = 'x\n::set-output name=a::b\n  ::stop-commands::c\r::notice::d ##[group]e <script> %0A';

  test('is never a command in the log, nor markup in the summary', async () => {
    const steps = [{ log: TEXT }, { run: ['printf', '%s', TEXT], as: 'out' }, { fail: '${out}' }];
    const workspace = folderWith({ 'sequences/a.json': JSON.stringify({ name: TEXT, steps }) });
    const { commands, log, summary, errors } = await step(workspace);
    expect(commands.map(({ name }) => name)).toEqual(['error', 'error']);
    expect(errors[0].message).toContain('<script> %0A');
    expect(log).not.toContain('##[');
    expect(summary).not.toContain('<script>');
  });

  test('nor is a bad input', async () => {
    const { commands, log } = await step(folderWith(), { inputs: { size: TEXT } });
    expect(commands.map(({ name }) => name)).toEqual(['error']);
    expect(log).not.toContain('##[');
  });
});

test('secrets and the remote token are masked, shown nowhere else, and inputs reach no program', async () => {
  const workspace = folderWith({
    'sequences/a.yml':
      'secrets: [PASSWORD]\nsteps: [{ run: env, as: all }, { log: "${all}" }, { fail: "${PASSWORD}" }]',
  });
  const { commands, log, summary } = await step(workspace, {
    inputs: { 'remote-token': 'agent-token-value' },
    env: { PASSWORD: 'correct horse', ACTIONS_RUNTIME_TOKEN: 'runtime-token-value' },
  });
  const masked = commands.filter(({ name }) => name === 'add-mask').map(({ message }) => message);
  expect(masked).toEqual(['agent-token-value', 'correct horse']);
  const shown = log.replace(/^::add-mask::.*$/gm, '') + summary;
  expect(shown).toContain('GITHUB_JOB=desktop');
  expect(shown).not.toMatch(/correct horse|token-value|standInToken/);
});
