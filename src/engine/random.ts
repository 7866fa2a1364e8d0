import { createHash } from 'node:crypto';

/** Numbers from 0 up to 1 that depend on nothing but the seed and how many were drawn before. */
export function seededRandom(seed: string): () => number {
  let drawn = 0;
  return () => createHash('sha256').update(`${drawn++}:${seed}`).digest().readUInt32BE() / 2 ** 32;
}
