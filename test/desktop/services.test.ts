import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { eventually, launch, open, run, until } from './stage.js';

const COURIER = ['/usr/bin/python3', path.join(import.meta.dirname, 'courier.py')];
const PATIENT = 30_000;

test('every way to have something opened is caught, and its text stays text', async () => {
  const { desktop, env: plain } = await open({ display: 'virtual', size: '200x200' });
  expect(desktop.services!.leadTo(plain)).toEqual(plain);
  const opener = await desktop.services!.get('opener');
  const env = desktop.services!.leadTo({ ...plain, PATH: '/usr/bin', XDG_DATA_DIRS: '/usr/share' });
  const file = path.join(folderWith(), 'Résumé 100%.pdf');
  writeFileSync(file, '%PDF-1.4\n');
  const odd = 'https://example.test/?a=$(id)&b=%s\n"c"';
  const portal = 'org.freedesktop.portal';

  await run(env, 'xdg-open', odd);
  await run(
    env,
    'gdbus',
    'call',
    '-e',
    '-d',
    `${portal}.Desktop`,
    '-o',
    '/org/freedesktop/portal/desktop',
    '-m',
    `${portal}.OpenURI.OpenURI`,
    '',
    'mailto:a@example.test',
    '{}',
  );
  expect(await opener.opened()).toEqual([odd, 'mailto:a@example.test']);
  for (const asked of ['https://example.test/gio', file, path.dirname(file)]) {
    await run(env, 'gio', 'open', asked);
    await eventually(async () => (await opener.opened()).at(-1)).toBe(asked);
  }
});

test('a notification is kept with its buttons, and its program hears the answer', async () => {
  const { desktop, env } = await open({ display: 'virtual', size: '200x200' });
  const notifications = await desktop.services!.get('notifications');
  const asker = await launch(env, 'notify-send', '--action=yes=Do it', '--action=no=Later', 'Update', 'Now?');
  const first = await until(async () => (await notifications.sent())[0]);
  expect(first).toMatchObject({
    title: 'Update',
    body: 'Now?',
    isOpen: true,
    actions: [
      { key: 'yes', label: 'Do it' },
      { key: 'no', label: 'Later' },
    ],
  });
  await notifications.answer(first, 'no');
  await asker.exited;
  expect(asker.output).toBe('no\n');

  const id = (await run(env, 'notify-send', '--print-id', '10%')).trim();
  await run(env, 'notify-send', `--replace-id=${id}`, '90%');
  expect((await notifications.sent()).map(({ title, isOpen }) => [title, isOpen])).toEqual([
    ['Update', false],
    ['10%', false],
    ['90%', true],
  ]);
});

test("a tray shows a program's icon and menu for as long as it runs, and a stopped one is no answer", async () => {
  const { desktop, env } = await open({ display: 'virtual', size: '400x400' });
  const tray = await desktop.services!.get('tray');
  const program = await launch(env, ...COURIER);
  const icon = await until(async () => (await tray.icons(PATIENT))[0]);
  expect(icon.texts).toContain('No parcels');
  const entries = await icon.openMenu();
  expect(entries.slice(0, 3)).toMatchObject([
    { label: 'Save_as', isEnabled: true, open: undefined },
    { label: 'Send', isEnabled: false },
    { label: 'Open site' },
  ]);
  await (await entries.at(-1).open())[0].choose();
  await eventually(() => program.output).toContain('late');

  process.kill(program.pid!, 'SIGSTOP');
  expect(await tray.icons(100)).toEqual({ why: 'the program of a tray icon does not answer' });
  process.kill(program.pid!, 'SIGKILL');
  await eventually(() => tray.icons(PATIENT)).toEqual([]);
});
