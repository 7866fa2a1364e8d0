import { describe, expect, test } from 'vitest';
import { API_KEY, CREATE, julesError, loseReply, MINUTE, POLL, REPO, scene, SCHEDULED } from './scene.js';

const NO_CAPACITY = julesError(400, 'FAILED_PRECONDITION', 'Precondition check failed.');
const UNAVAILABLE = julesError(503, 'UNAVAILABLE', 'The service is currently unavailable.');
const EXHAUSTED = julesError(429, 'RESOURCE_EXHAUSTED', 'Resource has been exhausted');
const REPLY = /:sendMessage$/;

describe('creating a session', () => {
  test('an iteration sends the documented request and logs the lines that operators match', async () => {
    const s = await scene();
    expect(await s.run()).toMatchObject({ errors: [], merged: [1], hasPaused: false });
    const [{ body, headers }] = s.jules.requests(CREATE);
    expect(headers['x-goog-api-key']).toBe(API_KEY);
    expect(body).toEqual({
      prompt: 'Do something interesting in this codebase',
      title: expect.stringMatching(/^Jules auto-session 2026-01-24T10:00:00Z \[\w+\]$/),
      automationMode: 'AUTO_CREATE_PR',
      requirePlanApproval: false,
      sourceContext: { source: `sources/github/${REPO}`, githubRepoContext: { startingBranch: 'main' } },
    });
    const { id, name } = s.jules.sessions[0];
    expect(s.log().map(({ event, message }) => `${event}: ${message}`)).toEqual([
      `info: Repository: ${REPO}, Branch: main`,
      'info: === Loop iteration 1 ===',
      'agent_created: Creating session with prompt: Do something interesting in this codebase',
      `agent_created: Session created: ${name}`,
      'session_polled: Session state: COMPLETED',
      `pr_found: PR found: https://github.com/${REPO}/pull/1`,
      'info: PR #1 has no checks; it is merged unless one appears within 30s',
      `pr_merged: PR #1 merged successfully (sha: ${s.repository.head('main')})`,
      'shutdown: Loop stopped: MAX_ITERATIONS (1) is reached',
    ]);
    expect(s.log()[3]).toMatchObject({ timestamp: '2026-01-24T10:00:00Z', agent_id: id });
    expect(s.state()).toMatchObject({
      current_agent: { id, name, status: 'merged', start_time: '2026-01-24T10:00:00Z', retry_count: 0 },
      quota_used: 1,
      quota_reset_date: '2026-01-24',
      paused: false,
      pause_reason: null,
    });
  });

  test('the repository is found on page 3 of the sources, in other letter case', async () => {
    const s = await scene();
    s.jules.sources = Array.from({ length: 230 }, (_, n) => ({ name: `sources/${n}`, repository: `a/${n}` }));
    s.jules.sources.push({ name: 'sources/github-Octo-Calculator', repository: 'Octo/Calculator' });
    await s.run();
    expect(s.jules.requests(/sources$/)).toHaveLength(3);
    expect(s.jules.requests(CREATE)[0].body.sourceContext.source).toBe('sources/github-Octo-Calculator');
  });

  test('the marker is saved before the create is sent', async () => {
    const s = await scene();
    let savedTitle;
    s.jules.observe(CREATE, () => (savedTitle = s.state().pending_session.title));
    await s.run();
    expect(savedTitle).toBe(s.jules.sessions[0].title);
  });

  test.each([
    ['is lost', loseReply],
    ['is a 503', (_, proceed) => (proceed(), UNAVAILABLE)],
    ['is not JSON', (_, proceed) => (proceed(), { status: 200, body: '<html>' })],
  ])('a stored create whose reply %s is found again, even on page 2', async (_, interceptor) => {
    for (const RETRY_MAX of ['1', '3']) {
      const s = await scene();
      for (let n = 0; n < 120; n++) s.jules.start({ title: 'Jules auto-session 2026-01-24T10:00:00Z' });
      s.jules.intercept(CREATE, interceptor, 1);
      await s.run({ RETRY_MAX });
      expect(s.jules.requests(CREATE)).toHaveLength(1);
      expect(s.state()).toMatchObject({ quota_used: 1, current_agent: { status: 'merged' } });
    }
  });

  test('nothing is created while the list cannot say whether the last create worked', async () => {
    const s = await scene();
    s.jules.intercept(CREATE, loseReply, 1);
    s.jules.intercept(/^GET \/v1alpha\/sessions$/, UNAVAILABLE, 6);
    await s.run({ MAX_ITERATIONS: '3' });
    expect(s.jules.sessions).toHaveLength(1);
    expect(s.merged()).toEqual([1]);
  });

  test.each([
    ['the cap on concurrent sessions', NO_CAPACITY],
    ['a rate limit that outlasts the retries', EXHAUSTED],
  ])('%s means waiting: no quota is spent and no failure counted', async (_, reply) => {
    const s = await scene();
    s.jules.intercept(CREATE, reply);
    await s.run({ RUN_BUDGET_SECS: '3600' });
    expect(s.state()).toMatchObject({ quota_used: 0, consecutive_failures: 0, paused: false });
    s.jules.stopIntercepting();
    await s.run();
    expect(s.state()).toMatchObject({ quota_used: 1, current_agent: { status: 'merged' } });
  });

  test('24 hours without capacity, across runs, pause the loop and point to the command agent', async () => {
    const s = await scene();
    s.jules.intercept(CREATE, NO_CAPACITY);
    await s.run(SCHEDULED);
    s.clock.advance(23.5 * 60 * MINUTE);
    expect((await s.run(SCHEDULED)).hasPaused).toBe(false);
    s.clock.advance(30 * MINUTE);
    expect((await s.run(SCHEDULED)).hasPaused).toBe(true);
    expect(s.state().pause_reason).toMatch(
      /no capacity for 24 hours.*Precondition check failed.*AGENT=command/,
    );
  });

  test.each([
    [julesError(403, 'PERMISSION_DENIED', 'Jules is read-only.'), /403.*Jules is read-only/],
    [{ status: 410, body: '<h1>Gone</h1>' }, /410: the reply is not the JSON expected/],
    [
      { status: 200, body: { state: 'QUEUED' } },
      /Jules sent a reply to POST \/sessions that lacks a valid "name"/,
    ],
  ])('a lasting refusal pauses with its cause (%#)', async (reply, cause) => {
    const s = await scene();
    s.jules.intercept(CREATE, reply);
    await s.run();
    expect(s.state()).toMatchObject({
      paused: true,
      quota_used: 0,
      pause_reason: expect.stringMatching(cause),
    });
    expect(s.state().pause_reason).toContain('AGENT=command');
  });

  test('five creates that fail in a row pause the loop, and a restart counts afresh', async () => {
    const s = await scene();
    s.jules.intercept(CREATE, UNAVAILABLE);
    await s.run({ MAX_ITERATIONS: 'none' });
    expect(s.jules.requests(CREATE)).toHaveLength(15);
    expect(s.messages('paused')).toEqual(['Loop paused: Too many consecutive session creation failures (5)']);
    await s.run();
    expect(s.state()).toMatchObject({ paused: false, consecutive_failures: 1 });
  });

  test('a redirect is not followed, so the key stays with Jules', async () => {
    const s = await scene();
    s.jules.intercept(CREATE, { status: 307, headers: { location: `${s.github.url}/elsewhere` } });
    await s.run();
    expect(s.github.requests(/elsewhere/)).toEqual([]);
    expect(s.state().pause_reason).toContain('307');
  });
});

describe('watching a session', () => {
  test('two 404s just after the create cost no second create and no failure', async () => {
    const s = await scene();
    s.jules.intercept(POLL, julesError(404, 'NOT_FOUND', 'Requested entity was not found.'), 2);
    await s.run();
    expect(s.jules.sessions).toHaveLength(1);
    expect(s.messages('error')).toEqual([]);
    expect(s.merged()).toEqual([1]);
  });

  test('a session that stays unknown is a failure long before its deadline', async () => {
    const s = await scene();
    s.jules.intercept(POLL, julesError(404, 'NOT_FOUND', ''));
    await s.run();
    expect(s.messages('error')).toEqual([expect.stringContaining('Jules no longer knows it')]);
    expect(s.clock.now()).toBeLessThan(2 * MINUTE);
  });

  test('across three scheduled runs the deadline counts from the saved start', async () => {
    const s = await scene();
    s.neverFinish();
    for (const status of ['running', 'running', 'timeout']) {
      await s.run({ ...SCHEDULED, EXECUTION_TIMEOUT_SECS: '700' });
      expect(s.state().current_agent.status).toBe(status);
      s.clock.advance(MINUTE);
    }
    expect(s.log().filter(({ event }) => event === 'timeout')).toMatchObject([
      { message: 'Session timed out after 700s', timestamp: '2026-01-24T10:11:41Z' },
    ]);
    expect(s.jules.sessions).toMatchObject([{ archived: true }]);
    expect(s.state().consecutive_failures).toBe(1);
  });

  test('a session that finished while no run was watching is polled once more, not timed out', async () => {
    const s = await scene();
    s.neverFinish();
    await s.run(SCHEDULED);
    s.jules.finish(s.jules.sessions[0]);
    s.clock.advance(600 * MINUTE);
    expect((await s.run(SCHEDULED)).merged).toEqual([1]);
  });

  test('a question gets one reply across two runs, and a session three in all', async () => {
    const s = await scene();
    s.jules.work = (session) =>
      session.state !== 'AWAITING_USER_FEEDBACK' && s.jules.ask(session, 'Which way?');
    s.jules.intercept(REPLY, { status: 200 }, 1);
    await s.run(SCHEDULED);
    await s.run(SCHEDULED);
    expect(s.jules.requests(REPLY).map(({ body }) => body.prompt)).toEqual([
      expect.stringMatching(/use your judgement/i),
    ]);
    s.jules.sessions[0].state = 'IN_PROGRESS';
    await s.run(SCHEDULED);
    expect(s.jules.requests(REPLY)).toHaveLength(3);
    expect(s.jules.sessions).toMatchObject([{ archived: true }]);
    expect(s.messages('error')).toEqual([expect.stringContaining('still had questions after 3 replies')]);
  });

  test.each([
    ['arrived is not sent again', loseReply, 1],
    ['did not arrive is sent again', 'drop' as const, 2],
  ])('a reply of unknown fate that %s', async (_, fault, sent) => {
    const s = await scene();
    s.jules.work = (session) => {
      if (session.polls === 1) s.jules.ask(session, 'Which way?');
      else if (session.polls < 5) session.state = 'AWAITING_USER_FEEDBACK';
      else s.jules.finish(session);
    };
    s.jules.intercept(REPLY, fault, 1);
    await s.run();
    expect(s.jules.requests(REPLY)).toHaveLength(sent);
  });

  test('a plan is approved', async () => {
    const s = await scene();
    s.jules.work = (session) => {
      if (session.state === 'IN_PROGRESS') s.jules.finish(session);
      else session.state = 'AWAITING_PLAN_APPROVAL';
    };
    expect((await s.run()).merged).toEqual([1]);
    expect(s.jules.requests(/:approvePlan$/)).toHaveLength(1);
  });

  test('a failed session ends at once with the reason on page 2 of its activities', async () => {
    const s = await scene();
    s.jules.work = (session) => {
      s.jules.fail(session, 'The build tool is missing');
      for (let n = 0; n < 150; n++) s.jules.addActivity(session, { somethingNew: {} });
    };
    await s.run();
    expect(s.clock.now()).toBe(0);
    expect(s.messages('error')).toEqual([expect.stringContaining('The build tool is missing')]);
    expect(s.messages('session_polled')).toEqual(['Session state: FAILED']);
    expect(s.state().current_agent.status).toBe('failed');
  });

  test('a completed session is read again briefly before it counts as having no pull request', async () => {
    const s = await scene();
    s.jules.work = (session) => {
      if (session === s.jules.sessions[0] && session.polls === 2) s.jules.finish(session);
      session.state = 'COMPLETED';
    };
    await s.run({ MAX_ITERATIONS: '2' });
    expect(s.merged()).toEqual([1]);
    expect(s.messages('error')).toEqual([expect.stringContaining('completed with no pull request')]);
    expect(s.clock.now()).toBe(5000 + 30_000);
  });

  test('a pull request is taken from a session that still says it is working', async () => {
    const s = await scene();
    s.jules.work = (session) => (s.jules.finish(session), (session.state = 'IN_PROGRESS'));
    expect((await s.run()).merged).toEqual([1]);
  });

  test('five failures in a row pause the loop, and a merge resets the count', async () => {
    const s = await scene();
    s.jules.work = (session) =>
      s.jules.sessions.length === 5 ? s.jules.finish(session) : s.jules.fail(session, 'No');
    await s.run({ MAX_ITERATIONS: '' });
    expect(s.jules.sessions).toHaveLength(10);
    expect(s.state().pause_reason).toBe('Too many consecutive failures (5)');
  });

  test('an outage while polling loses no session', async () => {
    const s = await scene();
    s.jules.intercept(POLL, UNAVAILABLE, 20);
    expect((await s.run()).merged).toEqual([1]);
    expect(s.jules.sessions).toHaveLength(1);
  });

  test('replies that stay unreadable are reported as the fault of Jules, and the session is kept', async () => {
    const s = await scene();
    s.jules.intercept(POLL, { status: 200, body: '<html>Closed</html>' });
    await s.run();
    expect(s.state().pause_reason).toMatch(
      /Jules sent a reply to GET \/sessions\/\d+ that is not the JSON expected/,
    );
    s.jules.stopIntercepting();
    await s.run();
    expect([s.jules.sessions.length, s.merged()]).toEqual([1, [1]]);
  });

  test('a request that is never answered times out and is tried again', async () => {
    const s = await scene();
    s.jules.intercept(POLL, () => (s.clock.advance(30_000), 'hang'), 1);
    expect((await s.run()).merged).toEqual([1]);
    expect(s.messages('warning')).toEqual([expect.stringContaining('timed out after 30s')]);
  });

  test.each([500, 502, 503, 504, 429])('%i is retried, no sooner than retry-after says', async (status) => {
    const s = await scene();
    const polls = s.timesOf(s.jules, POLL);
    s.jules.intercept(POLL, { status, body: 'Later', headers: { 'retry-after': '42' } }, 1);
    await s.run();
    expect(polls).toEqual([0, 42]);
  });
});
