import { setImmediate } from 'node:timers/promises';
import { encodePng } from '../../vision/image-file.js';
import type { Frame } from '../../vision/vision.js';

const WIDEST = 1280;

/** Starts only once the steps are waiting for something, and compresses off the main thread. */
export async function thumbnailOf(frame: Frame): Promise<Uint8Array> {
  await setImmediate();
  let small = frame;
  while (small.width > WIDEST && small.height > 1) small = halved(small);
  return encodePng(small);
}

/** Several times quicker than scaling to a given width, and text stays sharper. */
function halved(frame: Frame): Frame {
  const [width, height, row] = [frame.width >> 1, frame.height >> 1, frame.width * 4];
  const source = new DataView(frame.data.buffer, frame.data.byteOffset, frame.data.length);
  const target = new DataView(new ArrayBuffer(width * height * 4));
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, at = 2 * y * row; x < width; x++, at += 8, to += 4) {
      const upper = mean(source.getInt32(at, true), source.getInt32(at + 4, true));
      const lower = mean(source.getInt32(at + row, true), source.getInt32(at + row + 4, true));
      target.setInt32(to, mean(upper, lower), true);
    }
  }
  return { width, height, data: new Uint8Array(target.buffer) };
}

/** Of all four bytes of two pixels at once. */
function mean(a: number, b: number): number {
  return ((a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f)) | 0;
}
