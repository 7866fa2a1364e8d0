// Turns a frame into words: finds its lines, has them read, and remembers each answer by the pixels it was read from.
import { createHash } from 'node:crypto';
import { crop } from '../crop.js';
import { type Box, boxAround, grown, intersection, type Point, rightOf, wholeOf } from '../geometry.js';
import { Arena } from '../kernels/arena.js';
import { Recent } from '../recent.js';
import type { Run } from '../runs.js';
import { type Frame, SightError } from '../vision.js';
import { areasAround, linesAround, ownRuns, tilesOf } from './lines/areas.js';
import { type Ink, inksOf } from './lines/ink.js';
import { linesIn } from './lines/lines.js';
import { findMarks, TALLEST_TEXT } from './lines/marks.js';
import { joinMarks } from './lines/strips.js';
import type { Bends } from './lines/unread.js';
import { paced } from './pace.js';
import { FirstReader } from './recognisers/first-reader.js';
import { LanguageReader } from './recognisers/language-reader.js';
import { ENGLISH } from './recognisers/languages.js';
import { SecondReader } from './recognisers/second-reader.js';
import { settleDoubts, settleLanguage } from './recognisers/settle.js';
import { GUESS, isClear, isText, LARGEST_ICON, SURE, type Word } from './words.js';

const REMEMBERED = { strips: 4096, tiles: 512, lines: 2048 };
const SHORTEST_TEXT = 7;
/** Strips this near a region are read as well, since they may explain ink in it. */
const NEAR = 8;
/** The most confidence that a word beside unread ink gets. */
const NEAR_UNREAD = 0.8;

/** Of many tries one is the best by chance, so a later one must be clearly better. */
const RETRY_MARGIN = 0.2;

/** What to read. */
export interface Look {
  readonly frame: Frame;
  readonly region: Box;
  readonly language: string;
  readonly signal: AbortSignal | undefined;
}

/** The words and icons in and around a region. */
export interface Reading {
  readonly words: readonly Word[];
  /** Ink that was read as neither: it may be a picture, with text on it. */
  readonly unread: readonly Box[];
}

export class ScreenReader {
  private readonly arena = new Arena();
  private readonly second = new SecondReader();
  private readonly languages = new Map<string, LanguageReader>();
  private readonly strips = new Recent<Promise<Word[]>>(REMEMBERED.strips);
  private readonly tiles = new Recent<Promise<Run[]>>(REMEMBERED.tiles);
  private readonly lines = new Recent<Promise<Word[]>>(REMEMBERED.lines);
  private loaded: FirstReader | undefined;
  private isClosed = false;

  constructor(private readonly tessdata: string | undefined) {}

  get first(): FirstReader {
    if (this.isClosed) throw new SightError('the text reader was closed');
    return (this.loaded ??= new FirstReader());
  }

  /** The quick reading, of text on a plain ground. */
  async read({ frame, region, language, signal }: Look): Promise<Reading> {
    const inLanguage = this.readerOf(language);
    const { strips, bends } = findStrips(this.arena, frame, region);
    const read = await paced(strips, signal, async (box) => {
      const strip = crop(frame, box);
      const words = await this.strips.obtainAsync(keyOf(strip, language), () =>
        this.readStrip(strip, inLanguage),
      );
      return words.map((word) => moved(word, box));
    });
    const garbled = strips.filter((strip, index) => {
      const words = read[index] ?? [];
      const clear = isWhole(strip, words) ? [strip] : words.filter(isClear).map((word) => grown(word, 1));
      for (const box of clear) bends.explain(box);
      return clear.length === 0 && strip.width >= 2 * strip.height && strip.height > SHORTEST_TEXT + 2;
    });
    const unread = [...garbled, ...bends.unexplained()].filter((box) => intersection(box, region));
    return { words: read.flat().map((word) => doubtedNear(unread, word)), unread };
  }

  /** The words once the second reader has looked at some doubtful places. It reads only lines that `mayMatter`. */
  async readAgain(
    look: Look,
    words: readonly Word[],
    doubts: readonly Box[],
    mayMatter: (line: Box) => boolean,
  ): Promise<Word[]> {
    const { frame, region, language, signal } = look;
    this.second.checkFiles();
    if (words.some((word) => doubts.includes(word))) this.second.prepareToRead();
    const withChinese = /\b(chi_|jpn)/.test(language);
    const areas = areasAround(doubts, frame);
    const marked = await paced(areas.flatMap(tilesOf), signal, async (tile) => {
      const picture = crop(frame, tile.picture);
      return ownRuns(tile, await this.tiles.obtainAsync(keyOf(picture), () => this.second.detect(picture)));
    });
    const lines = linesAround(marked.flat(), frame).filter(
      (line) =>
        intersection(line, region) &&
        mayMatter(line) &&
        doubts.some((doubt) => intersection(doubt, grown(line, 0, -line.height / 4))),
    );
    const read = await paced(lines, signal, async (box) => {
      const line = crop(frame, box);
      const found = await this.lines.obtainAsync(keyOf(line, String(withChinese)), () =>
        this.second.read(line, { withChinese }),
      );
      return found.map((word) => moved(word, box)).filter((word) => !isCutOff(word, areas, frame));
    });
    return read.reduce(settleDoubts, [...words]);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.second, ...this.languages.values()].map((reader) => reader.close()));
  }

  private readerOf(language: string): LanguageReader | undefined {
    if (this.isClosed) throw new SightError('the text reader was closed');
    if (language === ENGLISH) return undefined;
    const reader = this.languages.get(language) ?? new LanguageReader(language, this.tessdata);
    this.languages.set(language, reader);
    return reader;
  }

  /** Tries each way of seeing the strip's ink, until one gives a reading that is sure and whole. */
  private async readStrip(strip: Frame, inLanguage: LanguageReader | undefined): Promise<Word[]> {
    let best: Word[] = [];
    for (const ink of inksOf(strip)) {
      const words = (
        await Promise.all(linesIn(ink).map((line) => this.readLine(ink, line, inLanguage)))
      ).flat();
      if (best.length === 0 || meritOf(words) > meritOf(best) + RETRY_MARGIN) best = words;
      if (best.every(({ confidence }) => confidence >= SURE) && isWhole(wholeOf(strip), best)) break;
    }
    return best;
  }

  private async readLine(ink: Ink, line: Box, inLanguage: LanguageReader | undefined): Promise<Word[]> {
    const { first } = this;
    const words = first.read(ink, line);
    const isNumber = words.every(
      (word) => isText(word) && word.confidence >= SURE && !/\p{L}/u.test(word.text),
    );
    if (!inLanguage || line.height < SHORTEST_TEXT || (isNumber && words.length > 0)) return words;
    return settleLanguage(words, await inLanguage.read(ink, line), (character) => first.knows(character));
  }
}

/** Lines are found in a band far larger than the region, so that its edges make no difference to what is read. */
function findStrips(arena: Arena, frame: Frame, region: Box): { strips: Box[]; bends: Bends } {
  const band = intersection(grown(region, frame.width, TALLEST_TEXT), wholeOf(frame)) ?? region;
  const { marks, bends } = findMarks(arena, frame, band);
  const strips = joinMarks(marks)
    .flatMap(
      ({ x, y, width, height }) =>
        intersection({ x: x - 1, y: band.y + y - 1, width: width + 1, height: height + 1 }, band) ?? [],
    )
    .filter((strip) => {
      const isNear = intersection(strip, grown(region, NEAR));
      // What lies further off is not read, and must not count as a picture that reaches into the region.
      if (!isNear) bends.explain(strip);
      return isNear;
    });
  return { strips, bends };
}

/** Sure characters count for a reading, and doubtful ones against it. */
function meritOf(words: readonly Word[]): number {
  const merits = words.flatMap((word) =>
    word.characters.map(({ confidence }) => (isText(word) ? 3 * confidence - 2 : confidence - 0.5)),
  );
  return merits.reduce((sum, merit) => sum + merit, 0);
}

/** Whether a reading accounts for its strip. A stylish font or a picture is read as guesses, or as a run of icons. */
function isWhole(strip: Box, words: readonly Word[]): boolean {
  if (words.length === 0 || boxAround(words).width < strip.width - 2 * strip.height) return false;
  const icons = words.filter((word) => !isText(word));
  // A window's buttons are a run of icons too.
  const isShort = strip.width <= LARGEST_ICON && words.every(({ text }) => text.length === 1);
  return (
    words.every(({ confidence }) => confidence >= GUESS) &&
    (isShort || icons.length < 2 || icons.length <= words.filter(isClear).length) &&
    icons.every(({ width, height }) => width <= Math.min(LARGEST_ICON, 2 * Math.max(height, SHORTEST_TEXT)))
  );
}

/** Beside unread ink, a word may be only a piece of one. */
function doubtedNear(unread: readonly Box[], word: Word): Word {
  const reach = grown(word, word.ascent / 2, 0);
  const isNear = unread.some((box) => box.width >= 3 * word.height && intersection(box, reach));
  return isNear ? { ...word, confidence: Math.min(word.confidence, NEAR_UNREAD) } : word;
}

/** A line may go on past the side of its area, and then its last word is only a piece. */
function isCutOff(word: Word, areas: readonly Box[], frame: Frame): boolean {
  const reach = intersection(grown(word, Math.min(10, word.height / 2), 0), wholeOf(frame)) ?? word;
  return !areas.some(
    (area) => intersection(area, word) && area.x <= reach.x && rightOf(reach) <= rightOf(area),
  );
}

function keyOf({ width, data }: Frame, manner = ''): string {
  return `${manner} ${width} ${createHash('sha1').update(data).digest('base64')}`;
}

function moved(word: Word, { x, y }: Point): Word {
  return { ...word, x: x + word.x, y: y + word.y };
}
