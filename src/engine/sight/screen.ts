// The screen as it is now, and what is remembered of how it was.
import type {
  Accessibility,
  Control,
  ControlList,
  ControlScope,
  ControlWithValue,
  Hit,
} from '../../desktop/controls/controls.js';
import type { Desktop, DesktopWindow, Layer, Windows } from '../../desktop/desktop.js';
import type { Clock } from '../../system/clock.js';
import { intersection, wholeOf, type Box, type Point } from '../../vision/geometry.js';
import type { Frame, Vision } from '../../vision/vision.js';
import { unsupported } from '../capabilities.js';
import type { Listener } from '../events.js';
import type { Times } from '../times.js';
import { ControlReader } from './control-reader.js';
import { View, type Scene, type ViewSource } from './view.js';

/** A title that counts or tells the time is another each second. */
const MOST_TITLES = 2000;
/** So many frames are kept for each lag of a tree. */
const FRAMES_PER_LAG = 4;

export interface Senses {
  /** Left out for a sequence that needs none. */
  readonly desktop?: Desktop;
  /** Its controls, or why it has none. Left out where none were asked for. */
  readonly accessibility?: Accessibility;
  /** The desktop is a screenshot, so there is never an answer to wait for. */
  readonly isStill: boolean;
  readonly vision: Vision;
  readonly clock: Clock;
  readonly times: Times;
  readonly emit: Listener;
}

export class Screen implements ViewSource {
  readonly vision: Vision;
  readonly isStill: boolean;
  /** It is a display on which something can happen. */
  readonly isLive: boolean;
  /** Left out where no windows are known. */
  readonly driver?: Windows;
  readonly hasControls: boolean;
  /** When a capture last differed from the one before. */
  changedAt: number;
  windowOpenedAt = -Infinity;
  windowsChangedAt = -Infinity;
  lastWindows: readonly DesktopWindow[] = [];
  /** Of all the windows that have been seen. */
  readonly titles = new Set<string>();
  /** The picture and the windows right before the last input. */
  beforeInput?: Scene;
  onWindows?: (windows: readonly DesktopWindow[]) => void;
  private readonly reader?: ControlReader;
  private lastFrame?: Frame;
  private history: { readonly frame: Frame; readonly at: number }[] = [];
  private hasListed = false;
  /** The windows from before the first launch. */
  private foreign?: ReadonlySet<number>;

  constructor(private readonly senses: Senses) {
    const { desktop, accessibility, vision, isStill, clock, times } = senses;
    [this.vision, this.isStill, this.changedAt] = [vision, isStill, clock.now()];
    this.isLive = desktop !== undefined && !isStill;
    this.driver = isStill ? undefined : desktop?.windows;
    if (accessibility && 'controls' in accessibility && this.driver)
      this.reader = new ControlReader(accessibility.controls, vision, clock, times);
    this.hasControls = this.reader !== undefined;
  }

  /** Throws `UNSUPPORTED` if the display has none. */
  get trees(): ControlReader {
    if (!this.reader) throw unsupported('controls', this.senses);
    return this.reader;
  }

  /** How far the trees that were last read may be behind the picture. */
  get treeLagMs(): number {
    return this.reader?.lagMs ?? 0;
  }

  /** The process of each window under test is known. */
  get knowsOwners(): boolean {
    return this.underTest(this.lastWindows).every(({ pid }) => pid !== undefined);
  }

  view(known?: Partial<Scene>): View {
    return new View(this, this.senses.clock.now(), known);
  }

  /** Something has been done that may have changed the controls without a sign in the picture. */
  forget(): void {
    this.reader?.forget();
  }

  async beforeLaunch(): Promise<void> {
    const windows = await this.windows();
    this.foreign ??= new Set(windows.map(({ id }) => id));
  }

  /** Those that have opened since the first launch, and the one with the keyboard. */
  underTest(windows: readonly DesktopWindow[]): readonly DesktopWindow[] {
    return windows.filter(({ id, active }) => active || this.foreign?.has(id) === false);
  }

  /** Captures the screen, and tells the listeners if it has changed. */
  async frame(): Promise<Frame> {
    const { desktop, clock, emit } = this.senses;
    if (!desktop) throw unsupported('display', this.senses);
    const frame = await desktop.capture();
    if (frame === this.lastFrame) return frame;
    this.remember(frame, (this.changedAt = clock.now()));
    emit({ type: 'frame', frame: (this.lastFrame = frame) });
    return frame;
  }

  /** Where there is a compositor. A program that waits for its word to draw has no timer, and would pass for idle. */
  get untilNextFrame(): Desktop['untilNextFrame'] {
    const { desktop } = this.senses;
    return desktop?.untilNextFrame?.bind(desktop);
  }

  async windows(): Promise<readonly DesktopWindow[]> {
    const windows = (await this.driver?.list()) ?? [];
    const { lastWindows } = this;
    const isAmong = (some: readonly DesktopWindow[]) => (window: DesktopWindow) =>
      some.some(({ id }) => id === window.id);
    const hasOpened = this.hasListed && !windows.every(isAmong(lastWindows));
    if (hasOpened) this.windowOpenedAt = this.senses.clock.now();
    if (hasOpened || !lastWindows.every(isAmong(windows))) this.windowsChangedAt = this.senses.clock.now();
    [this.lastWindows, this.hasListed] = [windows, true];
    for (const { title } of windows) this.titles.add(title);
    for (const title of this.titles) if (this.titles.size <= MOST_TITLES || !this.titles.delete(title)) break;
    this.onWindows?.(windows);
    return windows;
  }

  async layers(windows: readonly DesktopWindow[]): Promise<readonly Layer[]> {
    return (await this.driver?.layers?.(windows)) ?? windows.map(({ id, box }) => ({ box, window: id }));
  }

  controls(view: View, scope: ControlScope): Promise<ControlList> {
    return this.trees.list(view, scope);
  }

  read(control: Control): Promise<ControlWithValue | undefined> {
    return this.trees.read(control);
  }

  hitTest(control: Control, point: Point): Promise<Hit> {
    return this.trees.hitTest(control, point);
  }

  /** Whether two frames differ by more than a caret would, in a box or anywhere. */
  hasMoved(before: Frame, after: Frame, box: Box = wholeOf(after)): boolean {
    if (before === after) return false;
    if (before.width !== after.width || before.height !== after.height) return true;
    const region = intersection(box, wholeOf(after));
    return region !== undefined && this.vision.hasMoved(before, after, region);
  }

  async hasMovedSince(view: View, box?: Box): Promise<boolean> {
    return view.hasFrame && this.hasMoved(await view.frame(), await this.frame(), box);
  }

  /** Nothing, if they do not reach back so far. They are kept only beside a tree that lags, for as long as it does. */
  framesSince(time: number): Frame[] | undefined {
    const first = this.history.findLastIndex(({ at }) => at <= time);
    return first < 0 ? undefined : this.history.slice(first).map(({ frame }) => frame);
  }

  /** Gives what waits, within a limit, until the screen may differ from how it was last captured. */
  watch(): (limitMs: number, signal: AbortSignal) => Promise<void> {
    const frame = this.lastFrame;
    return async (limitMs, signal) => frame && this.senses.desktop?.untilChanged?.(frame, limitMs, signal);
  }

  private remember(frame: Frame, at: number): void {
    const lagMs = this.treeLagMs;
    const [beforeLast, last] = [this.history.at(-2), this.history.at(-1)];
    // Of frames that came in quick succession, the last is the one that stayed.
    const isFleeting = beforeLast && last && at - beforeLast.at < lagMs / FRAMES_PER_LAG;
    const kept = [...this.history.slice(0, isFleeting ? -1 : undefined), { frame, at }];
    this.history = kept.slice(
      Math.max(
        0,
        kept.findLastIndex((each) => each.at <= at - lagMs),
      ),
    );
  }
}
