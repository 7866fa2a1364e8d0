import type { FastifyInstance } from 'fastify';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import { systemClock } from '../../system/clock.js';
import { codeOf, EnvironmentError, messageOf } from '../../system/errors.js';
import type { AgentSettings } from '../settings.js';

/** For the replies that are on their way when the agent stops. */
const LINGER_MS = 500;

export interface Listening {
  readonly url: string;
  close(): Promise<void>;
}

export async function listen(app: FastifyInstance, { host, port, tls }: AgentSettings): Promise<Listening> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) =>
    sockets.add(socket.on('close', () => sockets.delete(socket))),
  );
  await app.listen({ host, port }).catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'the port is in use' : messageOf(error);
    throw new EnvironmentError(
      `cannot listen on ${host}, port ${port}: ${cause}. Name another with --host or --port`,
    );
  });
  const bound = (app.server.address() as AddressInfo).port;
  return {
    url: `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${bound}`,
    async close() {
      const spare = systemClock.after(LINGER_MS, () => {
        for (const socket of sockets) socket.destroy();
      });
      await app.close();
      spare();
    },
  };
}
