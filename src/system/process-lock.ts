import { createHash } from 'node:crypto';
import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { createServer } from 'node:net';
import { codeOf } from './errors.js';

export type Unlock = () => Promise<void>;

/** The BSDs' flag for taking `flock` while opening. Node has no name for it. */
const O_EXLOCK = 0x20;
/** Node versions differ in whether they pad an abstract socket's name, so it is given at full length. */
const ABSTRACT_NAME_LENGTH = 108;

/**
 * A lock that the system frees when the process dies, so that `kill -9` leaves nothing stale to judge.
 * Gives `undefined` if another process holds it.
 */
export async function tryLock(file: string): Promise<Unlock | undefined> {
  try {
    return await (['linux', 'win32'].includes(process.platform) ? holdName(file) : holdFile(file));
  } catch (error) {
    if (['EADDRINUSE', 'EAGAIN'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

async function holdName(file: string): Promise<Unlock> {
  const name = `sightloop-${createHash('sha256').update(file).digest('hex')}`;
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(ABSTRACT_NAME_LENGTH, '-');
  const server = createServer((socket) => socket.destroy()).unref();
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(address, resolve));
  return () => new Promise((resolve) => server.close(() => resolve()));
}

async function holdFile(file: string): Promise<Unlock> {
  const handle = await open(`${file}.lock`, constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  return () => handle.close();
}
