import x11 from 'x11';
import { systemClock } from '../../system/clock.js';
import { DisplayError, type Button, type Desktop, type DisplayAccess } from '../desktop.js';
import { X11Clipboard } from './clipboard.js';
import { Connection } from './connection.js';
import { Keyboard } from './keyboard.js';
import { nudge, ping } from './ping.js';
import { Pointer } from './pointer.js';
import { displayProcesses } from './processes.js';
import { Screen } from './screen.js';
import { listLayers, windowManagerOf } from './window-manager.js';
import { focusWindow, listWindows } from './windows.js';

export interface X11Desktop extends Desktop {
  /** Resolves once a release, whoever sent it, has got past the window manager. */
  released(button: Button): Promise<void>;
}

/** A hung server must not hold up the end of a run. */
const CLOSING_LIMIT_MS = 1000;

export async function openX11Desktop(access: DisplayAccess, signal?: AbortSignal): Promise<X11Desktop> {
  const x = await Connection.open(access, signal);
  let pixels: Connection | undefined;
  try {
    pixels = await Connection.open(access, signal);
    return await desktopOn(x, pixels, access);
  } catch (error) {
    x.close();
    pixels?.close();
    throw error;
  }
}

async function desktopOn(
  x: Connection,
  pixels: Connection,
  { temporary }: DisplayAccess,
): Promise<X11Desktop> {
  const [screen, xtest, xkb] = await Promise.all([
    Screen.open(pixels, x),
    x.extension('xtest'),
    x.extension('xkb'),
  ]);
  if (!xtest || !xkb) {
    throw new DisplayError(
      `display ${x.address.name} lacks the ${xtest ? 'XKEYBOARD' : 'XTEST'} extension, which input needs. ` +
        'Enable it in that X server, or use --display virtual.',
    );
  }
  // A window manager may grab the server during a drag, and would then wait for ever for the button's release.
  xtest.GrabControl(true);
  let createdAt = -Infinity;
  // Qt answers a ping to those who listen for the first of these, and other toolkits for the second.
  x.client.ChangeWindowAttributes(x.root, {
    eventMask: x11.eventMask.StructureNotify | x11.eventMask.SubstructureNotify,
  });
  x.client.on('event', ({ name }) => name === 'CreateNotify' && (createdAt = systemClock.now()));
  const pointer = new Pointer(x, xtest);
  const keyboard = new Keyboard(x, xtest, xkb);
  return {
    capture: () => screen.capture(),
    untilChanged: (frame, limitMs, signal) => screen.changes.untilChanged(frame, limitMs, signal),
    movePointer: (to) => pointer.move(to),
    pointerPosition: () => pointer.position(),
    isPointerArrow: () => pointer.isArrow(),
    setButton: (button, state) => (state === 'down' ? pointer.press(button) : pointer.release(button)),
    click: (button) => pointer.click(button),
    released: (button) => pointer.released(button),
    scroll: (direction, notches) => pointer.scroll(direction, notches),
    setKey: (key, state) => (state === 'down' ? keyboard.press(key) : keyboard.release(key)),
    type: (text, typing) => keyboard.type(text, typing),
    windows: {
      list: () => listWindows(x),
      focus: ({ id }) => focusWindow(x, id),
      sinceCreatedMs: () => systemClock.now() - createdAt,
      minimised: () => listWindows(x, 'minimised'),
      answers: ({ id }, limitMs) => ping(x, id, limitMs),
      nudge: ({ id }) => nudge(x, id),
      displayProcesses: () => displayProcesses(x),
      layers: (windows) =>
        listLayers(
          x,
          windows.map(({ id }) => id),
        ),
      manager: windowManagerOf(x),
    },
    clipboard: new X11Clipboard(x),
    async close() {
      const cancel = systemClock.after(CLOSING_LIMIT_MS, () => x.close());
      if (!temporary) await Promise.allSettled([pointer.close(), keyboard.close()]);
      cancel();
      x.close();
      pixels.close();
    },
  };
}
