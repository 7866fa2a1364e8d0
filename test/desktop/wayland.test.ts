// Real programs on a private Wayland compositor. contract.test.ts has what every driver must do.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { place } from '../../src/desktop/controls/placement.js';
import { DisplayError } from '../../src/desktop/desktop.js';
import { parseDisplaySettings } from '../../src/desktop/display-settings.js';
import { openDisplay } from '../../src/desktop/open-display.js';
import { failure, openForm, openLibrarySession, printed } from '../controls/forms.js';
import { ROOT, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import {
  AT_ONCE,
  descendants,
  eventually,
  launch,
  open,
  serverOf,
  setEnvironment,
  until,
  windowTitled,
} from './stage.js';

const wayland = () => open({ display: 'wayland', size: '800x600' });
const sway = () => serverOf('--unsupported-gpu', 'sway');
const button = (name: string) => ({ role: 'button', name });

async function openEdge(toolkit: string, size = '800x600') {
  const session = await openLibrarySession({ display: 'wayland', size });
  onTestFinished(() => session.close());
  const command = ['/usr/bin/python3', path.join(ROOT, 'test/controls/forms/edge.py'), toolkit];
  await session.run([
    { launch: ['sh', '-c', 'exec "$@" > "$tempDir/output"', 'sh', ...command] },
    { focus: 'Edge', timeoutMs: 30_000 },
  ]);
  return session;
}

/** They are as wide as the window, less its margins. */
async function widthOfButtons(session) {
  await session.run({ expect: { ...button('Ask'), as: 'ask' } });
  return Number(session.vars['ask.width']);
}

/** A terminal that has the keyboard. Returns a function that gives all it has received. */
async function terminal({ desktop, env }) {
  const file = path.join(folderWith(), 'typed');
  const foot = await launch(
    env,
    'foot',
    '-T',
    'Typed',
    'sh',
    '-c',
    'stty -icanon -echo -isig; cat > "$0"',
    file,
  );
  const window = await windowTitled(desktop, 'Typed');
  await until(() => existsSync(file));
  return { typed: () => readFileSync(file, 'utf8'), window, pid: foot.pid! };
}

test('the sequence for every display passes, and each worker has a compositor of its own', async () => {
  const sequence = readFileSync(path.join(ROOT, 'test/desktop/every-display.yml'), 'utf8');
  const check = JSON.stringify({
    steps: [
      { launch: ['mousepad'] },
      { focus: 'Mousepad' },
      { run: 'test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY" && test -z "$DISPLAY"' },
    ],
  });
  const cwd = folderWith({ 'sequences/a.yml': sequence, 'sequences/b.yml': check });
  const { status, stdout, stderr } = await sightloop(['run', '--display', 'wayland', '--workers', '2'], {
    cwd,
  });
  expect(status, stdout + stderr).toBe(0);
});

describe('typing', () => {
  test('is exact for more characters than there are spare keys, under Caps Lock too', async () => {
    const display = await wayland();
    const { typed } = await terminal(display);
    const run = (first: number, length: number) =>
      String.fromCodePoint(...Array.from({ length }, (_, index) => first + index));
    const text = `${run(0x20, 95)}${run(0xa0, 96)}${run(0x4e00, 40)}a€😀Жж`;
    await display.desktop.setKey('capslock', 'down');
    await display.desktop.setKey('capslock', 'up');
    await display.desktop.type(text, AT_ONCE);
    await eventually(typed).toBe(text);
  });

  test.each([
    ['\u0001', 'U+0001'],
    ['\ud83d', 'U+D83D'],
    ['\uffff', 'U+FFFF'],
  ])('refuses %j before any key is sent', async (character, name) => {
    const display = await wayland();
    const { typed } = await terminal(display);
    await expect(display.desktop.type(`a${character}`, AT_ONCE)).rejects.toThrow(`${name} cannot be typed`);
    await display.desktop.type('b', AT_ONCE);
    await eventually(typed).toBe('b');
  });

  test('a stopped program does not answer, and loses no key meanwhile', async () => {
    const display = await wayland();
    const { windows } = display.desktop;
    const { typed, window, pid } = await terminal(display);
    expect([window.pid, await windows!.answers!(window, 30_000)]).toEqual([pid, true]);
    process.kill(pid, 'SIGSTOP');
    const text = 'Abc é '.repeat(200);
    await display.desktop.type(text, AT_ONCE);
    expect(await windows!.answers!(window, 100)).toBe(false);
    process.kill(pid, 'SIGCONT');
    await eventually(typed).toBe(text);
  });
});

test('the pointer is not in the picture, and a still screen is the same frame', async () => {
  const { desktop, env } = await wayland();
  const empty = await desktop.capture();
  await desktop.movePointer({ x: 100, y: 100 });
  expect(await desktop.capture()).toBe(empty);
  await launch(env, '/usr/bin/python3', path.join(ROOT, 'test/desktop/event-tester.py'), '#c03010');
  const isAllRed = async () =>
    new Uint32Array((await desktop.capture()).data.buffer).every((pixel) => pixel === 0xc03010);
  await until(isAllRed);
  await desktop.movePointer({ x: 300, y: 300 });
  await desktop.windows!.answers!(await windowTitled(desktop, 'Event Tester'), 30_000);
  expect(await isAllRed()).toBe(true);
});

describe.each(['gtk', 'qt'])('a %s window', (toolkit) => {
  test('has its controls in their places as it is resized and maximised, and is closed', async () => {
    const session = await openEdge(toolkit);
    await session.run([
      { resize: 'Edge', size: '420x330' },
      { click: button('Ask') },
      { click: button('No') },
      printed('no'),
      { maximize: 'Edge' },
      { click: button('Ask') },
      { click: button('Yes') },
      printed('yes'),
    ]);
    expect(await widthOfButtons(session)).toBeGreaterThan(760);
    await session.run([
      { click: button('Trees') },
      { click: 'More' },
      { click: 'Red Elm' },
      printed('chose Red Elm'),
    ]);
    expect((await failure(session, { resize: 'Edge', size: '20x20' })).message).toContain(
      'did not become 20x20',
    );
    await session.run([{ close: 'Edge' }, { expect: { window: 'Edge', mode: 'absent' } }]);
  });
});

test('the buttons of a window’s own title bar work', async () => {
  const session = await openEdge('gtk');
  const width = () => widthOfButtons(session);
  await session.run({ click: button('Maximize') });
  await eventually(width).toBe(800);
  await session.run({ click: button('Restore') });
  await eventually(width).toBe(300);
  await session.run([
    { click: button('Minimize') },
    { expect: { window: 'Edge', mode: 'absent' } },
    { focus: 'Edge' },
    { click: button('Close') },
    { expect: { window: 'Edge', mode: 'absent' } },
  ]);
});

test('two windows that cannot be told apart get no controls, rather than each other’s', () => {
  const [program, box] = [{ pid: 7 }, { x: 0, y: 0, width: 300, height: 200 }];
  const top = (name: string) => ({ program, habits: {}, node: {}, kind: 'window', name, box }) as never;
  const window = (title: string, x: number) => ({
    id: x,
    title,
    pid: 7,
    box: { ...box, x },
    origin: { x, y: 0 },
  });
  const placed = place(
    [top('Note'), top('Note'), top('Other')],
    [window('Note', 10), window('Note', 20), window('Other', 30)],
    [],
  );
  expect(placed.map(({ name, mapping }) => [name, mapping.x])).toEqual([['Other', 30]]);
});

test.each(['GTK 4', 'Chromium'] as const)('%s takes text and a choice from a list', async (toolkit) => {
  const session = await openForm(toolkit, { display: 'wayland', size: '1000x800' });
  onTestFinished(() => session.close());
  await session.run([
    { fill: 'Full name', value: 'Zoë 日本 €' },
    { select: 'Country', option: 'Land 3' },
    { click: button('Order') },
    printed('ordered zoë 日本 €|hunter2|land 3|'),
  ]);
});

test('a program that waits for the next frame is not at rest', async () => {
  const session = await openForm('frames', { display: 'wayland', timeoutScale: 2 });
  onTestFinished(() => session.close());
  await session.run([{ waitStill: 1000 }, { press: 'x' }]);
  expect(await session.holds({ window: 'Failed', mode: 'absent' })).toBe(false);
});

describe('the compositor', () => {
  test('is neither root nor nobody, and keeps its sockets from other users', async () => {
    const { env } = await wayland();
    const pid = await sway();
    const uid = Number(/^Uid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
    expect([0, 65_534]).not.toContain(uid);
    const home = path.dirname(readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').at(-2)!);
    for (const folder of [home, path.dirname(env.XDG_RUNTIME_DIR!)])
      expect(statSync(folder).mode & 0o077).toBe(0);
  });

  test.each([
    ['sway', 'SIGKILL', /sway was ended by SIGKILL/],
    ['python3', 'SIGKILL', /Wayland relay was ended by SIGKILL/],
    ['sway', 'SIGSTOP', /did not answer within 5 s/],
  ])(
    '%s that gets %s fails waiting and later calls, and is still removed',
    async (program, signal, message) => {
      const display = await wayland();
      const { desktop } = display;
      const pid = await (program === 'sway' ? sway() : serverOf('-S', program));
      process.kill(pid, 'SIGSTOP');
      const waiting = Promise.allSettled([
        desktop.capture(),
        desktop.windows!.list(),
        desktop.type('a', AT_ONCE),
      ]);
      process.kill(pid, signal);
      const later = () => Promise.allSettled([desktop.capture(), desktop.movePointer({ x: 1, y: 1 })]);
      for (const { reason } of [...(await waiting), ...(await later())] as PromiseRejectedResult[]) {
        expect(reason).toBeInstanceOf(DisplayError);
        expect(reason.message).toMatch(message);
      }
      await display.close();
      expect(await descendants('')).toEqual([]);
    },
  );

  test.each([0, 20, 80])('a start canceled after %i ms leaves nothing', async (ms) => {
    const TMPDIR = folderWith();
    setEnvironment({ TMPDIR });
    await openDisplay(
      parseDisplaySettings({ display: 'wayland' }),
      process.env,
      AbortSignal.timeout(ms),
    ).then(
      (display) => display.close(),
      (error) => expect(error.name).toBe('TimeoutError'),
    );
    expect([await descendants(''), readdirSync(TMPDIR)]).toEqual([[], []]);
  });

  test('names the packages that are missing', async () => {
    setEnvironment({ PATH: folderWith() });
    await expect(wayland()).rejects.toThrow(
      /a Wayland display needs programs .* apt-get install .*sway python3 dbus/,
    );
  });
});
