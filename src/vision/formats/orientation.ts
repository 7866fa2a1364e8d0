import type { Picture } from './format.js';

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;
/** For each orientation that is not upright: whether the stored columns, and the stored rows, run backwards. */
const REVERSED: Partial<Record<number, readonly [columns: boolean, rows: boolean]>> = {
  2: [true, false],
  3: [true, true],
  4: [false, true],
  5: [false, false],
  6: [false, true],
  7: [true, true],
  8: [true, false],
};
const FIRST_ON_ITS_SIDE = 5;

/** The picture as a viewer shows it. Phones and some editors turn one by changing only its EXIF data. */
export function upright(picture: Picture, exif: Buffer | undefined): Picture {
  const orientation = (exif && orientationIn(exif)) ?? 1;
  const reversed = REVERSED[orientation];
  if (!reversed) return picture;
  const isOnItsSide = orientation >= FIRST_ON_ITS_SIDE;
  const [width, height] = isOnItsSide ? [picture.height, picture.width] : [picture.width, picture.height];
  const data = new Uint8Array(picture.data.length);
  for (let y = 0, from = 0; y < picture.height; y++) {
    const row = reversed[1] ? picture.height - 1 - y : y;
    for (let x = 0; x < picture.width; x++) {
      const column = reversed[0] ? picture.width - 1 - x : x;
      const to = 4 * (isOnItsSide ? column * width + row : row * width + column);
      for (let part = 0; part < 4; part++) data[to + part] = picture.data[from++] ?? 0;
    }
  }
  return { width, height, data };
}

/** EXIF data is a TIFF header and a table of tags. Viewers ignore one that is damaged. */
function orientationIn(exif: Buffer): number | undefined {
  const isLittleEndian = exif.toString('latin1', 0, 2) === 'II';
  const read = (at: number, bytes: number): number => {
    if (at + bytes > exif.length) return 0;
    return isLittleEndian ? exif.readUIntLE(at, bytes) : exif.readUIntBE(at, bytes);
  };
  const table = read(4, 4);
  for (let index = 0; index < read(table, 2); index++) {
    const entry = table + 2 + index * ENTRY_BYTES;
    if (read(entry, 2) === ORIENTATION_TAG) return read(entry + 8, 2);
  }
  return undefined;
}
