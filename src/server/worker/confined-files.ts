import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { diskFiles, FileError, type Files } from '../../system/files.js';

/**
 * The disk under `root`, a path with no link in it. Asking about anything else is an error rather than
 * "missing", so that `mode: absent` cannot pass on a file that was never looked for.
 */
export function confinedFiles(root: string): Files {
  const confine = async (file: string): Promise<string> => {
    if (isUnder(root, file) && isUnder(root, await nearestReal(root, file))) return file;
    throw new FileError(
      'unreadable',
      'lies outside what the agent lets a sequence reach. Use a relative path that stays inside',
    );
  };
  return {
    read: async (file, maxBytes) => diskFiles.read(await confine(file), maxBytes),
    exists: async (file) => diskFiles.exists(await confine(file)),
    list: (folder) =>
      confine(folder).then(
        (inside) => diskFiles.list(inside),
        () => [],
      ),
  };
}

function isUnder(root: string, file: string): boolean {
  const relative = path.relative(root, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Where the links lead in as much of the path as exists. */
async function nearestReal(root: string, file: string): Promise<string> {
  let real = root;
  for (const name of path.relative(root, file).split(path.sep)) {
    const next = await realpath(path.join(real, name)).catch(() => undefined);
    if (next === undefined) break;
    real = next;
  }
  return real;
}
