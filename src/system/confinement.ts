// What keeps some programs from starting on Ubuntu, and what to do about it.
import { readFile } from 'node:fs/promises';

const NAMESPACE_SETTING = 'kernel.apparmor_restrict_unprivileged_userns';
export const ALLOW_NAMESPACES = `sysctl -w ${NAMESPACE_SETTING}=0`;

const SANDBOX_REMEDY =
  'Chromium, Electron and WebKit need user namespaces for their sandboxes. ' +
  `Allow them with "sudo ${ALLOW_NAMESPACES}", or start Chromium or Electron with --no-sandbox`;
const SNAP_REMEDY =
  'A snap cannot start on a virtual display, since it needs the session bus of your login. ' +
  'Install the program from a .deb or an archive, or use --display auto on a desktop';

const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/The SUID sandbox helper binary|No usable sandbox!|bwrap: setting up uid map/, SANDBOX_REMEDY],
  [/is not a snap cgroup/, SNAP_REMEDY],
];

/** For what a program printed before it ended. */
export function remedyForOutput(output: string): string | undefined {
  return REMEDIES.find(([words]) => words.test(output))?.[1];
}

/** Ubuntu does since 24.04, for all but root. */
export async function restrictsNamespaces(): Promise<boolean> {
  const setting = await read(`/proc/sys/${NAMESPACE_SETTING.replace('.', '/')}`);
  return setting.trim() === '1' && process.getuid?.() !== 0;
}

/** What this machine would do to such programs. */
export async function confinementWarnings(isVirtual: boolean): Promise<string[]> {
  const [isRestricted, mounts] = await Promise.all([restrictsNamespaces(), read('/proc/mounts')]);
  return [
    ...(isRestricted ? [SANDBOX_REMEDY] : []),
    ...(isVirtual && / \/snap\/(chromium|firefox)\//.test(mounts)
      ? [`Your browser is a snap. ${SNAP_REMEDY}`]
      : []),
  ];
}

function read(file: string): Promise<string> {
  return readFile(file, 'utf8').catch(() => '');
}
