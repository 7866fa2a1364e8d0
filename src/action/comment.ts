import * as core from '@actions/core';
import type { getOctokit } from '@actions/github';
import { createHash } from 'node:crypto';
import { messageOf, UsageError } from '../system/errors.js';
import { readEvent } from './event.js';
import type { Inputs } from './inputs.js';

type Octokit = ReturnType<typeof getOctokit>;

interface Thread {
  readonly owner: string;
  readonly repo: string;
  readonly issue_number: number;
}

/** GitHub refuses a comment of over 65,536 characters. */
const MOST_BYTES = 65_000;
const TIMEOUT_MS = 60_000;

/** Writes this job's comment on the pull request, over the one from an earlier run if there is one. */
export async function postComment(render: (maxBytes: number) => string, inputs: Inputs): Promise<void> {
  const { pull_request: pull, issue } = readEvent();
  const number = pull?.number ?? (issue?.pull_request && issue.number);
  if (number === undefined) {
    core.info('No comment: this run is not for a pull request.');
    return;
  }
  if (!inputs.githubToken) throw new UsageError('github-token is empty');

  const github = await import('@actions/github');
  const octokit = github.getOctokit(inputs.githubToken);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  octokit.hook.before('request', (options) => void (options.request.signal = signal));

  const thread = { ...github.context.repo, issue_number: number };
  const marker = markerOf(inputs);
  await upsert(octokit, thread, marker, `${marker}\n${render(MOST_BYTES)}`).catch((error: unknown) => {
    throw new Error(messageOf(error) + remedyFor(error));
  });
}

/** Each step of each job has its own comment, so that one's pass does not replace another's failure. */
function markerOf({ settings, commentKey }: Inputs): string {
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION: step } = process.env;
  const writer = JSON.stringify([GITHUB_WORKFLOW, GITHUB_JOB, commentKey, step, settings.shard]);
  return `<!-- sightloop:${createHash('sha256').update(writer).digest('hex').slice(0, 12)} -->`;
}

async function upsert(octokit: Octokit, thread: Thread, marker: string, body: string): Promise<void> {
  const id = await findOwnComment(octokit, thread, marker);
  const { owner, repo } = thread;
  if (id === undefined) await octokit.rest.issues.createComment({ ...thread, body });
  else await octokit.rest.issues.updateComment({ owner, repo, comment_id: id, body });
}

/** Anyone can paste the marker, and a token with write access could then overwrite that person's comment. */
async function findOwnComment(octokit: Octokit, thread: Thread, marker: string): Promise<number | undefined> {
  const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...thread, per_page: 100 });
  const marked = comments.filter(({ body }) => body?.startsWith(marker));
  const login = marked.some(({ user }) => user?.type === 'User') ? await loginOf(octokit) : undefined;
  return marked.find(({ user }) => (login === undefined ? user?.type !== 'User' : user?.login === login))?.id;
}

/** Only a personal token has one: GitHub refuses the question to a workflow's or an app's. */
function loginOf(octokit: Octokit): Promise<string | undefined> {
  return octokit.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    () => undefined,
  );
}

function remedyFor(error: unknown): string {
  const isForbidden = error instanceof Error && 'status' in error && error.status === 403;
  if (!isForbidden || /rate limit/i.test(error.message)) return '';
  return '. Give the job "permissions: pull-requests: write"; a pull request from a fork never has it';
}
