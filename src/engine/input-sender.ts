import type { Button, Desktop, Direction } from '../desktop/desktop.js';
import type { Key } from '../desktop/keys.js';
import type { Clock } from '../system/clock.js';
import { centreOf, wholeOf, type Point } from '../vision/geometry.js';
import type { Deadline } from './deadline.js';
import { isNear } from './double-click.js';
import type { Listener } from './events.js';
import type { Rest } from './rest/rest.js';
import type { Screen } from './sight/screen.js';
import type { Times } from './times.js';

/** The very corner is a hot spot on several desktops. */
const CORNER_INSET = 3;
const DRAG_MOVES = 12;
/** Chromium drops only on an element that has seen the pointer move within it, so the last pixels come one by one. */
const LAST_PIXELS = [2, 1, 0];
/** After each of these, the keyboard may be somewhere else. */
const AFTER_MOVING_KEY = /(?<=[\t\n]|\r(?!\n))/;

export interface KeyPace {
  /** The least time between two keys. Left out, each is sent as soon as the one before has been taken. */
  readonly intervalMs?: number;
  /**
   * Takes the place of the wait between two keys, and stops the typing by throwing.
   * @param hasMoved The key before was a Tab or an Enter.
   */
  readonly guard?: (hasMoved: boolean) => Promise<void>;
}

interface Surroundings {
  readonly desktop: Desktop;
  readonly screen: Screen;
  readonly rest: Rest;
  readonly clock: Clock;
  readonly times: Times;
  readonly emit: Listener;
}

/** The pointer and the keyboard. Whatever is pressed here is released here, however the step ends. */
export class InputSender {
  private pointer: 'untouched' | 'parked' | 'resting' | 'hovering' = 'untouched';
  private lastPoint?: Point;
  /** The point of the aim that it has just been brought to. */
  private approached?: Point;
  private lastPress?: { readonly point: Point; readonly at: number };
  private lastKeyAt = -Infinity;

  constructor(private readonly around: Surroundings) {}

  /** It rests where it last acted, where a hover look or a tooltip may be hiding a target. */
  get isInTheWay(): boolean {
    return this.pointer === 'resting';
  }

  get hasMovedPointer(): boolean {
    return this.pointer !== 'untouched';
  }

  /** Where a press now would make a double click with the one before. */
  get recentPress(): Point | undefined {
    return this.doubleClickLeftMs > 0 ? this.lastPress?.point : undefined;
  }

  async park(): Promise<void> {
    const { desktop, rest } = this.around;
    if (desktop.whyNoPointer?.() !== undefined) return;
    const { width, height } = await desktop.capture();
    await this.movePointer({ x: Math.max(0, width - CORNER_INSET), y: Math.max(0, height - CORNER_INSET) });
    this.pointer = 'parked';
    rest.notePointer();
  }

  /** Waits until a press here would not make a double click. Gives whether it had to. */
  async untilSingleClick(point: Point, scale: number, deadline: Deadline): Promise<boolean> {
    const { recentPress } = this;
    if (!recentPress || !isNear(recentPress, point, scale)) return false;
    await this.pause(this.doubleClickLeftMs, deadline);
    return true;
  }

  /**
   * Moves to where a press is to follow, even if it is there: a window that has opened under it may not know.
   * It comes in two moves, since a widget may hear of the first only that it was entered, and keep back what a move brings up.
   */
  async approach(point: Point): Promise<void> {
    await this.around.desktop.movePointer({ ...point, x: Math.abs(point.x - 1) });
    this.approached = undefined;
    await this.moveTo(point);
    this.approached = point;
    this.around.rest.notePointer();
  }

  /** Whether it was brought there for this aim, and has not moved since. */
  hasApproached(point: Point): boolean {
    return point === this.approached;
  }

  async hover(point: Point): Promise<void> {
    await this.moveTo(point);
    this.pointer = 'hovering';
  }

  /** So that what is under the pointer is told of its arrival again. */
  async leaveAndReturn(deadline: Deadline): Promise<void> {
    const { lastPoint: point } = this;
    if (!point || this.pointer !== 'resting') return;
    await this.park();
    // Of two moves within one frame, a toolkit sees only the last.
    await this.pause(this.around.times.linger, deadline);
    await this.moveTo(point);
  }

  async click(
    point: Point,
    { button = 'left', clicks = 1, intervalMs = 0, holdMs = 0, opensList }: Clicking,
    deadline: Deadline,
  ): Promise<void> {
    const { desktop, rest, clock, times } = this.around;
    await this.moveTo(point);
    const isPlain = intervalMs === 0 && holdMs === 0;
    // Swing, which takes no pings, commits a field when the press moves the keyboard, and a release would overtake that.
    // Elsewhere the release follows at once: GTK 4 loses clicks if it opens a menu or draws a frame in between.
    const waits = isPlain && clicks === 1 && button === 'left' && !opensList && !rest.takesPingsAt(point);
    const hold = (): Promise<unknown> =>
      waits ? rest.untilTaken(times.press, deadline, point) : this.pause(holdMs, deadline);
    if (isPlain && clicks === 1 && !waits && desktop.click) await desktop.click(button);
    else if (isPlain && clicks === 2 && button === 'left' && desktop.doubleClick) await desktop.doubleClick();
    else
      for (let click = 0; click < clicks; click++) {
        if (click > 0) await this.pause(intervalMs || times.nextClick, deadline);
        await this.pressButton(button, point);
        await hold().finally(() => desktop.setButton(button, 'up', click < clicks - 1));
      }
    // A toolkit may count from when it has read the press.
    this.lastPress = { point, at: clock.now() };
  }

  async drag(from: Point, to: Point, deadline: Deadline): Promise<void> {
    const { desktop, times } = this.around;
    const length = Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
    const moveAlong = (share: number): Promise<void> =>
      this.moveTo({
        x: Math.round(from.x + (to.x - from.x) * share),
        y: Math.round(from.y + (to.y - from.y) * share),
      });
    const shortOfEnd = (pixels: number): number => Math.max(0, 1 - pixels / length);
    await this.moveTo(from);
    await this.pressButton('left', from);
    try {
      await this.pause(times.dragPause, deadline);
      for (let move = 1; move < DRAG_MOVES; move++) {
        await moveAlong(Math.min(move / DRAG_MOVES, shortOfEnd(Math.max(...LAST_PIXELS))));
        await this.pause(times.dragMove, deadline);
      }
      for (const pixels of LAST_PIXELS) {
        await moveAlong(shortOfEnd(pixels));
        await this.pause(times.dragPause, deadline);
      }
    } finally {
      await desktop.setButton('left', 'up');
    }
  }

  /** Without a point it scrolls where the pointer last acted, or else the active window, never the corner. */
  async scroll(direction: Direction, notches: number, point: Point | undefined): Promise<void> {
    const { desktop, screen, clock } = this.around;
    await this.moveTo(point ?? this.lastPoint ?? (await this.middle()));
    await desktop.scroll(direction, notches);
    if (screen.hasControls) screen.trees.scrolledAt = clock.now();
  }

  async type(text: string, pace: KeyPace, deadline: Deadline): Promise<void> {
    const { desktop, clock } = this.around;
    for (const [index, part] of text.split(AFTER_MOVING_KEY).entries()) {
      await this.beforeKey(index > 0 ? 'moving' : 'step', pace, deadline);
      const between = (): Promise<void> => {
        this.lastKeyAt = clock.now();
        return this.beforeKey('character', pace, deadline);
      };
      await deadline.interrupting((signal) => desktop.type(part, { intervalMs: 0, between, signal }));
      this.lastKeyAt = clock.now();
    }
  }

  async press(
    chords: readonly (readonly Key[])[],
    { holdMs = 0, ...pace }: KeyPace & { readonly holdMs?: number },
    deadline: Deadline,
  ): Promise<void> {
    for (const [index, chord] of chords.entries()) {
      await this.beforeKey(index > 0 ? 'moving' : 'step', pace, deadline);
      await this.holding(chord, () => this.pause(holdMs, deadline));
      this.lastKeyAt = this.around.clock.now();
    }
  }

  async holding(keys: readonly Key[], work: () => Promise<void>): Promise<void> {
    const { desktop } = this.around;
    const held: Key[] = [];
    try {
      for (const key of keys) {
        await desktop.setKey(key, 'down');
        held.unshift(key);
      }
      await work();
    } finally {
      for (const key of held) await desktop.setKey(key, 'up');
    }
  }

  /** @param after What came before: another step, a key that may open or move something, or a character. */
  private async beforeKey(
    after: 'step' | 'moving' | 'character',
    { intervalMs, guard }: KeyPace,
    deadline: Deadline,
  ): Promise<void> {
    const { rest, clock, times } = this.around;
    if (this.pointer === 'hovering') this.pointer = 'resting';
    const leastMs = intervalMs ?? (rest.seesReadiness ? 0 : times.key);
    await this.pause(this.lastKeyAt + leastMs - clock.now(), deadline);
    if (after === 'step') return;
    if (guard) return guard(after === 'moving');
    if (intervalMs !== undefined) return;
    if (after === 'moving') rest.noteInput();
    await (after === 'moving' ? rest.untilReady(deadline) : rest.untilTaken(times.key, deadline));
  }

  private get doubleClickLeftMs(): number {
    return (this.lastPress?.at ?? -Infinity) + this.around.times.doubleClick - this.around.clock.now();
  }

  private async pressButton(button: Button, point: Point): Promise<void> {
    await this.around.desktop.setButton(button, 'down');
    this.lastPress = { point, at: this.around.clock.now() };
  }

  private async moveTo(point: Point): Promise<void> {
    this.pointer = 'resting';
    this.lastPoint = point;
    if (point !== this.approached) await this.movePointer(point);
  }

  private async movePointer(point: Point): Promise<void> {
    this.approached = undefined;
    await this.around.desktop.movePointer(point);
    this.around.emit({ type: 'pointer', point });
  }

  private async middle(): Promise<Point> {
    const view = this.around.screen.view();
    const active = (await view.windows()).find((window) => window.active);
    return centreOf(active?.box ?? wholeOf(await view.frame()));
  }

  private async pause(ms: number, deadline: Deadline): Promise<void> {
    if (ms > 0 && !this.around.screen.isStill) await deadline.sleep(ms);
  }
}

export interface Clicking {
  readonly button?: Button;
  readonly clicks?: number;
  /** It is released at once, since a list that opens under the pointer would take a later release for a choice. */
  readonly opensList?: boolean;
  /** Between the clicks. */
  readonly intervalMs?: number;
  readonly holdMs?: number;
}
