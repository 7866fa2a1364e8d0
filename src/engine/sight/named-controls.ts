// The controls that have a name: by the tree, and failing that by the picture.
import type { Control, ControlList } from '../../desktop/controls/controls.js';
import type { ControlSearch } from '../../language/model.js';
import { intersection } from '../../vision/geometry.js';
import type { Miss } from '../halt.js';
import { askPicture, withoutDrawnMarks } from './captions.js';
import { asRead, closenessTo, EXACT_NAME, fitsName } from './control-names.js';
import { doubtAboutDrawn, drawnCells, type DrawnCell } from './drawn-cells.js';
import type { Where } from './finder.js';
import { doubtAboutLabel, doubtAboutStrayWords } from './stray-words.js';
import { doubtAboutUnplaced, doubtAboutUntied } from './unlabelled-fields.js';
import type { Viewpoint } from './viewpoint.js';

export type Entry = Pick<Control, 'key' | 'name' | 'box'>;

/** What the steps for forms and menus add to a search as it can be written. */
export interface NarrowedSearch extends ControlSearch {
  /** The word for it in messages, such as "field". */
  readonly noun?: string;
  /** Only the control with this key is meant. */
  readonly key?: string;
  /** Only those in this window are meant, or those in a popup. */
  readonly among?: number | 'popups';
  /** Those that were there before a menu or a list was opened. */
  readonly except?: readonly Entry[];
  /** Of a combo box that can be typed in, the text field inside it is meant; and of a slider, a field of its name. */
  readonly isForTyping?: boolean;
  /** The name must be just as it is written. */
  readonly isExact?: boolean;
  /** The arrow of a combo box or a button, or the tick of an item. */
  readonly part?: 'arrow' | 'tick';
}

export interface Named {
  readonly named: readonly Control[];
  /** Those of them that have the name most exactly. */
  readonly closest: readonly Control[];
  /** Why there may be more. */
  readonly doubt?: Miss;
}

/** A search whose variables have been replaced. */
type Filled = Omit<NarrowedSearch, 'row' | 'column'> & Pick<Control, 'row' | 'column'>;

/** @param here Those of the list that lie where the search looks. */
export async function namedControls(
  search: Filled,
  list: ControlList,
  here: readonly Control[],
  where: Where,
  viewpoint: Viewpoint,
): Promise<Named> {
  const { name, id, roles } = search;
  const phrase = typeof name === 'string' ? name : undefined;
  const fitting = here.filter(
    (control) => (id ?? control.id) === control.id && (name === undefined || fitsName(control, name)),
  );
  const inTree = byName(
    phrase === undefined ? fitting : await withoutDrawnMarks(phrase, fitting, viewpoint),
    search,
  );
  const isFound = inTree.named.length > 0;
  if ((isFound && !viewpoint.wantsAll) || id !== undefined) return inTree;

  const drawn = await amongDrawnCells(search, list, where, viewpoint);
  const unplaced = await doubtAboutUnplaced(name, here, viewpoint);
  if (isFound) return { ...inTree, doubt: drawn.doubt ?? unplaced };
  if (drawn.named.length > 0) return drawn;
  const { found, doubt } = await askPicture(
    phrase,
    here.filter(({ offscreen }) => !offscreen),
    list.unexplained
      .filter((area) => where.areas?.some((part) => intersection(area, part)) ?? true)
      .flatMap((area) => intersection(area, where.region) ?? []),
    roles,
    viewpoint,
  );
  const stray = async (): Promise<Miss | undefined> => {
    const words = typeof name === 'object' ? (name.by === 'matches' ? undefined : name.text) : name;
    if (words === undefined || found.length > 0) return undefined;
    return (
      (await doubtAboutUntied(name, here, viewpoint)) ??
      (await doubtAboutLabel(words, roles, where, viewpoint)) ??
      doubtAboutStrayWords(words, words === name ? 'label' : 'words', where, viewpoint)
    );
  };
  return { named: found, closest: found, doubt: drawn.doubt ?? doubt ?? unplaced ?? (await stray()) };
}

/** `MB` is not `Mb` where both are there. Anchors and an index choose among all that have the name. */
function byName(controls: readonly Control[], { name, anchors, index, isExact }: Filled): Named {
  if (typeof name !== 'string') return { named: controls, closest: controls };
  const named = controls.filter((control) => closenessTo(name, control) >= (isExact ? EXACT_NAME : 1));
  const best = named.reduce((most, control) => Math.max(most, closenessTo(name, control)), 0);
  const near = named.filter((control) => closenessTo(name, control) === best);
  // "Save" is not "Save..." either.
  const asWritten = near.filter((control) => [control.name, control.label].includes(name));
  const closest = asWritten.length > 0 && near.every(({ role }) => role === 'menuitem') ? asWritten : near;
  return { named: anchors.length > 0 || index !== undefined ? named : closest, closest };
}

async function amongDrawnCells(
  search: Filled,
  list: ControlList,
  where: Where,
  viewpoint: Viewpoint,
): Promise<Named> {
  const { roles, name, states, description, row, column, has } = search;
  const wantsCells = roles.includes('cell') || roles.includes('treeitem');
  const cells = wantsCells || roles.includes('row') ? await drawnCells(list, where, viewpoint) : [];
  const mayFit = (cell: DrawnCell): boolean => {
    if (typeof name !== 'string') return name === undefined || !wantsCells || fitsName(cell, name);
    // Cells that stand close are read as one, a row has the words of several, and a cut has left a part.
    const [read, wanted] = [asRead(cell.name).toLowerCase(), asRead(name).toLowerCase()];
    return ` ${read} `.includes(` ${wanted} `) || ((cell.mayBeCut || !wantsCells) && wanted.includes(read));
  };
  const asksMore = Object.keys(states).length > 0 || (description ?? row ?? column ?? has) !== undefined;
  const isKnown = wantsCells && name !== undefined && !asksMore && !viewpoint.wantsAll;
  const whole = isKnown ? cells.filter((cell) => !cell.mayBeCut && fitsName(cell, name)) : [];
  const suspect = cells.find(mayFit);
  return { ...byName(whole, search), doubt: suspect && doubtAboutDrawn(suspect) };
}
