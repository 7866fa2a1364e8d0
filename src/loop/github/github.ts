import * as v from 'valibot';
import { ServiceError, serviceError, type Connection } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { listChecks } from './check-lists.js';
import { GitHubClient } from './client.js';
import type { Check, Forge, PullRequest, PullRequestLink } from './forge.js';

const MOST_LISTED_FILES = 3000;
const MARK_READY =
  'mutation($id:ID!){markPullRequestReadyForReview(input:{pullRequestId:$id}){pullRequest{isDraft}}}';

const Repository = v.nullish(v.object({ full_name: v.optional(v.string()) }));

const Pull = v.object({
  node_id: v.optional(v.string(), ''),
  state: v.picklist(['open', 'closed']),
  merged: v.optional(v.boolean(), false),
  merge_commit_sha: v.nullish(v.string(), 'unknown'),
  draft: v.optional(v.boolean(), false),
  mergeable: v.nullish(v.boolean()),
  mergeable_state: v.nullish(v.string()),
  changed_files: v.optional(v.number(), 0),
  head: v.object({
    sha: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
    repo: Repository,
  }),
  base: v.object({ ref: v.string(), repo: Repository }),
});

const Link = v.object({ number: v.number(), html_url: v.string() });
const Links = v.array(v.object({ ...Link.entries, head: v.object({ ref: v.string() }) }));

const Files = v.pipe(
  v.array(v.object({ filename: v.string(), previous_filename: v.nullish(v.string()) })),
  v.transform((items) => ({ items })),
);

export class GitHub implements Forge {
  private readonly client: GitHubClient;
  private readonly settings: Settings;

  constructor(connection: Connection) {
    this.client = new GitHubClient(connection);
    this.settings = connection.settings;
  }

  /** Unlike `GET /user`, every kind of token may call this. */
  async checkAccess(): Promise<void> {
    await this.client.request('GET', {}, v.object({}));
  }

  async pullRequest(number: number): Promise<PullRequest> {
    const pull = await this.client.request('GET /pulls/{number}', { number }, Pull);
    // A repository that was renamed still answers to the name in the settings.
    const repository = pull.base.repo?.full_name ?? this.settings.repository;
    const source = pull.head.repo === null ? 'a deleted fork' : (pull.head.repo?.full_name ?? repository);
    const mergeable = pull.mergeable ?? (pull.mergeable_state === 'dirty' ? false : undefined);
    return {
      number,
      nodeId: pull.node_id,
      state: pull.merged ? 'merged' : pull.state,
      mergeCommit: pull.merge_commit_sha,
      isDraft: pull.draft,
      isFromFork: source.toLowerCase() !== repository.toLowerCase(),
      conflicts: mergeable === undefined ? undefined : !mergeable,
      isBehind: pull.mergeable_state === 'behind',
      isBlocked: pull.mergeable_state === 'blocked',
      head: pull.head.sha,
      baseBranch: pull.base.ref,
      changedFiles: pull.changed_files,
    };
  }

  async changedPaths({ number, changedFiles }: PullRequest): Promise<string[] | undefined> {
    if (changedFiles > MOST_LISTED_FILES) return undefined;
    const files = await this.client.list('GET /pulls/{number}/files', { number }, Files);
    return files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename]);
  }

  async checks(commit: string): Promise<Check[]> {
    try {
      return await listChecks(this.client, commit);
    } catch (error) {
      const { fault, status, reason, message } = serviceError(error);
      if (fault !== 'refused' || status !== 403) throw error;
      const fix =
        'GITHUB_TOKEN needs "checks: read" and "statuses: read". A fine-grained personal token cannot be given the first';
      throw new ServiceError(fault, `${message}. ${fix}`, status, reason);
    }
  }

  markReady({ nodeId }: PullRequest): Promise<void> {
    return this.client.mutate(MARK_READY, { id: nodeId });
  }

  async updateBranch({ number, head }: PullRequest): Promise<void> {
    const parameters = { number, expected_head_sha: head };
    await this.client.request('PUT /pulls/{number}/update-branch', parameters, v.unknown(), { once: true });
  }

  async merge({ number, head }: PullRequest): Promise<string> {
    const parameters = { number, sha: head, merge_method: this.settings.mergeMethod };
    const merged = v.object({ sha: v.string(), merged: v.literal(true) });
    return (await this.client.request('PUT /pulls/{number}/merge', parameters, merged, { once: true })).sha;
  }

  async findPullRequest(branch: string): Promise<PullRequestLink | undefined> {
    const [owner = ''] = this.settings.repository.split('/');
    const pulls = await this.client.request(
      'GET /pulls',
      { head: `${owner}:${branch}`, state: 'all' },
      Links,
    );
    const pull = pulls.find(({ head }) => head.ref === branch);
    return pull && { number: pull.number, url: pull.html_url };
  }

  /** Safe to repeat: GitHub refuses a second open pull request from one branch. */
  async openPullRequest(branch: string, title: string, body: string): Promise<PullRequestLink> {
    try {
      const parameters = { head: branch, base: this.settings.targetBranch, title, body };
      const pull = await this.client.request('POST /pulls', parameters, Link);
      return { number: pull.number, url: pull.html_url };
    } catch (error) {
      const existing = serviceError(error).status === 422 && (await this.findPullRequest(branch));
      if (existing) return existing;
      throw error;
    }
  }
}
