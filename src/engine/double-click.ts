import type { Point } from '../vision/geometry.js';

/** No common toolkit joins two presses that are more of its pixels apart than this. */
export const DOUBLE_CLICK_PIXELS = 8;

export function isNear(a: Point, b: Point, scale: number): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= DOUBLE_CLICK_PIXELS * scale;
}
