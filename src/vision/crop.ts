import type { Box } from './geometry.js';
import type { Frame } from './vision.js';

export function crop({ data, width }: Frame, box: Box): Frame {
  const pixels = new Uint8Array(box.width * box.height * 4);
  for (let y = 0; y < box.height; y++) {
    const start = ((box.y + y) * width + box.x) * 4;
    pixels.set(data.subarray(start, start + box.width * 4), y * box.width * 4);
  }
  return { width: box.width, height: box.height, data: pixels };
}

/** The box by itself, with a margin in the colour of its first pixel. */
export function withMargin(frame: Frame, box: Box, margin: number): Frame {
  const inner = new Uint32Array(crop(frame, box).data.buffer);
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const pixels = new Uint32Array(width * height).fill(inner[0] ?? 0);
  for (let y = 0; y < box.height; y++)
    pixels.set(inner.subarray(y * box.width, (y + 1) * box.width), (y + margin) * width + margin);
  return { width, height, data: new Uint8Array(pixels.buffer) };
}
