import type { Box, Point } from '../geometry.js';
import type { Address } from '../kernels/kernels.js';
import type { Planes } from './planes.js';
import type { Layer, Template } from './template.js';
import { shiftsWithin, STRAY, tilesOf } from './tiles.js';

interface LoadedLayer {
  readonly layer: Layer;
  readonly low: Address;
  readonly high: Address;
  /** The screen's plane, and the row at which it was last made ready. */
  plane: Address;
  readyAt: number;
}

/** Gives the error of an image at a position: its worst spot, 0 when identical. Any error over `limit` is Infinity. */
export class Judge {
  private readonly layers: readonly LoadedLayer[];
  private readonly reach: Point;
  private shifts: readonly Point[] | undefined;

  constructor(
    private readonly screen: Planes,
    private readonly template: Template,
  ) {
    const { arena } = screen;
    const size = Math.max(1, template.scale);
    this.reach = { x: Math.ceil(STRAY.x * size), y: Math.ceil(STRAY.y * size) };
    this.layers = template.layers.map((layer) => {
      const low = arena.load(layer.low);
      return {
        layer,
        low,
        high: layer.high === layer.low ? low : arena.load(layer.high),
        plane: 0,
        readyAt: -1,
      };
    });
  }

  /** Pixel against pixel. */
  rigid(at: Point, limit: number): number {
    let worst = 0;
    for (const loaded of this.layers) {
      const { area, unit } = loaded.layer;
      const allowed = Math.floor(Math.min(255, limit * unit));
      const excess = this.excess(loaded, this.planeUnder(loaded, at), at.x, at.y, area, allowed);
      if (excess > allowed) return Infinity;
      worst = Math.max(worst, excess / unit);
    }
    return worst;
  }

  /** Each small tile may shift a little, since a program lays its text out afresh at each scale. */
  elastic(at: Point, limit: number): number {
    const { scale, strokes } = this.template;
    this.shifts ??= shiftsWithin(this.reach);
    let worst = 0;
    for (const loaded of this.layers) {
      const { area, lenience = 1 } = loaded.layer;
      const unit = loaded.layer.unit * lenience;
      const allowed = Math.floor(Math.min(255, limit * unit));
      const plane = this.planeUnder(loaded, at);
      for (const tile of tilesOf(area, scale)) {
        const excess = this.leastExcess(loaded, plane, at, tile, worst * unit, allowed);
        if (excess > allowed) return Infinity;
        worst = Math.max(worst, excess / unit);
      }
    }
    return strokes ? strokes.error(this.screen, at, worst, limit) : worst;
  }

  /** Stops looking once the excess is down to `enough`. */
  private leastExcess(
    loaded: LoadedLayer,
    plane: Address,
    at: Point,
    tile: Box,
    enough: number,
    allowed: number,
  ): number {
    const { radius } = loaded.layer;
    const lastX = this.screen.width - radius - tile.x - tile.width;
    const lastY = this.screen.height - radius - tile.y - tile.height;
    let least = allowed + 1;
    for (const shift of this.shifts ?? []) {
      const x = at.x + shift.x;
      const y = at.y + shift.y;
      if (x + tile.x < radius || y + tile.y < radius || x > lastX || y > lastY) continue;
      least = this.excess(loaded, plane, x, y, tile, least - 1);
      if (least <= enough) break;
    }
    return least;
  }

  private planeUnder(loaded: LoadedLayer, { y }: Point): Address {
    if (loaded.readyAt !== y) {
      const { channel, radius } = loaded.layer;
      loaded.plane = this.screen.rows(
        channel,
        radius,
        y - this.reach.y,
        y + this.template.height + this.reach.y,
      );
      loaded.readyAt = y;
    }
    return loaded.plane;
  }

  private excess(
    { layer, low, high }: LoadedLayer,
    plane: Address,
    x: number,
    y: number,
    part: Box,
    limit: number,
  ): number {
    const { arena, stride } = this.screen;
    const seen = plane + (y + part.y) * stride + x + part.x;
    const offset = part.y * layer.stride + part.x;
    return arena.kernels.excess(
      seen,
      stride,
      low + offset,
      high + offset,
      layer.stride,
      part.width,
      part.height,
      limit,
    );
  }
}
