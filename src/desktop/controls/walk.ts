// From the tree of one window to the controls that are showing in it. Each question is a message to the program,
// so the walk enters only what shows, and only what can hold the roles that are wanted.
import { bottomOf, contains, grown, intersection, type Box } from '../../vision/geometry.js';
import { cellsInView } from './cells.js';
import { boxOfMenu, containerRoleOf, isContainer, nameOfContainer, rowsOf } from './containers.js';
import type { Control, ControlScope, Role } from './controls.js';
import { areDrawn, isBehindTab } from './embedded-page.js';
import { labelsByPosition, mirroredLabels } from './labels.js';
import {
  boxOfHolder,
  everyCell,
  isInQuestion,
  isPartial,
  isPlaceless,
  isSheet,
  MOST_OFFSCREEN_NODES,
  scrolledAway,
} from './offscreen.js';
import type { Placed } from './placement.js';
import type { Seen } from './seen.js';
import { Spot, type Screen } from './spot.js';
import {
  listedChildren,
  Unanswered,
  unlessGone,
  type Grid,
  type Kind,
  type Position,
  type TreeNode,
} from './tree.js';
import { captionOf, descendants, otherNameOf, wordsInside } from './values.js';

export interface Found {
  readonly control: Control;
  readonly spot: Spot;
}

export interface Walked {
  readonly found: readonly Found[];
  /** How far the tree may be behind the picture. */
  readonly lagMs: number;
  /** The window holds a web page whose controls cannot be known. */
  readonly hidesPage: boolean;
  /** Where the tree has popups. */
  readonly popups: readonly Box[];
  /** Views whose contents the tree does not have. */
  readonly unexplained: readonly Box[];
}

const MOST_NODES = 30_000;
const SLACK = 4;
/** Anything lower is a separator. */
const LOWEST_ROW = 12;
const MOST_DEPTH = 200;
/** Chromium, in whichever toolkit's window, passes on the moves of a page's parts only every 500 ms. */
const PAGE_LAG_MS = 600;

const set = (...kinds: (Kind | Role)[]): ReadonlySet<Kind | Role> => new Set(kinds);
/** Those that are known by a label beside them. */
const FIELDS = set('textbox', 'spinbutton', 'combobox', 'slider', 'switch', 'progressbar', 'table');
/** So are these, but only where they are asked for, since they must not take the label of a field. */
const LISTS = set('list', 'tree');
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
const CAPTIONED = set('label', 'button', 'link');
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
  screen: Screen,
  scope: ControlScope,
  signal: AbortSignal,
): Promise<Walked> {
  return new Walk(placed, screen, scope, signal).run();
}

class Walk {
  private readonly visited = new Set<string>();
  private readonly wanted: ReadonlySet<Kind | Role>;
  /** The wanted roles, and what is needed to tie labels to them. */
  private readonly needed: ReadonlySet<Kind | Role>;
  private readonly wantsItems: boolean;
  private readonly wantsCells: boolean;
  private readonly wantsOnlyCells: boolean;
  private readonly wantsContainers: boolean;
  private lagMs = 0;
  private hidesPage = false;
  private readonly popups: Promise<Box | undefined>[] = [];
  private readonly sockets: { node: TreeNode; parent: Spot }[] = [];
  private readonly unexplained: Box[] = [];

  constructor(
    private readonly placed: Placed,
    private readonly screen: Screen,
    private readonly scope: ControlScope,
    private readonly signal: AbortSignal,
  ) {
    const { roles } = scope;
    this.wanted = set(...roles);
    const labelled = roles.some((role) => FIELDS.has(role) || TICKS.has(role) || LISTS.has(role));
    const parts = this.wanted.has('row') ? (['cell', 'treeitem'] as const) : [];
    this.needed = labelled ? set(...roles, ...parts, ...FIELDS, ...TICKS, 'label') : set(...roles, ...parts);
    this.wantsContainers = roles.some(isContainer);
    this.wantsItems = roles.some((role) => ITEMS.has(role) || role === 'row');
    this.wantsOnlyCells = roles.every((role) => role === 'cell' || role === 'treeitem' || role === 'row');
    this.wantsCells = roles.some((role) => role === 'row' || (ITEMS.has(role) && role !== 'listitem'));
  }

  async run(): Promise<Walked> {
    const { withoutGrids, innerLabels } = this.placed.habits;
    const wantsPosition = (this.scope.row ?? this.scope.column) !== undefined;
    if (wantsPosition && withoutGrids) throw new Unanswered('no-rows');
    const seen = [...(await this.visit(this.placed.node)), ...(await this.visitEmbeddedPage())];
    if (wantsPosition && innerLabels && seen.some(({ role }) => role === 'cell' || role === 'row'))
      throw new Unanswered('no-rows');
    const dialogs = seen
      .filter((each) => isInnerDialog(each, this.placed.window.box))
      .map(({ spot }) => spot);
    const layerOf = ({ spot }: Seen): Spot | undefined =>
      spot.lineage.findLast((each) => each.isPopup || dialogs.includes(each));
    const layers = [...new Set(seen.map(layerOf))].map((layer) =>
      seen.filter((each) => layerOf(each) === layer && standsAmongLabels(each)),
    );
    const beside = new Map((await Promise.all(layers.map(labelsIn))).flatMap((tied) => [...tied]));
    const front = dialogs.at(-1);
    const isBlocked = ({ spot }: Seen): boolean =>
      this.placed.blocked || (!!front && !spot.lineage.includes(front));
    const found = await Promise.all(
      [...(this.wanted.has('row') ? await rowsOf(seen) : []), ...seen]
        .filter((each) => this.isWanted(each))
        .map((each) =>
          unlessGone(this.describe(each, isField(each), isBlocked(each), beside.get(each)?.name)),
        ),
    );
    return {
      found: found.filter((each) => each !== undefined),
      lagMs: this.lagMs,
      hidesPage: this.hidesPage,
      unexplained: this.unexplained,
      popups: (await Promise.all(this.popups)).filter((box) => box !== undefined),
    };
  }

  private isWanted({ role, spot: { position } }: Seen): boolean {
    const { row = position?.row, column = position?.column } = this.scope;
    if (row !== position?.row || column !== position?.column) return false;
    return this.wanted.has(role) || (this.wanted.has('cell') && role === 'treeitem');
  }

  private async describe(
    { spot, role, name, box, ancestors, row }: Seen,
    isLabelled: boolean,
    blocked: boolean,
    beside?: string,
  ): Promise<Found> {
    const { node, inPopup, position, habits } = spot;
    const { window } = this.placed;
    const [{ showing, modal, mixed, ...states }, id, description, label, otherName] = await Promise.all([
      node.states(),
      this.scope.withIds ? node.id() : undefined,
      this.scope.withDescriptions ? node.tooltip?.() : undefined,
      isLabelled
        ? labelOf(spot, beside)
        : isContainer(role)
          ? undefined
          : captionOf(node, role, name, habits),
      name === '' ? otherNameOf(node, role, habits) : '',
    ]);
    const lagMs = spot.inPage ? PAGE_LAG_MS : undefined;
    const place = { box, ancestors, window: window.id, inPopup, blocked, lagMs, ...position };
    return {
      spot,
      control: {
        key: node.key,
        role,
        name: name || otherName,
        label: label === '' ? undefined : label,
        id,
        ...states,
        ...place,
        ...(description && { description }),
        ...(row && { ...row, column: undefined }),
        ...(spot.isAway && { offscreen: true, box: (await boxOfHolder(spot)) ?? window.box }),
      },
    };
  }

  private async visit(node: TreeNode, parent?: Spot, position?: Position): Promise<Seen[]> {
    this.signal.throwIfAborted();
    if (this.visited.has(node.key)) return [];
    const most = this.scope.offscreen ? MOST_OFFSCREEN_NODES : MOST_NODES;
    if (this.visited.add(node.key).size > most) throw new Unanswered('too-large');
    return (await unlessGone(this.enter(node, parent, position))) ?? [];
  }

  private async enter(node: TreeNode, parent?: Spot, position?: Position): Promise<Seen[]> {
    const [{ showing }, kind] = await Promise.all([node.states(), node.kind()]);
    if (kind === 'socket' && parent && !(await isBehindTab(parent))) this.sockets.push({ node, parent });
    const away =
      this.scope.offscreen && parent ? await scrolledAway(parent, node, kind, position) : undefined;
    if (!(away ?? (showing && !parent?.isAway)) || kind === 'socket' || this.skips(kind)) return [];
    if (kind === 'page' && !parent?.inPage && (await isPlaceholder(node))) this.hidesPage = true;
    const spot = away ?? (await (parent?.child(node, kind, position) ?? Spot.top(this.placed, this.screen)));
    if (!spot) return [];
    if (spot.isPopup) this.popups.push(unlessGone(spot.visibleBox()).catch(() => undefined));
    if (spot.inPage) this.lagMs = PAGE_LAG_MS;
    const [own, parts] = await Promise.all([this.see(spot), this.visitInside(spot)]);
    const inside =
      kind === 'list' && spot.habits.headedItems && !this.scope.offscreen
        ? await belowHeadings(parts)
        : parts;
    // GTK 4 and web pages repeat a control's words in a label inside it. Some pages put a tab in a tab,
    // and GTK 4 a button in the button of a menu, or a row in a row that expands.
    const repeats = ({ role, name, box }: Seen): boolean =>
      name === own?.name &&
      !isContainer(own.role) &&
      contains(grown(own.box, SLACK), box) &&
      (role === 'label' || (own.role === role && (role === 'tab' || spot.habits.innerLabels === true)));
    return own ? [own, ...inside.filter((each) => !repeats(each))] : inside;
  }

  private async visitEmbeddedPage(): Promise<Seen[]> {
    const [socket, other] = this.sockets;
    if (!socket) return [];
    const page = other ? undefined : await unlessGone(Promise.resolve(socket.node.embeddedPage?.()));
    const seen = page ? await this.visit(page, socket.parent) : [];
    if (await areDrawn(seen.filter(({ role, name }) => CAPTIONED.has(role) && name !== ''))) return seen;
    this.hidesPage = true;
    return [];
  }

  private skips(kind: Kind): boolean {
    return (kind === 'decoration' && !this.wanted.has('tooltip')) || (this.wantsOnlyCells && BARS.has(kind));
  }

  private async see(spot: Spot): Promise<Seen | undefined> {
    const { node, role } = spot;
    const container =
      this.wantsContainers && !(role && this.wanted.has(role)) && (await containerRoleOf(spot));
    if (container && this.wanted.has(container)) return seeContainer(spot, container);
    if (role === undefined) return undefined;
    const isWitness = role === 'dialog' || (spot.habits.unsurePages === true && CAPTIONED.has(role));
    if (!isWitness && !this.needed.has(role) && !(role === 'treeitem' && this.wanted.has('cell')))
      return undefined;
    const [box, own] = await Promise.all([
      spot.kind === 'date' && !spot.isAway ? firstPartOf(spot) : boxOf(spot),
      node.name(),
    ]);
    if (!box) return undefined;
    const name = own === '' && SPEAKERS.has(role) ? await wordsInside(node) : own;
    // A page lays out its forms in lists too.
    const owner = spot.inPage
      ? undefined
      : spot.parent?.lineage.findLast(({ kind }) => kind === 'listitem' || kind === 'button');
    return { spot, role, box, name, ancestors: spot.ancestors, owner: owner?.node.key };
  }

  private async visitInside(spot: Spot): Promise<Seen[]> {
    const { node, kind } = spot;
    if (!(await this.mayHoldControls(spot))) return [];
    if (spot.ancestors.length > MOST_DEPTH) throw new Unanswered('too-large');
    const { controlsInCells } = spot.habits;
    // The cells of a web page hold fields and buttons; those of a sheet or a list view do not.
    const isWanted = kind === 'table' && !spot.inPopup ? this.wantsCells : this.wantsItems;
    const skipsCells = !isWanted && !controlsInCells && !spot.habits.innerLabels;
    const grid = kind === 'table' || kind === 'tree' || kind === 'list' ? await node.grid() : undefined;
    if (skipsCells && (grid || kind === 'table'))
      return grid && (this.wanted.has('button') || this.wanted.has('header'))
        ? this.visitHeaders(spot, grid)
        : [];
    const children = grid ?? (await node.children());
    if ('rows' in children) return this.visitGrid(spot, children);
    const visitAll = async (nodes: readonly TreeNode[]): Promise<Seen[]> =>
      (await Promise.all(nodes.map((child) => this.visit(child, spot)))).flat();
    const seen = await visitAll(children);
    if (this.scope.offscreen) await this.requireWhole(spot, children, seen);
    // GTK 4 has no nodes for the rows of its older tree view.
    const isDrawn =
      kind === 'canvas' ||
      ((kind === 'table' || kind === 'tree') &&
        spot.habits.innerLabels === true &&
        this.wantsItems &&
        !seen.some(({ role }) => ITEMS.has(role)));
    if (!isDrawn && !(await hidesContents(spot, children))) return seen;
    const unlisted = isDrawn ? [] : ((await node.unlistedChildren?.()) ?? []);
    const box = unlisted.length === 0 && (await spot.visibleBox());
    if (box) this.unexplained.push(box);
    return [...seen, ...(await visitAll(unlisted))];
  }

  private async mayHoldControls({
    node,
    kind,
    isAway,
    role,
    position,
    habits,
    holdsEntries,
  }: Spot): Promise<boolean> {
    if (LEAVES.has(kind) || (kind === 'combobox' && habits.staleOptions)) return false;
    if (isAway && (kind === 'combobox' || kind === 'menu')) return false;
    if (kind === 'cell' && position && !habits.controlsInCells) return false;
    if (kind === 'button') {
      const { expanded, checked } = await node.states();
      return habits.innerLabels === true || expanded || (checked && holdsEntries);
    }
    if (kind !== 'menu' || role === undefined) return true;
    // Swing's popups list the entries too, and only they show where those are.
    if (habits.strayBoxes) return false;
    // A menu that is an entry of another holds its own entries, open or not.
    const { selected, expanded, checked } = await node.states();
    return selected || expanded || checked;
  }

  private async visitGrid(spot: Spot, grid: Grid): Promise<Seen[]> {
    const isWhole = !isSheet(grid) && isInQuestion(spot, this.scope);
    const view = await spot.viewInTree();
    if (!view && !isWhole) return [];
    const shows = async (node: TreeNode): Promise<boolean> =>
      (await node.states()).showing && (await (await spot.child(node, 'cell'))?.visibleBox()) !== undefined;
    const headers = this.scope.row === undefined ? await this.visitHeaders(spot, grid) : [];
    // A row that is scrolled under the headers still claims its whole box. In a page they scroll along.
    if (!spot.inPage) spot.hideAbove(await bottomOfHeaders(spot, grid));
    const inView = view && !isWhole ? await cellsInView(grid, view, this.scope, shows) : undefined;
    // A page does not tell which cell is at a point, so its table has to be searched once it is scrolled.
    const isLost = inView?.length === 0 && spot.inPage && !isSheet(grid);
    const cells = inView && !isLost ? inView : await everyCell(grid, this.scope);
    const visits = cells.map(({ node, ...position }) => this.visit(node, spot, position));
    const seen = (await Promise.all(visits)).flat();
    return [...(isWhole ? seen : seen.filter((each) => !each.spot.isAway)), ...headers];
  }

  /** A list that cannot be read whole matters only if its items hold what is wanted. */
  private async requireWhole(
    list: Spot,
    children: readonly TreeNode[],
    seen: readonly Seen[],
  ): Promise<void> {
    const matters = isInQuestion(list, this.scope) && seen.some((each) => this.isWanted(each));
    if (matters && (await isPartial(list, children))) throw new Unanswered('partial-list');
  }

  private async visitHeaders(spot: Spot, grid: Grid): Promise<Seen[]> {
    return (await Promise.all((await grid.headers()).map((header) => this.visit(header, spot)))).flat();
  }
}

/** In Qt, a view that keeps its widgets outside its viewport shows nothing but that hidden viewport. */
async function hidesContents(
  { kind, habits }: Spot,
  [only, ...others]: readonly TreeNode[],
): Promise<boolean> {
  if (kind !== 'group' || !habits.unmarkedViews || !only || others.length > 0) return false;
  return (await unlessGone(only.states()))?.showing === false;
}

/** A click on a heading does nothing. The lowest row's worth of an item is the item, whatever makes it taller. */
async function belowHeadings(items: readonly Seen[]): Promise<Seen[]> {
  const wholes = await Promise.all(items.map(({ spot }) => spot.boxOf(spot.node)));
  const height = Math.min(...wholes.map((whole) => whole?.height ?? Infinity));
  const isColumn = wholes.every((whole) => whole?.x === wholes[0]?.x && whole?.width === wholes[0]?.width);
  return items.flatMap((item, index) => {
    const whole = wholes[index];
    if (!isColumn || !whole || whole.height < 1.5 * height || height < LOWEST_ROW) return item;
    const box = intersection(item.box, { ...whole, y: bottomOf(whole) - height, height });
    return box ? { ...item, box } : [];
  });
}

/** What is typed into a date goes to the part that was clicked, and on from there. */
async function firstPartOf(date: Spot): Promise<Box | undefined> {
  const [whole, [first]] = await Promise.all([date.visibleBox(), descendants(date.node, ['spinbutton'])]);
  const part = first && (await date.boxOf(first));
  return whole && part ? intersection(whole, part) : whole;
}

/** One that is out of sight has the place that it claims, so that it is tied to its label. */
function boxOf(spot: Spot): Promise<Box | undefined> {
  return spot.isAway ? spot.boxOf(spot.node) : spot.visibleBox();
}

async function seeContainer(spot: Spot, role: Role): Promise<Seen | undefined> {
  const box = await (spot.role === 'menuitem' ? boxOfMenu(spot) : boxOf(spot));
  return box && { spot, role, box, name: await nameOfContainer(spot.node, role), ancestors: spot.ancestors };
}

function standsAmongLabels({ role, box }: Seen): boolean {
  return !isPlaceless(box) && (LISTS.has(role) || !isContainer(role));
}

function isField({ role, name }: Seen): boolean {
  return FIELDS.has(role) || LISTS.has(role) || (TICKS.has(role) && name === '');
}

async function labelsIn(layer: readonly Seen[]): Promise<Map<Seen, Seen>> {
  const labels = layer.filter(({ role, name }) => role === 'label' && /[\p{L}\p{N}]/u.test(name));
  const fields = layer.filter(isField);
  const mirrored = await mirroredLabels(fields, labels, layer, async ({ spot }) =>
    spot.node.isRightToLeft?.(),
  );
  return labelsByPosition(
    fields,
    labels,
    [...labels, ...layer.filter(({ role }) => role !== 'label')],
    mirrored,
  );
}

async function bottomOfHeaders(table: Spot, grid: Grid): Promise<number> {
  const bottomOfOne = async (header: TreeNode): Promise<number> => {
    const box = (await header.states()).showing ? await table.boxOf(header) : undefined;
    return box?.width ? bottomOf(box) : -Infinity;
  };
  const bottoms = await Promise.all((await grid.headers()).map((header) => unlessGone(bottomOfOne(header))));
  return Math.max(...bottoms.map((bottom) => bottom ?? -Infinity));
}

/** libadwaita's dialogs lie inside their window and fill it, and all behind them still shows. */
function isInnerDialog({ role, spot, box }: Seen, window: Box): boolean {
  const fills = box.width > 0.75 * window.width && box.height > 0.75 * window.height;
  return role === 'dialog' && fills && spot.habits.relativeBoxes === true && !spot.inPopup && !!spot.parent;
}

/** It claims to show, but has neither a size nor parts. */
async function isPlaceholder(page: TreeNode): Promise<boolean> {
  return !(await page.box())?.width && (await listedChildren(page)).length === 0;
}

async function labelOf({ node, parent, habits }: Spot, beside?: string): Promise<string | undefined> {
  const tied = await unlessGone(
    node.labelledBy().then((label) => label && Promise.all([label.kind(), label.name()])),
  );
  // The title of libadwaita's row is not listed beside the row, which has the same name.
  const row = habits.innerLabels ? parent?.lineage.findLast(({ kind }) => kind === 'listitem') : undefined;
  if (!tied) return beside ?? (row && (await node.name()) === '' ? row.node.name() : undefined);
  const [kind, name] = tied;
  // Qt ties every field of a group box to its title. A web page's label has no name, since the field has it.
  return kind === 'group' && name !== '' ? (beside ?? name) : name;
}
