import picomatch from 'picomatch';

/** A glob that names a folder protects what is in it. Case is ignored, as it is on some runners' disks. */
export function protectedAmong(paths: readonly string[], globs: readonly string[]): string[] {
  const patterns = globs.map((glob) => glob.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '') || '**');
  const isProtected = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nocase: true, windows: false },
  );
  // A file's name may hold a line break, which no wildcard matches.
  return [...new Set(paths)].filter((path) => isProtected(path.replace(/[\n\r\u2028\u2029]/g, ' ')));
}
