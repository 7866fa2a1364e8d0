import { bottomOf, intersection, rightOf, wholeOf, type Box } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';

/** Where a part of the picture has edges, as text and icons do. Any box is answered in constant time. */
export class Ink {
  private readonly area: Box;
  /** For each pixel, how many edges lie above and left of it. */
  private readonly sums: Uint32Array;

  /** @param contrast The least step in a colour that is an edge. */
  constructor(frame: Frame, area: Box, contrast: number) {
    this.area = intersection(area, wholeOf(frame)) ?? { x: 0, y: 0, width: 0, height: 0 };
    const { x: left, y: top, width, height } = this.area;
    const sums = (this.sums = new Uint32Array((width + 1) * (height + 1)));
    const { data } = frame;
    const differ = (a: number, b: number): boolean =>
      Math.abs((data[a] ?? 0) - (data[b] ?? 0)) >= contrast ||
      Math.abs((data[a + 1] ?? 0) - (data[b + 1] ?? 0)) >= contrast ||
      Math.abs((data[a + 2] ?? 0) - (data[b + 2] ?? 0)) >= contrast;
    for (let y = 0; y < height; y++) {
      let inRow = 0;
      for (let x = 0; x < width; x++) {
        const at = ((top + y) * frame.width + left + x) * 4;
        if ((x > 0 && differ(at, at - 4)) || (y > 0 && differ(at, at - frame.width * 4))) inRow++;
        sums[(y + 1) * (width + 1) + x + 1] = (sums[y * (width + 1) + x + 1] ?? 0) + inRow;
      }
    }
  }

  amountIn(box: Box): number {
    return this.between(box.x, box.y, rightOf(box), bottomOf(box));
  }

  /** The blank margins of a box that has ink. */
  marginsIn(box: Box): Record<'left' | 'right' | 'top' | 'bottom', number> {
    const { x, y, width, height } = box;
    const [right, bottom] = [rightOf(box), bottomOf(box)];
    return {
      left: widest(width, (margin) => this.between(x, y, x + margin, bottom) === 0),
      right: widest(width, (margin) => this.between(right - margin, y, right, bottom) === 0),
      top: widest(height, (margin) => this.between(x, y, right, y + margin) === 0),
      bottom: widest(height, (margin) => this.between(x, bottom - margin, right, bottom) === 0),
    };
  }

  private between(left: number, top: number, right: number, bottom: number): number {
    return this.upTo(right, bottom) - this.upTo(left, bottom) - this.upTo(right, top) + this.upTo(left, top);
  }

  private upTo(x: number, y: number): number {
    const { area } = this;
    const column = Math.max(0, Math.min(area.width, x - area.x));
    const row = Math.max(0, Math.min(area.height, y - area.y));
    return this.sums[row * (area.width + 1) + column] ?? 0;
  }
}

function widest(limit: number, isBlank: (margin: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (isBlank(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
