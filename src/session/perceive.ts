import { ROLES, SET_ASIDE, STATES, type Role, type State } from '../desktop/controls/controls.js';
import { inReadingOrder } from '../engine/sight/choice.js';
import { shownName } from '../engine/sight/control-names.js';
import type { View } from '../engine/sight/view.js';
import { intersection, wholeOf, type Box, type Size } from '../vision/geometry.js';

const EVERY_CONTROL = { roles: ROLES, withIds: true };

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
    texts: labels.map(({ text = '', confidence, x, y, width, height }) => ({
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
  const here = inReadingOrder(list.controls.map((control) => ({ ...control.box, control }))).filter((box) =>
    intersection(box, region),
  );
  const readings = await Promise.all(here.map(({ control }) => view.read(control)));
  return readings.flatMap((control) => {
    if (!control || control.transparent) return [];
    const { role, id, value, enabled, row, column, box } = control;
    const states = Object.fromEntries(STATES.filter((state) => control[state]).map((state) => [state, true]));
    return { role, name: shownName(control), id, value, enabled, ...states, row, column, ...box };
  });
}
