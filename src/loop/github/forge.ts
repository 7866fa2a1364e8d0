export interface PullRequestLink {
  readonly number: number;
  readonly url: string;
}

export interface PullRequest {
  readonly number: number;
  readonly nodeId: string;
  readonly state: 'open' | 'closed' | 'merged';
  readonly mergeCommit: string;
  readonly isDraft: boolean;
  readonly isFromFork: boolean;
  /** `undefined` while GitHub is still working it out. */
  readonly conflicts: boolean | undefined;
  readonly isBehind: boolean;
  readonly isBlocked: boolean;
  /** GitHub knows of a check that has not passed, and would merge all the same. */
  readonly isUnstable: boolean;
  readonly head: string;
  readonly branch: string;
  readonly baseBranch: string;
  readonly changedFiles: number;
}

export interface ChangedPath {
  readonly path: string;
  /** The pull request adds this file. Neither name of a renamed one is new. */
  readonly isNew: boolean;
}

/** A check run, a commit status, or a check suite that holds back a merge and has no run to say so. */
export interface CommitCheck {
  /** Changes when the check is run again. */
  readonly id: string;
  readonly name: string;
  /** `pending`, or how it ended in GitHub's words: `success`, `skipped`, `failure` and so on. */
  readonly result: string;
  /** It stays `pending` until a person lets it run. */
  readonly awaitsApproval?: boolean;
  readonly url?: string | null;
  readonly title?: string | null;
  readonly summary?: string | null;
  readonly run?: CheckRunRef;
}

/** What it takes to fetch more about a check run. */
export interface CheckRunRef {
  readonly id: number;
  readonly annotations: number;
  readonly startedAt: number;
  /** Set if it is a job of GitHub Actions. */
  readonly workflowSuite: number | undefined;
}

/** What the loop needs from GitHub to land a change. Each call may throw a `ServiceError`. */
export interface Forge {
  pullRequest(number: number): Promise<PullRequest>;
  /** Both names of a renamed file. `undefined` if there are more than GitHub will list. */
  changedPaths(pull: PullRequest): Promise<readonly ChangedPath[] | undefined>;
  /** A file below a folder. A link gives the path that it holds. */
  readFile(commit: string, file: string): Promise<string | undefined>;
  /** All of them, or else it throws. */
  checks(commit: string): Promise<readonly CommitCheck[]>;
  /** Does nothing if the pull request has a comment with this key. */
  commentOnce(number: number, key: string, markdown: string): Promise<void>;
  markReady(pull: PullRequest): Promise<void>;
  updateBranch(pull: PullRequest): Promise<void>;
  /** Merges `pull.head` and no other commit, and gives the merge commit. Is sent only once. */
  merge(pull: PullRequest): Promise<string>;
}
