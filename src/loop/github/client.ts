import { Octokit } from '@octokit/rest';
import { fitsSchema } from '../../system/check-schema.js';
import * as s from '../../system/schema.js';
import { VERSION } from '../../system/version.js';
import {
  Service,
  ServiceError,
  serviceError,
  type Call,
  type Connection,
  type Dialect,
  type Reply,
} from '../service.js';
import type { Settings } from '../settings/settings.js';
import { MINUTE, SECOND } from '../time.js';

const PAGE_SIZE = 100;
const MOST_PAGES = 100;
const DOWNLOAD_TIMEOUT = 2 * MINUTE;

export const ANY_OBJECT = s.object({});
const Message = s.object({ message: s.string });
const Errors = s.object({ errors: s.listOrNone(Message) });
const Refusal = s.object({
  response: s.object({ status: s.number, headers: s.dictionary(s.string) }, { data: s.anything }),
});

const GITHUB: Dialect = {
  name: 'GitHub',
  reasonOf({ body }) {
    if (!fitsSchema(Message, body)) return undefined;
    return [body, ...(fitsSchema(Errors, body) ? body.errors : [])].map(({ message }) => message).join(': ');
  },
  rateLimitOf(reply, now) {
    if (reply.status !== 403 && reply.status !== 429) return undefined;
    if (reply.headers['x-ratelimit-remaining'] === '0') {
      const reset = Number(reply.headers['x-ratelimit-reset']) * SECOND;
      return Number.isNaN(reset) ? MINUTE : Math.max(SECOND, reset - now);
    }
    return /secondary rate limit/i.test(this.reasonOf(reply) ?? '') ? MINUTE : undefined;
  },
};

const UNCHECKED = 'or set REQUIRE_CHECKS=false to merge whatever the checks say';

/** By route, what a token must have. GitHub's refusal says only "Resource not accessible". */
const PERMISSIONS: readonly (readonly [RegExp, string])[] = [
  [
    /^\w+ \/tasks/,
    "to be a user's token with \"Agent tasks: read and write\", not the workflow's or an App's",
  ],
  [/^GET \/actions\//, '"actions: read"'],
  [
    /^GET \/commits\/.*\/check-/,
    `"checks: read", which a fine-grained personal token cannot be given. Use a classic token or an App's, ${UNCHECKED}`,
  ],
  [/\/check-/, '"checks: read"'],
  [/\/status$/, `"statuses: read". Grant that, ${UNCHECKED}`],
  [/\/merge$/, '"contents: write"'],
  [/^GET \/(pulls|issues)/, '"pull-requests: read"'],
  [/^\w+ \/(pulls|issues)/, '"pull-requests: write"'],
];

/** A refusal whose message names what the token lacks. */
export class PermissionError extends ServiceError {}

type Fields = Readonly<Record<string, unknown>>;

/** Whether a host serves this GitHub's pages and repositories. */
export function isGitHubHost({ githubApiUrl }: Settings, hostname: string): boolean {
  return [new URL(githubApiUrl).hostname.replace(/^api\./, ''), 'github.com'].includes(hostname);
}

/** One repository's REST API. A route is relative to it: `GET /pulls/{pull_number}`. */
export class GitHubClient {
  private readonly octokit: Octokit;
  private readonly service: Service;
  private readonly settings: Settings;

  /** `prefix` goes before `/repos`, for an API that has a root of its own. */
  constructor(
    connection: Connection,
    private readonly prefix = '',
  ) {
    const quiet = (): void => undefined;
    this.settings = connection.settings;
    this.service = new Service(GITHUB, connection);
    this.octokit = new Octokit({
      baseUrl: this.settings.githubApiUrl,
      userAgent: `sightloop/${VERSION}`,
      log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
      request: { fetch: connection.fetch },
    });
  }

  async request<T>(route: string, parameters: Fields, shape: s.Schema<T>, { once = false } = {}): Promise<T> {
    return (await this.call(route, { ...this.prepare(this.inRepository(route), parameters), shape, once }))
      .data;
  }

  /** By page number: Octokit's own paging would send the token wherever a `link` header points. */
  async list<Page extends object, T>(
    route: string,
    parameters: Fields,
    shape: s.Schema<Page>,
    itemsOf: (page: Page) => T[],
  ): Promise<T[]> {
    const all: T[] = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const call = this.prepare(this.inRepository(route), { ...parameters, per_page: PAGE_SIZE, page });
      const { data, headers } = await this.call(route, { ...call, shape });
      const items = itemsOf(data);
      all.push(...items);
      const seemsMore =
        'total_count' in data ? all.length < Number(data.total_count) : items.length === PAGE_SIZE;
      const hasMore = seemsMore || String(headers.link).includes('rel="next"');
      if (!hasMore || items.length === 0) return all;
    }
    throw new ServiceError('malformed', `GitHub sent more than ${MOST_PAGES} pages for ${route}`);
  }

  /** GitHub redirects to its storage, and `fetch` drops the token on the way to another origin. */
  async download<T>(
    route: string,
    parameters: Fields,
    read: (body: AsyncIterable<Uint8Array>) => Promise<T>,
  ): Promise<T> {
    const { what, send } = this.prepare(this.inRepository(route), parameters, {
      parseSuccessResponseBody: false,
    });
    const sendAndRead = async (signal: AbortSignal): Promise<Reply> => {
      const reply = await send(signal);
      return reply.status < 300
        ? { ...reply, body: await read(reply.body as AsyncIterable<Uint8Array>) }
        : reply;
    };
    const { data } = await this.call(route, {
      what,
      send: sendAndRead,
      shape: s.anything,
      timeout: DOWNLOAD_TIMEOUT,
    });
    return data as T;
  }

  /** GraphQL reports a failure with status 200. */
  async mutate(query: string, variables: Fields, permission: string): Promise<void> {
    const call = this.prepare(`POST ${this.settings.githubGraphqlUrl}`, { query, variables });
    const { errors } = (await this.service.call({ ...call, shape: Errors, once: true })).data;
    if (errors.length === 0) return;
    const reason = errors.map(({ message }) => message).join('; ');
    const fault = /rate limit/i.test(reason) ? 'limited' : 'refused';
    const failure = new ServiceError(fault, `GitHub answered ${call.what} with: ${reason}`, 200, reason);
    throw withPermission(failure, permission);
  }

  private async call<T>(route: string, call: Call<T>): Promise<{ data: T; headers: Reply['headers'] }> {
    try {
      return await this.service.call(call);
    } catch (error) {
      const failure = serviceError(error);
      const permission = PERMISSIONS.find(([pattern]) => pattern.test(route))?.[1];
      // GitHub may deny that what a token cannot read exists, but the head of a pull request does.
      const isDenied =
        failure.status === 403 || (failure.status === 404 && route.startsWith('GET /commits/'));
      throw isDenied && permission ? withPermission(failure, permission) : failure;
    }
  }

  private inRepository(route: string): string {
    const [method = '', path = ''] = route.split(' ');
    return `${method} ${this.prefix}/repos/${this.settings.repository}${path}`;
  }

  private prepare(
    route: string,
    parameters: Fields,
    options: Fields = {},
  ): { what: string; send: (signal: AbortSignal) => Promise<Reply> } {
    const headers = {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${this.settings.githubToken}`,
      'x-github-api-version': '2022-11-28',
    };
    const send = async (signal: AbortSignal): Promise<Reply> => {
      const response = await this.octokit
        .request(route, { ...parameters, headers, request: { ...options, signal } })
        .catch((error: unknown) => {
          if (fitsSchema(Refusal, error)) return error.response;
          throw error;
        });
      // Octokit reads a body that was cut off as an empty one.
      signal.throwIfAborted();
      return { status: response.status, headers: response.headers, body: response.data };
    };
    return { what: route.replace(/\{(\w+)\}/g, (_, name: string) => String(parameters[name])), send };
  }
}

function withPermission(failure: ServiceError, permission: string): ServiceError {
  const { fault, message, status, reason } = failure;
  // A refusal to change a workflow is about another permission, and names it.
  if (fault !== 'refused' || /create or update workflow/i.test(reason)) return failure;
  const add = (text: string): string => `${text.replace(/\.$/, '')}. GITHUB_TOKEN needs ${permission}`;
  return new PermissionError(fault, add(message), status, add(reason));
}
