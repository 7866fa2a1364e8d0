import { createHash } from 'node:crypto';
import type { CommitCheck, PullRequest } from '../github/forge.js';
import type { Settings } from '../settings/settings.js';
import type { PullRequestRecord, Session } from '../state.js';
import { parseTime } from '../time.js';
import type { PhaseContext } from './phase.js';
import { protectedChanges } from './protected-paths.js';

/** Results that the program's own code can cause. A job that passes its time limit ends as `cancelled`. */
const REPAIRABLE = ['failure', 'error', 'timed_out', 'cancelled'];

export type GateDecision =
  | { readonly kind: 'open' }
  /** `awaited` names the checks that have not ended yet, and is empty if there are none. */
  | {
      readonly kind: 'failed';
      readonly names: string;
      readonly isRepairable: boolean;
      readonly awaited: string;
    }
  | { readonly kind: 'pending'; readonly awaited: string }
  | { readonly kind: 'settling'; readonly ms: number; readonly hasChecks: boolean };

/** Why this pull request is not the loop's to merge, whatever its checks say. */
export function objectionTo({ settings }: PhaseContext, pull: PullRequest): string | undefined {
  if (pull.isFromFork) return `its branch is not in ${settings.repository}`;
  if (pull.baseBranch === settings.targetBranch) return undefined;
  return `it is against ${pull.baseBranch}, not ${settings.targetBranch}`;
}

export async function objectionToPaths(
  { settings, forge }: PhaseContext,
  pull: PullRequest,
): Promise<string | undefined> {
  if (settings.protectedPaths.length === 0) return undefined;
  const paths = await forge.changedPaths(pull);
  if (!paths) return 'it changes more files than GitHub lists, so a protected path may be among them';
  const touched = protectedChanges(paths, settings.protectedPaths);
  return touched.length > 0 ? `it touches a protected path: ${touched.join(', ')}` : undefined;
}

/** Notes in `record` since when the checks have passed, so that the settling time can span two runs. */
export async function decideByChecks(
  { settings, forge, now }: PhaseContext,
  pull: PullRequest,
  { repairs = [] }: Session,
  record: PullRequestRecord,
): Promise<GateDecision> {
  if (settings.requireChecks === false) return { kind: 'open' };
  const checks = await forge.checks(pull.head);
  record.awaits_approval = checks.some(({ awaitsApproval }) => awaitsApproval) || undefined;
  if (checks.length > 0 || repairs.length > 0) record.has_checks = true;
  const obstacle = obstacleAmong(checks, settings) ?? lackOfVerdict(checks, settings, pull, record);
  if (obstacle) {
    record.passed = undefined;
    return obstacle;
  }
  // Names say what to wait for, but not what marking a draft ready may yet start.
  if (requiredNames(settings).length > 0 && !record.was_draft) return { kind: 'open' };
  const fingerprint = fingerprintOf(checks);
  if (record.passed?.checks !== fingerprint) {
    record.passed = { checks: fingerprint, since: new Date(now()).toISOString() };
  }
  const ms = parseTime(record.passed.since) + settings.checksSettle - now();
  return ms > 0 ? { kind: 'settling', ms, hasChecks: checks.length > 0 } : { kind: 'open' };
}

/** Those that `REQUIRE_CHECKS` names must be `success`. The rest may also be `neutral` or `skipped`. */
export function failedAmong(checks: readonly CommitCheck[], settings: Settings): CommitCheck[] {
  const required = requiredNames(settings);
  const isAnyPending = checks.some(({ result }) => result === 'pending');
  const hasPassed = (name: string): boolean =>
    checks.some((check) => check.name === name && check.result === 'success');
  return checks.filter(({ name, result }) => {
    if (result === 'success' || result === 'pending') return false;
    // A job that is still to start is not listed, and it may take the place of one that gave no verdict.
    if ((result === 'skipped' || result === 'cancelled') && isAnyPending) return false;
    if (result === 'skipped') return required.includes(name) && !hasPassed(name);
    return result !== 'neutral' || required.includes(name);
  });
}

function obstacleAmong(checks: readonly CommitCheck[], settings: Settings): GateDecision | undefined {
  const pending = checks
    .filter(({ result }) => result === 'pending')
    .map(({ name, awaitsApproval }) => (awaitsApproval ? `${name} (awaiting a person's approval)` : name));
  const failed = failedAmong(checks, settings);
  if (failed.length > 0) {
    return {
      kind: 'failed',
      names: failed.map(({ name, result }) => `${name} (${result})`).join(', '),
      isRepairable: failed.some(({ result }) => REPAIRABLE.includes(result)),
      awaited: pending.join(', '),
    };
  }
  const unreported = requiredNames(settings).filter((name) => !checks.some((check) => check.name === name));
  const awaited = [...new Set([...pending, ...unreported])];
  return awaited.length > 0 ? { kind: 'pending', awaited: awaited.join(', ') } : undefined;
}

/** Nothing stands in the way, but perhaps only because nothing has run. */
function lackOfVerdict(
  checks: readonly CommitCheck[],
  { requireChecks }: Settings,
  pull: PullRequest,
  record: PullRequestRecord,
): GateDecision | undefined {
  if (checks.length === 0) {
    const isOneDue = requireChecks === true || pull.isUnstable || record.has_checks;
    return isOneDue ? { kind: 'pending', awaited: 'none has been reported' } : undefined;
  }
  return record.was_draft && checks.every(({ result }) => result === 'skipped')
    ? { kind: 'pending', awaited: 'all skipped the draft, and none has run since it was marked ready' }
    : undefined;
}

function requiredNames({ requireChecks }: Settings): readonly string[] {
  return Array.isArray(requireChecks) ? requireChecks : [];
}

/** Changes when a check is added or run again. */
function fingerprintOf(checks: readonly CommitCheck[]): string {
  const all = checks.map(({ id, name }) => `${id} ${name}`).sort();
  return createHash('sha256').update(all.join('\n')).digest('hex').slice(0, 16);
}
