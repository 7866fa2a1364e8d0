// What result.json holds. Every report is made from this and the files that it names.
// Unknown keys pass, and so do unknown codes and kinds, so that a later release's result can still be joined.
import {
  STATUSES,
  STOP_REASONS,
  type Decision,
  type Input,
  type RunCode,
  type Snapshot,
  type Status,
} from '../engine/events.js';
import * as s from '../system/schema.js';

export type { Input, Status };

export const FORMAT_VERSION = 1;

export const VIDEO_MODES = ['off', 'on', 'on-failure'] as const;
export type VideoMode = (typeof VIDEO_MODES)[number];

/** Relative to the results folder, with forward slashes. */
export type ResultPath = string;

/** Whoever checks a result says which paths the format allows. */
const resultPath: s.Schema<ResultPath> = { ...s.string, format: 'result-path' };
const count: s.Schema<number> = { ...s.number, minimum: 0 };
const mark = s.boolean as s.Schema<true>;
const status = s.oneOf(STATUSES);
const point = { x: s.number, y: s.number };
const size = { width: count, height: count };
const box = { ...point, ...size };

/** `index` counts from 1. */
const shard = s.object({ index: s.integer(1, 100_000), total: s.integer(1, 100_000) });

const fault = { code: s.string as s.Schema<RunCode>, message: s.string };

/** The `iterationIndex` of each loop around it, outermost first. */
const iterationIndexes = s.list(count);

const sighting = s.object(
  { ...box, confidence: s.number },
  {
    text: s.string,
    /** It has the shapes of the wanted image, whatever its colours. */
    sameShapes: mark,
  },
);

const wanted = s.object(
  {},
  {
    text: s.string,
    /** As the sequence wrote it. */
    imageName: s.string,
    /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
    imageFile: s.string,
    image: resultPath,
  },
);

/** A control seems to have been renamed `from` one name `to` another. With this `text`, that `line` would find it. */
const mend = s.object({ from: s.string, to: s.string, line: count, text: s.string });

const error = s.object(
  { ...fault, file: s.string, line: count },
  {
    column: count,
    path: s.string,
    /** The lines of the file around `line`. */
    source: s.object({ firstLine: count, lines: s.list(s.string) }),
    screenshot: resultPath,
    /** The size of the screenshot. */
    screen: s.object(size),
    /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
    atMs: count,
    inputsBefore: count,
    iterationIndexes,
    wanted,
    /** Where it was looked for. */
    region: s.object(box),
    nearest: s.extended(
      sighting,
      {},
      {
        image: resultPath,
        /** It has too little of the wanted image's shapes to take its place. */
        unlike: mark,
      },
    ),
    /** What the region held in place of what was wanted. */
    found: s.string,
    /** The controls of the program, as rows for the page and as text. */
    tree: resultPath,
    treeText: resultPath,
    mend,
    /** The matches of an ambiguous target. */
    candidates: s.list(sighting),
    /** What lay over the target. */
    inTheWay: s.object(box),
  },
);

/** One place in a file, with its figures added up over all of its runs. */
const place = s.object(
  {
    path: s.string,
    line: count,
    name: s.string,
    status,
    runs: count,
    durationMs: count,
    appliedDelayMs: count,
  },
  {
    /** Only for a place in an included file. */
    file: s.string,
    /** Why its last run failed, even if `onFail` absorbed that. */
    error: s.object(fault),
    /** Its last failure that the run went on from, and what let it. */
    letPass: s.object({ ...fault, by: s.string as s.Schema<'onFail' | 'retry'> }, { iterationIndexes }),
    /** Its place among all the steps and blocks. Within a list, that is the order of running. */
    position: count,
    /** How many of its runs failed. */
    failed: count,
    /** How often `retry` started it again. */
    retries: count,
    /** When its first and last runs began and ended in the attempt's video. */
    spansMs: s.list({ ...s.list(count), minItems: 2 } as s.Schema<[number, number]>),
  },
);

const step = s.extended(place, { kind: s.string });

const iteration = s.object({
  iterationIndex: count,
  decision: s.string as s.Schema<Decision>,
  durationMs: count,
});

const block = s.extended(
  place,
  { blockType: s.string, iterations: count, evaluations: count },
  {
    branchTaken: s.oneOf(['then', 'else']),
    branchCounts: s.object({ then: count, else: count }),
    stopReason: s.oneOf(STOP_REASONS),
    iterationSummaries: s.list(iteration),
    iterationsOmitted: count,
  },
);

const rule = s.object(
  { name: s.string, evaluations: count, fired: count },
  {
    /** How often it failed. In a `watch`, which goes on, `error` is the last of them. */
    failed: count,
    error,
  },
);

/** The screen just before an input. */
const filmFrame = s.object(
  {
    image: resultPath,
    /** The size of the screen, which `target` and `points` refer to. The image is smaller. */
    screen: s.object(size),
    points: s.list(s.object(point)),
    /** Which input of the attempt this is, from 0. */
    inputIndex: count,
    atMs: count,
    /** With its variables replaced. */
    name: s.string,
    line: count,
  },
  {
    target: s.object(box),
    /** The controls that had been read. */
    tree: resultPath,
    iterationIndexes,
    path: s.string,
    /** Only for a step in an included file. */
    file: s.string,
  },
);

const snapshot = s.object(
  {
    name: s.string,
    /** `updated` is what `--update-snapshots` makes of the others. */
    outcome: s.string as s.Schema<Snapshot['outcome']>,
    /** Where the baseline belongs, relative to the working folder. */
    baselineFile: s.string,
    size: s.object(size),
  },
  {
    baselineSize: s.object(size),
    differentPixels: count,
    /** Around what differs, in the snapshot's own pixels. */
    differenceBox: s.object(box),
    baseline: resultPath,
    actual: resultPath,
    difference: resultPath,
  },
);

const screenshot = s.object({ name: s.string, image: resultPath });

/** What one `launch` or `run` step printed. `file` is only for a step in an included file. */
const output = s.object({ name: s.string, line: count, log: resultPath }, { file: s.string });

const attempt = s.object(
  {
    status,
    startedAt: s.string,
    durationMs: count,
    steps: s.listOrNone(step),
    blocks: s.listOrNone(block),
    rules: s.listOrNone(rule),
    logs: s.listOrNone(s.string),
    inputs: s.listOrNone(s.object({ kind: s.string }) as s.Schema<Input>),
  },
  {
    error,
    /** Only from `watch`. */
    cycles: count,
    logsOmitted: count,
    inputsOmitted: count,
    film: s.list(filmFrame),
    filmOmitted: count,
    screenshots: s.list(screenshot),
    screenshotsOmitted: count,
    /** The sequence has `screenshots: off`, so no picture was kept. */
    screenshotsOff: mark,
    outputs: s.list(output),
    /** Those that did not equal their baselines. */
    snapshots: s.list(snapshot),
    video: resultPath,
    /** What went wrong without changing the verdict. */
    warnings: s.list(s.string),
  },
);

const sequence = s.extended(
  attempt,
  { id: s.string, name: s.string, file: s.string },
  {
    description: s.string,
    tags: s.list(s.string),
    /** Which run of its `matrix` this is, such as `[de_DE.UTF-8,2]`. The id ends in it. */
    combination: s.string,
    /** Under `--repeat`: the id that is repeated, and which run of it this is, from 1. */
    repetition: s.object({ of: s.string, number: count }),
    /** It passed, but only on a retry. */
    flaky: mark,
    earlierAttempts: s.list(attempt),
  },
);

export const resultSchema = s.object(
  {
    formatVersion: s.number as s.Schema<typeof FORMAT_VERSION>,
    status,
    durationMs: count,
    sequences: s.list(sequence),
  },
  {
    shard,
    /** The shards that `merge` was not given, which fail it. */
    missingShards: s.list(shard),
  },
);

export type RunResult = s.ReadonlyOf<typeof resultSchema>;
export type Shard = s.ReadonlyOf<typeof shard>;
export type SequenceResult = s.ReadonlyOf<typeof sequence>;
export type Attempt = s.ReadonlyOf<typeof attempt>;
export type ErrorResult = s.ReadonlyOf<typeof error>;
export type Fault = Pick<ErrorResult, keyof typeof fault>;
export type Mend = s.ReadonlyOf<typeof mend>;
export type Sighting = s.ReadonlyOf<typeof sighting>;
export type PlaceResult = s.ReadonlyOf<typeof place>;
export type StepResult = s.ReadonlyOf<typeof step>;
export type BlockResult = s.ReadonlyOf<typeof block>;
export type IterationSummary = s.ReadonlyOf<typeof iteration>;
export type RuleResult = s.ReadonlyOf<typeof rule>;
export type FilmFrame = s.ReadonlyOf<typeof filmFrame>;
export type SnapshotResult = s.ReadonlyOf<typeof snapshot>;
export type Screenshot = s.ReadonlyOf<typeof screenshot>;
export type ProgramOutput = s.ReadonlyOf<typeof output>;

/** The attempts of a sequence, oldest first. */
export function attemptsOf(sequence: SequenceResult): Attempt[] {
  return [...(sequence.earlierAttempts ?? []), sequence];
}

export function withEarlierAttempts(
  last: SequenceResult,
  earlier: readonly SequenceResult[],
): SequenceResult {
  if (earlier.length === 0) return last;
  return {
    ...last,
    ...(last.status === 'Succeeded' && { flaky: true }),
    earlierAttempts: earlier.map(
      ({ id, name, description, file, tags, combination, repetition, ...attempt }) => attempt,
    ),
  };
}
