// Whether a program is ready: its interface has taken the input, has drawn, and waits for more.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { quote } from '../../language/values.js';
import { unlessAborted } from '../../system/abort.js';
import type { Clock } from '../../system/clock.js';
import type { ThreadWatch } from '../../system/threads/threads.js';
import type { Deadline } from '../deadline.js';
import { Miss } from '../halt.js';
import type { Screen } from '../sight/screen.js';
import type { Times } from '../times.js';
import { InterfaceThreads } from './interface-thread.js';
import { describeJob, type Job, type Work } from './work.js';

/** A program that is slow over every ping has still answered. */
const MOST_PINGS = 3;

/** Picks the windows whose programs must be ready. */
export type WindowChoice = (windows: readonly DesktopWindow[]) => readonly DesktopWindow[];

/** What the program has yet to answer. */
interface Pending {
  readonly since: number;
  readonly beginsMoment: boolean;
  /** When its threads were first seen to have stopped, which may be before it has drawn. */
  takenAt?: number;
  /** Left out until it has been given the time to. */
  hasDrawn?: boolean;
}

export class Readiness {
  /** When the program last got to the end of what it had been sent. */
  answeredAt = -Infinity;
  readonly threads: InterfaceThreads;
  private pending?: Pending;
  private displayPids?: readonly number[];
  /** The programs, by process id, that have answered a ping. */
  private readonly pinged = new Set<number | undefined>();

  constructor(
    private readonly screen: Screen,
    private readonly work: Work,
    private readonly watch: ThreadWatch | undefined,
    private readonly clock: Clock,
    private readonly times: Times,
  ) {
    this.threads = new InterfaceThreads(screen, work, () => this.isDisplayIdle(), clock, times);
  }

  /** The whole way of an input can be watched: the display, and each program that has a window on it. */
  get isVisible(): boolean {
    const { screen } = this;
    if (!screen.isLive) return this.work.isVisible;
    return (this.displayPids?.length ?? 0) > 0 && this.work.isVisible && screen.knowsOwners;
  }

  get isBusy(): boolean {
    return this.pending?.hasDrawn === false && this.isVisible;
  }

  /** Something has happened that the program has yet to answer. */
  expectAnswer(beginsMoment: boolean): void {
    const since = beginsMoment || !this.pending ? this.clock.now() : this.pending.since;
    this.pending = { since, beginsMoment: beginsMoment || this.pending?.beginsMoment === true };
  }

  /** Gives the program a short while to draw its answer, since a look before that is wasted. */
  async untilDrawn(deadline: Deadline): Promise<void> {
    const { pending } = this;
    if (!pending || pending.hasDrawn !== undefined) return;
    pending.hasDrawn = await this.untilQuiet(deadline, this.times.drawing, this.times.frame);
  }

  /** Gives whether a look from before this call may show the past, or a miss if a window does not answer. */
  async untilReady(deadline: Deadline, choose: WindowChoice): Promise<boolean | Miss> {
    const { clock, times, screen, pending } = this;
    let isOutdated = pending !== undefined && pending.hasDrawn !== true;
    let [wasAsked, wasSlow] = [false, false];
    await this.untilDrawn(deadline);
    for (let pings = 1; ; pings++) {
      const { windowsChangedAt } = screen;
      const chosen = oneOfEachProgram(choose(await screen.windows()));
      const start = clock.now();
      const answers = await Promise.all(chosen.map((window) => this.answers(window, deadline)));
      const silent = chosen[answers.indexOf(false)];
      if (silent) return this.hung(silent);
      wasAsked ||= answers.includes(true);
      const tookMs = clock.now() - start;
      if (tookMs > times.drawing) this.answeredAt = clock.now();
      const hasMore = tookMs > times.ping || (pending && screen.windowsChangedAt > windowsChangedAt);
      if (!hasMore || pings === MOST_PINGS) break;
      [isOutdated, wasSlow] = [true, true];
      await this.untilQuiet(deadline, times.drawing, times.frame);
      if (!this.isVisible && tookMs > times.drawing) await deadline.sleep(times.drawing);
    }
    if (pending?.beginsMoment) {
      const takenAt = wasAsked ? ((wasSlow ? undefined : pending.takenAt) ?? clock.now()) : pending.since;
      this.answeredAt = Math.max(this.answeredAt, takenAt);
    }
    this.pending = undefined;
    return isOutdated && (wasAsked || this.isVisible);
  }

  /** Whether the window's program has read the input so far, within the limit. Nothing if that cannot be seen. */
  async untilTaken(
    window: DesktopWindow | undefined,
    limitMs: number,
    deadline: Deadline,
  ): Promise<boolean | undefined> {
    const { driver } = this.screen;
    // Elsewhere a ping may overtake the input.
    if (!window || !driver?.displayProcesses) return undefined;
    const answered = await driver.answers?.(window, limitMs);
    return answered ?? (this.isVisible ? this.untilQuiet(deadline, limitMs) : undefined);
  }

  hasAnsweredPing(window: DesktopWindow | undefined): boolean {
    return window !== undefined && this.pinged.has(window.pid);
  }

  /** Nothing runs, and no timer is about to move anything. */
  async isCalm(deadline: Deadline): Promise<boolean> {
    const { clock, times, work } = this;
    if (this.pending || !(await this.untilQuiet(deadline, times.ping, 0))) return false;
    const isRunning = work.jobs.some(({ thread }) => thread.doing === 'running');
    return work.isKnown && !isRunning && !work.timerDueBy(clock.now() + times.steady);
  }

  /** Whether the display and the programs came to a stop within the limit. With `horizonMs`, they have also drawn, and no timer is due so soon. */
  private async untilQuiet(deadline: Deadline, limitMs: number, horizonMs?: number): Promise<boolean> {
    const { clock, times, work, screen } = this;
    this.displayPids ??= (await screen.driver?.displayProcesses?.()) ?? [];
    // Cancel can be clicked while a worker runs.
    const isAside = ({ thread, since }: Job): boolean =>
      thread.doing !== 'running' || clock.now() - since > times.drawing;
    const between = horizonMs === undefined ? undefined : screen.untilNextFrame;
    const start = clock.now();
    for (;;) {
      const isQuiet = this.isDisplayIdle() && (await work.isQuiet(isAside, between)) && this.isDisplayIdle();
      if (isQuiet && !this.isVisible) return false;
      const timer = horizonMs === undefined ? undefined : work.timerDueBy(clock.now() + horizonMs);
      const isFrameDue = timer?.doing === 'waiting';
      const hasStopped = isQuiet && work.jobs.every(({ thread }) => !this.isInterfaceOfWindow(thread));
      if (hasStopped && this.pending) this.pending.takenAt ??= clock.now();
      if (isQuiet && !isFrameDue) return hasStopped;
      const leftMs = start + limitMs - clock.now();
      if (leftMs <= 0) return false;
      const frameMs = isQuiet ? (timer?.wakes?.earliest ?? 0) - clock.now() : 0;
      await deadline.sleep(Math.min(leftMs, Math.max(1, frameMs, (clock.now() - start) / 8)));
    }
  }

  private isInterfaceOfWindow({ isInterface, pid }: Job['thread']): boolean {
    return isInterface && this.screen.lastWindows.some((window) => window.pid === pid);
  }

  /** Nothing, if there is no way to tell. */
  private async answers(window: DesktopWindow, deadline: Deadline): Promise<boolean | undefined> {
    const { times, work, screen } = this;
    work.read();
    const asking = screen.driver?.answers?.(window, times.silence);
    const answered = asking && (await unlessAborted(deadline.signal, asking));
    if (answered) {
      this.pinged.add(window.pid);
      await this.untilPagesFree(window, deadline);
    }
    return answered ?? this.threads.answers(window, deadline);
  }

  private isDisplayIdle(): boolean {
    return this.watch?.isRunning(this.displayPids ?? []) !== true;
  }

  /** A script that goes on for longer than a window may be silent is taken for that of a game, or of a hidden page. */
  private async untilPagesFree({ pid }: DesktopWindow, deadline: Deadline): Promise<void> {
    const { clock, times, work } = this;
    const isScript = ({ thread, since }: Job): boolean =>
      thread.isPage === true &&
      thread.doing === 'running' &&
      clock.now() - since < times.silence &&
      work.descendsFrom(thread.pid, pid);
    for (
      const start = clock.now();
      work.jobs.some(isScript) && clock.now() < start + times.silence;
      work.read()
    )
      await deadline.sleep(Math.max(1, Math.min(times.frame, (clock.now() - start) / 8)));
  }

  private hung(window: DesktopWindow): Miss {
    this.expectAnswer(true);
    this.work.read();
    const id = this.work.interfaceOf(window.pid)?.id;
    const job = this.work.jobs.find(({ thread }) => thread.id === id);
    const doing = job ? ` (it is ${describeJob(job)})` : '';
    return new Miss(`window ${quote(window.title)} did not answer`, {
      detail: `its program is busy, has hung or has been stopped${doing}, so its picture proves nothing`,
      isInconclusive: true,
      evidence: () => Promise.resolve({ ending: { kind: 'hang', how: 'did not answer' } }),
    });
  }
}

function oneOfEachProgram(windows: readonly DesktopWindow[]): DesktopWindow[] {
  return windows.filter(
    ({ pid }, index) => pid === undefined || windows.findIndex((other) => other.pid === pid) === index,
  );
}
