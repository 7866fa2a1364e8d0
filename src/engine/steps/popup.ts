// The menu or list that an input has just opened, as the tree shows it or else as the picture does.
import type { Name, Target, TextSearch } from '../../language/model.js';
import { literal } from '../../language/template.js';
import { changedArea, contrastIn } from '../../vision/pixels.js';
import {
  bottomOf,
  contains,
  grown,
  intersection,
  rightOf,
  union,
  wholeOf,
  type Box,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { asHalt, Miss } from '../halt.js';
import { settle } from '../observe.js';
import { exactly } from '../sight/area.js';
import { captionsIn } from '../sight/captions.js';
import { inReadingOrder } from '../sight/choice.js';
import { asRead, closenessTo, EXACT_NAME, isSameName } from '../sight/control-names.js';
import { narrowed } from '../sight/controls.js';
import type { NarrowedSearch } from '../sight/named-controls.js';
import { search } from '../sight/search.js';
import type { View } from '../sight/view.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { spelledOut } from './entry-names.js';
import { pressing } from './gestures.js';

/** The screen before the input. */
export interface Before {
  readonly frame: Frame;
  readonly popups: readonly Box[];
  readonly entries: NonNullable<NarrowedSearch['except']>;
}

/** What was clicked. A popup opens beside a menu, and below or above anything else. */
export interface Opener {
  readonly box: Box;
  readonly isMenu: boolean;
}

export interface Popup {
  readonly box: Box;
  /** Those that show, from the top. */
  readonly names: readonly string[];
  readonly entry?: Entry;
}

/** The one that was asked for. */
export interface Entry {
  readonly name: string;
  readonly target: Target | NarrowedSearch;
  /** Its name is just as it was asked for, in letter case too. What fits a matcher never is. */
  readonly isExact: boolean;
  /** It is the first or the last that shows whole, where an arrow for scrolling may lie over it. */
  readonly edge?: 'up' | 'down';
  /** With no tree, this is the only sign that it is disabled. */
  readonly isGreyedOut?: boolean;
}

export const ENTRY_ROLES = ['menuitem', 'listitem'] as const;
/** No popup is smaller, and a caret or a highlight may be. */
const SMALLEST = 14;
const ROW_MARGIN = 2;
const MOST_LEVELS = 8;
/** Disabled text has at most this share of the contrast of the text around it. */
const GREYED_OUT = 0.6;

export async function beforeOpening(view: View, byTree: boolean): Promise<Before> {
  const { controls } = byTree ? await view.controls({ roles: ENTRY_ROLES }) : { controls: [] };
  const entries = controls.map(({ key, name, box }) => ({ key, name, box }));
  return { frame: await view.frame(), popups: await view.popups(), entries };
}

export async function hasOpened(before: Before, view: View): Promise<boolean> {
  return (await view.popups()).length > before.popups.length;
}

export async function popupInTree(
  before: Before,
  wanted: Name,
  noun: string,
  view: View,
): Promise<Popup | undefined> {
  const except = before.entries;
  const controls = narrowed((await view.controls({ roles: ENTRY_ROLES })).controls, { except });
  const entries = inReadingOrder(controls.map((control) => ({ ...control.box, confidence: 1, control })));
  const [first, ...others] = entries;
  if (!first) return undefined;
  const popup = {
    box: others.reduce<Box>(union, first),
    names: entries.map(({ control }) => control.label ?? control.name),
  };
  const name = spelledOut(wanted, popup.names);
  if (name === undefined) return popup;
  const closeness = entries.map(({ control }) => closenessTo(name, control));
  const best = Math.max(...closeness);
  const index = closeness.indexOf(best);
  const isExact = best === EXACT_NAME;
  const entry: Entry = {
    name,
    target: {
      kind: 'role',
      roles: ENTRY_ROLES,
      noun,
      name: literal(name),
      except,
      isExact,
      states: {},
      anchors: [],
    },
    isExact: isExact && name === wanted,
    edge: edgeOf(entries, index),
  };
  return best > 0 ? { ...popup, entry } : popup;
}

function edgeOf(entries: readonly Box[], index: number): Entry['edge'] {
  const isWhole = ({ height }: Box): boolean => height >= (entries[index]?.height ?? 0) - ROW_MARGIN;
  if (!entries.slice(0, index).some(isWhole)) return 'up';
  return entries.slice(index + 1).some(isWhole) ? undefined : 'down';
}

export async function popupInPicture(
  before: Before,
  opener: Opener,
  wanted: Name,
  viewpoint: Viewpoint,
): Promise<Popup | undefined> {
  const { view } = viewpoint;
  const box = await openedArea(before, opener, view);
  if (!box) return undefined;
  const frame = await view.frame();
  const all = typeof wanted === 'string' ? undefined : await captionsIn(box, viewpoint);
  const popupOf = (labels: readonly { text: string }[]): Popup => ({
    box,
    names: labels.map(({ text }) => text),
  });
  const name = spelledOut(wanted, popupOf(all ?? []).names);
  if (name === undefined) return all && popupOf(all);
  const asText = entryAsText(name, box);
  const found = await search(asText, viewpoint);
  // A caret here and a clock there make a large changed area, and an old button of that name may lie within it.
  const isNew = (match: Box): boolean =>
    changedArea(before.frame, frame, intersection(match, box) ?? box) !== undefined;
  if (!(found instanceof Miss) && !found.matches.some(isNew)) return undefined;

  const [plain] = found instanceof Miss ? [] : found.matches;
  // Reading all the entries takes far longer, and is needed only in doubt.
  if (
    !all &&
    plain &&
    plain.sameCase !== false &&
    contrastIn(frame, plain) >= GREYED_OUT * contrastIn(frame, box)
  )
    return { box, names: [name], entry: { name, target: asText, isExact: true } };

  const labels = all ?? (await captionsIn(box, viewpoint));
  const popup = popupOf(labels);
  const isGreyedOut = (text: Box): boolean => {
    const words = labels.filter((label) => /\p{L}{3}/u.test(label.text));
    const around = [
      ...words.map((word) => contrastIn(frame, word)),
      opener.isMenu ? 0 : contrastIn(before.frame, opener.box),
    ];
    return contrastIn(frame, text) < GREYED_OUT * Math.max(...around);
  };
  if (!(found instanceof Miss)) {
    const [match] = found.matches;
    return {
      ...popup,
      entry: {
        target: asText,
        name,
        isExact: name === wanted && match.sameCase !== false,
        isGreyedOut: isGreyedOut(match),
      },
    };
  }
  const [label, ...others] = labels.filter(({ text }) => isSameName(text, name));
  const row = label && intersection({ ...grown(label, ROW_MARGIN), x: box.x, width: box.width }, box);
  if (!row || others.length > 0) return popup;
  const isExact = name === wanted && asRead(label.text) === asRead(name);
  return {
    ...popup,
    entry: {
      name,
      target: { kind: 'point', region: exactly(row) },
      isExact,
      isGreyedOut: isGreyedOut(label),
    },
  };
}

export function entryAsText(name: string, within: Box): TextSearch {
  const phrases = ['', '...', '…'].map((ending) => literal(asRead(name) + ending));
  return {
    kind: 'text',
    phrases,
    extent: 'label',
    caseSensitive: false,
    anchors: [],
    region: exactly(within),
  };
}

/**
 * Work that opens menus. One that stayed open after a failure would hold the pointer and the keys. The work notes the
 * box of each level in `opened`, which is all there is to go by on a display that lists no windows.
 */
export async function inPopups(
  before: Before,
  attempt: StepAttempt,
  work: (opened: Box[]) => Promise<void>,
): Promise<void> {
  const { context } = attempt;
  const { run, deadline } = context;
  const opened: Box[] = [];
  try {
    await work(opened);
  } catch (error) {
    // One Escape too many would close the dialog below.
    const mayClose = (level: number): boolean => asHalt(error)?.isFatal === false && level < MOST_LEVELS;
    for (let level = 0; mayClose(level) && (await isOpen(before, opened, level, attempt)); level++) {
      await act(pressing(['escape']), attempt);
      await settle(context);
    }
    throw error;
  }
  await run.rest.untilReady(deadline);
  // It may be fading out. The last entry may also have opened a menu, which stays.
  if (!run.rest.seesReadiness || (await hasOpened(before, run.screen.view())))
    await run.rest.untilAtRest(deadline, 0);
  // GTK 4 loses the next click unless the pointer has moved since its popup closed.
  await run.input.park();
}

async function isOpen(
  before: Before,
  opened: readonly Box[],
  closed: number,
  attempt: StepAttempt,
): Promise<boolean> {
  const { run } = attempt.context;
  const view = run.screen.view();
  if (!run.offers('windows')) {
    const [box] = opened;
    const changed =
      box && closed < opened.length ? changedArea(before.frame, await view.frame(), box) : undefined;
    return !!box && !!changed && changed.width > box.width / 2 && changed.height > box.height / 2;
  }
  if (await hasOpened(before, view)) return true;
  const { controls } = run.offers('controls')
    ? await view.controls({ roles: [...ENTRY_ROLES, 'combobox'] })
    : { controls: [] };
  // The list of a web page's own combo box is no popup.
  return controls.some(({ role, inPopup, expanded }) =>
    role === 'combobox' ? expanded && closed === 0 : inPopup,
  );
}

/** A window of its own if there is a new one; else what has changed next to the opener, which lights up too. */
export async function openedArea(
  before: Before,
  { box, isMenu }: Opener,
  view: View,
): Promise<Box | undefined> {
  const frame = await view.frame();
  const screen = wholeOf(frame);
  const isOld = (popup: Box): boolean =>
    before.popups.some((old) => contains(old, popup) && contains(popup, old));
  const opened = (await view.popups()).find((popup) => !isOld(popup));
  if (opened) return intersection(opened, screen);
  const sides = isMenu
    ? [
        { ...screen, x: rightOf(box) },
        { ...screen, width: box.x },
      ]
    : [
        { ...screen, y: bottomOf(box) },
        { ...screen, height: box.y },
      ];
  return sides
    .flatMap((side) => intersection(side, screen) ?? [])
    .flatMap((side) => changedArea(before.frame, frame, side) ?? [])
    .find(({ width, height }) => width >= SMALLEST && height >= SMALLEST);
}
