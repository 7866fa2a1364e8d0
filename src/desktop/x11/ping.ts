// A program handles its events in order, and answers a _NET_WM_PING by sending it on to the root window, whose
// events x11-desktop.ts has asked for.
import { systemClock } from '../../system/clock.js';
import { unlessRefused, type Connection } from './connection.js';
import { listsAtom } from './properties.js';
import { focusedWindows } from './windows.js';

/** For a program that cannot be asked, such as xterm. */
const BLIND_WAIT_MS = 300;
/** How often a window that has not answered is checked for having closed. */
const POLL_MS = 20;

interface Pings {
  /** By the stamp of each ping that is out, what to call when it comes back. */
  readonly waiting: Map<number | undefined, () => void>;
  /** Some toolkits offer to answer, but send it where nobody hears. So only a window that once did can fall silent. */
  readonly isHeard: Map<number | undefined, boolean>;
}

const pingsByConnection = new WeakMap<Connection, Pings>();
let lastStamp = 0;

/** Resolves once the program with the keyboard has read the keys sent so far, or after `limitMs`. */
export async function waitForFocusedProgram(
  x: Connection,
  limitMs: number,
  blindMs = BLIND_WAIT_MS,
): Promise<void> {
  for (const window of await focusedWindows(x)) if ((await ping(x, window, limitMs)) !== undefined) return;
  await systemClock.sleep(blindMs);
}

/** Whether the window answered in time, or closed. Nothing if it does not take pings, or has never answered one. */
export async function ping(x: Connection, window: number, limitMs: number): Promise<boolean | undefined> {
  const takesPings = (): Promise<boolean | undefined> =>
    unlessRefused(listsAtom(x, window, 'WM_PROTOCOLS', '_NET_WM_PING'));
  const [protocols, pingAtom, canAsk] = await Promise.all([
    x.atom('WM_PROTOCOLS'),
    x.atom('_NET_WM_PING'),
    takesPings(),
  ]);
  const { waiting, isHeard } = pingsOf(x, pingAtom);
  if (!canAsk || isHeard.get(window) === false) return undefined;
  const [stamp, answered] = [++lastStamp, new AbortController()];
  waiting.set(stamp, () => answered.abort());
  try {
    await x.perform(() =>
      x.client.SendClientMessage(window, window, protocols, 32, [pingAtom, stamp, window], 0),
    );
    for (const giveUpAt = systemClock.now() + limitMs; systemClock.now() < giveUpAt;) {
      await systemClock.sleep(POLL_MS, answered.signal).catch(() => undefined);
      if (answered.signal.aborted || !(await takesPings())) return true;
    }
    if (isHeard.get(window)) return answered.signal.aborted;
    isHeard.set(window, false);
    return undefined;
  } finally {
    waiting.delete(stamp);
  }
}

/** Tells the window that none of it has to be drawn again. Gives false if it has closed. */
export async function nudge(x: Connection, window: number): Promise<boolean> {
  const event = { name: 'Expose', wid: window, x: 0, y: 0, width: 0, height: 0, count: 0 };
  const sent = x.perform(() => x.client.SendEvent(window, 0, 0, event));
  return (await unlessRefused(sent.then(() => true))) ?? false;
}

function pingsOf(x: Connection, pingAtom: number): Pings {
  const known = pingsByConnection.get(x);
  if (known) return known;
  const pings: Pings = { waiting: new Map(), isHeard: new Map() };
  pingsByConnection.set(x, pings);
  x.client.on('event', ({ data }) => {
    const [protocol, stamp, window] = Array.isArray(data) ? data : [];
    if (protocol !== pingAtom) return;
    pings.isHeard.set(window, true);
    pings.waiting.get(stamp)?.();
  });
  return pings;
}
