// The library. Its code is loaded on first use, so that importing it starts nothing and the command line stays quick.
import type { Session, SessionOptions, SuiteOptions } from './library/api.js';
import type { RunResult } from './report/result.js';

export { InvalidInput, type Problem } from './language/problem.js';
export type {
  WrittenCondition as Condition,
  WrittenRegion as Region,
  WrittenStep as Step,
  WrittenTarget as Target,
} from './language/written.js';
export {
  StepError,
  type Found,
  type Look,
  type Session,
  type SessionOptions,
  type SuiteOptions,
} from './library/api.js';
export type { LogRecord as SessionEvent } from './report/log-record.js';
export type { RunResult, SequenceResult } from './report/result.js';
export { EnvironmentError, UsageError } from './system/errors.js';

/** Opens a display. Rejects with an `EnvironmentError` if it cannot, or a `UsageError` for a bad option. */
export async function openSession(options: SessionOptions = {}): Promise<Session> {
  return (await import('./library/session.js')).openSession(options);
}

/** Does what `sightloop run` does, and resolves to the value of result.json, whether the sequences pass or fail. */
export async function runSuite(options: SuiteOptions = {}): Promise<RunResult> {
  return (await import('./library/suite.js')).runSuite(options);
}
