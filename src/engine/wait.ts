import type { Condition } from '../language/model.js';
import { checksIn } from '../language/needs.js';
import { counted } from '../system/counting.js';
import type { Context } from './context.js';
import { Expired } from './deadline.js';
import { Halt, inSeconds, type Miss } from './halt.js';
import { check, observe } from './observe.js';
import { isMiss, type Look } from './sight/look.js';

/** The patience of one attempt at a step, shared by its gate, its target and its `until`. */
export class Wait {
  /** The look in progress began with no time left, so its answer is final. */
  isLastLook = false;
  private readonly due: number;
  private looks = 0;

  constructor(
    private readonly context: Context,
    private readonly timeoutMs: number,
  ) {
    this.due = context.run.clock.now() + timeoutMs;
  }

  /** Looks until `see` gives something other than a miss. */
  async until<T extends object>(see: (look: Look) => Promise<T | Miss>): Promise<T> {
    for (;;) {
      const seen = await this.look(see);
      if (!isMiss(seen)) return seen;
      await this.again(seen);
    }
  }

  /** Waiting cannot change a variable, so a condition on nothing else fails at once. */
  async untilHolds(condition: Condition): Promise<void> {
    const kinds = [...checksIn(condition, this.context.run.sequence)];
    const canChange = kinds.some((kind) => kind !== 'equals' && kind !== 'matches');
    for (;;) {
      this.beginLook();
      const { holds, miss } = await check(
        condition,
        canChange ? this.context : { ...this.context, rules: undefined },
      );
      if (holds) return;
      if (!canChange) throw new Halt('STEP_TIMEOUT', miss.complaint);
      await this.again(miss);
    }
  }

  look<T>(see: (look: Look) => Promise<T>): Promise<T> {
    this.beginLook();
    return observe(this.context, see);
  }

  /** Waits for the time of the next look, or fails if that was the last. */
  async again(miss: Miss): Promise<void> {
    const { run, deadline } = this.context;
    if (this.isLastLook) {
      const effort = `within ${inSeconds(this.timeoutMs)} (${counted(this.looks, 'look')})`;
      const message = `${miss.complaint} ${effort}${miss.detail ? `: ${miss.detail}` : ''}`;
      throw new Halt(miss.code ?? 'STEP_TIMEOUT', message, await miss.evidence?.());
    }
    try {
      await deadline.sleep(
        Math.min(miss.lookAgainMs ?? run.sequence.defaults.cadenceMs, this.due - run.clock.now()),
      );
      await deadline.checkpoint();
    } catch (error) {
      if (error instanceof Expired) error.miss = miss;
      throw error;
    }
  }

  private beginLook(): void {
    this.looks++;
    this.isLastLook = this.context.run.clock.now() >= this.due;
  }
}
