import { describe, expect, test } from 'vitest';
import {
  julesError,
  loseReply,
  MERGE,
  MESSAGE,
  MINUTE,
  refusal,
  REPAIRING,
  scene,
  SCHEDULED,
  type Scene,
} from './scene.js';

const COMMENT = /^POST .*\/comments$/;

async function failing() {
  const s = await scene();
  s.failUntilMended();
  return s;
}

const neverMend = (s: Scene) =>
  (s.jules.rework = (session) => s.jules.finishRework(session, { [session.polls]: '' }));

test('a failed check goes back to the session, and the mended head is merged', async () => {
  const s = await failing();
  expect(await s.run({ ...REPAIRING, PROMPT: 'Add a square root' })).toMatchObject({
    merged: [1],
    status: { repairs: 1, quota: { used: 2 }, consecutiveFailures: 0 },
  });
  const [{ body }] = s.jules.requests(MESSAGE);
  expect(body.prompt).toMatch(/^Add a square root\n[^]*mend the program[^]*\n {4}test \(failure\)/);
  expect(s.messages('repair_requested')).toEqual(['Repair 1 of 2 requested for PR #1']);
  expect(s.state().current_agent.repairs).toMatchObject([{ status: 'pushed', checks: 'test (failure)' }]);
  expect(s.repository.files('main')).toHaveProperty('mended');
  expect(s.github.pulls[0].comments).toEqual([]);
});

test('without REPAIR_ATTEMPTS nothing is fetched, asked or commented', async () => {
  const s = await failing();
  await s.run({ REQUIRE_CHECKS: 'true' });
  expect([s.jules.requests(MESSAGE), s.github.requests(/actions|comments/)]).toEqual([[], []]);
  expect(s.state().current_agent).not.toHaveProperty('repairs');
});

test('REPAIR_ATTEMPTS without checks is warned of', async () => {
  const s = await scene();
  await s.run({ REPAIR_ATTEMPTS: '2', REQUIRE_CHECKS: 'false' });
  expect(s.messages('warning')).toEqual([expect.stringContaining('no effect while REQUIRE_CHECKS is false')]);
});

test('a repair waits for the checks that are still running, and hears of their failures too', async () => {
  const s = await failing();
  s.github.checksOf = () => ({
    runs: { test: 'failure', slow: s.clock.now() < MINUTE ? 'pending' : 'failure' },
  });
  await s.run({ ...REPAIRING, REPAIR_ATTEMPTS: '1' });
  expect(s.jules.requests(MESSAGE)[0].body.prompt).toContain('test (failure), slow (failure)');
});

describe('the pull request is left open, with one comment and one failure', () => {
  test.each<[string, (s: Scene) => unknown, number, RegExp]>([
    [
      'after the last repair',
      neverMend,
      2,
      /its checks failed: test \(failure\)\.\n[^]*\n1\. At \w{7}.*\n2\. At/,
    ],
    [
      'when a repair changes nothing',
      (s) => (s.jules.rework = (session) => s.jules.finishRework(session)),
      1,
      /Repair 1 ended: the agent made no change/,
    ],
    [
      'when a repair fails',
      (s) => (s.jules.rework = (session) => s.jules.fail(session, 'Ask @octo <b>')),
      1,
      /it failed: Ask @<!---->octo &lt;b&gt;/,
    ],
    ['when a repair takes too long', (s) => (s.jules.rework = () => {}), 1, /Repair 1 timed out after 100s/],
    [
      'when the session takes no message',
      (s) => s.jules.intercept(MESSAGE, julesError(404, 'NOT_FOUND', '')),
      1,
      /could not be requested/,
    ],
    [
      'when a repair edits its checks',
      (s) =>
        (s.jules.rework = (session) => s.jules.finishRework(session, { mended: '', 'sequences/a.yml': '' })),
      1,
      /it touches a protected path: sequences\/a.yml/,
    ],
    [
      'for a protected path',
      (s) => (s.jules.work = (session) => s.jules.finish(session, { 'sequences/a.yml': '' })),
      0,
      /protected path[^]*No repair was tried/,
    ],
    [
      'for a fork',
      (s) => (s.jules.work = (session) => s.jules.finish(session, undefined, { headRepo: 'a/b' })),
      0,
      /its branch is not in/,
    ],
    [
      'for a workflow that cannot start, which no change to the program would mend',
      (s) =>
        (s.github.checksOf = () => ({
          suites: [{ app: 'github-actions', status: 'completed', conclusion: 'startup_failure' }],
        })),
      0,
      /a workflow \(startup_failure\)/,
    ],
  ])('%s', async (_, arrange, repairs, comment) => {
    const s = await failing();
    arrange(s);
    await s.run({ ...REPAIRING, PROTECTED_PATHS: 'sequences/**', EXECUTION_TIMEOUT_SECS: '100' });
    expect(s.jules.requests(MESSAGE)).toHaveLength(repairs);
    expect([s.github.requests(MERGE), s.state().consecutive_failures]).toEqual([[], 1]);
    expect(s.github.pulls[0]).toMatchObject({ state: 'open', comments: [expect.stringMatching(comment)] });
  });

  test('when the branch goes back to a head that was repaired', async () => {
    const s = await failing();
    const usual = s.github.checksOf;
    s.github.checksOf = (commit) => {
      const first = s.state().current_agent.repairs?.[0].head;
      if (!first || commit === first) return usual(commit);
      s.repository.setHead('change-1', first);
      return { runs: { test: 'pending' } };
    };
    await s.run(REPAIRING);
    expect([s.jules.requests(MESSAGE).length, s.github.pulls[0].comments.length]).toEqual([1, 1]);
  });

  test('a token that may not comment is warned of, by the permission', async () => {
    const s = await failing();
    neverMend(s);
    s.github.intercept(COMMENT, refusal(403, 'Resource not accessible by integration'));
    await s.run(REPAIRING);
    expect(s.messages('warning')).toEqual([expect.stringContaining('needs "pull-requests: write"')]);
    expect(s.state()).toMatchObject({ paused: false, consecutive_failures: 1 });
  });
});

test('a lost reply does not ask twice', async () => {
  const s = await failing();
  s.jules.intercept(MESSAGE, loseReply);
  expect(await s.run(REPAIRING)).toMatchObject({ merged: [1], status: { quota: { used: 2 } } });
  expect(s.jules.requests(MESSAGE)).toHaveLength(1);
});

test('a repair has a deadline of its own, across scheduled runs', async () => {
  const s = await failing();
  const [work, rework] = [s.jules.work, s.jules.rework];
  s.jules.work = (session) => s.clock.now() > 5 * MINUTE && work(session);
  s.jules.rework = (session) => s.clock.now() > 10 * MINUTE && rework(session);
  const states = [];
  for (let run = 0; run < 3; run++) {
    states.push((await s.run({ ...REPAIRING, ...SCHEDULED, EXECUTION_TIMEOUT_SECS: '400' })).status?.state);
  }
  expect([states, s.merged()]).toEqual([['waiting for the agent', 'waiting for a repair', 'idle'], [1]]);
});

test("a repair that today's quota has no room for is made tomorrow", async () => {
  const s = await failing();
  const env = { ...REPAIRING, ...SCHEDULED, QUOTA_DAILY_LIMIT: '1' };
  expect((await s.run(env)).status?.pause?.kind).toBe('quota');
  expect(s.jules.requests(MESSAGE)).toEqual([]);
  s.clock.advance(24 * 60 * MINUTE);
  expect(await s.run(env)).toMatchObject({ merged: [1], status: { quota: { used: 1 } } });
});

test('a check that is run again after a pause for the quota is still waited for', async () => {
  const s = await failing();
  const env = { ...REPAIRING, QUOTA_DAILY_LIMIT: '1' };
  await s.run(env);
  s.clock.advance(24 * 60 * MINUTE);
  const end = s.clock.now() + MINUTE;
  s.github.checksOf = () => ({ runs: { test: s.clock.now() < end ? 'pending' : 'success' } });
  expect(await s.run(env)).toMatchObject({ merged: [1], status: { repairs: 0 } });
});

test('a head that a person replaces before the request is not repaired', async () => {
  const s = await failing();
  s.github.observe(/\/logs$/, () => s.repository.push('change-1', { mended: '' }));
  expect(await s.run(REPAIRING)).toMatchObject({ merged: [1], status: { repairs: 0, quota: { used: 1 } } });
  expect(s.jules.requests(MESSAGE)).toEqual([]);
});

test('a refused key pauses, and the repair goes on once it is restored', async () => {
  const s = await failing();
  s.jules.intercept(MESSAGE, julesError(403, 'PERMISSION_DENIED', ''), 1);
  expect((await s.run(REPAIRING)).status?.pause?.kind).toBe('agent');
  expect((await s.run(REPAIRING)).merged).toEqual([1]);
});
