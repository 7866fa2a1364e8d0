import { execFile, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { systemClock } from './clock.js';
import type { Environment } from './environment.js';
import { listProcesses, type ListedProcess } from './process-list.js';
import { WindowsJob } from './windows-job.js';

/** A daemon leaves its process group but keeps its environment, so a tree is also known by this variable. */
const MARK = 'SIGHTLOOP_PROCESS_TREE';
const GRACE_MS = 1000;
const POLL_MS = 10;
const TASKKILL_LIMIT_MS = 10_000;

/** A program and all that it starts. */
export class ProcessTree {
  /** Made before the root starts, since loading its library takes a while. */
  private readonly job = process.platform === 'win32' ? WindowsJob.create() : undefined;
  private rootHasEnded = false;
  /** A member stays one after its parent, through which it was found, has ended. */
  private readonly known = new Map<number, string>();

  constructor(
    private readonly list = listProcesses,
    readonly id: string = randomUUID(),
  ) {}

  /** The environment for the root. It stays a member of the trees that `env` is marked with. */
  mark(env: Environment): Environment {
    const outerTrees = env[MARK] ?? process.env[MARK];
    return { ...env, [MARK]: outerTrees ? `${outerTrees},${this.id}` : this.id };
  }

  /** On POSIX the root must lead a session of its own. Returns the function that ends the tree. */
  adopt(root: ChildProcess): () => Promise<void> {
    root.once('exit', () => (this.rootHasEnded = true));
    if (root.pid !== undefined) this.job?.adopt(root.pid);
    return async () => {
      if (root.pid === undefined) return;
      if (process.platform !== 'win32') return this.endOnPosix([root.pid]);
      await (this.job?.end() ?? endWithoutJob(root));
      root.kill();
    };
  }

  /** Whether `adopt`'s function would find anything to end. */
  async isAlive(root: ChildProcess): Promise<boolean> {
    if (root.pid === undefined) return false;
    if (process.platform === 'win32') return this.job?.isAlive() === true || !hasExited(root);
    return this.membersAmong(await this.list(), [root.pid]).length > 0;
  }

  async holds(root: ChildProcess, pid: number): Promise<boolean> {
    return root.pid !== undefined && this.membersAmong(await this.list(), [root.pid]).includes(pid);
  }

  /** On POSIX. */
  async signal(
    root: ChildProcess,
    signal: NodeJS.Signals,
    spared: readonly (number | undefined)[] = [],
  ): Promise<void> {
    const members = root.pid === undefined ? [] : this.membersAmong(await this.list(), [root.pid]);
    for (const member of members) if (!spared.includes(member)) send(member, signal);
  }

  async endOnPosix(roots: readonly number[]): Promise<void> {
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      const giveUpAt = systemClock.now() + GRACE_MS;
      const told = new Set<number>();
      do {
        const alive = this.membersAmong(await this.list(), roots);
        if (alive.length === 0) return;
        for (const member of alive.filter((pid) => !told.has(pid))) {
          told.add(member);
          send(member, signal);
        }
        await systemClock.sleep(POLL_MS);
      } while (systemClock.now() < giveUpAt);
    }
  }

  private membersAmong(all: readonly ListedProcess[], roots: readonly number[]): number[] {
    const idWasReused = this.rootHasEnded && all.some(({ pid }) => roots.includes(pid));
    const members = new Set(
      all.filter(
        (each) =>
          (roots.includes(each.leader) && !idWasReused) ||
          this.known.get(each.pid) === each.started ||
          each.environmentHolds(this.id),
      ),
    );
    for (const { pid, started } of members) {
      this.known.set(pid, started);
      for (const child of all.filter(({ parent }) => parent === pid)) members.add(child);
    }
    return [...members].map(({ pid }) => pid);
  }
}

export function hasExited({ exitCode, signalCode }: ChildProcess): boolean {
  return (exitCode ?? signalCode) !== null;
}

/** Node holds a child's id until it has seen the exit. After that the id may be another program's. */
async function endWithoutJob(root: ChildProcess): Promise<void> {
  if (hasExited(root)) return;
  const options = { windowsHide: true, timeout: TASKKILL_LIMIT_MS };
  await new Promise((done) => execFile('taskkill', ['/t', '/f', '/pid', String(root.pid)], options, done));
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has just ended, or has become another user's.
  }
}
