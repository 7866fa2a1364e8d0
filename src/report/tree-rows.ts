// The controls of a program as rows, nested by their depth: what a `*-tree.json` holds.
import { STATES } from '../desktop/controls/controls.js';
import type { Tree } from '../engine/events.js';
import { inReadingOrder } from '../engine/sight/choice.js';
import { shownName } from '../engine/sight/control-names.js';
import { lastingTargetsOf, plainTargetsOf } from '../engine/sight/control-targets.js';
import { TreeIndex } from '../engine/sight/tree-index.js';
import { quote } from '../language/values.js';
import { writeValue, type Written } from '../language/write.js';
import * as s from '../system/schema.js';
import { centreOf, type Box } from '../vision/geometry.js';
import { clip } from './wording.js';

const LONGEST_TEXT = 120;
const MOST_ROWS = 2000;

const row = s.object(
  {
    depth: s.integer(0),
    /** Such as `button "Save" disabled`. */
    text: s.string,
  },
  {
    box: s.object({ x: s.number, y: s.number, width: s.number, height: s.number }),
    /** What finds it, as YAML. */
    target: s.string,
  },
);
export const treeRows = s.list(row);
export type TreeRow = s.Infer<typeof row>;

type Control = Tree['controls'][number];

/** Each window, with its controls under it in the order of the tree. */
export function rowsOf({ windows, controls }: Tree, most = MOST_ROWS): TreeRow[] {
  const shown = controls
    .filter((control) => windows.some(({ id }) => id === control.window))
    .filter((control) => !['label', 'image', 'group'].includes(control.role) || shownName(control) !== '');
  const keys = new Set(shown.map(({ key }) => key));
  const children = new Map<string | number, Control[]>();
  for (const control of shown) {
    const parent =
      control.ancestors.findLast((key) => keys.has(key) && key !== control.key) ?? control.window;
    children
      .set(parent, children.get(parent) ?? [])
      .get(parent)
      ?.push(control);
  }
  const index = new TreeIndex(controls.filter(({ transparent }) => !transparent));
  const rows: TreeRow[] = [];
  const addInside = (parent: string | number, depth: number): void => {
    for (const control of children.get(parent) ?? []) {
      if (rows.length >= most) return;
      const target = control.transparent ? undefined : targetOf(control, index);
      rows.push({
        depth,
        text: describe(control),
        box: plain(control.box),
        target: target && writeValue(target),
      });
      addInside(control.key, depth + 1);
    }
  };
  for (const { id, title, box } of windows.filter(({ id }) => children.has(id))) {
    rows.push({ depth: 0, text: `window ${quoted(title)}`, box: plain(box) });
    addInside(id, 1);
  }
  const leftOut = shown.length - rows.filter(({ depth }) => depth > 0).length;
  return rows.length >= most && leftOut > 0 ? [...rows, { depth: 0, text: `and ${leftOut} more` }] : rows;
}

export function treeText(rows: readonly TreeRow[]): string {
  const lines = rows.map(({ depth, text, box }) => {
    const centre = box && centreOf(box);
    return `${'  '.repeat(depth)}${text}${centre ? ` at ${centre.x},${centre.y}` : ''}\n`;
  });
  return lines.join('');
}

function describe(control: Control): string {
  const { role, id, value, description, row, column, enabled, transparent } = control;
  const name = shownName(control);
  return [
    role,
    name !== '' && quoted(name),
    id && `id=${quoted(id)}`,
    row !== undefined && `row=${row}`,
    column !== undefined && `column=${column}`,
    value !== undefined && value !== name && `value=${quoted(value)}`,
    description && description !== name && `description=${quoted(description)}`,
    transparent && 'transparent',
    !enabled && 'disabled',
    ...STATES.filter((state) => state !== 'enabled' && control[state]),
  ]
    .filter(Boolean)
    .join(' ');
}

function targetOf(control: Control, tree: TreeIndex): Written | undefined {
  const [lasting] = lastingTargetsOf(control, tree);
  const [{ target, matches }] = plainTargetsOf(control, tree);
  const byPlace = (): Written => {
    if ('column' in target) return { role: control.role, row: control.row, ...target };
    const twins = inReadingOrder(matches.map(({ key, box }) => ({ ...box, key })));
    return { ...target, index: twins.findIndex(({ key }) => key === control.key) };
  };
  const best = lasting ?? byPlace();
  return typeof best.name === 'string' && best.name.length > LONGEST_TEXT ? undefined : best;
}

function quoted(text: string): string {
  return quote(clip(text, LONGEST_TEXT));
}

function plain({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}
