import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import spawn from 'cross-spawn';
import { onAbort } from './abort.js';
import { systemClock } from './clock.js';
import type { Environment } from './environment.js';
import { idOneLevelDown, listProcesses } from './process-list.js';
import { hasExited, ProcessTree } from './process-tree.js';
import { hasReaper, Reaper, REAPER_ENV, underReaper, witnessExit, type Exit } from './reaper.js';
import { readStat } from './threads/proc.js';

export type { Exit };

export interface ProcessOptions {
  /** A list is a program and its arguments, which no shell sees. A string is for the shell. */
  readonly command: string | readonly string[];
  readonly cwd?: string;
  /** The whole environment; an `undefined` value leaves that variable out. */
  readonly env: Environment;
  readonly input?: string;
  /** Standard input stays open, so that its end tells the program that this process has gone. */
  readonly lifeline?: boolean;
  /** It does not keep this process alive. */
  readonly background?: boolean;
  /** What it starts stays within sight, even if that leaves its parent. */
  readonly followsDescendants?: boolean;
  /** A command that runs its arguments, the reaper, as the first process of a namespace of process ids. */
  readonly wrapper?: readonly string[];
  readonly onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
}

export interface Descendant {
  /** Gives nothing if how it ended cannot be known. */
  readonly exited: Promise<Exit | undefined>;
  /** `exited` has settled, or soon will. */
  readonly hasExited: () => boolean;
}

export interface RunningProcess {
  /** The process at the top of its tree: with `followsDescendants`, the reaper. */
  readonly pid?: number;
  /** Settles when the process itself has ended; its descendants may live on until `stop`. */
  readonly exited: Promise<Exit>;
  /** `exited` has settled, or soon will. */
  readonly hasExited: () => boolean;
  /** With `followsDescendants`, where the system allows. Gives nothing for any other process. */
  readonly follow?: (pid: number) => Promise<Descendant | undefined>;
  /** Whether the process or any of its descendants still runs. */
  readonly isAlive: () => Promise<boolean>;
  /** Sends it to the process and all its descendants. Windows has no signals, and ends them. */
  readonly signal: (signal: NodeJS.Signals) => Promise<void>;
  /** Ends the process and all its descendants: politely, then by force. Safe to call again. */
  stop(): Promise<void>;
}

/**
 * The start of a shell script that is run with `lifeline`. The lifeline closes however this process ends, SIGKILL
 * included, and the script's process group then gets the signal. It is left open as descriptor 3.
 */
export function tether(signal: 'TERM' | 'KILL'): string {
  return `exec 3<&0; (read -r _ <&3; kill -s ${signal} 0) >/dev/null 2>&1 &`;
}

/** Rejects, with Node's error, if the program cannot be started. */
export type StartProcess = (options: ProcessOptions) => Promise<RunningProcess>;

/** A descendant can hold the pipes open for ever, so the last output is awaited only this long. */
const DRAIN_MS = 200;

export const startProcess: StartProcess = async ({
  command,
  cwd,
  env,
  input,
  lifeline,
  background,
  followsDescendants,
  wrapper,
  onOutput,
}) => {
  const tree = new ProcessTree();
  const isReaped = wrapper !== undefined || (followsDescendants === true && hasReaper());
  const whole = isReaped ? [...(wrapper ?? []), ...underReaper(command)] : command;
  const [program = '', ...args] = typeof whole === 'string' ? [whole] : whole;
  // On Windows only cmd.exe can run a .cmd or .bat program; cross-spawn quotes the arguments against it.
  const child = spawn(program, args, {
    cwd,
    env: { ...tree.mark(withoutShadowedNames(env)), ...(isReaped && REAPER_ENV) },
    shell: typeof whole === 'string',
    stdio: isReaped ? ['pipe', 'pipe', 'pipe', 'pipe'] : 'pipe',
    detached: process.platform !== 'win32',
  }) as ChildProcessWithoutNullStreams;
  const endTree = tree.adopt(child);
  await new Promise((resolve, reject) => child.once('spawn', resolve).on('error', reject));

  // A program that does not read its input closes the pipe, which is no fault.
  child.stdin.on('error', () => undefined);
  if (!lifeline) child.stdin.end(input);
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => onOutput?.(text, stream));
  }
  const ownExit = exitOf(child);
  const reaped = isReaped ? await underItsReaper(child, tree, ownExit, wrapper !== undefined) : undefined;
  const exited = reaped?.exited ?? ownExit;
  if (background) runInBackground(child);

  let stopped: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    await endTree();
    // One that may not be signalled, started through sudo say, must not keep this process waiting.
    await settledWithin(exited, 5 * DRAIN_MS);
    for (const stream of child.stdio) stream?.destroy();
    child.unref();
  };
  return {
    pid: child.pid,
    exited,
    hasExited: () => hasExited(child),
    ...reaped,
    isAlive: () => tree.isAlive(child),
    // The reaper has to live on, to tell how the others end.
    signal: (signal) =>
      process.platform === 'win32'
        ? endTree()
        : tree.signal(child, signal, isReaped ? [child.pid, reaped?.pid] : []),
    stop: () => (stopped ??= stop()),
  };
};

/** The program that a reaper has started. If the reaper itself is killed, that counts as the program's end. */
async function underItsReaper(
  child: ChildProcessWithoutNullStreams,
  tree: ProcessTree,
  reapersExit: Promise<Exit>,
  isWrapped: boolean,
): Promise<Pick<RunningProcess, 'pid' | 'exited' | 'hasExited' | 'follow'>> {
  const outputEnded = Promise.all(
    [child.stdout, child.stderr].map((stream) => new Promise((resolve) => stream.once('close', resolve))),
  );
  const reaper = new Reaper(child);
  let complaint = '';
  const listen = (text: string): void => void (complaint += text);
  child.stderr.on('data', listen);
  const started = await reaper.started.catch(async (error: unknown) => {
    await settledWithin(outputEnded, DRAIN_MS);
    throw complaint === '' ? error : new Error(complaint.trim());
  });
  child.stderr.off('data', listen);
  // The reaper tells the ids that it knows, which in a namespace are not ours.
  const idInside = (pid: number): number | undefined => (isWrapped ? idOneLevelDown(pid) : pid);
  const all = isWrapped ? await listProcesses() : [];
  const childOf = (parent: number | undefined, id: number): number | undefined =>
    all.find((each) => each.parent === parent && idInside(each.pid) === id)?.pid;
  const top = childOf(child.pid, 1) ?? child.pid;
  const root = isWrapped ? childOf(top, started) : started;
  const hasEnded = (pid: number | undefined): boolean => readStat(String(pid)) === undefined;
  const exited = Promise.race([reaper.exitOf(started), reapersExit]).then(async (exit) => {
    await settledWithin(outputEnded, DRAIN_MS);
    return exit;
  });
  return {
    pid: top,
    exited,
    hasExited: () => reaper.hasEnded(started) || hasEnded(root),
    async follow(pid) {
      if (pid === root || !(await tree.holds(child, pid))) return undefined;
      const [adopted, { exit, witness }] = [reaper.exitOf(idInside(pid) ?? 0), witnessExit(pid)];
      runInBackground(witness);
      const witnessed = exit.then(
        async (known) => known ?? settledWithin(adopted, DRAIN_MS).then(() => known),
      );
      return { exited: Promise.race([adopted, witnessed]), hasExited: () => hasEnded(pid) };
    },
  };
}

/** Nothing that the program started outlives the call. */
export async function runToEnd(options: ProcessOptions, signal: AbortSignal): Promise<Exit> {
  signal.throwIfAborted();
  const child = await startProcess(options);
  const exit = await child.exited.finally(onAbort(signal, () => void child.stop()));
  await child.stop();
  signal.throwIfAborted();
  return exit;
}

/** Lets this process end while the child runs. */
export function runInBackground(child: ChildProcess): void {
  for (const handle of [child, child.channel, ...(child.stdio as (Socket | null)[])]) handle?.unref();
}

/** Settles once the child has ended and its last output is in, even if a descendant holds its pipes. */
export function exitOf(child: ChildProcess): Promise<Exit> {
  const closed = new Promise<Exit>((resolve) =>
    child.once('close', (status, signal) => resolve({ status, signal })),
  );
  const drained = new Promise<Exit>((resolve) => {
    const drain = (): void => {
      if (!hasExited(child)) return;
      const exit = { status: child.exitCode, signal: child.signalCode };
      void settledWithin(closed, DRAIN_MS).then(() => setImmediate(resolve, exit));
    };
    // On Windows, cross-spawn takes a shell's status 1 for a missing program, and emits an error in place of the exit.
    child.once('exit', drain).on('error', drain);
  });
  return Promise.race([closed, drained]);
}

function settledWithin(promise: Promise<unknown>, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const cancel = systemClock.after(ms, resolve);
    void promise.then(() => {
      cancel();
      resolve();
    });
  });
}

/** Windows ignores the letter case of names. Given both `Path` and `PATH`, Node would not take the later. */
export function withoutShadowedNames(env: Environment, platform = process.platform): Environment {
  if (platform !== 'win32') return env;
  return Object.fromEntries(
    new Map(Object.entries(env).map((entry) => [entry[0].toUpperCase(), entry])).values(),
  );
}

export function describeExit({ status, signal, cause }: Exit): string {
  if (cause) return `was ended because ${cause}`;
  return signal ? `was ended by ${signal}` : `exited with status ${status ?? 'unknown'}`;
}
