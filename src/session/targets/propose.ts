// Proposes targets for a place on the screen, for the studio and the MCP server.
import type { Control, Role } from '../../desktop/controls/controls.js';
import { asRead, shownName } from '../../engine/sight/control-names.js';
import { lastingTargetsOf, plainTargetsOf } from '../../engine/sight/control-targets.js';
import { isLasting } from '../../engine/sight/lasting-names.js';
import { keysToSingleOut } from '../../engine/sight/single-out.js';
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
import { captionAt, fieldAt, labelAt, labelsAround, nearestTo, wordAt, type Label } from './labels.js';
import { rehearse } from './rehearse.js';
import {
  controlAt,
  FIELD_ROLES,
  holds,
  lastingTitle,
  treeOf,
  windowAt,
  type Scene,
  type SceneControl,
} from './scene.js';

/** How far an image reaches from the point, across and down: an icon, a button, a part of a window. */
const CUTS = [
  [12, 12],
  [32, 16],
  [72, 36],
] as const;
/** A control that is higher than this has parts, such as the lines of a text or the items of a canvas. */
const HIGHEST_SIMPLE_CONTROL = 64;
/** Each way to single a control out is rehearsed, and a deep tree has many. */
const MOST_WAYS = 6;
/** Beside their words, these may have a box to tick, an arrow or a cross. */
const ITEM_ROLES: readonly Role[] = ['tab', 'cell', 'listitem', 'treeitem'];

export interface Proposal {
  readonly kind: 'control' | 'text' | 'image' | 'point';
  /** As a step would state it. That of an image lacks the key `image`, since it has no file yet. */
  readonly target: Written;
  /** With the `offset` of the very place, where `target` leaves that out. */
  readonly exact?: Written;
  readonly image?: Uint8Array;
}

/**
 * The most lasting first. The engine has aimed each at this scene, and found that place and no other.
 * The last is always a point. Each costs time, so take only as many as are needed.
 */
export async function* proposeTargets(scene: Scene, point: Point, vision: Vision): AsyncGenerator<Proposal> {
  const control = controlAt(scene, point);
  const isSimple = control && (control.box.height <= HIGHEST_SIMPLE_CONTROL || control.role === 'textbox');
  const asControl = isSimple && (await controlProposal(control, scene, vision));
  if (asControl) {
    const exact = { ...asControl, offset: offsetTo(point, control.box) };
    const target = (await placeMatters(control, point, scene, vision)) ? exact : asControl;
    yield { kind: 'control', target, exact };
  }

  const caption = await captionAt(scene, point, vision);
  const words = caption ?? (await labelAt(scene, point, vision));
  const field = caption ? undefined : await fieldAt(scene, point, vision);
  const label = field?.label ?? words;
  // A letter on its own is more often an icon. And a replay looks before the pointer is there.
  const atRest = { ...scene, frame: scene.unhovered ?? scene.frame };
  const isWords = label && !/^\p{sc=Latin}$/u.test(label.text);
  const hit = isWords && (await firstThatHits(textTargets(label, scene, vision), label, atRest, vision));
  if (hit) {
    const exact = { ...hit.target, offset: offsetTo(point, hit.box) };
    yield { kind: 'text', target: field ? exact : hit.target, exact };
  }

  const cut =
    scene.isPublic(words?.text) && (await cutAround(point, field ? undefined : label, atRest, vision));
  if (cut) yield cut;
  yield { kind: 'point', target: pointIn(scene, point) };
}

/** What finds this control and no other. */
export async function controlProposal(
  control: Control,
  scene: Scene,
  vision: Vision,
): Promise<Written | undefined> {
  // A part of such a name might be a part of the secret.
  if (!scene.isPublic(shownName(control))) return undefined;
  return (await firstThatHits(controlTargets(control, scene, vision), control.box, scene, vision))?.target;
}

/** The control alone, then with more and more to tell it from its twins. */
async function* controlTargets(control: Control, scene: Scene, vision: Vision): AsyncGenerator<Written> {
  const { role, box, row } = control;
  const tree = treeOf(scene, control.window);
  const { region } = pointIn(scene, centreOf(box));
  // A step waits for its control to be enabled, unless it says otherwise.
  const enabled = control.enabled ? undefined : false;
  const plain = plainTargetsOf(control, tree);
  // A document has no label of its own, so the one that happens to stand above it is better left out.
  if (isDocument(control)) yield { role, enabled };
  // Twins that are covered do not count, which the tree does not tell. A row is better known by a part than by all it says.
  for (const { target } of role === 'row' ? [] : plain) yield* inWindow({ ...target, enabled }, region);
  let tried = 0;
  for (const target of lastingTargetsOf(control, tree)) {
    if (tried++ === MOST_WAYS) break;
    yield* inWindow({ ...target, enabled }, region);
  }

  const [{ target, matches }] = plain;
  if ('column' in target) yield* inWindow({ role, row, ...target, enabled }, region);
  if (!isDocument(control)) yield* besideAnchors({ ...target, enabled }, box, scene, vision);
  // An image of a field would be one of what it holds, so its place among its twins lasts better.
  if (FIELD_ROLES.includes(role)) yield* matches.map((_, index) => ({ ...target, enabled, region, index }));
}

export function isDocument({ role, box }: Control): boolean {
  return role === 'textbox' && box.height > HIGHEST_SIMPLE_CONTROL;
}

/** What finds the word at the point and no other. */
export async function wordProposal(scene: Scene, point: Point, vision: Vision): Promise<Written | undefined> {
  const word = await wordAt(scene, point, vision);
  return word && (await firstThatHits(textTargets(word, scene, vision), word, scene, vision))?.target;
}

/** What finds this label of a field and no other. */
export async function fieldProposal(
  label: Label,
  scene: Scene,
  vision: Vision,
): Promise<Written | undefined> {
  return (await firstThatHits(textTargets(label, scene, vision), label, scene, vision))?.target;
}

/** The words alone, then with more and more to tell them from their twins. */
export async function* textTargets(label: Label, scene: Scene, vision: Vision): AsyncGenerator<Written> {
  const text = asRead(label.text);
  const [target, middle] = [{ text: literal(text) }, centreOf(label)];
  const { region } = pointIn(scene, middle);
  yield* inWindow(target, region);
  const window = windowAt(scene, middle);
  const tree = treeOf(scene, window?.id);
  if (window && tree.controls.length > 0) {
    const control = controlAt(scene, middle);
    // Words in a control that is named after them would only be said twice.
    const isHolder = control && !shownName(control).includes(text) && scene.isPublic(shownName(control));
    const [holder] = isHolder ? lastingTargetsOf(control, tree) : [];
    if (holder) yield* inWindow({ ...target, in: holder }, region);
    const { matches } = await vision.findText(scene.frame, text, {});
    const twins = matches.filter(
      (match) => !intersection(match, label) && holds(window.box, centreOf(match)),
    );
    const [keys] = twins.length > 0 ? keysToSingleOut(label, twins, tree) : [];
    if (keys) yield* inWindow({ ...target, ...keys }, region);
  }
  yield* besideAnchors(target, label, scene, vision);
}

/** Whether a click on the control's centre might do something else than one at the point. */
async function placeMatters(
  control: SceneControl,
  point: Point,
  scene: Scene,
  vision: Vision,
): Promise<boolean> {
  const { role, box, value } = control;
  const end = 1.2 * Math.min(box.height, HIGHEST_SIMPLE_CONTROL / 2);
  const isNearEnd = point.x < box.x + end || point.x > rightOf(box) - end;
  if (role === 'textbox') return value !== '' || isNearEnd;
  if (!ITEM_ROLES.includes(role)) return ['slider', 'spinbutton', 'combobox'].includes(role);
  if (control.inPopup) return false;
  const words = await labelAt(scene, point, vision);
  if (words && holds(grown(words, 2, box.height), point)) return false;
  return isNearEnd || (words !== undefined && point.x < words.x);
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

function inWindow(target: Written, region: Written | undefined): Written[] {
  return region ? [target, { ...target, region }] : [target];
}

async function* besideAnchors(
  base: Written,
  box: Box,
  scene: Scene,
  vision: Vision,
): AsyncGenerator<Written> {
  const middle = centreOf(box);
  const labels = (await labelsAround(scene, middle, vision)).filter(
    (label) => !intersection(label, box) && lasts(label, scene),
  );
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
  targets: AsyncIterable<Written>,
  box: Box,
  scene: Scene,
  vision: Vision,
): Promise<{ target: Written; box: Box } | undefined> {
  for await (const target of targets) {
    const aim = scene.isPublic(target) && (await rehearse(target, scene, vision));
    const isSame = aim && holds(grown(box, 2), aim.point) && holds(grown(aim.box, 2), centreOf(box));
    if (isSame) return { target, box: aim.box };
  }
  return undefined;
}

async function cutAround(
  point: Point,
  words: Box | undefined,
  scene: Scene,
  vision: Vision,
): Promise<Proposal | undefined> {
  const { frame } = scene;
  const around = CUTS.map(([across, down]) => grown({ ...point, width: 0, height: 0 }, across, down));
  for (const cut of words ? [grown(words, 4), ...around] : around) {
    const box = intersection(cut, wholeOf(frame));
    if (!box || coversTyping(box, scene)) continue;
    const image = await encodePng(frame, box);
    const target = { offset: around.includes(cut) ? offsetTo(point, box) : undefined };
    const aim = await rehearse({ image: 'cut.png', ...target }, scene, vision, image);
    if (aim?.box.x === box.x && aim.box.y === box.y) return { kind: 'image', target, image };
  }
  return undefined;
}

/** A window's title is no anchor: it changes, and another desktop draws it elsewhere. */
function lasts(label: Label, scene: Scene): boolean {
  const window = windowAt(scene, centreOf(label));
  const isTitle = window !== undefined && !holds(window.box, centreOf(label));
  return !isTitle && isLasting(label.text) && !coversTyping(label, scene);
}

/** What a field holds does not last, and may be a password that is being shown. */
function coversTyping(box: Box, scene: Scene): boolean {
  const window = windowAt(scene, centreOf(box))?.id;
  return scene.controls.some(
    (field) =>
      FIELD_ROLES.includes(field.role) &&
      field.window === window &&
      Boolean(field.value) &&
      field.box.height <= HIGHEST_SIMPLE_CONTROL &&
      intersection(field.box, box),
  );
}

function offsetTo(point: Point, from: Box): Point | undefined {
  const { x, y } = centreOf(from);
  return x === point.x && y === point.y ? undefined : { x: point.x - x, y: point.y - y };
}
