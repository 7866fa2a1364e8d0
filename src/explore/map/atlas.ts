// All that has been seen of the program: its windows, their controls, and which move brings which into view.
// A screen is not known by what it shows, so no changing value makes a new one.
import { intersection, wholeOf } from '../../vision/geometry.js';
import { encodePng } from '../../vision/image-file.js';
import { generalised, type Entry, type Front, type Widget } from './front.js';
import { actionsOn, choosing, selecting, type Action } from './moves.js';

/** A window, whichever of its documents and pages it shows. */
export interface Place {
  readonly title: string;
  readonly isDialog: boolean;
  /** It is only closed: a file chooser, or a window of another program. */
  readonly isPassedOver: boolean;
  readonly anchors: Map<string, Anchor>;
  /** By their pages. */
  readonly screens: Map<string, Screen>;
}

export interface Screen {
  readonly title: string;
  readonly controls: Usable[];
  picture?: Uint8Array;
}

/** A widget of a place, as it was first seen. A move can be made while its anchor is in view. */
export interface Anchor {
  readonly place: Place;
  readonly widget: Widget;
  readonly screen: Screen;
  readonly moves: Map<string, Move>;
}

/** A control or a menu's entry, as the report counts it. */
export interface Usable {
  readonly label: string;
  isUsed: boolean;
  /** Of its moves, since the last that worked. */
  failures: number;
  /** The last of its moves sent no input. Where there is no tree, it may have been misread. */
  isRefused?: boolean;
}

/** Moves that are much alike, such as the entries of one menu. */
export interface Group {
  /** How many of them have been made and showed nothing new. */
  dull: number;
}

export interface Move extends Action {
  readonly anchor: Anchor;
  readonly control: Usable;
  readonly group: Group;
  /** Of its control or entry. */
  readonly name: string;
  /** For an entry, how many menus are open when it is chosen. */
  readonly depth: number;
  /** As its menu last showed it. */
  isEnabled: boolean;
  uses: number;
  /** How often the way to it was lost. */
  misses: number;
  /** How often the program crashed or hung after it. */
  faults: number;
  hasQuit: boolean;
  closesWindow: boolean;
  /** What it brings into view. */
  reveals: ReadonlySet<Anchor>;
  /** What it was the first to bring into view. It may not have done so since. */
  readonly discoveries: Anchor[];
  /** The entries of the menu that it opens. */
  entries: readonly Move[];
  /** One of them has been greyed out, and has not been used. */
  hasDisabledEntries: boolean;
  /** The commands that have been made while its effect lasted. */
  readonly followers: Set<Move>;
}

/** Of names that differ only in their numbers, such as a calculator's keys, or a counter's faces. */
const MOST_ALIKE = 12;
const MOST_MOVES = 20_000;
const MOST_PLACES = 200;
const MOST_PAGES = 40;
const MOST_PICTURES = 150;
const DEEPEST_MENU = 5;
/** Two of these show in the file choosers of GTK, Qt, KDE, Swing and Tk, in English. */
const CHOOSER_NAMES =
  /^(file ?name|files of type|(look|save) in|directory|parent directory|up one level|other locations|file system|create (new )?folder|type a file name|home|desktop|recent)$/i;

export class Atlas {
  readonly places: Place[] = [];
  readonly moves: Move[] = [];
  /** What a fresh start shows. */
  start: ReadonlySet<Anchor> = new Set();
  private readonly groups = new Map<string, Group>();
  private readonly alike = new Map<string, number>();
  private readonly contextMenus = new Map<string, Move>();
  private pictures = 0;

  constructor(private readonly keepsPictures: boolean) {}

  get screens(): Screen[] {
    return this.places.flatMap(({ screens }) => [...screens.values()]);
  }

  get controls(): Usable[] {
    return this.screens.flatMap(({ controls }) => controls);
  }

  get hasUsedAny(): boolean {
    return this.controls.some(({ isUsed }) => isUsed);
  }

  /** For a window that has just opened. Nothing, if there are too many to tell apart. */
  placeOf({ title, window, widgets, isForeign }: Front): Place | undefined {
    const isDialog = window.parent !== undefined || window.modal === true;
    const keys = widgets.filter(({ role }) => role !== 'window').map(({ key }) => key);
    const fits = (place: Place): boolean => {
      const shared = keys.filter((key) => place.anchors.has(key)).length;
      if (generalised(place.title) === generalised(title))
        return place.isPassedOver || shared >= keys.length / 4;
      // A title may tell the document.
      return !isDialog && !place.isDialog && shared > 4 && shared >= 0.7 * keys.length;
    };
    const known = this.places.find((place) => place.isDialog === isDialog && fits(place));
    if (known || this.places.length >= MOST_PLACES) return known;
    const signs = new Set(widgets.map(({ name }) => name).filter((name) => CHOOSER_NAMES.test(name)));
    const isFileChooser =
      this.places.length > 0 && signs.size >= 2 && widgets.some(({ name }) => name === 'Cancel');
    const place = {
      title,
      isDialog,
      isPassedOver: isFileChooser || isForeign,
      anchors: new Map(),
      screens: new Map(),
    };
    this.places.push(place);
    return place;
  }

  /** Takes note of all that is new, and gives the widgets in view by their anchors. */
  async enter(place: Place, front: Front): Promise<Map<Anchor, Widget>> {
    const screen = await this.screenOf(place, front);
    const inView = new Map<Anchor, Widget>();
    for (const widget of front.widgets) {
      if (place.isPassedOver && widget.role !== 'window') continue;
      const anchor = place.anchors.get(widget.key) ?? (await this.addAnchor(place, screen, widget));
      if (anchor) inView.set(anchor, widget);
    }
    return inView;
  }

  /** The move has opened a menu with these entries. */
  noteEntries(opener: Move, entries: readonly Entry[]): void {
    const { anchor, depth } = opener;
    // A menu that stays open after a click is no submenu.
    const isOwnMenu = depth > 0 && entries.some(({ name }) => name === opener.name) && entries.length > 1;
    if (depth >= DEEPEST_MENU || isOwnMenu || this.isKnownContextMenu(opener, entries)) return;
    const moves = entries.flatMap((entry) => {
      const action = choosing(entry, opener, anchor.widget);
      const known = anchor.moves.get(action.variant);
      const path = `${opener.control.label}${depth === 0 && opener.kind === 'context' ? ' › right click' : ''}`;
      if (known || !entry.isEnabled) return known ? Object.assign(known, { isEnabled: entry.isEnabled }) : [];
      if (!this.hasRoomFor(anchor.place, path, entry.name)) return [];
      const control =
        action.kind === 'option' ? opener.control : this.addUsable(anchor.screen, `${path} › ${entry.name}`);
      return this.addMove(anchor, action, control, { name: entry.name, depth: depth + 1, group: path });
    });
    for (const gone of opener.entries) if (!moves.includes(gone)) gone.isEnabled = false;
    opener.entries = moves;
    opener.hasDisabledEntries = entries.some(
      (entry) => !anchor.moves.get(choosing(entry, opener, anchor.widget).variant)?.uses && !entry.isEnabled,
    );
  }

  /** With no tree, what passed for a text field has opened a list of these options, and has taken no text. */
  noteList({ anchor, control }: Move, entries: readonly Entry[]): void {
    for (const move of anchor.moves.values()) move.isEnabled &&= move.kind !== 'value';
    control.failures = 0;
    const { name, key } = anchor.widget;
    for (const action of entries.map((entry) => selecting(entry.name, key)))
      if (!anchor.moves.has(action.variant))
        this.addMove(anchor, action, control, { name, depth: 0, group: key });
  }

  /** Each row of a list has the same one, and so has each field. */
  private isKnownContextMenu(opener: Move, entries: readonly Entry[]): boolean {
    if (opener.kind !== 'context') return false;
    const names = entries.map(({ name }) => name).join('\n');
    if (!this.contextMenus.has(names)) this.contextMenus.set(names, opener);
    return this.contextMenus.get(names) !== opener;
  }

  private async screenOf(place: Place, { page, window, frame, entries }: Front): Promise<Screen> {
    const [first] = place.screens.values();
    const isFull = place.screens.size >= MOST_PAGES || place.isPassedOver || entries !== undefined;
    const known = place.screens.get(page) ?? (isFull ? first : undefined);
    if (known) return known;
    const title = [place.title || 'A window with no title', page].filter(Boolean).join(' › ');
    const screen: Screen = { title, controls: [] };
    place.screens.set(page, screen);
    const box = intersection(window.box, wholeOf(frame));
    if (box && this.keepsPictures && this.pictures++ < MOST_PICTURES)
      screen.picture = await encodePng(frame, box);
    return screen;
  }

  private async addAnchor(place: Place, screen: Screen, widget: Widget): Promise<Anchor | undefined> {
    const { role, name, page, key } = widget;
    // Where there is no tree, words with a number in them are most often a count that is shown.
    const most = role === 'text' && /\p{L}/u.test(name) ? 2 : MOST_ALIKE;
    if (role !== 'window' && !this.hasRoomFor(place, `${page} ${role}`, name, most)) return undefined;
    const anchor = { place, screen, widget: { ...widget, details: undefined }, moves: new Map() };
    place.anchors.set(key, anchor);
    const label = role === 'menuitem' ? `menu ${name}` : `${role} ${name || 'with no name'}`;
    const control = this.addUsable(role === 'window' ? undefined : screen, label);
    for (const action of await actionsOn(widget, place.isDialog || place.isPassedOver)) {
      const group = ['option', 'value'].includes(action.kind) ? key : `${page} ${role} ${action.variant}`;
      this.addMove(anchor, action, control, { name, depth: 0, group });
    }
    return anchor;
  }

  private hasRoomFor(place: Place, kind: string, name: string, most = MOST_ALIKE): boolean {
    const family = `${this.places.indexOf(place)} ${kind} ${generalised(name)}`;
    const count = this.alike.get(family) ?? 0;
    if (this.moves.length >= MOST_MOVES || count >= most) return false;
    this.alike.set(family, count + 1);
    return true;
  }

  private addUsable(screen: Screen | undefined, label: string): Usable {
    const control = { label, isUsed: false, failures: 0 };
    screen?.controls.push(control);
    return control;
  }

  private addMove(
    anchor: Anchor,
    action: Action,
    control: Usable,
    { name, depth, group: groupName }: Pick<Move, 'name' | 'depth'> & { group: string },
  ): Move {
    const index = this.places.indexOf(anchor.place);
    const group = this.groups.get(`${index} ${groupName}`) ?? { dull: 0 };
    this.groups.set(`${index} ${groupName}`, group);
    const move: Move = {
      ...action,
      slot: action.slot && `${index} ${action.slot}`,
      anchor,
      control,
      group,
      name,
      depth,
      isEnabled: true,
      uses: 0,
      misses: 0,
      faults: 0,
      hasQuit: false,
      closesWindow: false,
      hasDisabledEntries: false,
      reveals: new Set(),
      discoveries: [],
      entries: [],
      followers: new Set(),
    };
    anchor.moves.set(action.variant, move);
    this.moves.push(move);
    return move;
  }
}

/** The program has ended after it too often for it to be made again. */
export function isDeadly({ faults, uses }: Move): boolean {
  return faults > 0 && 2 * faults >= uses;
}
