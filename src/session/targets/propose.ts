// Proposes targets for a place on the screen, for the studio and the MCP server.
import type { Control } from '../../desktop/controls/controls.js';
import { asRead, shownName } from '../../engine/sight/control-names.js';
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import {
  bottomOf,
  centreOf,
  grown,
  intersection,
  rightOf,
  wholeOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import { encodePng } from '../../vision/image-file.js';
import type { Vision } from '../../vision/vision.js';
import { fieldAt, labelAt, labelsAround, nearestTo, type Label } from './labels.js';
import { rehearse } from './rehearse.js';
import { controlAt, holds, lastingTitle, windowAt, type Scene } from './scene.js';

/** How far an image reaches from the point, across and down: an icon, a button, a part of a window. */
const CUTS = [
  [12, 12],
  [32, 16],
  [72, 36],
] as const;
/** A control that is higher than this has parts, such as the lines of a text or the items of a canvas. */
const HIGHEST_SIMPLE_CONTROL = 64;

export interface Proposal {
  readonly kind: 'control' | 'text' | 'image' | 'point';
  /** As a step would state it. That of an image lacks the key `image`, since it has no file yet. */
  readonly target: Written;
  readonly image?: Uint8Array;
}

/**
 * The most lasting first. The engine has aimed each at this scene, and found that place and no other.
 * The last is always a point. Each costs time, so take only as many as are needed.
 */
export async function* proposeTargets(scene: Scene, point: Point, vision: Vision): AsyncGenerator<Proposal> {
  const control = controlAt(scene, point);
  const { region } = pointIn(scene, point);
  const unique = (base: Written, box: Box): Promise<Written | undefined> =>
    firstThatHits(narrowings(base, box, region, scene, vision), box, scene, vision);

  // A document has no label of its own, so the one that happens to stand above it is better left out.
  const isDocument = control?.role === 'textbox' && control.box.height > HIGHEST_SIMPLE_CONTROL;
  const byRole = isDocument
    ? await firstThatHits([{ role: 'textbox' }], control.box, scene, vision)
    : undefined;
  const asControl = byRole ?? (control && (await unique(controlTarget(control), control.box)));
  const isSimple = control && (control.box.height <= HIGHEST_SIMPLE_CONTROL || isDocument);
  if (asControl && isSimple) yield { kind: 'control', target: asControl };

  const [shape, words] = [await fieldAt(scene, point, vision), await labelAt(scene, point, vision)];
  // A button has the shape of a field with a hint in it, but a click on its words needs no offset.
  const field = words && shape && intersection(words, shape.label) ? undefined : shape;
  const label = field?.label ?? words;
  const asText = label && (await unique({ text: literal(asRead(label.text)) }, label));
  if (asText) {
    const offset =
      field && offsetTo({ x: field.box.x + field.box.height, y: centreOf(field.box).y }, field.label);
    yield { kind: 'text', target: { ...asText, offset } };
  }

  const cut =
    scene.isPublic(words?.text) && (await cutAround(point, field ? undefined : label, scene, vision));
  if (cut) yield cut;
  yield { kind: 'point', target: pointIn(scene, point) };
}

/** Relative to its window if it is in one, since windows open at other places on other screens. */
export function pointIn(
  scene: Scene,
  { x, y }: Point,
): { x: number; y: number; region?: { window: string } } {
  const window = windowAt(scene, { x, y });
  const title = window && lastingTitle(window, scene);
  if (!window || !holds(window.box, { x, y }) || !title?.trim()) return { x, y };
  return {
    x: x - window.box.x,
    y: y - window.box.y,
    region: { window: literal(title) },
  };
}

export async function bestTarget(scene: Scene, point: Point, vision: Vision): Promise<Proposal> {
  const first = await proposeTargets(scene, point, vision).next();
  return first.value as Proposal;
}

/** `{ text: Save }` is written `Save`. */
export function shortened(target: Written): unknown {
  const keys = Object.keys(target).filter((key) => target[key] !== undefined);
  return keys.length === 1 && keys[0] === 'text' ? target.text : target;
}

function controlTarget(control: Control): Written {
  const { role, id, row, column } = control;
  const name = shownName(control);
  if (name !== '') return { role, name: literal(name) };
  if (role === 'cell' && row !== undefined) return { role, row, column };
  return { role, id: id && literal(id) };
}

/** The target alone, then with more and more to tell it from its twins. */
async function* narrowings(
  base: Written,
  box: Box,
  region: Written | undefined,
  scene: Scene,
  vision: Vision,
): AsyncGenerator<Written> {
  yield base;
  if (region) yield { ...base, region };
  const middle = centreOf(box);
  const labels = (await labelsAround(scene, middle, vision)).filter((label) => !intersection(label, box));
  const inRow = labels.filter((label) => label.y < bottomOf(box) && box.y < bottomOf(label));
  const inColumn = labels.filter((label) => label.x < rightOf(box) && box.x < rightOf(label));
  const sides: Record<string, Label[]> = {
    rightOf: inRow.filter((label) => label.x < box.x),
    below: inColumn.filter((label) => label.y < box.y),
    leftOf: inRow.filter((label) => label.x > box.x),
    above: inColumn.filter((label) => label.y > box.y),
  };
  for (const [side, there] of Object.entries(sides)) {
    const anchor = nearestTo(
      middle,
      there.filter(({ text }) => asRead(text) !== base.text),
    );
    if (anchor) yield { ...base, [side]: literal(asRead(anchor.text)) };
  }
}

async function firstThatHits(
  targets: Iterable<Written> | AsyncIterable<Written>,
  box: Box,
  scene: Scene,
  vision: Vision,
): Promise<Written | undefined> {
  for await (const target of targets) {
    const aim = scene.isPublic(target) && (await rehearse(target, scene, vision));
    const isSame = aim && holds(grown(box, 2), aim.point) && holds(grown(aim.box, 2), centreOf(box));
    if (isSame) return target;
  }
  return undefined;
}

async function cutAround(
  point: Point,
  words: Box | undefined,
  scene: Scene,
  vision: Vision,
): Promise<Proposal | undefined> {
  const { unhovered: frame = scene.frame } = scene;
  const around = CUTS.map(([across, down]) => grown({ ...point, width: 0, height: 0 }, across, down));
  for (const cut of words ? [grown(words, 4), ...around] : around) {
    const box = intersection(cut, wholeOf(frame));
    if (!box) continue;
    const image = await encodePng(frame, box);
    const target = { offset: around.includes(cut) ? offsetTo(point, box) : undefined };
    const aim = await rehearse({ image: 'cut.png', ...target }, { ...scene, frame }, vision, image);
    if (aim?.box.x === box.x && aim.box.y === box.y) return { kind: 'image', target, image };
  }
  return undefined;
}

function offsetTo(point: Point, from: Box): Point | undefined {
  const { x, y } = centreOf(from);
  return x === point.x && y === point.y ? undefined : { x: point.x - x, y: point.y - y };
}
