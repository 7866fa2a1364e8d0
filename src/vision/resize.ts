import type { Size } from './geometry.js';

/** The source positions that make one output position, and their weights, which add up to 1. */
interface Taps {
  readonly first: number;
  readonly weights: readonly number[];
}

/** Resamples interleaved channels with a cubic filter, widened when shrinking so that nothing is skipped. */
export function resize(data: Uint8Array, from: Size, to: Size): Uint8Array {
  const channels = data.length / (from.width * from.height);
  const wide = new Float32Array(to.width * from.height * channels);
  tapsFor(from.width, to.width).forEach(({ first, weights }, x) => {
    for (let y = 0; y < from.height; y++) {
      for (let channel = 0; channel < channels; channel++) {
        let sum = 0;
        let at = (y * from.width + first) * channels + channel;
        for (let tap = 0; tap < weights.length; tap++, at += channels)
          sum += (data[at] ?? 0) * (weights[tap] ?? 0);
        wide[(y * to.width + x) * channels + channel] = sum;
      }
    }
  });
  const row = to.width * channels;
  const out = new Uint8ClampedArray(row * to.height);
  tapsFor(from.height, to.height).forEach(({ first, weights }, y) => {
    for (let x = 0; x < row; x++) {
      let sum = 0;
      for (let tap = 0, at = first * row + x; tap < weights.length; tap++, at += row) {
        sum += (wide[at] ?? 0) * (weights[tap] ?? 0);
      }
      out[y * row + x] = sum;
    }
  });
  return new Uint8Array(out.buffer);
}

function tapsFor(from: number, to: number): Taps[] {
  const spread = Math.max(1, from / to);
  return Array.from({ length: to }, (_, index) => {
    const centre = ((index + 0.5) * from) / to - 0.5;
    const first = Math.max(0, Math.ceil(centre - 2 * spread));
    const last = Math.min(from - 1, Math.floor(centre + 2 * spread));
    const weights: number[] = [];
    for (let at = first; at <= last; at++) weights.push(catmullRom(Math.abs(at - centre) / spread));
    const sum = weights.reduce((a, b) => a + b);
    return { first, weights: weights.map((weight) => weight / sum) };
  });
}

function catmullRom(x: number): number {
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((-0.5 * x + 2.5) * x - 4) * x + 2;
}
