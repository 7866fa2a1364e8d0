// Answers questions about a frame's text, and decides when an answer needs the second reader.
import { centreOf, type Box, intersection, wholeOf } from '../geometry.js';
import { PerFrame } from '../recent.js';
import type { Finding, Frame, LabelQuery, LineMatcher, Match, ReadQuery, TextQuery } from '../vision.js';
import { phraseMatcher, plainText } from './matching/phrase.js';
import { type Line, rowsOf } from './matching/rows.js';
import { labelsOf, resembles, searchPattern, searchPhrase } from './matching/search.js';
import { untilAborted } from './pace.js';
import { ENGLISH } from './recognisers/languages.js';
import { type Look, type Reading, ScreenReader } from './screen-reader.js';
import { CERTAIN, CLEAR, isText, LARGEST_ICON, partInside, SOME_FRACTION, SURE, type Word } from './words.js';

const REMEMBERED_ANSWERS = 1024;
/** Of the words that are only a little in doubt, this many are read again when all the text is asked for. */
const MOST_SLIGHT_DOUBTS = 16;
/** With this share of a region unread, it shows a picture, and a label may stand on it a second time. */
const PICTURE_SHARE = 0.25;
/** In line heights: no font's characters are narrower on average. */
const NARROWEST_CHARACTER = 0.22;
const LARGE_TEXT = 20;
/** A phrase finds the plain form of a minus, as of a dash or a quote. */
const SIGN = /(?!−)[\p{S}\p{No}%‰•]/gu;
const LETTER_OR_SIGN = new RegExp(`\\p{L}|${SIGN.source}`, 'gu');

/** A first reading, and the rows that it gives within the region. */
interface Page extends Reading {
  readonly rows: readonly Line[];
  /** The words in the region that the first reader is not certain of. */
  readonly doubtful: readonly Word[];
}

export class TextFinder {
  private readonly reader: ScreenReader;
  private readonly pages = new PerFrame<Page>(REMEMBERED_ANSWERS);
  private readonly settled = new PerFrame<readonly Line[]>(REMEMBERED_ANSWERS);
  private readonly findings = new PerFrame<Finding>(REMEMBERED_ANSWERS);

  constructor(tessdata: string | undefined) {
    this.reader = new ScreenReader(tessdata);
  }

  findText(frame: Frame, phrase: string, query: TextQuery = {}): Promise<Finding> {
    const { signal, ...question } = query;
    return untilAborted(signal, () =>
      this.findings
        .of(frame)
        .obtainOnceDone(JSON.stringify([phrase, question]), () =>
          this.search(lookAt(frame, query), phrase, query),
        ),
    );
  }

  findPattern(frame: Frame, matcher: LineMatcher, query: ReadQuery = {}): Promise<Finding> {
    return untilAborted(query.signal, async () => {
      const look = lookAt(frame, query);
      const page = await this.page(look);
      const found = searchPattern(page.rows, matcher, query.confidence);
      const isCertain = found.matches.length > 0 ? found.matches.every(isSure) : query.quick;
      return isCertain && !query.all
        ? found
        : searchPattern(await this.settledRows(look, found.matches), matcher, query.confidence);
    });
  }

  async readText(frame: Frame, query: ReadQuery = {}): Promise<string> {
    const rows = await untilAborted(query.signal, () => this.settledRows(lookAt(frame, query)));
    return rows.map(({ text }) => text).join('\n');
  }

  async readLabels(frame: Frame, query: LabelQuery = {}): Promise<Match[]> {
    const look = lookAt(frame, query);
    const read = async (): Promise<readonly Line[]> =>
      query.quick ? (await this.page(look)).rows : this.settledRows(look);
    return labelsOf(await untilAborted(query.signal, read), frame, query);
  }

  close(): Promise<void> {
    return this.reader.close();
  }

  private async search(look: Look, phrase: string, query: TextQuery): Promise<Finding> {
    const page = await this.page(look);
    const first = searchPhrase(page.rows, look.frame, phrase, query);
    const isFound = first.matches.length > 0;
    if (!isFound && query.quick) return this.withHint(first, phrase, page.rows, look);

    const wantsMore = !isFound || query.all === true;
    const isAlike = resembles(phrase);
    const doubts: Box[] = page.doubtful.filter(
      (word) =>
        (isFound &&
          !isSure(word) &&
          (first.matches.some((match) => intersection(match, word)) || isAlike(word.text, true))) ||
        (wantsMore && (isGuess(word) || isAlike(word.text, isSure(word)))),
    );
    const longest = Math.max(
      ...plainText(phrase)
        .split(' ')
        .map(({ length }) => length),
    );
    const canHold = ({ width, height }: Box): boolean => width >= NARROWEST_CHARACTER * height * longest;
    if (wantsMore || (!query.quick && showsPicture(page, look.region)))
      doubts.push(...page.unread.filter((box) => longest < 3 || !isIconSized(box)));
    if (isFound && doubts.length === 0) return first;

    const words = await this.reader.readAgain(look, page.words, doubts, canHold);
    const rows = rowsIn(words, look.region);
    return this.withHint(searchPhrase(rows, look.frame, phrase, query), phrase, rows, look);
  }

  /** A phrase with a character that cannot be read is not absent from a row that has all the rest of it. */
  private withHint(finding: Finding, phrase: string, rows: readonly Line[], { language }: Look): Finding {
    if (finding.matches.length > 0) return finding;
    const plain = plainText(phrase);
    // A small % may have been taken for a fraction.
    const hasFraction = rows.some(({ text }) => text.includes(SOME_FRACTION));
    const unknown = plain
      .match(language === ENGLISH ? LETTER_OR_SIGN : SIGN)
      ?.filter((character) => (character === '%' ? hasFraction : !this.reader.first.knows(character)));
    const [first] = unknown ?? [];
    if (!first) return finding;
    const rest = plain
      .replace(/./gsu, (character) => (unknown?.includes(character) ? ' ' : character))
      .split(' ')
      .filter(Boolean)
      .map((piece) => phraseMatcher(piece, { extent: 'substring' }));
    return {
      ...finding,
      reason: /\p{L}/u.test(first)
        ? `"${first}" is read only with a \`language\` that has it`
        : `the sign "${first}" cannot always be read. Look for an image or a control instead`,
      mayBeUnread: levelTexts(rows).some((text) => rest.every((matcher) => matcher(text).length > 0)),
    };
  }

  private page(look: Look): Promise<Page> {
    return this.pages
      .of(look.frame)
      .obtainOnceDone(JSON.stringify([look.region, look.language]), async () => {
        const reading = await this.reader.read(look);
        const doubtful = reading.words.filter(
          (word) => isText(word) && word.confidence < CERTAIN && intersection(word, look.region),
        );
        return { ...reading, rows: rowsIn(reading.words, look.region), doubtful };
      });
  }

  /** The rows once the second reader has been asked about the worst doubts, and any within `matches`. */
  private async settledRows(look: Look, matches: readonly Match[] = []): Promise<readonly Line[]> {
    const { words, unread, doubtful } = await this.page(look);
    return this.settled
      .of(look.frame)
      .obtainOnceDone(JSON.stringify([look.region, look.language, matches]), async () => {
        const slight = doubtful
          .filter((word) => !isGuess(word) && !isSure(word) && word.text.length > 1)
          .sort((a, b) => a.confidence - b.confidence);
        const doubts = [
          ...unread.filter((box) => !isIconSized(box)),
          ...doubtful.filter(
            (word) => isGuess(word) || (!isSure(word) && matches.some((match) => intersection(match, word))),
          ),
          ...slight.slice(0, MOST_SLIGHT_DOUBTS),
        ];
        return rowsIn(await this.reader.readAgain(look, words, doubts, () => true), look.region);
      });
  }
}

function lookAt(frame: Frame, { region = wholeOf(frame), language = ENGLISH, signal }: ReadQuery): Look {
  return { frame, region, language, signal };
}

function rowsIn(words: readonly Word[], region: Box): Line[] {
  return rowsOf(words.flatMap((word) => (isText(word) ? (partInside(word, region) ?? []) : [])));
}

function isSure({ confidence }: Word | Match): boolean {
  return confidence >= SURE;
}

/** A lone doubtful shape is an icon or a speck, which the second reader would not tell from a letter either. */
function isGuess({ confidence, text, width, height }: Word): boolean {
  // The first reader is sure of large plain text, so large text that it doubts is in some other style.
  return (
    confidence < (height >= LARGE_TEXT ? SURE : CLEAR) &&
    height >= 7 &&
    (text.length > 1 || width > 2 * height)
  );
}

function isIconSized({ width, height }: Box): boolean {
  return height <= LARGEST_ICON && width <= Math.min(LARGEST_ICON, 1.6 * height);
}

function showsPicture({ unread }: Page, region: Box): boolean {
  const areaOf = (box: Box | undefined): number => (box ? box.width * box.height : 0);
  return (
    unread.reduce((sum, box) => sum + areaOf(intersection(box, region)), 0) > PICTURE_SHARE * areaOf(region)
  );
}

/** Each row, and all that is level with each word. A column beside them may draw the two sides of a gap into different rows. */
function levelTexts(rows: readonly Line[]): string[] {
  const words = rows.flatMap((row) => row.words).sort((a, b) => a.x - b.x);
  const levelWith = (word: Word): string =>
    words
      .filter(({ y, height }) => y <= centreOf(word).y && centreOf(word).y < y + height)
      .map(({ text }) => text)
      .join(' ');
  return [...rows.map(({ text }) => text), ...new Set(words.map(levelWith))];
}
