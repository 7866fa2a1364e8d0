import net from 'node:net';
import { systemClock } from '../../system/clock.js';
import { codeOf, messageOf } from '../../system/errors.js';
import { PendingCalls } from '../../system/pending-calls.js';
import { intersection, type Box, type Point, type Size } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { Changes } from '../changes.js';
import { DisplayError } from '../desktop.js';
import type { VncAddress } from './address.js';
import { ByteReader, HungUp, ServerFault } from './byte-reader.js';
import { Decoder, ENCODINGS } from './decoder.js';
import { shakeHands } from './handshake.js';

export interface RfbServer {
  readonly address: VncAddress | { readonly path: string };
  /** What errors call it, such as `display vnc://127.0.0.1:5900`. */
  readonly name: string;
  readonly password?: string;
  /** Aborts, with a `DisplayError`, when the server is known to have ended. */
  readonly lost?: AbortSignal;
  /** How long it may leave a request unanswered. */
  readonly silenceMs?: number;
}

/** A request for one pixel, changed or not, which a live server must answer. */
interface Probe {
  readonly pixel: Box;
  /** How many updates had begun when it was sent. None of those is its answer. */
  readonly after: number;
  readonly giveUpAt: number;
  readonly answer: (isCertain: boolean) => void;
}

/** QEMU looks at a still screen only every 3 s, and answers no sooner. */
const [ALT, META] = [0xffe9, 0xffe7];
const SILENCE_MS = 8000;
/** An answer that keeps arriving, over a slow link, may take this many times as long. */
const SLOWEST_ANSWER = 8;
/** Servers round a request up to their tiles, which are no larger than this. */
const TILE = 64;
/** 32 bits of true colour, the low byte first: blue, green, red. */
const SET_PIXEL_FORMAT = Buffer.of(0, 0, 0, 0, 32, 24, 0, 1, 0, 255, 0, 255, 0, 255, 16, 8, 0, 0, 0, 0);

/**
 * A connection to a VNC server. A server says nothing while its screen is still, and nothing when it has hung, so each
 * capture asks for what has changed and then for one pixel, and waits for that pixel.
 */
export class RfbClient {
  /** A capture leaves a request for changes with the server, so waiting for one sends nothing. */
  readonly changes = new Changes();
  private readonly calls: PendingCalls;
  private readonly input: ByteReader;
  private readonly silenceMs: number;
  private readonly probes = new Set<Probe>();
  private isApple = false;
  private decoder?: Decoder;
  private probesSent = 0;
  private updatesBegun = 0;
  private isInUpdate = false;

  private constructor(
    private readonly socket: net.Socket,
    readonly server: RfbServer,
  ) {
    this.silenceMs = server.silenceMs ?? SILENCE_MS;
    this.calls = new PendingCalls({
      silence: { limitMs: this.silenceMs, error: () => this.silenceError() },
      onFailure: () => {
        socket.destroy();
        this.decoder?.close();
      },
    });
    // Bells and clipboards do not show that the picture is live.
    this.input = new ByteReader(socket, () => this.isInUpdate && this.calls.heard());
    socket.on('error', (error) => this.fail(error));
    socket.once('close', this.calls.failOn(server.lost));
  }

  /** Resolves once the whole screen has arrived. Rejects with a `DisplayError`, or the signal's reason. */
  static async open(server: RfbServer, signal?: AbortSignal): Promise<RfbClient> {
    const client = new RfbClient(net.connect({ ...server.address, noDelay: true }).unref(), server);
    const stopWatching = client.calls.failOn(signal);
    try {
      await client.calls.track(() => client.start().catch((error: unknown) => client.fail(error)));
      await client.sync();
      return client;
    } finally {
      stopWatching();
    }
  }

  get size(): Size {
    const { width, height } = this.started.canvas;
    return { width, height };
  }

  get qemuPointer(): Decoder['qemuPointer'] {
    return this.started.qemuPointer;
  }

  /** The screen as the server had it after this call began. */
  capture(): Promise<Frame> {
    return this.roundTrip(() => {
      const frame = this.started.canvas.frame();
      this.changes.shows(frame);
      return frame;
    });
  }

  /** Resolves once the server has read all that was sent before. */
  sync(): Promise<void> {
    return this.roundTrip(() => undefined);
  }

  /** They leave together, so that no stall of this process lets a key repeat. */
  sendKeys(events: readonly (readonly [keysym: number, state: 'down' | 'up'])[]): void {
    const messages = events.map(([keysym, state]) => {
      const message = Buffer.of(4, Number(state === 'down'), 0, 0, 0, 0, 0, 0);
      // macOS takes Alt for Command, and Meta for Option.
      message.writeUInt32BE(this.isApple && keysym === ALT ? META : keysym, 4);
      return message;
    });
    this.send(...messages);
  }

  /** @param buttons A bit for each button that is down, the lowest for button 1. */
  sendPointer({ x, y }: Point, buttons: number): void {
    this.send(Buffer.of(5, buttons), words(x, y));
  }

  close(): void {
    this.calls.fail(new DisplayError(`${this.server.name} has been closed`));
  }

  private get started(): Decoder {
    if (!this.decoder) throw new Error('the handshake is not over');
    return this.decoder;
  }

  private async start(): Promise<void> {
    const { size, isApple } = await shakeHands(this.input, (bytes) => this.send(bytes), this.server.password);
    this.isApple = isApple;
    this.decoder = new Decoder(this.input, size);
    const encodings = Object.values(ENCODINGS);
    const list = Buffer.alloc(encodings.length * 4);
    encodings.forEach((encoding, index) => list.writeInt32BE(encoding, index * 4));
    this.send(SET_PIXEL_FORMAT, Buffer.of(2, 0), words(encodings.length), list);
    this.readUpdates(this.decoder).catch((error: unknown) => this.fail(error));
  }

  /** `take` runs between two updates, so it never sees half of one. */
  private roundTrip<T>(take: () => T): Promise<T> {
    const ask = (resolve: (value: T) => void): void =>
      this.probe((isCertain) => (isCertain ? resolve(take()) : this.probe(() => resolve(take()))));
    return this.calls.track(() => new Promise(ask));
  }

  private probe(
    answer: Probe['answer'],
    giveUpAt = systemClock.now() + this.silenceMs * SLOWEST_ANSWER,
  ): void {
    const { canvas } = this.started;
    // Each is in another tile than the last, so that a late answer is not taken for the next one's.
    const x = (this.probesSent++ % Math.ceil(canvas.width / TILE)) * TILE;
    const pixel = { x, y: canvas.height - 1, width: 1, height: 1 };
    this.probes.add({ pixel, after: this.updatesBegun, giveUpAt, answer });
    this.send(this.screenRequest(), updateRequest(pixel, 'all'));
  }

  private async readUpdates(decoder: Decoder): Promise<never> {
    for (;;) {
      await decoder.untilUpdate();
      this.updatesBegun++;
      this.changes.report();
      this.isInUpdate = true;
      const before = decoder.canvas;
      const painted = await decoder.readUpdate();
      this.isInUpdate = false;
      // With nobody looking, nothing more is asked for, so a busy screen costs nothing either.
      if (this.probes.size === 0) continue;
      this.calls.heard();
      this.send(this.screenRequest());
      for (const probe of [...this.probes]) this.settle(probe, painted, decoder.canvas !== before);
    }
  }

  private settle(probe: Probe, painted: readonly Box[], wasResized: boolean): void {
    const box = painted.find((each) => intersection(each, probe.pixel));
    const isAnswered = box !== undefined && probe.after < this.updatesBegun;
    if (wasResized || (isAnswered && !this.started.canvas.isComplete)) {
      this.probes.delete(probe);
      this.probe(probe.answer, probe.giveUpAt);
    } else if (isAnswered) {
      this.probes.delete(probe);
      // A larger box may be a change that was already on its way, and holds the pixel by chance.
      probe.answer(box.width <= TILE && box.height <= TILE);
      return;
    }
    if (systemClock.now() > probe.giveUpAt)
      throw new ServerFault('keeps sending, but not what it is asked for');
  }

  private screenRequest(): Buffer {
    return updateRequest({ x: 0, y: 0, ...this.size }, this.started.canvas.isComplete ? 'changes' : 'all');
  }

  private send(...parts: Buffer[]): void {
    this.calls.throwIfFailed();
    this.socket.write(Buffer.concat(parts));
  }

  private fail(error: unknown): void {
    this.calls.fail(new DisplayError(`${this.server.name} ${this.explain(error)}`));
  }

  private explain(error: unknown): string {
    const code = codeOf(error);
    if (error instanceof HungUp || code === 'ECONNRESET' || code === 'EPIPE') {
      return this.decoder
        ? 'hung up. Its VNC server has ended, or another viewer has taken it over'
        : 'hung up before the handshake was over. Check that a VNC server is behind that port, and see its log';
    }
    if (error instanceof ServerFault) return error.message;
    if (code === 'ECONNREFUSED') {
      return 'refused the connection. Start its VNC server, and check the port: VNC display :1 is port 5901';
    }
    if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'has a host name that cannot be found. Check it';
    return `cannot be reached: ${code ?? messageOf(error)}`;
  }

  private silenceError(): DisplayError {
    const [{ name }, time] = [this.server, `${this.silenceMs / 1000} s`];
    if (this.decoder)
      return new DisplayError(`${name} has not answered for ${time}. Its VNC server or the link has stalled`);
    if (this.socket.connecting)
      return new DisplayError(`${name} took no connection in ${time}. Check the address and any firewall`);
    return new DisplayError(
      this.socket.bytesRead === 0
        ? `${name} sent no greeting in ${time}, so it is not a VNC server or has stalled. Check the port`
        : `${name} stalled for ${time} in the handshake. It may be waiting for someone to accept the connection`,
    );
  }
}

function updateRequest({ x, y, width, height }: Box, wanted: 'all' | 'changes'): Buffer {
  return Buffer.concat([Buffer.of(3, Number(wanted === 'changes')), words(x, y, width, height)]);
}

function words(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]));
}
