import {
  controlAt,
  FIELD_ROLES,
  popupAt,
  TICK_ROLES,
  type Scene,
  type SceneControl,
} from '../../session/targets/scene.js';
import type { Pace } from '../../session/pace.js';
import type { Session } from '../../session/session.js';
import { systemClock } from '../../system/clock.js';
import type { Point } from '../../vision/geometry.js';
import type { Input, RequestOf } from '../protocol.js';
import type { Click, Gesture, Sighting, Typing } from './gestures.js';
import { afterStrokes, agreedText, anywhereIn, isEditing, textOf, type Stroke } from './line-edit.js';
import { activeWindow, focusedIn, lagOf, type Scenes } from './scenes.js';

const LEAST_DRAG = 8;
/** How far a drag may stray from the straight line that a replay takes. */
const LONGEST_DETOUR = 1.25;
const KEPT_SIGHTINGS = 16;
const LEAVING_KEY = /^((shift\+)?tab|enter|escape)$/;
const NOTHING = Promise.resolve(undefined);

type Send = () => Promise<void>;

interface Run extends Pick<Typing, 'before' | 'control'> {
  strokes: readonly Stroke[];
  sightings: readonly Sighting[];
}

interface Pressed {
  readonly input: RequestOf<'button'>;
  readonly before: Scene;
  readonly at: number;
  readonly path: Point[];
}

/**
 * Stands between the page and the display. It holds each input until the program has answered the one before, and notes
 * the screen between them, so what is recorded does not depend on how fast they come. One call at a time.
 */
export class Timeline {
  private run?: Run;
  private pressed?: Pressed;
  private last?: { readonly gesture: Gesture; readonly at: number };
  /** Tells whether the keyboard has gone where the last input should take it. */
  private hasArrived?: (focused: SceneControl | undefined) => boolean;
  private lagMs = 0;

  constructor(
    private readonly session: Session,
    private readonly pace: Pace,
    private readonly scenes: Scenes,
    private readonly onGesture: (gesture: Gesture) => void,
  ) {}

  get isButtonDown(): boolean {
    return this.pressed !== undefined;
  }

  get isTyping(): boolean {
    return this.run !== undefined;
  }

  async pass(input: Input, send: Send): Promise<void> {
    if (input.type === 'move') return this.move(input, send);
    if (input.type === 'button')
      return input.state === 'down' ? this.down(input, send) : this.up(input, send);
    return input.type === 'wheel' ? this.wheel(input, send) : this.stroke(input, send);
  }

  /** Gives out what has been typed so far. More may join it. */
  async showTyping(leavesCaret = true): Promise<void> {
    const { run } = this;
    if (!run) return;
    await this.sight(run);
    this.onGesture({ kind: 'typing', ...run, leavesCaret });
  }

  async finish(leavesCaret = true): Promise<void> {
    const { gesture } = this.last ?? {};
    if (gesture && 'after' in gesture) await gesture.after;
    if (gesture?.kind === 'click') await gesture.chosen;
    await this.showTyping(leavesCaret);
    [this.run, this.last] = [undefined, undefined];
  }

  private async move(to: Point, send: Send): Promise<void> {
    const { pressed, last } = this;
    pressed?.path.push(to);
    if (!pressed && last?.gesture.kind === 'click' && !isNear(last.gesture.input, to))
      await this.scenes.beforeLeaving(last.gesture.input);
    await send();
  }

  private async down(input: RequestOf<'button'>, send: Send): Promise<void> {
    const { last, scenes } = this;
    const click =
      last?.gesture.kind === 'click' && isNear(last.gesture.input, input) ? last.gesture : undefined;
    let before = input.clicks > 1 ? click?.before : undefined;
    if (!before) {
      await this.finish(input.hold.length === 0);
      // Inputs that were held back go out in a burst, in which two clicks must not become a double click.
      if (last && click) await systemClock.sleep(last.at + this.pace.times.doubleClick - systemClock.now());
      before = await scenes.at(input);
    }
    const clicks = before === click?.before ? input.clicks : 1;
    await this.send(send, before);
    this.pressed = { input: { ...input, clicks }, before, at: systemClock.now(), path: [input] };
    this.last = last;
  }

  private async up(input: RequestOf<'button'>, send: Send): Promise<void> {
    const { pressed, scenes } = this;
    if (!pressed) return send();
    const { before, path } = pressed;
    const end = isNear(pressed.input, input) ? undefined : await scenes.now();
    // A menu can be used with one press and one release.
    const released = end && popupAt(end, input) ? await scenes.at(input) : end;
    await this.send(send, released ?? before).finally(() => (this.pressed = undefined));
    const heldMs = systemClock.now() - pressed.at;
    const down: Click = { kind: 'click', input: pressed.input, before, heldMs, after: NOTHING };
    const control = controlAt(before, pressed.input);
    const isField = control?.enabled === true && FIELD_ROLES.includes(control.role);
    this.hasArrived = isField ? (focused) => focused?.label === control.label : undefined;
    if (!released) {
      const chosen = popupAt(before, input) && this.closingOf(before, input);
      this.emit({ ...down, after: this.effectOf(down, control), chosen });
      return;
    }

    const up = { ...down, input: { ...pressed.input, x: input.x, y: input.y }, before: released, heldMs: 0 };
    const length = path.reduce((sum, point, at) => sum + distance(point, path[at + 1] ?? input), 0);
    const isStraight = length <= LONGEST_DETOUR * distance(pressed.input, input) + LEAST_DRAG;
    this.emit({ kind: 'drag', down, up, isStraight });
  }

  private effectOf({ input, before }: Click, control?: SceneControl): Promise<SceneControl | undefined> {
    const opening = this.last?.gesture;
    const opener = opening?.kind === 'click' ? controlAt(opening.before, opening.input) : undefined;
    if (opener?.role === 'combobox' && popupAt(before, input)) return this.changeOf(opener, 'value');
    if (control?.role === 'spinbutton') return this.changeOf(control, 'value');
    return control && TICK_ROLES.includes(control.role) ? this.changeOf(control, 'checked') : NOTHING;
  }

  private closingOf(before: Scene, point: Point): Promise<Scene | undefined> {
    const { scenes } = this;
    const hasClosed = (now: Scene): boolean => !popupAt(now, point) && now.frame !== before.frame;
    return scenes.expecting(() => scenes.now(), hasClosed).catch(() => undefined);
  }

  private changeOf(control: SceneControl, key: 'value' | 'checked'): Promise<SceneControl | undefined> {
    const { scenes } = this;
    return scenes
      .expecting(
        () => scenes.reread(control),
        (now) => now?.[key] !== control[key],
        control.lagMs,
      )
      .catch(() => undefined);
  }

  private async wheel(input: RequestOf<'wheel'>, send: Send): Promise<void> {
    const { gesture } = this.last ?? {};
    const goesOn =
      gesture?.kind === 'wheel' &&
      gesture.input.direction === input.direction &&
      isNear(gesture.input, input);
    if (!goesOn) await this.finish(false);
    const before = goesOn ? gesture.before : await this.scenes.at(input);
    await this.send(send, before);
    this.emit({ kind: 'wheel', input, before });
  }

  private async stroke(stroke: Stroke, send: Send): Promise<void> {
    const { scenes } = this;
    if (this.run && isEditing(stroke) && (await this.keepsKeyboard(this.run)))
      return this.type(this.run, stroke, send);

    const keys = stroke.type === 'press' ? stroke.keys : stroke.text === ' ' ? 'space' : undefined;
    await this.finish(isEditing(stroke) || LEAVING_KEY.test(keys ?? ''));
    const needsFocus = isEditing(stroke) || keys?.endsWith('tab');
    const { hasArrived = () => true } = this;
    const before = needsFocus
      ? await scenes.expecting(
          () => scenes.forKeys(),
          (scene) => scene.controls.length === 0 || hasArrived(focusedIn(scene)),
          this.lagMs,
        )
      : await scenes.now();
    const control = focusedIn(before);
    this.hasArrived = keys?.endsWith('tab') ? (focused) => focused?.key !== control?.key : undefined;
    const pushes = keys === 'space' && control !== undefined && !FIELD_ROLES.includes(control.role);
    if (keys === undefined || (isEditing(stroke) && !pushes))
      return this.type((this.run = { before, control, strokes: [], sightings: [] }), stroke, send);

    await this.send(send, before);
    const after = pushes && TICK_ROLES.includes(control.role) ? this.changeOf(control, 'checked') : NOTHING;
    this.emit({ kind: 'press', keys, before, after });
  }

  private async type(run: Run, stroke: Stroke, send: Send): Promise<void> {
    // What was typed may be replaced next, and whether it showed could then not be told.
    const endsText = run.strokes.at(-1)?.type === 'text' && stroke.type === 'press';
    if (endsText && stroke.keys !== 'backspace') await this.sight(run);
    await this.send(send, { ...run.before, frame: await this.session.desktop.capture() });
    run.strokes = [...run.strokes, stroke];
  }

  /** A program may move the keyboard by itself: to the next box of a code, or to a dialog. */
  private async keepsKeyboard({ before, control }: Run): Promise<boolean> {
    const { scenes, session, pace } = this;
    if (control) await pace.untilTaken();
    const windows = await session.desktop.windows?.list();
    if (windows?.find(({ active }) => active)?.id !== activeWindow(before)?.id) return false;
    if (!control || (await scenes.reread(control))?.focused) return true;
    // A field's list of suggestions takes the state from it, but not the keys.
    return (focusedIn(await scenes.forKeys()) ?? control).key === control.key;
  }

  private async sight(run: Run): Promise<void> {
    const { scenes } = this;
    const { control, strokes } = run;
    const { value, lagMs = 0 } = control ?? {};
    const lines = value === undefined || lagMs === 0 ? [] : afterStrokes(anywhereIn(value), strokes, false);
    // Where several values would fit, an earlier one that fits too cannot be told from the last.
    const isTelling = agreedText(lines) !== undefined || strokes.at(-1)?.type === 'text';
    const isLast = (now?: SceneControl): boolean =>
      lines.length === 0 ||
      ((isTelling || scenes.msSinceInput >= lagMs) && lines.some((line) => textOf(line) === now?.value));
    const now = control && (await scenes.expecting(() => scenes.reread(control), isLast, lagMs));
    const { frame } = await scenes.now();
    run.sightings = [...run.sightings.slice(1 - KEPT_SIGHTINGS), { frame, control: now }];
  }

  private async send(send: Send, before: Scene): Promise<void> {
    if (before.controls.length > 0) this.lagMs = lagOf(before);
    await send();
    this.scenes.noteInput(before.frame);
  }

  private emit(gesture: Gesture): void {
    this.last = { gesture, at: systemClock.now() };
    this.onGesture(gesture);
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isNear(a: Point, b: Point): boolean {
  return distance(a, b) < LEAST_DRAG;
}
