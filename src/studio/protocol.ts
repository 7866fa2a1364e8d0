// What the page and the studio say to each other over the socket. Pictures go as binary messages: see screen-feed.ts.
import { anything, boolean, integer, list, object, oneOf, string, type Infer } from '../system/schema.js';
import type { Box } from '../vision/geometry.js';

const point = { x: integer(0), y: integer(0) };
const update = object({ clientID: string, changes: anything });

/** What the page may send, by its `type`. */
export const REQUESTS = {
  edit: object({ version: integer(0), updates: list(update) }),
  save: object({ overwrite: boolean }),
  reload: object({}),
  leftOver: object({ restore: boolean }),
  mode: object({ mode: oneOf(['use', 'record', 'pick']) }),
  launch: object({ command: string }),
  run: object({ part: oneOf(['all', 'rest', 'step', 'to', 'from']), line: integer(1), column: integer(1) }),
  stop: object({}),
  restart: object({}),
  /** A box with no size is a click. */
  pick: object({ ...point, width: integer(0), height: integer(0) }),
  otherTargets: object({}),
  choose: object({ index: integer(0) }),
  dismiss: object({}),
  /** Applies what the failure proposes. */
  mend: object({}),
  move: object(point),
  button: object({
    ...point,
    button: oneOf(['left', 'middle', 'right']),
    state: oneOf(['down', 'up']),
    hold: list(oneOf(['ctrl', 'shift', 'alt', 'cmd'])),
    clicks: integer(0),
  }),
  wheel: object({ ...point, direction: oneOf(['up', 'down', 'left', 'right']), amount: integer(1, 100) }),
  text: object({ text: string }),
  press: object({ keys: string }),
};

export type Request = {
  [Type in keyof typeof REQUESTS]: { type: Type } & Infer<(typeof REQUESTS)[Type]>;
}[keyof typeof REQUESTS];
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;
export type Input = RequestOf<'move' | 'button' | 'wheel' | 'text' | 'press'>;
export type Mode = RequestOf<'mode'>['mode'];
export type Update = Infer<typeof update>;

export type Message =
  | { readonly type: 'document'; readonly text: string; readonly version: number; readonly words: Vocabulary }
  /** `version` is that before the first of them. */
  | { readonly type: 'updates'; readonly version: number; readonly updates: readonly Update[] }
  | { readonly type: 'state'; readonly state: State }
  | { readonly type: 'outlines'; readonly outlines: readonly Outline[] };

export interface State {
  readonly file: string;
  readonly isSaved: boolean;
  /** What is amiss with the file on the disk. */
  readonly disk?: { readonly fault: 'changed' | 'missing' | 'unreadable'; readonly cause?: string };
  /** The file in which an earlier studio left its unsaved text. */
  readonly leftOver?: string;
  readonly problems: readonly LineProblem[];
  readonly mode: Mode;
  readonly display: 'starting' | 'ready' | 'lost';
  readonly hasWindows: boolean;
  /** Why the display or a program has ended. */
  readonly breakdown?: string;
  /** What the studio is doing or waiting for. */
  readonly activity?: string;
  readonly isRunning: boolean;
  readonly runningLine?: number;
  /** A pause is lost once the steps around it have changed too much to say where it goes on. */
  readonly pause?: 'marked' | 'lost';
  /** Where a paused run goes on, and where recorded steps go. */
  readonly nextLine?: number;
  /** Given where several steps stand on that line. */
  readonly nextColumn?: number;
  readonly failure?: FailureView;
  /** How the last run ended, if not in a failure. */
  readonly verdict?: Notice;
  readonly notice?: Notice;
  /** What `log` steps have written on this display. */
  readonly logs: readonly string[];
  /** The last step that was recorded, if it has a target to choose. */
  readonly recorded?: string;
  readonly choice?: { readonly title: string; readonly options: readonly Option[]; readonly box?: Box };
}

export interface Notice {
  readonly tone: 'passed' | 'failed' | 'warning' | 'plain';
  readonly text: string;
}

export interface LineProblem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly severity: 'error' | 'warning';
}

export interface FailureView {
  readonly place: string;
  readonly code: string;
  readonly message: string;
  /** How to go on from the pause. */
  readonly advice?: string;
  /** The step has been edited since. */
  readonly isOutdated?: true;
  /** The line that would find a control which seems to have been renamed. Only one of this file can be applied. */
  readonly mend?: {
    readonly from: string;
    readonly to: string;
    readonly text: string;
    readonly canApply: boolean;
  };
  readonly wanted?: Exhibit;
  readonly nearest?: Exhibit;
  /** To mark on the screen: the nearest miss, or the matches of an ambiguous target. */
  readonly boxes: readonly Box[];
}

export interface Exhibit {
  readonly text?: string;
  /** A `data:` address. */
  readonly picture?: string;
}

export interface Option extends Exhibit {
  readonly kind: string;
}

export interface Outline extends Box {
  readonly label: string;
}

/** The language's JSON Schema, or a part of it, as far as completion reads it. */
export interface Vocabulary {
  readonly definitions?: Readonly<Record<string, Vocabulary>>;
  readonly $ref?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Vocabulary>>;
  readonly additionalProperties?: Vocabulary | boolean;
  readonly required?: readonly string[];
  readonly items?: Vocabulary;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly allOf?: readonly Vocabulary[];
  readonly if?: Vocabulary;
  readonly then?: Vocabulary;
  readonly else?: Vocabulary;
  readonly not?: Vocabulary;
}
