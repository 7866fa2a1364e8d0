import { type Box, rightOf } from '../geometry.js';
import { boxAround, gapsBetween } from './glyphs.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';
import { columnsSpanned } from './pitch.js';
import { proofread } from './proofread.js';
import type { RawWord } from './tesseract.js';

/** In ascents. No font's space is narrower. */
const NARROWEST_SPACE = 0.25;

/** How many pixels of gap it takes to make up for each pixel from where a word should end. */
const PULL_OF_ESTIMATE = 0.15;

export interface Word extends Box {
  readonly text: string;
  readonly confidence: number;
  /** Of the label that it is part of: the measure of the gaps beside it. */
  readonly ascent: number;
}

/** A word as read, with the ink that it was read from. */
export interface Reading {
  readonly text: string;
  readonly confidence: number;
  readonly cells: readonly Box[];
}

/** Gives each word its cells, and closes spaces that were read where the ink has none. */
export function alignWords(label: Label, words: readonly RawWord[]): Reading[] {
  let rest = label.cells;
  const readings: Reading[] = [];
  words.forEach(({ text, confidence }, index) => {
    const cells = rest.slice(0, cellsInFirst(words.slice(index), rest));
    rest = rest.slice(cells.length);
    const last = readings.at(-1);
    if (last && !isSpaced(label, last.cells.at(-1), cells[0], text)) {
      readings[readings.length - 1] = {
        text: last.text + text,
        confidence: Math.min(last.confidence, confidence),
        cells: [...last.cells, ...cells],
      };
    } else readings.push({ text, confidence, cells });
  });
  return readings;
}

/** The reader's own word boxes can be far out, so a word ends at the widest gap near where its letters should. */
function cellsInFirst(words: readonly RawWord[], cells: readonly Box[]): number {
  if (words.length === 1 || cells.length < 2) return cells.length;
  const { x, width } = boxAround(cells);
  const share = (widthOf(words[0]?.text ?? '') + 0.25) / widthOf(words.map(({ text }) => text).join(' '));
  const scores = gapsBetween(cells).map((gap, index) => {
    const middle = (cells[index + 1]?.x ?? 0) - gap / 2;
    return gap - PULL_OF_ESTIMATE * Math.abs(middle - x - share * width);
  });
  return 1 + scores.indexOf(Math.max(...scores));
}

/** Roughly, in average letters. */
function widthOf(text: string): number {
  const count = (kind: RegExp): number => text.match(kind)?.length ?? 0;
  return text.length - 0.4 * count(/[ iIljtfr.,:;'|!()]/g) + 0.3 * count(/[mw@%A-HK-Z]/g);
}

/** Letters can lean over a space, so only a gap by a stop, an underscore or a monospace sign is held to the ink. */
function isSpaced(label: Label, before: Box | undefined, after: Box | undefined, text: string): boolean {
  if (!before || !after) return true;
  if (label.pitch && /^[!?:;)\]]/.test(text)) return columnsSpanned(before, after, label.pitch) > 2;
  const isPunctuation = [before, after].some((cell) => cell.y >= label.baseline - 0.3 * label.ascent);
  const isUnderscore = [before, after].some((cell) => cell.y >= label.baseline);
  const gap = after.x - rightOf(before);
  return !isPunctuation || gap > (isUnderscore ? 0.4 : NARROWEST_SPACE) * label.ascent;
}

export function wordOf(ink: Ink, label: Label, reading: Reading): Word {
  const { x, width } = boxAround(reading.cells.length > 0 ? reading.cells : [label]);
  const { y, height, ascent } = label;
  return {
    x,
    y,
    width,
    height,
    ascent,
    text: proofread(ink, label, reading.text, reading.cells),
    confidence: reading.confidence,
  };
}
