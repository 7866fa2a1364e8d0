import type { Scene } from './sight/view.js';
import type { Block, Branch, Loop, Place, Rule, Step } from '../language/model.js';
import type { ClickKey } from '../language/steps.js';
import type { Box, Point } from '../vision/geometry.js';
import type { Difference } from '../vision/snapshot.js';
import type { Frame, ImageFile, Match } from '../vision/vision.js';

export const STATUSES = ['Succeeded', 'Failed', 'Skipped', 'Canceled'] as const;
export type Status = (typeof STATUSES)[number];
export type Decision = 'normal' | 'break' | 'continue';
export const STOP_REASONS = ['count', 'condition', 'break', 'maxIterations', 'timeout', 'failure'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const RUN_CODES = [
  'STEP_TIMEOUT',
  'LOOP_TIMEOUT',
  'SEQUENCE_TIMEOUT',
  'MAX_ITERATIONS',
  'AMBIGUOUS_TARGET',
  'COMMAND_FAILED',
  'RULE_LIMIT',
  'FAILED_BY_STEP',
  'UNKNOWN_VARIABLE',
  'MISSING_SECRET',
  'DISPLAY_ERROR',
  'UNSUPPORTED',
  'SNAPSHOT_MISMATCH',
  'SNAPSHOT_MISSING',
  'WRITE_FAILED',
] as const;

/** The last four are validation codes, for what only shows once variables are replaced or a screen is seen. */
export type RunCode =
  (typeof RUN_CODES)[number] | 'INVALID_VALUE' | 'FILE_NOT_FOUND' | 'BAD_IMAGE' | 'LIMIT_EXCEEDED';

/** A snapshot that did not equal its baseline. */
export interface Snapshot {
  readonly name: string;
  readonly outcome: 'mismatch' | 'missing' | 'damaged' | 'updated';
  /** As shown to the user, like `Place.file`. */
  readonly baselineFile: string;
  readonly baseline?: Frame;
  readonly actual: Frame;
  readonly difference?: Difference;
}

/** The windows of the program that has the keyboard, and controls of any window. */
export type Tree = Pick<Scene, 'windows' | 'controls'>;

export interface Evidence {
  readonly snapshot?: Snapshot;
  /** `staleFile` is the image's own file, given if nothing in the region matched. */
  readonly wanted?: { readonly text: string } | { readonly image: ImageFile; readonly staleFile?: string };
  /** Where it was looked for. */
  readonly region?: Box;
  readonly nearest?: Match;
  /** What the region held in its place, such as `it holds "7"`. */
  readonly found?: string;
  /** Of the menu or list that lacked the entry. It has closed by the time that the tree is read. */
  readonly entries?: readonly string[];
  /** For `AMBIGUOUS_TARGET`. */
  readonly candidates?: readonly Match[];
  /** What lies over the target. */
  readonly inTheWay?: Box;
  /** Given if the program is at fault, and not a step. `how` reads on from "the program". */
  readonly ending?: { readonly kind: 'crash' | 'hang'; readonly how: string };
  /** The screen when it failed. */
  readonly frame?: Frame;
  readonly tree?: Tree;
}

export interface Failure extends Evidence {
  readonly code: RunCode;
  readonly message: string;
  readonly place: Place;
}

export type Input =
  | ({ readonly kind: ClickKey } & Point & {
        readonly hold?: string;
        readonly button?: 'middle';
        readonly clicks?: number;
      })
  | { readonly kind: 'drag'; readonly from: Point; readonly to: Point; readonly hold?: string }
  | ({ readonly kind: 'scroll'; readonly direction: string; readonly amount: number } & Partial<Point> & {
        readonly hold?: string;
      })
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'press'; readonly keys: string };

/** The end of one run of a step or block. */
export interface Ending {
  readonly status: Status;
  readonly durationMs: number;
  /** For a block, its own delay plus those inside it. */
  readonly appliedDelayMs: number;
  /** Also given when `onFail` absorbs it. */
  readonly failure?: Failure;
}

/** What the engine tells its listeners, in order. Text is not yet redacted. */
export type RunEvent =
  | { readonly type: 'stepStart'; readonly step: Step }
  | ({
      readonly type: 'stepEnd';
      readonly step: Step;
      /** Some loop around it is past its first iteration. */
      readonly repeated: boolean;
    } & Ending)
  /** `retry` starts it again. */
  | { readonly type: 'stepRetry'; readonly step: Step; readonly failure: Failure }
  | { readonly type: 'blockStart'; readonly block: Block; readonly repeated: boolean }
  | ({
      readonly type: 'blockEnd';
      readonly block: Block;
      readonly repeated: boolean;
      readonly iterations: number;
      readonly evaluations: number;
      readonly stopReason?: StopReason;
    } & Ending)
  | {
      readonly type: 'conditionChecked';
      readonly block: Block;
      readonly role: 'condition' | 'breakOn' | 'continueOn';
      readonly holds: boolean;
    }
  | { readonly type: 'branchTaken'; readonly block: Branch; readonly branch: 'then' | 'else' }
  | {
      readonly type: 'iterationEnd';
      readonly block: Loop;
      readonly iterationIndex: number;
      readonly decision: Decision;
      readonly durationMs: number;
    }
  | { readonly type: 'ruleChecked'; readonly rule: Rule }
  | { readonly type: 'ruleFired'; readonly rule: Rule }
  /** A `watch` goes on after it. Beside steps it is fatal, and becomes the failure of the sequence. */
  | { readonly type: 'ruleFailed'; readonly rule: Rule; readonly failure: Failure; readonly isFatal?: true }
  /** The steps, or those of `finally`, have ended in a failure. */
  | { readonly type: 'failed' }
  | { readonly type: 'cycleEnd' }
  | { readonly type: 'log'; readonly step: Step; readonly text: string }
  | {
      readonly type: 'input';
      readonly step: Step;
      /** The step's name with its variables replaced. */
      readonly name: string;
      readonly input: Input;
      /** The screen just before the input, and what was aimed at. */
      readonly frame?: Frame;
      readonly target?: Box;
      /** The controls that had been read by then. */
      readonly tree?: Tree;
    }
  /** A capture that differs from the one before. */
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'pointer'; readonly point: Point }
  /** One look has been judged. `miss` says why it did not give what the step waits for. */
  | { readonly type: 'look'; readonly durationMs: number; readonly miss?: string }
  /** The program was not yet at rest. `doing` reads on from "the program was". */
  | { readonly type: 'wait'; readonly durationMs: number; readonly doing: string }
  | { readonly type: 'screenshot'; readonly step: Step; readonly title: string; readonly frame: Frame }
  | { readonly type: 'snapshotMatched'; readonly step: Step; readonly baselineFile: string }
  | { readonly type: 'snapshotUpdated'; readonly step: Step; readonly snapshot: Snapshot }
  /** Output of a `launch` or `run`, in pieces that may split a line. */
  | { readonly type: 'output'; readonly step: Step; readonly text: string };

export type Listener = (event: RunEvent) => void;

/** How one attempt at a sequence, or one watch, ended. */
export interface Outcome {
  readonly status: 'Succeeded' | 'Failed' | 'Canceled';
  readonly failure?: Failure;
}

/** How a question to a session ended. */
export interface Answer<T> extends Outcome {
  /** Given if it succeeded. */
  readonly value?: T;
}
