// Whether what was typed showed on the screen. What did not is a secret.
import { isDeepStrictEqual } from 'node:util';
import { distance } from 'fastest-levenshtein';
import type { Scene } from '../../session/targets/scene.js';
import { looksMasked, marksIn } from '../../vision/fields.js';
import { changedArea } from '../../vision/pixels.js';
import { bottomOf, grown, intersection, rightOf, union, wholeOf, type Box } from '../../vision/geometry.js';
import type { Frame, Vision } from '../../vision/vision.js';
import type { Typing } from './gestures.js';
import { activeWindow } from './scenes.js';

/** The share of a text that may be misread. */
const MISREAD = 0.25;
const SHORTEST_EXCERPT = 8;
/** The dot of an i is no further from its stem. */
const GAP_IN_LINE = 3;
const WIDEST_CARET = 3;

/** @param field Its box, where the program has no tree. */
export async function hasShown(
  text: string,
  { before, control, sightings }: Typing,
  field: Box | undefined,
  vision: Vision,
): Promise<boolean> {
  const wanted = squeezed(text);
  const values = sightings.flatMap((each) => each.control?.value ?? []);
  if (wanted === '' || values.some((value) => value !== control?.value && squeezed(value).includes(wanted)))
    return true;
  for (const { frame } of sightings.toReversed()) {
    const areas = field ? [field] : changedLines(before, frame);
    const readings: string[] = [];
    for (const area of areas) {
      const region = field ?? intersection(grown(area, 3), wholeOf(frame));
      if (!region || looksMasked(marksIn(frame, region))) continue;
      const { matches } = await vision.findText(frame, text.trim(), { region, extent: 'substring' });
      if (matches.length > 0) return true;
      readings.push(squeezed(await vision.readText(frame, { region })));
    }
    const reading = readings.join('');
    // Text that is too long for its field shows only in part.
    const isExcerpt =
      field && reading.length >= SHORTEST_EXCERPT && isFull(frame, field) && has(wanted, reading);
    if (has(reading, wanted) || isExcerpt) return true;
  }
  return false;
}

/** What has changed in the window that had the keyboard, as one box for each run of rows. */
export function changedLines(before: Scene, after: Frame): Box[] {
  const within = intersection(activeWindow(before)?.box ?? wholeOf(after), wholeOf(after));
  if (!within || before.frame.data.length !== after.data.length) return [];
  const lines: Box[] = [];
  for (let y = within.y; y < bottomOf(within); y++) {
    const [last, row] = [lines.at(-1), changedArea(before.frame, after, { ...within, y, height: 1 })];
    if (row && last && y - bottomOf(last) <= GAP_IN_LINE) lines[lines.length - 1] = union(last, row);
    else if (row) lines.push(row);
  }
  return lines.filter(({ width }) => width > WIDEST_CARET);
}

/** A field also changes without a key: it lights up under the pointer, or loses its selection when another gets one. */
export function isWrittenIn(field: Box, { before, sightings }: Typing): boolean {
  const was = marksIn(before.frame, field);
  return sightings.some(({ frame }, at) => {
    const now = marksIn(frame, field);
    if (at === 0) return !isDeepStrictEqual(was, now);
    const [end, newEnd] = [was.at(-1), now.at(-1)];
    return end && newEnd ? Math.abs(rightOf(end) - rightOf(newEnd)) > field.height / 2 : end !== newEnd;
  });
}

function isFull(frame: Frame, field: Box): boolean {
  const marks = marksIn(frame, field);
  return rightOf(marks.at(-1) ?? field) - (marks[0]?.x ?? rightOf(field)) > 0.8 * field.width;
}

function has(whole: string, part: string): boolean {
  const allowed = Math.floor(part.length * MISREAD);
  for (let at = 0; at <= Math.max(0, whole.length - part.length); at++)
    if (distance(whole.slice(at, at + part.length), part) <= allowed) return true;
  return false;
}

function squeezed(text: string): string {
  return text.replace(/\s/g, '').toLowerCase();
}
