import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';

/** Each program that a virtual display runs, and the Debian package that has it. */
const PACKAGES = {
  x11: { Xvfb: 'xvfb', openbox: 'openbox', 'dbus-daemon': 'dbus' },
  wayland: {
    sway: 'sway',
    python3: 'python3',
    'dbus-daemon': 'dbus',
    ...(process.getuid?.() === 0 && { setpriv: 'util-linux' }),
  },
};

export type DisplaySystem = keyof typeof PACKAGES;

export function programsOf(system: DisplaySystem): string[] {
  return Object.keys(PACKAGES[system]);
}

/** The Debian or Ubuntu packages that a virtual display needs and this machine lacks. */
export function missingPackages(searchPath = '', system: DisplaySystem = 'x11'): string[] {
  return Object.entries(PACKAGES[system])
    .filter(([program]) => !isOnPath(program, searchPath))
    .map(([, name]) => name);
}

export function isOnPath(program: string, searchPath = ''): boolean {
  return findOnPath(program, searchPath) !== undefined;
}

export function findOnPath(program: string, searchPath = ''): string | undefined {
  return searchPath
    .split(path.delimiter)
    .map((folder) => path.resolve(folder, program))
    .find(isExecutable);
}

export function installCommand(packages: readonly string[]): string {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  return `${sudo}apt-get install -y --no-install-recommends ${packages.join(' ')}`;
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
