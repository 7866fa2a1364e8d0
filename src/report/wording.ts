import { shellWord } from '../system/escape.js';
import { counted, formatCount } from '../system/counting.js';
import { centreOf, type Size } from '../vision/geometry.js';
import { changesOf } from './accept/changes.js';
import { staysInside } from './file-names.js';
import { DEFAULT_OUT } from './layout.js';
import type {
  BlockResult,
  ErrorResult,
  Mend,
  RuleResult,
  RunResult,
  SequenceResult,
  Sighting,
  SnapshotResult,
} from './result.js';
import { countVerdicts } from './verdict.js';

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

export function describeTotals({ sequences }: RunResult): string {
  const counts = countVerdicts(sequences).map(([verdict, count]) => `${formatCount(count)} ${verdict}`);
  return counts.join(', ') || 'No sequences';
}

/** A line for each sequence that `--repeat` ran several times. */
export function describeRepeats({ sequences }: RunResult): string[] {
  const tallies = new Map<string, { passed: number; all: number }>();
  for (const { repetition, status } of sequences) {
    if (!repetition) continue;
    const { passed, all } = tallies.get(repetition.of) ?? { passed: 0, all: 0 };
    tallies.set(repetition.of, { passed: passed + Number(status === 'Succeeded'), all: all + 1 });
  }
  return Array.from(tallies, ([id, { passed, all }]) => `${oneLine(id)}: ${passed} of ${all} passed`);
}

export function describeMissingShards({ missingShards = [] }: RunResult): string | undefined {
  if (missingShards.length === 0) return undefined;
  const names = clip(missingShards.map(({ index, total }) => `${index}/${total}`).join(', '), 200);
  const [shard, its] = missingShards.length === 1 ? ['shard', 'its'] : ['shards', 'their'];
  return `Missing ${shard} ${names}: ${its} sequences are not in this result. Check that every shard ran and that its folder was given to merge.`;
}

export function locationOf({ file, line, column }: ErrorResult): string {
  return `${file}:${line}${column === undefined ? '' : `:${column}`}`;
}

export function describePlace(sighting: Sighting): string {
  const { x, y } = centreOf(sighting);
  return `at ${x},${y} (score ${sighting.confidence.toFixed(2)}${sighting.sameShapes ? ', similar shapes' : ''})`;
}

export function describeSighting(sighting: Sighting): string {
  return (sighting.text === undefined ? '' : `"${sighting.text}" `) + describePlace(sighting);
}

/** What a message in result.json ends with, so that it stands alone in an annotation or an HTTP reply. */
export function nearestClause(nearest: Sighting | undefined): string {
  return nearest ? `; nearest: ${describeSighting(nearest)}` : '';
}

/** The message alone, for reports that give the nearest miss a place of its own. */
export function causeOf({ message, nearest }: ErrorResult): string {
  const clause = nearestClause(nearest);
  return message.endsWith(clause) ? message.slice(0, message.length - clause.length) : message;
}

/** The error as the console and JUnit print it. `locate` gives the path that a reader can open. */
export function describeError(error: ErrorResult, locate: (file: string) => string): string {
  const [first, ...more] = causeOf(error).trimEnd().split('\n');
  return [
    `${locationOf(error)}  ${error.code}  ${first ?? ''}`,
    ...more,
    ...(error.nearest ? [`nearest: ${describeSighting(error.nearest)}`] : []),
    ...(error.mend ? [`renamed? ${describeMend(error.mend)}`] : []),
    ...(error.treeText ? [`tree:    ${locate(error.treeText)}`] : []),
    ...(error.screenshot ? [`screen:  ${locate(error.screenshot)}`] : []),
  ].join('\n  ');
}

export function describeMend({ line, text }: Mend): string {
  return `line ${line} would then be: ${text.trim()}`;
}

/** Counted from 1, and outermost first: "iteration 2 › 5". */
export function describeIteration(indexes: readonly number[] | undefined): string | undefined {
  return indexes && `iteration ${indexes.map((index) => formatCount(index + 1)).join(' › ')}`;
}

export function describeBranches({ branchCounts }: BlockResult): string | undefined {
  return branchCounts && `then ${formatCount(branchCounts.then)}, else ${formatCount(branchCounts.else)}`;
}

export function describeRule({ evaluations, fired, failed }: RuleResult): string {
  const failures = failed ? `, failed ${counted(failed, 'time')}` : '';
  return `fired ${counted(fired, 'time')} in ${counted(evaluations, 'evaluation')}${failures}`;
}

export function describeSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function describeSnapshot({
  outcome,
  size,
  baselineSize,
  differentPixels = 0,
}: SnapshotResult): string {
  if (!baselineSize) return outcome === 'updated' ? 'written' : `the baseline is ${outcome}`;
  const change =
    describeSize(size) === describeSize(baselineSize)
      ? `${counted(differentPixels, 'pixel')} changed`
      : `${describeSize(baselineSize)} became ${describeSize(size)}`;
  return outcome === 'updated' ? `updated: ${change}` : change;
}

/** What to type to make the pictures of these sequences the expected ones, if there are any to accept. */
export function acceptCommand(
  sequences: readonly SequenceResult[],
  folder = DEFAULT_OUT,
): string | undefined {
  const flags = acceptFlags(sequences);
  return (
    flags && ['sightloop accept', ...(folder === DEFAULT_OUT ? [] : [shellWord(folder)]), ...flags].join(' ')
  );
}

/** Gives nothing if there is nothing to accept, or a file that `accept` would refuse to write. */
export function acceptFlags(sequences: readonly SequenceResult[]): string[] | undefined {
  const changes = sequences.flatMap(changesOf).filter(({ isWritten }) => !isWritten);
  if (changes.length === 0 || !changes.every(({ file }) => staysInside(file))) return undefined;
  return changes.some(({ kind }) => kind === 'image') ? ['--images'] : [];
}
