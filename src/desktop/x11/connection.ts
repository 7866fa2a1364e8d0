import net from 'node:net';
import type { Client, Extensions, Reply, Setup } from 'x11';
import { DisplayError, type DisplayAccess } from '../desktop.js';
import { PendingCalls } from '../../system/pending-calls.js';
import { checkAuthorityFile, parseAddress, type Address } from './address.js';
import { shakeHands } from './handshake.js';

/** The server turned one request down, most often because its window has just closed. */
class RequestRefused extends DisplayError {}

const SILENCE_LIMIT_MS = 5000;

/** Requests to an X server as promises, which all reject once it has gone or hangs. */
export class Connection {
  private readonly atoms = new Map<string, Promise<number>>();

  private constructor(
    readonly address: Address,
    readonly client: Client,
    readonly setup: Setup,
    readonly root: number,
    private readonly calls: PendingCalls,
    private readonly socket: net.Socket,
  ) {}

  /** The signal is for the opening alone. */
  static async open({ env, cookie, lost }: DisplayAccess, signal?: AbortSignal): Promise<Connection> {
    const address = parseAddress(env.DISPLAY ?? '');
    if (!cookie) checkAuthorityFile();
    // A request that waits has a timer, so an idle connection need not keep the process alive.
    const socket = net
      .connect(address.socket)
      .on('error', () => undefined)
      .unref();
    const calls = callsOver(socket, address.name);
    calls.failOn(lost);
    const stopWatching = calls.failOn(signal);
    try {
      const { client, setup } = await calls.track(() => shakeHands(address, socket, cookie));
      socket.on('close', () => calls.fail(gone(address.name)));
      const screen = setup.screen[address.screen];
      if (!screen)
        throw new DisplayError(
          `display ${address.name} has no screen ${address.screen}. Leave out the ".${address.screen}".`,
        );
      return new Connection(address, client, setup, screen.root, calls, socket);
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
              reject(new RequestRefused(`display ${this.address.name} refused a request: ${error.message}`));
            else resolve(value);
            return true;
          });
        }),
    );
  }

  /** Sends requests that have no reply, and resolves once the server has carried them out. */
  async perform(send: () => void): Promise<void> {
    await this.request((reply) => {
      // In one write, so that on a busy machine no pause comes between a press and its release.
      this.socket.cork();
      try {
        send();
        this.client.GetInputFocus(reply);
      } finally {
        this.socket.uncork();
      }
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
    if (error instanceof RequestRefused) return undefined;
    throw error;
  });
}

function callsOver(socket: net.Socket, name: string): PendingCalls {
  const calls = new PendingCalls({
    silence: {
      limitMs: SILENCE_LIMIT_MS,
      error: () =>
        new DisplayError(
          `display ${name} has not answered for ${SILENCE_LIMIT_MS / 1000} s. Its X server is stopped or hung: restart it.`,
        ),
    },
    onFailure: () => socket.destroy(),
  });
  socket.on('data', () => calls.heard());
  return calls;
}

function gone(name: string): DisplayError {
  return new DisplayError(
    `display ${name} has gone: its X server ended or dropped the connection. ` +
      'Check that nothing logs the desktop out or ends the server, and that memory is not short.',
  );
}
