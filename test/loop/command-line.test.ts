import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  API_KEY,
  CREATE,
  julesError,
  MERGE,
  POLL,
  PULL,
  refusal,
  REPO,
  scene,
  SCHEDULED,
  TOKEN,
  type Env,
  type Scene,
} from './scene.js';

test('one iteration follows another, and the console shows the log in local time', async () => {
  const s = await scene();
  const { status, stdout, stderr } = await s.start({ MAX_ITERATIONS: '2', TZ: 'Asia/Kolkata' }).done;
  expect([status, stderr, s.merged()]).toEqual([0, '', [1, 2]]);
  const local = (stamp: string) =>
    new Date(Date.parse(stamp) + 5.5 * 3_600_000).toISOString().slice(0, 19).replace('T', ' ');
  expect(stdout.trimEnd().split('\n')).toEqual(
    s.log().map(({ timestamp, event, message }) => `[${local(timestamp)}] [${event}] ${message}`),
  );
});

test('a conflict is a pause with exit 0, which status explains and resume ends', async () => {
  const s = await scene();
  s.conflictOnce();
  expect((await s.start().done).status).toBe(0);
  const reason = `Merge conflict on PR #1 (https://github.com/${REPO}/pull/1)`;
  const noCredentials = { JULES_API_KEY: '', GITHUB_TOKEN: '' };
  const { stdout } = await s.start(noCredentials, ['status']).done;
  expect(stdout).toContain(reason);
  expect(stdout).toMatch(/What to do: +Mend, merge or close/);
  const resumed = await s.start(noCredentials, ['resume', '--json']).done;
  expect(resumed.json()).toMatchObject({ paused: false, quota: { used: 1, limit: null } });
  expect(s.state()).toMatchObject({ paused: false, pause_reason: null });
});

test('status creates nothing, and a slip in its name is a usage error', async () => {
  const s = await scene();
  expect((await s.start({}, ['status', '--json']).done).json()).toMatchObject({
    state: 'idle',
    session: null,
  });
  expect(await s.start({}, ['stauts']).done).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"status"?'),
  });
  expect(readdirSync(s.root)).toEqual([]);
});

test('each missing setting is one error, and the start exits 1', async () => {
  const s = await scene();
  const { status } = await s.start({ JULES_API_KEY: '', GITHUB_TOKEN: undefined, GITHUB_REPO: undefined })
    .done;
  expect(status).toBe(1);
  expect(s.messages('error')).toEqual([
    'GITHUB_TOKEN is not set',
    'GITHUB_REPO is not set',
    expect.stringMatching(/^AGENT is not set/),
  ]);
  expect(s.state()).toBeNull();
});

test('a misspelt setting in .env exits 1 before any service is called', async () => {
  const s = await scene({ '.env': 'REQUIRED_CHECKS=true\nDRY_RUN: true\nCODEX_API_KEY=its-own\n' });
  expect((await s.start().done).status).toBe(1);
  expect(s.messages('error')).toEqual([
    expect.stringContaining('REQUIRED_CHECKS is not a setting. Did you mean REQUIRE_CHECKS?'),
    '.env line 2 is not KEY=value. Write it as DRY_RUN=value',
  ]);
  expect([s.github.requests(), s.jules.requests()]).toEqual([[], []]);
});

test(".env and .jules are at the repository's root, and .env wins", async () => {
  const s = await scene({
    '.env': Buffer.from(`\ufeffPROMPT=From the file\r\nGITHUB_TOKEN="${TOKEN}"\r\n`, 'utf16le'),
  });
  s.makeCheckout();
  mkdirSync(path.join(s.root, 'a/b'), { recursive: true });
  await s.start({ PROMPT: 'From the environment', GITHUB_TOKEN: undefined }, [], path.join(s.root, 'a/b'))
    .done;
  expect(s.jules.sessions[0].prompt).toBe('From the file');
  expect(s.messages('warning')).toEqual(['PROMPT differs between .env and the environment; .env wins']);
});

test('what a service says stays text, and credentials reach neither the console nor the files', async () => {
  const s = await scene();
  s.jules.intercept(
    CREATE,
    julesError(403, 'PERMISSION_DENIED', `${API_KEY}\n::add-mask::x ##[error]y \u001b[2J ${btoa(TOKEN)}`),
  );
  const { stdout, stderr } = await s.start({ PROMPT: `Use ${TOKEN}` }).done;
  expect(s.state().paused).toBe(true);
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
  expect(stdout).not.toContain('\u001b');
  const everything = [
    stdout,
    stderr,
    s.saved('state.json'),
    s.saved('log.jsonl'),
    s.jules.requests(CREATE)[0].body.prompt,
  ].join();
  for (const secret of [API_KEY, TOKEN, btoa(TOKEN)]) expect(everything).not.toContain(secret);
});

describe('a signal exits 0 with whole files', () => {
  const LONG = '3000';
  const DOWN = julesError(503, 'UNAVAILABLE', '');

  test.each<[string, Env, (s: Scene) => void, string]>([
    ['between polls', { POLL_INTERVAL_SECS: LONG }, (s) => s.neverFinish(), 'IN_PROGRESS'],
    ['on a state branch', { ...SCHEDULED, POLL_INTERVAL_SECS: LONG }, (s) => s.neverFinish(), 'IN_PROGRESS'],
    ['before the first poll', { POLL_INITIAL_DELAY_SECS: LONG }, () => {}, 'Session created'],
    ['between retries', { RETRY_BASE_SECS: LONG }, (s) => s.jules.intercept(POLL, DOWN), 'trying again'],
    [
      'while there is no capacity',
      { POLL_INTERVAL_SECS: LONG },
      (s) => s.jules.intercept(CREATE, julesError(400, 'FAILED_PRECONDITION', '')),
      'No capacity',
    ],
    [
      'in a rate limit',
      {},
      (s) => s.github.intercept(PULL, refusal(403, 'Slow', { 'retry-after': LONG })),
      'trying again',
    ],
    ['in a request that hangs', {}, (s) => s.github.intercept(PULL, 'hang'), 'PR found'],
    [
      'while checks run',
      { REQUIRE_CHECKS: 'true', POLL_INTERVAL_SECS: LONG },
      () => {},
      'Waiting for the checks',
    ],
    ['between iterations', { MAX_ITERATIONS: '' }, () => {}, 'merged successfully'],
  ])('%s', async (_, env, arrange, sign) => {
    const s = await scene();
    arrange(s);
    const loop = s.start(env);
    await loop.seen(sign);
    loop.child.kill('SIGTERM');
    expect(await loop.done).toMatchObject({ status: 0, stderr: '' });
    expect(s.log().at(-1)).toMatchObject({ event: 'shutdown', message: 'Loop stopped: received SIGTERM' });
    expect(s.state()).toMatchObject({ paused: false, consecutive_failures: 0 });
    expect(s.state().lease_until).toBeUndefined();
  });

  test('during start-up', async () => {
    const s = await scene();
    s.jules.intercept(/./, DOWN);
    const loop = s.start({ RETRY_BASE_SECS: LONG });
    await loop.seen('trying again');
    loop.child.kill('SIGINT');
    expect((await loop.done).status).toBe(0);
  });
});

test('kill -9 before and after each effect makes one session and one merge', async () => {
  const s = await scene();
  const moments = [
    [s.jules, CREATE, false],
    [s.jules, CREATE, true],
    [s.jules, POLL, true],
    [s.github, MERGE, false],
    [s.github, MERGE, true],
  ] as const;
  for (const [service, pattern, isCarriedOut] of moments) {
    const loop = s.start();
    service.intercept(
      pattern,
      (_, proceed) => (loop.child.kill('SIGKILL'), isCarriedOut && proceed(), 'hang'),
      1,
    );
    expect((await loop.done).status).toBeNull();
  }
  expect((await s.start().done).status).toBe(0);
  expect([s.jules.sessions.length, s.merged(), s.state().quota_used]).toEqual([1, [1], 1]);
  expect([s.messages('pr_found').length, s.messages('pr_merged').length]).toEqual([1, 1]);
});

test('a second process on the same files exits 0 and does nothing', async () => {
  const s = await scene();
  s.neverFinish();
  const first = s.start();
  await first.seen('IN_PROGRESS');
  const second = await s.start().done;
  first.child.kill();
  await first.done;
  expect(second).toMatchObject({ status: 0, stdout: expect.stringContaining('another run is at work') });
  expect(s.jules.sessions).toHaveLength(1);
});
