// What can be checked at a place on the screen. Each check holds now, and because of that place alone.
import { SECRET_LABEL } from '../desktop/controls/controls.js';
import { shownName } from '../engine/sight/control-names.js';
import { writtenName } from '../engine/sight/control-targets.js';
import { lastingPart, tellsOfThisRun } from '../engine/sight/lasting-names.js';
import { literal } from '../language/template.js';
import type { Matcher } from '../language/terms.js';
import type { Written } from '../language/write.js';
import type { Session } from '../session/session.js';
import { labelAt, type Label } from '../session/targets/labels.js';
import { controlProposal, pointIn, shortened, textTargets } from '../session/targets/propose.js';
import { rehearse } from '../session/targets/rehearse.js';
import {
  controlAt,
  FIELD_ROLES,
  glance,
  holds,
  titleParts,
  TICK_ROLES,
  windowAt,
  withControls,
  withoutFolder,
  type Scene,
  type SceneControl,
} from '../session/targets/scene.js';
import { bottomOf, grown, intersection, rightOf, wholeOf, type Box, type Point } from '../vision/geometry.js';
import type { Frame, Vision } from '../vision/vision.js';
import { countsAt } from './item-counts.js';

const LONGEST_VALUE = 120;

export interface Check {
  readonly kind: 'value' | 'state' | 'control' | 'count' | 'text' | 'window';
  readonly condition: unknown;
}

/** `box` is that of what was picked. */
export async function checksAt(point: Point, session: Session): Promise<{ checks: Check[]; box?: Box }> {
  const { vision, accessibility } = session;
  const scene = await withControls(await glance(session), session);
  const listed = controlAt(scene, point);
  const trees = accessibility && 'controls' in accessibility ? accessibility.controls : undefined;
  const control = listed && (await trees?.read(listed));
  const isSecret =
    control?.secret === true || (control?.role === 'textbox' && SECRET_LABEL.test(shownName(control)));
  const target = control && (await controlProposal(control, scene, vision));
  const read = isSecret ? undefined : await labelAt(scene, point, vision);
  const label = read && scene.isPublic(read.text) ? lastingWordsOf(read) : undefined;
  const value = isSecret || !scene.isPublic(control?.value) ? undefined : control?.value;
  const checks = control && target ? checksOf({ ...control, value }, target, label?.text) : [];
  for (const condition of control ? await countsAt(control, scene, session) : [])
    checks.push({ kind: 'count', condition });

  const text = label && (await onlyHere(label, control?.box, scene, vision));
  if (text) checks.push({ kind: 'text', condition: shortened(text) });
  const window = windowAt(scene, point);
  const titles = window?.title.trim() ? [withoutFolder(window.title), ...titleParts(window, scene)] : [];
  for (const title of new Set(titles)) {
    const isOwn = scene.windows.every(
      (other) => other === window || !other.title.toLowerCase().includes(title.toLowerCase()),
    );
    if (isOwn && title !== '') checks.push({ kind: 'window', condition: { window: literal(title) } });
  }
  return { checks, box: control?.box ?? label };
}

function lastingWordsOf(label: Label): Label {
  const part = lastingPart(label.text);
  return typeof part === 'object' ? { ...label, text: part.text } : label;
}

/** @param words Those that were picked in it. */
function checksOf(control: SceneControl, found: Written, words: string | undefined): Check[] {
  const { role, name, checked, selected, enabled } = control;
  const target = { ...found, enabled: undefined };
  const value = !FIELD_ROLES.includes(role) && control.value === name ? undefined : control.value;
  const isShort = value !== undefined && value.length <= LONGEST_VALUE;
  const isLines = value !== undefined && (!isShort || value.includes('\n'));
  const part = isLines
    ? pickedIn(value, words)
    : value && tellsOfThisRun(value, new Date())
      ? lastingPart(value)
      : undefined;
  const checks: (Check | false)[] = [
    isShort && { kind: 'value', condition: { ...target, value: literal(value) } },
    typeof part === 'object' && { kind: 'value', condition: { ...target, value: writtenName(part) } },
    (checked || TICK_ROLES.includes(role)) && { kind: 'state', condition: { ...target, checked } },
    selected && { kind: 'state', condition: { ...target, selected } },
    role === 'label'
      ? { kind: 'control', condition: target }
      : { kind: 'state', condition: { ...target, enabled } },
  ];
  return checks.filter((check) => check !== false);
}

/** The words as the value has them, since a reader adds and loses spaces. */
function pickedIn(value: string, words = ''): Matcher | undefined {
  const signs = Array.from(
    words.replace(/\s/g, ''),
    (sign) => `\\u{${sign.codePointAt(0)?.toString(16) ?? ''}}`,
  );
  const [text] = new RegExp(signs.join('[ \\t]?'), 'u').exec(value) ?? [];
  return text ? { by: 'contains', text } : undefined;
}

/** A condition on the words that is found there, and nowhere once they are wiped out of the picture. */
async function onlyHere(
  label: Label,
  around: Box | undefined,
  scene: Scene,
  vision: Vision,
): Promise<Written | undefined> {
  const wiped = { ...scene, frame: without(scene.frame, label) };
  const isOwn = async (target: Written): Promise<boolean> => {
    const aim = await rehearse({ ...target, index: 0 }, scene, vision);
    return (
      aim !== undefined &&
      holds(grown(label, 2), aim.point) &&
      !(await rehearse({ ...target, index: 0 }, wiped, vision))
    );
  };
  for await (const target of textTargets(label, scene, vision)) if (await isOwn(target)) return target;
  const box = around ?? grown(label, 4 * label.height, Math.round(label.height / 2));
  const { x, y, region } = pointIn(scene, label);
  const [left, top] = [Math.min(x, label.x - box.x), Math.min(y, label.y - box.y)];
  const area = { ...region, x: x - left, y: y - top, width: box.width, height: box.height };
  const target = { text: literal(label.text), region: area };
  return (await isOwn(target)) ? target : undefined;
}

function without(frame: Frame, words: Box): Frame {
  const box = intersection(grown(words, 2), wholeOf(frame)) ?? words;
  const data = Uint8Array.from(frame.data);
  const at = (x: number, y: number): number => (y * frame.width + x) * 4;
  for (let y = box.y; y < bottomOf(box); y++)
    for (let x = box.x; x < rightOf(box); x++) data.copyWithin(at(x, y), at(box.x, y), at(box.x + 1, y));
  return { width: frame.width, height: frame.height, data };
}
