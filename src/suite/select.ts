import type { Sequence } from '../language/model.js';
import { UsageError } from '../system/errors.js';
import { suggest } from '../system/suggest.js';
import type { Settings } from './settings.js';

/** The sequences that this run takes. Having none is an error, unless it is only this shard that has none. */
export function selectSequences(all: readonly Sequence[], { paths, tags, shard }: Settings): Sequence[] {
  const runnable = all.filter(({ steps }) => steps);
  if (runnable.length === 0) {
    const fix = all.some(({ rules }) => rules.length > 0)
      ? 'To run rules alone, use "sightloop watch"'
      : 'Add some';
    throw new UsageError(`nothing to run: no file in ${paths.join(', ')} has "steps". ${fix}`);
  }
  const tagged = runnable.filter(
    (sequence) => tags.length === 0 || tags.some((tag) => sequence.tags.includes(tag)),
  );
  if (tagged.length === 0) {
    const known = new Set(runnable.flatMap((sequence) => sequence.tags));
    throw new UsageError(
      `no sequence has the tag "${tags.join('" or "')}". ${suggest(tags[0] ?? '', known)}`,
    );
  }
  return shard ? tagged.filter((_, position) => position % shard.total === shard.index - 1) : tagged;
}
