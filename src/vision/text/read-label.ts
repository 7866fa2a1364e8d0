import { type Box, rightOf } from '../geometry.js';
import { boxAround } from './glyphs.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';
import { drawLine, type Rendering } from './line-image.js';
import type { ReaderPool } from './reader-pool.js';

const RENDERINGS: readonly Rendering[] = JSON.parse(process.env.RS ?? '[[21,1,1]]').map(
  ([ascent, stretch, gamma]: number[]) => ({ ascent, stretch, gamma }),
);

export interface Word extends Box {
  readonly text: string;
  readonly confidence: number;
}

export async function readLabel(pool: ReaderPool, ink: Ink, label: Label): Promise<Word[]> {
  if (label.height < 5) return [];
  const [rendering] = RENDERINGS;
  if (!rendering) return [];
  const { file, toInk } = drawLine(ink, label, rendering);
  const { y, height } = boxAround([label]);
  return (await pool.read(file)).map(({ text, confidence, left, right }) => {
    const x = Math.max(label.x, Math.round(toInk(left)));
    return {
      text,
      confidence,
      x,
      y,
      height,
      width: Math.max(1, Math.min(rightOf(label), Math.round(toInk(right))) - x),
    };
  });
}
