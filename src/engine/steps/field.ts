// Finds the field that a step names, in the accessibility tree or else in the picture.
import {
  SECRET_LABEL,
  type Control,
  type ControlWithValue,
  type Role,
} from '../../desktop/controls/controls.js';
import type { Region, Target, TextSearch } from '../../language/model.js';
import { endsInButtons, holdsOneLine } from '../../vision/field-parts.js';
import { hasButtonInMiddle, looksMasked, marksIn, mayBePanel } from '../../vision/fields.js';
import {
  bottomOf,
  centreOf,
  contains,
  dotAt,
  intersection,
  rightOf,
  type Box,
} from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import { aimAt, type Aim } from '../sight/aim.js';
import { areaOf } from '../sight/area.js';
import { hasName } from '../sight/control-names.js';
import { isControl, narrowed } from '../sight/controls.js';
import type { NarrowedSearch } from '../sight/named-controls.js';
import { describeTarget, search } from '../sight/search.js';
import { windowInQuestion } from '../sight/tree-doubts.js';
import type { View } from '../sight/view.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { boxOfLabel } from './drawn-labels.js';
import { untilInView } from './into-view.js';

export interface Field {
  /** What to click. */
  readonly target: Target | NarrowedSearch;
  /** Unknown for a point in a program that has no tree. */
  readonly box?: Box;
  readonly control?: ControlWithValue;
  /** For messages: `field "Name"`. */
  readonly subject: string;
  /** It hides its text, or its label says that it should. */
  readonly isSecret: boolean;
  /** With no tree: its box has room for more than one line. */
  readonly hasLines?: boolean;
  /** With no tree: the picture does not tell its box from a panel. */
  readonly mayBePanel?: boolean;
  /** With no tree: its box ends in something that may be the buttons of a spin button. */
  readonly hasButtons?: boolean;
}

export interface FieldKind {
  readonly noun: string;
  readonly roles: readonly Role[];
  /** It will be left alone, so it need not be within reach. */
  readonly isDone?: (control: ControlWithValue) => boolean;
  readonly needsTree?: boolean;
  /** What looks like a button cannot be meant. */
  readonly isTypedIn?: boolean;
}

/** In heights of a label's letters. */
const TWO_LINES = 2.6;

/** It is found at rest, since a dialog that is about to open may have a field of the same name. */
export function findField(field: Target, kind: FieldKind, attempt: StepAttempt): Promise<Field> {
  const { home } = attempt.context;
  const find = async (viewpoint: Viewpoint): Promise<Field | Miss> => {
    if (field.kind === 'role') return controlFor(field, kind, viewpoint, home);
    const byTree = kind.needsTree === true || (await usesTree(field.region, kind.roles, viewpoint, attempt));
    if (field.kind === 'text' && byTree && field.anchors.length === 0) {
      const found = await controlFor(await byLabel(field, kind, viewpoint), kind, viewpoint, home);
      const mayBeDrawn = found instanceof Miss && found.isInconclusive && !kind.needsTree;
      return mayBeDrawn ? ((await drawnField(field, kind, viewpoint)) ?? found) : found;
    }
    const aim = await aimAt(field, viewpoint, home);
    if (aim instanceof Miss) return aim;
    return byTree ? controlNear(field, aim, kind, viewpoint) : boxNear(field, aim, kind, viewpoint);
  };
  const need = { state: 'rest' } as const;
  return untilInView(attempt, act, () => attempt.look(find, { first: need, needs: () => need }));
}

/** False once it is clear that the window in question has no tree. */
export async function usesTree(
  region: Region | undefined,
  roles: readonly Role[],
  viewpoint: Viewpoint,
  attempt: StepAttempt,
): Promise<boolean> {
  const { run, view } = viewpoint;
  if (!run.offers('controls')) return false;
  const area = await areaOf(region, viewpoint);
  if (area instanceof Miss) return true;
  const window = await windowInQuestion({ region: area.visible, window: area.window }, view);
  await view.controls({ roles, window: window?.id });
  const ms = window && run.screen.trees.msWithoutTree(window);
  if (!window || ms === undefined) return true;
  return ms < run.times.lateTree && !attempt.isLastLook && run.screen.trees.controls.mayGetTree(window);
}

/** @param wanted What should have been in the box, to show beside the `detail` of what is. */
export async function missAt(
  box: Box,
  view: View,
  complaint: string,
  detail?: string,
  wanted?: string,
): Promise<Miss> {
  const { x, y, width, height } = box;
  const contrast = wanted !== undefined && { wanted: { text: wanted }, found: detail };
  const evidence = { frame: await view.frame(), region: { x, y, width, height }, ...contrast };
  return new Miss(complaint, { detail, evidence: () => Promise.resolve(evidence) });
}

/** Of several labels, the first that a field has. */
async function byLabel(
  { phrases, region, within, offset, index, as }: TextSearch,
  { noun, roles }: FieldKind,
  { view, variables }: Viewpoint,
): Promise<NarrowedSearch> {
  const { controls } = await view.controls({ roles });
  const name =
    phrases.find((phrase) => controls.some((control) => hasName(control, variables.fill(phrase)))) ??
    phrases[0];
  return {
    kind: 'role',
    roles,
    noun,
    name,
    isForTyping: true,
    states: {},
    anchors: [],
    region,
    within,
    offset,
    index,
    as,
  };
}

async function controlFor(
  target: NarrowedSearch,
  { isDone }: FieldKind,
  viewpoint: Viewpoint,
  home?: Region,
): Promise<Field | Miss> {
  const subject = describeTarget(target, viewpoint.variables);
  const found = await search(target, viewpoint);
  if (found instanceof Miss) return found;
  const [only, ...others] = found.matches;
  const aim =
    isControl(only) && others.length === 0 && isDone?.(only.control)
      ? { match: only }
      : await aimAt(target, viewpoint, home);
  if (aim instanceof Miss) return aim;
  const control = isControl(aim.match) ? aim.match.control : undefined;
  return { target, subject, box: aim.match, control, isSecret: control?.secret === true };
}

/** For a field that was found in the picture: the control at that place, or the nearest that has that label. */
async function controlNear(
  field: Target,
  { box, point }: Aim,
  kind: FieldKind,
  viewpoint: Viewpoint,
): Promise<Field | Miss> {
  const { noun, roles } = kind;
  const { view, variables } = viewpoint;
  const { controls } = await view.controls({ roles });
  // A label may stand far to the left of its field, but never far above it.
  const away = ({ box: other }: Control): number =>
    Math.max(0, other.x - rightOf(box), box.x - rightOf(other)) / 10 + Math.abs(centreOf(other).y - point.y);
  const isLabelled = (control: Control): boolean =>
    field.kind === 'text' && field.phrases.some((phrase) => hasName(control, variables.fill(phrase)));
  const control =
    field.kind === 'text'
      ? narrowed(controls.filter(isLabelled), { isForTyping: true })
          .filter((each) => bottomOf(each.box) > box.y)
          .sort((a, b) => away(a) - away(b))[0]
      : controls.findLast((each) => contains(each.box, dotAt(point)));
  const at = `${noun} at ${describeTarget(field, variables)}`;
  const key = control?.key ?? '';
  return controlFor({ kind: 'role', roles, noun: at, key, states: {}, anchors: [] }, kind, viewpoint);
}

/** One that lies with its label in a view that the program draws by itself, where the picture has to serve. */
async function drawnField(
  field: TextSearch,
  kind: FieldKind,
  viewpoint: Viewpoint,
): Promise<Field | undefined> {
  const { view } = viewpoint;
  const [{ unexplained }, popups] = await Promise.all([view.controls({ roles: kind.roles }), view.popups()]);
  const views = unexplained.filter((area) => !popups.some((popup) => contains(popup, area)));
  const aim = views.length > 0 ? await aimAt({ ...field, extent: 'label' }, viewpoint) : undefined;
  if (!aim || aim instanceof Miss) return undefined;
  const found = await boxNear({ ...field, extent: 'label' }, aim, kind, viewpoint);
  const isInside = (area: Box, { box }: Field): boolean =>
    !!box && contains(area, aim.box) && contains(area, box);
  return found instanceof Miss || !views.some((area) => isInside(area, found)) ? undefined : found;
}

async function boxNear(
  field: Target,
  aim: Aim,
  { noun, isTypedIn }: FieldKind,
  viewpoint: Viewpoint,
): Promise<Field | Miss> {
  const { view, variables } = viewpoint;
  const subject = `the ${noun} at ${describeTarget(field, variables)}`;
  if (field.kind !== 'text' && field.kind !== 'pattern') return { target: field, subject, isSecret: false };
  const frame = await view.frame();
  const area = await areaOf(field.region, viewpoint);
  if (area instanceof Miss) return area;
  const window = (await view.windows()).find(({ box }) => contains(box, aim.box));
  const within = (window && intersection(window.box, area.visible)) ?? area.visible;
  const box = await boxOfLabel(field, aim, within, viewpoint);
  if (typeof box === 'string') return missAt(aim.box, view, `${subject} did not appear`, box);
  if (isTypedIn && !field.offset && hasButtonInMiddle(frame, box)) {
    const why =
      'the box beside the text looks like a button. Name the field itself, with a point or an image';
    return missAt(box, view, `${subject} did not appear`, why);
  }
  const [from, to] = [centreOf(aim.box), centreOf(box)];
  const labels = field.kind === 'text' ? field.phrases.map((phrase) => variables.fill(phrase)) : [];
  return {
    target: { ...field, offset: field.offset ?? { x: to.x - from.x, y: to.y - from.y } },
    box,
    subject,
    mayBePanel: !field.offset && mayBePanel(frame, box, aim.box),
    hasButtons: !field.offset && endsInButtons(frame, box, aim.box),
    hasLines: box.height > TWO_LINES * aim.box.height && !holdsOneLine(frame, box),
    isSecret: looksMasked(marksIn(frame, box)) || labels.some((label) => SECRET_LABEL.test(label)),
  };
}
