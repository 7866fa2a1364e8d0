// A sandbox's folders are ordinary ones, since steps outside it read and write them. So they are watched.
import { execFile } from 'node:child_process';
import { readdir, readFile, stat, statfs } from 'node:fs/promises';

export const MOST_GIB = 2;
const MOST_BYTES = MOST_GIB * 2 ** 30;
/** Adding up the files is slow, so it waits until the disk has lost this much. */
const STEP_BYTES = 2 ** 26;
const POLL_MS = 200;

/** Calls `onExcess` once the folders have grown past the limit. Resolves when it knows how large they are now. */
export async function limitDisk(
  folders: readonly string[],
  signal: AbortSignal,
  onExcess: () => void,
): Promise<void> {
  const limit = (await usedBytes(folders)) + MOST_BYTES;
  let before = await freeBytes(folders);
  const look = async (): Promise<void> => {
    if (signal.aborted) return;
    const free = await freeBytes(folders);
    const hasShrunk = before - free >= STEP_BYTES;
    before = hasShrunk ? free : Math.max(before, free);
    if (hasShrunk && (await usedBytes(folders)) > limit) onExcess();
    else lookLater();
  };
  // An idle session does not keep the process alive.
  const lookLater = (): void => void setTimeout(() => void look(), POLL_MS).unref();
  lookLater();
}

async function freeBytes(folders: readonly string[]): Promise<number> {
  const disks = await Promise.all(folders.map((folder) => statfs(folder).catch(() => undefined)));
  return disks.reduce((sum, disk) => sum + (disk ? disk.bfree * disk.bsize : 0), 0);
}

async function usedBytes(folders: readonly string[]): Promise<number> {
  const [listed, deleted] = await Promise.all([listedBytes(folders), deletedBytes(folders)]);
  return listed + deleted;
}

/** A temporary file is often deleted as soon as it is open. The sandbox's processes have its folders in their variables. */
async function deletedBytes(folders: readonly string[]): Promise<number> {
  const sizes = new Map<number, number>();
  const orNothing = (): [] => [];
  for (const pid of (await readdir('/proc').catch(orNothing)).filter((name) => /^\d+$/.test(name))) {
    const environment = await readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '');
    if (!folders.some((folder) => environment.includes(folder))) continue;
    for (const number of await readdir(`/proc/${pid}/fd`).catch(orNothing)) {
      const file = await stat(`/proc/${pid}/fd/${number}`).catch(() => undefined);
      if (file?.isFile() && file.nlink === 0) sizes.set(file.ino, file.blocks * 512);
    }
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** Files come and go meanwhile, of which `du` complains. Its total is good all the same. */
function listedBytes(folders: readonly string[]): Promise<number> {
  return new Promise((resolve) =>
    execFile('du', ['-skc', '--', ...folders], (_error, output) =>
      resolve(1024 * Number(/(\d+)\t.*\n$/.exec(output)?.[1] ?? 0)),
    ),
  );
}
