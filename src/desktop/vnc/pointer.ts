import { systemClock } from '../../system/clock.js';
import type { Point } from '../../vision/geometry.js';
import { DisplayError, type Button, type Direction } from '../desktop.js';
import type { RfbClient } from './client.js';

const BUTTONS: Record<Button, number> = { left: 1, middle: 2, right: 4 };
const WHEEL: Record<Direction, number> = { up: 8, down: 16, left: 32, right: 64 };
/** What a window manager is given to pass the keyboard to a window that was clicked. */
const FOCUS_MS = 100;

/** Every pointer message holds a place and all the buttons, so both are kept here. */
export class Pointer {
  /** Unknown until it has been moved: a server does not tell. */
  place?: Point;
  private buttons = 0;
  private clickedAt = -Infinity;

  constructor(private readonly client: RfbClient) {}

  get whyUnusable(): string | undefined {
    if (this.client.qemuPointer !== 'relative') return undefined;
    return (
      `${this.client.server.name} has a relative mouse, which cannot be put on a point. ` +
      'Start QEMU with -usb -device usb-tablet, and use keys until the guest has a driver for that'
    );
  }

  async move(to: Point): Promise<void> {
    // While the window manager holds a click back, its release would follow the pointer.
    await this.untilFocused();
    const { width, height } = this.client.size;
    const fit = (value: number, side: number): number => Math.min(Math.max(Math.round(value), 0), side - 1);
    this.send({ x: fit(to.x, width), y: fit(to.y, height) }, this.buttons);
    await this.client.sync();
  }

  /** Waits for the server only at the end of a click, so that a slow link makes no long press and splits no double click. */
  async setButton(button: Button, state: 'down' | 'up', isMidClick = false): Promise<void> {
    const buttons = state === 'down' ? this.buttons | BUTTONS[button] : this.buttons & ~BUTTONS[button];
    if (buttons !== this.buttons) this.send(this.place, buttons);
    if (state === 'down' || isMidClick) return;
    await this.client.sync();
    this.clickedAt = systemClock.now();
  }

  /** Keys sent sooner could overtake the last click, and go to the window before it. */
  async untilFocused(): Promise<void> {
    const leftMs = this.clickedAt + FOCUS_MS - systemClock.now();
    if (leftMs > 0) await systemClock.sleep(leftMs);
  }

  async scroll(direction: Direction, notches: number): Promise<void> {
    const { place, buttons } = this;
    for (let notch = 0; notch < notches; notch++) {
      this.send(place, buttons | WHEEL[direction]);
      this.send(place, buttons);
    }
    await this.client.sync();
  }

  /** Gives whether any was held. */
  releaseAll(): boolean {
    if (this.buttons === 0) return false;
    this.send(this.place, 0);
    return true;
  }

  private send(place: Point | undefined, buttons: number): void {
    const { name } = this.client.server;
    if (this.whyUnusable !== undefined) throw new DisplayError(this.whyUnusable);
    if (!place) throw new DisplayError(`${name} does not tell where its pointer is. Give the step a target`);
    this.client.sendPointer(place, buttons);
    [this.place, this.buttons] = [place, buttons];
  }
}
