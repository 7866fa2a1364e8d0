import { isDeepStrictEqual } from 'node:util';
import type { Box } from '../../vision/geometry.js';
import type { Frame, SmallChange } from '../../vision/vision.js';
import type { Screen } from './screen.js';

/** Follows a part of the picture. A change as small as a caret counts, until it has been seen to blink in one place. */
export class Stillness {
  private last?: { readonly frame: Frame; readonly box: Box };
  private changedAt = -Infinity;
  private suspect?: SmallChange & { readonly changedBefore: number; readonly isCaret: boolean };

  constructor(private readonly screen: Screen) {}

  /** For how long it has been still, with this frame taken into account. */
  lastedMs(frame: Frame, box: Box, now: number): number {
    const { last, suspect, screen } = this;
    this.last = { frame, box };
    if (last?.box.x !== box.x || last.box.y !== box.y || screen.hasMoved(last.frame, frame, box)) {
      [this.suspect, this.changedAt] = [undefined, now];
      return 0;
    }
    const change = screen.vision.smallChange(last.frame, frame, box);
    if (change) {
      const same = suspect && isDeepStrictEqual(suspect.box, change.box) ? suspect : undefined;
      const isCaret = same !== undefined && (same.isCaret || same.isBrighter !== change.isBrighter);
      this.suspect = { ...change, isCaret, changedBefore: same?.changedBefore ?? this.changedAt };
      this.changedAt = isCaret ? this.suspect.changedBefore : now;
    }
    return now - this.changedAt;
  }

  /** That part could not be seen, so it begins again. */
  interruptedBy<T>(miss: T): T {
    this.last = undefined;
    return miss;
  }
}
