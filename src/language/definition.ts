import type { ServiceName } from '../desktop/services/services.js';
import type { Infer, Schema } from '../system/schema.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';

/** What a step or condition asks of the driver. `display` is the screen, the pointer and the keys. */
export type Need = (typeof NEEDS)[number] | ServiceName | 'sandbox';
/** With `controlsIfAny`, a step uses the accessibility tree where there is one, and the picture elsewhere. */
export type Capability = Exclude<Need, 'controlsIfAny'>;

const NEEDS = ['display', 'windows', 'windowManager', 'controls', 'controlsIfAny', 'clipboard'] as const;
/** For a session whose steps are not known yet. Services are left out, since each changes how programs behave. */
export const ALL_NEEDS: ReadonlySet<Need> = new Set(NEEDS);

export function isRequired(need: Need): need is Capability {
  return need !== 'controlsIfAny';
}

export function canUseControls(needs: ReadonlySet<Need>): boolean {
  return needs.has('controls') || needs.has('controlsIfAny');
}

type KeysOf<T> = T extends readonly unknown[] ? never : T extends object ? keyof T & string : never;

/** All that the language knows of one step, block or condition. The schema and the library's types come from it. */
export interface Definition<Value = unknown, Options = unknown, Lowered = unknown> {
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

export function define<Value, const Lowered, Options = unknown>(
  definition: Definition<Value, Options, Lowered>,
): Definition<Value, Options, Lowered> {
  return definition;
}

/** Each definition of a table as it is written: its key, with its options beside it. */
export type WrittenForms<Table extends Record<string, Definition>> = {
  [Key in keyof Table]: Record<Key, Infer<Table[Key]['value']>> & Infer<NonNullable<Table[Key]['options']>>;
}[keyof Table];

export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
