// Uses the program until the time is up, and starts it afresh whenever it has ended.
import { DisplayError } from '../desktop/desktop.js';
import { Chooser } from './choice.js';
import type { Atlas, Move } from './map/atlas.js';
import { buttonFor } from './map/forms.js';
import type { Sightings, Way } from './sightings.js';
import { StartFailed, Visit, type Surroundings } from './visit.js';
import { MOST_WINDOWS, Walker } from './walker.js';

/** The longer a visit, the longer its faults take to shrink. */
const MOST_ACTIONS = 400;
/** On the way to one move. */
const MOST_HOPS = 8;
/** After so many visits in a row in which nothing could be done, another would be the same. */
const MOST_IDLE_VISITS = 3;

export interface Searching extends Surroundings {
  readonly atlas: Atlas;
  readonly sightings: Sightings;
  readonly avoid: readonly string[];
  readonly onAction: () => void;
}

/** Ends when the signal aborts. Rejects with `StartFailed` if the program cannot be brought up. */
export async function search(searching: Searching, seed: string): Promise<void> {
  const { atlas, signal } = searching;
  for (let visits = 0, idle = 0; idle < MOST_IDLE_VISITS && !signal.aborted; visits++) {
    const searcher = (visit: Visit): Promise<number> =>
      new Searcher(visit, searching, new Chooser(`${seed} ${visits}`)).search();
    const actions = await Visit.during(searching, searcher).catch((error: unknown) => {
      // Once it has worked, a start or a display that fails may be chance.
      const isSetback = error instanceof StartFailed || error instanceof DisplayError;
      if (error === signal.reason || (isSetback && atlas.hasUsedAny && idle + 1 < MOST_IDLE_VISITS)) return 0;
      throw error;
    });
    idle = actions > 0 ? 0 : idle + 1;
    // It has crashed or hung as it started, which is a finding.
    if (atlas.places.length === 0) return;
  }
}

/** One visit. */
class Searcher {
  private readonly walker: Walker;
  private actions = 0;
  /** How many of the visit's faults have been passed on. */
  private told = 0;

  constructor(
    private readonly visit: Visit,
    private readonly searching: Searching,
    private readonly chooser: Chooser,
  ) {
    this.walker = new Walker(visit, searching.atlas, searching.avoid, searching.signal);
  }

  /** Gives how many actions there were. */
  async search(): Promise<number> {
    const { walker, visit, chooser } = this;
    const { atlas } = this.searching;
    await this.noting(undefined, () => walker.begin()).catch((error: unknown) => {
      const isLate = error === this.searching.signal.reason && atlas.places.length === 0;
      throw isLate && !visit.faults.hasEnding ? new StartFailed(visit.whyNoWindow) : error;
    });
    if (walker.isCrowded && !atlas.hasUsedAny)
      throw new StartFailed(`it opened over ${MOST_WINDOWS} windows by itself`);
    const wayOut = walker.wayOut();
    if (walker.hidesUnseenWindow && wayOut?.uses === 0) await this.make(wayOut);
    for (let hops = 0; !walker.isOver && this.actions < MOST_ACTIONS;) {
      const choice = chooser.choose(atlas.moves, walker.routes(), walker.effects);
      if (!choice) {
        // Every pair has been tried, in one order of many.
        for (const { followers } of atlas.moves) followers.clear();
        break;
      }
      const { move, route } = choice;
      if (route.first === 'restart' || (route.first && ++hops > MOST_HOPS)) {
        if (this.actions === 0 || hops > MOST_HOPS) move.misses++;
        break;
      }
      if (route.first === 'leave') await this.noting(walker.wayOut(), () => walker.leave());
      else if (route.first) await this.make(route.first);
      else {
        hops = 0;
        await this.makeCount(move);
      }
    }
    return this.actions;
  }

  /** A value is followed by the button that uses it. */
  private async makeCount(move: Move): Promise<void> {
    await this.make(move);
    const { isOver, inView } = this.walker;
    const button = move.kind === 'value' && !isOver ? buttonFor(move.anchor, inView) : undefined;
    if (button) await this.make(button);
  }

  private make(move: Move): Promise<void> {
    return this.noting(move, () => this.walker.make(move));
  }

  /** Passes on what comes of an action, even if the time ends in the middle of it. */
  private async noting(move: Move | undefined, act: () => Promise<unknown>): Promise<void> {
    const { walker, visit } = this;
    const { sightings, onAction } = this.searching;
    const earlier = walker.effects.all;
    const way: Way | undefined = move && {
      last: move,
      earlier,
      suspects: earlier.filter(({ followers }) => !followers.has(move)),
    };
    try {
      await act();
    } finally {
      for (const fault of visit.faults.all.slice(this.told)) await sightings.addFault(fault, way);
      this.told = visit.faults.all.length;
    }
    if (walker.front && walker.place) await sightings.addUnnamed(walker.front, walker.place, visit.steps);
    if (!move) return;
    this.actions++;
    onAction();
  }
}
