import { decodePicture, pictureOf } from './formats/decode.js';
import { writePng } from './formats/write-png.js';
import { type Box, wholeOf } from './geometry.js';
import type { Frame, ImageFile } from './vision.js';

/** A thumbnail's pixel is the mean of this many samples across and down, not of all that it covers. */
const SAMPLES = 3;

/** Rejects with an `ImageError` if the file cannot be searched for. */
export async function checkImage(image: ImageFile): Promise<void> {
  await pictureOf(image);
}

/** A screenshot as a frame. Its transparent parts are laid on white, as a viewer shows them. */
export async function decodeFrame(image: ImageFile): Promise<Frame> {
  const picture = await decodePicture(image);
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    if (alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = 255 - Math.round(((255 - (data[channel] ?? 0)) * alpha) / 255);
    }
  }
  return picture;
}

/** An opaque PNG of the frame, or of a region that lies wholly inside it. */
export function encodePng(frame: Frame, region: Box = wholeOf(frame)): Promise<Uint8Array> {
  return writePng(frame, region);
}

export function encodeThumbnail(frame: Frame, maxWidth: number): Promise<Uint8Array> {
  return encodePng(frame.width <= maxWidth ? frame : shrink(frame, maxWidth));
}

function shrink(frame: Frame, width: number): Frame {
  const height = Math.max(1, Math.round((frame.height * width) / frame.width));
  const columns = samplePositions(frame.width, width);
  const rows = samplePositions(frame.height, height);
  const source = new DataView(frame.data.buffer, frame.data.byteOffset, frame.data.length);
  const data = new Uint8Array(width * height * 4);
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      let redAndBlue = 0;
      let green = 0;
      for (let down = y * SAMPLES; down < (y + 1) * SAMPLES; down++) {
        const row = (rows[down] ?? 0) * frame.width;
        for (let across = x * SAMPLES; across < (x + 1) * SAMPLES; across++) {
          const pixel = source.getUint32((row + (columns[across] ?? 0)) * 4, true);
          redAndBlue += pixel & 0xff00ff;
          green += (pixel >> 8) & 0xff;
        }
      }
      data[out] = (redAndBlue & 0xffff) / SAMPLES ** 2;
      data[out + 1] = green / SAMPLES ** 2;
      data[out + 2] = (redAndBlue >>> 16) / SAMPLES ** 2;
    }
  }
  return { width, height, data };
}

function samplePositions(from: number, to: number): Int32Array {
  return Int32Array.from({ length: to * SAMPLES }, (_, index) => ((index + 0.5) * from) / (to * SAMPLES));
}
