import { DisjointSets } from './disjoint-sets.js';
import type { Box } from './geometry.js';
import type { Arena } from './kernels/arena.js';
import type { Address } from './kernels/kernels.js';

/** The positions of one row from `start` up to, and not including, `end`. */
export interface Run {
  readonly y: number;
  readonly start: number;
  readonly end: number;
}

/** Runs that touch, top to bottom, and the box around them. */
export interface Blob extends Box {
  readonly runs: readonly Run[];
}

/** The value `offset` bytes past a position must be from `low` to `high`. */
export type Probe = readonly [offset: number, low: number, high: number];

/** The positions in an area of a plane that pass every probe. */
export function scanRuns(
  arena: Arena,
  plane: Address,
  stride: number,
  area: Box,
  probes: readonly Probe[],
): Run[] {
  const table = arena.table(probes.flat());
  const out = arena.allocate((area.width + 2) * 4);
  const { kernels, integers } = arena;
  const runs: Run[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    const found = kernels.scan(plane + y * stride + area.x, area.width, table, probes.length, out);
    for (let at = out / 4; at < out / 4 + found; at += 2) {
      runs.push({ y, start: area.x + (integers[at] ?? 0), end: area.x + (integers[at + 1] ?? 0) });
    }
  }
  return runs;
}

/** The runs of an area's pixels that pass a test. */
export function runsWhere(area: Box, test: (x: number, y: number) => boolean): Run[] {
  const runs: Run[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    addRuns(runs, { y, start: area.x, end: area.x + area.width }, test);
  }
  return runs;
}

/** Adds the parts of a run that pass a test. */
export function addRuns(runs: Run[], { y, start, end }: Run, test: (x: number, y: number) => boolean): void {
  for (let x = start; x < end; x++) {
    const first = x;
    while (x < end && test(x, y)) x++;
    if (x > first) runs.push({ y, start: first, end: x });
  }
}

/** Joins runs, given in reading order, that touch above or below; with `diagonally`, also at a corner. */
export function blobsOf(runs: readonly Run[], { diagonally = false } = {}): Blob[] {
  const reach = diagonally ? 1 : 0;
  const sets = new DisjointSets(runs.length);
  let first = 0;
  runs.forEach(({ y, start, end }, index) => {
    for (let other = first; other < index; other++) {
      const above = runs[other];
      if (!above || above.y === y || (above.y === y - 1 && above.start >= end + reach)) break;
      if (above.y < y - 1 || above.end + reach <= start) first = other + 1;
      else sets.join(index, other);
    }
  });
  return sets.group(runs).map(blobOf);
}

function blobOf(runs: readonly Run[]): Blob {
  let x = Infinity;
  let right = 0;
  for (const { start, end } of runs) {
    x = Math.min(x, start);
    right = Math.max(right, end);
  }
  const y = runs[0]?.y ?? 0;
  return { x, y, width: right - x, height: (runs.at(-1)?.y ?? 0) + 1 - y, runs };
}

export function areaOf({ runs }: Blob): number {
  return runs.reduce((sum, { start, end }) => sum + end - start, 0);
}
