import { systemClock } from '../../system/clock.js';
import type { Environment } from '../../system/environment.js';
import { describeExit, startProcess, tether, type RunningProcess } from '../../system/process.js';
import { DisplayError } from '../desktop.js';
import { removeFolder } from './folder.js';

export interface DisplayProgram {
  /** Resolves when the program has printed its first line, which is how it says that it is ready. */
  readonly spoke: Promise<void>;
  /** Resolves, with an error that quotes its last words, when the program ends. */
  readonly ended: Promise<DisplayError>;
  readonly process: RunningProcess;
}

const KEPT_OUTPUT = 600;
const BLAME_DELAY_MS = 250;

const TETHERED = `${tether('TERM')} exec "$@" 3<&- </dev/null`;
// Programs that lose their display may still write to their home folder as they go.
const CLEANER = 'read -r _; sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"';

/** The background programs of one virtual display. None outlives this process. */
export class DisplayPrograms {
  private readonly started: Promise<RunningProcess>[] = [];
  private readonly folders: string[] = [];
  private stopped = false;

  async start(
    command: readonly [string, ...string[]],
    env: Environment,
    name = command[0],
  ): Promise<DisplayProgram> {
    let errors = '';
    let speak = (): void => undefined;
    const spoke = new Promise<void>((resolve) => (speak = resolve));
    const process = await this.shell(TETHERED, command, env, (text, stream) => {
      if (stream === 'stderr') errors = (errors + text).slice(-KEPT_OUTPUT);
      else if (text.includes('\n')) speak();
    });
    const ended = process.exited.then((exit) => {
      const words = errors.replace(/\s+/g, ' ').trim();
      return new DisplayError(
        `the virtual display's ${name} ${describeExit(exit)}${words && ` (${words})`}. ` +
          'Check that nothing else ends it, that memory is not short, and that /tmp is writable.',
      );
    });
    return { spoke, ended, process };
  }

  /** The folder goes at `stop`, or when this process is killed. */
  async removeAtEnd(folder: string): Promise<void> {
    if (this.stopped) await removeFolder(folder);
    this.folders.push(folder);
    await this.shell(`exec >/dev/null 2>&1; ${CLEANER}`, [folder], { PATH: '/usr/bin:/bin' });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.allSettled(this.started.map(async (process) => (await process).stop()));
    await Promise.all(this.folders.map(removeFolder));
  }

  private shell(
    script: string,
    args: readonly string[],
    env: Environment,
    onOutput?: (text: string, stream: 'stdout' | 'stderr') => void,
  ): Promise<RunningProcess> {
    if (this.stopped) return Promise.reject(new DisplayError('the virtual display has been removed'));
    const process = startProcess({
      command: ['/bin/sh', '-c', script, 'sh', ...args],
      env,
      onOutput,
      lifeline: true,
      background: true,
    });
    this.started.push(process);
    return process;
  }
}

/** A client may end when its server does and may be noticed first, so it is blamed only if the server lives on. */
export function lossOf(server: DisplayProgram, client: DisplayProgram): AbortSignal {
  const lost = new AbortController();
  void server.ended.then((error) => lost.abort(error));
  void client.ended.then(async (error) => {
    await systemClock.sleep(BLAME_DELAY_MS, lost.signal).catch(() => undefined);
    lost.abort(error);
  });
  return lost.signal;
}
