import { once } from 'node:events';
import { Interrupted } from '../system/signals.js';

/** In KiB. POSIX gives a main thread 8 MiB, of which V8 uses 1 unless it is told otherwise at its start. */
const LARGER_STACK = '--stack-size=7000';

/** The parser recurses, so SIGHTLOOP_MAX_DEPTH could not go much past 300 on the usual stack. */
export function needsLargerStack(): boolean {
  return (
    Boolean(process.env.SIGHTLOOP_MAX_DEPTH) &&
    process.platform !== 'win32' &&
    !process.execArgv.includes(LARGER_STACK)
  );
}

/** Runs this same command line in a process with a larger stack, and gives its exit status. */
export async function rerunWithLargerStack(signal: AbortSignal): Promise<number> {
  const { spawn } = await import('node:child_process');
  const child = spawn(process.execPath, [LARGER_STACK, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: 'inherit',
  });
  signal.addEventListener('abort', () => child.kill('SIGTERM'));
  const [status] = (await once(child, 'exit')) as [number | null];
  return signal.reason instanceof Interrupted && status !== 0 ? signal.reason.exitStatus : (status ?? 3);
}
