// A perception as lines of text, for a terminal or a coding agent.
import { STATES } from '../desktop/controls/controls.js';
import { centreOf, contains, type Box } from '../vision/geometry.js';
import type { PerceivedControl, Perception } from './perceive.js';

const LONGEST_TEXT = 120;

export interface Line {
  /** What it is, without its place: `button "Save" disabled`. */
  readonly text: string;
  readonly box: Box;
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
    controls: telling.map((box) => ({ text: describeControl(box), box })),
    texts: texts.filter((box) => !isRepeat(box)).map((box) => ({ text: `text ${quoted(box.text)}`, box })),
  };
}

export function describeControl(control: PerceivedControl): string {
  const { role, name, value, row, column } = control;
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
