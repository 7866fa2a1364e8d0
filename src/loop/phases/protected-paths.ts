import picomatch from 'picomatch';
import type { ChangedPath } from '../github/forge.js';
import { DEFAULT_PATHS } from '../settings/values.js';

/** By default a new sequence is welcome, but not a new workflow, which could report a check or read the secrets. */
export function protectedChanges(changes: readonly ChangedPath[], globs: readonly string[]): string[] {
  const withDefault = (...defaults: string[]): string[] =>
    globs.flatMap((glob) => (glob.toLowerCase() === DEFAULT_PATHS ? defaults : glob));
  const added = changes.filter(({ isNew }) => isNew).map(({ path }) => path);
  const existing = changes.filter(({ isNew }) => !isNew).map(({ path }) => path);
  return [
    ...protectedAmong(existing, withDefault('.github/**', 'sequences/**')),
    ...protectedAmong(added, withDefault('.github/**')),
  ].sort();
}

/** A glob that names a folder protects what is in it. Case is ignored, as it is on some runners' disks. */
export function protectedAmong(paths: readonly string[], globs: readonly string[]): string[] {
  const isProtected = picomatch(
    globs.map(patternOf).flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nocase: true, windows: false },
  );
  // A file's name may hold a line break, which no wildcard matches.
  return [...new Set(paths)].filter((path) =>
    isProtected(path.normalize().replace(/[\n\r\u2028\u2029]/g, ' ')),
  );
}

function patternOf(glob: string): string {
  const relative =
    glob
      .normalize()
      .replaceAll('\\', '/')
      .replace(/^\.?\/|\/$/g, '') || '**';
  // picomatch would read the brackets of `app/(auth)` as a group, and protect `app/auth` instead.
  return relative.replace(/(?<![@?*+!])\(([^()|]*)\)/g, '\\($1\\)');
}
