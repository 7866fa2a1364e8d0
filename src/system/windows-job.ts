// A program and all that it starts, on Windows. A job object holds processes, not their ids, which are soon reused.
import { systemClock } from './clock.js';
import { kernel32, processesOf, timesOf, withProcess, type Handle, type Kernel } from './kernel32.js';

/** To end a process, to put it in a job, and to ask when it began. */
const PROCESS_ACCESS = 0x1 | 0x100 | 0x1000;
const LIMITS = { kind: 9, bytes: 144, flagsAt: 16 };
/** Without it, a program that asks to start another outside its job would fail to start it at all. */
const BREAKAWAY_OK = 0x800;
/** However this process ends, Windows closes its handles. */
const KILL_ON_CLOSE = 0x2000;
const ID_LIST = { kind: 3, countAt: 4, idsAt: 8, most: 4096 };
const ENDING_MS = 2000;
const POLL_MS = 10;

export class WindowsJob {
  /** A process that is in other jobs already can always join an empty one, so each that is found gets its own. */
  private readonly jobs: Handle[] = [];

  private constructor(private readonly kernel: Kernel) {}

  /** Nothing where Windows's libraries cannot be called. */
  static create(): WindowsJob | undefined {
    const kernel = kernel32();
    return kernel && new WindowsJob(kernel);
  }

  /** To be called in the same turn that started it, while Node still holds the process and so its id. */
  adopt(root: number): void {
    this.withProcess(root, (process) => this.enclose(process));
    // Node cannot start a program suspended, so it may have started others already.
    this.encloseDescendants([root]);
  }

  isAlive(): boolean {
    if (this.members().length > 0) return true;
    this.release();
    return false;
  }

  async end(): Promise<void> {
    this.encloseDescendants(this.members());
    for (const job of this.jobs) this.kernel.terminateJob(job, 1);
    // Their files stay locked until they have gone.
    const giveUpAt = systemClock.now() + ENDING_MS;
    while (this.isAlive() && systemClock.now() < giveUpAt) await systemClock.sleep(POLL_MS);
    this.release();
  }

  private release(): void {
    for (const job of this.jobs.splice(0)) this.kernel.close(job);
  }

  private enclose(process: Handle): void {
    const job = this.kernel.createJob(null, null);
    if (job === 0) return;
    const limits = Buffer.alloc(LIMITS.bytes);
    limits.writeUInt32LE(BREAKAWAY_OK | KILL_ON_CLOSE, LIMITS.flagsAt);
    this.kernel.setJob(job, LIMITS.kind, limits, limits.length);
    if (this.kernel.assign(job, process)) this.jobs.push(job);
    else this.kernel.close(job);
  }

  /** A process keeps its parent's id after that is reused, so only one that began after the parent is its child. */
  private encloseDescendants(ancestors: readonly number[]): void {
    for (let parents = ancestors; parents.length > 0;) {
      const starts = new Map(parents.map((pid) => [pid, this.withProcess(pid, (it) => this.startOf(it))]));
      const candidates = processesOf(this.kernel).filter(({ parent }) => starts.has(parent));
      const members = new Set(this.members());
      parents = candidates
        .filter(({ pid }) => !members.has(pid) && !starts.has(pid))
        .filter(({ pid, parent }) =>
          this.withProcess(pid, (process) => {
            const [own, parentsStart] = [this.startOf(process), starts.get(parent)];
            const isChild = own !== undefined && parentsStart !== undefined && own >= parentsStart;
            if (isChild) this.enclose(process);
            return isChild;
          }),
        )
        .map(({ pid }) => pid);
    }
  }

  private members(): number[] {
    return this.jobs.flatMap((job) => {
      const list = Buffer.alloc(ID_LIST.idsAt + 8 * ID_LIST.most);
      this.kernel.queryJob(job, ID_LIST.kind, list, list.length, null);
      const length = list.readUInt32LE(ID_LIST.countAt);
      return Array.from({ length }, (_, index) => list.readUInt32LE(ID_LIST.idsAt + 8 * index));
    });
  }

  private startOf(process: Handle): bigint | undefined {
    return timesOf(this.kernel, process)?.started;
  }

  private withProcess<T>(pid: number, use: (process: Handle) => T): T | undefined {
    return withProcess(this.kernel, pid, PROCESS_ACCESS, use);
  }
}
