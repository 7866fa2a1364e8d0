// The names along a way through menus.
import { asRead, shownName } from '../../engine/sight/control-names.js';
import { literal } from '../../language/template.js';
import { labelAt, labelsAround } from '../../session/targets/labels.js';
import { controlAt, holds, popupsOf, withoutThisRun, type Scene } from '../../session/targets/scene.js';
import { centreOf, rightOf, type Box, type Point } from '../../vision/geometry.js';
import type { Vision } from '../../vision/vision.js';

/** A submenu opens level with its entry, whose middle is about this far down. */
const HALF_AN_ENTRY = 12;
const ARROW_WIDTH = 14;

export interface BarEntry {
  readonly name: string;
  readonly point: Point;
}

/** As a step has it. A recent file, say, is in another folder on each run. */
export function entryNamed(name: string, { isPublic }: Scene): unknown {
  const words = isPublic(name) ? withoutThisRun(name) : name;
  return words === name || words === '' ? literal(name) : { contains: literal(words) };
}

export async function entryAt(scene: Scene, point: Point, vision: Vision): Promise<string | undefined> {
  const control = controlAt(scene, point);
  const name = control ? shownName(control) : '';
  if (name !== '') return name;
  const label = await labelAt(scene, point, vision);
  return label && asRead(label.text);
}

/**
 * From the first open menu to the entry at the point. Submenus open without a click, so their names come from the scene.
 * Gives nothing if one of them cannot be told.
 */
export async function pathTo(scene: Scene, point: Point, vision: Vision): Promise<string[] | undefined> {
  const popups = popupsOf(scene);
  const chain = popups.slice(popups.findIndex((box) => holds(box, point))).reverse();
  const names: string[] = [];
  for (const [level, menu] of chain.entries()) {
    const submenu = chain[level + 1];
    const lit = scene.controls.find(
      ({ inPopup, selected, box }) => inPopup && selected && holds(menu, centreOf(box)),
    );
    const opener =
      submenu && (lit ? centreOf(lit.box) : { x: centreOf(menu).x, y: submenu.y + HALF_AN_ENTRY });
    const name = await (opener ? openerAt(scene, opener, menu, vision) : entryAt(scene, point, vision));
    if (name === undefined) return undefined;
    names.push(name);
  }
  return names;
}

/** A click between two options may have taken either, so the one that their field shows afterwards counts. */
export async function optionAt(
  scene: Scene,
  point: Point,
  field: Box,
  after: Scene | undefined,
  vision: Vision,
): Promise<string | undefined> {
  const away = (label: Box): number => Math.abs(centreOf(label).y - point.y);
  // A list that is too narrow cuts its words short, which its tree does not.
  const items = scene.controls.filter(
    ({ inPopup, role }) => inPopup && ['listitem', 'menuitem'].includes(role),
  );
  const named = items
    .map((item) => ({ ...item.box, text: shownName(item) }))
    .filter(({ text }) => text !== '');
  const options = named.length > 0 ? named : await labelsAround(scene, point, vision);
  for (const { text } of options.sort((a, b) => away(a) - away(b)).slice(0, 2)) {
    const shown = after && (await vision.findText(after.frame, text, { region: field, extent: 'label' }));
    if (shown?.matches.length) return asRead(text);
  }
  return entryAt(scene, point, vision);
}

/** The arrow at the end of an entry that opens a submenu may be read as a letter. */
async function openerAt(scene: Scene, point: Point, menu: Box, vision: Vision): Promise<string | undefined> {
  const label = controlAt(scene, point) ? undefined : await labelAt(scene, point, vision);
  if (!label) return entryAt(scene, point, vision);
  return asRead(rightOf(menu) - rightOf(label) < ARROW_WIDTH ? label.text.replace(/ \S$/, '') : label.text);
}

/** The entry of the bar whose menu is open. It need not be the one that was clicked, since the pointer opens its neighbours. */
export async function openInBar(scene: Scene, clicked: BarEntry, vision: Vision): Promise<string> {
  const lit = scene.controls.find(
    ({ role, inPopup, selected }) => role === 'menuitem' && selected && !inPopup,
  );
  if (lit) return shownName(lit);
  const menu = popupsOf(scene).at(-1);
  // At the edge of the screen a menu is pushed away from its entry.
  if (!menu || rightOf(menu) >= scene.frame.width) return clicked.name;
  return (await entryAt(scene, { x: menu.x + HALF_AN_ENTRY, y: clicked.point.y }, vision)) ?? clicked.name;
}
