import { holds } from '../../session/targets/scene.js';
import { systemClock } from '../../system/clock.js';
import {
  bottomOf,
  grown,
  intersection,
  rightOf,
  wholeOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';

/** A hover look reaches no further from the pointer, and is drawn within this time. */
const HOVER = { reach: 48, withinMs: 500 };
const KEPT_STOPS = 8;
/** More than a faint hover look changes a colour, and more pixels than a caret has. */
const REDRAWN = { level: 64, pixels: 24 };

interface Stop {
  readonly pointer?: Point;
  readonly since: number;
  /** The last that the pointer may have caused. */
  early: Frame;
  frame: Frame;
}

/** The screen at the pointer's last places since an input. A replay looks for its target before the pointer is on it. */
export class Trail {
  private stops: Stop[] = [];

  add(frame: Frame, pointer: Point | undefined): void {
    const [last, now] = [this.stops.at(-1), systemClock.now()];
    if (frame === last?.frame) return;
    if (last && last.pointer === pointer) {
      last.frame = frame;
      if (now - last.since < HOVER.withinMs) last.early = frame;
    } else {
      // The first is kept: it is where the input left the pointer.
      const kept = this.stops.toSpliced(1, this.stops.length - KEPT_STOPS);
      this.stops = [...kept, { pointer, since: now, early: frame, frame }];
    }
  }

  /** For the trail as it is now. */
  beforeEntering(): (box: Box) => Frame | undefined {
    const stops = this.stops.map(({ pointer, frame }) => ({ pointer, frame }));
    return (box) => stops.findLast(({ pointer }) => !pointer || !holds(box, pointer))?.frame;
  }

  /** The last frame from before the pointer came near, unless something other than a hover look has been drawn there since. */
  unhovered(now: Frame, point: Point): Frame | undefined {
    const isAway = ({ pointer }: Stop): boolean =>
      !pointer || Math.hypot(pointer.x - point.x, pointer.y - point.y) > HOVER.reach;
    const [away, last] = [this.stops.findLast(isAway) ?? this.stops[0], this.stops.at(-1)];
    if (!away || !last) return undefined;
    const here = around(point, HOVER.reach / 4);
    // A tooltip is mostly below.
    const above = around({ x: point.x, y: point.y - 2 * HOVER.reach }, HOVER.reach);
    const isHoverLook = !isRedrawn(last.early, now, here) && !isRedrawn(away.frame, now, above);
    return isHoverLook || !isRedrawn(away.frame, now, here) ? away.frame : undefined;
  }
}

export function around({ x, y }: Point, reach: number): Box {
  return grown({ x, y, width: 0, height: 0 }, reach);
}

/** Whether the area is clearly different. */
export function isRedrawn(before: Frame, after: Frame, area: Box): boolean {
  const box = intersection(area, wholeOf(after));
  if (before === after || !box) return false;
  if (before.data.length !== after.data.length) return true;
  let count = 0;
  for (let y = box.y; y < bottomOf(box); y++) {
    for (let x = box.x; x < rightOf(box); x++) {
      const green = (y * after.width + x) * 4 + 1;
      if (Math.abs((before.data[green] ?? 0) - (after.data[green] ?? 0)) > REDRAWN.level) count++;
    }
  }
  return count > REDRAWN.pixels;
}
