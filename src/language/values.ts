// Small notations inside text. Validation reads them where they are constant, the engine once they are filled.
import { KEY_ALIASES, NAMED_KEYS, parseKey, splitChord, type Key } from '../desktop/keys.js';
import { nearestWord } from '../system/suggest.js';
import type { Rgb } from '../vision/vision.js';

export class ValueError extends Error {
  readonly code = 'INVALID_VALUE';
}

export function quote(text: string): string {
  return JSON.stringify(text);
}

export function isOneOf<const T extends string>(words: readonly T[], word: string | undefined): word is T {
  return (words as readonly (string | undefined)[]).includes(word);
}

export function parseChord(chord: string): Key[] {
  return splitChord(chord).map((name) => {
    const key = parseKey(name);
    if (key !== undefined) return key;
    const parts = name.trim().split(/[- ]+/);
    const nearest = parts.every((part) => parseKey(part) !== undefined)
      ? parts.join('+')
      : nearestWord(name, [...NAMED_KEYS, ...KEY_ALIASES.keys()]);
    const fix = nearest
      ? `Did you mean "${nearest}"?`
      : 'Write keys like enter or ctrl+shift+s, and text with "type".';
    throw new ValueError(`${quote(name)} is not a key. ${fix}`);
  });
}

export function parseColor(text: string): Rgb {
  if (!/^#[\da-f]{6}$/i.test(text)) {
    throw new ValueError(
      `${quote(text)} is not a colour. Write it as "#rrggbb", in quotes, such as "#2e7d32".`,
    );
  }
  const channel = (start: number): number => parseInt(text.slice(start, start + 2), 16);
  return { red: channel(1), green: channel(3), blue: channel(5) };
}

export function formatColor({ red, green, blue }: Rgb): string {
  return `#${[red, green, blue].map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function parseTime(text: string): number {
  const day = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i.exec(text)?.[1];
  const time = Date.parse(text);
  // Date.parse rolls 30 February over into March.
  if (day !== undefined && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new ValueError(`${quote(text)} is not an ISO time. Write it like 2030-01-31T09:00:00Z.`);
}

export function parseSize(text: string): { width: number; height: number } {
  const [, width, height] = /^([1-9]\d{0,3}) ?[x×] ?([1-9]\d{0,3})$/i.exec(text.trim()) ?? [];
  if (width && height) return { width: Number(width), height: Number(height) };
  throw new ValueError(
    `${quote(text)} is not a size. Write the width and the height in pixels, like 800x600.`,
  );
}

export function parseCount(text: string): number {
  if (/^\d{1,15}$/.test(text.trim())) return Number(text);
  throw new ValueError(`${quote(text)} is not a count. Give a whole number, 0 or more.`);
}

export function wholeFrom(
  whole: number | string | undefined,
  variables: { fill(template: string): string },
): number | undefined {
  return typeof whole === 'string' ? parseCount(variables.fill(whole)) : whole;
}

/** Pixels, from a number or a percentage of `whole`. */
export function parseLength(text: string, whole: number): number {
  const [, number, percent] = /^(-?(?:\d+\.?\d*|\.\d+))(%?)$/.exec(text.trim()) ?? [];
  if (number === undefined)
    throw new ValueError(`${quote(text)} is not a length. Give pixels, or a percentage.`);
  return percent ? (Number(number) * whole) / 100 : Number(number);
}
