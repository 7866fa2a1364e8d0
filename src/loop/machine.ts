import { pause } from './pause.js';
import { createSession } from './phases/create.js';
import { mergePullRequest } from './phases/merge.js';
import type { PhaseResult, PhaseContext } from './phases/phase.js';
import { repairPullRequest } from './phases/repair.js';
import { watchSession } from './phases/watch.js';
import { spendQuota, type PullRequestRecord, type Repair, type Session, type State } from './state.js';
import { SECOND } from './time.js';

const MOST_FAILURES = 5;
const BETWEEN_ITERATIONS = 2 * SECOND;

export type Phase =
  | { readonly name: 'create' }
  | { readonly name: 'watch'; readonly session: Session }
  | { readonly name: 'merge'; readonly session: Session; readonly record: PullRequestRecord }
  | {
      readonly name: 'repair';
      readonly session: Session;
      readonly record: PullRequestRecord;
      readonly repair: Repair;
    };

/** The phase follows from the saved state alone, which is what lets any run carry on from any other. */
export function phaseOf({ current_agent: session }: State): Phase {
  const record = session?.pull_request;
  if (record && (session.status === 'pr_found' || session.status === 'paused')) {
    const repair = session.repairs?.at(-1);
    const isRepairing = repair?.status === 'pending' || repair?.status === 'running';
    return isRepairing ? { name: 'repair', session, record, repair } : { name: 'merge', session, record };
  }
  // The old script did not save the pull request, so its session is asked for it again.
  if (session?.status === 'running' || session?.status === 'pr_found') return { name: 'watch', session };
  return { name: 'create' };
}

/** create → watch → merge ⇄ repair, again and again. Any phase can end the iteration or pause the loop. */
export class Machine {
  /** The pull requests that this run merged. */
  readonly merged: number[] = [];

  constructor(private readonly context: PhaseContext) {}

  /** Returns on a pause, after the last iteration, or with no task left. A signal or the budget ends it by throwing. */
  async work(): Promise<void> {
    const { settings, state, journal, pace, now } = this.context;
    for (let iteration = 1; !state.paused; iteration++) {
      journal.log('info', `=== Loop iteration ${iteration} ===`);
      spendQuota(state, now(), 0);
      if (!(await this.iterate())) return;
      if (iteration >= settings.maxIterations) {
        journal.log('shutdown', `Loop stopped: MAX_ITERATIONS (${iteration}) is reached`);
        return;
      }
      await pace.wait(BETWEEN_ITERATIONS);
    }
  }

  /** Gives `false` if the loop paused, or has nothing left to do. */
  private async iterate(): Promise<boolean> {
    const { state, store } = this.context;
    for (;;) {
      const phase = phaseOf(state);
      const session = phase.name === 'create' ? undefined : phase.session;
      const wasPaused = session?.status === 'paused';
      const result = await this.enter(phase);
      this.record(result, session);
      await store.save(state);
      if (state.paused || result.kind === 'finished') return false;
      const wasLeftOver =
        result.kind === 'dropped' || (wasPaused && result.kind === 'merged' && !result.byLoop);
      if (result.kind !== 'advanced' && !wasLeftOver) return true;
    }
  }

  private enter(phase: Phase): Promise<PhaseResult> {
    switch (phase.name) {
      case 'create':
        this.context.pace.check();
        return createSession(this.context);
      case 'watch':
        return watchSession(this.context, phase.session);
      case 'repair':
        return repairPullRequest(this.context, phase.session, phase.record.number, phase.repair);
      case 'merge':
        return mergePullRequest(this.context, phase.session, phase.record);
    }
  }

  private record(result: PhaseResult, session: Session | undefined): void {
    const { settings, state, journal } = this.context;
    const agent_id = session?.id;
    const mark = (status: Session['status']): void => {
      if (session) session.status = status;
    };
    switch (result.kind) {
      case 'advanced':
        return;
      case 'finished':
        journal.log('shutdown', `Loop stopped: ${result.why}`);
        return;
      case 'merged': {
        const { number, commit, byLoop } = result;
        const details = { pr_number: number, sha: commit, by_loop: byLoop };
        mark('merged');
        journal.log('pr_merged', `PR #${number} merged successfully (sha: ${commit})`, { agent_id, details });
        state.consecutive_failures = 0;
        if (byLoop) this.merged.push(number);
        return;
      }
      case 'failed':
        mark('failed');
        journal.log('error', result.message, { agent_id });
        this.countFailure(result.during);
        return;
      case 'timedOut':
        mark('timeout');
        journal.log('timeout', `Session timed out after ${settings.executionTimeout / SECOND}s`, {
          agent_id,
        });
        this.countFailure();
        return;
      case 'dropped':
        mark('failed');
        journal.log('warning', result.message, { agent_id });
        return;
      case 'paused':
        // The quota says nothing about the pull request, which is only waiting for its repair.
        if (session?.pull_request && result.cause !== 'quota') {
          mark('paused');
          // Whoever merges it during the pause, it will not have been the loop.
          session.pull_request.merging = undefined;
        }
        pause(state, journal, result.cause, result.reason);
        return;
    }
  }

  private countFailure(during?: string): void {
    const { state, journal } = this.context;
    if (++state.consecutive_failures < MOST_FAILURES) return;
    const what = during ? `${during} failures` : 'failures';
    pause(state, journal, 'failures', `Too many consecutive ${what} (${MOST_FAILURES})`);
  }
}
