import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { endTree, markTree } from './process-tree.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ProcessOptions {
  /** A list is a program and its arguments, which no shell sees. A string is for the shell. */
  readonly command: string | readonly string[];
  readonly cwd?: string;
  /** The whole environment; an `undefined` value leaves that variable out. */
  readonly env: Environment;
  readonly input?: string;
  /** Standard input stays open, so that its end tells the program that this process has gone. */
  readonly lifeline?: boolean;
  readonly onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
}

export interface Exit {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface RunningProcess {
  /** Settles when the process itself has ended; its descendants may live on until `stop`. */
  readonly exited: Promise<Exit>;
  /** Ends the process and all its descendants: politely, then by force. Safe to call again. */
  stop(): Promise<void>;
}

/** Rejects, with Node's error, if the program cannot be started. */
export type StartProcess = (options: ProcessOptions) => Promise<RunningProcess>;

/** A descendant can hold the pipes open for ever, so the last output is awaited only this long. */
const DRAIN_MS = 200;

export const startProcess: StartProcess = async ({ command, cwd, env, input, lifeline, onOutput }) => {
  const tree = randomUUID();
  const [program = '', ...args] = typeof command === 'string' ? [command] : command;
  const child = spawn(program, args, {
    cwd,
    env: markTree(env, tree),
    shell: typeof command === 'string',
    detached: process.platform !== 'win32',
  });
  await new Promise((resolve, reject) => child.once('spawn', resolve).on('error', reject));

  // A program that does not read its input closes the pipe, which is no fault.
  child.stdin.on('error', () => undefined);
  if (!lifeline) child.stdin.end(input);
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => onOutput?.(text, stream));
  }
  const exited = new Promise<Exit>((resolve) => {
    child.once('exit', (status, signal) => {
      const timer = setTimeout(() => setImmediate(resolve, { status, signal }), DRAIN_MS);
      child.once('close', () => {
        clearTimeout(timer);
        resolve({ status, signal });
      });
    });
  });

  let stopped: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    await endTree(child, tree);
    await exited;
    child.stdout.destroy();
    child.stderr.destroy();
  };
  return { exited, stop: () => (stopped ??= stop()) };
};

export function describeExit({ status, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with status ${status ?? 'unknown'}`;
}

/** The runner's and the agent's credentials, which no program inherits and no sequence may name. */
export function isPrivateVariable(name: string): boolean {
  return /^(INPUT_|ACTIONS_|SIGHTLOOP_TOKEN$)/i.test(name);
}

export function inheritableEnvironment(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isPrivateVariable(name)));
}
