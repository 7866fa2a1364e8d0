import { createHash } from 'node:crypto';
import type { Accessibility } from '../desktop/controls/controls.js';
import type { Clipboard, Desktop, WindowManager, Windows } from '../desktop/desktop.js';
import type { Capability } from '../language/definition.js';
import type { ImageCache } from '../language/images.js';
import type { Sequence } from '../language/model.js';
import type { Clock } from '../system/clock.js';
import type { Frame, Vision } from '../vision/vision.js';
import { Baselines } from './baselines.js';
import { Services } from './desk/services.js';
import { Halt } from './halt.js';
import { InputSender } from './input-sender.js';
import { Programs, type ProgramHost } from './programs.js';
import { Reaction } from './reaction.js';
import { ControlReader } from './sight/control-reader.js';
import { Variables } from './variables.js';

/** The world outside, as the engine sees it. */
export interface Surroundings extends ProgramHost {
  /** Left out for a sequence that needs none. */
  readonly desktop?: Desktop;
  /** Its controls, or why it has none. Left out where none were asked for. */
  readonly accessibility?: Accessibility;
  /** The desktop is a screenshot, so there is never a reaction to wait for. */
  readonly isStill: boolean;
  readonly vision: Vision;
  readonly clock: Clock;
  readonly images: ImageCache;
  readonly seed: string;
  readonly timeoutScale: number;
  readonly signal: AbortSignal;
  /** What the user calls a file, if it lies in the working folder. */
  readonly nameOf?: (file: string) => string | undefined;
  /** Given only if snapshots are to be updated. */
  readonly writeBaseline?: (file: string, picture: Frame) => Promise<void>;
  /** Given where several sessions make up one run. */
  readonly baselines?: Baselines;
}

/** What the steps of a session share. Asking for a part that the driver lacks throws `UNSUPPORTED`. */
export interface Run extends Surroundings {
  /** The one whose steps are running. */
  sequence: Sequence;
  /** Cancels them. */
  signal: AbortSignal;
  readonly desktop: Desktop;
  readonly windows: Windows;
  readonly windowManager: WindowManager;
  readonly clipboard: Clipboard;
  readonly services: Services;
  readonly controls: ControlReader;
  readonly input: InputSender;
  readonly programs: Programs;
  readonly reaction: Reaction;
  /** The outermost scope. */
  readonly variables: Variables;
  readonly baselines: Baselines;
  readonly startedAt: number;
  /** The sum of the delays so far, from which each block works out its share. */
  delayedMs: number;
  /** From 0 up to 1. It depends on nothing but the seed and how many were drawn before. */
  readonly random: () => number;
  readonly offers: (need: Capability) => boolean;
  /** Captures the screen, and tells the listeners if it has changed. */
  readonly capture: () => Promise<Frame>;
  /** When a capture last differed from the one before. */
  readonly screenChangedAt: () => number;
  /** Gives what waits, within a limit, until the screen may differ from how it was last captured. */
  readonly watchScreen: () => (limitMs: number, signal: AbortSignal) => Promise<void>;
}

const LACKS: Record<Capability, string> = {
  display: 'no display is open',
  windows:
    'this display cannot tell its windows apart. Use text or an image in place of "focus" and "window"',
  windowManager:
    'this display cannot close, maximise, move or resize a window, or tell its state. Use the keys or the buttons that do',
  clipboard:
    'this display has no clipboard that Sightloop can reach. Use "type", and check the text where it is pasted',
  notifications: 'only a private display receives notifications. Use --display virtual or wayland',
  tray: 'only a private display has a tray that Sightloop can reach. Use --display virtual or wayland',
  opener: 'only a private display tells what was "opened". Use --display virtual or wayland',
  controls: 'this display shows no accessibility trees, which "role", "check" and "uncheck" need',
};

export function unsupported(need: Capability, { accessibility }: Surroundings): Halt {
  const why =
    need === 'controls' && accessibility && 'cause' in accessibility
      ? ` (${accessibility.cause}). ${accessibility.fix}`
      : '';
  return new Halt('UNSUPPORTED', LACKS[need] + why).fatal();
}

export function createRun(surroundings: Surroundings, sequence: Sequence): Run {
  const { desktop, clock, isStill, emit, seed } = surroundings;
  const input = desktop && new InputSender(desktop, clock, isStill, emit);
  const { accessibility, vision } = surroundings;
  const windows = desktop?.windows;
  const controls =
    accessibility && 'controls' in accessibility && windows
      ? new ControlReader(accessibility.controls, windows, vision, clock)
      : undefined;
  const services = desktop?.services && new Services(desktop.services);
  const capabilities: Record<Capability, object | undefined> = {
    display: desktop,
    windows,
    windowManager: windows?.manager,
    clipboard: desktop?.clipboard,
    notifications: services,
    tray: services,
    opener: services,
    controls,
  };
  const required = <T>(need: Capability, part: T | undefined): T => {
    if (part) return part;
    throw unsupported(need, surroundings);
  };
  const reaction = new Reaction(
    windows,
    clock,
    desktop && !isStill ? Math.max(1, surroundings.timeoutScale) : 0,
  );
  let drawn = 0;
  let lastFrame: Frame | undefined;
  let changedAt = clock.now();
  return {
    ...surroundings,
    sequence,
    get desktop() {
      return required('display', desktop);
    },
    get windows() {
      return required('windows', windows);
    },
    get windowManager() {
      return required('windowManager', windows?.manager);
    },
    get clipboard() {
      return required('clipboard', desktop?.clipboard);
    },
    get services() {
      return required('tray', services);
    },
    get controls() {
      return required('controls', controls);
    },
    get input() {
      return required('display', input);
    },
    programs: new Programs(surroundings),
    reaction,
    variables: new Variables([]),
    baselines: surroundings.baselines ?? new Baselines(),
    startedAt: clock.now(),
    delayedMs: 0,
    random: () => createHash('sha256').update(`${drawn++}:${seed}`).digest().readUInt32BE() / 2 ** 32,
    offers: (need) => capabilities[need] !== undefined,
    screenChangedAt: () => changedAt,
    watchScreen() {
      const frame = lastFrame;
      return async (limitMs, signal) => frame && desktop?.untilChanged?.(frame, limitMs, signal);
    },
    async capture() {
      const frame = await required('display', desktop).capture();
      if (frame === lastFrame) return frame;
      changedAt = clock.now();
      emit({ type: 'frame', frame: (lastFrame = frame) });
      await reaction.noticeStart();
      return frame;
    },
  };
}
