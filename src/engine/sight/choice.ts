// Which of several matches is meant.
import type { Control } from '../../desktop/controls/controls.js';
import type { Side } from '../../language/model.js';
import { bottomOf, centreOf, overlapsMostly, rightOf, type Box } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';

/** How far an image's score must lead the next one's for it to be clearly the best. */
const CLEAR_LEAD = 0.05;

/** The matches that an action could mean. One is an answer; more is an ambiguity. */
export function preferred(matches: readonly Match[]): readonly Match[] {
  const [best] = matches;
  if (!best) return matches;
  if (best.text === undefined)
    return matches.filter(({ confidence }) => best.confidence - confidence < CLEAR_LEAD);
  const labels = matches.filter(({ wholeLabel, sameCase }) => wholeLabel && sameCase !== false);
  return labels.length > 0 ? labels : matches;
}

/** The matches of several alternatives as one list: best first, and one for each object. */
export function merged(lists: readonly (readonly Match[])[]): readonly Match[] {
  if (lists.length === 1) return lists[0] ?? [];
  const rank = (match: Match): number => match.confidence + (match.wholeLabel ? 1 : 0);
  const kept: Match[] = [];
  for (const match of lists.flat().sort((a, b) => rank(b) - rank(a))) {
    if (!kept.some((other) => overlapsMostly(match, other))) kept.push(match);
  }
  return kept;
}

export function isOutOfSight(match: Box & { readonly control?: Control }): boolean {
  return match.control?.offscreen === true;
}

/** Controls that are out of sight have no place, so with those the order of their tree stands. */
export function inReadingOrder<T extends Box>(matches: readonly T[]): T[] {
  if (matches.some(isOutOfSight)) return [...matches];
  const rows: T[][] = [];
  for (const match of matches.toSorted((a, b) => centreOf(a).y - centreOf(b).y)) {
    const row = rows.at(-1);
    if (row?.[0] && centreOf(match).y < bottomOf(row[0])) row.push(match);
    else rows.push([match]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.x - b.x));
}

export interface Anchor {
  readonly side: Side;
  /** Several, if the anchor is itself ambiguous. */
  readonly boxes: readonly Box[];
  /** None of these may lie between it and the match. */
  readonly between?: readonly Box[];
}

/** The matches that lie on the stated side of every anchor, in its column or row. */
export function beside(matches: readonly Match[], anchors: readonly Anchor[]): Match[] {
  return matches.filter((match) =>
    anchors.every((anchor) => anchor.boxes.some((box) => clearGap(match, anchor, box) < Infinity)),
  );
}

/** The nearest match for each way of reading the anchors, so that an ambiguous anchor is never guessed. */
export function nearestBeside(matches: readonly Match[], anchors: readonly Anchor[]): Match[] {
  const nearest = new Set<Match>();
  const narrow = (
    left: readonly { match: Match; distance: number }[],
    [anchor, ...rest]: readonly Anchor[],
  ): void => {
    if (left.length === 0) return;
    if (!anchor) {
      const least = Math.min(...left.map(({ distance }) => distance));
      for (const { match, distance } of left) if (distance === least) nearest.add(match);
      return;
    }
    for (const box of anchor.boxes) {
      const further = left.map(({ match, distance }) => ({
        match,
        distance: distance + clearGap(match, anchor, box),
      }));
      narrow(
        further.filter(({ distance }) => distance < Infinity),
        rest,
      );
    }
  };
  narrow(
    matches.map((match) => ({ match, distance: 0 })),
    anchors,
  );
  return matches.filter((match) => nearest.has(match));
}

const OPPOSITE: Record<Side, Side> = { below: 'above', above: 'below', leftOf: 'rightOf', rightOf: 'leftOf' };

function clearGap(match: Box, { side, between = [] }: Anchor, box: Box): number {
  const isInTheWay = (word: Box): boolean =>
    gap(word, side, box) < Infinity && gap(word, OPPOSITE[side], match) < Infinity;
  return between.some(isInTheWay) ? Infinity : gap(match, side, box);
}

/** From the anchor's edge to the match's centre; infinite if the match is not on that side. */
function gap(match: Box, side: Side, anchor: Box): number {
  const { x, y } = centreOf(match);
  const inColumn = match.x < rightOf(anchor) && anchor.x < rightOf(match);
  const inRow = match.y < bottomOf(anchor) && anchor.y < bottomOf(match);
  const distance = {
    below: inColumn ? y - bottomOf(anchor) : -1,
    above: inColumn ? anchor.y - 1 - y : -1,
    leftOf: inRow ? anchor.x - 1 - x : -1,
    rightOf: inRow ? x - rightOf(anchor) : -1,
  }[side];
  return distance >= 0 ? distance : Infinity;
}
