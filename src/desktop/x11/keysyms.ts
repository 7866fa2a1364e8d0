import x11 from 'x11';
import type { Key, NamedKey } from '../keys.js';

export const SHIFT = 0xffe1;

const UNICODE_BASE = 0x1000000;
const F1 = 0xffbe;
const KEYPAD_0 = 0xffb0;
const KEYPAD_DECIMAL = 0xffae;

// prettier-ignore
const KEYSYMS: Record<Exclude<NamedKey, `f${number}` | `num${number}`>, number> = {
  ctrl: 0xffe3, shift: SHIFT, alt: 0xffe9, altgr: 0xfe03, cmd: 0xffeb,
  enter: 0xff0d, tab: 0xff09, escape: 0xff1b, backspace: 0xff08, delete: 0xffff, insert: 0xff63, space: 0x20,
  up: 0xff52, down: 0xff54, left: 0xff51, right: 0xff53, home: 0xff50, end: 0xff57, pageup: 0xff55, pagedown: 0xff56,
  capslock: 0xffe5, numlock: 0xff7f, scrolllock: 0xff14, printscreen: 0xff61, pause: 0xff13, menu: 0xff67,
  add: 0xffab, subtract: 0xffad, multiply: 0xffaa, divide: 0xffaf, decimal: KEYPAD_DECIMAL,
  volumeup: 0x1008ff13, volumedown: 0x1008ff11, volumemute: 0x1008ff12,
  playpause: 0x1008ff14, nexttrack: 0x1008ff17, prevtrack: 0x1008ff16,
};

export function keysymOf(key: Key): number {
  if (typeof key !== 'string') return characterKeysym(key.character);
  const [, row, number] = /^(f|num)(\d+)$/.exec(key) ?? [];
  if (row === undefined) return KEYSYMS[key as keyof typeof KEYSYMS];
  return Number(number) + (row === 'f' ? F1 - 1 : KEYPAD_0);
}

/** Its key gives it under Num Lock, not under Shift. */
export function needsNumLock(keysym: number): boolean {
  return keysym === KEYPAD_DECIMAL || (keysym >= KEYPAD_0 && keysym <= KEYPAD_0 + 9);
}

function characterKeysym(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return /^[ -~\xa0-\xff]$/.test(character) ? code : UNICODE_BASE + code;
}

let modernKeysyms: Map<number, number> | undefined;

/** Layouts name Cyrillic, Greek and other letters by keysyms older than Unicode; this gives today's. */
export function modernKeysym(keysym: number): number {
  if (keysym <= 0xff || keysym >= 0xfd00) return keysym;
  modernKeysyms ??= new Map(
    Object.values(x11.keySyms).flatMap((entry) => {
      const character = /^\((.)\) /u.exec(entry?.description ?? '')?.[1];
      return entry && character ? [[entry.code, characterKeysym(character)]] : [];
    }),
  );
  return modernKeysyms.get(keysym) ?? keysym;
}
