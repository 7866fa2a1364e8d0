// A checked file, as the engine gets it.
import type { DisplayWishes } from '../desktop/display-settings.js';
import type { Action, StepKey } from './steps.js';
import type { Combination, Condition, Place, Region, Searchable, Template } from './terms.js';

export type * from './terms.js';

/** What steps and blocks have in common. */
export interface NodeOptions {
  readonly place: Place;
  /** The author's `name`, or else a short description of what it does. */
  readonly name: string;
  /** Drawn from this range; a fixed delay has equal ends. */
  readonly delay?: { readonly min: number; readonly max: number };
  readonly onFail: 'fail' | 'ignore' | 'continue' | 'break';
}

export type Step = Action &
  NodeOptions & {
    readonly gate?: Condition;
    readonly timeoutMs?: number;
    readonly until?: Condition;
    readonly retry?: { readonly maxAttempts: number; readonly backoffMs: number };
  };

export type StepOf<Kind extends StepKey> = Extract<Step, { kind: Kind }>;

export type Item = Template | ReadonlyMap<string, Template>;

export type Loop = NodeOptions & {
  readonly steps: readonly Node[];
  readonly timeoutMs?: number;
  readonly maxIterations?: number;
  readonly cadenceMs?: number;
  readonly breakOn?: Condition;
  readonly continueOn?: Condition;
} & (
    | { readonly kind: 'repeatCount'; readonly count: number | Template }
    | { readonly kind: 'forEach'; readonly items: readonly Item[] | Searchable }
    | { readonly kind: 'repeatUntil' | 'while'; readonly condition: Condition }
  );

export interface Branch extends NodeOptions {
  readonly kind: 'ifElse';
  readonly condition: Condition;
  readonly waitMs: number;
  readonly then: readonly Node[];
  readonly else: readonly Node[];
}

export type Block = Loop | Branch;
export type Node = Step | Block;

export interface Rule {
  readonly place: Place;
  readonly name: string;
  readonly when: Condition;
  readonly then: readonly Node[];
  readonly region?: Region;
  readonly cooldownMs?: number;
  readonly maxFires?: number;
  /** Text for names that `when` may leave unset. */
  readonly fallbacks?: ReadonlyMap<string, string>;
}

export interface Defaults {
  readonly timeoutMs: number;
  readonly cadenceMs: number;
  /** Left out, each key is sent as soon as the program has taken the one before. */
  readonly intervalMs?: number;
  readonly scales: readonly number[];
  readonly language: string;
}

/** A checked file with its includes folded in: every name it uses is known to exist. */
export interface Sequence {
  readonly id: string;
  /** The id without what `matrix` and `--repeat` add to it. */
  readonly baseId: string;
  readonly name: string;
  readonly description?: string;
  readonly file: string;
  readonly tags: readonly string[];
  readonly timeoutMs: number;
  readonly defaults: Defaults;
  /** What it asks of a virtual display. */
  readonly display: DisplayWishes;
  readonly vars: ReadonlyMap<string, Template>;
  /** What differs between its runs, which `runsOf` gives. By itself, the sequence is as the first of them. */
  readonly matrix?: readonly Required<Pick<Sequence, 'combination' | 'vars' | 'display'>>[];
  readonly combination?: Combination;
  /** Under `--repeat`: the id that is repeated, and which run of it this is, from 1. */
  readonly repetition?: { readonly of: string; readonly number: number };
  readonly secrets: readonly string[];
  readonly screenshots: boolean;
  readonly triggers: ReadonlyMap<string, Condition>;
  readonly commands: ReadonlyMap<string, readonly Node[]>;
  readonly rules: readonly Rule[];
  /** Left out of a file that holds only definitions or rules. */
  readonly steps?: readonly Node[];
  readonly finally: readonly Node[];
  /** Where its steps are only some of a file's: all of that file, for its services and for the step that comes next. */
  readonly whole?: Sequence;
  /** The pause between the cycles of `watch` that the file asks for. */
  readonly watchIntervalMs?: number;
  /** The text of the file and of its includes, by `Place.file`. */
  readonly sources: ReadonlyMap<string, string>;
}
