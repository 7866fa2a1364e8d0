// The controls that hold others: groups, lists, menus, and rows, which most toolkits do not have.
import { boxAround, type Box } from '../../vision/geometry.js';
import { CONTAINER_ROLES, type ContainerRole, type Role } from './controls.js';
import { isSheet } from './offscreen.js';
import { ACTIVE } from './own-parts.js';
import type { Spot } from './spot.js';
import { listedChildren, type TreeNode } from './tree.js';
import { descendants, wordsInside } from './values.js';
import type { Seen } from './seen.js';

/** A row of a wider table is named after the cells that were read. */
const MOST_COLUMNS = 100;
/** They are named after what they say, if after nothing else. */
const SPEAKERS = new Set<Role>(['row', 'header', 'alert', 'status', 'tooltip']);

export function isContainer(role: Role): role is ContainerRole {
  return CONTAINER_ROLES.some((each) => each === role);
}

export async function isTickedGroup({ node, kind, habits }: Spot): Promise<boolean> {
  return kind === 'checkbox' && habits.tickedGroups === true && (await listedChildren(node)).length > 0;
}

export async function containerRoleOf(spot: Spot): Promise<ContainerRole | undefined> {
  const { node, kind, role } = spot;
  if (await isTickedGroup(spot)) return 'group';
  if (await spot.isFlatHeader()) return 'header';
  const own = await node.containerRole?.();
  if (own === 'menu' && role === 'menuitem') return (await entriesOf(node)).length > 0 ? own : undefined;
  if (own) return own === 'group' && kind !== 'group' ? undefined : own;
  // A plain box that a program has named is meant as a group.
  return (kind === 'group' || kind === 'viewport') && (await node.name()) !== '' ? 'group' : undefined;
}

/** In GTK 3 and Swing, the entry that opens a menu is also that menu. */
export async function boxOfMenu(spot: Spot): Promise<Box | undefined> {
  const boxes = await Promise.all((await entriesOf(spot.node)).map((entry) => spot.boxOf(entry)));
  const placed = boxes.filter((box) => box !== undefined);
  return placed.length > 0 ? boxAround(placed) : undefined;
}

export async function nameOfContainer(node: TreeNode, role: Role): Promise<string> {
  const name = (await node.name()) || ((await (await node.labelledBy())?.name()) ?? '');
  if (name !== '' || !SPEAKERS.has(role)) return name;
  // In a row that GTK 4 has never drawn, nothing has a size.
  const isSized = !!(await node.box())?.width;
  const words = await Promise.all((await listedChildren(node)).map(isSized ? wordsOf : ownWordsOf));
  return words.filter((each) => each !== '').join(' ');
}

/** One for the cells of each line. It is clicked on the first that has nothing but words, since another may be a tick or a link. */
export function rowsOf(seen: readonly Seen[]): Promise<Seen[]> {
  const lines = new Map<string, [Seen, ...Seen[]]>();
  for (const cell of seen) {
    const { line } = cell.spot;
    if (line !== undefined && !lines.get(line)?.push(cell)) lines.set(line, [cell]);
  }
  return Promise.all(
    [...lines].map(async ([key, cells]) => {
      const showing = cells.filter(({ spot }) => !spot.isAway);
      const worded = showing.filter(({ name }) => name !== '');
      const { spot, box } = (await firstPlain(worded)) ?? worded[0] ?? showing[0] ?? cells[0];
      const words = (await wordsOfLine(spot)) ?? cells.map(({ name }) => name);
      return {
        spot,
        role: 'row',
        box: boxAround([box, ...showing.map((cell) => cell.box)]),
        name: words.filter((each) => each !== '').join(' '),
        ancestors: spot.ancestors.slice(0, -1),
        row: { key, grip: box },
      };
    }),
  );
}

async function firstPlain(cells: readonly Seen[]): Promise<Seen | undefined> {
  for (const cell of cells) {
    const parts = cell.spot.habits.controlsInCells ? await descendants(cell.spot.node, [...ACTIVE]) : [];
    if (parts.length === 0) return cell;
  }
  return undefined;
}

/** Of all its columns, so that a row has one name however the table is scrolled. */
async function wordsOfLine({ parent, position }: Spot): Promise<string[] | undefined> {
  const grid = position && (await parent?.node.grid());
  if (!position || !grid || isSheet(grid) || grid.columns > MOST_COLUMNS) return undefined;
  const columns = Array.from({ length: grid.columns }, (_, column) => grid.at({ ...position, column }));
  const cells = new Set((await Promise.all(columns)).filter((cell) => cell !== undefined));
  return Promise.all([...cells].map(wordsOf));
}

async function wordsOf(part: TreeNode): Promise<string> {
  return (await part.box())?.width ? ownWordsOf(part) : '';
}

async function ownWordsOf(part: TreeNode): Promise<string> {
  return (await part.name()) || wordsInside(part);
}

async function entriesOf(node: TreeNode): Promise<TreeNode[]> {
  const entries = await listedChildren(node);
  const states = await Promise.all(entries.map((entry) => entry.states()));
  return entries.filter((_, index) => states[index]?.showing);
}
