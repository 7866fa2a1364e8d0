import { bottomOf, type Box } from '../geometry.js';
import type { Blob } from '../runs.js';
import { boxAround, fillOf } from './glyphs.js';

/** One shape, or shapes that overlap sideways, about as wide as high. */
export function isSquarish(cluster: readonly Blob[]): boolean {
  const { width, height } = boxAround(cluster);
  const widest = Math.max(...cluster.map((glyph) => glyph.width));
  return (
    widest >= 0.75 * width && width >= 0.7 * height && width <= 2.2 * height && height >= 4 && width >= 7
  );
}

/** A lone letter would stand on the baseline of the text beside it, and be no taller. */
export function isIcon(cluster: readonly Blob[], text: Box & { baseline: number; ascent: number }): boolean {
  const box = boxAround(cluster);
  const drop = bottomOf(box) - text.baseline;
  const rise = text.y - box.y;
  const isTall = (drop >= 1 && rise >= 1) || drop >= 0.45 * text.ascent || box.height >= 1.55 * text.ascent;
  const isArrow =
    cluster.length === 1 && drop <= -1 && box.width >= 1.35 * box.height && box.height >= 0.35 * text.ascent;
  return isTall || isArrow || isBlot(cluster) || (box.height > text.ascent && isRingOrBox(cluster));
}

/** Alone, a solid rectangle is a caret, a cursor or a divider far more often than an I. A dotted one is a focus ring's side. */
export function isBar(cluster: readonly Blob[]): boolean {
  const { width, height } = boxAround(cluster);
  const isDotted = cluster.length >= 4 && height >= 4 * width;
  return isDotted || height >= 10 * width || (cluster.length === 1 && fillOf(cluster) >= 0.93);
}

/** A status light or a ticked box: fuller than the boldest letter. */
export function isBlot(cluster: readonly Blob[]): boolean {
  const { width, height } = boxAround(cluster);
  return (
    cluster.length === 1 && height >= 7 && Math.abs(width - height) <= height / 8 && fillOf(cluster) >= 0.76
  );
}

function isRingOrBox(cluster: readonly Blob[]): boolean {
  const box = boxAround(cluster);
  const middle = box.x + (box.width >> 1);
  const isClosedAt = (row: number): boolean =>
    cluster.some(({ runs }) => runs.some(({ y, start, end }) => y === row && start < middle && end > middle));
  return (
    box.height >= 10 &&
    Math.abs(box.width - box.height) <= 1 &&
    isClosedAt(box.y) &&
    isClosedAt(bottomOf(box) - 1)
  );
}
