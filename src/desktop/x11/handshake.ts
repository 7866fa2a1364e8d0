import type net from 'node:net';
import type { Client, Setup } from 'x11';
import { codeOf } from '../../system/errors.js';
import { DisplayError } from '../desktop.js';
import { SOCKET_FOLDER, type Address } from './address.js';

export interface Greeting {
  readonly client: Client;
  readonly setup: Setup;
}

const OR_VIRTUAL = 'or use --display virtual.';

/** Without a cookie, the library looks one up in the user's authority file. */
export async function shakeHands({ name }: Address, socket: net.Socket, cookie?: Buffer): Promise<Greeting> {
  const connected = new Promise((resolve, reject) => {
    socket.once('connect', resolve).on('error', (error) => reject(unreachable(name, error)));
  });
  // The library is large. Here it is read while a new display's programs are starting.
  const [{ default: x11 }] = await Promise.all([import('x11'), connected]);
  return new Promise((resolve, reject) => {
    const auth = cookie && { name: 'MIT-MAGIC-COOKIE-1', data: cookie.toString('latin1') };
    const options = { display: name, stream: socket, auth, disableBigRequests: true };
    const client = x11.createClient(options, (error, setup) => {
      if (error) reject(refused(name));
      else resolve({ client, setup });
      // The library shares one table of atoms between all connections, but each server numbers its own.
      client.atoms = {};
      return true;
    });
    // Past the handshake these are refusals of requests without a reply, about windows that have closed.
    client.on('error', () => reject(refused(name)));
  });
}

function unreachable(name: string, error: Error): DisplayError {
  const cause = codeOf(error) ?? error.message;
  return new DisplayError(
    `no X server answers at display ${name} (${cause}). Start it, name the right display, ${OR_VIRTUAL} ` +
      `If it is running, check that it could put its socket in ${SOCKET_FOLDER}.`,
  );
}

/** The server hangs up as it gives its reason, which is often lost that way. */
function refused(name: string): DisplayError {
  return new DisplayError(
    `display ${name} refused the connection, most likely for want of authorization. ` +
      `Run as the desktop's user with XAUTHORITY set as it is there, ${OR_VIRTUAL}`,
  );
}
