import type { Sequence } from '../language/model.js';
import type { Context, RunOptions, Services } from './context.js';
import type { Outcome } from './events.js';
import { Rules } from './rules.js';
import { runPhase, withRun } from './run.js';

export interface WatchLimits {
  readonly intervalMs: number;
  readonly cycles?: number;
  readonly durationMs?: number;
}

/** Runs a sequence's rules alone, until a limit is reached or the run is canceled. */
export function watchRules(
  sequence: Sequence,
  services: Services,
  options: RunOptions,
  limits: WatchLimits,
): Promise<Outcome> {
  return withRun(sequence, services, options, async (run) => {
    const stop = new AbortController();
    const timeIsUp = new Error('the watch has lasted its duration');
    const disarm = run.clock.after(limits.durationMs ?? Infinity, () => stop.abort(timeIsUp));
    try {
      return await runPhase(run, stop, { onCrash: (halt) => stop.abort(halt) }, (context) =>
        cycle(limits, context),
      );
    } catch (error) {
      if (error !== timeIsUp) throw error;
      return { status: 'Succeeded' };
    } finally {
      disarm();
    }
  });
}

async function cycle({ intervalMs, cycles = Infinity }: WatchLimits, context: Context): Promise<void> {
  const { run, deadline } = context;
  const rules = new Rules(run.sequence.rules, true);
  for (let done = 1; ; done++) {
    const start = run.clock.now();
    const look = await rules.apply(context);
    run.emit({ type: 'cycleEnd' });
    if (done >= cycles) return;
    if (look.misses > 0 && run.hands.isInTheWay) await run.hands.park();
    await deadline.sleep(start + intervalMs - run.clock.now());
  }
}
