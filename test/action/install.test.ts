import { chmodSync, cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { machineWith } from '../install/fake-apt.js';
import { DIST, ROOT } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { PASSING, step } from './runner.js';

const LOOKS = 'steps: [{ expect: { window: Nothing, mode: absent } }]';
const WITHOUT_XVFB = ['openbox', 'dbus-daemon'];

const run = (sequence: string, env, inputs = {}) =>
  step(folderWith({ 'sequences/a.yml': sequence }), { env, inputs: { size: '640x480', ...inputs } });

test('installs only what the virtual display lacks, once, and then uses it', async () => {
  const { env, calls } = machineWith(WITHOUT_XVFB, ['Xvfb']);
  expect([(await run(LOOKS, env)).status, (await run(LOOKS, env)).status]).toEqual([0, 0]);
  expect(calls()).toMatch(/^update\ninstall -y --no-install-recommends -o \S+ xvfb\n$/);
});

test('installs sway, and no X server, for a Wayland display', async () => {
  const { env, calls } = machineWith(['dbus-daemon', 'python3', 'setpriv'], ['sway']);
  expect((await run(LOOKS, env, { display: 'wayland' })).status).toBe(0);
  expect(calls()).toMatch(/^update\ninstall -y --no-install-recommends -o \S+ sway\n$/);
});

test('installs the accessibility bus only for a sequence that can use it', async () => {
  const { env, calls } = machineWith([...WITHOUT_XVFB, 'Xvfb'], []);
  const withoutBus = { ...env, XDG_DATA_DIRS: folderWith() };
  await run(LOOKS, withoutBus);
  expect(calls()).toBe('');
  await run('steps: [{ expect: { role: dialog, mode: absent } }]', withoutBus);
  expect(calls()).toMatch(/^update\ninstall .* \S+ at-spi2-core\n$/);
});

test('installs bubblewrap for a sequence that has a sandbox', async () => {
  const { env, calls } = machineWith([...WITHOUT_XVFB, 'Xvfb', 'nsenter', 'sleep'], ['bwrap']);
  const { status, log } = await run('steps: [{ run: [/bin/true], sandbox: true }]', env);
  expect(status, log).toBe(0);
  expect(calls()).toMatch(/^update\ninstall .* \S+ bubblewrap\n$/);
});

test('installs nothing when told not to, or when no sequence needs a display', async () => {
  const { env, calls } = machineWith(WITHOUT_XVFB, ['Xvfb']);
  expect((await run(PASSING, env)).status).toBe(0);
  const { status, errors } = await run(LOOKS, env, { install: 'false' });
  expect([status, errors[0].message, calls()]).toEqual([
    1,
    expect.stringMatching(/^DISPLAY_ERROR.*xvfb/),
    '',
  ]);
});

test('where apt fails, its output stays text and a warning gives the command to run', async () => {
  const { status, warnings, errors, log } = await run(LOOKS, machineWith(WITHOUT_XVFB).env);
  expect(warnings).toMatchObject([
    { message: expect.stringMatching(/run: (sudo )?apt-get install .* xvfb$/) },
  ]);
  expect(log).toContain('E: Unable to lock');
  expect([status, errors[0].message]).toEqual([1, expect.stringContaining('DISPLAY_ERROR')]);
});

test('installs the pinned xa11y, once, where controls come through it', async () => {
  const npm = `#!/bin/sh\necho "$*" >> "$0.calls"; mkdir -p "$3" && ln -s "${ROOT}/node_modules" "$3"`;
  const [temp, dist] = [folderWith({ npm }), folderWith()];
  chmodSync(path.join(temp, 'npm'), 0o755);
  // As on a runner, no packages lie beside this copy.
  cpSync(DIST, dist, { recursive: true });
  const env = { SIGHTLOOP_CONTROLS: 'xa11y', RUNNER_TEMP: temp, PATH: `${temp}:${process.env.PATH}` };
  const workspace = folderWith({ 'sequences/a.yml': 'steps: [{ expect: { role: dialog, mode: absent } }]' });
  for (let round = 0; round < 2; round++) {
    const { status, log } = await step(workspace, { env, dist });
    expect(status, log).toBe(0);
  }
  const { devDependencies } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  expect(readFileSync(path.join(temp, 'npm.calls'), 'utf8')).toMatch(
    new RegExp(`^install .* @crowecawcaw/xa11y@${devDependencies['@crowecawcaw/xa11y']}\n$`),
  );
});
