// The shortest known way to each anchor.
import { isDeadly, type Anchor, type Move } from './atlas.js';

export interface Route {
  /** About how many steps it takes. */
  readonly length: number;
  /** What to do next. Nothing, if the anchor is in view. */
  readonly first?: Move | 'leave' | 'restart';
}

/** Anchors that can be had without a move: those in view, behind the window in front, or after a fresh start. */
export interface Origin extends Route {
  readonly anchors: Iterable<Anchor>;
}

/** A way that has worked only once counts as so many steps longer. */
const UNSURE = 3;

/** @param takesUnsure Ways that worked at first, and not the last time, count too. */
export function routesFrom(origins: readonly Origin[], takesUnsure: boolean): ReadonlyMap<Anchor, Route> {
  const routes = new Map<Anchor, Route>();
  const queue: Anchor[] = [];
  const offer = (anchors: Iterable<Anchor>, route: Route): void => {
    for (const anchor of anchors) {
      if (route.length >= (routes.get(anchor)?.length ?? Infinity)) continue;
      routes.set(anchor, route);
      queue.push(anchor);
    }
  };
  for (const { anchors, ...route } of origins) offer(anchors, route);
  for (const anchor of queue) {
    const { length = 0, first } = routes.get(anchor) ?? {};
    for (const move of anchor.moves.values()) {
      const unsure = takesUnsure ? move.discoveries : [];
      if (move.reveals.size + unsure.length === 0 || !canLead(move)) continue;
      // What follows from a value or a setting is the least sure to follow again.
      const cost = move.steps(anchor.widget).length + (move.slot === undefined ? 0 : 0.5);
      offer(move.reveals, { length: length + cost, first: first ?? move });
      offer(unsure, { length: length + cost + UNSURE, first: first ?? move });
    }
  }
  return routes;
}

function canLead(move: Move): boolean {
  return move.isEnabled && !move.hasQuit && !isDeadly(move) && move.control.failures < 2;
}
