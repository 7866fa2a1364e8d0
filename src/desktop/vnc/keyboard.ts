import { systemClock } from '../../system/clock.js';
import { DisplayError, type Typing } from '../desktop.js';
import { keysOfText, type Key } from '../keys.js';
import { keysymOf, SHIFT } from '../x11/keysyms.js';
import type { RfbClient } from './client.js';

type KeyEvent = readonly [keysym: number, state: 'down' | 'up'];

/** The symbols of a US keyboard, and what the same keys give with Shift. */
const PLAIN_SYMBOLS = "`1234567890-=[]\\;',./";
const SHIFTED_SYMBOLS = '~!@#$%^&*()_+{}|:"<>?';

/**
 * An X server binds each character that its layout lacks to an unused key, and drops the character without a word
 * once it has none left. A fresh x11vnc has 18 and TigerVNC 19; this leaves some for other programs.
 */
export const SPARE_KEYS = 14;
export const SPARE_KEYS_VARIABLE = 'SIGHTLOOP_VNC_SPARE_KEYS';
/** QEMU passes on a key event every 10 ms, and drops those that its queue has no room for. */
const QEMU_EVENT_MS = 12;

export class Keyboard {
  /** For each keysym that is down, those that were pressed to give it. */
  private readonly held = new Map<number, number[]>();

  /** The characters beyond ASCII that have been sent. */
  private unusual: ReadonlySet<string> = new Set();

  constructor(
    private readonly client: RfbClient,
    private readonly spareKeys = Infinity,
  ) {}

  /** Waits for no answer: on a slow link the key would be down for long enough to repeat. */
  press(key: Key): void {
    if (this.held.has(keysymOf(key))) return;
    const meant = this.held.has(SHIFT) ? withShift(key) : key;
    this.admit([meant]);
    const keysyms = keysymsFor(meant);
    this.client.sendKeys(this.events(keysyms, 'down'));
    this.held.set(keysymOf(key), keysyms);
  }

  async release(key: Key): Promise<void> {
    this.letGo(keysymOf(key));
    await this.client.sync();
  }

  async type(text: string, { intervalMs, between, signal }: Typing): Promise<void> {
    const keys = keysOfText(text);
    this.admit(keys);
    const eventMs = this.client.qemuPointer ? QEMU_EVENT_MS : 0;
    let pauseMs = 0;
    for (const [index, keysyms] of keys.map(keysymsFor).entries()) {
      await Promise.all([index > 0 && between?.(), systemClock.sleep(pauseMs, signal)]);
      pauseMs = Math.max(intervalMs, keysyms.length * 2 * eventMs);
      this.client.sendKeys([...this.events(keysyms, 'down'), ...this.events(keysyms.toReversed(), 'up')]);
    }
    await this.client.sync();
  }

  /** Gives whether any was held. */
  releaseAll(): boolean {
    const keysyms = [...this.held.keys()].reverse();
    for (const keysym of keysyms) this.letGo(keysym);
    return keysyms.length > 0;
  }

  private letGo(keysym: number): void {
    const keysyms = this.held.get(keysym) ?? [];
    this.held.delete(keysym);
    this.client.sendKeys(this.events(keysyms.toReversed(), 'up'));
  }

  /** Leaves alone a key that is held for another's sake: Shift, mostly. */
  private events(keysyms: readonly number[], state: 'down' | 'up'): KeyEvent[] {
    const held = [...this.held.values()].flat();
    return keysyms.filter((keysym) => !held.includes(keysym)).map((keysym) => [keysym, state]);
  }

  /** Throws, before any is sent, if one of these keys could be dropped. The text may be a secret, so none is named. */
  private admit(keys: readonly Key[]): void {
    const { qemuPointer, server } = this.client;
    const characters = keys.flatMap((key) =>
      typeof key === 'string' || /^[ -~]$/.test(key.character) ? [] : key.character,
    );
    const unusual = new Set([...this.unusual, ...characters]);
    if (characters.some((character) => /[\p{Cc}\p{Cs}]/u.test(character))) {
      throw new DisplayError(
        `${server.name} has no key for a control character in this text. Use "press" for a chord such as ctrl+c`,
      );
    }
    if (qemuPointer && characters.length > 0) {
      throw new DisplayError(
        `${server.name} is QEMU, which has only the keys of a US keyboard, and would drop a character of this text. Type ASCII, or run a VNC server inside the guest`,
      );
    }
    if (unusual.size > this.spareKeys) {
      throw new DisplayError(
        `${server.name} may drop characters: this makes ${unusual.size} different ones beyond ASCII, and its server may have only ${this.spareKeys} keys to spare for them. ` +
          `If its layout has them, or it types any character, raise ${SPARE_KEYS_VARIABLE}`,
      );
    }
    this.unusual = unusual;
  }
}

/** A server gives the very character that it is sent, and would lift Shift or turn on Caps Lock to give a plain one. */
function withShift(key: Key): Key {
  if (typeof key === 'string') return key;
  const shifted = SHIFTED_SYMBOLS[PLAIN_SYMBOLS.indexOf(key.character)] ?? key.character.toUpperCase();
  return shifted.length === key.character.length ? { character: shifted } : key;
}

/** Servers that emulate a keyboard want Shift where a US keyboard has it. The others set it aside if need be. */
function keysymsFor(key: Key): number[] {
  const needsShift =
    typeof key !== 'string' && (/[A-Z]/.test(key.character) || SHIFTED_SYMBOLS.includes(key.character));
  return needsShift ? [SHIFT, keysymOf(key)] : [keysymOf(key)];
}
