import type { Environment } from '../system/environment.js';
import { messageOf } from '../system/errors.js';
import { RunOver } from './pace.js';
import type { LoopOptions, LoopComponents } from './assemble.js';
import { isCauseGone } from './pause.js';
import { serviceError, type ServiceError } from './service.js';
import { StateError, type State } from './state.js';
import { isLeased } from './stores/branch.js';
import { Superseded } from './stores/store.js';

export type Start =
  /** `state` is as it was read, before this run had the right to act. */
  | { readonly kind: 'go' | 'stayPaused'; readonly state: State }
  | { readonly kind: 'failed'; readonly problems: readonly string[] }
  /** A scheduled run records this as a pause, so that a closed service does not fail every tick. */
  | { readonly kind: 'agentRefused'; readonly state: State; readonly problem: string }
  /** This may pass, so it becomes a pause only when it has lasted. */
  | { readonly kind: 'agentDown'; readonly state: State; readonly problem: string };

/** Finds every reason not to run. Changes nothing. */
export async function checkStart(components: LoopComponents, { env, resume }: LoopOptions): Promise<Start> {
  const { settings, store, journal, now } = components;
  const isScheduled = settings.stateBranch !== undefined;
  const problems = [...components.problems];
  // A scheduled run that was woken to merge need not have explored. It warns if it comes to want a finding.
  if (!isScheduled)
    await components.findings?.list().catch((error: unknown) => problems.push(messageOf(error)));
  const mayCall = problems.length === 0;
  if (mayCall) {
    journal.log('info', `Repository: ${settings.repository}, Branch: ${settings.targetBranch}`);
    if (settings.dryRun) journal.log('info', 'Dry run: sessions and merges are simulated');
    warnOfWorkflowToken(components, env);
    if (settings.repairAttempts > 0 && settings.requireChecks === false && !settings.dryRun) {
      journal.log('warning', 'REPAIR_ATTEMPTS has no effect while REQUIRE_CHECKS is false');
    }
    problems.push(...(await checkGitHub(components)));
  }
  let state: State | undefined;
  try {
    if (!isScheduled || problems.length === 0) state = await store.read();
  } catch (error) {
    if (!(error instanceof StateError)) throw error;
    problems.push(error.message);
  }
  if (isScheduled && state) {
    if (state.paused && !resume && !(await hasPauseEnded(components, state)))
      return { kind: 'stayPaused', state };
    if (isLeased(state, now())) throw new Superseded();
  }
  const refusal = mayCall ? await checkAgent(components, state) : undefined;
  if (refusal) {
    if (!isScheduled || !state) problems.push(refusal.message);
    else if (refusal.fault === 'limited') journal.log('warning', refusal.message);
    else {
      const kind = refusal.fault === 'transient' ? 'agentDown' : 'agentRefused';
      return { kind, state, problem: refusal.message };
    }
  }
  return state && problems.length === 0 ? { kind: 'go', state } : { kind: 'failed', problems };
}

async function checkGitHub({ github, settings }: LoopComponents): Promise<string[]> {
  try {
    await github.checkAccess();
    return [];
  } catch (error) {
    const { fault, status, message } = serviceError(error);
    if (fault !== 'refused') return [message];
    const cause =
      status === 404
        ? `GITHUB_REPO ${settings.repository} does not exist, or GITHUB_TOKEN may not see it`
        : 'GITHUB_TOKEN was refused';
    return [`${cause}. ${message}`];
  }
}

/** A run under a rate limit goes on unchecked: it may have other work, and must save the limit for the next. */
async function checkAgent(
  { agent, rateLimits, journal }: LoopComponents,
  state?: State,
): Promise<ServiceError | undefined> {
  rateLimits.restore(state?.retry_after);
  const waits = Object.entries(rateLimits.current() ?? {});
  for (const [service, end] of waits)
    journal.log('warning', `${service} asked not to be called before ${end}`);
  try {
    if (waits.length === 0) await agent.check();
    return undefined;
  } catch (error) {
    return error instanceof RunOver && rateLimits.current() ? undefined : serviceError(error);
  }
}

async function hasPauseEnded(
  { settings, forge, journal, now }: LoopComponents,
  state: State,
): Promise<boolean> {
  try {
    return await isCauseGone(state, settings, forge, now());
  } catch (error) {
    journal.log('warning', serviceError(error).message);
    return false;
  }
}

/** The workflow's token cannot be told from an App's: both begin with `ghs_`. */
function warnOfWorkflowToken({ settings, journal }: LoopComponents, env: Environment): void {
  const { agent, githubToken } = settings;
  const isPersonal = /^(gh[pou]_|github_pat_)/.test(githubToken);
  const mayBeWorkflows = githubToken.startsWith('ghs_') || (env.GITHUB_ACTIONS === 'true' && !isPersonal);
  if (agent !== 'command' || !mayBeWorkflows) return;
  journal.log(
    'warning',
    "With AGENT=command and the workflow's own token, the checks of each pull request wait for a person's approval. Use a personal access token or a GitHub App's token; if this is an App's, all is well",
  );
}
