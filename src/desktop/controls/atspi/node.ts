import { setTimeout as sleep } from 'node:timers/promises';
import { type Box, type Point } from '../../../vision/geometry.js';
import type { ContainerRole, Range } from '../controls.js';
import { isPlaceless } from '../offscreen.js';
import {
  listedChildren,
  unlessGone,
  type Grid,
  type Habits,
  type Kind,
  type NodeStates,
  type Position,
  type TreeNode,
} from '../tree.js';
import { viewOfPane } from '../view-edges.js';
import { CONTAINER_OF, KINDS, RELATION, ROLE, SCREEN_COORDINATES, STATE } from './constants.js';
import { RemoteObject, type Answers, type Reference } from './remote-object.js';

export type Toolkit = 'gtk3' | 'gtk4' | 'qt' | 'chromium' | 'other';

/** One program's nodes. */
export interface Source extends Answers {
  readonly busName: string;
  readonly toolkit: Toolkit;
  readonly habits: Habits;
  /** The one node for the reference, so that each question is asked once. */
  node(reference: Reference): AtspiNode;
  /** The widgets that were reported as shown, and have this parent. */
  shownIn(parent: AtspiNode): Promise<AtspiNode[]>;
}

const NOTHING = '/org/a11y/atspi/null';
/** Asking for more at once would keep the program from its own work. A sheet claims two thousand million. */
const MOST_CHILDREN = 2000;
/** Their children are real widgets, and so few enough to ask for without counting them first. */
// prettier-ignore
const LAYOUTS = new Set<number>([
  ROLE.filler, ROLE.panel, ROLE.grouping, ROLE.frame, ROLE.dialog, ROLE.toolBar, ROLE.menuBar, ROLE.pageTab,
  ROLE.scrollPane, ROLE.viewport, ROLE.pushButton, ROLE.toggleButton,
]);
const MOST_HEADERS = 100;
/** Chromium answers a hit test with a guess, and has the true answer a moment later. */
const HIT_TEST_PAUSES_MS = [20, 30];

export class AtspiNode extends RemoteObject implements TreeNode {
  protected readonly coordinates: number = SCREEN_COORDINATES;

  constructor(
    protected override readonly source: Source,
    reference: Reference,
    private readonly renew: () => Source,
  ) {
    super(source, reference);
  }

  async kind(): Promise<Kind> {
    const role = await this.role();
    if (await this.hiddenComboBox()) return 'combobox';
    if (role === ROLE.filler && (await this.isSocket())) return 'socket';
    return (await this.isSwitch(role)) ? 'switch' : (KINDS.get(role) ?? 'group');
  }

  async containerRole(): Promise<ContainerRole | undefined> {
    return CONTAINER_OF.get(await this.role());
  }

  async isHidden(): Promise<boolean> {
    const has = await this.stateBits();
    return !has('visible') || has('defunct');
  }

  async setSize(): Promise<number | undefined> {
    const size = await this.attribute('setsize');
    return size === undefined ? undefined : Number(size);
  }

  async states(): Promise<NodeStates> {
    const has = await this.stateBits();
    const [mixed, isQt] = [has('indeterminate'), this.source.toolkit === 'qt'];
    return {
      showing:
        (has('showing') || (await (await this.paneOfViewport())?.states())?.showing === true) &&
        !has('defunct') &&
        !has('iconified'),
      // GTK 3 takes "enabled" from a box that is partly ticked.
      enabled: has(mixed ? 'sensitive' : 'enabled'),
      mixed,
      checked: !mixed && (has('checked') || (has('pressed') && (await this.role()) === ROLE.toggleButton)),
      // Qt 5 calls the tab that is in front focused.
      selected: has('selected') || (has('focused') && isQt && (await this.role()) === ROLE.pageTab),
      focused: has('focused'),
      expanded: has('expanded'),
      modal: has('modal'),
    };
  }

  async box(): Promise<Box | undefined> {
    const extents = await unlessGone(
      this.ask<[number, number, number, number]>('Component', 'GetExtents', 'u', [this.coordinates]),
    );
    if (!extents) return undefined;
    const [x, y, width, height] = extents;
    if (width < 0 || height < 0) return undefined;
    const pane = isPlaceless({ x, y, width, height }) && (await this.paneOfViewport());
    if (pane) return viewOfPane(pane);
    return (await this.handleOfExpander({ x, y, width, height })) ?? { x, y, width, height };
  }

  async name(): Promise<string> {
    const name = await this.ownName();
    if (name !== '') return name;
    const kind = await this.kind();
    // The items of GTK's icon view are images with a text.
    if (kind === 'label' || (await this.role()) === ROLE.icon) return (await this.text()) ?? '';
    // The tooltip is all that an icon says.
    return kind === 'button' ? this.tooltip() : '';
  }

  tooltip(): Promise<string> {
    return this.property('Accessible', 'Description');
  }

  async placeholder(): Promise<string> {
    return (await this.attribute('placeholder-text')) ?? '';
  }

  async id(): Promise<string | undefined> {
    const id = await unlessGone(this.property<string>('Accessible', 'AccessibleId'));
    return id === '' ? undefined : id;
  }

  async labelledBy(): Promise<TreeNode | undefined> {
    return ((await this.hiddenComboBox()) ?? this).related(RELATION.labelledBy);
  }

  controlled(): Promise<TreeNode | undefined> {
    return this.related(RELATION.controllerFor);
  }

  children(): Promise<readonly TreeNode[] | Grid> {
    return this.ownChildren();
  }

  /** Asked of a socket, which passes it on to its plug. */
  async embeddedPage(): Promise<TreeNode | undefined> {
    return this.nodeAt(await this.ask<Reference>('Accessible', 'GetChildAtIndex', 'i', [0]))?.embeddedPage();
  }

  protected async ownChildren(): Promise<readonly AtspiNode[] | Grid> {
    if (this.source.toolkit === 'other' || !LAYOUTS.has(await this.role())) {
      const count = await this.property<number>('Accessible', 'ChildCount');
      if (count === 0) return [];
      if (count < 0 || count > MOST_CHILDREN) return (await this.grid()) ?? this.column(Math.max(count, 0));
    }
    const references = await this.ask<Reference[]>('Accessible', 'GetChildren');
    if (references.length > MOST_CHILDREN) return this.column(references.length);
    return references.flatMap((reference) => this.nodeAt(reference) ?? []);
  }

  unlistedChildren(): Promise<readonly TreeNode[]> {
    return this.source.shownIn(this);
  }

  async canBeTicked(): Promise<boolean> {
    if (this.source.toolkit !== 'gtk3') return (await this.stateBits())('checkable');
    return (await this.kind()) === 'cell' && (await this.actions()).includes('toggle');
  }

  async grid(): Promise<Grid | undefined> {
    if (!(await this.has('Table'))) return undefined;
    const [rows, columns, items] = await Promise.all([
      this.property<number>('Table', 'NRows'),
      this.property<number>('Table', 'NColumns'),
      (await this.kind()) === 'list' ? this.property<number>('Accessible', 'ChildCount') : 0,
    ]);
    // Dolphin counts no rows until the first is full.
    if (rows === 0 && items > 0) return undefined;
    const linked = async (member: string, ...numbers: number[]): Promise<AtspiNode | undefined> =>
      this.nodeAt(
        await unlessGone(this.ask<Reference>('Table', member, 'i'.repeat(numbers.length), numbers)),
      );
    return {
      rows,
      columns,
      at: ({ row, column }) => linked('GetAccessibleAt', row, column),
      positionAt: async (point) => {
        const index = await this.indexAt(point.x, point.y);
        if (index === undefined) return undefined;
        const [row, column] = await Promise.all([
          this.ask<number>('Table', 'GetRowAtIndex', 'i', [index]),
          this.ask<number>('Table', 'GetColumnAtIndex', 'i', [index]),
        ]);
        return row >= 0 && column >= 0 ? { row, column } : undefined;
      },
      rowHeader: () => linked('GetRowHeader', 0),
      headers: async () => {
        const length = columns > MOST_HEADERS ? 0 : columns;
        const headers = Array.from({ length }, (_, column) => linked('GetColumnHeader', column));
        return (await Promise.all(headers)).filter((header) => header !== undefined);
      },
    };
  }

  isPopover(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async isSecret(): Promise<boolean> {
    return (await this.role()) === ROLE.passwordText;
  }

  async content(): Promise<string | undefined> {
    const kind = await this.kind();
    const text = kind === 'slider' || kind === 'progressbar' ? undefined : await this.text();
    const isNumber =
      kind === 'slider' || kind === 'progressbar' || (kind === 'spinbutton' && text === undefined);
    if (!isNumber || !(await this.has('Value'))) return text;
    return String(await this.number('CurrentValue'));
  }

  async range(): Promise<Range | undefined> {
    if (!(await this.has('Value'))) return undefined;
    // A field with no limits gives 0 for both, or in Chromium an error.
    const [min = 0, max = 0] =
      (await unlessGone(Promise.all([this.number('MinimumValue'), this.number('MaximumValue')]))) ?? [];
    return min < max ? { min, max } : undefined;
  }

  async selectedChild(): Promise<TreeNode | undefined> {
    if (!(await this.has('Selection'))) return undefined;
    return this.nodeAt(await unlessGone(this.ask<Reference>('Selection', 'GetSelectedChild', 'i', [0])));
  }

  async parent(): Promise<AtspiNode | undefined> {
    return this.nodeAt(await this.property<Reference>('Accessible', 'Parent'));
  }

  async nodesAt(point: Point): Promise<readonly TreeNode[]> {
    let node = await this.hitAt(point);
    const chain = [];
    for (; node && node.key !== this.key; node = await node.parent()) chain.push(node);
    return node ? [...chain, node] : [];
  }

  async isRightToLeft(): Promise<boolean | undefined> {
    if (this.source.toolkit !== 'gtk3' || !(await this.has('Text'))) return undefined;
    const { direction } = await this.ask<Record<string, string | undefined>>('Text', 'GetDefaultAttributes');
    return direction === undefined ? undefined : direction === 'rtl';
  }

  fresh(): Promise<TreeNode> {
    return Promise.resolve(this.renewed());
  }

  protected async hitAt(point: Point): Promise<AtspiNode | undefined> {
    for (const pauseMs of HIT_TEST_PAUSES_MS) {
      await this.renewed().childAt(point);
      await sleep(pauseMs);
    }
    return this.renewed().childAt(point);
  }

  protected ownName(): Promise<string> {
    return this.property('Accessible', 'Name');
  }

  protected renewed(): this {
    return this.renew().node(this.reference) as this;
  }

  private async related(relation: number): Promise<AtspiNode | undefined> {
    const relations = await unlessGone(this.ask<[number, Reference[]][]>('Accessible', 'GetRelationSet'));
    return this.nodeAt(relations?.find(([type]) => type === relation)?.[1][0]);
  }

  protected role(): Promise<number> {
    // A field's role changes when it hides its text, and a check button's when it joins a group.
    const isSettled = (role: number): boolean =>
      !['textbox', 'checkbox', 'radio'].includes(KINDS.get(role) ?? '');
    return this.askOnce('Accessible', 'GetRole', isSettled);
  }

  /** AT-SPI has had a role for them only since 2025, so each toolkit marks them in its own way. */
  protected async isSwitch(role: number): Promise<boolean> {
    const isToggle = this.source.toolkit === 'gtk3' && role === ROLE.toggleButton;
    return (
      isToggle && (await this.lasting('action', async () => (await this.actions())[0] ?? '')) === 'toggle'
    );
  }

  /** WebKit's page in a GTK window is another process's. Nothing says whether it shows, or is behind another tab. */
  private async isSocket(): Promise<boolean> {
    const [bits] = await this.ask<number[]>('Accessible', 'GetState');
    if (bits !== 0 || (await this.property<number>('Accessible', 'ChildCount')) !== 1) return false;
    const [owner] = await this.ask<Reference>('Accessible', 'GetChildAtIndex', 'i', [0]);
    return owner !== this.reference[0];
  }

  /** Once it is scrolled by its own height, a viewport of GTK 3 takes itself for out of sight, with all that shows in it. */
  private async paneOfViewport(): Promise<AtspiNode | undefined> {
    const isViewport = this.source.toolkit === 'gtk3' && (await this.role()) === ROLE.viewport;
    return isViewport && !(await this.isHidden()) ? this.parent() : undefined;
  }

  /** GTK calls an expander a button, with a box around all that it holds. Only its title takes a click. */
  private async handleOfExpander(whole: Box): Promise<Box | undefined> {
    const { toolkit } = this.source;
    if ((toolkit !== 'gtk3' && toolkit !== 'gtk4') || KINDS.get(await this.role()) !== 'button')
      return undefined;
    const [bits = 0] = await this.ask<number[]>('Accessible', 'GetState');
    if ((bits & (1 << STATE.expandable)) === 0) return undefined;
    const [inner] = bits & (1 << STATE.expanded) ? await listedChildren(this) : [];
    // The button of a menu can be expanded too, and holds a plain button.
    if (toolkit === 'gtk4')
      return inner && (await inner.kind()) !== 'button' ? (await listedChildren(inner))[0]?.box() : undefined;
    // GTK 3 does not say how wide the title is, but it starts with a square arrow.
    const above = ((await inner?.box())?.y ?? Infinity) - whole.y;
    const side = Math.min(above > 0 ? above : Infinity, whole.height, whole.width);
    return { ...whole, width: side, height: side };
  }

  /** LibreOffice makes a combo box of a row that ends in a hidden real one and a button. */
  private async hiddenComboBox(): Promise<AtspiNode | undefined> {
    if (!this.source.habits.ownComboBoxes || (await this.role()) !== ROLE.filler) return undefined;
    const children = await this.ownChildren();
    const [real, button] = 'rows' in children ? [] : children.slice(-2);
    if (!real || !button || (await real.role()) !== ROLE.comboBox) return undefined;
    return (await button.role()) === ROLE.toggleButton && !(await real.states()).showing ? real : undefined;
  }

  private column(rows: number): Grid {
    return {
      rows,
      columns: 1,
      at: async ({ row }) =>
        this.nodeAt(await this.ask<Reference>('Accessible', 'GetChildAtIndex', 'i', [row])),
      positionAt: async ({ x, y }): Promise<Position | undefined> => {
        const row = await this.indexAt(x, y);
        return row === undefined ? undefined : { row, column: 0 };
      },
      headers: () => Promise.resolve([]),
    };
  }

  protected async childAt({ x, y }: Point): Promise<AtspiNode | undefined> {
    const at = this.ask<Reference>('Component', 'GetAccessibleAtPoint', 'iiu', [x, y, this.coordinates]);
    return this.nodeAt(await unlessGone(at));
  }

  private async indexAt(x: number, y: number): Promise<number | undefined> {
    const child = await this.childAt({ x, y });
    const index = child === this ? undefined : await child?.ask<number>('Accessible', 'GetIndexInParent');
    return index !== undefined && index >= 0 ? index : undefined;
  }

  private nodeAt(reference: Reference | undefined): AtspiNode | undefined {
    return reference === undefined || reference[1] === NOTHING ? undefined : this.source.node(reference);
  }
}
