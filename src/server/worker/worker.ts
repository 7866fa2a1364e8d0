import { fork, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidInput } from '../../language/problem.js';
import { systemClock } from '../../system/clock.js';
import { EnvironmentError } from '../../system/errors.js';
import { ProcessTree } from '../../system/process-tree.js';
import { inheritableEnvironment } from '../../system/environment.js';
import { describeExit } from '../../system/process.js';
import type { Fault, Operations, Request, Response } from './operations.js';
import type { Setup } from './work.js';

const STOP_LIMIT_MS = 500;

interface Child {
  readonly process: ChildProcess;
  readonly waiting: Map<number, (response: Omit<Response, 'id'>) => void>;
  readonly ended: Promise<void>;
}

/** A process that works for the server. It starts when it is needed, and again after a crash. */
export class Worker {
  private child?: Child;
  private lastId = 0;

  constructor(private readonly setup: Setup) {}

  async call<Name extends keyof Operations>(
    name: Name,
    ...args: Parameters<Operations[Name]>
  ): Promise<Awaited<ReturnType<Operations[Name]>>> {
    const child = (this.child ??= this.start());
    const request: Request = { id: ++this.lastId, name, args };
    const { value, fault } = await new Promise<Omit<Response, 'id'>>((resolve) => {
      child.waiting.set(request.id, resolve);
      // If the process has gone, how it ended says more than the failed write.
      if (child.process.connected) child.process.send(request, () => undefined);
    }).finally(() => child.waiting.delete(request.id));
    if (fault) throw errorOf(fault);
    return value as Awaited<ReturnType<Operations[Name]>>;
  }

  kill(): void {
    this.child?.process.kill('SIGKILL');
  }

  async stop(): Promise<void> {
    const { child } = this;
    if (child?.process.connected) child.process.disconnect();
    const spare = systemClock.after(STOP_LIMIT_MS, () => this.kill());
    await child?.ended;
    spare();
  }

  /** scripts/bundle/agent.mjs puts the program beside this bundle. */
  private start(): Child {
    const program = path.join(path.dirname(fileURLToPath(import.meta.url)), 'agent-worker.js');
    const tree = new ProcessTree();
    const child = fork(program, [JSON.stringify(this.setup)], {
      env: { ...inheritableEnvironment(process.env), ...tree.mark },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    // A worker that crashes cannot end the programs of its run.
    const endTree = tree.adopt(child);
    const waiting: Child['waiting'] = new Map();
    child.on('message', (response: Response) => waiting.get(response.id)?.(response));
    const ended = new Promise<string>((resolve) => {
      child.on('exit', (status, signal) => resolve(describeExit({ status, signal })));
      child.on('error', (error) => resolve(`could not be started (${error.message})`));
    }).then(async (how) => {
      this.child = undefined;
      await endTree();
      const message = `the agent's worker process ${how}. The next request starts another`;
      for (const settle of waiting.values()) settle({ fault: { message, isEnvironment: true } });
    });
    return { process: child, waiting, ended };
  }
}

function errorOf({ message, validation, isEnvironment }: Fault): Error {
  if (validation) return new InvalidInput(validation.errors, validation.warnings);
  return isEnvironment ? new EnvironmentError(message) : new Error(message);
}
