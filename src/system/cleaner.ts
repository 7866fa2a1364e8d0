// Ends a session's programs and removes its folder if this process ends without doing so, even by SIGKILL.
import { spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { ProcessTree } from './process-tree.js';
import { runInBackground, startProcess, type StartProcess } from './process.js';

/** A shell waits, since it is far smaller than Node. Each line of its input lists the programs that are running. */
const WAITER = 'while read -r line; do [ "$line" = done ] && exit; roots=$line; done; exec "$@" $roots';

export interface Cleaner {
  readonly startProcess: StartProcess;
  readonly stop: () => void;
}

/** Windows needs none for the programs: there they are in a job object, which ends with this process. */
export function startCleaner(folder: string): Cleaner {
  const tree = new ProcessTree();
  const script = fileURLToPath(import.meta.url).replace(/[^/]+$/, 'cleaner.js');
  const args = ['-c', WAITER, 'sh', process.execPath, script, tree.id, folder];
  const waiter =
    process.platform === 'win32'
      ? undefined
      : spawn('/bin/sh', args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  for (const source of [waiter, waiter?.stdin]) source?.on('error', () => undefined);
  if (waiter) runInBackground(waiter);
  const roots = new Set<number | undefined>();
  const tell = (): void => void waiter?.stdin.write(`${[...roots].join(' ')}\n`);
  return {
    async startProcess(options) {
      const started = await startProcess({ ...options, env: tree.mark(options.env), background: true });
      roots.add(started.pid);
      tell();
      void started.exited.then(() => roots.delete(started.pid)).then(tell);
      return started;
    },
    stop: () => waiter?.stdin.end('done\n'),
  };
}

/** The program that the waiting shell becomes. */
export async function main(): Promise<void> {
  const [id, folder = '', ...roots] = process.argv.slice(2);
  await new ProcessTree(undefined, id).endOnPosix(roots.map(Number));
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
