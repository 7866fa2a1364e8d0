// Verdicts and inputs that were once wrong, each on a real program.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { launch, until, usersDesktop } from '../desktop/stage.js';
import { ROOT, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const VIRTUAL = ['--display', 'virtual', '--size', '1000x700'];

async function drive(sequence: string, files = {}, flags = VIRTUAL, env = {}) {
  const cwd = folderWith({ ...files, 'test.yml': `defaults: { timeoutMs: 30000 }\n${sequence}` });
  const done = await sightloop(['run', 'test.yml', '--json', ...flags], { cwd, env });
  const [result] = done.json().sequences ?? [{ error: done.stderr }];
  return { ...result, read: (name: string) => readFileSync(path.join(cwd, name), 'utf8') };
}

const onTk = (script: string, steps: string) =>
  drive(`steps:\n  - launch: [wish, app.tcl]\n  - focus: App${steps}`, {
    'app.tcl': `wm title . App\noption add *font {Sans 12}\n${script}`,
  });

describe('absence', () => {
  test('of a question that a key is about to bring up does not pass', async () => {
    const { error } = await drive(`
steps:
  - launch: [mousepad]
  - focus: Mousepad
  - type: hello
  - press: ctrl+q
  - { expect: { text: save the changes, mode: absent }, timeoutMs: 0 }`);
    expect(error?.message).toContain('did not go away');
  });

  test.each([
    ['{ expect: { text: Fatal error, mode: absent }, timeoutMs: 0 }', 'STEP_TIMEOUT'],
    ['{ if: Fatal error, then: [fail: it shows] }', 'FAILED_BY_STEP'],
  ])('waits for the first window of a program that starts slowly: %s', async (step, code) => {
    const script = 'after 1500; pack [label .l -text "Fatal error" -font {Sans 12} -padx 40 -pady 40]';
    expect(
      (await drive(`steps: [launch: [wish, app.tcl], ${step}]`, { 'app.tcl': script })).error?.code,
    ).toBe(code);
  });

  test.each([
    'expect: { text: Fatal error, mode: absent }',
    'waitStill: 100',
    'click: { region: { window: Mousepad } }',
  ])('proves nothing of a program that is stopped: %s', async (step) => {
    const { error } = await drive(`
steps:
  - launch: echo $$ > pid; exec mousepad
  - focus: Mousepad
  - run: kill -STOP $(cat pid)
  - { ${step}, timeoutMs: 500 }`);
    expect(error?.message).toMatch(/Mousepad" did not answer/);
  });

  test('holds in a Qt program, which answers a ping in its own way, until that is stopped', async () => {
    const script =
      'from PyQt5.QtWidgets import *; app = QApplication([]); label = QLabel("Ready", margin=40); label.show(); app.exec()';
    const { error } = await drive(
      `steps:
  - launch: echo $$ > pid; exec /usr/bin/python3 app.py
  - expect: Ready
  - expect: { text: Fatal error, mode: absent }
  - run: kill -STOP $(cat pid)
  - { name: stopped, expect: { text: Fatal error, mode: absent }, timeoutMs: 0 }`,
      { 'app.py': script },
    );
    expect(error).toMatchObject({ path: 'steps[4]', message: expect.stringContaining('did not answer') });
  });

  test('of an error does not pass while the program is busy for longer than its moment', async () => {
    const script = `
import time
from PyQt5.QtWidgets import *
app = QApplication([])
button = QPushButton("Export", minimumWidth=200, minimumHeight=80)
button.clicked.connect(lambda: time.sleep(1.2) or button.setText("Fatal error"))
button.show()
app.exec()`;
    const { error } = await drive(
      `steps:
  - launch: [/usr/bin/python3, app.py]
  - click: Export
  - { expect: { text: Fatal error, mode: absent }, timeoutMs: 0 }`,
      { 'app.py': script },
    );
    expect(error).toMatchObject({ path: 'steps[2]' });
  });

  test('sees the windows of a window manager that lists them in no order', async () => {
    const { env } = await usersDesktop({ windowManager: false });
    await launch(env, 'dwm');
    await until(async () => {
      const xprop = await launch(env, 'xprop', '-root', '_NET_SUPPORTED');
      return xprop.exited.then(() => xprop.output.includes('_NET_CLIENT_LIST'));
    });
    const steps = 'steps: [launch: [xterm, -T, Shell], expect: { window: Shell }]';
    expect((await drive(steps, {}, ['--display', env.DISPLAY], env)).error).toBeUndefined();
  });
});

describe('waitStill', () => {
  test('does not take a bar that grows slowly for a caret', async () => {
    const bar = `pack [canvas .c -background white]
      proc grow {x} { .c create rectangle 10 10 $x 30 -fill blue -outline {}; after 200 [list grow [incr x]] }
      grow 20`;
    const { error } = await onTk(bar, '\n  - sleep: 1000\n  - { waitStill: 1000, timeoutMs: 3000 }');
    expect(error?.message).toContain('did not stay still');
  });

  test('passes beside a caret that blinks faster than it waits', async () => {
    const entry = 'pack [entry .e -insertontime 300 -insertofftime 200]; focus .e';
    expect((await onTk(entry, '\n  - type: a\n  - waitStill: 1500')).error).toBeUndefined();
  });
});

test('a snapshot forgives a bar that blinks, and not one that is steady', async () => {
  const script = `pack [canvas .c -background white]
    proc bar {} { .c create rectangle 20 10 22 40 -fill red -outline {} -tags bar }
    proc blink {} { if {[.c find withtag bar] eq {}} bar else { .c delete bar }; set ::next [after 300 blink] }
    bind . b blink
    bind . s { after cancel $next; .c delete bar; bar }`;
  const steps = `steps:
  - launch: [wish, app.tcl]
  - focus: app
  - snapshot: canvas
  - press: b
  - { repeatCount: 3, steps: [sleep: 200, { snapshot: canvas, timeoutMs: 0 }] }
  - press: s
  - { snapshot: canvas, timeoutMs: 0 }`;
  const { error } = await drive(steps, { 'app.tcl': script }, [...VIRTUAL, '--update-snapshots']);
  expect(error).toMatchObject({ code: 'SNAPSHOT_MISMATCH', line: 9 });
});

describe('input', () => {
  test('two clicks on one label are two single clicks', async () => {
    const label = `pack [label .l -text Target -padx 40 -pady 40]
      proc note {what} { exec echo $what >> log }
      bind .l <Button-1> {note single}; bind .l <Double-Button-1> {note double}`;
    const done = await onTk(label, '\n  - click: Target\n  - click: Target\n  - doubleClick: Target');
    expect(done.read('log')).toBe('single\nsingle\nsingle\ndouble\n');
  });

  const LIST = `pack [listbox .l -height 8]
    for {set row 1} {$row <= 40} {incr row} { .l insert end "Row $row" }`;

  test('scroll with "until" aims once and keeps scrolling', async () => {
    const { error } = await onTk(
      LIST,
      '\n  - { scroll: { direction: down, amount: 1, at: Row 3 }, until: Row 38 }',
    );
    expect(error).toBeUndefined();
  });

  test('and fails early at the end of the list', async () => {
    const { error } = await onTk(
      LIST,
      '\n  - { scroll: { direction: down, at: Row 3 }, until: Row 41, timeoutMs: 100000 }',
    );
    expect(error?.message).toContain('scrolling down no longer moves anything: text "Row 41" did not appear');
  });

  test('focus restores a minimised window', async () => {
    const script = 'pack [label .l -text Hello -padx 40 -pady 40]; bind . <Key-m> {wm iconify .}';
    const steps =
      '\n  - press: m\n  - expect: { window: App, mode: absent }\n  - focus: App\n  - expect: Hello';
    expect((await onTk(script, steps)).error).toBeUndefined();
  });

  test('a drag in a web page drops on a small target', async () => {
    const page = `<title>Drag</title><body style="font: 16px sans-serif">
      <p draggable="true" style="width: 60px" ondragstart="event.dataTransfer.setData('text', 'x')">Parcel</p>
      <button style="margin: 200px 0 0 600px; font: inherit" ondragover="event.preventDefault()"
        ondrop="this.textContent = 'Dropped'">Bin</button>`;
    const flags =
      '--no-sandbox --disable-gpu --no-first-run --disable-background-networking --disable-component-update --test-type';
    const { error } = await drive(
      `steps:
  - launch: chromium ${flags} --window-size=900,500 --app="file://$PWD/page.html"
  - focus: Drag
  - drag: { from: Parcel, to: Bin }
  - expect: Dropped`,
      { 'page.html': page },
    );
    expect(error).toBeUndefined();
  });
});

describe('anchors', () => {
  const onKeePass = (condition: string) =>
    drive(`steps: [{ expect: ${condition}, timeoutMs: 0 }]`, {}, [
      '--screen',
      path.join(import.meta.dirname, 'keepassxc.png'),
    ]);

  test.each([
    ['{ text: qa_user01, rightOf: Username }', 'Succeeded'],
    ['{ text: qa_user01, rightOf: Username, mode: absent }', 'Failed'],
    ['{ text: qa_user01, rightOf: Username, adjacent: true }', 'Succeeded'],
    ['{ text: Never, rightOf: Password }', 'Succeeded'],
    ['{ text: Never, rightOf: Password, adjacent: true }', 'Failed'],
    ['{ text: Never, rightOf: Expiration, adjacent: true }', 'Succeeded'],
    ['{ text: Tags, below: Username, adjacent: true }', 'Failed'],
  ])('%s: %s', async (condition, status) => expect((await onKeePass(condition)).status).toBe(status));
});

test('a file holds line ends that are spelt out, and a miss shows its nearest part', async () => {
  const steps = (wanted: string) =>
    `steps: [{ expect: { file: out.txt, contains: "${wanted}" }, timeoutMs: 0 }]`;
  const verdicts = await Promise.all([
    drive(steps('a\\r\\nb'), { 'out.txt': 'a\r\nb' }),
    drive(steps('a\\r\\nb'), { 'out.txt': 'a\nb' }),
    drive(steps('Total,23'), { 'out.txt': `${'Filler,1\n'.repeat(50)}Total,24\n` }),
  ]);
  expect(verdicts.map(({ status }) => status)).toEqual(['Succeeded', 'Failed', 'Failed']);
  expect(verdicts[2].error.message).toMatch(/the nearest part is ….*Total,24\\n"$/);
});

test('a look that overruns a deadline is given up', async () => {
  const { error } = await drive(
    `steps:
  - launch: [wish, app.tcl]
  - focus: app
  - waitStill: 300
  - { repeatCount: 1, timeoutMs: 200, steps: [read: { as: page }] }`,
    {
      'app.tcl': `pack [text .t -width 600 -height 190 -font {Sans 8}]
        for {set word 0} {$word < 16000} {incr word} { .t insert end "w[expr {$word * 7919}]x   " }`,
    },
    ['--display', 'virtual', '--size', '3840x2160'],
  );
  expect(error?.code).toBe('LOOP_TIMEOUT');
});

test('a missed window says which programs have ended, and each display has its own temporary folder', async () => {
  const sequence = `steps:
  - launch: mkdir "$TMPDIR/lock" && echo "Another instance is running" && sleep 0.3
  - { focus: Editor, timeoutMs: 3000 }`;
  const cwd = folderWith({ 'a.yml': sequence, 'b.yml': sequence });
  const done = await sightloop(['run', '.', '--workers', '2', '--json'], {
    cwd,
    env: { TMPDIR: folderWith() },
  });
  for (const { error } of done.json().sequences)
    expect(error.message).toMatch(
      /no window is open; .* exited with status 0:\nAnother instance is running$/,
    );
});

describe('the display that a sequence asks for', () => {
  const OTHER_DEFAULT = `<fontconfig><dir>${ROOT}node_modules/dejavu-fonts-ttf/ttf</dir>
    <match><edit name="family" mode="assign" binding="strong"><string>DejaVu Serif Condensed</string></edit></match></fontconfig>`;

  test('has its size, unless one is given', async () => {
    const sequence = 'include: shared.yml\nsteps: [{ expect: Nothing, timeoutMs: 0 }]';
    const files = { 'shared.yml': 'display: { size: 640x480 }' };
    expect((await drive(sequence, files, ['--display', 'virtual'])).error.screen).toEqual({
      width: 640,
      height: 480,
    });
    expect((await drive(sequence, files)).error.screen).toEqual({ width: 1000, height: 700 });
  });

  test.each([
    ['bundled', 'Succeeded'],
    ['system', 'Failed'],
  ])('with %s fonts, an image on a machine with another default font: %s', async (fonts, status) => {
    const cwd = folderWith({
      'fonts.conf': OTHER_DEFAULT,
      'test.yml': `display: { fonts: ${fonts} }
steps: [launch: [galculator], { expect: sqrt, timeoutMs: 60000 }, { expect: { image: images/equals.png }, timeoutMs: 0 }]`,
    });
    cpSync(path.join(ROOT, 'sequences/images'), path.join(cwd, 'images'), { recursive: true });
    const done = await sightloop(['run', 'test.yml', '--json', ...VIRTUAL], {
      cwd,
      env: { FONTCONFIG_FILE: path.join(cwd, 'fonts.conf') },
    });
    expect(done.json().sequences[0].steps.at(-1).status).toBe(status);
  });
});
