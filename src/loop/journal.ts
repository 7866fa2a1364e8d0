import type { Clock } from '../system/clock.js';
import type { Redact } from '../system/redact.js';
import { timestamp } from './time.js';

export type EventName =
  | 'info'
  | 'warning'
  | 'error'
  | 'agent_created'
  | 'session_polled'
  | 'pr_found'
  | 'repair_requested'
  | 'pr_merged'
  | 'timeout'
  | 'quota_exhausted'
  | 'paused'
  | 'shutdown';

export interface Context {
  readonly agent_id?: string;
  readonly details?: Readonly<Record<string, string | number | boolean>>;
}

/** Shows one line to whoever is watching. `event` is absent for lines that are not in the log. */
export type Show = (line: string, event?: EventName) => void;

const LONGEST_MESSAGE = 2000;

/** Shows each event at once, and holds its log line until a store has saved it. */
export class Journal {
  /** A store removes lines from the front once they are safe. */
  readonly unsaved: string[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly show: Show,
    readonly redact: Redact,
    private readonly isDryRun: boolean,
  ) {}

  log(event: EventName, text: string, { agent_id, details }: Context = {}): void {
    const now = this.clock.wallTime();
    const message = this.clean(text);
    const entry = {
      timestamp: timestamp(now),
      event,
      message,
      agent_id,
      details: this.isDryRun ? { ...details, dry_run: true } : details,
    };
    const redactValue = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? this.redact(value) : value;
    this.unsaved.push(`${JSON.stringify(entry, redactValue)}\n`);
    this.show(`[${localTime(now)}] [${event}] ${message}`, event);
  }

  /** For the console alone. */
  note(text: string): void {
    this.show(`  ${this.clean(text)}`);
  }

  /** Foreign text as one bounded line with no credential in it. */
  clean(text: string): string {
    const line = this.redact(text).replace(/[\r\n]+/g, ' ');
    return line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE)}…` : line;
  }
}

function localTime(time: number): string {
  const shifted = time - new Date(time).getTimezoneOffset() * 60_000;
  return timestamp(shifted).slice(0, -1).replace('T', ' ');
}
