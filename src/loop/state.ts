import { isDeepStrictEqual } from 'node:util';
import { checkSchema, fitsSchema } from '../system/check-schema.js';
import { decodeText } from '../system/decode-text.js';
import { messageOf } from '../system/errors.js';
import * as s from '../system/schema.js';
import { SECOND, timestamp, utcDay } from './time.js';

const FORMAT_VERSION = 1;

const count = s.withDefault(s.integer(0), 0);
const text = s.withDefault(s.string, '');
const textOrNull = s.withDefault(s.nullable(s.string), null);
const time: s.Schema<string> = { ...s.string, format: 'moment' };
/** The old script knew no other. */
const agent = s.withDefault(s.string, 'jules');

const PullRequestRecord = s.object(
  { number: s.number, url: s.string, since: time },
  {
    /** The commit that has been judged from `since` on. */
    head: s.string,
    /** The checks that had all passed at the last look, and since when. */
    passed: s.object({ checks: s.string, since: time }),
    awaits_approval: s.boolean,
    /** One of its commits has had a check, so the lack of one no longer means that the repository has none. */
    has_checks: s.boolean,
    /** The loop marked it ready. */
    was_draft: s.boolean,
    /** The commit that a merge was asked for. If the pull request turns out merged, the loop did it. */
    merging: s.string,
  },
);

/** Saved before it is asked for, so while it is `pending` the agent may or may not have it. */
const Repair = s.object(
  {
    /** The commit whose checks failed, its branch, and the names of those checks. */
    head: s.string,
    branch: s.string,
    checks: s.string,
    marker: s.string,
    status: s.oneOf(['pending', 'running', 'pushed', 'failed']),
    /** When it became `pending`, and then when it became `running`. */
    since: time,
  },
  {
    /** The agent's own name for the work. */
    id: s.string,
    /** Why it `failed`. */
    reason: s.string,
  },
);

/** The fault that a session is to mend. */
const FindingRecord = s.object(
  {
    id: s.matching(/^[\w-]+$/),
    /** What its pull request must add under `sequences/`. */
    sequence: s.string,
  },
  {
    /** In the folder that FINDINGS names. */
    picture: s.string,
  },
);

const status = s.oneOf(['running', 'pr_found', 'merged', 'timeout', 'failed', 'paused']);
const Session = s.object(
  { id: text, name: text, prompt: text, status, retry_count: count, agent },
  {
    start_time: s.nullable(time),
    /** The ids of the agent's questions so far, and the last of them whose reply is known to have arrived. */
    questions: s.list(s.string),
    answered: s.string,
    pull_request: PullRequestRecord,
    repairs: s.list(Repair),
    finding: FindingRecord,
  },
);

/** Saved before a create is sent, so its session may or may not exist. */
const PendingSession = s.object(
  { agent, marker: s.string, title: s.string, prompt: s.string },
  { since: time, no_capacity_since: time, finding: FindingRecord },
);

const PauseKind = s.oneOf(['quota', 'conflict', 'failures', 'agent', 'github']);

const State = s.object(
  {
    current_agent: s.withDefault(s.nullable(Session), null),
    quota_used: count,
    quota_reset_date: textOrNull,
    paused: s.withDefault(s.boolean, false),
    pause_reason: textOrNull,
    consecutive_failures: count,
  },
  {
    format_version: s.oneOf([FORMAT_VERSION]),
    pause_kind: PauseKind,
    pending_session: PendingSession,
    /** The ids of the findings that have had a session, however it ended. */
    tried_findings: s.list(s.string),
    /** Since when every scheduled run has found the agent out of order at start-up. */
    agent_down_since: time,
    /** By a service's name, the time before which it has asked not to be called. */
    retry_after: s.dictionary(time),
    /** On a branch: until when the last writer may act, and who that was. */
    lease_until: time,
    writer: s.object({ run: s.string, commit: s.number }),
    /** On disk: log lines that belong with this state and may not have reached the log. */
    unlogged: s.list(s.string),
  },
);
const AnyObject = s.dictionary(s.anything);

export type State = s.Infer<typeof State>;
export type Session = s.Infer<typeof Session>;
export type PendingSession = s.Infer<typeof PendingSession>;
export type PullRequestRecord = s.Infer<typeof PullRequestRecord>;
export type Repair = s.Infer<typeof Repair>;
export type FindingRecord = s.Infer<typeof FindingRecord>;
export type PauseKind = s.Infer<typeof PauseKind>;

/** The state cannot be read or written. No phase of the loop handles this: the run ends. */
export class StateError extends Error {}

export function emptyState(): State {
  return checkSchema(State, { format_version: FORMAT_VERSION });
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

export function quotaUsed(state: State, now: number): number {
  return state.quota_reset_date === utcDay(now) ? state.quota_used : 0;
}

/** Moves the count to the present day, and adds to it. */
export function spendQuota(state: State, now: number, tasks: number): void {
  state.quota_used = quotaUsed(state, now) + tasks;
  state.quota_reset_date = utcDay(now);
}

/** The old script wrote `{}` for no session, `null` for a missing value, and a time as seconds. */
function checked(json: unknown): State {
  if (!fitsSchema(AnyObject, json)) throw new Error('it is not a JSON object');
  if (Number(json.format_version) > FORMAT_VERSION)
    throw new Error('a newer release wrote it. Upgrade Sightloop');
  if (isDeepStrictEqual(json.current_agent, {})) json.current_agent = null;
  for (const key of ['quota_used', 'paused', 'consecutive_failures']) json[key] ??= undefined;
  const session = json.current_agent;
  if (fitsSchema(AnyObject, session)) {
    for (const key of ['id', 'name', 'prompt', 'retry_count']) session[key] ??= undefined;
    if (typeof session.start_time === 'number') session.start_time = timestamp(session.start_time * SECOND);
  }
  return checkSchema(State, json);
}
