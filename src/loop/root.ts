import { existsSync } from 'node:fs';
import path from 'node:path';

/** The root of the git repository that holds a folder, or outside one the folder itself. */
export function rootOf(start: string): string {
  for (let folder = start; ; folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, '.git'))) return folder;
    if (folder === path.dirname(folder)) return start;
  }
}
