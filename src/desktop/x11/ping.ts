import x11, { type XEvent } from 'x11';
import { systemClock } from '../../system/clock.js';
import { unlessRefused, type Connection } from './connection.js';
import { listsAtom } from './properties.js';
import { focusedWindows } from './windows.js';

/** For a program that cannot be asked, such as xterm. */
const BLIND_WAIT_MS = 300;

/** Resolves once the program with the keyboard has read the keys sent so far, or after `limitMs`. */
export async function waitForFocusedProgram(x: Connection, limitMs: number): Promise<void> {
  for (const window of await focusedWindows(x)) {
    if (await unlessRefused(listsAtom(x, window, 'WM_PROTOCOLS', '_NET_WM_PING')))
      return ping(x, window, limitMs);
  }
  await systemClock.sleep(BLIND_WAIT_MS);
}

/** A program handles its events in order, and answers a ping by sending it on to the root window. */
async function ping(x: Connection, window: number, limitMs: number): Promise<void> {
  const { client, root } = x;
  const [protocols, pingAtom] = await Promise.all([x.atom('WM_PROTOCOLS'), x.atom('_NET_WM_PING')]);
  const stamp = client.seq_num;
  const answers: XEvent[] = [];
  const listen = (event: XEvent): void => {
    if (event.message_type === protocols && event.data?.[0] === pingAtom && event.data[1] === stamp)
      answers.push(event);
  };
  client.on('event', listen);
  try {
    await x.perform(() => {
      client.ChangeWindowAttributes(root, { eventMask: x11.eventMask.SubstructureNotify });
      client.SendClientMessage(window, window, protocols, 32, [pingAtom, stamp, window], 0);
    });
    const giveUpAt = systemClock.now() + limitMs;
    while (
      answers.length === 0 &&
      systemClock.now() < giveUpAt &&
      (await focusedWindows(x)).includes(window)
    ) {
      await systemClock.sleep(2);
    }
  } finally {
    client.off('event', listen);
  }
}
