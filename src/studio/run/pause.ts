// Where a paused run goes on once the steps have been edited. Only their contents are compared, never their lines, so
// it is all one whether the text was typed, pasted, undone or loaded from the disk.

/** The identities of the steps on each side of a pause. */
export interface Pause {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Gives the index of the step to run next, or nothing if any answer might skip or repeat a step. */
export function followPause({ before, after }: Pause, steps: readonly string[]): number | undefined {
  if (steps.join() === [...before, ...after].join()) return before.length;
  const keptAbove = sharedWithPrefixes(before, steps);
  const keptBelow = sharedWithPrefixes(after.toReversed(), steps.toReversed()).reverse();
  const kept = keptAbove.map((count, at) => count + (keptBelow[at] ?? 0));
  const most = kept.reduce((a, b) => Math.max(a, b));
  // What was added between these two stands just at the pause, and is still to run.
  const [first, last] = [kept.indexOf(most), kept.lastIndexOf(most)];
  const [above, below] = [steps.slice(0, first), steps.slice(first)];

  const fitsEitherSide = keptAbove[first] !== keptAbove[last];
  const mayHaveRun =
    last > first &&
    before.length > 0 &&
    sharedWithPrefixes(before.slice(0, -1), above).at(-1) === keptAbove[first];
  const hasCrossed = (from: Change, to: Change): boolean =>
    (shrinks(from) && grows(to)) ||
    [...new Set(from.was)].some((step) => shrinks(from, step) && grows(to, step));
  const [upper, lower] = [
    { was: before, now: above },
    { was: after, now: below },
  ];
  return fitsEitherSide || mayHaveRun || hasCrossed(upper, lower) || hasCrossed(lower, upper)
    ? undefined
    : first;
}

/** One side of the pause. */
interface Change {
  readonly was: readonly string[];
  readonly now: readonly string[];
}

function shrinks({ was, now }: Change, step?: string): boolean {
  return countOf(now, step) < countOf(was, step);
}

function grows({ was, now }: Change, step?: string): boolean {
  return countOf(now, step) > countOf(was, step);
}

function countOf(steps: readonly string[], step?: string): number {
  return steps.filter((each) => step === undefined || each === step).length;
}

/** At index `n`, the length of the longest common subsequence of `known` and the first `n` steps. */
export function sharedWithPrefixes(known: readonly string[], steps: readonly string[]): number[] {
  let lengths = new Array<number>(steps.length + 1).fill(0);
  for (const each of known) {
    const next = [0];
    for (const [at, step] of steps.entries())
      next.push(step === each ? (lengths[at] ?? 0) + 1 : Math.max(next[at] ?? 0, lengths[at + 1] ?? 0));
    lengths = next;
  }
  return lengths;
}
