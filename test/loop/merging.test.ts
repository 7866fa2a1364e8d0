import { describe, expect, test } from 'vitest';
import { protectedAmong } from '../../src/loop/phases/protected-paths.js';
import type { Checks } from '../support/stand-ins/github.js';
import type { Interceptor, Json } from '../support/stand-ins/stand-in.js';
import { loseReply, MERGE, PULL, refusal, REPO, scene, SCHEDULED, TOKEN, type Scene } from './scene.js';

const CHECKED = { REQUIRE_CHECKS: 'true' };
const GREEN = { runs: { test: 'success' } };
const PR = `PR #1 (https://github.com/${REPO}/pull/1)`;

/** Changes some fields of each reply about the pull request. */
function override(s: Scene, fields: object, times?: number) {
  s.github.intercept(
    PULL,
    (_, proceed) => ({ status: 200, body: { ...(proceed().body as object), ...fields } }),
    times,
  );
}

describe('which pull request', () => {
  test('only the one that the session names is merged, whatever the authors and footers', async () => {
    const s = await scene();
    s.jules.work = (session) => {
      s.github.open({ 'other.txt': '' }, { body: `https://jules.google.com/task/${session.id}` });
      s.jules.finish(session, undefined, { author: 'octo' });
    };
    await s.run();
    expect(s.merged()).toEqual([2]);
    const [{ body, headers }] = s.github.requests(MERGE);
    expect(body).toEqual({ sha: s.repository.head('change-2'), merge_method: 'squash' });
    expect(headers).toMatchObject({ authorization: `Bearer ${TOKEN}`, 'x-github-api-version': '2022-11-28' });
  });

  test('one in a repository that has been renamed is not taken for a fork', async () => {
    const s = await scene();
    s.jules.work = (session) => s.jules.finish(session, undefined, { headRepo: 'octo/adder' });
    override(s, { base: { ref: 'main', repo: { full_name: 'octo/adder' } } });
    expect((await s.run()).merged).toEqual([1]);
  });

  test.each([
    [{ url: 'https://github.com/someone/else/pull/1' }, `is not in ${REPO}`],
    [{ url: `https://example.com/${REPO}/pull/1` }, `is not in ${REPO}`],
    [{ url: 'not an address' }, `is not in ${REPO}`],
    [{ headRepo: 'someone/calculator' }, `its branch is not in ${REPO}`],
    [{ base: 'release' }, 'it is against release, not main'],
    [{ state: 'closed' as const }, 'was closed without a merge'],
  ])('%o is a failure and is not merged', async (options, message) => {
    const s = await scene();
    s.repository.push('release', {}, 'main');
    s.jules.work = (session) => s.jules.finish(session, undefined, options);
    await s.run();
    expect(s.github.requests(MERGE)).toEqual([]);
    expect(s.messages('error')).toEqual([expect.stringContaining(message)]);
  });
});

describe('checks', () => {
  const many = (last: string) =>
    Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`c${n}`, n < 149 ? 'success' : last]));
  const beside = (app: string, status: string, conclusion?: string) => ({
    ...GREEN,
    suites: [{ app, status, conclusion }],
  });
  const only = (...suite: Parameters<typeof beside>) => ({ ...beside(...suite), runs: {} });

  test.each<[string, string, Checks, boolean]>([
    ['green runs, and no statuses so that the combined state is pending', 'true', GREEN, true],
    ['no runs and one failed status', 'true', { statuses: { ci: 'failure' } }, false],
    ['no runs and one green status', 'true', { statuses: { ci: 'success' } }, true],
    ['neutral and skipped runs', 'true', { runs: { a: 'success', b: 'neutral', c: 'skipped' } }, true],
    ['a cancelled run', 'true', { runs: { a: 'success', b: 'cancelled' } }, false],
    ['a run that waits for approval', 'true', { runs: { a: 'action_required' } }, false],
    ['none at all', 'true', {}, false],
    ['a failed run on page 2', 'true', { runs: many('failure') }, false],
    ['a status in error on page 2', 'true', { statuses: many('error') }, false],
    ['a failed run that is not asked about', 'false', { runs: { a: 'failure' } }, true],
    [
      'the named ones',
      'test (linux, 20), ci',
      { runs: { 'test (linux, 20)': 'success' }, statuses: { ci: 'success' } },
      true,
    ],
    ['a named one missing', 'test,lint', GREEN, false],
    ['a named one skipped', 'test', { runs: { test: 'skipped' } }, false],
    ['another one failed', 'test', { runs: { test: 'success', lint: 'failure' } }, false],
    [
      'a workflow that awaits approval',
      'true',
      beside('github-actions', 'completed', 'action_required'),
      false,
    ],
    [
      'a workflow that awaits approval',
      'test',
      beside('github-actions', 'completed', 'action_required'),
      false,
    ],
    [
      'a workflow that failed to start',
      'true',
      beside('github-actions', 'completed', 'startup_failure'),
      false,
    ],
    ['a workflow that is not valid', 'true', beside('github-actions', 'completed', 'failure'), false],
    ['a workflow that has no job yet', 'true', beside('github-actions', 'queued'), false],
    [
      "another app's suite that needs a person",
      'true',
      beside('other', 'completed', 'action_required'),
      false,
    ],
    ["another app's empty suite, queued for ever", 'true', beside('other', 'queued'), true],
    [
      'only a suite that passed',
      'true',
      { ...beside('github-actions', 'completed', 'success'), runs: {} },
      false,
    ],
    [
      'an unfinished workflow on page 2',
      'true',
      { ...beside('github-actions', 'queued'), runs: many('success') },
      false,
    ],
    ['a failed run', '', { runs: { a: 'success', b: 'failure' } }, false],
    ['a failed status', '', { statuses: { ci: 'failure' } }, false],
    ['a pending status', '', { ...GREEN, statuses: { ci: 'pending' } }, false],
    ['a failed run on page 2', '', { runs: many('failure') }, false],
    ['green runs', '', GREEN, true],
    ['none at all', '', {}, true],
    ['none at all', 'if-any', {}, true],
    [
      'only a workflow that awaits approval',
      '',
      only('github-actions', 'completed', 'action_required'),
      false,
    ],
    ['only a workflow that has no job yet', '', only('github-actions', 'queued'), false],
    [
      'only a workflow that was cancelled as it waited',
      '',
      only('github-actions', 'completed', 'cancelled'),
      false,
    ],
    ["only another app's failed suite", '', only('other', 'completed', 'failure'), false],
    ["only another app's empty suite", '', only('other', 'queued'), true],
    [
      'a workflow that was cancelled for a later one',
      '',
      { ...beside('github-actions', 'completed', 'cancelled'), jobs: { test: {} } },
      true,
    ],
    ['another one pending', 'test', { runs: { test: 'success', lint: 'pending' } }, false],
  ])('%s with REQUIRE_CHECKS=%s', async (_, REQUIRE_CHECKS, checks, isMerged) => {
    const s = await scene();
    s.github.checksOf = () => checks;
    await s.run({ REQUIRE_CHECKS, CHECKS_TIMEOUT_SECS: '40' });
    expect(s.github.pulls[0].state).toBe(isMerged ? 'closed' : 'open');
    expect(s.state()).toMatchObject({ paused: false, consecutive_failures: isMerged ? 0 : 1 });
  });

  test('no check runs for two polls and then a failing one: never merged', async () => {
    const s = await scene();
    s.github.checksOf = () =>
      s.github.requests(/check-runs/).length < 2 ? {} : { runs: { test: 'failure' } };
    await s.run(CHECKED);
    expect(s.github.requests(MERGE)).toEqual([]);
    expect(s.messages('error')).toEqual([`${PR} is left open: its checks failed: test (failure)`]);
  });

  test.each([
    [{}, [30]],
    [{ runs: { test: 'failure' } }, []],
  ])('by default, a first check has CHECKS_SETTLE_SECS to appear (%o)', async (late, times) => {
    const s = await scene();
    const merges = s.timesOf(s.github, MERGE);
    s.github.checksOf = () => (s.clock.now() < 29_000 ? {} : late);
    await s.run();
    expect(merges).toEqual(times);
  });

  test('each head has that time anew', async () => {
    const s = await scene();
    const merges = s.timesOf(s.github, MERGE);
    s.github.intercept(MERGE, (_, proceed) => (s.repository.push('change-1', { more: '' }), proceed()), 1);
    await s.run();
    expect(merges).toEqual([30, 61]);
  });

  test('a head with no checks is not merged if an earlier head had one', async () => {
    const s = await scene();
    s.github.checksOf = () => ({ runs: { test: 'pending' } });
    await s.run({ RUN_BUDGET_SECS: '10' });
    s.repository.push('change-1', { more: '' });
    s.github.checksOf = () => ({});
    await s.run();
    expect(s.messages('error')).toEqual([expect.stringContaining('none has been reported')]);
  });

  test('nor if GitHub knows of one that it does not list', async () => {
    const s = await scene();
    override(s, { mergeable_state: 'unstable' });
    await s.run();
    expect(s.messages('error')).toEqual([expect.stringContaining('none has been reported')]);
  });

  test('a workflow that failed though its listed jobs passed is a failure', async () => {
    const s = await scene();
    s.github.checksOf = () => ({ ...GREEN, jobs: { test: {} } });
    s.github.intercept(/check-suites/, (_, proceed) => {
      const reply: Json = proceed();
      reply.body.check_suites[0].conclusion = 'failure';
      return reply;
    });
    await s.run();
    expect(s.messages('error')).toEqual([`${PR} is left open: its checks failed: a workflow (failure)`]);
  });

  test.each<[string, RegExp, Interceptor]>([
    ['cut short', /check-runs$/, () => ({ status: 200, body: { total_count: 1, check_runs: [] } })],
    ['down', /status$/, () => refusal(502, 'Server Error')],
    ['unreadable', /check-suites$/, () => ({ status: 200, body: {} })],
    [
      'shifting between its pages',
      /check-runs$/,
      ({ query }, proceed) => {
        const reply: Json = proceed();
        if (query.get('page') === '1') reply.body.total_count++;
        return reply;
      },
    ],
  ])('nothing is merged while a list of checks is %s', async (_, pattern, fault) => {
    const s = await scene();
    s.github.checksOf = () => ({ runs: many('success') });
    s.github.intercept(pattern, fault);
    await s.run({ CHECKS_TIMEOUT_SECS: '60' });
    expect([s.github.requests(MERGE), s.state().consecutive_failures]).toEqual([[], 1]);
  });

  test('a draft whose checks all skipped it, and do not run again, is not merged by a later run either', async () => {
    const s = await scene();
    s.github.checksOf = () => ({ runs: { test: 'skipped' } });
    s.jules.work = (session) => s.jules.finish(session, undefined, { draft: true });
    await s.run({ RUN_BUDGET_SECS: '10' });
    await s.run();
    expect(s.messages('error')).toEqual([expect.stringContaining('all skipped the draft')]);
  });

  test('a check that skipped the draft has time to start beside a named one', async () => {
    const s = await scene();
    s.github.checksOf = () => ({
      runs: { test: 'success', late: s.clock.now() < 10_000 ? 'skipped' : 'failure' },
    });
    s.jules.work = (session) => s.jules.finish(session, undefined, { draft: true });
    expect((await s.run({ REQUIRE_CHECKS: 'test' })).merged).toEqual([]);
  });

  test('a wait for approval says so, and ends when the workflow has run', async () => {
    const s = await scene();
    s.github.checksOf = () => beside('github-actions', 'completed', 'action_required');
    const { status } = await s.run({ ...CHECKED, RUN_BUDGET_SECS: '60' });
    expect(status?.state).toBe('waiting for approval');
    expect(s.messages('info').at(-1)).toBe(
      "Waiting for the checks of PR #1: a workflow (awaiting a person's approval)",
    );
    s.github.checksOf = () => ({ runs: { test: 'success', desktop: 'success' }, jobs: { desktop: {} } });
    expect((await s.run(CHECKED)).merged).toEqual([1]);
  });

  test('a workflow that fails between two reads is not missed', async () => {
    const s = await scene();
    const reads = () => s.github.requests(/check-(runs|suites)/).length;
    s.github.checksOf = () =>
      reads() === 0
        ? beside('github-actions', 'queued')
        : { runs: { test: 'success', late: 'failure' }, jobs: { late: {} } };
    await s.run({ REQUIRE_CHECKS: 'test' });
    expect(s.github.requests(MERGE)).toEqual([]);
  });

  test.each([
    [/check-suites$/, 'checks: read'],
    [/status$/, 'statuses: read'],
    [PULL, 'pull-requests: read'],
    [MERGE, 'contents: write'],
  ])('a token that is refused %s is told that it needs %s', async (pattern, permission) => {
    const s = await scene();
    s.github.checksOf = () => GREEN;
    s.github.intercept(pattern, refusal(403, 'Resource not accessible by integration'));
    await s.run(CHECKED);
    expect(s.state().pause_reason).toContain(`GITHUB_TOKEN needs "${permission}"`);
  });

  test('polls back off to two minutes, until CHECKS_TIMEOUT_SECS', async () => {
    const s = await scene();
    const polls = s.timesOf(s.github, /check-runs/);
    s.github.checksOf = () => ({ runs: { test: 'pending' } });
    await s.run({ ...CHECKED, CHECKS_TIMEOUT_SECS: '400' });
    expect(polls).toEqual([0, 15, 45, 105, 225, 345, 401]);
    expect(s.messages('error')).toEqual([`${PR} is left open: its checks did not pass within 400s: test`]);
  });

  test('CHECKS_SETTLE_SECS is waited out in one piece, and starts again with each new check', async () => {
    const s = await scene();
    const [polls, merges] = [s.timesOf(s.github, /check-runs/), s.timesOf(s.github, MERGE)];
    s.github.checksOf = () =>
      s.clock.now() < 10_000 ? GREEN : { runs: { test: 'success', late: 'success' } };
    await s.run({ ...CHECKED, CHECKS_SETTLE_SECS: '100' });
    expect([polls, merges]).toEqual([[0, 100, 200], [200]]);
  });

  test('a settling time longer than the budget carries over to the next run', async () => {
    const s = await scene();
    s.github.checksOf = () => GREEN;
    expect((await s.run({ ...CHECKED, RUN_BUDGET_SECS: '20' })).merged).toEqual([]);
    expect((await s.run({ ...CHECKED, RUN_BUDGET_SECS: '20' })).merged).toEqual([1]);
    expect(s.clock.now()).toBe(30_000);
  });

  test.each([
    ['success', [1]],
    ['failure', []],
  ])('a head that moves just before the merge is judged afresh (%s)', async (result, merged) => {
    const s = await scene();
    let moved: string;
    s.github.checksOf = (commit) => (commit === moved ? { runs: { test: result } } : GREEN);
    s.github.intercept(
      MERGE,
      (_, proceed) => ((moved = s.repository.push('change-1', { 'more.txt': '' })), proceed()),
      1,
    );
    await s.run(CHECKED);
    expect(s.merged()).toEqual(merged);
    expect(s.github.requests(/check-runs/).at(-1)?.line).toContain(moved!);
  });

  test('a green draft is marked ready once, then merged', async () => {
    const s = await scene();
    s.github.checksOf = () => GREEN;
    s.jules.work = (session) => s.jules.finish(session, undefined, { draft: true });
    await s.run(CHECKED);
    expect(s.github.requests(/graphql/).map(({ body }) => body.variables)).toEqual([{ id: 'PR_1' }]);
    expect(s.merged()).toEqual([1]);
  });

  test('a named check that skipped the draft is given time to start', async () => {
    const s = await scene();
    s.github.checksOf = () => (s.clock.now() < 10_000 ? { runs: { test: 'skipped' } } : GREEN);
    s.jules.work = (session) => s.jules.finish(session, undefined, { draft: true });
    expect((await s.run({ REQUIRE_CHECKS: 'test' })).merged).toEqual([1]);
  });

  test.each([
    ['skipped', 'success', 0, true],
    ['cancelled', 'success', 5, true],
    ['cancelled', 'success', 4, false],
    ['cancelled', 'skipped', 5, false],
    ['failure', 'success', 5, false],
    ['success', 'failure', 5, false],
  ])(
    'a run that is %s at minute 5, and a %s of that name from minute %i',
    async (first, second, start, isMerged) => {
      const at = (minute: number) => `2026-01-24T09:0${minute}:00Z`;
      const check_runs = [
        { id: 2, conclusion: second, started_at: at(start), completed_at: at(9) },
        { id: 1, conclusion: first, started_at: at(0), completed_at: at(5) },
      ].map((run) => ({ ...run, name: 'test', status: 'completed' }));
      const s = await scene();
      s.github.intercept(/check-runs/, { status: 200, body: { total_count: 2, check_runs } });
      for (const REQUIRE_CHECKS of ['true', 'test']) await s.run({ REQUIRE_CHECKS });
      expect(s.merged()).toEqual(isMerged ? [1, 2] : []);
    },
  );

  test('a cancelled run is no failure yet while another is pending', async () => {
    const s = await scene();
    s.github.checksOf = () => ({
      runs: { test: 'cancelled', build: s.clock.now() < 10_000 ? 'pending' : 'success' },
    });
    await s.run(CHECKED);
    expect(s.messages('info').at(-1)).toBe('Waiting for the checks of PR #1: build');
    expect(s.messages('error')).toEqual([`${PR} is left open: its checks failed: test (cancelled)`]);
  });

  test.each([
    [/check-runs/, 403, /needs "checks: read".*fine-grained.*classic token/],
    [/check-suites/, 404, /needs "checks: read"/],
    [/status$/, 403, /needs "statuses: read"/],
  ])(
    'a token that may not read %s (%i) pauses, naming what it lacks and the way out',
    async (list, status, need) => {
      const s = await scene();
      s.github.intercept(list, refusal(status, 'Resource not accessible by personal access token'));
      for (const resume of [false, true]) expect((await s.run({}, { resume })).hasPaused).toBe(true);
      expect(s.state().pause_reason).toMatch(need);
      expect(s.state().pause_reason).toContain('REQUIRE_CHECKS=false');
      expect(s.github.requests(MERGE)).toEqual([]);
      expect((await s.run({ REQUIRE_CHECKS: 'false' })).merged).toEqual([1]);
    },
  );

  test('a draft that the token may not mark ready pauses with the error inside the 200', async () => {
    const s = await scene();
    s.jules.work = (session) => s.jules.finish(session, undefined, { draft: true });
    s.github.intercept(/graphql/, {
      status: 200,
      body: { errors: [{ message: 'Resource not accessible' }] },
    });
    await s.run();
    expect(s.state().pause_reason).toContain('Resource not accessible');
  });
});

describe('protected paths', () => {
  const SUM = 'sequences/sum.yml';
  const filler = Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`a/${n}`, '']));

  test.each([
    ['an edit', '', { [SUM]: 'steps: []' }, SUM],
    ['a deletion and a workflow', '', { [SUM]: null, '.github/ci.yml': '' }, `.github/ci.yml, ${SUM}`],
    ['a rename out of one', '', { [SUM]: null, 'notes/sum.yml': 'steps: [sum]' }, SUM],
    ['a rename into one', '', { 'README.md': null, 'sequences/a.md': 'A calculator.\n' }, 'sequences/a.md'],
    ['a file on page 2', '', { ...filler, [SUM]: null }, SUM],
    ['a new sequence', '', { 'sequences/new.yml': '' }, ''],
    ["what is this repository's own", '', { 'action.yml': '', 'dist/a.js': 'a' }, ''],
    ['a new sequence', 'sequences/**', { 'sequences/new.yml': '' }, 'sequences/new.yml'],
    [
      'a new sequence and a build',
      'default, dist',
      { 'sequences/new.yml': '', 'dist/a.js': 'a' },
      'dist/a.js',
    ],
    ['a deletion', 'none', { [SUM]: null }, ''],
  ])('%s with PROTECTED_PATHS=%s', async (_, PROTECTED_PATHS, changes, touched) => {
    const s = await scene();
    s.repository.push('main', { [SUM]: 'steps: [sum]' });
    s.jules.work = (session) => s.jules.finish(session, changes);
    await s.run({ PROTECTED_PATHS });
    expect([s.messages('error'), s.merged(), s.state().consecutive_failures]).toEqual(
      touched ? [[`${PR} is left open: it touches a protected path: ${touched}`], [], 1] : [[], [1], 0],
    );
  });

  test.each([
    ['lacks a file', []],
    ["is still an earlier head's", [{ filename: 'harmless.txt', status: 'added' }]],
  ])('a first list that %s clears nothing', async (_, body) => {
    const s = await scene();
    s.jules.work = (session) => s.jules.finish(session, { '.github/ci.yml': '' });
    s.github.intercept(/files$/, { status: 200, body }, 1);
    await s.run();
    expect(s.messages('error').at(-1)).toContain('protected path: .github/ci.yml');
  });

  test('a later push to a cleared pull request is looked at again', async () => {
    const s = await scene();
    s.github.intercept(
      MERGE,
      (_, proceed) => (s.repository.push('change-1', { '.github/ci.yml': '' }), proceed()),
      1,
    );
    await s.run();
    expect(s.messages('error')).toEqual([expect.stringContaining('.github/ci.yml')]);
  });

  test('more files than GitHub lists are left for a person', async () => {
    const s = await scene();
    override(s, { changed_files: 3001 });
    await s.run();
    expect(s.messages('error')).toEqual([expect.stringContaining('more files than GitHub lists')]);
  });

  test.each([
    ['.github/**', '.github/.hidden/ci.yml', true],
    ['.github/**', '.GitHub/ci.yml', true],
    ['.github/**', '.github/a\nb.yml', true],
    ['dist/**', 'dist', true],
    ['/dist/', 'dist/cli.js', true],
    ['.\\dist\\**', 'dist/cli.js', true],
    ['**/*.{yml,yaml}', 'a/b.yaml', true],
    ['app/(auth)/**', 'app/(auth)/page.ts', true],
    ['@(a|b)/**', 'b/page.ts', true],
    ['caf\u00e9', 'cafe\u0301/menu.txt', true],
    ['dist/**', 'distance.ts', false],
    ['action.yml', 'docs/action.yml', false],
  ])('%j against %j is %s', (glob, path, isProtected) => {
    expect(protectedAmong([path], [glob])).toEqual(isProtected ? [path] : []);
  });
});

describe('conflicts', () => {
  test('one that GitHub takes a moment to see pauses within 5 s, without waiting for checks', async () => {
    const s = await scene();
    s.conflictOnce();
    override(s, { mergeable: null, mergeable_state: 'unknown' }, 2);
    await s.run(CHECKED);
    expect(s.clock.now()).toBeLessThan(5000);
    expect(s.state()).toMatchObject({
      paused: true,
      pause_reason: `Merge conflict on ${PR}`,
      current_agent: { status: 'paused' },
    });
  });

  test('one that arises between the look and the merge pauses too', async () => {
    const s = await scene();
    s.jules.work = (session) => s.jules.finish(session, { 'README.md': 'By the agent.\n' });
    s.github.observe(MERGE, () => s.repository.push('main', { 'README.md': 'By a person.\n' }));
    await s.run();
    expect(s.messages('paused')).toEqual([`Loop paused: Merge conflict on ${PR}`]);
  });

  test('a restart leaves a pull request that still conflicts open, and begins a new session', async () => {
    const s = await scene();
    s.conflictOnce();
    await s.run();
    await s.run();
    expect([s.github.pulls[0].state, s.merged(), s.state().paused]).toEqual(['open', [2], false]);
  });

  test('a restart merges one that was mended', async () => {
    const s = await scene();
    s.conflictOnce();
    await s.run();
    s.repository.push('change-1', { 'README.md': 'By a person.\n', 'mended.txt': '' });
    await s.run();
    expect([s.jules.sessions.length, s.merged()]).toEqual([1, [1]]);
  });
});

describe("GitHub's answers to a merge", () => {
  test.each([
    refusal(405, 'Base branch was modified. Review and try the merge again.'),
    refusal(405, 'Pull Request is not mergeable'),
    refusal(405, 'Pull Request has merge conflicts'),
    refusal(405, 'Merge already in progress'),
    refusal(405, 'Repository rule violations found\n\nRequired status check "ci" is expected.'),
    refusal(502, 'Server Error'),
  ])('$status $body.message, then 200: merged with no pause', async (reply) => {
    const s = await scene();
    s.github.intercept(MERGE, reply, 1);
    expect(await s.run()).toMatchObject({ merged: [1], hasPaused: false });
  });

  test.each([
    refusal(405, 'At least 1 approving review is required by reviewers with write access.'),
    refusal(405, 'Squash merges are not allowed on this repository.'),
    refusal(403, 'Resource not accessible by integration'),
  ])("$status $body.message: a pause with GitHub's reason", async (reply) => {
    const s = await scene();
    s.github.intercept(MERGE, reply);
    await s.run();
    expect(s.github.requests(MERGE)).toHaveLength(1);
    expect(s.state().pause_reason).toContain(
      `GitHub refused to merge ${PR}: ${(reply.body as Error).message}`,
    );
  });

  test('a merge queue pauses with what to do, and the pause ends once the queue has merged', async () => {
    const s = await scene();
    const message = 'Repository rule violations found\n\nChanges must be made through the merge queue';
    s.github.intercept(MERGE, refusal(405, message), 1);
    await s.run(SCHEDULED);
    expect(s.state().pause_reason).toMatch(/cannot use a merge queue: queue the pull request yourself/);
    s.github.merge(s.github.pulls[0]);
    expect((await s.run(SCHEDULED)).merged).toEqual([2]);
  });

  test('a token that may not merge a change to a workflow pauses, naming the token that is needed', async () => {
    const s = await scene();
    const message =
      'refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission';
    s.github.intercept(MERGE, refusal(403, message));
    await s.run();
    expect(s.state().pause_reason).toMatch(/personal access token.*"workflow" scope.*GitHub App token/);
  });

  test('a required check that fails leaves the pull request open', async () => {
    const s = await scene();
    s.github.intercept(MERGE, refusal(405, 'Required status check "ci" is failing.'));
    await s.run();
    expect(s.state()).toMatchObject({ paused: false, consecutive_failures: 1 });
  });

  test('a branch that must be up to date is updated, and its new head is merged', async () => {
    const s = await scene();
    override(s, { mergeable_state: 'behind' }, 2);
    s.github.intercept(
      MERGE,
      () => (s.repository.push('main', { 'new.txt': '' }), refusal(405, 'Head branch is out of date')),
      1,
    );
    await s.run();
    const [{ body }] = s.github.requests(/update-branch/);
    expect(s.repository.commit(s.github.pulls[0].merges[0].head).parents).toContain(body.expected_head_sha);
  });

  test('a merge whose reply is lost is recorded as merged, once', async () => {
    const s = await scene();
    s.github.intercept(MERGE, loseReply);
    expect((await s.run({ RETRY_MAX: '1' })).merged).toEqual([1]);
    expect(s.github.requests(MERGE)).toHaveLength(1);
    expect(s.messages('pr_merged')).toEqual([
      `PR #1 merged successfully (sha: ${s.repository.head('main')})`,
    ]);
  });

  test('five merges that fail in a row pause the loop', async () => {
    const s = await scene();
    s.github.intercept(MERGE, refusal(500, 'Server Error'));
    await s.run({ MAX_ITERATIONS: '9', RETRY_MAX: '2' });
    expect(s.github.requests(MERGE)).toHaveLength(10);
    expect(s.state().pause_reason).toBe('Too many consecutive merge failures (5)');
  });

  test.each([
    [refusal(403, 'Slow down', { 'retry-after': '90' }), 90],
    [refusal(429, 'Slow down', { 'retry-after': 'Sat, 24 Jan 2026 10:02:00 GMT' }), 120],
    [
      refusal(403, 'API rate limit exceeded', {
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': '1769249400',
      }),
      600,
    ],
    [refusal(403, 'You have exceeded a secondary rate limit'), 60],
  ])('a rate limit is waited out before any other request (%#)', async (reply, seconds) => {
    const s = await scene();
    s.github.intercept(MERGE, reply, 1);
    const requests = s.timesOf(s.github, /./);
    expect((await s.run({ CHECKS_SETTLE_SECS: 'none' })).merged).toEqual([1]);
    const refused = s.github.requests().findIndex(({ line }) => MERGE.test(line));
    expect(new Set(requests.slice(refused + 1))).toEqual(new Set([seconds]));
  });

  test('a pull request without a head is reported as the fault of GitHub', async () => {
    const s = await scene();
    override(s, { head: {} });
    await s.run();
    expect(s.messages('error').at(-1)).toBe(
      `${PR} was not merged: GitHub sent a reply to GET /repos/${REPO}/pulls/1 that lacks a valid "head.sha"`,
    );
  });
});
