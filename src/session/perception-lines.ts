// A perception as lines of text, for a terminal or a coding agent.
import { CONTAINER_ROLES, STATES } from '../desktop/controls/controls.js';
import { centreOf, contains, type Box } from '../vision/geometry.js';
import type { PerceivedControl, Perception } from './perceive.js';

const LONGEST_TEXT = 120;

export interface Line {
  /** What it is, without its place: `button "Save" disabled`. */
  readonly text: string;
  readonly box: Box;
  /** How many of the controls before it hold it. */
  readonly depth?: number;
  /** It says nothing but where the lines after it are. */
  readonly isFrame?: boolean;
}

/** Leaves out what says nothing new: an empty cell, and text that only repeats the control that it is on. */
export function linesOf({
  windows,
  controls,
  texts,
}: Perception): Record<'windows' | 'controls' | 'texts', Line[]> {
  const telling = (controls ?? []).filter(({ role, name, value }) =>
    role === 'cell' ? Boolean(value ?? name) : name !== '' || !['label', 'image'].includes(role),
  );
  const isRepeat = (label: Perception['texts'][number]): boolean =>
    telling.some(
      (control) =>
        contains(control, { ...centreOf(label), width: 1, height: 1 }) &&
        [control.name, control.value].includes(label.text),
    );
  return {
    windows: (windows ?? []).map((box) => ({
      text: `window ${quoted(box.title)}${box.active ? ' active' : ''}${box.unread ? ` (${box.unread})` : ''}`,
      box,
    })),
    controls: nested(controls ?? [], new Set(telling)),
    texts: texts.filter((box) => !isRepeat(box)).map((box) => ({ text: `text ${quoted(box.text)}`, box })),
  };
}

export function indented({ text, depth = 0 }: Line): string {
  return '  '.repeat(depth) + text;
}

/** Each control before those that it holds. */
function nested(controls: readonly PerceivedControl[], telling: ReadonlySet<PerceivedControl>): Line[] {
  const children = new Map<number | undefined, number[]>();
  for (const [index, { parent }] of controls.entries())
    if (!children.get(parent)?.push(index)) children.set(parent, [index]);
  const linesIn = (parent: number | undefined, depth: number): Line[] =>
    (children.get(parent) ?? []).flatMap((index) => {
      const box = controls[index];
      if (!box || !telling.has(box)) return linesIn(index, depth);
      const inside = linesIn(index, depth + 1);
      const isMute = box.role === 'row' || (box.name === '' && !box.value);
      const isFrame = isMute && CONTAINER_ROLES.some((role) => role === box.role);
      return isFrame && inside.length === 0
        ? []
        : [{ text: describeControl(box), box, depth, isFrame }, ...inside];
    });
  return linesIn(undefined, 0);
}

export function describeControl(control: PerceivedControl): string {
  const { role, name, value, row, column } = control;
  // Its cells tell the rest.
  if (role === 'row') return role;
  return [
    role,
    name !== '' && quoted(name),
    row !== undefined && `row=${row}`,
    column !== undefined && `column=${column}`,
    value !== undefined && value !== name && `value=${quoted(value)}`,
    !control.enabled && 'disabled',
    ...STATES.filter((state) => state !== 'enabled' && control[state]),
  ]
    .filter(Boolean)
    .join(' ');
}

function quoted(text: string): string {
  return JSON.stringify(text.slice(0, LONGEST_TEXT)) + (text.length > LONGEST_TEXT ? '…' : '');
}
