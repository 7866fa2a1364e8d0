// Plays a fault again from a fresh start: with fewer moves, with fewer steps, and at last as its file will be run.
import { DisplayError } from '../desktop/desktop.js';
import type { Written } from '../language/write.js';
import type { Fault } from './fault-log.js';
import type { Atlas, Move } from './map/atlas.js';
import { bisect, shrink } from './shrink.js';
import { pngOf, type Sighting, type Way } from './sightings.js';
import { StartFailed, Visit, type Surroundings } from './visit.js';
import { Walker } from './walker.js';

/** While shrinking, the first silence of a window is taken for the hang. Confirming waits it out. */
const BRIEF_HANG_MS = 1500;
const REPLAYS = { most: 3, needed: 2 };
const CHECKING_KEYS = ['fill', 'select', 'check', 'uncheck'];

export interface Replaying extends Surroundings {
  readonly atlas: Atlas;
  readonly avoid: readonly string[];
}

export class Replay {
  /** The fewest moves before the last that are known to bring the fault. */
  private moves?: readonly Move[];

  /** @param best The shortest way to it so far. It stays valid whenever a signal ends the work. */
  constructor(public best: Sighting) {}

  /** No way to it is known but the one that the search took. */
  get isLost(): boolean {
    return this.moves === undefined;
  }

  /** Tries the last move by itself, and with the one before. Most faults need no more. */
  async tryShortcuts(around: Replaying): Promise<void> {
    const { way } = this.best;
    if (!way) return;
    const previous = way.earlier.slice(-1);
    // A value is used by the button that follows it.
    const [first, second] = previous[0]?.kind === 'value' ? [previous, []] : [[], previous];
    if (!(await this.failsAfter(first, way, around)) && previous.length > 0)
      await this.failsAfter(second, way, around);
  }

  /** Most of the others need one earlier move, such as a setting. */
  async findEarlierMove(around: Replaying): Promise<void> {
    const { way } = this.best;
    if (!way) return;
    const others = way.earlier.filter((move) => !way.suspects.includes(move));
    for (const moves of [way.suspects, others])
      if (!this.moves) await bisect(moves, (some) => this.failsAfter(some, way, around));
  }

  /** Until no step can be left out. */
  async shrink(around: Replaying): Promise<void> {
    const { way } = this.best;
    if (way && !this.moves && way.earlier.length > 1) await this.failsAfter(way.earlier, way, around);
    if (way && this.moves && this.moves.length > 1)
      await shrink(this.moves, async (moves) => moves.length > 0 && this.failsAfter(moves, way, around));
    const { steps } = this.best;
    await shrink(steps.slice(0, -1), (some) => this.failsWith([...some, ...steps.slice(-1)], around));
  }

  /** Runs the sequence that is to be written. */
  async confirm(around: Surroundings): Promise<void> {
    let failures = 0;
    for (let left = REPLAYS.most; failures < REPLAYS.needed && failures + left >= REPLAYS.needed; left--) {
      await Visit.during(around, async (visit) => {
        const hasFailed = (await visit.indexOfFailure(stepsOf(this.best))) !== undefined;
        if (hasFailed && this.faultOf(visit, true)) failures++;
      }).catch(unlessDisplayFailed);
    }
    this.best = { ...this.best, isConfirmed: failures >= REPLAYS.needed };
  }

  /** Finds its own way to each of the moves, so any of them can be left out. */
  private async failsAfter(moves: readonly Move[], way: Way, around: Replaying): Promise<boolean> {
    const hasFailed = await this.fails(around, async (visit) => {
      const walker = new Walker(visit, around.atlas, around.avoid, around.signal);
      await walker.begin();
      const make = async (move: Move): Promise<void> => {
        if (!this.faultOf(visit) && (await walker.reach(move.anchor))) await walker.make(move);
      };
      for (const move of moves) await make(move);
      // A fault that comes late must not be put down to the move after it.
      await visit.settle();
      await make(way.last);
      await visit.settle();
      return walker.last;
    });
    if (hasFailed) this.moves = moves;
    return hasFailed;
  }

  private failsWith(steps: readonly Written[], around: Replaying): Promise<boolean> {
    return this.fails(around, async (visit) => {
      await visit.begin();
      for (const [index, step] of steps.entries()) {
        if (visit.isOver || this.faultOf(visit) || !((await visit.do(step)) || 'onFail' in step)) break;
        if (index >= steps.length - 2) await visit.settle();
      }
      return undefined;
    });
  }

  /** @param play Gives the last move, if it knows of moves. */
  private fails(around: Surroundings, play: (visit: Visit) => Promise<Move | undefined>): Promise<boolean> {
    const hangMs = this.best.kind === 'hang' ? BRIEF_HANG_MS : undefined;
    return Visit.during({ ...around, hangMs }, async (visit) => {
      const last = await play(visit).catch((error: unknown) => {
        if (error instanceof StartFailed) return undefined;
        throw error;
      });
      const fault = this.faultOf(visit);
      const { best } = this;
      // With the brief limit, a start that is only slow would pass for the hang.
      if (!fault || (hangMs && fault.steps.length === 0)) return false;
      if (fault.steps.length > best.steps.length) return true;
      const { picture, ...seen } = fault;
      const way = best.way && { ...best.way, last: last ?? best.way.last };
      this.best = { ...best, ...seen, way, png: best.png && picture && (await pngOf(picture)) };
      return true;
    }).catch(unlessDisplayFailed);
  }

  private faultOf(visit: Visit, isWhole = false): Fault | undefined {
    return visit.faults.all.find((fault) => this.isSame(fault, isWhole));
  }

  /** A whole run cannot tell an old message from the last words of a crash that has none. */
  private isSame({ kind, cause, how }: Fault, isWhole: boolean): boolean {
    const { best } = this;
    return (
      kind === best.kind && (cause === best.cause || (isWhole && best.isBare === true && how === best.how))
    );
  }
}

/** One display that fails is only a replay that has shown nothing. */
function unlessDisplayFailed(error: unknown): false {
  if (error instanceof DisplayError) return false;
  throw error;
}

/** The steps of a finding's file. A mend may refuse a value or undo a choice, so only its control has to be there. */
export function stepsOf({ steps, check, kind }: Sighting): Written[] {
  const tolerant = steps.flatMap((step, index): Written[] => {
    const key = CHECKING_KEYS.find((each) => each in step);
    if (!key || (key !== 'fill' && index < steps.length - 1)) return [step];
    return [{ expect: step[key] }, { ...step, onFail: 'ignore' }];
  });
  return kind === 'unnamed' ? [...steps] : [...tolerant, ...(check ? [check] : [])];
}
