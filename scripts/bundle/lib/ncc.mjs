import ncc from '@vercel/ncc';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** With the cache off, two builds are byte-identical. Types are checked by `npm run lint`. */
export function compile(entry, options = {}) {
  return ncc(path.join(root, entry), { cache: false, quiet: true, transpileOnly: true, ...options });
}

export function write(file, contents, mode = 0o644) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, contents, { mode });
}
