// What the nut-js driver does on Windows and macOS, checked on the shapes that libnut gives there.
// What Wine can show is in test/wine/.
import fc from 'fast-check';
import { Key } from '@nut-tree-fork/shared';
import { describe, expect, test } from 'vitest';
import { isBlack } from '../../src/desktop/desktop.js';
import { NAMED_KEYS } from '../../src/desktop/keys.js';
import { nutKey } from '../../src/desktop/nut/key-names.js';
import { checkConsole, checkGrants } from '../../src/desktop/nut/macos.js';
import { frameOf, toPointer, visibleWindows } from '../../src/desktop/nut/mapping.js';
import { windowsIn } from '../../src/desktop/nut/macos-windows.js';
import { NutDesktop } from '../../src/desktop/nut/nut-desktop.js';
import { typeCharacter } from '../../src/desktop/nut/win32/keys.js';
import { checkLogin, readLogin } from '../../src/desktop/nut/win32/login.js';
import { focus } from '../../src/desktop/nut/win32/window-requests.js';

const box = (x, y, width, height) => ({ x, y, width, height });
const RETINA = { monitor: box(0, 0, 1440, 900), capture: { width: 2880, height: 1800 } };
const ABOVE = { monitor: box(0, -484, 1920, 1080), capture: { width: 1920, height: 1080 } };

function recorder() {
  const calls: string[] = [];
  const call = async (...words) =>
    void calls.push(words.map((word) => (word.x === undefined ? word : `${word.x},${word.y}`)).join(' '));
  return { calls, call };
}

async function desktopWith({ monitor, capture }, system = {}, positions: object[] = []) {
  const { calls, call } = recorder();
  const child = {
    call: async (name, ...args) =>
      name === 'capture'
        ? { monitor, frame: capture }
        : name === 'position'
          ? positions.shift()
          : call(name, ...args),
    calls: { throwIfFailed() {} },
  };
  const desktop = new NutDesktop({ env: {} }, { typeText: (text) => call('text', text), ...system }, child);
  await desktop.capture();
  return { desktop, calls };
}

describe('the pointer', () => {
  test.each([
    ["a capture at twice the pointer's resolution", RETINA, { x: 80, y: 510 }, 'move 40,255'],
    ['a monitor above the origin', ABOVE, { x: 7, y: 100 }, 'move 7,-384'],
    [
      'Windows at 150 %',
      { monitor: box(0, 0, 1280, 720), capture: ABOVE.capture },
      { x: 1919, y: 300 },
      'move 1279,200',
    ],
  ])('lands on the match with %s', async (_, view, match, expected) => {
    const { desktop, calls } = await desktopWith(view);
    await desktop.movePointer(match);
    expect(calls).toEqual([expected]);
  });

  test('is waited for where a move is only posted', async () => {
    const positions = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
      { x: 40, y: 255 },
    ];
    const { desktop } = await desktopWith(RETINA, { movesLate: true }, positions);
    await desktop.movePointer({ x: 80, y: 510 });
    expect(positions).toEqual([]);
  });

  test('never leaves the captured monitor', () => {
    const anywhere = fc.integer({ min: -5000, max: 5000 });
    const stays = (x, y) => {
      const at = toPointer(ABOVE, { x, y });
      return at.x >= 0 && at.x < 1920 && at.y >= -484 && at.y < 596;
    };
    fc.assert(fc.property(anywhere, anywhere, stays), { seed: 1 });
  });

  test("turns the wheel in the system's units", async () => {
    const { desktop, calls } = await desktopWith(ABOVE, { notch: 120 });
    await desktop.scroll('down', 2);
    expect(calls).toEqual(['scroll down 120', 'scroll down 120']);
  });
});

describe('the keyboard', () => {
  test("every named key but Pause is one of nut-js's", () => {
    const names = NAMED_KEYS.filter((key) => key !== 'pause').map(nutKey);
    expect(names.filter((name) => !(name in Key))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
    expect(() => nutKey('pause')).toThrow('cannot press the key "pause"');
  });

  test('a symbol is text by itself and gets Shift in a chord', async () => {
    const { desktop, calls } = await desktopWith(ABOVE);
    for (const chord of [[{ character: '+' }], ['ctrl', { character: '+' }]]) {
      for (const key of chord) await desktop.setKey(key, 'down');
      for (const key of chord.reverse()) await desktop.setKey(key, 'up');
    }
    expect(calls).toEqual([
      'text +',
      ...['LeftControl', 'LeftShift', 'Equal'].map((key) => `key ${key} down`),
      ...['Equal', 'LeftShift', 'LeftControl'].map((key) => `key ${key} up`),
    ]);
  });

  test('a chord with a character that libnut would drop is an error', async () => {
    const { desktop } = await desktopWith(ABOVE);
    await desktop.setKey('ctrl', 'down');
    await expect(desktop.setKey({ character: 'é' }, 'down')).rejects.toThrow('cannot press "é"');
  });
});

describe('windows', () => {
  test("leave out helpers, minimised windows and those of other monitors, and keep the system's order", () => {
    const all = [
      { id: 1, title: '', box: box(0, 1040, 1920, 40) },
      { id: 2, title: 'Save As', box: box(300, 200, 900, 600) },
      { id: 3, title: 'Default IME', box: box(0, 0, 0, 0) },
      { id: 4, title: 'GDI+ Window (notepad.exe)', box: box(0, 0, 1, 1) },
      { id: 5, title: 'Untitled - Notepad', box: box(-8, -8, 1936, 1056) },
      { id: 6, title: 'Minimised', box: box(-32000, -32000, 160, 28) },
      { id: 7, title: 'Elsewhere', box: box(1920, 0, 800, 600) },
    ];
    const view = { monitor: box(0, 0, 1920, 1080), capture: ABOVE.capture };
    expect(visibleWindows(view, { all, active: 2 })).toEqual([
      { ...all[1], active: true },
      { ...all[4], active: false },
    ]);
  });

  test('are given in the pixels of the capture', () => {
    const windows = { all: [{ id: 9, title: 'Notes', box: box(100, 25, 600, 400) }], active: -1 };
    expect(visibleWindows(RETINA, windows)[0].box).toEqual(box(200, 50, 1200, 800));
    expect(visibleWindows(ABOVE, windows)[0].box).toEqual(box(100, 509, 600, 400));
  });
});

describe('a capture', () => {
  test('loses the padding of its rows', () => {
    const data = Uint8Array.from([1, 2, 3, 4, 9, 9, 9, 9, 5, 6, 7, 8, 9, 9, 9, 9]);
    const frame = frameOf({ width: 1, height: 2, data, bitsPerPixel: 32, byteWidth: 8 });
    expect([...frame.data]).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  test('is black whatever its unused bytes hold', () => {
    expect(isBlack({ width: 1, height: 1, data: Uint8Array.of(0, 0, 0, 255) })).toBe(true);
    expect(isBlack({ width: 1, height: 1, data: Uint8Array.of(0, 0, 1, 255) })).toBe(false);
  });
});

describe('what Wine never does, on answers shaped as Windows documents them', () => {
  test('the foreground is refused until the process has sent input, and the key that it sends is no real key', async () => {
    const sent: number[] = [];
    let front = 1;
    const api = {
      isMinimised: () => 0,
      isEnabled: () => 1,
      foreground: () => front,
      setForeground: (id) => (sent.length > 0 ? (front = id) : 0),
      sendInput: (count, inputs) => (sent.push(inputs.readUInt16LE(8)), count),
    };
    await focus(api, 7);
    await focus(api, 8);
    expect([front, sent]).toEqual([8, [0xe8]]);
  });

  test('keys that are blocked are an error', () => {
    expect(() => typeCharacter({ sendInput: () => 0 }, 'é')).toThrow('Windows blocked the keys');
  });

  const loginWith = ({ state = 0, flags = 1, inputDesktop = 4 }) => {
    const session = Buffer.from(Int32Array.of(1, 0, 2, state, flags).buffer);
    return readLogin({
      windowStation: () => 3,
      describeObject: (_, __, value) => value.writeUInt32LE(1, 8),
      openInputDesktop: () => inputDesktop,
      closeDesktop: () => 1,
      querySession: (_, __, ___, data) => ((data[0] = session), 1),
      integerAt: (data, offset) => data.readInt32LE(offset),
      freeSessionData() {},
    });
  };

  test.each([
    [{ flags: 0 }, 'the desktop is locked'],
    [{ state: 4, flags: 0 }, 'Remote Desktop session is disconnected'],
    [{ inputDesktop: 0 }, 'a secure screen covers the desktop'],
  ])('a session with %o is refused', (answers, cause) => {
    expect(() => checkLogin(loginWith({}))).not.toThrow();
    expect(() => checkLogin(loginWith(answers))).toThrow(cause);
  });

  test('a desktop that is locked in mid-run gives no more pictures', async () => {
    const answers = { flags: 1 };
    const { desktop } = await desktopWith(ABOVE, { requireDesktop: () => checkLogin(loginWith(answers)) });
    answers.flags = 0;
    await expect(desktop.capture()).rejects.toThrow('the desktop is locked');
  });
});

test('macOS is refused if the login on its console is locked, or its display asleep', () => {
  const [away, here] = ['No', 'Yes'].map((answer) => `"kCGSSessionOnConsoleKey"=${answer}`);
  const locked = '"CGSSessionScreenIsLocked"=Yes';
  const registry = (...logins) =>
    `    |   "IOConsoleUsers" = (${logins.map((each) => `{${each}}`).join()})\n`;
  expect(() => checkConsole(registry(`${away},${locked}`, here), 'false\n')).not.toThrow();
  expect(() => checkConsole('', '')).not.toThrow();
  expect(() => checkConsole(registry(`${here},${locked}`), 'false\n')).toThrow('the desktop is locked');
  expect(() => checkConsole(registry(here), 'true\n')).toThrow('the display is asleep');
});

test('macOS without a permission names it and where to grant it', () => {
  expect(() => checkGrants('true true\n')).not.toThrow();
  expect(() => checkGrants('false true\n')).toThrow(/not granted Screen Recording\. In System Settings/);
  expect(() => checkGrants('true false\n')).toThrow('not granted Accessibility.');
  expect(() => checkGrants('')).toThrow('not granted Screen Recording or Accessibility');
});

test("on macOS the active window is the front program's, and neither its palette nor the menu bar", () => {
  const windows = [
    [25, 9],
    [3, 7],
    [0, 8],
    [0, 7],
  ].map(([layer, pid], id) => ({
    kCGWindowNumber: id,
    kCGWindowOwnerPID: pid,
    kCGWindowLayer: layer,
    kCGWindowBounds: { X: 1, Y: 2, Width: 300, Height: 200 },
  }));
  const { all, active } = windowsIn(JSON.stringify({ frontPid: 7, windows }));
  expect([all.map(({ id }) => id), active]).toEqual([[1, 2, 3], 3]);
  expect(all[2]).toEqual({ id: 3, pid: 7, title: '', box: box(1, 2, 300, 200) });
});
