import type { DesktopWindow } from '../../desktop/desktop.js';
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import type { Session } from '../../session/session.js';
import { isInMenuBar } from '../../session/targets/labels.js';
import { bestTarget, type Proposal } from '../../session/targets/propose.js';
import {
  controlAt,
  holds,
  lastingTitle,
  popupAt,
  popupsOf,
  windowAt,
  type Scene,
  type SceneControl,
} from '../../session/targets/scene.js';
import { grown, type Point } from '../../vision/geometry.js';
import type { RequestOf } from '../protocol.js';
import { doubted, type Entry, type Writer } from '../writer.js';
import { changedLines } from './echo.js';
import { controlAsField, fieldOf, type Field } from './fields.js';
import type { Click, Drag, Gesture, Press, Typing, Wheel } from './gestures.js';
import { entryAt, openInBar, optionAt, pathTo, type BarEntry } from './menus.js';
import { activeWindow, focusedIn, TICK_ROLES } from './scenes.js';
import { Typist, type Arrival, type Transcript } from './typing.js';

const CLICK_KEYS = { left: 'click', middle: 'middleClick', right: 'rightClick' };
const TABS = ['tab', 'shift+tab'];
/** A button that is down for longer repeats, or counts as a long press. */
const LONGEST_CLICK_MS = 500;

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

/** Typing that may still grow. */
interface Open {
  readonly before: Scene;
  readonly arrival: Arrival;
  readonly entry: Entry;
  /** The steps that led to it, which its entry has taken over. */
  readonly leadIn: readonly Written[];
  readonly aimed?: Aimed;
  transcript?: Transcript;
}

/** Turns gestures into steps. Calls come one at a time and in order, and may be well behind the input itself. */
export class Recorder {
  private last?: Last;
  private open?: Open;
  private arrival: Arrival;
  /** The field that was typed in last, for as long as it keeps the keyboard. */
  private typedIn?: Field;
  /** The last typing, if it was the `fill` of a secret. */
  private secretFill?: { readonly key: string; readonly entry: Entry };
  /** What has been written as plain text, by field. The field may yet turn out to be a password's. */
  private plain: { readonly key?: string; readonly entry: Entry }[] = [];
  private window?: number;
  private readonly seenWindows = new Set<number>();
  private readonly typist: Typist;

  constructor(
    private readonly session: Session,
    private readonly writer: Writer,
    private readonly secretFields: Set<string>,
  ) {
    this.typist = new Typist(session.vision, secretFields);
  }

  get aimed(): Aimed | undefined {
    return this.last?.aimed;
  }

  /** Something else has acted or written, so nothing joins the last step. The windows are known, but for a new one. */
  begin(scene: Scene, opened?: number): void {
    this.closeTyping();
    if (this.typedIn) this.typist.remember(this.typedIn, undefined);
    [this.last, this.arrival, this.secretFill] = [undefined, undefined, undefined];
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
    this.hideSecrets();
  }

  async record(gesture: Gesture): Promise<void> {
    if (gesture.kind !== 'typing' || gesture.before !== this.open?.before) this.closeTyping();
    if (gesture.kind === 'click') await this.click(gesture);
    else if (gesture.kind === 'drag') await this.drag(gesture);
    else if (gesture.kind === 'wheel') await this.wheel(gesture);
    else if (gesture.kind === 'press') await this.press(gesture);
    else await this.type(gesture);
    this.hideSecrets();
  }

  /** Gives the last step another target. */
  retarget(aimed: Aimed, target: unknown): void {
    this.aim({ ...aimed, target, exact: undefined }, {}, aimed.entry);
  }

  private async click(click: Click): Promise<void> {
    const { input, before: scene } = click;
    const [point, { vision }] = [{ x: input.x, y: input.y }, this.session];
    const hold = input.hold.join('+') || undefined;
    this.arrival = hold ? undefined : input;
    if (input.clicks > 1 && input.button === 'left' && this.repeatClick(input.clicks, hold)) return;
    const isPlain = input.button === 'left' && !hold;
    const isInPopup = popupAt(scene, point) !== undefined;
    if (isPlain && isInPopup && (await this.chooseInPopup(click))) return;
    this.focus(windowAt(scene, point), scene);

    const { last } = this;
    const control = isPlain ? controlAt(scene, point) : undefined;
    const holdMs = click.heldMs > LONGEST_CLICK_MS ? Math.ceil(click.heldMs / 100) * 100 : undefined;
    const stepWith = (target: unknown): Written => ({ [CLICK_KEYS[input.button]]: target, hold, holdMs });
    const proposal = await bestTarget(scene, point, vision);
    const aim = { scene, point, stepWith, target: await this.writer.target(proposal), exact: proposal.exact };
    const effect = control && (await this.effectOn(control, await click.after, scene, holdMs !== undefined));
    if (effect) {
      this.aim({ ...aim, stepWith: () => effect }, { click: input });
      return;
    }

    const mayBeMenu = control ? control.role === 'menuitem' : isPlain && isInMenuBar(scene, point);
    const name = mayBeMenu && !isInPopup ? await entryAt(scene, point, vision) : undefined;
    const field = isPlain && !isInPopup ? await fieldOf(scene, point, vision) : undefined;
    const menu = name !== undefined ? { bar: { name, point } } : input.button === 'right' ? {} : undefined;
    // With a menu open, a click in the bar only takes the place of the one that opened it.
    const turnsTo = name !== undefined && last?.aimed && last.menu?.bar && last.menu.bar.name !== name;
    const replaced = turnsTo && popupsOf(scene).length > 0 ? last.entry : undefined;
    const leadIn = field && isInText(field, point) ? [] : undefined;
    this.aim(aim, { click: input, menu, field, leadIn }, replaced);
  }

  /** The step that has the same effect on the control, where that says more than the input would. */
  private async effectOn(
    control: SceneControl,
    after: SceneControl | undefined,
    scene: Scene,
    wasHeld = false,
  ): Promise<Written | undefined> {
    const isTicked = TICK_ROLES.includes(control.role) && after && after.checked !== control.checked;
    // How often a button that is held down repeats is a matter of time.
    const hasSpun = wasHeld && control.role === 'spinbutton' && after?.value !== control.value;
    const { written } = isTicked || hasSpun ? await controlAsField(control, scene, this.session.vision) : {};
    if (written === undefined || !after) return undefined;
    if (isTicked) return { [after.checked ? 'check' : 'uncheck']: written };
    return { fill: written, value: literal(after.value ?? '') };
  }

  private repeatClick(clicks: number, hold: string | undefined): boolean {
    const { last } = this;
    if (!last?.aimed || last.click?.button !== 'left' || clicks > 3) return false;
    const stepWith = (target: unknown): Written => ({ doubleClick: target, hold });
    if (clicks === 2) this.aim({ ...last.aimed, stepWith }, last, last.entry);
    else {
      const { role = 'textbox' } = controlAt(last.aimed.scene, last.aimed.point) ?? {};
      if (role !== 'textbox') return false;
      const why = 'this was a triple click, for which there is no step';
      this.aim({ ...last.aimed, stepWith: (target) => doubted(stepWith(target), why) }, last, last.entry);
    }
    return true;
  }

  /** Joins a click in an open list or menu to the step that opened it, if it can. */
  private async chooseInPopup({ before: scene, input, after, chosen }: Click): Promise<boolean> {
    const [{ last, writer }, { vision }] = [this, this.session];
    if (last?.menu) {
      const path = await pathTo(scene, input, vision);
      if (!path) return false;
      const bar = last.menu.bar ? [await openInBar(scene, last.menu.bar, vision)] : [];
      const step = { menu: [...bar, ...path].map(literal) };
      const opensByItself = last.click?.button === 'right';
      this.last = {
        entry: opensByItself ? writer.add(step) : writer.replace(last.entry, step),
        menu: last.menu,
      };
      return true;
    }
    if (last?.field?.written === undefined || (last.field.control?.role ?? 'combobox') !== 'combobox')
      return false;
    const option =
      (await after)?.value ?? (await optionAt(scene, input, last.field.box, await chosen, vision));
    if (!option) return false;
    this.last = {
      entry: writer.replace(last.entry, { select: last.field.written, option: literal(option) }),
    };
    return true;
  }

  private async drag({ down, up, isStraight }: Drag): Promise<void> {
    const scene = down.before;
    if (popupAt(up.before, up.input)) {
      if (!popupAt(scene, down.input)) await this.click({ ...down, heldMs: 0 });
      return this.click(up);
    }
    this.focus(windowAt(scene, down.input), scene);
    this.arrival = undefined;
    const { writer, session } = this;
    const [from, to] = [
      await bestTarget(scene, down.input, session.vision),
      await bestTarget(scene, up.input, session.vision),
    ];
    // It is the very places that count: in a slider, in a text, or between two rows.
    const exactly = (proposal: Proposal): Promise<unknown> =>
      writer.target({ ...proposal, target: proposal.exact ?? proposal.target });
    const step = {
      drag: { from: await exactly(from), to: await exactly(to) },
      hold: down.input.hold.join('+') || undefined,
    };
    const why =
      down.input.button !== 'left'
        ? `this was dragged with the ${down.input.button} button, and is replayed with the left`
        : !isStraight && 'this was dragged along a curve, and is replayed in a straight line';
    const field = await fieldOf(scene, down.input, session.vision);
    const selects =
      field && isInText(field, down.input) && holds(grown(field.box, field.box.height), up.input);
    this.last = {
      entry: writer.add(why && !selects ? doubted(step, why) : step),
      leadIn: selects ? [] : undefined,
    };
  }

  private async wheel(wheel: Wheel): Promise<void> {
    const { last } = this;
    const { before: scene, input } = wheel;
    // `select` scrolls its list by itself.
    if (last?.field?.written !== undefined && popupAt(scene, input)) return;
    this.focus(windowAt(scene, input), scene);
    const joined = last?.wheel?.before === scene ? last : undefined;
    const amount = input.amount + (joined?.wheel?.input.amount ?? 0);
    const point = joined?.aimed?.point ?? { x: input.x, y: input.y };
    const target =
      joined?.aimed?.target ??
      (await this.writer.target(await bestTarget(scene, point, this.session.vision)));
    const stepWith = (at: unknown): Written => ({ scroll: { direction: input.direction, amount, at } });
    this.aim(
      { scene, point, target, stepWith },
      { wheel: { ...wheel, input: { ...input, amount } } },
      joined?.entry,
    );
  }

  private async press({ keys, before, after }: Press): Promise<void> {
    this.focus(activeWindow(before), before);
    const { last, writer, typedIn } = this;
    const leads = TABS.includes(keys);
    if (!leads && keys !== 'enter' && typedIn) this.typist.remember(typedIn, undefined);
    this.arrival = leads ? 'tab' : keys === 'enter' && this.arrival === 'stayed' ? 'stayed' : undefined;

    const control = focusedIn(before);
    const effect = control && (await this.effectOn(control, await after, before));
    if (effect) {
      for (const entry of last?.keys ? this.leadIn : []) writer.remove(entry);
      this.last = { entry: writer.add(effect) };
      return;
    }
    const joins = last?.keys && (leads ? last.leadIn !== undefined : last.keys.at(-1) === keys);
    const all = [...(joins ? (last.keys ?? []) : []), keys];
    const step = { press: all.length === 1 ? keys : all };
    const leadIn = leads ? (joins ? last.leadIn : this.leadIn) : undefined;
    this.last = { entry: joins ? writer.replace(last.entry, step) : writer.add(step), keys: all, leadIn };
  }

  private async type(typing: Typing): Promise<void> {
    const { writer } = this;
    const { before, sightings } = typing;
    if (!this.open) this.focus(activeWindow(before), before);
    const transcript = await this.typist.transcribe(typing, this.open ? this.open.arrival : this.arrival);
    const open = (this.open ??= this.openTyping(before, transcript.field));
    [this.last, open.transcript] = [undefined, transcript];

    let leadIn = transcript.isFill ? [] : open.leadIn;
    const { aimed } = open;
    // The click put the caret where the keys then went, so its very place counts.
    const changes = aimed?.exact ? sightings.flatMap(({ frame }) => changedLines(before, frame)) : [];
    const isAtCaret =
      aimed && changes.some(({ y, height }) => Math.abs(y + height / 2 - aimed.point.y) <= height);
    if (isAtCaret && !transcript.isFill && transcript.steps.length > 0) {
      if (leadIn.length > 0) leadIn = leadIn.with(-1, aimed.stepWith(aimed.exact));
      else writer.amend(aimed.entry, aimed.stepWith(aimed.exact));
    }
    writer.replace(open.entry, ...leadIn, ...transcript.steps);
  }

  private openTyping(before: Scene, field: Field | undefined): Open {
    const { writer, arrival, last, secretFill } = this;
    const taken = [...this.leadIn];
    const entry = writer.add();
    // A password that is corrected is one secret, not two.
    const isCorrected =
      secretFill?.key === field?.key && secretFill?.entry.span.to === (taken[0] ?? entry).span.from;
    if (isCorrected) taken.unshift(secretFill.entry);
    if (!taken.every((each) => writer.isIntact(each))) taken.length = 0;
    const leadIn = taken.flatMap(({ steps }) => steps);
    for (const each of taken) writer.remove(each);
    return { before, arrival, entry, leadIn, aimed: last?.aimed };
  }

  private closeTyping(): void {
    const { entry, transcript } = this.open ?? {};
    this.open = undefined;
    if (!entry || !transcript) return;
    const { field, lines, isFill } = transcript;
    [this.typedIn, this.arrival] = [field, 'stayed'];
    if (field) this.typist.remember(field, lines.length > 0 ? lines : undefined);
    const isSecret = field && this.secretFields.has(field.key);
    if (transcript.steps.length > 0)
      this.secretFill = isFill && isSecret ? { key: field.key, entry } : undefined;
    this.plain.push({ key: field?.key, entry });
  }

  private hideSecrets(): void {
    const { writer, secretFields, open } = this;
    const typed = open
      ? [...this.plain, { key: open.transcript?.field?.key, entry: open.entry }]
      : this.plain;
    for (const { key, entry } of typed)
      writer.hideSecretsIn(entry, key !== undefined && secretFields.has(key));
  }

  private get leadIn(): readonly Entry[] {
    return this.last?.leadIn ? [...this.last.leadIn, this.last.entry] : [];
  }

  private focus(window: DesktopWindow | undefined, scene: Scene): void {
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

  private aim(aim: Omit<Aimed, 'entry'>, more: Omit<Last, 'entry'>, replaced?: Entry): void {
    const step = aim.stepWith(aim.target);
    const entry = replaced ? this.writer.replace(replaced, step) : this.writer.add(step);
    this.last = { ...more, entry, aimed: { ...aim, entry } };
  }
}

/** At its ends, a field may have buttons: an eye, a cross, a spin button's + and −. */
function isInText({ box, control }: Field, { x }: Point): boolean {
  const buttons = (control?.role === 'spinbutton' ? 2.2 : 1.2) * Math.min(box.height, 36);
  return x < box.x + box.width - buttons;
}
