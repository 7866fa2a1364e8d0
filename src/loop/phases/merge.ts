import { PermissionError } from '../github/client.js';
import type { PullRequest } from '../github/forge.js';
import { retryDelay, serviceError, type ServiceError } from '../service.js';
import type { PullRequestRecord, Session } from '../state.js';
import { doubling, MINUTE, momentAfter, SECOND, timestamp } from '../time.js';
import { quotaPause } from './create.js';
import { decideByChecks, objectionTo, objectionToPaths, type GateDecision } from './gate.js';
import { classifyRefusal } from './merge-refusal.js';
import { MOST_MALFORMED, type PhaseResult, type PhaseContext } from './phase.js';
import { objectionToProof } from './proof.js';
import { announceRepair, commentOnLeaving, mayRepair } from './repair.js';

/** GitHub works out conflicts in the background, usually within a second or two. */
const CONFLICT_REREADS = 3;
const MOST_MOVES = 5;

/** How long to wait before the next round, or how the phase ends. An `idle` wait is one for the checks. */
type Next =
  | number
  | { readonly kind: 'idle'; readonly ms: number }
  | { readonly kind: 'leftOpen'; readonly why: string }
  | PhaseResult;

/** Each round starts from a fresh look at the pull request, so a crash or a lost reply needs no special path. */
export function mergePullRequest(
  context: PhaseContext,
  session: Session,
  record: PullRequestRecord,
): Promise<PhaseResult> {
  return new Merging(context, session, record).finish();
}

class Merging {
  private readonly label: string;
  private readonly backOff: () => number;
  private readonly counts = { rereads: 0, moves: 0, unclear: 0, malformed: 0 };
  private clearedHead: string | undefined;
  private isMarkedReady = false;
  /** A merge that did not succeed, to be judged once the pull request has been read again. */
  private lastFailure: ServiceError | undefined;

  constructor(
    private readonly context: PhaseContext,
    private readonly session: Session,
    private readonly record: PullRequestRecord,
  ) {
    this.label = `PR #${record.number} (${record.url})`;
    this.backOff = doubling(context.settings.pollInterval, 2 * MINUTE);
  }

  async finish(): Promise<PhaseResult> {
    if (this.session.status === 'paused') this.record.since = timestamp(this.context.now());
    for (;;) {
      const next = await this.round().catch((error: unknown) => this.afterFault(serviceError(error)));
      if (typeof next === 'number') {
        if (next > 0) await this.context.pace.wait(next);
      } else if (next.kind === 'idle') await this.context.pace.idle(next.ms);
      else return next.kind === 'leftOpen' ? this.leave(next.why) : next;
    }
  }

  private async leave(why: string): Promise<PhaseResult> {
    await commentOnLeaving(this.context, this.session, this.record.number, why);
    return { kind: 'failed', message: `${this.label} is left open: ${why}` };
  }

  private async round(): Promise<Next> {
    const pull = await this.context.forge.pullRequest(this.record.number);
    if (pull.head !== this.record.head) {
      Object.assign(this.record, {
        head: pull.head,
        since: timestamp(this.context.now()),
        passed: undefined,
      });
    }
    const next = this.byState(pull) ?? this.byLastFailure(pull) ?? (await this.byGate(pull));
    this.counts.malformed = 0;
    return next ?? this.merge(pull);
  }

  private byState(pull: PullRequest): Next | undefined {
    const { number, merging } = this.record;
    if (pull.state === 'merged') {
      return { kind: 'merged', number, commit: pull.mergeCommit, byLoop: merging === pull.head };
    }
    const wasPaused = this.session.status === 'paused';
    if (pull.state === 'closed') {
      return { kind: wasPaused ? 'dropped' : 'failed', message: `${this.label} was closed without a merge` };
    }
    const objection = objectionTo(this.context, pull);
    if (objection !== undefined) return this.leftOpen(objection);
    const repair = this.session.repairs?.at(-1);
    if (repair?.status === 'failed') {
      return this.leftOpen(`its checks failed: ${repair.checks}. ${repair.reason ?? 'The repair failed'}`);
    }
    if (pull.conflicts) return this.conflict();
    if (pull.conflicts === undefined && this.counts.rereads++ < CONFLICT_REREADS) return SECOND;
    if (pull.conflicts === false) this.session.status = 'pr_found';
    return undefined;
  }

  private byLastFailure(pull: PullRequest): Next | undefined {
    const failure = this.lastFailure;
    this.lastFailure = undefined;
    if (!failure) return undefined;
    const { settings, journal } = this.context;
    const isRefusal = failure.fault === 'refused';
    if (isRefusal && classifyRefusal(failure, pull) === 'conflict' && pull.conflicts !== false)
      return this.conflict();
    if (pull.isBlocked && /not mergeable/i.test(failure.reason)) return this.needsPerson(failure.reason);
    const attempts = ++this.counts[isRefusal ? 'moves' : 'unclear'];
    if (attempts >= (isRefusal ? MOST_MOVES : settings.retryMax)) return this.mergeFailed(failure);
    journal.log('warning', `${failure.message}; trying again`, { agent_id: this.session.id });
    return isRefusal ? attempts * SECOND : retryDelay(settings, attempts);
  }

  private async byGate(pull: PullRequest): Promise<Next | undefined> {
    const { settings, journal } = this.context;
    const wasCleared = this.clearedHead === pull.head;
    const objection = wasCleared ? undefined : await this.byFiles(pull, false);
    if (objection) return objection;
    // Before the checks are read: many workflows skip a draft, and a skipped check counts as passed.
    const wasDraft = pull.isDraft && !this.isMarkedReady;
    if (wasDraft) await this.markReady(pull);
    const decision = await decideByChecks(this.context, pull, this.session, this.record);
    switch (decision.kind) {
      case 'open':
        // GitHub lists the files of a pull request, not of a commit, so the first list may have been another head's.
        return wasCleared || this.session.finding ? this.byFiles(pull, true) : undefined;
      case 'failed':
        // What a draft skipped is only now being started.
        return wasDraft ? settings.checksSettle : this.afterFailedChecks(pull, decision);
      case 'pending':
        return this.awaitChecks(decision.awaited);
      case 'settling':
        journal.log(
          'info',
          decision.hasChecks
            ? `The checks of PR #${pull.number} have passed; letting them settle`
            : `PR #${pull.number} has no checks; it is merged unless one appears within ${Math.ceil(decision.ms / SECOND)}s`,
        );
        return decision.ms;
    }
  }

  private async byFiles(pull: PullRequest, havePassed: boolean): Promise<Next | undefined> {
    const { context } = this;
    const { finding } = this.session;
    const objection =
      (await objectionToPaths(context, pull)) ??
      (finding && (await objectionToProof(context, pull, finding, havePassed)));
    if (objection !== undefined) return this.leftOpen(objection);
    this.clearedHead = pull.head;
    return undefined;
  }

  private async markReady(pull: PullRequest): Promise<void> {
    const { state, store, forge, journal } = this.context;
    Object.assign(this.record, { was_draft: true, passed: undefined });
    await store.save(state);
    await forge.markReady(pull);
    this.isMarkedReady = true;
    journal.log('info', `PR #${pull.number} marked ready for review`, { agent_id: this.session.id });
  }

  private afterFailedChecks(
    pull: PullRequest,
    { names, isRepairable, awaited }: Extract<GateDecision, { kind: 'failed' }>,
  ): Next {
    const { context, session } = this;
    if (!isRepairable || !mayRepair(context, session, pull))
      return this.leftOpen(`its checks failed: ${names}`);
    // One repair should hear of every failure.
    if (awaited !== '' && this.timeLeft() > 0) return this.awaitChecks(awaited);
    const pause = quotaPause(context);
    // The head is judged afresh after the pause, which does not count towards CHECKS_TIMEOUT_SECS.
    if (pause) this.record.head = undefined;
    return pause ?? announceRepair(context, session, pull, names);
  }

  private async merge(pull: PullRequest): Promise<Next> {
    const { store, state, forge } = this.context;
    if (this.record.merging !== pull.head) {
      this.record.merging = pull.head;
      await store.save(state);
    }
    try {
      return { kind: 'merged', number: pull.number, commit: await forge.merge(pull), byLoop: true };
    } catch (error) {
      const failure = serviceError(error);
      if (failure.fault === 'limited') throw failure;
      return failure.fault === 'refused' ? this.afterRefusal(failure, pull) : this.lookAgain(failure);
    }
  }

  private async afterRefusal(failure: ServiceError, pull: PullRequest): Promise<Next> {
    switch (classifyRefusal(failure, pull)) {
      case 'moved':
      case 'conflict':
        return this.lookAgain(failure);
      case 'behind':
        return this.updateBranch(pull);
      case 'checksPending':
        return this.awaitChecks(failure.reason);
      case 'checksFailed':
        return this.leftOpen(`its checks failed: ${failure.reason}`);
      case 'workflowToken':
        return this.needsPerson(
          `${failure.reason}. A change to a workflow needs a personal access token (PAT) with the "workflow" scope, or a GitHub App token with "workflows: write"`,
        );
      case 'mergeQueue':
        return this.needsPerson(
          `${failure.reason}. The loop cannot use a merge queue: queue the pull request yourself, or set TARGET_BRANCH to a branch that has none`,
        );
      case 'needsPerson':
        return this.needsPerson(failure.reason);
      case 'invalid':
        return this.mergeFailed(failure);
    }
  }

  private async updateBranch(pull: PullRequest): Promise<Next> {
    try {
      await this.context.forge.updateBranch(pull);
      return this.awaitChecks('the branch was behind its base, and has been updated');
    } catch (error) {
      // This status may mean a conflict, a head that moved, or an update that is already under way.
      if (serviceError(error).status === 422) return this.lookAgain(serviceError(error));
      throw error;
    }
  }

  private afterFault(failure: ServiceError): Next {
    const { fault, status, message } = failure;
    if (fault === 'refused') {
      const isGone = status === 404 && !(failure instanceof PermissionError);
      return isGone ? this.mergeFailed(failure) : this.needsPerson(message);
    }
    const isBroken = fault === 'malformed' && ++this.counts.malformed >= MOST_MALFORMED;
    if (isBroken || this.timeLeft() <= 0) return this.mergeFailed(failure);
    this.context.journal.log(fault === 'limited' ? 'warning' : 'error', message, {
      agent_id: this.session.id,
    });
    return Math.min(this.backOff(), this.timeLeft());
  }

  private lookAgain(failure: ServiceError): Next {
    this.lastFailure = failure;
    return 0;
  }

  private awaitChecks(names: string): Next {
    const { settings, journal } = this.context;
    if (this.timeLeft() <= 0) {
      return this.leftOpen(`its checks did not pass within ${settings.checksTimeout / SECOND}s: ${names}`);
    }
    journal.log('info', `Waiting for the checks of PR #${this.record.number}: ${names}`);
    return { kind: 'idle', ms: Math.min(this.backOff(), this.timeLeft()) };
  }

  private timeLeft(): number {
    return momentAfter(this.record.since, this.context.settings.checksTimeout) - this.context.now();
  }

  private conflict(): PhaseResult {
    if (this.session.status === 'paused') {
      return { kind: 'dropped', message: `${this.label} still conflicts, and is left open` };
    }
    return { kind: 'paused', cause: 'conflict', reason: `Merge conflict on ${this.label}` };
  }

  private needsPerson(reason: string): PhaseResult {
    return { kind: 'paused', cause: 'github', reason: `GitHub refused to merge ${this.label}: ${reason}` };
  }

  private leftOpen(why: string): Next {
    return { kind: 'leftOpen', why };
  }

  private mergeFailed({ message }: ServiceError): PhaseResult {
    return { kind: 'failed', during: 'merge', message: `${this.label} was not merged: ${message}` };
  }
}
