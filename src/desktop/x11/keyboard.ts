import type { Extensions } from 'x11';
import { systemClock } from '../../system/clock.js';
import type { Typing } from '../desktop.js';
import { keysOfText, type Key } from '../keys.js';
import type { Connection } from './connection.js';
import { Keymap, type Position } from './keymap.js';
import { keysymOf, needsNumLock, SHIFT } from './keysyms.js';

const SHIFT_LOCK = 1;
const CAPS_LOCK = 2;
const NUM_LOCK = 16;
/** How far into a text to look for more characters to bind along with one. */
const LOOK_AHEAD = 2000;

interface Locks {
  readonly lockedMods: number;
  /** Which of the user's layouts is in use. */
  readonly lockedGroup: number;
}

export class Keyboard {
  private readonly keymap: Keymap;
  /** For each keysym that is down, the keycodes that were pressed to give it. */
  private readonly held = new Map<number, number[]>();

  constructor(
    private readonly x: Connection,
    private readonly xtest: Extensions['xtest'],
    private readonly xkb: Extensions['xkb'],
  ) {
    this.keymap = new Keymap(x);
  }

  async press(key: Key): Promise<void> {
    const keysym = keysymOf(key);
    if (this.held.has(keysym)) return;
    await this.readLayout();
    const keycodes = await this.keycodesFor(keysym, await this.keymap.locateForChord(keysym));
    const press = (): void => {
      this.held.set(keysym, keycodes);
      this.send(this.xtest.KeyPress, keycodes);
    };
    const dependsOnLocks = typeof key !== 'string' || needsNumLock(keysym);
    await (dependsOnLocks ? this.withLocksFor(keysym, press) : this.x.perform(press));
  }

  release(key: Key): Promise<void> {
    return this.x.perform(() => this.letGo(keysymOf(key)));
  }

  async type(text: string, { intervalMs, between, signal }: Typing): Promise<void> {
    const keysyms = keysOfText(text).map(keysymOf);
    await this.readLayout();
    for (const [index, keysym] of keysyms.entries()) {
      if (index > 0) await between?.();
      await systemClock.sleep(index === 0 ? 0 : intervalMs, signal);
      const position = await this.keymap.locate(keysym, () => keysyms.slice(index, index + LOOK_AHEAD));
      const keycodes = await this.keycodesFor(keysym, position);
      // Press and release leave together, so that no stall of this process lets the key repeat.
      await this.withLocksFor(keysym, () => {
        this.send(this.xtest.KeyPress, keycodes);
        this.send(this.xtest.KeyRelease, keycodes.toReversed());
      });
    }
  }

  async close(): Promise<void> {
    await this.x.perform(() => {
      for (const keysym of [...this.held.keys()].reverse()) this.letGo(keysym);
    });
    await this.keymap.restore();
  }

  // The server shows the layout of the keyboard last used, and XTEST's can differ from the real one's.
  // Releasing a key that is not down makes XTEST's the last used, and reaches no program.
  private async readLayout(): Promise<void> {
    await this.x.perform(() => this.send(this.xtest.KeyRelease, [this.x.setup.min_keycode]));
    await this.keymap.refresh();
  }

  private async keycodesFor(keysym: number, { keycode, level }: Position): Promise<number[]> {
    if (level === 0 || needsNumLock(keysym)) return [keycode];
    return [(await this.keymap.locateForChord(SHIFT)).keycode, keycode];
  }

  private letGo(keysym: number): void {
    const keycodes = this.held.get(keysym) ?? [];
    this.held.delete(keysym);
    this.send(this.xtest.KeyRelease, keycodes.toReversed());
  }

  /** Leaves alone a key that is held for another's sake: Shift, mostly. */
  private send(type: number, keycodes: readonly number[]): void {
    const held = [...this.held.values()].flat();
    for (const keycode of keycodes) {
      if (type === this.xtest.KeyRelease && held.includes(keycode)) continue;
      this.xtest.FakeInput(type, keycode, 0, 0, 0, 0);
    }
  }

  /** A key event carries the locks of its moment, so the user's own can come back straight after it. */
  private async withLocksFor(keysym: number, send: () => void): Promise<void> {
    const { xkb } = this;
    const users = await this.x.request<Locks>((reply) => xkb.GetState(xkb.UseCoreKbd, reply));
    const lockedMods = (users.lockedMods & ~(SHIFT_LOCK | CAPS_LOCK)) | (needsNumLock(keysym) ? NUM_LOCK : 0);
    if (lockedMods === users.lockedMods && users.lockedGroup === 0) return this.x.perform(send);
    const lock = (locks: Locks): void =>
      xkb.LatchLockState(xkb.UseCoreKbd, 0xff, locks.lockedMods, true, locks.lockedGroup, 0, 0, false, 0);
    await this.x.perform(() => {
      lock({ lockedMods, lockedGroup: 0 });
      send();
      lock(users);
    });
  }
}
