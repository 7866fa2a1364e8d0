import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { Box } from '../geometry.js';
import type { Frame } from '../vision.js';
import { PNG_SIGNATURE } from './png.js';

const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const FILTER_UP = 2;
const COMPRESSION_LEVEL = 3;
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** pngjs would hold the main thread for over 100 ms at 1080p; here only one pass over the pixels does. */
export async function writePng(frame: Frame, region: Box): Promise<Uint8Array> {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...EIGHT_BIT_RGB]);
  header.writeUInt32BE(region.width, 0);
  header.writeUInt32BE(region.height, 4);
  const compressed = await promisify(deflate)(filteredRows(frame, region), {
    level: COMPRESSION_LEVEL,
    chunkSize: 1 << 18,
  });
  return Buffer.concat([
    Buffer.from(PNG_SIGNATURE),
    chunk('IHDR', header),
    chunk('IDAT', compressed),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function filteredRows({ data, width }: Frame, region: Box): Uint8Array {
  const rows = new Uint8Array((region.width * 3 + 1) * region.height);
  let above: Uint8Array = new Uint8Array(region.width * 4);
  for (let y = 0, out = 0; y < region.height; y++) {
    const start = ((region.y + y) * width + region.x) * 4;
    const row = new Uint8Array(data.buffer, data.byteOffset + start, region.width * 4);
    rows[out++] = FILTER_UP;
    if (Buffer.compare(row, above) !== 0) subtractRow(row, above, rows, out);
    out += region.width * 3;
    above = row;
  }
  return rows;
}

function subtractRow(row: Uint8Array, above: Uint8Array, rows: Uint8Array, start: number): void {
  for (let at = 0, out = start; at < row.length; at += 4) {
    rows[out++] = (row[at + 2] ?? 0) - (above[at + 2] ?? 0);
    rows[out++] = (row[at + 1] ?? 0) - (above[at + 1] ?? 0);
    rows[out++] = (row[at] ?? 0) - (above[at] ?? 0);
  }
}

function chunk(type: string, contents: Buffer): Buffer {
  const bytes = Buffer.alloc(contents.length + 12);
  bytes.writeUInt32BE(contents.length, 0);
  bytes.write(type, 4, 'latin1');
  contents.copy(bytes, 8);
  let crc = -1;
  for (let at = 4; at < bytes.length - 4; at++) {
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  }
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}
