import { randomBytes } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { codeOf, EnvironmentError, whyNotWritten } from './errors.js';

/** What an interrupted write leaves behind; safe to delete while nothing is writing. */
export const PARTIAL_SUFFIX = '.partial';
/** The number is that of the process that writes it. */
const PARTIAL_NAME = /^\.(?:(\d+)-)?[\da-f]{16}\.partial$/;

const beingWritten = new Set<string>();

/** Once this resolves the file survives a crash; until then the old contents do. It keeps its mode and its owner. */
export async function writeAtomically(file: string, contents: string | Uint8Array): Promise<void> {
  const folder = path.dirname(file);
  const name = `.${process.pid}-${randomBytes(8).toString('hex')}${PARTIAL_SUFFIX}`;
  const partial = path.join(folder, name);
  const old = await stat(file).catch(() => undefined);
  beingWritten.add(name);
  try {
    const handle = await open(partial, 'wx', old?.mode);
    try {
      if (old) {
        // Only root may give a file away, and some disks have neither owners nor modes.
        await handle.chown(old.uid, old.gid).catch(() => undefined);
        await handle.chmod(old.mode).catch(() => undefined);
      }
      await handle.writeFile(contents);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  } finally {
    beingWritten.delete(name);
  }
  await syncFolder(folder);
}

/** As `writeAtomically`, for a file of the user's project. Rejects with an `EnvironmentError` that names the cause. */
export async function writeMakingFolder(file: string, contents: string | Uint8Array): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await removeLeftovers(path.dirname(file));
    await writeAtomically(file, contents);
  } catch (cause) {
    throw new EnvironmentError(`cannot write ${file}: ${whyNotWritten(cause)}`, { cause });
  }
}

/** Removes the partial files of writers that were killed. Never rejects. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const match = PARTIAL_NAME.exec(name);
    if (!match || beingWritten.has(name) || (match[1] && isAnotherProcess(Number(match[1])))) continue;
    await rm(path.join(folder, name)).catch(() => undefined);
  }
}

/** In a container, each run may have the number of the one before. */
function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Makes a rename or removal in the folder durable. Windows cannot open a folder, and journals both. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
