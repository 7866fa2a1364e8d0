// Which box in the picture a label names, where there is no tree to tell.
import { isNote } from '../../desktop/controls/controls.js';
import type { Target } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { fieldBeside, holdsFramedBox, surfaceAt } from '../../vision/fields.js';
import { bottomOf, centreOf, contains, intersection, rightOf, type Box } from '../../vision/geometry.js';
import type { Aim } from '../sight/aim.js';
import { captionsIn } from '../sight/captions.js';
import { dotIn } from '../sight/controls.js';
import type { Viewpoint } from '../sight/viewpoint.js';

const REMEDY = 'Name the field itself, with a point or an image';
/** From the end of some words to the ground that they are written on. */
const CLEARANCE = 2;

/** Gives why there is none, in words, if it names none. */
export async function boxOfLabel(
  field: Target,
  aim: Aim,
  within: Box,
  viewpoint: Viewpoint,
): Promise<Box | string> {
  const longer = field.kind === 'text' && (await longerLabel(aim, viewpoint));
  if (longer) return `there is only ${quote(longer)}`;
  const frame = await viewpoint.view.frame();
  const box = fieldBeside(frame, aim.box, within);
  if (!box) return `the text is there, but no box is right of or below it. ${REMEDY}`;
  if (field.offset) return box;
  if (holdsFramedBox(frame, box, aim.box))
    return `the box beside the text is a panel, with other boxes in it. ${REMEDY}`;
  if (box.y < bottomOf(aim.box)) {
    const above = field.kind === 'text' && (await lineAbove(aim, box, viewpoint));
    return above ? `the text is only the last line of a label, under ${quote(above)}` : box;
  }
  const value = await wordsAfter(aim.box, box, viewpoint);
  if (value) return `${quote(value)} stands beside the text, so the box below may be another's. ${REMEDY}`;
  const own = await labelBefore(box, within, viewpoint);
  return own ? `the box below the text is that of ${quote(own)}. ${REMEDY}` : box;
}

/** "Name" does not mean the field of "Last name". What follows the words may be a mark, a unit or the field's own text. */
async function longerLabel({ box, match }: Aim, viewpoint: Viewpoint): Promise<string | undefined> {
  if (match?.wholeLabel !== false) return undefined;
  const row = { x: 0, y: box.y, width: rightOf(box), height: box.height };
  const { text } = (await captionsIn(row, viewpoint)).find((label) => contains(label, dotIn(box))) ?? {};
  return /\p{L}{2} $/u.test(text?.slice(0, -(match.text ?? '').length) ?? '') ? text : undefined;
}

/** Of a label that is wrapped beside its box, unless it is among the words that were found. */
async function lineAbove(
  { box: label, match }: Aim,
  box: Box,
  viewpoint: Viewpoint,
): Promise<string | undefined> {
  if (label.y - box.y < label.height || rightOf(label) > box.x) return undefined;
  const y = Math.max(box.y, label.y - 2 * label.height);
  const lines = await captionsIn({ ...label, y, height: label.y - y }, viewpoint);
  const line = lines.find((each) => /\p{L}{2}/u.test(each.text) && label.y - bottomOf(each) < label.height);
  return line && !match?.text?.includes(line.text) ? line.text : undefined;
}

async function wordsAfter(label: Box, box: Box, viewpoint: Viewpoint): Promise<string | undefined> {
  if (rightOf(box) <= rightOf(label)) return undefined;
  const line = await captionsIn({ ...label, width: rightOf(box) - label.x }, viewpoint);
  return line.find(({ x, text }) => x >= rightOf(label) && !isNote(text))?.text;
}

/** Words that lie in a box of their own are the text of another field, or a button's. */
async function labelBefore(box: Box, within: Box, viewpoint: Viewpoint): Promise<string | undefined> {
  if (box.x <= within.x) return undefined;
  const frame = await viewpoint.view.frame();
  const line = await captionsIn({ ...box, x: within.x, width: box.x - within.x }, viewpoint);
  const [words] = line.sort((a, b) => rightOf(b) - rightOf(a));
  if (!words || !/\p{L}{2}/u.test(words.text)) return undefined;
  const ground = surfaceAt(frame, { x: rightOf(words) + CLEARANCE, y: centreOf(words).y }, within);
  const named = ground && !contains(ground, box) ? undefined : fieldBeside(frame, words, within);
  return named && intersection(named, box) ? words.text : undefined;
}
