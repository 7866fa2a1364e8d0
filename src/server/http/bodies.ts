import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { decodeText } from '../../system/decode-text.js';
import { messageOf } from '../../system/errors.js';
import { invalid } from '../refusal.js';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+.\deE]*/g;

/** Each route knows what it takes, and clients label bodies carelessly: curl calls them all forms. */
export function takeAnyBody(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, ({ headers }, body, done) => {
    const wrapping =
      /^multipart\/[\w-]+/i.exec(headers['content-type'] ?? '') ??
      /^(gzip|deflate|br|zstd)/i.exec(headers['content-encoding'] ?? '');
    const fix = 'Send the file itself: with curl, use --data-binary @FILE.';
    done(wrapping && invalid('INVALID_VALUE', '', `the body is wrapped as ${wrapping[0]}. ${fix}`), body);
  });
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

/** What to add when a body cannot be read. Curl's `-d @FILE` calls it a form, and drops every line end. */
export function adviceOnSending(request: FastifyRequest): string {
  const isForm = request.headers['content-type'] === 'application/x-www-form-urlencoded';
  const bytes = bytesOf(request);
  const isJson = bytes[0] === '{'.charCodeAt(0);
  return isForm && bytes.length > 0 && !isJson && !bytes.includes('\n')
    ? ' (The body has no line end. If it is a file sent with curl, use --data-binary @FILE, not -d.)'
    : '';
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

/** Numbers stay text, as typed, until a schema wants a number: the variable `1.10` is not `1.1`. */
function parseJson(bytes: Buffer): unknown {
  try {
    const text = decodeText(bytes).trim() || 'null';
    // Parsed as it came first, so that a slip is reported at its own position.
    JSON.parse(text);
    return JSON.parse(
      text.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)),
    );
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
