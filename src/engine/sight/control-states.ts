// How a control's states, value and description are compared with those that are asked for.
import {
  ITEM_ROLES,
  STATES,
  type Control,
  type ControlWithValue,
  type State,
} from '../../desktop/controls/controls.js';
import { fits } from '../../language/matcher.js';
import type { ControlSearch, Name } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { bottomOf } from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import { describeControl, isSameName } from './control-names.js';
import { mayHoldWidget } from './tree-doubts.js';
import type { Viewpoint } from './viewpoint.js';

const OPPOSITES: Record<State, string> = {
  enabled: 'disabled',
  checked: 'not checked',
  selected: 'not selected',
  focused: 'not focused',
  expanded: 'not expanded',
};

export function wordFor(state: State, holds?: boolean | 'mixed'): string {
  if (holds === 'mixed') return 'partly checked';
  return holds ? state : OPPOSITES[state];
}

export function differencesOf(
  control: ControlWithValue,
  { states }: ControlSearch,
  value: Name | undefined,
  wasGivenSecret: boolean,
): string[] {
  const stateOf = (state: State): boolean | 'mixed' =>
    state === 'checked' && control.mixed ? 'mixed' : control[state];
  const differing = STATES.filter((state) => state in states && states[state] !== stateOf(state));
  const words = differing.map((state) => wordFor(state, stateOf(state)));
  if (value === undefined || value === control.value) return words;
  if (control.value === undefined) return [...words, 'has no value'];
  if (typeof value === 'object' && fits(control.value, value)) return words;
  return [...words, `holds ${wasGivenSecret ? 'something else' : quote(control.value)}`];
}

export function otherDescription({ description = '' }: Control, wanted: Name | undefined): string[] {
  if (
    wanted === undefined ||
    (typeof wanted === 'string' ? isSameName(description, wanted) : fits(description, wanted))
  )
    return [];
  return [description === '' ? 'has no description' : `is described as ${quote(description)}`];
}

export async function tickOf(control: ControlWithValue, { run, view }: Viewpoint): Promise<ControlWithValue> {
  const tick = await run.screen.trees.controls.tickOf?.(control);
  return (tick && (await view.read(tick))) ?? control;
}

/** An item does not always tell how its tick stands. */
export async function withTick(control: ControlWithValue, viewpoint: Viewpoint): Promise<ControlWithValue> {
  if (control.checked || control.mixed || !ITEM_ROLES.includes(control.role)) return control;
  const { checked, mixed } = await tickOf(control, viewpoint);
  return checked || mixed ? Object.assign(control, { checked, mixed }) : control;
}

/** Why the control cannot say whether it is as the search asks. @param others All that are listed with it. */
export async function silenceOf(
  control: ControlWithValue,
  { value, states }: ControlSearch,
  others: readonly Control[],
  { view }: Viewpoint,
): Promise<Miss | undefined> {
  const silent = (why: string): Miss =>
    new Miss(`${describeControl(control)} ${why}`, { code: 'UNSUPPORTED' });
  if (value !== undefined && control.secret) return silent('hides its text, so its "value" was not read');
  if (value !== undefined && control.role === 'combobox' && control.value === undefined)
    return silent('tells its choice only in the picture, so its "value" was not read');
  if (
    value !== undefined &&
    control.isPainted &&
    !control.value &&
    mayHoldWidget(control, await view.frame())
  )
    return silent('shows something that is in no tree, so its "value" was not read');
  if (control.mayBeDisabled && control.enabled && 'enabled' in states)
    return silent('does not tell whether it is "enabled"');
  // One tab of a bar is always in front.
  const isBeside = ({ role, window, box, ancestors }: Control): boolean =>
    role === 'tab' &&
    window === control.window &&
    (ancestors.at(-1) === control.ancestors.at(-1) ||
      (box.y < bottomOf(control.box) && control.box.y < bottomOf(box)));
  if (
    control.role === 'tab' &&
    'selected' in states &&
    ![control, ...others].some((each) => each.selected && isBeside(each))
  )
    return silent('is in a bar that does not tell which tab is "selected"');
  return undefined;
}
