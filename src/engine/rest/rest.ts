// Nothing is done or believed before the program has answered the input before. docs/verdicts.md has the rule.
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Clock } from '../../system/clock.js';
import type { RunningProcess } from '../../system/process.js';
import type { ThreadWatch } from '../../system/threads/threads.js';
import { contains, dotAt, type Point } from '../../vision/geometry.js';
import type { Deadline } from '../deadline.js';
import type { Listener } from '../events.js';
import { Miss } from '../halt.js';
import type { Screen } from '../sight/screen.js';
import type { Times } from '../times.js';
import { Launches } from './launches.js';
import { Readiness, type WindowChoice } from './readiness.js';
import { describeJob, describeThread, Work, type Job } from './work.js';

/** What keeps the programs from being at rest. */
interface Activity {
  readonly what: string;
  /** When to read the threads again. */
  readonly inMs: number;
  readonly jobs?: readonly Job[];
}

export interface RestSurroundings {
  readonly screen: Screen;
  readonly threads?: ThreadWatch;
  readonly launched: () => readonly number[];
  readonly clock: Clock;
  readonly times: Times;
  readonly emit: Listener;
}

export class Rest {
  /** Counts the inputs, so that a caller can tell whether any was sent. */
  inputs = 0;
  private inputAt = -Infinity;
  /** When rest was first waited for after that input. */
  private askedAt = -Infinity;
  /** When the programs were last found at rest, if that was since the input. */
  private restedAt?: number;
  /** How long the programs have been waited for since they were last idle. */
  private restlessMs = 0;
  private readonly work: Work;
  private readonly readiness: Readiness;
  private readonly launches: Launches;

  constructor(private readonly around: RestSurroundings) {
    const { screen, threads, launched, clock, times } = around;
    const withWindows = (): number[] => screen.underTest(screen.lastWindows).flatMap(({ pid }) => pid ?? []);
    this.work = new Work(threads, () => ({ launched: launched(), withWindows: withWindows() }), clock, times);
    this.readiness = new Readiness(screen, this.work, threads, clock, times);
    this.launches = new Launches(screen, clock, times);
  }

  /** When the program last got to the end of what it had been sent. */
  get answeredAt(): number {
    return this.readiness.answeredAt;
  }

  /** Whether readiness is seen, and not only asked for with a ping or taken on trust. */
  get seesReadiness(): boolean {
    return this.readiness.isVisible;
  }

  /** No input has been sent since the last launch. */
  get isStarting(): boolean {
    return this.work.isStarting;
  }

  /** It was still working on its last input when it had had the time to draw. */
  get isBusy(): boolean {
    return this.readiness.isBusy;
  }

  /** To be called once an input has been sent. */
  noteInput(): void {
    this.inputs++;
    this.work.isStarting = false;
    this.noteCause();
  }

  /** For something other than an input that a program may answer: a command, or a window getting the keyboard. */
  noteCause(): void {
    [this.inputAt, this.askedAt] = [this.around.clock.now(), Infinity];
    this.restedAt = undefined;
    this.around.screen.forget();
    this.readiness.expectAnswer(true);
  }

  /** The pointer has been moved out of the way, which changes only how things are drawn. */
  notePointer(): void {
    this.readiness.expectAnswer(false);
  }

  async launching(start: () => Promise<RunningProcess>, limitMs: number): Promise<void> {
    await this.around.screen.beforeLaunch();
    this.work.read();
    this.work.isStarting = true;
    const at = this.around.clock.now();
    this.launches.add(at, (await start()).isAlive, limitMs);
    this.noteCause();
  }

  untilDrawn(deadline: Deadline): Promise<void> {
    return this.readiness.untilDrawn(this.withGrace(deadline));
  }

  /**
   * For the programs whose windows lie at these places, or else the one with the keyboard. This and the next two give
   * whether a look from before the call may show the past, or a miss if a window does not answer.
   */
  untilReady(deadline: Deadline, places: readonly Point[] = []): Promise<boolean | Miss> {
    const choose: WindowChoice = (windows) => {
      const there = places.flatMap((point) => windowAt(point, windows) ?? []);
      return there.length > 0 ? there : windows.filter(({ active }) => active);
    };
    return this.readiness.untilReady(this.withGrace(deadline), choose);
  }

  /** As `untilAtRest`, once the programs that have just been launched have opened a window. */
  async untilStarted(deadline: Deadline, patienceMs: number): Promise<boolean | Miss> {
    const wasStarting = await this.launches.untilOpened(deadline);
    return (await this.untilAtRest(deadline, patienceMs)) || wasStarting;
  }

  /** @param patienceMs How long work that goes on is waited for. */
  async untilAtRest(limit: Deadline, patienceMs: number): Promise<boolean | Miss> {
    const { clock, times, emit } = this.around;
    const [deadline, start] = [this.withGrace(limit), clock.now()];
    const patience = Math.min(patienceMs, limit.remainingMs / 2);
    let isOutdated = false;
    this.askedAt = Math.min(this.askedAt, start);
    for (;;) {
      const ready = await this.readiness.untilReady(deadline, (windows) => this.mustAnswer(windows));
      if (ready instanceof Miss) return ready;
      const readyAt = clock.now();
      let last: Activity | undefined;
      let mayHaveAnswered = false;
      for (let activity; (activity = await this.activity(start, patience)); last = activity) {
        const sleptAt = clock.now();
        await deadline.sleep(activity.inMs);
        for (const job of activity.jobs ?? []) job.waitedMs += clock.now() - sleptAt;
        this.restlessMs += clock.now() - sleptAt;
        mayHaveAnswered ||= !activity.jobs || clock.now() - readyAt > times.frame;
      }
      isOutdated ||= ready || last !== undefined;
      if (!last || !mayHaveAnswered) return !this.noteRest() || isOutdated;
      emit({ type: 'wait', durationMs: clock.now() - readyAt, doing: last.what });
      this.readiness.expectAnswer(false);
    }
  }

  /** Whether the program with the keyboard has read the input so far, within the limit. Nothing if that cannot be seen. */
  untilTaken(limitMs: number, deadline: Deadline, point?: Point): Promise<boolean | undefined> {
    return this.readiness.untilTaken(this.windowFor(point), limitMs, deadline);
  }

  /** Gives whether the program at the point woke for the move, as one does that is free to take input. */
  async wakesFor(move: () => Promise<void>, point: Point, deadline: Deadline): Promise<boolean> {
    const { screen, clock, times } = this.around;
    const hasWoken = this.readiness.threads.watchWaking(windowAt(point, screen.lastWindows));
    await move();
    if (!hasWoken) return true;
    const movedAt = clock.now();
    if (!(await hasWoken(this.withGrace(deadline)))) return false;
    if (clock.now() - movedAt <= times.drawing) return true;
    // It has only now got to the end of an earlier input, and has yet to show what came of that.
    this.noteCause();
    return !((await this.untilAtRest(deadline, times.moment)) instanceof Miss);
  }

  takesPingsAt(point: Point): boolean {
    return this.readiness.hasAnsweredPing(this.windowFor(point));
  }

  /** It is known that nothing on the screen is about to move. */
  isCalm(deadline: Deadline): Promise<boolean> {
    return this.readiness.isCalm(this.withGrace(deadline));
  }

  /** For how long the program has had nothing to do about the last input. Work counts here however long it takes. */
  async idleMs(deadline: Deadline): Promise<number> {
    await this.untilDrawn(deadline);
    if (this.isBusy && this.stillDoing() !== undefined) return 0;
    if ((await this.untilReady(deadline)) instanceof Miss || this.stillDoing() !== undefined) return 0;
    return this.around.clock.now() - Math.max(this.answeredAt, this.work.lastEnd('long'));
  }

  /** The work that began with the last input and still goes on. It reads on from "the program was still". */
  stillDoing(): string | undefined {
    const { clock, times } = this.around;
    this.work.read();
    const now = clock.now();
    const job = this.work.jobs.find(
      ({ since, isHabitFrom, thread }) =>
        since >= this.inputAt &&
        now < isHabitFrom &&
        (thread.doing !== 'running' || now - since >= times.job),
    );
    return job && describeJob(job);
  }

  /** Gives whether they have been at rest since they last were. Work can also end unwaited for, during a slow look. */
  private noteRest(): boolean {
    const { restedAt, around } = this;
    this.restedAt = around.clock.now();
    return (
      restedAt !== undefined && restedAt >= Math.max(this.work.lastEnd('any'), around.screen.windowsChangedAt)
    );
  }

  private async activity(start: number, patienceMs: number): Promise<Activity | undefined> {
    const { work, around } = this;
    const { clock, times } = around;
    // An animation or a server is short bits of work without end. Once those have had their time, only longer ones count.
    const isRestless = this.restlessMs >= patienceMs || clock.now() - start >= patienceMs;
    const isLetPass = (job: Job): boolean => !this.isWorthWaitingFor(job, start, patienceMs, isRestless);
    const isQuiet = await work.isQuiet(isLetPass);
    const now = clock.now();
    const pollMs = Math.max(1, Math.min(times.drawing, (now - start) / 8));
    const jobs = work.jobs.filter((job) => !isLetPass(job));
    if (jobs[0]) return { what: describeJob(jobs[0]), inMs: pollMs, jobs };

    const leftMs = this.momentEnd(start, patienceMs, isRestless) - now;
    if (!isQuiet && (!isRestless || leftMs > 0)) return { what: 'computing', inMs: pollMs, jobs };
    if (leftMs > 0 && !(work.isKnown && this.seesReadiness))
      return {
        what: 'given its moment, since not all that it does can be seen',
        inMs: Math.min(leftMs, times.drawing),
      };
    // Long after the input, work may have come and gone unseen, and left a timer.
    const isLate = this.askedAt > this.answeredAt + times.moment;
    const horizonMs = Math.max(leftMs, isLate ? this.askedAt + times.moment - now : 0);
    const timer = work.timerDueBy(now + horizonMs);
    if (horizonMs > 0 && timer) {
      const dueMs = Math.max(1, (timer.wakes?.latest ?? now) - now);
      return {
        what: `waiting for a timer in ${describeThread(timer)}`,
        inMs: Math.min(horizonMs, dueMs, times.frame),
      };
    }
    const { untilNextFrame } = around.screen;
    if (horizonMs > 0 && untilNextFrame && !(await work.isQuiet(isLetPass, untilNextFrame)))
      return { what: 'drawing', inMs: 1 };
    if (isQuiet && !work.timerDueBy(now + times.steady)) this.restlessMs = 0;
    return undefined;
  }

  private isWorthWaitingFor(job: Job, start: number, patienceMs: number, isRestless: boolean): boolean {
    const { clock, times } = this.around;
    const now = clock.now();
    const isSlight = isRestless && now - job.since < times.moment / 2;
    const patienceLeft = isSlight ? 0 : patienceMs - Math.max(job.waitedMs, now - start);
    const momentLeft = job.since >= this.inputAt ? this.answeredAt + times.moment - now : 0;
    const wakesInMs = Math.max(0, (job.thread.wakes?.earliest ?? now) - now);
    return now < job.isHabitFrom && wakesInMs < Math.max(patienceLeft, momentLeft);
  }

  /** The moment begins when an input has been taken, a job has ended, or a window has opened or closed. */
  private momentEnd(start: number, patienceMs: number, isRestless: boolean): number {
    const { screen, clock, times } = this.around;
    const createdAt = clock.now() - (screen.driver?.sinceCreatedMs?.() ?? Infinity);
    const jobEndedAt = this.work.lastEnd(isRestless ? 'long' : 'any');
    const latest = start + Math.max(patienceMs, times.longestMoment);
    const beganAt = Math.max(this.answeredAt, jobEndedAt, screen.windowsChangedAt, createdAt);
    return screen.isStill && !this.work.jobs[0] ? -Infinity : Math.min(beganAt, latest) + times.moment;
  }

  /** A program that waits for one that it has started, such as an editor, has not hung. */
  private mustAnswer(windows: readonly DesktopWindow[]): readonly DesktopWindow[] {
    const active = windows.find((window) => window.active);
    return this.around.screen
      .underTest(windows)
      .filter(({ pid }) => !this.work.descendsFrom(active?.pid, pid));
  }

  /** A popup may reach beyond its window, which then has the keyboard. */
  private windowFor(point?: Point): DesktopWindow | undefined {
    const { lastWindows } = this.around.screen;
    return (point && windowAt(point, lastWindows)) ?? lastWindows.find(({ active }) => active);
  }

  private withGrace(deadline: Deadline): Deadline {
    return deadline.withGrace(this.around.times.grace);
  }
}

function windowAt(point: Point, windows: readonly DesktopWindow[]): DesktopWindow | undefined {
  return windows.find(({ box }) => contains(box, dotAt(point)));
}
