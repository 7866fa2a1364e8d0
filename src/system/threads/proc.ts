import { closeSync, openSync, readdirSync, readSync } from 'node:fs';

const buffer = Buffer.allocUnsafeSlow(4096);

/** Nothing if the process has just ended, or may not be read. The bytes last until the next call. */
export function readProcBytes(path: string, position?: bigint, length = buffer.length): Buffer | undefined {
  try {
    const file = openSync(`/proc/${path}`, 'r');
    try {
      return buffer.subarray(0, readSync(file, buffer, 0, length, position ?? null));
    } finally {
      closeSync(file);
    }
  } catch {
    return undefined;
  }
}

/** For a short file. It is read hundreds of times a second, and `readFileSync` takes three times as long. */
export function readProc(path: string): string | undefined {
  return readProcBytes(path)?.toString();
}

/** The entries of a folder that are numbers: processes, threads or open files. */
export function listProc(path: string): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

/** Of a process or a thread. Nothing if it has ended. */
export function readStat(path: string): { name: string; state: string; parent: number } | undefined {
  const [, name = '', state, parent] =
    /^\d+ \((.*)\) ([^ZX]) (\d+) /s.exec(readProc(`${path}/stat`) ?? '') ?? [];
  return state === undefined ? undefined : { name, state, parent: Number(parent) };
}
