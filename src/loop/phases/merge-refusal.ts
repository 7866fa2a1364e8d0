import type { PullRequest } from '../github/forge.js';
import type { ServiceError } from '../service.js';

export type Refusal =
  /** The base or the head moved, or GitHub is not ready: look at the pull request again. */
  | 'moved'
  | 'conflict'
  | 'behind'
  | 'checksPending'
  | 'checksFailed'
  | 'workflowToken'
  | 'mergeQueue'
  | 'needsPerson'
  | 'invalid';

/** GitHub answers 405 to nearly every merge that it refuses, so only the message tells them apart. */
export function classifyRefusal({ status, reason }: ServiceError, pull: PullRequest): Refusal {
  if (/create or update workflow/i.test(reason)) return 'workflowToken';
  if (/merge queue/i.test(reason)) return 'mergeQueue';
  if (status === 409) return 'moved';
  if (status === 401 || status === 403) return 'needsPerson';
  if (status !== 405) return 'invalid';
  if (/merge conflict/i.test(reason)) return 'conflict';
  if (/branch was modified|still a draft|already in progress|already merged/i.test(reason)) return 'moved';
  if (/approving review|not allowed/i.test(reason)) return 'needsPerson';
  if (pull.isBehind) return 'behind';
  if (/status check/i.test(reason)) {
    return /(is|are) (failing|cancel|errored)|\d+ (failing|errored)/i.test(reason)
      ? 'checksFailed'
      : 'checksPending';
  }
  return /not mergeable/i.test(reason) ? 'moved' : 'needsPerson';
}
