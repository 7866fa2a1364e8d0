// On which side of its field a label stands: after a tick, or in a form that runs from right to left.
import { bottomOf, rightOf, type Box } from '../../vision/geometry.js';
import { after, areInOnePane, gapOnLeft, isWithin, type Placed } from './neighbours.js';

/** In heights of a label. */
const PANE_LINES = 3.5;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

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
