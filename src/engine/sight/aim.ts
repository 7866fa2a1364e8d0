// From a target to the one point at which to act.
import type { Region, Searchable, Target } from '../../language/model.js';
import { centreOf, type Box, type Point } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import type { Values } from '../variables.js';
import { onScreen } from './area.js';
import { inReadingOrder } from './choice.js';
import type { Obstacle } from './finder.js';
import { isControl } from './controls.js';
import { finderOf } from './finders.js';
import type { Found } from './found.js';
import { boxOfPoint, listed, search, storedAs } from './search.js';
import { waysToSingleOut } from './single-out.js';
import type { Viewpoint } from './viewpoint.js';

export interface Aim {
  readonly box: Box;
  readonly point: Point;
  readonly match?: Match;
  /** If any of these moves, the aim is wrong. */
  readonly landmarks?: readonly Box[];
  readonly stored?: Values;
}

interface Reachable extends Found {
  /** Of the first match, where a second witness has chosen one. */
  readonly point?: Point;
}

/** Several equal matches are a miss, never a guess, unless only one of them lies in `home`. */
export async function aimAt(target: Target, viewpoint: Viewpoint, home?: Region): Promise<Aim | Miss> {
  const found =
    target.kind === 'point' ? await boxOfPoint(target, viewpoint) : await single(target, viewpoint, home);
  if (found instanceof Miss) return found;
  const { x, y, width, height } = 'matches' in found ? found.matches[0] : found;
  const box = { x, y, width, height };
  const [centre, { offset }] = [centreOf(box), target];
  const point = offset
    ? { x: Math.round(centre.x + offset.x), y: Math.round(centre.y + offset.y) }
    : (('matches' in found ? found.point : undefined) ?? centre);
  return {
    box,
    point: await onScreen(point, viewpoint),
    ...('matches' in found && { match: found.matches[0], stored: found.stored, landmarks: found.landmarks }),
  };
}

/** The matches that an input could be meant for. A single one must also be ready for it. */
export async function withinReach(target: Searchable, viewpoint: Viewpoint): Promise<Reachable | Miss> {
  const [found, finder] = [await search(target, viewpoint), finderOf(target)];
  if (found instanceof Miss || !finder.reach) return found;
  const tried = await Promise.all(
    found.matches.map(async (match) => ({ match, reach: await finder.reach?.(match, target, viewpoint) })),
  );
  const [first, ...others] = tried.filter(({ reach }) => !isObstacle(reach) || !reach.rulesOut);
  const reach = (first ?? tried[0])?.reach;
  const obstacle = isObstacle(reach) ? reach : undefined;
  if (first && (others.length > 0 || !obstacle || (viewpoint.needsReach && !obstacle.needsScrolling))) {
    const { match } = first;
    return {
      ...found,
      matches: [match, ...others.map((other) => other.match)],
      stored: match === found.matches[0] ? found.stored : storedAs(target.as, match.text ?? '', match),
      point: isObstacle(reach) ? undefined : reach,
    };
  }
  return new Miss(`${found.subject} did not become ready`, {
    detail: obstacle?.detail,
    mayBeHidden: obstacle?.rulesOut,
    lacks: first && obstacle?.needsScrolling ? target : undefined,
    evidence: () =>
      Promise.resolve({ ...found.evidence, candidates: found.matches, inTheWay: obstacle?.box }),
  });
}

async function single(target: Searchable, viewpoint: Viewpoint, home?: Region): Promise<Reachable | Miss> {
  const found = await withinReach(target, viewpoint);
  if (found instanceof Miss || found.matches.length === 1) return found;
  const atHome = home && (await withinReach(target, { ...viewpoint, region: home }));
  return atHome && !(atHome instanceof Miss) && atHome.matches.length === 1
    ? atHome
    : ambiguity(found, viewpoint);
}

function isObstacle(reach: Point | Obstacle | undefined): reach is Obstacle {
  return reach !== undefined && 'detail' in reach;
}

export function ambiguity({ subject, matches, evidence }: Found, viewpoint: Viewpoint): Miss {
  return new Miss(`${subject} did not come down to one match`, {
    code: 'AMBIGUOUS_TARGET',
    detail: `it is at ${listed(matches)}`,
    // One of them may be in a tooltip.
    mayBeHidden: !matches.every(isControl),
    advice: async () =>
      (await waysToSingleOut(inReadingOrder(matches), viewpoint)) ??
      'Choose with "region", "index", "below" or "rightOf"',
    evidence: () => Promise.resolve({ ...evidence, candidates: inReadingOrder(matches) }),
  });
}
