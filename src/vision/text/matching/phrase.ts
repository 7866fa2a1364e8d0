import type { LineMatcher, TextQuery } from '../../vision.js';
import { UNSPACED } from '../words.js';

const WORD_CHARACTER = `(?!${UNSPACED.source})[\\p{L}\\p{N}\\p{M}_]`;
const SEPARATOR = "[.,:/'‘’′`´]";
const BESIDE_UNSPACED = new RegExp(`(?<=${UNSPACED.source}) ?(?=\\S)| ?(?=${UNSPACED.source})`, 'u');
const EQUIVALENTS: readonly (readonly [RegExp, string])[] = [
  [/['‘’‚‛′`´]/, "['‘’‚‛′`´]"],
  [/["“”„‟″]/, `(?:["“”„‟″]|['‘’]{2})`],
  [/[-‐‑‒–—−]/, '[-‐‑‒–—−]'],
];

/** Finds a literal phrase. Only characters that are drawn alike are taken for each other; digits never are. */
export function phraseMatcher(
  phrase: string,
  { extent = 'words', caseSensitive = false }: TextQuery,
): LineMatcher {
  const plain = plainText(phrase);
  if (plain === '') return () => [];
  // Beside a script that has no spaces, they mean nothing.
  const body = plain
    .split(BESIDE_UNSPACED)
    .map((part) => part.replace(/\S+/g, (word) => patternFor(word, caseSensitive)))
    .join(' ?');
  const source =
    extent === 'substring' ? body : asWholeNames(plain, `${startOfWord(plain)}${body}${endOfWord(plain)}`);
  const pattern = new RegExp(source, 'gu');
  return (line) =>
    [...line.matchAll(pattern)].map(({ index, 0: text }) => ({ start: index, end: index + text.length }));
}

/** Spells out ligatures, `…` and full-width signs, and makes all white space one space. */
export function plainText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[…ﬀ-ﬆ！-～]/g, (joined) => joined.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
}

/** `I` and `l` are one shape in many fonts, but only as typed: `MAIL` must not find `mall`. */
function patternFor(word: string, caseSensitive: boolean): string {
  // The dots of a small ellipsis run together.
  if (/\p{L}\.{3}$/u.test(word)) return `${patternFor(word.slice(0, -3), caseSensitive)}\\.{2,3}`;
  const spell = (forms: (character: string) => string[]): string =>
    word.replace(/./gsu, (character) => {
      const equivalent = EQUIVALENTS.find(([kind]) => kind.test(character));
      return equivalent?.[1] ?? `(?:${[...new Set(forms(character))].map(escaped).join('|')})`;
    });
  const asTyped = spell((character) => ('Il'.includes(character) ? ['I', 'l'] : [character]));
  if (caseSensitive) return asTyped;
  return `(?:${asTyped}|${spell((character) => [character, character.toLowerCase(), character.toUpperCase()])})`;
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A file's name, an address or a version goes on through more dots and hyphens: `a.pdf` is not in `a.pdf.exe`. */
function asWholeNames(phrase: string, pattern: string): string {
  const words = phrase.split(' ');
  const isName = (word = ''): boolean => /[\p{L}\p{N}][.@]\p{L}|\p{N}\.\p{N}+\.\p{N}/u.test(word);
  const start = isName(words[0]) ? `(?<!${WORD_CHARACTER}[.-])` : '';
  return `${start}${pattern}${isName(words.at(-1)) ? `(?![.-]${WORD_CHARACTER})` : ''}`;
}

/** A number goes on through its sign, before or after it, its decimal point and its separators. */
function startOfWord(phrase: string): string {
  if (/^\p{N}/u.test(phrase))
    return `(?<!${WORD_CHARACTER}|\\p{N}${SEPARATOR}|(?<!${WORD_CHARACTER}|\\.)[-–—−.])`;
  return isSpaced(phrase.slice(0, 1)) ? `(?<!${WORD_CHARACTER})` : '';
}

function endOfWord(phrase: string): string {
  if (/\p{N}$/u.test(phrase)) return `(?!${WORD_CHARACTER}|${SEPARATOR}\\p{N}|[-−](?!\\S))`;
  // The last ring of a ‰ is read as one more letter.
  if (/\p{N} ?%$/u.test(phrase)) return `(?!${WORD_CHARACTER})`;
  return isSpaced(phrase.slice(-1)) ? `(?!${WORD_CHARACTER}|['’]\\p{L})` : '';
}

/** A letter of a script that puts spaces between its words. */
function isSpaced(character: string): boolean {
  return /[\p{L}\p{M}_]/u.test(character) && !UNSPACED.test(character);
}
