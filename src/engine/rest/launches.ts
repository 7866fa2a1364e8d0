import type { Clock } from '../../system/clock.js';
import type { Deadline } from '../deadline.js';
import type { Screen } from '../sight/screen.js';
import type { Times } from '../times.js';

interface Launch {
  readonly at: number;
  readonly isAlive: () => Promise<boolean>;
  /** It may be a server, which never opens a window. */
  readonly giveUpAt: number;
}

/** The programs that have been launched and have yet to open a window. */
export class Launches {
  private starting: Launch[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly clock: Clock,
    private readonly times: Times,
  ) {}

  add(at: number, isAlive: Launch['isAlive'], limitMs: number): void {
    if (this.screen.driver) this.starting.push({ at, isAlive, giveUpAt: at + limitMs });
  }

  /** Waits until each has opened a window, has ended, or has had its time. Gives whether there was any. */
  async untilOpened(deadline: Deadline): Promise<boolean> {
    const { clock, screen } = this;
    // A short time limit was written for a program with no window, and must be left enough for the other steps.
    const latest = clock.now() + deadline.remainingMs / 2;
    const wasStarting = this.starting.length > 0;
    for (const { at, isAlive, giveUpAt } of this.starting) {
      await screen.windows();
      while (screen.windowOpenedAt < at && clock.now() < Math.min(giveUpAt, latest) && (await isAlive())) {
        await deadline.sleep(this.times.frame);
        await screen.windows();
      }
    }
    this.starting = [];
    return wasStarting;
  }
}
