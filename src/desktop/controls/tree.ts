// What AT-SPI and xa11y each provide, so that all that makes controls of a tree is written once.
import type { Box, Point } from '../../vision/geometry.js';
import type { ContainerRole, NoAnswer, Range, Role, State } from './controls.js';

/** A role, or what a node that is no control does to those inside it. */
export type Kind =
  | Exclude<Role, ContainerRole>
  | 'window'
  | 'menubar'
  | 'menu'
  | 'toolbar'
  | 'viewport'
  | 'page'
  | 'socket'
  | 'list'
  | 'tree'
  | 'header'
  | 'date'
  | 'canvas'
  | 'group'
  | 'decoration';

/** Those that hide what does not fit in them. */
export const VIEWS = new Set<Kind>(['viewport', 'page', 'list', 'tree', 'table', 'menubar']);

export type NodeStates = Readonly<Record<State | 'showing' | 'modal' | 'mixed', boolean>>;

/** Any call may reject with `Gone` or `Unanswered`. */
export interface TreeNode {
  readonly key: string;
  kind(): Promise<Kind>;
  containerRole?(): Promise<ContainerRole | undefined>;
  /** It would not show even if it were scrolled to. Qt and Swing say so of any item that is out of sight. */
  isHidden?(): Promise<boolean>;
  /** Of an item: how many there are with it, where it tells. Below 0 if nobody knows. */
  setSize?(): Promise<number | undefined>;
  states(): Promise<NodeStates>;
  box(): Promise<Box | undefined>;
  name(): Promise<string>;
  tooltip?(): Promise<string>;
  /** What a field shows while it is empty. */
  placeholder?(): Promise<string>;
  id(): Promise<string | undefined>;
  labelledBy(): Promise<TreeNode | undefined>;
  /** A grid where they are too many to list. */
  children(): Promise<readonly TreeNode[] | Grid>;
  /** Its rows and columns, if it has any. */
  grid(): Promise<Grid | undefined>;
  /** Asked only where boxes are relative. */
  isPopover(): Promise<boolean>;
  isSecret(): Promise<boolean>;
  /** The text or number that it holds itself. */
  content(): Promise<string | undefined>;
  range(): Promise<Range | undefined>;
  selectedChild(): Promise<TreeNode | undefined>;
  /** The list that it opens, where that lies elsewhere in the tree. */
  controlled?(): Promise<TreeNode | undefined>;
  parent?(): Promise<TreeNode | undefined>;
  /** Of a web page: what a click there would reach, and the nodes around that, up to the page. */
  nodesAt?(point: Point): Promise<readonly TreeNode[]>;
  /** Of a socket: the web page in it, if that can be read. */
  embeddedPage?(): Promise<TreeNode | undefined>;
  isStackPage?(): Promise<boolean>;
  /** It has a tick of its own, though it is no check box. */
  canBeTicked?(): Promise<boolean>;
  /** Of a part of a page: a script listens for clicks on it. */
  handlesClicks?(): Promise<boolean>;
  /** Of a web page: what `nodesAt` last reached, if its box holds the point. Otherwise whatever lies there. */
  lastHitAround?(point: Point): Promise<TreeNode | undefined>;
  /** Those that name it as their parent, though it does not list them. */
  unlistedChildren?(): Promise<readonly TreeNode[]>;
  /** Whether its widgets are laid out so, where the toolkit tells. */
  isRightToLeft?(): Promise<boolean | undefined>;
  /** The same node, with nothing remembered. */
  fresh(): Promise<TreeNode>;
}

export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Grid {
  readonly rows: number;
  readonly columns: number;
  at(position: Position): Promise<TreeNode | undefined>;
  positionAt(point: Point): Promise<Position | undefined>;
  headers(): Promise<readonly TreeNode[]>;
  /** That of its first row. */
  rowHeader?(): Promise<TreeNode | undefined>;
}

/** Where a toolkit's tree departs from the rule. */
export interface Habits {
  /** GTK 4: boxes count from the window's corner, and those in a popup say only where they are within it. */
  readonly relativeBoxes?: boolean;
  /** LibreOffice: the boxes of its own widgets leave out the menu bar that GTK draws above them. */
  readonly shiftedPanes?: boolean;
  /** LibreOffice: a combo box is made of other widgets, lists its options in a table, and does not tell its choice. */
  readonly ownComboBoxes?: boolean;
  /** Swing: the boxes of a dialog and of a menu's entries count from the wrong parent. */
  readonly strayBoxes?: boolean;
  /** Qt: what is scrolled out of a pane or a tab bar still claims to show, and nothing marks such a pane. */
  readonly unmarkedViews?: boolean;
  /** Qt: an item's box takes in the heading that is drawn above it, as in KDE's list of places. */
  readonly headedItems?: boolean;
  /** Qt: the tick of an item is no node, and one that is partly ticked passes for unticked. */
  readonly leadingTicks?: boolean;
  /** Qt: an item of a view tells neither that it is disabled, nor that a widget or another cell lies over it. */
  readonly paintedItems?: boolean;
  /** Qt: the header of a column claims the place that it has before the view is scrolled or mirrored. */
  readonly unscrolledHeaders?: boolean;
  /** Qt: a group with a tick in its title is a check box, with a box around all that it holds. */
  readonly tickedGroups?: boolean;
  /** Qt, Swing: a tab is no widget. The button that closes it is no node, and it does not tell that it is disabled. */
  readonly paintedTabs?: boolean;
  /** Qt: a date or a time is a spin button with no range, and is typed a section at a time. */
  readonly sectionedDates?: boolean;
  /** GTK 3: the entries of a tool button's menu are children of the button. */
  readonly entriesInButtons?: boolean;
  /** GTK, Qt, Chromium: programs hide widgets by making them transparent. */
  readonly transparency?: boolean;
  /** Qt, GTK 3: a combo box's name is its chosen option. */
  readonly namesChoice?: boolean;
  /** GTK 4: a widget in a box that is disabled claims to be enabled. */
  readonly ownSensitivity?: boolean;
  /** GTK 4.8: a window tells what a click would reach. */
  readonly picks?: boolean;
  /** Swing: it takes the wheel's turns to the side for presses of more buttons, and scrolls that way with Shift. */
  readonly shiftsWheel?: boolean;
  /** Swing: a pane of glass over a whole window is shown in order to take its input. */
  readonly glassPanes?: boolean;
  /** GTK: the two buttons at the end of a spin button are no nodes, and may reach past its middle. */
  readonly wideSteppers?: boolean;
  /** GTK: a scroll bar lies over what its view shows, and may not be drawn until the pointer comes. */
  readonly overlaidBars?: boolean;
  /** GTK 4: what a control says is in the labels inside it. */
  readonly innerLabels?: boolean;
  /** GTK 4: a press scrolls a control into view, by up to twice what was hidden, before the release has been read. */
  readonly scrollsAtPress?: boolean;
  /** GTK 4, xa11y: a field that hides its text may pass for a plain one. */
  readonly unmarkedSecrets?: boolean;
  /** Chromium: the boxes of a combo box's options do not follow its scrolling. */
  readonly staleOptions?: boolean;
  /** Chromium: a page tells what a click would reach. */
  readonly hitTests?: boolean;
  /** Which of the widgets that overlap is drawn over the other, where their order in the tree tells. */
  readonly stacking?: 'first on top' | 'last on top';
  /** GTK 4.10 and later: a box is out by the widget's own padding, or from 4.16 by that of all its ancestors. */
  readonly padding?: 'added' | 'left out';
  /** Chromium: the name of a menu entry takes in its shortcut, and that of a tab the button that closes it. */
  readonly paddedNames?: boolean;
  /** Chromium: a menu stands beside the entry that opens it, and in Electron's bar that entry claims to be a button. */
  readonly separateMenus?: boolean;
  /** Chromium: a page's own combo box has its list elsewhere, and may be a sliver with its choice written beside it. */
  readonly looseComboBoxes?: boolean;
  /** WebKit: the list of a combo box is drawn by the toolkit around the page. */
  readonly foreignLists?: boolean;
  /** WebKit: a page claims to show even if its widget does not. */
  readonly unsurePages?: boolean;
  /** Qt's web pages are Chromium's, and GTK's are WebKit's. They have these habits in place of the toolkit's. */
  readonly inPages?: Habits;
  /** xa11y, GTK 4.8: nodes that have these roles pass for something else. */
  readonly untoldRoles?: readonly Role[];
  /** xa11y: cells have no row or column. */
  readonly withoutGrids?: boolean;
  /** Chromium: a table's cells hold fields and buttons. */
  readonly controlsInCells?: boolean;
}

export interface Program {
  readonly pid?: number;
  /** Another object whenever what was read of the program may be out of date. */
  readonly version: object;
  habits(): Promise<Habits>;
  topLevels(): Promise<readonly TreeNode[]>;
}

export interface Trees {
  programs(): Promise<readonly Program[]>;
  forget(): void;
  close(): Promise<void>;
}

/** The program no longer has the node. */
export class Gone extends Error {}

/** The program cannot be read whole. */
export class Unanswered extends Error {
  constructor(readonly why: NoAnswer) {
    super(why);
  }
}

export async function unlessGone<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof Gone) return undefined;
    throw error;
  }
}

/** The children that can be listed. */
export async function listedChildren(node: TreeNode): Promise<readonly TreeNode[]> {
  const children = await node.children();
  return 'rows' in children ? [] : children;
}
