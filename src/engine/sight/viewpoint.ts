import type { Control } from '../../desktop/controls/controls.js';
import type { Region } from '../../language/model.js';
import type { Point } from '../../vision/geometry.js';
import type { Run } from '../run.js';
import type { Variables } from '../variables.js';
import type { View } from './view.js';

/** A view, and all else that a target or a condition is judged with. */
export interface Viewpoint {
  readonly run: Run;
  readonly view: View;
  readonly variables: Variables;
  /** For whatever names no region of its own. */
  readonly region?: Region;
  /** Of the windows that have the region's title, the id of the one to look in. */
  readonly window?: number;
  /** The look will be taken again if it misses, so it may leave out the slow text reader. */
  readonly isQuick?: boolean;
  /** The condition is claimed to hold, and is not just asked about. */
  readonly isExpected?: boolean;
  /** It is the condition of an `expect`, or a part of that. */
  readonly isAsserted?: boolean;
  /** For whatever does not say itself whether controls that are scrolled out of sight count. */
  readonly offscreen?: boolean;
  /** For a target with no `in`: only what lies in one of these will be used, so no other list need be read. */
  readonly holders?: readonly Control[];
  /** The matches will be counted, so none may be passed over. */
  readonly wantsAll?: boolean;
  /** A control counts only if an input could reach it. */
  readonly needsReach?: boolean;
  /** A press near this point would make a double click. */
  readonly avoid?: Point;
  /** Aborts when the look is given up. */
  readonly signal?: AbortSignal;
}
