import {
  contains,
  grown,
  bottomOf,
  centreOf,
  intersection,
  rightOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { LayerBox } from '../desktop.js';
import { ROLES, type OnScreen, type Role } from './controls.js';
import { onScreen, type Mapping, wayIntoPopup, type Placed } from './placement.js';
import { opens, roleIn } from './roles.js';
import { boxOfEntries, popupOfSize, wayToCentreEntries, wayToColumn } from './shifts.js';
import { listedChildren, VIEWS, type Habits, type Kind, type Position, type TreeNode } from './tree.js';
import { correctionsIn, type Corrections } from './true-boxes.js';

export interface Screen extends OnScreen {
  picture(): Promise<Frame>;
}

const NO_SHIFT = { x: 0, y: 0 };
const BORDER = 2;
/** A node is made anew whenever the picture or the tree has changed. */
const CORRECTIONS = new WeakMap<TreeNode, Promise<Corrections>>();

/** A node in its place: the role that it plays there, and where on the screen it really is. */
export class Spot {
  role?: Role;
  inPopup: boolean;
  /** A popup begins with it. */
  isPopup = false;
  readonly inPage: boolean;
  readonly habits: Habits;
  /** The keys of the nodes that it lies in, outermost first. */
  ancestors: readonly string[];
  /** Of a cell that no node of a row holds: the key of the row that it is given, which is its last ancestor. */
  line?: string;
  /** It is wholly scrolled out of sight. */
  isAway = false;
  /** It is or lies in an item that GTK 4 or Swing does not draw, so its box is an old one or none. */
  isUndrawn = false;
  readonly inCombo: boolean;
  /** On the screen. What is outside it is scrolled away. */
  private view?: Box;
  /** What must be added to its box, and to those inside it, in the tree's coordinates. */
  private shift: Point;
  private mapping: Mapping;
  private corrections?: Corrections;
  private innerShift?: Point;
  private innerView?: Promise<Box | undefined>;
  private entriesBox?: Promise<Box | undefined>;
  private paneShift?: Promise<number>;

  private constructor(
    readonly placed: Placed,
    readonly screen: Screen,
    /** Those on the screen that are not known to be around this node. */
    private popups: readonly LayerBox[],
    readonly node: TreeNode,
    readonly kind: Kind,
    readonly parent?: Spot,
    readonly position?: Position,
  ) {
    this.inPopup = parent?.inPopup ?? placed.inPopup;
    this.inPage = kind === 'page' || parent?.inPage === true;
    this.habits = (this.inPage ? placed.habits.inPages : undefined) ?? placed.habits;
    this.ancestors = parent ? [...parent.ancestors, parent.node.key] : [];
    this.inCombo = parent !== undefined && (parent.inCombo || parent.kind === 'combobox');
    this.view = parent?.view;
    this.mapping = parent?.mapping ?? placed.mapping;
    this.corrections = parent?.corrections;
    this.shift = parent?.innerShift ?? parent?.shift ?? NO_SHIFT;
  }

  static async top(placed: Placed, screen: Screen): Promise<Spot> {
    const spot = new Spot(placed, screen, screen.popups, placed.node, placed.kind);
    spot.view = placed.inPopup ? onScreen(placed.box, placed.mapping) : placed.window.box;
    // In Qt any widget can be a window by itself.
    if (!placed.inPopup || placed.kind === 'dialog') spot.role = ROLES.find((role) => role === placed.kind);
    spot.isPopup = placed.inPopup;
    await spot.correct(placed.window.box);
    return spot;
  }

  /** It and the spots that it lies in, outermost first. */
  get lineage(): readonly Spot[] {
    return [...(this.parent?.lineage ?? []), this];
  }

  get holdsEntries(): boolean {
    return this.kind === 'menu' || (this.kind === 'button' && this.habits.entriesInButtons === true);
  }

  /** Whether something around it is disabled, where it would not say so itself. */
  async isDisabledFromOutside(): Promise<boolean> {
    const around = this.habits.ownSensitivity ? (this.parent?.lineage ?? []) : [];
    return (await Promise.all(around.map(({ node }) => node.states()))).some(({ enabled }) => !enabled);
  }

  /** The windows and popups that lie above its own. */
  get covers(): readonly Box[] {
    const { windows, popups } = this.screen;
    if (this.inPopup)
      return popups.slice(
        0,
        Math.max(
          0,
          popups.findIndex((popup) => !this.popups.includes(popup)),
        ),
      );
    return [...popups, ...windows.slice(0, windows.indexOf(this.placed.window)).map(({ box }) => box)];
  }

  /** `undefined` if nothing in it can be showing. */
  async child(node: TreeNode, kind: Kind, position?: Position): Promise<Spot | undefined> {
    const spot = new Spot(this.placed, this.screen, this.popups, node, kind, this, position);
    spot.role = await roleIn(this, spot);
    if (kind === 'page' && !this.inPage) await spot.checkScale();
    await spot.joinLine();
    const { relativeBoxes, strayBoxes } = this.habits;
    if (relativeBoxes) {
      // One that is not on the screen yet has no place.
      if ((await node.isPopover()) && !(await spot.moveIntoPopup())) return undefined;
    } else if (opens(this, spot)) {
      spot.inPopup = spot.isPopup = true;
      spot.view = undefined;
      if (this.placed.window.origin && !(await this.findPopupOf(spot))) return undefined;
    }
    if (strayBoxes && kind === 'menu' && spot.role === undefined)
      spot.innerShift = await wayToCentreEntries(node);
    if (kind === 'header' && this.habits.unscrolledHeaders) {
      const x = await wayToColumn(node, this.node);
      if (x === undefined) return undefined;
      spot.shift = { ...spot.shift, x: spot.shift.x + x };
    }
    // GTK 4 gives no role to the view within the border of a pane.
    if (!VIEWS.has(kind) && !(relativeBoxes && kind === 'group' && this.kind === 'viewport')) return spot;
    spot.view = await spot.visibleBox();
    return spot.view && spot;
  }

  async childOutOfSight(node: TreeNode, kind: Kind, position?: Position): Promise<Spot> {
    const spot = new Spot(this.placed, this.screen, this.popups, node, kind, this, position);
    [spot.role, spot.isAway] = [await roleIn(this, spot), true];
    await spot.joinLine();
    return spot;
  }

  /** Swing makes the header of a column a label with no height. It has that of the bar that it lies in. */
  async isFlatHeader(): Promise<boolean> {
    const mayBe = this.habits.strayBoxes && this.kind === 'label' && this.parent?.kind === 'group';
    const box = mayBe ? await this.node.box() : undefined;
    return !!box?.width && box.height === 0;
  }

  async visibleBox(): Promise<Box | undefined> {
    if (!this.parent) return this.view;
    const box = await this.ownBox();
    if (!box) return undefined;
    if (this.view) {
      const view = await this.viewLeftByParents();
      const visible = view && intersection(box, view);
      // The arrows that scroll a tab bar lie over the end of it.
      return this.role === 'tab' && visible && visible.width < 0.75 * box.width ? undefined : visible;
    }
    // A long list says that all its options show. The popup that is as wide tells which do.
    const around = this.popups.filter(
      (popup) => popup.x - BORDER <= box.x && rightOf(box) <= rightOf(popup) + BORDER,
    );
    return (around.length > 0 ? around : [box]).map((popup) => intersection(box, popup)).find(Boolean);
  }

  /** The whole box on the screen of its own node, or of one that is shifted as much. */
  async boxOf(node: TreeNode): Promise<Box | undefined> {
    const [own, { x, y }] = await Promise.all([node.box(), this.wholeShift()]);
    return own && onScreen({ ...own, x: own.x + x, y: own.y + y }, this.mapping);
  }

  async pointInTree(point: Point): Promise<Point> {
    const [{ x, y }, shift] = [this.inTree({ ...point, width: 0, height: 0 }), await this.wholeShift()];
    return { x: x - shift.x, y: y - shift.y };
  }

  /** Keeps what is made in it from now on below a line of the screen, and so many pixels above its own bottom. */
  narrow(top: number, fromBottom: number): void {
    if (!this.view) return;
    const y = Math.max(top, this.view.y);
    this.view = { ...this.view, y, height: Math.max(0, bottomOf(this.view) - fromBottom - y) };
  }

  /** Likewise by so many pixels at each side. */
  narrowSides(left: number, right: number): void {
    const { view } = this;
    this.view = view && { ...view, x: view.x + left, width: Math.max(0, view.width - left - right) };
  }

  /** The part that shows, in the tree's coordinates. */
  async viewInTree(): Promise<Box | undefined> {
    const [box, shift] = await Promise.all([this.visibleBox(), this.wholeShift()]);
    if (!box) return undefined;
    const { x, y, width, height } = this.inTree(box);
    return { x: x - shift.x, y: y - shift.y, width, height };
  }

  /** On a scaled display, Chromium gives its window in its own pixels, and its page in those of the screen. */
  private async checkScale(): Promise<void> {
    const own = this.mapping.scale === 1 ? undefined : await this.node.box();
    const fits = (mapping: Mapping): boolean =>
      own !== undefined && contains(grown(this.placed.window.box, BORDER), onScreen(own, mapping));
    const unscaled = { ...this.mapping, scale: 1 };
    if (!fits(this.mapping) && fits(unscaled)) this.mapping = unscaled;
  }

  private async ownBox(): Promise<Box | undefined> {
    const box = await this.boxOf(this.node);
    const bar = this.parent && (await this.isFlatHeader()) ? await this.boxOf(this.parent.node) : undefined;
    return box && bar?.y === box.y ? { ...box, height: bar.height } : box;
  }

  private async joinLine(): Promise<void> {
    const { parent, position, role, node } = this;
    const isCell = role === 'cell' ? parent?.kind === 'table' : role === 'treeitem' && position !== undefined;
    if (!parent || !isCell) return;
    this.line = `${parent.node.key}#${position?.row ?? `y${(await node.box())?.y ?? ''}`}`;
    this.ancestors = [...this.ancestors, this.line];
  }

  /** Finds where the widgets of this window or popover really are. */
  private async correct(box: Box): Promise<void> {
    if (!this.habits.padding) return;
    const { x, y, scale } = this.placed.mapping;
    const mapping = { x: x + this.shift.x * scale, y: y + this.shift.y * scale, scale };
    const surface = { mapping, box, covers: this.covers, picture: () => this.screen.picture() };
    const corrections = CORRECTIONS.get(this.node) ?? correctionsIn(this.node, this.habits, surface);
    CORRECTIONS.set(this.node, corrections);
    this.corrections = await corrections;
  }

  private async viewLeftByParents(): Promise<Box | undefined> {
    const { parent } = this;
    if (!this.habits.unmarkedViews || !parent?.view || parent.inPopup !== this.inPopup) return this.view;
    // The items of a tree, and a page in its tab, lie outside their parents.
    const isAround = parent.role === undefined && (await parent.node.box()) !== undefined;
    const outer = await (parent.innerView ??= isAround ? parent.visibleBox() : parent.viewLeftByParents());
    return outer && this.view && intersection(outer, this.view);
  }

  /** False if its popover is not on the screen. */
  private async moveIntoPopup(): Promise<boolean> {
    const own = await this.node.box();
    if (!own) return false;
    // On Wayland a popup leaves out the shadow, which later versions count in the popover but not in its contents.
    const [contents] =
      this.placed.window.origin && this.habits.padding ? await listedChildren(this.node) : [];
    const size = (await contents?.box()) ?? own;
    const popup = popupOfSize(size, this.popups, (each) => this.inTree(each.whole ?? each));
    if (!popup) return false;
    const [from, to] = [centreOf(own), centreOf(this.inTree(popup.whole ?? popup))];
    this.shift = { x: to.x - from.x, y: to.y - from.y };
    this.inPopup = this.isPopup = true;
    this.view = popup;
    this.popups = this.popups.filter((each) => each !== popup);
    await this.correct(popup.whole ?? popup);
    return true;
  }

  /** Moves a child that opens on Wayland to where its popup is. False if that is not on the screen yet. */
  private async findPopupOf(spot: Spot): Promise<boolean> {
    // GTK 3 has no node for a submenu: the entries are children of the one that opens it.
    const own = await (this.holdsEntries ? (this.entriesBox ??= boxOfEntries(this.node)) : spot.node.box());
    const { mapping } = this.placed;
    const way = own && wayIntoPopup(onScreen(own, mapping), this.popups);
    if (way) spot.shift = { x: Math.round(way.x / mapping.scale), y: Math.round(way.y / mapping.scale) };
    // The entries of a menu that scrolls are taller than any popup, and their claim is out by no more than a shadow.
    return way !== undefined || (this.kind === 'menu' && this.popups.length > 0);
  }

  private async wholeShift(): Promise<Point> {
    const correction = this.corrections?.get(this.node.key);
    if (correction) return { x: this.shift.x + correction.x, y: this.shift.y + correction.y };
    if (!this.habits.shiftedPanes || this.inPopup) return this.shift;
    return { x: this.shift.x, y: this.shift.y + (await this.shiftOfPane()) };
  }

  /** A pane as large as its parent fills it, wherever it claims to be; and all inside it are out by as much. */
  private shiftOfPane(): Promise<number> {
    const { parent } = this;
    if (!parent) return Promise.resolve(0);
    return (this.paneShift ??= Promise.all([this.node.box(), parent.node.box(), parent.shiftOfPane()]).then(
      ([own, outer, outerShift]) => {
        const fills =
          own && outer?.x === own.x && outer.width === own.width && Math.abs(outer.height - own.height) <= 1;
        return fills ? outer.y + outerShift - own.y : outerShift;
      },
    ));
  }

  private inTree({ x, y, width, height }: Box): Box {
    const { mapping } = this;
    const unscaled = (length: number): number => Math.round(length / mapping.scale);
    return {
      x: unscaled(x - mapping.x),
      y: unscaled(y - mapping.y),
      width: unscaled(width),
      height: unscaled(height),
    };
  }
}
