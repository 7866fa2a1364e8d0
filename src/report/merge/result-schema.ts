import type { SchemaObject } from 'ajv';

type Fields = Record<string, SchemaObject>;

/** Unknown keys pass, so that a result from a later release of the same format can still be joined. */
function object(required: Fields, optional: Fields = {}): SchemaObject {
  return { type: 'object', required: Object.keys(required), properties: { ...required, ...optional } };
}

function listOf(items: SchemaObject): SchemaObject {
  return { type: 'array', items };
}

const text = { type: 'string' };
const number = { type: 'number' };
const count = { type: 'number', minimum: 0 };
const flag = { type: 'boolean' };
const path = { type: 'string', format: 'result-path' };
const status = { enum: ['Succeeded', 'Failed', 'Skipped', 'Canceled'] };
const shardNumber = { type: 'integer', minimum: 1, maximum: 100_000 };

const point = { x: number, y: number };
const size = { width: count, height: count };
const box = { ...point, ...size };
const fault = { code: text, message: text };
const shard = object({ index: shardNumber, total: shardNumber });

const error = object(
  { ...fault, file: text, line: count },
  {
    column: count,
    path: text,
    source: object({ firstLine: count, lines: listOf(text) }),
    screenshot: path,
    screen: object(size),
    wanted: object({}, { text, imageName: text, image: path }),
    region: object(box),
    nearest: object({ ...box, confidence: number }, { text, image: path }),
    candidates: listOf(object({ ...box, confidence: number }, { text })),
  },
);

const place = {
  path: text,
  line: count,
  name: text,
  status,
  runs: count,
  durationMs: count,
  appliedDelayMs: count,
};
const placeExtras = { file: text, error: object(fault) };

const block = object(
  { ...place, blockType: text, iterations: count, evaluations: count },
  {
    ...placeExtras,
    branchTaken: { enum: ['then', 'else'] },
    branchCounts: object({ then: count, else: count }),
    stopReason: { enum: ['count', 'condition', 'break', 'maxIterations', 'timeout', 'failure'] },
    iterationSummaries: listOf(object({ iterationIndex: count, decision: text, durationMs: count })),
    iterationsOmitted: count,
  },
);

const filmFrame = object(
  {
    image: path,
    screen: object(size),
    points: listOf(object(point)),
    inputIndex: count,
    atMs: count,
    name: text,
    line: count,
  },
  { target: object(box) },
);

const attempt = { status, startedAt: text, durationMs: count };
const attemptExtras = {
  error,
  steps: { ...listOf(object({ ...place, kind: text }, placeExtras)), default: [] },
  blocks: { ...listOf(block), default: [] },
  rules: {
    ...listOf(object({ name: text, evaluations: count, fired: count }, { failed: count, error })),
    default: [],
  },
  cycles: count,
  logs: { ...listOf(text), default: [] },
  logsOmitted: count,
  inputs: { ...listOf(object({ kind: text })), default: [] },
  inputsOmitted: count,
  film: listOf(filmFrame),
  filmOmitted: count,
  screenshots: listOf(object({ name: text, image: path })),
  screenshotsOmitted: count,
  screenshotsOff: flag,
  outputs: listOf(object({ name: text, line: count, log: path })),
};

const sequence = object(
  { id: text, name: text, file: text, ...attempt },
  {
    ...attemptExtras,
    description: text,
    tags: listOf(text),
    flaky: flag,
    earlierAttempts: listOf(object(attempt, attemptExtras)),
  },
);

export const resultSchema = object(
  { formatVersion: number, status, durationMs: count, sequences: listOf(sequence) },
  { shard, missingShards: listOf(shard) },
);
