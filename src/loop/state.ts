import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { decodeText } from '../system/decode-text.js';
import { messageOf } from '../system/errors.js';
import { parseTime, SECOND, timestamp } from './time.js';

const FORMAT_VERSION = 1;

const count = v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);
const time = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(parseTime(text)), 'Expected a time such as 2026-01-24T10:00:00Z'),
);
const unixTime = v.pipe(
  v.number(),
  v.transform((seconds) => timestamp(seconds * SECOND)),
);
/** The old script knew no other. */
const agent = v.optional(v.string(), 'jules');

const PullRequestRecord = v.looseObject({
  number: v.number(),
  url: v.string(),
  /** The commit being judged, and since when. */
  head: v.optional(v.string()),
  since: time,
  /** The checks that had all passed at the last look, and since when. */
  passed: v.optional(v.object({ checks: v.string(), since: time })),
  /** The commit that a merge was asked for. If the pull request turns out merged, the loop did it. */
  merging: v.optional(v.string()),
});

const Session = v.looseObject({
  id: v.nullish(v.string(), ''),
  name: v.nullish(v.string(), ''),
  prompt: v.nullish(v.string(), ''),
  status: v.picklist(['running', 'pr_found', 'merged', 'timeout', 'failed', 'paused']),
  start_time: v.nullish(v.union([time, unixTime])),
  retry_count: count,
  agent,
  /** The ids of the agent's questions so far, and the last of them whose reply is known to have arrived. */
  questions: v.optional(v.array(v.string())),
  answered: v.optional(v.string()),
  pull_request: v.optional(PullRequestRecord),
});

/** Saved before a create is sent, so its session may or may not exist. */
const PendingSession = v.looseObject({
  agent,
  marker: v.string(),
  title: v.string(),
  prompt: v.string(),
  no_capacity_since: v.optional(time),
});

const PauseKind = v.picklist(['quota', 'conflict', 'failures', 'agent', 'github']);

const State = v.looseObject({
  current_agent: v.nullish(Session, null),
  quota_used: count,
  quota_reset_date: v.nullish(v.string(), null),
  paused: v.nullish(v.boolean(), false),
  pause_reason: v.nullish(v.string(), null),
  format_version: v.optional(v.literal(FORMAT_VERSION, 'A newer release wrote it. Upgrade Sightloop')),
  pause_kind: v.optional(PauseKind),
  consecutive_failures: count,
  pending_session: v.optional(PendingSession),
  /** By a service's name, the time before which it has asked not to be called. */
  retry_after: v.optional(v.record(v.string(), time)),
  /** On a branch: until when the last writer may act, and who that was. */
  lease_until: v.optional(time),
  writer: v.optional(v.object({ run: v.string(), commit: v.number() })),
  /** On disk: log lines that belong with this state and may not have reached the log. */
  unlogged: v.optional(v.array(v.string())),
});

export type State = v.InferOutput<typeof State>;
export type Session = v.InferOutput<typeof Session>;
export type PendingSession = v.InferOutput<typeof PendingSession>;
export type PullRequestRecord = v.InferOutput<typeof PullRequestRecord>;
export type PauseKind = v.InferOutput<typeof PauseKind>;

/** The state cannot be read or written. No phase of the loop handles this: the run ends. */
export class StateError extends Error {}

export function emptyState(): State {
  return v.parse(State, { format_version: FORMAT_VERSION });
}

/** `place` names the file in an error. */
export function parseState(bytes: Uint8Array, place: string): State {
  try {
    const state = checked(JSON.parse(decodeText(bytes)));
    // The old script never cleared `paused`, so there it says nothing about the present.
    if (state.format_version === undefined) Object.assign(state, { paused: false, pause_reason: null });
    return { ...state, format_version: FORMAT_VERSION };
  } catch (error) {
    throw new StateError(
      `${place} cannot be parsed: ${messageOf(error)}. It was left untouched: mend it, or delete it to start afresh`,
    );
  }
}

export function serializeState(state: State): string {
  return `${JSON.stringify(state, null, 2)}\n`;
}

function checked(json: unknown): State {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new Error('it is not a JSON object');
  }
  const hasNoSession = 'current_agent' in json && isDeepStrictEqual(json.current_agent, {});
  const result = v.safeParse(State, hasNoSession ? { ...json, current_agent: null } : json);
  if (result.success) return { ...json, ...result.output };
  throw new Error(result.issues.map((issue) => `${v.getDotPath(issue) ?? ''}: ${issue.message}`).join('; '));
}
