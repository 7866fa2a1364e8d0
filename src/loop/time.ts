export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** `2026-01-24T10:00:00Z`: the form that readers of the state and the log expect. */
export function timestamp(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

export function utcDay(time: number): string {
  return timestamp(time).slice(0, 10);
}

/** A time without a zone is UTC, as Python's `utcnow` writes it. NaN if it is no time at all. */
export function parseTime(text: string): number {
  return Date.parse(/[T ]\d\d:\d\d(:\d\d(\.\d+)?)?$/.test(text) ? `${text}Z` : text);
}

/** The moment `ms` after a timestamp. One has lost its fraction of a second, so this errs on the late side. */
export function momentAfter(stamp: string, ms: number): number {
  return parseTime(stamp) + SECOND + ms;
}

/** Each call gives twice the last, up to `longest`; a `first` above that is kept as it is. */
export function doubling(first: number, longest: number): () => number {
  let next = first;
  return () => {
    const current = next;
    next = Math.max(first, Math.min(2 * next, longest));
    return current;
  };
}
