// Windows tells how much processor time a process has used, and not what it waits for.
import type { Clock } from '../clock.js';
import { kernel32, processesOf, timesOf, withProcess, type Kernel } from '../kernel32.js';
import { MOST_PROCESSES, type Thread, type ThreadWatch } from './threads.js';

const QUERY_ACCESS = 0x1000;
/** The times move in ticks of 16 ms, so a process counts as running for a while after they last did. */
const TICKS_MS = 50;
/** Listing the processes is slow, and a child that matters lives longer than this. */
const LISTING_MS = 100;

export class WindowsThreads implements ThreadWatch {
  private last = new Map<number, { cpuMs: number; ranAt: number }>();
  private listing?: { readonly at: number; readonly processes: ReturnType<typeof processesOf> };

  private constructor(
    private readonly kernel: Kernel,
    private readonly clock: Clock,
  ) {}

  static create(clock: Clock): WindowsThreads | undefined {
    const kernel = kernel32();
    return kernel && new WindowsThreads(kernel, clock);
  }

  /** Each process stands as one thread. */
  ofPrograms(pids: readonly number[]): readonly Thread[] | undefined {
    const { kernel, last } = this;
    const now = this.clock.now();
    if (!this.listing || now - this.listing.at > LISTING_MS)
      this.listing = { at: now, processes: processesOf(kernel) };
    const family = new Map(pids.map((pid) => [pid, { parent: 0, notBefore: 0n }]));
    const threads: Thread[] = [];
    this.last = new Map();
    for (const [pid, { parent, notBefore }] of family) {
      if (family.size > MOST_PROCESSES) return undefined;
      const times = withProcess(kernel, pid, QUERY_ACCESS, (process) => timesOf(kernel, process));
      // A process keeps its parent's id after that is reused.
      if (!times || times.started < notBefore || pid === process.pid) continue;
      const { cpuMs } = times;
      const before = last.get(pid) ?? { cpuMs, ranAt: -Infinity };
      const ranAt = cpuMs > before.cpuMs ? now : before.ranAt;
      this.last.set(pid, { cpuMs, ranAt });
      const doing = now - ranAt < TICKS_MS ? 'running' : 'unknown';
      threads.push({ id: pid, name: `process ${pid}`, pid, parent, isInterface: false, doing, cpuMs });
      for (const child of this.listing.processes) {
        if (child.parent === pid && !family.has(child.pid))
          family.set(child.pid, { parent: pid, notBefore: times.started });
      }
    }
    return threads;
  }

  isRunning(): boolean {
    return false;
  }
}
