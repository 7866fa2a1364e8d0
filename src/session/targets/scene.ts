// The screen at one moment, kept so that a target can be worked out after the program has moved on.
import { ROLES, type Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow, Layer } from '../../desktop/desktop.js';
import type { Scene as KeptView } from '../../engine/sight/view.js';
import { contains, type Box, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Session } from '../session.js';

/** Of a folder that Sightloop makes, which has another name on each display. */
export const TEMPORARY_NAME = /sightloop-(display-)?\w{6}\b/i;
export const FIELD_ROLES: readonly Role[] = ['textbox', 'spinbutton', 'combobox'];

/** Only a field is asked for its value. */
export type SceneControl = KeptView['controls'][number];

export interface Scene extends KeptView {
  /** The same screen before the pointer came near, for cutting an image that has no hover look. */
  readonly unhovered?: Frame;
  /** Its texts are not masked, so what is made of them must pass this before it is shown or written. */
  readonly isPublic: (value: unknown) => boolean;
}

/** All but the controls, which is a matter of milliseconds. */
export async function glance(session: Session): Promise<Scene> {
  return { ...(await session.view().keep()), isPublic: session.mask.isPublic };
}

export async function withControls(
  scene: Scene,
  session: Session,
  roles = ROLES as readonly Role[],
): Promise<Scene> {
  return session.hasControls ? { ...scene, ...(await session.view(scene).keep(roles, FIELD_ROLES)) } : scene;
}

/** Open menus and lists, topmost first. */
export function popupsOf({ layers }: Scene): Box[] {
  return layers.filter(({ window }) => window === undefined).map(({ box }) => box);
}

export function holds(box: Box, point: Point): boolean {
  return contains(box, { x: point.x, y: point.y, width: 1, height: 1 });
}

export function layerAt({ layers }: Scene, point: Point): Layer | undefined {
  return layers.find(({ box }) => holds(box, point));
}

export function popupAt(scene: Scene, point: Point): Box | undefined {
  const layer = layerAt(scene, point);
  return layer?.window === undefined ? layer?.box : undefined;
}

export function windowAt(scene: Scene, point: Point): DesktopWindow | undefined {
  const id = layerAt(scene, point)?.window;
  return scene.windows.find((window) => window.id === id);
}

/** The innermost one that is not covered. */
export function controlAt(scene: Scene, point: Point): SceneControl | undefined {
  const layer = layerAt(scene, point);
  const here = scene.controls.filter(
    ({ box, role, window, inPopup }) =>
      holds(box, point) &&
      !['dialog', 'table'].includes(role) &&
      (layer?.window === undefined ? inPopup : window === layer.window),
  );
  const isDecoration = ({ role }: SceneControl): number => Number(role === 'label' || role === 'image');
  const area = ({ box }: SceneControl): number => box.width * box.height;
  return here.sort(
    (a, b) => Number(b.inPopup) - Number(a.inPopup) || isDecoration(a) - isDecoration(b) || area(a) - area(b),
  )[0];
}

/**
 * The part of a title that outlasts a change of document, "Mousepad" of "*Untitled 1 - Mousepad", if it is enough.
 * Empty if all of it tells a secret.
 */
export function lastingTitle(window: DesktopWindow, { windows, isPublic }: Scene): string {
  const parts = window.title.split(/\s+[-–—|]\s+/).map((part) =>
    withoutFolder(part)
      .replace(/^\*|\*$/g, '')
      .trim(),
  );
  const isOwn = (part: string): boolean =>
    part !== '' &&
    isPublic(part) &&
    !TEMPORARY_NAME.test(part) &&
    !windows.some(({ id, title }) => id !== window.id && title.toLowerCase().includes(part.toLowerCase()));
  const whole = isPublic(window.title)
    ? window.title
    : parts.findLast((part) => part !== '' && isPublic(part));
  return parts.findLast(isOwn) ?? whole ?? '';
}

/** A document's folder is another on each run, since the home and temporary folders are. */
export function withoutFolder(title: string): string {
  return title.replace(/ [([][~/].*[)\]].*$/, '').replace(/^.*\S[/\\](?=\S)/, '');
}
