// What `run --remote` and the HTTP agent say to each other.
import { VIDEO_MODES, type RunResult } from '../../report/result.js';
import { UsageError } from '../../system/errors.js';
import * as s from '../../system/schema.js';
import { MAX_REPEAT } from '../settings.js';

export const BUNDLE_VERSION = 1;
export const MAX_BUNDLE_BYTES = 64 * 2 ** 20;
export const MAX_BUNDLE_FILES = 10_000;
/** An event stream is never silent for longer, so a client can tell a long step from a lost agent. */
export const HEARTBEAT_MS = 5000;

const values = s.dictionary(s.string);
export const runInputs = { vars: values, secrets: s.described('Never stored', values) };

const bundleFile = s.closed(
  {
    path: s.described("Downwards from the bundle's root", s.string),
    content: s.described('In Base64', s.string),
  },
  { name: s.described('What results call it; by default its path', s.string) },
);

const combinations = s.described('Those of its matrix to run, such as "[de,2]"; by default all', {
  ...s.list(s.string),
  minItems: 1,
});

/** Sequences, and every file that they read. */
export const bundleSchema = s.closed(
  {
    files: { ...s.list(bundleFile), maxItems: MAX_BUNDLE_FILES },
    /** Each has this `id` unless it states one. */
    sequences: s.described(
      'The files to run, in order',
      s.list(s.closed({ path: s.string }, { id: { ...s.string, minLength: 1 }, combinations })),
    ),
  },
  {
    formatVersion: { type: 'integer', ...s.oneOf([BUNDLE_VERSION]) },
    ...runInputs,
    seed: s.string,
    retries: s.integer(0),
    repeat: s.integer(1, MAX_REPEAT),
    maxFailures: s.integer(1),
    timeoutScale: { ...s.number, exclusiveMinimum: 0 },
    verbose: s.boolean,
    video: { type: 'string', ...s.oneOf(VIDEO_MODES) },
    /** Written among the bundle's files; the sender takes them from the result. */
    updateSnapshots: s.described('Snapshots pass, and the result holds their new baselines', s.boolean),
    /** The sender has picked the shard's sequences. */
    shard: s.described('A label for the result', s.closed({ index: s.integer(1), total: s.integer(1) })),
  },
);

export type Values = s.ReadonlyOf<typeof values>;
export type BundleFile = s.ReadonlyOf<typeof bundleFile>;
export type Bundle = s.ReadonlyOf<typeof bundleSchema>;
export type RunSettings = Omit<Bundle, 'formatVersion' | 'files' | 'sequences'>;

export const RUN_STATUSES = ['Queued', 'Running', 'Succeeded', 'Failed', 'Skipped', 'Canceled'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export interface RemoteRun {
  readonly id: string;
  readonly status: RunStatus;
  /** Why it was canceled, or why the agent could not carry it out. */
  readonly message?: string;
  readonly result?: RunResult;
}

export function hasEnded(status: RunStatus): boolean {
  return status !== 'Queued' && status !== 'Running';
}

/** The token without the line end that a file or a paste leaves. No message quotes it. */
export function parseToken(written: string | undefined, advice: string): string {
  const token = written?.trim() ?? '';
  if (token === '') throw new UsageError(`SIGHTLOOP_TOKEN is not set. ${advice}`);
  if (/^[ -~]+$/.test(token)) return token;
  throw new UsageError(
    'SIGHTLOOP_TOKEN holds characters that a header cannot carry. Use only printable ASCII',
  );
}
