import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Environment } from '../../system/environment.js';
import type { DisplayAccess } from '../desktop.js';
import { DEFAULT_SIZE, type DisplaySettings } from '../display-settings.js';
import { prepareAppearance, setFontResolution } from './appearance.js';
import { homeAt, sessionEnvironment } from './environment.js';
import { authorityFile, type Folder } from './folder.js';
import { OPENBOX_CONFIG, waitForOpenbox } from './openbox.js';
import { startPrivateDisplay, startSessionBus, type Stoppable } from './private-display.js';
import { lossOf, type DisplayPrograms } from './services.js';
import { startXvfb } from './xvfb.js';

const AS_X_CLIENT = { XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11', QT_QPA_PLATFORM: 'xcb' };

/** A private X server with a window manager, a session bus and a home folder. Its `env` holds only overrides. */
export function startVirtualDisplay(
  settings: DisplaySettings,
  outer: Environment,
  signal?: AbortSignal,
): Promise<DisplayAccess & Stoppable> {
  return startPrivateDisplay('x11', startPrograms, settings, outer, signal);
}

async function startPrograms(
  services: DisplayPrograms,
  folder: Folder,
  settings: DisplaySettings,
  outer: Environment,
): Promise<DisplayAccess> {
  const { size = DEFAULT_SIZE } = settings;
  const cookie = randomBytes(16);
  await Promise.all([
    writeFile(folder.authority, authorityFile(cookie), { mode: 0o600 }),
    writeFile(folder.openboxConfig, OPENBOX_CONFIG),
  ]);
  const xvfb = await startXvfb(services, size, folder.authority, outer);
  const env = {
    ...sessionEnvironment(folder, settings, outer),
    ...(await prepareAppearance('x11', folder, settings, outer)),
    ...AS_X_CLIENT,
    DISPLAY: xvfb.display,
    XAUTHORITY: folder.authority,
  };
  // With a home of its own, it neither reads the user's themes nor leaves its log in the empty one.
  const openbox = await services.start(['openbox', '--sm-disable', '--config-file', folder.openboxConfig], {
    ...outer,
    ...env,
    ...homeAt(folder.root),
  });
  const access = { env, cookie, lost: lossOf(xvfb, openbox), temporary: true };
  await Promise.all([
    startSessionBus(services, folder, { ...outer, ...env }),
    waitForOpenbox(access, size),
    setFontResolution(access, settings),
  ]);
  return access;
}
