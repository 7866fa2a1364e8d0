// The clipboard, through wlr-data-control. Its text travels in open files, which the relay passes and fills for us.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import { systemClock } from '../../system/clock.js';
import { MAX_CLIPBOARD_BYTES, SILENT_OWNER, TOO_LONG } from '../clipboard-limits.js';
import type { Clipboard } from '../desktop.js';
import type { NoAnswer } from '../no-answer.js';
import { textAt, type Connection } from './connection.js';

const TEXT_TYPES = ['text/plain;charset=utf-8', 'UTF8_STRING', 'text/plain'];
const REQUESTS = { createSource: 0, getDevice: 1, setSelection: 0, offer: 0, receive: 0, destroy: 1 };
const EVENTS = { dataOffer: 0, selection: 1, send: 0 };

export class WaylandClipboard implements Clipboard {
  private objects?: { readonly manager: number; readonly device: number };
  /** What is on the clipboard, with the types that it comes in. */
  private offer?: { readonly id: number; readonly types: readonly string[] };
  private announced?: WaylandClipboard['offer'];
  private own?: { readonly text: string; wasRead: boolean; isCurrent: boolean };

  constructor(
    private readonly wayland: Connection,
    private readonly seat: number,
    private readonly scratch: string,
  ) {}

  async write(text: string): Promise<void> {
    const { wayland } = this;
    const file = path.join(this.scratch, 'clipboard');
    await writeFile(file, text);
    const { manager, device } = this.bind();
    const own = { text, wasRead: false, isCurrent: true };
    this.own = own;
    const source = wayland.create((opcode) => {
      if (opcode === EVENTS.send) own.wasRead = true;
      else if (own.isCurrent) {
        own.isCurrent = false;
        wayland.send(source, REQUESTS.destroy);
      }
    });
    wayland.send(manager, REQUESTS.createSource, source);
    wayland.tell({ kind: 'source', source, path: file });
    for (const type of TEXT_TYPES) wayland.send(source, REQUESTS.offer, type);
    wayland.send(device, REQUESTS.setSelection, source);
    await wayland.sync();
  }

  wasRead(): boolean {
    return this.own?.wasRead ?? false;
  }

  async read(limitMs: number): Promise<string | NoAnswer> {
    const { wayland } = this;
    this.bind();
    await wayland.sync();
    if (this.own?.isCurrent) return this.own.text;
    const socketFile = path.join(this.scratch, 'paste');
    const server = net.createServer().listen(socketFile);
    try {
      await once(server, 'listening');
      const { offer } = this;
      const type = TEXT_TYPES.find((each) => offer?.types.includes(each));
      if (!offer || type === undefined) return '';
      const reading = textFrom(server, limitMs);
      wayland.tell({ kind: 'socket', path: socketFile });
      wayland.send(offer.id, REQUESTS.receive, type);
      const text = await reading;
      await wayland.sync();
      // The compositor hangs up on a request for an offer that has just been replaced, which reads as empty.
      return offer === this.offer ? text : { why: 'it changed while it was read' };
    } finally {
      server.close();
    }
  }

  private bind(): NonNullable<WaylandClipboard['objects']> {
    if (this.objects) return this.objects;
    const manager = this.wayland.bind('zwlr_data_control_manager_v1', 1);
    const device = this.wayland.create((opcode, body) => this.hear(opcode, body));
    this.wayland.send(manager, REQUESTS.getDevice, device, this.seat);
    return (this.objects = { manager, device });
  }

  private hear(opcode: number, body: Buffer): void {
    if (opcode === EVENTS.dataOffer) {
      const types: string[] = [];
      this.announced = { id: body.readUInt32LE(0), types };
      this.wayland.listen(this.announced.id, (_, type) => types.push(textAt(type, 0)));
    } else if (opcode === EVENTS.selection) {
      if (this.offer) this.wayland.send(this.offer.id, REQUESTS.destroy);
      this.offer = body.readUInt32LE(0) === 0 ? undefined : this.announced;
    }
  }
}

function textFrom(server: net.Server, limitMs: number): Promise<string | NoAnswer> {
  return new Promise((resolve) => {
    const cancel = systemClock.after(limitMs, () => resolve(SILENT_OWNER));
    const finish = (result: string | NoAnswer): void => {
      cancel();
      resolve(result);
    };
    // A late writer is read to its end too, since a closed socket would kill it with SIGPIPE.
    server.once('connection', (socket) => {
      const parts: Buffer[] = [];
      socket.unref().on('error', () => finish(SILENT_OWNER));
      socket.on('data', (part: Buffer) =>
        socket.bytesRead > MAX_CLIPBOARD_BYTES ? finish(TOO_LONG) : parts.push(part),
      );
      socket.on('end', () => finish(Buffer.concat(parts).toString()));
    });
  });
}
