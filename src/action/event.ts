import { existsSync, readFileSync } from 'node:fs';

/** `null` is a repository that has been deleted. */
export type Repository = { readonly full_name?: string; readonly fork?: boolean } | null;

/** The parts of a webhook payload that the Action reads. */
export interface WorkflowEvent {
  readonly repository?: Repository;
  readonly pull_request?: {
    readonly number: number;
    readonly head?: { readonly repo?: Repository };
    readonly base?: { readonly repo?: Repository };
  };
  readonly workflow_run?: { readonly head_repository?: Repository };
  readonly issue?: { readonly number: number; readonly pull_request?: object };
}

/** The `context` of @actions/github has this too, but loading it loads all of Octokit. */
export function readEvent(): WorkflowEvent {
  const file = process.env.GITHUB_EVENT_PATH;
  return file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as WorkflowEvent) : {};
}
