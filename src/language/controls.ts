// What may stand beside `role`.
import { ROLES, STATES } from '../desktop/controls/controls.js';
import { anyCase, anyText, atLeast, described, flag, text, type Schema } from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { ControlSearch, Search } from './terms.js';
import { isOneOf } from './values.js';

export const controlOptions = {
  name: described('The whole of its name, or of its label', text),
  id: described("The toolkit's identifier", text),
  value: described('Its text, chosen option or number, exactly', anyText),
  enabled: flag,
  checked: { ...(anyCase(['true', 'false', 'mixed']) as object), type: flag.type } as Schema<
    boolean | 'mixed'
  >,
  selected: flag,
  focused: flag,
  expanded: flag,
  row: described('Of a cell, from 0', atLeast(0)),
  column: described('Of a cell, from 0', atLeast(0)),
};

export function lowerControl(
  { text: role }: Field,
  options: Field<keyof typeof controlOptions>,
  scope: Scope,
): Omit<ControlSearch, 'kind' | keyof Search> {
  const [key, position] = options.pick(['row', 'column']) ?? [];
  if (!['cell', 'listitem', 'treeitem'].includes(role ?? ''))
    position?.keyError('INVALID_VALUE', `"${key ?? ''}" needs "role: cell" beside it.`);
  return {
    roles: isOneOf(ROLES, role) ? [role] : ROLES,
    name: scope.optionalTemplate(options.get('name')),
    id: scope.optionalTemplate(options.get('id')),
    value: scope.optionalTemplate(options.get('value')),
    states: Object.fromEntries(
      STATES.flatMap((state) => {
        const field = options.get(state);
        return field ? [[state, field.text?.toLowerCase() === 'mixed' ? 'mixed' : field.flag]] : [];
      }),
    ),
    row: options.get('row')?.number,
    column: options.get('column')?.number,
  };
}
