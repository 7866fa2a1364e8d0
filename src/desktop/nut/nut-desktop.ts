import { systemClock } from '../../system/clock.js';
import type { Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import {
  DisplayError,
  type Button,
  type Clipboard,
  type Desktop,
  type Direction,
  type DisplayAccess,
  type Typing,
  type Windows,
} from '../desktop.js';
import { textRuns, type Key } from '../keys.js';
import { startChild, type Child } from './child.js';
import { NutInput } from './input.js';
import { toCapture, toPointer, visibleWindows, type View } from './mapping.js';
import { paced, type System } from './system.js';

/** To release what is held. A new child, which is asked if the old one cannot, has to start first. */
const RELEASE_LIMIT_MS = { old: 1500, new: 10_000 };
const MOVE_LIMIT_MS = 2000;
const MOVE_POLL_MS = 5;

export async function openNutDesktop(access: DisplayAccess, signal?: AbortSignal): Promise<Desktop> {
  const system = await openSystem(access, signal);
  const child = startChild(access.env);
  child.calls.failOn(access.lost);
  const desktop = new NutDesktop(access, system, child);
  const stopWatching = child.calls.failOn(signal);
  try {
    await desktop.capture();
    return desktop;
  } catch (error) {
    await desktop.close();
    throw error;
  } finally {
    stopWatching();
  }
}

async function openSystem(access: DisplayAccess, signal?: AbortSignal): Promise<System> {
  if (process.platform === 'darwin') return (await import('./macos.js')).openMacos(signal);
  if (process.platform === 'win32') return (await import('./win32/system.js')).openWin32();
  return (await import('./linux.js')).openLinux(access, signal);
}

export class NutDesktop implements Desktop {
  readonly windows: Windows;
  readonly clipboard?: Clipboard;
  private readonly input: NutInput;
  private seen?: View & { readonly capture: Frame };

  constructor(
    private readonly access: DisplayAccess,
    private readonly system: System,
    private readonly child: Child,
  ) {
    this.input = new NutInput(child.call);
    this.clipboard = system.clipboard;
    const windows = system.windows?.(() => this.view.capture) ?? this.libnutsWindows();
    this.windows = {
      ...windows,
      list: async () => {
        child.calls.throwIfFailed();
        return windows.list();
      },
    };
  }

  async capture(): Promise<Frame> {
    // A lock may also be why the capture failed, and is the better thing to report.
    const shot = await this.child.call('capture').finally(() => this.system.requireDesktop?.());
    const { monitor, frame = this.view.capture } = shot;
    this.seen = { monitor, capture: frame };
    return frame;
  }

  async movePointer(to: Point): Promise<void> {
    const goal = toPointer(this.view, to);
    await this.child.call('move', goal);
    if (this.system.movesLate) await this.untilPointerIsAt(goal);
  }

  async pointerPosition(): Promise<Point> {
    const { x, y } = toCapture(this.view, { ...(await this.child.call('position')), width: 0, height: 0 });
    return { x, y };
  }

  async setButton(button: Button, state: 'down' | 'up'): Promise<void> {
    await this.input.setButton(button, state);
    if (state === 'up') await this.system.released?.(button);
  }

  async doubleClick(): Promise<void> {
    await this.child.call('doubleClick');
    await this.system.released?.('left');
  }

  async scroll(direction: Direction, notches: number): Promise<void> {
    for (let notch = 0; notch < notches; notch++)
      await this.child.call('scroll', direction, this.system.notch);
  }

  /** libnut knows where letters are on any layout, but not what else needs Shift, so that is entered as text. */
  setKey(key: Key, state: 'down' | 'up'): Promise<void> {
    if (state === 'up' || typeof key === 'string' || this.input.holdsKeys || /^[a-z]$/.test(key.character)) {
      return this.input.setKey(key, state);
    }
    return this.type(key.character, { intervalMs: 0, signal: new AbortController().signal });
  }

  type(text: string, typing: Typing): Promise<void> {
    return paced(textRuns(text), typing, async (run) => {
      this.child.calls.throwIfFailed();
      if (typeof run === 'string') {
        await this.input.setKey(run, 'down');
        await this.input.setKey(run, 'up');
      } else {
        await this.system.typeText(run.text, typing, this.child.call);
      }
    });
  }

  async close(): Promise<void> {
    await this.releaseAndEnd(this.child, RELEASE_LIMIT_MS.old);
    if (this.input.holdsAnything && !this.access.temporary)
      await this.releaseAndEnd(startChild(this.access.env), RELEASE_LIMIT_MS.new);
    await this.system.close();
  }

  private async untilPointerIsAt(goal: Point): Promise<void> {
    const giveUpAt = systemClock.now() + MOVE_LIMIT_MS;
    for (;;) {
      const { x, y } = await this.child.call('position');
      if (Math.abs(x - goal.x) <= 1 && Math.abs(y - goal.y) <= 1) return;
      if (systemClock.now() > giveUpAt) {
        throw new DisplayError(
          `the pointer was sent to ${goal.x},${goal.y} but is at ${x},${y}. Leave the mouse alone, and close whatever holds it.`,
        );
      }
      await systemClock.sleep(MOVE_POLL_MS);
    }
  }

  private libnutsWindows(): Windows {
    return {
      list: async () =>
        visibleWindows(this.view, await (this.system.listWindows?.() ?? this.child.call('windows'))),
      focus: async ({ id }) => {
        await this.child.call('focus', id);
      },
    };
  }

  private async releaseAndEnd({ call, calls, ended }: Child, limitMs: number): Promise<void> {
    const end = (): void => calls.fail(new DisplayError('the nut-js driver has been closed'));
    const cancel = systemClock.after(limitMs, end);
    await this.input.releaseAll(call).catch(() => undefined);
    cancel();
    end();
    await ended;
  }

  private get view(): View & { readonly capture: Frame } {
    if (!this.seen) throw new DisplayError('the nut-js driver has not yet captured the screen');
    return this.seen;
  }
}
