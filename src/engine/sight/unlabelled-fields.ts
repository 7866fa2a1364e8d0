// A field that no label could be tied to may still be the one that is asked for.
import type { Control, Role } from '../../desktop/controls/controls.js';
import type { Name } from '../../language/model.js';
import { centreOf, grown, intersection } from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import { inDoubt } from './captions.js';
import { describeControl, fitsName } from './control-names.js';
import type { Viewpoint } from './viewpoint.js';

const FIELDS: readonly Role[] = ['textbox', 'spinbutton', 'slider', 'progressbar', 'checkbox', 'radio'];

/** A field that has no place may belong to any label. */
export async function doubtAboutUnplaced(
  name: Name | undefined,
  here: readonly Control[],
  { view }: Viewpoint,
): Promise<Miss | undefined> {
  const field = here.find(
    (control) => control.isPlaceless && control.label === undefined && isKnownByLabel(control),
  );
  if (!field || name === undefined) return undefined;
  const { controls } = await view.controls({
    roles: ['label'],
    offscreen: true,
    window: field.window,
    within: [],
  });
  const label = controls.find((each) => fitsName(each, name) && (each.isPlaceless ?? !each.offscreen));
  return (
    label &&
    new Miss(`the field of ${describeControl(label)} could not be told`, {
      code: 'UNSUPPORTED',
      detail:
        'a field with no label of its own is scrolled out of sight. Scroll to it, or go by what shows with "offscreen: false"',
    })
  );
}

/** A label that names nothing may be that of the field next to it, though other words were taken for that. */
export async function doubtAboutUntied(
  name: Name | undefined,
  here: readonly Control[],
  { view }: Viewpoint,
): Promise<Miss | undefined> {
  const fields = here.filter((each) => isKnownByLabel(each) && (!each.offscreen || each.label === undefined));
  if (fields.length === 0 || name === undefined) return undefined;
  const { controls } = await view.controls({ roles: ['label', 'combobox', 'switch', ...FIELDS] });
  const named = controls.filter((each) => fitsName(each, name));
  if (named.some(({ role }) => role !== 'label')) return undefined;
  const label = named.find((each) => fields.some((field) => isNextTo(each, field)));
  const remedy =
    'the one next to it has another label or none. Name that by its "role", with "below" or "rightOf"';
  return label && inDoubt(label.box, `the field of ${describeControl(label)} could not be told`, remedy);
}

function isNextTo({ box, window }: Control, field: Control): boolean {
  const beside = grown({ ...box, y: centreOf(box).y, height: 1 }, 2 * box.height, 0);
  const below = { ...box, height: 2 * box.height };
  return window === field.window && [beside, below].some((near) => intersection(near, field.box));
}

/** GTK 3 names a combo box after its choice, and may name every switch "Switch". */
function isKnownByLabel({ role, name }: Control): boolean {
  return ['combobox', 'switch'].includes(role) || (name === '' && FIELDS.includes(role));
}
