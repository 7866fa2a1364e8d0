// What a window offers, by its accessibility tree.
import type { Control, Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import { inReadingOrder } from '../../engine/sight/choice.js';
import { asRead, closenessTo, namesOf, shownName } from '../../engine/sight/control-names.js';
import { dotIn } from '../../engine/sight/controls.js';
import type { View } from '../../engine/sight/view.js';
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import { contains } from '../../vision/geometry.js';
import { generalised, regionAmong, type Contents, type Details, type Entry, type Widget } from './front.js';

export const ROW_ROLES: readonly Role[] = ['treeitem', 'cell'];
const ITEM_ROLES: readonly Role[] = [...ROW_ROLES, 'listitem'];
/** Of one list. A sidebar may have so many pages, and of data a few rows are as good as all. */
const MOST_ROWS = 16;

export async function contentsInTree(
  window: DesktopWindow,
  listed: readonly Control[],
  view: View,
  optionsOf: (control: Control) => Promise<readonly string[] | undefined>,
): Promise<Contents> {
  const controls = inReadingOrder(listed.map((control) => ({ ...control.box, control }))).map(
    ({ control }) => control,
  );
  const popups = await view.popups();
  const popup = popups.find((box) => controls.some((each) => each.inPopup && contains(box, dotIn(each.box))));
  const here = controls.filter((control) =>
    popup ? control.inPopup && contains(popup, dotIn(control.box)) : !control.blocked,
  );
  const entries = popup && here.flatMap((control) => entryOf(control) ?? []);
  const usable = fewRows(here.filter((control) => control.enabled && !(popup && entryOf(control))));

  const tabs = selectedTabs(here);
  const region = popup ? undefined : regionAmong(await view.windows());
  const details = async (control: Control): Promise<Details> => {
    const { range, value } = (await view.read(control)) ?? {};
    const options = control.role === 'combobox' ? await optionsOf(control) : undefined;
    return { range, options: options?.map(asRead).filter((name) => name !== '' && name !== value) };
  };
  const firsts = new Map<string, string>();
  const widgets = usable.map((control): Widget => {
    const { role, box } = control;
    const { target, name, index } = targetOf(control, controls);
    const page = pageOf(tabs.filter(({ holds }) => holds(control)));
    const key = JSON.stringify([page, role, name, index]);
    const siblings = `${role} ${holderOf(control)}`;
    if (!firsts.has(siblings)) firsts.set(siblings, key);
    return {
      role,
      name,
      key,
      box,
      page,
      // The others are behind a modal dialog, but an index counts them too.
      target: { ...target, index, region: window.modal && index === undefined ? undefined : region },
      isOn: role === 'tab' ? control.selected : control.checked,
      first: firsts.get(siblings),
      isUnnamed: name === '' && !ITEM_ROLES.includes(role) && !isPart(control, here),
      details: () => details(control),
    };
  });
  return { widgets, entries, page: pageOf(tabs) };
}

function entryOf(control: Control): Entry | undefined {
  const { role, enabled } = control;
  const name = shownName(control);
  return (role === 'menuitem' || role === 'listitem') && name !== ''
    ? { name, role, isEnabled: enabled }
    : undefined;
}

/** A cell lies in a row, which lies in its table. */
function holderOf({ role, ancestors }: Control): string {
  return ancestors.at(ROW_ROLES.includes(role) ? -2 : -1) ?? '';
}

/** One cell for each of the first rows. Unnamed entries are separators. */
function fewRows(controls: readonly Control[]): Control[] {
  const rowsOfList = new Map<string, Set<number>>();
  return controls.filter((control) => {
    const isNamed = shownName(control) !== '';
    if (control.role === 'menuitem') return isNamed;
    if (!ITEM_ROLES.includes(control.role)) return true;
    const list = holderOf(control);
    const rows = rowsOfList.get(list) ?? new Set();
    rowsOfList.set(list, rows);
    const row = control.role === 'listitem' ? rows.size : control.box.y;
    if (rows.has(row) || rows.size >= (isNamed ? MOST_ROWS : 1)) return false;
    rows.add(isNamed ? row : -1);
    return true;
  });
}

/** By its name, else by its description, else as one that has neither; with its place among its twins. */
function targetOf(
  control: Control,
  all: readonly Control[],
): { target: Written; name: string; index?: number } {
  const { role, description = '' } = control;
  const alike = all.filter((other) => other.role === role || (role === 'cell' && other.role === 'treeitem'));
  const among = (twins: readonly Control[]): number | undefined =>
    twins.length > 1 ? twins.indexOf(control) : undefined;
  const name = shownName(control);
  if (name !== '') {
    const twins = alike.filter((other) => closenessTo(name, other) > 0);
    return { target: { role, name: literal(name) }, name, index: among(twins) };
  }
  if (asRead(description) !== '') {
    const twins = alike.filter((other) => other.description === description);
    return {
      target: { role, description: literal(description) },
      name: asRead(description),
      index: among(twins),
    };
  }
  const unnamed = alike.filter((other) => namesOf(other).length === 0);
  const target = unnamed.length === alike.length ? { role } : { role, name: { matches: '^$' } };
  return { target, name, index: among(unnamed) };
}

/** Such as the field of a combo box. */
function isPart({ ancestors }: Control, all: readonly Control[]): boolean {
  return all.some(({ key, role }) => role !== 'tab' && ancestors.includes(key));
}

interface Tab {
  readonly name: string;
  readonly holds: (control: Control) => boolean;
}

/** In GTK a page lies in its tab, and elsewhere beside the bar of tabs. */
function selectedTabs(controls: readonly Control[]): Tab[] {
  return controls
    .filter(({ role, selected }) => role === 'tab' && selected)
    .map((tab) => {
      const isIn =
        (key = '') =>
        (control: Control) =>
          control.ancestors.includes(key) &&
          control.box.y >= tab.box.y &&
          !control.ancestors.includes(key === tab.key ? '' : (tab.ancestors.at(-1) ?? ''));
      const holds = controls.some(isIn(tab.key)) ? isIn(tab.key) : isIn(tab.ancestors.at(-2));
      return { name: generalised(shownName(tab)), holds };
    });
}

function pageOf(tabs: readonly Tab[]): string {
  return tabs.map(({ name }) => name).join(' › ');
}
