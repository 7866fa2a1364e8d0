/** Where something was written. */
export interface Place {
  /** As shown to the user: relative to the working folder when it is inside it, with forward slashes. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** In the file's own keys, such as `steps[1].then[0]`. */
  readonly path: string;
}

/** Text in which `${name}` is replaced when it is used. */
export type Template = string;

/** Pixels, or text that gives pixels or a percentage once its variables are replaced. */
export type Length = number | Template;

export interface Position {
  readonly x: Length;
  readonly y: Length;
}

/** A part of the screen or of a window's client area. Sides that are left out reach to the edge. */
export interface Region {
  readonly window?: Template;
  readonly x?: Length;
  readonly y?: Length;
  readonly width?: Length;
  readonly height?: Length;
}

export interface FileRef {
  readonly path: Template;
  /** The folder of the file that states the path. */
  readonly folder: string;
}

export const SIDES = ['below', 'above', 'leftOf', 'rightOf'] as const;
export type Side = (typeof SIDES)[number];

/** The options of a condition that finds things at places on the screen. */
export interface Search {
  readonly region?: Region;
  readonly confidence?: number;
  readonly anchors: readonly { readonly side: Side; readonly target: Target }[];
  readonly index?: number;
  readonly offset?: { readonly x: number; readonly y: number };
  readonly as?: string;
}

export interface TextSearch extends Search {
  readonly kind: 'text';
  readonly phrases: readonly Template[];
  /** `region` wants the phrase to be all the text of the region. */
  readonly extent: 'words' | 'label' | 'substring' | 'region';
  readonly caseSensitive: boolean;
  readonly language?: string;
  /** `as` stores all the text of the region rather than the match's. */
  readonly storesRegion?: boolean;
}

export interface PatternSearch extends Search {
  readonly kind: 'pattern';
  readonly pattern: Template;
  readonly caseSensitive: boolean;
  readonly language?: string;
}

export interface ImageSearch extends Search {
  readonly kind: 'image';
  readonly images: readonly FileRef[];
  readonly scales?: readonly number[];
}

export type Searchable = TextSearch | PatternSearch | ImageSearch;

export interface PointTarget {
  readonly kind: 'point';
  /** Relative to the region. Default: its centre. */
  readonly at?: Position;
  readonly region?: Region;
  readonly offset?: { readonly x: number; readonly y: number };
}

export type Target = Searchable | PointTarget;

export interface ColorCheck {
  readonly kind: 'color';
  readonly color: Template;
  readonly tolerance: number;
  readonly region?: Region;
  readonly as?: string;
  readonly measure:
    | { readonly kind: 'pixel'; readonly at: Position }
    | { readonly kind: 'average' }
    | {
        readonly kind: 'dominant';
        readonly top: number;
        readonly minShare: number;
        readonly clusters: number;
      };
}

export type Check =
  | Searchable
  | ColorCheck
  | { readonly kind: 'window'; readonly title: Template; readonly as?: string }
  | { readonly kind: 'file'; readonly file: FileRef; readonly contains?: Template }
  | { readonly kind: 'trigger'; readonly id: string; readonly region?: Region }
  | { readonly kind: 'equals'; readonly name: string; readonly value: Template }
  | { readonly kind: 'matches'; readonly name: string; readonly pattern: Template }
  | { readonly kind: 'elapsed'; readonly ms: number }
  | { readonly kind: 'after'; readonly time: Template }
  | { readonly kind: 'all' | 'any'; readonly conditions: readonly Condition[]; readonly region?: Region };

export type Condition = Check & { readonly absent: boolean };

export interface Program {
  /** A list of arguments, each interpolated; or one string for the shell, which never is. */
  readonly command: readonly Template[] | string;
  readonly env: ReadonlyMap<string, Template>;
  readonly cwd: FileRef;
}

export interface Click {
  readonly kind: 'click' | 'doubleClick' | 'rightClick' | 'hover';
  readonly target: Target;
  readonly button: 'left' | 'middle' | 'right';
  readonly clicks: number;
  /** Between two clicks. */
  readonly intervalMs?: number;
  readonly hold: readonly Template[];
}

/** What a step does. */
export type Action =
  | Click
  | { readonly kind: 'drag'; readonly from: Target; readonly to: Target; readonly hold: readonly Template[] }
  | {
      readonly kind: 'scroll';
      readonly direction: 'up' | 'down' | 'left' | 'right';
      readonly amount: number;
      readonly at?: Target;
      readonly hold: readonly Template[];
    }
  | { readonly kind: 'type'; readonly text: Template; readonly intervalMs?: number }
  | { readonly kind: 'press'; readonly chords: readonly Template[]; readonly intervalMs?: number }
  | { readonly kind: 'expect'; readonly condition: Condition }
  | { readonly kind: 'waitStill'; readonly forMs: number; readonly region?: Region }
  | { readonly kind: 'sleep'; readonly ms: number }
  | { readonly kind: 'read'; readonly region?: Region; readonly as: string; readonly language?: string }
  | { readonly kind: 'screenshot'; readonly title: Template }
  | { readonly kind: 'focus'; readonly title: Template }
  | { readonly kind: 'launch'; readonly program: Program }
  | { readonly kind: 'run'; readonly program: Program; readonly as?: string }
  | { readonly kind: 'set'; readonly values: ReadonlyMap<string, Template> }
  | { readonly kind: 'log' | 'fail'; readonly text: Template }
  | { readonly kind: 'commandId'; readonly id: string; readonly with: ReadonlyMap<string, Template> }
  | { readonly kind: 'break'; readonly condition?: Condition }
  | { readonly kind: 'continue'; readonly condition?: Condition };

/** What steps and blocks have in common. */
export interface Common {
  readonly place: Place;
  /** The author's `name`, or else a short description of what it does. */
  readonly name: string;
  /** Drawn from this range; a fixed delay has equal ends. */
  readonly delay?: { readonly min: number; readonly max: number };
  readonly onFail: 'fail' | 'ignore' | 'continue' | 'break';
}

export type Step = Action &
  Common & {
    readonly gate?: Condition;
    readonly timeoutMs?: number;
    readonly until?: Condition;
    readonly retry?: { readonly maxAttempts: number; readonly backoffMs: number };
  };

export type Item = Template | ReadonlyMap<string, Template>;

export type Loop = Common & {
  readonly steps: readonly Node[];
  readonly timeoutMs?: number;
  readonly maxIterations?: number;
  readonly cadenceMs?: number;
  readonly breakOn?: Condition;
  readonly continueOn?: Condition;
} & (
    | { readonly kind: 'repeatCount'; readonly count: number | Template }
    | { readonly kind: 'forEach'; readonly items: readonly Item[] }
    | { readonly kind: 'repeatUntil' | 'while'; readonly condition: Condition }
  );

export interface Branch extends Common {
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
  readonly intervalMs: number;
  readonly scales: readonly number[];
  readonly language: string;
}

/** A checked file with its includes folded in: every name it uses is known to exist. */
export interface Sequence {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  readonly file: string;
  readonly tags: readonly string[];
  readonly timeoutMs: number;
  readonly defaults: Defaults;
  readonly vars: ReadonlyMap<string, Template>;
  readonly secrets: readonly string[];
  readonly screenshots: boolean;
  readonly triggers: ReadonlyMap<string, Condition>;
  readonly commands: ReadonlyMap<string, readonly Node[]>;
  readonly rules: readonly Rule[];
  /** Left out of a file that holds only definitions or rules. */
  readonly steps?: readonly Node[];
  readonly finally: readonly Node[];
  /** The pause between the cycles of `watch` that the file asks for. */
  readonly watchIntervalMs?: number;
  /** The text of the file and of its includes, by `Place.file`. */
  readonly sources: ReadonlyMap<string, string>;
}
