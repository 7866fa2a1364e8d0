import { onAbort } from '../../system/abort.js';
import { startProcess, type Exit, type ProcessOptions } from '../../system/process.js';

/** Nothing that the program started outlives the call. */
export async function runToEnd(options: ProcessOptions, signal: AbortSignal): Promise<Exit> {
  signal.throwIfAborted();
  const child = await startProcess(options);
  const exit = await child.exited.finally(onAbort(signal, () => void child.stop()));
  await child.stop();
  signal.throwIfAborted();
  return exit;
}
