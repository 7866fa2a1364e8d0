import { expect, test } from 'vitest';
import { IS_SLOW_LANE } from '../support/lane.js';
import { CopilotStandIn } from '../support/stand-ins/copilot.js';
import { GitHubStandIn, type Checks } from '../support/stand-ins/github.js';
import { JulesStandIn } from '../support/stand-ins/jules.js';
import { MemoryRepository } from '../support/stand-ins/memory-repository.js';
import { API_KEY, BRANCH, MINUTE, parseLog, REPO, TOKEN } from './scene.js';
import { seeded, Simulation } from './simulation.js';

const SEEDS_PER_STORE = IS_SLOW_LANE ? 250 : 20;
const QUOTA = 3;

/** What CI reports for a commit, by its age in seconds. Only the first ever deserves a merge. */
const FATES: ((age: number) => Checks)[] = [
  (age) => (age < 10 ? {} : { runs: { test: age < 30 ? 'pending' : 'success' } }),
  (age) => (age < 20 ? {} : { runs: { test: 'failure' } }),
  (age) => ({ runs: { quick: 'success' }, statuses: age < 25 ? {} : { slow: 'failure' } }),
];

/** Some overlapping, crashing runs around midnight, and then a calm one that finishes what they left. */
async function simulate(seed: number, store: 'disk' | 'branch') {
  const random = seeded(seed);
  const repository = new MemoryRepository();
  const github = Object.assign(new GitHubStandIn(repository), { url: 'http://127.0.0.1:1' });
  const jules = Object.assign(new JulesStandIn(github), { url: 'http://127.0.0.1:2' });
  const simulation = new Simulation(random, Date.UTC(2026, 0, 24, 23, 30), [github, jules]);
  const copilot = new CopilotStandIn(github, simulation.wallTime);
  const [AGENT, REPAIR_ATTEMPTS] = [seed % 4 < 2 ? 'jules' : 'copilot', seed % 5 === 0 ? 1 : 2];
  const saved = (name: string) =>
    (store === 'disk' ? simulation.disk.get(name) : repository.files(BRANCH)[`.jules/${name}`]) ?? '';

  const commits = new Map<string, { born: number; fate: number }>();
  const build = (commit: string) =>
    commits.set(commit, { born: simulation.time, fate: random() < 0.5 ? 0 : random() < 0.5 ? 1 : 2 });
  github.checksOf = (commit) =>
    FATES[commits.get(commit)!.fate]((simulation.time - commits.get(commit)!.born) / 1000);
  const change = () => ({ [`${random() < 0.12 ? 'sequences' : 'src'}/${commits.size}.txt`]: '' });
  jules.work = (session) => {
    if (random() < 0.1) jules.fail(session, 'No luck');
    else if (session.state !== 'FAILED' && random() < 0.7) {
      build(repository.head(jules.finish(session, change(), { draft: random() < 0.2 }).branch)!);
    }
  };
  jules.rework = (session) => {
    if (random() < 0.1) jules.finishRework(session);
    else if (random() < 0.7) build(jules.finishRework(session, change())!);
  };
  const halfDone = new Set<string>();
  copilot.work = (task) => {
    const chance = random();
    if (chance < 0.1) task.state = 'failed';
    else if (chance < 0.6) build(copilot.finish(task, change()));
    else if (chance < 0.8) {
      const head = copilot.push(task, change());
      build(head);
      halfDone.add(head);
    }
  };
  const sessions = () =>
    AGENT === 'jules'
      ? jules.sessions.map(({ name, title }) => ({ name, marked: title }))
      : copilot.tasks
          .filter(({ isRepair }) => !isRepair)
          .map(({ id, prompt }) => ({ name: `tasks/${id}`, marked: prompt }));
  const repairsAsked = () =>
    jules.sessions.flatMap(({ activities }) => activities).filter(({ userMessaged }) => userMessaged).length +
    copilot.tasks.filter(({ isRepair }) => isRepair).length;
  github.observe(/^PUT .*\/merge$/, () => {
    const pull = github.pulls.at(-1)!;
    expect(pull.merges, 'a second merge was sent').toEqual([]);
    if (random() < 0.15) build(repository.push(pull.branch, { [`late-${commits.size}.txt`]: '' }));
  });

  /** The day on which each session and each repair reached the agent. */
  const days: string[] = [];
  const repaired: { number: number; head: string }[] = [];
  let log = '';
  simulation.afterEffect = () => {
    const today = () => new Date(simulation.wallTime()).toISOString().slice(0, 10);
    if (repairsAsked() > repaired.length) {
      const { number, branch } = github.pulls.at(-1)!;
      const head = repository.head(branch)!;
      expect(repaired, 'a head was repaired twice').not.toContainEqual({ number, head });
      expect(commits.get(head)!.fate, 'a sound head was repaired').not.toBe(0);
      expect(Object.keys(repository.files(branch)).join(), 'a protected change was repaired').not.toContain(
        'sequences',
      );
      expect(
        JSON.parse(saved('state.json')).current_agent.repairs.at(-1).head,
        'a repair was not saved first',
      ).toBe(head);
      repaired.push({ number, head });
      days.push(today());
    }
    if (sessions().length + repaired.length > days.length) {
      days.push(today());
      const previous = JSON.parse(saved('state.json')).current_agent;
      expect(previous?.name, 'an earlier session was forgotten').toBe(sessions().at(-2)?.name);
      expect(['running', 'pr_found'], 'an earlier session is unfinished').not.toContain(previous?.status);
    }
    const now = saved('log.jsonl');
    if (!now.startsWith(log)) throw new Error('a saved log line was lost');
    log = now;
  };

  const env = {
    JULES_API_KEY: API_KEY,
    GITHUB_TOKEN: TOKEN,
    GITHUB_REPO: REPO,
    JULES_API_URL: jules.url,
    GITHUB_API_URL: github.url,
    STATE_BRANCH: store === 'branch' ? BRANCH : 'none',
    QUOTA_DAILY_LIMIT: String(QUOTA),
    AGENT,
    REQUIRE_CHECKS: seed % 7 < 3 ? 'true' : '',
    REPAIR_ATTEMPTS: String(REPAIR_ATTEMPTS),
    PROTECTED_PATHS: 'sequences/**',
    RETRY_MAX: String(1 + (seed % 3)),
  };
  simulation.trouble = 0.01 + 0.05 * random();
  for (let tick = 0; tick < 3; tick++) {
    const budget = {
      RUN_BUDGET_SECS: random() < 0.5 ? '240' : 'none',
      EXIT_WHEN_WAITING: String(random() < 0.2),
    };
    simulation.start(tick * 14 * MINUTE, { ...env, ...budget });
    simulation.start(tick * 14 * MINUTE + random() ** 6 * 14 * MINUTE, { ...env, ...budget });
  }
  await simulation.runAll();
  simulation.trouble = 0;
  simulation.start(11 * MINUTE, env, ({ errors, status }) => {
    expect([errors, status?.paused]).toEqual([[], true]);
  });
  await simulation.runAll();

  const messages = (pattern: RegExp) =>
    parseLog(log).flatMap(({ message }) => pattern.exec(message)?.[1] ?? []);
  const merged = github.pulls.filter(({ merges }) => merges.length > 0);
  expect(new Set(sessions().map(({ marked }) => marked)).size).toBe(sessions().length);
  expect(messages(/^Session created: (.*)/)).toEqual(sessions().map(({ name }) => name));
  expect(messages(/^Repair \d of \d requested for PR #(\d+)/).map(Number)).toEqual(
    repaired.map(({ number }) => number),
  );
  for (const { number, comments, merges } of github.pulls) {
    expect(repaired.filter((repair) => repair.number === number).length).toBeLessThanOrEqual(REPAIR_ATTEMPTS);
    expect(comments.length + merges.length).toBeLessThanOrEqual(1);
    for (const { head } of merges) expect(halfDone, 'unfinished work was merged').not.toContain(head);
  }
  expect(Object.keys(repository.files('main')).join()).not.toContain('sequences');
  expect(messages(/^PR #(\d+) merged/).map(Number)).toEqual(merged.map(({ number }) => number));
  for (const { merges } of merged) expect(merges.map(({ head }) => commits.get(head)!.fate)).toEqual([0]);
  for (const day of days) expect(days.filter((other) => other === day).length).toBeLessThanOrEqual(QUOTA);
  return {
    ...simulation.injected,
    merges: merged.length,
    repairs: repaired.length,
    mended: merged.filter(({ number }) => repaired.some((repair) => repair.number === number)).length,
  };
}

test.each(['disk', 'branch'] as const)(
  `through crashes, faults and overlapping runs, no session or repair is doubled or lost, and nothing is merged unchecked: ${SEEDS_PER_STORE} seeds on the %s store`,
  { timeout: 600_000 },
  async (store) => {
    const totals: Record<string, number> = {};
    for (let n = 0; n < SEEDS_PER_STORE; n++) {
      const seed = 2 * n + (store === 'disk' ? 0 : 1);
      const counts = await simulate(seed, store).catch((error) => {
        error.message = `seed ${seed}: ${error.message}`;
        throw error;
      });
      for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
    }
    // A simulation in which nothing went wrong, or nothing got done, would prove nothing.
    for (const [name, total] of Object.entries(totals))
      expect(total, name).toBeGreaterThan(0.4 * SEEDS_PER_STORE);
  },
);
