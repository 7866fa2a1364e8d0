// `sandbox: true` with real bubblewrap and the built dist. The lane on Debian 13 runs this again, as an ordinary user.
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DIST, sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const { openSession } = await import(pathToFileURL(path.join(DIST, 'library.js')).href);
const PRISONER = path.join(import.meta.dirname, 'prisoner.py');
const PYTHON = '/usr/bin/python3';

async function listen(address) {
  const server = net.createServer((socket) => socket.on('error', () => undefined).end());
  onTestFinished(() => void server.close());
  await once(server.listen(address), 'listening');
  return server.address();
}

/** Runs these steps from a file in `cwd`, and gives what they have logged. */
async function run(sequence, cwd, env = {}, flags = []) {
  const folder = folderWith({ 'test.yml': JSON.stringify({ display: { size: '400x300' }, ...sequence }) });
  const out = path.join(folder, 'out');
  const args = ['run', path.join(folder, 'test.yml'), '--out', out, '--timeout-scale', '5', ...flags];
  const { status, stdout, stderr } = await sightloop(args, { cwd, env });
  const logged = [...stdout.matchAll(/<<(.*)>>/g)].map(([, text]) => text);
  return { status, logged, said: stdout + stderr };
}

const processesWith = (word) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word);
    } catch {
      return false;
    }
  });

test('a program cannot write outside its folders, read the home or reach a server, by itself or through its bus', async () => {
  const home = folderWith({
    'diary.txt': 'private',
    '.ssh/key': 'private',
    'project/prisoner.py': readFileSync(PRISONER),
    'project/data.txt': 'public',
  });
  const [project, elsewhere] = [path.join(home, 'project'), folderWith({ 'other.txt': 'private' })];
  const { port } = await listen({ host: '127.0.0.1', port: 0 });
  const sockets = [path.join(project, 'db.sock'), path.join(elsewhere, 'db.sock')];
  for (const socket of sockets) await listen(socket);
  const allowed = { write: ['$HOME', '$TMPDIR'], read: [path.join(project, 'data.txt')] };
  const forbidden = {
    write: [home, project],
    read: [path.join(home, 'diary.txt'), path.join(home, '.ssh/key'), path.join(elsewhere, 'other.txt')],
    connect: [port, ...sockets],
    variable: ['DEPLOY_TOKEN'],
  };
  const job = {
    ...forbidden,
    write: [...allowed.write, ...forbidden.write],
    read: [...allowed.read, ...forbidden.read],
  };
  const trying = (how, sandbox) => [
    {
      run: [PYTHON, 'prisoner.py', how],
      cwd: project,
      env: { JOB: JSON.stringify(job) },
      sandbox,
      as: 'managed',
    },
    { log: '<<${managed}>>' },
  ];
  const env = { HOME: home, DEPLOY_TOKEN: 'private' };
  const inside = await run({ steps: [...trying('itself', true), ...trying('bus', true)] }, project, env);
  expect(inside.status, inside.said).toBe(0);
  const expected = ['write $HOME', 'write $TMPDIR', `read ${allowed.read[0]}`];
  expect(inside.logged.map((text) => JSON.parse(text))).toEqual([expected, expected]);
  expect([home, project].filter((folder) => existsSync(path.join(folder, 'written')))).toEqual([]);

  // The same attempts succeed outside, so it is the sandbox that has stopped them.
  const steps = [{ launch: ['true'] }, ...trying('itself', false), ...trying('bus', false)];
  const outside = await run({ steps }, project, env);
  const everything = Object.entries(job).flatMap(([kind, targets]) =>
    targets.map((each) => `${kind} ${each}`),
  );
  expect(
    outside.logged.map((text) => JSON.parse(text)),
    outside.said,
  ).toEqual([everything, everything]);
});

test('the home stays hidden as the working folder, but for what the step names', async () => {
  const home = folderWith({
    'diary.txt': 'private',
    'named.txt': 'named',
    '.local/share/keyrings/login': 'private',
    '.local/lib/tool/main.sh':
      '#!/bin/sh\necho $(cat "$1"; echo; find . -type f | sort; touch new 2>&1 | grep -c Read-only)',
    '.local/bin/.keep': '',
  });
  chmodSync(path.join(home, '.local/lib/tool/main.sh'), 0o755);
  symlinkSync('../lib/tool/main.sh', path.join(home, '.local/bin/tool'));
  const steps = [{ run: ['tool', 'named.txt'], cwd: home, as: 'seen' }, { log: '<<${seen}>>' }];
  const env = { HOME: home, PATH: `${home}/.local/bin:${process.env.PATH}` };
  const { logged, said } = await run({ defaults: { sandbox: true }, steps }, home, env);
  expect(logged, said).toEqual(['named ./.local/bin/.keep ./.local/lib/tool/main.sh ./named.txt 1']);
});

test("a script's interpreter is found where a version manager keeps it, and no variable of Java's is passed on", async () => {
  const home = folderWith({
    'project/start': '#!/usr/bin/env lang\n',
    '.versions/1.2.3/bin/lang': '#!/bin/sh\necho $(cat "${0%/*}/../lib/version") $JAVA_TOOL_OPTIONS',
    '.versions/1.2.3/lib/version': '1.2.3',
  });
  for (const file of ['project/start', '.versions/1.2.3/bin/lang']) chmodSync(path.join(home, file), 0o755);
  symlinkSync('1.2.3', path.join(home, '.versions/1'));
  const project = path.join(home, 'project');
  mkdirSync(path.join(project, 'bin'));
  symlinkSync(path.join(home, '.versions/1/bin/lang'), path.join(project, 'bin/linked'));
  const steps = [
    { run: ['./start'], cwd: project, as: 'seen' },
    { run: 'bin/linked 2> /dev/null', cwd: project },
    { expect: { role: 'dialog', mode: 'absent' } },
    { log: '<<${seen}>>' },
  ];
  const env = {
    HOME: home,
    PATH: `${home}/.versions/1/bin:${process.env.PATH}`,
    JAVA_TOOL_OPTIONS: '-Dkey=private',
  };
  const { logged, said } = await run({ defaults: { sandbox: true }, steps }, project, env);
  expect(logged, said).toEqual([expect.stringMatching(/^1\.2\.3(?!.*private)/)]);
});

test('where no sandbox can be made, nothing is started and it exits 3 with the remedy', async () => {
  const cwd = folderWith({
    'bin/bwrap': '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2; exit 1',
  });
  chmodSync(path.join(cwd, 'bin/bwrap'), 0o755);
  const steps = [{ launch: ['touch', path.join(cwd, 'started')], sandbox: true }];
  const { status, said } = await run({ steps }, cwd, { PATH: `${cwd}/bin:${process.env.PATH}` });
  expect(said).toMatch(/no sandbox can be made: bwrap: No permissions.*user namespaces/);
  expect([status, existsSync(path.join(cwd, 'started'))]).toEqual([3, false]);
});

test('nothing in it outlives a Sightloop that is killed', async () => {
  const word = `0.${Date.now()}`;
  const launch = `setsid env -i sleep 600 ${word} & touch "$tempDir/up"; wait`;
  const steps = [
    { launch, sandbox: true },
    { expect: { file: '${tempDir}/up' } },
    { log: 'is up' },
    { sleep: 60_000 },
  ];
  const cwd = folderWith({ 'test.yml': JSON.stringify({ steps }), 'tmp/.keep': '' });
  const { child, seen } = startSightloop(['run', 'test.yml', '--size', '400x300'], {
    cwd,
    env: { TMPDIR: `${cwd}/tmp` },
  });
  await seen('is up');
  expect(processesWith(word)).not.toEqual([]);
  child.kill('SIGKILL');
  const left = () => [...processesWith(word), ...processesWith(cwd), ...readdirSync(`${cwd}/tmp`)];
  await expect.poll(left, { timeout: 30_000 }).toEqual(['.keep']);
});

describe.each(['virtual', 'wayland'])('on --display %s', (display) => {
  let session;
  beforeAll(async () => {
    session = await openSession({ display, size: '600x400', fonts: 'bundled', timeoutScale: 3 });
  });
  afterAll(() => session.close());
  const failure = (steps) =>
    session.run(steps).then(
      () => 'passed',
      ({ code, message }) => `${code} ${message}`,
    );
  const button = (name) => ({ click: { role: 'button', name } });
  const prisoner = { launch: [PYTHON, PRISONER], sandbox: true };

  test('its controls, its work and its way of ending are known', async () => {
    await session.run([prisoner, button('Work')]);
    // Only the program's threads tell that the error is still to come.
    expect(await session.find({ role: 'label', name: 'Late error' })).toHaveLength(1);
    expect(await failure([button('Crash'), { sleep: 10_000 }])).toMatch(
      /^COMMAND_FAILED .* was ended by SIGSEGV/,
    );
    expect(await failure([prisoner, button('Quit'), { sleep: 10_000 }])).toMatch(/exited with status 139/);
  });

  test('so is the crash of a window whose starter has left it', async () => {
    const launch = { launch: `${PYTHON} '${PRISONER}' &`, sandbox: true };
    expect(await failure([launch, button('Crash'), { sleep: 10_000 }])).toMatch(
      /"Prisoner" has gone.*SIGSEGV/,
    );
  });

  // On Wayland a window tells nothing of its process.
  if (display === 'virtual')
    test('and of one that has forked since it connected', async () => {
      const launch = { launch: [PYTHON, PRISONER, 'forked'], env: { NO_AT_BRIDGE: '1' }, sandbox: true };
      const steps = [launch, { focus: 'Forked' }, { press: 'a' }, { sleep: 10_000 }];
      expect(await failure(steps)).toMatch(/"Forked" has gone.*SIGSEGV/);
    });

  test('its programs share a loopback and a home, and one can be stopped politely', async () => {
    const server = `trap 'echo bye; exit 4' TERM; ${PYTHON} -u -m http.server -b 127.0.0.1 -d "$HOME" 8123 & wait`;
    const fetch =
      'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8123/note").read().decode())';
    await session.run([
      { run: 'echo shared > "$HOME/note"' },
      { launch: server, sandbox: true, as: 'server' },
      { expect: { output: 'server', contains: 'Serving' } },
      { run: [PYTHON, '-c', fetch], sandbox: true, as: 'fetched', timeoutMs: 30_000 },
      { stop: 'server' },
      { expect: { exited: 'server', status: 4 } },
      { run: [PYTHON, PRISONER, 'heirs'], sandbox: true, as: 'heirs' },
      // Where Java looks for the home.
      { run: 'cat "$(getent passwd "$(id -u)" | cut -d: -f6)/note"', sandbox: true, as: 'byAccount' },
    ]);
    expect(session.vars).toMatchObject({ fetched: 'shared', heirs: '1', byAccount: 'shared' });
    expect(await failure({ run: ['no-such-program'], sandbox: true })).toMatch(/there is no such program/);
  });

  test('only its own display is within reach', async () => {
    await session.run({
      run: `find /tmp /run -path "$PWD" -prune -o -exec test -S {} ';' -print 2>/dev/null; true`,
      sandbox: true,
      as: 'sockets',
    });
    const others = session.vars.sockets
      .split('\n')
      .filter((file) => !/sightloop-sandbox-|\/at-spi\//.test(file));
    expect(others).toEqual(display === 'virtual' ? [expect.stringMatching(/X11-unix\/X\d{4}$/)] : []);
  });

  test('a program that fills the disk is ended, though it has deleted a half that is still open', async () => {
    const deleted = 'exec 3> /tmp/open; rm /tmp/open; fallocate -l 1100M /proc/self/fd/3';
    const steps = { run: `${deleted}; fallocate -l 1100M "$HOME/big"; sleep 600`, sandbox: true };
    expect(await failure(steps)).toMatch(/was ended because the sandbox's programs had written over 2 GiB/);
  });
});
