import net from 'node:net';
import x11, { type Client, type Extensions, type Reply, type Setup } from 'x11';
import { codeOf } from '../../system/errors.js';
import { DisplayError } from '../desktop.js';
import type { Target } from '../drivers.js';
import { PendingCalls } from '../pending-calls.js';
import { checkAuthorityFile, parseAddress, type Address } from './address.js';

/** The server turned one request down, most often because its window has just closed. */
export class Refusal extends DisplayError {}

const SILENCE_LIMIT_MS = 5000;
const OR_VIRTUAL = 'or use --display virtual.';

/** Requests to an X server as promises, which all reject once it has gone or hangs. */
export class Connection {
  private readonly atoms = new Map<string, Promise<number>>();

  private constructor(
    readonly address: Address,
    readonly client: Client,
    readonly setup: Setup,
    readonly root: number,
    private readonly calls: PendingCalls,
  ) {}

  /** The signal is for the opening alone. */
  static async open({ env, cookie, lost }: Target, signal?: AbortSignal): Promise<Connection> {
    const address = parseAddress(env.DISPLAY ?? process.env.DISPLAY ?? '');
    if (!cookie) checkAuthorityFile();
    const { socket, calls } = connect(address);
    calls.failOn(lost);
    const stopWatching = calls.failOn(signal);
    try {
      const { client, setup } = await calls.track(() => shakeHands(address, socket, cookie));
      const screen = setup.screen[address.screen];
      if (!screen) throw new DisplayError(`display ${address.name} has no screen ${address.screen}. Use .0`);
      return new Connection(address, client, setup, screen.root, calls);
    } catch (error) {
      socket.destroy();
      throw error;
    } finally {
      stopWatching();
    }
  }

  request<T>(send: (reply: Reply<T>) => void): Promise<T> {
    return this.calls.track(
      () =>
        new Promise<T>((resolve, reject) => {
          send((error, value) => {
            if (error)
              reject(new Refusal(`display ${this.address.name} refused a request: ${error.message}`));
            else resolve(value);
            return true;
          });
        }),
    );
  }

  /** Sends requests that have no reply, and resolves once the server has carried them out. */
  async perform(send: () => void): Promise<void> {
    await this.request((reply) => {
      send();
      this.client.GetInputFocus(reply);
    });
  }

  /** `undefined` if the server lacks it. */
  extension<Name extends keyof Extensions>(name: Name): Promise<Extensions[Name] | undefined> {
    return unlessRefused(this.request<Extensions[Name]>((reply) => this.client.require(name, reply)));
  }

  atom(name: string): Promise<number> {
    const atom = this.atoms.get(name) ?? this.request((reply) => this.client.InternAtom(false, name, reply));
    this.atoms.set(name, atom);
    return atom;
  }

  close(): void {
    this.calls.fail(new DisplayError(`the connection to display ${this.address.name} has been closed`));
  }
}

export function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

function connect({ name, socket: where }: Address): { socket: net.Socket; calls: PendingCalls } {
  const socket = net.connect(where);
  const calls = new PendingCalls({
    silenceLimitMs: SILENCE_LIMIT_MS,
    silence: () =>
      new DisplayError(
        `display ${name} has not answered for ${SILENCE_LIMIT_MS / 1000} s. Its X server is stopped or hung: restart it.`,
      ),
    onFailure: () => socket.destroy(),
  });
  let connected = false;
  socket.once('connect', () => (connected = true));
  socket.on('data', () => calls.heard());
  socket.on('error', (error) => calls.fail(connected ? gone(name) : unreachable(name, error)));
  socket.on('close', () => calls.fail(gone(name)));
  return { socket, calls };
}

function gone(name: string): DisplayError {
  return new DisplayError(
    `display ${name} has gone: its X server ended or dropped the connection. ` +
      'Check that nothing logs the desktop out or ends the server, and that memory is not short.',
  );
}

function unreachable(name: string, error: Error): DisplayError {
  const cause = codeOf(error) ?? error.message;
  return new DisplayError(
    `no X server answers at display ${name} (${cause}). Start it, name the right display, ${OR_VIRTUAL}`,
  );
}

function shakeHands(
  { name }: Address,
  stream: net.Socket,
  cookie?: Buffer,
): Promise<{ client: Client; setup: Setup }> {
  return new Promise((resolve, reject) => {
    const refuse = (error: Error): void =>
      reject(
        new DisplayError(
          `display ${name} refused the connection (${error.toString().replace(/^.*failed: |\s+$/g, '')}). ` +
            `Run as the desktop's user with XAUTHORITY set as it is there, ${OR_VIRTUAL}`,
        ),
      );
    const auth = cookie && { name: 'MIT-MAGIC-COOKIE-1', data: cookie.toString('latin1') };
    const client = x11.createClient(
      { display: name, stream, auth, disableBigRequests: true },
      (error, setup) => {
        if (error) refuse(error);
        else resolve({ client, setup });
        // The library shares one table of atoms between all connections, but each server numbers its own.
        client.atoms = {};
        return true;
      },
    );
    // Past the handshake these are refusals of requests without a reply, about windows that have closed.
    client.on('error', refuse);
  });
}
