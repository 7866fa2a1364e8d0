import type { Box, Point } from '../../vision/geometry.js';
import type { LayerBox } from '../desktop.js';

// prettier-ignore
export const ROLES = [
  'button', 'checkbox', 'radio', 'switch', 'textbox', 'spinbutton', 'combobox', 'slider', 'link', 'menuitem', 'tab',
  'listitem', 'treeitem', 'table', 'cell', 'dialog', 'label', 'progressbar', 'image',
] as const;
/** Those that hold or frame other controls. A widget may have one of these besides its role among `ROLES`. */
// prettier-ignore
export const CONTAINER_ROLES = [
  'group', 'list', 'row', 'tree', 'menu', 'toolbar', 'header', 'alert', 'status', 'tooltip', 'terminal', 'document',
] as const;
export const ALL_ROLES = [...ROLES, ...CONTAINER_ROLES] as const;
export const ITEM_ROLES: readonly Role[] = ['cell', 'listitem', 'treeitem'];
export const STATES = ['enabled', 'checked', 'selected', 'focused', 'expanded'] as const;

/** Where nothing else tells that a field hides its text, such a label does. */
export const SECRET_LABEL = /pass(word|phrase|code)|\b(secrets?|pin)\b/i;

/** Whether words beside a label only add to it, as "(optional)", "*" and "12/200" do. */
export function isNote(words: string): boolean {
  return /^\P{L}*\(.*\)\P{L}*$|^\d+ ?\/ ?\d+$|^[^\p{L}\p{N}]*$/u.test(words.trim());
}

export type Role = (typeof ALL_ROLES)[number];
export type ContainerRole = (typeof CONTAINER_ROLES)[number];
export type State = (typeof STATES)[number];

/** A widget that is showing, as its program's accessibility tree describes it. */
export interface Control extends Readonly<Record<State, boolean>> {
  /** The same for as long as the program keeps the widget. */
  readonly key: string;
  readonly role: Role;
  readonly name: string;
  /** The text of the label that is tied to it, else of the one just left of or above it. */
  readonly label?: string;
  readonly id?: string;
  readonly description?: string;
  /** The part that is not scrolled out of sight. If that is nothing, the box of what it is scrolled out of. */
  readonly box: Box;
  /** It is wholly scrolled out of sight. */
  readonly offscreen?: true;
  /** All of it but an edge is scrolled out of sight, and a click there could be lost. */
  readonly isSliver?: true;
  /** Its toolkit does not tell its true place, so the box was fitted to the picture. */
  readonly isEstimated?: true;
  /** The part to click, where a click elsewhere on it may do something else. */
  readonly grip?: Box;
  /** Only the words along its top take a click, as in a group that can be ticked. */
  readonly isTitled?: true;
  /** An item that does not tell whether a widget lies over it. */
  readonly isPainted?: true;
  /** Its toolkit calls it enabled whether it is or not. */
  readonly mayBeDisabled?: true;
  /** The tree lacks the page behind this dialog, or any widget that lies over the cells of this table. */
  readonly hidesOthers?: true;
  /** It is the tick of an item, which `tickOf` gave. */
  readonly isTick?: true;
  /** It is in no tree, and was read in the picture of this table. */
  readonly drawnIn?: Control;
  /** It is scrolled out of sight, and its toolkit gives it no place. So no label is known to stand beside it. */
  readonly isPlaceless?: true;
  /** The keys of the tree's nodes that it lies in, outermost first. A listed control with such a key is a parent. */
  readonly ancestors: readonly string[];
  /** The id of its window. */
  readonly window: number;
  /** It is in a menu or a list that has opened over its window. */
  readonly inPopup: boolean;
  /** A modal dialog of its program takes the input. */
  readonly blocked: boolean;
  /** For so long after it has moved, `box` may still be its old place. */
  readonly lagMs?: number;
  readonly row?: number;
  readonly column?: number;
}

export interface ControlWithValue extends Control {
  /** Its text, chosen option or number. That of a `secret` control is never asked for. */
  readonly value?: string;
  readonly secret: boolean;
  /** It is partly ticked. `checked` is then false. */
  readonly mixed?: true;
  /** Its tree says that it shows, but nothing of it is drawn. */
  readonly transparent?: true;
  /** It refuses to have all its text replaced. These keys select its first section, and the next. */
  readonly sections?: { readonly first: readonly string[]; readonly next: string };
  /** What a spin button or a slider accepts. */
  readonly range?: Range;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What a click at a point of a control would reach within its window. `what` reads like `button "Undo"`. */
export type Hit =
  | { readonly on: 'target' }
  | { readonly on: 'other'; readonly what: string; readonly box?: Box }
  /** The border or a scroll bar of a view that it is scrolled in. Unless that `hides` it, it may be drawn there. */
  | { readonly on: 'edge'; readonly hides: boolean }
  /** `panel` lies over the point and holds no control. It may be a frame or a shadow, which lets the click through. */
  | { readonly on: 'unknown'; readonly panel?: Box };

export function isHidden(hit: Hit): boolean {
  return hit.on === 'other' || (hit.on === 'edge' && hit.hides);
}

export interface Options {
  readonly names: readonly string[];
  /** The index of the one that Enter would take. Given, and -1 for none, where the tree cannot say where they are. */
  readonly highlighted?: number;
  /** The names of those that cannot be chosen, where the list is walked with the keys. */
  readonly disabled?: readonly string[];
  /** A web page may make further options as its list is scrolled. */
  readonly mayBeMore?: true;
}

/** Which controls to list. The less is asked for, the less of a tree is read. */
export interface ControlScope {
  readonly roles: readonly Role[];
  /** The id of the only window whose controls are wanted. */
  readonly window?: number;
  /** Without it, no control has an `id`. */
  readonly withIds?: boolean;
  readonly withDescriptions?: boolean;
  /** Those that are scrolled out of sight too, but for the cells of a spreadsheet. */
  readonly offscreen?: boolean;
  /** With `offscreen`: the keys of the controls in question, so that other tables need not be read whole. */
  readonly within?: readonly string[];
  readonly row?: number;
  readonly column?: number;
}

export interface ProgramWindow {
  readonly id: number;
  readonly title: string;
  readonly box: Box;
  readonly pid?: number;
  readonly parent?: number;
  readonly modal?: true;
  /** Given on Wayland, where a tree's boxes count from this point or from the window's corner. */
  readonly origin?: Point;
}

/** What the display itself says is there. A tree counts only as far as it agrees. */
export interface OnScreen {
  /** Topmost first. */
  readonly windows: readonly ProgramWindow[];
  /** Menus, lists and tooltips that are open, topmost first, where the driver can see them. */
  readonly popups: readonly LayerBox[];
}

/** How to bring a control into view. */
export interface Way {
  /** Where the wheel has to turn. */
  readonly area: Box;
  /** About how many pixels away it is, to the right and down. */
  readonly distance: Point;
  /** It may as well lie in the opposite direction. */
  readonly isGuess?: true;
  /** To go sideways, the wheel has to turn up or down with Shift held. */
  readonly needsShift?: true;
  /** How far a notch of the wheel goes, where the distance is too rough to learn that from. */
  readonly notch?: number;
}

/** With `disagrees` there is a tree, but its boxes are not where the screen has the window or its captions. */
export type NoAnswer =
  | 'no-tree'
  | 'disagrees'
  | 'no-page'
  | 'not-answering'
  | 'too-large'
  | 'no-rows'
  | 'no-role'
  | 'partial-list';

/** For a window that has a tree, why none or only some of its controls are listed. */
export const SET_ASIDE: Partial<Record<NoAnswer, string>> = {
  disagrees: 'its accessibility tree does not agree with the picture',
  'no-page': 'its web page cannot be read',
  'not-answering': 'its program does not answer',
  'too-large': 'its accessibility tree is too large or too slow',
};

export interface ControlList {
  /** A view shows that may have widgets over its items, which are in no tree. */
  readonly hasPaintedItems?: boolean;
  readonly controls: readonly Control[];
  /** The windows, by id, of whose controls nothing is known; with `no-page`, only those outside a web page. */
  readonly unanswered: ReadonlyMap<number, NoAnswer>;
  /** How far the slowest of the trees may be behind the picture. */
  readonly lagMs: number;
  /** By window id, how many of the screen's pixels make one of the program's. */
  readonly scales: ReadonlyMap<number, number>;
  /** Popups, and views within a window, whose contents are in no tree. Only the picture tells what they hold. */
  readonly unexplained: readonly Box[];
}

/** The accessibility trees of a display. They are only read: input goes through the pointer and the keys. */
export interface Controls {
  /** Gives the same answer again until a program reports a change, the windows differ, or `forget` is called. */
  list(screen: OnScreen, scope: ControlScope): Promise<ControlList>;
  /** Its states and value at this moment; `undefined` if it has gone, or its program does not answer. */
  read(control: Control): Promise<ControlWithValue | undefined>;
  /** The tick of an item or a cell, as a control to click and to read in its place. */
  tickOf?(item: Control): Promise<Control | undefined>;
  /** Of a combo box, showing or not; `undefined` if it does not give them all. */
  options(control: Control): Promise<Options | undefined>;
  /**
   * Judged by something other than the control's own box; the point is on the screen. A part of the control, or
   * something that passes the click on to it, counts as the control. Other windows and popups are not looked at.
   */
  hitTest(control: Control, point: Point): Promise<Hit>;
  /** Whether a scroll bar that lies over its view would take a click at a point of the screen. */
  hasScrollBarAt?(screen: OnScreen, point: Point): Promise<boolean>;
  /** For one that was `offscreen`. Nothing once it is in view, or has gone. */
  wayTo?(control: Control): Promise<Way | undefined>;
  /** Programs do not report every change, so call this when the picture has changed. */
  forget(): void;
  /** For a window that has shown no tree: whether it may yet. */
  mayGetTree(window: ProgramWindow): Promise<boolean>;
  /** What would make the window's program show its tree. */
  remedy(window: ProgramWindow): Promise<string>;
  /** Never rejects. */
  close(): Promise<void>;
}

/** A display's controls, or why it has none. */
export type Accessibility =
  { readonly controls: Controls } | { readonly cause: string; readonly fix: string };
