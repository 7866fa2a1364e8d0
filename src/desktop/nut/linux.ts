import type { DisplayAccess } from '../desktop.js';
import { openX11Desktop } from '../x11/x11-desktop.js';
import type { System } from './system.js';

/**
 * On X11 libnut types `1` for `!` and drops what is not ASCII, and it lists a window manager's frames for its
 * windows, so the x11 driver does those two things. Opening it also explains a display that would crash libnut.
 */
export async function openLinux(access: DisplayAccess, signal?: AbortSignal): Promise<System> {
  const x11 = await openX11Desktop(access, signal);
  return {
    notch: 1,
    windows: () => x11.windows,
    clipboard: x11.clipboard,
    typeText: (text, typing) => x11.type(text, typing),
    released: (button) => x11.released(button),
    close: () => x11.close(),
  };
}
