// What a process may be waiting for in its open files.
import { readFileSync, readlinkSync } from 'node:fs';
import { listProc, readProc } from './proc.js';

const MOST_FILES = 1024;
const MOST_SOCKETS = 4096;
const LISTENING = '0A';

export class OpenFiles {
  /** By inode. Listing the connections is slow, so that is done only for a socket that is new. */
  private readonly isConnection = new Map<string, boolean>();

  /** Some event loops, such as Rust's, wait with no limit and keep their timers in a file. */
  of(pid: number): { nextTimerMs: number; isConnected: boolean } {
    const files = listProc(`${pid}/fd`)
      .slice(0, MOST_FILES)
      .map((file) => ({ file, target: orNothing(() => readlinkSync(`/proc/${pid}/fd/${file}`)) }));
    const timers = files.filter(({ target }) => target === 'anon_inode:[timerfd]');
    const sockets = files.flatMap(({ target }) => /^socket:\[(\d+)/.exec(target)?.[1] ?? []);
    if (this.isConnection.size > MOST_SOCKETS) this.isConnection.clear();
    if (sockets.some((inode) => !this.isConnection.has(inode))) {
      const connections = connectionsOf(pid);
      for (const inode of sockets) this.isConnection.set(inode, connections.has(inode));
    }
    return {
      nextTimerMs: Math.min(...timers.map(({ file }) => timerMs(pid, file))),
      isConnected: sockets.some((inode) => this.isConnection.get(inode)),
    };
  }
}

function timerMs(pid: number, file: number): number {
  const [, seconds, nanoseconds] =
    /it_value: \((\d+), (\d+)\)/.exec(readProc(`${pid}/fdinfo/${file}`) ?? '') ?? [];
  return Number(seconds) * 1000 + Number(nanoseconds) / 1e6 || Infinity;
}

function connectionsOf(pid: number): Set<string | undefined> {
  const tables = ['tcp', 'tcp6'].map((name) =>
    orNothing(() => readFileSync(`/proc/${pid}/net/${name}`, 'utf8')),
  );
  const rows = tables.flatMap((table) => table.split('\n').map((line) => line.trim().split(/\s+/)));
  return new Set(rows.filter((row) => row[3] !== LISTENING).map((row) => row[9]));
}

/** The file or the process may have just gone. */
function orNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}
