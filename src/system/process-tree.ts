import { execFile, type ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { systemClock } from './clock.js';

/** A daemon leaves its process group but keeps its environment, so a tree is also known by this variable. */
const MARK = 'SIGHTLOOP_PROCESS_TREE';
const GRACE_MS = 1000;
const POLL_MS = 10;

export function markTree(env: NodeJS.ProcessEnv, tree: string): NodeJS.ProcessEnv {
  const outerTrees = process.env[MARK];
  return { ...env, [MARK]: outerTrees ? `${outerTrees},${tree}` : tree };
}

export async function endTree(root: ChildProcess, tree: string): Promise<void> {
  const { pid } = root;
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    // Windows reuses ids quickly, so one that has exited may be a stranger's by now.
    if (root.exitCode !== null) return;
    await new Promise((resolve) => execFile('taskkill', ['/pid', String(pid), '/t', '/f'], resolve));
    return;
  }
  const survivors = (): number[] =>
    process.platform === 'linux' ? livingMembers(pid, tree) : [-pid].filter((group) => send(group, 0));
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const giveUpAt = systemClock.now() + GRACE_MS;
    const told = new Set<number>();
    do {
      const alive = survivors();
      if (alive.length === 0) return;
      for (const member of alive.filter((id) => !told.has(id))) {
        told.add(member);
        send(member, signal);
      }
      await systemClock.sleep(POLL_MS);
    } while (systemClock.now() < giveUpAt);
  }
}

function livingMembers(session: number, tree: string): number[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && isLivingMember(pid, session, tree));
}

function isLivingMember(pid: number, session: number, tree: string): boolean {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const [state, , , itsSession] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (state === 'Z') return false;
    return Number(itsSession) === session || readFileSync(`/proc/${pid}/environ`).includes(tree);
  } catch {
    return false; // It has just ended, or is another user's.
  }
}

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
