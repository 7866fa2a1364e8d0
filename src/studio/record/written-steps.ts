import type { DesktopWindow } from '../../desktop/desktop.js';
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import { lastingTitle, type Scene } from '../../session/targets/scene.js';
import type { Point } from '../../vision/geometry.js';
import type { RequestOf } from '../protocol.js';
import type { Entry, Writer } from '../writer.js';
import type { Field } from './fields.js';
import type { Wheel } from './gestures.js';
import type { BarEntry } from './menus.js';
import { activeWindow } from './scenes.js';
import type { Arrival } from './typing.js';

/** A step with a target, for which the author may choose another. */
export interface Aimed {
  readonly entry: Entry;
  readonly scene: Scene;
  readonly point: Point;
  readonly target: unknown;
  /** The same target with the very place, where that has been left out. */
  readonly exact?: Written;
  readonly stepWith: (target: unknown) => Written;
}

/** The last step, and what would let the next gesture join it. */
interface Last {
  readonly entry: Entry;
  readonly aimed?: Aimed;
  /** It only leads to a field, as do these before it. A step that finds its field by itself takes their place. */
  readonly leadIn?: readonly Entry[];
  readonly field?: Field;
  /** It opened a menu: from this entry of a bar, or else a context menu. */
  readonly menu?: { readonly bar?: BarEntry };
  readonly keys?: readonly string[];
  readonly wheel?: Wheel;
  readonly click?: RequestOf<'button'>;
  /** It waits for this window. */
  readonly window?: number;
}

/** Where the recording stands: what the next step may join, and the window that it is in. */
export class WrittenSteps {
  last?: Last;
  arrival: Arrival;
  private window?: number;
  private readonly seenWindows = new Set<number>();

  constructor(private readonly writer: Writer) {}

  /** The steps that have only led to a field. */
  get leadIn(): readonly Entry[] {
    return this.last?.leadIn ? [...this.last.leadIn, this.last.entry] : [];
  }

  /** Nothing joins the last step any more. The windows are known, but for a new one. */
  begin(scene: Scene, opened?: number): void {
    [this.last, this.arrival] = [undefined, undefined];
    const active = activeWindow(scene);
    if (active && active.id !== opened && !this.seenWindows.has(active.id)) this.window = active.id;
    for (const { id } of scene.windows) this.seenWindows.add(id);
    this.focus(
      scene.windows.find(({ id }) => id === opened),
      scene,
    );
  }

  /** A window that has opened is waited for, even if nothing is done in it. */
  notice(scene: Scene): void {
    const active = activeWindow(scene);
    if (active && (!this.seenWindows.has(active.id) || active.id === this.last?.window))
      this.focus(active, scene);
  }

  focus(window: DesktopWindow | undefined, scene: Scene): void {
    const title = window && lastingTitle(window, scene);
    if (!window || !title?.trim()) return;
    const { last, writer } = this;
    const step = { focus: literal(title) };
    // A title that changes before anything is done in its window was still loading.
    if (last?.window === window.id) writer.amend(last.entry, step);
    if (window.id === this.window) return;
    this.window = window.id;
    this.seenWindows.add(window.id);
    this.last = { entry: writer.add(step), window: window.id };
  }

  aim(aim: Omit<Aimed, 'entry'>, more: Omit<Last, 'entry'>, replaced?: Entry): void {
    const step = aim.stepWith(aim.target);
    const entry = replaced ? this.writer.replace(replaced, step) : this.writer.add(step);
    this.last = { ...more, entry, aimed: { ...aim, entry } };
  }
}
