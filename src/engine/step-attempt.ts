// The step loop: look, and look again until the deadline. steps/act.ts adds the input.
import type { Condition, Step } from '../language/model.js';
import { counted } from '../system/counting.js';
import type { Context } from './context.js';
import { Expired } from './deadline.js';
import { Halt, haltAfter, inSeconds, Miss } from './halt.js';
import { check, kindsOf, observe, type Need, type Observation, type Question } from './observe.js';
import type { Judgement } from './sight/judgement.js';

const MAX_EXTRA_LOOKS = 3;
/** They cannot change unless the picture does. */
const PICTURE_KINDS = ['text', 'pattern', 'image', 'color', 'pixel', 'average', 'dominant', 'role'];

type See<T> = Observation<T>['see'];

interface Looking<T> extends Pick<Observation<T>, 'first' | 'needs'> {
  /** Text that is not found can only make it miss, so most looks may be quick ones. */
  readonly mayBeQuick?: boolean;
}

/** One try at a step. Its gate, its target and its `until` share one timeout. */
export class StepAttempt {
  /** The look in progress began with no time left, so its answer is final. */
  isLastLook = false;
  private readonly startedAt: number;
  private readonly timeoutMs: number;
  private looks = 0;
  /** Unset while a thorough look is under way. */
  private thoroughAt: number | undefined;
  private extraLooks = 0;

  constructor(
    readonly step: Step,
    readonly context: Context,
  ) {
    const { clock, sequence, timeoutScale } = context.run;
    // The time that the picture has to stay still for is not time spent waiting for it to stop.
    const needed = step.kind === 'waitStill' ? step.forMs : 0;
    this.timeoutMs = (step.timeoutMs ?? sequence.defaults.timeoutMs + needed) * timeoutScale;
    this.startedAt = clock.now();
  }

  /** How long work that goes on is waited for. */
  get patienceMs(): number {
    return Math.max(0, Math.min(this.timeoutMs / 2, this.remainingMs));
  }

  private get remainingMs(): number {
    return this.startedAt + this.timeoutMs - this.context.run.clock.now();
  }

  /** Looks until `see` gives something other than a miss. */
  async until<T>(see: See<T | Miss>, looking: Looking<T> = {}): Promise<T> {
    for (;;) {
      const seen = await this.look(see, looking);
      if (!(seen instanceof Miss)) return seen;
      await this.again(seen);
    }
  }

  /** As `until`, for what is to be decided or read once the program is at rest. */
  untilAtRest<T>(see: See<T | Miss>, state: Need['state'] = 'rest'): Promise<T> {
    return this.until(see, { first: { state }, needs: () => ({ state }) });
  }

  look<T>(see: See<T | Miss>, { first, needs, mayBeQuick }: Looking<T> = {}): Promise<T | Miss> {
    return observe(this.beginLook(mayBeQuick), {
      see,
      first,
      needs: (seen) => (seen instanceof Miss ? undefined : needs?.(seen)),
      patienceMs: this.patienceMs,
    });
  }

  /** A look for the sake of another, which has given the rules their turn and does not count. */
  lookAside<T>(see: See<T>): Promise<T | Miss> {
    return observe({ ...this.context, rules: undefined }, { see });
  }

  /** One look at a condition that the step claims will hold. */
  check(
    condition: Condition,
    question: Question & Pick<Looking<never>, 'mayBeQuick'> = {},
  ): Promise<Judgement> {
    const context = this.beginLook(question.mayBeQuick);
    return check(condition, context, { isExpected: true, patienceMs: this.patienceMs, ...question });
  }

  /** Waiting cannot change a variable, so a condition on nothing else fails at once. */
  async untilHolds(condition: Condition): Promise<void> {
    const { context } = this;
    const { rest, screen } = context.run;
    const kinds = kindsOf(condition, context);
    if (kinds.length === 0) {
      const { holds, miss } = await check(condition, { ...context, rules: undefined });
      if (!holds) throw new Halt('STEP_TIMEOUT', miss.complaint);
      return;
    }
    const { cadenceMs } = context.run.sequence.defaults;
    const followsPicture = !context.rules && kinds.every((kind) => PICTURE_KINDS.includes(kind));
    for (let missedAfter: number | undefined; ;) {
      const untilChanged = screen.watch();
      const { holds, miss } = await this.check(condition, {
        mayBeQuick: true,
        hasMissed: missedAfter === rest.inputs,
      });
      if (holds) return;
      if (!miss.isInconclusive) missedAfter = rest.inputs;
      await this.again(miss);
      // Controls change with the picture, but their tree may follow it a while later, so the looks thin out gradually.
      const waitMs = Math.min(
        this.idleMs(miss),
        kinds.includes('role') ? this.stillMs / 2 - cadenceMs : Infinity,
      );
      if (followsPicture && waitMs > 0) await untilChanged(waitMs, context.deadline.signal);
    }
  }

  /** Waits for the time of the next look, or fails if that was the last. */
  async again(miss: Miss, afterMs = miss.lookAgainMs): Promise<void> {
    const { run, deadline } = this.context;
    if (this.isLastLook && !(miss.isOutdated && this.extraLooks++ < MAX_EXTRA_LOOKS)) {
      const effort = `within ${inSeconds(this.timeoutMs)} (${counted(this.looks, 'look')})`;
      const doing = miss.isInconclusive ? undefined : run.rest.stillDoing();
      const details = [miss.detail, doing && `the program was still ${doing}`].filter(Boolean).join('; ');
      const advice = await miss.advice?.();
      const message = `${miss.complaint} ${effort}${details && `: ${details}`}${advice ? `. ${advice}` : ''}`;
      throw new Halt(miss.code ?? 'STEP_TIMEOUT', message, await miss.evidence?.());
    }
    try {
      await deadline.sleep(Math.min(afterMs ?? run.sequence.defaults.cadenceMs, this.remainingMs));
      await deadline.checkpoint();
    } catch (error) {
      if (error instanceof Expired) error.miss = miss;
      throw error;
    }
  }

  /** For work that is not a series of looks. Of such steps only `run` has a default timeout. */
  withinLimit<T>(work: (context: Context) => Promise<T>): Promise<T> {
    const { step, context, timeoutMs } = this;
    if (timeoutMs === 0 || (step.timeoutMs === undefined && step.kind !== 'run')) return work(context);
    return context.deadline.limit(
      this.remainingMs,
      ({ miss }) =>
        haltAfter('STEP_TIMEOUT', `${step.name} did not finish within ${inSeconds(timeoutMs)}`, miss),
      (deadline) => work({ ...context, deadline }),
    );
  }

  /** For how long this attempt has seen the same picture. */
  private get stillMs(): number {
    const { clock, screen } = this.context.run;
    return clock.now() - Math.max(this.startedAt, screen.changedAt);
  }

  /** For how long it may wait for the picture to change. */
  private idleMs(miss: Miss): number {
    const { run, deadline } = this.context;
    const { idleLook, thoroughLook } = run.times;
    const untilThorough = (this.thoroughAt ?? Infinity) - run.clock.now();
    // Once this picture has had a thorough look, only a change that does not show is left to find.
    const isRead = !miss.isInconclusive && this.stillMs > 2 * thoroughLook;
    const dueMs = isRead ? this.stillMs / 2 : Math.min(idleLook, untilThorough);
    // An outer limit must pass during a wait that can say what was waited for.
    return Math.min(dueMs, this.remainingMs, deadline.remainingMs - idleLook);
  }

  private beginLook(mayBeQuick = false): Context {
    const { clock, times } = this.context.run;
    this.looks++;
    this.isLastLook = this.remainingMs <= 0;
    if (!mayBeQuick) return this.context;
    this.thoroughAt ??= clock.now() + times.thoroughLook;
    if (clock.now() >= this.thoroughAt) this.thoroughAt = undefined;
    return { ...this.context, isQuick: this.thoroughAt !== undefined && !this.isLastLook };
  }
}
