import type { Desktop } from '../desktop/desktop.js';
import type { ImageShelf } from '../language/images.js';
import type { Node, Region, Sequence } from '../language/model.js';
import type { Clock } from '../system/clock.js';
import type { Files } from '../system/files.js';
import type { Environment } from '../system/environment.js';
import type { StartProcess } from '../system/process.js';
import type { Vision } from '../vision/vision.js';
import type { Deadline } from './deadline.js';
import type { Decision, Listener } from './events.js';
import type { Halt } from './halt.js';
import type { Hands } from './hands.js';
import type { Programs } from './programs.js';
import type { Rules } from './rules.js';
import type { Values, Variables } from './variables.js';

/** The world outside, as the engine sees it. */
export interface Services {
  /** Left out for a sequence that needs none. */
  readonly desktop?: Desktop;
  /** The desktop is a screenshot, so there is never a reaction to wait for. */
  readonly isStill: boolean;
  readonly vision: Vision;
  readonly clock: Clock;
  readonly files: Files;
  readonly images: ImageShelf;
  readonly startProcess: StartProcess;
}

export interface RunOptions {
  /** Taken as they are: `tempDir`, the secrets, and what overrides the file's `vars`. */
  readonly values: Values;
  /** What programs inherit. */
  readonly env: Environment;
  readonly seed: string;
  readonly timeoutScale: number;
  readonly signal: AbortSignal;
  readonly emit: Listener;
}

/** What one attempt at a sequence shares between all its steps. */
export interface Run extends Services, RunOptions {
  readonly sequence: Sequence;
  readonly desktop: Desktop;
  readonly startedAt: number;
  /** The sequence's own scope. */
  readonly variables: Variables;
  readonly hands: Hands;
  readonly programs: Programs;
  readonly random: () => number;
  readonly walk: (nodes: readonly Node[], context: Context) => Promise<Decision>;
  /** The sum of the delays so far, from which each block works out its share. */
  delayedMs: number;
}

/** Where in a run a step finds itself. */
export interface Context {
  readonly run: Run;
  readonly deadline: Deadline;
  readonly variables: Variables;
  /** Left out inside a rule, whose steps fire no rules. */
  readonly rules?: Rules;
  /** The region of the rule that is firing, which settles a target with several matches. */
  readonly home?: Region;
  /** This is not the first time round. */
  readonly repeated: boolean;
  /** Told when a program launched from here fails later on. */
  readonly onCrash: (halt: Halt) => void;
}
