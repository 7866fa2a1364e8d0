// Tk and Swing take no ping on X11, so their threads tell whether they have answered.
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Clock } from '../../system/clock.js';
import type { Thread } from '../../system/threads/threads.js';
import type { Deadline } from '../deadline.js';
import type { Screen } from '../sight/screen.js';
import type { Times } from '../times.js';
import type { Job, Work } from './work.js';

export class InterfaceThreads {
  /** The ids of the windows that have woken for a nudge. One that draws by itself, as a game does, never will. */
  private readonly woken = new Set<number>();

  constructor(
    private readonly screen: Screen,
    private readonly work: Work,
    private readonly isDisplayIdle: () => boolean,
    private readonly clock: Clock,
    private readonly times: Times,
  ) {}

  /** Nothing, if there is no way to tell. */
  async answers(window: DesktopWindow, deadline: Deadline): Promise<boolean | undefined> {
    const { clock, times, work, screen } = this;
    const start = clock.now();
    for (let first; ; work.read()) {
      const thread = work.interfaceOf(window.pid);
      if (!thread) return undefined;
      const job = work.jobs.find((each) => each.thread.id === thread.id);
      const waitedMs = clock.now() - start;
      const isLate = waitedMs >= times.silence;
      if (job) {
        if (!work.hasEverWaited(thread) && thread.doing !== 'blocked') return undefined;
        const frame = await screen.frame();
        first ??= frame;
        // It has become a loop that draws and reads its input without ever waiting.
        const isLong = clock.now() - job.since >= times.silence;
        if (isLong && screen.hasMoved(first, frame, window.box)) return true;
        // One short job after another is no hang, so the next pause between them is waited for.
        if (isLate && (isLong || waitedMs >= 2 * times.silence)) return false;
      } else if (first && !thread.mayBeHeld) {
        // It has worked, and come round to its input again.
        return true;
      } else if (isLate || (await this.hasNothingInLine(thread))) {
        const isHeld = await this.isHeld(thread, window, deadline);
        if (!isHeld || isLate) return !isHeld;
      }
      await this.pause(start, times.drawing, deadline);
    }
  }

  /** To be called before the pointer is moved onto the window. Gives what tells whether its program woke for that, if it has to. */
  watchWaking(window: DesktopWindow | undefined): ((deadline: Deadline) => Promise<boolean>) | undefined {
    const { clock, times, work } = this;
    if (!work.interfaceOf(window?.pid)?.mayBeHeld) return undefined;
    const ranMs = (): number | undefined => (work.read(), work.interfaceOf(window?.pid)?.cpuMs);
    const before = ranMs();
    return async (deadline) => {
      const start = clock.now();
      while (ranMs() === before) {
        if (clock.now() - start >= times.silence) return false;
        await this.pause(start, times.frame, deadline);
      }
      return true;
    };
  }

  /**
   * An interface also waits while another thread brings it the input, holds a lock or collects garbage. On a busy
   * machine that can take long, so only a thread that has really computed for a while counts as a worker.
   */
  private async hasNothingInLine({ id, pid }: Thread): Promise<boolean> {
    const isAside = ({ thread, cpuAtStartMs }: Job): boolean =>
      thread.id !== id &&
      (thread.pid !== pid || thread.doing !== 'running' || thread.cpuMs - cpuAtStartMs > this.times.drawing);
    return this.isDisplayIdle() && (await this.work.isQuiet(isAside)) && this.isDisplayIdle();
  }

  /** Whether it waits for something other than input. The nudge also has Java send what it has drawn and kept back. */
  private async isHeld(thread: Thread, window: DesktopWindow, deadline: Deadline): Promise<boolean> {
    const { clock, times, work, screen } = this;
    if (!thread.mayBeHeld || !screen.driver?.nudge) return false;
    const ranMs = (): number | undefined => work.interfaceOf(window.pid)?.cpuMs;
    const [before, start] = [ranMs(), clock.now()];
    if (!(await screen.driver.nudge(window))) return false;
    while (!(await this.hasNothingInLine(thread)) && clock.now() - start < times.silence)
      await this.pause(start, times.frame, deadline);
    if (ranMs() === before) return this.woken.has(window.id);
    this.woken.add(window.id);
    return false;
  }

  private pause(start: number, mostMs: number, deadline: Deadline): Promise<void> {
    return deadline.sleep(Math.max(1, Math.min(mostMs, (this.clock.now() - start) / 8)));
  }
}
