import type { Node, Region } from '../language/model.js';
import type { Deadline } from './deadline.js';
import type { Decision } from './events.js';
import type { Halt } from './halt.js';
import type { Run } from './run.js';
import type { View } from './sight/view.js';
import type { Variables } from './variables.js';

/** Where in a run a step finds itself. */
export interface Context {
  /** A look that misses will be taken again, so it may leave out the slow text reader. */
  readonly isQuick?: boolean;
  readonly run: Run;
  readonly deadline: Deadline;
  readonly variables: Variables;
  /** Runs the steps of a block, a command or a rule. */
  readonly walk: (nodes: readonly Node[], context: Context) => Promise<Decision>;
  /** Fires the rules that hold, and gives a view that none has outdated. Left out inside a rule. */
  readonly rules?: { apply(context: Context): Promise<View> };
  /** The region of the rule that is firing, which settles a target with several matches. */
  readonly home?: Region;
  /** This is not the first time round. */
  readonly repeated: boolean;
  /** Told when a program launched from here fails later on. By default that ends the sequence. */
  readonly onCrash?: (halt: Halt) => void;
}
