import type { Need } from '../language/definition.js';
import type { Problem } from '../language/problem.js';
import type { LogRecord } from '../report/log-record.js';
import type { Session, SessionSettings } from '../session/session.js';
import type { Remote } from './remote/agent-client.js';

/** How an entry takes part in a run. */
export interface Caller extends Pick<SessionSettings, 'host' | 'vision' | 'screenshot'> {
  readonly signal: AbortSignal;
  /** The HTTP agent on which `runSuite` is to run. */
  readonly remote?: Remote;
  /** The files are an agent's copies, so there is no project to accept pictures into. */
  readonly isAgent?: boolean;
  /** Told of each line of events.jsonl as it is written. */
  readonly onRecord?: (record: LogRecord) => void;
  readonly onWarning?: (warning: Problem) => void;
  /** Awaited before anything runs, if a display will be opened. */
  readonly beforeDisplay?: (needs: ReadonlySet<Need>) => Promise<void>;
  /** Told of each session that an attempt opens. */
  readonly onSession?: (session: Session) => void;
}
