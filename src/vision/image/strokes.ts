import { type Point, type Size, wholeOf } from '../geometry.js';
import { resample, type Taps, tapsAround } from '../resize.js';
import type { Planes } from './planes.js';
import { type Ranges, spreadOf } from './ranges.js';
import { shiftsWithin, STRAY, tilesOf } from './tiles.js';

/** In samples: the deviation of the blur that both pictures are brought to, and how far that blur reaches. */
const BLUR = 0.8;
const MARGIN = 2;
/** The variance of the blur that a pixel has by being a square. */
const PIXEL_VARIANCE = 1 / 12;
/** Positions tried between one sample and the next. */
const PHASES = 4;
const REACH = { x: Math.ceil(STRAY.x * PHASES), y: Math.ceil(STRAY.y * PHASES) };
const SHIFTS = shiftsWithin(REACH);
/** Times the contrast with and without the blur. Solid areas keep all of theirs, which would excuse a wrong letter. */
const LENIENCE = { blurred: 2.35, sharp: 1.9 };

/**
 * Tells a 6 from an 8 across two sizes. Whole-pixel shifts need a blur that hides such a difference, so here both
 * pictures are sampled at the pitch of the coarser one, and lined up to a fraction of a sample.
 */
export class Strokes implements Size {
  readonly width: number;
  readonly height: number;
  private readonly low: Uint8Array;
  private readonly high: Uint8Array;
  private readonly unit: number;
  /** The screen's pixels from one sample to the next. */
  private readonly pitch: number;

  /** `luma` is the image's own, neither resized nor blurred. */
  constructor(luma: Ranges, scale: number, leastUnit: number) {
    const step = Math.max(1, 1 / scale);
    const along = (length: number): Taps[] =>
      Array.from({ length: Math.floor(length / step) - 2 * MARGIN }, (_, index) =>
        sampleAt(index, step, 0, length),
      );
    const [columns, rows] = [along(luma.area.width), along(luma.area.height)];
    const plane = { width: luma.stride, height: luma.area.height };
    this.width = columns.length;
    this.height = rows.length;
    this.pitch = step * scale;
    this.low = resample(luma.low, plane, columns, rows);
    this.high = luma.high === luma.low ? this.low : resample(luma.high, plane, columns, rows);
    const spread = spreadOf({
      ...luma,
      area: wholeOf(this),
      stride: this.width,
      low: this.low,
      high: this.high,
    });
    this.unit = Math.max(leastUnit, Math.min(LENIENCE.blurred * spread, LENIENCE.sharp * spreadOf(luma)));
  }

  /** The worst tile's error at its best shift, or `least` if that is more. Any error over `limit` is Infinity. */
  error(screen: Planes, at: Point, least: number, limit: number): number {
    const { width, unit } = this;
    const { arena } = screen;
    const { samples, stride, offsets } = this.sample(screen, at);
    return arena.borrow(() => {
      const [seen, low, high] = [arena.load(samples), arena.load(this.low), arena.load(this.high)];
      const allowed = Math.floor(Math.min(255, limit * unit));
      let worst = least * unit;
      for (const tile of tilesOf(wholeOf(this), 1)) {
        const [from, own] = [seen + tile.y * stride + tile.x, tile.y * width + tile.x];
        let excess = allowed + 1;
        for (const offset of offsets) {
          // prettier-ignore
          excess = arena.kernels.excess(from + offset, stride, low + own, high + own, width, tile.width, tile.height, excess - 1);
          if (excess <= worst) break;
        }
        if (excess > allowed) return Infinity;
        worst = Math.max(worst, excess);
      }
      return worst / unit;
    });
  }

  /** The screen under the image, once for each phase, side by side. So every shift is an offset into the samples. */
  private sample(screen: Planes, at: Point): { samples: Uint8Array; stride: number; offsets: number[] } {
    const { pitch } = this;
    const across = this.width + Math.ceil((2 * REACH.x) / PHASES);
    const down = this.height + Math.ceil((2 * REACH.y) / PHASES);
    const phased = (count: number, reach: number, origin: number, length: number): Taps[] =>
      Array.from({ length: count * PHASES }, (_, index) =>
        sampleAt((index % count) + (Math.floor(index / count) - reach) / PHASES, pitch, origin, length),
      );
    const top = Math.max(0, Math.floor(at.y - 2 * MARGIN * pitch));
    const bottom = Math.min(screen.height, Math.ceil(at.y + (down + 2 * MARGIN) * pitch));
    const plane = screen.rows('luma', 0, top, bottom);
    const samples = resample(
      screen.arena.bytes.subarray(plane + top * screen.stride, plane + bottom * screen.stride),
      { width: screen.stride, height: bottom - top },
      phased(across, REACH.x, at.x, screen.width),
      phased(down, REACH.y, at.y - top, bottom - top),
    );
    const stride = across * PHASES;
    const indexOf = (shift: number, count: number): number =>
      (shift % PHASES) * count + Math.floor(shift / PHASES);
    const offsets = SHIFTS.map(
      ({ x, y }) => indexOf(y + REACH.y, down) * stride + indexOf(x + REACH.x, across),
    );
    return { samples, stride, offsets };
  }
}

/** One sample of an image that starts at `origin`, in a line of `length` pixels. */
function sampleAt(index: number, pitch: number, origin: number, length: number): Taps {
  const centre = Math.min(length - 1, Math.max(0, origin + (MARGIN + index + 0.5) * pitch - 0.5));
  const variance = (BLUR * pitch) ** 2 - PIXEL_VARIANCE;
  return tapsAround(centre, MARGIN * pitch, length, (distance) => Math.exp(-(distance ** 2) / 2 / variance));
}
