const MODIFIERS = ['ctrl', 'shift', 'alt', 'altgr', 'cmd'] as const;

// prettier-ignore
export const NAMED_KEYS = [
  ...MODIFIERS,
  'enter', 'tab', 'escape', 'backspace', 'delete', 'insert', 'space',
  'up', 'down', 'left', 'right', 'home', 'end', 'pageup', 'pagedown',
  'capslock', 'numlock', 'scrolllock', 'printscreen', 'pause', 'menu',
  'f1', 'f2', 'f3', 'f4', 'f5', 'f6', 'f7', 'f8', 'f9', 'f10', 'f11', 'f12',
  'f13', 'f14', 'f15', 'f16', 'f17', 'f18', 'f19', 'f20', 'f21', 'f22', 'f23', 'f24',
  'num0', 'num1', 'num2', 'num3', 'num4', 'num5', 'num6', 'num7', 'num8', 'num9',
  'add', 'subtract', 'multiply', 'divide', 'decimal',
  'volumeup', 'volumedown', 'volumemute', 'playpause', 'nexttrack', 'prevtrack',
] as const;

export type NamedKey = (typeof NAMED_KEYS)[number];

/** A named key, or the key that gives one character. Letters are in lower case. */
export type Key = NamedKey | { readonly character: string };

// prettier-ignore
export const KEY_ALIASES: ReadonlyMap<string, string> = new Map(Object.entries({
  control: 'ctrl', ctrlleft: 'ctrl', ctrlright: 'ctrl', shiftleft: 'shift', shiftright: 'shift',
  option: 'alt', altleft: 'alt', altright: 'altgr',
  command: 'cmd', meta: 'cmd', super: 'cmd', win: 'cmd', winleft: 'cmd', winright: 'cmd',
  return: 'enter', esc: 'escape', del: 'delete', ins: 'insert', pgup: 'pageup', pgdn: 'pagedown',
  arrowup: 'up', arrowdown: 'down', arrowleft: 'left', arrowright: 'right',
  prtsc: 'printscreen', apps: 'menu', plus: '+', minus: '-', comma: ',', period: '.',
}));

/** Reads one key name in any letter case; `undefined` if there is no such key. */
export function parseKey(written: string, platform: NodeJS.Platform = process.platform): Key | undefined {
  const lowered = written.trim().toLowerCase();
  if (lowered === 'mod') return platform === 'darwin' ? 'cmd' : 'ctrl';
  const name = KEY_ALIASES.get(lowered) ?? lowered;
  return NAMED_KEYS.find((key) => key === name) ?? (/^\P{C}$/u.test(name) ? { character: name } : undefined);
}

/** The key names in `ctrl+shift+s`. A `+` where a name should be is the + key. */
export function splitChord(chord: string): string[] {
  return chord.trim().split(/(?<=[^+])\+/);
}

// prettier-ignore
const CONTROL_KEYS: Partial<Record<string, NamedKey>> = {
  '\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x1b': 'escape', '\x7f': 'delete',
};

/** The keys that type a text, capitals as they are. A line's end in any system's spelling is one Enter. */
export function keysOfText(text: string): Key[] {
  return Array.from(text.replace(/\r\n?/g, '\n'), (character) => CONTROL_KEYS[character] ?? { character });
}

/** The same, with neighbouring characters joined. */
export function textRuns(text: string): (NamedKey | { text: string })[] {
  const runs: (NamedKey | { text: string })[] = [];
  for (const key of keysOfText(text)) {
    const last = runs.at(-1);
    if (typeof key === 'string') runs.push(key);
    else if (typeof last === 'object') last.text += key.character;
    else runs.push({ text: key.character });
  }
  return runs;
}
