import type { Extensions } from 'x11';
import type { Point } from '../../vision/geometry.js';
import type { Button, Direction } from '../desktop.js';
import type { Connection } from './connection.js';

const BUTTONS: Record<Button, number> = { left: 1, middle: 2, right: 3 };
const WHEEL: Record<Direction, number> = { up: 4, down: 5, left: 6, right: 7 };
const LARGEST_COORDINATE = 32_767;

export class Pointer {
  private readonly held = new Map<Button, number>();

  constructor(
    private readonly x: Connection,
    private readonly xtest: Extensions['xtest'],
  ) {}

  move({ x, y }: Point): Promise<void> {
    const fit = (value: number): number => Math.min(Math.max(Math.round(value), 0), LARGEST_COORDINATE);
    return this.x.perform(() =>
      this.xtest.FakeInput(this.xtest.MotionNotify, 0, 0, this.x.root, fit(x), fit(y)),
    );
  }

  async position(): Promise<Point> {
    const { rootX, rootY } = await this.x.request<{ rootX: number; rootY: number }>((reply) =>
      this.x.client.QueryPointer(this.x.root, reply),
    );
    return { x: rootX, y: rootY };
  }

  async press(button: Button): Promise<void> {
    const physical = await this.physical(BUTTONS[button]);
    await this.x.perform(() => {
      this.held.set(button, physical);
      this.send(this.xtest.ButtonPress, physical);
    });
  }

  release(...buttons: Button[]): Promise<void> {
    return this.x.perform(() => {
      for (const button of buttons) {
        const physical = this.held.get(button);
        this.held.delete(button);
        if (physical !== undefined) this.send(this.xtest.ButtonRelease, physical);
      }
    });
  }

  async scroll(direction: Direction, notches: number): Promise<void> {
    const physical = await this.physical(WHEEL[direction]);
    for (let notch = 0; notch < notches; notch++) {
      await this.x.perform(() => {
        this.send(this.xtest.ButtonPress, physical);
        this.send(this.xtest.ButtonRelease, physical);
      });
    }
  }

  close(): Promise<void> {
    return this.release(...this.held.keys());
  }

  /** XTEST presses physical buttons, which a left-handed or reversed-wheel mapping then renumbers. */
  private async physical(logical: number): Promise<number> {
    const mapping = await this.x.request<number[]>((reply) => this.x.client.GetPointerMapping(reply));
    return mapping.includes(logical) ? mapping.indexOf(logical) + 1 : logical;
  }

  private send(type: number, button: number): void {
    this.xtest.FakeInput(type, button, 0, 0, 0, 0);
  }
}
