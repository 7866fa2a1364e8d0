import { randomBytes } from 'node:crypto';
import type { SessionName } from '../agents/agent.js';
import { UnusableFindings } from '../findings/folder.js';
import { taskOf, type Task } from '../findings/task.js';
import { retryDelay, serviceError, type ServiceError } from '../service.js';
import { drawPrompt } from '../settings/prompts.js';
import { quotaUsed, spendQuota, type PendingSession } from '../state.js';
import { doubling, HOUR, MINUTE, momentAfter, SECOND, timestamp } from '../time.js';
import type { PhaseResult, PhaseContext } from './phase.js';

const LONGEST_WITHOUT_CAPACITY = 24 * HOUR;

/** Gets one session, and never two: while an earlier create may have worked, it looks before it creates. */
export async function createSession(context: PhaseContext): Promise<PhaseResult> {
  const { state, agent } = context;
  if (state.pending_session?.agent !== agent.kind) state.pending_session = undefined;
  if (state.pending_session) return new Creation(context, state.pending_session, true).finish();
  const task = await nextTask(context);
  if (!task) return { kind: 'finished', why: 'no finding is left to try, and no PROMPT is set' };
  return quotaPause(context) ?? new Creation(context, await announce(context, task), false).finish();
}

/** Gives the pause if today's quota has no room for another session or repair. */
export function quotaPause({ state, settings, journal, now }: PhaseContext): PhaseResult | undefined {
  const used = quotaUsed(state, now());
  if (used < settings.dailyQuota) return undefined;
  journal.log('quota_exhausted', `Daily quota exhausted (${used}/${settings.dailyQuota})`);
  return { kind: 'paused', cause: 'quota', reason: 'Daily quota limit reached' };
}

/** A finding comes before a prompt. */
async function nextTask({
  findings,
  state,
  settings,
  journal,
  random,
}: PhaseContext): Promise<Task | undefined> {
  const warn = (message: string): void => journal.log('warning', message);
  const finding = await findings?.next(state.tried_findings ?? [], warn).catch((error: unknown) => {
    if (!(error instanceof UnusableFindings)) throw error;
    warn(error.message);
    return undefined;
  });
  if (finding) return taskOf(finding, journal.redact);
  return settings.prompts.length > 0
    ? { prompt: journal.redact(drawPrompt(settings.prompts, random())) }
    : undefined;
}

async function announce(
  { state, store, agent, journal, now }: PhaseContext,
  task: Task,
): Promise<PendingSession> {
  const marker = randomBytes(8).toString('hex');
  const title = `Jules auto-session ${timestamp(now())} [${marker}]`;
  state.pending_session = { agent: agent.kind, marker, title, ...task, since: timestamp(now()) };
  const about = task.finding ? `for the finding ${task.finding.id}` : `with prompt: ${task.prompt}`;
  journal.log('agent_created', `Creating session ${about}`);
  await store.save(state);
  return state.pending_session;
}

class Creation {
  private failedAttempts = 0;
  private readonly capacityDelay: () => number;

  constructor(
    private readonly context: PhaseContext,
    private readonly pending: PendingSession,
    private mayExist: boolean,
  ) {
    this.capacityDelay = doubling(context.settings.pollInterval, 5 * MINUTE);
  }

  async finish(): Promise<PhaseResult> {
    for (;;) {
      let result: PhaseResult | undefined;
      try {
        result = (await this.find()) ?? quotaPause(this.context) ?? (await this.create());
      } catch (error) {
        result = await this.afterLastAttempt(serviceError(error));
      }
      if (result) return result;
    }
  }

  private async find(): Promise<PhaseResult | undefined> {
    const found = this.mayExist ? await this.context.agent.find(this.pending) : undefined;
    this.mayExist = false;
    return found && this.adopt(found);
  }

  /** Gives nothing once it has waited for another attempt, and throws after the last. */
  private async create(): Promise<PhaseResult | undefined> {
    const { agent, store, state, settings, journal, pace } = this.context;
    await store.keep(state);
    try {
      return this.adopt(await agent.create(this.pending));
    } catch (error) {
      const failure = serviceError(error);
      const { fault, message } = failure;
      if (fault === 'refused') throw error;
      this.mayExist = fault !== 'limited';
      // Counted from the first attempt, since a long `retry-after` lets no scheduled run reach its last.
      if (agent.lacksCapacity(failure) && this.hasWaitedTooLong()) throw error;
      if (++this.failedAttempts >= settings.retryMax) {
        const found = await this.find();
        if (found) return found;
        throw error;
      }
      const delay = retryDelay(settings, this.failedAttempts);
      journal.log('warning', `${message}; trying again in ${delay / SECOND}s`);
      await pace.wait(delay);
      return undefined;
    }
  }

  private async afterLastAttempt(error: ServiceError): Promise<PhaseResult | undefined> {
    const { agent } = this.context;
    if (agent.lacksCapacity(error)) return this.waitForCapacity(error);
    this.pending.no_capacity_since = undefined;
    // The pending session stays, so that the next iteration looks for it once more.
    if (error.fault === 'transient' || error.fault === 'unreachable') {
      return {
        kind: 'failed',
        during: 'session creation',
        message: `No session was created: ${error.message}`,
      };
    }
    return this.refused(error.message, error.fault === 'malformed');
  }

  private async waitForCapacity({ message }: ServiceError): Promise<PhaseResult | undefined> {
    const { journal, pace } = this.context;
    if (this.hasWaitedTooLong())
      return this.refused(`it has had no capacity for 24 hours. ${message}`, false);
    const delay = this.capacityDelay();
    journal.log('warning', `No capacity for a session; waiting ${delay / SECOND}s. ${message}`);
    this.failedAttempts = 0;
    await pace.idle(delay);
    return undefined;
  }

  /** The first call starts the wait. */
  private hasWaitedTooLong(): boolean {
    const now = this.context.now();
    return now >= momentAfter((this.pending.no_capacity_since ??= timestamp(now)), LONGEST_WITHOUT_CAPACITY);
  }

  private refused(cause: string, isUnclear: boolean): PhaseResult {
    const { state, agent } = this.context;
    this.pending.no_capacity_since = undefined;
    // Dropped when it is safe to, so that a corrected prompt is the one sent next.
    if (!this.mayExist && !isUnclear) state.pending_session = undefined;
    return { kind: 'paused', cause: 'agent', reason: agent.explainRefusal(cause) };
  }

  private adopt({ id, name }: SessionName): PhaseResult {
    const { state, journal, now } = this.context;
    const { prompt, agent, finding } = this.pending;
    const start_time = timestamp(now());
    state.current_agent = {
      id,
      name,
      prompt,
      status: 'running',
      start_time,
      retry_count: this.failedAttempts,
      agent,
      finding,
    };
    if (finding) (state.tried_findings ??= []).push(finding.id);
    state.pending_session = undefined;
    spendQuota(state, now(), 1);
    journal.log('agent_created', `Session created: ${name}`, { agent_id: id });
    return { kind: 'advanced' };
  }
}
