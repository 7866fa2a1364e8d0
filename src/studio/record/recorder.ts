import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import type { Session } from '../../session/session.js';
import { isInMenuBar } from '../../session/targets/labels.js';
import { bestTarget, pointIn } from '../../session/targets/propose.js';
import {
  controlAt,
  lastingTitle,
  popupAt,
  popupsOf,
  windowAt,
  type Scene,
} from '../../session/targets/scene.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { RequestOf } from '../protocol.js';
import type { Entry, Writer } from '../writer.js';
import { controlAsField, fieldOf, type Field } from './fields.js';
import { entryAt, openInBar, pathTo, type BarEntry } from './menus.js';
import type { Moment } from './scenes.js';
import { Typing, type TypingStart } from './typing.js';

const CLICK_KEYS = { left: 'click', middle: 'middleClick', right: 'rightClick' };
/** These only lead to a field or clear it, which `fill` does by itself. */
const LEADING_TO_FIELD = ['tab', 'shift+tab', 'ctrl+a', 'cmd+a'];

/** A step with a target, for which the author may choose another. */
export interface Aimed {
  readonly entry: Entry;
  readonly scene: Scene;
  readonly point: Point;
  readonly target: unknown;
  readonly stepWith: (target: unknown) => Written;
}

/** The last step, and what would let the next gesture join it. */
interface Last {
  readonly entry: Entry;
  readonly aimed?: Aimed;
  /** It, and these before it, are not needed if a `fill` follows. */
  readonly leadIn?: readonly Entry[];
  readonly field?: Field;
  /** It opened a menu: from this entry of a bar, or else a context menu. */
  readonly menu?: { readonly bar?: BarEntry };
  readonly keys?: readonly string[];
  readonly wheel?: RequestOf<'wheel'>;
  readonly button?: string;
}

/** Turns gestures into steps. Calls come one at a time and in order, and may be well behind the input itself. */
export class Recorder {
  private last?: Last;
  private typing?: { readonly run: Typing; entry?: Entry };
  private window?: number;
  private readonly seenWindows = new Set<number>();

  constructor(
    private readonly session: Session,
    private readonly writer: Writer,
    private readonly onSecret: (name: string) => void,
  ) {}

  get aimed(): Aimed | undefined {
    return this.last?.aimed;
  }

  /** Something else has acted or written, so nothing joins the last step. The scene's windows are taken as known. */
  interrupt(scene: Scene): void {
    [this.last, this.typing] = [undefined, undefined];
    const active = activeWindow(scene);
    if (active && !this.seenWindows.has(active.id)) this.window = active.id;
    for (const { id } of scene.windows) this.seenWindows.add(id);
  }

  /** A window that has opened is waited for, even if nothing is done in it. */
  noticeWindows(scene: Scene): void {
    const active = activeWindow(scene);
    if (active && !this.seenWindows.has(active.id) && !this.typing) this.focus(active, scene);
  }

  async click({ x, y, button, hold, clicks }: RequestOf<'button'>, moment: Moment): Promise<void> {
    const [point, { last, writer }, { vision }] = [{ x, y }, this, this.session];
    const held = hold.join('+') || undefined;
    if (clicks === 2 && button === 'left' && last?.button === 'left' && last.aimed) {
      this.aim(last.aimed, last.aimed.target, (each) => ({ doubleClick: each, hold: held }), {}, last.entry);
      return;
    }
    const scene = await moment.sceneAt(point);
    const isPlain = button === 'left' && !held;
    if (isPlain && popupAt(scene, point) && (await this.chooseInPopup(scene, point))) return;
    this.focus(windowAt(scene, point), scene);

    const control = isPlain ? controlAt(scene, point) : undefined;
    if (control && ['checkbox', 'switch', 'radio'].includes(control.role)) {
      const { written } = await controlAsField(control, scene, vision);
      const key = control.checked && control.role !== 'radio' ? 'uncheck' : 'check';
      if (written !== undefined) return void (this.last = { entry: writer.add({ [key]: written }) });
    }
    const mayBeMenu = control ? control.role === 'menuitem' : isPlain && isInMenuBar(scene, point);
    const name = mayBeMenu ? await entryAt(scene, point, vision) : undefined;
    const field = isPlain && !mayBeMenu ? await fieldOf(scene, point, vision) : undefined;
    const menu = name !== undefined ? { bar: { name, point } } : button === 'right' ? {} : undefined;
    // With a menu open, a click in the bar only takes the place of the one that opened it.
    const replaced =
      name !== undefined &&
      last?.aimed &&
      last.menu?.bar &&
      last.menu.bar.name !== name &&
      popupsOf(scene).length > 0
        ? last.entry
        : undefined;
    const stepWith = (target: unknown): Written => ({ [CLICK_KEYS[button]]: target, hold: held });
    this.aim(
      { scene, point },
      await this.targetAt(scene, point),
      stepWith,
      { button, menu, field, leadIn: field && [] },
      replaced,
    );
  }

  async drag(down: RequestOf<'button'>, start: Moment, up: RequestOf<'button'>, end: Moment): Promise<void> {
    // A menu can be used with one press and one release.
    if (popupAt(end.glance, up)) {
      if (!popupAt(start.glance, down)) await this.click(down, start);
      return this.click({ ...up, clicks: 1 }, end);
    }
    const [from, to] = [down, up].map(({ x, y }) => ({ x, y })) as [Point, Point];
    const scene = await start.sceneAt(from);
    this.focus(windowAt(scene, from), scene);
    let drag = { from: await this.targetAt(scene, from), to: await this.targetAt(scene, to) };
    // Within one thing, such as a slider or a canvas, it is the very places that count.
    if (JSON.stringify(drag.from) === JSON.stringify(drag.to))
      drag = { from: pointIn(scene, from), to: pointIn(scene, to) };
    this.last = { entry: this.writer.add({ drag, hold: down.hold.join('+') || undefined }) };
  }

  async wheel(wheel: RequestOf<'wheel'>, moment: Moment): Promise<void> {
    const { last } = this;
    const { direction, x, y } = wheel;
    // `select` scrolls its list by itself.
    if (last?.field && popupAt(moment.glance, wheel)) return;
    const joined =
      last?.wheel?.direction === direction && last.wheel.x === x && last.wheel.y === y ? last : undefined;
    const amount = wheel.amount + (joined?.wheel?.amount ?? 0);
    const scene = joined?.aimed?.scene ?? (await moment.sceneAt({ x, y }));
    this.focus(windowAt(scene, wheel), scene);
    const place = { scene, point: { x, y } };
    const stepWith = (at: unknown): Written => ({ scroll: { direction, amount, at } });
    const target = joined?.aimed?.target ?? (await this.targetAt(scene, place.point));
    this.aim(place, target, stepWith, { wheel: { ...wheel, amount } }, joined?.entry);
  }

  press(keys: string, { glance }: Moment): void {
    this.focus(activeWindow(glance), glance);
    const { last, writer } = this;
    const leads = LEADING_TO_FIELD.includes(keys);
    const joins = last?.keys && leads === (last.leadIn !== undefined) && (leads || last.keys.at(-1) === keys);
    const all = [...(joins ? (last.keys ?? []) : []), keys];
    const step = { press: all.length === 1 ? keys : all };
    const earlier = last?.leadIn ? [...last.leadIn, ...(joins ? [] : [last.entry])] : [];
    this.last = {
      entry: joins ? writer.replace(last.entry, step) : writer.add(step),
      keys: all,
      leadIn: leads ? earlier : undefined,
      field: leads && !keys.endsWith('tab') ? last?.field : undefined,
    };
  }

  /** Backspace within a run of typing only corrects it. */
  erase(): boolean {
    const run = this.typing?.run;
    if (!run?.text) return false;
    run.text = Array.from(run.text).slice(0, -1).join('');
    return true;
  }

  async type(text: string, start: () => Promise<Omit<TypingStart, 'clicked'>>): Promise<void> {
    if (!this.typing) {
      const begun = await start();
      this.focus(activeWindow(begun.scene), begun.scene);
      this.typing = { run: await Typing.begin(this.session, { ...begun, clicked: this.last?.field }) };
    }
    this.typing.run.text += text;
    await this.typing.run.checkValue();
  }

  /** Writes what has been typed so far. More may join it, unless it has ended. */
  async showTyping(after: Frame, hasEnded: boolean): Promise<void> {
    const { typing, writer, last } = this;
    if (!typing) return;
    if (hasEnded) this.typing = undefined;
    else await typing.run.checkValue();
    if (typing.run.text === '') {
      if (typing.entry) writer.remove(typing.entry);
      typing.entry = undefined;
      return;
    }
    const step = await typing.run.toStep(after, writer);
    typing.entry = typing.entry ? writer.replace(typing.entry, step) : writer.add(step);
    if ('fill' in step && last?.leadIn)
      for (const entry of [...last.leadIn, last.entry]) writer.remove(entry);
    if ('fill' in step || hasEnded) this.last = undefined;
    if (typing.run.secret !== undefined) this.onSecret(typing.run.secret);
  }

  /** Gives the last step another target. */
  retarget(aimed: Aimed, target: unknown): void {
    this.aim(aimed, target, aimed.stepWith, {}, aimed.entry);
  }

  focus(window: DesktopWindow | undefined, scene: Scene): void {
    const title = window && lastingTitle(window, scene);
    if (!window || window.id === this.window || !title?.trim()) return;
    this.window = window.id;
    this.seenWindows.add(window.id);
    this.last = { entry: this.writer.add({ focus: literal(title) }) };
  }

  /** Joins a click in an open list or menu to the step that opened it, if it can. */
  private async chooseInPopup(scene: Scene, point: Point): Promise<boolean> {
    const { last, writer } = this;
    const path = last?.menu || last?.field ? await pathTo(scene, point, this.session.vision) : undefined;
    if (!last || !path) return false;
    if (last.menu) {
      const bar = last.menu.bar ? [await openInBar(scene, last.menu.bar, this.session.vision)] : [];
      const step = { menu: [...bar, ...path].map(literal) };
      const opensByItself = last.button === 'right';
      this.last = {
        entry: opensByItself ? writer.add(step) : writer.replace(last.entry, step),
        menu: last.menu,
      };
      return true;
    }
    const [option] = path;
    if (last.field?.written === undefined || option === undefined || last.keys) return false;
    this.last = {
      entry: writer.replace(last.entry, { select: last.field.written, option: literal(option) }),
    };
    return true;
  }

  private async targetAt(scene: Scene, point: Point): Promise<unknown> {
    return this.writer.target(await bestTarget(scene, point, this.session.vision));
  }

  private aim(
    { scene, point }: Pick<Aimed, 'scene' | 'point'>,
    target: unknown,
    stepWith: Aimed['stepWith'],
    more: Omit<Last, 'entry'>,
    replaced?: Entry,
  ): void {
    const step = stepWith(target);
    const entry = replaced ? this.writer.replace(replaced, step) : this.writer.add(step);
    this.last = { ...more, entry, aimed: { entry, scene, point, target, stepWith } };
  }
}

function activeWindow({ windows }: Scene): DesktopWindow | undefined {
  return windows.find(({ active }) => active);
}
