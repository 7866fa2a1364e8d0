// What tells a spin button from a plain field and from a text area, in the picture.
import { islandsIn, marksIn } from './fields.js';
import { bottomOf, boxAround, dotAt, grown, intersection, rightOf, wholeOf, type Box } from './geometry.js';
import { contrastIn, hasEdgeIn } from './pixels.js';
import type { Frame } from './vision.js';

/** Of 255. */
const FAINTEST_BORDER = 6;
const FAINTEST_SIGN = 30;
/** A button that is joined to a field may be a little higher or lower than the field's inside. */
const SLACK = 2;

/** Whether buttons, or anything else that is no text, stand at the end of the box: joined to it, or within it. */
export function endsInButtons(frame: Frame, box: Box, label: Box): boolean {
  const isApart = islandsIn(frame, grown(box, -(box.height >> 3), -SLACK), FAINTEST_SIGN).length > 0;
  return isApart || goesOn(frame, box, label) || fillsItsEnd(frame, box);
}

/** Whether what is written in the box stands halfway down it. In a text area, it would begin at the top. */
export function holdsOneLine(frame: Frame, box: Box): boolean {
  const beforeButtons = { ...box, width: Math.max(box.width - box.height, box.width >> 1) };
  return [box, beforeButtons].some((part) => {
    const marks = marksIn(frame, part);
    if (marks.length === 0) return false;
    const writing = boxAround(marks);
    const [above, below] = [writing.y - box.y, bottomOf(box) - bottomOf(writing)];
    return Math.min(above, below) > box.height / 5 && Math.abs(above - below) < box.height / 5;
  });
}

/** Its upper and lower edges run on, further than a border and a focus ring would. */
function goesOn(frame: Frame, box: Box, label: Box): boolean {
  const hasEdgeAt = (x: number, y: number): boolean => {
    const across = intersection(grown(dotAt({ x, y }), 0, SLACK), wholeOf(frame));
    return across !== undefined && contrastIn(frame, across) >= FAINTEST_BORDER;
  };
  const length = Math.ceil(Math.min(Math.max(7, 0.7 * label.height), box.height / 3));
  const past = Array.from({ length }, (_, away) => rightOf(box) + away);
  return past.every((x) => hasEdgeAt(x, box.y) && hasEdgeAt(x, bottomOf(box)));
}

/** Something reaches from its top to its bottom there, as no letter does. */
function fillsItsEnd(frame: Frame, box: Box): boolean {
  const corner = box.height >> 2;
  const width = Math.min(box.height, box.width >> 1);
  const end = { x: rightOf(box) - corner - width, width, height: SLACK };
  return [box.y, bottomOf(box) - SLACK].every((y) => hasEdgeIn(frame, { ...end, y }, FAINTEST_BORDER));
}
