import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { commitAll, copyOfRepository, execute, tool } from '../install/tools.js';
import { ROOT } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { act } from './act.js';
import { artifactStandIn } from './artifact-stand-in.js';
import { FAILING, PASSING, step } from './runner.js';

const repository = () =>
  commitAll(copyOfRepository('action.yml', '.github', 'sequences', 'test/action/failing.yml'));

async function runManually(...inputs: string[]) {
  const args = ['workflow_dispatch', '-W', '.github/workflows/manual.yml'];
  return act(await repository(), [...args, ...inputs.flatMap((input) => ['--input', input])]);
}

test("actionlint accepts every workflow, and each one's use of action.yml", async () => {
  const { status, output } = await execute([tool('actionlint'), '-verbose'], { cwd: await repository() });
  expect(status, output).toBe(0);
  expect(output).toMatch(/Found 0 errors in \d+ files/);
});

test('through act, the manual workflow drives mousepad with a variable, and passes', async () => {
  const { status, output } = await runManually('path=sequences/mousepad.yml', 'vars=title=Errands');
  expect(status, output).toBe(0);
  expect(output).toContain('::set-output:: status=Succeeded');
});

test('through act, a failing sequence fails the job at its line', async () => {
  const { status, output } = await runManually('path=test/action/failing.yml');
  expect(status, output).toBe(1);
  expect(output).toMatch(/::error .*file=test\/action\/failing\.yml,line=7.*STEP_TIMEOUT/);
  expect(output).toContain('::set-output:: status=Failed');
});

test("the matrix workflow's steps cover each sequence once, and a missing shard fails the report", async () => {
  const { jobs } = parse(readFileSync(path.join(ROOT, '.github/workflows/shards.yml'), 'utf8'));
  const inputsOf = (job, action) => jobs[job].steps.find(({ uses }) => uses?.startsWith(action)).with;
  const artifacts = await artifactStandIn();
  const files = Object.fromEntries(
    [...'abcd'].map((id) => [`sequences/${id}.yml`, id === 'b' ? FAILING : PASSING]),
  );

  expect(inputsOf('shard', './').shard).toBe('${{ matrix.shard }}');
  for (const shard of jobs.shard.strategy.matrix.shard) {
    const inputs = { 'artifact-name': '', ...inputsOf('shard', './'), shard };
    await step(folderWith(files), { inputs, env: { ...artifacts.env, GITHUB_JOB: 'shard' } });
  }

  const workspace = folderWith(files);
  const download = inputsOf('report', 'actions/download-artifact');
  const folders = artifacts
    .names()
    .filter((name) => picomatch.isMatch(name, download.pattern))
    .map((name) => artifacts.download(name, path.join(workspace, download.path, name)));
  const report = () => step(workspace, { inputs: inputsOf('report', './') });

  const whole = await report();
  expect([whole.status, whole.outputs]).toMatchObject([1, { status: 'Failed', passed: '3', failed: '1' }]);
  expect(whole.errors[0]).toMatchObject({ file: 'sequences/b.yml', line: '3' });
  const { sequences } = JSON.parse(readFileSync(whole.outputs['result-file'], 'utf8'));
  expect(sequences.map(({ id }) => id)).toEqual([...'abcd']);

  rmSync(folders[1], { recursive: true });
  const partial = await report();
  expect([partial.status, partial.outputs.failed]).toEqual([1, '0']);
  expect(partial.errors).toMatchObject([{ message: expect.stringContaining('Missing shard 2/3') }]);
});
