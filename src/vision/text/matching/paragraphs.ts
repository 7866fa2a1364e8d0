// Finds the lines that a text has wrapped into, and tells them from menus, lists and columns of cells.
import { bottomOf, type Box, boxAround, rightOf, union } from '../../geometry.js';
import type { Frame } from '../../vision.js';
import { UNSPACED } from '../words.js';
import { hasRuleIn } from './borders.js';
import { divide, type Line, lineOf } from './rows.js';

/** In ascents, from one baseline to the next. Menus and lists are mostly set wider. */
const WIDEST_PITCH = 2.3;
/** Three or more lines with fewer words each, on average, are a list. */
const FEWEST_WORDS = 3;

interface Label extends Box {
  readonly line: Line;
  readonly baseline: number;
  readonly ascent: number;
}

/** Each run of two or more lines that is one text, as one line. */
export function paragraphsOf(rows: readonly Line[], frame: Frame): Line[] {
  const blocks: Label[][] = [];
  let open: Label[][] = [];
  for (const label of rows.flatMap((row) => divide(row)).map(labelOf)) {
    open = open.filter((block) =>
      block.slice(-1).some((last) => label.y - bottomOf(last) < 2 * WIDEST_PITCH * last.ascent),
    );
    const block = open.find((each) => each.slice(-1).some((last) => liesUnder(label, last, frame)));
    if (block) block.push(label);
    else {
      blocks.push([label]);
      open.push(...blocks.slice(-1));
    }
  }
  return blocks
    .filter((block) => !isList(block))
    .flatMap(splitAtBreaks)
    .filter((labels) => labels.length > 1)
    .map((labels) => lineOf(labels.flatMap(({ line }) => line.words)));
}

function labelOf(line: Line): Label {
  const { y, ascent } = line.words.reduce((a, b) => (b.ascent > a.ascent ? b : a));
  return { ...boxAround(line.words), line, ascent, baseline: y + ascent };
}

function liesUnder(lower: Label, upper: Label, frame: Frame): boolean {
  const ascent = Math.max(lower.ascent, upper.ascent);
  const pitch = lower.baseline - upper.baseline;
  const [left, right] = [lower.x - upper.x, rightOf(lower) - rightOf(upper)];
  // At the left, at the right or in the middle. A long first line may be indented, or begin with a bullet.
  const slack = upper.line.words.length > 2 * FEWEST_WORDS ? 3 * ascent : 0.4 * ascent;
  const linesUp =
    Math.abs(left) <= slack || Math.min(Math.abs(right), Math.abs(left + right) / 2) <= 0.4 * ascent;
  // An ascent is measured too low in a line with few tall letters.
  const isSameSize =
    Math.min(lower.ascent, upper.ascent) >= 0.68 * ascent || Math.abs(lower.height - upper.height) <= 1;
  return (
    pitch > ascent &&
    pitch <= WIDEST_PITCH * ascent &&
    isSameSize &&
    linesUp &&
    !hasRuleBetween(upper, lower, frame)
  );
}

function hasRuleBetween(upper: Box, lower: Box, frame: Frame): boolean {
  const y = bottomOf(upper) + 1;
  return hasRuleIn(frame, { ...union(upper, lower), y, height: lower.y - y });
}

function isList(block: readonly Label[]): boolean {
  const wordsIn = ({ line }: Label): number =>
    UNSPACED.test(line.text) ? line.text.length / 3 : line.words.length;
  const wrapped = block.slice(0, -1);
  const hasFewWords = wrapped.reduce((sum, label) => sum + wordsIn(label), 0) < FEWEST_WORDS * wrapped.length;
  // A narrow button or caption may take three lines, but then they do not each begin with a capital.
  const runsOn =
    block.length === 3 &&
    /^\p{Lu}/u.test(block[0]?.line.text ?? '') &&
    block.some(({ line }) => /^\p{Ll}/u.test(line.text));
  return block.length > 2 && hasFewWords && !runsOn;
}

/** A line has wrapped only if the next word would not have fitted on it. A number alone is a cell. */
function splitAtBreaks(block: readonly Label[]): Label[][] {
  const widest = Math.max(...block.map(({ width }) => width));
  const runs: Label[][] = [];
  block.forEach((label, index) => {
    const above = block[index - 1];
    const nextWord = (label.line.words[0]?.width ?? 0) + label.ascent;
    const hasWrapped =
      above &&
      above.width + nextWord >= 0.9 * widest &&
      /\p{L}/u.test(above.line.text) &&
      (/\p{L}/u.test(label.line.text) || above.line.words.length >= FEWEST_WORDS);
    if (hasWrapped) runs.at(-1)?.push(label);
    else runs.push([label]);
  });
  return runs;
}
