/** Leaving out several of so few seldom works. */
const FEW = 4;

/**
 * Closes in on the one item that is needed, which takes far fewer tries than `shrink`. The whole list is never tried,
 * so nothing may fail: then it is none of them, or several.
 */
export async function bisect<T>(
  whole: readonly T[],
  fails: (items: readonly T[]) => Promise<boolean>,
): Promise<void> {
  for (let rest = whole; rest.length > 0;) {
    const half = Math.floor(rest.length / 2);
    const hasFailed = await fails(rest.slice(half));
    rest = hasFailed ? rest.slice(half) : rest.slice(0, half);
    if (hasFailed && rest.length === 1) return;
  }
}

/** Leaves out halves, then quarters and so on, until no single item can be left out. The whole list is known to fail. */
export async function shrink<T>(
  whole: readonly T[],
  fails: (items: readonly T[]) => Promise<boolean>,
): Promise<readonly T[]> {
  const itemsAt = (indexes: readonly number[]): T[] => whole.filter((_, index) => indexes.includes(index));
  const passing = new Set<string>();
  let kept = [...whole.keys()];
  for (let size = kept.length > FEW ? Math.ceil(kept.length / 2) : 1; kept.length > 0;) {
    const before = kept.length;
    for (let from = 0; from < kept.length;) {
      const rest = kept.toSpliced(from, size);
      // Leaving out all that is left comes last, since it seldom fails.
      const isWorthTrying = !passing.has(rest.join()) && (rest.length > 0 || size === 1);
      if (isWorthTrying && (await fails(itemsAt(rest)))) {
        kept = rest;
        continue;
      }
      if (isWorthTrying) passing.add(rest.join());
      from += size;
    }
    if (size === 1 && kept.length === before) break;
    size = Math.ceil(Math.min(size, kept.length) / 2);
  }
  return itemsAt(kept);
}
