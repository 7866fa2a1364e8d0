// What the hit tests share: the children that show at a point, and how to tell of one.
import { contains, dotAt, grown, type Box, type Point } from '../../vision/geometry.js';
import type { Role } from './controls.js';
import type { Spot } from './spot.js';
import { unlessGone, type Kind, type TreeNode } from './tree.js';
import { wordsInside } from './values.js';

/** Their children lie side by side, and may be thousands. */
export const COLLECTIONS = new Set<Kind>(['table', 'tree', 'list', 'menu', 'menubar']);
export const MOST_DEPTH = 40;

export function showingAt(
  parent: Spot,
  node: TreeNode,
  point: Point | undefined,
  padding = 0,
): Promise<Spot | undefined> {
  const find = async (): Promise<Spot | undefined> => {
    const [{ showing }, kind] = await Promise.all([node.states(), node.kind()]);
    const spot = showing && kind !== 'decoration' ? await parent.child(node, kind) : undefined;
    const box = await spot?.visibleBox();
    return box && (!point || contains(grown(box, padding, padding / 3), dotAt(point))) ? spot : undefined;
  };
  return unlessGone(find());
}

export async function describe(node: TreeNode, kind: Kind | Role): Promise<string> {
  const name = await wordsOn(node);
  return name === '' ? `a ${kind} with no name` : `${kind} ${JSON.stringify(name)}`;
}

export function areaOf({ width, height }: Box): number {
  return width * height;
}

export async function wordsOn(node: TreeNode): Promise<string> {
  return (await node.name()) || wordsInside(node);
}
