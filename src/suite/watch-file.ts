import { watchRules } from '../engine/watch.js';
import type { Sequence } from '../language/model.js';
import { needsDisplay } from '../language/needs.js';
import type { RunResult } from '../report/result.js';
import { UsageError } from '../system/errors.js';
import { loadSuite } from './load-suite.js';
import type { Settings } from './settings.js';
import { Stage, type Caller, type Job } from './stage.js';

const DEFAULT_INTERVAL_MS = 1000;

/** Runs the rules of one file alone, and writes the results. */
export async function watchFile(settings: Settings, caller: Caller): Promise<RunResult> {
  const { sequences, warnings } = await loadSuite(settings, caller.host, true);
  for (const warning of warnings) caller.onWarning?.(warning);
  const [whole, another] = sequences;
  if (!whole || another) {
    throw new UsageError(
      `watch takes one file, but ${settings.paths.join(', ')} comes to ${sequences.length}. Join rules with "include"`,
    );
  }
  if (whole.rules.length === 0)
    throw new UsageError(`${whole.file} has no rules to watch. Add "rules", or use "sightloop run"`);
  return watchSequence(whole, settings, caller);
}

/** As `watchFile`, for a sequence that is already loaded. */
export function watchSequence(whole: Sequence, settings: Settings, caller: Caller): Promise<RunResult> {
  const sequence = { ...whole, steps: undefined, finally: [] };
  const { cycles, durationMs, intervalMs = sequence.watchIntervalMs ?? DEFAULT_INTERVAL_MS } = settings;
  const job: Job = {
    sequence,
    needsDisplay: needsDisplay(sequence, []),
    perform: (services, options) =>
      watchRules(sequence, services, options, { cycles, durationMs, intervalMs }),
  };
  return Stage.play([job], settings, caller, async (stage, done) =>
    done.set(job, await stage.attempt(job, 1)),
  );
}
