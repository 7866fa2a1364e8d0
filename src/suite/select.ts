import { runsOf } from '../language/matrix.js';
import type { Sequence } from '../language/model.js';
import { fileProblem } from '../language/problem.js';
import { UsageError } from '../system/errors.js';
import { suggest } from '../system/suggest.js';
import type { Caller } from './caller.js';
import type { Settings } from './settings.js';

/** What this run takes: one sequence for each result. */
export async function selectSequences(
  all: readonly Sequence[],
  settings: Settings,
  { onWarning }: Pick<Caller, 'onWarning'>,
): Promise<Sequence[]> {
  const { shard, lastFailed, out, repeat } = settings;
  const runs = withTags(all, settings).flatMap(runsOf);
  const warn = (message: string): void => onWarning?.(fileProblem('INVALID_VALUE', '', message));
  const isWanted = lastFailed ? (await import('./last-failed.js')).leftToDo(runs, out, warn) : () => true;
  // Shards are dealt first, so that a shard which runs again gets the sequences that it had.
  return runs
    .filter((_, position) => !shard || position % shard.total === shard.index - 1)
    .filter(isWanted)
    .flatMap((sequence) => repeated(sequence, repeat));
}

export function repeated(sequence: Sequence, times: number): Sequence[] {
  if (times === 1) return [sequence];
  const { id, name } = sequence;
  return Array.from({ length: times }, (_, index) => index + 1).map((number) => ({
    ...sequence,
    id: `${id}#${number}`,
    name: `${name} #${number}`,
    repetition: { of: id, number },
  }));
}

/** Having none is an error. */
function withTags(all: readonly Sequence[], { paths, tags }: Settings): Sequence[] {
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
  return tagged;
}
