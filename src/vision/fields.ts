// The shapes of a form, for programs that have no accessibility tree: a field's box, the marks in it, an opened list.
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
  type Point,
} from './geometry.js';
import { difference, differenceAt, hasEdgeIn, holds } from './pixels.js';
import type { Frame } from './vision.js';

/** Neighbouring pixels of one surface differ by no more in any channel, on a gradient too. */
const SAME_SURFACE = 5;
const INK = 60;
/** The pale selection of a field that has lost the keyboard differs from its ground by more. */
const SELECTION = 25;
const CARET_WIDTH = 2;
/** The channels of a dark theme's info bar lie so much further apart than those of its window. */
const FAINTEST_TINT = 8;
/** How far inside its first pixel a border may end. */
const BORDER_DEPTHS = [1, 2, 3, 4, 6];

/** The inside of the box that is next after the label: on its right, else below it, else around it. */
export function fieldBeside(frame: Frame, label: Box, within: Box): Box | undefined {
  return (
    fieldInLine(frame, label, within, 1) ??
    fieldBelow(frame, label, within) ??
    boxAround(frame, label, within)
  );
}

/** @param side 1 for the right of the label, and -1 for its left. */
export function fieldInLine(frame: Frame, label: Box, within: Box, side: 1 | -1): Box | undefined {
  const start = { x: side > 0 ? rightOf(label) + 2 : label.x - 3, y: centreOf(label).y };
  // A colon or an asterisk may follow the words. Anything else that is no box belongs to another field.
  return firstBox(frame, label, within, start, { x: side, y: 0 }, 2 * lineOf(label), Infinity);
}

export function fieldBelow(frame: Frame, label: Box, within: Box): Box | undefined {
  const line = lineOf(label);
  const start = { x: label.x + line, y: bottomOf(label) + 2 };
  const box = firstBox(frame, label, within, start, { x: 0, y: 1 }, line / 2, 2.5 * line);
  return box && !isHighlight(frame, box) ? box : undefined;
}

function lineOf(words: Box): number {
  return Math.max(words.height, 10);
}

/** A row that is selected, or a check box under the pointer, has words on a ground of its own, but no border. */
function isHighlight(frame: Frame, box: Box): boolean {
  // Clear of a rounded corner.
  const x = Math.max(centreOf(box).x, rightOf(box) - (box.height >> 1));
  const hasBorder = (y: number, step: number): boolean =>
    [1, 2].some(
      (away) => difference(frame, { x, y: y + away * step }, { x, y: y + 4 * step }) > SAME_SURFACE,
    );
  return !hasBorder(box.y, -1) && !hasBorder(bottomOf(box) - 1, 1) && marksIn(frame, box).length > 0;
}

/** Whether a small square or ring stands right before the words, as that of a check box does. */
export function followsTick(frame: Frame, words: Box): boolean {
  const line = lineOf(words);
  const around = intersection(grown(words, 3 * line, line), wholeOf(frame)) ?? words;
  return [0.7, 1, 1.3].some((share) => {
    const seed = { x: words.x - Math.round(share * line), y: centreOf(words).y };
    const { width = 0, height = 0 } = surfaceAt(frame, seed, around) ?? {};
    return height >= line / 2 && height <= 2 * line && Math.abs(width - height) <= 2;
  });
}

function firstBox(
  frame: Frame,
  label: Box,
  within: Box,
  start: Point,
  step: Point,
  forgiven: number,
  reach: number,
): Box | undefined {
  const along = (distance: number): Point => ({
    x: start.x + step.x * distance,
    y: start.y + step.y * distance,
  });
  for (let distance = 1; distance < reach && holds(within, along(distance)); distance++) {
    if (difference(frame, along(distance - 1), along(distance)) <= SAME_SURFACE) continue;
    for (const depth of BORDER_DEPTHS) {
      const box = surfaceAt(frame, along(distance + depth), within);
      if (box && isFieldShaped(box, label) && !intersection(box, label))
        return pastSelection(frame, box, within);
    }
    if (distance > forgiven) return undefined;
  }
  return undefined;
}

/** Text that is selected lies on a surface of its own, right beside which the field goes on in another colour. */
function pastSelection(frame: Frame, box: Box, within: Box): Box {
  const seed = { x: rightOf(box) + CARET_WIDTH, y: centreOf(box).y };
  if (!holds(within, seed) || difference(frame, seed, { x: rightOf(box) - 1, y: box.y }) < SELECTION)
    return box;
  const reach = (x: number, y: number): number => {
    const at = (steps: number): Point => ({ x: seed.x + steps * x, y: seed.y + steps * y });
    for (let steps = 1; holds(within, at(steps)); steps++)
      if (difference(frame, at(steps - 1), at(steps)) > SAME_SURFACE) return steps;
    return Infinity;
  };
  const [right, height] = [reach(1, 0), reach(0, -1) + reach(0, 1) - 1];
  // The arrow of a list is no wider than it is high.
  const goesOn = right < Infinity && right > 1.5 * height && height >= box.height && height < 2 * box.height;
  // The ground between two other fields has that shape too, but is not closed.
  const rest = goesOn && marksIn(frame, box).length > 0 ? surfaceAt(frame, seed, within, 0) : undefined;
  if (!rest || rest.height >= 2 * box.height) return box;
  return union(box, { x: seed.x, y: seed.y - reach(0, -1) + 1, width: right, height });
}

/** The words may be a hint inside the field itself. */
function boxAround(frame: Frame, label: Box, within: Box): Box | undefined {
  const box = surfaceAt(frame, { x: rightOf(label) + 3, y: centreOf(label).y }, within);
  const isHint =
    box && contains(box, label) && box.height < 4 * label.height && box.width > 1.5 * label.width;
  return isHint && label.x - box.x < rightOf(box) - rightOf(label) - label.height ? box : undefined;
}

function isFieldShaped({ width, height }: Box, label: Box): boolean {
  return height >= Math.max(10, 0.9 * label.height) && width >= Math.max(20, 1.5 * label.height);
}

/**
 * The bounds of the surface at the point, if it is a closed rectangle with at most some writing on it.
 * @param leastShare Of its bounds, that it must cover.
 */
export function surfaceAt(frame: Frame, seed: Point, within: Box, leastShare = 0.6): Box | undefined {
  const inside = grown(within, -1);
  if (!holds(inside, seed)) return undefined;
  const { width } = frame;
  const isSeen = new Uint8Array(width * within.height);
  const first = within.y * width;
  // Depth first, so that a surface which is not closed is soon found to reach the edge.
  const open = [seed.y * width + seed.x];
  const steps = [1, -1, width, -width];
  let [left, top, right, bottom, area] = [seed.x, seed.y, seed.x, seed.y, 0];
  for (let index = open.pop(); index !== undefined; index = open.pop()) {
    if (isSeen[index - first]) continue;
    const at = { x: index % width, y: Math.floor(index / width) };
    if (!holds(inside, at)) return undefined;
    isSeen[index - first] = 1;
    area++;
    left = Math.min(left, at.x);
    right = Math.max(right, at.x);
    top = Math.min(top, at.y);
    bottom = Math.max(bottom, at.y);
    for (const step of steps)
      if (!isSeen[index + step - first] && differenceAt(frame, index, index + step) <= SAME_SURFACE)
        open.push(index + step);
  }
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return area > leastShare * bounds.width * bounds.height ? bounds : undefined;
}

/** What stands out from the field's ground, as one box for each run of columns. A caret is left out. */
export function marksIn(frame: Frame, field: Box): Box[] {
  const marks = inkIn(frame, field);
  return endsInCaret(marks) ? marks.slice(0, -1) : marks;
}

export function showsCaret(frame: Frame, field: Box): boolean {
  return endsInCaret(inkIn(frame, field));
}

/**
 * Whether the words in the box stand in its middle, as on a button.
 * @param leastMargin Words that come nearer to its side may just fill a field.
 */
export function looksCentred(frame: Frame, box: Box, leastMargin = box.height / 2): boolean {
  const marks = marksIn(frame, box);
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last || marks.length < 3) return false;
  const [left, right] = [first.x - box.x, rightOf(box) - rightOf(last)];
  return left >= leastMargin && Math.abs(left - right) <= box.height / 6;
}

/** Whether the box is a button, or a panel with one across its middle. */
export function hasButtonInMiddle(frame: Frame, box: Box): boolean {
  const { x, y } = centreOf(box);
  // The very middle may be on a letter.
  const faces = [-1, 0, 1].map((side) => surfaceAt(frame, { x, y: y + side * (box.height >> 2) }, box));
  return [box, ...faces].some((face) => face && looksCentred(frame, face));
}

/** Whether a framed box, large enough for a few words like the label's, lies in the box. Selected text has no frame. */
export function holdsFramedBox(frame: Frame, box: Box, label: Box): boolean {
  const isFramed = ({ x, y, height }: Box): boolean =>
    [1, 2].some((away) =>
      [0, -5].every(
        (side) =>
          difference(frame, { x: x - away, y: y + (height >> 1) }, { x: x + side, y: y + (height >> 1) }) >
          SAME_SURFACE,
      ),
    );
  for (let y = box.y; y < bottomOf(box); y += Math.ceil(label.height / 4)) {
    for (let [start, x] = [box.x, box.x + 1]; x < rightOf(box); x++) {
      if (difference(frame, { x: x - 1, y }, { x, y }) <= SAME_SURFACE) continue;
      const isLong = start > box.x && x - start >= 3 * label.height;
      const inner = isLong ? surfaceAt(frame, { x: (start + x) >> 1, y }, box) : undefined;
      if (inner && isFieldShaped(inner, label) && isFramed(inner)) return true;
      start = x;
    }
  }
  return false;
}

/** Its edge or its middle has the colour of the label's ground, as a panel would that lies there. */
export function mayBePanel(frame: Frame, box: Box, label: Box): boolean {
  const ground = { x: label.x, y: Math.max(0, label.y - 2) };
  const { x, y } = centreOf(box);
  return [box.y + 2, y].some((row) => difference(frame, ground, { x, y: row }) <= SAME_SURFACE);
}

/** Whether the words stand on a tinted band that runs across most of the window, as in a bar with a message. */
export function isOnTintedBand(frame: Frame, words: Box, window: Box): boolean {
  const within = intersection(window, wholeOf(frame));
  const ground = { x: words.x - 1, y: words.y };
  if (!within || !holds(within, ground)) return false;
  const reach = (from: Point, x: number, y: number): number => {
    const at = (steps: number): Point => ({ x: from.x + steps * x, y: from.y + steps * y });
    let steps = 0;
    while (holds(within, at(steps + 1)) && difference(frame, from, at(steps + 1)) <= SAME_SURFACE) steps++;
    return steps;
  };
  const [top, bottom] = [ground.y - reach(ground, 0, -1), ground.y + reach(ground, 0, 1)];
  // Its top line passes above its icon and its buttons.
  const corner = { x: ground.x, y: top };
  const isBand =
    reach(corner, -1, 0) + reach(corner, 1, 0) > within.width / 2 && bottom - top < within.width / 4;
  const beside = [top - 4, bottom + 4].map((y) => ({ x: ground.x, y })).filter((each) => holds(within, each));
  return isBand && beside.some((each) => tintAt(frame, ground) - tintAt(frame, each) >= FAINTEST_TINT);
}

/** The widths of what stands by itself in the line, after the first thing that is drawn there. */
export function islandsIn(frame: Frame, line: Box, contrast: number): number[] {
  const runs: { left: number; right: number }[] = [];
  for (let x = line.x + 1; x < rightOf(line); x++) {
    if (!hasEdgeIn(frame, { ...line, x: x - 1, width: 2 }, contrast)) continue;
    const last = runs.at(-1);
    if (last && x - last.right <= line.height) last.right = x;
    else runs.push({ left: x, right: x });
  }
  return runs
    .slice(1)
    .map(({ left, right }) => right - left)
    .filter((width) => width > CARET_WIDTH);
}

function tintAt({ data, width }: Frame, { x, y }: Point): number {
  const channels = data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3);
  return Math.max(...channels) - Math.min(...channels);
}

function endsInCaret(marks: readonly Box[]): boolean {
  const last = marks.at(-1);
  return last !== undefined && last.width <= 2 && marks.every(({ height }) => height <= last.height);
}

function inkIn(frame: Frame, field: Box): Box[] {
  const ground = { x: rightOf(field) - 2, y: field.y + 1 };
  const marks: Box[] = [];
  for (let x = field.x + 1; x < rightOf(field) - 1; x++) {
    for (let y = field.y + 1; y < bottomOf(field) - 1; y++) {
      if (difference(frame, ground, { x, y }) < INK) continue;
      const [last, pixel] = [marks.at(-1), { x, y, width: 1, height: 1 }];
      if (last && rightOf(last) >= x) marks[marks.length - 1] = union(last, pixel);
      else marks.push(pixel);
    }
  }
  return marks;
}

/** Whether the marks are a row of dots or asterisks. */
export function looksMasked(marks: readonly Box[]): boolean {
  // The last may have run into the caret.
  const [first, ...others] = marks.slice(0, -1);
  if (!first || others.length < 2 || first.height > 1.3 * first.width) return false;
  return others.every(
    ({ y, width, height }) => y === first.y && height === first.height && Math.abs(width - first.width) <= 1,
  );
}
