/// <reference lib="es2020" />
/// <reference lib="esnext.disposable" />
interface Schema<T = unknown> {
    readonly [keyword: string]: unknown;
    readonly properties?: Readonly<Record<string, Schema>>;
    /** Never set: it only holds the type. */
    readonly '~accepts'?: T;
}
type NoProperties = Record<never, Schema>;
/** The type of the values that a schema accepts. */
type Infer<S> = S extends Schema<infer T> ? T : never;
/** As `Infer`, for values that are never changed. */
type ReadonlyOf<S> = Frozen<Infer<S>>;
type Frozen<T> = T extends object ? {
    readonly [K in keyof T]: Frozen<T[K]>;
} : T;
type ObjectOf<Required, Optional> = {
    -readonly [K in keyof Required]: Infer<Required[K]>;
} & {
    -readonly [K in keyof Optional]?: Infer<Optional[K]>;
};
/** Without a name of its own, the library's declarations would spell it out and lose the comments of its keys. */
type Extended<Base, Required, Optional> = Base & ObjectOf<Required, Optional>;

interface Point {
    readonly x: number;
    readonly y: number;
}
interface Size {
    readonly width: number;
    readonly height: number;
}
interface Box extends Point, Size {
}

/** The caller asked for something that cannot be done as written. The command line exits 2. */
declare class UsageError extends Error {
}
/** The machine is at fault, not the input or the program under test. The command line exits 3. */
declare class EnvironmentError extends Error {
}

/** One capture. It never changes, so what is derived from it can be cached by its identity. */
interface Frame extends Size {
    /** Blue, green, red and one unused byte per pixel, row by row with no padding. */
    readonly data: Uint8Array;
}

declare const SERVICE_NAMES: readonly ["notifications", "tray", "opener"];
type ServiceName = (typeof SERVICE_NAMES)[number];

type Button = 'left' | 'middle' | 'right';

declare const ALL_ROLES: readonly ["button", "checkbox", "radio", "switch", "textbox", "spinbutton", "combobox", "slider", "link", "menuitem", "tab", "listitem", "treeitem", "table", "cell", "dialog", "label", "progressbar", "image", "group", "list", "row", "tree", "menu", "toolbar", "header", "alert", "status", "tooltip", "terminal", "document"];
declare const STATES: readonly ["enabled", "checked", "selected", "focused", "expanded"];
type Role = (typeof ALL_ROLES)[number];
type State = (typeof STATES)[number];

/** Where something was written. */
interface Place {
    /** As shown to the user: relative to the working folder when it is inside it, with forward slashes. */
    readonly file: string;
    readonly line: number;
    readonly column: number;
    /** In the file's own keys, such as `steps[1].then[0]`. */
    readonly path: string;
}
/** Text in which `${name}` is replaced when it is used. */
type Template = string;
/** A test of a text. matcher.ts has its functions. */
interface Matcher {
    readonly by: 'contains' | 'matches' | 'equals';
    readonly text: Template;
}
/** Plain text, which has a rule of its own for a label and for a window's title; or a matcher. */
type Name = Template | Matcher;
/** Pixels, or text that gives pixels or a percentage once its variables are replaced. */
type Length = number | Template;
interface Position {
    readonly x: Length;
    readonly y: Length;
}
/** A part of the screen or of a window's client area. Sides that are left out reach to the edge. */
interface Region {
    readonly window?: Name;
    readonly x?: Length;
    readonly y?: Length;
    readonly width?: Length;
    readonly height?: Length;
}
interface FileRef {
    readonly path: Template;
    /** The folder of the file that states the path. */
    readonly folder: string;
}
declare const SIDES: readonly ["below", "above", "leftOf", "rightOf"];
type Side = (typeof SIDES)[number];
/** The options of a condition that finds things at places on the screen. */
interface Search {
    readonly region?: Region;
    readonly confidence?: number;
    /** `in`: a control that contains it. */
    readonly within?: ControlSearch;
    readonly anchors: readonly {
        readonly side: Side;
        readonly target: Target;
    }[];
    /** No other label may lie between it and its anchors. */
    readonly adjacent?: boolean;
    readonly index?: number;
    readonly offset?: {
        readonly x: number;
        readonly y: number;
    };
    readonly as?: string;
    /** Only of a condition. */
    readonly count?: Count;
}
/** A whole number, or text that gives one once its variables are replaced. */
type Whole = number | Template;
interface Count {
    readonly min?: Whole;
    readonly max?: Whole;
}
interface TextSearch extends Search {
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
interface PatternSearch extends Search {
    readonly kind: 'pattern';
    readonly pattern: Template;
    readonly caseSensitive: boolean;
    readonly language?: string;
}
interface ImageSearch extends Search {
    readonly kind: 'image';
    readonly images: readonly FileRef[];
    readonly scales?: readonly number[];
}
interface ControlSearch extends Search {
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
type Searchable = ControlSearch | TextSearch | PatternSearch | ImageSearch;
interface PointTarget {
    readonly kind: 'point';
    /** Relative to the region. Default: its centre. */
    readonly at?: Position;
    readonly region?: Region;
    readonly offset?: {
        readonly x: number;
        readonly y: number;
    };
}
type Target = Searchable | PointTarget;
interface ColorCheck {
    readonly kind: 'color';
    readonly color: Template;
    readonly tolerance: number;
    readonly region?: Region;
    readonly as?: string;
    readonly measure: {
        readonly kind: 'pixel';
        readonly at: Position;
    } | {
        readonly kind: 'average';
    } | {
        readonly kind: 'dominant';
        readonly top: number;
        readonly minShare: number;
        readonly clusters: number;
    };
}
interface WindowCheck {
    readonly kind: 'window';
    readonly title: Name;
    readonly states: Readonly<Partial<Record<WindowState, boolean>>>;
    readonly size?: Template;
    readonly count?: Count;
    readonly as?: string;
}
declare const WINDOW_STATES: readonly ["minimized", "focused", "maximized", "fullscreen"];
type WindowState = (typeof WINDOW_STATES)[number];
/** A condition on a text that is not on the screen. */
interface TextCheck {
    readonly matcher: Matcher;
    readonly as?: string;
}
type Check = Searchable | ColorCheck | WindowCheck | ({
    readonly kind: 'clipboard';
} & TextCheck) | ({
    readonly kind: 'notification';
} & TextCheck) | ({
    readonly kind: 'tray';
} & TextCheck) | ({
    readonly kind: 'opened';
} & TextCheck) | {
    readonly kind: 'exited';
    readonly launched: string;
    readonly status?: number;
} | {
    readonly kind: 'output';
    readonly launched: string;
    readonly matcher: Matcher;
} | {
    readonly kind: 'file';
    readonly file: FileRef;
    readonly contains?: Template;
} | {
    readonly kind: 'triggerId';
    readonly id: string;
    readonly region?: Region;
} | {
    readonly kind: 'var';
    readonly name: string;
    readonly equals?: Template;
    readonly matches?: Template;
} | {
    readonly kind: 'elapsedMs';
    readonly ms: number;
} | {
    readonly kind: 'after';
    readonly time: Template;
} | ({
    readonly kind: 'all';
} & Group) | ({
    readonly kind: 'any';
} & Group);
interface Group {
    readonly conditions: readonly Condition[];
    readonly region?: Region;
}
type Condition = Check & {
    readonly absent: boolean;
    /** It is the condition of an `expect`. */
    readonly isAsserted?: true;
};
interface Program {
    /** A list of arguments, each interpolated; or one string for the shell, which never is. */
    readonly command: readonly Template[] | string;
    readonly env: ReadonlyMap<string, Template>;
    readonly cwd: FileRef;
    readonly sandbox: boolean;
}

declare const VALIDATION_CODES: readonly ["PARSE_ERROR", "UNKNOWN_KEY", "INVALID_VALUE", "MISSING_FIELD", "MISSING_SAFEGUARD", "CADENCE_OUT_OF_RANGE", "CONTROL_OUTSIDE_LOOP", "UNKNOWN_REFERENCE", "CIRCULAR_REFERENCE", "FILE_NOT_FOUND", "BAD_IMAGE", "UNSUPPORTED_TYPE", "LIMIT_EXCEEDED", "COMMANDS_DISABLED"];
type ValidationCode = (typeof VALIDATION_CODES)[number];
interface Problem extends Place {
    readonly code: ValidationCode;
    readonly message: string;
}
/** What `validate --json` prints. */
interface Validation {
    readonly valid: boolean;
    readonly errors: readonly Problem[];
    readonly warnings: readonly Problem[];
}
/** Input that was refused before anything ran. The message lists every problem. */
declare class InvalidInput extends Error {
    readonly validation: Validation;
    constructor(errors: readonly Problem[], warnings?: readonly Problem[]);
}

/** The text of one file, and the problems found in it. */
declare class Source {
    /** As shown to the user. */
    readonly name: string;
    readonly folder: string;
    readonly text: string;
    readonly errors: Problem[];
    readonly warnings: Problem[];
    private readonly lines;
    constructor(
    /** As shown to the user. */
    name: string, folder: string, text: string);
    placeOf(offset: number, path?: string): Place;
    /** The text of a line, counted from 1. */
    line(number: number): string;
    offsetOfLine(number: number): number;
    warn(code: ValidationCode, message: string, offset: number, path?: string): void;
    error(code: ValidationCode, message: string, offset: number, path?: string): void;
}

/** A parsed file in which every scalar is still the text that was typed. An alias shares its anchor's parts. */
type Tree = Scalar | List | Mapping;
interface Scalar {
    readonly kind: 'scalar';
    readonly offset: number;
    /** Empty for a key with nothing after it, and for JSON's `null`. */
    readonly text: string;
    readonly quoted: boolean;
}
interface List {
    readonly kind: 'list';
    readonly offset: number;
    readonly items: readonly Tree[];
}
interface Mapping {
    readonly kind: 'mapping';
    readonly offset: number;
    readonly entries: ReadonlyMap<string, {
        readonly keyOffset: number;
        readonly value: Tree;
    }>;
}

/**
 * A cursor on a file. A value of the wrong shape reads as `undefined` or as empty: the schema has already
 * reported it, and reading on is what lets every problem be listed at once. `Key` is the keys that it may have.
 */
declare class Field<Key extends string = string> {
    readonly source: Source;
    readonly tree: Tree;
    readonly parent?: Field | undefined;
    readonly key?: string | number | undefined;
    private readonly keyOffset;
    constructor(source: Source, tree: Tree, parent?: Field | undefined, key?: string | number | undefined, keyOffset?: number);
    get path(): string;
    /** Where its key is, or where it starts if it is an item of a list. */
    get place(): Place;
    get text(): string | undefined;
    get number(): number | undefined;
    get flag(): boolean;
    get isNull(): boolean;
    get isMapping(): boolean;
    get keys(): string[];
    get items(): Field[];
    /** The items of a list, or a lone value as a list of one. */
    get oneOrMore(): Field[];
    get entries(): [string, Field][];
    get sketch(): string;
    get(key: Key): Field | undefined;
    /** The first of these keys that it has, with its value. */
    pick<K extends Key>(keys: readonly K[]): [K, Field] | undefined;
    error(code: ValidationCode, message: string): void;
    keyError(code: ValidationCode, message: string): void;
    warn(code: ValidationCode, message: string): void;
}

/** The named things of a file and its includes, as written. */
interface NamedThings {
    readonly regions: ReadonlyMap<string, Field>;
    readonly triggers: ReadonlyMap<string, Field>;
    readonly commands: ReadonlyMap<string, Field>;
    /** For every `launch` and `run`. */
    readonly env: ReadonlyMap<string, Field>;
    /** Likewise, unless it says otherwise. */
    readonly sandbox?: Field;
}
interface Mention {
    readonly name: string;
    readonly field: Field;
}
/** What one part of a file (its steps, a command, a trigger) mentions, for the checks that need the whole. */
declare class Mentions {
    readonly variables: (Mention & {
        readonly enclosing: Enclosing;
    })[];
    readonly triggers: Mention[];
    readonly commands: Mention[];
    readonly images: Mention[];
    readonly programs: Field[];
    /** The names that it gives to launched programs, and where it uses one. */
    readonly launched: Set<string>;
    readonly launchedUses: Mention[];
    /** The variables that it sets. */
    readonly declared: Set<string>;
}
interface Enclosing {
    readonly loop: boolean;
    readonly forEach: boolean;
}
/** What the lowering of one field can see, and where it notes what it finds. */
declare class Scope {
    readonly definitions: NamedThings;
    readonly mentions: Mentions;
    readonly enclosing: Enclosing;
    constructor(definitions: NamedThings, mentions?: Mentions, enclosing?: Enclosing);
    insideLoop(isForEach?: boolean): Scope;
    /** Text that may hold `${name}`. If it holds none, `parse` checks it now rather than when it runs. */
    template(field: Field, parse?: (text: string) => unknown): Template;
    /** Nothing after the key is more likely a mistake (`type: #1`) than a wish for empty text, which is `""`. */
    givenText(field: Field): Template;
    optionalTemplate(field: Field | undefined, parse?: (text: string) => unknown): Template | undefined;
    templates(field: Field | undefined): Map<string, Template>;
    use(name: string, field: Field): void;
    declare(name: string | undefined): string | undefined;
    nameProgram(name: string | undefined): string | undefined;
    useProgram(field: Field): string;
    image(field: Field, path: Template): FileRef;
    /** The definition that the field names; an unknown name is reported. */
    lookUp(kind: 'regions' | 'triggers' | 'commands', field: Field): Field | undefined;
}

/** What a step or condition asks of the driver. `display` is the screen, the pointer and the keys. */
type Need = (typeof NEEDS)[number] | ServiceName | 'sandbox';
declare const NEEDS: readonly ["display", "windows", "windowManager", "controls", "controlsIfAny", "clipboard"];
type KeysOf<T> = T extends readonly unknown[] ? never : T extends object ? keyof T & string : never;
/** All that the language knows of one step, block or condition. The schema and the library's types come from it. */
interface Definition<Value = unknown, Options = unknown, Lowered = unknown> {
    /** Shown by editors. */
    readonly about: string;
    /** What follows the key. */
    readonly value: Schema<Value>;
    /** The keys that may stand beside it. */
    readonly options?: Schema<Options>;
    readonly needs: readonly Need[];
    /** Turns what was written into the model. It can ask only for the keys that the schemas name. */
    lower(value: Field<KeysOf<Value>>, options: Field<KeysOf<Options>>, scope: Scope): Lowered;
}
/** Each definition of a table as it is written: its key, with its options beside it. */
type WrittenForms<Table extends Record<string, Definition>> = {
    [Key in keyof Table]: Record<Key, Infer<Table[Key]['value']>> & Infer<NonNullable<Table[Key]['options']>>;
}[keyof Table];

/** Stands for a definition in a schema's type, since definitions hold each other. written.ts fills it in. */
interface Ref<Name extends string> {
    readonly $ref: Name;
}

/** The conditions that find things at places on the screen, and so can be targets. */
declare const SEARCHES: {
    role: Definition<"alert" | "any" | "button" | "cell" | "checkbox" | "combobox" | "dialog" | "document" | "group" | "header" | "image" | "label" | "link" | "list" | "listitem" | "menu" | "menuitem" | "progressbar" | "radio" | "row" | "slider" | "spinbutton" | "status" | "switch" | "tab" | "table" | "terminal" | "textbox" | "toolbar" | "tooltip" | "tree" | "treeitem", ObjectOf<{}, {
        name: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
        id: Schema<string | number>;
        value: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
        description: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
        has: Schema<Ref<"target">>;
        offscreen: Schema<boolean>;
        enabled: Schema<boolean>;
        checked: Schema<boolean | "mixed">;
        selected: Schema<boolean>;
        focused: Schema<boolean>;
        expanded: Schema<boolean>;
        row: Schema<Whole>;
        column: Schema<Whole>;
        region: Schema<Ref<"region">>;
        in: Schema<Ref<"target">>;
        below: Schema<Ref<"target">>;
        above: Schema<Ref<"target">>;
        leftOf: Schema<Ref<"target">>;
        rightOf: Schema<Ref<"target">>;
        adjacent: Schema<boolean>;
        index: Schema<number>;
        offset: Schema<ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }>>;
        as: Schema<string>;
    }>, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly roles: readonly Role[];
        readonly name?: Name | undefined;
        readonly id?: Template | undefined;
        readonly value?: Name | undefined;
        readonly description?: Name | undefined;
        readonly offscreen?: boolean | undefined;
        readonly names?: readonly Name[] | undefined;
        readonly states: Readonly<Partial<Record<State, boolean | "mixed">>>;
        readonly row?: Whole | undefined;
        readonly column?: Whole | undefined;
        readonly has: Searchable | undefined;
    }>;
    text: Definition<(string | number)[] | (string | number), ObjectOf<{}, {
        region: Schema<Ref<"region">>;
        in: Schema<Ref<"target">>;
        below: Schema<Ref<"target">>;
        above: Schema<Ref<"target">>;
        leftOf: Schema<Ref<"target">>;
        rightOf: Schema<Ref<"target">>;
        adjacent: Schema<boolean>;
        index: Schema<number>;
        offset: Schema<ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }>>;
        as: Schema<string>;
        confidence: Schema<number>;
        exact: Schema<boolean>;
        caseSensitive: Schema<boolean>;
        language: Schema<string>;
    }>, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly phrases: string[];
        readonly extent: "label" | "words";
        readonly isPartMeant?: true | undefined;
        readonly caseSensitive: boolean;
        readonly language: string | undefined;
    }>;
    pattern: Definition<string | number, ObjectOf<{}, {
        region: Schema<Ref<"region">>;
        in: Schema<Ref<"target">>;
        below: Schema<Ref<"target">>;
        above: Schema<Ref<"target">>;
        leftOf: Schema<Ref<"target">>;
        rightOf: Schema<Ref<"target">>;
        adjacent: Schema<boolean>;
        index: Schema<number>;
        offset: Schema<ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }>>;
        as: Schema<string>;
        confidence: Schema<number>;
        caseSensitive: Schema<boolean>;
        language: Schema<string>;
    }>, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly pattern: string;
        readonly caseSensitive: boolean;
        readonly language: string | undefined;
    }>;
    image: Definition<(string | number)[] | (string | number), ObjectOf<{}, {
        region: Schema<Ref<"region">>;
        in: Schema<Ref<"target">>;
        below: Schema<Ref<"target">>;
        above: Schema<Ref<"target">>;
        leftOf: Schema<Ref<"target">>;
        rightOf: Schema<Ref<"target">>;
        adjacent: Schema<boolean>;
        index: Schema<number>;
        offset: Schema<ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }>>;
        as: Schema<string>;
        confidence: Schema<number>;
        scales: Schema<number | number[]>;
    }>, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly images: FileRef[];
        readonly scales: number[] | undefined;
    }>;
};
declare const CONDITIONS: {
    clipboard: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{}, {
        as: Schema<string>;
    }>, TextCheck>;
    notification: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{}, {
        as: Schema<string>;
    }>, TextCheck>;
    tray: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{}, {
        as: Schema<string>;
    }>, TextCheck>;
    opened: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{}, {
        as: Schema<string>;
    }>, TextCheck>;
    exited: Definition<string, ObjectOf<{}, {
        status: Schema<number>;
    }>, {
        readonly launched: string;
        readonly status: number | undefined;
    }>;
    output: Definition<string, ObjectOf<{}, {
        contains: Schema<string | number>;
        matches: Schema<string | number>;
        equals: Schema<string | number>;
    }>, {
        readonly launched: string;
        readonly matcher: Matcher;
    }>;
    role: Definition<"alert" | "any" | "button" | "cell" | "checkbox" | "combobox" | "dialog" | "document" | "group" | "header" | "image" | "label" | "link" | "list" | "listitem" | "menu" | "menuitem" | "progressbar" | "radio" | "row" | "slider" | "spinbutton" | "status" | "switch" | "tab" | "table" | "terminal" | "textbox" | "toolbar" | "tooltip" | "tree" | "treeitem", {} & {
        name?: (string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        }) | undefined;
        id?: (string | number) | undefined;
        value?: (string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        }) | undefined;
        description?: (string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        }) | undefined;
        has?: Ref<"target"> | undefined;
        offscreen?: boolean | undefined;
        enabled?: boolean | undefined;
        checked?: "mixed" | boolean | undefined;
        selected?: boolean | undefined;
        focused?: boolean | undefined;
        expanded?: boolean | undefined;
        row?: Whole | undefined;
        column?: Whole | undefined;
        region?: Ref<"region"> | undefined;
        in?: Ref<"target"> | undefined;
        below?: Ref<"target"> | undefined;
        above?: Ref<"target"> | undefined;
        leftOf?: Ref<"target"> | undefined;
        rightOf?: Ref<"target"> | undefined;
        adjacent?: boolean | undefined;
        index?: number | undefined;
        offset?: ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }> | undefined;
        as?: string | undefined;
    } & {} & {
        count?: Whole | ObjectOf<{}, {
            min: Schema<Whole>;
            max: Schema<Whole>;
        }> | undefined;
        names?: ((string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        }))[] | undefined;
    }, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly roles: readonly Role[];
        readonly name?: Name | undefined;
        readonly id?: Template | undefined;
        readonly value?: Name | undefined;
        readonly description?: Name | undefined;
        readonly offscreen?: boolean | undefined;
        readonly names?: readonly Name[] | undefined;
        readonly states: Readonly<Partial<Record<State, boolean | "mixed">>>;
        readonly row?: Whole | undefined;
        readonly column?: Whole | undefined;
        readonly has: Searchable | undefined;
    }>;
    text: Definition<(string | number)[] | (string | number), {} & {
        region?: Ref<"region"> | undefined;
        in?: Ref<"target"> | undefined;
        below?: Ref<"target"> | undefined;
        above?: Ref<"target"> | undefined;
        leftOf?: Ref<"target"> | undefined;
        rightOf?: Ref<"target"> | undefined;
        adjacent?: boolean | undefined;
        index?: number | undefined;
        offset?: ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }> | undefined;
        as?: string | undefined;
        confidence?: number | undefined;
        exact?: boolean | undefined;
        caseSensitive?: boolean | undefined;
        language?: string | undefined;
    } & {} & {
        count?: Whole | ObjectOf<{}, {
            min: Schema<Whole>;
            max: Schema<Whole>;
        }> | undefined;
    }, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly phrases: string[];
        readonly extent: "label" | "words";
        readonly isPartMeant?: true | undefined;
        readonly caseSensitive: boolean;
        readonly language: string | undefined;
    }>;
    pattern: Definition<string | number, {} & {
        region?: Ref<"region"> | undefined;
        in?: Ref<"target"> | undefined;
        below?: Ref<"target"> | undefined;
        above?: Ref<"target"> | undefined;
        leftOf?: Ref<"target"> | undefined;
        rightOf?: Ref<"target"> | undefined;
        adjacent?: boolean | undefined;
        index?: number | undefined;
        offset?: ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }> | undefined;
        as?: string | undefined;
        confidence?: number | undefined;
        caseSensitive?: boolean | undefined;
        language?: string | undefined;
    } & {} & {
        count?: Whole | ObjectOf<{}, {
            min: Schema<Whole>;
            max: Schema<Whole>;
        }> | undefined;
    }, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly pattern: string;
        readonly caseSensitive: boolean;
        readonly language: string | undefined;
    }>;
    image: Definition<(string | number)[] | (string | number), {} & {
        region?: Ref<"region"> | undefined;
        in?: Ref<"target"> | undefined;
        below?: Ref<"target"> | undefined;
        above?: Ref<"target"> | undefined;
        leftOf?: Ref<"target"> | undefined;
        rightOf?: Ref<"target"> | undefined;
        adjacent?: boolean | undefined;
        index?: number | undefined;
        offset?: ObjectOf<{}, {
            x: Schema<number>;
            y: Schema<number>;
        }> | undefined;
        as?: string | undefined;
        confidence?: number | undefined;
        scales?: number | number[] | undefined;
    } & {} & {
        count?: Whole | ObjectOf<{}, {
            min: Schema<Whole>;
            max: Schema<Whole>;
        }> | undefined;
    }, {
        readonly region?: Region;
        readonly confidence?: number;
        readonly within?: ControlSearch;
        readonly anchors: readonly {
            readonly side: Side;
            readonly target: Target;
        }[];
        readonly adjacent?: boolean;
        readonly index?: number;
        readonly offset?: {
            readonly x: number;
            readonly y: number;
        };
        readonly as?: string;
        readonly count?: Count;
        readonly images: FileRef[];
        readonly scales: number[] | undefined;
    }>;
    color: Definition<string, ObjectOf<{}, {
        at: Schema<ObjectOf<{
            x: Schema<Length>;
            y: Schema<Length>;
        }, NoProperties>>;
        measure: Schema<"average" | "dominant">;
        minShare: Schema<number>;
        top: Schema<number>;
        tolerance: Schema<number>;
        region: Schema<Ref<"region">>;
        as: Schema<string>;
    }>, {
        readonly color: string;
        readonly tolerance: number;
        readonly region: Region | undefined;
        readonly as: string | undefined;
        readonly measure: {
            readonly kind: "pixel";
            readonly at: Position;
        } | {
            readonly kind: "average";
        } | {
            readonly kind: "dominant";
            readonly top: number;
            readonly minShare: number;
            readonly clusters: number;
        };
    }>;
    window: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{}, {
        focused: Schema<boolean>;
        maximized: Schema<boolean>;
        minimized: Schema<boolean>;
        fullscreen: Schema<boolean>;
        size: Schema<string>;
        count: Schema<Whole | ObjectOf<{}, {
            min: Schema<Whole>;
            max: Schema<Whole>;
        }>>;
        as: Schema<string>;
    }>, {
        readonly title: Name;
        readonly states: {
            [k: string]: boolean | undefined;
        };
        readonly size: string | undefined;
        readonly count: Count | undefined;
        readonly as: string | undefined;
    }>;
    file: Definition<string | number, ObjectOf<{}, {
        contains: Schema<string | number>;
    }>, {
        readonly file: {
            readonly path: string;
            readonly folder: string;
        };
        readonly contains: string | undefined;
    }>;
    triggerId: Definition<string | number, ObjectOf<{}, {
        region: Schema<Ref<"region">>;
    }>, {
        readonly id: string;
        readonly region: Region | undefined;
    }>;
    var: Definition<string | number, ObjectOf<{}, {
        equals: Schema<string | number>;
        matches: Schema<string | number>;
    }>, {
        readonly name: string;
        readonly equals: string | undefined;
        readonly matches: string | undefined;
    }>;
    elapsedMs: Definition<number, unknown, {
        readonly ms: number;
    }>;
    after: Definition<string | number, unknown, {
        readonly time: string;
    }>;
    all: Definition<Ref<"condition">[], ObjectOf<{}, {
        region: Schema<Ref<"region">>;
    }>, Group>;
    any: Definition<Ref<"condition">[], ObjectOf<{}, {
        region: Schema<Ref<"region">>;
    }>, Group>;
};

declare const area: {
    properties?: Readonly<Record<string, Schema>>;
    '~accepts'?: ObjectOf<{}, {
        window: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
        x: Schema<Length>;
        y: Schema<Length>;
        width: Schema<Length>;
        height: Schema<Length>;
    }> | undefined;
    if: {
        required: string[];
    };
    else: {
        required: string[];
        title: string;
    };
};
declare const point: Schema<ObjectOf<{
    x: Schema<Length>;
    y: Schema<Length>;
}, {
    region: Schema<Ref<"region">>;
    offset: Schema<ObjectOf<{}, {
        x: Schema<number>;
        y: Schema<number>;
    }>>;
}>>;
declare const centre: Schema<ObjectOf<{
    region: Schema<Ref<"region">>;
}, {
    offset: Schema<ObjectOf<{}, {
        x: Schema<number>;
        y: Schema<number>;
    }>>;
}>>;

interface Click {
    readonly target: Target;
    readonly button: Button;
    readonly clicks: number;
    /** Between two clicks. */
    readonly intervalMs?: number;
    readonly hold: readonly Template[];
    /** How long the button stays down. */
    readonly holdMs?: number;
}
interface Typing {
    readonly text: Template;
    readonly intervalMs: number | undefined;
    readonly isPasted?: boolean;
}
interface Press {
    readonly chords: readonly Template[];
    readonly intervalMs: number | undefined;
    /** How long each chord stays down. */
    readonly holdMs?: number;
}
declare const STEPS: {
    launch: Definition<(string | number)[] | (string | number), ObjectOf<{}, {
        env: Schema<Record<string, string | number> | null>;
        cwd: Schema<string | number>;
        as: Schema<string>;
        sandbox: Schema<boolean>;
    }>, {
        program: Program;
        as?: string;
    }>;
    stop: Definition<string, ObjectOf<{}, {
        signal: Schema<"HUP" | "INT" | "KILL" | "TERM">;
    }>, {
        readonly launched: string;
        readonly signal: "HUP" | "INT" | "KILL" | "TERM";
    }>;
    run: Definition<(string | number)[] | (string | number), ObjectOf<{}, {
        env: Schema<Record<string, string | number> | null>;
        cwd: Schema<string | number>;
        as: Schema<string>;
        sandbox: Schema<boolean>;
    }>, {
        readonly program: Program;
        readonly as: string | undefined;
    }>;
    copy: Definition<string | number, unknown, {
        readonly text: string;
    }>;
    answerNotification: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{
        action: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
    }, {}>, {
        readonly notification: Matcher;
        readonly action: Name;
    }>;
    tray: Definition<((string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }))[] | (string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{}, {
        icon: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
    }>, {
        readonly entries: Name[];
        readonly icon: Matcher | undefined;
    }>;
    fill: Definition<Ref<"target">, ObjectOf<{
        value: Schema<string | number>;
    }, {
        by: Schema<"keys" | "paste">;
    }>, {
        readonly field: Target;
        readonly value: string;
        readonly isPasted: boolean;
    }>;
    select: Definition<Ref<"target">, ObjectOf<{
        option: Schema<(string | number) | ({
            contains: string | number;
        } | {
            matches: string | number;
        } | {
            equals: string | number;
        })>;
    }, {}>, {
        readonly field: Target;
        readonly option: Name;
    }>;
    check: Definition<Ref<"target">, unknown, {
        field: Target;
    }>;
    uncheck: Definition<Ref<"target">, unknown, {
        field: Target;
    }>;
    menu: Definition<((string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }))[] | (string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), unknown, {
        readonly entries: Name[];
    }>;
    close: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), unknown, {
        title: Name;
    }>;
    maximize: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), unknown, {
        title: Name;
    }>;
    minimize: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), unknown, {
        title: Name;
    }>;
    move: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{
        to: Schema<ObjectOf<{
            x: Schema<Length>;
            y: Schema<Length>;
        }, NoProperties>>;
    }, {}>, {
        readonly title: Name;
        readonly to: Position;
    }>;
    resize: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), ObjectOf<{
        size: Schema<string>;
    }, {}>, {
        readonly title: Name;
        readonly size: string;
    }>;
    click: Definition<Ref<"target">, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
        holdMs: Schema<number>;
    }>, Click>;
    doubleClick: Definition<Ref<"target">, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
        holdMs: Schema<number>;
    }>, Click>;
    rightClick: Definition<Ref<"target">, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
        holdMs: Schema<number>;
    }>, Click>;
    middleClick: Definition<Ref<"target">, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
        holdMs: Schema<number>;
    }>, Click>;
    hover: Definition<Ref<"target">, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
        holdMs: Schema<number>;
    }>, Click>;
    drag: Definition<ObjectOf<{
        from: Schema<Ref<"target">>;
        to: Schema<Ref<"target">>;
    }, NoProperties>, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
    }>, {
        readonly from: Target;
        readonly to: Target;
        readonly hold: string[];
    }>;
    scroll: Definition<"down" | "left" | "right" | "up" | ObjectOf<{
        direction: Schema<"down" | "left" | "right" | "up">;
    }, {
        amount: Schema<number>;
        at: Schema<Ref<"target">>;
    }>, ObjectOf<{}, {
        hold: Schema<(string | number)[] | (string | number)>;
        until: Schema<Ref<"condition">>;
    }>, {
        readonly direction: "down" | "left" | "right" | "up";
        readonly amount: number;
        readonly at: Target | undefined;
        readonly hold: string[];
    }>;
    type: Definition<string | number, ObjectOf<{}, {
        intervalMs: Schema<number>;
        until: Schema<Ref<"condition">>;
        by: Schema<"keys" | "paste">;
    }>, Typing>;
    press: Definition<(string | number)[] | (string | number), ObjectOf<{}, {
        intervalMs: Schema<number>;
        until: Schema<Ref<"condition">>;
        holdMs: Schema<number>;
    }>, Press>;
    expect: Definition<Ref<"condition">, unknown, {
        readonly condition: {
            readonly kind: "color";
            readonly color: Template;
            readonly tolerance: number;
            readonly region?: Region;
            readonly as?: string;
            readonly measure: {
                readonly kind: "pixel";
                readonly at: Position;
            } | {
                readonly kind: "average";
            } | {
                readonly kind: "dominant";
                readonly top: number;
                readonly minShare: number;
                readonly clusters: number;
            };
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly region?: Region;
            readonly confidence?: number;
            readonly within?: ControlSearch;
            readonly anchors: readonly {
                readonly side: Side;
                readonly target: Target;
            }[];
            readonly adjacent?: boolean;
            readonly index?: number;
            readonly offset?: {
                readonly x: number;
                readonly y: number;
            };
            readonly as?: string;
            readonly count?: Count;
            readonly kind: "role";
            readonly roles: readonly Role[];
            readonly name?: Name;
            readonly id?: Template;
            readonly value?: Name;
            readonly description?: Name;
            readonly has?: Searchable;
            readonly offscreen?: boolean;
            readonly names?: readonly Name[];
            readonly states: Readonly<Partial<Record<State, boolean | "mixed">>>;
            readonly row?: Whole;
            readonly column?: Whole;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly region?: Region;
            readonly confidence?: number;
            readonly within?: ControlSearch;
            readonly anchors: readonly {
                readonly side: Side;
                readonly target: Target;
            }[];
            readonly adjacent?: boolean;
            readonly index?: number;
            readonly offset?: {
                readonly x: number;
                readonly y: number;
            };
            readonly as?: string;
            readonly count?: Count;
            readonly kind: "image";
            readonly images: readonly FileRef[];
            readonly scales?: readonly number[];
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly region?: Region;
            readonly confidence?: number;
            readonly within?: ControlSearch;
            readonly anchors: readonly {
                readonly side: Side;
                readonly target: Target;
            }[];
            readonly adjacent?: boolean;
            readonly index?: number;
            readonly offset?: {
                readonly x: number;
                readonly y: number;
            };
            readonly as?: string;
            readonly count?: Count;
            readonly kind: "pattern";
            readonly pattern: Template;
            readonly caseSensitive: boolean;
            readonly language?: string;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly region?: Region;
            readonly confidence?: number;
            readonly within?: ControlSearch;
            readonly anchors: readonly {
                readonly side: Side;
                readonly target: Target;
            }[];
            readonly adjacent?: boolean;
            readonly index?: number;
            readonly offset?: {
                readonly x: number;
                readonly y: number;
            };
            readonly as?: string;
            readonly count?: Count;
            readonly kind: "text";
            readonly phrases: readonly Template[];
            readonly extent: "words" | "label" | "substring" | "region";
            readonly isPartMeant?: boolean;
            readonly caseSensitive: boolean;
            readonly language?: string;
            readonly storesRegion?: boolean;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "window";
            readonly title: Name;
            readonly states: Readonly<Partial<Record<WindowState, boolean>>>;
            readonly size?: Template;
            readonly count?: Count;
            readonly as?: string;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "exited";
            readonly launched: string;
            readonly status?: number;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "output";
            readonly launched: string;
            readonly matcher: Matcher;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "file";
            readonly file: FileRef;
            readonly contains?: Template;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "triggerId";
            readonly id: string;
            readonly region?: Region;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "var";
            readonly name: string;
            readonly equals?: Template;
            readonly matches?: Template;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "elapsedMs";
            readonly ms: number;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "after";
            readonly time: Template;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly matcher: Matcher;
            readonly as?: string;
            readonly kind: "clipboard";
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly matcher: Matcher;
            readonly as?: string;
            readonly kind: "notification";
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly matcher: Matcher;
            readonly as?: string;
            readonly kind: "tray";
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly matcher: Matcher;
            readonly as?: string;
            readonly kind: "opened";
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "all";
            readonly conditions: readonly Condition[];
            readonly region?: Region;
            readonly absent: boolean;
            readonly isAsserted: true;
        } | {
            readonly kind: "any";
            readonly conditions: readonly Condition[];
            readonly region?: Region;
            readonly absent: boolean;
            readonly isAsserted: true;
        };
    }>;
    waitStill: Definition<number | ObjectOf<{}, {
        forMs: Schema<number>;
        region: Schema<Ref<"region">>;
    }>, unknown, {
        readonly forMs: number;
        readonly region: Region | undefined;
    }>;
    sleep: Definition<number, unknown, {
        readonly ms: number;
    }>;
    read: Definition<ObjectOf<{
        as: Schema<string>;
    }, {
        region: Schema<Ref<"region">>;
        language: Schema<string>;
    }>, unknown, {
        readonly region: Region | undefined;
        readonly as: string;
        readonly language: string | undefined;
    }>;
    screenshot: Definition<string | number, unknown, {
        readonly title: string;
    }>;
    snapshot: Definition<string | number, ObjectOf<{}, {
        region: Schema<Ref<"region">>;
        mask: Schema<(Ref<"region"> | Ref<"target">)[]>;
        maxDiffPixels: Schema<number>;
    }>, {
        readonly title: string;
        readonly folder: string;
        readonly shownFolder: string;
        readonly region: Region | undefined;
        readonly masks: (ControlSearch | ImageSearch | PatternSearch | Region | TextSearch)[];
        readonly maxDiffPixels: number;
    }>;
    focus: Definition<(string | number) | ({
        contains: string | number;
    } | {
        matches: string | number;
    } | {
        equals: string | number;
    }), unknown, {
        readonly title: Name;
    }>;
    set: Definition<Record<string, string | number>, unknown, {
        readonly values: ReadonlyMap<string, string>;
    }>;
    log: Definition<string | number, unknown, {
        text: Template;
    }>;
    fail: Definition<string | number, unknown, {
        text: Template;
    }>;
    commandId: Definition<string | number, ObjectOf<{}, {
        with: Schema<Record<string, string | number> | null>;
    }>, {
        readonly id: string;
        readonly with: ReadonlyMap<string, string>;
    }>;
    break: Definition<Ref<"condition"> | null, unknown, {
        condition?: Condition;
    }>;
    continue: Definition<Ref<"condition"> | null, unknown, {
        condition?: Condition;
    }>;
};
type StepKey = keyof typeof STEPS;
/** What a step does. */
type Action = {
    [Key in StepKey]: {
        readonly kind: Key;
    } & ReturnType<(typeof STEPS)[Key]['lower']>;
}[StepKey];
type ClickKey = Extract<Action, Click>['kind'];

/** What steps and blocks have in common. */
interface NodeOptions {
    readonly place: Place;
    /** The author's `name`, or else a short description of what it does. */
    readonly name: string;
    /** Drawn from this range; a fixed delay has equal ends. */
    readonly delay?: {
        readonly min: number;
        readonly max: number;
    };
    readonly onFail: 'fail' | 'ignore' | 'continue' | 'break';
}
type Step = Action & NodeOptions & {
    readonly gate?: Condition;
    readonly timeoutMs?: number;
    readonly until?: Condition;
    readonly retry?: {
        readonly maxAttempts: number;
        readonly backoffMs: number;
    };
};
type Item = Template | ReadonlyMap<string, Template>;
type Loop = NodeOptions & {
    readonly steps: readonly Node[];
    readonly timeoutMs?: number;
    readonly maxIterations?: number;
    readonly cadenceMs?: number;
    readonly breakOn?: Condition;
    readonly continueOn?: Condition;
} & ({
    readonly kind: 'repeatCount';
    readonly count: number | Template;
} | {
    readonly kind: 'forEach';
    readonly items: readonly Item[] | Searchable;
} | {
    readonly kind: 'repeatUntil' | 'while';
    readonly condition: Condition;
});
interface Branch extends NodeOptions {
    readonly kind: 'ifElse';
    readonly condition: Condition;
    readonly waitMs: number;
    readonly then: readonly Node[];
    readonly else: readonly Node[];
}
type Block = Loop | Branch;
type Node = Step | Block;

declare const nodeOptions: {
    name: Schema<string | number>;
    delayMs: Schema<number>;
    delayRangeMs: Schema<ObjectOf<{
        min: Schema<number>;
        max: Schema<number>;
    }, NoProperties>>;
    onFail: Schema<"break" | "continue" | "fail" | "ignore">;
};
declare const stepOptions: {
    name: Schema<string | number>;
    delayMs: Schema<number>;
    delayRangeMs: Schema<ObjectOf<{
        min: Schema<number>;
        max: Schema<number>;
    }, NoProperties>>;
    onFail: Schema<"break" | "continue" | "fail" | "ignore">;
    gate: Schema<Ref<"condition">>;
    timeoutMs: Schema<number>;
    retry: Schema<ObjectOf<{
        maxAttempts: Schema<number>;
    }, {
        backoffMs: Schema<number>;
    }>>;
};
declare const BLOCKS: {
    repeatCount: Definition<Whole, ObjectOf<{
        steps: Schema<Ref<"steps">>;
    }, {
        timeoutMs: {
            properties?: Readonly<Record<string, Schema>>;
            '~accepts'?: number | undefined;
            title: string;
            minimum: number;
        };
        cadenceMs: {
            properties?: Readonly<Record<string, Schema>>;
            '~accepts'?: number | undefined;
            title: string;
            minimum: number;
            maximum: number;
        };
        breakOn: Schema<Ref<"condition">>;
        continueOn: Schema<Ref<"condition">>;
    }>, {
        readonly steps: readonly Node[];
        readonly timeoutMs?: number | undefined;
        readonly cadenceMs?: number | undefined;
        readonly breakOn?: Condition | undefined;
        readonly continueOn?: Condition | undefined;
        readonly count: string | number;
    }>;
    forEach: Definition<(Record<string, string | number> | (string | number))[] | Ref<"target">, ObjectOf<{
        steps: Schema<Ref<"steps">>;
    }, {
        timeoutMs: {
            properties?: Readonly<Record<string, Schema>>;
            '~accepts'?: number | undefined;
            title: string;
            minimum: number;
        };
        cadenceMs: {
            properties?: Readonly<Record<string, Schema>>;
            '~accepts'?: number | undefined;
            title: string;
            minimum: number;
            maximum: number;
        };
        breakOn: Schema<Ref<"condition">>;
        continueOn: Schema<Ref<"condition">>;
    }>, {
        readonly steps: readonly Node[];
        readonly timeoutMs?: number | undefined;
        readonly cadenceMs?: number | undefined;
        readonly breakOn?: Condition | undefined;
        readonly continueOn?: Condition | undefined;
        readonly items: (string | Map<string, string>)[] | Searchable;
    }>;
    repeatUntil: Definition<Ref<"condition">, ObjectOf<{}, {
        timeoutMs: {
            properties?: Readonly<Record<string, Schema>>;
            '~accepts'?: number | undefined;
            title: string;
            minimum: number;
        };
        cadenceMs: {
            properties?: Readonly<Record<string, Schema>>;
            '~accepts'?: number | undefined;
            title: string;
            minimum: number;
            maximum: number;
        };
        breakOn: Schema<Ref<"condition">>;
        continueOn: Schema<Ref<"condition">>;
        steps: Schema<Ref<"steps">>;
        maxIterations: Schema<number>;
    }>, {
        readonly steps: readonly Node[];
        readonly timeoutMs?: number | undefined;
        readonly cadenceMs?: number | undefined;
        readonly breakOn?: Condition | undefined;
        readonly continueOn?: Condition | undefined;
        readonly condition: Condition;
        readonly maxIterations: number | undefined;
    }>;
    while: {
        value: Schema<Ref<"condition">>;
        options?: Schema<ObjectOf<{}, {
            timeoutMs: {
                properties?: Readonly<Record<string, Schema>>;
                '~accepts'?: number | undefined;
                title: string;
                minimum: number;
            };
            cadenceMs: {
                properties?: Readonly<Record<string, Schema>>;
                '~accepts'?: number | undefined;
                title: string;
                minimum: number;
                maximum: number;
            };
            breakOn: Schema<Ref<"condition">>;
            continueOn: Schema<Ref<"condition">>;
            steps: Schema<Ref<"steps">>;
            maxIterations: Schema<number>;
        }>> | undefined;
        needs: readonly Need[];
        lower(value: Field<"$ref">, options: Field<"breakOn" | "cadenceMs" | "continueOn" | "maxIterations" | "steps" | "timeoutMs">, scope: Scope): {
            readonly steps: readonly Node[];
            readonly timeoutMs?: number | undefined;
            readonly cadenceMs?: number | undefined;
            readonly breakOn?: Condition | undefined;
            readonly continueOn?: Condition | undefined;
            readonly condition: Condition;
            readonly maxIterations: number | undefined;
        };
        about: string;
    };
    if: Definition<Ref<"condition">, ObjectOf<{
        then: Schema<Ref<"steps">>;
    }, {
        else: Schema<Ref<"steps">>;
        waitMs: Schema<number>;
    }>, {
        readonly kind: "ifElse";
        readonly condition: Condition;
        readonly waitMs: number;
        readonly then: Node[];
        readonly else: Node[];
    }>;
};

interface Referred {
    region: WrittenRegion;
    target: WrittenTarget;
    condition: WrittenCondition;
    steps: readonly WrittenStep[];
}
type Resolved<T> = T extends Ref<infer Name extends keyof Referred> ? Referred[Name] : T extends object ? {
    readonly [Key in keyof T]: Resolved<T[Key]>;
} : T;
type WrittenRegion = string | Resolved<Infer<typeof area>>;
type WrittenTarget = string | Resolved<WrittenForms<typeof SEARCHES> | Infer<typeof point> | Infer<typeof centre>>;
type WrittenCondition = string | Resolved<WrittenForms<typeof CONDITIONS> & {
    mode?: 'present' | 'absent';
}>;
type WrittenStep = 'break' | 'continue' | Resolved<WrittenForms<typeof STEPS> & ObjectOf<unknown, typeof stepOptions>> | Resolved<WrittenForms<typeof BLOCKS> & ObjectOf<unknown, typeof nodeOptions>>;

interface Difference {
    readonly pixels: number;
    /** Around all of them, in the snapshot's own pixels. */
    readonly box: Box;
    /** One byte for each pixel of `box`: 1 where it differs. */
    readonly marks: Uint8Array;
}

declare const STATUSES: readonly ["Succeeded", "Failed", "Skipped", "Canceled"];
type Status = (typeof STATUSES)[number];
type Decision = 'normal' | 'break' | 'continue';
declare const STOP_REASONS: readonly ["count", "condition", "break", "maxIterations", "timeout", "failure"];
type StopReason = (typeof STOP_REASONS)[number];
declare const RUN_CODES: readonly ["STEP_TIMEOUT", "LOOP_TIMEOUT", "SEQUENCE_TIMEOUT", "MAX_ITERATIONS", "AMBIGUOUS_TARGET", "COMMAND_FAILED", "RULE_LIMIT", "FAILED_BY_STEP", "UNKNOWN_VARIABLE", "MISSING_SECRET", "DISPLAY_ERROR", "UNSUPPORTED", "SNAPSHOT_MISMATCH", "SNAPSHOT_MISSING", "WRITE_FAILED"];
/** The last four are validation codes, for what only shows once variables are replaced or a screen is seen. */
type RunCode = (typeof RUN_CODES)[number] | 'INVALID_VALUE' | 'FILE_NOT_FOUND' | 'BAD_IMAGE' | 'LIMIT_EXCEEDED';
/** A snapshot that did not equal its baseline. */
interface Snapshot {
    readonly name: string;
    readonly outcome: 'mismatch' | 'missing' | 'damaged' | 'updated';
    /** As shown to the user, like `Place.file`. */
    readonly baselineFile: string;
    readonly baseline?: Frame;
    readonly actual: Frame;
    readonly difference?: Difference;
}
type Input = ({
    readonly kind: ClickKey;
} & Point & {
    readonly hold?: string;
    readonly button?: 'middle';
    readonly clicks?: number;
}) | {
    readonly kind: 'drag';
    readonly from: Point;
    readonly to: Point;
    readonly hold?: string;
} | ({
    readonly kind: 'scroll';
    readonly direction: string;
    readonly amount: number;
} & Partial<Point> & {
    readonly hold?: string;
}) | {
    readonly kind: 'type';
    readonly text: string;
} | {
    readonly kind: 'press';
    readonly keys: string;
};

declare const FORMAT_VERSION = 1;
declare const fault: {
    code: Schema<RunCode>;
    message: Schema<string>;
};
declare const error: Schema<ObjectOf<{
    code: Schema<RunCode>;
    message: Schema<string>;
    file: Schema<string>;
    line: Schema<number>;
}, {
    column: Schema<number>;
    path: Schema<string>;
    /** The lines of the file around `line`. */
    source: Schema<ObjectOf<{
        firstLine: Schema<number>;
        lines: Schema<string[]>;
    }, NoProperties>>;
    screenshot: Schema<string>;
    /** The size of the screenshot. */
    screen: Schema<ObjectOf<{
        width: Schema<number>;
        height: Schema<number>;
    }, NoProperties>>;
    /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
    atMs: Schema<number>;
    inputsBefore: Schema<number>;
    iterationIndexes: Schema<number[]>;
    wanted: Schema<ObjectOf<{}, {
        text: Schema<string>;
        /** As the sequence wrote it. */
        imageName: Schema<string>;
        /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
        imageFile: Schema<string>;
        image: Schema<string>;
    }>>;
    /** Where it was looked for. */
    region: Schema<ObjectOf<{
        x: Schema<number>;
        y: Schema<number>;
        width: Schema<number>;
        height: Schema<number>;
    }, NoProperties>>;
    nearest: Schema<Extended<ObjectOf<{
        x: Schema<number>;
        y: Schema<number>;
        width: Schema<number>;
        height: Schema<number>;
        confidence: Schema<number>;
    }, {
        text: Schema<string>;
        /** It has the shapes of the wanted image, whatever its colours. */
        sameShapes: Schema<true>;
    }>, {}, {
        image: Schema<string>;
        /** It has too little of the wanted image's shapes to take its place. */
        unlike: Schema<true>;
    }>>;
    /** What the region held in place of what was wanted. */
    found: Schema<string>;
    /** The controls of the program, as rows for the page and as text. */
    tree: Schema<string>;
    treeText: Schema<string>;
    mend: Schema<ObjectOf<{
        from: Schema<string>;
        to: Schema<string>;
        line: Schema<number>;
        text: Schema<string>;
    }, NoProperties>>;
    /** The matches of an ambiguous target. */
    candidates: Schema<ObjectOf<{
        x: Schema<number>;
        y: Schema<number>;
        width: Schema<number>;
        height: Schema<number>;
        confidence: Schema<number>;
    }, {
        text: Schema<string>;
        /** It has the shapes of the wanted image, whatever its colours. */
        sameShapes: Schema<true>;
    }>[]>;
    /** What lay over the target. */
    inTheWay: Schema<ObjectOf<{
        x: Schema<number>;
        y: Schema<number>;
        width: Schema<number>;
        height: Schema<number>;
    }, NoProperties>>;
}>>;
declare const rule: Schema<ObjectOf<{
    name: Schema<string>;
    evaluations: Schema<number>;
    fired: Schema<number>;
}, {
    /** How often it failed. In a `watch`, which goes on, `error` is the last of them. */
    failed: Schema<number>;
    error: Schema<ObjectOf<{
        code: Schema<RunCode>;
        message: Schema<string>;
        file: Schema<string>;
        line: Schema<number>;
    }, {
        column: Schema<number>;
        path: Schema<string>;
        /** The lines of the file around `line`. */
        source: Schema<ObjectOf<{
            firstLine: Schema<number>;
            lines: Schema<string[]>;
        }, NoProperties>>;
        screenshot: Schema<string>;
        /** The size of the screenshot. */
        screen: Schema<ObjectOf<{
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
        atMs: Schema<number>;
        inputsBefore: Schema<number>;
        iterationIndexes: Schema<number[]>;
        wanted: Schema<ObjectOf<{}, {
            text: Schema<string>;
            /** As the sequence wrote it. */
            imageName: Schema<string>;
            /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
            imageFile: Schema<string>;
            image: Schema<string>;
        }>>;
        /** Where it was looked for. */
        region: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        nearest: Schema<Extended<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
            confidence: Schema<number>;
        }, {
            text: Schema<string>;
            /** It has the shapes of the wanted image, whatever its colours. */
            sameShapes: Schema<true>;
        }>, {}, {
            image: Schema<string>;
            /** It has too little of the wanted image's shapes to take its place. */
            unlike: Schema<true>;
        }>>;
        /** What the region held in place of what was wanted. */
        found: Schema<string>;
        /** The controls of the program, as rows for the page and as text. */
        tree: Schema<string>;
        treeText: Schema<string>;
        mend: Schema<ObjectOf<{
            from: Schema<string>;
            to: Schema<string>;
            line: Schema<number>;
            text: Schema<string>;
        }, NoProperties>>;
        /** The matches of an ambiguous target. */
        candidates: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
            confidence: Schema<number>;
        }, {
            text: Schema<string>;
            /** It has the shapes of the wanted image, whatever its colours. */
            sameShapes: Schema<true>;
        }>[]>;
        /** What lay over the target. */
        inTheWay: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
    }>>;
}>>;
declare const sequence: Schema<Extended<ObjectOf<{
    status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
    startedAt: Schema<string>;
    durationMs: Schema<number>;
    steps: Schema<Extended<ObjectOf<{
        path: Schema<string>;
        line: Schema<number>;
        name: Schema<string>;
        status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
        runs: Schema<number>;
        durationMs: Schema<number>;
        appliedDelayMs: Schema<number>;
    }, {
        /** Only for a place in an included file. */
        file: Schema<string>;
        /** Why its last run failed, even if `onFail` absorbed that. */
        error: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
        }, NoProperties>>;
        /** Its last failure that the run went on from, and what let it. */
        letPass: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
            by: Schema<"onFail" | "retry">;
        }, {
            iterationIndexes: Schema<number[]>;
        }>>;
        /** Its place among all the steps and blocks. Within a list, that is the order of running. */
        position: Schema<number>;
        /** How many of its runs failed. */
        failed: Schema<number>;
        /** How often `retry` started it again. */
        retries: Schema<number>;
        /** When its first and last runs began and ended in the attempt's video. */
        spansMs: Schema<[number, number][]>;
    }>, {
        kind: Schema<string>;
    }, NoProperties>[]>;
    blocks: Schema<Extended<ObjectOf<{
        path: Schema<string>;
        line: Schema<number>;
        name: Schema<string>;
        status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
        runs: Schema<number>;
        durationMs: Schema<number>;
        appliedDelayMs: Schema<number>;
    }, {
        /** Only for a place in an included file. */
        file: Schema<string>;
        /** Why its last run failed, even if `onFail` absorbed that. */
        error: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
        }, NoProperties>>;
        /** Its last failure that the run went on from, and what let it. */
        letPass: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
            by: Schema<"onFail" | "retry">;
        }, {
            iterationIndexes: Schema<number[]>;
        }>>;
        /** Its place among all the steps and blocks. Within a list, that is the order of running. */
        position: Schema<number>;
        /** How many of its runs failed. */
        failed: Schema<number>;
        /** How often `retry` started it again. */
        retries: Schema<number>;
        /** When its first and last runs began and ended in the attempt's video. */
        spansMs: Schema<[number, number][]>;
    }>, {
        blockType: Schema<string>;
        iterations: Schema<number>;
        evaluations: Schema<number>;
    }, {
        branchTaken: Schema<"else" | "then">;
        branchCounts: Schema<ObjectOf<{
            then: Schema<number>;
            else: Schema<number>;
        }, NoProperties>>;
        stopReason: Schema<"break" | "condition" | "count" | "failure" | "maxIterations" | "timeout">;
        iterationSummaries: Schema<ObjectOf<{
            iterationIndex: Schema<number>;
            decision: Schema<Decision>;
            durationMs: Schema<number>;
        }, NoProperties>[]>;
        iterationsOmitted: Schema<number>;
    }>[]>;
    rules: Schema<ObjectOf<{
        name: Schema<string>;
        evaluations: Schema<number>;
        fired: Schema<number>;
    }, {
        /** How often it failed. In a `watch`, which goes on, `error` is the last of them. */
        failed: Schema<number>;
        error: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
            file: Schema<string>;
            line: Schema<number>;
        }, {
            column: Schema<number>;
            path: Schema<string>;
            /** The lines of the file around `line`. */
            source: Schema<ObjectOf<{
                firstLine: Schema<number>;
                lines: Schema<string[]>;
            }, NoProperties>>;
            screenshot: Schema<string>;
            /** The size of the screenshot. */
            screen: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
            atMs: Schema<number>;
            inputsBefore: Schema<number>;
            iterationIndexes: Schema<number[]>;
            wanted: Schema<ObjectOf<{}, {
                text: Schema<string>;
                /** As the sequence wrote it. */
                imageName: Schema<string>;
                /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                imageFile: Schema<string>;
                image: Schema<string>;
            }>>;
            /** Where it was looked for. */
            region: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            nearest: Schema<Extended<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
                confidence: Schema<number>;
            }, {
                text: Schema<string>;
                /** It has the shapes of the wanted image, whatever its colours. */
                sameShapes: Schema<true>;
            }>, {}, {
                image: Schema<string>;
                /** It has too little of the wanted image's shapes to take its place. */
                unlike: Schema<true>;
            }>>;
            /** What the region held in place of what was wanted. */
            found: Schema<string>;
            /** The controls of the program, as rows for the page and as text. */
            tree: Schema<string>;
            treeText: Schema<string>;
            mend: Schema<ObjectOf<{
                from: Schema<string>;
                to: Schema<string>;
                line: Schema<number>;
                text: Schema<string>;
            }, NoProperties>>;
            /** The matches of an ambiguous target. */
            candidates: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
                confidence: Schema<number>;
            }, {
                text: Schema<string>;
                /** It has the shapes of the wanted image, whatever its colours. */
                sameShapes: Schema<true>;
            }>[]>;
            /** What lay over the target. */
            inTheWay: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
        }>>;
    }>[]>;
    logs: Schema<string[]>;
    inputs: Schema<Input[]>;
}, {
    error: Schema<ObjectOf<{
        code: Schema<RunCode>;
        message: Schema<string>;
        file: Schema<string>;
        line: Schema<number>;
    }, {
        column: Schema<number>;
        path: Schema<string>;
        /** The lines of the file around `line`. */
        source: Schema<ObjectOf<{
            firstLine: Schema<number>;
            lines: Schema<string[]>;
        }, NoProperties>>;
        screenshot: Schema<string>;
        /** The size of the screenshot. */
        screen: Schema<ObjectOf<{
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
        atMs: Schema<number>;
        inputsBefore: Schema<number>;
        iterationIndexes: Schema<number[]>;
        wanted: Schema<ObjectOf<{}, {
            text: Schema<string>;
            /** As the sequence wrote it. */
            imageName: Schema<string>;
            /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
            imageFile: Schema<string>;
            image: Schema<string>;
        }>>;
        /** Where it was looked for. */
        region: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        nearest: Schema<Extended<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
            confidence: Schema<number>;
        }, {
            text: Schema<string>;
            /** It has the shapes of the wanted image, whatever its colours. */
            sameShapes: Schema<true>;
        }>, {}, {
            image: Schema<string>;
            /** It has too little of the wanted image's shapes to take its place. */
            unlike: Schema<true>;
        }>>;
        /** What the region held in place of what was wanted. */
        found: Schema<string>;
        /** The controls of the program, as rows for the page and as text. */
        tree: Schema<string>;
        treeText: Schema<string>;
        mend: Schema<ObjectOf<{
            from: Schema<string>;
            to: Schema<string>;
            line: Schema<number>;
            text: Schema<string>;
        }, NoProperties>>;
        /** The matches of an ambiguous target. */
        candidates: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
            confidence: Schema<number>;
        }, {
            text: Schema<string>;
            /** It has the shapes of the wanted image, whatever its colours. */
            sameShapes: Schema<true>;
        }>[]>;
        /** What lay over the target. */
        inTheWay: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
    }>>;
    /** Only from `watch`. */
    cycles: Schema<number>;
    logsOmitted: Schema<number>;
    inputsOmitted: Schema<number>;
    film: Schema<ObjectOf<{
        image: Schema<string>;
        /** The size of the screen, which `target` and `points` refer to. The image is smaller. */
        screen: Schema<ObjectOf<{
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        points: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
        }, NoProperties>[]>;
        /** Which input of the attempt this is, from 0. */
        inputIndex: Schema<number>;
        atMs: Schema<number>;
        /** With its variables replaced. */
        name: Schema<string>;
        line: Schema<number>;
    }, {
        target: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        /** The controls that had been read. */
        tree: Schema<string>;
        iterationIndexes: Schema<number[]>;
        path: Schema<string>;
        /** Only for a step in an included file. */
        file: Schema<string>;
    }>[]>;
    filmOmitted: Schema<number>;
    screenshots: Schema<ObjectOf<{
        name: Schema<string>;
        image: Schema<string>;
    }, NoProperties>[]>;
    screenshotsOmitted: Schema<number>;
    /** The sequence has `screenshots: off`, so no picture was kept. */
    screenshotsOff: Schema<true>;
    outputs: Schema<ObjectOf<{
        name: Schema<string>;
        line: Schema<number>;
        log: Schema<string>;
    }, {
        file: Schema<string>;
    }>[]>;
    /** Those that did not equal their baselines. */
    snapshots: Schema<ObjectOf<{
        name: Schema<string>;
        /** `updated` is what `--update-snapshots` makes of the others. */
        outcome: Schema<Snapshot["outcome"]>;
        /** Where the baseline belongs, relative to the working folder. */
        baselineFile: Schema<string>;
        size: Schema<ObjectOf<{
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
    }, {
        baselineSize: Schema<ObjectOf<{
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        differentPixels: Schema<number>;
        /** Around what differs, in the snapshot's own pixels. */
        differenceBox: Schema<ObjectOf<{
            x: Schema<number>;
            y: Schema<number>;
            width: Schema<number>;
            height: Schema<number>;
        }, NoProperties>>;
        baseline: Schema<string>;
        actual: Schema<string>;
        difference: Schema<string>;
    }>[]>;
    video: Schema<string>;
    /** What went wrong without changing the verdict. */
    warnings: Schema<string[]>;
}>, {
    id: Schema<string>;
    name: Schema<string>;
    file: Schema<string>;
}, {
    description: Schema<string>;
    tags: Schema<string[]>;
    /** Which run of its `matrix` this is, such as `[de_DE.UTF-8,2]`. The id ends in it. */
    combination: Schema<string>;
    /** Under `--repeat`: the id that is repeated, and which run of it this is, from 1. */
    repetition: Schema<ObjectOf<{
        of: Schema<string>;
        number: Schema<number>;
    }, NoProperties>>;
    /** It passed, but only on a retry. */
    flaky: Schema<true>;
    earlierAttempts: Schema<ObjectOf<{
        status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
        startedAt: Schema<string>;
        durationMs: Schema<number>;
        steps: Schema<Extended<ObjectOf<{
            path: Schema<string>;
            line: Schema<number>;
            name: Schema<string>;
            status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
            runs: Schema<number>;
            durationMs: Schema<number>;
            appliedDelayMs: Schema<number>;
        }, {
            /** Only for a place in an included file. */
            file: Schema<string>;
            /** Why its last run failed, even if `onFail` absorbed that. */
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
            }, NoProperties>>;
            /** Its last failure that the run went on from, and what let it. */
            letPass: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                by: Schema<"onFail" | "retry">;
            }, {
                iterationIndexes: Schema<number[]>;
            }>>;
            /** Its place among all the steps and blocks. Within a list, that is the order of running. */
            position: Schema<number>;
            /** How many of its runs failed. */
            failed: Schema<number>;
            /** How often `retry` started it again. */
            retries: Schema<number>;
            /** When its first and last runs began and ended in the attempt's video. */
            spansMs: Schema<[number, number][]>;
        }>, {
            kind: Schema<string>;
        }, NoProperties>[]>;
        blocks: Schema<Extended<ObjectOf<{
            path: Schema<string>;
            line: Schema<number>;
            name: Schema<string>;
            status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
            runs: Schema<number>;
            durationMs: Schema<number>;
            appliedDelayMs: Schema<number>;
        }, {
            /** Only for a place in an included file. */
            file: Schema<string>;
            /** Why its last run failed, even if `onFail` absorbed that. */
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
            }, NoProperties>>;
            /** Its last failure that the run went on from, and what let it. */
            letPass: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                by: Schema<"onFail" | "retry">;
            }, {
                iterationIndexes: Schema<number[]>;
            }>>;
            /** Its place among all the steps and blocks. Within a list, that is the order of running. */
            position: Schema<number>;
            /** How many of its runs failed. */
            failed: Schema<number>;
            /** How often `retry` started it again. */
            retries: Schema<number>;
            /** When its first and last runs began and ended in the attempt's video. */
            spansMs: Schema<[number, number][]>;
        }>, {
            blockType: Schema<string>;
            iterations: Schema<number>;
            evaluations: Schema<number>;
        }, {
            branchTaken: Schema<"else" | "then">;
            branchCounts: Schema<ObjectOf<{
                then: Schema<number>;
                else: Schema<number>;
            }, NoProperties>>;
            stopReason: Schema<"break" | "condition" | "count" | "failure" | "maxIterations" | "timeout">;
            iterationSummaries: Schema<ObjectOf<{
                iterationIndex: Schema<number>;
                decision: Schema<Decision>;
                durationMs: Schema<number>;
            }, NoProperties>[]>;
            iterationsOmitted: Schema<number>;
        }>[]>;
        rules: Schema<ObjectOf<{
            name: Schema<string>;
            evaluations: Schema<number>;
            fired: Schema<number>;
        }, {
            /** How often it failed. In a `watch`, which goes on, `error` is the last of them. */
            failed: Schema<number>;
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                file: Schema<string>;
                line: Schema<number>;
            }, {
                column: Schema<number>;
                path: Schema<string>;
                /** The lines of the file around `line`. */
                source: Schema<ObjectOf<{
                    firstLine: Schema<number>;
                    lines: Schema<string[]>;
                }, NoProperties>>;
                screenshot: Schema<string>;
                /** The size of the screenshot. */
                screen: Schema<ObjectOf<{
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
                atMs: Schema<number>;
                inputsBefore: Schema<number>;
                iterationIndexes: Schema<number[]>;
                wanted: Schema<ObjectOf<{}, {
                    text: Schema<string>;
                    /** As the sequence wrote it. */
                    imageName: Schema<string>;
                    /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                    imageFile: Schema<string>;
                    image: Schema<string>;
                }>>;
                /** Where it was looked for. */
                region: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                nearest: Schema<Extended<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                    confidence: Schema<number>;
                }, {
                    text: Schema<string>;
                    /** It has the shapes of the wanted image, whatever its colours. */
                    sameShapes: Schema<true>;
                }>, {}, {
                    image: Schema<string>;
                    /** It has too little of the wanted image's shapes to take its place. */
                    unlike: Schema<true>;
                }>>;
                /** What the region held in place of what was wanted. */
                found: Schema<string>;
                /** The controls of the program, as rows for the page and as text. */
                tree: Schema<string>;
                treeText: Schema<string>;
                mend: Schema<ObjectOf<{
                    from: Schema<string>;
                    to: Schema<string>;
                    line: Schema<number>;
                    text: Schema<string>;
                }, NoProperties>>;
                /** The matches of an ambiguous target. */
                candidates: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                    confidence: Schema<number>;
                }, {
                    text: Schema<string>;
                    /** It has the shapes of the wanted image, whatever its colours. */
                    sameShapes: Schema<true>;
                }>[]>;
                /** What lay over the target. */
                inTheWay: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
            }>>;
        }>[]>;
        logs: Schema<string[]>;
        inputs: Schema<Input[]>;
    }, {
        error: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
            file: Schema<string>;
            line: Schema<number>;
        }, {
            column: Schema<number>;
            path: Schema<string>;
            /** The lines of the file around `line`. */
            source: Schema<ObjectOf<{
                firstLine: Schema<number>;
                lines: Schema<string[]>;
            }, NoProperties>>;
            screenshot: Schema<string>;
            /** The size of the screenshot. */
            screen: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
            atMs: Schema<number>;
            inputsBefore: Schema<number>;
            iterationIndexes: Schema<number[]>;
            wanted: Schema<ObjectOf<{}, {
                text: Schema<string>;
                /** As the sequence wrote it. */
                imageName: Schema<string>;
                /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                imageFile: Schema<string>;
                image: Schema<string>;
            }>>;
            /** Where it was looked for. */
            region: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            nearest: Schema<Extended<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
                confidence: Schema<number>;
            }, {
                text: Schema<string>;
                /** It has the shapes of the wanted image, whatever its colours. */
                sameShapes: Schema<true>;
            }>, {}, {
                image: Schema<string>;
                /** It has too little of the wanted image's shapes to take its place. */
                unlike: Schema<true>;
            }>>;
            /** What the region held in place of what was wanted. */
            found: Schema<string>;
            /** The controls of the program, as rows for the page and as text. */
            tree: Schema<string>;
            treeText: Schema<string>;
            mend: Schema<ObjectOf<{
                from: Schema<string>;
                to: Schema<string>;
                line: Schema<number>;
                text: Schema<string>;
            }, NoProperties>>;
            /** The matches of an ambiguous target. */
            candidates: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
                confidence: Schema<number>;
            }, {
                text: Schema<string>;
                /** It has the shapes of the wanted image, whatever its colours. */
                sameShapes: Schema<true>;
            }>[]>;
            /** What lay over the target. */
            inTheWay: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
        }>>;
        /** Only from `watch`. */
        cycles: Schema<number>;
        logsOmitted: Schema<number>;
        inputsOmitted: Schema<number>;
        film: Schema<ObjectOf<{
            image: Schema<string>;
            /** The size of the screen, which `target` and `points` refer to. The image is smaller. */
            screen: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            points: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
            }, NoProperties>[]>;
            /** Which input of the attempt this is, from 0. */
            inputIndex: Schema<number>;
            atMs: Schema<number>;
            /** With its variables replaced. */
            name: Schema<string>;
            line: Schema<number>;
        }, {
            target: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            /** The controls that had been read. */
            tree: Schema<string>;
            iterationIndexes: Schema<number[]>;
            path: Schema<string>;
            /** Only for a step in an included file. */
            file: Schema<string>;
        }>[]>;
        filmOmitted: Schema<number>;
        screenshots: Schema<ObjectOf<{
            name: Schema<string>;
            image: Schema<string>;
        }, NoProperties>[]>;
        screenshotsOmitted: Schema<number>;
        /** The sequence has `screenshots: off`, so no picture was kept. */
        screenshotsOff: Schema<true>;
        outputs: Schema<ObjectOf<{
            name: Schema<string>;
            line: Schema<number>;
            log: Schema<string>;
        }, {
            file: Schema<string>;
        }>[]>;
        /** Those that did not equal their baselines. */
        snapshots: Schema<ObjectOf<{
            name: Schema<string>;
            /** `updated` is what `--update-snapshots` makes of the others. */
            outcome: Schema<Snapshot["outcome"]>;
            /** Where the baseline belongs, relative to the working folder. */
            baselineFile: Schema<string>;
            size: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
        }, {
            baselineSize: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            differentPixels: Schema<number>;
            /** Around what differs, in the snapshot's own pixels. */
            differenceBox: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            baseline: Schema<string>;
            actual: Schema<string>;
            difference: Schema<string>;
        }>[]>;
        video: Schema<string>;
        /** What went wrong without changing the verdict. */
        warnings: Schema<string[]>;
    }>[]>;
}>>;
declare const resultSchema: Schema<ObjectOf<{
    formatVersion: Schema<typeof FORMAT_VERSION>;
    status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
    durationMs: Schema<number>;
    sequences: Schema<Extended<ObjectOf<{
        status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
        startedAt: Schema<string>;
        durationMs: Schema<number>;
        steps: Schema<Extended<ObjectOf<{
            path: Schema<string>;
            line: Schema<number>;
            name: Schema<string>;
            status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
            runs: Schema<number>;
            durationMs: Schema<number>;
            appliedDelayMs: Schema<number>;
        }, {
            /** Only for a place in an included file. */
            file: Schema<string>;
            /** Why its last run failed, even if `onFail` absorbed that. */
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
            }, NoProperties>>;
            /** Its last failure that the run went on from, and what let it. */
            letPass: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                by: Schema<"onFail" | "retry">;
            }, {
                iterationIndexes: Schema<number[]>;
            }>>;
            /** Its place among all the steps and blocks. Within a list, that is the order of running. */
            position: Schema<number>;
            /** How many of its runs failed. */
            failed: Schema<number>;
            /** How often `retry` started it again. */
            retries: Schema<number>;
            /** When its first and last runs began and ended in the attempt's video. */
            spansMs: Schema<[number, number][]>;
        }>, {
            kind: Schema<string>;
        }, NoProperties>[]>;
        blocks: Schema<Extended<ObjectOf<{
            path: Schema<string>;
            line: Schema<number>;
            name: Schema<string>;
            status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
            runs: Schema<number>;
            durationMs: Schema<number>;
            appliedDelayMs: Schema<number>;
        }, {
            /** Only for a place in an included file. */
            file: Schema<string>;
            /** Why its last run failed, even if `onFail` absorbed that. */
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
            }, NoProperties>>;
            /** Its last failure that the run went on from, and what let it. */
            letPass: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                by: Schema<"onFail" | "retry">;
            }, {
                iterationIndexes: Schema<number[]>;
            }>>;
            /** Its place among all the steps and blocks. Within a list, that is the order of running. */
            position: Schema<number>;
            /** How many of its runs failed. */
            failed: Schema<number>;
            /** How often `retry` started it again. */
            retries: Schema<number>;
            /** When its first and last runs began and ended in the attempt's video. */
            spansMs: Schema<[number, number][]>;
        }>, {
            blockType: Schema<string>;
            iterations: Schema<number>;
            evaluations: Schema<number>;
        }, {
            branchTaken: Schema<"else" | "then">;
            branchCounts: Schema<ObjectOf<{
                then: Schema<number>;
                else: Schema<number>;
            }, NoProperties>>;
            stopReason: Schema<"break" | "condition" | "count" | "failure" | "maxIterations" | "timeout">;
            iterationSummaries: Schema<ObjectOf<{
                iterationIndex: Schema<number>;
                decision: Schema<Decision>;
                durationMs: Schema<number>;
            }, NoProperties>[]>;
            iterationsOmitted: Schema<number>;
        }>[]>;
        rules: Schema<ObjectOf<{
            name: Schema<string>;
            evaluations: Schema<number>;
            fired: Schema<number>;
        }, {
            /** How often it failed. In a `watch`, which goes on, `error` is the last of them. */
            failed: Schema<number>;
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                file: Schema<string>;
                line: Schema<number>;
            }, {
                column: Schema<number>;
                path: Schema<string>;
                /** The lines of the file around `line`. */
                source: Schema<ObjectOf<{
                    firstLine: Schema<number>;
                    lines: Schema<string[]>;
                }, NoProperties>>;
                screenshot: Schema<string>;
                /** The size of the screenshot. */
                screen: Schema<ObjectOf<{
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
                atMs: Schema<number>;
                inputsBefore: Schema<number>;
                iterationIndexes: Schema<number[]>;
                wanted: Schema<ObjectOf<{}, {
                    text: Schema<string>;
                    /** As the sequence wrote it. */
                    imageName: Schema<string>;
                    /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                    imageFile: Schema<string>;
                    image: Schema<string>;
                }>>;
                /** Where it was looked for. */
                region: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                nearest: Schema<Extended<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                    confidence: Schema<number>;
                }, {
                    text: Schema<string>;
                    /** It has the shapes of the wanted image, whatever its colours. */
                    sameShapes: Schema<true>;
                }>, {}, {
                    image: Schema<string>;
                    /** It has too little of the wanted image's shapes to take its place. */
                    unlike: Schema<true>;
                }>>;
                /** What the region held in place of what was wanted. */
                found: Schema<string>;
                /** The controls of the program, as rows for the page and as text. */
                tree: Schema<string>;
                treeText: Schema<string>;
                mend: Schema<ObjectOf<{
                    from: Schema<string>;
                    to: Schema<string>;
                    line: Schema<number>;
                    text: Schema<string>;
                }, NoProperties>>;
                /** The matches of an ambiguous target. */
                candidates: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                    confidence: Schema<number>;
                }, {
                    text: Schema<string>;
                    /** It has the shapes of the wanted image, whatever its colours. */
                    sameShapes: Schema<true>;
                }>[]>;
                /** What lay over the target. */
                inTheWay: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
            }>>;
        }>[]>;
        logs: Schema<string[]>;
        inputs: Schema<Input[]>;
    }, {
        error: Schema<ObjectOf<{
            code: Schema<RunCode>;
            message: Schema<string>;
            file: Schema<string>;
            line: Schema<number>;
        }, {
            column: Schema<number>;
            path: Schema<string>;
            /** The lines of the file around `line`. */
            source: Schema<ObjectOf<{
                firstLine: Schema<number>;
                lines: Schema<string[]>;
            }, NoProperties>>;
            screenshot: Schema<string>;
            /** The size of the screenshot. */
            screen: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
            atMs: Schema<number>;
            inputsBefore: Schema<number>;
            iterationIndexes: Schema<number[]>;
            wanted: Schema<ObjectOf<{}, {
                text: Schema<string>;
                /** As the sequence wrote it. */
                imageName: Schema<string>;
                /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                imageFile: Schema<string>;
                image: Schema<string>;
            }>>;
            /** Where it was looked for. */
            region: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            nearest: Schema<Extended<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
                confidence: Schema<number>;
            }, {
                text: Schema<string>;
                /** It has the shapes of the wanted image, whatever its colours. */
                sameShapes: Schema<true>;
            }>, {}, {
                image: Schema<string>;
                /** It has too little of the wanted image's shapes to take its place. */
                unlike: Schema<true>;
            }>>;
            /** What the region held in place of what was wanted. */
            found: Schema<string>;
            /** The controls of the program, as rows for the page and as text. */
            tree: Schema<string>;
            treeText: Schema<string>;
            mend: Schema<ObjectOf<{
                from: Schema<string>;
                to: Schema<string>;
                line: Schema<number>;
                text: Schema<string>;
            }, NoProperties>>;
            /** The matches of an ambiguous target. */
            candidates: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
                confidence: Schema<number>;
            }, {
                text: Schema<string>;
                /** It has the shapes of the wanted image, whatever its colours. */
                sameShapes: Schema<true>;
            }>[]>;
            /** What lay over the target. */
            inTheWay: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
        }>>;
        /** Only from `watch`. */
        cycles: Schema<number>;
        logsOmitted: Schema<number>;
        inputsOmitted: Schema<number>;
        film: Schema<ObjectOf<{
            image: Schema<string>;
            /** The size of the screen, which `target` and `points` refer to. The image is smaller. */
            screen: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            points: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
            }, NoProperties>[]>;
            /** Which input of the attempt this is, from 0. */
            inputIndex: Schema<number>;
            atMs: Schema<number>;
            /** With its variables replaced. */
            name: Schema<string>;
            line: Schema<number>;
        }, {
            target: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            /** The controls that had been read. */
            tree: Schema<string>;
            iterationIndexes: Schema<number[]>;
            path: Schema<string>;
            /** Only for a step in an included file. */
            file: Schema<string>;
        }>[]>;
        filmOmitted: Schema<number>;
        screenshots: Schema<ObjectOf<{
            name: Schema<string>;
            image: Schema<string>;
        }, NoProperties>[]>;
        screenshotsOmitted: Schema<number>;
        /** The sequence has `screenshots: off`, so no picture was kept. */
        screenshotsOff: Schema<true>;
        outputs: Schema<ObjectOf<{
            name: Schema<string>;
            line: Schema<number>;
            log: Schema<string>;
        }, {
            file: Schema<string>;
        }>[]>;
        /** Those that did not equal their baselines. */
        snapshots: Schema<ObjectOf<{
            name: Schema<string>;
            /** `updated` is what `--update-snapshots` makes of the others. */
            outcome: Schema<Snapshot["outcome"]>;
            /** Where the baseline belongs, relative to the working folder. */
            baselineFile: Schema<string>;
            size: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
        }, {
            baselineSize: Schema<ObjectOf<{
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            differentPixels: Schema<number>;
            /** Around what differs, in the snapshot's own pixels. */
            differenceBox: Schema<ObjectOf<{
                x: Schema<number>;
                y: Schema<number>;
                width: Schema<number>;
                height: Schema<number>;
            }, NoProperties>>;
            baseline: Schema<string>;
            actual: Schema<string>;
            difference: Schema<string>;
        }>[]>;
        video: Schema<string>;
        /** What went wrong without changing the verdict. */
        warnings: Schema<string[]>;
    }>, {
        id: Schema<string>;
        name: Schema<string>;
        file: Schema<string>;
    }, {
        description: Schema<string>;
        tags: Schema<string[]>;
        /** Which run of its `matrix` this is, such as `[de_DE.UTF-8,2]`. The id ends in it. */
        combination: Schema<string>;
        /** Under `--repeat`: the id that is repeated, and which run of it this is, from 1. */
        repetition: Schema<ObjectOf<{
            of: Schema<string>;
            number: Schema<number>;
        }, NoProperties>>;
        /** It passed, but only on a retry. */
        flaky: Schema<true>;
        earlierAttempts: Schema<ObjectOf<{
            status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
            startedAt: Schema<string>;
            durationMs: Schema<number>;
            steps: Schema<Extended<ObjectOf<{
                path: Schema<string>;
                line: Schema<number>;
                name: Schema<string>;
                status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
                runs: Schema<number>;
                durationMs: Schema<number>;
                appliedDelayMs: Schema<number>;
            }, {
                /** Only for a place in an included file. */
                file: Schema<string>;
                /** Why its last run failed, even if `onFail` absorbed that. */
                error: Schema<ObjectOf<{
                    code: Schema<RunCode>;
                    message: Schema<string>;
                }, NoProperties>>;
                /** Its last failure that the run went on from, and what let it. */
                letPass: Schema<ObjectOf<{
                    code: Schema<RunCode>;
                    message: Schema<string>;
                    by: Schema<"onFail" | "retry">;
                }, {
                    iterationIndexes: Schema<number[]>;
                }>>;
                /** Its place among all the steps and blocks. Within a list, that is the order of running. */
                position: Schema<number>;
                /** How many of its runs failed. */
                failed: Schema<number>;
                /** How often `retry` started it again. */
                retries: Schema<number>;
                /** When its first and last runs began and ended in the attempt's video. */
                spansMs: Schema<[number, number][]>;
            }>, {
                kind: Schema<string>;
            }, NoProperties>[]>;
            blocks: Schema<Extended<ObjectOf<{
                path: Schema<string>;
                line: Schema<number>;
                name: Schema<string>;
                status: Schema<"Canceled" | "Failed" | "Skipped" | "Succeeded">;
                runs: Schema<number>;
                durationMs: Schema<number>;
                appliedDelayMs: Schema<number>;
            }, {
                /** Only for a place in an included file. */
                file: Schema<string>;
                /** Why its last run failed, even if `onFail` absorbed that. */
                error: Schema<ObjectOf<{
                    code: Schema<RunCode>;
                    message: Schema<string>;
                }, NoProperties>>;
                /** Its last failure that the run went on from, and what let it. */
                letPass: Schema<ObjectOf<{
                    code: Schema<RunCode>;
                    message: Schema<string>;
                    by: Schema<"onFail" | "retry">;
                }, {
                    iterationIndexes: Schema<number[]>;
                }>>;
                /** Its place among all the steps and blocks. Within a list, that is the order of running. */
                position: Schema<number>;
                /** How many of its runs failed. */
                failed: Schema<number>;
                /** How often `retry` started it again. */
                retries: Schema<number>;
                /** When its first and last runs began and ended in the attempt's video. */
                spansMs: Schema<[number, number][]>;
            }>, {
                blockType: Schema<string>;
                iterations: Schema<number>;
                evaluations: Schema<number>;
            }, {
                branchTaken: Schema<"else" | "then">;
                branchCounts: Schema<ObjectOf<{
                    then: Schema<number>;
                    else: Schema<number>;
                }, NoProperties>>;
                stopReason: Schema<"break" | "condition" | "count" | "failure" | "maxIterations" | "timeout">;
                iterationSummaries: Schema<ObjectOf<{
                    iterationIndex: Schema<number>;
                    decision: Schema<Decision>;
                    durationMs: Schema<number>;
                }, NoProperties>[]>;
                iterationsOmitted: Schema<number>;
            }>[]>;
            rules: Schema<ObjectOf<{
                name: Schema<string>;
                evaluations: Schema<number>;
                fired: Schema<number>;
            }, {
                /** How often it failed. In a `watch`, which goes on, `error` is the last of them. */
                failed: Schema<number>;
                error: Schema<ObjectOf<{
                    code: Schema<RunCode>;
                    message: Schema<string>;
                    file: Schema<string>;
                    line: Schema<number>;
                }, {
                    column: Schema<number>;
                    path: Schema<string>;
                    /** The lines of the file around `line`. */
                    source: Schema<ObjectOf<{
                        firstLine: Schema<number>;
                        lines: Schema<string[]>;
                    }, NoProperties>>;
                    screenshot: Schema<string>;
                    /** The size of the screenshot. */
                    screen: Schema<ObjectOf<{
                        width: Schema<number>;
                        height: Schema<number>;
                    }, NoProperties>>;
                    /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
                    atMs: Schema<number>;
                    inputsBefore: Schema<number>;
                    iterationIndexes: Schema<number[]>;
                    wanted: Schema<ObjectOf<{}, {
                        text: Schema<string>;
                        /** As the sequence wrote it. */
                        imageName: Schema<string>;
                        /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                        imageFile: Schema<string>;
                        image: Schema<string>;
                    }>>;
                    /** Where it was looked for. */
                    region: Schema<ObjectOf<{
                        x: Schema<number>;
                        y: Schema<number>;
                        width: Schema<number>;
                        height: Schema<number>;
                    }, NoProperties>>;
                    nearest: Schema<Extended<ObjectOf<{
                        x: Schema<number>;
                        y: Schema<number>;
                        width: Schema<number>;
                        height: Schema<number>;
                        confidence: Schema<number>;
                    }, {
                        text: Schema<string>;
                        /** It has the shapes of the wanted image, whatever its colours. */
                        sameShapes: Schema<true>;
                    }>, {}, {
                        image: Schema<string>;
                        /** It has too little of the wanted image's shapes to take its place. */
                        unlike: Schema<true>;
                    }>>;
                    /** What the region held in place of what was wanted. */
                    found: Schema<string>;
                    /** The controls of the program, as rows for the page and as text. */
                    tree: Schema<string>;
                    treeText: Schema<string>;
                    mend: Schema<ObjectOf<{
                        from: Schema<string>;
                        to: Schema<string>;
                        line: Schema<number>;
                        text: Schema<string>;
                    }, NoProperties>>;
                    /** The matches of an ambiguous target. */
                    candidates: Schema<ObjectOf<{
                        x: Schema<number>;
                        y: Schema<number>;
                        width: Schema<number>;
                        height: Schema<number>;
                        confidence: Schema<number>;
                    }, {
                        text: Schema<string>;
                        /** It has the shapes of the wanted image, whatever its colours. */
                        sameShapes: Schema<true>;
                    }>[]>;
                    /** What lay over the target. */
                    inTheWay: Schema<ObjectOf<{
                        x: Schema<number>;
                        y: Schema<number>;
                        width: Schema<number>;
                        height: Schema<number>;
                    }, NoProperties>>;
                }>>;
            }>[]>;
            logs: Schema<string[]>;
            inputs: Schema<Input[]>;
        }, {
            error: Schema<ObjectOf<{
                code: Schema<RunCode>;
                message: Schema<string>;
                file: Schema<string>;
                line: Schema<number>;
            }, {
                column: Schema<number>;
                path: Schema<string>;
                /** The lines of the file around `line`. */
                source: Schema<ObjectOf<{
                    firstLine: Schema<number>;
                    lines: Schema<string[]>;
                }, NoProperties>>;
                screenshot: Schema<string>;
                /** The size of the screenshot. */
                screen: Schema<ObjectOf<{
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                /** When the screenshot was taken, and after how many inputs: `finally` may send more. */
                atMs: Schema<number>;
                inputsBefore: Schema<number>;
                iterationIndexes: Schema<number[]>;
                wanted: Schema<ObjectOf<{}, {
                    text: Schema<string>;
                    /** As the sequence wrote it. */
                    imageName: Schema<string>;
                    /** The image's own file, relative to the working folder. Only if the nearest miss could take its place. */
                    imageFile: Schema<string>;
                    image: Schema<string>;
                }>>;
                /** Where it was looked for. */
                region: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                nearest: Schema<Extended<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                    confidence: Schema<number>;
                }, {
                    text: Schema<string>;
                    /** It has the shapes of the wanted image, whatever its colours. */
                    sameShapes: Schema<true>;
                }>, {}, {
                    image: Schema<string>;
                    /** It has too little of the wanted image's shapes to take its place. */
                    unlike: Schema<true>;
                }>>;
                /** What the region held in place of what was wanted. */
                found: Schema<string>;
                /** The controls of the program, as rows for the page and as text. */
                tree: Schema<string>;
                treeText: Schema<string>;
                mend: Schema<ObjectOf<{
                    from: Schema<string>;
                    to: Schema<string>;
                    line: Schema<number>;
                    text: Schema<string>;
                }, NoProperties>>;
                /** The matches of an ambiguous target. */
                candidates: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                    confidence: Schema<number>;
                }, {
                    text: Schema<string>;
                    /** It has the shapes of the wanted image, whatever its colours. */
                    sameShapes: Schema<true>;
                }>[]>;
                /** What lay over the target. */
                inTheWay: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
            }>>;
            /** Only from `watch`. */
            cycles: Schema<number>;
            logsOmitted: Schema<number>;
            inputsOmitted: Schema<number>;
            film: Schema<ObjectOf<{
                image: Schema<string>;
                /** The size of the screen, which `target` and `points` refer to. The image is smaller. */
                screen: Schema<ObjectOf<{
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                points: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                }, NoProperties>[]>;
                /** Which input of the attempt this is, from 0. */
                inputIndex: Schema<number>;
                atMs: Schema<number>;
                /** With its variables replaced. */
                name: Schema<string>;
                line: Schema<number>;
            }, {
                target: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                /** The controls that had been read. */
                tree: Schema<string>;
                iterationIndexes: Schema<number[]>;
                path: Schema<string>;
                /** Only for a step in an included file. */
                file: Schema<string>;
            }>[]>;
            filmOmitted: Schema<number>;
            screenshots: Schema<ObjectOf<{
                name: Schema<string>;
                image: Schema<string>;
            }, NoProperties>[]>;
            screenshotsOmitted: Schema<number>;
            /** The sequence has `screenshots: off`, so no picture was kept. */
            screenshotsOff: Schema<true>;
            outputs: Schema<ObjectOf<{
                name: Schema<string>;
                line: Schema<number>;
                log: Schema<string>;
            }, {
                file: Schema<string>;
            }>[]>;
            /** Those that did not equal their baselines. */
            snapshots: Schema<ObjectOf<{
                name: Schema<string>;
                /** `updated` is what `--update-snapshots` makes of the others. */
                outcome: Schema<Snapshot["outcome"]>;
                /** Where the baseline belongs, relative to the working folder. */
                baselineFile: Schema<string>;
                size: Schema<ObjectOf<{
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
            }, {
                baselineSize: Schema<ObjectOf<{
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                differentPixels: Schema<number>;
                /** Around what differs, in the snapshot's own pixels. */
                differenceBox: Schema<ObjectOf<{
                    x: Schema<number>;
                    y: Schema<number>;
                    width: Schema<number>;
                    height: Schema<number>;
                }, NoProperties>>;
                baseline: Schema<string>;
                actual: Schema<string>;
                difference: Schema<string>;
            }>[]>;
            video: Schema<string>;
            /** What went wrong without changing the verdict. */
            warnings: Schema<string[]>;
        }>[]>;
    }>[]>;
}, {
    shard: Schema<ObjectOf<{
        index: Schema<number>;
        total: Schema<number>;
    }, NoProperties>>;
    /** The shards that `merge` was not given, which fail it. */
    missingShards: Schema<ObjectOf<{
        index: Schema<number>;
        total: Schema<number>;
    }, NoProperties>[]>;
}>>;
type RunResult = ReadonlyOf<typeof resultSchema>;
type SequenceResult = ReadonlyOf<typeof sequence>;
type ErrorResult = ReadonlyOf<typeof error>;
type Fault = Pick<ErrorResult, keyof typeof fault>;
type RuleResult = ReadonlyOf<typeof rule>;

interface Ended {
    readonly status: Status;
    readonly durationMs: number;
    readonly error?: Fault;
}
interface Placed {
    readonly path: string;
    readonly name: string;
    readonly line: number;
    /** Only for a place in an included file. */
    readonly file?: string;
    /** Some loop around it is past its first iteration. */
    readonly repeated?: true;
}
type LogEntry = {
    readonly path: string;
} & ({
    readonly event: 'sequenceStart';
    readonly name: string;
    readonly file: string;
} | (Ended & {
    readonly event: 'sequenceEnd';
    readonly name: string;
    readonly rules: readonly RuleResult[];
    readonly cycles?: number;
}) | (Placed & {
    readonly event: 'blockStart';
    readonly blockType: string;
}) | (Placed & Ended & {
    readonly event: 'blockEnd';
    readonly blockType: string;
    readonly iterations: number;
    readonly evaluations: number;
    readonly appliedDelayMs: number;
    readonly branchTaken?: 'then' | 'else';
    readonly stopReason?: StopReason;
}) | {
    readonly event: 'conditionChecked';
    readonly role: 'condition' | 'breakOn' | 'continueOn';
    readonly holds: boolean;
} | {
    readonly event: 'branchTaken';
    readonly branch: 'then' | 'else';
} | {
    readonly event: 'iterationEnd';
    readonly iterationIndex: number;
    readonly decision: Decision;
    readonly durationMs: number;
} | (Placed & Ended & {
    readonly event: 'stepEnd';
    readonly kind: string;
    readonly appliedDelayMs: number;
}) | {
    readonly event: 'ruleFired';
    readonly name: string;
    readonly evaluations: number;
    readonly fired: number;
}
/** The text of a `log` step or, with `error`, word of a watched rule that failed outside its steps. */
 | {
    readonly event: 'log';
    readonly text: string;
    readonly error?: Fault;
});
/** One line of events.jsonl. The `path` of a sequence's own events is empty. */
type LogRecord = LogEntry & {
    readonly timestamp: string;
    readonly sequence: string;
    /** From 2, on a retry. */
    readonly attempt?: number;
};

/** All that Sightloop perceives on a screen. A list is `null` where the driver cannot know. */
interface Perception extends Size {
    /** Topmost first. */
    readonly windows: readonly PerceivedWindow[] | null;
    /** In reading order. */
    readonly texts: readonly (Box & {
        readonly text: string;
        readonly confidence: number;
    })[];
    readonly controls: readonly PerceivedControl[] | null;
}
interface PerceivedWindow extends Box {
    readonly title: string;
    readonly active: boolean;
    /** Why its controls are missing, though it has an accessibility tree. */
    readonly unread?: string;
}
/** A state other than `enabled` is there only if it holds. A password field has no `value`. */
interface PerceivedControl extends Box, Partial<Record<State, boolean>> {
    readonly role: Role;
    /** What `name` would find it by: its label if it has one. */
    readonly name: string;
    readonly id?: string;
    readonly value?: string;
    readonly enabled: boolean;
    readonly row?: number;
    readonly column?: number;
    /** The index, in the same list, of the control that it is in. */
    readonly parent?: number;
}
/** A match of a target. Only a control has a `role`. The box of one that is `offscreen` is that of its view. */
interface Found extends Box, Partial<Omit<PerceivedControl, keyof Box | 'parent'>> {
    readonly text?: string;
    readonly confidence: number;
    readonly offscreen?: true;
}

/** The flags of `sightloop run` that a session and a suite share. */
interface SharedOptions {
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
interface SessionOptions extends SharedOptions {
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
interface SuiteOptions extends SharedOptions {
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

interface Look extends Perception {
    readonly png: Uint8Array;
}
/** A display with its programs and variables. Calls that overlap take turns. */
interface Session extends AsyncDisposable {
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
type StepError = Error & ErrorResult;
declare const StepError: new (fields: ErrorResult) => StepError;

/** Opens a display. Rejects with an `EnvironmentError` if it cannot, or a `UsageError` for a bad option. */
declare function openSession(options?: SessionOptions): Promise<Session>;
/** Does what `sightloop run` does, and resolves to the value of result.json, whether the sequences pass or fail. */
declare function runSuite(options?: SuiteOptions): Promise<RunResult>;

export { EnvironmentError, InvalidInput, StepError, UsageError, openSession, runSuite };
export type { WrittenCondition as Condition, Found, Look, Problem, WrittenRegion as Region, RunResult, SequenceResult, Session, LogRecord as SessionEvent, SessionOptions, WrittenStep as Step, SuiteOptions, WrittenTarget as Target };
