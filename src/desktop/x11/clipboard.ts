// The CLIPBOARD selection, as the ICCCM describes it: its owner keeps the text, and hands it to each who asks.
import x11, { type Property, type XEvent } from 'x11';
import { systemClock } from '../../system/clock.js';
import { MAX_CLIPBOARD_BYTES, SILENT_OWNER, TOO_LONG } from '../clipboard-limits.js';
import type { Clipboard } from '../desktop.js';
import type { NoAnswer } from '../no-answer.js';
import type { Connection } from './connection.js';
import { writeProperty } from './properties.js';

const NONE = 0;
const NEW_VALUE = 0;
const UTF8_TARGETS = ['UTF8_STRING', 'text/plain;charset=utf-8', 'TEXT', 'text/plain'];

export class X11Clipboard implements Clipboard {
  private window?: number;
  private offered = { text: '', wasRead: false };
  /** By the window to which each transfer in progress is addressed. */
  private readonly transfers = new Map<number | undefined, (event: XEvent) => void>();

  constructor(private readonly x: Connection) {
    x.client.on('event', (event) => {
      // A display that has gone is for the next step to report.
      if (event.name === 'SelectionRequest') void this.handOver(event).catch(() => undefined);
      if (event.name === 'SelectionNotify') this.transfers.get(event.requestor)?.(event);
      if (event.name === 'PropertyNotify' && event.state === NEW_VALUE)
        this.transfers.get(event.wid)?.(event);
    });
  }

  async write(text: string): Promise<void> {
    const [{ x }, selection] = [this, await this.x.atom('CLIPBOARD')];
    this.offered = { text, wasRead: false };
    await x.perform(() => x.client.SetSelectionOwner(this.ownWindow(), selection));
  }

  wasRead(): boolean {
    return this.offered.wasRead;
  }

  async read(limitMs: number): Promise<string | NoAnswer> {
    const [{ x }, selection] = [this, await this.x.atom('CLIPBOARD')];
    const owner = await x.request<number>((reply) => x.client.GetSelectionOwner(selection, reply));
    if (owner === NONE) return '';
    if (owner === this.window) return this.offered.text;
    const reading = async (): Promise<string | NoAnswer> =>
      (await this.fetch(selection, 'UTF8_STRING', 'utf8')) ??
      (await this.fetch(selection, 'STRING', 'latin1')) ??
      '';
    return new Promise((resolve, reject) => {
      const cancel = systemClock.after(limitMs, () => resolve(SILENT_OWNER));
      reading().then(resolve, reject).finally(cancel);
    });
  }

  /** Nothing if the owner has no text in this form. With a window of its own, a late answer is taken for no other. */
  private async fetch(
    selection: number,
    form: string,
    encoding: BufferEncoding,
  ): Promise<string | NoAnswer | undefined> {
    const { x } = this;
    const [target, property, inParts] = await Promise.all([
      x.atom(form),
      x.atom('SIGHTLOOP_TEXT'),
      x.atom('INCR'),
    ]);
    const window = x.client.AllocID();
    const next = (name: string): Promise<XEvent> =>
      new Promise((resolve) => this.transfers.set(window, (event) => event.name === name && resolve(event)));
    const take = (): Promise<Property> =>
      x.request((reply) =>
        x.client.GetProperty(1, window, property, 0, 0, MAX_CLIPBOARD_BYTES / 4 + 1, reply),
      );
    try {
      const answer = next('SelectionNotify');
      await x.perform(() => {
        x.client.CreateWindow(window, this.ownWindow(), 0, 0, 1, 1);
        x.client.ChangeWindowAttributes(window, { eventMask: x11.eventMask.PropertyChange });
        x.client.ConvertSelection(window, selection, target, property);
      });
      if ((await answer).property === NONE) return undefined;
      // Taking one part asks for the next, and an empty part is the last.
      let arrival = next('PropertyNotify');
      const first = await take();
      const parts = first.type === inParts ? [] : [first.data];
      let bytes = parts[0]?.length ?? 0;
      while (first.type === inParts && parts.at(-1)?.length !== 0 && bytes <= MAX_CLIPBOARD_BYTES) {
        await arrival;
        arrival = next('PropertyNotify');
        const { data } = await take();
        parts.push(data);
        bytes += data.length;
      }
      return bytes > MAX_CLIPBOARD_BYTES ? TOO_LONG : Buffer.concat(parts).toString(encoding);
    } finally {
      this.transfers.delete(window);
      await x.perform(() => x.client.DestroyWindow(window));
    }
  }

  private async handOver({
    requestor = NONE,
    selection,
    target,
    property = NONE,
    time,
  }: XEvent): Promise<void> {
    const { x, offered } = this;
    // Latin-1 is offered only where it loses nothing.
    const forms = /[^\0-\xff]/.test(offered.text) ? UTF8_TARGETS : [...UTF8_TARGETS, 'STRING'];
    const atoms = await Promise.all(['TARGETS', ...forms].map((name) => x.atom(name)));
    const form = ['TARGETS', ...forms][atoms.indexOf(target ?? NONE)];
    if (form === 'TARGETS') await writeProperty(x, requestor, property, 'ATOM', atoms);
    else if (form) {
      const bytes = Buffer.from(offered.text, form === 'STRING' ? 'latin1' : 'utf8');
      await writeProperty(x, requestor, property, form === 'TEXT' ? 'UTF8_STRING' : form, bytes);
    }
    const notice = {
      name: 'SelectionNotify',
      time,
      requestor,
      selection,
      target,
      property: form ? property : NONE,
    };
    await x.perform(() => x.client.SendEvent(requestor, 0, 0, notice));
    if (form && form !== 'TARGETS') offered.wasRead = true;
  }

  private ownWindow(): number {
    if (this.window === undefined) {
      this.window = this.x.client.AllocID();
      this.x.client.CreateWindow(this.window, this.x.root, 0, 0, 1, 1);
    }
    return this.window;
  }
}
