// What a window offers, by its text, where it has no accessibility tree.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { asRead } from '../../engine/sight/control-names.js';
import { dotIn } from '../../engine/sight/controls.js';
import type { View } from '../../engine/sight/view.js';
import { literal } from '../../language/template.js';
import { fieldBeside, followsTick, looksCentred, surfaceAt } from '../../vision/fields.js';
import {
  bottomOf,
  centreOf,
  contains,
  intersection,
  rightOf,
  wholeOf,
  type Box,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { HIGHEST_LINE, regionAmong, type Contents, type Entry, type Widget } from './front.js';

interface Label extends Box {
  readonly text: string;
  /** It has a wide gap on each side. */
  readonly isApart: boolean;
}

/** Below this, what was read may be an icon, and would be read otherwise on another day. */
const LEAST_CONFIDENCE = 0.5;
const MENU_BAR_HEIGHT = 32;
/** A longer text is prose. */
export const MOST_WORDS = 5;
const MOST_LABELS = 60;
/** Finding a shape floods its surface, which must not be all of a large window. */
const FIELD_REACH = 80;

export async function contentsInPicture(window: DesktopWindow, view: View): Promise<Contents> {
  const frame = await view.frame();
  const labels = (await labelsIn(window.box, view)).slice(0, MOST_LABELS);
  const region = regionAmong(await view.windows()) ?? { window: 'active' };
  const bandOf = (label: Box): Box =>
    intersection(window.box, { ...wholeOf(frame), y: label.y - FIELD_REACH, height: 2 * FIELD_REACH }) ??
    label;
  const inBar = (label: Label): boolean =>
    window.parent === undefined && contains({ ...window.box, height: MENU_BAR_HEIGHT }, label);

  const captions = labels.filter((label) => isCaption(label, frame, bandOf(label)));
  const fields = new Map<Label, Box>();
  for (const label of labels.filter((each) => !inBar(each) && !captions.includes(each))) {
    const box = fieldBeside(frame, label, bandOf(label));
    const holdsCaption = (field: Box): boolean => captions.some((each) => contains(field, dotIn(each)));
    if (box && !contains(box, dotIn(label)) && !holdsCaption(box) && !looksCentred(frame, box))
      fields.set(label, box);
  }
  // Of two labels with one box, that on its line names it. The other may be a check box's.
  for (const [label, box] of fields) {
    const isOwner = ([other, its]: [Label, Box]): boolean => isLevel(other, box) && !!intersection(its, box);
    if (box.y >= bottomOf(label) && [...fields].some(isOwner)) fields.delete(label);
  }
  // What has been typed is no control.
  const isValue = (label: Label): boolean =>
    [...fields.values()].some((box) => box.height <= HIGHEST_LINE && contains(box, dotIn(label)));

  const widgets = labels.flatMap((label): Widget[] => {
    // The dots around a button that has the keyboard may be read too.
    const name = asRead(label.text).replace(/\.+$/, '');
    const widget = (role: Widget['role'], words: string, box: Box): Widget => {
      const twins = labels.filter((other) => asRead(other.text).toLowerCase() === words.toLowerCase());
      const index = twins.length > 1 ? twins.indexOf(label) : undefined;
      const target = {
        text: literal(words),
        exact: (role === 'text' && label.isApart) || undefined,
        index,
        region,
      };
      return {
        role,
        name: words,
        key: JSON.stringify([role, words.toLowerCase(), index]),
        target,
        box,
        page: '',
      };
    };
    if (isValue(label)) return [];
    const field = fields.get(label);
    // The entries of a bar stand as close as the words of a phrase.
    if (inBar(label) && !captions.includes(label))
      return name.split(' ').map((word) => widget('menuitem', word, label));
    if (name.split(' ').length > MOST_WORDS || /\s.*[^.][.?!]$/.test(label.text)) return [];
    if (followsTick(frame, label)) return [{ ...widget('text', name, label), hasTick: true }];
    const asField = field ? [widget('textbox', name, field)] : [];
    // A heading or a row may stand above a field too.
    return label.text.endsWith(':') ? asField : [...asField, widget('text', name, label)];
  });
  return { widgets, page: '' };
}

/** The first words of each line. The rest is its shortcut. */
export async function entriesInPicture(popup: Box, view: View): Promise<Entry[]> {
  const labels = await labelsIn(popup, view);
  return labels
    .filter((label) => !labels.some((other) => other.x < label.x && isLevel(other, label)))
    .map(({ text }) => ({ name: asRead(text), role: 'menuitem', isEnabled: true }));
}

async function labelsIn(box: Box, view: View): Promise<Label[]> {
  const region = intersection(box, wholeOf(await view.frame()));
  if (!region) return [];
  const apart = await view.texts(region, { quick: true });
  return (await view.texts(region, { quick: true, endsAtSides: true })).flatMap(
    ({ text = '', confidence, x, y, width, height }) => {
      // A tick or an arrow may be read as a part of it.
      const words = text.replace(/^[^\p{L}\p{N}]+ | [^\p{L}\p{N}]+$/gu, '');
      const isWords = confidence >= LEAST_CONFIDENCE && /\p{L}.*\p{L}|\p{N}|\p{Lo}/u.test(words);
      const isApart = apart.some((label) => label.x === x && label.text === text);
      return isWords ? { text: words, isApart, x, y, width, height } : [];
    },
  );
}

/** It stands in the middle of a box of its own, as on a button. */
function isCaption(label: Label, frame: Frame, within: Box): boolean {
  const box = surfaceAt(frame, { x: rightOf(label) + 4, y: centreOf(label).y }, within);
  if (!box || !contains(box, dotIn(label)) || box.height >= 4 * label.height) return false;
  return Math.abs(centreOf(box).x - centreOf(label).x) < label.height;
}

function isLevel(a: Box, b: Box): boolean {
  return Math.abs(centreOf(a).y - centreOf(b).y) < a.height / 2;
}
