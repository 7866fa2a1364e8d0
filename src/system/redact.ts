import { escapeMarkup } from './escape.js';
import type { Span } from './pattern.js';

export interface Redact {
  (text: string): string;
  /** For text read from a screen, which may show a secret in part or be misread. */
  readonly loosely?: (text: string) => string;
}

const MASK = '***';
/** Shorter pieces of a secret (a lone brace on a line, say) would mask too much and hide nothing. */
const SHORTEST_PIECE = 4;
const SHORTEST_BASE64 = 8;
/** This many characters of a secret in a row are masked wherever they stand. Fewer would match by chance. */
const RUN = 6;
/** The same for an encoded secret, since output is cut into lines and pieces. */
const ENCODED_RUN = 32;

/** What wrapping, quoting and escaping add to a text, however often they are done. */
const WRAPPING = /\\+[nrt]?|[\s"'`]/g;
/** That, and what a field puts between groups of characters. */
const GROUPING = /\\+[nrt]?|[\s"'`\-_.,:/]/g;
const ALL_SIGNS = /\\+[nrt]?|[^\p{L}\p{N}]/gu;
const WORD = /[\p{L}\p{N}]+/gu;

type Finder = (text: string) => Span[];

/**
 * Masks each secret, its URL, HTML and Base64 spellings, and whatever part of it a program has cut out, in any
 * letter case, and however it is grouped, wrapped or escaped.
 * @param publicWords From `wordsOf`. They are not taken for a part of a secret: "password1" must not hide a field
 *   named Password, which would also give the secret away.
 */
export function redactor(secrets: Iterable<string>, publicWords: ReadonlySet<string> = new Set()): Redact {
  const values = [...secrets].filter((secret) => secret.trim() !== '');
  if (values.length === 0) return (text) => text;
  const findWhole = wholeFinder(values);
  const forms = [...new Set(values.flatMap(formsOf).map(folded))];
  const partFinders = [undefined, GROUPING, ALL_SIGNS].map((skipped) => partFinder(forms, skipped));
  const plainForms = forms.map(plainOf);
  const pieces = new Set(plainForms.flatMap((form) => slicesOf(form, SHORTEST_PIECE)));
  const withoutPublic = (text: string): string =>
    text.replace(WORD, (word) => (publicWords.has(word) ? ' '.repeat(word.length) : word));

  /** A field or a label that holds one group of a secret, such as 4111 or XK7Q, and nothing else. */
  const isGroup = (text: string): boolean =>
    /^[\p{L}\p{N}]{4,5}$/u.test(text) &&
    !/^\p{L}\p{Ll}+$/u.test(text) &&
    !publicWords.has(folded(text)) &&
    plainForms.some((form) => form.includes(plainOf(folded(text))));
  const redact = (text: string): string => {
    const lower = folded(text);
    const parts = joined(partFinders.flatMap((find) => find(lower)));
    const rest = parts.length > 0 ? withoutPublic(lower) : '';
    const isPublic = ({ start, end }: Span): boolean =>
      rest.slice(start, end) !== lower.slice(start, end) && !hasLetter(rest.slice(start, end));
    const spans = [...findWhole(lower), ...parts.filter((span) => !isPublic(span))];
    return spans.length === 0 && isGroup(text) ? MASK : mask(text, spans);
  };
  const loosely = (text: string): string => {
    const masked = redact(text);
    const plain = plainOf(withoutPublic(folded(masked)));
    return slicesOf(plain, SHORTEST_PIECE).some((piece) => pieces.has(piece)) ? MASK : masked;
  };
  return Object.assign(redact, { loosely });
}

/**
 * Masks each secret and its spellings, but no short part of it. For keys that are never typed into a field: they
 * begin with words such as `github_pat`, which other text has too.
 */
export function wholeRedactor(secrets: readonly string[]): Redact {
  const find = wholeFinder(secrets.filter((secret) => secret.trim() !== ''));
  return (text) => mask(text, find(folded(text)));
}

/** The words of a text that its readers know anyway, but for those of the secrets that it spells out. */
export function wordsOf(text: string, secrets: Iterable<string>): string[] {
  const lower = folded(text);
  const spelledOut = spansOf([...secrets].filter(hasLetter).map(folded), lower);
  return (mask(lower, spelledOut).match(WORD) ?? []).filter((word) => /^\p{L}{3,}$/u.test(word));
}

/** How a program may show a secret. Capitals can be longer than their small letters, as SS is. */
function formsOf(secret: string): string[] {
  const decomposed = secret.normalize('NFD');
  return [secret, secret.toUpperCase(), secret.normalize(), decomposed, decomposed.replace(/\p{M}/gu, '')];
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const lines = secret.split(/[\r\n]/).map((line) => line.trim());
  const inUrl = encodeURIComponent(bytes.toString());
  return [
    ...formsOf(secret).filter((form) => form.trim() !== ''),
    secret.trim(),
    JSON.stringify(secret).slice(1, -1),
    JSON.stringify(secret)
      .slice(1, -1)
      .replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`),
    escapeMarkup(secret),
    inUrl,
    inUrl.replaceAll('%20', '+'),
    ...(secret.length < SHORTEST_PIECE ? [] : [bytes.toString('base64')]),
    ...base64Within(bytes),
    ...lines.filter((line) => line.length >= SHORTEST_PIECE),
  ];
}

/** Inside longer data, as in `user:password`, a secret has one of three spellings, by where it starts. */
function base64Within(bytes: Buffer): string[] {
  return [0, 1, 2]
    .map((skipped) => bytes.subarray(skipped))
    .map((rest) => rest.toString('base64').slice(0, Math.floor((rest.length * 4) / 3)))
    .filter((text) => text.length >= SHORTEST_BASE64);
}

/** Finds each spelling as it is, wrapped or escaped, and a secret that is shorter than a run in groups too. */
function wholeFinder(secrets: readonly string[]): Finder {
  const spellings = [...new Set(secrets.flatMap(spellingsOf).map(folded))];
  const gists = spellings.map((each) => gistOf(each, WRAPPING)).filter(({ length }) => length >= RUN);
  const short = gists.filter(({ length }) => length < ENCODED_RUN);
  const runs = new Set(gists.flatMap((gist) => slicesOf(gist, ENCODED_RUN)));
  const pins = secrets
    .map((secret) => gistOf(folded(secret), GROUPING))
    .filter(({ length }) => length >= SHORTEST_PIECE && length < RUN);
  return (text) => [
    ...spansOf(spellings, text),
    ...inGist(text, WRAPPING, (gist) => [...spansOf(short, gist), ...runsIn(gist, runs, ENCODED_RUN)]),
    ...inGist(text, GROUPING, (gist) => spansOf(pins, gist)).filter(
      ({ start, end }) => !hasLetter(text.charAt(start - 1) + text.charAt(end)),
    ),
  ];
}

/** Finds each run of a secret's characters, whichever of the `skipped` ones stand between them. */
function partFinder(forms: readonly string[], skipped: RegExp | undefined): Finder {
  const slices = forms.flatMap((form) => slicesOf(gistOf(form, skipped), RUN));
  // The spaces around a word are not a part of it, nor is the indentation of a key file a secret.
  const runs = new Set(slices.filter((run) => run === run.trim()));
  return (text) => inGist(text, skipped, (gist) => runsIn(gist, runs, RUN));
}

/** Lower case that keeps every index, and that does not depend on the letters around. */
function folded(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** A folded text without the `skipped` characters, and with those that a reader confuses made the same. */
function gistOf(text: string, skipped: RegExp | undefined): string {
  return (skipped ? text.replace(skipped, '') : text).replace(/[1i]/g, 'l').replaceAll('0', 'o');
}

/** The same for text from a picture, where more is confused. */
function plainOf(text: string): string {
  return gistOf(text, ALL_SIGNS).replaceAll('5', 's');
}

/** Searches the gist of a text, and gives the places in the text as it is. */
function inGist(text: string, skipped: RegExp | undefined, find: Finder): Span[] {
  const spans = find(gistOf(text, skipped));
  if (spans.length === 0 || !skipped) return spans;
  const blanked = text.replace(skipped, ({ length }) => ' '.repeat(length));
  const places = Array.from(blanked.matchAll(/[^ ]/g), ({ index }) => index);
  return spans.map(({ start, end }) => ({ start: places[start] ?? 0, end: (places[end - 1] ?? 0) + 1 }));
}

// One regular expression would miss secrets that overlap, and cannot hold one as long as a key file.
function spansOf(spellings: readonly string[], text: string): Span[] {
  const spans: Span[] = [];
  for (const spelling of spellings) {
    for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + 1)) {
      spans.push({ start: at, end: at + spelling.length });
    }
  }
  return spans;
}

function runsIn(text: string, runs: ReadonlySet<string>, length: number): Span[] {
  const spans: Span[] = [];
  for (let at = 0; runs.size > 0 && at + length <= text.length; at++) {
    if (runs.has(text.slice(at, at + length))) spans.push({ start: at, end: at + length });
  }
  return spans;
}

/** In order, with those that overlap made one. */
function joined(spans: readonly Span[]): Span[] {
  const result: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

function mask(text: string, spans: readonly Span[]): string {
  let masked = '';
  let done = 0;
  for (const { start, end } of joined(spans)) {
    masked += text.slice(done, start) + MASK;
    done = end;
  }
  return masked + text.slice(done);
}

/** Or a digit. */
function hasLetter(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function slicesOf(text: string, length: number): string[] {
  return Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length));
}
