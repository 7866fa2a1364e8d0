import * as v from 'valibot';
import { Service, ServiceError, type Connection, type Dialect, type Reply } from '../service.js';

const ErrorBody = v.object({
  error: v.object({ message: v.optional(v.string(), ''), status: v.optional(v.string()) }),
});

const JULES: Dialect = {
  name: 'Jules',
  reasonOf({ body }) {
    const { success, output } = v.safeParse(ErrorBody, body);
    return success ? [output.error.status, output.error.message].filter(Boolean).join(' ') : undefined;
  },
  rateLimitOf: () => undefined,
};

// Jules leaves out whatever is empty, false or zero.
const text = v.optional(v.string(), '');
const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.optional(v.array(item), []);

const Source = v.object({ name: v.string(), githubRepo: v.optional(v.object({ owner: text, repo: text })) });

const Session = v.object({
  // It becomes part of an address.
  name: v.pipe(v.string(), v.regex(/^sessions\/\w[\w.-]*$/)),
  state: v.optional(v.string(), 'STATE_UNSPECIFIED'),
  archived: v.optional(v.boolean(), false),
  outputs: listOf(v.object({ pullRequest: v.optional(v.object({ url: text })) })),
});

const Listed = v.object({ name: v.string(), title: text });

const Activity = v.object({
  name: text,
  id: text,
  createTime: text,
  agentMessaged: v.optional(v.object({ agentMessage: text })),
  userMessaged: v.optional(v.object({})),
  sessionFailed: v.optional(v.object({ reason: text })),
});

export type JulesSource = v.InferOutput<typeof Source>;
export type JulesSession = v.InferOutput<typeof Session>;
export type JulesActivity = v.InferOutput<typeof Activity>;

/** The REST API, v1alpha. Google's SDK is no use here: it retries a create, which can make two sessions. */
export class JulesApi {
  private readonly service: Service;

  constructor(private readonly connection: Connection) {
    this.service = new Service(JULES, connection);
  }

  source(name: string): Promise<JulesSource> {
    return this.request(name, Source);
  }

  sources(): AsyncGenerator<JulesSource> {
    return this.list('sources', 'sources', Source);
  }

  createSession(body: object): Promise<JulesSession> {
    return this.request('sessions', Session, body);
  }

  session(name: string): Promise<JulesSession> {
    return this.request(name, Session);
  }

  sessions(): AsyncGenerator<v.InferOutput<typeof Listed>> {
    return this.list('sessions', 'sessions', Listed);
  }

  /** Oldest first; the service promises no order. */
  async activities(session: string): Promise<JulesActivity[]> {
    const all = [];
    for await (const activity of this.list(`${session}/activities`, 'activities', Activity))
      all.push(activity);
    return all.sort((a, b) => Date.parse(a.createTime) - Date.parse(b.createTime) || 0);
  }

  async sendMessage(session: string, prompt: string): Promise<void> {
    await this.request(`${session}:sendMessage`, v.unknown(), { prompt });
  }

  async approvePlan(session: string): Promise<void> {
    await this.request(`${session}:approvePlan`, v.unknown(), {});
  }

  async archive(session: string): Promise<void> {
    await this.request(`${session}:archive`, v.unknown(), {}, { once: false });
  }

  private async *list<T>(path: string, key: string, item: v.GenericSchema<unknown, T>): AsyncGenerator<T> {
    const shape = v.object({ [key]: listOf(item), nextPageToken: text });
    const tokens = new Set<string>();
    for (let query = '?pageSize=100'; ;) {
      const page = await this.request(path + query, shape);
      yield* page[key] as T[];
      const token = page.nextPageToken as string;
      if (token === '') return;
      if (tokens.has(token)) throw new ServiceError('malformed', `Jules sent the same page of ${path} twice`);
      tokens.add(token);
      query = `?pageSize=100&pageToken=${encodeURIComponent(token)}`;
    }
  }

  /** A request with a body is a POST, and is not repeated unless it says so. */
  private async request<T>(
    path: string,
    shape: v.GenericSchema<unknown, T>,
    body?: object,
    { once = body !== undefined } = {},
  ): Promise<T> {
    const { settings, fetch } = this.connection;
    const method = body ? 'POST' : 'GET';
    const send = async (signal: AbortSignal): Promise<Reply> => {
      const response = await fetch(`${settings.julesApiUrl}/v1alpha/${path}`, {
        method,
        headers: {
          'x-goog-api-key': settings.julesApiKey,
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        // A redirect would take the key along to another host.
        redirect: 'manual',
        signal,
      });
      const headers = Object.fromEntries(response.headers);
      return { status: response.status, headers, body: parseIfJson(await response.text()) };
    };
    return (await this.service.call({ what: `${method} /${path.replace(/\?.*/, '')}`, send, shape, once }))
      .data;
  }
}

function parseIfJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}
