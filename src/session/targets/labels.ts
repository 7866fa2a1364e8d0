// The words that belong to a place on the screen.
import { systemClock } from '../../system/clock.js';
import { fieldBeside, surfaceAt } from '../../vision/fields.js';
import {
  bottomOf,
  centreOf,
  contains,
  grown,
  intersection,
  rightOf,
  wholeOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Vision } from '../../vision/vision.js';
import { holds, layerAt, popupAt, windowAt, type Scene } from './scene.js';

/** Below this, what was read may be an icon, and would be read otherwise on another day. */
const LEAST_CONFIDENCE = 0.5;
/** A button reaches this far beyond its words. */
const PADDING = { across: 14, down: 8 };
const FIELD_REACH = 80;
/** Beside the point, and as many above it. */
const LABELS_TRIED = 4;
const ARROW_WIDTH = 24;
const MENU_BAR_HEIGHT = 36;

export interface Label extends Box {
  readonly text: string;
}

/** Those of the window or popup at the point. */
export async function labelsAround(scene: Scene, point: Point, vision: Vision): Promise<Label[]> {
  const labels = await vision.readLabels(scene.frame, { region: layerBoxAt(scene, point) });
  return labels.flatMap(({ text = '', confidence, x, y, width, height }) =>
    confidence >= LEAST_CONFIDENCE && /[\p{L}\p{N}]/u.test(text) ? { text, x, y, width, height } : [],
  );
}

/** The words that a click at the point is aimed at. In a menu, that is the first label of its row. */
export async function labelAt(scene: Scene, point: Point, vision: Vision): Promise<Label | undefined> {
  const labels = await labelsAround(scene, point, vision);
  const inRow = labels.filter(
    (label) => Math.abs(centreOf(label).y - point.y) <= label.height / 2 + PADDING.down,
  );
  if (popupAt(scene, point)) {
    const [nearest] = inRow.toSorted(
      (a, b) => Math.abs(centreOf(a).y - point.y) - Math.abs(centreOf(b).y - point.y),
    );
    return nearest && inRow.find((label) => label.y < bottomOf(nearest) && nearest.y < bottomOf(label));
  }
  const label = nearestTo(
    point,
    inRow.filter((each) => holds(grown(each, PADDING.across, PADDING.down), point)),
  );
  if (!label?.text.includes(' ')) return label;
  // The entries of a menu bar stand as close as the words of a phrase, and the middle of a long line is another place.
  const isOneThing = !isInMenuBar(scene, point) && Math.abs(centreOf(label).x - point.x) < 6 * label.height;
  return isOneThing ? label : nearestTo(point, await wordsOf(label, scene, vision));
}

/** One that is all letters and digits, so that a double click anywhere on it selects the same. */
export async function wordAt(scene: Scene, point: Point, vision: Vision): Promise<Label | undefined> {
  const label = await labelAt(scene, point, vision);
  const words = label?.text.includes(' ') ? await wordsOf(label, scene, vision) : label ? [label] : [];
  return words.find((word) => holds(grown(word, 0, 4), point) && /^[\p{L}\p{N}]{2,}$/u.test(word.text));
}

export function isInMenuBar(scene: Scene, point: Point): boolean {
  const window = windowAt(scene, point);
  return window !== undefined && holds({ ...window.box, height: MENU_BAR_HEIGHT }, point);
}

/** The field at the point, found by its shape as `fill` finds it, with the label that leads to it. */
export async function fieldAt(
  scene: Scene,
  point: Point,
  vision: Vision,
): Promise<{ label: Label; box: Box } | undefined> {
  const within = bandAround(scene, point);
  if (!within) return undefined;
  const labels = (await labelsAround(scene, point, vision)).filter(
    (label) => label.x < point.x && label.y < point.y + label.height && label.y > within.y,
  );
  // Each costs many floods, and a spreadsheet or a toolbar has dozens.
  const isInRow = (label: Label): boolean => Math.abs(centreOf(label).y - point.y) <= label.height;
  const nearest = [labels.filter(isInRow), labels.filter((label) => !isInRow(label))].flatMap((some) =>
    nearestFirst(point, some).slice(0, LABELS_TRIED),
  );
  for (const label of nearest.sort((a, b) => a.x - b.x)) {
    // Lets the page's input through.
    await systemClock.sleep(0);
    const box = fieldBeside(scene.frame, label, within);
    // The arrow of a list is a box of its own.
    if (!box || !holds(grown({ ...box, width: box.width + Math.min(box.height, ARROW_WIDTH) }, 2), point))
      continue;
    // What one field holds is not the label of the next.
    if (contains(box, label) || !boxOfWords(scene, label, within)) return { label, box };
  }
  return undefined;
}

/** The words in the middle of the button at the point, which may be far from them. */
export async function captionAt(scene: Scene, point: Point, vision: Vision): Promise<Label | undefined> {
  const within = bandAround(scene, point);
  const inRow = (await labelsAround(scene, point, vision)).filter(
    (label) => Math.abs(centreOf(label).y - point.y) < 2 * label.height,
  );
  const label = nearestTo(point, inRow);
  const box = within && label && boxOfWords(scene, label, within);
  const isCentred = box && Math.abs(centreOf(box).x - centreOf(label).x) < label.height;
  return isCentred && holds(box, point) ? label : undefined;
}

/** The field or button that the words are written in. */
function boxOfWords({ frame }: Scene, label: Label, within: Box): Box | undefined {
  const box = surfaceAt(frame, { x: rightOf(label) + 4, y: centreOf(label).y }, within);
  return box && holds(box, centreOf(label)) && box.height < 4 * label.height ? box : undefined;
}

/** Finding a shape floods its surface, which must not be all of a large window. */
function bandAround(scene: Scene, point: Point): Box | undefined {
  const band = { x: 0, y: point.y - FIELD_REACH, width: scene.frame.width, height: 2 * FIELD_REACH };
  return windowAt(scene, point) && intersection(layerBoxAt(scene, point), band);
}

export function nearestTo<T extends Box>(point: Point, boxes: readonly T[]): T | undefined {
  return nearestFirst(point, boxes)[0];
}

function nearestFirst<T extends Box>({ x, y }: Point, boxes: readonly T[]): T[] {
  const away = (box: Box): number =>
    Math.hypot(Math.max(0, box.x - x, x - rightOf(box)), Math.max(0, box.y - y, y - bottomOf(box)));
  return boxes.toSorted((a, b) => away(a) - away(b));
}

async function wordsOf(label: Label, scene: Scene, vision: Vision): Promise<Label[]> {
  const region = layerBoxAt(scene, centreOf(label));
  const words: Label[] = [];
  for (const text of new Set(label.text.split(' '))) {
    const { matches } = await vision.findText(scene.frame, text, { region });
    words.push(...matches.filter((match) => intersection(match, label)).map((match) => ({ ...match, text })));
  }
  return words;
}

function layerBoxAt(scene: Scene, point: Point): Box {
  const screen = wholeOf(scene.frame);
  return intersection(layerAt(scene, point)?.box ?? screen, screen) ?? screen;
}
