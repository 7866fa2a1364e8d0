// A keyboard of our own, through virtual-keyboard. Its layout reaches a program in order with its keys, so it can be
// changed between any two.
import { rm, writeFile } from 'node:fs/promises';
import { systemClock } from '../../system/clock.js';
import { DisplayError, type Typing } from '../desktop.js';
import { keysOfText, type Key } from '../keys.js';
import { timestamp, type Connection } from './connection.js';
import { CODES, HELD_BITS, keymapText, LOCK_BITS, positionOf, SPARE_CODES, type Position } from './keymap.js';

const REQUESTS = { create: 0, keymap: 0, key: 1, modifiers: 2 };
const XKB_TEXT = 1;
/** How far into a text to look for more characters to bind along with one. */
const LOOK_AHEAD = 2000;
/** XKB has no symbol for these, or toolkits take it for no text. */
const UNTYPABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

export class Keyboard {
  private readonly id: number;
  private spares: readonly string[] = [];
  /** For each key that is down, by its name or character, the codes that were pressed to give it. */
  private readonly held = new Map<string, readonly number[]>();
  private readonly down = new Set<number>();
  private locks = 0;

  private constructor(
    private readonly wayland: Connection,
    seat: number,
    private readonly keymapFile: string,
  ) {
    const manager = wayland.bind('zwp_virtual_keyboard_manager_v1', 1);
    this.id = wayland.create();
    wayland.send(manager, REQUESTS.create, seat, this.id);
  }

  static async open(wayland: Connection, seat: number, keymapFile: string): Promise<Keyboard> {
    const keyboard = new Keyboard(wayland, seat, keymapFile);
    await keyboard.sendKeymap();
    return keyboard;
  }

  async press(key: Key): Promise<void> {
    checkTypable(key);
    if (this.held.has(nameOf(key))) return;
    const codes = codesOf(await this.locate(key, () => []));
    this.held.set(nameOf(key), codes);
    const lock = Object.entries(LOCK_BITS).find(([name]) => name === key)?.[1];
    if (lock !== undefined) this.locks ^= 1 << lock;
    this.send(codes, 'down', typeof key === 'string' ? this.locks : 0);
    await this.wayland.sync();
  }

  release(key: Key): Promise<void> {
    const codes = this.held.get(nameOf(key)) ?? [];
    this.held.delete(nameOf(key));
    this.send(codes.toReversed(), 'up', this.locks);
    return this.wayland.sync();
  }

  async type(text: string, { intervalMs, between, signal }: Typing): Promise<void> {
    const keys = keysOfText(text);
    keys.forEach(checkTypable);
    for (const [index, key] of keys.entries()) {
      if (index > 0) await between?.();
      await systemClock.sleep(index === 0 ? 0 : intervalMs, signal);
      const codes = codesOf(await this.locate(key, () => keys.slice(index, index + LOOK_AHEAD)));
      this.send(codes, 'down', 0);
      this.send(codes.toReversed(), 'up', this.locks);
      await this.wayland.sync();
    }
  }

  /** Puts a character that the layout lacks on a spare key, along with those that come next. */
  private async locate(key: Key, upcoming: () => readonly Key[]): Promise<Position> {
    const known = positionOf(key, this.spares);
    if (known) return known;
    const wanted = [...new Set([key, ...upcoming()].filter((each) => !positionOf(each, [])).map(nameOf))];
    this.spares = SPARE_CODES.map(
      (code, index) => (this.down.has(code) ? this.spares[index] : wanted.shift()) ?? '',
    );
    await this.sendKeymap();
    const bound = positionOf(key, this.spares);
    if (bound) return bound;
    throw new DisplayError(`only ${SPARE_CODES.length} keys that a US keyboard lacks can be held at once`);
  }

  private async sendKeymap(): Promise<void> {
    const keymap = Buffer.from(`${keymapText(this.spares)}\0`);
    await writeFile(this.keymapFile, keymap, { mode: 0o600 });
    this.wayland.tell({ kind: 'file', path: this.keymapFile });
    this.wayland.send(this.id, REQUESTS.keymap, XKB_TEXT, keymap.length);
    await this.wayland.sync();
    await rm(this.keymapFile, { force: true });
    this.sendState(this.locks);
  }

  /** Leaves alone a key that is held for another's sake: Shift, mostly. */
  private send(codes: readonly number[], state: 'down' | 'up', locks: number): void {
    const held = [...this.held.values()].flat();
    if (state === 'down') this.sendState(locks);
    for (const code of codes) {
      if (state === 'down' ? this.down.has(code) : held.includes(code)) continue;
      this.down[state === 'down' ? 'add' : 'delete'](code);
      this.wayland.send(this.id, REQUESTS.key, timestamp(), code, Number(state === 'down'));
      this.sendState(locks);
    }
  }

  /** The compositor does not work out the modifiers from the keys of such a keyboard. */
  private sendState(locks: number): void {
    const held = Object.entries(HELD_BITS)
      .filter(([name]) => this.down.has(CODES[name as keyof typeof HELD_BITS]))
      .reduce((mask, [, bit]) => mask | (1 << bit), 0);
    this.wayland.send(this.id, REQUESTS.modifiers, held, 0, locks, 0);
  }
}

function nameOf(key: Key): string {
  return typeof key === 'string' ? key : key.character;
}

function codesOf({ code, shifted }: Position): number[] {
  return shifted ? [CODES.shift, code] : [code];
}

function checkTypable(key: Key): void {
  if (typeof key === 'string' || !UNTYPABLE.test(key.character)) return;
  const code = (key.character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  throw new DisplayError(
    `U+${code} cannot be typed, since no key gives it. Leave it out, or use "press" for a key.`,
  );
}
