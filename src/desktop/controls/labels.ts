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
import {
  after,
  areInOnePane,
  gapAbove,
  gapOnLeft,
  isWithin,
  kinship,
  SLACK,
  type Placed,
} from './neighbours.js';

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
    if (!label || isAside(label, field, overs.get(field), all)) return undefined;
    const rival = inOtherColumn(label, field, overs, all);
    if (!rival) return label;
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

/** The words are far from the field, on the screen and in the tree, where the label above it comes right before it. */
function isAside(words: Placed, field: Placed, over: Placed | undefined, all: readonly Placed[]): boolean {
  if (!over || after(over, all) !== field || after(words, all) === over) return false;
  const gap = gapOnLeft(words.box, field.box) ?? gapOnLeft(field.box, words.box);
  return gap !== undefined && gap.width > 2 * field.box.height;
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
