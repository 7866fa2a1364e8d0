import { DisplayError } from '../desktop.js';
import type { Connection } from './connection.js';
import { modernKeysym } from './keysyms.js';
import { waitForFocusedProgram } from './ping.js';

/** A key, and whether the wanted keysym is on its first level or its second. */
export interface Position {
  readonly keycode: number;
  readonly level: 0 | 1;
}

type Pair = readonly [number, number];

const NONE: Pair = [0, 0];
/** Keycode 8 stands for no physical key, and some programs ignore it. */
const FIRST_USABLE_KEYCODE = 9;

/** Finds keysyms on the current layout, and binds those that it lacks to keys that it does not use. */
export class Keymap {
  private keys = new Map<number, Pair>();
  private spare: number[] = [];
  private readonly bound = new Map<number, Pair>();

  constructor(private readonly x: Connection) {}

  /** The layout can change at any time, and reading it costs less than following its events. */
  async refresh(): Promise<void> {
    const { min_keycode, max_keycode } = this.x.setup;
    const first = Math.max(min_keycode, FIRST_USABLE_KEYCODE);
    const rows = await this.x.request<number[][]>((reply) =>
      this.x.client.GetKeyboardMapping(first, max_keycode - first + 1, reply),
    );
    this.keys = new Map(
      rows.map(([a = 0, b = 0], index) => [first + index, [modernKeysym(a), modernKeysym(b)]]),
    );
    for (const [keycode, [keysym]] of this.bound) {
      if (this.keys.get(keycode)?.[0] !== keysym) this.bound.delete(keycode);
    }
    this.spare = rows.flatMap((row, index) =>
      this.bound.has(first + index) || row.every((keysym) => keysym === 0) ? [first + index] : [],
    );
  }

  find(keysym: number): Position | undefined {
    for (const [keycode, pair] of this.keys) {
      if (pair.includes(keysym)) return { keycode, level: pair[0] === keysym ? 0 : 1 };
    }
    return undefined;
  }

  /**
   * Binds the first keysym, and as many of the rest as there is room for: every change makes each program
   * on the display read the whole keymap again.
   */
  async bind(keysyms: readonly [number, ...number[]]): Promise<Position> {
    if (this.freeSlots().length === 0) await this.forgetBindings();
    const missing = [...new Set(keysyms)].filter((keysym) => !this.find(keysym));
    const changes = new Map<number, Pair>();
    for (const [index, { keycode, level }] of this.freeSlots().entries()) {
      const keysym = missing[index];
      if (keysym === undefined) break;
      // Alone on its key, a capital would be turned into a small and a capital letter.
      const pair: Pair = [level === 0 ? keysym : (this.bound.get(keycode) ?? NONE)[0], keysym];
      for (const table of [changes, this.bound, this.keys]) table.set(keycode, pair);
    }
    await this.write(changes);
    const position = this.find(keysyms[0]);
    if (position) return position;
    throw new DisplayError(
      `the keyboard layout of display ${this.x.address.name} lacks a character and has no unused key to put it on. ` +
        'Load the layout afresh with setxkbmap.',
    );
  }

  /** A busy program reads the keymap late, so spare keys stay bound until the desktop closes. */
  async restore(): Promise<void> {
    if (this.bound.size === 0) return;
    await this.refresh();
    await waitForFocusedProgram(this.x, 500);
    await this.write(new Map([...this.bound.keys()].map((keycode) => [keycode, NONE])));
  }

  private async forgetBindings(): Promise<void> {
    await waitForFocusedProgram(this.x, 10_000);
    for (const keycode of this.bound.keys()) this.keys.set(keycode, NONE);
    for (const keycode of this.bound.keys()) this.bound.set(keycode, NONE);
  }

  private freeSlots(): Position[] {
    const slots = (level: 0 | 1, isFree: (pair: Pair) => boolean): Position[] =>
      this.spare
        .filter((keycode) => isFree(this.bound.get(keycode) ?? NONE))
        .map((keycode) => ({ keycode, level }));
    return [...slots(0, ([first]) => first === 0), ...slots(1, ([first, second]) => first === second)];
  }

  private write(changes: ReadonlyMap<number, Pair>): Promise<void> {
    return this.x.perform(() => {
      for (const [keycode, pair] of changes) this.x.client.ChangeKeyboardMapping(keycode, 2, [...pair]);
    });
  }
}
