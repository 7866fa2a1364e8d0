import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Environment } from '../../system/environment.js';
import type { Size } from '../../vision/geometry.js';
import { DEFAULT_SIZE, type DisplaySettings } from '../display-settings.js';
import { prepareAppearance } from '../virtual/appearance.js';
import { sessionEnvironment } from '../virtual/environment.js';
import type { Folder } from '../virtual/folder.js';
import { startPrivateDisplay, startSessionBus, type Stoppable } from '../virtual/private-display.js';
import { lossOf, type DisplayPrograms } from '../virtual/services.js';
import { startSway } from './sway.js';

/** A private sway with no monitor, a session bus and a home folder. */
export interface Compositor {
  /** Overrides for the programs on it. */
  readonly env: Environment;
  readonly size: Size;
  readonly scale: number;
  readonly driverSocket: string;
  readonly swaySocket: string;
  /** A private folder for the files that the driver shares with it. */
  readonly scratch: string;
  /** Of sway and the relay. */
  readonly pids: readonly number[];
  /** Aborts, with a `DisplayError`, when a program that it needs has ended. */
  readonly lost: AbortSignal;
}

const SOCKET = 'wayland-0';
const AS_WAYLAND_CLIENT = {
  WAYLAND_DISPLAY: SOCKET,
  XDG_SESSION_TYPE: 'wayland',
  GDK_BACKEND: 'wayland',
  QT_QPA_PLATFORM: 'wayland',
  SDL_VIDEODRIVER: 'wayland',
  MOZ_ENABLE_WAYLAND: '1',
  ELECTRON_OZONE_PLATFORM_HINT: 'wayland',
  // A program that knows only X must fail, not open on the user's own screen.
  DISPLAY: undefined,
  XAUTHORITY: undefined,
};

export function startCompositor(
  settings: DisplaySettings,
  outer: Environment,
  signal?: AbortSignal,
): Promise<Compositor & Stoppable> {
  return startPrivateDisplay('wayland', startPrograms, settings, outer, signal);
}

async function startPrograms(
  services: DisplayPrograms,
  folder: Folder,
  settings: DisplaySettings,
  outer: Environment,
): Promise<Compositor> {
  const { size = DEFAULT_SIZE, scale = 1, fonts } = settings;
  const env = {
    ...sessionEnvironment(folder, settings, outer),
    ...(await prepareAppearance('wayland', folder, settings, outer)),
    ...AS_WAYLAND_CLIENT,
  };
  const [sway] = await Promise.all([
    startSway(services, folder, { size, scale, fonts }, outer),
    startSessionBus(services, folder, { ...outer, ...env }),
  ]);
  const driverSocket = path.join(folder.root, 'driver');
  const sockets = [sway.waylandSocket, path.join(folder.runtime, SOCKET), driverSocket];
  // scripts/bundle.mjs puts it beside this bundle.
  const script = fileURLToPath(import.meta.url).replace(/[^/]+$/, 'wayland-relay.py');
  // The system's Python comes first, since a version manager's may be old, and is slow to start.
  const relay = await services.start(
    ['python3', '-I', '-S', script, ...sockets],
    { PATH: `/usr/bin:${outer.PATH ?? ''}` },
    'Wayland relay',
  );
  const failure = await Promise.race([relay.spoke, relay.ended]);
  if (failure) throw failure;
  return {
    env,
    size,
    scale,
    driverSocket,
    swaySocket: sway.ipcSocket,
    scratch: folder.root,
    pids: [sway, relay].flatMap(({ process }) => process.pid ?? []),
    lost: lossOf(sway, relay),
  };
}
