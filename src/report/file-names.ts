import { createHash } from 'node:crypto';
import { FILES } from './layout.js';

const LONGEST_NAME = 48;
const DEEPEST_FOLDER = 6;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name that every file system, URL and artifact store accepts. It holds no dot, so no extension either. */
export function safeName(text: string): string {
  const dashed = text.normalize().replace(/[^\p{L}\p{N}_-]+/gu, '-');
  const name = Array.from(dashed.replace(/^-+/, '')).slice(0, LONGEST_NAME).join('').replace(/-+$/, '');
  return name === '' || WINDOWS_DEVICE.test(name) ? `_${name}` : name;
}

/** The id itself where that is safe. Otherwise a hash keeps two ids apart, even on different shards. */
export function folderNameOf(id: string): string {
  const parts = id.split('/');
  if (parts.length <= DEEPEST_FOLDER && parts.every((part) => safeName(part) === part)) return id;
  return `${safeName(id)}-${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}

/** Whether a path read from a file can only lead downwards, on any system. Links are another matter. */
export function staysInside(file: string): boolean {
  return file.split('/').every((part) => !/^\.{0,2}$|[\\:\0\n]/.test(part));
}

/** Evidence takes the place of no report, and of no hidden file or folder. */
export function isEvidencePath(file: string): boolean {
  const [first = ''] = file.toLowerCase().split('/');
  return staysInside(file) && !/(^|\/)\./.test(file) && !Object.values<string>(FILES).includes(first);
}

/** Hands out names that differ even on a file system that ignores letter case. */
export class UniqueNames {
  private readonly taken = new Set<string>();

  claim(stem: string, extension = ''): string {
    let name = stem + extension;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}${extension}`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}
