// Ties labels to fields by where they stand, as a person does, for the many programs that do not tie them.
import {
  bottomOf,
  contains,
  intersection,
  overlapsMostly,
  rightOf,
  type Box,
} from '../../vision/geometry.js';
import { isNote } from './controls.js';

export interface Placed {
  readonly box: Box;
  /** The keys of the nodes that it lies in, outermost first. */
  readonly ancestors: readonly string[];
  /** The key of the item or button that it is a part of. It labels nothing outside that. */
  readonly owner?: string;
  /** The key of the pane that it is scrolled out of. What lies at the place that it claims is no neighbour of it. */
  readonly scroller?: string;
}

/** Boxes of neighbours may overlap by a border. */
const SLACK = 4;
const PANE_LINES = 3.5;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** For each field, the label just before or above it. Nothing of `all`, which is in the tree's order, may stand between the two. */
export function labelsByPosition<Item extends Placed & { readonly name: string }>(
  fields: readonly Item[],
  labels: readonly Item[],
  all: readonly Item[],
  mirrored: ReadonlySet<Item> = new Set(),
): Map<Item, Item> {
  const nearest = (field: Item, gapTo: (label: Item, field: Box) => Box | undefined): Item | undefined =>
    labels
      .filter((label) => isWithin(label.owner, field) && areInOnePane(label, field))
      .flatMap((label) => {
        const gap = gapTo(label, field.box);
        return gap ? { label, gap } : [];
      })
      .sort((a, b) => a.gap.width + a.gap.height - b.gap.width - b.gap.height)
      .filter(({ label }, _, near) => !near.some((other) => liesOnOwnPanel(other.label, label, field)))
      .slice(0, 1)
      .find(({ label, gap }) => !all.some((other) => standsBetween(other, gap, label, field)))?.label;

  const gapBefore = (label: Item, field: Box): Box | undefined =>
    mirrored.has(label) ? gapOnLeft(field, label.box) : gapOnLeft(label.box, field);
  const overs = new Map(
    fields.map((field) => [field, nearest(field, (label, box) => gapAbove(label.box, box))]),
  );
  const undecided = new Set<Item | undefined>();
  const labelBefore = (field: Item): Item | undefined => {
    const label = nearest(field, gapBefore);
    const rival = label && inOtherColumn(label, field, overs, all);
    if (!label || !rival) return label;
    const owner = ownerByTree(label, field, rival, all) ?? (overs.get(field) ? undefined : field);
    if (!owner) undecided.add(label);
    return owner === field ? label : undefined;
  };
  const onLeft = new Map(fields.map((field) => [field, labelBefore(field)]));
  const taken = new Set([...onLeft.values(), ...undecided]);
  const tied = new Map<Item, Item>();
  for (const [field, left] of [...onLeft].sort(([a], [b]) => a.box.y - b.box.y)) {
    const over = overs.get(field);
    const unlabelled = fields.filter((other) => !tied.has(other));
    const isOthers =
      !over ||
      taken.has(over) ||
      mayBeCaption(over, field, unlabelled, labels) ||
      sharesLine(over, field, labels);
    const above = isOthers ? undefined : over;
    // What is on the left may belong to another pane.
    const label = above && (!left || kinship(above, field) > kinship(left, field)) ? above : left;
    if (label) tied.set(field, label);
  }
  return tied;
}

/**
 * Words that are level with a field may be the label of one in the column before, or a hint under that.
 * @param overs For each field, the label above it.
 */
function inOtherColumn(
  label: Placed,
  beside: Placed,
  overs: ReadonlyMap<Placed, Placed | undefined>,
  all: readonly Placed[],
): Placed | undefined {
  const others = [...overs.keys()].filter((other) => !shareColumn(other, beside));
  const below = others.find((other) => overs.get(other) === label);
  const over = overs.get(beside);
  if (below || !over || after(over, all) !== beside) return below;
  return others.find((other) => other === after(label, all) || gapAbove(other.box, label.box));
}

function ownerByTree(
  label: Placed,
  beside: Placed,
  rival: Placed,
  all: readonly Placed[],
): Placed | undefined {
  const closer = kinship(label, beside) - kinship(label, rival);
  if (closer !== 0) return closer > 0 ? beside : rival;
  return [beside, rival].find((field) => field === after(label, all));
}

function after<Item>(item: Item, inTreeOrder: readonly Item[]): Item | undefined {
  return inTreeOrder[inTreeOrder.indexOf(item) + 1];
}

function shareColumn({ box: a }: Placed, { box: b }: Placed): boolean {
  return a.x < rightOf(b) && b.x < rightOf(a);
}

/** Two texts side by side may be a name and its value, which have nothing to do with the field below them. */
function sharesLine(label: Placed, field: Placed, labels: readonly (Placed & { name: string })[]): boolean {
  const isBeside = ({ box }: Placed): boolean => !!(gapOnLeft(label.box, box) ?? gapOnLeft(box, label.box));
  return labels.some(
    (other) => other !== label && isBeside(other) && shareColumn(other, field) && !isNote(other.name),
  );
}

/** Some forms write under their fields. A label between two may then be that of the upper one, if it has no other. */
function mayBeCaption(
  label: Placed,
  lower: Placed,
  unlabelled: readonly Placed[],
  labels: readonly Placed[],
): boolean {
  const upper = unlabelled.find(({ box }) => gapAbove(box, label.box));
  if (!upper || !labels.some(({ box }) => gapAbove(lower.box, box))) return false;
  const [gapOver, gapUnder] = [label.box.y - bottomOf(upper.box), lower.box.y - bottomOf(label.box)];
  return gapOver <= gapUnder + SLACK && kinship(label, upper) >= kinship(label, lower);
}

/**
 * A tick's label may stand on either side of it. In a run of ticks and labels in turn, the ends tell on which.
 * Where they do not, its labels are in doubt, and name nothing.
 */
export function labelsAmongTicks<Item extends Placed & { readonly name: string }>(
  ticks: readonly Item[],
  labels: readonly Item[],
): Record<'leading' | 'following' | 'inDoubt', Item[]> {
  const [leading, following, inDoubt]: [Item[], Item[], Item[]] = [[], [], []];
  for (const run of runsOf(ticks, labels)) {
    const words = run.filter((item) => labels.includes(item));
    const [leads, trails] = [run[0] === words[0], run.at(-1) === words.at(-1)];
    const [first, second] = words.map(({ name }) => name.trimEnd().endsWith(':'));
    if (leads && !trails && words.length > 1) leading.push(...words);
    // One tick between two labels has a name and a note.
    if (leads && (!trails || words.length <= 2)) continue;
    const [head, tick] = run;
    const isHeading = (first === true && !second) || (!!head && !!tick && !isClose(head, tick));
    if (trails && (!leads || isHeading)) following.push(...words.slice(leads ? 1 : 0));
    else inDoubt.push(...words);
  }
  return { leading, following, inDoubt };
}

function isClose({ box: left }: Placed, { box: right }: Placed): boolean {
  return right.x - rightOf(left) <= 2 * Math.min(left.height, right.height);
}

/** From left to right. A label may stand far before its tick, but not far after it. */
function runsOf<Item extends Placed>(ticks: readonly Item[], labels: readonly Item[]): Item[][] {
  const all = [...ticks, ...labels].sort((a, b) => a.box.x - b.box.x);
  const links = new Map<Item, Item>();
  for (const tick of ticks) {
    const near = all.filter((other) => areInOnePane(other, tick));
    const before = near.findLast(({ box }) => box.x < tick.box.x && gapOnLeft(box, tick.box));
    const after = near.find(({ box }) => box.x > tick.box.x && gapOnLeft(tick.box, box));
    if (before && labels.includes(before) && isWithin(before.owner, tick)) links.set(before, tick);
    if (after && labels.includes(after) && isClose(tick, after)) links.set(tick, after);
  }
  const linked = new Set(links.values());
  const runFrom = (item?: Item): Item[] => (item ? [item, ...runFrom(links.get(item))] : []);
  return [...links.keys()].filter((item) => !linked.has(item)).map(runFrom);
}

/**
 * The labels that stand at the right of their fields. Where the toolkit does not tell, a line is mirrored if it has a
 * field at its left end and a label at its right, and the label comes first in the tree or is in such a script.
 */
export async function mirroredLabels<Item extends Placed & { readonly name: string }>(
  fields: readonly Item[],
  ticks: readonly Item[],
  labels: readonly Item[],
  inTreeOrder: readonly Item[],
  isRightToLeft: (label: Item) => Promise<boolean | undefined>,
): Promise<Set<Item>> {
  // A tick has its label on either side, whichever way the form runs.
  const boxes = fields.filter((field) => !ticks.includes(field));
  const isMirroredForm = [fields, boxes].some((some) => leadsLeftwards(some, labels, inTreeOrder));
  const leadsTick = (label: Item): boolean => {
    const next = after(label, inTreeOrder);
    return !!next && ticks.includes(next) && !!gapOnLeft(label.box, next.box);
  };
  const isMirrored = async (label: Item): Promise<boolean> => {
    if (!fields.some((field) => gapOnLeft(field.box, label.box))) return false;
    const line = [...withoutPanes(fields, label, inTreeOrder), ...labels]
      .filter(
        (other) => other === label || (gapOnLeft(other.box, label.box) ?? gapOnLeft(label.box, other.box)),
      )
      .sort((a, b) => a.box.x - b.box.x);
    const [leftmost = label, rightmost = label] = [line[0], line.at(-1)];
    const readsLeftwards =
      RIGHT_TO_LEFT.test(label.name) || inTreeOrder.indexOf(rightmost) < inTreeOrder.indexOf(leftmost);
    return (
      (await isRightToLeft(label)) ??
      ((isMirroredForm && !leadsTick(label)) ||
        isPairApart(label, fields, labels, inTreeOrder) ||
        (fields.includes(leftmost) && labels.includes(rightmost) && readsLeftwards))
    );
  };
  const answers = await Promise.all(labels.map(isMirrored));
  return new Set(labels.filter((_, index) => answers[index]));
}

/** The field that follows the label in the tree is close at its left, and has no label near on its own left. */
function isPairApart(
  label: Placed,
  fields: readonly Placed[],
  labels: readonly Placed[],
  inTreeOrder: readonly Placed[],
): boolean {
  const at = inTreeOrder.indexOf(label) + 1;
  const field = inTreeOrder[at];
  if (!field || !fields.includes(field)) return false;
  // In a tree that runs down the window, a label comes before its field.
  const [first = field, last = field] = [inTreeOrder[0], inTreeOrder.at(-1)];
  const runsDown = last.box.y > bottomOf(first.box);
  const rivals = labels.filter((other) => !runsDown || inTreeOrder.indexOf(other) < at);
  const isUnder = (heights: number, gap?: Box): boolean => !!gap && gap.width <= heights * field.box.height;
  return (
    isUnder(0.5, gapOnLeft(field.box, label.box)) &&
    !rivals.some(({ box }) => isUnder(4, gapOnLeft(box, field.box)))
  );
}

/** In the tree, several labels are followed by a field at their left, and none by one at its right. */
function leadsLeftwards(
  fields: readonly Placed[],
  labels: readonly Placed[],
  inTreeOrder: readonly Placed[],
): boolean {
  const pairs = labels.flatMap((label) => {
    const next = after(label, inTreeOrder);
    return next && fields.includes(next) ? { label, field: next.box } : [];
  });
  const leftwards = pairs.filter(({ label, field }) => gapOnLeft(field, label.box));
  // A tree that lists a line backwards looks the same, but there each of those labels has its field on the right.
  const endsLine = leftwards.some(
    ({ label }) => !withoutPanes(fields, label, inTreeOrder).some(({ box }) => gapOnLeft(label.box, box)),
  );
  return leftwards.length > 1 && endsLine && !pairs.some(({ label, field }) => gapOnLeft(label.box, field));
}

/** A table or a list runs past many lines, and is a part only of that of the label before it in the tree. */
function withoutPanes<Item extends Placed>(
  fields: readonly Item[],
  label: Placed,
  inTreeOrder: readonly Placed[],
): Item[] {
  const next = after(label, inTreeOrder);
  return fields.filter((field) => field === next || field.box.height < PANE_LINES * label.box.height);
}

/** A line from the label to the field, if the label is level with it. */
function gapOnLeft(label: Box, field: Box): Box | undefined {
  const top = Math.max(label.y, field.y);
  const shared = Math.min(bottomOf(label), bottomOf(field)) - top;
  if (rightOf(label) > field.x + SLACK || shared < Math.min(label.height, field.height) / 2) return undefined;
  return { x: rightOf(label), y: top + Math.floor(shared / 2), width: field.x - rightOf(label), height: 1 };
}

function gapAbove(label: Box, field: Box): Box | undefined {
  const left = Math.max(label.x, field.x);
  const height = field.y - bottomOf(label);
  const overlaps = Math.min(rightOf(label), rightOf(field)) > left;
  if (!overlaps || height < -SLACK || height > 1.5 * Math.min(label.height, field.height)) return undefined;
  return { x: left, y: bottomOf(label), width: 1, height };
}

/** Of two labels in one place, the field's is the one on its own panel. */
function liesOnOwnPanel(label: Placed, rival: Placed, field: Placed): boolean {
  return overlapsMostly(label.box, rival.box) && kinship(label, field) > kinship(rival, field);
}

function standsBetween(other: Placed, gap: Box, label: Placed, field: Placed): boolean {
  const holdsEither = contains(other.box, field.box) || contains(other.box, label.box);
  if (holdsEither || !intersection(other.box, gap) || !areInOnePane(other, field)) return false;
  // What is outside the panel that holds them both lies under or over it.
  return kinship(other, field) >= kinship(label, field);
}

function areInOnePane(a: Placed, b: Placed): boolean {
  return isWithin(a.scroller, b) && isWithin(b.scroller, a);
}

function isWithin(key: string | undefined, { ancestors }: Placed): boolean {
  return key === undefined || ancestors.includes(key);
}

function kinship(a: Placed, b: Placed): number {
  return a.ancestors.filter((key, depth) => b.ancestors[depth] === key).length;
}
