import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Environment } from '../../system/process.js';
import type { Size } from '../../vision/geometry.js';
import { socketFile } from '../x11/address.js';
import type { Service, Services } from './services.js';

export interface Xvfb extends Service {
  readonly display: string;
}

const ATTEMPTS = 3;
const ANY_HOST = 0xffff;

/** An authority file with one cookie, good for any host and display number. */
export function authorityFile(cookie: Buffer): Buffer {
  const word = (value: number): Buffer => Buffer.from([value >> 8, value & 0xff]);
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), cookie];
  return Buffer.concat([word(ANY_HOST), ...fields.flatMap((field) => [word(field.length), field])]);
}

/**
 * Left to choose a number, Xvfb takes no lock and replaces the socket of a server that it cannot see, such as
 * the host's from a container. Given one, it locks it, so the loser of a race ends and another is tried.
 */
export async function startXvfb(
  services: Services,
  { width, height }: Size,
  authority: string,
  env: Environment,
): Promise<Xvfb> {
  for (let attempt = 1; ; attempt++) {
    const number = unusedNumber();
    // prettier-ignore
    const server = await services.start([
      'Xvfb', `:${number}`, '-displayfd', '1', '-auth', authority, '-nolisten', 'tcp', '-noreset',
      '-screen', '0', `${width}x${height}x24`, '-dpi', '96', '-s', '0', '-nocursor',
    ], env);
    // A server that is killed cannot remove its lock and its socket.
    void server.process.exited.then(({ signal }) => signal && removeFiles(number));
    const failure = await Promise.race([server.spoke, server.ended]);
    if (!failure) return { ...server, display: `:${number}` };
    if (attempt === ATTEMPTS || !/already (active|running)/.test(failure.message)) throw failure;
  }
}

function filesOf(number: number): string[] {
  return [socketFile(number), `/tmp/.X${number}-lock`];
}

function unusedNumber(): number {
  for (;;) {
    const number = randomInt(1000, 10_000);
    if (!filesOf(number).some((file) => existsSync(file))) return number;
  }
}

function removeFiles(number: number): Promise<unknown> {
  return Promise.allSettled(filesOf(number).map((file) => rm(file)));
}
