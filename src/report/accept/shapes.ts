// Tells an image that has been restyled from a patch of the screen that only has its shade.
import type { Picture } from '../../vision/formats/format.js';
import { resize } from '../../vision/resize.js';

/** A step in brightness is an edge if it is this much of the picture's strongest. */
const EDGE = 0.35;
/** Of the edges of each picture, this share must be in the other. A minus has about half of a plus. */
const LEAST_SHARE = 0.75;

/** Whether the miss has the image's edges and few others, in whatever colours. */
export function hasShapesOf(image: Picture, miss: Picture): boolean {
  return sharedEdges(image, miss) >= LEAST_SHARE;
}

function sharedEdges(image: Picture, miss: Picture): number {
  const { width, height } = image;
  const isSameSize = miss.width === width && miss.height === height;
  const wanted = edgesOf(image, image.data);
  const found = edgesOf(image, isSameSize ? miss.data : resize(miss.data, miss, image));
  // Another font or smoothing moves an edge by a pixel.
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const shareIn = (own: Set<number>, other: Set<number>): number =>
    [...own].filter((at) => around.some((offset) => other.has(at + offset))).length / own.size || 0;
  return Math.min(shareIn(wanted, found), shareIn(found, wanted));
}

/** The places of the edges in `pixels`, which have the size of `image`, but for those that it does not show. */
function edgesOf({ width, height, data }: Picture, pixels: Uint8Array): Set<number> {
  const brightness = (at: number): number =>
    (pixels[at * 4] ?? 0) + 5 * (pixels[at * 4 + 1] ?? 0) + 2 * (pixels[at * 4 + 2] ?? 0);
  const isShown = (at: number): boolean => data[at * 4 + 3] !== 0;
  const steps = Array.from({ length: width * height }, (_, at) => {
    const neighbours = [
      ...((at + 1) % width > 0 ? [at + 1] : []),
      ...(at + width < width * height ? [at + width] : []),
    ];
    const shown = isShown(at) ? neighbours.filter(isShown) : [];
    return Math.max(0, ...shown.map((next) => Math.abs(brightness(at) - brightness(next))));
  });
  const strongest = steps.reduce((most, step) => Math.max(most, step), 0);
  return new Set(steps.flatMap((step, at) => (step > EDGE * strongest ? [at] : [])));
}
