import { inflateSync } from 'node:zlib';
import type { Size } from '../geometry.js';
import { CutShort, type Format } from './format.js';

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a] as const;
const HEADER_END = 33;
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Each pass's first column, first row, column step and row step. */
const ONE_PASS = [[0, 0, 1, 1]] as const;
const ADAM7_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

export const png: Format = {
  name: 'PNG',
  signature: PNG_SIGNATURE,
  measure,
  async decode(bytes) {
    const { end, compressed, exif } = readChunks(bytes);
    // pngjs fills missing rows with uninitialised memory, and inflates interlaced data without a bound.
    const expected = inflatedLength(bytes);
    if (inflateSync(compressed, { maxOutputLength: expected * 2 }).length < expected) throw new CutShort();
    const { PNG } = await import('pngjs');
    const { width, height, data } = PNG.sync.read(bytes.subarray(0, end));
    return { width, height, data, exif };
  },
};

function measure(bytes: Buffer): Size {
  if (bytes.length < HEADER_END) throw new CutShort();
  if (bytes.toString('latin1', 12, 16) !== 'IHDR') throw new Error('it has no header');
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

/** Some editors append data after the last chunk, which viewers ignore and pngjs refuses. */
function readChunks(bytes: Buffer): { end: number; compressed: Buffer; exif: Buffer | undefined } {
  let exif: Buffer | undefined;
  const parts: Buffer[] = [];
  for (let start: number = PNG_SIGNATURE.length; start + 12 <= bytes.length;) {
    const end = start + 12 + bytes.readUInt32BE(start);
    const type = bytes.toString('latin1', start + 4, start + 8);
    if (type === 'IHDR' && start !== PNG_SIGNATURE.length) throw new Error('it has two headers');
    if (type === 'IDAT') parts.push(bytes.subarray(start + 8, end - 4));
    if (type === 'eXIf') exif = bytes.subarray(start + 8, end - 4);
    if (type === 'IEND') return { end, compressed: Buffer.concat(parts), exif };
    start = end;
  }
  throw new CutShort();
}

function inflatedLength(bytes: Buffer): number {
  const { width, height } = measure(bytes);
  const depth = bytes.readUInt8(24);
  const channels = CHANNELS[bytes.readUInt8(25)];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) throw new Error('its pixel format does not exist');
  let length = 0;
  for (const [left, top, stepX, stepY] of bytes.readUInt8(28) ? ADAM7_PASSES : ONE_PASS) {
    const columns = Math.ceil((width - left) / stepX);
    const rows = Math.ceil((height - top) / stepY);
    if (columns > 0 && rows > 0) length += rows * (1 + Math.ceil((columns * channels * depth) / 8));
  }
  return length;
}
