import { systemClock } from '../../system/clock.js';
import type { Typing } from '../desktop.js';

/** Sends each item with the typing's interval between them, until its signal aborts. */
export async function paced<T>(
  items: Iterable<T>,
  typing: Typing,
  send: (item: T) => Promise<void>,
): Promise<void> {
  let pauseMs = 0;
  for (const item of items) {
    await systemClock.sleep(pauseMs, typing.signal);
    await send(item);
    pauseMs = typing.intervalMs;
  }
}
