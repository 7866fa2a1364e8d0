import type { Size } from '../geometry.js';
import { CutShort, type Format } from './format.js';

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);
const FRAME_HEADERS = [0xc0, 0xc1, 0xc2];
const RARE_FRAME_HEADERS = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const NOTES = {
  jfif: { marker: 0xe0, label: 'JFIF\0' },
  exif: { marker: 0xe1, label: 'Exif\0\0' },
  adobe: { marker: 0xee, label: 'Adobe' },
};
/** jpeg-js counts about 22 bytes a pixel, and its default would refuse images below our own limit. */
const DECODER_MEGABYTES = 1200;

interface Segment {
  readonly marker: number;
  /** Where its contents start and end. The end may lie past that of the file. */
  readonly start: number;
  readonly end: number;
}

export const jpeg: Format = {
  name: 'JPEG',
  signature: [0xff, 0xd8, 0xff],
  measure,
  async decode(bytes) {
    const scan = findSegment(bytes, ({ marker }) => marker === START_OF_SCAN);
    if (!scan || !bytes.includes(END_OF_IMAGE, scan.end)) throw new CutShort();
    const { width, height } = measure(bytes);
    const { default: codec } = await import('jpeg-js');
    const { data } = codec.decode(bytes, {
      useTArray: true,
      maxResolutionInMP: (width * height + 1) / 1e6,
      maxMemoryUsageInMB: DECODER_MEGABYTES,
      // jpeg-js obeys Adobe's note when it asks for a transform, but takes plain RGB for YCbCr.
      colorTransform: noteIn(bytes, NOTES.adobe) && !noteIn(bytes, NOTES.jfif) ? false : undefined,
    });
    return { width, height, data, exif: noteIn(bytes, NOTES.exif) };
  },
};

function measure(bytes: Buffer): Size {
  const header = findSegment(
    bytes,
    ({ marker }) => FRAME_HEADERS.includes(marker) || RARE_FRAME_HEADERS.includes(marker),
  );
  if (!header || header.start + 5 > bytes.length) throw new CutShort();
  if (RARE_FRAME_HEADERS.includes(header.marker)) throw new Error('it uses lossless or arithmetic coding');
  return { width: bytes.readUInt16BE(header.start + 3), height: bytes.readUInt16BE(header.start + 1) };
}

function noteIn(bytes: Buffer, { marker, label }: typeof NOTES.exif): Buffer | undefined {
  const isLabelled = (at: number): boolean => bytes.toString('latin1', at, at + label.length) === label;
  const note = findSegment(bytes, (segment) => segment.marker === marker && isLabelled(segment.start));
  return note && bytes.subarray(note.start + label.length, note.end);
}

/** Looks as far as the pixels. Steps over whole segments, since one may hold a thumbnail with markers of its own. */
function findSegment(bytes: Buffer, isWanted: (segment: Segment) => boolean): Segment | undefined {
  for (let at = 2; at + 4 <= bytes.length;) {
    const marker = bytes.readUInt8(at + 1);
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    const segment = { marker, start: at + 4, end: at + 2 + bytes.readUInt16BE(at + 2) };
    if (isWanted(segment)) return segment;
    if (marker === START_OF_SCAN) break;
    at = segment.end;
  }
  return undefined;
}
