import { existsSync, readFileSync } from 'node:fs';
import type { NetConnectOpts } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { codeOf, messageOf } from '../../system/errors.js';
import { DisplayError } from '../desktop.js';

export interface Address {
  /** As in DISPLAY. */
  readonly name: string;
  readonly screen: number;
  readonly socket: NetConnectOpts;
}

const FIRST_TCP_PORT = 6000;
const LAST_TCP_PORT = 65535;

export const SOCKET_FOLDER = '/tmp/.X11-unix';

export function socketFile(display: number): string {
  return `${SOCKET_FOLDER}/X${display}`;
}

/** A server that cannot write to the folder has only its abstract socket, which Node 20 fails to reach. */
function localSocket(display: number): string {
  const file = socketFile(display);
  return process.platform === 'linux' && !existsSync(file) ? `\0${file}` : file;
}

/** The library would take a missing name for `:0` and a missing socket for TCP, so it is given neither. */
export function parseAddress(name: string): Address {
  const [, host, display, screen = '0'] = /^([\w.-]*):(\d+)(?:\.(\d+))?$/.exec(name) ?? [];
  const port = FIRST_TCP_PORT + Number(display);
  const isLocal = host === '' || host === 'unix';
  if (host === undefined || (!isLocal && port > LAST_TCP_PORT)) {
    throw new DisplayError(
      `DISPLAY is "${name}", which is not an X display such as :0. Correct it, or use --display virtual.`,
    );
  }
  const socket = isLocal ? { path: localSocket(Number(display)) } : { host, port, noDelay: true };
  return { name, screen: Number(screen), socket };
}

/** The library reads this file in a callback, where any failure but absence would end the process. */
export function checkAuthorityFile(): void {
  const { XAUTHORITY: named = '' } = process.env;
  const file = named === '' ? path.join(os.homedir(), '.Xauthority') : named;
  try {
    readFileSync(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return;
    throw new DisplayError(
      `cannot read the X authority file ${file} (${codeOf(error) ?? messageOf(error)}). ` +
        "Run as the desktop's user, or set XAUTHORITY to a file that holds its cookie.",
    );
  }
}
