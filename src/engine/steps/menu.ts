import type { Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import { describeName, fillName } from '../../language/matcher.js';
import type { Name, StepOf, Target, TextSearch } from '../../language/model.js';
import { literal } from '../../language/template.js';
import { quote } from '../../language/values.js';
import { bottomOf, contains, intersection, wholeOf, type Box } from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import { aimAt } from '../sight/aim.js';
import { byCaption, captionsIn } from '../sight/captions.js';
import { hasName, isSameName, listNames, shownName } from '../sight/control-names.js';
import { narrowed } from '../sight/controls.js';
import type { NarrowedSearch } from '../sight/named-controls.js';
import { readRegion } from '../sight/finders.js';
import { search } from '../sight/search.js';
import type { View } from '../sight/view.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { missAmong, spelledOut } from './entry-names.js';
import { missAt, usesTree } from './field.js';
import { clicking } from './gestures.js';
import {
  beforeOpening,
  ENTRY_ROLES,
  entryAsText,
  hasOpened,
  inPopups,
  openedArea,
  popupInPicture,
  popupInTree,
  type Before,
  type Opener,
  type Popup,
} from './popup.js';

/** An entry that is ready to be clicked. */
interface Level {
  readonly name: string;
  readonly target: Target | NarrowedSearch;
  readonly opener: Opener;
  readonly before: Before;
  readonly byTree: boolean;
}

/** A menu bar lies within so many pixels of the top of its window. */
const BAR_HEIGHT = 48;

export async function menu(step: StepOf<'menu'>, attempt: StepAttempt): Promise<void> {
  const { variables } = attempt.context;
  const [first = '', ...rest] = step.entries.map((entry) => fillName(entry, variables));
  let level = await attempt.untilAtRest(async (viewpoint) => {
    const byTree = await usesTree(undefined, ENTRY_ROLES, viewpoint, attempt);
    const isRead = !byTree || (await isInMenuWithNoTree(first, viewpoint));
    return isRead
      ? firstInPicture(first, viewpoint)
      : firstInTree(first, rest.length > 0, viewpoint, attempt);
  });
  await inPopups(level.before, attempt, async (opened) => {
    for (const [depth, name] of rest.entries()) {
      level = await openFrom(level, name, depth > 0, attempt, (box) => (opened[depth] = box));
    }
    await act(clicking(level.target), attempt);
    if (level.opener.isMenu) await untilTaken(level, attempt);
  });
}

/** A menu closes, opens another, or shows a tick. If nothing changes, the click was lost. */
async function untilTaken({ name, opener, before }: Level, attempt: StepAttempt): Promise<void> {
  const { screen, isStill } = attempt.context.run;
  const clicked = screen.beforeInput?.frame;
  if (!clicked || isStill) return;
  const see = async ({ view }: Viewpoint): Promise<true | Miss> =>
    screen.hasMoved(clicked, await view.frame()) ||
    // A submenu may have opened when the pointer arrived.
    (await openedArea(before, opener, view)) !== undefined ||
    missAt(
      opener.box,
      view,
      `menu entry ${quote(name)} did not take the click`,
      'its menu is open as before',
    );
  await attempt.until(see, { first: { state: 'ready' } });
}

/** Clicks an entry, and finds the next one in what that opens. */
async function openFrom(
  level: Level,
  name: Name,
  isSubmenu: boolean,
  attempt: StepAttempt,
  onOpen: (box: Box) => unknown,
): Promise<Level> {
  const { clock, times, input } = attempt.context.run;
  await act(clicking(level.target), attempt);
  const overdueAt = clock.now() + times.opening;
  let returnAt = overdueAt;
  const see = async (viewpoint: Viewpoint): Promise<Level | Miss> => {
    const isOverdue = attempt.isLastLook || viewpoint.view.takenAt >= overdueAt;
    const popup = await openedPopup(level, name, isOverdue, viewpoint);
    if (popup) onOpen(popup.box);
    // GTK opens a submenu when the pointer arrives, and may take the click for one that closes it.
    else if (isSubmenu && viewpoint.view.takenAt >= returnAt) {
      await input.leaveAndReturn(attempt.context.deadline);
      returnAt = clock.now() + times.opening;
    }
    return nextLevel(level, popup, name, viewpoint);
  };
  return attempt.until(see, { mayBeQuick: true });
}

async function isInMenuWithNoTree(wanted: Name, viewpoint: Viewpoint): Promise<boolean> {
  const { view } = viewpoint;
  const [[open], { unexplained }] = [await view.popups(), await view.controls({ roles: ENTRY_ROLES })];
  if (!open || !unexplained.some((area) => contains(area, open))) return false;
  const captions = await captionsIn(open, viewpoint);
  const texts = captions.map(({ text }) => text);
  // One line alone is a tooltip.
  const name = texts.length > 1 ? spelledOut(wanted, texts) : undefined;
  return name !== undefined && texts.some((text) => isSameName(text, name));
}

/**
 * In a menu that is open already, else in the bar of the window that has the keyboard, else on one of its buttons.
 * @param opensMenu A last entry is never a button: the "Close" of a menu that is late is not that of the window.
 */
async function firstInTree(
  wanted: Name,
  opensMenu: boolean,
  viewpoint: Viewpoint,
  attempt: StepAttempt,
): Promise<Level | Miss> {
  const { view } = viewpoint;
  const windows = withOwners(await view.windows());
  type Place = readonly [Role, NarrowedSearch['among']];
  const bars = windows.map(({ id }): Place => ['menuitem', id]);
  const places: Place[] = [
    ['menuitem', 'popups'],
    ...bars,
    ...(opensMenu ? windows : []).map(({ id }): Place => ['button', id]),
  ];
  const inMenus: string[] = [];
  let [place, name] = [bars[0] ?? (['menuitem', undefined] as const), spelledOut(wanted, [])];
  for (const [role, among] of places) {
    const { controls } = await view.controls({ roles: role === 'button' ? [role] : ENTRY_ROLES });
    const there = narrowed(controls, { among }).filter((control) => control.role === role);
    if (role === 'menuitem') inMenus.push(...there.map(shownName));
    const spelled = spelledOut(wanted, there.map(shownName));
    if (spelled === undefined) continue;
    const isNamed =
      there.some((control) => hasName(control, spelled)) ||
      (among === 'popups' && (await byCaption(spelled, there, viewpoint)).found.length > 0);
    if (!isNamed) continue;
    [place, name] = [[role, among], spelled];
    break;
  }
  if (name === undefined)
    return new Miss(`menu ${describeName(wanted)} did not appear`, {
      detail: `there are ${listNames(inMenus) || 'none'}`,
    });
  const [role, among] = place;
  const target: NarrowedSearch = {
    kind: 'role',
    roles: [role],
    noun: 'menu',
    name: literal(name),
    among,
    // The rest of a button that is split does something else.
    ...(role === 'button' && { part: 'arrow' }),
    states: {},
    anchors: [],
  };
  const aim = await aimAt(target, viewpoint, attempt.context.home);
  if (aim instanceof Miss) return aim;
  return {
    name,
    target,
    opener: { box: aim.box, isMenu: false },
    before: await beforeOpening(view, true),
    byTree: true,
  };
}

/** The window with the keyboard, the one that it is a dialog of, and so on. */
function withOwners(windows: readonly DesktopWindow[]): DesktopWindow[] {
  const chain = new Set(windows.filter(({ active }) => active));
  for (const { parent } of chain) for (const window of windows) if (window.id === parent) chain.add(window);
  return [...chain];
}

async function firstInPicture(wanted: Name, viewpoint: Viewpoint): Promise<Level | Miss> {
  const { view, run } = viewpoint;
  const before = await beforeOpening(view, false);
  const active = (await view.windows()).find((window) => window.active);
  const screen = wholeOf(before.frame);
  const [open] = before.popups;
  const bar =
    intersection(open ?? (active ? { ...active.box, height: BAR_HEIGHT } : screen), screen) ?? screen;
  const absence = async (): Promise<Miss> => {
    const there = listNames((await readRegion(bar, viewpoint)).split('\n'));
    const { complaint, ...miss } = await missAt(
      bar,
      view,
      `menu ${describeName(wanted)} did not appear`,
      there ? `there are ${there}` : undefined,
      `menu ${describeName(wanted)}`,
    );
    return new Miss(complaint, { ...miss, mayBeHidden: !open });
  };
  // The entries of a bar may stand too close together to count as labels.
  const name =
    typeof wanted === 'string'
      ? wanted
      : spelledOut(wanted, (await readRegion(bar, viewpoint)).split(open ? '\n' : /\s+/));
  if (name === undefined) return absence();
  const target = { ...entryAsText(name, bar), ...(!open && { extent: 'words' as const, isPartMeant: true }) };
  const aim = await aimAt(target, viewpoint);
  if (!(aim instanceof Miss)) {
    const doubt = run.offers('windows') ? undefined : await rivalAbove(name, target, viewpoint);
    return (
      doubt ?? {
        name,
        target,
        opener: { box: open ?? aim.box, isMenu: open !== undefined },
        before,
        byTree: false,
      }
    );
  }
  return aim.code ? aim : absence();
}

/** With no window to go by, a button can outrank the word in a bar. A bar lies on top, so a higher one leaves doubt. */
async function rivalAbove(name: string, target: TextSearch, viewpoint: Viewpoint): Promise<Miss | undefined> {
  const found = await search(target, viewpoint);
  if (found instanceof Miss) return found;
  const [chosen] = found.matches;
  const rivals = found.all.filter((other) => other.text === chosen.text && bottomOf(other) <= chosen.y);
  if (rivals.length === 0) return undefined;
  return new Miss(`menu ${quote(name)} could not be told from the same word elsewhere`, {
    code: 'AMBIGUOUS_TARGET',
    detail:
      'this display lists no windows, so its menu bar is not known. Open the menu with "click" and an anchor',
    evidence: () => Promise.resolve({ ...found.evidence, candidates: [...rivals, chosen] }),
  });
}

async function openedPopup(
  level: Level,
  name: Name,
  isOverdue: boolean,
  viewpoint: Viewpoint,
): Promise<Popup | undefined> {
  const [{ opener, byTree }, { view }] = [level, viewpoint];
  const before = byTree && opener.isMenu ? await underTitle(level, view) : level.before;
  let inTree = byTree ? await popupInTree(before, name, 'menu entry', view) : undefined;
  if (inTree && !inTree.entry && typeof name === 'string') {
    const entries = narrowed((await view.controls({ roles: ENTRY_ROLES })).controls, {
      except: before.entries,
    });
    const [captioned] = (await byCaption(name, entries, viewpoint)).found;
    if (captioned) inTree = await popupInTree(before, captioned.name, 'menu entry', view);
  }
  // A program that has a tree may still leave its menus out of it.
  const mayRead = !byTree || (isOverdue && (await hasOpened(before, view)));
  return inTree ?? (mayRead ? popupInPicture(before, opener, name, viewpoint) : undefined);
}

/** A submenu that slides into the place of its menu begins with its own name, which leads back and is no entry. */
async function underTitle({ name, before }: Level, view: View): Promise<Before> {
  if (await hasOpened(before, view)) return before;
  const { controls } = await view.controls({ roles: ENTRY_ROLES });
  const entries = narrowed(controls, { among: 'popups' }).sort((a, b) => a.box.y - b.box.y);
  const [title] = entries;
  const hasSlid = narrowed(entries, { except: before.entries }).length > 0;
  if (!title || !hasSlid || !hasName(title, name)) return before;
  return { ...before, entries: [...controls.filter(({ inPopup }) => !inPopup), title] };
}

/** Its misses leave the pointer where it is, since Tk closes a submenu when the pointer leaves its entry. */
async function nextLevel(
  parent: Level,
  popup: Popup | undefined,
  name: Name,
  { view }: Viewpoint,
): Promise<Level | Miss> {
  const { opener, byTree } = parent;
  if (!popup) return missAt(opener.box, view, `${quote(parent.name)} did not open a menu`);
  const { entry, box, names } = popup;
  const subject = `menu entry ${describeName(name)}`;
  if (!entry) return missAmong(names, name, 'menu entry', quote(parent.name), box, view);
  if (entry.isGreyedOut)
    return missAt(box, view, `${subject} did not become ready`, 'it is there, but greyed out', subject);
  return {
    name: entry.name,
    target: entry.target,
    opener: { box, isMenu: true },
    before: await beforeOpening(view, byTree),
    byTree,
  };
}
