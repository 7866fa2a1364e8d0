// A badge or a handle may hide a letter, or lie between two words, and the words are read all the same.
import { surfaceAt } from './fields.js';
import { centreOf, grown, intersection, wholeOf, type Box, type Point } from './geometry.js';
import { holds } from './pixels.js';
import type { Frame, Match } from './vision.js';

/** Words of which nothing is hidden are read with more confidence. */
const WHOLE_WORDS = 0.98;
/** Of its bounds, a rectangle covers more. The inside of a letter does not. */
const RECTANGLE = 0.97;

/** The middle of the words, or else the nearest point of them beside what lies there. */
export function clearPointOn(frame: Frame, words: Match): Point {
  const middle = centreOf(words);
  const patch = patchAt(frame, middle, words);
  const isSmall = patch && patch.width < words.width / 2;
  return isSmall ? { ...middle, x: patch.x - 1 } : middle;
}

/** With its border. */
function patchAt(frame: Frame, point: Point, words: Match): Box | undefined {
  const within = intersection(grown(words, 0, words.height), wholeOf(frame)) ?? words;
  const border = Math.ceil(words.height / 8);
  const leastShare = words.confidence < WHOLE_WORDS ? undefined : RECTANGLE;
  const steps = [0, -border, border];
  return steps
    .flatMap((x) =>
      steps.map((y) => surfaceAt(frame, { x: point.x + x, y: point.y + y }, within, leastShare)),
    )
    .flatMap((inside) =>
      inside && Math.min(inside.width, inside.height) >= words.height / 3 ? grown(inside, border) : [],
    )
    .find((patch) => holds(patch, point));
}
