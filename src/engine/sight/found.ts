import type { Box } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import type { Evidence } from '../events.js';
import type { Miss } from '../halt.js';
import type { Values } from '../variables.js';

/** What a search has found. */
export interface Found {
  readonly subject: string;
  /** The one that is meant comes first; any others are its equals. */
  readonly matches: readonly [Match, ...Match[]];
  readonly stored?: Values;
  readonly evidence: Evidence;
  /** Those that are less likely to be meant too, such as the words of a longer label. */
  readonly all: readonly Match[];
  /** Whether or not an anchor has a nearer one, or `index` picks another. */
  readonly every: readonly Match[];
  /** Why there may be more. */
  readonly doubt?: Miss;
  /** The anchors, and the parts of it and of what it is in, that picked out the first. */
  readonly landmarks: readonly Box[];
  /** The controls by which `has` picked out a match. */
  readonly partsOf: (match: Match) => readonly Match[];
}
