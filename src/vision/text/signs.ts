import type { Blob, Run } from '../runs.js';
import { fillOf } from './glyphs.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';

/** The corners and ends of frames have these shapes too, but are fainter. */
const LEAST_CONTRAST = 120;
const WIDEST_SIGN = 32;

/** The signs of a keypad, known by their shape: alone, they give the reader no size or baseline to go by. */
export function signOf({ contrast }: Ink, label: Label): string | undefined {
  const [first, second, third] = label.glyphs;
  if (!first || third || contrast < LEAST_CONTRAST || label.width > WIDEST_SIGN) return undefined;
  if (second) return isDash(first) && isDash(second) && label.cells.length === 1 ? '=' : undefined;
  if (isDash(first)) return '-';
  if (isCross(first)) return '+';
  if (isSlash(first)) return '/';
  return first.height >= 2 && first.height <= 3 && Math.abs(first.width - first.height) <= 1
    ? '.'
    : undefined;
}

function isDash(glyph: Blob): boolean {
  return glyph.width >= Math.max(3, 2 * glyph.height) && glyph.height <= 4 && fillOf([glyph]) >= 0.8;
}

/** One stroke of even width that leans all the way. The reader takes it for a 1. */
function isSlash({ x, width, height, runs }: Blob): boolean {
  const thickness = Math.max(2, height / 5);
  const isOnDiagonal = ({ start, end }: Run, row: number): boolean =>
    end - start <= thickness &&
    Math.abs((start + end) / 2 - (x + 0.5 + (width - 1) * (1 - row / (height - 1)))) <= thickness / 2;
  return (
    height >= 8 &&
    width >= 0.3 * height &&
    width <= 0.7 * height &&
    runs.length === height &&
    runs.every(isOnDiagonal)
  );
}

function isCross({ x, y, width, height, runs }: Blob): boolean {
  const isCentred = (start: number, end: number, length: number): boolean =>
    Math.abs(start + end - length) <= 1.5 && end - start <= 0.35 * length;
  const arms = runs.filter(({ start, end }) => end - start >= width - 1);
  const top = arms[0]?.y ?? y;
  return (
    height >= 5 &&
    Math.abs(width - height) <= 2 &&
    runs.length === height &&
    isCentred(top - y, top - y + arms.length, height) &&
    runs.every((run) => arms.includes(run) || isCentred(run.start - x, run.end - x, width))
  );
}
