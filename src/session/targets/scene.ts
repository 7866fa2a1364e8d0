// The screen at one moment, kept so that a target can be worked out after the program has moved on.
import { ALL_ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import { isContainer } from '../../desktop/controls/containers.js';
import { mayBeTransparent } from '../../desktop/controls/transparency.js';
import type { DesktopWindow, Layer } from '../../desktop/desktop.js';
import { lastingPart, TEMPORARY_NAME, tellsOfThisRun } from '../../engine/sight/lasting-names.js';
import { TreeIndex } from '../../engine/sight/tree-index.js';
import type { Scene as KeptView } from '../../engine/sight/view.js';
import { contains, type Box, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Session } from '../session.js';

const TEMPORARY_FOLDER = new RegExp(`${TEMPORARY_NAME.source}/?$`, 'i');
/** A tooltip is no place for a target, and is sought among all the decorations of a tree. */
const SCENE_ROLES = ALL_ROLES.filter((role) => role !== 'tooltip');
export const FIELD_ROLES: readonly Role[] = ['textbox', 'spinbutton', 'combobox'];
export const TICK_ROLES: readonly Role[] = ['checkbox', 'radio', 'switch'];

/** Only a field is asked for its value. */
export type SceneControl = KeptView['controls'][number];

export interface Scene extends KeptView {
  /** Groups, rows and the like. They take no input themselves, and so are not among `controls`. */
  readonly containers: readonly Control[];
  /** The ids of the windows whose trees have been read whole. A step looks for their fields there alone. */
  readonly withTree: readonly number[];
  /** The same screen before the pointer came near, for cutting an image that has no hover look. */
  readonly unhovered?: Frame;
  /** The screen when the pointer was last outside the box, if it has been since the last input. */
  readonly beforeEntering?: (box: Box) => Frame | undefined;
  /** Its texts are not masked, so what is made of them must pass this before it is shown or written. */
  readonly isPublic: (value: unknown) => boolean;
}

/** All but the controls, which is a matter of milliseconds. */
export async function glance(session: Session): Promise<Scene> {
  const view = session.view();
  const [frame, windows, layers] = await Promise.all([view.frame(), view.windows(), view.layers()]);
  return {
    frame,
    windows,
    layers,
    controls: [],
    containers: [],
    withTree: [],
    isPublic: session.mask.isPublic,
  };
}

/** Those of which nothing is drawn are left out, since no step would find them. */
export async function withControls(scene: Scene, session: Session, roles?: readonly Role[]): Promise<Scene> {
  if (!session.hasControls) return scene;
  const view = session.view(scene);
  const { controls: listed, unanswered } = await view.controls(
    roles ? { roles } : { roles: SCENE_ROLES, withIds: true, withDescriptions: true },
  );
  const readings = await Promise.all(
    listed.map(async (control): Promise<SceneControl | undefined> =>
      FIELD_ROLES.includes(control.role) || mayBeTransparent(control, scene.frame)
        ? view.read(control)
        : control,
    ),
  );
  const present = readings
    .filter((control) => control !== undefined)
    .filter(({ transparent }) => !transparent);
  return {
    ...scene,
    withTree: scene.windows.map(({ id }) => id).filter((id) => !unanswered.has(id)),
    controls: present.filter(({ role }) => !isContainer(role)),
    containers: present.filter(({ role }) => isContainer(role)),
  };
}

/** Of one window, since a `region` is enough to tell a control from those of another. */
export function treeOf({ controls, containers }: Scene, window: number | undefined): TreeIndex {
  return new TreeIndex([...containers, ...controls].filter((control) => control.window === window));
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
export function lastingTitle(window: DesktopWindow, scene: Scene): string {
  const [{ windows, isPublic }, parts] = [scene, titleParts(window, scene)];
  const isOwn = (part: string): boolean =>
    part !== '' &&
    !windows.some(({ id, title }) => id !== window.id && title.toLowerCase().includes(part.toLowerCase()));
  const whole = isPublic(window.title) ? withoutThisRun(window.title) : parts.findLast((part) => part !== '');
  return parts.findLast(isOwn) ?? whole ?? '';
}

/** Such as a document's name and the program's. */
export function titleParts({ title }: DesktopWindow, { isPublic }: Scene): string[] {
  return title
    .split(/\s+[-–—|]\s+/)
    .filter((part) => isPublic(part) && !TEMPORARY_FOLDER.test(part))
    .map((part) =>
      withoutThisRun(
        withoutFolder(part)
          .replace(/^\*|\*$/g, '')
          .trim(),
      ),
    );
}

/** Words that a text contains on any run. Empty if it has none. */
export function withoutThisRun(text: string): string {
  const part = tellsOfThisRun(text, new Date()) ? lastingPart(text) : text;
  return typeof part === 'object' ? part.text : (part ?? '');
}

/** A document's folder is another on each run, since the home and temporary folders are. */
export function withoutFolder(title: string): string {
  return title.replace(/ [([][~/].*[)\]].*$| [-–—|] [~/].*$/, '').replace(/^.*\S[/\\](?=\S)/, '');
}
