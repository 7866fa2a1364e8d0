import { DisplayError } from '../desktop.js';
import type { NamedKey } from '../keys.js';
import type { NutKey } from './protocol.js';

// nut-js's Enter is the keypad's, and it drops Pause without a word.
// prettier-ignore
const NAMED: Record<Exclude<NamedKey, `f${number}` | `num${number}`>, NutKey | undefined> = {
  ctrl: 'LeftControl', shift: 'LeftShift', alt: 'LeftAlt', altgr: 'RightAlt', cmd: 'LeftSuper',
  enter: 'Return', tab: 'Tab', escape: 'Escape', backspace: 'Backspace', delete: 'Delete', insert: 'Insert',
  space: 'Space', up: 'Up', down: 'Down', left: 'Left', right: 'Right', home: 'Home', end: 'End',
  pageup: 'PageUp', pagedown: 'PageDown', capslock: 'CapsLock', numlock: 'NumLock', scrolllock: 'ScrollLock',
  printscreen: 'Print', pause: undefined, menu: 'Menu',
  add: 'Add', subtract: 'Subtract', multiply: 'Multiply', divide: 'Divide', decimal: 'Decimal',
  volumeup: 'AudioVolUp', volumedown: 'AudioVolDown', volumemute: 'AudioMute',
  playpause: 'AudioPlay', nexttrack: 'AudioNext', prevtrack: 'AudioPrev',
};

/** Each key's character and, as on a US keyboard, its character under Shift. */
// prettier-ignore
const SYMBOLS: readonly (readonly [string, NutKey])[] = [
  ['`~', 'Grave'], ['1!', 'Num1'], ['2@', 'Num2'], ['3#', 'Num3'], ['4$', 'Num4'], ['5%', 'Num5'], ['6^', 'Num6'],
  ['7&', 'Num7'], ['8*', 'Num8'], ['9(', 'Num9'], ['0)', 'Num0'], ['-_', 'Minus'], ['=+', 'Equal'],
  ['[{', 'LeftBracket'], [']}', 'RightBracket'], ['\\|', 'Backslash'], [';:', 'Semicolon'], [`'"`, 'Quote'],
  [',<', 'Comma'], ['.>', 'Period'], ['/?', 'Slash'],
];

export function nutKey(key: NamedKey): NutKey {
  const [, row, number = ''] = /^(f|num)(\d+)$/.exec(key) ?? [];
  if (row) return `${row === 'f' ? 'F' : 'NumPad'}${number}` as NutKey;
  const named = NAMED[key as keyof typeof NAMED];
  if (named) return named;
  throw new DisplayError(`the nut-js driver cannot press the key "${key}". Use another key for this step.`);
}

/** The keys to hold, in order, for a character in a chord. */
export function nutKeysFor(character: string): NutKey[] {
  if (/^[a-z]$/.test(character)) return [character.toUpperCase() as NutKey];
  const [characters, key] = SYMBOLS.find(([pair]) => pair.includes(character)) ?? [];
  if (characters && key) return characters.startsWith(character) ? [key] : ['LeftShift', key];
  throw new DisplayError(
    `the nut-js driver cannot press "${character}" together with other keys. Name a key of a US keyboard.`,
  );
}
