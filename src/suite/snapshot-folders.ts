import type { Sequence } from '../language/model.js';
import { partsOf, runnablePartsOf } from '../language/walk.js';

/** Where the baselines of these sequences lie. */
export function snapshotFoldersOf(sequences: readonly Sequence[]): string[] {
  const parts = sequences.flatMap((sequence) => [...partsOf(runnablePartsOf(sequence), sequence)]);
  return [
    ...new Set(parts.flatMap((part) => ('kind' in part && part.kind === 'snapshot' ? [part.folder] : []))),
  ];
}
