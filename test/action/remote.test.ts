import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../desktop/stage.js';
import { ROOT, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { startStep, step } from './runner.js';

const TOKEN = 'a-long-enough-token-for-the-agent';

/** An agent inside a desktop login, and a job that has neither a display nor the programs to start one. */
async function agentAndJob() {
  const desktop = await open({ display: 'virtual', size: '1280x1024' });
  const agent = startSightloop(['serve', '--port', '0', '--data', folderWith(), '--allow-commands'], {
    env: { ...desktop.env, SIGHTLOOP_TOKEN: TOKEN },
  });
  onTestFinished(async () => void (agent.child.kill(), await agent.done));
  await agent.seen('Listening on');
  const [remote] = /http:\S+/.exec(agent.output.stdout)!;

  const workspace = folderWith({ 'slow.yml': 'steps: [{ log: begun }, { sleep: 100000 }]' });
  cpSync(path.join(ROOT, 'sequences'), path.join(workspace, 'sequences'), { recursive: true });
  cpSync(path.join(ROOT, 'test/action/failing.yml'), path.join(workspace, 'failing.yml'));
  const job = (inputs) => ({ inputs: { remote, 'remote-token': TOKEN, ...inputs }, env: { PATH: '' } });
  return { agent, workspace, job };
}

test('the mousepad example passes through remote', async () => {
  const { workspace, job } = await agentAndJob();
  const { status, outputs, log } = await step(workspace, job({ path: 'sequences/mousepad.yml' }));
  expect([status, outputs.passed], log).toEqual([0, '1']);
  expect(log).toContain('✓ Save a note');
});

test('a failure brings back its annotation, report and screenshot', async () => {
  const { workspace, job } = await agentAndJob();
  const { status, errors, summary } = await step(workspace, job({ path: 'failing.yml' }));
  expect([status, errors[0]]).toMatchObject([1, { file: 'failing.yml', line: '7' }]);
  expect(summary).toContain('"Goodbye" did not appear');
  const read = (file) => readFileSync(path.join(workspace, 'sightloop-results', file), 'latin1');
  expect(read('report.html')).toContain('Goodbye');
  expect(read('failing/failure.png')).toMatch(/^.PNG/);
});

test('canceling the job cancels the run, and a wrong token is named as the cause', async () => {
  const { agent, workspace, job } = await agentAndJob();
  const running = startStep(workspace, job({ path: 'slow.yml' }));
  await running.seen('begun');
  running.child.kill('SIGINT');
  expect((await running.done).outputs.status).toBe('Canceled');
  await agent.seen(': Canceled');

  const { status, errors } = await step(workspace, job({ path: 'slow.yml', 'remote-token': 'another' }));
  expect([status, errors]).toMatchObject([1, [{ message: expect.stringMatching(/refuse.*token/) }]]);
});
