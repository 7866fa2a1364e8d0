import type { Clock } from '../system/clock.js';
import { MINUTE, SECOND } from './time.js';

/** The Actions runner sends its second signal 7.5 s after the first. */
const SAVING_AFTER_SIGNAL = 4 * SECOND;
/** Room for the default retries of the last save. */
const SAVING_AFTER_BUDGET = 25 * SECOND;

export class BudgetSpent extends Error {
  constructor() {
    super('the run budget is spent');
  }
}

/** All of a run's waiting. A signal or the end of the budget cuts a wait short, by throwing. */
export class Pace {
  /** Called around every wait and each minute within it. */
  heartbeat: () => Promise<void> = () => Promise.resolve();
  /** Aborts a little after `signal`, which leaves a store the time to save. */
  readonly savingSignal: AbortSignal;
  private readonly end: number;

  constructor(
    private readonly clock: Clock,
    readonly signal: AbortSignal,
    budget: number,
  ) {
    this.end = clock.now() + budget;
    const saving = new AbortController();
    const abortSoon = (): void =>
      void setTimeout(() => saving.abort(signal.reason), SAVING_AFTER_SIGNAL).unref();
    signal.addEventListener('abort', abortSoon, { once: true });
    this.savingSignal = saving.signal;
  }

  /** Throws if the run should start nothing new. */
  check(): void {
    this.signal.throwIfAborted();
    if (this.clock.now() >= this.end) throw new BudgetSpent();
  }

  readonly wait = async (ms: number): Promise<void> => {
    const due = this.clock.now() + ms;
    for (;;) {
      this.check();
      await this.heartbeat();
      const left = Math.min(due, this.end) - this.clock.now();
      if (left <= 0 && due < this.end) return;
      await this.clock.sleep(Math.min(left, MINUTE), this.signal);
    }
  };

  /** A store's own waits: they have no heartbeat, and may run a little past the budget. */
  readonly waitToSave = async (ms: number): Promise<void> => {
    if (this.clock.now() + ms > this.end + SAVING_AFTER_BUDGET) throw new BudgetSpent();
    await this.clock.sleep(ms, this.signal);
  };
}
