import { bottomOf, grown, intersection, wholeOf } from '../geometry.js';
import { resize } from '../resize.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';

/** The height of the reader's network, which would otherwise resample the line a second time. */
const HEIGHT = 36;
/** The network was trained on tight lines, and reads a wider margin as a quote mark. */
const MARGIN = 1;

/** One way to draw a label for the reader. */
export interface Rendering {
  readonly ascent: number;
  readonly stretch: number;
  /** Below 1 thickens the strokes. */
  readonly gamma: number;
}

export function blankColumns(count: number): number[] {
  return new Array<number>(Math.max(0, Math.round(count))).fill(-1);
}

/** The label's columns, with one more at each end for the soft edges of its letters. */
export function columnsOf({ x, width }: Label): number[] {
  return Array.from({ length: width + 2 }, (_, index) => x - 1 + index);
}

/** Draws these columns of the ink side by side, dark on white, as a PGM file: it costs nothing to write or read. */
export function drawLine(ink: Ink, label: Label, columns: readonly number[], rendering: Rendering): Buffer {
  const rows = intersection(grown(label, 1), wholeOf(ink)) ?? label;
  const from = { width: columns.length, height: rows.height };
  const source = new Uint8Array(from.width * from.height);
  columns.forEach((x, index) => {
    if (x < 0 || x >= ink.width) return;
    for (let y = 0; y < rows.height; y++)
      source[y * from.width + index] = ink.values[(rows.y + y) * ink.width + x] ?? 0;
  });
  const scale = Math.min(rendering.ascent / label.ascent, HEIGHT / rows.height);
  const size = {
    width: Math.ceil(from.width * scale * rendering.stretch),
    height: Math.round(from.height * scale),
  };
  const scaled = resize(source, from, size);

  const width = size.width + 2 * MARGIN;
  const header = `P5\n${width} ${HEIGHT}\n255\n`;
  const file = Buffer.alloc(header.length + width * HEIGHT, 255);
  file.write(header, 'latin1');
  const baseline = (HEIGHT + rendering.ascent) / 2 - 2;
  const bottom = Math.min(HEIGHT, Math.round(baseline + (bottomOf(rows) - label.baseline) * scale));
  const top = Math.max(0, bottom - size.height);
  const shades = Uint8Array.from({ length: 256 }, (_, value) => 255 - 255 * (value / 255) ** rendering.gamma);
  for (let y = 0; y < size.height; y++) {
    const start = header.length + (top + y) * width + MARGIN;
    for (let x = 0; x < size.width; x++) file[start + x] = shades[scaled[y * size.width + x] ?? 0] ?? 0;
  }
  return file;
}
