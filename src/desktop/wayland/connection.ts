// A Wayland client. The protocol is a stream of calls on numbered objects, each with its arguments in 32-bit words.
import type { Socket } from 'node:net';
import { systemClock } from '../../system/clock.js';
import type { PendingCalls } from '../../system/pending-calls.js';
import { DisplayError } from '../desktop.js';
import type { FromRelay, ToRelay } from './relay.js';
import { connectSocket } from './socket.js';

export type Argument = number | string;
export type Listener = (opcode: number, body: Buffer) => void;

const [RELAY, DISPLAY] = [0, 1];
const HEADER_BYTES = 8;
const REQUESTS = { sync: 0, getRegistry: 1, bind: 0 };
const EVENTS = { error: 0, deleteId: 1, global: 0 };

export class Connection {
  private readonly socket: Socket;
  private readonly listeners = new Map<number, Listener>();
  private readonly noteListeners: ((note: FromRelay) => void)[] = [];
  private readonly globals = new Map<string, number>();
  private readonly freeIds: number[] = [];
  private lastId = DISPLAY;
  private readonly registry: number;

  /** `bind` can be used after the first `sync`. */
  constructor(
    file: string,
    readonly calls: PendingCalls,
  ) {
    const framing = { headerBytes: HEADER_BYTES, lengthOf: (header: Buffer) => header.readUInt16LE(6) };
    this.socket = connectSocket(file, calls, framing, (message) =>
      this.listeners.get(message.readUInt32LE(0))?.(message.readUInt16LE(4), message.subarray(HEADER_BYTES)),
    );
    this.listeners.set(DISPLAY, (opcode, body) => this.onDisplayEvent(opcode, body));
    this.listeners.set(RELAY, (_, body) => {
      const note = JSON.parse(textAt(body, 0)) as FromRelay;
      for (const listener of this.noteListeners) listener(note);
    });
    this.registry = this.create((opcode, body) => {
      if (opcode === EVENTS.global) this.globals.set(textAt(body, 4), body.readUInt32LE(0));
    });
    this.send(DISPLAY, REQUESTS.getRegistry, this.registry);
  }

  /** The id for a new object. The request that makes it must be sent before another id is taken. */
  create(listener?: Listener): number {
    const id = this.freeIds.pop() ?? ++this.lastId;
    if (listener) this.listeners.set(id, listener);
    return id;
  }

  /** For an object that the compositor has made. */
  listen(id: number, listener: Listener): void {
    this.listeners.set(id, listener);
  }

  bind(name: string, version: number): number {
    const global = this.globals.get(name);
    if (global === undefined) {
      throw new DisplayError(`this sway lacks the protocol ${name}. Install sway 1.7 or later.`);
    }
    const id = this.create();
    this.send(this.registry, REQUESTS.bind, global, name, version, id);
    return id;
  }

  send(target: number, opcode: number, ...args: readonly Argument[]): void {
    const body = Buffer.concat(args.map((each) => (typeof each === 'number' ? word(each) : text(each))));
    const header = [word(target), word(((HEADER_BYTES + body.length) << 16) | opcode)];
    if (this.socket.writable) this.socket.write(Buffer.concat([...header, body]));
  }

  tell(note: ToRelay): void {
    this.send(RELAY, 0, JSON.stringify(note));
  }

  onNote(listener: (note: FromRelay) => void): void {
    this.noteListeners.push(listener);
  }

  /** Resolves once the compositor has handled all that was sent. */
  sync(): Promise<void> {
    return this.calls.track(
      () =>
        new Promise((resolve) => {
          const callback = this.create(() => resolve());
          this.send(DISPLAY, REQUESTS.sync, callback);
        }),
    );
  }

  close(): void {
    this.socket.destroy();
  }

  private onDisplayEvent(opcode: number, body: Buffer): void {
    if (opcode === EVENTS.error) {
      throw new DisplayError(
        `the Wayland compositor refused a request (${textAt(body, 8)}). Please report it.`,
      );
    }
    if (opcode !== EVENTS.deleteId) return;
    this.listeners.delete(body.readUInt32LE(0));
    this.freeIds.push(body.readUInt32LE(0));
  }
}

/** The time of an input, by which programs tell a double click. */
export function timestamp(): number {
  return Math.round(systemClock.now());
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value >>> 0);
  return bytes;
}

function text(value: string): Buffer {
  const bytes = Buffer.from(`${value}\0`);
  return Buffer.concat([word(bytes.length), bytes, Buffer.alloc(-bytes.length & 3)]);
}

export function textAt(body: Buffer, offset: number): string {
  return body.toString('utf8', offset + 4, offset + 3 + body.readUInt32LE(offset));
}
