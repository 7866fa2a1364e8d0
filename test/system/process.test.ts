import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listFromPs, listProcesses } from '../../src/system/process-list.js';
import { ProcessTree } from '../../src/system/process-tree.js';
import { inheritableEnvironment } from '../../src/system/environment.js';
import { describeExit, startProcess, withoutShadowedNames } from '../../src/system/process.js';
import { folderWith } from '../support/folder.js';

async function start(command, options = {}) {
  const output = { stdout: '', stderr: '' };
  const running = await startProcess({
    command,
    env: process.env,
    onOutput: (text, stream) => (output[stream] += text),
    ...options,
  });
  onTestFinished(() => running.stop());
  return { ...running, output };
}

const isAlive = async (pid) => (await listProcesses()).some((each) => each.pid === pid);
const until = (read) => vi.waitUntil(read, { timeout: 30_000, interval: 10 });

describe('starting', () => {
  test('no shell sees the arguments of a list', async () => {
    const args = ['$HOME', 'a b', '; exit 1', '"\'`', '*', ''];
    const { exited, output } = await start(['printf', '[%s]', ...args]);
    expect(await exited).toEqual({ status: 0, signal: null });
    expect(output.stdout).toBe(args.map((arg) => `[${arg}]`).join(''));
  });

  test('a string is for the shell, with the given folder, input and environment', async () => {
    const cwd = folderWith();
    const env = { PATH: process.env.PATH, GIVEN: 'é', HOME: undefined };
    const { exited, output } = await start('pwd; cat; echo "$GIVEN${HOME-}" >&2; exit 3', {
      cwd,
      env,
      input: 'in',
    });
    expect(describeExit(await exited)).toBe('exited with status 3');
    expect(output).toEqual({ stdout: `${cwd}\nin`, stderr: 'é\n' });
  });

  test('a missing program rejects', async () => {
    await expect(start(['sightloop-no-such-program'])).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test('all the output has arrived when the program has exited, with characters whole', async () => {
    const { exited, output } = await start([
      process.execPath,
      '-e',
      'process.stdout.write("日".repeat(500000))',
    ]);
    await exited;
    expect(output.stdout === '日'.repeat(500_000)).toBe(true);
  });

  test('input that is never read is no fault', async () => {
    const { exited } = await start(['true'], { input: 'x'.repeat(1 << 20) });
    expect(await exited).toMatchObject({ status: 0 });
  });

  test('a descendant that holds the pipes does not delay the exit', async () => {
    const { exited, output } = await start('sleep 600 & echo $!');
    expect(await exited).toMatchObject({ status: 0 });
    expect(await isAlive(Number(output.stdout))).toBe(true);
  });

  test('a lifeline stays open', async () => {
    const { exited } = await start(['timeout', '0.2', 'cat'], { lifeline: true });
    expect(await exited).toMatchObject({ status: 124 });
  });
});

describe('stopping', () => {
  test('asks politely first, and can be repeated', async () => {
    const { stop, exited, output } = await start(
      'trap "echo bye; exit" TERM; echo ready; while :; do sleep 1 & wait; done',
    );
    await until(() => output.stdout);
    await Promise.all([stop(), stop()]);
    await exited;
    expect(output.stdout).toBe('ready\nbye\n');
  });

  test('uses force on a program that ignores the request', async () => {
    const { stop, exited, output } = await start('trap "" TERM; echo ready; exec sleep 600');
    await until(() => output.stdout);
    await stop();
    expect(describeExit(await exited)).toBe('was ended by SIGKILL');
  });
});

describe.each([
  ['/proc, as on Linux', listProcesses],
  ['ps, as on macOS', listFromPs],
])('a tree found through %s', (_, list) => {
  const PRINT_AND_WAIT = `sh -c 'echo $$; exec sleep 600'`;

  async function plant(script) {
    const tree = new ProcessTree(list);
    const root = spawn('sh', ['-c', script], { detached: true, env: tree.mark(process.env) });
    const end = tree.adopt(root);
    onTestFinished(end);
    return { end, pid: Number(await once(root.stdout, 'data')) };
  }

  test.each([
    ['an orphan', `${PRINT_AND_WAIT} &`],
    ['an orphan with an empty environment', `env -i ${PRINT_AND_WAIT} &`],
    ['a daemon in a session of its own', `setsid ${PRINT_AND_WAIT} &`],
    [
      'a stubborn child with neither the session nor the environment',
      `(trap "" TERM; exec env -i setsid ${PRINT_AND_WAIT}) & wait`,
    ],
  ])('includes %s, and nothing of another tree', async (_, script) => {
    const [own, other] = [await plant(script), await plant(script)];
    await own.end();
    expect([await isAlive(own.pid), await isAlive(other.pid)]).toEqual([false, true]);
  });
});

test.each([
  ['replaces its program', 'exec sh again'],
  ['forks and ends', 'sh again &'],
])('a daemon is not lost while it %s', async (_, again) => {
  // It ends once its script has gone.
  const cwd = folderWith({ again });
  const running = await start('setsid sh again >/dev/null 2>&1 &', {
    cwd,
    env: { ...process.env, OWN: cwd },
  });
  await running.exited;
  const answers = new Set();
  for (let asked = 0; asked < 60; asked++)
    answers.add((await listProcesses()).some((each) => each.environmentHolds(cwd)));
  rmSync(path.join(cwd, 'again'));
  expect([...answers]).toEqual([true]);
});

describe('environments', () => {
  test('on Windows the later spelling of a name wins', () => {
    const env = { PATH: 'old', Path: 'new', Temp: 'set', TEMP: undefined };
    expect(withoutShadowedNames(env, 'win32')).toStrictEqual({ Path: 'new', TEMP: undefined });
    expect(withoutShadowedNames(env, 'linux')).toStrictEqual(env);
  });

  test("the runner's and the agent's credentials are not inherited", () => {
    const env = {
      INPUT_TOKEN: 'a',
      ACTIONS_RUNTIME_TOKEN: 'b',
      sightloop_token: 'c',
      SIGHTLOOP_DRIVER: 'nut',
    };
    expect(inheritableEnvironment(env)).toEqual({ SIGHTLOOP_DRIVER: 'nut' });
  });
});
