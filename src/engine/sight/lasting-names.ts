// The parts of a name that will be the same on another run.
import type { Name } from '../../language/model.js';

/** Of a folder that Sightloop makes, which has another name on each display. */
export const TEMPORARY_NAME = /sightloop-(?:display-)?\w{6}\b/i;
const TIME_OF_DAY = /\b\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m\b)?/gi;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const DATE = new RegExp(
  String.raw`\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?/\d\d?/\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:\d\d? ${MONTH}|${MONTH} \d\d?,?) \d{4})(?![\d.]?\d)`,
  'gi',
);

const PASSING = new RegExp(
  String.raw`${DATE.source}|${TIME_OF_DAY.source}|(?<!\S)\S*${TEMPORARY_NAME.source}`,
  'gi',
);
const LONGEST_NAME = 60;
/** All that is looked at of a longer text. */
const OPENING = 400;

/** It can be written out as it is. */
export function isLasting(name: string): boolean {
  return name !== '' && name.length <= LONGEST_NAME && name.search(PASSING) < 0;
}

/** The text itself, or its longest words without a time, a date or a temporary folder. Nothing if it has none. */
export function lastingPart(text: string): Name | undefined {
  if (isLasting(text)) return text;
  const [longest = ''] = text
    .slice(0, OPENING)
    .replace(PASSING, '\n')
    .split('\n')
    .map((piece) => /[\p{L}\p{N}](.*[\p{L}\p{N}])?/u.exec(piece)?.[0] ?? '')
    .sort((a, b) => b.length - a.length);
  const words = longest.length > LONGEST_NAME ? longest.slice(0, LONGEST_NAME).replace(/ \S*$/, '') : longest;
  return /\p{L}{3}/u.test(words)
    ? { by: 'contains', text: words.replace(/[\ud800-\udbff]$/, '') }
    : undefined;
}

/** It has a temporary folder, today's date or a time of the last hour. Any other date or time may well be data. */
export function tellsOfThisRun(text: string, now: Date): boolean {
  const numbersIn = (part: string): number[] => part.match(/\d+/g)?.map(Number) ?? [];
  const isToday = (numbers: number[]): boolean =>
    numbers.includes(now.getDate()) && numbers.some((each) => each % 100 === now.getFullYear() % 100);
  // On a clock of 12 hours, which serves for one of 24 too.
  const isRecent = ([hours = 0, minutes = 0]: number[]): boolean =>
    ((now.getHours() - hours + 120) * 60 + now.getMinutes() - minutes) % 720 <= 60;
  return (
    TEMPORARY_NAME.test(text) ||
    (text.match(DATE) ?? []).map(numbersIn).some(isToday) ||
    (text.match(TIME_OF_DAY) ?? []).map(numbersIn).some(isRecent)
  );
}
