import type { Decision, StopReason } from '../engine/events.js';
import type { Fault, RuleResult, Status } from './result.js';

export interface Ended {
  readonly status: Status;
  readonly durationMs: number;
  readonly error?: Fault;
}

export interface Placed {
  readonly path: string;
  readonly name: string;
  readonly line: number;
  /** Only for a place in an included file. */
  readonly file?: string;
  /** Some loop around it is past its first iteration. */
  readonly repeated?: true;
}

export type LogEntry = { readonly path: string } & (
  | { readonly event: 'sequenceStart'; readonly name: string; readonly file: string }
  | (Ended & {
      readonly event: 'sequenceEnd';
      readonly name: string;
      readonly rules: readonly RuleResult[];
      readonly cycles?: number;
    })
  | (Placed & { readonly event: 'blockStart'; readonly blockType: string })
  | (Placed &
      Ended & {
        readonly event: 'blockEnd';
        readonly blockType: string;
        readonly iterations: number;
        readonly evaluations: number;
        readonly appliedDelayMs: number;
        readonly branchTaken?: 'then' | 'else';
        readonly stopReason?: StopReason;
      })
  | {
      readonly event: 'conditionChecked';
      readonly role: 'condition' | 'breakOn' | 'continueOn';
      readonly holds: boolean;
    }
  | { readonly event: 'branchTaken'; readonly branch: 'then' | 'else' }
  | {
      readonly event: 'iterationEnd';
      readonly iterationIndex: number;
      readonly decision: Decision;
      readonly durationMs: number;
    }
  | (Placed & Ended & { readonly event: 'stepEnd'; readonly kind: string; readonly appliedDelayMs: number })
  | {
      readonly event: 'ruleFired';
      readonly name: string;
      readonly evaluations: number;
      readonly fired: number;
    }
  /** The text of a `log` step or, with `error`, word of a watched rule that failed outside its steps. */
  | { readonly event: 'log'; readonly text: string; readonly error?: Fault }
);

/** One line of events.jsonl. The `path` of a sequence's own events is empty. */
export type LogRecord = LogEntry & {
  readonly timestamp: string;
  readonly sequence: string;
  /** From 2, on a retry. */
  readonly attempt?: number;
};
