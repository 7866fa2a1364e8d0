// From all that a walk has seen in a window to its controls, each with its label and its states.
import type { Box } from '../../vision/geometry.js';
import { isContainer, isTickedGroup, rowsOf } from './containers.js';
import type { Control, ControlScope, Role } from './controls.js';
import { ITEMS } from './item-views.js';
import { labelsAmongTicks, mirroredLabels } from './label-sides.js';
import { labelsByPosition } from './labels.js';
import { boxOfHolder, isPlaceless, scrollerOf } from './offscreen.js';
import type { Placed } from './placement.js';
import type { Seen } from './seen.js';
import type { Spot } from './spot.js';
import { unlessGone } from './tree.js';
import { captionOf, otherNameOf } from './values.js';
import { isSliver } from './view-edges.js';

export interface Found {
  readonly control: Control;
  readonly spot: Spot;
}

/** Chromium, in whichever toolkit's window, passes on the moves of a page's parts only every 500 ms. */
export const PAGE_LAG_MS = 600;
/** Those that are known by a label beside them. */
const FIELDS = new Set<Role>([
  'textbox',
  'spinbutton',
  'combobox',
  'slider',
  'switch',
  'progressbar',
  'table',
]);
/** So are these, but only where they are asked for, since they must not take the label of a field. */
const LISTS = new Set<Role>(['list', 'tree']);
/** Those that are, if they have no name. */
const TICKS = new Set<Role>(['checkbox', 'radio']);
/** A page that draws its own tick shrinks the real one to no more pixels than this. */
const SPECK = 4;
const TAB_MARGIN = 2;
/** In times its height. */
const SHORT_TAB = 4;

/** What else a walk must see for labels to be tied to controls of these roles. */
export function neededForLabels(roles: readonly Role[]): Role[] {
  const isLabelled = roles.some((role) => FIELDS.has(role) || TICKS.has(role) || LISTS.has(role));
  return isLabelled ? [...FIELDS, ...TICKS, 'label'] : [];
}

export function isWanted({ role, isRepeat, spot: { position } }: Seen, scope: ControlScope): boolean {
  const { roles, row = position?.row, column = position?.column } = scope;
  if (isRepeat || row !== position?.row || column !== position?.column) return false;
  return roles.includes(role) || (role === 'treeitem' && roles.includes('cell'));
}

export async function describeAll(
  seen: readonly Seen[],
  { window, blocked }: Placed,
  scope: ControlScope,
): Promise<Found[]> {
  const dialogs = seen.filter((each) => isInnerDialog(each, window.box)).map(({ spot }) => spot);
  const layerOf = ({ spot }: Seen): Spot | undefined =>
    spot.lineage.findLast((each) => each.isPopup || dialogs.includes(each));
  const standing = seen.filter(standsAmongLabels);
  const placed = scope.offscreen ? await Promise.all(standing.map(withWholePlace)) : standing;
  const layers = [...new Set(placed.map(layerOf))].map((layer) =>
    placed.filter((each) => layerOf(each) === layer),
  );
  const tied = (await Promise.all(layers.map(labelsIn))).flatMap((pairs) => [...pairs]);
  const beside = new Map(tied.map(([field, label]) => [field.spot, label.name]));
  const front = dialogs.at(-1);
  const isBlocked = ({ spot }: Seen): boolean => blocked || (!!front && !spot.lineage.includes(front));
  const found = await Promise.all(
    [...(scope.roles.includes('row') ? await rowsOf(seen) : []), ...seen]
      .filter((each) => isWanted(each, scope))
      .map((each) =>
        unlessGone(
          describe(each, scope, isField(each), isBlocked(each), each.row ? undefined : beside.get(each.spot)),
        ),
      ),
  );
  return found.filter((each) => each !== undefined);
}

async function describe(
  { spot, role, name, box, ancestors, row }: Seen,
  scope: ControlScope,
  isLabelled: boolean,
  blocked: boolean,
  beside?: string,
): Promise<Found> {
  const { node, inPopup, position, habits } = spot;
  const { window } = spot.placed;
  const [{ showing, modal, mixed, ...states }, id, description, label, otherName] = await Promise.all([
    node.states(),
    scope.withIds ? node.id() : undefined,
    scope.withDescriptions ? node.tooltip?.() : undefined,
    isLabelled ? labelOf(spot, beside) : isContainer(role) ? undefined : captionOf(node, role, name, habits),
    name === '' ? otherNameOf(node, role, habits) : '',
  ]);
  const hint = role === 'textbox' && name === '' && !label ? await node.placeholder?.() : undefined;
  const lagMs = spot.inPage ? PAGE_LAG_MS : undefined;
  const hidesOthers =
    role === 'table'
      ? !habits.controlsInCells && !habits.innerLabels
      : role === 'dialog' && modal && spot.inPage;
  const isPainted = habits.paintedItems === true && ITEMS.has(spot.role ?? role) && !inPopup;
  const isPaintedTab = habits.paintedTabs === true && role === 'tab';
  const place = { box, ancestors, window: window.id, inPopup, blocked, lagMs, ...position };
  return {
    spot,
    control: {
      key: node.key,
      role,
      name: hint ?? (name || otherName),
      label: label === '' ? undefined : label,
      id,
      ...states,
      ...((await spot.isDisabledFromOutside()) && { enabled: false }),
      ...place,
      ...(isPainted && { isPainted }),
      ...((isPainted || (isPaintedTab && !states.selected)) && { mayBeDisabled: true }),
      ...(hidesOthers && { hidesOthers }),
      ...(description && { description }),
      ...((await isTickedGroup(spot)) && { isTitled: true }),
      ...(TICKS.has(role) && spot.inPage && box.width <= SPECK && { grip: await boxOfLabel(spot) }),
      ...(isPaintedTab && { grip: gripOfTab(box, spot) }),
      ...((await isSliver(box, spot)) && { isSliver: true }),
      ...(habits.padding === 'left out' && { isEstimated: true }),
      ...(isPlaceless(box) && { isPlaceless: true }),
      ...(row && { ...row, column: undefined }),
      ...(spot.isAway && { offscreen: true, box: (await boxOfHolder(spot)) ?? window.box }),
    },
  };
}

async function boxOfLabel(spot: Spot): Promise<Box | undefined> {
  const label = await spot.node.labelledBy();
  return label && spot.boxOf(label);
}

/** A button at either end of a short tab reaches its middle, but not the margin at its corner. */
function gripOfTab({ x, y, width, height }: Box, { placed }: Spot): Box | undefined {
  const unit = Math.round(TAB_MARGIN * placed.mapping.scale);
  return width < SHORT_TAB * height ? { x: x + unit, y: y + unit, width: 4 * unit, height: unit } : undefined;
}

/** The sliver of a field or a label that shows at the edge of a scroller is not level with the other. */
async function withWholePlace(seen: Seen): Promise<Seen> {
  const { spot, box } = seen;
  if (spot.isAway) return { ...seen, scroller: (await unlessGone(scrollerOf(spot, box)))?.node.key };
  const whole = (await unlessGone(spot.boxOf(spot.node))) ?? box;
  if (spot.inPage) return { ...seen, box: whole };
  // A text area or a table may be far longer than the pane that it fills, beside which its label stands.
  const pane = whole.height > box.height ? await unlessGone(scrollerOf(spot, whole)) : undefined;
  const view = pane && (await unlessGone(pane.visibleBox()));
  return view && whole.height < view.height
    ? { ...seen, box: { ...box, y: whole.y, height: whole.height } }
    : seen;
}

function standsAmongLabels({ role, box }: Seen): boolean {
  return !isPlaceless(box) && (LISTS.has(role) || !isContainer(role));
}

function isField({ role, name, spot }: Seen): boolean {
  if (role === 'switch' && spot.inPage) return name === '';
  return FIELDS.has(role) || LISTS.has(role) || (TICKS.has(role) && name === '');
}

async function labelsIn(layer: readonly Seen[]): Promise<Map<Seen, Seen>> {
  const labels = layer.filter(({ role, name }) => role === 'label' && /[\p{L}\p{N}]/u.test(name));
  const fields = layer.filter(isField);
  const ticks = fields.filter(({ role }) => TICKS.has(role) || role === 'switch');
  const mirrored = await mirroredLabels(fields, ticks, labels, layer, async ({ spot }) =>
    spot.node.isRightToLeft?.(),
  );
  const { leading, following, inDoubt } = labelsAmongTicks(ticks, labels);
  for (const label of leading) mirrored.delete(label);
  return labelsByPosition(
    fields,
    labels.filter((label) => !inDoubt.includes(label)),
    layer.filter((each) => each.role !== 'label' || labels.includes(each)),
    new Set([...mirrored, ...following]),
  );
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

/** libadwaita's dialogs lie inside their window and fill it, and all behind them still shows. */
function isInnerDialog({ role, spot, box }: Seen, window: Box): boolean {
  const fills = box.width > 0.75 * window.width && box.height > 0.75 * window.height;
  return role === 'dialog' && fills && spot.habits.relativeBoxes === true && !spot.inPopup && !!spot.parent;
}
