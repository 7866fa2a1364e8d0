import {
  ALL_ROLES,
  SET_ASIDE,
  STATES,
  type ControlWithValue,
  type Role,
  type State,
} from '../desktop/controls/controls.js';
import { inReadingOrder } from '../engine/sight/choice.js';
import { shownName } from '../engine/sight/control-names.js';
import { isControl } from '../engine/sight/controls.js';
import type { View } from '../engine/sight/view.js';
import { centreOf, contains, dotAt, intersection, wholeOf, type Box, type Size } from '../vision/geometry.js';
import type { Match } from '../vision/vision.js';

/** An icon is read as no more characters than this. */
const ICON_CHARACTERS = 2;
const WITH_ICONS: readonly Role[] = ['button', 'checkbox', 'radio', 'switch', 'combobox', 'image'];

const EVERY_CONTROL = { roles: ALL_ROLES, withIds: true };

/** All that Sightloop perceives on a screen. A list is `null` where the driver cannot know. */
export interface Perception extends Size {
  /** Topmost first. */
  readonly windows: readonly PerceivedWindow[] | null;
  /** In reading order. */
  readonly texts: readonly (Box & { readonly text: string; readonly confidence: number })[];
  readonly controls: readonly PerceivedControl[] | null;
}

export interface PerceivedWindow extends Box {
  readonly title: string;
  readonly active: boolean;
  /** Why its controls are missing, though it has an accessibility tree. */
  readonly unread?: string;
}

/** A state other than `enabled` is there only if it holds. A password field has no `value`. */
export interface PerceivedControl extends Box, Partial<Record<State, boolean>> {
  readonly role: Role;
  /** What `name` would find it by: its label if it has one. */
  readonly name: string;
  readonly id?: string;
  readonly value?: string;
  readonly enabled: boolean;
  readonly row?: number;
  readonly column?: number;
  /** The index, in the same list, of the control that it is in. */
  readonly parent?: number;
}

/** A match of a target. Only a control has a `role`. The box of one that is `offscreen` is that of its view. */
export interface Found extends Box, Partial<Omit<PerceivedControl, keyof Box | 'parent'>> {
  readonly text?: string;
  readonly confidence: number;
  readonly offscreen?: true;
}

/** What lies in a region of the view. */
export async function perceive(
  view: View,
  offered: { readonly windows: boolean; readonly controls: boolean },
  part?: Box,
): Promise<Perception> {
  const frame = await view.frame();
  const region = part ?? wholeOf(frame);
  const [windows, labels, controls] = await Promise.all([
    offered.windows ? view.windows() : undefined,
    view.texts(region),
    offered.controls ? controlsIn(region, view) : undefined,
  ]);
  const list = offered.controls ? await view.controls(EVERY_CONTROL) : undefined;
  const unread = (id: number): { unread?: string } => {
    const why = list?.unanswered.get(id);
    return why && SET_ASIDE[why] ? { unread: SET_ASIDE[why] } : {};
  };
  return {
    width: frame.width,
    height: frame.height,
    windows:
      windows
        ?.filter(({ box }) => intersection(box, region))
        .map(({ id, title, active, box }) => ({ title, active, ...unread(id), ...box })) ?? null,
    texts: labels
      .filter((label) => !isIcon(label, controls ?? []))
      .map(({ text = '', confidence, x, y, width, height }) => ({
        text,
        confidence: Math.round(confidence * 100) / 100,
        x,
        y,
        width,
        height,
      })),
    controls: controls ?? null,
  };
}

async function controlsIn(region: Box, view: View): Promise<PerceivedControl[]> {
  const list = await view.controls(EVERY_CONTROL);
  // Those without a name are a toolkit's means of layout.
  const telling = list.controls.filter(({ role, name }) => role !== 'group' || name !== '');
  const here = inReadingOrder(telling.map((control) => ({ ...control.box, control }))).filter((box) =>
    intersection(box, region),
  );
  const readings = await Promise.all(here.map(({ control }) => view.read(control)));
  const present = readings
    .filter((control) => control !== undefined)
    .filter(({ transparent }) => !transparent);
  const indexes = new Map(present.map(({ key }, index) => [key, index]));
  return present.map((control) => {
    const parent = control.ancestors.map((key) => indexes.get(key)).findLast((index) => index !== undefined);
    return { ...perceived(control), ...(parent !== undefined && { parent }) };
  });
}

export function foundAs(match: Match): Found {
  const { x, y, width, height, text, confidence } = match;
  const box = { x, y, width, height, confidence };
  if (!isControl(match)) return { ...box, text };
  return { ...box, ...perceived(match.control), ...(match.control.offscreen && { offscreen: true }) };
}

function perceived(control: ControlWithValue): PerceivedControl {
  const { role, id, value, enabled, row, column, box } = control;
  const states = Object.fromEntries(STATES.filter((state) => control[state]).map((state) => [state, true]));
  return { role, name: shownName(control), id, value, enabled, ...states, row, column, ...box };
}

/** A letter or two on a button or a picture, which no control there says. */
function isIcon(label: Match, controls: readonly PerceivedControl[]): boolean {
  const { text = '' } = label;
  if (text.split(' ').some((word) => word.length > ICON_CHARACTERS)) return false;
  const under = controls.filter((control) => contains(control, dotAt(centreOf(label))));
  const says = ({ name, value }: PerceivedControl): boolean =>
    ` ${name} ${value ?? ''} `.includes(` ${text} `);
  // Where a button has no name, its letters are all that it can be found by.
  const isKnown = ({ role, name }: PerceivedControl): boolean =>
    WITH_ICONS.includes(role) && (name !== '' || role === 'image');
  return under.some(isKnown) && !under.some(says);
}
