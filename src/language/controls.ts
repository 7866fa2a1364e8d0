// What may stand beside `role`.
import { ALL_ROLES, ROLES, STATES } from '../desktop/controls/controls.js';
import { lowerWhole, whole } from './counts.js';
import { lowerName, matcher, textOrMatcher } from './matcher.js';
import {
  anyCase,
  anyText,
  described,
  flag,
  list,
  ref,
  text,
  when,
  type Schema,
  type Ref,
} from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { ControlSearch, Name, Search } from './terms.js';
import { isOneOf } from './values.js';

const anyTextOrMatcher = when('object', matcher, anyText);

export const names = described(
  'The names of all matches, in reading order',
  list('a list of names or matchers', anyTextOrMatcher),
);

export const controlOptions = {
  name: described('The whole of its name, or of its label; or a matcher', textOrMatcher),
  id: described("The toolkit's identifier", text),
  value: described('Its text, chosen option or number, exactly; or a matcher', anyTextOrMatcher),
  description: described('The whole of its description or tooltip; or a matcher', textOrMatcher),
  has: described<Ref<'target'>>('A control or text that it contains', { allOf: [ref('target')] }),
  offscreen: described('Whether one that is only scrolled out of sight counts', flag),
  enabled: flag,
  checked: { ...(anyCase(['true', 'false', 'mixed']) as object), type: flag.type } as Schema<
    boolean | 'mixed'
  >,
  selected: flag,
  focused: flag,
  expanded: flag,
  row: described('Of a cell, a tree item or a row, from 0', whole),
  column: described('Of a cell or a tree item, from 0', whole),
};

export function lowerControl(
  { text: role }: Field,
  options: Field<keyof typeof controlOptions>,
  scope: Scope,
): Omit<ControlSearch, 'kind' | 'has' | keyof Search> {
  const [key, position] = options.pick(role === 'row' ? ['column'] : ['row', 'column']) ?? [];
  if (!['cell', 'listitem', 'treeitem'].includes(role ?? ''))
    position?.keyError('INVALID_VALUE', `"${key ?? ''}" needs "role: cell" beside it.`);
  const nameAt = (field?: Field): Name | undefined => field && lowerName(field, scope);
  return {
    roles: isOneOf(ALL_ROLES, role) ? [role] : ROLES,
    name: nameAt(options.get('name')),
    id: scope.optionalTemplate(options.get('id')),
    value: nameAt(options.get('value')),
    description: nameAt(options.get('description')),
    offscreen: options.get('offscreen')?.flag,
    states: Object.fromEntries(
      STATES.flatMap((state) => {
        const field = options.get(state);
        return field ? [[state, field.text?.toLowerCase() === 'mixed' ? 'mixed' : field.flag]] : [];
      }),
    ),
    row: lowerWhole(options.get('row'), scope),
    column: lowerWhole(options.get('column'), scope),
  };
}
