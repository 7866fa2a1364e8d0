import type { Miss } from '../halt.js';
import type { Values } from '../variables.js';

export interface Verdict {
  readonly holds: boolean;
  /** What to say to someone who wanted the other answer. */
  readonly miss: Miss;
  /** What `as` keeps, if it holds. */
  readonly stored?: Values;
}
