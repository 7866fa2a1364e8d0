import type { Frame } from '../vision/vision.js';

/** What a locked, sleeping or absent desktop gives in place of an error. */
export function isBlack({ data }: Frame): boolean {
  return data.every((byte, index) => byte === 0 || index % 4 === 3);
}
