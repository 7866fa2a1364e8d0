import type { Forge } from './github/forge.js';
import type { Journal } from './journal.js';
import type { Settings } from './settings/settings.js';
import { quotaUsed, type PauseKind, type State } from './state.js';

const RESUME = 'run "sightloop loop resume", or the workflow with resume: true';

const REMEDIES: Record<PauseKind, string> = {
  quota: 'The quota starts again at midnight UTC. To go on sooner, raise QUOTA_DAILY_LIMIT.',
  conflict: `Mend, merge or close the pull request. To leave it open and go on, ${RESUME}.`,
  failures: `Read the errors in the log and remove their cause, then ${RESUME}. If the agent's service has closed, use another with AGENT=command or AGENT=copilot.`,
  agent: `Restore the agent's access or change AGENT, then ${RESUME}.`,
  github: `Merge or close the pull request yourself, or give GitHub what it asks for and ${RESUME}.`,
};

export function reasonFor({ pause_reason }: State): string {
  return pause_reason ?? 'no reason was given';
}

export function remedyFor({ pause_kind }: State): string {
  return pause_kind ? REMEDIES[pause_kind] : `To go on, ${RESUME}.`;
}

export function pause(state: State, journal: Journal, kind: PauseKind, cause: string): void {
  const reason = journal.clean(cause);
  Object.assign(state, { paused: true, pause_reason: reason, pause_kind: kind });
  journal.log('paused', `Loop paused: ${reason}`, { details: { kind, remedy: remedyFor(state) } });
  journal.note(remedyFor(state));
}

export function endPause(state: State, journal: Journal): void {
  journal.log('info', `Pause ended: ${reasonFor(state)}`);
  // Not for every pause: a small quota would then hide an agent that fails every day.
  if (state.pause_kind === 'failures') state.consecutive_failures = 0;
  Object.assign(state, {
    paused: false,
    pause_reason: null,
    pause_kind: undefined,
    agent_down_since: undefined,
  });
}

export async function isCauseGone(
  state: State,
  settings: Settings,
  forge: Forge,
  now: number,
): Promise<boolean> {
  const kind = state.pause_kind;
  if (kind === 'quota') return quotaUsed(state, now) < settings.dailyQuota;
  const record = state.current_agent?.pull_request;
  if (!record || (kind !== 'conflict' && kind !== 'github')) return false;
  const pull = await forge.pullRequest(record.number);
  return pull.state !== 'open' || (kind === 'conflict' && pull.conflicts === false);
}
