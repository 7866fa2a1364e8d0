import { runSequence } from '../engine/run-sequence.js';
import type { Sequence } from '../language/model.js';
import { needsDisplay } from '../language/needs.js';
import { withEarlierAttempts, type RunResult, type SequenceResult } from '../report/result.js';
import { loadSuite } from './load-suite.js';
import { selectSequences } from './select.js';
import type { Settings } from './settings.js';
import { Stage, type Caller, type Job } from './stage.js';

/** Validates every file, then runs those selected. Rejects with an `InvalidInput` or a `UsageError` before any step. */
export async function runSuite(settings: Settings, caller: Caller): Promise<RunResult> {
  const { sequences, warnings } = await loadSuite(settings, caller.host);
  for (const warning of warnings) caller.onWarning?.(warning);
  return runSequences(selectSequences(sequences, settings), settings, caller);
}

/** Runs sequences that are already loaded and selected, and writes the results. */
export function runSequences(
  sequences: readonly Sequence[],
  settings: Settings,
  caller: Caller,
): Promise<RunResult> {
  const jobs = sequences.map(jobOf);
  return Stage.play(jobs, settings, caller, async (stage, done) => {
    const queue = jobs.values();
    const worker = async (): Promise<void> => {
      for (const job of queue) {
        if (!caller.signal.aborted)
          done.set(job, await withRetries(job, stage, settings.retries, caller.signal));
      }
    };
    // Every worker has to have stopped its programs before a failure of one is passed on.
    const workers = Array.from({ length: Math.min(settings.workers, jobs.length) }, worker);
    await Promise.allSettled(workers);
    await Promise.all(workers);
  });
}

function jobOf(sequence: Sequence): Job {
  return {
    sequence,
    needsDisplay: needsDisplay(sequence, [...(sequence.steps ?? []), ...sequence.finally]),
    perform: (services, options) => runSequence(sequence, services, options),
  };
}

async function withRetries(
  job: Job,
  stage: Stage,
  retries: number,
  signal: AbortSignal,
): Promise<SequenceResult> {
  const earlier: SequenceResult[] = [];
  for (;;) {
    const result = await stage.attempt(job, earlier.length + 1);
    if (result.status !== 'Failed' || earlier.length >= retries || signal.aborted)
      return withEarlierAttempts(result, earlier);
    earlier.push(result);
  }
}
