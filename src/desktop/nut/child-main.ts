// The program of the child process. nut-js answers a lost display with a segmentation fault, which ends only this.
import { messageOf } from '../../system/errors.js';
import { operationsOn } from './operations.js';
import type { Operations, Request, Response } from './protocol.js';

// Ctrl+C reaches the whole process group, and the parent still needs this process to release held keys.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => process.exit());

process.env.NUT_JS_DISABLE_DEFAULT_CLIPBOARD_PROVIDER = 'true';
// The old jimp inside nut-js reads this as it loads, and an ES module has none.
Object.assign(globalThis, { __dirname: '.' });
const loading = import('@nut-tree-fork/nut-js').then(operationsOn);
// A failure to load is reported as the answer to the first request.
loading.catch(() => undefined);

async function answer({ id, name, args }: Request): Promise<Response> {
  try {
    const operations: Record<keyof Operations, (...args: never[]) => Promise<unknown>> = await loading;
    return { id, value: await operations[name](...(args as never[])) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

process.on(
  'message',
  (request: Request) => void answer(request).then((response) => process.send?.(response)),
);
