import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inspectLoop } from '../../src/loop/inspect.js';
import {
  BRANCH,
  CREATE,
  julesError,
  loseReply,
  MERGE,
  MINUTE,
  POLL,
  refusal,
  scene,
  SCHEDULED,
  type Scene,
} from './scene.js';

const ADVANCE = /^PATCH .*\/git\/refs\//;
const line = (message: string) =>
  `${JSON.stringify({ timestamp: '2026-01-23T09:00:00Z', event: 'info', message })}\n`;
const commits = (s: Scene) => Number(s.repository.git(['rev-list', '--count', BRANCH]));

describe('the state branch', () => {
  test('is an orphan that holds both files, is never forced, and leaves the disk alone', async () => {
    const s = await scene();
    await s.run(SCHEDULED);
    expect(Object.keys(s.repository.files(BRANCH))).toEqual(['.jules/log.jsonl', '.jules/state.json']);
    expect(s.repository.isAncestor(s.repository.git(['rev-list', '--max-parents=0', 'main']), BRANCH)).toBe(
      false,
    );
    expect(new Set(s.github.requests(ADVANCE).map(({ body }) => body.force))).toEqual(new Set([false]));
    expect(s.repository.git(['log', '-1', '--format=%s', BRANCH])).toContain('[skip ci]');
    expect(s.state().lease_until).toBeUndefined();
    expect(existsSync(`${s.root}/.jules`)).toBe(false);
  });

  test("may have a slash in its name, and keeps files that are not the loop's", async () => {
    const s = await scene();
    s.repository.push('bots/state', { 'NOTES.md': 'Mine' });
    await s.run({ STATE_BRANCH: 'bots/state' });
    expect(Object.keys(s.repository.files('bots/state'))).toEqual([
      '.jules/log.jsonl',
      '.jules/state.json',
      'NOTES.md',
    ]);
  });

  test('when it moves between read and write, both log lines and the other edit survive', async () => {
    const s = await scene();
    s.github.intercept(
      ADVANCE,
      (_, proceed) => {
        s.repository.push(BRANCH, {
          '.jules/log.jsonl': s.saved('log.jsonl') + line('From elsewhere'),
          '.jules/state.json': JSON.stringify({ ...s.state(), owner: 'ops' }),
        });
        return proceed();
      },
      1,
    );
    await s.run(SCHEDULED);
    expect(s.messages('info').slice(1)).toEqual([
      'From elsewhere',
      '=== Loop iteration 1 ===',
      expect.stringContaining('has no checks'),
    ]);
    expect(s.state()).toMatchObject({ owner: 'ops', current_agent: { status: 'merged' } });
  });

  test.each([
    ['lost', loseReply],
    [
      'lost and then called no fast-forward',
      (_, proceed) => (proceed(), refusal(422, 'Update is not a fast forward')),
    ],
  ])('no line is doubled when the reply to a commit is %s', async (_, fault) => {
    const [calm, s] = [await scene(), await scene()];
    await calm.run(SCHEDULED);
    s.github.intercept(/^POST .*\/git\/refs$/, fault, 1);
    s.github.intercept(ADVANCE, fault, 2);
    await s.run(SCHEDULED);
    const events = ({ log }: Scene) => log().flatMap(({ event }) => (event === 'warning' ? [] : event));
    expect(events(s)).toEqual(events(calm));
  });

  test('a ref that reads stale is read again', async () => {
    const s = await scene();
    await s.run(SCHEDULED);
    const older = s.repository.head(BRANCH);
    s.repository.push(BRANCH, { 'NOTES.md': '' });
    s.github.intercept(/git\/ref\//, { status: 200, body: { object: { sha: older } } }, 3);
    expect((await s.run(SCHEDULED)).errors).toEqual([]);
    expect(s.merged()).toEqual([1, 2]);
  });

  test.each([999_000, 2_000_000])('a log of %i bytes is rotated with nothing dropped', async (size) => {
    const s = await scene();
    const old = line('é'.repeat(468)).repeat(size / 1000);
    s.repository.push(BRANCH, { '.jules/log.jsonl': old, '.jules/log-0001.jsonl': line('Older') });
    await s.run(SCHEDULED);
    expect(s.saved('log-0001.jsonl')).toBe(line('Older'));
    expect(s.saved('log-0002.jsonl') === old).toBe(true);
    expect(s.log()[0].message).toMatch(/^Repository/);
    expect(s.messages('pr_merged')).toHaveLength(1);
  });

  test('the state is found in a tree that is too large to list whole', async () => {
    const s = await scene();
    s.repository.push(BRANCH, { '.jules/state.json': '{ "owner": "ops" }' });
    s.github.intercept(/^GET .*git\/trees/, { status: 200, body: { tree: [], truncated: true } }, 1);
    await s.run(SCHEDULED);
    expect(s.state().owner).toBe('ops');
  });

  test('a state that cannot be parsed stops the start and is left untouched', async () => {
    const s = await scene();
    const head = s.repository.push(BRANCH, { '.jules/state.json': '{ "paused": ' });
    expect((await s.run(SCHEDULED)).errors).toEqual([
      expect.stringContaining(`on the branch ${BRANCH} cannot be parsed`),
    ]);
    expect(s.repository.head(BRANCH)).toBe(head);
  });

  test.each([
    [/git\/trees$/, refusal(403, 'Resource not accessible by integration'), /needs "contents: write"/],
    [/git\/refs$/, refusal(422, 'Repository rule violations found'), /rule violations/],
    [/git\/ref\//, refusal(409, 'Git Repository is empty.'), /Repository is empty/],
  ])(
    'a branch that cannot be written is an error, and no session is made (%#)',
    async (pattern, reply, error) => {
      const s = await scene();
      s.github.intercept(pattern, reply);
      expect((await s.run(SCHEDULED)).errors).toEqual([expect.stringMatching(error)]);
      expect(s.jules.sessions).toEqual([]);
    },
  );
});

describe('the lease', () => {
  test.each([
    ['on a branch', SCHEDULED],
    ['on disk', {}],
  ])('a lost create and two overlapping runs make exactly one session %s', async (_, env) => {
    const s = await scene();
    s.jules.intercept(CREATE, loseReply);
    const results = await Promise.all([s.run(env), s.run(env)]);
    expect(results.flatMap(({ errors }) => errors)).toEqual([]);
    expect([s.jules.sessions.length, s.merged()]).toEqual([1, [1]]);
    expect(s.shown.filter((text) => text.includes('another run is at work'))).toHaveLength(1);
  });

  test("a dead run's lease holds for ten minutes", async () => {
    const s = await scene();
    const state = {
      format_version: 1,
      lease_until: '2026-01-24T10:10:00Z',
      writer: { run: 'dead', commit: 1 },
    };
    const head = s.repository.push(BRANCH, { '.jules/state.json': JSON.stringify(state) });
    s.clock.advance(9.9 * MINUTE);
    expect((await s.run(SCHEDULED)).errors).toEqual([]);
    expect([s.repository.head(BRANCH), s.jules.requests()]).toEqual([head, []]);
    s.clock.advance(0.1 * MINUTE);
    expect((await s.run(SCHEDULED)).merged).toEqual([1]);
  });

  test('is renewed through a wait that is longer than it', async () => {
    const s = await scene();
    s.neverFinish();
    const margins: number[] = [];
    s.github.observe(ADVANCE, () => margins.push(Date.parse(s.state().lease_until) - s.clock.wallTime()));
    await s.run({ STATE_BRANCH: BRANCH, POLL_INTERVAL_SECS: '1500' });
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(4 * MINUTE);
    expect(commits(s)).toBeLessThan(12);
  });

  test('a run that was overtaken while it stood still does nothing more', async () => {
    const s = await scene();
    let head;
    s.jules.observe(POLL, () => {
      const state = { ...s.state(), writer: { run: 'other', commit: 1 } };
      head = s.repository.push(BRANCH, { '.jules/state.json': JSON.stringify(state) });
    });
    expect((await s.run(SCHEDULED)).errors).toEqual([]);
    expect([s.github.requests(MERGE), s.repository.head(BRANCH)]).toEqual([[], head]);
  });
});

describe('a run that only waits makes at most 50 GitHub requests', () => {
  const ACTION = { ...SCHEDULED, REQUIRE_CHECKS: 'true', PROTECTED_PATHS: '.github/**' };

  test.each<[string, number, object, (s: Scene) => void]>([
    ['for the agent', 12, {}, (s) => s.neverFinish()],
    ['for capacity', 12, {}, (s) => s.jules.intercept(CREATE, julesError(429, 'RESOURCE_EXHAUSTED', ''))],
    ['for checks', 33, {}, () => undefined],
    ['for checks, from a poll interval of 1 s', 45, { POLL_INTERVAL_SECS: '1' }, () => undefined],
  ])('%s: %i', async (_, requests, env, arrange) => {
    const s = await scene();
    arrange(s);
    await s.run({ ...ACTION, ...env });
    const [before, commitsBefore, lines] = [s.github.requests().length, commits(s), s.log().length];
    await s.run({ ...ACTION, ...env });
    expect(s.github.requests().length - before).toBe(requests);
    expect(commits(s) - commitsBefore).toBe(2);
    expect(s.log().length - lines).toBeGreaterThan(5);
  });
});

describe('a retry-after longer than a run', () => {
  const comeBackIn = (seconds: number) => ({
    ...julesError(429, 'RESOURCE_EXHAUSTED', ''),
    headers: { 'retry-after': String(seconds) },
  });

  test.each([
    ['at start-up', /sources/],
    ['on a create', CREATE],
    ['on a poll', POLL],
  ])('%s is obeyed by the next runs', async (_, pattern) => {
    const s = await scene();
    s.jules.intercept(pattern, comeBackIn(600), 1);
    await s.run(SCHEDULED);
    expect(s.state().retry_after).toEqual({ Jules: '2026-01-24T10:10:00Z' });
    const requests = s.timesOf(s.jules, /./);
    await s.run(SCHEDULED);
    expect(s.messages('warning')).toContain('Jules asked not to be called before 2026-01-24T10:10:00Z');
    expect((await s.run(SCHEDULED)).merged).toEqual([1]);
    expect([requests[0], s.state().retry_after]).toEqual([600, undefined]);
  });

  test('counts towards the 24 hours without capacity, and lasts no longer itself', async () => {
    const s = await scene();
    s.jules.intercept(CREATE, comeBackIn(1e15));
    await s.run(SCHEDULED);
    s.clock.advance(24 * 60 * MINUTE);
    await s.run(SCHEDULED);
    expect(s.state().pause_reason).toContain('no capacity for 24 hours');
  });
});

describe('a pause', () => {
  test('and the failure count last across runs; a paused run calls no agent and writes nothing', async () => {
    const s = await scene();
    s.jules.work = (session) => s.jules.fail(session, 'No');
    const paused = [];
    for (let run = 0; run < 5; run++) paused.push((await s.run(SCHEDULED)).hasPaused);
    expect(paused).toEqual([false, false, false, false, true]);
    const before = [s.jules.requests().length, commits(s)];
    expect(await s.run(SCHEDULED)).toMatchObject({ errors: [], hasPaused: false, status: { paused: true } });
    expect([s.jules.requests().length, commits(s)]).toEqual(before);
    expect(s.shown.at(-2)).toContain('[warning] Loop paused: Too many consecutive failures (5)');

    await inspectLoop({ ...s.options({ ...SCHEDULED, JULES_API_KEY: '' }), resume: true });
    expect(s.state()).toMatchObject({ paused: false, pause_reason: null, consecutive_failures: 0 });
    expect(s.jules.requests()).toHaveLength(before[0]);
  });

  test('for the quota ends with the UTC day', async () => {
    const s = await scene();
    const env = { ...SCHEDULED, QUOTA_DAILY_LIMIT: '1', MAX_ITERATIONS: '' };
    await s.run(env);
    s.clock.advance(13.9 * 60 * MINUTE);
    expect((await s.run(env)).merged).toEqual([]);
    s.clock.advance(0.1 * 60 * MINUTE);
    expect((await s.run(env)).merged).toEqual([2]);
  });

  test.each<[string, (s: Scene) => void, number[]]>([
    ['mended', (s) => s.repository.push('change-1', { 'README.md': 'By a person.\n' }), [1]],
    ['closed', (s) => (s.github.pulls[0].state = 'closed'), [2]],
    [
      'merged',
      (s) => (
        s.repository.push('change-1', { 'README.md': 'By a person.\n' }),
        s.github.merge(s.github.pulls[0])
      ),
      [2],
    ],
  ])('for a conflict ends when the pull request is %s', async (_, mend, merged) => {
    const s = await scene();
    s.conflictOnce();
    await s.run(SCHEDULED);
    expect((await s.run(SCHEDULED)).status?.paused).toBe(true);
    mend(s);
    expect(await s.run(SCHEDULED)).toMatchObject({
      merged,
      status: { paused: false, consecutiveFailures: 0 },
    });
  });

  test.each<[string, (s: Scene) => void]>([
    ['refuses the key', (s) => (s.env.JULES_API_KEY = 'a-revoked-key')],
    ['answers with a web page', (s) => s.jules.intercept(/./, { status: 200, body: '<html>' })],
    ['is no longer there', (s) => s.jules.close()],
  ])('is recorded when Jules %s, so that only one tick fails', async (_, close) => {
    const s = await scene();
    close(s);
    expect(await s.run(SCHEDULED)).toMatchObject({
      hasPaused: true,
      errors: [expect.stringContaining('Jules')],
    });
    expect(s.state().pause_reason).toContain('AGENT=command');
    expect(await s.run(SCHEDULED)).toMatchObject({ hasPaused: false, errors: [] });
  });

  test('is recorded for an outage at start-up only once it has lasted a day without a break', async () => {
    const s = await scene();
    const after = (hours: number) => (s.clock.advance(hours * 60 * MINUTE), s.run(SCHEDULED));
    const breakDown = () => s.jules.intercept(/./, julesError(503, 'UNAVAILABLE', ''));
    const failed = { hasPaused: false, errors: [expect.stringContaining('503')] };
    breakDown();
    expect(await after(0)).toMatchObject(failed);
    s.jules.stopIntercepting();
    expect((await after(12)).merged).toEqual([1]);
    breakDown();
    for (const hours of [13, 23.9]) expect(await after(hours)).toMatchObject(failed);
    expect((await after(0.1)).hasPaused).toBe(true);
    expect(s.state().pause_reason).toMatch(/^Jules is unavailable: it has failed for 24 hours.*503/);
    expect(await after(1)).toMatchObject({ hasPaused: false, errors: [], status: { paused: true } });
    expect(await s.run(SCHEDULED, { resume: true })).toMatchObject({ ...failed, status: { paused: false } });
  });
});
