// What a click would reach within a window. A web page is asked. Desktop toolkits are not: GTK's and Qt's answers
// take no account of what lies on top. There the order of a widget's siblings, and of its ancestors', tells.
import { centreOf, contains, dotAt, grown, type Box, type Point } from '../../vision/geometry.js';
import { isHidden, type Hit, type Role } from './controls.js';
import { hitInside, hitOnOwnParts } from './own-parts.js';
import { areaOf, COLLECTIONS, describe, MOST_DEPTH, showingAt } from './showing-at.js';
import type { Spot } from './spot.js';
import { listedChildren, type Kind, type TreeNode } from './tree.js';
import { descendants } from './values.js';
import { isOnEdgeInPage, isOnEdgeOfView } from './view-edges.js';

const TARGET: Hit = { on: 'target' };
const UNKNOWN: Hit = { on: 'unknown' };
/** A page often hides the real one under a drawing, which passes the click on. */
const RESTYLED = new Set<Role | undefined>(['checkbox', 'radio', 'switch', 'combobox', 'textbox', 'slider']);
const PRESSABLE: readonly Kind[] = ['button', 'link', 'menuitem', 'tab'];
/** A drawing of a control is no more than so many times its size. */
const DRAWING_AREAS = 4;
/** A control lies no deeper than this in the card that it shares with a link. */
const CARD_DEPTH = 3;

export async function hitAt(spot: Spot, point: Point): Promise<Hit> {
  if (spot.inPage && spot.habits.hitTests) return hitAroundInPage(spot, point);
  const [hit, isOnEdge] = await Promise.all([hitByOrder(spot, point), isOnEdgeOfView(spot, point)]);
  return isOnEdge && hit.on !== 'other' ? { on: 'edge', hides: false } : hit;
}

/** On a scaled display a page rounds the point, so beside an edge it may answer for the other side. */
async function hitAroundInPage(spot: Spot, point: Point): Promise<Hit> {
  const { scale } = spot.placed.mapping;
  const hit = await hitInPage(spot, point);
  const box = hit.on === 'target' && scale !== 1 ? await spot.boxOf(spot.node) : undefined;
  for (const by of box ? [-Math.ceil(scale), Math.ceil(scale)] : []) {
    const near = { x: point.x + by, y: point.y + by };
    const other =
      box && contains(grown(box, -Math.ceil(scale)), dotAt(near)) && (await hitInPage(spot, near));
    if (other && isHidden(other)) return other;
  }
  return hit;
}

async function hitInPage(spot: Spot, point: Point): Promise<Hit> {
  const page = spot.lineage.find(({ kind }) => kind === 'page');
  const chain = (await page?.node.nodesAt?.(await spot.pointInTree(point))) ?? [];
  if (!page || chain.length === 0) return UNKNOWN;
  const depth = chain.findIndex(({ key }) => key === spot.node.key);
  if (depth >= 0)
    return (await stretchedLinkOver(spot, page, point)) ?? hitInside(spot, chain.slice(0, depth));
  const others = chain.filter(({ key }) => !spot.ancestors.includes(key));
  const cover = others.at(-1);
  const isCutOff = async (hit: TreeNode): Promise<boolean> =>
    (await isClipped(spot, hit, point)) || isOnEdgeInPage(spot, hit, point);
  if (!cover && chain[0] && (await isCutOff(chain[0]))) return { on: 'edge', hides: true };
  // The point is beside a link that wraps, or under a decoration that is no node. An item may leave the click to its list.
  const takesOwnClicks = spot.kind === 'link' || spot.kind === 'button';
  if (!cover) return takesOwnClicks ? { on: 'other', what: 'the page around it' } : UNKNOWN;

  const kinds = await Promise.all(others.map((node) => node.kind()));
  // Over the words of an entry Chromium only guesses, by the order of the tree. An open menu lies above ordinary content.
  if (spot.inPopup && !kinds.some((kind) => kind === 'menu' || kind === 'dialog')) return UNKNOWN;
  const pressed = others.findIndex((_, index) => PRESSABLE.some((kind) => kind === kinds[index]));
  const [own, box] = await Promise.all([spot.visibleBox(), spot.boxOf(cover)]);
  if (pressed < 0 && (RESTYLED.has(spot.role) || spot.role === 'label' || spot.role === 'image')) {
    const isLabel = await spot.node.labelledBy().then((label) => chain.some(({ key }) => key === label?.key));
    if (isLabel) return TARGET;
    if (!own || !box || isOnLineOf(box, own)) return UNKNOWN;
    // A drawing stands in for the whole of a control, and a text field has none.
    const mayBeCover = spot.role === 'textbox' || (spot.role === 'combobox' && !contains(box, own));
    const isSmall = areaOf(box) <= DRAWING_AREAS * Math.max(areaOf(own), own.height ** 2);
    if (isSmall && !(mayBeCover && (await holdsOthers(cover, box, own))))
      return { on: 'unknown', panel: mayBeCover ? box : undefined };
  }
  const [named = cover, kind] = pressed < 0 ? [] : [others[pressed], kinds[pressed]];
  return { on: 'other', what: kind ? await describe(named, kind) : 'another part of its page', box };
}

/** Whether something between the control and the ancestor that was hit ends before the point, as a scroller does. */
async function isClipped({ lineage }: Spot, hit: TreeNode | undefined, point: Point): Promise<boolean> {
  const between = lineage.slice(lineage.findIndex(({ node }) => node.key === hit?.key) + 1);
  const boxes = await Promise.all(between.map((each) => each.boxOf(each.node)));
  return boxes.some((box) => box && !contains(box, dotAt(point)));
}

/**
 * A card's link may be drawn out over all the card. Chromium then answers with a guess, since the box of what it has
 * really hit does not hold the point, and owns up only when it is asked about that box.
 */
async function stretchedLinkOver(spot: Spot, page: Spot, point: Point): Promise<Hit | undefined> {
  const card = spot.lineage.filter(({ inPage }) => inPage).slice(-CARD_DEPTH - 1)[0];
  const links = card && page.node.lastHitAround ? await descendants(card.node, ['link']) : [];
  for (const link of links.filter(({ key }) => key !== spot.node.key && !spot.ancestors.includes(key))) {
    const parts = await descendants(link, ['group']);
    const boxes = await Promise.all(parts.map((part) => spot.boxOf(part)));
    const box = boxes.find((each) => each && contains(each, dotAt(point)));
    const own = box && (await link.box());
    if (own && (await page.node.lastHitAround?.(centreOf(own)))?.key === link.key)
      return { on: 'other', what: await describe(link, 'link'), box };
  }
  return undefined;
}

/** What is drawn on such a panel would pass for the field, showing through it. Words on its line may be its placeholder. */
async function holdsOthers(cover: TreeNode, box: Box, field: Box): Promise<boolean> {
  const kinds: readonly Kind[] =
    box.height > 1.5 * field.height ? [...PRESSABLE, 'label', 'image'] : PRESSABLE;
  return (await descendants(cover, kinds)).length > 0;
}

/** As a placeholder is, over a field that is only a sliver until something is typed. */
function isOnLineOf(cover: Box, field: Box): boolean {
  return field.width < field.height && cover.height < 2 * field.height;
}

async function hitByOrder(spot: Spot, point: Point): Promise<Hit> {
  // Where the order tells nothing, the buttons of a spin button can still be kept clear of.
  if (!spot.habits.stacking) return spot.kind === 'spinbutton' ? hitOnOwnParts(spot, point) : UNKNOWN;
  const levels = spot.lineage.slice(
    Math.max(
      0,
      spot.lineage.findLastIndex(({ isPopup }) => isPopup),
    ) + 1,
  );
  const above = (await Promise.all(levels.map((level) => siblingsOver(level, point)))).flat();
  for (const cover of above) {
    const control = (await controlIn(cover, point, 0)) ?? (await controlIn(cover, undefined, 0));
    if (!control && (await isShield(cover, point)))
      return { on: 'other', what: 'an empty panel', box: await cover.visibleBox() };
    if (!control && cover.kind !== 'window') continue;
    const named = cover.kind === 'window' || !control ? cover : control;
    return {
      on: 'other',
      what: await describe(named.node, named.role ?? named.kind),
      box: await cover.visibleBox(),
    };
  }
  const panels = await Promise.all(above.map((panel) => panel.visibleBox()));
  const [panel] = panels.filter((box) => box !== undefined).sort((a, b) => areaOf(a) - areaOf(b));
  const hit = await hitOnOwnParts(spot, point);
  return above.length > 0 && hit.on === 'target' ? { on: 'unknown', panel } : hit;
}

/** Whether a panel that holds nothing is known to keep the click. */
async function isShield(panel: Spot, point: Point): Promise<boolean> {
  const { habits, lineage, inPopup, node } = panel;
  const [window, root] = lineage;
  if (habits.glassPanes)
    return panel.parent === root && (await listedChildren(root?.node ?? node))[0] === node;
  if (!habits.picks || inPopup || !window) return false;
  const chain = await window.node.nodesAt?.(await window.pointInTree(point));
  return chain?.some(({ key }) => key === node.key) === true;
}

/** Those that hold the point and are drawn over this one. */
async function siblingsOver({ parent, node, kind, habits }: Spot, point: Point): Promise<Spot[]> {
  if (!parent || COLLECTIONS.has(parent.kind)) return [];
  const siblings = await listedChildren(parent.node);
  const index = siblings.findIndex(({ key }) => key === node.key);
  if (index < 0) return [];
  let over = habits.stacking === 'first on top' ? siblings.slice(0, index) : siblings.slice(index + 1);
  // Qt lists the windows inside a window in the order they were made. Only the one with the keyboard is surely on top.
  // A plain frame has their role too, but no title.
  if (kind === 'window' && habits.stacking === 'last on top' && (await node.name()) !== '')
    over = (await node.states()).focused ? [] : siblings.toSpliced(index, 1);
  const spots = await Promise.all(over.map((sibling) => showingAt(parent, sibling, point)));
  return spots.filter((spot) => spot !== undefined);
}

async function controlIn(spot: Spot, point: Point | undefined, depth: number): Promise<Spot | undefined> {
  if (spot.role && spot.role !== 'dialog') return spot;
  const children = depth < MOST_DEPTH ? await listedChildren(spot.node) : [];
  for (const child of await Promise.all(children.map((node) => showingAt(spot, node, point)))) {
    const control = child && (await controlIn(child, point, depth + 1));
    if (control) return control;
  }
  return spot.role && spot;
}
