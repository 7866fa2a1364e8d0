import type { Box } from '../../../vision/geometry.js';
import type { Range } from '../controls.js';
import type { NodeStates } from '../tree.js';

export interface Description {
  /** Its program, and its index in each node on the way down, joined with `/`. */
  readonly path: string;
  readonly role: string;
  readonly name: string;
  readonly description: string;
  readonly id?: string;
  readonly box?: Box;
  readonly secret: boolean;
  readonly content?: string;
  readonly range?: Range;
  readonly states: NodeStates;
}

/** What the child process does. */
export interface Operations {
  programs(): Promise<{ path: string; pid?: number }[]>;
  children(path: string): Promise<Description[]>;
}
