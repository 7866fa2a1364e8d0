// What every recogniser gives, and what phrases are matched against.
import { type Box, intersection, rightOf } from '../geometry.js';

/** What a recogniser reads for an icon, or for a letter that it does not know. */
export const NOT_TEXT = '\ufffd';
/** What is read for a ½, a ¼ or a ¾, which are not told apart. */
export const SOME_FRACTION = '⅟';
/** In pixels. What is larger and is read as an icon may be text in a style that the reader does not know. */
export const LARGEST_ICON = 48;
/** A word below this confidence may be anything. */
export const GUESS = 0.5;
/** From this confidence, a word is at least close to what is written. */
export const CLEAR = 0.7;
/** From this confidence, a word matches without the second reader being asked. */
export const SURE = 0.9;
/** From this confidence, a word is not read again even when a phrase like it has not been found. */
export const CERTAIN = 0.995;
/** A letter or stop of a script that puts no spaces between its words. */
export const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]/u;

export interface Character {
  readonly text: string;
  readonly confidence: number;
  /** Its middle column, from the left of its word, or of its line until it is part of a word. */
  readonly at: number;
}

export interface Word extends Box {
  readonly text: string;
  /** Of its least sure character. */
  readonly confidence: number;
  readonly characters: readonly Character[];
  /** Of its line, from the baseline to the top of the tallest letter: the measure of the gaps beside it. */
  readonly ascent: number;
}

/** `origin` is the column that the characters' places are counted from. */
export function wordOf(characters: readonly Character[], origin: number, box: Box, ascent: number): Word {
  return {
    x: box.x,
    y: box.y,
    width: box.width,
    height: box.height,
    ascent,
    text: characters.map(({ text }) => text).join(''),
    confidence: Math.min(...characters.map(({ confidence }) => confidence)),
    characters: characters.map((character) => ({ ...character, at: origin + character.at - box.x })),
  };
}

export function isText({ text }: Word): boolean {
  return text !== NOT_TEXT;
}

/** A word that is unlikely to have been read out of a picture's details. */
export function isClear({ text, confidence }: Word): boolean {
  return text.length > 1 && confidence >= CLEAR;
}

/** Divides at spaces, and sets icons apart. A doubt about a space is a doubt about the words on both sides. */
export function splitAtSpaces(line: readonly Character[]): Character[][] {
  const words: Character[][] = [[]];
  line.forEach((character, index) => {
    if (character.text === ' ') words.push([]);
    else if (character.text === NOT_TEXT) words.push([character], []);
    else {
      const spaces = [line[index - 1], line[index + 1]].filter(
        (other, side): other is Character =>
          other?.text === ' ' && (line[index + (side ? 2 : -2)]?.text ?? NOT_TEXT) !== NOT_TEXT,
      );
      const confidence = Math.min(character.confidence, ...spaces.map((space) => space.confidence));
      words.at(-1)?.push({ ...character, confidence });
    }
  });
  return words.filter((word) => word.length > 0);
}

/** The box of the characters from `start` up to `end`. */
export function boxOfPart(word: Word, start: number, end: number): Box {
  const edge = (index: number): number => {
    const [before, after] = [word.characters[index - 1], word.characters[index]];
    if (before && after) return Math.max(0, Math.min(word.width - 1, Math.round((before.at + after.at) / 2)));
    return index <= 0 ? 0 : word.width;
  };
  return {
    x: word.x + edge(start),
    y: word.y,
    width: Math.max(1, edge(end) - edge(start)),
    height: word.height,
  };
}

/** The characters whose middles lie in the region. */
export function partInside(word: Word, region: Box): Word | undefined {
  const shared = intersection(word, region);
  if (!shared || shared.height < word.height / 2) return undefined;
  if (shared.width === word.width) return { ...word, ...shared };
  const inside = word.characters.filter(
    ({ at }) => word.x + at >= shared.x && word.x + at <= rightOf(shared),
  );
  return inside.length > 0 ? wordOf(inside, word.x, shared, word.ascent) : undefined;
}
