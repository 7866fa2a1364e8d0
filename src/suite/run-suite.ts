// Runs files: one session for each attempt at each sequence, all recorded in one results folder.
import { DisplayError } from '../desktop/desktop.js';
import { displayFor } from '../desktop/display-settings.js';
import { displayKind, openDisplay } from '../desktop/open-display.js';
import { Baselines } from '../engine/baselines.js';
import type { Listener, Outcome } from '../engine/events.js';
import { startOf } from '../engine/run-sequence.js';
import type { Sequence } from '../language/model.js';
import { needsOfSequence } from '../language/walk.js';
import { debugLog } from '../report/debug-log.js';
import { notRun } from '../report/record/recorder.js';
import { withEarlierAttempts, type RunResult, type SequenceResult } from '../report/result.js';
import { openResults } from '../report/results-folder.js';
import { withSession, type Session, type SessionSettings } from '../session/session.js';
import { removeLeftovers } from '../system/atomic-file.js';
import { UsageError } from '../system/errors.js';
import { createVision } from '../vision/create-vision.js';
import type { Caller } from './caller.js';
import { loadSuite } from './load-suite.js';
import { selectSequences } from './select.js';
import type { Settings } from './settings.js';
import { snapshotFoldersOf } from './snapshot-folders.js';
import { videoSettings } from './video.js';

const DEFAULT_WATCH_INTERVAL_MS = 1000;

type Perform = (session: Session, sequence: Sequence) => Promise<Outcome>;

/** Validates every file, then runs those selected. Rejects with an `InvalidInput` or a `UsageError` before any step. */
export async function runSuite(settings: Settings, caller: Caller): Promise<RunResult> {
  if (caller.remote) {
    const { runRemotely } = await import('./remote/run-remotely.js');
    return runRemotely(settings, caller, caller.remote);
  }
  const { sequences, warnings } = await loadSuite(settings, caller.host);
  for (const warning of warnings) caller.onWarning?.(warning);
  return runSequences(await selectSequences(sequences, settings, caller), settings, caller);
}

/** Runs the rules of one file alone. */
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

export function watchSequence(whole: Sequence, settings: Settings, caller: Caller): Promise<RunResult> {
  const { cycles, durationMs, intervalMs = whole.watchIntervalMs ?? DEFAULT_WATCH_INTERVAL_MS } = settings;
  const watch: Perform = (session, sequence) => session.watch(sequence, { cycles, durationMs, intervalMs });
  return runSequences(
    [{ ...whole, steps: undefined, finally: [] }],
    { ...settings, retries: 0 },
    caller,
    watch,
  );
}

/** Results are written however it ends; a sequence that did not get its turn is reported as canceled. */
export async function runSequences(
  sequences: readonly Sequence[],
  settings: Settings,
  caller: Caller,
  perform: Perform = (session, sequence) => session.run(sequence),
): Promise<RunResult> {
  const { out, verbose, shard, display, retries, maxFailures = Infinity } = settings;
  const { host, signal } = caller;
  const needs = new Set(sequences.flatMap((sequence) => [...needsOfSequence(sequence)]));
  if (needs.size > 0) await caller.beforeDisplay?.(needs);
  if (needs.size > 0) refuseLooksItLacks(sequences, settings, caller);
  const video = videoSettings(settings.video, host.env);
  // One screenshot and one vision serve the whole run, so that nothing is read twice.
  const screenshot =
    display.screen === undefined ? undefined : (caller.screenshot ?? (await openDisplay(display, host.env)));
  const project = caller.isAgent ? undefined : host.cwd;
  const results = await openResults({ out, project, verbose, shard, video, onRecord: caller.onRecord });
  const vision = caller.vision ?? createVision({ tessdata: host.env.SIGHTLOOP_TESSDATA });
  // Programs inherit the environment, so one sequence can print another's secret.
  host.mask.learn(sequences, host.secrets);
  const redact = host.mask.text;
  await Promise.all(snapshotFoldersOf(sequences).map(removeLeftovers));
  const baselines = new Baselines();

  const withRetries = async (sequence: Sequence): Promise<SequenceResult> => {
    const earlier: SequenceResult[] = [];
    const sessionSettings = {
      ...settings,
      host,
      signal,
      vision,
      screenshot,
      baselines,
      display: displayFor(display, sequence.display),
      needs: needsOfSequence(sequence),
      isFilmed: video !== undefined,
    };
    for (;;) {
      const recorder = results.begin(sequence, { attempt: earlier.length + 1, redact });
      const listeners = [recorder.listen, ...debugLog(host.env, redact)];
      const outcome = await attempt(sequence, sessionSettings, listeners, (session) => {
        caller.onSession?.(session);
        return perform(session, sequence);
      });
      const result = await recorder.end(outcome);
      if (result.status !== 'Failed' || earlier.length >= retries || signal.aborted)
        return withEarlierAttempts(result, earlier);
      earlier.push(result);
      baselines.forget(sequence.id);
    }
  };
  const done = new Map<Sequence, SequenceResult>();
  const queue = sequences.values();
  let failures = 0;
  const work = async (): Promise<void> => {
    for (const sequence of queue) {
      if (signal.aborted) return;
      const result: SequenceResult =
        failures < maxFailures
          ? await withRetries(sequence)
          : { ...notRun(sequence, redact), status: 'Skipped' };
      if (result.status === 'Failed') failures++;
      done.set(sequence, result);
    }
  };
  // Every worker has to have stopped its programs before a failure of one is passed on.
  const workers = Array.from({ length: Math.min(settings.workers, sequences.length) }, work);
  await Promise.allSettled(workers);
  if (vision !== caller.vision) await vision.close();
  const result = await results.finish(
    sequences.map((sequence) => done.get(sequence) ?? notRun(sequence, redact)),
  );
  await Promise.all(workers);
  return result;
}

/** Otherwise a result named after a scale or a theme would seem to have been made with it. */
function refuseLooksItLacks(sequences: readonly Sequence[], { display }: Settings, { host }: Caller): void {
  const asking = sequences.find(
    (each) => each.display.scale !== undefined || each.display.theme !== undefined,
  );
  if (!asking || displayKind(display, host.env) === 'virtual') return;
  throw new UsageError(
    `${asking.file} states a "scale" or a "theme", which only a virtual display can give. Use --display virtual, or leave that file out`,
  );
}

async function attempt(
  sequence: Sequence,
  settings: SessionSettings,
  listeners: readonly Listener[],
  work: (session: Session) => Promise<Outcome>,
): Promise<Outcome> {
  try {
    return await withSession(settings, (session) => {
      for (const listener of listeners) session.on(listener);
      return work(session);
    });
  } catch (error) {
    if (settings.signal?.aborted) return { status: 'Canceled' };
    if (!(error instanceof DisplayError)) throw error;
    return {
      status: 'Failed',
      failure: { code: 'DISPLAY_ERROR', message: error.message, place: startOf(sequence) },
    };
  }
}
