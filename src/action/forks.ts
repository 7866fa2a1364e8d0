import { UsageError } from '../system/errors.js';
import { readEvent, type WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

/** A sequence can run any command, so a stranger's may only have a machine that is thrown away. */
export function refuseForks({ allowForks, remote }: Inputs): void {
  // Old runners do not say what they are, and every one of those is self-hosted.
  const isHosted = process.env.RUNNER_ENVIRONMENT === 'github-hosted';
  if (allowForks || (isHosted && !remote)) return;
  const fork = forkOf(readEvent());
  if (fork === undefined) return;
  throw new UsageError(
    `refused: this pull request comes from a fork (${fork}), whose sequences could run any command on ` +
      `${remote ? "the agent's desktop" : 'this self-hosted runner'}. ` +
      'Use a virtual display on a GitHub-hosted runner, or set "allow-forks: true" if every contributor is trusted',
  );
}

function forkOf({ repository, pull_request: pull, workflow_run: run }: WorkflowEvent): string | undefined {
  const head = pull ? pull.head?.repo : run?.head_repository;
  if (head === undefined) return undefined;
  if (head === null) return 'since deleted';
  const base = pull?.base?.repo?.full_name ?? repository?.full_name ?? process.env.GITHUB_REPOSITORY;
  // `fork` is also true for a branch of this repository, if this repository is itself a fork.
  const isForeign = head.full_name ? head.full_name.toLowerCase() !== base?.toLowerCase() : head.fork;
  return isForeign ? (head.full_name ?? 'unnamed') : undefined;
}
