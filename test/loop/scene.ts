import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { runLoop } from '../../src/loop/loop.js';
import type { LoopOptions } from '../../src/loop/assemble.js';
import { realFiles } from '../../src/loop/stores/files.js';
import { startSightloop } from '../support/cli.js';
import { FakeClock } from '../../src/testing/fake-clock.js';
import { folderWith } from '../support/folder.js';
import { CopilotStandIn } from '../support/stand-ins/copilot.js';
import type { Job } from '../support/stand-ins/github-checks.js';
import { GitHubStandIn, REPO, TOKEN } from '../support/stand-ins/github.js';
import { API_KEY, JulesStandIn } from '../support/stand-ins/jules.js';
import { GIT_ENV, GitRepository } from '../support/stand-ins/repository.js';
import { loseReply, type Json } from '../support/stand-ins/stand-in.js';

export { refusal, REPO, TOKEN } from '../support/stand-ins/github.js';
export { API_KEY, julesError } from '../support/stand-ins/jules.js';
export { loseReply };

export type Env = Record<string, string | undefined>;

export const BRANCH = 'jules-state';
export const SCHEDULED = { STATE_BRANCH: BRANCH, RUN_BUDGET_SECS: '240' };
export const CREATE = /^POST \/v1alpha\/sessions$/;
export const POLL = /^GET \/v1alpha\/sessions\/\d+$/;
export const MESSAGE = /:sendMessage$/;
export const REPAIRING = { REQUIRE_CHECKS: 'test', REPAIR_ATTEMPTS: '2' };
export const MERGE = /^PUT .*\/merge$/;
export const PULL = /^GET .*\/pulls\/\d+$/;
export const MINUTE = 60_000;

export const parseLog = (text = ''): Json[] =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Both services on loopback, a real repository behind GitHub's, and a working folder that holds `files`. */
export async function scene(files: Record<string, string | Uint8Array> = {}) {
  const root = folderWith(files);
  const repository = new GitRepository(folderWith());
  const github = await new GitHubStandIn(repository).listen();
  const jules = await new JulesStandIn(github).listen();
  onTestFinished(() => [github, jules].forEach((service) => service.close()));
  const clock = new FakeClock();
  const copilot = new CopilotStandIn(github, clock.wallTime);
  const shown: string[] = [];
  const env: Env = {
    JULES_API_KEY: API_KEY,
    GITHUB_TOKEN: TOKEN,
    GITHUB_REPO: REPO,
    JULES_API_URL: jules.url,
    GITHUB_API_URL: github.url,
    MAX_ITERATIONS: '1',
  };

  /** From the state branch if there is one, else from disk. */
  const saved = (name: string) => {
    if (repository.head(BRANCH)) return repository.files(BRANCH)[`.jules/${name}`];
    const file = path.join(root, '.jules', name);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  };
  const log = () => parseLog(saved('log.jsonl'));
  const options = (extra: Env = {}): LoopOptions => ({
    env: { ...env, ...extra },
    root,
    signal: new AbortController().signal,
    show: (line) => shown.push(line),
    world: { clock, fetch, files: realFiles, random: Math.random },
  });

  return {
    root,
    repository,
    github,
    jules,
    copilot,
    clock,
    env,
    shown,
    saved,
    log,
    options,
    state: (): Json => JSON.parse(saved('state.json') ?? 'null'),
    messages: (event: string): string[] =>
      log().flatMap((entry) => (entry.event === event ? entry.message : [])),
    merged: () => github.pulls.flatMap(({ number, merges }) => merges.map(() => number)),

    /** One run in this process, on the fake clock. */
    run: (extra?: Env, more: Partial<LoopOptions> = {}) => runLoop({ ...options(extra), ...more }),
    /** The built command line, in real time, and so with no time for checks to settle. */
    start: (extra: Env = {}, args: string[] = [], cwd = root) =>
      startSightloop(['loop', ...args], { cwd, env: { ...env, CHECKS_SETTLE_SECS: 'none', ...extra } }),

    /** The seconds on the fake clock at which each matching request arrives from now on. */
    timesOf(service: GitHubStandIn | JulesStandIn, pattern: RegExp) {
      const times: number[] = [];
      service.observe(pattern, () => times.push(clock.now() / 1000));
      return times;
    },

    neverFinish() {
      jules.work = (session) => (session.state = 'IN_PROGRESS');
    },

    /** The next pull request conflicts with a commit that reaches `main` just after it is opened. */
    conflictOnce() {
      const usual = jules.work;
      jules.work = (session) => {
        jules.finish(session, { 'README.md': 'By the agent.\n' });
        repository.push('main', { 'README.md': 'By a person.\n' });
        jules.work = usual;
      };
    },

    /** The check `test` fails, as `job` describes, on every commit that lacks the file `mended`. */
    failUntilMended(job: Job = {}) {
      github.checksOf = (commit) => {
        const isMended = repository
          .tree(repository.commit(commit).tree, false)
          .some(({ path }) => path === 'mended');
        return { runs: { test: isMended ? 'success' : 'failure' }, jobs: { test: job } };
      };
      jules.rework = (session) => jules.finishRework(session, { mended: '' });
      copilot.work = (task) => copilot.finish(task, task.isRepair ? { mended: '' } : undefined);
    },

    makeCheckout(origin = repository.folder) {
      execFileSync('git', ['init', '--quiet', root], { env: GIT_ENV });
      execFileSync('git', ['-C', root, 'remote', 'add', 'origin', origin], { env: GIT_ENV });
    },
  };
}

export type Scene = Awaited<ReturnType<typeof scene>>;
