import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { overlay, readEnvFile } from '../../src/loop/settings/env-file.js';
import { API_KEY, BRANCH, REPO, scene, SCHEDULED, TOKEN } from '../loop/scene.js';

const sample = (name: string, file: string) =>
  readFileSync(new URL(`samples/loop/${name}/${file}`, import.meta.url), 'utf8');

describe.each(['disk', 'a branch'])('state and log on %s', (place) => {
  const env = place === 'disk' ? {} : SCHEDULED;

  async function open(name: string, change = (state: string) => state) {
    const files = {
      '.jules/state.json': change(sample(name, 'state.json')),
      '.jules/log.jsonl': sample(name, 'log.jsonl'),
    };
    const s = await scene(place === 'disk' ? files : {});
    if (place !== 'disk') s.repository.push(BRANCH, files);
    const run = async () => {
      expect((await s.run(env)).errors).toEqual([]);
      expect(s.saved('log.jsonl')!.startsWith(files['.jules/log.jsonl'])).toBe(true);
    };
    return { ...s, run };
  }

  test.each<[string, (state: string) => string]>([
    ['as it was written', (state) => state],
    ['after an editor added a byte-order mark', (state) => `\ufeff${state}`],
    ['with its pull request found', (state) => state.replace('"running"', '"pr_found"')],
    ['with a time that has no zone', (state) => state.replace('09:50:00Z', '09:50:00.123456')],
    ['with a time in seconds', (state) => state.replace('"2026-01-24T09:50:00Z"', '1769248200.5')],
  ])(
    "the old script's session is carried on, its pause ignored and unknown keys kept: %s",
    async (_, change) => {
      const s = await open('old-running', change);
      s.jules.start();
      await s.run();
      expect([s.jules.sessions.length, s.merged()]).toEqual([1, [1]]);
      expect(s.state()).toMatchObject({
        current_agent: { prompt: 'Réparer les tests', status: 'merged', ticket: 'CALC-7' },
        quota_used: 3,
        paused: false,
        operator: { notes: ['keep me'] },
      });
    },
  );

  test("after the old script's conflict of yesterday, a new session begins on a new quota", async () => {
    const s = await open('old-paused');
    await s.run();
    expect(s.state()).toMatchObject({
      current_agent: { status: 'merged' },
      quota_used: 1,
      quota_reset_date: '2026-01-24',
    });
  });

  test.each(['null', '{}'])('a current_agent of %s is no session', async (none) => {
    const s = await open('old-paused', () => `{ "current_agent": ${none}, "quota_reset_date": null }`);
    await s.run();
    expect(s.merged()).toEqual([1]);
  });

  test.each(['1.0-merging', '1.0-paused'])(
    '%s goes on to merge its pull request, with no call about the session',
    async (name) => {
      const s = await open(name);
      s.github.open({ 'change.txt': '' });
      await s.run();
      expect([s.jules.requests(/sessions/), s.merged(), s.state().quota_used]).toEqual([[], [1], 1]);
    },
  );

  test('a merge that an earlier release had begun is not finished once a check has failed', async () => {
    const s = await open('1.0-merging');
    s.github.open({ 'change.txt': '' });
    const head = s.repository.head('change-1');
    const state = s.state();
    Object.assign(state.current_agent.pull_request, { head, merging: head });
    if (place === 'disk') writeFileSync(`${s.root}/.jules/state.json`, JSON.stringify(state));
    else s.repository.push(BRANCH, { '.jules/state.json': JSON.stringify(state) });
    s.github.checksOf = () => ({ runs: { test: 'failure' } });
    await s.run();
    expect([s.merged(), s.messages('error')]).toEqual([[], [expect.stringContaining('test (failure)')]]);
  });
});

test("the old script's .env, in a repository with no checks, runs ten iterations to ten merges", async () => {
  const s = await scene({
    '.env': `JULES_API_KEY=${API_KEY}
GITHUB_TOKEN=${TOKEN}
GITHUB_REPO=${REPO}
TARGET_BRANCH=main
PROMPT=Do something interesting in this codebase
EXECUTION_TIMEOUT_SECS=1800
RETRY_MAX=3
RETRY_BASE_SECS=5
POLL_INTERVAL_SECS=15
POLL_INITIAL_DELAY_SECS=0
QUOTA_DAILY_LIMIT=
DRY_RUN=false
`,
  });
  const outer = { JULES_API_URL: s.jules.url, GITHUB_API_URL: s.github.url, MAX_ITERATIONS: '10' };
  const { errors, merged } = await s.run({}, overlay(outer, await readEnvFile(`${s.root}/.env`)));
  expect([errors, s.messages('warning'), merged]).toEqual([[], [], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]);
  expect(Object.keys(s.repository.files('main'))).toHaveLength(11);
});

test('status reads the pause that release 1.0 recorded', async () => {
  const s = await scene({ '.jules/state.json': sample('1.0-paused', 'state.json') });
  expect((await s.start({}, ['status', '--json']).done).json()).toMatchObject({
    state: 'paused',
    paused: true,
    pause: {
      kind: 'conflict',
      reason: 'Merge conflict on PR #1 (https://github.com/octo/calculator/pull/1)',
    },
    session: { name: 'sessions/12345678901234567000', status: 'paused' },
    pullRequest: { number: 1 },
    consecutiveFailures: 0,
  });
});
