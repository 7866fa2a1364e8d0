// Sway knows where the windows are. The relay knows their programs, their popups, and the sizes that they have drawn.
// Both count in the programs' own units, which `scale` turns into pixels on the way out.
import { systemClock } from '../../system/clock.js';
import { intersection, type Box, type Point, type Size } from '../../vision/geometry.js';
import type { DesktopWindow, Layer, WindowManager, Windows } from '../desktop.js';
import type { Connection } from './connection.js';
import type { FromRelay, Surface, Wish } from './relay.js';
import type { SwayIpc, SwayNode } from './sway-ipc.js';

/** The relay hears that a window shows a moment before sway does. */
const LISTING_TRIES = 50;
const LISTING_POLL_MS = 10;

export class WaylandWindows implements Windows {
  private readonly surfaces = new Map<number, Surface>();
  /** The frame that each maximised window had before. */
  private readonly maximized = new Map<number, Box>();
  /** By the serial of each ping that is out. */
  private readonly pings = new Map<number, { readonly id: number; readonly answered: () => void }>();
  private lastSerial = 0;
  private createdAt = -Infinity;
  private wishes = Promise.resolve();
  private readonly screen: Size;

  readonly manager: WindowManager = {
    close: ({ id }) => this.sway.command(id, 'kill'),
    maximize: ({ id }) => this.maximize(id),
    isMaximized: ({ id }) => this.isMaximized(id),
    minimize: ({ id }) => this.grant(id, 'minimize'),
    isFullscreen: async ({ id }) => Boolean((await this.node(id))?.fullscreen_mode),
    move: ({ id }, corner) => this.move(id, times(corner, 1 / this.scale)),
    resize: ({ id }, size) => this.resize(id, times(size, 1 / this.scale)),
  };

  constructor(
    private readonly wayland: Connection,
    private readonly sway: SwayIpc,
    pixels: Size,
    private readonly scale: number,
    private readonly pids: readonly number[],
  ) {
    this.screen = { width: Math.floor(pixels.width / scale), height: Math.floor(pixels.height / scale) };
    wayland.onNote((note) => this.hear(note));
  }

  async list(): Promise<DesktopWindow[]> {
    return (await this.nodes()).filter(({ visible }) => visible).map((node) => this.inPixels(node));
  }

  async minimised(): Promise<DesktopWindow[]> {
    return (await this.nodes()).filter(({ visible }) => !visible).map((node) => this.inPixels(node));
  }

  focus({ id }: DesktopWindow): Promise<void> {
    return this.sway.command(id, 'focus');
  }

  displayProcesses(): Promise<readonly number[]> {
    return Promise.resolve(this.pids);
  }

  sinceCreatedMs(): number {
    return systemClock.now() - this.createdAt;
  }

  /** A toolkit answers a ping as it reads it, and acts on what came with it afterwards. So there are two. */
  async answers({ id }: DesktopWindow, limitMs: number): Promise<boolean> {
    // Once this is back, sway has sent the program all the input before it.
    await this.wayland.sync();
    return (await this.ping(id, limitMs)) && this.ping(id, limitMs);
  }

  async layers(windows: readonly DesktopWindow[]): Promise<Layer[]> {
    const nodes = (await this.nodes()).filter((node) => windows.some(({ id }) => id === idOf(node)));
    const corners = new Map<number | null | undefined, Point>(
      nodes.map((node) => [idOf(node), this.describe(node).box]),
    );
    const popups: Layer[] = [];
    // A popup is made after its parent, and lies over all that came before it.
    for (const { id, parent, popup, geometry, shown } of this.surfaces.values()) {
      const corner = corners.get(parent);
      if (!popup || !corner || !shown) continue;
      const whole = { ...(geometry ?? popup), x: corner.x + popup.x, y: corner.y + popup.y };
      corners.set(id, whole);
      const visible = intersection(whole, { x: 0, y: 0, ...this.screen });
      if (visible)
        popups.unshift({ box: { ...times(visible, this.scale), whole: times(whole, this.scale) } });
    }
    return [
      ...popups,
      ...nodes.map((node) => ({ box: times(frameOf(node), this.scale), window: idOf(node) })),
    ];
  }

  private async nodes(): Promise<SwayNode[]> {
    const nodes = await this.sway.windows();
    // This brings in the relay's notes on all of them.
    await this.wayland.sync();
    return nodes.filter((node) => this.surfaces.has(idOf(node)));
  }

  private async node(id: number): Promise<SwayNode | undefined> {
    return (await this.nodes()).find((node) => idOf(node) === id);
  }

  private inPixels(node: SwayNode): DesktopWindow {
    const { box, origin, ...rest } = this.describe(node);
    return { ...rest, box: times(box, this.scale), origin: origin && times(origin, this.scale) };
  }

  /** Sway gives the size that it has asked for, and centres a window that has drawn less. */
  private describe(node: SwayNode): DesktopWindow {
    const { rect, window_rect: asked } = node;
    const { pid, parent, geometry = { ...asked, x: 0, y: 0 } } = this.surfaces.get(idOf(node)) ?? {};
    const { width, height } = geometry;
    const x = rect.x + asked.x + (Math.max(asked.width - width, 0) >> 1);
    const y = rect.y + asked.y + (Math.max(asked.height - height, 0) >> 1);
    return {
      id: idOf(node),
      title: node.name ?? '',
      box: { x, y, width, height },
      active: node.focused,
      pid,
      parent: parent ?? undefined,
      origin: { x: x - geometry.x, y: y - geometry.y },
    };
  }

  private async maximize(id: number): Promise<void> {
    const node = await this.node(id);
    if (!node || node.fullscreen_mode) return;
    if (!this.maximized.has(id)) this.maximized.set(id, frameOf(node));
    await this.arrange(id, { x: 0, y: 0, ...this.screen });
  }

  private async isMaximized(id: number): Promise<boolean> {
    const node = await this.node(id);
    if (!node) return false;
    const [frame, { box }] = [frameOf(node), this.describe(node)];
    return sameSize(frame, this.screen) && sameSize(box, node.window_rect);
  }

  private async resize(id: number, size: Size): Promise<void> {
    const node = await this.node(id);
    if (!node) return;
    const frame = frameOf(node);
    const width = size.width + frame.width - node.window_rect.width;
    const height = size.height + frame.height - node.window_rect.height;
    const { x, y } = this.maximized.get(id) ?? frame;
    this.maximized.delete(id);
    await this.arrange(id, {
      x: Math.max(Math.min(x, this.screen.width - width), 0),
      y: Math.max(Math.min(y, this.screen.height - height), 0),
      width,
      height,
    });
  }

  private async move(id: number, corner: Point): Promise<void> {
    const node = await this.node(id);
    if (!node) return;
    const frame = frameOf(node);
    const { width, height } = this.maximized.get(id) ?? frame;
    this.maximized.delete(id);
    const x = corner.x - node.window_rect.x;
    const y = corner.y - node.window_rect.y - node.deco_rect.height;
    await this.arrange(id, { x, y, width, height });
  }

  private async arrange(id: number, { x, y, width, height }: Box): Promise<void> {
    this.wayland.tell({ kind: 'maximized', id, maximized: this.maximized.has(id) });
    await this.wayland.sync();
    const place = `resize set ${width} px ${height} px, move absolute position ${x} px ${y} px`;
    await this.sway.command(id, `fullscreen disable, ${place}`);
  }

  private async ping(id: number, limitMs: number): Promise<boolean> {
    if (!this.surfaces.has(id)) return true;
    const [serial, answered] = [++this.lastSerial, new AbortController()];
    this.pings.set(serial, { id, answered: () => answered.abort() });
    try {
      this.wayland.tell({ kind: 'ping', id, serial });
      await systemClock.sleep(limitMs, answered.signal).catch(() => undefined);
      // The delay may be this process's own, or the compositor's, which is an error.
      if (!answered.signal.aborted) await this.wayland.sync();
      return answered.signal.aborted;
    } finally {
      this.pings.delete(serial);
    }
  }

  /** Lets go of the timers of the pings that are out. */
  close(): void {
    for (const { answered } of this.pings.values()) answered();
  }

  private hear(note: FromRelay): void {
    if (note.kind === 'pong') {
      this.pings.get(note.serial)?.answered();
    } else if (note.kind === 'surface') {
      if (!this.surfaces.has(note.id)) this.createdAt = systemClock.now();
      this.surfaces.set(note.id, note);
    } else if (note.kind === 'gone') {
      this.surfaces.delete(note.id);
      this.maximized.delete(note.id);
      for (const { id, answered } of this.pings.values()) if (id === note.id) answered();
    } else {
      // A compositor that has gone is for the next step to report.
      this.wishes = this.wishes.then(() => this.grant(note.id, note.wish)).catch(() => undefined);
    }
  }

  /** Sway ignores these requests, which programs make at their start and from their own title bars. */
  private async grant(id: number, wish: Wish): Promise<void> {
    for (let tries = 0; tries < LISTING_TRIES && this.surfaces.has(id) && !(await this.node(id)); tries++) {
      await systemClock.sleep(LISTING_POLL_MS);
    }
    if (wish === 'maximize') return this.maximize(id);
    if (wish === 'minimize') return this.sway.command(id, 'move scratchpad');
    const before = this.maximized.get(id);
    this.maximized.delete(id);
    if (!before) return;
    // Qt leaves the maximised state on its way to full screen, which must not be undone.
    this.wayland.tell({ kind: 'maximized', id, maximized: false });
    await this.wayland.sync();
    if (!(await this.node(id))?.fullscreen_mode) await this.arrange(id, before);
  }
}

function idOf(node: SwayNode): number {
  return Number(node.app_id);
}

function frameOf({ rect, deco_rect: { height: bar } }: SwayNode): Box {
  return { ...rect, y: rect.y - bar, height: rect.height + bar };
}

function times<Shape extends Point | Size>(shape: Shape, factor: number): Shape {
  const entries = Object.entries(shape) as [string, number][];
  return {
    ...shape,
    ...Object.fromEntries(entries.map(([key, length]) => [key, Math.round(length * factor)])),
  };
}

function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
