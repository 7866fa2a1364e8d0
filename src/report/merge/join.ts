import path from 'node:path';
import { UsageError } from '../../system/errors.js';
import type { SequenceResult, Shard, Status } from '../result.js';
import { overallStatus } from '../verdict.js';
import type { Part } from './read-results.js';

export interface Entry {
  readonly sequence: SequenceResult;
  readonly part: Part;
}

export interface Joined {
  readonly status: Status;
  readonly durationMs: number;
  readonly missingShards: readonly Shard[];
  /** In the order of an unsharded run. */
  readonly entries: readonly Entry[];
}

/** Of two copies of a shard or a sequence, the one that ran later counts; if neither did, the one given later. */
export function join(given: readonly Part[]): Joined {
  const missingShards = missingFrom(given);
  const shards = latest(given, ({ result }) => result.shard?.index ?? result, startOf);
  const entries = latest(
    inPathOrder(shards),
    ({ sequence }) => sequence.id,
    ({ sequence }) => sequence.startedAt,
  );
  const outcomes = [
    ...entries.map(({ sequence }) => sequence),
    ...shards.flatMap(({ result }) => (result.shard ? [result] : [])),
  ];
  // A job matrix cancels the other shards when one fails, and the failure is the news.
  const failed = missingShards.length > 0 || outcomes.some(({ status }) => status === 'Failed');
  return {
    status: failed ? 'Failed' : overallStatus(outcomes),
    durationMs: Math.max(...shards.map(({ result }) => result.durationMs)),
    missingShards,
    entries,
  };
}

function startOf({ result }: Part): string {
  return result.sequences[0]?.startedAt ?? '';
}

function latest<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
  timeOf: (item: Item) => string,
): Item[] {
  const chosen = new Map<unknown, Item>();
  for (const item of items) {
    const other = chosen.get(keyOf(item));
    if (!other || timeOf(item) >= timeOf(other)) chosen.set(keyOf(item), item);
  }
  return [...chosen.values()];
}

/** Shard I of N holds the Ith sequence, the (I+N)th, and so on. Unsharded results follow as they were given. */
function inPathOrder(parts: readonly Part[]): Entry[] {
  const entries = parts.flatMap((part) => {
    const { shard, sequences } = part.result;
    return sequences.map((sequence, turn) => ({
      part,
      sequence,
      position: shard ? shard.index + turn * shard.total : Number.MAX_SAFE_INTEGER,
    }));
  });
  refuseSharedIds(entries);
  return entries.sort((a, b) => a.position - b.position);
}

/** They would pass for two copies, and one's failure would be lost. */
function refuseSharedIds(entries: readonly Entry[]): void {
  const files = new Map<string, string>();
  for (const {
    sequence: { id, file },
  } of entries) {
    const other = files.get(id) ?? file;
    // A path outside the working folder is absolute, and may differ from runner to runner.
    if (other !== file && ![other, file].some((each) => path.win32.isAbsolute(each))) {
      throw new UsageError(`${other} and ${file} both have the id "${id}". Give one of them another id`);
    }
    files.set(id, file);
  }
}

/** An earlier merge counts as all the shards that it did not miss. */
function missingFrom(parts: readonly Part[]): Shard[] {
  const sharded = parts.flatMap(({ folder, result: { shard, missingShards = [] } }) => {
    const total = (shard ?? missingShards[0])?.total;
    const missed = new Set(missingShards.map(({ index }) => index));
    const has = (index: number): boolean => (shard ? index === shard.index : !missed.has(index));
    return total === undefined ? [] : [{ folder, total, has }];
  });
  const [first] = sharded;
  if (!first) return [];
  const odd = sharded.find(({ total }) => total !== first.total);
  if (odd) {
    throw new UsageError(
      `"${first.folder}" is from a run in ${first.total} shards and "${odd.folder}" from one in ${odd.total}. Merge the shards of one run`,
    );
  }
  const all = Array.from({ length: first.total }, (_, index) => ({ index: index + 1, total: first.total }));
  return all.filter(({ index }) => !sharded.some(({ has }) => has(index)));
}
