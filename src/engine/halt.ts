import { DisplayError } from '../desktop/desktop.js';
import type { Place, Searchable } from '../language/model.js';
import { ValueError } from '../language/values.js';
import { PatternError } from '../system/pattern.js';
import { ImageError, SightError } from '../vision/vision.js';
import type { Evidence, Failure, RunCode } from './events.js';

/** A failure on its way up. The innermost step or block that it passes gives it its place. */
export class Halt extends Error {
  place?: Place;
  /** Neither `retry` nor `onFail` can absorb it. */
  isFatal = false;

  constructor(
    readonly code: RunCode,
    message: string,
    readonly evidence: Evidence = {},
  ) {
    super(message);
  }

  at(place: Place): this {
    this.place ??= place;
    return this;
  }

  fatal(): this {
    this.isFatal = true;
    return this;
  }

  toFailure(place: Place): Failure {
    return { ...this.evidence, code: this.code, message: this.message, place: this.place ?? place };
  }
}

/** The failure that an error from a lower layer stands for; nothing for a deadline, a signal or a bug. */
export function asHalt(error: unknown): Halt | undefined {
  if (error instanceof Halt) return error;
  if (error instanceof DisplayError || error instanceof SightError)
    return new Halt('DISPLAY_ERROR', error.message).fatal();
  if (error instanceof ValueError || error instanceof PatternError || error instanceof ImageError) {
    return new Halt(error.code, error.message);
  }
  if (error instanceof RangeError)
    return new Halt('LIMIT_EXCEEDED', `a value grew too large (${error.message})`);
  return undefined;
}

/** Why a look did not find what was wanted. */
export class Miss {
  readonly detail?: string;
  readonly code?: RunCode;
  /** When the next look is worth taking, if not at the usual cadence. */
  readonly lookAgainMs?: number;
  /** The look gave no answer either way, so it does not show that the thing is absent. */
  readonly isInconclusive?: boolean;
  /** A list does not tell what is scrolled out of its sight. */
  readonly isPartial?: boolean;
  /** The screen has changed since the look, which is worth another even if the time is up. */
  readonly isOutdated?: boolean;
  /** The pointer's hover look or its tooltip may be hiding what was wanted. */
  readonly mayBeHidden?: boolean;
  /** The search that has no match in sight, where that is all that is wrong. */
  readonly lacks?: Searchable;
  /** What to write instead. Costly, like `evidence`. */
  readonly advice?: () => Promise<string | undefined>;
  /** Costly, so asked for only when the miss becomes a failure. */
  readonly evidence?: () => Promise<Evidence>;

  /** @param complaint Reads on with "within 10 s". */
  constructor(
    readonly complaint: string,
    more: Omit<Miss, 'complaint'> = {},
  ) {
    Object.assign(this, more);
  }
}

export function inSeconds(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(2))} s`;
}

/** A failure that is about something else, with the last miss as its likely cause. */
export async function haltAfter(code: RunCode, message: string, miss: Miss | undefined): Promise<Halt> {
  const parts = [message, miss?.complaint, miss?.detail].filter((part) => part !== undefined);
  return new Halt(code, parts.join(': '), await miss?.evidence?.());
}
