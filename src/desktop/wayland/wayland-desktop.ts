import path from 'node:path';
import { PendingCalls } from '../../system/pending-calls.js';
import { DisplayError, type Desktop } from '../desktop.js';
import { WaylandClipboard } from './clipboard.js';
import type { Compositor } from './compositor.js';
import { Connection } from './connection.js';
import { Keyboard } from './keyboard.js';
import { Pointer } from './pointer.js';
import { Screen } from './screen.js';
import { SwayIpc } from './sway-ipc.js';
import { WaylandWindows } from './windows.js';

const SILENCE_MS = 5000;

/** The compositor is removed once this has closed, so nothing on it needs putting back. */
export async function openWaylandDesktop(compositor: Compositor, signal?: AbortSignal): Promise<Desktop> {
  const { size, scale, scratch } = compositor;
  const error = (): Error =>
    new DisplayError(
      `the Wayland compositor did not answer within ${SILENCE_MS / 1000} s. Check the machine's load and memory.`,
    );
  const calls = new PendingCalls({ silence: { limitMs: SILENCE_MS, error } });
  calls.failOn(compositor.lost);
  const opened = calls.failOn(signal);
  const wayland = new Connection(compositor.driverSocket, calls);
  const sway = new SwayIpc(compositor.swaySocket, calls);
  const windows = new WaylandWindows(wayland, sway, size, scale, compositor.pids);
  const disconnect = (): void => {
    calls.fail(new DisplayError('the Wayland display has been closed'));
    for (const part of [windows, wayland, sway]) part.close();
  };
  try {
    await wayland.sync();
    const seat = wayland.bind('wl_seat', 1);
    const pointer = new Pointer(wayland, seat, size);
    const keyboard = await Keyboard.open(wayland, seat, path.join(scratch, 'keymap'));
    await pointer.move({ x: size.width, y: size.height });
    const screen = await Screen.open(wayland, size, path.join(scratch, 'screen'));
    return {
      capture: () => screen.capture(),
      untilNextFrame: () => screen.untilNextFrame(),
      movePointer: (to) => pointer.move(to),
      setButton: (button, state) => pointer.setButton(button, state),
      scroll: (direction, notches) => pointer.scroll(direction, notches),
      setKey: (key, state) => (state === 'down' ? keyboard.press(key) : keyboard.release(key)),
      type: (text, typing) => keyboard.type(text, typing),
      windows,
      clipboard: new WaylandClipboard(wayland, seat, scratch),
      async close() {
        disconnect();
        await screen.close().catch(() => undefined);
      },
    };
  } catch (failure) {
    disconnect();
    throw failure;
  } finally {
    opened();
  }
}
