// What a kind of target provides.
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Box, Point } from '../../vision/geometry.js';
import type { Finding, Match } from '../../vision/vision.js';
import type { Evidence } from '../events.js';
import type { Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import type { Viewpoint } from './viewpoint.js';

/** What was found of one of the things that a search lists. */
export interface Alternative {
  readonly wanted: NonNullable<Evidence['wanted']>;
  readonly finding: Finding;
  /** Why having found nothing would not show that nothing is there. */
  readonly doubt?: Miss;
}

export interface Where {
  readonly region: Box;
  /** The one that the region names. */
  readonly window?: DesktopWindow;
  /** The keys of the controls of which it must lie in one. */
  readonly within?: ReadonlySet<string>;
  /** The boxes of those of them that show. */
  readonly areas?: readonly Box[];
}

/** Why a match cannot take an input now. */
export interface Obstacle {
  readonly detail: string;
  /** It cannot be the one that is meant, so another match may be taken. */
  readonly rulesOut: boolean;
  /** Scrolling would bring it within reach. */
  readonly needsScrolling?: boolean;
  /** Of what is in the way. */
  readonly box?: Box;
}

export interface Finder<Search> {
  /** As the subject of a sentence: `text "Save"`. */
  describe(search: Search, variables: Variables): string;
  find(search: Search, where: Where, viewpoint: Viewpoint): Promise<Alternative[]>;
  /** A point at which an input would reach the match, for a finder that may know better than its middle. */
  reach?(match: Match, search: Search, viewpoint: Viewpoint): Promise<Point | Obstacle>;
}
