import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { decodeText } from '../../system/decode-text.js';
import { messageOf } from '../../system/errors.js';
import { invalid } from '../refusal.js';

/** Each route knows what it takes, and clients label bodies carelessly: curl calls them all forms. */
export function takeAnyBody(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

/** For a route whose body a worker checks. Its schema only describes it. */
export function rawBody(bodyLimit: number): RouteShorthandOptions {
  return { bodyLimit, validatorCompiler: () => () => true };
}

/** For a route that takes a JSON object. No body is an empty object, and a `null` in it is a key left out. */
export function jsonBody(bodyLimit: number): RouteShorthandOptions {
  return {
    bodyLimit,
    preValidation: (request, _, done) => {
      request.body = withoutNulls(parseJson(bytesOf(request)) ?? {});
      done();
    },
  };
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(decodeText(bytes).trim() || 'null');
  } catch (error) {
    // The parser quotes the text around a slip, which may be a secret.
    const cause = messageOf(error).replace(/, (\.\.\.)?".*/s, '');
    throw invalid('PARSE_ERROR', '', `the body is not JSON: ${cause}.`);
  }
}

function withoutNulls(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null));
}
