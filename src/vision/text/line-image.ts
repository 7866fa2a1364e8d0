import { bottomOf, grown, intersection, wholeOf } from '../geometry.js';
import { resize } from '../resize.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';

/** The height of the reader's network, which would otherwise resample the line a second time. */
const HEIGHT = Number(process.env.LH ?? 36);
const MARGIN = Number(process.env.MG ?? 8);

/** One way to draw a label for the reader. */
export interface Rendering {
  /** From the baseline to the top of the tallest letter. */
  readonly ascent: number;
  readonly stretch: number;
  /** Below 1 thickens the strokes. */
  readonly gamma: number;
}

export interface LineImage {
  /** Dark on white, as a PGM file: the one format that costs nothing to write or read. */
  readonly file: Buffer;
  /** Maps a column of the image back to the ink's. */
  readonly toInk: (x: number) => number;
}

export function drawLine(ink: Ink, label: Label, { ascent, stretch, gamma }: Rendering): LineImage {
  const box = intersection(grown(label, 1), wholeOf(ink)) ?? label;
  const scale = Math.min(ascent / Math.max(5, label.baseline - label.y), (HEIGHT - 2) / box.height);
  const size = { width: Math.ceil(box.width * scale * stretch), height: Math.round(box.height * scale) };
  const source = new Uint8Array(box.width * box.height);
  for (let y = 0; y < box.height; y++) {
    const start = (box.y + y) * ink.width + box.x;
    source.set(ink.values.subarray(start, start + box.width), y * box.width);
  }
  const scaled = resize(source, box, size);

  const width = size.width + 2 * MARGIN;
  const header = `P5\n${width} ${HEIGHT}\n255\n`;
  const file = Buffer.alloc(header.length + width * HEIGHT, 255);
  file.write(header, 'latin1');
  const baseline = (HEIGHT + ascent) / 2 - Number(process.env.BO ?? 2);
  const bottom = Math.min(HEIGHT, Math.round(baseline + (bottomOf(box) - label.baseline) * scale));
  const top = Math.max(0, bottom - size.height);
  const shades = Uint8Array.from({ length: 256 }, (_, value) => 255 - 255 * (value / 255) ** gamma);
  for (let y = 0; y < size.height; y++) {
    const start = header.length + (top + y) * width + MARGIN;
    for (let x = 0; x < size.width; x++) file[start + x] = shades[scaled[y * size.width + x] ?? 0] ?? 0;
  }
  return { file, toInk: (x) => box.x + ((x - MARGIN) * box.width) / size.width };
}
