import type { Box, Point } from '../geometry.js';
import type { Ranges } from './ranges.js';

const MOST_LANDMARKS = 32;
const CELLS = 96;
const SMALLEST_CELL = 4;
const GOLDEN_RATIO = 1.618034;

/** The lightest and the darkest pixel of one small part of an image. */
export interface Landmark {
  readonly light: Point;
  readonly dark: Point;
  /** How much lighter the one is certain to be. Negative where the part is transparent. */
  readonly step: number;
}

/** The parts with the most contrast, strongest first: few other places on a screen have them all. */
export function landmarksOf(ranges: Ranges): Landmark[] {
  const { x, y, width, height } = ranges.area;
  const side = Math.max(
    SMALLEST_CELL + 2 * (ranges.radius - 1),
    Math.round(Math.sqrt((width * height) / CELLS)),
  );
  const landmarks: Landmark[] = [];
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      const size = { width: Math.min(side, width - left), height: Math.min(side, height - top) };
      landmarks.push(landmarkIn(ranges, { x: x + left, y: y + top, ...size }));
    }
  }
  // Ties are scattered, or a plain image would be tested only along its top.
  return landmarks
    .map((landmark, index) => ({ landmark, rank: landmark.step + ((index * GOLDEN_RATIO) % 1) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_LANDMARKS)
    .map(({ landmark }) => landmark);
}

function landmarkIn({ low, high, stride }: Ranges, cell: Box): Landmark {
  let light = cell.y * stride + cell.x;
  let dark = light + (cell.height - 1) * stride + cell.width - 1;
  for (let y = cell.y; y < cell.y + cell.height; y++) {
    for (let at = y * stride + cell.x, end = at + cell.width; at < end; at++) {
      if ((low[at] ?? 0) > (low[light] ?? 0)) light = at;
      if ((high[at] ?? 0) < (high[dark] ?? 0)) dark = at;
    }
  }
  const pointOf = (at: number): Point => ({ x: at % stride, y: Math.floor(at / stride) });
  return { light: pointOf(light), dark: pointOf(dark), step: (low[light] ?? 0) - (high[dark] ?? 0) };
}
