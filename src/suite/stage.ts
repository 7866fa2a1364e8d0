import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { DisplayError } from '../desktop/desktop.js';
import { openDisplay, type Display } from '../desktop/open-display.js';
import type { RunOptions, Services } from '../engine/context.js';
import type { Listener, Outcome, RunCode } from '../engine/events.js';
import { startOf } from '../engine/run.js';
import type { Sequence } from '../language/model.js';
import type { Problem } from '../language/problem.js';
import type { LogRecord } from '../report/log-record.js';
import { notRun } from '../report/record/recorder.js';
import type { RunResult, SequenceResult } from '../report/result.js';
import { openResults, type Results } from '../report/results-folder.js';
import { systemClock } from '../system/clock.js';
import { inheritableEnvironment } from '../system/environment.js';
import { startProcess } from '../system/process.js';
import { redactor, type Redact } from '../system/redact.js';
import { createVision } from '../vision/create-vision.js';
import type { Vision } from '../vision/vision.js';
import type { Host } from './host.js';
import type { Settings } from './settings.js';

/** How an entry takes part in a run. */
export interface Caller {
  readonly host: Host;
  readonly signal: AbortSignal;
  /** Told of each line of events.jsonl as it is written. */
  readonly onRecord?: (record: LogRecord) => void;
  readonly onWarning?: (warning: Problem) => void;
  /** Awaited before anything runs, if a display will be opened. */
  readonly beforeDisplay?: () => Promise<void>;
  /** Told of each display that an attempt opens, and of `undefined` before it is closed. */
  readonly onDisplay?: (display: Display | undefined) => void;
  /** For a caller that keeps one, with its caches, from run to run. */
  readonly vision?: Vision;
  /** Likewise: the display of `--screen`, which has nothing to close. */
  readonly screenshot?: Display;
}

/** A sequence, and what the engine is to do with it. */
export interface Job {
  readonly sequence: Sequence;
  readonly needsDisplay: boolean;
  readonly perform: (services: Services, options: RunOptions) => Promise<Outcome>;
}

/** What all the attempts of one run share: the results folder, sight, and the settings. */
export class Stage {
  private readonly seed: string;

  private constructor(
    private readonly settings: Settings,
    private readonly caller: Caller,
    private readonly results: Results,
    private readonly vision: Vision,
    /** One for the whole run, so that it is read only once. */
    private readonly screenshot: Display | undefined,
    private readonly redact: Redact,
  ) {
    this.seed = settings.seed ?? randomUUID();
  }

  /** Results are written however `work` ends; a job without an entry in `done` is reported as canceled. */
  static async play(
    jobs: readonly Job[],
    settings: Settings,
    caller: Caller,
    work: (stage: Stage, done: Map<Job, SequenceResult>) => Promise<unknown>,
  ): Promise<RunResult> {
    const { out, verbose, shard, display } = settings;
    if (jobs.some((job) => job.needsDisplay)) await caller.beforeDisplay?.();
    const screenshot =
      display.screen === undefined ? undefined : (caller.screenshot ?? (await openDisplay(display)));
    const results = await openResults({ out, verbose, shard, onRecord: caller.onRecord });
    const vision = caller.vision ?? createVision({ tessdata: process.env.SIGHTLOOP_TESSDATA });
    // Programs inherit the environment, so one sequence can print another's secret.
    const names = new Set(jobs.flatMap(({ sequence }) => sequence.secrets));
    const redact = redactor(Array.from(names, (name) => caller.host.secrets[name] ?? ''));

    const done = new Map<Job, SequenceResult>();
    const [outcome] = await Promise.allSettled([
      work(new Stage(settings, caller, results, vision, screenshot, redact), done),
    ]);
    await Promise.all([screenshot?.close(), vision === caller.vision ? undefined : vision.close()]);
    const result = await results.finish(jobs.map((job) => done.get(job) ?? notRun(job.sequence, redact)));
    if (outcome.status === 'rejected') throw outcome.reason;
    return result;
  }

  /** `attempt` counts from 1. */
  async attempt(job: Job, attempt: number): Promise<SequenceResult> {
    const recorder = this.results.begin(job.sequence, { attempt, redact: this.redact });
    return recorder.end(await this.outcomeOf(job, recorder.listen));
  }

  private async outcomeOf(job: Job, emit: Listener): Promise<Outcome> {
    const { sequence } = job;
    const { host, signal } = this.caller;
    const missing = sequence.secrets.filter(
      (name) => !Object.hasOwn(host.secrets, name) || !host.secrets[name],
    );
    if (missing.length > 0) {
      const fix = host.secretsAdvice;
      return failure(sequence, 'MISSING_SECRET', `the secret ${missing.join(', ')} has no value. ${fix}`);
    }
    try {
      return await this.withDisplay(job, (display) =>
        withTempDir(host.tempRoot, (tempDir) => this.perform(job, display, tempDir, emit)),
      );
    } catch (error) {
      if (signal.aborted) return { status: 'Canceled' };
      if (error instanceof DisplayError) return failure(sequence, 'DISPLAY_ERROR', error.message);
      throw error;
    }
  }

  private async withDisplay(job: Job, work: (display?: Display) => Promise<Outcome>): Promise<Outcome> {
    if (!job.needsDisplay) return work();
    if (this.screenshot) return work(this.screenshot);
    const display = await openDisplay(this.settings.display, this.caller.signal);
    this.caller.onDisplay?.(display);
    return work(display).finally(() => {
      this.caller.onDisplay?.(undefined);
      return display.close();
    });
  }

  private perform(
    { sequence, perform }: Job,
    display: Display | undefined,
    tempDir: string,
    emit: Listener,
  ): Promise<Outcome> {
    const { host, signal } = this.caller;
    const { vars, timeoutScale } = this.settings;
    const secrets = sequence.secrets.map((name) => [name, host.secrets[name] ?? ''] as const);
    return perform(
      {
        desktop: display?.desktop,
        isStill: this.screenshot !== undefined,
        vision: this.vision,
        clock: systemClock,
        files: host.files,
        images: host.images,
        startProcess,
      },
      {
        values: new Map([['tempDir', tempDir], ...vars, ...secrets]),
        env: { ...inheritableEnvironment(process.env), ...display?.env },
        // With the id in it, a sequence draws the same delays in any shard and on any worker.
        seed: `${this.seed}:${sequence.id}`,
        timeoutScale,
        signal,
        emit,
      },
    );
  }
}

function failure(sequence: Sequence, code: RunCode, message: string): Outcome {
  return { status: 'Failed', failure: { code, message, place: startOf(sequence) } };
}

async function withTempDir<T>(root: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(root, 'sightloop-'));
  // What a program has locked or made read-only is left to the system; the verdict does not depend on it.
  return work(folder).finally(() =>
    rm(folder, { recursive: true, force: true, maxRetries: 2 }).catch(() => undefined),
  );
}
