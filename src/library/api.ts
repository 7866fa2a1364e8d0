// What the library shows of itself. docs/library.md describes it.
import type { WrittenCondition, WrittenStep, WrittenTarget } from '../language/written.js';
import type { LogRecord } from '../report/log-record.js';
import type { ErrorResult } from '../report/result.js';
import type { Found, Perception } from '../session/perceive.js';

/** The flags of `sightloop run` that a session and a suite share. */
export interface SharedOptions {
  /** `auto` (default), `virtual`, `wayland`, an X display such as `:1`, or `vnc://HOST:PORT`. */
  readonly display?: string;
  /** Of a virtual display, such as `1280x800`. */
  readonly size?: string;
  readonly keepHome?: boolean;
  /** A screenshot that stands in for the display. */
  readonly screen?: string;
  readonly vars?: Readonly<Record<string, string | number>>;
  readonly timeoutScale?: number;
  readonly seed?: number;
  readonly verbose?: boolean;
  /** Writes missing and differing baselines. */
  readonly updateSnapshots?: boolean;
  /** A session needs `out` for it, and makes one video for each call of `run`. */
  readonly video?: 'off' | 'on' | 'on-failure';
  /** The results folder. A session writes none without it. */
  readonly out?: string;
  /** Where relative paths start. Default: the working folder. */
  readonly cwd?: string;
  /** Names of environment variables, or names with their values. */
  readonly secrets?: readonly string[] | Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

export interface SessionOptions extends SharedOptions {
  /** Files whose commands, triggers, regions, rules, variables and defaults the steps can use. */
  readonly include?: string | readonly string[];
  /** Of a virtual display. `bundled` draws text the same on every machine. */
  readonly fonts?: 'system' | 'bundled';
  /** Of a virtual display, from 1 to 3. */
  readonly scale?: number;
  readonly theme?: 'light' | 'dark';
  /** The parts of a private desktop to provide from the start. Any other starts with the first call that uses it. */
  readonly services?: readonly ('notifications' | 'tray' | 'opener')[];
}

export interface SuiteOptions extends SharedOptions {
  /** Files, folders or globs. Default: `sequences`. */
  readonly paths?: readonly string[];
  readonly tags?: readonly string[];
  readonly retries?: number;
  readonly repeat?: number;
  /** Only those that did not pass in the last run in `out`. */
  readonly lastFailed?: boolean;
  readonly maxFailures?: number;
  /** Such as `1/4`. */
  readonly shard?: string;
  readonly workers?: number;
  /** The address of an HTTP agent, whose token is in SIGHTLOOP_TOKEN. */
  readonly remote?: string;
}

export type { Found };

export interface Look extends Perception {
  readonly png: Uint8Array;
}

/** A display with its programs and variables. Calls that overlap take turns. */
export interface Session extends AsyncDisposable {
  /** The variables as they are now, without the secrets. */
  readonly vars: Readonly<Record<string, string>>;
  /** Rejects with a `StepError` if a step fails, or with an `InvalidInput` before any runs. */
  run(steps: WrittenStep | readonly WrittenStep[]): Promise<void>;
  /** Takes one look. */
  holds(condition: WrittenCondition): Promise<boolean>;
  /** Its matches in reading order, once the program is at rest. It does not wait for one to appear. */
  find(target: WrittenTarget): Promise<Found[]>;
  look(): Promise<Look>;
  /** Tells the listener of each line of events.jsonl. Gives a function that stops that. */
  on(listener: (event: LogRecord) => void): () => void;
  /**
   * Ends the programs and the display. Safe to call again. Rejects with a `StepError`, once all is cleaned up, if a
   * program has crashed or hung after the last step.
   */
  close(): Promise<void>;
}

/** A step failed. It has the fields of a result's `error`; `line` is the step's place in the call, from 1. */
export type StepError = Error & ErrorResult;
export const StepError = class StepError extends Error {
  constructor(fields: ErrorResult) {
    super(fields.message);
    Object.assign(this, { name: 'StepError', ...fields });
  }
} as unknown as new (fields: ErrorResult) => StepError;
