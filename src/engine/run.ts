import type { Desktop } from '../desktop/desktop.js';
import type { Place, Sequence } from '../language/model.js';
import { onAbort, unlessAborted } from '../system/abort.js';
import type { Context, Run, RunOptions, Services } from './context.js';
import { Deadline } from './deadline.js';
import type { Outcome } from './events.js';
import { asHalt, type Halt } from './halt.js';
import { Hands } from './hands.js';
import { Programs } from './programs.js';
import { seededRandom } from './random.js';
import { Variables } from './variables.js';
import { walk } from './walk.js';

/** Stands in when `needsDisplay` found no use for one, so that a mistake there is loud. */
const NO_DESKTOP = new Proxy({} as Desktop, {
  get(_, method): never {
    throw new Error(`Desktop.${String(method)} was used by a sequence that seemed to need no display`);
  },
});

/** Sets up one attempt, and ends its programs however `work` ends. */
export async function withRun(
  sequence: Sequence,
  services: Services,
  options: RunOptions,
  work: (run: Run) => Promise<Outcome>,
): Promise<Outcome> {
  const { desktop = NO_DESKTOP, clock, isStill } = services;
  const programs = new Programs();
  try {
    return await work({
      ...services,
      ...options,
      sequence,
      desktop,
      programs,
      walk,
      startedAt: clock.now(),
      variables: Variables.initial(sequence.vars, options.values),
      hands: new Hands(desktop, clock, isStill),
      random: seededRandom(options.seed),
      delayedMs: 0,
    });
  } catch (error) {
    const halt = asHalt(error);
    if (!halt) throw error;
    return { status: 'Failed', failure: halt.toFailure(startOf(sequence)) };
  } finally {
    await programs.stopAll();
  }
}

export function hasDesktop(run: Run): boolean {
  return run.desktop !== NO_DESKTOP;
}

export function startOf({ file }: Sequence): Place {
  return { file, line: 1, column: 1, path: '' };
}

/** Runs `work` until it ends, the run is canceled, or `stop` aborts with a failure. */
export async function runPhase(
  run: Run,
  stop: AbortController,
  settings: Pick<Context, 'rules' | 'onCrash'>,
  work: (context: Context) => Promise<unknown>,
): Promise<Outcome> {
  const forget = onAbort(run.signal, () => stop.abort(run.signal.reason));
  try {
    await work({
      ...settings,
      run,
      deadline: new Deadline(run.clock, stop.signal),
      variables: run.variables,
      repeated: false,
    });
    stop.signal.throwIfAborted();
    return { status: 'Succeeded' };
  } catch (error) {
    if (run.signal.aborted) return { status: 'Canceled' };
    const halt = asHalt(error);
    if (!halt) throw error;
    return await failed(run, halt);
  } finally {
    forget();
  }
}

/** Takes the picture of a failure. Programs die with their display, so if that has gone it is the true cause. */
export async function failed(run: Run, halt: Halt): Promise<Outcome> {
  const failure = halt.toFailure(startOf(run.sequence));
  if (!hasDesktop(run) || halt.code === 'DISPLAY_ERROR') return { status: 'Failed', failure };
  try {
    const frame = await unlessAborted(run.signal, run.desktop.capture());
    return { status: 'Failed', failure: { frame, ...failure } };
  } catch (error) {
    return { status: 'Failed', failure: asHalt(error)?.toFailure(failure.place) ?? failure };
  }
}
