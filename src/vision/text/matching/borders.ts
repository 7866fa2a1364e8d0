// Lines in the picture that part one text from another.
import { bottomOf, type Box, rightOf } from '../../geometry.js';
import type { Frame } from '../../vision.js';
import type { Word } from '../words.js';

/** The least change of colour that makes a rule, or the edge of a highlighted row. */
const FAINTEST_RULE = 6;
const LEAST_SHARE_OF_RULE = 0.9;
/** In ascents: how far above and below its caption a button's edge may lie. */
const DEEPEST_PADDING = 2;
const OVERHANG = 2;

/** Whether a level line crosses the whole of an area. */
export function hasRuleIn(frame: Frame, area: Box): boolean {
  for (let y = Math.max(1, area.y); y < Math.min(frame.height, bottomOf(area)); y++)
    if (changedShare(frame, y * frame.width + area.x, area.width, 1, frame.width) >= LEAST_SHARE_OF_RULE)
      return true;
  return false;
}

/** Two buttons or cells side by side. A label beside its field is not that, since only one of them has a frame. */
export function areInSeparateFrames(frame: Frame, left: Word, right: Word): boolean {
  const columns = Array.from({ length: right.x - rightOf(left) - 1 }, (_, at) =>
    changedShare(frame, left.y * frame.width + rightOf(left) + 1 + at, left.height, frame.width, 1),
  );
  // On a picture or a texture, any column may pass for a side.
  const isPlain = columns.filter((share) => share === 0).length >= columns.length / 2;
  const hasSide = isPlain && columns.some((share) => share >= LEAST_SHARE_OF_RULE);
  return hasSide && [left, right].every((word) => isFramed(frame, word));
}

/** The side of a tab or a field, which unlike a letter reaches above and below the words. */
export function hasSideBetween(frame: Frame, left: Word, right: Word): boolean {
  const top = Math.max(0, left.y - OVERHANG);
  const height = Math.min(frame.height - top, left.ascent + 2 * OVERHANG);
  for (let x = rightOf(left) + 1; x < right.x; x++)
    if (changedShare(frame, top * frame.width + x, height, frame.width, 1) === 1) return true;
  return false;
}

function isFramed(frame: Frame, word: Word): boolean {
  const height = DEEPEST_PADDING * word.ascent;
  return [word.y - height, bottomOf(word) + 1].every((y) => hasRuleIn(frame, { ...word, y, height }));
}

/** The share of a line's pixels that differ from those beside them. `along` and `across` are distances in pixels of the frame. */
function changedShare({ data }: Frame, first: number, length: number, along: number, across: number): number {
  let changed = 0;
  for (let index = 0, at = first * 4; index < length; index++, at += along * 4) {
    const step = (channel: number): number =>
      Math.abs((data[at + channel] ?? 0) - (data[at + channel - across * 4] ?? 0));
    if (Math.max(step(0), step(1), step(2)) >= FAINTEST_RULE) changed++;
  }
  return changed / length;
}
