import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { failure, openForm, openLibrarySession, printed } from './forms.js';

async function open(program, options?) {
  const session = await openForm(program, options);
  onTestFinished(() => session.close());
  return session;
}

const button = (name: string, more = {}) => ({ role: 'button', name, ...more });

test('with the trees turned off, text is clicked and a role is refused', async () => {
  vi.stubEnv('SIGHTLOOP_CONTROLS', 'none');
  const session = await open('unkind').finally(() => vi.unstubAllEnvs());
  await session.run([{ click: 'Save' }, printed('saved the form')]);
  await expect(session.run({ expect: button('Save', { mode: 'absent' }) })).rejects.toThrow(
    '(SIGHTLOOP_CONTROLS is "none"). Unset it',
  );
});

test('a program that hangs, changes its tree or dies neither holds up the run nor passes for absent', async () => {
  const session = await open('unkind');
  const hanging = [{ click: button('Hang') }, { expect: button('Save', { mode: 'absent' }), timeoutMs: 0 }];
  await expect(session.run(hanging)).rejects.toThrow(/^window "Order form" did not answer/);
  await session.run([
    { run: 'touch "$tempDir/go-on"' },
    { click: button('Churn') },
    { click: button('Save') },
    printed('saved the form'),
    { click: button('Quit soon') },
    { expect: button('Save', { mode: 'absent' }) },
    { expect: { window: 'Order form', mode: 'absent' }, timeoutMs: 0 },
  ]);
});

test('a wait on a still screen looks seldom, and still sees a change that only the tree shows', async () => {
  const session = await openLibrarySession({ include: undefined });
  onTestFinished(() => session.close());
  const program = `
import os
from PyQt5 import QtCore, QtWidgets
app = QtWidgets.QApplication(["still"])
window = QtWidgets.QWidget()
button = QtWidgets.QPushButton("Go", window)
window.show()
flag = os.environ["tempDir"] + "/rename"
timer = QtCore.QTimer(timeout=lambda: os.path.exists(flag) and button.setAccessibleName("Renamed"))
timer.start(100)
app.exec()`;
  await session.run([
    { launch: ['/usr/bin/python3', '-c', program] },
    { expect: button('Go'), timeoutMs: 30_000 },
    { waitStill: 500, timeoutMs: 30_000 },
  ]);
  const { message } = await failure(session, { expect: button('Renamed') }, 6000);
  expect(Number(/(\d+) looks/.exec(message)?.[1]), message).toBeLessThan(35);
  await session.run([
    { launch: 'sleep 3; touch "$tempDir/rename"' },
    { expect: button('Renamed'), timeoutMs: 30_000 },
  ]);
});

test('a widget that is a window by itself is a control, and is not absent', async () => {
  const session = await openLibrarySession();
  onTestFinished(() => session.close());
  const program = `
from PyQt5 import QtWidgets
app = QtWidgets.QApplication(["alone"])
button = QtWidgets.QPushButton("Go", minimumWidth=200, minimumHeight=100)
button.clicked.connect(lambda: button.setText("Gone"))
button.show()
app.exec()`;
  await session.run([{ launch: ['/usr/bin/python3', '-c', program] }, { expect: 'Go', timeoutMs: 30_000 }]);
  expect((await failure(session, { expect: button('Go', { mode: 'absent' }) })).code).toBe('STEP_TIMEOUT');
  await session.run([{ click: button('Go') }, { expect: button('Gone') }]);
});

test('a control under another window or behind a modal dialog is not clicked', async () => {
  const session = await open('unkind');
  await session.run([{ click: button('Cover') }, { focus: 'Cover' }]);
  expect((await failure(session, { click: button('Ask') })).message).toContain('covered by window "Cover"');
  await session.run([{ click: button('Save') }, printed('saved the cover'), { close: 'Cover' }]);
  await session.run([{ click: button('Ask') }, { expect: button('Never mind') }]);
  expect((await failure(session, { click: button('Save') })).message).toContain('behind a dialog');
  expect(await session.holds(button('Save', { region: { window: 'Question' } }))).toBe(false);
});

test.each(['GTK 3', 'GTK 4'])(
  'an expander in %s is clicked on its title, and holds controls',
  async (toolkit) => {
    await (
      await open(toolkit)
    ).run([
      { expect: button('Discard', { mode: 'absent' }) },
      { click: button('More', { expanded: false }) },
      { expect: button('Discard') },
      { click: button('More', { expanded: true }) },
      { expect: button('Discard', { mode: 'absent' }) },
    ]);
  },
);

test('a dialog is known to be modal, though Qt does not say so in its tree', async () => {
  const session = await open('Qt');
  await session.run([{ click: button('Ask') }, { focus: 'Question' }]);
  expect((await failure(session, { click: button('Order') })).message).toContain('behind a dialog');
});

test('of a long table, only the cells that show count', async () => {
  const session = await open('unkind');
  await session.run([{ click: { role: 'cell', row: 1, column: 1, value: '2' } }, { press: 'end' }]);
  await session.run([
    {
      expect: { role: 'cell', value: '39998', selected: true, rightOf: { role: 'cell', name: 'Row 19999' } },
    },
    { expect: { role: 'cell', row: 1, column: 1, offscreen: false, mode: 'absent' } },
    { expect: { role: 'cell', row: 20000, column: 0, offscreen: false, mode: 'absent' } },
  ]);
});

test('a control that is scrolled out of its pane is not showing, though Qt says that it is', async () => {
  const session = await open('Qt');
  await session.run({ expect: button('Near') });
  expect(await session.holds(button('Far'))).toBe(false);
  await session.run({ scroll: { direction: 'down', amount: 20, at: button('Near') } });
  await session.run([
    { expect: button('Far') },
    { expect: button('Near', { offscreen: false, mode: 'absent' }) },
  ]);
});

test('windows are resized, maximised and asked to close, and buttons and keys are held', async () => {
  const session = await open('unkind', { size: '1000x900' });
  const width = async () => {
    await session.run({ expect: { window: 'Order form', as: 'form' } });
    return session.vars['form.width'];
  };
  await session.run({ maximize: 'Order form' });
  expect(await width()).toBe('1000');
  await session.run({ resize: 'Order form', size: '640x700' });
  expect([await width(), session.vars['form.height']]).toEqual(['640', '700']);
  expect((await failure(session, { resize: 'Order form', size: '9x9' })).message).toContain(
    'did not become 9x9',
  );
  await session.run([
    { click: button('Hold'), holdMs: 300 },
    printed('button-release late'),
    { press: 'f2', holdMs: 300 },
    printed('key-release late'),
    { close: 'Order form' },
    printed('asked to close'),
  ]);
});

test('without a tree, a list that opens over its button is chosen from, and no other list is', async () => {
  const session = await open('Tk');
  await session.run([
    { select: 'Country', option: 'Land 2' },
    { select: 'Ship to', option: 'Land 3' },
    printed('ships to Land 3'),
    { click: 'Order' },
    printed('|land 2|'),
  ]);
});

test('without a tree, the selected text of a field does not pass for the whole field', async () => {
  const session = await open('Tk');
  await session.run([
    { fill: 'Password', value: 'hunter3' },
    { press: ['shift+tab', 'tab'] },
    { fill: 'Full name', value: 'Margaret Hamilton' },
    { click: 'Order' },
    printed('ordered margaret hamilton'),
  ]);
});

test('without a tree, a spin button is left to see what it takes, and a text area gets no Tab', async () => {
  const session = await open('numbers in Tk');
  await session.run([
    { fill: 'Notes', value: '17' },
    { fill: 'Copies', value: '42' },
    { press: 'enter' },
    printed('ordered 42 <17>'),
  ]);
  expect((await failure(session, { fill: 'Copies', value: '64' }, 3000)).message).toContain('it shows "50"');
});

test('without a tree there is no answer about a control, and a missing entry fails with those that are there', async () => {
  const session = await open('Tk');
  for (const step of [{ expect: button('Order', { mode: 'absent' }) }, { check: 'Gift wrap' }]) {
    expect(await failure(session, step)).toMatchObject({
      code: 'UNSUPPORTED',
      message: expect.stringMatching(/window "Order form" showed no accessibility tree .*for Tk/),
    });
  }
  expect(await session.holds({ any: [button('Order'), { window: 'Order form' }] })).toBe(true);
  expect((await failure(session, { fill: 'Phone', value: '1' }, 1500)).code).toBe('AMBIGUOUS_TARGET');
  expect((await failure(session, { menu: ['File', 'Print'] }, 3000)).message).toMatch(
    /there are "New", "Export/,
  );
});

test('a web page that has no tree gives no answer either, and is filled by the picture', async () => {
  const session = await open('Qt WebEngine, unasked');
  await session.run({ expect: 'Gift wrap' });
  const { code, message } = await failure(session, { expect: button('Order', { mode: 'absent' }) });
  expect(code).toBe('UNSUPPORTED');
  expect(message).toMatch(
    /the web page in window "Order form" showed no accessibility tree .*Qt WebEngine needs/,
  );
  await session.run([
    { fill: 'Full name', value: 'Ada' },
    { click: { text: 'Order', leftOf: 'Refund' } },
    printed('ordered ada|'),
  ]);
});

test('a branch is not taken on a program that has no tree', async () => {
  const cwd = folderWith({
    'a.yml': `
defaults: { timeoutMs: 300 }
steps:
  - launch: [xterm, -T, Terminal]
  - { focus: Terminal, timeoutMs: 30000 }
  - { if: { role: button }, then: [], else: [] }`,
  });
  const { status, stdout } = await sightloop(['run', 'a.yml', '--display', 'virtual'], { cwd });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/UNSUPPORTED +the condition cannot be judged/)]);
});

test('results outline the control that differed, and hold nothing of a password', async () => {
  const out = path.join(folderWith(), 'results');
  const session = await open('Qt', { out });
  await session.run({ fill: 'Password', value: '${tempDir}' });
  const { controls } = await session.look();
  const [password, refund] = ['Password', 'Refund'].map((wanted) =>
    controls.find(({ role, name }) => role !== 'label' && name === wanted),
  );
  expect([password.role, password.value, refund.enabled]).toEqual(['textbox', undefined, false]);

  const { message, nearest } = await failure(session, { expect: button('Refund', { enabled: true }) });
  expect(message).toContain('button "Refund" is there, but disabled');
  expect(nearest).toMatchObject({ x: refund.x, y: refund.y, width: refund.width });
  expect((await failure(session, { click: button('Gift wrap') })).nearest.text).toBe('Gift wrap (checkbox)');
  expect((await failure(session, { select: 'Country', option: 'Mars' }, 2000)).message).toMatch(
    /option "Mars" did not appear in list "Country" .*there are "Land 1", "Land 2", .* and 50 more/,
  );
  const typed = session.vars.tempDir;
  await session.close();
  const texts = readdirSync(out).filter((name) => /\.(jsonl?|html|md|xml)$/.test(name));
  expect(texts).toContain('result.json');
  expect(texts.filter((name) => readFileSync(path.join(out, name), 'utf8').includes(typed))).toEqual([]);
});

test('only a sequence that can use the accessibility bus gets one', async () => {
  const probe = `  - run: test "$NO_AT_BRIDGE" = 1 && test ! -e "$XDG_RUNTIME_DIR/at-spi"\n`;
  const cwd = folderWith({
    'without.yml': `steps:\n  - expect: { window: None, mode: absent }\n${probe}`,
    'with.yml': `steps:\n  - expect: { role: dialog, mode: absent }\n${probe.replace('= 1', "= ''").replace('! ', '')}`,
  });
  const { status, stdout } = await sightloop(['run', '.', '--display', 'virtual'], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining('2 passed')]);
});
