// The rules on rest and on effects, on real programs that are slow, hang, crash or take things back.
import { chmodSync, copyFileSync, cpSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asRoot } from '../../scripts/setup/machine.mjs';
import { DIST, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const FLAGS = ['--json', '--display', 'virtual', '--size', '800x600'];
const NO_ERROR = 'expect: { text: Error, mode: absent }';
const GTK = `
import ctypes, gi, os, signal, subprocess, sys, threading, time
gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk
window = Gtk.Window(title="App")
box = Gtk.Box(orientation="vertical", spacing=10, margin=30)
window.add(box)
def add(widget): box.add(widget); return widget
def later(ms, action): GLib.timeout_add(ms, lambda: action() and False)
def button(action): add(Gtk.Button(label="Save")).connect("clicked", lambda _: action())
status = add(Gtk.Label(label="Ready"))
def fail(): GLib.idle_add(status.set_text, "Error")
`;

const inGtk = (code: string) => ({ 'app.py': `${GTK}${code}\nwindow.show_all(); Gtk.main()` });
const sequence = (launch: string, steps: string[]) =>
  `steps: [launch: ${launch}, { focus: App, timeoutMs: 60000 }, ${steps.join(', ')}]`;

async function drive(files, steps: string[], launch = '[/usr/bin/python3, app.py]', flags = FLAGS) {
  const cwd = folderWith({ ...files, 'test.yml': sequence(launch, steps) });
  const [result] = (await sightloop(['run', 'test.yml', ...flags], { cwd })).json().sequences;
  return result.error?.message ?? result.status;
}

/** It shows as soon as the program is at rest, so the step need not wait out its timeout. */
const ERROR_SHOWS = '{ if: Error, then: [fail: seen] }';

describe('an error that follows work is not absent', () => {
  test.each([
    ['computes', 'set end [expr {[clock milliseconds] + 1500}]; while {[clock milliseconds] < $end} {}'],
    ['sleeps', 'after 1500'],
    ['waits for a child', 'exec sleep 1.5'],
  ])('in Tk, which %s', async (_, work) => {
    const script = `wm title . App; option add *font {Sans 14}
      pack [button .b -text Save -command {${work}; .l configure -text Error}] [label .l -text Ready] -padx 60 -pady 20`;
    expect(await drive({ 'app.tcl': script }, ['click: Save', ERROR_SHOWS], '[wish, app.tcl]')).toBe('seen');
  });

  test.each(['virtual', 'wayland'])('in a worker of GTK, on %s', async (display) => {
    const app = inGtk('button(lambda: threading.Thread(target=lambda: time.sleep(1.5) or fail()).start())');
    expect(await drive(app, ['click: Save', ERROR_SHOWS], undefined, ['--json', '--display', display])).toBe(
      'seen',
    );
  });

  test('in a program that waits for the reply of a server', async () => {
    const server = net.createServer((socket) =>
      socket.on('data', () => setTimeout(() => socket.end('no'), 150)).on('error', () => undefined),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const app = inGtk(`import socket
client = socket.create_connection(("127.0.0.1", ${server.address().port}))
GLib.io_add_watch(client, GLib.IO_IN, lambda *_: fail() and False)
button(lambda: client.send(b"save"))`);
    expect(await drive(app, ['click: Save', ERROR_SHOWS])).toBe('seen');
  });
});

test('a program that hangs on the last click fails', async () => {
  const cwd = folderWith({
    ...inGtk('button(lambda: time.sleep(600))'),
    'test.yml': `defaults: { timeoutMs: 1000 }\n${sequence('[/usr/bin/python3, app.py]', ['{ click: Save, timeoutMs: 30000 }'])}`,
  });
  const [{ error }] = (await sightloop(['run', 'test.yml', ...FLAGS], { cwd })).json().sequences;
  expect(error).toMatchObject({ path: 'steps[2]', message: expect.stringContaining('"App" did not answer') });
});

test.each([
  ['has left its launcher', '"/usr/bin/python3 app.py &"'],
  ['is waited for by a launcher that hides it', '"/usr/bin/python3 app.py; true"'],
])('a process with a window that %s fails the run when it dies of a signal', async (_, launch) => {
  const app = inGtk('button(lambda: os.kill(os.getpid(), signal.SIGSEGV))');
  expect(await drive(app, ['click: Save', NO_ERROR], launch)).toMatch(/window "App" has gone.*SIGSEGV/s);
});

test('keys are not sent once the program has quit', async () => {
  const steps = ['click: Save', '{ type: hello, timeoutMs: 500 }'];
  expect(await drive(inGtk('button(lambda: os._exit(0))'), steps)).toContain(
    'a window to take the keys did not appear',
  );
});

test('a tick that the program takes back fails', async () => {
  const app = inGtk(
    'add(Gtk.CheckButton(label="Sync")).connect("toggled", lambda tick: later(150, lambda: tick.set_active(False)))',
  );
  const steps = ['expect: { role: checkbox }', '{ check: Sync, timeoutMs: 2000 }'];
  expect(await drive(app, steps)).toContain('did not become checked');
});

test('at most one character of a password goes to a window that takes the keyboard', async () => {
  const app = inGtk(`status.set_text("Password"); field = add(Gtk.Entry(visibility=False))
def chat():
    other = Gtk.Window(title="Chat"); entry = Gtk.Entry(); other.add(entry); other.show_all(); other.present()
    entry.connect("changed", lambda _: len(entry.get_text()) > 1 and os.abort())
field.connect("changed", lambda _: len(field.get_text()) == 4 and chat())`);
  expect(await drive(app, ['{ fill: Password, value: correct-horse-battery }'])).toContain(
    'moved to window "Chat"',
  );
});

test('a value that was typed into a Swing spinner is committed by the next click', async () => {
  const source = `import javax.swing.*;
    public class App { public static void main(String[] args) { SwingUtilities.invokeLater(() -> {
      JFrame window = new JFrame("App"); window.setLayout(new java.awt.FlowLayout());
      JSpinner copies = new JSpinner(new SpinnerNumberModel(1, 1, 500, 1));
      JLabel label = new JLabel("Copies"); label.setLabelFor(copies);
      JButton go = new JButton("Go"); go.addActionListener(event -> window.setTitle("App got " + copies.getValue()));
      window.add(label); window.add(copies); window.add(go); window.pack(); window.setVisible(true); }); } }`;
  const steps = [
    '{ fill: Copies, value: 120 }',
    'click: { role: button, name: Go }',
    'expect: { window: got 120 }',
  ];
  expect(await drive({ 'App.java': source }, steps, '[java, App.java]')).toBe('Succeeded');
});

test.each([
  [
    'has 1,200 threads',
    'for _ in range(1200): threading.Thread(target=threading.Event().wait, daemon=True).start()',
  ],
  ['forks without end', 'subprocess.Popen(["sh", "-c", "while :; do /bin/true; done"])'],
])('a program that %s can still be tested', async (_, code) => {
  const app = inGtk(`${code}\nbutton(lambda: later(200, fail))`);
  expect(await drive(app, [`{ ${NO_ERROR}, timeoutMs: 2000 }`, 'click: Save', ERROR_SHOWS])).toBe('seen');
});

describe('as an ordinary user', () => {
  /** In a mount namespace of its own, with a copy of all that the user must be able to read. */
  function asUser(files, mount: string, args: string[]) {
    const home = folderWith(files);
    cpSync(DIST, path.join(home, 'dist'), { recursive: true });
    copyFileSync(process.execPath, path.join(home, 'node'));
    // What a user can run but not read may not be traced.
    copyFileSync('/bin/sleep', path.join(home, 'sleep'));
    chmodSync(path.join(home, 'sleep'), 0o111);
    chmodSync(home, 0o777);
    const id = process.getuid() || 65534;
    const user = [
      'setpriv',
      `--reuid=${id}`,
      `--regid=${id}`,
      '--clear-groups',
      'env',
      '-i',
      `HOME=${home}`,
      `PATH=${home}:/usr/bin:/bin`,
    ];
    const script = ['sh', '-c', `${mount} && exec "$@"`, 'sh'];
    const [program, ...rest] = asRoot([
      'unshare',
      '--mount',
      '--pid',
      '--fork',
      '--kill-child',
      ...script,
      ...user,
      './node',
      'dist/cli.js',
      ...args,
    ]);
    const { stdout, stderr } = spawnSync(program, rest, { cwd: home, encoding: 'utf8' });
    expect(stdout, stderr).not.toBe('');
    return JSON.parse(stdout);
  }

  const MOUNTS = [
    ['tracing is forbidden', 'mount -t proc proc /proc'],
    ['/proc does not show', 'mount -t proc -o hidepid=2 proc /proc'],
  ];

  test.each(MOUNTS)('doctor says that %s', (cause, mount) => {
    const { checks } = asUser({}, mount, ['doctor', '--json']);
    expect(checks).toContainEqual({
      name: 'processes',
      status: 'warning',
      message: expect.stringContaining(cause),
    });
  });

  test.each(MOUNTS)('where %s, absence waits the whole moment', (_, mount) => {
    const files = {
      ...inGtk(
        'SET_DUMPABLE = 4; ctypes.CDLL(None).prctl(SET_DUMPABLE, 0)\nbutton(lambda: later(300, fail))',
      ),
      'test.yml': sequence('[/usr/bin/python3, app.py]', ['click: Save', ERROR_SHOWS]),
    };
    expect(asUser(files, mount, ['run', 'test.yml', ...FLAGS]).sequences[0].error?.message).toBe('seen');
  });
});
