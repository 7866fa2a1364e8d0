import { startProcess, type Exit, type ProcessOptions } from '../../system/process.js';

/** Nothing that the program started outlives the call. */
export async function runToEnd(options: ProcessOptions, signal: AbortSignal): Promise<Exit> {
  signal.throwIfAborted();
  const child = await startProcess(options);
  const stop = (): void => void child.stop();
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  const exit = await child.exited;
  signal.removeEventListener('abort', stop);
  await child.stop();
  signal.throwIfAborted();
  return exit;
}
