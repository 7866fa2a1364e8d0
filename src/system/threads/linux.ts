import type { Clock } from '../clock.js';
import { OpenFiles } from './linux-files.js';
import { waitOf, type Wait } from './linux-waits.js';
import { listProc, readProc, readStat } from './proc.js';
import { MOST_PROCESSES, MOST_THREADS, type Doing, type Thread, type ThreadWatch } from './threads.js';

// Runtimes name their threads, cut to 15 letters.
/** Swing handles input here, and not in the main thread. It waits for events with no time limit. */
const SWING_INTERFACE = 'AWT-EventQueue';
/** The process of a web page has one of these: Chromium's, WebKit's, and Firefox's two. */
const OF_PAGE = /^(Compositor|WebKitWebProces|Isolated Web Co|Web Content)$/;
/** Java compiles beside the program, which never waits for that. */
const COMPILER = /^(C[12] Compiler|JVMCI)/;
/** They wake by themselves, and never for the program's sake: Java's upkeep, and Java's and GLib's spare threads. */
const UPKEEP =
  /^(VM |G1 |GC Thread|Monitor Deflati|Sweeper|Common-Cleaner|AWT-Shutdown|Image Fetcher|pool(?!-\d+-thread))/;
/** Their time limit is the next timer of the program, or the next frame of WebKit. */
const TIMERS = /^(Timer|Image Animator|VBlankMonitor)/;

export class LinuxThreads implements ThreadWatch {
  /** Of every process on the machine, as first seen. So one that has left its parent is still its descendant. */
  private readonly parents = new Map<number, number | undefined>();
  private living: ReadonlySet<number> = new Set();
  private newest?: string;
  private last = new Map<number, Thread>();
  private lastAt = -Infinity;
  private readonly files = new OpenFiles();

  constructor(private readonly clock: Clock) {}

  ofPrograms(pids: readonly number[]): readonly Thread[] | undefined {
    const startedAt = this.clock.now();
    const family = this.withDescendants(pids);
    if (family.length > MOST_PROCESSES) return undefined;
    const ids = family.map((pid) => listProc(`${pid}/task`));
    if (ids.flat().length > MOST_THREADS) return undefined;
    const threads = family.flatMap((pid, index) => this.threadsOf(pid, ids[index] ?? [], pids.includes(pid)));
    [this.last, this.lastAt] = [new Map(threads.map((thread) => [thread.id, thread])), startedAt];
    return threads;
  }

  isRunning(pids: readonly number[]): boolean {
    return pids.some((pid) => isAwake(readStat(String(pid))?.state));
  }

  private withDescendants(roots: readonly number[]): number[] {
    const { parents } = this;
    // The last field is the newest id on the machine. While that stays, there is no new process to look for.
    const newest = readProc('loadavg')?.split(' ').at(-1);
    if (newest === undefined || newest !== this.newest) this.living = new Set(listProc(''));
    this.newest = newest;
    const { living } = this;
    for (const pid of living) if (!parents.has(pid)) parents.set(pid, readStat(String(pid))?.parent);
    const family = new Set(roots);
    for (let size = 0; size < family.size && size <= MOST_PROCESSES;) {
      size = family.size;
      // The window of a terminal or an editor may be an ancestor of this very process.
      for (const [pid, parent] of parents)
        if (family.has(parent ?? 0) && pid !== process.pid) family.add(pid);
    }
    for (const [pid, parent] of parents) {
      if (living.has(pid)) continue;
      parents.delete(pid);
      for (const [child, of] of parents) if (of === pid) parents.set(child, parent);
    }
    return [...family].filter((pid) => living.has(pid));
  }

  private threadsOf(pid: number, ids: readonly number[], isNamed: boolean): Thread[] {
    const stats = ids.flatMap((id) => {
      const stat = readStat(`${pid}/task/${id}`);
      const [runNs] = readProc(`${pid}/task/${id}/schedstat`)?.split(' ') ?? [];
      return stat && runNs && !COMPILER.test(stat.name) ? { ...stat, id, cpuMs: Number(runNs) / 1e6 } : [];
    });
    const interfaceId = stats.find(({ name }) => name.startsWith(SWING_INTERFACE))?.id ?? pid;
    const hasPage = !isNamed && stats.some(({ name }) => OF_PAGE.test(name));
    return stats.map(({ id, name, state, parent, cpuMs }) => {
      const thread = {
        ...{ id, name, pid, parent, cpuMs },
        isInterface: id === interfaceId,
        isPage: id === pid && hasPage,
        mayBeHeld: name.startsWith(SWING_INTERFACE),
      };
      if (isAwake(state)) return { ...thread, doing: 'running' };
      if (state !== 'S' && state !== 'I') return { ...thread, doing: 'blocked' };
      const before = this.last.get(id);
      if (before?.cpuMs === cpuMs && before.doing !== 'running' && before.doing !== 'blocked')
        return { ...before, ...thread };
      const wait = waitOf(pid, id);
      if (wait.on === 'lock' && UPKEEP.test(name)) return { ...thread, doing: 'waiting' };
      const doing = doingOf(wait, name, id === pid);
      const { nextTimerMs = Infinity, isConnected } = isNamed && thread.isInterface ? this.files.of(pid) : {};
      const wakes = this.wakingOf(wait, doing === 'waiting' ? nextTimerMs : Infinity);
      return { ...thread, doing, wakes, isConnected };
    });
  }

  private wakingOf({ limitMs = Infinity, leftMs = Infinity }: Wait, fileTimerMs: number): Thread['wakes'] {
    const now = this.clock.now();
    const exact = now + Math.min(leftMs, fileTimerMs);
    const latest = Math.min(exact, now + limitMs);
    const earliest = limitMs === Infinity ? exact : Math.min(exact, this.lastAt + limitMs);
    return latest === Infinity ? undefined : { earliest, latest };
  }
}

function isAwake(state: string | undefined): boolean {
  return state === 'R' || state === 'D';
}

function doingOf({ on, limitMs, leftMs }: Wait, name: string, isMain: boolean): Doing {
  if (on === 'time' && TIMERS.test(name)) return 'waiting';
  if (on !== 'lock')
    return ({ events: 'waiting', time: 'asleep', call: 'blocked', unknown: 'unknown' } as const)[on];
  // Tk's main thread waits for its events on a lock.
  if ((limitMs ?? leftMs) === undefined || isMain || TIMERS.test(name)) return 'waiting';
  return name.startsWith(SWING_INTERFACE) ? 'asleep' : 'pausing';
}
