import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { REPOSITORY, step, type Job } from './runner.js';

const OWN = { full_name: REPOSITORY, fork: false };
const FORK = { full_name: 'stranger/calculator', fork: true };
const SELF_HOSTED = { RUNNER_ENVIRONMENT: 'self-hosted' };

const pullFrom = (repo) => ({
  repository: OWN,
  pull_request: { number: 7, head: { repo }, base: { repo: OWN } },
});

async function attempt(job: Job) {
  const workspace = folderWith({ 'sequences/a.yml': 'steps: [{ run: touch ran }]' });
  const { status, errors } = await step(workspace, job);
  return { status, ran: existsSync(`${workspace}/sequences/ran`), error: errors[0]?.message };
}

test.each<[string, Job]>([
  ['on a self-hosted runner', { event: pullFrom(FORK), env: SELF_HOSTED }],
  [
    'on a runner that does not say what it is',
    { event: pullFrom(FORK), env: { RUNNER_ENVIRONMENT: undefined } },
  ],
  ['with remote', { event: pullFrom(FORK), inputs: { remote: 'http://127.0.0.1:7480' } }],
  ['once it has been deleted', { event: pullFrom(null), env: SELF_HOSTED }],
  [
    'through workflow_run',
    { event: { repository: OWN, workflow_run: { head_repository: FORK } }, env: SELF_HOSTED },
  ],
])('a fork is refused %s', async (_, job) => {
  expect(await attempt(job)).toEqual({
    status: 1,
    ran: false,
    error: expect.stringMatching(/fork.*allow-forks/),
  });
});

test.each<[string, Job]>([
  ['a fork on a hosted runner', { event: pullFrom(FORK) }],
  ['a fork with allow-forks', { event: pullFrom(FORK), env: SELF_HOSTED, inputs: { 'allow-forks': 'true' } }],
  [
    'a branch of a repository that is itself a fork',
    { event: pullFrom({ ...OWN, fork: true }), env: SELF_HOSTED },
  ],
  ['a push', { event: { repository: OWN }, env: SELF_HOSTED }],
])('%s runs', async (_, job) => {
  expect(await attempt(job)).toEqual({ status: 0, ran: true });
});
