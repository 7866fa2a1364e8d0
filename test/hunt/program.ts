// One running program, which shows form after form, on a display of its own.
//
// It connects to a port on loopback, where each line is words with tabs between them. It is told:
//   open TITLE ltr|rtl WIDTH HEIGHT     drop the form, and begin another, whose id is "main"
//   add ID PARENT TYPE X Y WIDTH HEIGHT TEXT
//   set ID PROPERTY VALUE...
//   on ID DELAY MS ID PROPERTY VALUE... an effect, which it carries out by itself, so that its own process is what is busy
//   report
// It says:
//   got ID                              a widget has taken a click or a change from outside
//   state ID SHOWN X Y WIDTH HEIGHT VALUE   for each widget on `report`, as the toolkit has it, and then
//   reported PENDING                    with the number of effects that are still to come
import { on, once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { openLibrarySession } from '../controls/forms.js';
import { FORM_SIZE, type Box, type Form, type Widget } from './form.js';
import { toolkitOf, TOOLKITS } from './toolkits.js';

export interface WidgetState {
  shown: boolean;
  /** In the window. Of a scroller or a table, the part that shows its rows. */
  box: Box;
  value: string;
}

export interface Log {
  /** The ids of the widgets that took an input since the last report. */
  got: string[];
  states: Map<string, WidgetState>;
}

const PATIENCE_MS = 60_000;
const PROPERTIES = [
  'alias',
  'options',
  'suggestions',
  'limit',
  'frame',
  'wide',
  'value',
  'shown',
  'enabled',
  'transparent',
  'reveals',
  'unlisted',
] as const;
const MARKER = {
  id: 'marker',
  type: 'label',
  shown: false,
  box: { x: 280, y: 404, width: 120, height: 24 },
} as const;

function building(widgets: Widget[]): unknown[][] {
  const added = widgets.map(({ id, parent = 'main', type, box, text = '' }) => {
    const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
    return ['add', id, parent, type, x, y, width, height, text];
  });
  const set = widgets.flatMap((widget) => [
    ...PROPERTIES.filter((name) => widget[name] !== undefined).map((name) =>
      ['set', widget.id, name, widget[name]].flat(),
    ),
    ...(widget.tied ? [['set', widget.label, 'labels', widget.id]] : []),
    ...(widget.effects ?? []).map(({ delay, ms, change }) => ['on', widget.id, delay, ms, ...change]),
  ]);
  return [...added, ...set];
}

export class Program {
  private readonly lines: AsyncIterator<string[]>;
  private forms = 0;
  private showsTree: boolean;

  private constructor(
    private readonly toolkit: string,
    readonly hasTree: boolean,
    readonly session,
    private readonly socket: Duplex,
  ) {
    // A program that has died is noticed by its silence.
    socket.on('error', () => undefined);
    this.lines = on(
      createInterface(socket).on('error', () => undefined),
      'line',
      { close: ['close'] },
    );
    this.showsTree = hasTree;
  }

  /** Programs that start at the same time must agree on `noTrees`. */
  static async start(toolkit: string, scale = 1, noTrees = false) {
    process.env.SIGHTLOOP_CONTROLS = noTrees ? 'none' : '';
    const address = { host: '127.0.0.1', port: 0 };
    const server =
      toolkit === 'web' ? new WebSocketServer(address) : createServer({ noDelay: true }).listen(address);
    await once(server, 'listening');
    const session = await openLibrarySession({ include: undefined, size: `${800 * scale}x${600 * scale}` });
    try {
      const [[socket]] = await Promise.all([
        once(server, 'connection', { signal: AbortSignal.timeout(PATIENCE_MS) }),
        session.run(TOOLKITS[toolkit].launch((server.address() as AddressInfo).port, scale)),
      ]);
      const stream = toolkit === 'web' ? createWebSocketStream(socket, { decodeStrings: false }) : socket;
      return new Program(toolkit, toolkitOf(toolkit, noTrees).features.includes('tree'), session, stream);
    } catch (error) {
      await session.close();
      throw new Error(`the ${toolkit} program did not start`, { cause: error });
    } finally {
      server.close();
    }
  }

  /** No input leads to a form, so Sightloop is not expected to wait for it: this returns once all of it shows. */
  async show({ rightToLeft, widgets }: Form): Promise<Log> {
    const title = `Sheet ${++this.forms}`;
    const marker = { ...MARKER, text: `Ready ${this.forms}` };
    this.send([
      ['open', title, rightToLeft ? 'rtl' : 'ltr', FORM_SIZE.width, FORM_SIZE.height],
      ...building([...widgets, marker]),
      ['set', 'main', 'shown', true],
    ]);
    await this.session.run({ focus: title, timeoutMs: PATIENCE_MS });
    await this.report();
    this.send([
      ...widgets
        .filter(({ scrolled }) => scrolled)
        .map(({ id, scrolled }) => ['set', id, 'scrolled', scrolled]),
      ['set', marker.id, 'shown', true],
    ]);
    const see = (condition) =>
      this.session.run([{ expect: condition, timeoutMs: 20_000 }, { waitStill: 100 }]);
    // Where Sightloop cannot read the tree, the steps that need it count as refusals.
    if (this.showsTree) await see({ role: 'label', name: marker.text }).catch(() => (this.showsTree = false));
    if (!this.showsTree) await see({ pattern: '^Read' });
    return this.report();
  }

  /** Waits until the program has no effect left to carry out. */
  async report(): Promise<Log> {
    const log: Log = { got: [], states: new Map() };
    for (this.send([['report']]); ;) {
      const [what, id, shown, ...rest] = await this.nextLine();
      const [x, y, width, height] = rest.map(Number);
      if (what === 'got') log.got.push(id);
      else if (what === 'state')
        log.states.set(id, { shown: shown === '1', box: { x, y, width, height }, value: rest[4] });
      else if (id === '0') return log;
      else await sleep(100).then(() => this.send([['report']]));
    }
  }

  async close() {
    await this.session.close();
    this.socket.destroy();
  }

  private send(commands: unknown[][]) {
    this.socket.write(commands.map((words) => `${words.join('\t')}\n`).join(''));
  }

  private async nextLine() {
    const stop = new AbortController();
    const line = await Promise.race([
      this.lines.next(),
      sleep(PATIENCE_MS, undefined, { signal: stop.signal }),
    ]);
    stop.abort();
    if (!line?.value) throw new Error(`the ${this.toolkit} program has stopped answering`);
    return line.value[0].split('\t');
  }
}
