import { type Box, wholeOf } from '../geometry.js';
import type { Blob } from '../runs.js';
import { eraseDecorations } from './decorations.js';
import { baselineOf, boxAround, glyphsIn, SOLID, splitAtGaps, tallestOf } from './glyphs.js';
import { isIcon, isSquarish } from './icons.js';
import type { Ink } from './ink.js';
import { pitchOf } from './pitch.js';

const SHORTEST_LINE = 6;
/** In ascents: more than a space in any font, and less than the gap between two menus. */
export const WIDE_GAP = 1.25;

/** Glyphs of one size on one baseline: what the reader is given at a time. */
export interface Label extends Box {
  readonly glyphs: readonly Blob[];
  /** Glyphs that share columns: each is usually one character. */
  readonly cells: readonly Box[];
  readonly baseline: number;
  /** From the baseline to the top of the tallest letter. */
  readonly ascent: number;
  /** For monospace text. */
  readonly pitch?: number;
  /** It stands beside text, and does not line up with it. */
  readonly mayBeIcon: boolean;
}

/** Divides a strip into lines that touched, and sets apart the icons beside their text. Cleans the ink. */
export function labelsIn(ink: Ink): Label[] {
  return linesIn(ink, wholeOf(ink)).flatMap((line) => {
    eraseDecorations(ink, line);
    return withIconsApart(glyphsIn(ink, line)).flatMap((label) =>
      splitAtGaps(label.glyphs, Math.max(8, 1.5 * label.ascent)).map((part) =>
        labelOf(part, label.mayBeIcon),
      ),
    );
  });
}

function labelOf(glyphs: readonly Blob[], mayBeIcon = false): Label {
  const { x, y, width, height } = boxAround(glyphs);
  const baseline = baselineOf(glyphs);
  const cells = splitAtGaps(glyphs, 0).map(boxAround);
  const ascent = Math.max(5, baseline - y);
  return { x, y, width, height, glyphs, cells, baseline, ascent, pitch: pitchOf(cells), mayBeIcon };
}

/** Cuts at the emptiest row, if letters of a fair height lie on both sides of it. */
function linesIn(ink: Ink, area: Box): Box[] {
  if (area.height < 3 * SHORTEST_LINE) return [area];
  const counts = Array.from({ length: area.height }, (_, y) => {
    const start = (area.y + y) * ink.width;
    return ink.values.subarray(start, start + ink.width).filter((value) => value >= SOLID).length;
  });
  const inner = counts.slice(SHORTEST_LINE + 2, -SHORTEST_LINE - 1);
  const least = Math.min(...inner);
  const cut = SHORTEST_LINE + 2 + (least === 0 ? middleOfWidestGap(inner) : inner.indexOf(least));
  const above = { ...area, height: cut };
  const below = { ...area, y: area.y + cut, height: area.height - cut };
  const isValley =
    least <= 0.12 * Math.min(Math.max(...counts.slice(0, cut)), Math.max(...counts.slice(cut)));
  const hasLetters = (part: Box): boolean => {
    const letters = glyphsIn(ink, part).filter(
      ({ y, height }) =>
        height >= SHORTEST_LINE && (least === 0 || (y !== below.y && y + height !== below.y)),
    );
    return letters.length >= 2;
  };
  return isValley && hasLetters(above) && hasLetters(below)
    ? [...linesIn(ink, above), ...linesIn(ink, below)]
    : [area];
}

/** Of equal gaps the last, so that an underscore stays with the line above it. */
function middleOfWidestGap(counts: readonly number[]): number {
  let [run, widest, middle] = [0, 0, 0];
  counts.forEach((count, row) => {
    run = count === 0 ? run + 1 : 0;
    if (run > 0 && run >= widest) [widest, middle] = [run, row - (run >> 1)];
  });
  return middle;
}

function withIconsApart(glyphs: readonly Blob[]): Label[] {
  const clusters = splitAtGaps(glyphs, Math.max(3, 0.22 * tallestOf(glyphs)));
  const words = clusters.filter((cluster) => !isSquarish(cluster)).flat();
  const byHeight = clusters.toSorted((a, b) => boxAround(a).height - boxAround(b).height);
  const reference = words.length > 0 ? words : byHeight[(clusters.length - 1) >> 1];
  if (!reference) return [];
  const text = labelOf(reference);
  const groups: { glyphs: Blob[]; mayBeIcon: boolean }[] = [];
  for (const cluster of clusters) {
    const mayBeIcon = cluster !== reference && isSquarish(cluster) && isIcon(cluster, text);
    const last = groups.at(-1);
    if (last && !last.mayBeIcon && !mayBeIcon) last.glyphs.push(...cluster);
    else groups.push({ glyphs: [...cluster], mayBeIcon });
  }
  return groups.map((group) => labelOf(group.glyphs, group.mayBeIcon));
}
