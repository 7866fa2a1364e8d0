// Which box in the picture a label names, where there is no tree to tell.
import { isNote } from '../../desktop/controls/controls.js';
import type { Target } from '../../language/model.js';
import { quote } from '../../language/values.js';
import {
  fieldBelow,
  fieldBeside,
  fieldInLine,
  followsTick,
  hasButtonInMiddle,
  holdsFramedBox,
  marksIn,
  surfaceAt,
} from '../../vision/fields.js';
import {
  bottomOf,
  centreOf,
  contains,
  grown,
  intersection,
  rightOf,
  union,
  wholeOf,
  type Box,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Aim } from '../sight/aim.js';
import { captionsIn } from '../sight/captions.js';
import { dotIn } from '../sight/controls.js';
import type { Viewpoint } from '../sight/viewpoint.js';

const REMEDY = 'Name the field itself, with a point or an image';
/** From the end of some words to the ground that they are written on. */
const CLEARANCE = 2;
/** What lies this near the inside of a box may be its frame. */
const BORDER = 6;
const WORD = /\p{L}{2}/u;
/** What follows a number: "pixels", "MB". */
const UNIT = /^(?:\p{Ll}|.{1,3}$)/u;

type Words = Box & { readonly text: string };

interface Form {
  readonly frame: Frame;
  /** The part of the frame that it takes up. */
  readonly within: Box;
  readonly viewpoint: Viewpoint;
}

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
  const [label, form] = [aim.box, { frame, within, viewpoint }];
  const next = fieldBeside(frame, label, within);
  if (!next) return `the text is there, but no box is right of or below it. ${REMEDY}`;
  if (field.offset) return next;
  const box = await inOwnColumn(label, next, form);
  if (!box) return `a box is beside the text and another below it, and either may be meant. ${REMEDY}`;
  if (holdsFramedBox(frame, box, label))
    return `the box beside the text is a panel, with other boxes in it. ${REMEDY}`;
  const isBeside = box.y < bottomOf(label);
  const above = isBeside && field.kind === 'text' && (await lineAbove(aim, box, viewpoint));
  if (above) return `the text is only the last line of a label, under ${quote(above)}`;
  const doubt = await (isBeside ? doubtBeside : doubtBelow)(label, box, form);
  return doubt ? `${doubt}. ${REMEDY}` : box;
}

/** Where labels stand above their boxes, one may lead to a box of the next column. Gives nothing if that cannot be told. */
async function inOwnColumn(label: Box, next: Box, form: Form): Promise<Box | undefined> {
  const below = fieldInOtherColumn(label, next, form);
  if (!below) return next;
  return !mayBeLevel(label, next) && (await labelAbove(next, form)) ? below : undefined;
}

async function doubtBeside(label: Box, box: Box, form: Form): Promise<string | undefined> {
  const between = await wordsBetween(label, box, form);
  if (between) return `the box beside the text may be that of ${quote(between)}`;
  if (!(await mayBeMirrored(label, box, form))) return undefined;
  return 'the box left of the text may be its own, in a form that runs from right to left';
}

async function doubtBelow(label: Box, box: Box, form: Form): Promise<string | undefined> {
  const value = await wordsInLine(label, box, form);
  if (value) return `${quote(value)} stands beside the text, so the box below may be another's`;
  // Words after a box are a unit or a note, if the text begins where the box does.
  const isFlush = label.x - box.x <= label.height;
  const own = (await labelInLine(box, -1, form)) ?? (isFlush ? undefined : await labelInLine(box, 1, form));
  return own && `the box below the text is that of ${quote(own.text)}`;
}

/** "Name" does not mean the field of "Last name". What follows the words may be a mark, a unit or the field's own text. */
async function longerLabel({ box, match }: Aim, viewpoint: Viewpoint): Promise<string | undefined> {
  if (match?.wholeLabel !== false) return undefined;
  const row = { x: 0, y: box.y, width: rightOf(box), height: box.height };
  const { text } = (await captionsOnLine(row, viewpoint)).find((label) => contains(label, dotIn(box))) ?? {};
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
  const line = lines.find((each) => WORD.test(each.text) && label.y - bottomOf(each) < label.height);
  return line && !match?.text?.includes(line.text) ? line.text : undefined;
}

/** A label that is wrapped, or stands higher or lower, lies off the line that leads to the box. */
async function wordsBetween(label: Box, box: Box, { frame, viewpoint }: Form): Promise<string | undefined> {
  const gap = { ...box, x: rightOf(label), width: box.x - rightOf(label) - BORDER };
  if (gap.width < 2 * label.height || marksIn(frame, gap).length === 0) return undefined;
  const words = await captionsIn({ ...box, x: label.x, width: box.x - label.x }, viewpoint);
  return words.find(({ x, text }) => x >= gap.x && WORD.test(text) && !isNote(text))?.text;
}

/** The text may name a box on its left, unless the one on its right fits it and no other. */
async function mayBeMirrored(label: Box, right: Box, form: Form): Promise<boolean> {
  const left = fieldInLine(form.frame, label, form.within, -1);
  if (!left) return false;
  const own = await labelOnLeft(left, form);
  if (own && (mayBeLevel(own, left) || isLevel(label, right))) return rowEndsInLabel(right, form);
  const isField = isFieldOf(label, left, form);
  const isNearer = label.x - rightOf(left) <= right.x - rightOf(label);
  if (isField && isNearer) return true;
  // A panel may cover the text's own field. What takes up half the form's height is a side bar.
  const isRival = isField || (isNearer && left.height < form.within.height / 2);
  return isRival && (!isLevel(label, right) || (await labelInLine(right, 1, form)) !== undefined);
}

/** One that can be no other field's. */
async function labelOnLeft(box: Box, form: Form): Promise<Words | undefined> {
  const words = await labelInLine(box, -1, form);
  if (!words || fieldInOtherColumn(words, box, form)) return undefined;
  const further = fieldInLine(form.frame, words, form.within, -1);
  return !further || !isFieldOf(words, further, form) || (await labelOnLeft(further, form))
    ? words
    : undefined;
}

/** A row of fields with a label at each end can be read either way. */
async function rowEndsInLabel(box: Box, form: Form): Promise<boolean> {
  const { frame, within } = form;
  const words = await labelInLine(box, 1, form);
  if (!words || !isLevel(words, box) || followsTick(frame, words)) return false;
  const further = fieldInLine(frame, words, within, 1);
  return further ? rowEndsInLabel(further, form) : !UNIT.test(words.text) && !isNote(words.text);
}

function isFieldOf(words: Box, box: Box, { frame }: Form): boolean {
  return isLevel(words, box) && !hasButtonInMiddle(frame, box);
}

/** Other words over the box that is below the label. */
async function wordsInLine(label: Box, box: Box, { viewpoint }: Form): Promise<string | undefined> {
  const { x, width } = union(label, box);
  const line = await captionsOnLine({ ...label, x, width }, viewpoint);
  return line.find((words) => !intersection(words, label) && !isNote(words.text))?.text;
}

/** The line is only as high as one word of it. The letters of another may reach higher or lower. */
async function captionsOnLine(line: Box, viewpoint: Viewpoint): Promise<Words[]> {
  const strip = intersection(grown(line, 0, line.height >> 1), wholeOf(await viewpoint.view.frame()));
  const isOnLine = (words: Box): boolean =>
    (intersection(words, line)?.height ?? 0) > Math.min(words.height, line.height) / 2;
  return strip ? (await captionsIn(strip, viewpoint)).filter(isOnLine) : [];
}

/**
 * Words that lie in a box of their own are the text of another field, or a button's.
 * @param side -1 for the words on the left of the box, and 1 for those on its right.
 */
async function labelInLine(box: Box, side: 1 | -1, form: Form): Promise<Words | undefined> {
  const { frame, within, viewpoint } = form;
  const [x, end] = side < 0 ? [within.x, box.x] : [rightOf(box), rightOf(within)];
  const line = x < end ? await captionsIn({ ...box, x, width: end - x }, viewpoint) : [];
  const [words] = line.sort((a, b) => (side < 0 ? rightOf(b) - rightOf(a) : a.x - b.x));
  if (!words || !WORD.test(words.text)) return undefined;
  const ground = surfaceAt(frame, { x: rightOf(words) + CLEARANCE, y: centreOf(words).y }, within);
  if (ground && !contains(ground, box)) return undefined;
  if (!mayBeLevel(words, box) && fieldInOtherColumn(words, box, form)) return undefined;
  const named = fieldInLine(frame, words, within, side < 0 ? 1 : -1);
  return named && intersection(named, box) ? words : undefined;
}

async function labelAbove(box: Box, { frame, within, viewpoint }: Form): Promise<string | undefined> {
  const strip = intersection({ ...grown(box, BORDER, 0), y: box.y - box.height - BORDER }, within);
  const namesBox = (words: Box): boolean => {
    const named = fieldBelow(frame, words, within);
    return named !== undefined && intersection(named, box) !== undefined;
  };
  const line = strip && (await captionsIn({ ...strip, height: box.y - strip.y }, viewpoint));
  return line?.find(namesBox)?.text;
}

/** The field below the words, if it ends before the box on their right begins. */
function fieldInOtherColumn(words: Box, right: Box, { frame, within }: Form): Box | undefined {
  const below = right.x >= rightOf(words) ? fieldBelow(frame, words, within) : undefined;
  return below && rightOf(below) <= right.x && !hasButtonInMiddle(frame, below) ? below : undefined;
}

/** The box has one line, and the words stand as high as the text in it. */
function isLevel(words: Box, box: Box): boolean {
  return hasOneLine(box, words) && Math.abs(centreOf(words).y - centreOf(box).y) <= words.height / 3;
}

/** The label of a tall box may stand anywhere beside it. */
function mayBeLevel(words: Box, box: Box): boolean {
  return !hasOneLine(box, words) || isLevel(words, box);
}

function hasOneLine(box: Box, words: Box): boolean {
  return box.height < 4 * words.height;
}
