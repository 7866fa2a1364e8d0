// The types of steps as they are written, for the library. They come from the definitions that make the schema.
import type { Infer, ObjectOf } from '../system/schema.js';
import type { CONDITIONS, SEARCHES } from './conditions.js';
import type { area, centre, point } from './places.js';
import type { WrittenForms } from './definition.js';
import type { BLOCKS, nodeOptions, stepOptions } from './nodes.js';
import type { Ref } from './schema/parts.js';
import type { STEPS } from './steps.js';

interface Referred {
  region: WrittenRegion;
  target: WrittenTarget;
  condition: WrittenCondition;
  steps: readonly WrittenStep[];
}

type Resolved<T> =
  T extends Ref<infer Name extends keyof Referred>
    ? Referred[Name]
    : T extends object
      ? { readonly [Key in keyof T]: Resolved<T[Key]> }
      : T;

export type WrittenRegion = string | Resolved<Infer<typeof area>>;
export type WrittenTarget =
  string | Resolved<WrittenForms<typeof SEARCHES> | Infer<typeof point> | Infer<typeof centre>>;
export type WrittenCondition =
  string | Resolved<WrittenForms<typeof CONDITIONS> & { mode?: 'present' | 'absent' }>;
export type WrittenStep =
  | 'break'
  | 'continue'
  | Resolved<WrittenForms<typeof STEPS> & ObjectOf<unknown, typeof stepOptions>>
  | Resolved<WrittenForms<typeof BLOCKS> & ObjectOf<unknown, typeof nodeOptions>>;
