import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { settingMeantBy } from '../../src/loop/settings/misspelt.js';
import { SETTING_NAMES } from '../../src/loop/settings/settings.js';
import { DIST, ROOT, startNode } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { API_KEY, BRANCH, CREATE, julesError, REPO, scene, TOKEN, type Env, type Scene } from './scene.js';

/** Runs the built Action as the runner would. */
async function step(s: Scene, inputs: Env = {}, env: Env = {}) {
  const files = folderWith({ output: '', summary: '' });
  const all = {
    mode: 'loop',
    'github-token': TOKEN,
    'jules-api-key': API_KEY,
    'jules-api-url': s.jules.url,
    'max-iterations': '1',
    'checks-settle-secs': 'none',
    ...inputs,
  };
  const { status, stdout } = await startNode([path.join(DIST, 'action.js')], {
    cwd: s.root,
    env: {
      ...Object.fromEntries(
        Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
      ),
      GITHUB_REPOSITORY: REPO,
      GITHUB_API_URL: s.github.url,
      GITHUB_OUTPUT: `${files}/output`,
      GITHUB_STEP_SUMMARY: `${files}/summary`,
      ...env,
    },
  }).done;
  const pairs = readFileSync(`${files}/output`, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
  return { status, stdout, outputs, summary: readFileSync(`${files}/summary`, 'utf8') };
}

async function green(files = {}) {
  const s = await scene(files);
  s.github.checksOf = () => ({ runs: { test: 'success' } });
  return s;
}

test('a run checks, merges, keeps its state on a branch, and reports', async () => {
  const s = await green();
  const { status, outputs, summary } = await step(s, { 'quota-daily-limit': '5', 'checks-settle-secs': '1' });
  expect([status, s.merged()]).toEqual([0, [1]]);
  expect(outputs).toMatchObject({ paused: 'false', 'pause-reason': '', merged: '1' });
  expect(s.github.requests(/check-runs/).length).toBeGreaterThan(1);
  expect(s.repository.head(BRANCH)).toBeDefined();
  for (const text of [s.jules.sessions[0].name, 'pull/1', '1 of 5 used today'])
    expect(summary).toContain(text);
});

test('its own checks are protected unless the input says none', async () => {
  const s = await green();
  s.repository.push('main', { 'sequences/sum.yml': '' });
  s.jules.work = (session) => s.jules.finish(session, { 'sequences/sum.yml': session.id });
  expect((await step(s)).outputs.merged).toBe('0');
  expect((await step(s, { 'protected-paths': 'none' })).outputs.merged).toBe('1');
});

test('an input wins over the environment, which fills in for an empty one; .env is never read', async () => {
  const s = await green({ '.env': 'PROMPT=From the file' });
  await step(
    s,
    { prompt: '', 'merge-method': 'rebase' },
    { PROMPT: 'From the environment', MERGE_METHOD: 'merge' },
  );
  expect([s.jules.sessions[0].prompt, s.github.pulls[0].merges[0].method]).toEqual([
    'From the environment',
    'rebase',
  ]);
});

test('the token comes from its input alone, and a start that fails says why in the summary', async () => {
  const s = await green();
  const { status, summary } = await step(
    s,
    { 'github-token': '', resume: 'maybe', dry_run: 'true' },
    { GITHUB_TOKEN: TOKEN },
  );
  expect(status).toBe(1);
  expect(summary).toContain('GITHUB_TOKEN is not set');
  expect(summary).toContain('resume must be true or false');
  expect(summary).toContain('is not an input. Did you mean dry-run?');
});

test('the run that pauses fails its job, later runs only warn, and resume goes on', async () => {
  const s = await green();
  s.jules.intercept(
    CREATE,
    julesError(403, 'PERMISSION_DENIED', `<img src=x> | [a](b) ##[group] ${API_KEY}`),
    1,
  );
  const [first, second] = [await step(s), await step(s)];
  expect([first.status, second.status]).toEqual([1, 0]);
  expect(second.stdout).toMatch(/^::warning::.*Loop paused: Jules is unavailable/m);
  for (const { outputs, summary, stdout } of [first, second]) {
    expect(outputs).toMatchObject({ paused: 'true', 'pause-reason': s.state().pause_reason });
    expect(summary).toContain('&lt;img src=x&gt; \\| \\[a\\](b)');
    expect(summary).toMatch(/What to do.*resume/);
    expect(stdout).not.toContain('##[');
    expect(stdout + summary).not.toContain(API_KEY);
  }
  expect(await step(s, { resume: 'true' })).toMatchObject({
    status: 0,
    outputs: { paused: 'false', merged: '1' },
  });
});

test('a pause for the quota does not fail the job', async () => {
  const s = await green();
  expect(await step(s, { 'quota-daily-limit': '1', 'max-iterations': 'none' })).toMatchObject({
    status: 0,
    outputs: { paused: 'true', 'pause-reason': 'Daily quota limit reached' },
  });
});

test('each setting is an input with no default of its own, and is in the manual', () => {
  const { inputs } = parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));
  const manual = readFileSync(path.join(ROOT, 'docs/loop.md'), 'utf8');
  for (const name of SETTING_NAMES) {
    expect(manual).toContain(`\`${name}\``);
    if (name === 'GITHUB_TOKEN') continue;
    expect(inputs[name.toLowerCase().replaceAll('_', '-')], name).toEqual({
      description: expect.any(String),
    });
  }
  // Any other input that resembled a setting would be refused as a slip for it.
  expect(Object.keys(inputs).filter((input) => settingMeantBy(input))).toHaveLength(SETTING_NAMES.length);
});
