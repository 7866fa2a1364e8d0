import { type Box, grown, wholeOf } from '../geometry.js';
import type { Channel, Planes } from './planes.js';

/** A wider blur would overflow the kernel's 16-bit sums. */
const WIDEST_RADIUS = 60;

/** What one channel of the screen may hold, at one blur, under each pixel of the image. */
export interface Ranges {
  readonly channel: Channel;
  readonly radius: number;
  /** The part of the image whose blur owes nothing to its surroundings. */
  readonly area: Box;
  readonly stride: number;
  readonly low: Uint8Array;
  readonly high: Uint8Array;
}

export function rangesOf(planes: Planes, channel: Channel, wantedRadius: number, cutOut: boolean): Ranges {
  const { arena, stride, width, height } = planes;
  const radius = Math.min(wantedRadius, WIDEST_RADIUS, Math.floor((Math.min(width, height) - 1) / 2));
  const copy = (address: number): Uint8Array => arena.bytes.slice(address, address + stride * height);
  const values = copy(planes.rows(channel, radius));
  const shape = { channel, radius, stride, area: grown(wholeOf(planes), -radius) };
  if (!cutOut) return { ...shape, low: values, high: values };

  // What shows through can only add to luma, but can move chroma either way.
  const slack = copy(planes.rows('transparency', radius));
  const below = channel === 'luma' ? 0 : 0.5;
  const moved = (share: number): Uint8Array =>
    values.map((value, at) => Math.max(0, Math.min(255, Math.round(value + (slack[at] ?? 0) * share))));
  return { ...shape, low: moved(-below), high: moved(1 - below) };
}

/** How far apart the lightest and darkest pixels are certain to be. */
export function spreadOf({ area, stride, low, high }: Ranges): number {
  let lightest = 0;
  let darkest = 255;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let at = y * stride + area.x, end = at + area.width; at < end; at++) {
      lightest = Math.max(lightest, low[at] ?? 0);
      darkest = Math.min(darkest, high[at] ?? 0);
    }
  }
  return Math.max(0, lightest - darkest);
}
