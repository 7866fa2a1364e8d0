// `sightloop explore`: the search, then shrinking and confirming, the tour, and the results.
import path from 'node:path';
import { ALL_NEEDS } from '../language/definition.js';
import { OwnedFolder } from '../report/owned-folder.js';
import type { Caller } from '../suite/caller.js';
import { writeMakingFolder } from '../system/atomic-file.js';
import { systemClock } from '../system/clock.js';
import { createVision } from '../vision/create-vision.js';
import { readKnown } from './known.js';
import { Atlas } from './map/atlas.js';
import type { Progress } from './progress.js';
import { Replay, type Replaying } from './replay.js';
import { writeResults } from './report/write-results.js';
import { isGrave, type Exploration } from './result.js';
import { search } from './search.js';
import type { ExploreSettings } from './settings.js';
import { idFor, Sightings, titleOf, type Sighting } from './sightings.js';
import { Start } from './start.js';
import { makeTour } from './tour.js';
import { StartFailed } from './visit.js';

/** Of the time after the search, the rest is left for confirming. */
const SHRINKING_SHARE = 0.75;
/** Of the time for shrinking, this much is kept for leaving out single steps. */
const LAST_SHARE = 0.2;

export interface ExploreCaller extends Pick<Caller, 'host' | 'signal' | 'onWarning' | 'beforeDisplay'> {
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * What was found is written however it ends. Rejects with an `InvalidInput` or a `UsageError` before the program is
 * started, and with an `EnvironmentError` if there is no display or no sandbox.
 */
export async function explore(settings: ExploreSettings, caller: ExploreCaller): Promise<Exploration> {
  const { host, signal } = caller;
  const start = await Start.read(settings, host, caller.onWarning);
  const known = await readKnown(settings.known, host);
  await caller.beforeDisplay?.(new Set([...ALL_NEEDS, 'sandbox']));
  const folder = await OwnedFolder.open(settings.out);
  const explorer = new Explorer(settings, start, known, caller);
  const startedAt = systemClock.now();
  const [outcome] = await Promise.allSettled([explorer.run()]);
  const failure: unknown = outcome.status === 'rejected' && !signal.aborted ? outcome.reason : undefined;
  const result = await writeResults(folder, {
    start,
    known,
    atlas: explorer.atlas,
    sightings: explorer.sightings.all,
    actions: explorer.actions,
    seed: settings.seed,
    durationMs: systemClock.now() - startedAt,
    isCanceled: signal.aborted,
    error: failure instanceof Error ? failure.message : undefined,
  });
  if (failure instanceof Error && !(failure instanceof StartFailed || failure instanceof NoTour))
    throw failure;
  return result;
}

class NoTour extends Error {}

class Explorer {
  readonly atlas: Atlas;
  readonly sightings: Sightings;
  actions = 0;
  private readonly around: Replaying;
  private readonly enough = new AbortController();
  private phase: Pick<Progress, 'phase' | 'endsAt'> = { phase: 'searching' };

  constructor(
    private readonly settings: ExploreSettings,
    start: Start,
    private readonly known: ReadonlySet<string>,
    private readonly caller: ExploreCaller,
  ) {
    const { host, signal } = caller;
    const { display, avoid, maxFailures = Infinity } = settings;
    this.atlas = new Atlas(start.sequence.screenshots);
    this.sightings = new Sightings(start.sequence.screenshots, (sighting) => {
      this.tell({ kind: sighting.kind, title: titleOf(sighting) });
      if (this.newFaults.length >= maxFailures) this.enough.abort();
    });
    const vision = createVision({ tessdata: host.env.SIGHTLOOP_TESSDATA });
    this.around = { start, host, signal, display, avoid, vision, atlas: this.atlas };
  }

  async run(): Promise<void> {
    try {
      // What was found before a start that keeps failing is still worth having.
      await this.search().finally(() => this.around.signal.aborted || this.replay());
      if (!this.atlas.hasUsedAny && !this.newFaults.some(({ isConfirmed }) => isConfirmed))
        throw new StartFailed(
          this.sightings.all.some(({ kind }) => isGrave(kind))
            ? 'a fault ended it before any control could be used'
            : 'it showed no control that could be used in that time',
        );
      if (this.settings.tour !== undefined) await this.tour(this.settings.tour);
    } finally {
      this.enter('done');
      await this.around.vision.close();
    }
  }

  private get newFaults(): Sighting[] {
    return this.sightings.all.filter((each) => isGrave(each.kind) && !this.known.has(idFor(each)));
  }

  private async search(): Promise<void> {
    const { durationMs, workers, seed } = this.settings;
    const onAction = (): void => {
      this.actions++;
      this.tell();
    };
    this.enter('searching', durationMs);
    const work = (around: Replaying): Promise<void> =>
      this.inTurn([...Array(workers).keys()], (worker) =>
        search({ ...around, sightings: this.sightings, onAction }, `${seed} ${worker}`),
      );
    await this.within(durationMs, work, this.enough);
  }

  /** What takes out the most steps comes first. */
  private async replay(): Promise<void> {
    const grave = this.sightings.all.filter(({ kind }) => isGrave(kind));
    const replays = new Map(grave.map((sighting) => [new Replay(sighting), sighting]));
    if (replays.size === 0) return;
    const all = [...replays.keys()];
    const limitMs = this.settings.durationMs * SHRINKING_SHARE;
    const endsAt = systemClock.now() + limitMs;
    try {
      this.enter('shrinking', limitMs);
      await this.within(limitMs, (around) => this.inTurn(all, (each) => each.tryShortcuts(around)));
      const lost = all.filter(({ isLost }) => isLost);
      await this.sharing(endsAt - limitMs * LAST_SHARE, lost, (each, around) => each.findEarlierMove(around));
      await this.sharing(endsAt, all, (each, around) => each.shrink(around));
      this.enter('confirming');
      await this.inTurn(all, (each) => each.confirm(this.around));
    } finally {
      for (const [{ best }, sighting] of replays) this.sightings.replace(sighting, best);
    }
  }

  /** The shortest come first, and leave to the others what they do not need of their time. */
  private sharing(
    endsAt: number,
    replays: readonly Replay[],
    work: (replay: Replay, around: Replaying) => Promise<void>,
  ): Promise<void> {
    const queue = replays.toSorted((a, b) => a.best.steps.length - b.best.steps.length);
    return this.inTurn(queue, (each) => {
      const turnsLeft = Math.ceil((queue.length - queue.indexOf(each)) / this.settings.workers);
      return this.within((endsAt - systemClock.now()) / turnsLeft, (around) => work(each, around));
    });
  }

  private async tour(file: string): Promise<void> {
    const { start, host } = this.around;
    this.enter('touring');
    const steps = this.atlas.places.length > 0 ? await makeTour(this.around) : undefined;
    if (!steps) throw new NoTour(`no tour of it passed, so ${file} was not written`);
    const target = path.resolve(host.cwd, file);
    await writeMakingFolder(
      target,
      start.write(steps, { name: `A tour of ${start.name}` }, path.dirname(target)),
    );
  }

  /** Work that the time limit ends has not failed, nor has work that `timer` ends sooner. */
  private async within(
    limitMs: number,
    work: (around: Replaying) => Promise<void>,
    timer = new AbortController(),
  ): Promise<void> {
    const { around } = this;
    if (limitMs <= 0) return;
    const disarm = systemClock.after(limitMs, () => timer.abort());
    try {
      await work({ ...around, signal: AbortSignal.any([around.signal, timer.signal]) });
    } catch (error) {
      if (!timer.signal.aborted || error !== timer.signal.reason) throw error;
    } finally {
      disarm();
    }
    around.signal.throwIfAborted();
  }

  /** Every worker has to have stopped its programs before a failure of one is passed on. */
  private async inTurn<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
    const queue = items.values();
    const workers = Array.from({ length: this.settings.workers }, async () => {
      for (const item of queue) await work(item);
    });
    await Promise.allSettled(workers);
    await Promise.all(workers);
  }

  private enter(phase: Progress['phase'], limitMs?: number): void {
    this.phase = { phase, endsAt: limitMs && systemClock.now() + limitMs };
    this.tell();
  }

  private tell(found?: Progress['found']): void {
    const { controls } = this.atlas;
    const used = controls.filter(({ isUsed }) => isUsed).length;
    const findings = this.sightings.all.length;
    this.caller.onProgress?.({ ...this.phase, used, controls: controls.length, findings, found });
  }
}
