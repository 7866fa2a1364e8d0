import type { Size } from '../geometry.js';
import { CutShort, type Format } from './format.js';

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);
const FRAME_HEADERS = [0xc0, 0xc1, 0xc2];
const RARE_FRAME_HEADERS = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
/** jpeg-js counts about 22 bytes a pixel, and its default would refuse images below our own limit. */
const DECODER_MEGABYTES = 1200;

export const jpeg: Format = {
  name: 'JPEG',
  signature: [0xff, 0xd8, 0xff],
  measure,
  async decode(bytes) {
    if (!bytes.includes(END_OF_IMAGE, findSegment(bytes, [START_OF_SCAN]))) throw new CutShort();
    const { width, height } = measure(bytes);
    const { default: codec } = await import('jpeg-js');
    return codec.decode(bytes, {
      useTArray: true,
      maxResolutionInMP: (width * height + 1) / 1e6,
      maxMemoryUsageInMB: DECODER_MEGABYTES,
    });
  },
};

function measure(bytes: Buffer): Size {
  const start = findSegment(bytes, [...FRAME_HEADERS, ...RARE_FRAME_HEADERS]);
  if (start + 9 > bytes.length) throw new CutShort();
  if (RARE_FRAME_HEADERS.includes(bytes.readUInt8(start + 1))) {
    throw new Error('it uses lossless or arithmetic coding');
  }
  return { width: bytes.readUInt16BE(start + 7), height: bytes.readUInt16BE(start + 5) };
}

/** Steps over whole segments, since one may hold a thumbnail with markers of its own. */
function findSegment(bytes: Buffer, markers: readonly number[]): number {
  for (let start = 2; start + 4 <= bytes.length;) {
    const marker = bytes.readUInt8(start + 1);
    if (bytes[start] !== 0xff || marker === 0xff) start += 1;
    else if (markers.includes(marker)) return start;
    else start += 2 + bytes.readUInt16BE(start + 2);
  }
  throw new CutShort();
}
