import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NAMED_KEYS } from '../../src/desktop/keys.js';
import { folderWith } from '../support/folder.js';
import {
  AT_ONCE,
  descendants,
  eventTester,
  eventually,
  launch,
  open,
  run,
  terminal,
  until,
  usersDesktop,
  windowTitled,
} from './stage.js';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const TEXT = `localhost @#Ω\t${ASCII}\néÉß€ жЖ 日😀`;
const han = (count) => String.fromCodePoint(...Array.from({ length: count }, (_, index) => 0x4e00 + index));

async function chord(desktop, ...keys) {
  for (const key of keys) await desktop.setKey(key, 'down');
  for (const key of keys.reverse()) await desktop.setKey(key, 'up');
}

describe('typing', () => {
  test.each(['us', 'fr', 'de', 'ru'])(
    'is exact on the %s layout, with Caps Lock off and on',
    async (layout) => {
      const user = await usersDesktop();
      await run(user.env, 'setxkbmap', layout);
      const [desktop, typed] = [await user.open(), await terminal(user.env)];
      await desktop.type(TEXT, AT_ONCE);
      await eventually(typed).toBe(TEXT);
      await chord(desktop, 'capslock');
      await desktop.type(TEXT, AT_ONCE);
      await eventually(typed).toBe(TEXT + TEXT);
      expect((await user.ask('QueryPointer', user.x.root)).keyMask, 'Caps Lock is still on').toBe(2);
    },
  );

  test("is exact while the user's second layout is in use, and leaves it in use", async () => {
    const user = await usersDesktop();
    await run(user.env, 'setxkbmap', 'us,ru');
    const xkb = (await user.x.extension('xkb'))!;
    await user.x.perform(() => xkb.LatchLockState(xkb.UseCoreKbd, 0, 0, true, 1, 0, 0, false, 0));
    const [desktop, typed] = [await user.open(), await terminal(user.env)];
    await desktop.type('Hello, мир', AT_ONCE);
    await eventually(typed).toBe('Hello, мир');
    expect(await user.x.request((reply) => xkb.GetState(xkb.UseCoreKbd, reply))).toMatchObject({
      lockedGroup: 1,
    });
  });

  test('follows a change of layout between two texts', async () => {
    const user = await usersDesktop();
    const [desktop, typed] = [await user.open(), await terminal(user.env)];
    await desktop.type('qazΩ', AT_ONCE);
    await eventually(typed).toBe('qazΩ');
    await run(user.env, 'setxkbmap', 'fr');
    await desktop.type('qazΩ', AT_ONCE);
    await eventually(typed).toBe('qazΩqazΩ');
  });

  test('gives any mixture of scripts, and one Enter for each kind of line end', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    const typed = await terminal(env);
    const unit = fc.constantFrom(...TEXT, ...'ÀàÿĀāİıΣσςאع\u00a0\u0301', '\r\n', '\r');
    const text = fc.sample(fc.string({ unit, maxLength: 30 }), { seed: 7, numRuns: 20 }).join('.');
    await desktop.type(text, AT_ONCE);
    await eventually(typed).toBe(text.replace(/\r\n?/g, '\n'));
  });

  test('waits for a busy program before it reuses spare keys', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    const file = path.join(folderWith({ 'busy.txt': '' }), 'busy.txt');
    await launch(env, 'mousepad', file);
    await until(async () => (await windowTitled(desktop, 'busy.txt')).active);
    const [mousepad] = await descendants(`mousepad ${file}`);
    process.kill(mousepad, 'SIGSTOP');
    setTimeout(() => process.kill(mousepad, 'SIGCONT'), 1000);
    await desktop.type(han(150), AT_ONCE);
    await chord(desktop, 'ctrl', { character: 's' });
    await eventually(() => readFileSync(file, 'utf8')).toBe(han(150));
  });

  test('stops between two keys when it is canceled', async () => {
    const user = await usersDesktop();
    const [desktop, typed] = [await user.open(), await terminal(user.env)];
    const cancel = new AbortController();
    const typing = desktop.type('ABC', { intervalMs: 60_000, signal: cancel.signal });
    await eventually(typed).toBe('A');
    cancel.abort(new Error('enough'));
    await expect(typing).rejects.toThrow('enough');
    expect(await user.held()).toEqual({ keys: false, buttons: false });
  });
});

describe('keys', () => {
  test("a character's key gets Shift where the layout needs it, and ignores Caps Lock", async () => {
    const user = await usersDesktop();
    await run(user.env, 'setxkbmap', 'fr');
    const [desktop, typed] = [await user.open(), await terminal(user.env)];
    await chord(desktop, 'capslock');
    for (const character of 'a1&+@ω') await chord(desktop, { character });
    await chord(desktop, 'shift', { character: 'q' });
    await chord(desktop, 'ctrl', { character: 'a' });
    await eventually(typed).toBe('a1&+@ωQ\x01');
  });

  test('Shift that was held for its own sake outlasts a character that needed it', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    const typed = await terminal(env);
    await desktop.setKey('shift', 'down');
    await chord(desktop, { character: '+' });
    await chord(desktop, { character: 'a' });
    await eventually(typed).toBe('+A');
  });

  test('every named key arrives as itself, with nothing taken by the window manager', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    const events = await eventTester(env);
    for (const key of NAMED_KEYS) await chord(desktop, key);
    await chord(desktop, 'alt', 'f4');
    const numbered = (prefix, from, to) =>
      Array.from({ length: to - from + 1 }, (_, index) => prefix + (from + index));
    await eventually(() =>
      events().flatMap((event) => (event.startsWith('+') ? event.slice(1) : [])),
    ).toEqual([
      ...'Control_L Shift_L Alt_L ISO_Level3_Shift Super_L Return Tab Escape BackSpace Delete Insert space'.split(
        ' ',
      ),
      ...'Up Down Left Right Home End Prior Next Caps_Lock Num_Lock Scroll_Lock Print Pause Menu'.split(' '),
      ...numbered('F', 1, 24),
      ...numbered('KP_', 0, 9),
      ...'Add Subtract Multiply Divide Decimal'.split(' ').map((name) => `KP_${name}`),
      ...'RaiseVolume LowerVolume Mute Play Next Prev'.split(' ').map((name) => `XF86Audio${name}`),
      'Alt_L',
      'F4',
    ]);
  });

  test('a key that is released late does not repeat on a virtual display', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    const typed = await terminal(env);
    await desktop.setKey({ character: 'a' }, 'down');
    await new Promise((resolve) => setTimeout(resolve, 900));
    await desktop.setKey({ character: 'a' }, 'up');
    await desktop.type('.', AT_ONCE);
    await eventually(typed).toBe('a.');
  });

  test('a key that the layout lacks gets no Shift, however many others have been bound', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    await desktop.type(han(25), AT_ONCE);
    const events = await eventTester(env);
    await chord(desktop, 'f20');
    await eventually(events).toEqual(['+F20', '-F20']);
  });

  test('keypad digits are digits with Num Lock off', async () => {
    const { desktop, env } = await open({ display: 'virtual', size: '800x600' });
    const typed = await terminal(env);
    for (const key of ['num4', 'decimal', 'num2']) await chord(desktop, key);
    await eventually(typed).toBe('4.2');
  });
});

test('closing releases what is held and puts the keymap back', async () => {
  const user = await usersDesktop();
  const keysyms = async () =>
    (await user.ask('GetKeyboardMapping', 8, 248)).map((row) => [...new Set(row.filter(Boolean))]);
  const before = await keysyms();
  const desktop = await user.open();
  await desktop.type(han(45), AT_ONCE);
  await desktop.type('日本語', AT_ONCE);
  await desktop.setKey('ctrl', 'down');
  await desktop.setKey({ character: '!' }, 'down');
  await desktop.setButton('left', 'down');
  expect(await user.held()).toEqual({ keys: true, buttons: true });
  expect(await keysyms()).not.toEqual(before);
  await desktop.close();
  expect(await user.held()).toEqual({ keys: false, buttons: false });
  expect(await keysyms()).toEqual(before);
});
