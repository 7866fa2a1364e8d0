import { UsageError } from '../system/errors.js';
import type { Environment } from '../system/environment.js';
import type { Desktop } from './desktop.js';

/** The display that a driver is to open. */
export interface Target {
  /** Overrides of this process's environment that lead to it: DISPLAY, above all. */
  readonly env: Environment;
  /** Its MIT-MAGIC-COOKIE-1, when that is not in the user's authority file. */
  readonly cookie?: Buffer;
  /** Aborts, with a `DisplayError`, when a program that the display needs has ended. */
  readonly lost?: AbortSignal;
  /** It is removed once the driver has closed, so nothing on it needs putting back. */
  readonly temporary?: boolean;
}

type OpenDriver = (target: Target, signal?: AbortSignal) => Promise<Desktop>;

const DRIVERS = {
  x11: async () => (await import('./x11/x11-desktop.js')).openX11Desktop,
  nut: async () => (await import('./nut/nut-desktop.js')).openNutDesktop,
} satisfies Record<string, () => Promise<OpenDriver>>;

export type DriverName = keyof typeof DRIVERS;

export function usesX11(): boolean {
  return process.platform !== 'win32' && process.platform !== 'darwin';
}

export function driverName(): DriverName {
  const chosen = process.env.SIGHTLOOP_DRIVER?.trim().toLowerCase();
  if (!chosen) return usesX11() ? 'x11' : 'nut';
  if (Object.hasOwn(DRIVERS, chosen)) return chosen as DriverName;
  throw new UsageError(`SIGHTLOOP_DRIVER is "${chosen}". Use one of: ${Object.keys(DRIVERS).join(', ')}.`);
}

export async function openDriver(name: DriverName, target: Target, signal?: AbortSignal): Promise<Desktop> {
  const open = await DRIVERS[name]();
  return open(target, signal);
}
