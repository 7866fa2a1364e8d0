import { systemClock } from '../system/clock.js';

/** Nothing if the work takes longer. It is not stopped. */
export function inTime<T>(work: Promise<T>, limitMs: number): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject).finally(systemClock.after(limitMs, () => resolve(undefined)));
  });
}
