// Why a tree that lacks a control, or has only some, is no answer.
import type { Control, ControlList, Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { ControlSearch, Name } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { islandsIn, isOnTintedBand } from '../../vision/fields.js';
import { contrastIn } from '../../vision/pixels.js';
import { centreOf, contains, dotAt, grown, intersection, wholeOf, type Box } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import { inDoubt } from './captions.js';
import { describeControl } from './control-names.js';
import type { Where } from './finder.js';
import type { View } from './view.js';
import type { Viewpoint } from './viewpoint.js';

// prettier-ignore
const WIDGETS: readonly Role[] = ['button', 'checkbox', 'radio', 'switch', 'combobox', 'slider', 'progressbar', 'link'];
/** These may have a colour of their own, and are no message. */
const TINTED: readonly Role[] = ['button', 'tab', 'menuitem', 'listitem', 'treeitem', 'cell'];
/** The lines of a grid and of the focus lie within so many pixels of a cell's edge. */
const CELL_EDGE = 4;
const FAINTEST_WIDGET = 24;

/** The one that a search is about: that of its region, else the one with the keyboard. */
export async function windowInQuestion(
  { region, window }: Where,
  view: View,
): Promise<DesktopWindow | undefined> {
  if (window) return window;
  const windows = await view.windows();
  const active = windows.find((each) => each.active) ?? windows[0];
  if (contains(region, wholeOf(await view.frame()))) return active;
  return windows.find(({ box }) => contains(box, dotAt(centreOf(region)))) ?? active;
}

/** A view that is in no tree may be a list, and then its items would be left out of a count. */
export function doubtAboutItems(
  { unexplained }: ControlList,
  roles: readonly Role[],
  { region, within }: Where,
  { wantsAll }: Viewpoint,
): Miss | undefined {
  const countsItems =
    wantsAll && !within && roles.some((role) => ['row', 'cell', 'listitem', 'treeitem'].includes(role));
  if (!countsItems || !unexplained.some((area) => intersection(area, region))) return undefined;
  return new Miss('a popup or view gave no accessibility tree, so its items could not be counted', {
    code: 'UNSUPPORTED',
    detail: 'name the list or table with "in"',
  });
}

/** With no words to look for in the picture, nothing else would tell that the tree has left controls out. */
export async function doubtAboutHidden(
  { lagMs, controls, hasPaintedItems }: ControlList,
  { roles, name }: { readonly roles: readonly Role[]; readonly name?: Name },
  { region, within, areas = [], window }: Where,
  { view, run, isQuick }: Viewpoint,
): Promise<Miss | undefined> {
  const hiders = async (role: Role): Promise<Box[]> =>
    (await view.controls({ roles: [role], window: window?.id })).controls.flatMap(({ box, hidesOthers }) =>
      hidesOthers && intersection(box, region) ? box : [],
    );
  const noAnswer = (complaint: string, detail: string): Miss =>
    new Miss(complaint, { code: 'UNSUPPORTED', detail });
  if (within) {
    const branch = controls.find((each) => within.has(each.key) && isFlatBranch(each, controls));
    if (branch) return doubtAboutBranch(branch);
    const tables =
      areas.length > 0 && roles.every((role) => WIDGETS.includes(role)) ? await hiders('table') : [];
    return areas.some((area) => tables.some((table) => contains(table, area)))
      ? noAnswer('the widgets in a table gave no accessibility tree', 'use "text" or "image" there')
      : undefined;
  }
  // What has once been in the tree would be there again. Any other name may be that of a button with an icon.
  const mayBeIcon =
    name !== undefined && !isQuick && roles.includes('button') && !run.screen.trees.hasListedButton(name);
  if (hasPaintedItems && (name === undefined || mayBeIcon) && roles.every((role) => WIDGETS.includes(role))) {
    const [frame, layers, cells] = [
      await view.frame(),
      await view.layers(),
      await view.controls({ roles: ['cell', 'listitem'], window: window?.id }),
    ];
    const hasWords = typeof name === 'object' ? name.by !== 'matches' : name !== undefined;
    const isInFront = (cell: Control): boolean =>
      layers.find(({ box }) => intersection(box, cell.box))?.window === cell.window;
    const isSuspect = (cell: Control): boolean =>
      mayHoldWidget(cell, frame)
        ? !(mayBeIcon && showsOnlyOwnIcon(cell, frame))
        : isInFront(cell) && hasWidgetBesideWords(cell, frame, hasWords);
    if (cells.controls.some((cell) => intersection(cell.box, region) && isSuspect(cell)))
      return noAnswer('the widgets in a table gave no accessibility tree', 'say where to look with "in"');
  }
  const mayBeBehind =
    lagMs > 0 && name === undefined && !roles.every((role) => role === 'dialog' || role === 'alert');
  return mayBeBehind && (await hiders('dialog')).length > 0
    ? noAnswer(
        'the page behind a dialog gave no accessibility tree',
        'close the dialog first, or name it with "in"',
      )
    : undefined;
}

/** The item has no words, and yet something is drawn in it. */
export function mayHoldWidget({ isPainted, name, box, offscreen }: Control, frame: Frame): boolean {
  return (
    !!isPainted && !offscreen && name === '' && contrastIn(frame, grown(box, -CELL_EDGE)) >= FAINTEST_WIDGET
  );
}

/** Qt draws an item's own icon or tick at its start, and a button's in the middle. */
function showsOnlyOwnIcon({ box }: Control, frame: Frame): boolean {
  const inside = grown(box, -CELL_EDGE);
  const rest = intersection({ ...inside, x: box.x + box.height }, inside);
  return rest !== undefined && contrastIn(frame, rest) < FAINTEST_WIDGET;
}

/** @param onlyIcons A button with a caption is looked for by that. */
function hasWidgetBesideWords(
  { isPainted, box, offscreen }: Control,
  frame: Frame,
  onlyIcons: boolean,
): boolean {
  const inside = intersection(grown(box, -CELL_EDGE), wholeOf(frame));
  if (!isPainted || offscreen || !inside) return false;
  return islandsIn(frame, inside, FAINTEST_WIDGET).some((width) => width <= (onlyIcons ? 2 : 4) * box.height);
}

/** Outside a web page, a bar with a message is often just a box in the tree. With no words to go by, its colour tells. */
export async function doubtAboutBars(
  { controls: alerts }: ControlList,
  { roles, name, has }: Pick<ControlSearch, 'roles' | 'name' | 'has'>,
  { region, within, window }: Where,
  { view }: Viewpoint,
): Promise<Miss | undefined> {
  if (roles.some((role) => role !== 'alert') || name !== undefined || has?.kind === 'text') return undefined;
  const list = async (wanted: readonly Role[]): Promise<readonly Control[]> =>
    (await view.controls({ roles: wanted, window: window?.id })).controls;
  const [frame, windows, labels] = await Promise.all([view.frame(), view.windows(), list(['label'])]);
  const onBands = labels.filter(
    (label) =>
      label.lagMs === undefined &&
      intersection(label.box, region) &&
      (!within || label.ancestors.some((key) => within.has(key))) &&
      windows.some(({ id, box }) => id === label.window && isOnTintedBand(frame, label.box, box)),
  );
  if (onBands.length === 0) return undefined;
  const holders = new Set([...alerts, ...(await list(TINTED))].map(({ key }) => key));
  const message = onBands.find(({ ancestors }) => !ancestors.some((key) => holders.has(key)));
  const complaint = `the bar that shows ${quote(message?.name ?? '')} did not tell whether it is an alert`;
  return message && inDoubt(message.box, complaint, 'use "text" there');
}

/** GTK and Qt list the items of an open branch after it, and not in it. */
export function isFlatBranch({ role, expanded, key }: Control, all: readonly Control[]): boolean {
  const liesInIt = (other: Control): boolean => other.role === role && other.ancestors.includes(key);
  return role === 'treeitem' && expanded && !all.some(liesInIt);
}

export function doubtAboutBranch(branch: Control): Miss {
  return new Miss(`the tree did not tell which items lie under ${describeControl(branch)}`, {
    code: 'UNSUPPORTED',
    detail: 'use "below", or the "names" of the whole tree',
  });
}

/** Why not finding a control here does not show that it is absent. */
export async function doubtAbout(
  { unanswered }: ControlList,
  where: Where,
  { view, run }: Viewpoint,
): Promise<Miss | undefined> {
  const [windows, inQuestion] = [await view.windows(), await windowInQuestion(where, view)];
  const mayHoldIt = (window: DesktopWindow): boolean =>
    !where.window &&
    unanswered.get(window.id) !== 'no-tree' &&
    intersection(window.box, where.region) !== undefined;
  const window = windows.find(
    (each) => unanswered.has(each.id) && (each.id === inQuestion?.id || mayHoldIt(each)),
  );
  const why = window && unanswered.get(window.id);
  if (!why) return undefined;
  const subject = `window ${quote(window.title)}`;
  switch (why) {
    case 'no-tree':
    case 'no-page':
      return new Miss(
        `${why === 'no-page' ? 'the web page in ' : ''}${subject} showed no accessibility tree`,
        {
          code: 'UNSUPPORTED',
          detail: await run.screen.trees.controls.remedy(window),
        },
      );
    case 'disagrees':
      return new Miss(`the accessibility tree of ${subject} did not agree with the picture`, {
        code: 'UNSUPPORTED',
        detail:
          'its toolkit puts the window or its captions where the screen does not have them. Use "text" or "image"',
      });
    case 'not-answering':
      return new Miss(`the program of ${subject} did not answer`, { detail: 'it is busy, or hangs' });
    case 'too-large':
      return new Miss(`the accessibility tree of ${subject} could not be read to its end`, {
        code: 'UNSUPPORTED',
        detail: 'it is too large or too slow. Use "text" or "image"',
      });
    case 'partial-list':
      return new Miss(`a list in ${subject} could not be read whole`, {
        isPartial: true,
        code: 'UNSUPPORTED',
        detail:
          'it is too long, or does not tell what is out of sight. Name another with "in", or go by what shows with "offscreen: false"',
      });
    case 'no-role':
      return new Miss(`${subject} did not tell which of its controls have that role`, {
        code: 'UNSUPPORTED',
        detail: 'use the role that "sightloop look" gives them, or "text"',
      });
    case 'no-rows':
      return new Miss(`the cells of ${subject} gave no row or column`, {
        code: 'UNSUPPORTED',
        detail: 'xa11y does not have them. Use "name", "value" or anchors',
      });
  }
}
