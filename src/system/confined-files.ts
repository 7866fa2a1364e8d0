import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from './errors.js';
import { diskFiles, FileError, type Files } from './files.js';

const AGENT_REFUSAL =
  'lies outside what the agent lets a sequence reach. Use a relative path that stays inside';

/**
 * The disk under `roots`, paths with no link in them. Asking about anything else is an error rather than
 * "missing", so that `mode: absent` cannot pass on a file that was never looked for.
 */
export function confinedFiles(roots: string | readonly string[], refusal = AGENT_REFUSAL): Files {
  const confine = async (file: string): Promise<string> => {
    for (const root of [roots].flat()) if (await staysUnder(root, file)) return file;
    throw new FileError('unreadable', refusal);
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

/** The whole path of a file that the user names, which must lie in the working folder, links included. */
export async function pathInside(cwd: string, written: string): Promise<string> {
  const file = path.resolve(cwd, written);
  if (await staysUnder(cwd, file)) return file;
  throw new UsageError(`${written} lies outside the working folder. Name a path inside it`);
}

async function staysUnder(root: string, file: string): Promise<boolean> {
  return isUnder(root, file) && isUnder(root, await nearestReal(root, file));
}

export function isUnder(root: string, file: string): boolean {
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
