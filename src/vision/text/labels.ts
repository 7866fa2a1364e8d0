import { bottomOf, type Box, rightOf, wholeOf } from '../geometry.js';
import { areaOf, type Blob } from '../runs.js';
import { baselineOf, boxAround, eraseDecorations, glyphsIn, SOLID } from './glyphs.js';
import type { Ink } from './ink.js';

const SHORTEST_LINE = 6;

/** Glyphs of one size on one baseline: what the reader is given at a time. */
export interface Label extends Box {
  readonly glyphs: readonly Blob[];
  readonly baseline: number;
}

/** Divides a strip into lines that touched, and sets apart the icons beside their text. Cleans the ink. */
export function labelsIn(ink: Ink): Label[] {
  return linesIn(ink, wholeOf(ink)).flatMap((line) => {
    eraseDecorations(ink, line);
    return withoutIcons(clustersOf(glyphsIn(ink, line))).map(labelOf);
  });
}

function labelOf(glyphs: readonly Blob[]): Label {
  return { ...boxAround(glyphs), glyphs, baseline: baselineOf(glyphs) };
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
  const cut = SHORTEST_LINE + 2 + inner.indexOf(least);
  const above = { ...area, height: cut };
  const below = { ...area, y: area.y + cut, height: area.height - cut };
  const isValley =
    least <= 0.12 * Math.min(Math.max(...counts.slice(0, cut)), Math.max(...counts.slice(cut)));
  const hasLetters = (part: Box): boolean => {
    const letters = glyphsIn(ink, part).filter(
      ({ y, height }) => height >= SHORTEST_LINE && y !== below.y && y + height !== below.y,
    );
    return letters.length >= 2;
  };
  return isValley && hasLetters(above) && hasLetters(below)
    ? [...linesIn(ink, above), ...linesIn(ink, below)]
    : [area];
}

/** Glyphs with no real gap between them: a word, or an icon. */
function clustersOf(glyphs: readonly Blob[]): Blob[][] {
  const clusters: Blob[][] = [];
  let right = -Infinity;
  for (const glyph of glyphs) {
    if (glyph.x - right >= 3) clusters.push([]);
    clusters.at(-1)?.push(glyph);
    right = Math.max(right, rightOf(glyph));
  }
  return clusters;
}

function withoutIcons(clusters: readonly Blob[][]): Blob[][] {
  const text = clusters.filter((cluster) => !isSquarish(cluster)).flat();
  const reference =
    text.length > 0 ? text : clusters.toSorted((a, b) => boxAround(a).height - boxAround(b).height)[0];
  if (!reference) return [];
  const line = labelOf(reference);
  const groups: Blob[][] = [[]];
  for (const cluster of clusters) {
    if (cluster !== reference && isSquarish(cluster) && isIcon(cluster, line)) groups.push(cluster, []);
    else groups.at(-1)?.push(...cluster);
  }
  return groups.filter((group) => group.length > 0);
}

/** One shape, or shapes that overlap sideways, about as wide as high. */
function isSquarish(cluster: readonly Blob[]): boolean {
  const { width, height } = boxAround(cluster);
  const widest = Math.max(...cluster.map((glyph) => glyph.width));
  return (
    widest >= 0.75 * width && width >= 0.7 * height && width <= 2.2 * height && height >= 4 && width >= 7
  );
}

/** A lone letter stands on the baseline and is no taller than its neighbours. */
function isIcon(cluster: readonly Blob[], line: Label): boolean {
  const box = boxAround(cluster);
  const capHeight = line.baseline - line.y;
  if (capHeight < 5) return false;
  const drop = bottomOf(box) - line.baseline;
  const rise = line.y - box.y;
  const fill = cluster.reduce((sum, glyph) => sum + areaOf(glyph), 0) / (box.width * box.height);
  const isOneShape = cluster.length === 1;
  const isTall = (drop >= 1 && rise >= 1) || drop >= 0.45 * capHeight || box.height >= 1.55 * capHeight;
  const isBlot =
    isOneShape &&
    fill >= 0.76 &&
    box.width <= 1.25 * box.height &&
    box.height >= 0.6 * capHeight &&
    box.height >= 8;
  const isArrow =
    isOneShape && drop <= -1 && box.width >= 1.35 * box.height && box.height >= 0.35 * capHeight;
  return isTall || isBlot || isArrow;
}
