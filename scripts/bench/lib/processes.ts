import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CLI, cleanEnvironment } from '../../../test/support/cli.js';

// The kernel's own maxRSS starts from that of the parent, which this figure must not include.
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(
  'import fs from "node:fs"; process.on("exit", () => fs.writeSync(3, fs.readFileSync("/proc/self/status")));',
)}`;

export async function inFolder<T>(files: Record<string, string | Uint8Array>, work: (folder: string) => T) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'sightloop-bench-'));
  try {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), contents);
    }
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The wall time of a Node process, which must end with this status. */
export function timeNode(args: string[], cwd: string, status = 0) {
  const start = performance.now();
  const done = spawnSync(process.execPath, args, {
    cwd,
    env: cleanEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    maxBuffer: Infinity,
  });
  if (done.status !== status) throw new Error(`node ${args.join(' ')} exited ${done.status}: ${done.stderr}`);
  return { ms: performance.now() - start, extra: String(done.output[3]) };
}

/** Runs the built command line, and gives its wall time and peak resident memory. */
export function measure(args: string[], cwd: string, status = 0) {
  const { ms, extra } = timeNode(['--import', REPORT_PEAK, CLI, ...args], cwd, status);
  return { ms, peakMb: Number(/VmHWM:\s*(\d+)/.exec(extra)[1]) / 1024 };
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
