import type { Box } from '../../vision/geometry.js';
import type { Role } from './controls.js';
import type { Spot } from './spot.js';

/** A node that a walk has found to be a control. */
export interface Seen {
  readonly spot: Spot;
  readonly role: Role;
  readonly box: Box;
  readonly name: string;
  readonly ancestors: readonly string[];
  readonly owner?: string;
  /** The key of the pane that it is scrolled out of. */
  readonly scroller?: string;
  /** A label that only repeats its cell. It is no control, but may name the field in the next cell. */
  readonly isRepeat?: true;
  /** Of a row that is made of cells, whose `spot` is that of one of them. */
  readonly row?: { readonly key: string; readonly grip: Box };
}
