// Which of the texts that a step typed went into a field that hides them.
import { SECRET_LABEL } from '../desktop/controls/controls.js';
import { hasName, shownName } from '../engine/sight/control-names.js';
import { isMapping, textOf, type Written } from '../language/write.js';
import type { Session } from './session.js';
import { FIELD_ROLES, glance, withControls, type Scene, type SceneControl } from './targets/scene.js';
import { looksMasked, marksIn } from '../vision/fields.js';
import { changedArea } from '../vision/pixels.js';
import { grown, intersection, wholeOf } from '../vision/geometry.js';

/** Tab and Enter take the keyboard to another field. */
export const MOVING_KEYS = /([\t\n])/;

export interface HiddenText {
  /** The `fill` or `type`. */
  readonly step: Written;
  /** As the step has it, with any variables. */
  readonly text: string;
  readonly label: string;
}

/** The screen around one step, and the fields of its active window at either time. */
interface Sight {
  readonly before: Scene;
  readonly after: Scene;
  readonly fields: readonly SceneControl[];
}

/** The `fill` and `type` steps in a step or a block. */
export function typingIn(step: unknown): Written[] {
  if (!isMapping(step)) return [];
  if ('fill' in step || 'type' in step) return [step];
  return [step.steps, step.then, step.else].flat().flatMap(typingIn);
}

export async function sceneOfFields(session: Session): Promise<Scene> {
  return withControls(await glance(session), session, FIELD_ROLES);
}

/** Where the field cannot be told, a needless secret does less harm than a password in a file. */
export async function hiddenTexts(step: unknown, before: Scene, session: Session): Promise<HiddenText[]> {
  const after = await sceneOfFields(session);
  const sight = { before, after, fields: [...activeFields(before), ...activeFields(after)] };
  const hidden: HiddenText[] = [];
  for (const typing of typingIn(step)) {
    const texts = textOf('fill' in typing ? typing.value : typing.type).split(MOVING_KEYS);
    for (const [index, text] of texts.entries()) {
      if (text === '' || MOVING_KEYS.test(text)) continue;
      const [isFirst, isLast] = [index === 0, index === texts.length - 1];
      // The scenes tell where the keyboard was before and after the whole step, and no more.
      const scene =
        typing !== step ? undefined : isLast ? after : isFirst && 'type' in typing ? before : undefined;
      const named = isFirst && 'fill' in typing ? nameOf(typing.fill) : undefined;
      const label = await labelIfHidden(text, named, scene, sight, session);
      if (label !== undefined) hidden.push({ step: typing, text, label });
    }
  }
  return hidden;
}

/** `named` is the label that the step gave, and `scene` one in which the field has the keyboard. */
async function labelIfHidden(
  text: string,
  named: string | undefined,
  scene: Scene | undefined,
  sight: Sight,
  { vision }: Session,
): Promise<string | undefined> {
  const { before, after, fields } = sight;
  const focused = scene && activeFields(scene).findLast((field) => field.focused);
  const byName = named === undefined ? [] : fields.filter((field) => hasName(field, named));
  const known = byName.length > 0 ? byName : focused && [focused];
  if (!known && named !== undefined && SECRET_LABEL.test(named)) return named;
  const hiding = (known ?? fields).find(({ secret }) => secret);
  if (hiding) return shownName(hiding);
  if (known || fields.length > 0) return undefined;

  // The program has no tree.
  if (scene === after && showsDots(sight)) return named ?? '';
  if (named !== undefined || !SECRET_LABEL.test(await vision.readText(before.frame))) return undefined;
  const plain = (words: string): string => words.toLowerCase().replace(/\s/g, '');
  return plain(await vision.readText(after.frame)).includes(plain(text)) ? undefined : '';
}

function activeFields({ controls, windows }: Scene): SceneControl[] {
  const active = windows.find((window) => window.active)?.id;
  return controls.filter(({ window }) => window === active);
}

function nameOf(field: unknown): string | undefined {
  return textOf(isMapping(field) ? (field.name ?? field.text) : field) || undefined;
}

function showsDots({ before, after: { frame, windows } }: Sight): boolean {
  const within = intersection(windows.find(({ active }) => active)?.box ?? wholeOf(frame), wholeOf(frame));
  const isComparable = within && before.frame.data.length === frame.data.length;
  const changed = isComparable && changedArea(before.frame, frame, within);
  const box = changed && intersection(grown(changed, 3, 1), wholeOf(frame));
  return Boolean(box && looksMasked(marksIn(frame, box)));
}
