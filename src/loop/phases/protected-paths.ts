import picomatch from 'picomatch';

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
