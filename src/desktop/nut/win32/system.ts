import { messageOf } from '../../../system/errors.js';
import { DisplayError } from '../../desktop.js';
import { paced, type System } from '../system.js';
import { windowsClipboard } from './clipboard.js';
import { typeCharacter } from './keys.js';
import { checkLogin, readLogin } from './login.js';
import { user32, type User32 } from './user32.js';
import { listLayers, listWindows } from './window-list.js';
import { answers, focus, windowManager } from './window-requests.js';

const WHEEL_DELTA = 120;
/** Programs that take text through the input method, as Notepad 11 does, repeat or lose characters 20 ms apart. */
const LEAST_INTERVAL_MS = 50;

export function openWin32(): System {
  const api = load();
  const requireDesktop = (): void => checkLogin(readLogin(api));
  const onDesktop = <T>(work: () => T): Promise<T> => Promise.resolve().then(requireDesktop).then(work);
  requireDesktop();
  return {
    notch: WHEEL_DELTA,
    requireDesktop,
    windows: (capture) => ({
      list: () => onDesktop(() => listWindows(api, capture(), 'window')),
      minimised: () => onDesktop(() => listWindows(api, capture(), 'minimised')),
      layers: (windows) => onDesktop(() => listLayers(api, capture(), windows)),
      focus: ({ id }) => focus(api, id),
      answers: ({ id }, limitMs) => answers(api, id, limitMs),
      manager: windowManager(api, capture),
    }),
    clipboard: windowsClipboard(),
    typeText: (text, typing) =>
      paced(text, { ...typing, intervalMs: Math.max(typing.intervalMs, LEAST_INTERVAL_MS) }, (character) =>
        onDesktop(() => typeCharacter(api, character)),
      ),
    close: () => Promise.resolve(),
  };
}

function load(): User32 {
  try {
    return user32();
  } catch (error) {
    throw new DisplayError(
      `Windows's libraries could not be called (${messageOf(error).replace(/\s+/g, ' ')}). ` +
        'Sightloop needs Windows 10 or later, the x64 build of Node, and leave to load its win32/koffi.node.',
    );
  }
}
