import { DisjointSets } from '../../disjoint-sets.js';
import { bottomOf, type Box, contains, rightOf, union } from '../../geometry.js';
import { TALLEST_TEXT } from './marks.js';

/** Anything lower is punctuation, an accent or a speck. */
const SHORTEST_LETTER = 6;
const TALLEST_SIGN = 14;
/** In monospace, each dot of an ellipsis is in reach only once the one before it has joined the line. */
const MARKS_IN_A_ROW = 3;
const BAND = 16;
/** In line heights: more than a space in any font, and less than the gap between two menus. */
const WIDEST_SPACE = 0.95;

/** Joins marks sideways into strips, each about one run of text. */
export function joinMarks(marks: readonly Box[]): Box[] {
  const words = merge(
    marks.filter((mark) => mark.height >= SHORTEST_LETTER),
    inOneLine,
  );
  const specks = merge(
    marks.filter(
      (mark) => mark.height < SHORTEST_LETTER && mark.width > 1 && mark.height > 1 && mark.width < 40,
    ),
    inOneSign,
  );
  // A taller stack of specks is a dotted line or a texture.
  const signs = specks.filter(({ height }) => height <= TALLEST_SIGN);
  let lines = merge([...words, ...signs], punctuates);
  for (let mark = 1; mark < MARKS_IN_A_ROW; mark++) lines = merge(lines, trails);
  return merge(merge(lines, inOneLine), isPieceOf).filter(({ height }) => height <= TALLEST_TEXT);
}

function gapBetween(a: Box, b: Box): number {
  return Math.max(a.x, b.x) - Math.min(rightOf(a), rightOf(b));
}

function sharedHeight(a: Box, b: Box): number {
  return Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);
}

function isBar({ width, height }: Box): boolean {
  return height >= 15 && width <= height / 4;
}

function inOneLine(tall: Box, short: Box): boolean {
  return (
    short.height >= SHORTEST_LETTER &&
    tall.height <= 2.1 * short.height &&
    sharedHeight(tall, short) >= 0.6 * short.height &&
    gapBetween(tall, short) <= widestGap(tall, short) &&
    !isBoxed(tall, short)
  );
}

/** The side of a button and a large icon are as tall as a letter can be, but do not line up with the text. */
function widestGap(tall: Box, short: Box): number {
  const above = short.y - tall.y;
  const below = bottomOf(tall) - bottomOf(short);
  if (isBar(tall)) {
    const linesUp = (Math.abs(below) <= 1 || Math.abs(above) <= 2) && tall.height <= 1.7 * short.height;
    return linesUp ? 0.7 * tall.height : -Infinity;
  }
  const dwarfs = tall.height >= 20 && tall.height > 1.6 * short.height && Math.min(above, below) >= 3;
  return dwarfs ? 0.35 * short.height : WIDEST_SPACE * Math.min(tall.height, 1.5 * short.height);
}

/** The label of a small key or badge is read apart from the shape around it. */
function isBoxed(outer: Box, inner: Box): boolean {
  const margin = Math.min(inner.y - outer.y, bottomOf(outer) - bottomOf(inner));
  return (
    contains(outer, inner) &&
    margin >= 2 &&
    outer.height >= 16 &&
    outer.width >= 0.9 * outer.height &&
    outer.width <= 2.5 * outer.height &&
    inner.height >= 0.4 * outer.height &&
    Math.abs(inner.x - outer.x - rightOf(outer) + rightOf(inner)) <= 3
  );
}

/** The two bars of `=`, or the two dots of `:`. */
function inOneSign(a: Box, b: Box): boolean {
  return a.x === b.x && a.width === b.width && sharedHeight(a, b) >= -3;
}

function punctuates(line: Box, mark: Box): boolean {
  const isSpeck = mark.height < SHORTEST_LETTER;
  if (line.height < SHORTEST_LETTER || (!isSpeck && mark.height > 0.48 * line.height)) return false;
  if (contains(line, mark)) return mark.width <= 1.2 * line.height && !isBoxed(line, mark);
  if (isBar(line) || mark.width > (isSpeck ? 2 : 1) * line.height) return false;
  const gap = gapBetween(line, mark);
  const shared = sharedHeight(line, mark);
  if (shared > 0) return gap <= WIDEST_SPACE * line.height;

  const isAccent = mark.y < line.y && gap < 0 && mark.width <= 0.7 * line.height;
  const isUnderscore = mark.y > line.y && gap <= 2 && mark.width >= 1.5 * mark.height;
  return (isAccent || isUnderscore) && -shared <= Math.max(2, 0.2 * line.height);
}

/** A dot or a quote mark just after the end of a line. */
function trails(line: Box, mark: Box): boolean {
  const isDot = mark.height < SHORTEST_LETTER && mark.width < SHORTEST_LETTER;
  return (
    isDot && mark.x >= rightOf(line) && sharedHeight(line, mark) === mark.height && punctuates(line, mark)
  );
}

/** The edges of faint letters break up, and a word that is read without a piece may be another word. */
function isPieceOf(line: Box, piece: Box): boolean {
  const isSmall =
    Math.max(piece.width, piece.height) <= Math.min(line.height, 12) && piece.height < 0.7 * line.height;
  const sticksOut = piece.height - sharedHeight(line, piece);
  return (
    isSmall &&
    gapBetween(line, piece) <= 0 &&
    sticksOut <= Math.min(piece.height, 0.35 * line.height) &&
    !isBoxed(line, piece)
  );
}

/** Unites the boxes that `belong` together, directly or through others. It gets the taller one first. */
export function merge(boxes: readonly Box[], belong: (tall: Box, short: Box) => boolean): Box[] {
  const sorted = boxes.toSorted((a, b) => a.x - b.x);
  const sets = new DisjointSets(sorted.length);
  const bands: { box: Box; index: number }[][] = [];
  sorted.forEach((box, index) => {
    const margin = 2 + (box.height >> 2);
    const first = Math.floor(Math.max(0, box.y - margin) / BAND);
    for (let band = first; band * BAND < bottomOf(box) + margin; band++) {
      const near = (bands[band] ?? []).filter(
        (other) => rightOf(other.box) + 2 * other.box.height + BAND >= box.x,
      );
      for (const other of near) {
        const together = other.box.height >= box.height ? belong(other.box, box) : belong(box, other.box);
        if (together) sets.join(index, other.index);
      }
      near.push({ box, index });
      bands[band] = near;
    }
  });
  return sets.group(sorted).map((group) => group.reduce(union));
}
