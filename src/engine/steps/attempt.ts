import type { Step } from '../../language/model.js';
import type { Context } from '../context.js';
import { haltAfter, inSeconds } from '../halt.js';
import { Wait } from '../wait.js';

/** One try at a step, with the step's full timeout. */
export class Attempt {
  readonly wait: Wait;
  private readonly startedAt: number;

  constructor(
    private readonly step: Step,
    readonly context: Context,
  ) {
    const { clock, sequence, timeoutScale } = context.run;
    // The time that the picture has to stay still for is not time spent waiting for it to stop.
    const needed = step.kind === 'waitStill' ? step.forMs : 0;
    this.wait = new Wait(context, (step.timeoutMs ?? sequence.defaults.timeoutMs + needed) * timeoutScale);
    this.startedAt = clock.now();
  }

  /** For work that is not a series of looks. Of such steps only `run` has a default timeout. */
  withinLimit<T>(work: (context: Context) => Promise<T>): Promise<T> {
    const { step, context } = this;
    const { clock, sequence, timeoutScale } = context.run;
    const timeoutMs =
      (step.timeoutMs ?? (step.kind === 'run' ? sequence.defaults.timeoutMs : 0)) * timeoutScale;
    if (timeoutMs === 0) return work(context);
    return context.deadline.limit(
      this.startedAt + timeoutMs - clock.now(),
      ({ miss }) =>
        haltAfter('STEP_TIMEOUT', `${step.name} did not finish within ${inSeconds(timeoutMs)}`, miss),
      (deadline) => work({ ...context, deadline }),
    );
  }
}
