import type { Place } from '../language/model.js';
import { onAbort } from '../system/abort.js';
import type { Clock } from '../system/clock.js';
import type { Halt, Miss } from './halt.js';

/** Steps that never wait would otherwise keep signals and sockets from being served. */
const LONGEST_BURST_MS = 10;

/** Passes through everything inside a deadline, absorbed by nothing, until it reaches the deadline's owner. */
export class Expired extends Error {
  /** The step that was interrupted, and what it was waiting for. */
  place?: Place;
  miss?: Miss;

  constructor(readonly deadline: Deadline) {
    super('a deadline passed');
  }
}

/** The earliest time limit in force, and the signal that cancels the run. Every wait goes through one. */
export class Deadline {
  private busySince: number;

  constructor(
    private readonly clock: Clock,
    readonly signal: AbortSignal,
    private readonly at = Infinity,
    /** The one that it extends, whose owner is told when it passes. */
    private readonly original?: Deadline,
  ) {
    this.busySince = clock.now();
  }

  get remainingMs(): number {
    return this.at - this.clock.now();
  }

  /** For a look that has begun: it may outlast the limit by a little, and its answer still counts. */
  withGrace(graceMs: number): Deadline {
    return this.original ? this : new Deadline(this.clock, this.signal, this.at + graceMs, this);
  }

  /** Runs `work` under a tighter limit, and fails with `expire`'s answer if that limit is the one that passes. */
  async limit<T>(
    ms: number | undefined,
    expire: (expired: Expired) => Halt | Promise<Halt>,
    work: (deadline: Deadline) => Promise<T>,
  ): Promise<T> {
    if (ms === undefined || ms >= this.remainingMs) return work(this);
    const inner = new Deadline(this.clock, this.signal, this.clock.now() + ms);
    try {
      return await work(inner);
    } catch (error) {
      throw error instanceof Expired && error.deadline === inner ? await expire(error) : error;
    }
  }

  /** To be awaited before starting anything. */
  async checkpoint(): Promise<void> {
    if (this.clock.now() - this.busySince > LONGEST_BURST_MS) await this.sleep(0);
    this.signal.throwIfAborted();
    if (this.remainingMs <= 0) throw new Expired(this.original ?? this);
  }

  async sleep(ms: number): Promise<void> {
    const { remainingMs } = this;
    await this.clock.sleep(Math.min(ms, remainingMs), this.signal);
    this.busySince = this.clock.now();
    if (ms > remainingMs) throw new Expired(this.original ?? this);
  }

  /** For work that obeys a signal: the signal aborts when the limit passes or the run is canceled. */
  async interrupting<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const controller = new AbortController();
    const forget = onAbort(this.signal, () => controller.abort(this.signal.reason));
    const disarm = this.clock.after(this.remainingMs, () =>
      controller.abort(new Expired(this.original ?? this)),
    );
    try {
      return await work(controller.signal);
    } finally {
      disarm();
      forget();
    }
  }
}
