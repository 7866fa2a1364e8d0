// Which of the machine's files a sandbox shows. It starts from nothing, since even a read-only socket takes connections.
import { lstatSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isUnder } from '../../system/confined-files.js';
import type { Environment } from '../../system/environment.js';

/** A path in the sandbox, and the path outside that it stands for. */
export interface Mount {
  readonly at: string;
  readonly from: string;
  readonly kind: 'writable' | 'own' | 'shown' | 'link' | 'empty';
}

// prettier-ignore
const SYSTEM = [
  '/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/etc', '/opt', '/sys', '/nix/store', '/gnu/store',
  // Debian's packages keep links to these in /usr.
  '/var/cache/fontconfig', '/var/lib/aspell', '/var/lib/dbus', '/var/lib/dictionaries-common', '/var/lib/ghostscript',
  '/var/lib/libreoffice', '/var/lib/texmf', '/var/spool/libreoffice',
];
/** Naming one of these does not show it. Naming something in it does. */
const TOO_WIDE = ['/', '/home', '/run', '/tmp', '/var', '/var/lib', '/var/tmp'];
const NEVER_NAMED = ['/dev', '/proc', '/sys', '/tmp/.X11-unix'];

/** The user's own folders, which stay hidden even as the working folder or inside it. */
export function privateFolders(outer: Environment): string[] {
  const homes = [outer.HOME, orNothing(() => os.userInfo().homedir)].filter((home) => home !== undefined);
  const inHome = ['', '.cache', '.config', '.local', '.local/share'];
  const { XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_RUNTIME_DIR } = outer;
  return [
    ...homes.flatMap((home) => inHome.map((name) => path.join(home, name))),
    ...[XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_RUNTIME_DIR, os.tmpdir()],
  ]
    .flatMap((folder) => (folder && path.isAbsolute(folder) ? (realOf(folder) ?? []) : []))
    .filter((folder) => ![...TOO_WIDE, ...SYSTEM].includes(folder) && !isNeverNamed(folder));
}

/**
 * Bubblewrap's arguments for them.
 * @param own The sandbox's folders and the display's sockets.
 * @param named What is to be read-only, if it exists and may be shown.
 */
export function mountArguments(
  own: readonly Mount[],
  named: readonly string[],
  hidden: readonly string[],
  cwd: string,
): string[] {
  const mounts = [...SYSTEM.flatMap(systemMount), ...own];
  const around = (file: string): Mount | undefined =>
    byDepth(mounts.filter(({ at }) => isUnder(at, file))).at(-1);
  // A program may have left a link in the sandbox's own folders, to have its target shown the next time.
  const isOwn = (file: string): boolean => own.some(({ from }) => isUnder(from, file));
  const isBlank = (file: string): boolean => !/^(shown|link)$/.test(around(file)?.kind ?? '');
  for (const folder of new Set(hidden)) mounts.push({ at: folder, from: folder, kind: 'empty' });
  const shown = named.flatMap((at) => {
    const from = realOf(at);
    if (from === undefined || isOwn(at) || isOwn(from) || isNeverNamed(from)) return [];
    return TOO_WIDE.includes(from) || hidden.includes(from) ? [] : [{ at, from }];
  });
  for (const { at } of byDepth(shown.map(({ from }) => ({ at: from }))))
    if (isBlank(at)) mounts.push({ at, from: at, kind: 'shown' });
  // A link that is made in the shared /tmp would be in the way of the next program's.
  for (const { at, from } of byDepth(shown))
    if (isBlank(at)) mounts.push({ at, from, kind: around(at)?.kind === 'writable' ? 'shown' : 'link' });
  for (const socket of listeningSockets())
    if (around(socket)?.kind === 'shown') mounts.push({ at: socket, from: '/dev/null', kind: 'own' });
  const sealed = ['/', '/dev', ...new Set(hidden)];
  return [
    ...['--proc', '/proc', '--dev', '/dev'],
    ...byDepth(mounts).flatMap(argumentsOf),
    ...(isBlank(cwd) && !isOwn(cwd) ? ['--dir', cwd] : []),
    ...sealed.flatMap((folder) => ['--remount-ro', folder]),
    ...['--chdir', cwd],
  ];
}

function argumentsOf({ at, from, kind }: Mount): string[] {
  if (kind === 'empty') return ['--tmpfs', at];
  return [{ writable: '--bind', link: '--symlink', own: '--ro-bind', shown: '--ro-bind' }[kind], from, at];
}

function systemMount(at: string): Mount[] {
  const stats = orNothing(() => lstatSync(at));
  if (!stats) return [];
  const target = stats.isSymbolicLink() ? readlinkSync(at) : undefined;
  if (target !== undefined && /^\/?usr\//.test(target)) return [{ at, from: target, kind: 'link' }];
  return realOf(at) === undefined ? [] : [{ at, from: at, kind: 'shown' }];
}

/** Such as a database's in the working folder. */
function listeningSockets(): string[] {
  const files = readFileSync('/proc/net/unix', 'utf8').match(/(?<=^(\S+ +){7})\/.*/gm) ?? [];
  const reals = [...new Set(files)].flatMap((file) => realOf(file) ?? []);
  return reals.filter((file) => orNothing(() => lstatSync(file).isSocket()));
}

function isNeverNamed(file: string): boolean {
  return NEVER_NAMED.some((folder) => isUnder(folder, file));
}

function byDepth<T extends Pick<Mount, 'at'>>(mounts: readonly T[]): T[] {
  return mounts.toSorted((a, b) => a.at.length - b.at.length);
}

function realOf(file: string): string | undefined {
  return orNothing(() => realpathSync(file));
}

/** It may not exist, or be another user's. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
