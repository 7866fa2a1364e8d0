// Follows the threads of the programs from one reading to the next, and tells what they are working on.
import type { Clock } from '../../system/clock.js';
import type { Thread, ThreadWatch } from '../../system/threads/threads.js';
import type { Times } from '../times.js';

/** One thread doing one kind of work, for as long as it goes on. */
export interface Job {
  readonly since: number;
  /** How much its thread had computed by then. */
  readonly cpuAtStartMs: number;
  /** From then on it is a habit of the program, such as a thread that reads a socket, and is not waited for. */
  readonly isHabitFrom: number;
  thread: Thread;
  seenAt: number;
  /** How long it has been waited for, by all steps together. */
  waitedMs: number;
}

/** The processes to watch, with all their descendants. */
export interface Watched {
  readonly launched: readonly number[];
  readonly withWindows: readonly number[];
}

export class Work {
  /** What begins while a program starts is mostly there to stay. */
  isStarting = true;
  /** Nothing, if they could not be read. */
  private threads?: readonly Thread[] = [];
  private jobsByKey = new Map<string, Job>();
  private readAt = -Infinity;
  private readonly haveWaited = new Set<number>();
  private readonly lastEnds = { any: -Infinity, long: -Infinity };

  constructor(
    private readonly watch: ThreadWatch | undefined,
    private readonly watched: () => Watched,
    private readonly clock: Clock,
    private readonly times: Times,
  ) {}

  get jobs(): Job[] {
    return [...this.jobsByKey.values()];
  }

  /** Every process could be read, so a thread that runs is seen to. */
  get isVisible(): boolean {
    const { threads } = this;
    return threads !== undefined && this.watched().withWindows.every((pid) => this.interfaceOf(pid));
  }

  /** Besides, it is known of every thread what may wake it. */
  get isKnown(): boolean {
    const isKnown = ({ doing, isConnected }: Thread): boolean => doing !== 'unknown' && !isConnected;
    return this.isVisible && (this.threads ?? []).every(isKnown);
  }

  /** When a job last ended that lasted long enough to have a result. */
  lastEnd(which: 'any' | 'long'): number {
    return this.lastEnds[which];
  }

  /** The thread whose timer may be due first, if that is by this time. */
  timerDueBy(time: number): Thread | undefined {
    const dueAt = ({ wakes }: Thread): number => wakes?.earliest ?? Infinity;
    return this.threads?.filter((thread) => dueAt(thread) <= time).sort((a, b) => dueAt(a) - dueAt(b))[0];
  }

  interfaceOf(pid: number | undefined): Thread | undefined {
    return this.threads?.find((thread) => thread.pid === pid && thread.isInterface);
  }

  /** A game's interface never does. */
  hasEverWaited({ id }: Thread): boolean {
    return this.haveWaited.has(id);
  }

  descendsFrom(pid: number | undefined, ancestor: number | undefined): boolean {
    const parent = this.threads?.find((thread) => thread.pid === pid)?.parent;
    return parent !== undefined && (parent === ancestor || this.descendsFrom(parent, ancestor));
  }

  /** Reads the threads. Gives those that have run since the reading before. */
  read(): Thread[] {
    const { launched, withWindows } = this.watched();
    const roots = [...launched, ...withWindows];
    const before = new Map(this.threads?.map((thread) => [thread.id, thread]));
    this.threads = roots.length > 0 ? this.watch?.ofPrograms(roots) : [];
    this.updateJobs(before, new Set(withWindows));
    this.readAt = this.clock.now();
    return (this.threads ?? []).filter(({ id, cpuMs }) => before.get(id)?.cpuMs !== cpuMs);
  }

  /**
   * Whether no job goes on but those that are let pass. One reading can miss a task on its way from one thread to
   * another, so there are two, between which none may have run.
   */
  async isQuiet(isLetPass: (job: Job) => boolean, between?: () => Promise<unknown>): Promise<boolean> {
    this.read();
    if (!this.jobs.every(isLetPass)) return false;
    await between?.();
    const haveRun = this.read();
    const { jobs } = this;
    return jobs.every(isLetPass) && haveRun.every(({ id }) => jobs.some(({ thread }) => thread.id === id));
  }

  private updateJobs(before: ReadonlyMap<number, Thread>, withWindows: ReadonlySet<number>): void {
    const { threads = [], jobsByKey: old, times } = this;
    const now = this.clock.now();
    const jobs = (this.jobsByKey = new Map<string, Job>());
    const [oldPids, pids] = [[...before.values()], threads].map(
      (each) => new Set(each.map(({ pid }) => pid)),
    );
    for (const thread of threads) {
      if (thread.isInterface && thread.doing === 'waiting') this.haveWaited.add(thread.id);
      // A script starts one command after another, and they are all one job.
      const isCommand = !withWindows.has(thread.pid) && !withWindows.has(thread.parent);
      const owner = isCommand && thread.id === thread.pid ? `under ${thread.parent}` : String(thread.id);
      // A thread that sleeps in a loop runs for an instant each time round.
      const stalls = thread.doing === 'running' ? ['asleep', 'pausing', 'blocked'] : [];
      for (const key of stalls.map((doing) => `${owner} ${doing}`)) {
        const job = old.get(key);
        if (job) jobs.set(key, Object.assign(job, { seenAt: now }));
      }
      const key = `${owner} ${thread.doing}`;
      if (!old.has(key) && !this.beginsWork(thread, before.get(thread.id), withWindows)) {
        const ranMs = thread.cpuMs - (before.get(thread.id)?.cpuMs ?? thread.cpuMs);
        this.noteEnd(ranMs, now);
        continue;
      }
      const isNewProgram = !oldPids?.has(thread.pid) && !pids?.has(thread.parent);
      const job = old.get(key) ?? {
        since: now,
        cpuAtStartMs: thread.cpuMs,
        waitedMs: 0,
        isHabitFrom: this.isStarting || isNewProgram ? habitAtStart(thread, times) : Infinity,
      };
      jobs.set(key, Object.assign(job, { thread, seenAt: now }));
    }
    for (const [key, job] of old)
      if (!jobs.has(key) && job.since < job.isHabitFrom) this.noteEnd(job.seenAt - job.since, now);
  }

  private beginsWork(thread: Thread, before: Thread | undefined, withWindows: ReadonlySet<number>): boolean {
    const { doing, pid, cpuMs, wakes } = thread;
    if (doing === 'running' || doing === 'asleep') return true;
    // In a process with no window, a thread that waits for another is only the parent of the one that works.
    if (!withWindows.has(pid) || (before?.cpuMs === cpuMs && !thread.isInterface)) return false;
    const longestMs = (wakes?.latest ?? Infinity) - this.readAt;
    return doing === 'blocked' || (doing === 'pausing' && longestMs < this.times.longestPause);
  }

  private noteEnd(lastedMs: number, now: number): void {
    if (lastedMs >= this.times.job) this.lastEnds.any = now;
    if (lastedMs >= this.times.moment / 2) this.lastEnds.long = now;
  }
}

/** At a start, computing and one sleep are work. A thread that blocks then, or sleeps again, has only been set going. */
function habitAtStart({ doing, wakes }: Thread, times: Times): number {
  if (doing === 'running') return Infinity;
  return doing === 'asleep' ? (wakes?.latest ?? Infinity) + times.frame : -Infinity;
}

/** Reads on from "the program was still". */
export function describeJob({ thread }: Job): string {
  const doing = { running: 'computing', asleep: 'asleep', pausing: 'asleep' }[thread.doing as string];
  return `${doing ?? 'waiting for a child, a pipe or a socket'} in ${describeThread(thread)}`;
}

export function describeThread({ id, pid, name }: Thread): string {
  return `${id === pid ? 'process' : 'thread'} ${JSON.stringify(name)}`;
}
