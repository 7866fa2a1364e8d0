// The clipboard, notifications, the tray, what is opened, and window states: with a real Qt program and the built dist.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openForm, printed } from '../controls/forms.js';
import { DIST, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const { openSession } = await import(pathToFileURL(path.join(DIST, 'library.js')).href);
const COURIER = ['/usr/bin/python3', path.join(import.meta.dirname, '../desktop/courier.py')];
const ADDRESS = 'https://example.test/parcel?id=7&to=$(id)';
const TOKEN = 'tall-green-doors-42';

/** The failure of a step that gets one look. */
const failure = (session, step) =>
  session.run({ ...step, timeoutMs: 0 }).then(
    () => 'passed',
    ({ code, message }) => `${code} ${message}`,
  );

describe.each([
  ['virtual', false],
  ['wayland', false],
  ['virtual', true],
])('on --display %s, sandbox: %s', (display, sandbox) => {
  let session;
  beforeAll(async () => {
    const services = ['notifications', 'tray', 'opener'];
    session = await openSession({ display, size: '900x700', services, secrets: { TOKEN }, timeoutScale: 3 });
    await session.run([
      { launch: COURIER, sandbox },
      { focus: 'Courier' },
      { expect: { tray: 'no parcels' } },
    ]);
  }, 60_000);
  afterAll(() => session.close());

  test('text goes from the clipboard to the program, and back by every way', async () => {
    await session.run([
      { copy: ADDRESS },
      { press: 'ctrl+v' },
      { expect: { role: 'textbox', value: ADDRESS } },
      { expect: { opened: 'example', mode: 'absent' } },
      { tray: ['Open site'] },
      { expect: { opened: { equals: ADDRESS } } },
      { tray: 'copy' },
      { expect: { clipboard: { matches: '^HTTPS' }, as: 'copied' } },
      { tray: [{ matches: '^T' }] },
      { expect: { notification: { equals: 'Parcel <b>7</b>' }, as: 'told' } },
      { answerNotification: 'id=7', action: 'default' },
      { tray: [] },
      { expect: { tray: 'Clicked' } },
    ]);
    expect(session.vars).toMatchObject({
      copied: ADDRESS.toUpperCase(),
      told: `Parcel <b>7</b>\n${ADDRESS}`,
    });
  });

  test('a miss says what there is, and nothing is chosen on a guess', async () => {
    for (const [step, message] of [
      [{ tray: ['Open'] }, /^STEP_TIMEOUT .*an entry "Open".*it has "Save_as", "Send", "Open site"/],
      [{ tray: [{ contains: 'open' }] }, /^AMBIGUOUS_TARGET .*"Open site", "Open window"/],
      [{ tray: ['Send'] }, /"Send" did not become enabled/],
      [{ tray: ['Recent'] }, /^INVALID_VALUE .*only opens a submenu/],
      [{ tray: ['Copy', 'All'] }, /"Copy" did not come to have an entry "All".*it has none/],
      [{ tray: ['Quit'], icon: 'Mail' }, /no tray icon that contains "Mail" was shown/],
      [{ expect: { opened: 'mailto:' } }, /no address or file that contains "mailto:" was opened/],
      [
        { expect: { window: 'Courier', maximized: true } },
        /did not come to be maximized.*it is not maximized/,
      ],
    ])
      expect(await failure(session, step)).toMatch(message);
  });

  test('a secret on the clipboard is masked, also where a long text is cut', async () => {
    await session.run({ copy: `${'.'.repeat(195)}\${TOKEN} and more` });
    expect(await failure(session, { expect: { clipboard: 'other' } })).toMatch(/\.\*\*\* a"…/);
  });

  test('pasted text arrives exactly, and a secret does not stay on the clipboard', async () => {
    const code = 'if a:\n\tb("世界")\n';
    await session.run([
      { fill: { role: 'textbox' }, value: code, by: 'paste' },
      { type: '${TOKEN}', by: 'paste' },
      { expect: { role: 'textbox', value: `${code}\${TOKEN}` } },
      { expect: { clipboard: { equals: '' } } },
    ]);
  });

  test('a window is moved, minimised and restored, and its state is told', async () => {
    const is = (states) => ({ expect: { window: 'Courier', ...states } });
    await session.run([
      { resize: { matches: '^Cou' }, size: '300x200' },
      { move: 'Courier', to: { x: 120, y: '20%' } },
      is({
        size: '300x200',
        focused: true,
        minimized: false,
        maximized: false,
        fullscreen: false,
        as: 'moved',
      }),
      { minimize: 'Courier' },
      is({ minimized: true }),
      is({ mode: 'absent' }),
      { focus: { equals: 'Courier' } },
      { expect: { role: 'textbox', region: { window: { contains: 'RIER' } } } },
      is({ window: { equals: 'courier' }, mode: 'absent' }),
      is({ minimized: true, mode: 'absent' }),
      { maximize: 'Courier' },
      is({ maximized: true }),
      { tray: ['Open window'] },
      is({ fullscreen: true, size: '900x700' }),
    ]);
    expect(session.vars).toMatchObject({ 'moved.x': '120', 'moved.y': '140' });
  });
});

test.each(['Qt', 'Tk'] as const)(
  'a matcher picks the one option or menu entry that fits, in %s',
  async (toolkit) => {
    const session = await openForm(toolkit);
    onTestFinished(() => session.close());
    await session.run([
      { select: 'Country', option: { matches: ' 41$' } },
      { menu: [{ matches: '^Fi' }, { contains: 'export' }, { contains: 'pdf' }] },
      printed('chose pdf'),
    ]);
    const outcome = (step) => session.run(step).catch(({ code, message }) => `${code} ${message}`);
    expect(await outcome({ select: 'Country', option: { matches: ' [47]5$' } })).toMatch(
      /^AMBIGUOUS_TARGET .*"Land 45", "Land 75"/,
    );
    expect(await outcome({ menu: ['File', { contains: 'print' }], timeoutMs: 1000 })).toMatch(
      /entry that contains "print" did not appear/,
    );
  },
  120_000,
);

test('a sequence gets only the services whose keys it uses', async () => {
  const { json } = await sightloop(['run', '.', '--display', 'virtual', '--json'], {
    cwd: folderWith({
      'a.yml': `steps:
        - launch: notify-send --action=yes=Install --action=no=Later Update Now? > "$tempDir/answer"
        - answerNotification: update
          action: later
        - expect: { file: "\${tempDir}/answer", contains: "no" }
        - run: test -z "$BROWSER"`,
      'b.yml': 'steps: [copy: text, run: "! notify-send Nobody"]',
    }),
    env: { BROWSER: '' },
  });
  expect(json().sequences.map(({ status, error }) => error ?? status)).toEqual(['Succeeded', 'Succeeded']);
});

test('nothing is absent to a service that started after the program', async () => {
  const session = await openSession({ display: 'virtual', size: '200x200' });
  onTestFinished(() => session.close());
  await session.run({ launch: 'notify-send Unheard; true' });
  expect(await failure(session, { expect: { notification: 'Unheard', mode: 'absent' } })).toMatch(
    /launched before any step used this key.*services: \['notifications'\]/,
  );
});

test('a display that has no tray says so before the first step', async () => {
  const { json } = await sightloop(
    ['run', 'a.yml', '--screen', path.join(import.meta.dirname, 'galculator.png'), '--json'],
    {
      cwd: folderWith({ 'a.yml': 'steps: [log: first, expect: { tray: Mail, mode: absent }]' }),
    },
  );
  expect(json().sequences[0]).toMatchObject({ error: { code: 'UNSUPPORTED' }, logs: [] });
});
