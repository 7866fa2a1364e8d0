import type { LineMatcher, TextQuery } from '../vision.js';

const WORD_CHARACTER = '[\\p{L}\\p{N}\\p{M}_]';
const EQUIVALENTS: readonly (readonly [RegExp, string])[] = [
  [/['‘’‚‛′`´]/, "['‘’‚‛′`´]"],
  [/["“”„‟″]/, `(?:["“”„‟″]|['‘’]{2})`],
  [/[-‐‑‒–—−]/, '[-‐‑‒–—−]'],
  [/\s/, ' '],
];

/** Finds a literal phrase. Only characters that are drawn alike are taken for each other; digits never are. */
export function phraseMatcher(
  phrase: string,
  { extent = 'words', caseSensitive = false }: TextQuery,
): LineMatcher {
  const plain = plainText(phrase);
  if (plain === '') return () => [];
  const body = plain.replace(/./gsu, (character: string, index: number) =>
    patternFor(character, plain, index),
  );
  const source = extent === 'substring' ? body : `${startOfWord(plain)}${body}${endOfWord(plain)}`;
  const pattern = new RegExp(source, caseSensitive ? 'gu' : 'giu');
  return (line) =>
    [...line.matchAll(pattern)].map(({ index, 0: text }) => ({ start: index, end: index + text.length }));
}

/** Spells out ligatures and `…`, and makes all white space one space. */
export function plainText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[…ﬀ-ﬆ]/g, (joined) => joined.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
}

function patternFor(character: string, phrase: string, index: number): string {
  const equivalent = EQUIVALENTS.find(([kind]) => kind.test(character));
  if (equivalent) return equivalent[1];
  void phrase;
  void index;
  return character.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&');
}

/** A number goes on through its sign, its decimal point and its separators. */
function startOfWord(phrase: string): string {
  if (/^\p{N}/u.test(phrase)) return `(?<!${WORD_CHARACTER}|\\p{N}[.,:]|(?<!${WORD_CHARACTER}|\\.)[-–—−.])`;
  return isSpaced(phrase.slice(0, 1)) ? `(?<!${WORD_CHARACTER})` : '';
}

function endOfWord(phrase: string): string {
  if (/\p{N}$/u.test(phrase)) return `(?!${WORD_CHARACTER}|[.,:]\\p{N})`;
  return isSpaced(phrase.slice(-1)) ? `(?!${WORD_CHARACTER}|['’]\\p{L})` : '';
}

/** A letter of a script that puts spaces between its words. */
function isSpaced(character: string): boolean {
  return (
    /[\p{L}\p{M}_]/u.test(character) &&
    !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(character)
  );
}
