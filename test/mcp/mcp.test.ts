import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../controls/forms.js';
import { folderWith } from '../support/folder.js';
import { connect } from './client.js';

test('an agent explores mousepad, and saves a sequence that passes', { timeout: 240_000 }, async () => {
  const cwd = folderWith();
  const { call } = await connect(cwd);
  const started = await call('act', { steps: [{ launch: ['mousepad'] }, { focus: 'Mousepad' }] });
  expect(started.text).toMatch(/window ".*Mousepad" active/);

  const seen = await call('look', { image: true });
  expect(seen.pictures).toMatchObject([{ type: 'image', mimeType: 'image/png' }]);
  const [, x, y] = /menuitem "Search" (\d+),(\d+)/.exec(seen.text)!.map(Number);
  const opened = await call('act', { steps: `- type: 007\n- click: { x: ${x}, y: ${y} }` });
  expect(opened.text).toContain('will be saved as click: { role: menuitem, name: Search }');
  expect(opened.text).toContain('+ menuitem "Find and Replace"');

  const missed = await call('act', { steps: [{ press: 'escape' }, { click: 'Documant', timeoutMs: 0 }] });
  expect(missed).toMatchObject({ isError: true, pictures: [{ type: 'image' }] });
  expect(missed.text).toMatch(/Step 2 of 2 failed.*STEP_TIMEOUT.*nearest: "Document"/s);

  await call('act', { steps: 'expect: { role: textbox, value: 007 }' });
  await call('save', { path: 'sequences/agent.yml', name: 'Type a number' });
  expect(readFileSync(path.join(cwd, 'sequences/agent.yml'), 'utf8')).toContain(`steps:
  - launch: [mousepad]
  - focus: Mousepad
  - type: 007
  - click: { role: menuitem, name: Search }
  - press: escape
  - expect: { role: textbox, value: 007 }
`);
  await call('reset');
  expect((await call('look')).text).toContain('Nothing is on it');
  expect(await call('run', { paths: ['sequences'] })).toMatchObject({ isError: false, text: '1 passed' });
});

test('passes on the tree that a failure leaves, nested and without its secrets', async () => {
  const cwd = folderWith({
    'form.py': `
import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
window, group, column = Gtk.Window(title="Shop"), Gtk.Frame(label="Account"), Gtk.Box(orientation="vertical")
for part in (Gtk.Label(label="Word"), Gtk.Entry(max_length=7), Gtk.Entry(text="hunter2", visibility=False), Gtk.Button(label="Pay", sensitive=False)):
    column.add(part)
group.add(column)
window.add(group)
window.show_all()
Gtk.main()`,
    'red.yml': `secrets: [WORD]
steps:
  - launch: [/usr/bin/python3, form.py]
  - { expect: { role: textbox, name: Word }, timeoutMs: 60000 }
  - { fill: Word, value: "\${WORD}", timeoutMs: 4000, onFail: ignore }
  - { click: { role: button, name: Pay }, timeoutMs: 0 }
`,
  });
  const { call } = await connect(cwd, { WORD: 'swordfish' });
  const { text, isError } = await call('run', { paths: ['red.yml'] });
  expect(isError).toBe(true);
  expect(text).toMatch(/The controls when red\.yml:6 failed:\nwindow "Shop" at .*\n {2}group "Account" at /);
  expect(text).toMatch(/\n {4}textbox "Word" value="\*\*\*" focused at /);
  expect(text).toMatch(/\n {4}button "Pay" disabled at /);
  expect(text).not.toMatch(/hunter2|sword/);
});

test('the steps of one call share their services and expected exits, and a name outlasts the call', async () => {
  const { call } = await connect(folderWith());
  const steps = [
    { launch: 'notify-send Saved; echo bye; exit 3', as: 'saver' },
    { expect: { exited: 'saver', status: 3 } },
    { expect: { notification: 'Saved' } },
  ];
  expect((await call('act', { steps })).text).toMatch(/^Succeeded/);
  expect((await call('act', { steps: 'expect: { output: saver, equals: bye }' })).text).toMatch(/^Succeeded/);
});

test('refuses bad input with its cause, and stays usable', async () => {
  const outside = folderWith();
  const cwd = folderWith({ 'taken.yml': 'mine', 'red.yml': 'steps: [{ expect: Nowhere, timeoutMs: 0 }]' });
  symlinkSync(outside, path.join(cwd, 'link'));
  const { client, call } = await connect(cwd);
  const refusal = async (name: string, input: object) => {
    const { isError, text } = await call(name, input);
    expect(isError).toBe(true);
    return text;
  };
  expect(await refusal('save', { path: 'a.yml' })).toContain('no step has succeeded');
  expect(await refusal('act', { steps: [{ log: 'a' }, { clik: 'OK' }] })).toMatch(
    /No step ran.*steps\[1\].*"click"/s,
  );
  expect(await refusal('act', { steps: '- [' })).toContain('not valid YAML');
  expect(await refusal('act', {})).toContain('This tool takes: steps');
  await call('act', { steps: [{ run: ['cat', 'taken.yml'] }] });
  for (const file of [path.join(outside, 'a.yml'), 'link/a.yml'])
    expect(await refusal('save', { path: file })).toContain('outside the working folder');
  expect(existsSync(path.join(outside, 'a.yml'))).toBe(false);
  expect(await refusal('save', { path: 'taken.yml' })).toContain('already exists');
  expect(await call('run', { paths: ['red.yml'] })).toMatchObject({
    isError: true,
    pictures: [{ type: 'image' }],
  });

  // Paths that were relative to the working folder still lead to the same files.
  await call('save', { path: 'deep/er/cat.yml' });
  expect((await call('run', { paths: ['deep'] })).text).toBe('1 passed');

  const { resources } = await client.listResources();
  expect((await client.readResource(resources[0])).contents[0].text).toContain('# The sequence language');
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]))).toMatchObject({
    look: { readOnlyHint: true },
    act: { destructiveHint: true, openWorldHint: true },
    save: { destructiveHint: true, openWorldHint: false },
    run: { destructiveHint: true, openWorldHint: true },
    reset: { destructiveHint: true, openWorldHint: false },
  });
});

test('gives the agent a display of its own, and reports progress', async () => {
  const cwd = folderWith();
  // No server is there, so only a private display can work.
  const { client } = await connect(cwd, { DISPLAY: ':64000' });
  const progress: number[] = [];
  const onprogress = (each) => progress.push(each.progress) === 2 && writeFileSync(`${cwd}/heard`, '');
  const steps = [
    { expect: { window: 'Any', mode: 'absent' } },
    { expect: { file: 'heard' }, timeoutMs: 60_000 },
  ];
  expect(
    await client.callTool({ name: 'act', arguments: { steps } }, undefined, { onprogress }),
  ).toMatchObject({ isError: false });
  expect(progress.slice(0, 2)).toEqual([1, 2]);
});

test.each(['GTK 3', 'Tk'] as const)(
  'saves what goes in a password field of %s as a secret',
  async (toolkit) => {
    const cwd = folderWith();
    const { call } = await connect(cwd);
    const acted = await call('act', {
      steps: `
- launch: ${JSON.stringify(COMMANDS[toolkit])}
- focus: Order form
- { fill: Full name, value: Ann }
- { fill: Password, value: 0071234 }
- press: ctrl+a
- type: x7Kq+(zebra
- set: { code: tiger-lily-9 }
- { if: { window: Order form }, then: [{ fill: Password, value: "\${code}" }] }
- run: [test, 0071234, "!=", "no x7Kq+(zebra"]`,
    });
    expect(acted.text).toContain('Step 4 typed a password. It will be saved as ${PASSWORD}');
    expect((await call('act', { steps: [{ fill: 'Password', value: '${PASSWORD}' }] })).isError).toBe(false);
    await call('save', { path: 'a.yml' });
    const saved = readFileSync(path.join(cwd, 'a.yml'), 'utf8');
    expect(saved).toContain('secrets: [PASSWORD, PASSWORD_2, PASSWORD_3]');
    expect(saved).toContain('value: Ann');
    expect(saved).not.toMatch(/71234|zebra|tiger/);
    await call('reset');
    expect((await call('run', { paths: ['a.yml'] })).text).toBe('1 passed');
  },
);

test('ends its programs when its input closes', async () => {
  const cwd = folderWith();
  const { client, call } = await connect(cwd);
  await call('act', {
    steps: [{ launch: 'echo $$ > pid; exec sleep 600' }, { expect: { file: 'pid', contains: '\n' } }],
  });
  const pid = Number(readFileSync(path.join(cwd, 'pid'), 'utf8'));
  await client.close();
  await expect.poll(() => existsSync(`/proc/${pid}/cwd`), { timeout: 20_000 }).toBe(false);
});
