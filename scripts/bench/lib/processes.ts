import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, cleanEnvironment, startSightloop } from '../../../test/support/cli.js';

const TICKS_PER_SECOND = 100;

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
    // Extra certificates slow every start of Node, which would flatter a ratio to an empty process.
    env: cleanEnvironment({ NODE_EXTRA_CA_CERTS: undefined }),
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

/** The share of a core that a command uses over 10 s, once it has logged "ready" and V8 has finished compiling. */
export async function steadyShareOfCore(args: string[], cwd: string) {
  const running = startSightloop(args, { cwd });
  const ticks = () => {
    const fields = readFileSync(`/proc/${running.child.pid}/stat`, 'utf8').split(' ');
    return Number(fields[13]) + Number(fields[14]);
  };
  await running.seen('│ ready');
  await sleep(10_000);
  const before = ticks();
  await sleep(10_000);
  const share = (ticks() - before) / (10 * TICKS_PER_SECOND);
  running.child.kill();
  await running.done;
  return share;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
