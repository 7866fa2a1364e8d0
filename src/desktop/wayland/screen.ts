// Captures through wlr-screencopy, which has the compositor copy the screen into a shared file.
import { open, type FileHandle } from 'node:fs/promises';
import type { Size } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { DisplayError } from '../desktop.js';
import type { Connection } from './connection.js';

const BYTES_PER_PIXEL = 4;
const COLOR_PLANES = 0xffffff;
/** ARGB8888 and XRGB8888: blue comes first in memory, as in a `Frame`. */
const FORMATS = [0, 1];
const REQUESTS = { createPool: 0, createBuffer: 0, captureOutput: 0, copy: 0, destroy: 1, copyWithDamage: 2 };
const EVENTS = { buffer: 0, flags: 1, ready: 2, failed: 3 };
const WITHOUT_POINTER = 0;

export class Screen {
  private readonly manager: number;
  private readonly output: number;
  private readonly pool: number;
  private buffer?: number;
  private last?: Frame;
  /** A copy that the compositor puts off until something is drawn is still waiting. */
  private isUnchanged = false;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly wayland: Connection,
    private readonly size: Size,
    path: string,
    private readonly file: FileHandle,
  ) {
    this.manager = wayland.bind('zwlr_screencopy_manager_v1', 2);
    this.output = wayland.bind('wl_output', 1);
    const memory = wayland.bind('wl_shm', 1);
    this.pool = wayland.create();
    wayland.tell({ kind: 'file', path });
    wayland.send(memory, REQUESTS.createPool, this.pool, bytesOf(size));
  }

  static async open(wayland: Connection, size: Size, path: string): Promise<Screen> {
    const file = await open(path, 'w+', 0o600);
    try {
      await file.truncate(bytesOf(size));
      return new Screen(wayland, size, path, file);
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  capture(): Promise<Frame> {
    return this.inTurn(async () => (this.last = await this.currentFrame()));
  }

  /** A copy takes a frame even if nothing has changed, and programs are told of it before the next answer comes. */
  untilNextFrame(): Promise<void> {
    return this.inTurn(async () => {
      await this.wayland.calls.track(() => this.copy(REQUESTS.copy));
      await this.wayland.sync();
    });
  }

  async close(): Promise<void> {
    await this.queue;
    await this.file.close();
  }

  /** Copies share the file. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async currentFrame(): Promise<Frame> {
    const { wayland, last } = this;
    await wayland.sync();
    if (last && this.isUnchanged) return last;
    // The copy that reported the change may be old by now, so another is made.
    await wayland.calls.track(() => this.copy(REQUESTS.copy));
    const data = await this.readPixels();
    const changed = (): void => void (this.isUnchanged = false);
    this.isUnchanged = true;
    this.copy(REQUESTS.copyWithDamage).then(changed, changed);
    return last && data.equals(last.data) ? last : { ...this.size, data };
  }

  private async readPixels(): Promise<Buffer> {
    const data = Buffer.allocUnsafeSlow(bytesOf(this.size));
    const { bytesRead } = await this.file.read(data, 0, data.length, 0);
    if (bytesRead < data.length) throw unreadable('its copy was cut short');
    // With the unused byte cleared, equal pictures are equal memory.
    const pixels = new Uint32Array(data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] = (pixels[index] ?? 0) & COLOR_PLANES;
    return data;
  }

  private copy(request: number): Promise<void> {
    const { wayland } = this;
    return new Promise((resolve, reject) => {
      const frame = wayland.create((opcode, body) => {
        if (opcode === EVENTS.buffer) wayland.send(frame, request, this.bufferFor(body));
        if (opcode === EVENTS.flags && body.readUInt32LE(0) !== 0) throw unreadable('it is upside down');
        if (opcode !== EVENTS.ready && opcode !== EVENTS.failed) return;
        wayland.send(frame, REQUESTS.destroy);
        if (opcode === EVENTS.ready) resolve();
        else reject(unreadable('the compositor could not copy it'));
      });
      wayland.send(this.manager, REQUESTS.captureOutput, frame, WITHOUT_POINTER, this.output);
    });
  }

  private bufferFor(offer: Buffer): number {
    const [format = 0, width = 0, height = 0, stride = 0] = [0, 4, 8, 12].map((at) => offer.readUInt32LE(at));
    const fits =
      width === this.size.width && height === this.size.height && stride === width * BYTES_PER_PIXEL;
    if (!fits || !FORMATS.includes(format)) {
      throw unreadable(`it is ${width}x${height} in format ${format}, with rows of ${stride} bytes`);
    }
    if (this.buffer !== undefined) return this.buffer;
    this.buffer = this.wayland.create();
    this.wayland.send(this.pool, REQUESTS.createBuffer, this.buffer, 0, width, height, stride, format);
    return this.buffer;
  }
}

function bytesOf({ width, height }: Size): number {
  return width * height * BYTES_PER_PIXEL;
}

function unreadable(cause: string): DisplayError {
  return new DisplayError(
    `the Wayland screen cannot be read: ${cause}. Use --display virtual, and report this.`,
  );
}
