// The steps for forms, menus and windows. They are part of the table in steps.ts.
import { object, type Infer } from '../system/schema.js';
import { lowerTarget, size } from './conditions.js';
import { lowerPosition, position } from './places.js';
import { define, type Definition } from './definition.js';
import { lowerName, textOrMatcher } from './matcher.js';
import { anyText, choice, described, oneOrMore, ref, type Ref } from './schema/parts.js';
import type { Name, Target } from './terms.js';
import { parseSize } from './values.js';

const field = ref('target');
export const entering = described(
  'With "paste", the text goes through the clipboard',
  choice(['keys', 'paste']),
);

export const FORM_STEPS = {
  fill: define({
    about: 'Replaces the text of the field with this label',
    value: field,
    options: object({ value: anyText }, { by: entering }),
    needs: ['display', 'controlsIfAny'],
    lower(value, options, scope) {
      const written = options.get('value');
      return {
        field: lowerTarget(value, scope),
        value: written ? scope.givenText(written) : '',
        isPasted: options.get('by')?.text === 'paste',
      };
    },
  }),
  select: define({
    about: 'Picks an option from the list with this label',
    value: field,
    options: object({ option: textOrMatcher }, {}),
    needs: ['display', 'controlsIfAny'],
    lower: (value, options, scope) => ({
      field: lowerTarget(value, scope),
      option: lowerName(options.get('option'), scope),
    }),
  }),
  check: tick('Ticks the box with this label, unless it is ticked'),
  uncheck: tick('Clears the box with this label, unless it is clear'),
  menu: define({
    about: 'Opens each menu in turn, and chooses the last entry',
    value: oneOrMore('a list of entries such as [File, Export]', textOrMatcher),
    needs: ['display', 'controlsIfAny'],
    lower: (value, _, scope) => ({ entries: value.oneOrMore.map((entry) => lowerName(entry, scope)) }),
  }),
  close: windowRequest('Asks the window with this title to close'),
  maximize: windowRequest('Maximises the window with this title'),
  minimize: windowRequest('Minimises the window with this title'),
  move: define({
    about: 'Moves the window with this title',
    value: textOrMatcher,
    options: object({ to: described('The top left corner of its inside', position) }, {}),
    needs: ['display', 'windows', 'windowManager'],
    lower: (value, options, scope) => ({
      title: lowerName(value, scope),
      to: lowerPosition(options.get('to'), scope),
    }),
  }),
  resize: define({
    about: 'Sets the size of the inside of the window with this title',
    value: textOrMatcher,
    options: object({ size }, {}),
    needs: ['display', 'windows', 'windowManager'],
    lower: (value, options, scope) => ({
      title: lowerName(value, scope),
      size: scope.optionalTemplate(options.get('size'), parseSize) ?? '',
    }),
  }),
};

function tick(about: string): Definition<Ref<'target'>, unknown, { field: Target }> {
  return {
    about,
    value: field,
    needs: ['display', 'controls'],
    lower: (value, _, scope) => ({ field: lowerTarget(value, scope) }),
  };
}

function windowRequest(about: string): Definition<Infer<typeof textOrMatcher>, unknown, { title: Name }> {
  return {
    about,
    value: textOrMatcher,
    needs: ['display', 'windows', 'windowManager'],
    lower: (value, _, scope) => ({ title: lowerName(value, scope) }),
  };
}
