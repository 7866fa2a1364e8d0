import { Deadline } from '../engine/deadline.js';
import { settle } from '../engine/observe.js';
import { Rest } from '../engine/rest/rest.js';
import type { Screen } from '../engine/sight/screen.js';
import type { Times } from '../engine/times.js';
import { systemClock as clock } from '../system/clock.js';
import { watchThreads } from '../system/threads/watch-threads.js';

/**
 * The engine's waits, for input that a person sends. A program that does not answer is given up on.
 * It follows the programs apart from the steps, so a wait that is left over cannot answer for a step's input.
 */
export class Pace {
  private readonly rest: Rest;
  private readonly deadline = new Deadline(clock, new AbortController().signal);
  private resting?: AbortController;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly screen: Screen,
    readonly times: Times,
    launched: () => readonly number[],
  ) {
    this.rest = new Rest({
      screen,
      threads: watchThreads(clock),
      launched,
      clock,
      times,
      emit: () => undefined,
    });
  }

  /** When the program last got to the end of what it had been sent. */
  get answeredAt(): number {
    return this.rest.answeredAt;
  }

  /** Until the program with the keyboard has read the input so far. */
  async untilTaken(): Promise<void> {
    await this.screen.windows();
    await this.rest.untilTaken(this.times.silence, this.deadline);
  }

  /** For an input that has been sent: until the program has drawn its answer, and nothing moves. */
  untilAnswered(): Promise<void> {
    const { rest, screen, times, deadline } = this;
    this.resting?.abort();
    return this.inTurn(async () => {
      await screen.windows();
      rest.noteInput();
      await settle({ run: { rest, screen, clock, times, isStill: screen.isStill }, deadline });
    });
  }

  /** After `untilAnswered`, and no longer than to the next. Work that goes on gets one moment, since a person is waiting. */
  async untilAtRest(): Promise<void> {
    const { signal } = (this.resting = new AbortController());
    const wait = (): Promise<unknown> =>
      this.rest.untilAtRest(new Deadline(clock, signal), this.times.moment);
    await this.inTurn(wait).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  /** The end of one wait would pass for the answer to an input that came in the middle of it. */
  private inTurn<T>(wait: () => Promise<T>): Promise<T> {
    const done = this.last.then(wait);
    this.last = done.catch(() => undefined);
    return done;
  }
}
