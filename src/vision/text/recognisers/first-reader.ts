// Reads Latin text on a plain ground, with a small network that was trained on text as programs draw it.
import { bottomOf, type Box, boxAround, overlapsMostly, rightOf } from '../../geometry.js';
import { Arena } from '../../kernels/arena.js';
import { resizeLinearly } from '../../resize.js';
import { cutInk, type Ink } from '../lines/ink.js';
import { baselineOf, gapsIn, inkedPart, withoutRules } from '../lines/lines.js';
import {
  type Character,
  CLEAR,
  GUESS,
  isText,
  NOT_TEXT,
  splitAtSpaces,
  SURE,
  type Word,
  wordOf,
} from '../words.js';
import { decode, favour } from './decode.js';
import { HEIGHT, Network, STEP } from './network.js';
import { withTrueSigns } from './signs.js';

// How lines are drawn for the network. scripts/train/drawing.py does the same.
const STRETCH = 1.15;
const SHORTEST = 9;
const MARGIN = 4;
/** It was trained on lines that are up to this much narrower and wider. */
const OTHER_WIDTHS = [0.92, 1.08];
/** In a code or a number, the doubt is mostly about a shape that is the same at any width, such as 0 or O. */
const PLAIN_WORD = /^\p{L}{2,}[.:,]*$/u;

/** A gap this many line heights wide makes a space so many times as likely, which settles only a doubt. */
const SPACE = { width: 0.33, odds: 4 };
const LEAST_CONTRAST_OF_SIGN = 100;

export class FirstReader {
  private readonly network = new Network(new Arena());

  knows(character: string): boolean {
    return this.network.classes.includes(character);
  }

  /** The words and icons of a line, from the left. */
  read(ink: Ink, line: Box): Word[] {
    return this.readBetweenIcons(ink, line).map((word, index, words) =>
      word.confidence >= CLEAR && word.confidence < SURE && PLAIN_WORD.test(word.text)
        ? this.borneOut(ink, word, words.slice(Math.max(0, index - 1), index + 2).filter(isText))
        : word,
    );
  }

  /**
   * A slight doubt often comes only from where the letters fall on the network's columns. Two more readings at other
   * widths settle that, if both agree and one is sure, where the second reader would take a second to start.
   */
  private borneOut(ink: Ink, word: Word, context: readonly Word[]): Word {
    const confidences = OTHER_WIDTHS.map(
      (share) =>
        this.readOnce(ink, boxAround(context), share * STRETCH).find(
          (other) => other.text === word.text && overlapsMostly(other, word),
        )?.confidence ?? 0,
    );
    const isBorneOut = Math.min(...confidences) >= GUESS && Math.max(...confidences) >= SURE;
    return isBorneOut ? { ...word, confidence: SURE } : word;
  }

  private readBetweenIcons(ink: Ink, line: Box): Word[] {
    const words = this.readOnce(ink, line);
    const [only] = words;
    if (words.length < 2 && (only?.text.length ?? 0) < 2) return readAlone(ink, line, only);
    if (!words.some(mayBeIcon)) return words;
    // A tall icon makes the text beside it small, so each stretch of text is read again at its own size.
    return splitAt(mayBeIcon, words).flatMap((stretch) => {
      const box = inkedPart(ink, boxAround(stretch));
      if (!box || stretch.some(mayBeIcon) || box.height >= 0.85 * line.height) return stretch;
      const again = this.readOnce(ink, box);
      return again.length > 0 && leastSure(again) >= leastSure(stretch) ? again : stretch;
    });
  }

  private readOnce(ink: Ink, line: Box, stretch = STRETCH): Word[] {
    const height = Math.max(line.height, SHORTEST) + 2;
    const area = { x: line.x - 1, y: line.y - ((height - line.height) >> 1), width: line.width + 2, height };
    const width = Math.max(2, Math.round((area.width * HEIGHT * stretch) / height));
    const scores = this.network.run(
      resizeLinearly(cutInk(ink, area), area, { width, height: HEIGHT }),
      width,
      MARGIN,
    );
    const columnOf = (step: number): number => area.x + (((step + 0.5) * STEP - MARGIN) * area.width) / width;
    const gaps = gapsIn(ink, line).filter(
      ({ start, end }) => end - start >= Math.max(4, SPACE.width * line.height),
    );
    const isInGap = (step: number): boolean =>
      gaps.some(({ start, end }) => start <= columnOf(step) && columnOf(step) < end);
    favour(scores, this.network.classes.indexOf(' '), SPACE.odds, isInGap);
    const words = splitAtSpaces(decode(scores, this.network.classes, columnOf));
    return withTrueSigns(ink, placeOnInk(ink, withoutRules(ink, line), words));
  }
}

/** A shape with no neighbours has no size or baseline to go by, and the crumbs of frames look like signs. */
function readAlone({ contrast }: Ink, line: Box, read: Word | undefined): Word[] {
  const as = (text: string): Word[] => [
    wordOf([{ text, confidence: 1, at: line.width / 2 }], line.x, line, SHORTEST),
  ];
  const isSign = !/[\p{L}\p{N}]/u.test(read?.text ?? '');
  const isBar = /[Il|]/.test(read?.text ?? '') && line.width <= line.height / 4;
  if (isBar || (isSign && line.height < SHORTEST && contrast < LEAST_CONTRAST_OF_SIGN)) return as(NOT_TEXT);
  const isDot = line.height >= 2 && line.height <= 3 && Math.abs(line.width - line.height) <= 1;
  if (isDot && read?.text !== ',') return as('.');
  return read ? [read] : [];
}

/** Gives each word the ink around its characters, and the words between two icons the same rows. */
function placeOnInk(ink: Ink, line: Box, words: readonly (readonly Character[])[]): Word[] {
  let left = line.x;
  const placed = words.flatMap((characters, index) => {
    const [last, next] = [characters.at(-1), words[index + 1]?.[0]];
    const right = last && next ? middleOfGap(ink, line, last.at, next.at) : rightOf(line);
    const box = inkAround(ink, { ...line, x: left, width: right - left }, characters);
    left = right;
    if (!box) return [];
    // One thin stem can be read twice.
    return wordOf(box.width <= 2 ? characters.slice(0, 1) : characters, 0, box, box.height);
  });
  return splitAt((word) => !isText(word), placed).flatMap((stretch) => {
    const { y, height, ...columns } = boxAround(stretch);
    const ascent = Math.max(5, baselineOf(ink, { ...columns, y, height }) - y);
    return stretch.map((word) => ({ ...word, y, height, ascent }));
  });
}

/** The ink of an area, less what stands apart beyond the first and last character, such as the side of a frame. */
function inkAround(ink: Ink, area: Box, characters: readonly Character[]): Box | undefined {
  const [first = 0, last = 0] = [characters[0]?.at, characters.at(-1)?.at];
  const reach = characters.length > 1 ? (0.4 * (last - first)) / (characters.length - 1) : area.height / 2;
  const gaps = gapsIn(ink, area).filter(({ start, end }) => end - start > 1);
  const left = gaps.findLast(({ start }) => start < first - reach)?.end ?? area.x;
  const right = gaps.find(({ end }) => end > last + reach)?.start ?? rightOf(area);
  return inkedPart(ink, { ...area, x: left, width: right - left }) ?? inkedPart(ink, area);
}

/** The middle of the longest run of the emptiest columns between two characters. */
function middleOfGap({ values, width }: Ink, line: Box, from: number, to: number): number {
  let [least, run, longest, middle] = [Infinity, 0, 0, Math.round((from + to) / 2)];
  for (let x = Math.max(line.x, Math.round(from)); x < Math.min(rightOf(line), to); x++) {
    let sum = 0;
    for (let y = line.y; y < bottomOf(line); y++) sum += (values[y * width + x] ?? 0) >> 6;
    if (sum < least) [least, run, longest] = [sum, 0, 0];
    run = sum === least ? run + 1 : 0;
    if (run > longest) [longest, middle] = [run, x - (run >> 1)];
  }
  return Math.max(line.x, Math.min(rightOf(line), middle));
}

/** The cross that closes a tab is read as a doubtful x. */
function mayBeIcon(word: Word): boolean {
  return !isText(word) || (word.text.length === 1 && word.confidence < CLEAR);
}

/** Each icon alone, and the words between them together. */
function splitAt(isIcon: (word: Word) => boolean, words: readonly Word[]): Word[][] {
  const stretches: Word[][] = [[]];
  for (const word of words) {
    if (isIcon(word)) stretches.push([word], []);
    else stretches.at(-1)?.push(word);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function leastSure(words: readonly Word[]): number {
  return Math.min(...words.map(({ confidence }) => confidence));
}
