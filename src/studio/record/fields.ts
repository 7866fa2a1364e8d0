// Which field a click or a run of typing is in.
import { asRead, shownName } from '../../engine/sight/control-names.js';
import { isLasting } from '../../engine/sight/lasting-names.js';
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import { captionAt, fieldAt } from '../../session/targets/labels.js';
import { controlProposal, fieldProposal, shortened } from '../../session/targets/propose.js';
import {
  controlAt,
  FIELD_ROLES,
  TICK_ROLES,
  windowAt,
  type Scene,
  type SceneControl,
} from '../../session/targets/scene.js';
import { intersection, type Box, type Point } from '../../vision/geometry.js';
import type { Vision } from '../../vision/vision.js';

/** Anything higher is a document, which is typed in rather than filled. */
const HIGHEST_FIELD = 64;

export interface Field {
  /** The same each time that it is met. */
  readonly key: string;
  readonly label: string;
  readonly box: Box;
  /** What `fill`, `select` or `check` would be given, if anything finds it and no other. */
  readonly written?: unknown;
  readonly control?: SceneControl;
}

export function isField({ role }: SceneControl): boolean {
  return FIELD_ROLES.includes(role);
}

export async function fieldOf(scene: Scene, point: Point, vision: Vision): Promise<Field | undefined> {
  const control = controlAt(scene, point);
  if (control) return isField(control) ? controlAsField(control, scene, vision) : undefined;
  const window = windowAt(scene, point)?.id;
  if (window !== undefined && scene.withTree.includes(window)) return undefined;
  const shape = (await captionAt(scene, point, vision)) ? undefined : await fieldAt(scene, point, vision);
  if (!shape) return undefined;
  const target =
    shape.box.height > HIGHEST_FIELD ? undefined : await fieldProposal(shape.label, scene, vision);
  const label = asRead(shape.label.text);
  const key = `${window} ${shape.box.x} ${shape.box.y}`;
  return { key, label, box: shape.box, written: target && shortened(target) };
}

export async function controlAsField(control: SceneControl, scene: Scene, vision: Vision): Promise<Field> {
  const field = { key: control.key, label: shownName(control), box: control.box, control };
  const target =
    control.box.height > HIGHEST_FIELD ? undefined : await controlProposal(control, scene, vision);
  if (!target) return field;
  const hasTwin = scene.controls.some(
    (other) =>
      !['label', 'button'].includes(other.role) &&
      !intersection(other.box, control.box) &&
      shownName(other).toLowerCase() === field.label.toLowerCase(),
  );
  return { ...field, written: !isLasting(field.label) || hasTwin ? target : literal(field.label) };
}

/** The step that has the same effect on the control, where that says more than the input would. */
export async function effectOn(
  control: SceneControl,
  after: SceneControl | undefined,
  scene: Scene,
  vision: Vision,
  wasHeld = false,
): Promise<Written | undefined> {
  const isTicked = TICK_ROLES.includes(control.role) && after && after.checked !== control.checked;
  // How often a button that is held down repeats is a matter of time.
  const hasSpun = wasHeld && control.role === 'spinbutton' && after?.value !== control.value;
  const { written } = isTicked || hasSpun ? await controlAsField(control, scene, vision) : {};
  if (written === undefined || !after) return undefined;
  if (isTicked) return { [after.checked ? 'check' : 'uncheck']: written };
  return { fill: written, value: literal(after.value ?? '') };
}
