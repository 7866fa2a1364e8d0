import type { Box } from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import type { Values } from '../variables.js';

/** The answer to a condition. */
export interface Judgement {
  readonly holds: boolean;
  /** What to say to someone who wanted the other answer. */
  readonly miss: Miss;
  /** What `as` keeps, if it holds. */
  readonly stored?: Values;
  /** The answer would change if something appeared, which it may be about to. */
  readonly restsOnAbsence?: boolean;
  /** Where the things are that it rests on. */
  readonly places?: readonly Box[];
}

export function notThere(miss: Miss): Judgement {
  return { holds: false, miss, restsOnAbsence: true };
}

export function plainly(holds: boolean, complaint: string): Judgement {
  return { holds, miss: new Miss(complaint) };
}
