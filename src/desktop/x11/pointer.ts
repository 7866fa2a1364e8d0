import type { Extensions, PointerShape, PointerState } from 'x11';
import { systemClock } from '../../system/clock.js';
import type { Point } from '../../vision/geometry.js';
import type { Button, Direction } from '../desktop.js';
import { unlessRefused, type Connection } from './connection.js';

const BUTTONS: Record<Button, number> = { left: 1, middle: 2, right: 3 };
const WHEEL: Record<Direction, number> = { up: 4, down: 5, left: 6, right: 7 };
const LARGEST_COORDINATE = 32_767;
/** Shifted left by a button's number, this is that button's bit in the pointer's state. */
const BUTTON_BIT = 0x80;
/** A pointer can also stay as it is for good reasons: it is confined, or the user holds the real button. */
const THAW_LIMIT_MS = 2000;

export class Pointer {
  private readonly held = new Map<Button, number>();

  constructor(
    private readonly x: Connection,
    private readonly xtest: Extensions['xtest'],
  ) {}

  async move(to: Point): Promise<void> {
    const fit = (value: number): number => Math.min(Math.max(Math.round(value), 0), LARGEST_COORDINATE);
    const [x, y] = [fit(to.x), fit(to.y)];
    const from = this.held.size > 0 ? await this.position() : undefined;
    await this.x.perform(() => this.xtest.FakeInput(this.xtest.MotionNotify, 0, 0, this.x.root, x, y));
    if (from && (from.x !== x || from.y !== y)) {
      await this.thawed(({ rootX, rootY }) => rootX !== from.x || rootY !== from.y);
    }
  }

  async position(): Promise<Point> {
    const { rootX, rootY } = await this.state();
    return { x: rootX, y: rootY };
  }

  /** An arrow points with its top, and the bar over a text field with its middle. A hidden pointer is a dot. */
  async isArrow(): Promise<boolean> {
    const fixes = await this.x.extension('fixes');
    const shape =
      fixes && (await unlessRefused(this.x.request<PointerShape>((reply) => fixes.GetCursorImage(reply))));
    return shape !== undefined && shape.height > 1 && shape.yhot < shape.height / 3;
  }

  async press(button: Button): Promise<void> {
    const physical = await this.physical(BUTTONS[button]);
    await this.x.perform(() => {
      this.held.set(button, physical);
      this.send(this.xtest.ButtonPress, physical);
    });
  }

  async release(button: Button): Promise<void> {
    await this.x.perform(() => this.letGo(button));
    await this.released(button);
  }

  async click(button: Button): Promise<void> {
    await this.tap(await this.physical(BUTTONS[button]));
    await this.released(button);
  }

  /** Resolves once a release that has been sent has reached a program. */
  released(button: Button): Promise<void> {
    return this.thawed(({ keyMask }) => (keyMask & (BUTTON_BIT << BUTTONS[button])) === 0);
  }

  async scroll(direction: Direction, notches: number): Promise<void> {
    const physical = await this.physical(WHEEL[direction]);
    for (let notch = 0; notch < notches; notch++) await this.tap(physical);
  }

  close(): Promise<void> {
    return this.x.perform(() => {
      for (const button of this.held.keys()) this.letGo(button);
    });
  }

  /**
   * A window manager freezes the pointer at a press until it has raised and focused the window. Keys sent
   * meanwhile would overtake the click and go to the window before it, and a drag's steps would arrive at once.
   */
  private async thawed(shows: (state: PointerState) => boolean): Promise<void> {
    const giveUpAt = systemClock.now() + THAW_LIMIT_MS;
    while (!shows(await this.state()) && systemClock.now() < giveUpAt) await systemClock.sleep(1);
  }

  private state(): Promise<PointerState> {
    return this.x.request((reply) => this.x.client.QueryPointer(this.x.root, reply));
  }

  /** XTEST presses physical buttons, which a left-handed or reversed-wheel mapping then renumbers. */
  private async physical(logical: number): Promise<number> {
    const mapping = await this.x.request<number[]>((reply) => this.x.client.GetPointerMapping(reply));
    return mapping.includes(logical) ? mapping.indexOf(logical) + 1 : logical;
  }

  private tap(physical: number): Promise<void> {
    return this.x.perform(() => {
      this.send(this.xtest.ButtonPress, physical);
      this.send(this.xtest.ButtonRelease, physical);
    });
  }

  private letGo(button: Button): void {
    const physical = this.held.get(button);
    this.held.delete(button);
    if (physical !== undefined) this.send(this.xtest.ButtonRelease, physical);
  }

  private send(type: number, button: number): void {
    this.xtest.FakeInput(type, button, 0, 0, 0, 0);
  }
}
