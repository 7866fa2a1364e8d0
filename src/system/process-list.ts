import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  /** The process that leads its session, or its group where sessions are not listed. */
  readonly leader: number;
  /** Tells it from a later process with the same id. */
  readonly started: string;
  environmentHolds(text: string): boolean;
}

/** The living processes of a POSIX system, zombies aside. */
export function listProcesses(): Promise<ListedProcess[]> {
  return process.platform === 'linux' ? Promise.resolve(listFromProc()) : listFromPs();
}

/** The id that a process has in a namespace that was made from this process's. */
export function idOneLevelDown(pid: number): number | undefined {
  const idsOf = (each: number): number[] =>
    /^NSpid:\s(.*)/m.exec(readProc(each, 'status'))?.[1]?.split('\t').map(Number) ?? [];
  return idsOf(pid)[idsOf(process.pid).length];
}

function listFromProc(): ListedProcess[] {
  const statOf = (pid: number): string[] =>
    readProc(pid, 'stat')
      .replace(/^.*\) /s, '')
      .split(' ');
  const ownStart = Number(statOf(process.pid)[19]);
  return readdirSync('/proc')
    .map(Number)
    .flatMap((pid) => {
      const { 0: state, 1: parent, 3: session, 19: started } = pid > 0 ? statOf(pid) : [];
      if (started === undefined || state === 'Z') return [];
      // What is older than this process cannot descend from it, and environments are slow to read.
      const environmentHolds = (text: string): boolean =>
        Number(started) >= ownStart && readProc(pid, 'environ').includes(text);
      return { pid, parent: Number(parent), leader: Number(session), started, environmentHolds };
    });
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
