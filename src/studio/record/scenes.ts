import { SECRET_LABEL, type Control, type Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import { shownName } from '../../engine/sight/control-names.js';
import type { Pace } from '../../session/pace.js';
import type { Session } from '../../session/session.js';
import {
  controlAt,
  FIELD_ROLES,
  glance,
  layerAt,
  TICK_ROLES,
  treeOf,
  withControls,
  type Scene,
  type SceneControl,
} from '../../session/targets/scene.js';
import { systemClock } from '../../system/clock.js';
import { grown, wholeOf, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { inTime } from '../in-time.js';
import { around, isRedrawn, Trail } from './trail.js';

/** Those that keys can change. Qt calls the current tab or item focused too, wherever the keyboard is. */
const KEYED_ROLES: readonly Role[] = [...FIELD_ROLES, ...TICK_ROLES, 'button'];
/** No input is held back for longer than this by one wait. It is then recorded from the picture. */
const LONGEST_HOLD_MS = 3000;
const POLL_MS = 20;
const SURVEY_PAUSE_MS = 60;
/** How far around a point the picture is compared, where no control gives a box. */
const REACH = 48;

interface Survey {
  readonly scene: Scene;
  readonly frameAfter: Frame;
  readonly startedAt: number;
}

/** The last input that was sent. */
interface Sent {
  readonly at: number;
  readonly before?: Frame;
  drawn?: Promise<void>;
  resting?: Promise<unknown>;
  /** When the program had taken it. Given once the program is at rest. */
  answeredAt?: number;
  /** The pointer has moved on. */
  isLeft?: true;
  survey?: Survey;
  pending?: Promise<Survey | undefined>;
}

/**
 * Gives the screen as it is between two inputs. The tree is read in the background whenever the picture changes, so a
 * click seldom has to wait for it; what was read before the last input never counts.
 */
export class Scenes {
  /** The keys of the fields that have hidden their text at any time. */
  readonly secretFields = new Set<string>();
  private sent: Sent = { at: -Infinity };
  private isWorking = false;
  private latest?: Frame;
  private trail = new Trail();
  /** By process, or by window where that is unknown. */
  private readonly firstSeen = new Map<number, number>();
  /** For a scene whose trees were not read in time. */
  private withTree: Scene['withTree'] = [];

  constructor(
    private readonly session: Session,
    private readonly pace: Pace,
    /** Input is waiting for its turn. */
    private readonly isHolding: () => boolean,
    private readonly onChange: (scene?: Scene) => void,
  ) {}

  get isBusy(): boolean {
    return this.isWorking;
  }

  get msSinceInput(): number {
    return systemClock.now() - this.sent.at;
  }

  noteInput(before: Frame | undefined): void {
    this.sent = { at: systemClock.now(), before };
    this.trail = new Trail();
  }

  see(frame: Frame, pointer: Point | undefined): void {
    this.trail.add(frame, pointer);
    if (frame === this.latest && this.sent.pending) return;
    this.latest = frame;
    if (!this.isWorking && this.isOutdated()) void this.keepUp();
  }

  /** Resolves once the program has drawn its answer to the last input. */
  drawn(): Promise<void> {
    return (this.sent.drawn ??= held(this.pace.untilAnswered()));
  }

  /** Keeps the screen as a replay will find it after a click, with the pointer still there. */
  async beforeLeaving(pointer: Point): Promise<void> {
    const { sent } = this;
    if (sent.isLeft) return;
    sent.isLeft = true;
    await this.drawn();
    this.trail = new Trail();
    this.trail.add(await this.session.desktop.capture(), pointer);
  }

  /** Without controls. */
  async now(): Promise<Scene> {
    await this.drawn();
    return glance(this.session);
  }

  /** With the controls, as far as they can be trusted at the point. */
  async at(point: Point): Promise<Scene> {
    await this.drawn();
    const { sent } = this;
    let now = await glance(this.session);
    const fits = (survey?: Survey): survey is Survey =>
      survey !== undefined && this.isMature(survey, point) && stillHolds(survey, now, point);
    const reading = async (): Promise<Survey | undefined> => {
      if (!fits(sent.survey)) await sent.pending;
      if (fits(sent.survey)) return sent.survey;
      while (this.sent === sent) {
        const survey = await this.survey();
        if (!survey || this.isMature(survey, point)) return survey;
        await systemClock.sleep(SURVEY_PAUSE_MS);
      }
      return undefined;
    };
    const { controls = [], containers = [], withTree = this.withTree } = (await held(reading()))?.scene ?? {};
    now = await glance(this.session);
    const listed = controlAt({ ...now, controls }, point);
    const control = listed && (await this.reread(listed));
    return {
      ...now,
      containers,
      withTree,
      unhovered: this.trail.unhovered(now.frame, point),
      beforeEntering: this.trail.beforeEntering(),
      controls: controls.map((each) => (each === listed ? (control ?? each) : each)),
    };
  }

  /** With the controls that keys can change, and the rest only if it takes those to tell which one has the keyboard. */
  async forKeys(): Promise<Scene> {
    await this.drawn();
    for (;;) {
      const [now, startedAt] = [await glance(this.session), systemClock.now()];
      const read = (roles?: readonly Role[]): Promise<Scene | undefined> =>
        held(withControls(now, this.session, roles).catch(() => undefined));
      const few = (await read(KEYED_ROLES)) ?? { ...now, withTree: this.withTree };
      const scene = hasTwin(focusedIn(few), few) ? ((await read()) ?? few) : few;
      this.learn(scene);
      if (!this.mayGetTree(scene, activeWindow(scene), startedAt)) return scene;
      await systemClock.sleep(SURVEY_PAUSE_MS);
    }
  }

  async reread(control: Control): Promise<SceneControl | undefined> {
    const { accessibility } = this.session;
    return accessibility && 'controls' in accessibility ? accessibility.controls.read(control) : undefined;
  }

  /** Reads until the last input shows its effect, or the program is at rest. A web page's tree is behind even then. */
  async expecting<T>(read: () => Promise<T>, isThere: (reading: T) => boolean, lagMs = 0): Promise<T> {
    const { pace, sent } = this;
    await this.drawn();
    for (;;) {
      const isLast = systemClock.now() >= (sent.answeredAt ?? Infinity) + 2 * lagMs;
      const reading = await read();
      if (isLast || isThere(reading)) return reading;
      sent.resting ??= held(pace.untilAtRest())
        .catch(() => undefined)
        .then(() => (sent.answeredAt = Math.max(sent.at, pace.answeredAt)));
      await systemClock.sleep(POLL_MS);
    }
  }

  /** The tree has come, and has had the time to learn what the last input moved. */
  private isMature({ scene, startedAt }: Survey, point: Point): boolean {
    const { at, before } = this.sent;
    const window = scene.windows.find(({ id }) => id === layerAt(scene, point)?.window);
    if (this.mayGetTree(scene, window, startedAt)) return false;
    const isUnmoved = before && !isRedrawn(before, scene.frame, around(point, REACH));
    return startedAt - at >= lagOf(scene) || isUnmoved === true;
  }

  private mayGetTree({ controls }: Scene, window: DesktopWindow | undefined, time: number): boolean {
    if (!window || controls.some((control) => control.window === window.id)) return false;
    return time - (this.firstSeen.get(window.pid ?? window.id) ?? time) < this.pace.times.lateTree;
  }

  private learn({ windows, controls, withTree }: Scene): void {
    this.withTree = withTree;
    for (const { id, pid = id } of windows)
      if (!this.firstSeen.has(pid)) this.firstSeen.set(pid, systemClock.now());
    for (const control of controls) {
      const isLabelled = control.role === 'textbox' && SECRET_LABEL.test(shownName(control));
      if (control.secret === true || isLabelled) this.secretFields.add(control.key);
    }
  }

  private isOutdated(): boolean {
    const [{ survey }, { latest }] = [this.sent, this];
    if (!survey || !latest) return true;
    return (
      latest.data.length !== survey.scene.frame.data.length ||
      this.session.vision.hasMoved(survey.scene.frame, latest, wholeOf(latest))
    );
  }

  private async keepUp(): Promise<void> {
    this.isWorking = true;
    this.onChange();
    for (;;) {
      await systemClock.sleep(SURVEY_PAUSE_MS);
      // While keys are coming, each survey would be outdated before its end.
      if (this.msSinceInput < 2 * SURVEY_PAUSE_MS || this.isHolding()) continue;
      const survey = await this.survey();
      if (!survey) break;
      const { scene, startedAt, frameAfter } = survey;
      this.latest = frameAfter;
      this.onChange(scene);
      const isEarly = startedAt - this.sent.at < lagOf(scene);
      if (!this.isOutdated() && !isEarly && !this.mayGetTree(scene, activeWindow(scene), startedAt)) break;
    }
    this.isWorking = false;
    this.onChange();
  }

  /** Gives nothing if the display has gone, which is for the picture to report. */
  private survey(): Promise<Survey | undefined> {
    const { sent, session } = this;
    const read = async (): Promise<Survey> => {
      await this.drawn();
      const startedAt = systemClock.now();
      const scene = await withControls(await glance(session), session);
      this.learn(scene);
      return (sent.survey = { scene, startedAt, frameAfter: await session.desktop.capture() });
    };
    return (sent.pending = read().catch(() => undefined));
  }
}

export function activeWindow({ windows }: Scene): DesktopWindow | undefined {
  return windows.find(({ active }) => active);
}

/** Of a combo box and the text field in it, the field. */
export function focusedIn(scene: Scene): SceneControl | undefined {
  const active = activeWindow(scene)?.id;
  return scene.controls.findLast(
    ({ role, focused, window }) => focused && window === active && KEYED_ROLES.includes(role),
  );
}

export function lagOf({ controls }: Scene): number {
  return controls.find(({ lagMs }) => lagMs)?.lagMs ?? 0;
}

function hasTwin(control: SceneControl | undefined, scene: Scene): boolean {
  if (!control || control.role === 'button') return false;
  return treeOf(scene, control.window).find(control.role, shownName(control) || undefined).length > 1;
}

function held<T>(wait: Promise<T>): Promise<T | undefined> {
  return inTime(wait, LONGEST_HOLD_MS);
}

function stillHolds({ scene, frameAfter }: Survey, now: Scene, point: Point): boolean {
  const control = controlAt(scene, point);
  // Popups elsewhere do not count, since tooltips come and go.
  const layoutOf = (each: Scene): string =>
    JSON.stringify([layerAt(each, point), each.layers.filter(({ window }) => window !== undefined)]);
  if (layoutOf(scene) !== layoutOf(now)) return false;
  // A menu lights up under the pointer, and does not change while it is open.
  if (control?.inPopup === true || control?.role === 'menuitem') return true;
  const area = control ? grown(control.box, 2) : around(point, REACH);
  return [scene.frame, frameAfter].every((frame) => !isRedrawn(frame, now.frame, area));
}
