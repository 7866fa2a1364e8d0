// The parts that steps are made of, as the engine gets them: regions, targets, conditions and commands.
import type { Role, State } from '../desktop/controls/controls.js';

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

/** A test of a text. matcher.ts has its functions. */
export interface Matcher {
  readonly by: 'contains' | 'matches' | 'equals';
  readonly text: Template;
}

/** Plain text, which has a rule of its own for a label and for a window's title; or a matcher. */
export type Name = Template | Matcher;

/** Pixels, or text that gives pixels or a percentage once its variables are replaced. */
export type Length = number | Template;

export interface Position {
  readonly x: Length;
  readonly y: Length;
}

/** A part of the screen or of a window's client area. Sides that are left out reach to the edge. */
export interface Region {
  readonly window?: Name;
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
  /** `in`: a control that contains it. */
  readonly within?: ControlSearch;
  readonly anchors: readonly { readonly side: Side; readonly target: Target }[];
  /** No other label may lie between it and its anchors. */
  readonly adjacent?: boolean;
  readonly index?: number;
  readonly offset?: { readonly x: number; readonly y: number };
  readonly as?: string;
  /** Only of a condition. */
  readonly count?: Count;
}

/** A whole number, or text that gives one once its variables are replaced. */
export type Whole = number | Template;

export interface Count {
  readonly min?: Whole;
  readonly max?: Whole;
}

export interface TextSearch extends Search {
  readonly kind: 'text';
  readonly phrases: readonly Template[];
  /** `region` wants the phrase to be all the text of the region. */
  readonly extent: 'words' | 'label' | 'substring' | 'region';
  /** An input may go to a button of whose caption it is only a part. */
  readonly isPartMeant?: boolean;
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

export interface ControlSearch extends Search {
  readonly kind: 'role';
  /** Any of these. */
  readonly roles: readonly Role[];
  readonly name?: Name;
  readonly id?: Template;
  readonly value?: Name;
  readonly description?: Name;
  readonly has?: Searchable;
  /** Whether one that is scrolled out of sight counts. Left out, it depends on what is asked. */
  readonly offscreen?: boolean;
  /** Only of a condition. */
  readonly names?: readonly Name[];
  /** Only `checked` may be `mixed`. */
  readonly states: Readonly<Partial<Record<State, boolean | 'mixed'>>>;
  readonly row?: Whole;
  readonly column?: Whole;
}

export type Searchable = ControlSearch | TextSearch | PatternSearch | ImageSearch;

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

export interface WindowCheck {
  readonly kind: 'window';
  readonly title: Name;
  readonly states: Readonly<Partial<Record<WindowState, boolean>>>;
  readonly size?: Template;
  readonly count?: Count;
  readonly as?: string;
}

export const WINDOW_STATES = ['minimized', 'focused', 'maximized', 'fullscreen'] as const;
export type WindowState = (typeof WINDOW_STATES)[number];

/** A condition on a text that is not on the screen. */
export interface TextCheck {
  readonly matcher: Matcher;
  readonly as?: string;
}

export type Check =
  | Searchable
  | ColorCheck
  | WindowCheck
  | ({ readonly kind: 'clipboard' } & TextCheck)
  | ({ readonly kind: 'notification' } & TextCheck)
  | ({ readonly kind: 'tray' } & TextCheck)
  | ({ readonly kind: 'opened' } & TextCheck)
  | { readonly kind: 'exited'; readonly launched: string; readonly status?: number }
  | { readonly kind: 'output'; readonly launched: string; readonly matcher: Matcher }
  | { readonly kind: 'file'; readonly file: FileRef; readonly contains?: Template }
  | { readonly kind: 'triggerId'; readonly id: string; readonly region?: Region }
  | { readonly kind: 'var'; readonly name: string; readonly equals?: Template; readonly matches?: Template }
  | { readonly kind: 'elapsedMs'; readonly ms: number }
  | { readonly kind: 'after'; readonly time: Template }
  | ({ readonly kind: 'all' } & Group)
  | ({ readonly kind: 'any' } & Group);

export interface Group {
  readonly conditions: readonly Condition[];
  readonly region?: Region;
}

export type CheckOf<Kind extends Check['kind']> = Extract<Check, { kind: Kind }>;

export type Condition = Check & {
  readonly absent: boolean;
  /** It is the condition of an `expect`. */
  readonly isAsserted?: true;
};

export interface Program {
  /** A list of arguments, each interpolated; or one string for the shell, which never is. */
  readonly command: readonly Template[] | string;
  readonly env: ReadonlyMap<string, Template>;
  readonly cwd: FileRef;
  readonly sandbox: boolean;
}

/** The variables of one run of a `matrix`. */
export interface Combination {
  readonly values: ReadonlyMap<string, Template>;
  /** Such as `[de_DE.UTF-8,2]`. */
  readonly label: string;
  /** The label as every file system takes it. */
  readonly fileLabel: string;
}
