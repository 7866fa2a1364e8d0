import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DIST, sightloop, startNode } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { usersDesktop } from './stage.js';

const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));
const messageOf = ({ checks }, wanted) => checks.find(({ name }) => name === wanted).message;

test.each(['x11', 'nut'])('passes every check on a virtual display through %s', async (driver) => {
  const { status, json } = await sightloop(['doctor', '--json'], {
    cwd: folderWith(),
    env: { SIGHTLOOP_DRIVER: driver },
  });
  const names = [
    'display',
    'capture',
    'input',
    'windows',
    'controls',
    'images',
    'ocr',
    'processes',
    'permissions',
    'sandbox',
  ];
  expect(statuses(json())).toEqual(Object.fromEntries(names.map((name) => [name, 'passed'])));
  expect(messageOf(json(), 'display')).toContain(`through the ${driver} driver, since DISPLAY is not set`);
  expect([status, json().ok]).toEqual([0, true]);
});

test("warns of a black desktop, and leaves the user's pointer and keys as they were", async () => {
  const user = await usersDesktop({ windowManager: false });
  await user.x.perform(() => user.x.client.WarpPointer(0, user.x.root, 0, 0, 0, 0, 12, 34));
  const { status, stdout } = await sightloop(['doctor'], { cwd: folderWith(), env: user.env });
  expect(stdout).toMatch(/^warn +capture +800x600 pixels, all black/m);
  expect(stdout).toContain('This machine can run sequences.');
  expect(status).toBe(0);
  expect(await user.ask('QueryPointer', user.x.root)).toMatchObject({ rootX: 12, rootY: 34, keyMask: 0 });
});

test('warns, with the fix, where there is no accessibility bus', async () => {
  const { env } = await usersDesktop();
  const options = {
    cwd: folderWith(),
    env: { ...env, DBUS_SESSION_BUS_ADDRESS: undefined, AT_SPI_BUS_ADDRESS: undefined },
  };
  const { status, stdout } = await sightloop(['doctor'], options);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^warn +controls .*no session bus.* at-spi2-core$/m),
  ]);
});

test('exits 3 with the command that installs what is missing, and still checks sight', async () => {
  const { status, stdout } = await sightloop(['doctor'], { cwd: folderWith(), env: { PATH: folderWith() } });
  expect(stdout).toMatch(/^FAIL +display .*apt-get install .* xvfb openbox dbus$/m);
  expect(stdout).toMatch(/^skip +input/m);
  expect(stdout).toMatch(/^ok +ocr/m);
  expect(status).toBe(3);
});

test('a copy without its text reader or nut-js binary says which part fails', async () => {
  const copy = folderWith({ 'package.json': '{"type":"module"}' });
  cpSync(DIST, copy, { recursive: true, filter: (file) => !/network\.bin|libnut\.node/.test(file) });
  const options = { cwd: copy, env: { SIGHTLOOP_DRIVER: 'nut' } };
  const { status, json } = await startNode([path.join(copy, 'cli.js'), 'doctor', '--json'], options).done;
  expect(statuses(json())).toMatchObject({ display: 'failed', images: 'passed', ocr: 'failed' });
  expect(messageOf(json(), 'display')).toContain('libnut.node');
  expect(messageOf(json(), 'ocr')).toContain('Install Sightloop again');
  expect(status).toBe(3);
});

test('a bad flag is bad usage, not a finding', async () => {
  const { status, stderr } = await sightloop(['doctor', '--screen', 'none.png'], { cwd: folderWith() });
  expect([status, stderr]).toEqual([2, expect.stringContaining('there is no such file')]);
});
