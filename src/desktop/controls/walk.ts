// From the tree of one window to the controls that are showing in it. Each question is a message to the program,
// so the walk enters only what shows, and only what can hold the roles that are wanted.
import { contains, grown, type Box } from '../../vision/geometry.js';
import { cellsInView } from './cells.js';
import { containerRoleOf, isContainer } from './containers.js';
import type { ControlScope, Role } from './controls.js';
import { describeAll, isWanted, neededForLabels, PAGE_LAG_MS, type Found } from './describe.js';
import { areDrawn, isBehindTab } from './embedded-page.js';
import {
  belowHeadings,
  bottomOfStuckHeaders,
  drawsOwnRows,
  hideEdges,
  ITEMS,
  withoutSpanned,
} from './item-views.js';
import {
  COLLECTIONS,
  everyCell,
  isInQuestion,
  isSheet,
  MOST_OFFSCREEN_NODES,
  scrolledAway,
} from './offscreen.js';
import { canScroll, isPartial } from './partial-lists.js';
import type { Placed } from './placement.js';
import { seeContainer, seeControl } from './see.js';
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

export interface Walked {
  readonly found: readonly Found[];
  /** How far the tree may be behind the picture. */
  readonly lagMs: number;
  /** The window holds a web page whose controls cannot be known. */
  readonly hidesPage: boolean;
  /** A view in it may have widgets over its items. */
  readonly hasPaintedItems: boolean;
  /** Where the tree has popups. */
  readonly popups: readonly Box[];
  /** Views whose contents the tree does not have. */
  readonly unexplained: readonly Box[];
}

const MOST_NODES = 30_000;
const SLACK = 4;
const MOST_DEPTH = 200;

const set = (...kinds: (Kind | Role)[]): ReadonlySet<Kind | Role> => new Set(kinds);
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
const BARS = set('toolbar', 'menubar', 'menu');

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
  private hasPaintedItems = false;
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
    const parts = this.wanted.has('row') ? (['cell', 'treeitem'] as const) : [];
    this.needed = set(...roles, ...parts, ...neededForLabels(roles));
    this.wantsContainers = roles.some(isContainer);
    this.wantsItems = roles.some((role) => ITEMS.has(role) || role === 'row');
    this.wantsOnlyCells = roles.every((role) => role === 'cell' || role === 'treeitem' || role === 'row');
    this.wantsCells = roles.some((role) => role === 'row' || (ITEMS.has(role) && role !== 'listitem'));
  }

  async run(): Promise<Walked> {
    const { withoutGrids, innerLabels, untoldRoles } = this.placed.habits;
    if (this.scope.roles.every((role) => untoldRoles?.includes(role))) throw new Unanswered('no-role');
    const wantsPosition = (this.scope.row ?? this.scope.column) !== undefined;
    if (wantsPosition && withoutGrids) throw new Unanswered('no-rows');
    const seen = [...(await this.visit(this.placed.node)), ...(await this.visitEmbeddedPage())];
    if (wantsPosition && innerLabels && seen.some(({ role }) => role === 'cell' || role === 'row'))
      throw new Unanswered('no-rows');
    return {
      found: await describeAll(seen, this.placed, this.scope),
      lagMs: this.lagMs,
      hidesPage: this.hidesPage,
      hasPaintedItems: this.hasPaintedItems,
      unexplained: this.unexplained,
      popups: (await Promise.all(this.popups)).filter((box) => box !== undefined),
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
    const kept = (each: Seen): Seen | [] =>
      !repeats(each) ? each : kind === 'cell' && spot.inPage ? { ...each, isRepeat: true } : [];
    return own ? [own, ...inside.flatMap(kept)] : inside;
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
    const { role } = spot;
    const container =
      this.wantsContainers && !(role && this.wanted.has(role)) && (await containerRoleOf(spot));
    if (container && this.wanted.has(container)) return seeContainer(spot, container);
    if (role === undefined) return undefined;
    const isWitness = role === 'dialog' || (spot.habits.unsurePages === true && CAPTIONED.has(role));
    if (!isWitness && !this.needed.has(role) && !(role === 'treeitem' && this.wanted.has('cell')))
      return undefined;
    return seeControl(spot, role);
  }

  private async visitInside(spot: Spot): Promise<Seen[]> {
    const { node, kind } = spot;
    if (!(await mayHoldControls(spot))) return [];
    if (spot.ancestors.length > MOST_DEPTH) throw new Unanswered('too-large');
    const { controlsInCells } = spot.habits;
    // The cells of a web page hold fields and buttons; those of a sheet or a list view do not.
    const wantsParts = kind === 'table' && !spot.inPopup ? this.wantsCells : this.wantsItems;
    const skipsCells = !wantsParts && !controlsInCells && !spot.habits.innerLabels;
    const grid = COLLECTIONS.has(kind) ? await node.grid() : undefined;
    if (COLLECTIONS.has(kind) && spot.habits.paintedItems) this.hasPaintedItems = true;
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
    const drawsRows = this.wantsItems && (await drawsOwnRows(spot, children));
    if (drawsRows && isInQuestion(spot, this.scope) && (await canScroll(spot)))
      throw new Unanswered('partial-list');
    const isDrawn = drawsRows || kind === 'canvas';
    if (!isDrawn && !(await hidesContents(spot, children))) return seen;
    const unlisted = isDrawn ? [] : ((await node.unlistedChildren?.()) ?? []);
    const box = unlisted.length === 0 && (await spot.visibleBox());
    if (box) this.unexplained.push(box);
    return [...seen, ...(await visitAll(unlisted))];
  }

  private async visitGrid(spot: Spot, grid: Grid): Promise<Seen[]> {
    const isWhole = !isSheet(grid) && isInQuestion(spot, this.scope);
    const view = await spot.viewInTree();
    if (!view && !isWhole) return [];
    const shows = async (node: TreeNode): Promise<boolean> =>
      (await node.states()).showing && (await (await spot.child(node, 'cell'))?.visibleBox()) !== undefined;
    const headers = this.scope.row === undefined ? await this.visitHeaders(spot, grid) : [];
    await hideEdges(spot, grid);
    const inView = view && !isWhole ? await cellsInView(grid, view, this.scope, shows) : undefined;
    // A page does not tell which cell is at a point, so its table has to be searched once it is scrolled.
    const isLost = inView?.length === 0 && spot.inPage && !isSheet(grid);
    const cells = inView && !isLost ? inView : await everyCell(grid, this.scope);
    const visitAll = async (some: typeof cells): Promise<Seen[]> =>
      (await Promise.all(some.map(({ node, ...position }) => this.visit(node, spot, position)))).flat();
    const stuckAt = await unlessGone(bottomOfStuckHeaders(spot, grid));
    const stuck = stuckAt === undefined ? [] : await visitAll(cells.filter(({ row }) => row === 0));
    if (stuckAt !== undefined) spot.narrow(stuckAt, 0);
    const seen = withoutSpanned([...stuck, ...(await visitAll(cells))]);
    return [...(isWhole ? seen : seen.filter((each) => !each.spot.isAway)), ...headers];
  }

  /** A list that cannot be read whole matters only if its items hold what is wanted. */
  private async requireWhole(
    list: Spot,
    children: readonly TreeNode[],
    seen: readonly Seen[],
  ): Promise<void> {
    const matters = isInQuestion(list, this.scope) && seen.some((each) => isWanted(each, this.scope));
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

/** It claims to show, but has neither a size nor parts. */
async function isPlaceholder(page: TreeNode): Promise<boolean> {
  return !(await page.box())?.width && (await listedChildren(page)).length === 0;
}

async function mayHoldControls({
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
