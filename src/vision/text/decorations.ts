import { bottomOf, type Box, contains, grown, intersection, rightOf, wholeOf } from '../geometry.js';
import { type Blob, type Run, runsWhere } from '../runs.js';
import { baselineOf, boxAround, fillOf, glyphsIn, isInked, SOLID, splitAtGaps } from './glyphs.js';
import type { Ink } from './ink.js';
import { clearZero } from './zeros.js';

/** From this width a bar is a block cursor or a highlight, and may have letters cut out of it. */
const NARROWEST_BLOCK = 5;
/** More bars than this are the stems of letters. */
const MOST_CARETS = 2;

/** Erases what is drawn among the letters of a line but is not text: the reader would take each for a letter. */
export function eraseDecorations(ink: Ink, line: Box): void {
  eraseUnderlines(ink, line);
  // A frame's side can hide a shorter caret.
  if (eraseCarets(ink, line)) eraseCarets(ink, line);
  const glyphs = glyphsIn(ink, line);
  for (const cell of splitAtGaps(glyphs, 0)) clearZero(ink, boxAround(cell));
  if (glyphs.length < 2) return;
  const baseline = baselineOf(glyphs);
  for (const glyph of glyphs) {
    if (isMnemonic(glyph, glyphs, baseline)) repaint(ink, grown(glyph, 1, 0), () => 0);
  }
}

function repaint(ink: Ink, box: Box, paint: (value: number) => number): void {
  const { x, y, width, height } = intersection(box, wholeOf(ink)) ?? { x: 0, y: 0, width: 0, height: 0 };
  for (let row = y * ink.width + x; row < (y + height) * ink.width; row += ink.width) {
    for (let at = row; at < row + width; at++) ink.values[at] = paint(ink.values[at] ?? 0);
  }
}

function eraseUnderlines({ values, width }: Ink, line: Box): void {
  const valueAt = (x: number, y: number): number => values[y * width + x] ?? 0;
  const isLong = ({ start, end }: Run): boolean => end - start >= Math.max(20, 1.8 * line.height);
  const long = runsWhere(line, (x, y) => valueAt(x, y) >= SOLID / 2).filter(isLong);
  const rules = long.filter(({ y, start, end }) =>
    isEven(values.subarray(y * width + start, y * width + end)),
  );
  for (const { y, start, end } of rules) {
    if (isHighlight(start, y)) continue;
    for (let x = start; x < end; x++) values[y * width + x] = Math.min(valueAt(x, y - 1), valueAt(x, y + 1));
  }

  function isHighlight(x: number, y: number): boolean {
    const rows = runsWhere(
      { x: line.y, y: 0, width: line.height, height: 1 },
      (row) => valueAt(x + 1, row) >= SOLID,
    );
    return rows.some(({ start, end }) => start <= y && y < end && end - start >= 0.75 * line.height);
  }
}

/** Serifs that touch also make a long run, but not one of a single shade. */
function isEven(run: Uint8Array): boolean {
  const changes = run.filter((value, index) => Math.abs(value - (run[index - 1] ?? value)) > 8).length;
  return changes <= run.length / 5;
}

/** A caret, a block cursor or a frame's side: unbroken columns that reach past the letters at both ends. */
function eraseCarets(ink: Ink, line: Box): boolean {
  const glyphs = glyphsIn(ink, line);
  if (glyphs.length === 0) return false;
  const whole = boxAround(glyphs);
  const isUnbroken = (x: number): boolean => {
    for (let y = whole.y; y < bottomOf(whole); y++) if (!isInked(ink, x, y)) return false;
    return true;
  };
  const bars = runsWhere({ ...whole, y: bottomOf(whole) - 1, height: 1 }, (x, y) => isInked(ink, x, y))
    .filter(({ start, end }) => isUnbroken(start) && isUnbroken(end - 1))
    .map(({ start, end }) => ({ ...whole, x: start, width: end - start }));

  if (bars.length > MOST_CARETS) return false;
  const carets = bars.filter((bar) =>
    isCaret(
      bar,
      glyphsIn(ink, whole, (x) => x < bar.x || x >= rightOf(bar)),
    ),
  );
  for (const caret of carets) {
    if (caret.width >= NARROWEST_BLOCK) repaint(ink, caret, (value) => 255 - value);
    else repaint(ink, grown(caret, 0, 1), () => 0);
  }
  return carets.length > 0;
}

function isCaret(bar: Box, rest: readonly Blob[]): boolean {
  if (bar.height < 10) return false;
  if (bar.width >= 1.5 * bar.height) return true;
  const letters = rest.filter(({ height }) => height >= 0.35 * bar.height);
  if (letters.length === 0) return false;
  const top = boxAround(letters).y;
  const baseline = baselineOf(letters);
  const rise = top - bar.y;
  if (bottomOf(bar) - baseline < 2) return false;
  if (bar.width >= NARROWEST_BLOCK && bar.width >= 0.4 * bar.height) return true;

  const gapTo = (glyph: Box): number => Math.max(glyph.x - rightOf(bar), bar.x - rightOf(glyph));
  const left = Math.min(...rest.filter(({ x }) => x < bar.x).map(gapTo));
  const right = Math.min(...rest.filter(({ x }) => x > bar.x).map(gapTo));
  const isPipe = [left, right].every((gap) => gap >= 3 && gap < Infinity) && rise < 3;
  // The stems of $ and 4 also stand proud, but only just, and their own letters touch them.
  const mayBeStem = (left === 0 && right === 0) || letters.every((letter) => gapTo(letter) === 0);
  return !isPipe && rise >= (mayBeStem ? Math.max(2, 0.18 * (baseline - top)) : 1);
}

/** The dash under a menu's access key, which turns an F into an E. An underscore has no letter above it. */
function isMnemonic(dash: Blob, glyphs: readonly Blob[], baseline: number): boolean {
  const isDash = dash.width >= 2 && dash.height <= 2 + dash.width / 10 && fillOf([dash]) >= 0.8;
  const above = { x: dash.x + (dash.width >> 1), y: baseline - 3, width: 1, height: 1 };
  return isDash && dash.y >= baseline && glyphs.some((glyph) => contains(glyph, above));
}
