// The schemas that check requests, and from which /openapi.json is made.
import { VALIDATION_CODES } from '../../language/problem.js';
import { BUNDLE_VERSION, MAX_BUNDLE_FILES, RUN_STATUSES } from '../../suite/remote/protocol.js';
import { MAX_WAITING } from '../runs/queue.js';

export type Schema = Readonly<Record<string, unknown>>;

export const text = { type: 'string' };
const time = { type: 'string', format: 'date-time' };
const whole = (minimum: number): Schema => ({ type: 'integer', minimum });

export function object(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  const names = Object.keys(required);
  return {
    type: 'object',
    properties: { ...required, ...optional },
    ...(names.length > 0 && { required: names }),
  };
}

function closed(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  return { ...object(required, optional), additionalProperties: false };
}

export function listOf(items: Schema): Schema {
  return { type: 'array', items };
}

export function described(description: string, schema: Schema): Schema {
  return { ...schema, description };
}

export function binary(description: string, ...types: string[]): Schema {
  const schema = { type: 'string', format: 'binary' };
  return { description, content: Object.fromEntries(types.map((type) => [type, { schema }])) };
}

export function refusal(description: string): Schema {
  return described(description, object({ message: text }));
}

export const noContent = { description: 'It is gone' };
export const unknown = refusal('There is no such thing');

const problem = object(
  { code: { type: 'string', enum: VALIDATION_CODES }, message: text, path: text },
  { file: text, line: whole(1), column: whole(1) },
);

/** What any route with a body can answer. */
export const bodyRefusals = {
  400: described(
    'The input is invalid, and nothing was stored',
    object({ message: text, errors: listOf(problem) }),
  ),
  413: refusal('The body is too large'),
  507: refusal("The agent's disk is full"),
};

export const sequence = described('A sequence, a tagged sequence or a rule profile', {
  ...object({}, { id: text, name: text }),
  additionalProperties: true,
});

export const sequenceSummary = object({
  id: text,
  name: text,
  tags: listOf(text),
  createdAt: time,
  updatedAt: time,
});

const values = { type: 'object', additionalProperties: text };
const inputs = { vars: values, secrets: described('Never stored', values) };

export const execution = described('Only names that the sequence declares', closed({}, inputs));

export const bundle = closed(
  {
    files: {
      ...listOf(
        closed(
          {
            path: described("Downwards from the bundle's root", text),
            content: described('In Base64', text),
          },
          { name: described('What results call it; by default its path', text) },
        ),
      ),
      maxItems: MAX_BUNDLE_FILES,
    },
    sequences: described(
      'The files to run, in order',
      listOf(closed({ path: text }, { id: { ...text, minLength: 1 } })),
    ),
  },
  {
    formatVersion: { type: 'integer', enum: [BUNDLE_VERSION] },
    ...inputs,
    seed: text,
    retries: whole(0),
    timeoutScale: { type: 'number', exclusiveMinimum: 0 },
    verbose: { type: 'boolean' },
    shard: described('A label for the result', closed({ index: whole(1), total: whole(1) })),
  },
);

export const waiting = object(
  {},
  { wait: { type: 'boolean', default: true, description: 'Answer when the run has ended' } },
);

const status = { type: 'string', enum: RUN_STATUSES };

export const run = object(
  { id: text, runId: described('The same as id', text), number: whole(1), status, createdAt: time },
  {
    sequenceId: text,
    startedAt: time,
    finishedAt: time,
    message: described('Why it was canceled, or why the agent could not carry it out', text),
    result: described('What result.json holds', { type: 'object', additionalProperties: true }),
  },
);

export const sequenceResult = described('The sequence\'s entry in result.json, with "runId"', {
  ...object({ runId: text, id: text, status }),
  additionalProperties: true,
});

/** What a route that starts a run can answer, besides 200. */
export const startReplies = {
  ...bodyRefusals,
  202: described('With ?wait=false: the run is queued', run),
  429: refusal(`${MAX_WAITING} runs are waiting`),
  500: refusal('The agent could not carry out the run'),
  503: refusal('The agent is stopping'),
};
