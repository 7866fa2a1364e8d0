import type { Size } from '../geometry.js';
import type { Frame } from '../vision.js';

/** How much of each pixel is covered by text, from 0 to 255, whatever the colours were. */
export interface Ink extends Size {
  readonly values: Uint8Array;
  /** How far the text's colour was from its background's. */
  readonly contrast: number;
}

type Color = readonly [blue: number, green: number, red: number];

/** Two colours nearer than this in every channel are the same background. */
const SAME_BACKGROUND = 32;
const LEAST_CONTRAST = 24;
/** A strip with less of its border in a background colour is part of a picture. */
const LEAST_PLAIN_BORDER = 0.6;
/** Contrast is evened out between words, but a faint speck is not raised to match them. */
const FAINTEST_WORD = 0.3;
const NOISE = 0.08;

/** The strip's border must be mostly background; `undefined` if it is not, or if nothing stands out. */
export function inkOf(strip: Frame): Ink | undefined {
  const { width, height, data } = strip;
  const backgrounds = backgroundsOf(strip);
  if (!backgrounds) return undefined;
  const lighter = new Float32Array(width * height);
  const apart = new Float32Array(width * height);
  backgrounds.forEach(([top, bottom], x) => {
    for (let y = 0, at = x; y < height; y++, at += width) {
      const depth = y / Math.max(1, height - 1);
      const blue = (data[at * 4] ?? 0) - top[0] - (bottom[0] - top[0]) * depth;
      const green = (data[at * 4 + 1] ?? 0) - top[1] - (bottom[1] - top[1]) * depth;
      const red = (data[at * 4 + 2] ?? 0) - top[2] - (bottom[2] - top[2]) * depth;
      lighter[at] = 0.114 * blue + 0.587 * green + 0.299 * red;
      apart[at] = Math.max(Math.abs(blue), Math.abs(green), Math.abs(red));
    }
  });
  return evenedOut(strip, lighter, apart);
}

/** Each column's background at the top and at the bottom: a bar may be shaded, and a selection has its own. */
function backgroundsOf(strip: Frame): (readonly [Color, Color])[] | undefined {
  const { width, height, data } = strip;
  const at = (x: number, y: number): Color => {
    const start = (y * width + x) * 4;
    return [data[start] ?? 0, data[start + 1] ?? 0, data[start + 2] ?? 0];
  };
  const top = Array.from({ length: width }, (_, x) => at(x, 0));
  const bottom = Array.from({ length: width }, (_, x) => at(x, height - 1));
  const sides = Array.from({ length: height * 2 }, (_, index) => at((index % 2) * (width - 1), index >> 1));
  const main = median([...top, ...bottom, ...sides]);
  const shade = (row: readonly Color[]): Color => (alike(median(row), main) ? median(row) : main);
  const usual = [shade(top), shade(bottom)] as const;
  const backgrounds = top.map((): readonly [Color, Color] => usual);
  for (let start = 0, end = 0; start < width; start = end = Math.max(end, start + 1)) {
    const own = top[start] ?? main;
    while (end < width && alike(top[end] ?? main, own, 8) && alike(bottom[end] ?? main, own, 8)) end++;
    const isRule =
      end > start &&
      Array.from({ length: height }, (_, y) => at(start, y)).every((color) => alike(color, own));
    if ((end - start >= 4 || isRule) && !alike(own, main, 12)) backgrounds.fill([own, own], start, end);
  }
  const plain = backgrounds.filter(
    ([above, below], x) => alike(top[x] ?? main, above) || alike(bottom[x] ?? main, below),
  );
  return plain.length >= LEAST_PLAIN_BORDER * width ? backgrounds : undefined;
}

function median(colors: readonly Color[]): Color {
  return colors.toSorted((a, b) => a[0] + a[1] + a[2] - b[0] - b[1] - b[2])[colors.length >> 1] ?? [0, 0, 0];
}

function alike(a: Color, b: Color, within = SAME_BACKGROUND): boolean {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2])) < within;
}

/** Each word gets its own polarity and contrast, so that a link or a greyed word reads like its neighbours. */
function evenedOut({ width, height }: Size, lighter: Float32Array, apart: Float32Array): Ink | undefined {
  const peakOf = (source: Float32Array, sign: number, start: number, end: number): number => {
    let peak = 0;
    for (let row = 0; row < source.length; row += width) {
      for (let x = start; x < end; x++) peak = Math.max(peak, sign * (source[row + x] ?? 0));
    }
    return peak;
  };
  const strongest = peakOf(apart, 1, 0, width);
  if (strongest < LEAST_CONTRAST) return undefined;
  const values = new Uint8Array(width * height);
  for (const [start, end] of wordSpans(width, (x) => peakOf(apart, 1, x, x + 1) > strongest * 0.2)) {
    const [light, dark, any] = [
      peakOf(lighter, 1, start, end),
      peakOf(lighter, -1, start, end),
      peakOf(apart, 1, start, end),
    ];
    // Luma is free of subpixel fringes, but some colours differ from their background only in hue.
    const byHue = Math.max(light, dark) < any / 4;
    const source = byHue ? apart : lighter;
    const peak = (byHue ? any : Math.max(light, dark)) * Math.max(1, (FAINTEST_WORD * strongest) / any);
    const gain = (byHue || light > dark ? 1 : -1) / peak;
    for (let row = 0; row < values.length; row += width) {
      for (let at = row + start; at < row + end; at++) {
        values[at] = Math.max(0, (((source[at] ?? 0) * gain - NOISE) * 255) / (1 - NOISE));
      }
    }
  }
  return { width, height, values, contrast: strongest };
}

/** Divides the columns in the middle of each gap of three or more. */
function wordSpans(width: number, hasInk: (x: number) => boolean): (readonly [number, number])[] {
  const spans: (readonly [number, number])[] = [];
  let start = 0;
  let last = Infinity;
  for (let x = 0; x < width; x++) {
    if (!hasInk(x)) continue;
    if (x - last > 3) spans.push([start, (start = (x + last + 1) >> 1)]);
    last = x;
  }
  return [...spans, [start, width]];
}
