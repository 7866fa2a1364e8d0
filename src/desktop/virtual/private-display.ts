// What the X and the Wayland virtual display share: a folder, a session bus, a time limit and their removal.
import { unlessAborted } from '../../system/abort.js';
import { systemClock } from '../../system/clock.js';
import { codeOf, messageOf } from '../../system/errors.js';
import type { Environment } from '../../system/environment.js';
import { DisplayError } from '../desktop.js';
import type { DisplaySettings } from '../display-settings.js';
import { usesX11 } from '../drivers.js';
import { busAddress } from './environment.js';
import { createFolder, fillFolder, type Folder } from './folder.js';
import { installCommand, missingPackages, programsOf, type DisplaySystem } from './requirements.js';
import { DisplayPrograms } from './services.js';

export interface Stoppable {
  /** Ends its programs and removes its files. Never rejects. */
  readonly stop: () => Promise<void>;
}

type StartPrograms<Access> = (
  services: DisplayPrograms,
  folder: Folder,
  settings: DisplaySettings,
  outer: Environment,
) => Promise<Access>;

const START_LIMIT_MS = 30_000;

export async function startPrivateDisplay<Access>(
  system: DisplaySystem,
  startPrograms: StartPrograms<Access>,
  settings: DisplaySettings,
  outer: Environment,
  signal?: AbortSignal,
): Promise<Access & Stoppable> {
  checkRequirements(system, outer);
  const folder = await createFolder().catch(explain);
  const services = new DisplayPrograms();
  const start = async (): Promise<Access> => {
    await Promise.all([services.removeAtEnd(folder.root), fillFolder(folder, settings)]);
    return startPrograms(services, folder, settings, outer);
  };
  try {
    return { ...(await unlessLate(start(), signal)), stop: () => services.stop() };
  } catch (error) {
    await services.stop();
    return explain(error);
  }
}

export async function startSessionBus(
  services: DisplayPrograms,
  folder: Folder,
  env: Environment,
): Promise<void> {
  const bus = await services.start(sessionBusCommand(folder), env);
  const failure = await Promise.race([bus.spoke, bus.ended]);
  if (failure) throw failure;
}

export function sessionBusCommand(folder: Folder): [string, ...string[]] {
  return ['dbus-daemon', '--session', '--nofork', '--print-address', `--address=${busAddress(folder)}`];
}

function checkRequirements(system: DisplaySystem, { PATH }: Environment): void {
  const name = system === 'wayland' ? 'a Wayland display' : 'a virtual display';
  if (!usesX11()) throw new DisplayError(`${name} needs Linux. Use --display auto inside a desktop login.`);
  const missing = missingPackages(PATH, system);
  if (missing.length === 0) return;
  const programs = programsOf(system)
    .join(', ')
    .replace(/, (?=[^,]+$)/, ' and ');
  throw new DisplayError(
    `${name} needs programs that are not installed (${programs} must be on PATH). ` +
      `On Debian or Ubuntu: ${installCommand(missing)}`,
  );
}

function unlessLate<T>(starting: Promise<T>, signal?: AbortSignal): Promise<T> {
  const late = new AbortController();
  const message = `the virtual display did not start within ${START_LIMIT_MS / 1000} s. Check the machine's load and memory.`;
  const cancel = systemClock.after(START_LIMIT_MS, () => late.abort(new DisplayError(message)));
  return unlessAborted(late.signal, signal ? unlessAborted(signal, starting) : starting).finally(cancel);
}

function explain(error: unknown): never {
  if (typeof (error as NodeJS.ErrnoException | undefined)?.syscall !== 'string' || !codeOf(error))
    throw error;
  throw new DisplayError(
    `a virtual display could not be set up (${messageOf(error)}). Check that TMPDIR is a writable folder with free space.`,
  );
}
