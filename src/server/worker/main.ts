import { InvalidInput } from '../../language/problem.js';
import { EnvironmentError, messageOf } from '../../system/errors.js';
import { abortOnSignals } from '../../system/signals.js';
import { checkDraft, checkPicture, checkWork } from './checks.js';
import type { Fault, Operations, Request, Response } from './operations.js';
import { Runner } from './runner.js';
import { toJson } from './to-json.js';
import type { Setup } from './work.js';

/** A worker process. It ends with its agent, even one that is killed, after releasing keys and ending programs. */
export function main(): void {
  const setup = JSON.parse(process.argv[2] ?? '') as Setup;
  const runner = new Runner(setup);
  const operations = operationsOf(setup, runner);
  const pending = new Set<Promise<void>>();
  process.on('message', (request: Request) => {
    const answered = answer(request, operations).finally(() => pending.delete(answered));
    pending.add(answered);
  });

  const leave = (): void => {
    runner.cancel();
    void Promise.all(pending)
      .then(() => runner.close())
      .finally(() => process.exit());
  };
  process.on('disconnect', leave);
  abortOnSignals().addEventListener('abort', leave);
  if (!process.connected) leave();
}

function operationsOf(setup: Setup, runner: Runner): Operations {
  return {
    checkDraft: (body, id) => checkDraft(body, id, setup),
    checkWork: (work) => checkWork(work, setup),
    checkPicture,
    toJson: (text, id) => toJson(text, id, setup.maxDepth),
    run: (work, out) => runner.run(work, out),
    cancel: () => runner.cancel(),
    screen: () => runner.screen(),
  };
}

async function answer({ id, name, args }: Request, operations: Operations): Promise<void> {
  let response: Response;
  try {
    response = { id, value: await (operations[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    response = { id, fault: faultOf(error) };
  }
  await new Promise((sent) => process.send?.(response, sent));
}

function faultOf(error: unknown): Fault {
  const validation = error instanceof InvalidInput ? error.validation : undefined;
  return { message: messageOf(error), validation, isEnvironment: error instanceof EnvironmentError };
}
