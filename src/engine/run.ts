import { createHash } from 'node:crypto';
import type { Clipboard, Desktop, WindowManager, Windows } from '../desktop/desktop.js';
import type { Capability } from '../language/definition.js';
import type { ImageCache } from '../language/images.js';
import type { Sequence } from '../language/model.js';
import type { ThreadWatch } from '../system/threads/threads.js';
import type { Frame } from '../vision/vision.js';
import { Baselines } from './baselines.js';
import { unsupported } from './capabilities.js';
import { Services } from './desk/services.js';
import { InputSender } from './input-sender.js';
import { Programs, type ProgramHost } from './programs.js';
import { Rest } from './rest/rest.js';
import { Screen, type Senses } from './sight/screen.js';
import { timesFor, type Times } from './times.js';
import { Variables } from './variables.js';

/** The world outside, as the engine sees it. */
export interface Surroundings extends ProgramHost, Omit<Senses, 'times'> {
  /** Given where the screen is looked at between runs too. */
  readonly screen?: Screen;
  /** Left out where the system tells nothing of other processes. */
  readonly threads?: ThreadWatch;
  /** How far the end of a call waits for the program. Less than `rest`, the default, where more steps may follow. */
  readonly callsEndAt?: 'ready' | 'moment' | 'rest';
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
  readonly times: Times;
  readonly screen: Screen;
  readonly input: InputSender;
  readonly programs: Programs;
  readonly rest: Rest;
  /** The outermost scope. */
  readonly variables: Variables;
  /** The keys of the controls that have been given a secret. What they hold is never quoted. */
  readonly secretFields: Set<string>;
  readonly baselines: Baselines;
  readonly startedAt: number;
  /** The sum of the delays so far, from which each block works out its share. */
  delayedMs: number;
  /** From 0 up to 1. It depends on nothing but the seed and how many were drawn before. */
  readonly random: () => number;
  readonly offers: (need: Capability) => boolean;
}

export function createRun(surroundings: Surroundings, sequence: Sequence): Run {
  const { desktop, clock, emit, seed, threads } = surroundings;
  const times = timesFor(surroundings.timeoutScale);
  const screen = surroundings.screen ?? new Screen({ ...surroundings, times });
  const programs = new Programs(surroundings);
  const rest = new Rest({ screen, threads, launched: () => programs.launchedPids, clock, times, emit });
  const input = desktop && new InputSender({ desktop, screen, rest, clock, times, emit });
  screen.onWindows = (listed) => programs.follow(listed);
  const windows = desktop?.windows;
  const services = desktop?.services && new Services(desktop.services);
  const capabilities: Record<Capability, object | undefined> = {
    display: desktop,
    windows,
    windowManager: windows?.manager,
    clipboard: desktop?.clipboard,
    notifications: services,
    tray: services,
    opener: services,
    sandbox: surroundings.startInSandbox,
    controls: screen.hasControls ? screen.trees : undefined,
  };
  const required = <T>(need: Capability, part: T | undefined): T => {
    if (part) return part;
    throw unsupported(need, surroundings);
  };
  let drawn = 0;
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
    get input() {
      return required('display', input);
    },
    times,
    screen,
    programs,
    rest,
    variables: new Variables([]),
    secretFields: new Set(),
    baselines: surroundings.baselines ?? new Baselines(),
    startedAt: clock.now(),
    delayedMs: 0,
    random: () => createHash('sha256').update(`${drawn++}:${seed}`).digest().readUInt32BE() / 2 ** 32,
    offers: (need) => capabilities[need] !== undefined,
  };
}
