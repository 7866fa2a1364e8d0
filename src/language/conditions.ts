// Every condition and target: how it is written, what it needs, and what it becomes in the model.
import { ALL_ROLES, ROLES } from '../desktop/controls/controls.js';
import { compilePattern } from '../system/pattern.js';
import { object } from '../system/schema.js';
import { controlOptions, lowerControl, names } from './controls.js';
import { count, countable, lowerCount } from './counts.js';
import { define, keysOf, type Definition } from './definition.js';
import { DESK_CONDITIONS } from './desk-conditions.js';
import { lowerName, textOrMatcher } from './matcher.js';
import { lowerOffset, lowerPosition, lowerRegion, offset, position } from './places.js';
import { PROGRAM_CONDITIONS } from './programs.js';
import {
  anyText,
  atLeast,
  choice,
  described,
  eitherKey,
  flag,
  fraction,
  integer,
  list,
  milliseconds,
  number,
  oneOrMore,
  ref,
  text,
  textFor,
  variableName,
  type Schema,
  type Ref,
} from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import {
  SIDES,
  WINDOW_STATES,
  type Check,
  type CheckOf,
  type ColorCheck,
  type Condition,
  type ControlSearch,
  type Group,
  type Search,
  type Searchable,
  type Target,
} from './terms.js';
import { parseColor, parseSize, parseTime } from './values.js';

export const ALWAYS: Condition = { kind: 'all', conditions: [], absent: false };
export const DEFAULT_TOLERANCE = 10;
export const DEFAULT_CLUSTERS = 3;

const [region, target] = [ref('region'), ref('target')];

export const scales = oneOrMore('a list of sizes such as [1, 1.5]', number('a size from 0.1 to 10', 0.1, 10));
export const language: Schema<string> = {
  title: 'a Tesseract code such as eng, deu or eng+deu',
  type: 'string',
  pattern: '^[A-Za-z_]+(\\+[A-Za-z_]+)*$',
};
export const size = textFor('a size such as 800x600');

/** What every kind of target takes. */
const placeOptions = {
  region,
  in: described<Ref<'target'>>('A control that contains it', { allOf: [target] }),
  below: target,
  above: target,
  leftOf: target,
  rightOf: target,
  adjacent: described('No other label lies between it and its anchor', flag),
  index: described('Which match, from 0, in reading order', atLeast(0)),
  offset,
  as: variableName,
};
const searchOptions = { ...placeOptions, confidence: fraction };

type Definitions<Kind extends Check['kind']> = {
  [Key in Kind]: Definition<unknown, unknown, Omit<CheckOf<Key>, 'kind'>>;
};

/** The conditions that find things at places on the screen, and so can be targets. */
export const SEARCHES = {
  role: define({
    about: 'A control with this role is showing',
    value: choice([...ALL_ROLES, 'any']),
    options: object({}, { ...controlOptions, ...placeOptions }),
    needs: ['display', 'windows', 'controls'],
    lower: (value, options, scope) => ({
      ...lowerControl(value, options, scope),
      ...lowerSearch(options, scope),
      has: lowerPart(options.get('has'), scope),
    }),
  }),
  text: define({
    about: 'The phrase is on screen as whole words',
    value: oneOrMore('a list of one or more phrases', text),
    options: object({}, { exact: flag, caseSensitive: flag, language, ...searchOptions }),
    needs: ['display'],
    lower: (value, options, scope) => ({
      phrases: value.oneOrMore.map((phrase) => scope.template(phrase)),
      extent: options.get('exact')?.flag ? 'label' : 'words',
      ...(options.get('exact')?.flag === false && { isPartMeant: true }),
      caseSensitive: options.get('caseSensitive')?.flag ?? false,
      language: options.get('language')?.text,
      ...lowerSearch(options, scope),
    }),
  }),
  pattern: define({
    about: 'The regular expression matches a line of text on screen',
    value: text,
    options: object({}, { caseSensitive: flag, language, ...searchOptions }),
    needs: ['display'],
    lower: (value, options, scope) => ({
      pattern: scope.template(value, compilePattern),
      caseSensitive: options.get('caseSensitive')?.flag ?? true,
      language: options.get('language')?.text,
      ...lowerSearch(options, scope),
    }),
  }),
  image: define({
    about: 'The picture is on screen',
    value: oneOrMore('a list of one or more image files', text),
    options: object({}, { scales, ...searchOptions }),
    needs: ['display'],
    lower: (value, options, scope) => ({
      images: value.oneOrMore.map((file) => scope.image(file, scope.template(file))),
      scales: lowerScales(options.get('scales')),
      ...lowerSearch(options, scope),
    }),
  }),
} satisfies Definitions<Searchable['kind']>;

const group = define({
  about: 'A list of conditions, judged on one frame',
  value: list('a list of one or more conditions', ref('condition'), 1),
  options: object({}, { region }),
  needs: [],
  lower: (value, options, scope): Group => ({
    conditions: value.items.map((item) => lowerCondition(item, scope)),
    region: lowerRegion(options.get('region'), scope),
  }),
});

const colorOptions = {
  at: position,
  measure: choice(['average', 'dominant']),
  minShare: fraction,
  top: integer('a whole number from 1 to 16', 1, 16),
  tolerance: integer('a whole number from 0 to 255', 0, 255),
  region,
  as: variableName,
};

export const CONDITIONS = {
  role: countable(SEARCHES.role, { names }),
  text: countable(SEARCHES.text, {}),
  pattern: countable(SEARCHES.pattern, {}),
  image: countable(SEARCHES.image, {}),
  color: define({
    about: 'A pixel or a region has this colour',
    value: textFor('a colour in quotes, such as "#2e7d32"'),
    options: object({}, colorOptions),
    needs: ['display'],
    lower: (value, options, scope) => ({
      color: scope.template(value, parseColor),
      tolerance: options.get('tolerance')?.number ?? DEFAULT_TOLERANCE,
      region: lowerRegion(options.get('region'), scope),
      as: scope.declare(options.get('as')?.text),
      measure: lowerMeasure(options, scope),
    }),
  }),
  window: define({
    about: "A visible window's title contains the text, or fits the matcher",
    value: textOrMatcher,
    options: object(
      {},
      { focused: flag, maximized: flag, minimized: flag, fullscreen: flag, size, count, as: variableName },
    ),
    needs: ['display', 'windows'],
    lower: (value, options, scope) => ({
      title: lowerName(value, scope),
      states: Object.fromEntries(
        WINDOW_STATES.flatMap((state) => (options.get(state) ? [[state, options.get(state)?.flag]] : [])),
      ),
      size: scope.optionalTemplate(options.get('size'), parseSize),
      count: lowerCount(options.get('count'), scope),
      as: scope.declare(options.get('as')?.text),
    }),
  }),
  ...DESK_CONDITIONS,
  ...PROGRAM_CONDITIONS,
  file: define({
    about: 'The file exists',
    value: text,
    options: object({}, { contains: anyText }),
    needs: [],
    lower: (value, options, scope) => ({
      file: { path: scope.template(value), folder: value.source.folder },
      contains: scope.optionalTemplate(options.get('contains')),
    }),
  }),
  triggerId: define({
    about: 'That entry of "triggers" holds',
    value: text,
    options: object({}, { region }),
    needs: [],
    lower(value, options, scope) {
      scope.lookUp('triggers', value);
      return { id: value.text ?? '', region: lowerRegion(options.get('region'), scope) };
    },
  }),
  var: define({
    about: 'The variable equals a text, or matches a regular expression',
    value: text,
    options: {
      ...object({}, { equals: anyText, matches: text }),
      ...eitherKey('matches', 'equals', '"equals" or "matches"'),
    },
    needs: [],
    lower(value, options, scope) {
      const name = value.text ?? '';
      if (name.includes('${'))
        value.error('INVALID_VALUE', `"var" takes the bare name, without \${ }, not ${value.sketch}.`);
      else if (name) scope.use(name, value);
      const [equals, matches] = [options.get('equals'), options.get('matches')];
      if (equals)
        matches?.keyError(
          'INVALID_VALUE',
          '"var" takes "equals" or "matches", not both. Join two conditions with "all".',
        );
      return {
        name,
        equals: scope.optionalTemplate(equals),
        matches: scope.optionalTemplate(matches, compilePattern),
      };
    },
  }),
  elapsedMs: define({
    about: 'This long has passed since the sequence began',
    value: milliseconds,
    needs: [],
    lower: (value) => ({ ms: value.number ?? 0 }),
  }),
  after: define({
    about: 'This ISO time has passed',
    value: text,
    needs: [],
    lower: (value, _, scope) => ({ time: scope.template(value, parseTime) }),
  }),
  all: group,
  any: group,
} satisfies Definitions<Check['kind']>;

export const CONDITION_KEYS = keysOf(CONDITIONS);
const SEARCH_KEYS = keysOf(SEARCHES);

export function lowerCondition(field: Field, scope: Scope): Condition {
  if (field.tree.kind === 'scalar' && !field.tree.quoted && /^(true|false)$/.test(field.tree.text)) {
    field.warn(
      'INVALID_VALUE',
      `this looks for the word ${field.sketch} on the screen. If that is meant, put it in quotes.`,
    );
  }
  const [kind, value] = field.pick(CONDITION_KEYS) ?? ['text', field];
  const absent = field.get('mode')?.text?.toLowerCase() === 'absent';
  return { kind, ...CONDITIONS[kind].lower(value, field, scope), absent } as Condition;
}

export function optionalCondition(field: Field | undefined, scope: Scope): Condition | undefined {
  return field && lowerCondition(field, scope);
}

export function lowerTarget(field: Field | undefined, scope: Scope): Target {
  if (!field) return { kind: 'point' };
  const [kind, value] = field.pick(SEARCH_KEYS) ?? (field.isMapping ? [] : ['text', field]);
  if (kind && value) return { kind, ...SEARCHES[kind].lower(value, field, scope) } as Searchable;
  return {
    kind: 'point',
    at: field.get('x') && lowerPosition(field, scope),
    region: lowerRegion(field.get('region'), scope),
    offset: lowerOffset(field.get('offset')),
  };
}

/** A target that has matches, which a point has not. */
export function lowerSearchable(field: Field, scope: Scope): Searchable {
  const lowered = lowerTarget(field, scope);
  if (lowered.kind !== 'point') return lowered;
  if (field.pick(['x', 'y', 'region']))
    field.error(
      'INVALID_VALUE',
      `"${field.key ?? ''}" needs "role", "text", "pattern" or "image", not a place.`,
    );
  return { kind: 'role', roles: ROLES, states: {}, anchors: [] };
}

function lowerPart(field: Field | undefined, scope: Scope): Searchable | undefined {
  return field && lowerSearchable(field, scope);
}

function lowerContainer(field: Field | undefined, scope: Scope): ControlSearch | undefined {
  if (!field) return undefined;
  const container = lowerTarget(field, scope);
  if (container.kind === 'role')
    return container.roles.length > 1 ? { ...container, roles: ALL_ROLES } : container;
  field.error(
    'INVALID_VALUE',
    '"in" takes a control, such as { role: group, name: Shipping }. For a window or a part of the screen, use "region".',
  );
  return undefined;
}

export function lowerScales(field: Field | undefined): number[] | undefined {
  return field?.oneOrMore.map((scale) => scale.number ?? 1);
}

function lowerSearch(options: Field<keyof typeof placeOptions>, scope: Scope): Search {
  if (!options.pick(SIDES))
    options
      .get('adjacent')
      ?.keyError('MISSING_FIELD', '"adjacent" needs "below", "above", "leftOf" or "rightOf" beside it.');
  const offscreen = (options as Field).get('offscreen');
  if (offscreen?.flag && options.pick(SIDES))
    offscreen.keyError(
      'INVALID_VALUE',
      'what is out of sight lies beside nothing. Use "in" in place of the anchor.',
    );
  return {
    region: lowerRegion(options.get('region'), scope),
    within: lowerContainer(options.get('in'), scope),
    // A control is there or not, and takes none.
    confidence: (options as Field).get('confidence')?.number,
    anchors: SIDES.flatMap((side) =>
      options.get(side) ? [{ side, target: lowerTarget(options.get(side), scope) }] : [],
    ),
    adjacent: options.get('adjacent')?.flag,
    index: options.get('index')?.number,
    offset: lowerOffset(options.get('offset')),
    as: scope.declare(options.get('as')?.text),
  };
}

function lowerMeasure(options: Field<keyof typeof colorOptions>, scope: Scope): ColorCheck['measure'] {
  const [at, measure] = [options.get('at'), options.get('measure')];
  const isDominant = measure?.text === 'dominant';
  if (at)
    measure?.keyError('INVALID_VALUE', '"at" reads one pixel and "measure" a region. Keep one of them.');
  const [key, stray] = options.pick(['top', 'minShare']) ?? [];
  if (!isDominant) stray?.keyError('INVALID_VALUE', `"${key ?? ''}" needs "measure: dominant" beside it.`);
  if (at) return { kind: 'pixel', at: lowerPosition(at, scope) };
  if (!isDominant) return { kind: 'average' };
  const [top, minShare] = [options.get('top')?.number ?? 1, options.get('minShare')?.number ?? 0];
  return { kind: 'dominant', top, minShare, clusters: Math.max(DEFAULT_CLUSTERS, top) };
}
