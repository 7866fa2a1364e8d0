import type {
  Control,
  ControlList,
  Controls,
  ControlScope,
  ControlWithValue,
  Hit,
} from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Name } from '../../language/model.js';
import type { Clock } from '../../system/clock.js';
import { wholeOf, type Point } from '../../vision/geometry.js';
import type { Frame, Vision } from '../../vision/vision.js';
import type { Times } from '../times.js';
import { fitsName } from './control-names.js';
import type { View } from './view.js';

/** Asks the trees only when the picture has changed, so that waiting on a still screen costs next to nothing. */
export class ControlReader {
  /** How far the trees that were last read may be behind the picture. */
  lagMs = 0;
  scrolledAt = -Infinity;
  /** All that have been listed since the picture last changed, by key. */
  readonly known = new Map<string, Control>();
  private frame?: Frame;
  private readings = new WeakMap<Control, Promise<ControlWithValue | undefined>>();
  /** By the reading of a control, so they are forgotten with it. */
  private readonly hits = new WeakMap<Control, Map<string, Promise<Hit>>>();
  private readAt = 0;
  private changedAt = 0;
  /** The last one of each name. */
  private readonly buttons = new Map<string, Control>();
  private readonly withoutTreeSince = new Map<number, number>();

  constructor(
    readonly controls: Controls,
    private readonly vision: Vision,
    private readonly clock: Clock,
    private readonly times: Times,
  ) {}

  forget(): void {
    this.frame = undefined;
    this.known.clear();
  }

  async list(view: View, scope: ControlScope): Promise<ControlList> {
    const askedAt = this.clock.now();
    const list = await this.listNow(view, scope);
    // Whoever has scrolled goes by what shows now, and would take a tree that lags for the end of the list.
    const caughtUpAt = this.scrolledAt + this.times.glide + list.lagMs;
    if (list.lagMs === 0 || askedAt >= caughtUpAt) return list;
    await this.clock.sleep(Math.max(0, caughtUpAt - this.clock.now()));
    return this.listNow(view, scope);
  }

  /** For a control of the last list. */
  read(control: Control): Promise<ControlWithValue | undefined> {
    if (control.drawnIn) return Promise.resolve({ ...control, value: control.name, secret: false });
    const reading = this.readings.get(control) ?? this.controls.read(control);
    this.readings.set(control, reading);
    return reading;
  }

  hitTest(control: Control, point: Point): Promise<Hit> {
    const [hits, place] = [
      this.hits.get(control) ?? new Map<string, Promise<Hit>>(),
      `${point.x},${point.y}`,
    ];
    const hit = hits.get(place) ?? this.controls.hitTest(control.drawnIn ?? control, point);
    this.hits.set(control, hits.set(place, hit));
    return hit;
  }

  hasListedButton(name: Name): boolean {
    return [...this.buttons.values()].some((button) => fitsName(button, name));
  }

  /** For how long the window has been seen to have no tree, or none for its web page. */
  msWithoutTree({ id }: DesktopWindow): number | undefined {
    const since = this.withoutTreeSince.get(id);
    return since === undefined ? undefined : this.clock.now() - since;
  }

  private async listNow(view: View, scope: ControlScope): Promise<ControlList> {
    const [frame, windows, popups] = await Promise.all([view.frame(), view.windows(), view.popups()]);
    const [before, now] = [this.frame, this.clock.now()];
    const hasChanged = !before || this.vision.hasMoved(before, frame, wholeOf(frame));
    if (hasChanged) [this.frame, this.changedAt] = [frame, now];
    const isStale = hasChanged || this.readAt < this.changedAt + this.lagMs;
    if (isStale) this.controls.forget();
    if (isStale || now - this.readAt > this.times.treeMemory)
      [this.readings, this.readAt] = [new WeakMap(), now];
    const list = await this.controls.list({ windows, popups }, scope);
    this.lagMs = list.lagMs;
    if (isStale) this.known.clear();
    for (const control of scope.offscreen ? [] : list.controls) this.known.set(control.key, control);
    for (const control of list.controls)
      if (control.role === 'button') this.buttons.set(control.name, control);
    for (const { id } of windows) {
      const why = list.unanswered.get(id);
      if (why !== 'no-tree' && why !== 'no-page' && why !== 'disagrees') this.withoutTreeSince.delete(id);
      else if (!this.withoutTreeSince.has(id)) this.withoutTreeSince.set(id, this.clock.now());
    }
    return list;
  }
}
