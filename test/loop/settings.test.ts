import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawPrompt } from '../../src/loop/settings/prompts.js';
import { readSettings } from '../../src/loop/settings/settings.js';
import { API_KEY, CREATE, julesError, MINUTE, POLL, REPO, scene, SCHEDULED, TOKEN } from './scene.js';

const REQUIRED = { JULES_API_KEY: API_KEY, GITHUB_TOKEN: TOKEN, GITHUB_REPO: REPO };
const read = (env = {}) => readSettings({ ...REQUIRED, ...env }, 'loop');
const prompts = (...probabilities: unknown[]) =>
  JSON.stringify(probabilities.map((probability, n) => ({ text: `Task ${n}`, probability })));

describe('reading', () => {
  test('the defaults, which an empty value also means', () => {
    expect(read({ RETRY_MAX: '', TARGET_BRANCH: ' ', PROMPT: '$P$G' })).toEqual({
      problems: [],
      settings: {
        julesApiKey: API_KEY,
        githubToken: TOKEN,
        repository: REPO,
        targetBranch: 'main',
        prompts: [{ text: 'Do something interesting in this codebase', probability: 1 }],
        executionTimeout: 1_800_000,
        retryMax: 3,
        retryBase: 5000,
        pollInterval: 15_000,
        pollInitialDelay: 0,
        dailyQuota: Infinity,
        dryRun: false,
        agent: 'jules',
        agentCommand: '',
        requireChecks: 'if-any',
        checksSettle: 30_000,
        checksTimeout: 1_800_000,
        repairAttempts: 0,
        protectedPaths: ['default'],
        mergeMethod: 'squash',
        maxIterations: Infinity,
        runBudget: Infinity,
        exitWhenWaiting: false,
        stateBranch: undefined,
        julesApiUrl: 'https://jules.googleapis.com',
        githubApiUrl: 'https://api.github.com',
        githubGraphqlUrl: 'https://api.github.com/graphql',
      },
    });
  });

  test.each([
    [
      { CHECKS_SETTLE_SECS: 'none', CHECKS_TIMEOUT_SECS: 'None' },
      { checksSettle: 0, checksTimeout: Infinity },
    ],
    [
      { REQUIRE_CHECKS: 'none', DRY_RUN: 'True' },
      { requireChecks: false, dryRun: true },
    ],
    [
      { PROTECTED_PATHS: '*.{yml,yaml}, dist/**\ndocs,' },
      { protectedPaths: ['*.{yml,yaml}', 'dist/**', 'docs'] },
    ],
    [
      { GITHUB_API_URL: 'https://git.example/api/v3/' },
      { githubGraphqlUrl: 'https://git.example/api/graphql' },
    ],
    [{ JULES_API_URL: 'https://jules.example/v1alpha/' }, { julesApiUrl: 'https://jules.example' }],
    [{ REQUIRE_CHECKS: "shard #1, Ann's lint" }, { requireChecks: ['shard #1', "Ann's lint"] }],
    [{ PROMPTS: '[]', PROMPT: 'Tidy' }, { prompts: [{ text: 'Tidy', probability: 1 }] }],
    [{ PROMPTS: prompts(0.33, 0.33, 0.33) }, {}],
    [{ PROMPTS: prompts(0.51, 0.5, 0) }, {}],
  ])('%o is accepted', (env, settings) => {
    expect(read(env)).toMatchObject({ problems: [], settings });
  });

  test.each([
    ['RETRY_MAX', '0', 'must be an integer of at least 1, not "0"'],
    ['RETRY_MAX', 'none', 'must be an integer'],
    ['RETRY_MAX', '3 # tries', 'a comment needs a line of its own'],
    ['POLL_INTERVAL_SECS', '1.5', 'must be an integer'],
    ['POLL_INTERVAL_SECS', '15s', 'must be an integer'],
    ['POLL_INITIAL_DELAY_SECS', '-1', 'at least 0'],
    ['QUOTA_DAILY_LIMIT', '1e3', 'must be an integer'],
    ['AGENT', 'copliot', 'Did you mean "copilot"?'],
    ['PROTECTED_PATHS', 'true', 'If "true" is a path'],
    ['PROTECTED_PATHS', 'defualt,test/**', 'If "defualt" is a path'],
    ['DRY_RUN', 'ture', 'must be true or false'],
    ['MERGE_METHOD', 'sqash', 'Did you mean "squash"?'],
    ['GITHUB_REPO', 'https://github.com/a/b', 'must be owner/repo'],
    ['GITHUB_REPO', 'a/..', 'must be owner/repo'],
    ['GITHUB_TOKEN', '“ghp_pasted”', 'a character outside ASCII'],
    ['TARGET_BRANCH', '--upload-pack=x', 'the name of a git branch'],
    ['STATE_BRANCH', 'main', 'a branch of its own'],
    ['JULES_API_URL', 'jules.googleapis.com', 'starts with https://'],
    ['PROTECTED_PATHS', '!docs/**', 'none of them negated'],
    ['PROTECTED_PATHS', '.github/** dist/**', 'comma-separated list of globs'],
    ['PROTECTED_PATHS', '["dist/**"]', 'a plain comma-separated list'],
    ['PROTECTED_PATHS', 'dist","docs', 'a plain comma-separated list'],
    ['PROTECTED_PATHS', '- dist\n- docs', 'a plain comma-separated list'],
    ['REQUIRE_CHECKS', 'true # be careful', 'a comment needs a line of its own'],
    ['PROMPTS', "[{'text': 'a'}]", 'is not valid JSON'],
    ['PROMPTS', '{}', 'must be a JSON array'],
    ['PROMPTS', '[null]', 'item 1 needs a "text"'],
    ['PROMPTS', prompts(0.5, 0.48), 'sum to 0.98'],
    ['PROMPTS', prompts(1.5, -0.5), 'item 2 needs a "probability"'],
    ['PROMPTS', prompts('1'), 'item 1 needs a "probability"'],
  ])('%s=%s is refused', (name, value, message) => {
    const { problems } = read({ [name]: value });
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0]).toMatch(new RegExp(`^${name} `));
  });

  test('the command agent needs its command and no key', () => {
    expect(read({ AGENT: 'command', JULES_API_KEY: '' }).problems).toEqual(['AGENT_COMMAND is not set']);
  });

  test.each([
    [{}, 'jules'],
    [{ JULES_API_KEY: '', AGENT_COMMAND: 'codex exec' }, 'command'],
    [{ AGENT_COMMAND: 'none' }, 'jules'],
    [{ AGENT: 'copilot', AGENT_COMMAND: 'codex exec' }, 'copilot'],
  ])('with a key for Jules and %o, the agent is %s', (env, agent) => {
    expect(read(env)).toMatchObject({ problems: [], settings: { agent } });
  });

  test.each([
    [{ JULES_API_KEY: ' ' }, 'neither'],
    [{ AGENT_COMMAND: 'codex exec' }, 'both'],
  ])('with no AGENT and %o, the error lists the choices', (env, word) => {
    expect(read(env).problems).toEqual([
      expect.stringMatching(`^AGENT is not set, and ${word} .*AGENT=command.*AGENT=copilot.*AGENT=jules`),
    ]);
    expect(readSettings({ ...REQUIRED, ...env }, 'state').problems).toEqual([]);
  });

  test('prompts are drawn in proportion, and one of probability 0 never', () => {
    const weighted = JSON.parse(prompts(0, 0.25, 0.74, 0));
    const drawn = [0, 0.25, 0.26, 0.999999].map((chance) => drawPrompt(weighted, chance));
    expect(drawn).toEqual(['Task 1', 'Task 1', 'Task 2', 'Task 2']);
  });
});

describe('effects', () => {
  test('TARGET_BRANCH, PROMPT and MERGE_METHOD', async () => {
    const s = await scene();
    s.repository.push('next', {}, 'main');
    await s.run({ TARGET_BRANCH: 'next', PROMPT: 'Say "hi"\n$(twice)', MERGE_METHOD: 'merge' });
    expect(Object.values(s.repository.files('next'))).toContain('Say "hi"\n$(twice)');
    expect(s.repository.commit(s.repository.head('next')!).parents).toHaveLength(2);
  });

  test('PROMPTS overrides PROMPT, and is drawn once for each session however often it is sent', async () => {
    const s = await scene();
    const chances = [0.1, 0.9];
    s.jules.intercept(CREATE, julesError(503, 'UNAVAILABLE', ''), 1);
    const world = { ...s.options().world!, random: () => chances.shift()! };
    await s.run({ PROMPT: 'Unused', PROMPTS: prompts(0.5, 0.5), MAX_ITERATIONS: '2' }, { world });
    expect(s.jules.requests(CREATE).map(({ body }) => body.prompt)).toEqual(['Task 0', 'Task 0', 'Task 1']);
  });

  test.each([POLL, CREATE])(
    'RETRY_MAX and RETRY_BASE_SECS: base, 3 x base, 9 x base for %s',
    async (pattern) => {
      const s = await scene();
      const times = s.timesOf(s.jules, pattern);
      s.jules.intercept(pattern, 'drop', 3);
      expect((await s.run({ RETRY_MAX: '4', RETRY_BASE_SECS: '2' })).merged).toEqual([1]);
      expect(times).toEqual([0, 2, 8, 26]);
      expect(s.state().current_agent.retry_count).toBe(pattern === CREATE ? 3 : 0);
    },
  );

  test('POLL_INITIAL_DELAY_SECS, POLL_INTERVAL_SECS and EXECUTION_TIMEOUT_SECS', async () => {
    const s = await scene();
    const polls = s.timesOf(s.jules, POLL);
    s.neverFinish();
    await s.run({ POLL_INITIAL_DELAY_SECS: '59', POLL_INTERVAL_SECS: '20', EXECUTION_TIMEOUT_SECS: '109' });
    expect(polls).toEqual([60, 80, 100, 110]);
  });

  test('a slip for a guard in the environment stops the start, unless the guard itself is set', async () => {
    const s = await scene();
    const outerEnv = { DRYRUN: '1', npm_config_dry_run: 'true', AGENTS: '4' };
    expect((await s.run({}, { outerEnv })).errors).toEqual([
      expect.stringContaining('DRYRUN in the environment is not a setting. Did you mean DRY_RUN?'),
    ]);
    expect(s.jules.requests()).toEqual([]);
    expect((await s.run({ DRY_RUN: 'false' }, { outerEnv })).merged).toEqual([1]);
  });

  test('MAX_ITERATIONS, with two seconds between iterations', async () => {
    const s = await scene();
    const creates = s.timesOf(s.jules, CREATE);
    await s.run({ MAX_ITERATIONS: '3', CHECKS_SETTLE_SECS: 'none' });
    expect([creates, s.clock.now()]).toEqual([[0, 2, 4], 4000]);
  });

  test('RUN_BUDGET_SECS saves and stops, and the next start carries on', async () => {
    const s = await scene();
    s.neverFinish();
    await s.run({ RUN_BUDGET_SECS: '50' });
    expect(s.clock.now()).toBe(50_000);
    s.jules.finish(s.jules.sessions[0]);
    await s.run();
    expect([s.jules.sessions.length, s.merged()]).toEqual([1, [1]]);
  });

  test('QUOTA_DAILY_LIMIT pauses, also after a restart on the same day', async () => {
    const s = await scene();
    const env = { QUOTA_DAILY_LIMIT: '2', MAX_ITERATIONS: '' };
    await s.run(env);
    await s.run(env);
    expect(s.jules.sessions).toHaveLength(2);
    expect(s.log().slice(-2)).toMatchObject([
      { event: 'quota_exhausted' },
      { event: 'paused', message: 'Loop paused: Daily quota limit reached' },
    ]);
  });

  test('the quota resets at UTC midnight while the loop runs', async () => {
    const s = await scene();
    s.clock.advance(14 * 60 * MINUTE - 3000);
    await s.run({ QUOTA_DAILY_LIMIT: '2', MAX_ITERATIONS: '', CHECKS_SETTLE_SECS: 'none' });
    expect(s.jules.sessions).toHaveLength(4);
    expect(s.state()).toMatchObject({ quota_used: 2, quota_reset_date: '2026-01-25' });
  });

  test('GITHUB_GRAPHQL_URL', async () => {
    const s = await scene();
    s.jules.work = (session) => s.jules.finish(session, undefined, { draft: true });
    await s.run({ GITHUB_GRAPHQL_URL: `${s.github.url}/api/graphql` });
    expect(s.github.requests(/graphql/).map(({ line }) => line)).toEqual(['POST /api/graphql']);
  });

  test.each([{}, { ...SCHEDULED, REQUIRE_CHECKS: 'true' }])(
    'DRY_RUN checks, simulates and leaves real state alone (%o)',
    async (env) => {
      const real = '{ "quota_used": 7 }';
      const s = await scene({ '.jules/state.json': real });
      await s.run({ ...env, DRY_RUN: 'true', QUOTA_DAILY_LIMIT: '3', MAX_ITERATIONS: '' });
      expect([...s.github.requests(), ...s.jules.requests()].map(({ line }) => line)).toEqual([
        `GET /repos/${REPO}`,
        `GET /v1alpha/sources/github/${REPO}`,
      ]);
      expect(readFileSync(`${s.root}/.jules/state.json`, 'utf8')).toBe(real);
      expect(JSON.parse(s.saved('dry-run-state.json')!)).toMatchObject({ quota_used: 3, paused: true });
      expect(s.log().filter(({ event, details }) => event === 'pr_merged' && details.dry_run)).toHaveLength(
        3,
      );
    },
  );
});

describe('a start that fails names every cause and changes no state', () => {
  test('both credentials refused', async () => {
    const s = await scene();
    const { errors } = await s.run({ JULES_API_KEY: 'a-wrong-key', GITHUB_TOKEN: 'a-wrong-token' });
    expect(errors).toEqual([
      expect.stringMatching(/^GITHUB_TOKEN was refused/),
      expect.stringMatching(/^JULES_API_KEY was refused/),
    ]);
    expect(s.messages('error')).toEqual(errors);
    expect(existsSync(`${s.root}/.jules/state.json`)).toBe(false);
  });

  test('a repository that neither service knows, in a dry run', async () => {
    const s = await scene();
    expect((await s.run({ GITHUB_REPO: 'octo/other', DRY_RUN: 'true' })).errors).toEqual([
      expect.stringContaining('GITHUB_REPO octo/other does not exist'),
      expect.stringContaining('Jules has no source for octo/other'),
    ]);
  });

  test.each(['', '{"paused": tru', '[]', 'null', '{"quota_used": "many"}', '{"format_version": 2}'])(
    'the state file %j, along with a bad number',
    async (text) => {
      const s = await scene({ '.jules/state.json': text });
      expect((await s.run({ RETRY_MAX: 'x' })).errors).toEqual([
        expect.stringContaining('RETRY_MAX'),
        expect.stringMatching(/state\.json cannot be parsed: .+ It was left untouched/),
      ]);
      expect(s.saved('state.json')).toBe(text);
    },
  );

  test('a file in the place of the state folder', async () => {
    const s = await scene({ '.jules': '' });
    expect((await s.run()).errors[0]).toMatch(/\.jules cannot be used: ENOTDIR/);
  });
});
