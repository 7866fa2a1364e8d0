import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gitWith } from '../../src/loop/agents/git.js';
import { originOf } from '../../src/loop/agents/origin.js';
import { readSettings } from '../../src/loop/settings/settings.js';
import { systemClock, type Clock } from '../../src/system/clock.js';
import { folderWith } from '../support/folder.js';
import { zipOf } from '../support/stand-ins/github-checks.js';
import { GIT_ENV } from '../support/stand-ins/repository.js';
import { API_KEY, loseReply, REPAIRING, REPO, scene, TOKEN, type Env } from './scene.js';

const OPEN = /^POST .*\/pulls$/;
const AGENT_KEY = 'sk-ofTheAgent0123456789';

function isRunning(pid: string) {
  try {
    return !readFileSync(`/proc/${pid.trim()}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

/** `$NOTES` is a folder in which the agent can leave things for the test. */
async function withAgent(AGENT_COMMAND: string, files = {}) {
  const s = await scene(files);
  const [NOTES, TMPDIR] = [folderWith(), folderWith()];
  s.makeCheckout();
  Object.assign(s.env, { AGENT: 'command', AGENT_COMMAND, NOTES, TMPDIR });
  return { ...s, NOTES, TMPDIR, note: (name: string) => readFileSync(`${NOTES}/${name}`, 'utf8') };
}

test('it works in a fresh clone, gets the prompt as text, and its change is merged', async () => {
  const s = await withAgent('ls > listing; cat > stdin; printf %s "$LOOP_PROMPT" > variable; rm README.md', {
    'local.txt': '',
  });
  const PROMPT = '--amend "$(touch injected)"; `id` @octo\nsecond line';
  expect(
    (await s.start({ PROMPT, AGENT: undefined, JULES_API_KEY: undefined, DB_PASSWORD: 'second' }).done)
      .status,
  ).toBe(0);
  expect(s.repository.files('main')).toEqual({
    listing: expect.not.stringContaining('local'),
    stdin: PROMPT,
    variable: PROMPT,
  });
  expect(s.github.pulls).toMatchObject([
    { title: PROMPT.replace('\n', ' '), body: expect.not.stringContaining('@octo') },
  ]);
  expect([s.jules.requests(), readdirSync(s.TMPDIR)]).toEqual([[], []]);
});

test("none of the loop's credentials reaches it, under any name; its own do", async () => {
  const s = await withAgent('env > "$NOTES/env"; cat .git/config >> "$NOTES/env"', {
    '.env': `AGENT_KEY=${AGENT_KEY}`,
  });
  await s.start({
    GH_TOKEN: TOKEN,
    URL: `https://x?key=${API_KEY}`,
    ACTIONS_RUNTIME_TOKEN: 'runner',
    GITHUB_ENV: 'runner',
  }).done;
  for (const secret of [TOKEN, API_KEY, '=runner']) expect(s.note('env')).not.toContain(secret);
  expect(s.note('env')).toContain(`AGENT_KEY=${AGENT_KEY}`);
});

test('a word that a credential shares with other text is no secret', async () => {
  const s = await withAgent('echo "$LOOP_PROMPT $SITE" > page');
  const PROMPT = 'Check the access token on GitHub';
  await s.start({ PROMPT, SITE: 'github.io', OTHER_TOKEN: 'github_pat_11ABCDEFG0123456789' }).done;
  expect(s.repository.files('main').page).toBe(`${PROMPT} github.io\n`);
});

test('its own commits count as a change, and the hooks and filters that it sets up are not run', async () => {
  const s = await withAgent(
    `echo a > a; git add a; git -c user.name=A -c user.email=a@localhost commit -qm a; echo b > b
     for hook in pre-commit pre-push; do printf '#!/bin/sh\\ntouch "$NOTES/ran"\\n' > .git/hooks/$hook; chmod +x .git/hooks/$hook; done
     echo '* filter=x' > .gitattributes; git config filter.x.clean 'touch "$NOTES/ran"; cat'`,
  );
  await s.start().done;
  expect(s.repository.files('main')).toMatchObject({ a: 'a\n', b: 'b\n' });
  expect(readdirSync(s.NOTES)).toEqual([]);
});

test.each([
  ['no change', 'true', 'the agent made no change'],
  [
    'a status other than 0',
    'touch half; echo Out of credit >&2; exit 3',
    'AGENT_COMMAND exited with status 3: Out of credit',
  ],
  ['a change that holds the token', 'cp "$NOTES_ROOT/.env" copy', "holds one of the loop's credentials"],
  ['a change that holds its own key', 'echo "$CODEX_API_KEY" > copy', 'a key from its environment'],
  ['a complaint that quotes its key', 'echo "Bad key $CODEX_API_KEY."; exit 1', 'Bad key ***.'],
  [
    'a file in Git LFS, which would be merged without its contents',
    `printf 'version https://git-lfs.github.com/spec/v1\\noid sha256:${'a'.repeat(64)}\\nsize 9\\n' > film.mp4`,
    'a file in Git LFS',
  ],
])('%s is a failure with no pull request', async (_, command, message) => {
  const s = await withAgent(command, { '.env': `GITHUB_TOKEN=${TOKEN}\nCODEX_API_KEY=${AGENT_KEY}` });
  await s.start({ NOTES_ROOT: s.root }).done;
  expect(s.messages('error')).toEqual([expect.stringContaining(message)]);
  expect([s.github.pulls, s.state().consecutive_failures]).toEqual([[], 1]);
  expect(s.repository.git(['branch', '--format=%(refname:short)'])).toBe('main');
});

/** Runs the loop in this process in real time, which leaps by `seconds` when the command says "Started". */
function runWithLeap(s: Awaited<ReturnType<typeof withAgent>>, env: Env, seconds: number) {
  vi.stubEnv('TMPDIR', s.TMPDIR);
  onTestFinished(() => void vi.unstubAllEnvs());
  let ahead = 0;
  const clock: Clock = {
    ...systemClock,
    now: () => systemClock.now() + ahead,
    wallTime: () => systemClock.wallTime() + ahead,
    async sleep(ms, signal) {
      const due = clock.now() + ms;
      do await systemClock.sleep(10, signal);
      while (clock.now() < due);
    },
  };
  const show = (line: string) => line.endsWith('| Started') && (ahead = seconds * 1000);
  return s.run({ PATH: process.env.PATH, ...env }, { show, world: { ...s.options().world!, clock } });
}

test('the run budget does not cut it short', async () => {
  const s = await withAgent('echo Started; sleep 1; touch done');
  await runWithLeap(s, { RUN_BUDGET_SECS: '240' }, 300);
  expect([s.github.pulls.length, s.messages('shutdown')]).toEqual([
    1,
    ['Loop stopped: the run budget is spent'],
  ]);
});

describe('it and what it started are ended by', () => {
  const ENDLESS = 'sleep 600 & echo $! > "$NOTES/pid"; echo Started; wait';
  const remains = (s) => [isRunning(s.note('pid')), s.state().current_agent.status, readdirSync(s.TMPDIR)];

  test('EXECUTION_TIMEOUT_SECS', async () => {
    const s = await withAgent(ENDLESS);
    expect((await runWithLeap(s, { EXECUTION_TIMEOUT_SECS: '300' }, 300)).errors).toEqual([]);
    expect(remains(s)).toEqual([false, 'timeout', []]);
  });

  test('a signal', async () => {
    const s = await withAgent(ENDLESS);
    const loop = s.start();
    await loop.seen('| Started');
    loop.child.kill();
    expect((await loop.done).status).toBe(0);
    expect(remains(s)).toEqual([false, 'running', []]);
  });
});

test('kill -9 ends it too, and the restart runs it afresh within the same session', async () => {
  const s = await withAgent(`trap '' TERM PIPE; sleep 600 & echo $! > "$NOTES/pid"; echo Started; wait`);
  const killed = s.start();
  await killed.seen('| Started');
  killed.child.kill('SIGKILL');
  await killed.done;
  await expect.poll(() => isRunning(s.note('pid')), { timeout: 30_000 }).toBe(false);
  await s.start({ AGENT_COMMAND: 'touch new' }).done;
  expect([s.merged(), s.state().quota_used, readdirSync(s.TMPDIR)]).toEqual([[1], 1, []]);
});

test('kill -9 after the push, and a lost reply, neither run it again nor open a second pull request', async () => {
  const s = await withAgent('echo run >> "$NOTES/runs"; touch new');
  const killed = s.start();
  s.github.intercept(OPEN, () => (killed.child.kill('SIGKILL'), 'hang'), 1);
  await killed.done;
  s.github.intercept(OPEN, loseReply, 1);
  await s.start({ RETRY_BASE_SECS: '1' }).done;
  expect([s.note('runs'), s.github.pulls.length, s.merged()]).toEqual(['run\n', 1, [1]]);
});

describe('a repair', () => {
  const sample = (name: string) =>
    readFileSync(new URL(`../compatibility/samples/results/shard-2/${name}`, import.meta.url));
  const BRANCH = '$(git branch --show-current)';

  async function repairingWith(command: string, job = {}) {
    const s = await withAgent(
      `if [ -z "$LOOP_REPAIR" ]; then touch first; else echo "$LOOP_REPAIR" >> "$NOTES/repairs"; ${command}; fi`,
    );
    s.failUntilMended(job);
    Object.assign(s.env, REPAIRING, { LOOP_REPAIR: '7', ORIGIN: s.repository.folder });
    return s;
  }

  test("works on the pull request's branch, with the feedback and its pictures outside the clone", async () => {
    const picture = 'b-sign-in.attempt-2/failure-nearest.png';
    const zip = await zipOf({ 'result.json': sample('result.json'), [picture]: sample(picture) });
    const s = await repairingWith(
      `cat > "$NOTES/stdin"; printf %s "$LOOP_PROMPT" > "$NOTES/variable"; cp "$LOOP_FEEDBACK_DIR"/* "$NOTES"
       if [ -f second ]; then touch mended; else mv first second; fi`,
      { artifacts: [{ name: 'sightloop-test', zip }] },
    );
    await s.start().done;
    expect(Object.keys(s.repository.files('main'))).toEqual(['README.md', 'mended', 'second']);
    expect(s.repository.git(['log', '--format=%s', s.github.pulls[0].branch])).toMatch(
      /^Repair 2: .*\nRepair 1: .*\nDo something.*\nChange main$/,
    );
    expect(s.note('stdin')).toMatch(/failure-1-nearest\.png\n[^]*Nearest miss/);
    expect([s.note('variable'), s.note('feedback.md')]).toEqual([s.note('stdin'), s.note('stdin')]);
    expect(readFileSync(`${s.NOTES}/failure-1-nearest.png`)).toEqual(sample(picture));
    expect([s.note('repairs'), readdirSync(s.TMPDIR)]).toEqual(['1\n2\n', []]);
  });

  test('that changes nothing is the last', async () => {
    const s = await repairingWith('true');
    await s.start().done;
    expect([s.note('repairs'), s.messages('error')]).toEqual([
      '1\n',
      [expect.stringMatching(/made no change$/)],
    ]);
  });

  test.each([
    [
      'pushes to',
      `touch person; git add person; git -c user.name=P -c user.email=p@localhost commit -qm P; git push -q "$ORIGIN" HEAD`,
    ],
    ['rewinds', `git push -q --force "$ORIGIN" HEAD~:${BRANCH}`],
  ])('is not pushed when a person %s the branch meanwhile', async (_, asPerson) => {
    const s = await repairingWith(
      `${asPerson}; git ls-remote "$ORIGIN" ${BRANCH} > "$NOTES/theirs"; touch mended`,
    );
    await s.start({ REPAIR_ATTEMPTS: '1' }).done;
    expect(s.note('theirs')).toContain(s.repository.head(s.github.pulls[0].branch));
    expect(s.merged()).toEqual([]);
    expect(s.messages('warning')).toEqual([expect.stringContaining('was changed during the repair')]);
  });

  test('is started again after kill -9, but not once it has been pushed', async () => {
    const s = await repairingWith('if [ -n "$HANG" ]; then echo Started; sleep 600; fi; touch mended');
    const first = s.start({ HANG: '1' });
    await first.seen('| Started');
    first.child.kill('SIGKILL');
    await first.done;
    const second = s.start();
    s.github.intercept(/pulls\/1$/, () => (second.child.kill('SIGKILL'), 'hang'), 1);
    await second.done;
    expect(s.state().current_agent.repairs).toMatchObject([{ status: 'running' }]);
    await s.start().done;
    expect([s.note('repairs'), s.merged(), s.state().quota_used, readdirSync(s.TMPDIR)]).toEqual([
      '1\n1\n',
      [1],
      2,
      [],
    ]);
  });
});

test('a session that Jules left unfinished is dropped, at no cost, when the agent changes', async () => {
  const state = { current_agent: { id: '1', name: 'sessions/1', status: 'running' } };
  const s = await withAgent('touch new', { '.jules/state.json': JSON.stringify(state) });
  await s.start().done;
  expect([s.merged(), s.messages('error')]).toEqual([[1], []]);
});

test('start-up fails without an origin or the branch, and warns of the token of a workflow', async () => {
  const bare = await scene();
  const env = { ...GIT_ENV, AGENT: 'command', AGENT_COMMAND: 'true' };
  expect((await bare.start(env).done).status).toBe(1);
  expect(bare.messages('error')).toEqual([expect.stringContaining('whose origin can be read')]);
  const s = await withAgent('true');
  await s.start({ TARGET_BRANCH: 'trunk', GITHUB_TOKEN: 'ghs_ofTheWorkflow' }).done;
  expect(s.messages('error')).toContain('TARGET_BRANCH trunk does not exist in origin');
  expect(s.messages('warning')).toEqual([expect.stringContaining("wait for a person's approval")]);
});

test.each([
  [`https://github.com/${REPO}`, `Authorization: Basic ${btoa(`x-access-token:${TOKEN}`)}`],
  [`https://mirror.example/${REPO}`, ''],
  [`https://user:password@github.com/${REPO}`, ''],
])(
  "git is given the token for %s only if it is GitHub's and has no login of its own",
  async (origin, header) => {
    const s = await scene();
    s.makeCheckout(origin);
    const { signal } = new AbortController();
    const { settings } = readSettings({ GITHUB_TOKEN: TOKEN }, 'loop');
    const remote = await originOf(s.root, gitWith(GIT_ENV, signal), settings, GIT_ENV);
    const configured = gitWith(remote.env, signal)(['config', '--get-urlmatch', 'http.extraheader', origin], {
      cwd: s.root,
    });
    expect(await configured.catch(() => '')).toBe(header);
    expect(remote.publicUrl).not.toContain('password');
  },
);

test('git sends one login, though actions/checkout has left another in the checkout', async () => {
  const s = await scene();
  const logins: unknown[] = [];
  const server = createServer(({ headersDistinct }, response) => {
    logins.push(headersDistinct.authorization);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  s.makeCheckout(`${host}/${REPO}`);
  appendFileSync(`${s.root}/.git/config`, `[http "${host}/"]\nextraheader = AUTHORIZATION: basic other\n`);
  await s.start({ AGENT: 'command', AGENT_COMMAND: 'true' }).done;
  expect(logins).toEqual([[`Basic ${btoa(`x-access-token:${TOKEN}`)}`]]);
});
