import type { Size } from '../geometry.js';
import { type Arena, wholeVectors } from '../kernels/arena.js';
import type { Address } from '../kernels/kernels.js';
import type { Frame } from '../vision.js';

/** Weights of blue, green, red and alpha, and a bias, in 256ths. The first three are JPEG's Y, Cb and Cr. */
const CHANNELS = {
  luma: [29, 150, 77, 0, 128],
  blue: [128, -85, -43, 0, 32896],
  red: [-21, -107, 128, 0, 32896],
  transparency: [0, 0, 0, -256, 65280],
} as const;
const BAND = 16;

export type Channel = keyof typeof CHANNELS;

interface Plane {
  readonly address: Address;
  readonly readyBands: Uint8Array;
  readonly fill: (top: number, bottom: number) => void;
}

/** A picture's channels at any blur, one byte a pixel. Rows are worked out when first asked for. */
export class Planes implements Size {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  private readonly planes = new Map<string, Plane>();
  private readonly scratch: Address;

  constructor(
    readonly arena: Arena,
    readonly picture: Frame,
  ) {
    this.width = picture.width;
    this.height = picture.height;
    this.stride = wholeVectors(picture.width);
    this.scratch = arena.allocate(this.stride * 4 * BAND);
  }

  /** The address of the plane's first row. Pixels within `radius` of the picture's edge mean nothing. */
  rows(channel: Channel, radius: number, top = 0, bottom = this.height): Address {
    const { address, readyBands, fill } = this.plane(channel, radius);
    for (
      let band = Math.max(0, Math.floor(top / BAND));
      band * BAND < Math.min(bottom, this.height);
      band++
    ) {
      if (readyBands[band]) continue;
      fill(band * BAND, Math.min((band + 1) * BAND, this.height));
      readyBands[band] = 1;
    }
    return address;
  }

  private plane(channel: Channel, radius: number): Plane {
    const key = `${channel}${radius}`;
    let plane = this.planes.get(key);
    if (!plane) {
      const address = this.arena.allocate(this.stride * this.height);
      const weights = this.arena.table(CHANNELS[channel]);
      const fill = (top: number, bottom: number): void =>
        radius === 0
          ? this.convert(weights, address, top, bottom)
          : this.blur(channel, radius, address, top, bottom);
      plane = { address, fill, readyBands: new Uint8Array(Math.ceil(this.height / BAND)) };
      this.planes.set(key, plane);
    }
    return plane;
  }

  private convert(weights: Address, out: Address, top: number, bottom: number): void {
    const { arena, width, stride, scratch } = this;
    arena.bytes.set(this.picture.data.subarray(top * width * 4, bottom * width * 4), scratch);
    for (let y = top; y < bottom; y++) {
      arena.kernels.channel(scratch + (y - top) * width * 4, out + y * stride, width, weights);
    }
  }

  private blur(channel: Channel, radius: number, out: Address, top: number, bottom: number): void {
    const { arena, width, stride, scratch } = this;
    const source = this.rows(channel, 0, top - radius, bottom + radius);
    for (let y = Math.max(top, radius); y < Math.min(bottom, this.height - radius); y++) {
      arena.kernels.smooth(source + y * stride, scratch, width, stride, radius);
      arena.kernels.smooth(scratch, out + y * stride, width, 1, radius);
    }
  }
}
