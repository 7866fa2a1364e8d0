import type { Control, Controls, ControlWithValue, Role } from '../desktop/controls/controls.js';
import type { DesktopWindow, Layer, Windows } from '../desktop/desktop.js';
import { boxAround, bottomOf, contains, dotAt, rightOf, type Box, type Point } from '../vision/geometry.js';
import { FAKE_PID, FakeThreads } from './fake-threads.js';
import type { FakeWorld } from './fake-world.js';

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export interface Widget extends Mutable<Partial<Omit<ControlWithValue, 'role' | 'name'>>> {
  readonly role: Role;
  readonly name: string;
  /** What is drawn on it, if not its name. */
  readonly caption?: string;
  /** It is in the picture alone. */
  readonly isUnlisted?: true;
  /** A click on it has no effect, though its tree calls it enabled. */
  readonly losesClicks?: boolean;
  /** What a click on it opens, in a popup. A combo box takes the one that is then clicked as its value. */
  readonly entries?: readonly Widget[];
  readonly onClick?: (self: Widget) => void;
  readonly onKey?: (self: Widget) => void;
}

type Placed = Widget & Required<Pick<Widget, 'key' | 'box' | 'window' | 'inPopup'>>;

/** A program on a fake world: windows with controls and popups, and threads that can be busy. Later widgets lie on top. */
export class FakeProgram {
  readonly threads: FakeThreads;
  /** What it has been given: `clicked Save`, `Name got A`. */
  readonly log: string[] = [];
  widgets: Placed[] = [];
  keyboard?: Widget;
  private popups: { readonly owner: Placed; readonly box: Box }[] = [];
  private isAllSelected = false;
  private holdsControl = false;
  private made = 0;

  /** @param takesPings As GTK and Qt do, and Tk and Swing do not. */
  constructor(
    private readonly world: FakeWorld,
    widgets: readonly Widget[],
    takesPings = true,
  ) {
    this.threads = new FakeThreads(world.clock);
    this.open('App', { x: 0, y: 0, width: 600, height: 700 }, widgets);
    world.screen = () =>
      this.widgets
        .filter(({ offscreen }) => !offscreen)
        .map(({ name, caption = name, value, checked, box }) => ({
          ...box,
          text: [caption, value, checked && '✓'].filter(Boolean).join(' '),
        }));
    world.onInput = (call) => {
      const { pointer } = world;
      this.threads.post(() => this.take(call, pointer));
    };
    const driver: Partial<Windows> = {
      displayProcesses: async () => [1],
      layers: async (windows) => this.layers(windows),
      answers: async (_, limitMs) => {
        if (!takesPings) return undefined;
        const busyMs = this.threads.busyUntil - world.clock.now();
        await world.clock.sleep(Math.min(busyMs, limitMs));
        return busyMs <= limitMs;
      },
    };
    Object.assign(world.desktop.windows ?? {}, driver);
  }

  readonly controls: Controls = {
    list: async (_, { roles, offscreen }) => ({
      controls: this.widgets
        .filter(({ role, isUnlisted }) => roles.includes(role) && !isUnlisted)
        .filter((widget) => offscreen ?? !widget.offscreen)
        .map((widget) => this.describe(widget)),
      unanswered: new Map(),
      lagMs: 0,
      scales: new Map(),
      unexplained: this.popups.filter(({ owner }) => owner.entries?.[0]?.isUnlisted).map(({ box }) => box),
    }),
    read: async (control) => {
      const widget = this.widgetOf(control);
      return widget && this.describe(widget);
    },
    options: async (control) => ({ names: this.widgetOf(control)?.entries?.map(({ name }) => name) ?? [] }),
    hitTest: async ({ key, window }, point) => {
      const top = this.widgets.findLast(
        (widget) => widget.window === window && contains(widget.box, dotAt(point)),
      );
      return !top || top.key === key
        ? { on: 'target' }
        : { on: 'other', what: `${top.role} "${top.name}"`, box: top.box };
    },
    forget: () => undefined,
    mayGetTree: async () => true,
    remedy: async () => '',
    close: async () => undefined,
  };

  /** A new window, on top and with the keyboard. */
  open(title: string, box: Box, widgets: readonly Widget[]): void {
    const { world } = this;
    const id = world.windowList.length + 1;
    const others = world.windowList.map((window) => ({ ...window, active: false }));
    world.windowList = [{ id, title, box, active: true, pid: FAKE_PID }, ...others];
    [this.keyboard] = this.add(widgets, { x: box.x + 20, y: box.y + 20 }, { window: id, inPopup: false });
  }

  add(widgets: readonly Widget[], { x, y }: Point, where = { window: 1, inPopup: false }): Placed[] {
    const placed = widgets.map((widget, index) => ({
      key: String(++this.made),
      box: { x, y: y + 30 * index, width: 200, height: 30 },
      ...where,
      ...widget,
    }));
    this.widgets.push(...placed);
    return placed;
  }

  widget(name: string): Widget | undefined {
    return this.widgets.findLast((widget) => widget.name === name);
  }

  private take(call: string, pointer: Point): void {
    if (call.startsWith('ctrl ')) this.holdsControl = call === 'ctrl down';
    if (call === 'left up') this.click(pointer);
    if (call === 'escape down') this.closePopups(this.popups.length - 1);
    if (call === 'a down') this.isAllSelected = this.holdsControl;
    if (call === 'backspace down' || call.startsWith('type '))
      this.enter(call.replace(/^(type |backspace down)/, ''));
  }

  private enter(character: string): void {
    const field = this.keyboard;
    if (!field) return;
    field.value = (this.isAllSelected ? '' : (field.value ?? '')) + character;
    this.isAllSelected = false;
    this.log.push(`${field.name} got ${character}`);
    field.onKey?.(field);
  }

  private click(point: Point): void {
    const widget = this.widgets.findLast(({ box }) => contains(box, dotAt(point)));
    if (!widget || widget.enabled === false || widget.losesClicks) return;
    this.log.push(`clicked ${widget.name}`);
    const owner = this.popups.at(-1)?.owner;
    if (!widget.inPopup) this.keyboard = widget;
    if (widget.role === 'checkbox' && !widget.onClick) widget.checked = !widget.checked;
    if (widget.inPopup && owner?.role === 'combobox') owner.value = widget.name;
    if (widget.entries) {
      const { box, window } = widget;
      const corner = widget.inPopup ? { x: rightOf(box), y: box.y } : { x: box.x, y: bottomOf(box) };
      const entries = this.add(widget.entries, corner, { window, inPopup: true });
      this.popups.push({ owner: widget, box: boxAround(entries.map((entry) => entry.box)) });
    } else this.closePopups(0);
    widget.onClick?.(widget);
  }

  private closePopups(from: number): void {
    const closed = this.popups.splice(from);
    this.widgets = this.widgets.filter(
      ({ inPopup, box }) => !inPopup || !closed.some((popup) => contains(popup.box, box)),
    );
  }

  private layers(windows: readonly DesktopWindow[]): Layer[] {
    return [
      ...this.popups.toReversed().map(({ box }) => ({ box })),
      ...windows.map(({ id, box }) => ({ box, window: id })),
    ];
  }

  private widgetOf({ key }: Control): Placed | undefined {
    return this.widgets.find((widget) => widget.key === key);
  }

  private describe(widget: Placed): ControlWithValue {
    const plain = {
      enabled: true,
      checked: false,
      selected: false,
      expanded: false,
      blocked: false,
      secret: false,
    };
    return { ...plain, ancestors: [], focused: widget === this.keyboard, ...widget };
  }
}
