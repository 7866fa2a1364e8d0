// Searches rows of words for a phrase or a pattern.
import { distance } from 'fastest-levenshtein';
import { type Box, boxAround, overlapsMostly } from '../../geometry.js';
import type { Finding, Frame, LabelQuery, LineMatcher, Match, TextQuery } from '../../vision.js';
import { boxOfPart, UNSPACED, type Word } from '../words.js';
import { areInSeparateFrames, hasSideBetween } from './borders.js';
import { paragraphsOf } from './paragraphs.js';
import { phraseMatcher, plainText } from './phrase.js';
import { divide, type Line, type PlacedWord, startsLabel } from './rows.js';

const DEFAULT_CONFIDENCE = 0.3;
/** In ascents: a phrase may cross a tab stop or a double space, but not from one window to the next. */
const WIDEST_GAP_IN_PHRASE = 4;
/** In ascents: a single space. */
const WIDEST_GAP_IN_NUMBER = 0.8;
/** Text that is less like the phrase is no near miss. */
const LEAST_LIKENESS = 0.5;
/** Once a phrase is found, only text this like it may be a second match that was misread. */
const CLOSE_LIKENESS = 0.75;

interface Stretch {
  readonly start: number;
  readonly end: number;
}

export function searchPhrase(rows: readonly Line[], frame: Frame, phrase: string, query: TextQuery): Finding {
  const plain = plainText(phrase);
  const isApart = (word: PlacedWord, before: Word): boolean =>
    word.gap > WIDEST_GAP_IN_PHRASE || (startsLabel(word) && areInSeparateFrames(frame, before, word));
  const lines = rows.flatMap((row) => divide(row, isApart));
  const paragraphs = plain.includes(' ') || UNSPACED.test(plain) ? paragraphsOf(rows, frame) : [];
  const matcher = phraseMatcher(phrase, query);
  const cutsNumber = (line: Line, stretch: Stretch): boolean =>
    query.extent !== 'substring' && [stretch.start, stretch.end + 1].some((at) => isThousands(line, at));
  const matchesWhere = (isMeant: typeof cutsNumber, some: readonly Line[]): Match[] =>
    some.flatMap((line) =>
      matchesIn([line], (text) => matcher(text).filter((each) => isMeant(line, each)), query.confidence),
    );
  const [inLines = [], inParagraphs = []] = [lines, paragraphs].map((each) =>
    matchesWhere((line, stretch) => !cutsNumber(line, stretch), each),
  );
  const inSameCase = phraseMatcher(phrase, { extent: 'substring', caseSensitive: true });
  const matches = withFurther(inLines, inParagraphs)
    .filter(({ wholeLabel }) => query.extent !== 'label' || wholeLabel)
    .map((match) => ({ ...match, sameCase: inSameCase(match.text ?? '').length > 0 }))
    .sort((a, b) => preference(b) - preference(a));
  const isCut =
    matches.length === 0 && query.extent !== 'label' && matchesWhere(cutsNumber, lines).length > 0;
  return {
    matches,
    nearest: () => Promise.resolve(nearestPhrase([...lines, ...paragraphs], plain, matches)),
    ...(isCut && {
      mayBeUnread: true,
      reason: 'it may be a part of a number with spaces in it, as in 1 500',
    }),
  };
}

/** Whether the word that starts here may be three more digits of the number before it. */
function isThousands({ words }: Line, start: number): boolean {
  const index = words.findIndex((word) => word.start === start);
  const [before, word] = [words[index - 1], words[index]];
  if (!before || !word || word.gap < 0 || word.gap > WIDEST_GAP_IN_NUMBER) return false;
  return /^[^\p{L}\p{N}]*\d{1,3}$/u.test(before.text) && /^\d{3}(?![\p{L}\p{N}])/u.test(word.text);
}

/** Tells whether a word could be a misreading of a part of the phrase, or `closely` of the whole of it. */
export function resembles(phrase: string): (word: string, closely: boolean) => boolean {
  const wanted = plainText(phrase).toLowerCase();
  return (word, closely) => {
    const read = word.toLowerCase();
    if (closely)
      return [wanted, ...wanted.split(' ')].some(
        (part) =>
          read !== part &&
          likeness(read.replace(/[.:]+$/, ''), part) >= CLOSE_LIKENESS &&
          read.replace(/[.:]+$/, '') !== part,
      );
    // The edits that are left once the longer of the two has been cut down to the other.
    const edits = distance(read, wanted) - Math.max(0, read.length - wanted.length);
    const isPart = read.length > 2 && wanted.includes(read);
    const holdsPhrase = read.length > wanted.length && edits <= (1 - CLOSE_LIKENESS) * wanted.length;
    return (
      isPart ||
      holdsPhrase ||
      [wanted, ...wanted.split(' ')].some((part) => likeness(read, part) >= LEAST_LIKENESS)
    );
  };
}

/** A pattern is tried on each label, so that `^` and `$` can mean a cell, and then on each whole row. */
export function searchPattern(
  rows: readonly Line[],
  matcher: LineMatcher,
  confidence: number | undefined,
): Finding {
  const inLabels = matchesIn(
    rows.flatMap((row) => divide(row)),
    matcher,
    confidence,
  );
  const inRows = matchesIn(
    rows.filter((row) => divide(row).length > 1),
    matcher,
    confidence,
  );
  return { matches: withFurther(inLabels, inRows), nearest: () => Promise.resolve(undefined) };
}

export function labelsOf(
  rows: readonly Line[],
  frame: Frame,
  { confidence, endsAtSides }: LabelQuery,
): Match[] {
  const isApart = (word: PlacedWord, before: Word): boolean =>
    startsLabel(word) ||
    (endsAtSides === true && ([word.text, before.text].includes('|') || hasSideBetween(frame, before, word)));
  const labels = rows.flatMap((row) => divide(row, isApart));
  return matchesIn(labels, (text) => [{ start: 0, end: text.length }], confidence);
}

function withFurther(matches: readonly Match[], further: readonly Match[]): Match[] {
  return [...matches, ...further.filter((match) => !matches.some((other) => overlapsMostly(other, match)))];
}

function preference({ wholeLabel, sameCase, confidence }: Match): number {
  return (wholeLabel ? 4 : 0) + (sameCase ? 2 : 0) + confidence;
}

function matchesIn(lines: readonly Line[], matcher: LineMatcher, least = DEFAULT_CONFIDENCE): Match[] {
  return lines
    .flatMap((line) => matcher(line.text).flatMap((stretch) => matchAt(line, stretch) ?? []))
    .filter(({ confidence }) => confidence >= least);
}

function matchAt({ text, words }: Line, { start, end }: Stretch): Match | undefined {
  const touched = words.filter((word) => word.start < end && word.start + word.text.length > start);
  const [first] = touched;
  const last = touched.at(-1);
  if (!first || !last || start === end) return undefined;
  // The middle of a box around two lines can lie on other words, so a phrase that wraps gets its widest part.
  const parts: Box[][] = [];
  for (const word of touched) {
    if (word === first || word.gap < -1) parts.push([]);
    parts.at(-1)?.push(boxOfPart(word, start - word.start, end - word.start));
  }
  const isWhole = start <= first.start && end >= last.start + last.text.length;
  return {
    ...parts.map(boxAround).reduce((a, b) => (b.width > a.width ? b : a)),
    confidence: Math.min(...touched.map(({ confidence }) => confidence)),
    text: text.slice(start, end),
    wholeLabel: isWhole && startsLabel(first) && startsLabel(words[words.indexOf(last) + 1]),
  };
}

/** The run of words that is most like the phrase. Its score is that likeness, unless only its confidence failed it. */
function nearestPhrase(lines: readonly Line[], phrase: string, matches: readonly Match[]): Match | undefined {
  const wanted = phrase.toLowerCase();
  const count = wanted.split(' ').length;
  let nearest: Match | undefined;
  let best = 0;
  for (const line of lines) {
    line.words.forEach(({ start }, index) => {
      for (const last of line.words.slice(index + Math.max(0, count - 2), index + count + 1)) {
        const end = last.start + last.text.length;
        const alike = likeness(line.text.slice(start, end).toLowerCase(), wanted);
        const match = alike > best && alike >= LEAST_LIKENESS ? matchAt(line, { start, end }) : undefined;
        if (!match || matches.some((other) => overlapsMostly(other, match))) continue;
        [nearest, best] = [{ ...match, confidence: alike < 1 ? alike : match.confidence }, alike];
      }
    });
  }
  return nearest;
}

/** The share of the longer text that needs no edit to become the other. */
function likeness(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length);
}
