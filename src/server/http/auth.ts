import type { FastifyRequest } from 'fastify';
import { createHash, timingSafeEqual } from 'node:crypto';
import { Refusal } from '../refusal.js';

export const OPEN_ROUTE = '/health';

/** Gives the 401 for a request that may not pass. Digests have one length, so the time tells nothing of the token. */
export function tokenCheck(token: string): (request: FastifyRequest) => Refusal | undefined {
  const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();
  const expected = digestOf(token);
  return ({ headers, routeOptions }) => {
    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    if (routeOptions.url === OPEN_ROUTE || timingSafeEqual(digestOf(given), expected)) return undefined;
    return new Refusal(
      401,
      'the token is missing or wrong. Send "Authorization: Bearer" with the agent\'s SIGHTLOOP_TOKEN.',
    );
  };
}
