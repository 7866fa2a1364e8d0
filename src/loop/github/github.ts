import * as s from '../../system/schema.js';
import { ServiceError, serviceError, type Connection } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { BranchFiles } from './branch-files.js';
import { listChecks } from './checks.js';
import { ANY_OBJECT, GitHubClient } from './client.js';
import type { ChangedPath, CommitCheck, Forge, PullRequest, PullRequestLink } from './forge.js';

const MOST_LISTED_FILES = 3000;
const MARK_READY =
  'mutation($id:ID!){markPullRequestReadyForReview(input:{pullRequestId:$id}){pullRequest{isDraft}}}';

const text = s.nullable(s.string);
const repo = s.nullable(s.object({}, { full_name: s.string }));

const Pull = s.object(
  {
    node_id: s.withDefault(s.string, ''),
    state: s.oneOf(['open', 'closed']),
    merged: s.withDefault(s.boolean, false),
    draft: s.withDefault(s.boolean, false),
    changed_files: s.withDefault(s.number, 0),
    head: s.object({ sha: s.matching(/^[\w-]+$/), ref: s.withDefault(s.string, '') }, { repo }),
    base: s.object({ ref: s.string }, { repo }),
  },
  { merge_commit_sha: text, mergeable: s.nullable(s.boolean), mergeable_state: text },
);

const link = { number: s.number, html_url: s.string };
const Link = s.object(link);
const Links = s.list(s.object({ ...link, head: s.object({ ref: s.string }) }));
const Files = s.list(s.object({ filename: s.string }, { status: text, previous_filename: text }));
const Comments = s.list(s.object({}, { body: text }));
const Merged = s.object({ sha: s.string, merged: s.oneOf([true]) });

export class GitHub implements Forge {
  private readonly client: GitHubClient;
  private readonly settings: Settings;

  constructor(connection: Connection) {
    this.client = new GitHubClient(connection);
    this.settings = connection.settings;
  }

  /** Unlike `GET /user`, every kind of token may call this. */
  async checkAccess(): Promise<void> {
    await this.client.request('GET', {}, ANY_OBJECT);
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
      mergeCommit: pull.merge_commit_sha ?? 'unknown',
      isDraft: pull.draft,
      isFromFork: source.toLowerCase() !== repository.toLowerCase(),
      conflicts: mergeable === undefined ? undefined : !mergeable,
      isBehind: pull.mergeable_state === 'behind',
      isBlocked: pull.mergeable_state === 'blocked',
      isUnstable: pull.mergeable_state === 'unstable',
      head: pull.head.sha,
      branch: pull.head.ref,
      baseBranch: pull.base.ref,
      changedFiles: pull.changed_files,
    };
  }

  async changedPaths({ number, changedFiles }: PullRequest): Promise<ChangedPath[] | undefined> {
    if (changedFiles > MOST_LISTED_FILES) return undefined;
    const files = await this.client.list('GET /pulls/{number}/files', { number }, Files, (page) => page);
    if (files.length >= MOST_LISTED_FILES && files.length !== changedFiles) return undefined;
    if (files.length < changedFiles) {
      throw new ServiceError(
        'transient',
        `GitHub listed ${files.length} of the ${changedFiles} files of PR #${number}`,
      );
    }
    return files.flatMap(({ filename, status, previous_filename }): ChangedPath[] =>
      status === 'added' || status === 'copied'
        ? [{ path: filename, isNew: true }]
        : [filename, previous_filename ?? filename].map((path) => ({ path, isNew: false })),
    );
  }

  async readFile(commit: string, file: string): Promise<string | undefined> {
    const [folder = '', ...rest] = file.split('/');
    const files = new BranchFiles(this.client, this.settings.targetBranch, folder);
    const blob = (await files.list(commit)).blobs.get(rest.join('/'));
    return blob === undefined ? undefined : (await files.read(blob)).toString();
  }

  checks(commit: string): Promise<CommitCheck[]> {
    return listChecks(this.client, commit);
  }

  async commentOnce(number: number, key: string, markdown: string): Promise<void> {
    const tag = `<!-- sightloop-loop: ${key} -->`;
    const comments = await this.client.list(
      'GET /issues/{number}/comments',
      { number },
      Comments,
      (page) => page,
    );
    if (comments.some(({ body }) => body?.startsWith(tag))) return;
    const parameters = { number, body: `${tag}\n${markdown}` };
    await this.client.request('POST /issues/{number}/comments', parameters, s.anything, { once: true });
  }

  markReady({ nodeId }: PullRequest): Promise<void> {
    return this.client.mutate(MARK_READY, { id: nodeId }, '"pull-requests: write" and "contents: write"');
  }

  async updateBranch({ number, head }: PullRequest): Promise<void> {
    const parameters = { number, expected_head_sha: head };
    await this.client.request('PUT /pulls/{number}/update-branch', parameters, s.anything, { once: true });
  }

  async merge({ number, head }: PullRequest): Promise<string> {
    const parameters = { number, sha: head, merge_method: this.settings.mergeMethod };
    return (await this.client.request('PUT /pulls/{number}/merge', parameters, Merged, { once: true })).sha;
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
