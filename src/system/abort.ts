/** Calls back at once if the signal has aborted already. Gives a function that stops listening. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  if (signal.aborted) callback();
  signal.addEventListener('abort', callback);
  return () => signal.removeEventListener('abort', callback);
}

/** Stops waiting for work that cannot itself be stopped. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    work.finally(onAbort(signal, () => reject(signal.reason as Error))).then(resolve, reject);
  });
}
