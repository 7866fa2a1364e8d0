// What is asked of a window. None of it waits on the window's program in this thread, since that may have hung.
import { systemClock } from '../../../system/clock.js';
import type { Size } from '../../../vision/geometry.js';
import { DisplayError, type WindowManager } from '../../desktop.js';
import { tapHarmlessKey } from './keys.js';
import type { Handle, User32 } from './user32.js';
import { has, inRealPixels, shapeOf, STYLE, textOf, viewOf } from './window-list.js';

const [WM_NULL, WM_CLOSE] = [0, 0x10];
const [MAXIMISE, MINIMISE, RESTORE] = [3, 6, 9];
/** Neither moved, raised nor activated, and not waited for. */
const SIZE_ONLY = 0x2 | 0x4 | 0x10 | 0x4000;
const PLACE_ONLY = 0x1 | 0x4 | 0x10 | 0x4000;
/** Windows shows one of these in place of a window that has hung. */
const GHOST_CLASS = 'Ghost';
const RESTORING_MS = 2000;
const POLL_MS = 20;

/** Windows lets a background process choose the foreground window only if the last input came from that process. */
export async function focus(api: User32, id: Handle): Promise<void> {
  await restoreWhile(api, id, api.isMinimised);
  // A window under a modal dialog would take the keyboard, and drop the keys.
  const target = api.isEnabled(id) ? id : api.lastPopup(id);
  if (api.setForeground(target) && api.foreground() === target) return;
  tapHarmlessKey(api);
  api.setForeground(target);
}

/** A sent message overtakes input that still waits in the queue. So this shows only that the program is not busy. */
export async function answers(api: User32, id: Handle, limitMs: number): Promise<boolean | undefined> {
  if (textOf(api.className, id) === GHOST_CLASS) return false;
  const start = systemClock.now();
  const answered = await new Promise<number>((resolve, reject) => {
    api.send.async(id, WM_NULL, 0, 0, 0, Math.ceil(limitMs), null, (error: Error | null, result) =>
      error ? reject(error) : resolve(result),
    );
  });
  if (answered || !api.exists(id)) return true;
  // A failure that comes at once is a refusal. Its code stays behind, in the thread that made the call.
  return systemClock.now() - start < limitMs / 2 ? undefined : false;
}

export function windowManager(api: User32, capture: () => Size): WindowManager {
  // Windows would do either to any window, even one that a user could not do it to.
  const allows = (id: Handle, style: number): boolean => has(shapeOf(api, id)?.style ?? 0, style);
  return {
    close({ id }) {
      if (api.post(id, WM_CLOSE, 0, 0) || !api.exists(id)) return Promise.resolve();
      const fix = 'If its program is elevated, run Sightloop elevated too.';
      return Promise.reject(new DisplayError(`Windows refused to close the window. ${fix}`));
    },
    maximize({ id }) {
      if (allows(id, STYLE.maximisable)) api.show(id, MAXIMISE);
      return Promise.resolve();
    },
    isMaximized: ({ id }) => Promise.resolve(api.isMaximised(id) !== 0),
    minimize({ id }) {
      if (allows(id, STYLE.minimisable)) api.show(id, MINIMISE);
      return Promise.resolve();
    },
    // Windows has no such state: a program drops its title bar and covers the screen.
    isFullscreen: ({ id, box }) =>
      Promise.resolve(
        !allows(id, STYLE.caption) && box.width >= capture().width && box.height >= capture().height,
      ),
    async move({ id }, corner) {
      await restoreWhile(api, id, api.isMaximised);
      inRealPixels(api, () => {
        const [shape, view] = [shapeOf(api, id), viewOf(api, capture())];
        if (!shape) return;
        const outer = (axis: 'x' | 'y', side: keyof Size): number =>
          Math.round((corner[axis] * view.monitor[side]) / view.capture[side]) +
          (shape.frame[axis] - shape.inside[axis]);
        api.place(id, 0, outer('x', 'width'), outer('y', 'height'), 0, 0, PLACE_ONLY);
      });
    },
    async resize({ id }, size) {
      await restoreWhile(api, id, api.isMaximised);
      if (!allows(id, STYLE.resizable)) return;
      inRealPixels(api, () => {
        const [shape, view] = [shapeOf(api, id), viewOf(api, capture())];
        if (!shape) return;
        const outer = (side: keyof Size): number =>
          Math.round((size[side] * view.monitor[side]) / view.capture[side]) +
          (shape.frame[side] - shape.inside[side]);
        api.place(id, 0, 0, 0, outer('width'), outer('height'), SIZE_ONLY);
      });
    },
  };
}

async function restoreWhile(api: User32, id: Handle, isInState: (id: Handle) => number): Promise<void> {
  if (!isInState(id)) return;
  api.show(id, RESTORE);
  const giveUpAt = systemClock.now() + RESTORING_MS;
  while (isInState(id) && systemClock.now() < giveUpAt) await systemClock.sleep(POLL_MS);
  // The state changes before the size does.
  await answers(api, id, RESTORING_MS);
}
