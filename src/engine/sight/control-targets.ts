// How a control would be written as a target, for the studio, MCP and the report.
import type { Control } from '../../desktop/controls/controls.js';
import type { Name } from '../../language/model.js';
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import { closenessTo, EXACT_NAME, shownName } from './control-names.js';
import { isLasting, lastingPart } from './lasting-names.js';
import { byPart, keysToSingleOut, NAMED_BY_PARTS } from './single-out.js';
import type { TreeIndex } from './tree-index.js';

/** A target that says only what the control itself is. */
export interface PlainTarget {
  readonly target: Written;
  /** All that it finds, with the control itself. */
  readonly matches: readonly Control[];
}

/** The most lasting first. */
export function plainTargetsOf(control: Control, tree: TreeIndex): [PlainTarget, ...PlainTarget[]] {
  const { role, id, column } = control;
  const name = shownName(control);
  const named = (wanted: Name): PlainTarget => ({
    target: { role, name: writtenName(wanted) },
    matches: tree.find(role, wanted),
  });
  const byRole = { target: { role }, matches: tree.find(role) };
  if (name !== '') {
    if (NAMED_BY_PARTS.includes(role) && role !== 'row') return [byRole, named(name)];
    const part = isLasting(name) ? undefined : lastingPart(name);
    return part ? [named(part), named(name)] : [named(name)];
  }
  const withKey = (key: 'id' | 'column', value: unknown): PlainTarget => ({
    target: { role, [key]: value },
    matches: tree.find(role).filter((other) => other[key] === control[key]),
  });
  if (role === 'cell' && column !== undefined) return [withKey('column', column)];
  // An id with a number in it has been made up by a toolkit.
  return id && isLasting(id) && !/\d/.test(id) ? [withKey('id', literal(id)), byRole] : [byRole];
}

/** Those that find it and no other, as far as the tree tells, and not by its place among its twins. */
export function* lastingTargetsOf(control: Control, tree: TreeIndex): Generator<Written> {
  const row = control.role === 'row' && byPart(control, () => true, tree);
  if (row) yield row;
  const plain = plainTargetsOf(control, tree).map(({ target, matches }) => {
    // Where one has the very name, that name in another letter case does not count.
    const isRival = (other: Control): boolean =>
      other.key !== control.key &&
      (typeof target.name !== 'string' || closenessTo(shownName(control), other) === EXACT_NAME);
    return { target, isRival, matches };
  });
  for (const { target, matches, isRival } of plain) if (!matches.some(isRival)) yield target;
  for (const { target, matches, isRival } of plain) {
    const others = matches.some(isRival) ? matches.filter(({ key }) => key !== control.key) : [];
    for (const keys of others.length > 0 ? keysToSingleOut(control, others, tree) : [])
      yield { ...target, ...keys };
  }
}

export function writtenName(name: Name): unknown {
  return typeof name === 'string' ? literal(name) : { [name.by]: literal(name.text) };
}
