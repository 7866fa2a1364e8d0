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
