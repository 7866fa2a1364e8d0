// From the tree of one window to the controls that are showing in it. Each question is a message to the program,
// so the walk enters only what shows, and only what can hold the roles that are wanted.
import { contains, type Box } from '../../vision/geometry.js';
import type { LayerBox } from '../desktop.js';
import { cellsInView } from './cells.js';
import type { Control, ControlScope, Role } from './controls.js';
import { labelsByPosition } from './labels.js';
import type { Mapping, Placed } from './placement.js';
import { Spot } from './spot.js';
import {
  listedChildren,
  Unanswered,
  unlessGone,
  type Grid,
  type Habits,
  type Kind,
  type Position,
  type TreeNode,
} from './tree.js';
import { captionOf, wordsInside } from './values.js';

export interface Found {
  readonly control: Control;
  readonly node: TreeNode;
  readonly habits: Habits;
  readonly mapping: Mapping;
}

export interface Walked {
  readonly found: readonly Found[];
  /** How far the tree may be behind the picture. */
  readonly lagMs: number;
  /** The window holds a web page whose controls cannot be known. */
  readonly hidesPage: boolean;
}

interface Seen {
  readonly spot: Spot;
  readonly role: Role;
  readonly box: Box;
  readonly name: string;
  readonly ancestors: readonly string[];
}

const MOST_NODES = 30_000;
const MOST_DEPTH = 200;
/** Chromium, in whichever toolkit's window, passes on the moves of a page's parts only every 500 ms. */
const PAGE_LAG_MS = 600;

const set = (...kinds: Kind[]): ReadonlySet<Kind> => new Set(kinds);
/** Those that are known by a label beside them. */
const FIELDS = set('textbox', 'spinbutton', 'combobox', 'slider', 'switch', 'progressbar', 'table');
/** Those that are, if they have no name. */
const TICKS = set('checkbox', 'radio');
const LEAVES = set(
  'textbox',
  'spinbutton',
  'slider',
  'switch',
  'progressbar',
  'image',
  'radio',
  'decoration',
);
const ITEMS = set('cell', 'listitem', 'treeitem');
const BARS = set('toolbar', 'menubar', 'menu');
const SPEAKERS = set(
  'button',
  'checkbox',
  'radio',
  'link',
  'menuitem',
  'tab',
  'cell',
  'listitem',
  'treeitem',
);

export function controlsIn(
  placed: Placed,
  popups: readonly LayerBox[],
  scope: ControlScope,
  signal: AbortSignal,
): Promise<Walked> {
  return new Walk(placed, popups, scope, signal).run();
}

class Walk {
  private readonly visited = new Set<string>();
  private readonly wanted: ReadonlySet<Kind>;
  /** The wanted roles, and what is needed to tie labels to them. */
  private readonly needed: ReadonlySet<Kind>;
  private readonly wantsItems: boolean;
  private readonly wantsOnlyCells: boolean;
  private lagMs = 0;
  private hidesPage = false;

  constructor(
    private readonly placed: Placed,
    private readonly popups: readonly LayerBox[],
    private readonly scope: ControlScope,
    private readonly signal: AbortSignal,
  ) {
    const { roles } = scope;
    this.wanted = set(...roles);
    const labelled = roles.some((role) => FIELDS.has(role) || TICKS.has(role));
    this.needed = labelled ? set(...roles, ...FIELDS, ...TICKS, 'label') : this.wanted;
    this.wantsItems = roles.some((role) => ITEMS.has(role));
    this.wantsOnlyCells = roles.every((role) => role === 'cell' || role === 'treeitem');
  }

  async run(): Promise<Walked> {
    if (this.placed.habits.withoutGrids && (this.scope.row ?? this.scope.column) !== undefined)
      throw new Unanswered('no-rows');
    const seen = await this.visit(this.placed.node);
    const labels = seen.filter(({ role, name }) => role === 'label' && /[\p{L}\p{N}]/u.test(name));
    const fields = seen.filter(({ role, name }) => FIELDS.has(role) || (TICKS.has(role) && name === ''));
    const beside = labelsByPosition(fields, labels, [
      ...labels,
      ...seen.filter(({ role }) => role !== 'label'),
    ]);
    const found = await Promise.all(
      seen
        .filter((each) => this.isWanted(each))
        .map((each) => unlessGone(this.describe(each, fields.includes(each), beside.get(each)?.name))),
    );
    return {
      found: found.filter((each) => each !== undefined),
      lagMs: this.lagMs,
      hidesPage: this.hidesPage,
    };
  }

  private isWanted({ role, spot: { position } }: Seen): boolean {
    const { row = position?.row, column = position?.column } = this.scope;
    if (row !== position?.row || column !== position?.column) return false;
    return this.wanted.has(role) || (this.wanted.has('cell') && role === 'treeitem');
  }

  private async describe({ spot, role, name, box }: Seen, isField: boolean, beside?: string): Promise<Found> {
    const { node, inPopup, position, habits } = spot;
    const { window, blocked } = this.placed;
    const [{ showing, modal, mixed, ...states }, id, label] = await Promise.all([
      node.states(),
      this.scope.withIds ? node.id() : undefined,
      isField ? labelOf(node, beside) : captionOf(node, role, name, habits),
    ]);
    const lagMs = spot.inPage ? PAGE_LAG_MS : undefined;
    const place = { box, ancestors: spot.ancestors, window: window.id, inPopup, blocked, lagMs, ...position };
    return {
      node,
      habits,
      mapping: this.placed.mapping,
      control: {
        key: node.key,
        role,
        name,
        label: label === '' ? undefined : label,
        id,
        ...states,
        ...place,
      },
    };
  }

  private async visit(node: TreeNode, parent?: Spot, position?: Position): Promise<Seen[]> {
    this.signal.throwIfAborted();
    if (this.visited.has(node.key)) return [];
    if (this.visited.add(node.key).size > MOST_NODES) throw new Unanswered('too-large');
    return (await unlessGone(this.enter(node, parent, position))) ?? [];
  }

  private async enter(node: TreeNode, parent?: Spot, position?: Position): Promise<Seen[]> {
    const [{ showing }, kind] = await Promise.all([node.states(), node.kind()]);
    if (kind === 'socket') this.hidesPage = true;
    if (!showing || this.skips(kind)) return [];
    if (kind === 'page' && !parent?.inPage && (await isPlaceholder(node))) this.hidesPage = true;
    const spot = await (parent?.child(node, kind, position) ?? Spot.top(this.placed, this.popups));
    if (!spot) return [];
    if (spot.inPage) this.lagMs = PAGE_LAG_MS;
    const [own, inside] = await Promise.all([this.see(spot), this.visitInside(spot)]);
    // GTK 4 and web pages repeat a control's words in a label inside it, and some pages put a tab in a tab.
    const repeats = ({ role, name, box }: Seen): boolean =>
      name === own?.name &&
      contains(own.box, box) &&
      (role === 'label' || (role === 'tab' && own.role === role));
    return own ? [own, ...inside.filter((each) => !repeats(each))] : inside;
  }

  private skips(kind: Kind): boolean {
    return kind === 'decoration' || (this.wantsOnlyCells && BARS.has(kind));
  }

  private async see(spot: Spot): Promise<Seen | undefined> {
    const { node, role } = spot;
    if (role === undefined) return undefined;
    if (!this.needed.has(role) && !(role === 'treeitem' && this.wanted.has('cell'))) return undefined;
    const [box, own] = await Promise.all([spot.visibleBox(), node.name()]);
    if (!box) return undefined;
    const name = own === '' && SPEAKERS.has(role) ? await wordsInside(node) : own;
    return { spot, role, box, name, ancestors: spot.ancestors };
  }

  private async visitInside(spot: Spot): Promise<Seen[]> {
    const { node, kind } = spot;
    if (!(await this.mayHoldControls(spot))) return [];
    if (spot.ancestors.length > MOST_DEPTH) throw new Unanswered('too-large');
    const { controlsInCells } = spot.habits;
    // The cells of a web page hold fields and buttons; those of a sheet or a list view do not.
    if (kind === 'table' && !this.wantsItems && !controlsInCells) return [];
    const grid = kind === 'table' || kind === 'tree' || kind === 'list' ? await node.grid() : undefined;
    if (grid && !this.wantsItems && !controlsInCells) return [];
    const children = grid ?? (await node.children());
    if ('rows' in children) return this.visitGrid(spot, children);
    return (await Promise.all(children.map((child) => this.visit(child, spot)))).flat();
  }

  private async mayHoldControls({ node, kind, role, position, habits }: Spot): Promise<boolean> {
    if (LEAVES.has(kind) || (kind === 'combobox' && habits.staleOptions)) return false;
    if (kind === 'cell' && position && !habits.controlsInCells) return false;
    if (kind === 'button') return habits.innerLabels === true || (await node.states()).expanded;
    if (kind !== 'menu' || role === undefined) return true;
    // Swing's popups list the entries too, and only they show where those are.
    if (habits.strayBoxes) return false;
    // A menu that is an entry of another holds its own entries, open or not.
    const { selected, expanded, checked } = await node.states();
    return selected || expanded || checked;
  }

  private async visitGrid(spot: Spot, grid: Grid): Promise<Seen[]> {
    const view = await spot.viewInTree();
    if (!view) return [];
    const shows = async (node: TreeNode): Promise<boolean> =>
      (await node.states()).showing && (await (await spot.child(node, 'cell'))?.visibleBox()) !== undefined;
    const [cells, headers] = await Promise.all([
      cellsInView(grid, view, this.scope, shows),
      this.scope.row === undefined ? grid.headers() : [],
    ]);
    const visits = [
      ...cells.map(({ node, ...position }) => this.visit(node, spot, position)),
      ...headers.map((header) => this.visit(header, spot)),
    ];
    return (await Promise.all(visits)).flat();
  }
}

/** It claims to show, but has neither a size nor parts. */
async function isPlaceholder(page: TreeNode): Promise<boolean> {
  return !(await page.box())?.width && (await listedChildren(page)).length === 0;
}

async function labelOf(field: TreeNode, beside?: string): Promise<string | undefined> {
  const tied = await unlessGone(
    field.labelledBy().then((label) => label && Promise.all([label.kind(), label.name()])),
  );
  if (!tied) return beside;
  const [kind, name] = tied;
  // Qt ties every field of a group box to its title. A web page's label has no name, since the field has it.
  return kind === 'group' && name !== '' ? (beside ?? name) : name;
}
