import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { fileProblem, InvalidInput, type Problem } from '../../language/problem.js';
import { codeOf, EnvironmentError, messageOf, UsageError } from '../../system/errors.js';
import { objectIn } from '../../system/json.js';
import { VERSION } from '../../system/version.js';
import { HEARTBEAT_MS, parseToken, RUN_STATUSES, type RemoteRun } from './protocol.js';

const SILENCE_LIMIT_MS = 6 * HEARTBEAT_MS;

export interface Remote {
  readonly url: string;
  readonly token: string | undefined;
}

/** The connection failed, so asking again may help. */
export class Unreachable extends EnvironmentError {}

interface AgentRequest {
  readonly method?: 'POST' | 'DELETE';
  readonly body?: Buffer;
  readonly headers?: Record<string, string>;
}

/** The routes of an agent that a remote run uses. Every call ends when `signal` aborts. */
export class AgentClient {
  /** For messages: the address without any credentials. */
  readonly name: string;
  private readonly base: string;
  private readonly token: string;

  constructor(
    { url, token }: Remote,
    private readonly signal: AbortSignal,
  ) {
    this.base = parseAddress(url);
    this.name = `the agent at ${this.base}`;
    this.token = parseToken(token, 'Give it the token of the agent; in the Action, with "remote-token"');
  }

  start(body: Buffer): Promise<RemoteRun> {
    const headers = { 'content-type': 'application/json' };
    return this.runFrom('?wait=false', { method: 'POST', body, headers });
  }

  get(id: string): Promise<RemoteRun> {
    return this.runFrom(`/${id}`);
  }

  cancel(id: string): Promise<RemoteRun> {
    return this.runFrom(`/${id}`, { method: 'DELETE' });
  }

  async file(id: string, file: string): Promise<Buffer> {
    const name = file.split('/').map(encodeURIComponent).join('/');
    return this.bodyOf(await this.ask(`/${id}/files/${name}`));
  }

  /** The data of each event after the first `seen`, until the run ends. */
  async *events(id: string, seen: number): AsyncGenerator<string> {
    const response = await this.ask(`/${id}/events`, { headers: { 'last-event-id': String(seen) } });
    let rest = '';
    try {
      for await (const text of response.setEncoding('utf8') as AsyncIterable<string>) {
        const lines = (rest + text).split('\n');
        rest = lines.pop() ?? '';
        for (const line of lines) if (line.startsWith('data:')) yield line.slice('data:'.length).trim();
      }
    } catch (error) {
      throw this.unreachable(error);
    }
  }

  strange(what: string): EnvironmentError {
    return new EnvironmentError(
      `${this.name} ${what}. Check that "sightloop serve" is what listens there, in the same version`,
    );
  }

  private async runFrom(route: string, request?: AgentRequest): Promise<RemoteRun> {
    const run = objectIn(await this.bodyOf(await this.ask(route, request)));
    const isRun = typeof run.id === 'string' && /^[\w-]+$/.test(run.id);
    if (isRun && RUN_STATUSES.some((status) => status === run.status)) return run as unknown as RemoteRun;
    throw this.strange('did not answer with a run');
  }

  private async ask(route: string, { method, body, headers }: AgentRequest = {}): Promise<IncomingMessage> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = (this.base.startsWith('https:') ? https : http).request(
        `${this.base}/api/runs${route}`,
        {
          method,
          headers: { ...headers, authorization: `Bearer ${this.token}` },
          timeout: SILENCE_LIMIT_MS,
          signal: this.signal,
        },
      );
      request.on('timeout', () => request.destroy(new Error(`no answer for ${SILENCE_LIMIT_MS / 1000} s`)));
      request.on('error', (error) => reject(this.unreachable(error)));
      request.on('response', resolve).end(body);
    });
    const { statusCode = 0 } = response;
    if (statusCode < 300) return response;
    throw this.refusal(statusCode, objectIn(await this.bodyOf(response).catch(() => '')));
  }

  private bodyOf(response: IncomingMessage): Promise<Buffer> {
    return buffer(response).catch((error: unknown) => {
      throw this.unreachable(error);
    });
  }

  private refusal(status: number, { message, errors }: Record<string, unknown>): Error {
    if (status === 401) {
      return new EnvironmentError(
        `${this.name} refused the token (401). Set SIGHTLOOP_TOKEN, or the Action's "remote-token", to the one that it was started with`,
      );
    }
    if (status === 400 && Array.isArray(errors) && errors.length > 0) {
      const blank = fileProblem('INVALID_VALUE', '', '');
      const problems = errors.map((problem) => ({ ...blank, ...(problem as Partial<Problem>) }));
      // All that was sent has been validated here, so the key is one that the agent's version lacks.
      const unknown = problems.find(({ code }) => code === 'UNKNOWN_KEY');
      if (!unknown) return new InvalidInput(problems);
      return new EnvironmentError(
        `${this.name} does not know "${unknown.path}". Upgrade Sightloop there to ${VERSION}, and start it again`,
      );
    }
    if (typeof message !== 'string') return this.strange(`answered ${status}`);
    return new EnvironmentError(`${this.name} answered ${status}: ${message}`);
  }

  private unreachable(error: unknown): Unreachable {
    const code = codeOf(error) ?? '';
    const cause = code === 'EPROTO' ? 'it does not speak TLS' : messageOf(error).trim() || code;
    const advice = /CERT|SIGNATURE/.test(code)
      ? 'Its certificate must name that host; to trust one of your own, name its file in NODE_EXTRA_CA_CERTS'
      : 'Check that "sightloop serve" is running there, and the address, the port and http or https';
    return new Unreachable(`cannot reach ${this.name}: ${cause}. ${advice}`);
  }
}

function parseAddress(written: string): string {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, '');
  throw new UsageError(`remote "${written}" is not the address of an agent, such as http://127.0.0.1:7480`);
}
