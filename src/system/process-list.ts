import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { systemClock } from './clock.js';

export interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  /** The process that leads its session, or its group where sessions are not listed. */
  readonly leader: number;
  /** Tells it from a later process with the same id. */
  readonly started: string;
  environmentHolds(text: string): boolean;
}

/** Places in `/proc/PID/stat`, counted from the state. */
const [STARTED, MEMORY, CODE_START, ENVIRONMENT_START] = [19, 20, 23, 47];
const MOST_ROUNDS = 20;
const EXEC_MS = 1000;

/** The living processes of a POSIX system, zombies aside. */
export function listProcesses(): Promise<ListedProcess[]> {
  return process.platform === 'linux' ? listFromProc() : listFromPs();
}

/** The id that a process has in a namespace that was made from this process's. */
export function idOneLevelDown(pid: number): number | undefined {
  const idsOf = (each: number): number[] =>
    /^NSpid:\s(.*)/m.exec(readProc(each, 'status'))?.[1]?.split('\t').map(Number) ?? [];
  return idsOf(pid)[idsOf(process.pid).length];
}

/** A daemon forks and ends while the list is read, so those that have begun meanwhile are added. */
async function listFromProc(): Promise<ListedProcess[]> {
  const ownStart = Number(statOf(process.pid)[STARTED]);
  const listed = new Map<number, ListedProcess | undefined>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fresh = readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid > 0 && !listed.has(pid));
    if (fresh.length === 0) break;
    for (const pid of fresh) listed.set(pid, await readProcess(pid, ownStart));
  }
  return [...listed.values()].filter((each) => each !== undefined);
}

async function readProcess(pid: number, ownStart: number): Promise<ListedProcess | undefined> {
  const giveUpAt = systemClock.now() + EXEC_MS;
  for (;;) {
    const stat = statOf(pid);
    const { 0: state, 1: parent, 3: session, [STARTED]: started } = stat;
    if (started === undefined || state === 'Z') return undefined;
    // What is older than this process cannot descend from it, and environments are slow to read.
    const isYounger = Number(started) >= ownStart;
    const environment = isYounger ? readProc(pid, 'environ') : '';
    // While a process replaces its program, its environment reads as empty.
    const isLoading = environment === '' && stat[CODE_START] === '0' && stat[MEMORY] !== '0';
    const isInFlux = isYounger && (isLoading || statOf(pid)[ENVIRONMENT_START] !== stat[ENVIRONMENT_START]);
    const environmentHolds = (text: string): boolean => environment.includes(text);
    if (!isInFlux || systemClock.now() >= giveUpAt)
      return { pid, parent: Number(parent), leader: Number(session), started, environmentHolds };
    await systemClock.sleep(1);
  }
}

function statOf(pid: number): string[] {
  return readProc(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ');
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return ''; // It has just ended, or is another user's.
  }
}

/** For macOS. In the options' BSD spelling, `e` adds each process's environment to its command. */
export async function listFromPs(): Promise<ListedProcess[]> {
  const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'command'].flatMap((name) => ['-o', `${name}=`]);
  const table = await new Promise<string>((resolve) => {
    const options = { env: { LC_ALL: 'C' }, maxBuffer: Infinity };
    execFile('/bin/ps', ['axeww', ...columns], options, (_error, stdout) => resolve(stdout));
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.{24})(.*)$/gm)].map(
    ([, pid, parent, group, started = '', rest = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      leader: Number(group),
      started,
      environmentHolds: (text) => rest.includes(text),
    }),
  );
}
