export interface Clock {
  /** Milliseconds that never go back; only differences mean anything. */
  now(): number;
  /** Milliseconds since 1970. */
  wallTime(): number;
  /** Rejects with the signal's reason as soon as it aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Calls back once after `ms`, and returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

// Node's timers overflow past 24 days and can fire a millisecond early, so each one checks and re-arms.
function after(ms: number, callback: () => void): () => void {
  const due = performance.now() + ms;
  const arm = (left: number): NodeJS.Timeout => setTimeout(check, Math.min(left, LONGEST_TIMER_MS));
  const check = (): void => {
    const left = due - performance.now();
    if (left > 0) timer = arm(left);
    else callback();
  };
  let timer = arm(ms);
  return () => clearTimeout(timer);
}

/** A zero wait still lets signals and sockets be served, without the millisecond that a timer costs. */
function soon(callback: () => void): () => void {
  const immediate = setImmediate(callback);
  return () => clearImmediate(immediate);
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const wake = (): void => {
      signal?.removeEventListener('abort', abort);
      resolve();
    };
    const cancel = ms > 0 ? after(ms, wake) : soon(wake);
    const abort = (): void => {
      cancel();
      reject(signal?.reason as Error);
    };
    signal?.addEventListener('abort', abort, { once: true });
  });
}

export const systemClock: Clock = { now: () => performance.now(), wallTime: () => Date.now(), sleep, after };
