// Calls from a process to a child that it has forked. `Operations` is an interface that the child implements.
import type { ChildProcess } from 'node:child_process';

type Table<Operations> = Record<keyof Operations, (...args: never[]) => unknown>;

export type Call<Operations extends Table<Operations>> = <Name extends keyof Operations>(
  name: Name,
  ...args: Parameters<Operations[Name]>
) => Promise<Awaited<ReturnType<Operations[Name]>>>;

export interface ChildCalls<Operations extends Table<Operations>> {
  readonly call: Call<Operations>;
  /** Rejects the calls that are waiting. Nothing else does when the child ends. */
  readonly abandon: (reason: Error) => void;
}

interface Request<Operations> {
  readonly id: number;
  readonly name: keyof Operations;
  readonly args: readonly unknown[];
}

/** An error loses its class on the way between processes, so it travels as a `Fault`. */
type Response<Fault> = { readonly id: number } & ({ readonly value: unknown } | { readonly fault: Fault });

/** The parent's side. */
export function callChild<Operations extends Table<Operations>>(
  child: ChildProcess,
  errorOf: (fault: never) => Error,
): ChildCalls<Operations> {
  const waiting = new Map<number, { resolve: (value: never) => void; reject: (reason: Error) => void }>();
  let lastId = 0;
  child.on('message', (response: Response<never>) => {
    if ('fault' in response) waiting.get(response.id)?.reject(errorOf(response.fault));
    else waiting.get(response.id)?.resolve(response.value as never);
  });
  return {
    call(name, ...args) {
      const request: Request<Operations> = { id: ++lastId, name, args };
      return new Promise<never>((resolve, reject) => {
        waiting.set(request.id, { resolve, reject });
        // If the child has gone, how it ended says more than the failed write.
        if (child.connected) child.send(request, () => undefined);
      }).finally(() => waiting.delete(request.id));
    },
    abandon(reason) {
      for (const { reject } of waiting.values()) reject(reason);
    },
  };
}

/** The child's side. Gives a function that waits until the calls so far have been answered. */
export function answerParent<Operations extends Table<Operations>>(
  operations: Operations | Promise<Operations>,
  faultOf: (error: unknown) => unknown,
): () => Promise<unknown> {
  const answer = async ({ id, name, args }: Request<Operations>): Promise<void> => {
    let response: Response<unknown>;
    try {
      response = { id, value: await (await operations)[name](...(args as never[])) };
    } catch (error) {
      response = { id, fault: faultOf(error) };
    }
    await new Promise((sent) => process.send?.(response, sent));
  };
  const pending = new Set<Promise<void>>();
  process.on('message', (request: Request<Operations>) => {
    const answered = answer(request).finally(() => pending.delete(answered));
    pending.add(answered);
  });
  return () => Promise.all(pending);
}
