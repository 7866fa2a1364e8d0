import { systemClock } from '../../system/clock.js';
import type { Size } from '../../vision/geometry.js';
import type { Button, Clipboard, Typing, Windows } from '../desktop.js';
import type { Call, NativeWindows } from './protocol.js';

/** What the nut-js driver does differently on each operating system. */
export interface System {
  /** One notch of the wheel, in the units that libnut passes on. */
  readonly notch: number;
  /** Throws if the desktop has been locked or taken away, where that can be asked with every capture. */
  requireDesktop?(): void;
  /** Takes the place of libnut's window list, where that is of no use. It is told the size of the last capture. */
  windows?(capture: () => Size): Windows | undefined;
  readonly clipboard?: Clipboard;
  /** Takes the place of libnut's answer, where only that is wrong. */
  listWindows?(): Promise<NativeWindows>;
  /** A move is only posted, and a press would happen wherever the pointer still is. */
  readonly movesLate?: true;
  /** Enters printable characters exactly, whatever the layout. */
  typeText(text: string, typing: Typing, call: Call): Promise<void>;
  /** Waits for a released button to reach its program, where later input could overtake it. */
  released?(button: Button): Promise<void>;
  close(): Promise<void>;
}

/** Sends each item with the typing's interval between them, until its signal aborts. */
export async function paced<T>(
  items: Iterable<T>,
  typing: Typing,
  send: (item: T) => Promise<void>,
): Promise<void> {
  for (const [index, item] of [...items].entries()) {
    if (index > 0) await typing.between?.();
    await systemClock.sleep(index > 0 ? typing.intervalMs : 0, typing.signal);
    await send(item);
  }
}
