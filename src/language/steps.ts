// Every step: how it is written, what it needs, and what it becomes in the model. engine/handlers.ts carries them out.
import type { Button } from '../desktop/desktop.js';
import { nullable, object, type Infer } from '../system/schema.js';
import { language, lowerCondition, lowerTarget } from './conditions.js';
import { lowerRegion } from './places.js';
import { define, keysOf, type Definition } from './definition.js';
import { DESK_STEPS } from './desk-steps.js';
import { entering, FORM_STEPS } from './form-steps.js';
import { lowerName, textOrMatcher } from './matcher.js';
import { PROGRAM_STEPS } from './programs.js';
import {
  anyText,
  choice,
  dictionary,
  integer,
  mapping,
  milliseconds,
  oneOrMore,
  ref,
  text,
  variableName,
  when,
  type Ref,
} from './schema/parts.js';
import type { Scope } from './scope.js';
import { snapshot } from './snapshots.js';
import type { Field } from './source/field.js';
import type { Condition, Target, Template } from './terms.js';
import { isOneOf, parseChord } from './values.js';

const DEFAULT_NOTCHES = 3;
const DEFAULT_STILL_MS = 500;
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

const [condition, target, region] = [ref('condition'), ref('target'), ref('region')];
const pointerKeys = { hold: oneOrMore('a list of keys', text), until: condition };
const pointerOptions = object({}, pointerKeys);
const clickOptions = object({}, { ...pointerKeys, holdMs: milliseconds });
const keyKeys = { intervalMs: milliseconds, until: condition };

export const variables = dictionary('names with their text, such as { title: Notes }', anyText, variableName);

export interface Click {
  readonly target: Target;
  readonly button: Button;
  readonly clicks: number;
  /** Between two clicks. */
  readonly intervalMs?: number;
  readonly hold: readonly Template[];
  /** How long the button stays down. */
  readonly holdMs?: number;
}

interface Typing {
  readonly text: Template;
  readonly intervalMs: number | undefined;
  readonly isPasted?: boolean;
}

interface Press {
  readonly chords: readonly Template[];
  readonly intervalMs: number | undefined;
  /** How long each chord stays down. */
  readonly holdMs?: number;
}

export const STEPS = {
  click: click('clicks it', 'left', 1),
  doubleClick: click('double-clicks it', 'left', 2),
  rightClick: click('right-clicks it', 'right', 1),
  middleClick: click('clicks it with the middle button', 'middle', 1),
  hover: click('rests the pointer on it', 'left', 0),
  drag: define({
    about: 'Drags from one target to another',
    value: mapping('{ from, to }', { from: target, to: target }),
    options: pointerOptions,
    needs: ['display'],
    lower: (value, options, scope) => ({
      from: lowerTarget(value.get('from'), scope),
      to: lowerTarget(value.get('to'), scope),
      hold: lowerHold(options.get('hold'), scope),
    }),
  }),
  scroll: define({
    about: 'Turns the wheel',
    value: when(
      'object',
      mapping(
        '{ direction, amount, at }',
        { direction: choice(DIRECTIONS) },
        { amount: integer('1 to 1000 notches', 1, 1000), at: target },
      ),
      choice(DIRECTIONS),
    ),
    options: pointerOptions,
    needs: ['display'],
    lower(value, options, scope) {
      const direction = (value.get('direction') ?? value).text;
      return {
        direction: isOneOf(DIRECTIONS, direction) ? direction : 'down',
        amount: value.get('amount')?.number ?? DEFAULT_NOTCHES,
        at: value.get('at') && lowerTarget(value.get('at'), scope),
        hold: lowerHold(options.get('hold'), scope),
      };
    },
  }),
  type: define({
    about: 'Types the text exactly',
    value: anyText,
    options: object({}, { ...keyKeys, by: entering }),
    needs: ['display'],
    lower: (value, options, scope): Typing => ({
      text: scope.givenText(value),
      intervalMs: options.get('intervalMs')?.number,
      isPasted: options.get('by')?.text === 'paste',
    }),
  }),
  press: define({
    about: 'Presses keys such as enter or ctrl+s',
    value: oneOrMore('a list of one or more keys', text),
    options: object({}, { ...keyKeys, holdMs: milliseconds }),
    needs: ['display'],
    lower: (value, options, scope): Press => ({
      chords: lowerChords(value, scope),
      intervalMs: options.get('intervalMs')?.number,
      holdMs: options.get('holdMs')?.number,
    }),
  }),
  ...FORM_STEPS,
  ...DESK_STEPS,
  expect: define({
    about: 'Waits until the condition holds',
    value: condition,
    needs: [],
    lower: (value, _, scope) => ({
      condition: { ...lowerCondition(value, scope), isAsserted: true as const },
    }),
  }),
  waitStill: define({
    about: 'Waits until the picture has not changed for this long',
    value: when('object', mapping('{ forMs, region }', {}, { forMs: milliseconds, region }), milliseconds),
    needs: ['display'],
    lower: (value, _, scope) => ({
      forMs: (value.get('forMs') ?? value).number ?? DEFAULT_STILL_MS,
      region: lowerRegion(value.get('region'), scope),
    }),
  }),
  sleep: define({
    about: 'Waits for this many milliseconds',
    value: milliseconds,
    needs: [],
    lower: (value) => ({ ms: value.number ?? 0 }),
  }),
  read: define({
    about: 'Reads the text of a region into a variable',
    value: mapping('{ region, as, language }', { as: variableName }, { region, language }),
    needs: ['display'],
    lower: (value, _, scope) => ({
      region: lowerRegion(value.get('region'), scope),
      as: scope.declare(value.get('as')?.text) ?? '',
      language: value.get('language')?.text,
    }),
  }),
  screenshot: define({
    about: 'Saves the screen under this name',
    value: text,
    needs: ['display'],
    lower: (value, _, scope) => ({ title: scope.template(value) }),
  }),
  snapshot,
  focus: define({
    about: 'Gives the keyboard to the window with this title',
    value: textOrMatcher,
    needs: ['display', 'windows'],
    lower: (value, _, scope) => ({ title: lowerName(value, scope) }),
  }),
  ...PROGRAM_STEPS,
  set: define({
    about: 'Sets variables',
    value: variables,
    needs: [],
    lower: (value, _, scope) => ({ values: lowerAssignments(value, scope) }),
  }),
  log: message('Writes the text to the log'),
  fail: message('Fails with this message'),
  commandId: define({
    about: 'Runs an entry of "commands"',
    value: text,
    options: object({}, { with: nullable(variables) }),
    needs: [],
    lower(value, options, scope) {
      scope.lookUp('commands', value);
      return { id: value.text ?? '', with: lowerAssignments(options.get('with'), scope) };
    },
  }),
  break: loopExit('break', 'Leaves the innermost loop'),
  continue: loopExit('continue', 'Starts the next iteration'),
};

export type StepKey = keyof typeof STEPS;
export const STEP_KEYS = keysOf(STEPS);

/** What a step does. */
export type Action = {
  [Key in StepKey]: { readonly kind: Key } & ReturnType<(typeof STEPS)[Key]['lower']>;
}[StepKey];

export type ClickKey = Extract<Action, Click>['kind'];

function click(
  does: string,
  button: Button,
  clicks: number,
): Definition<Ref<'target'>, Infer<typeof clickOptions>, Click> {
  return {
    about: `Waits for the target and ${does}`,
    value: target,
    options: clicks > 0 ? clickOptions : pointerOptions,
    needs: ['display'],
    lower: (value, options, scope) => ({
      button,
      clicks,
      target: lowerTarget(value, scope),
      hold: lowerHold(options.get('hold'), scope),
      holdMs: options.get('holdMs')?.number,
    }),
  };
}

function message(about: string): Definition<Infer<typeof anyText>, unknown, { text: Template }> {
  return {
    about,
    value: anyText,
    needs: [],
    lower: (value, _, scope) => ({ text: scope.givenText(value) }),
  };
}

function loopExit(
  key: string,
  does: string,
): Definition<Ref<'condition'> | null, unknown, { condition?: Condition }> {
  return {
    about: `${does}, if the condition holds`,
    value: { if: { type: 'null' }, else: condition },
    needs: [],
    lower(value: Field, step: Field, scope) {
      if (!scope.enclosing.loop) {
        step.keyError(
          'CONTROL_OUTSIDE_LOOP',
          `"${key}" is not inside a loop. Move it into a loop's "steps", or use "if".`,
        );
      }
      return { condition: value === step || value.isNull ? undefined : lowerCondition(value, scope) };
    },
  };
}

function lowerChords(value: Field, scope: Scope): Template[] {
  const [first, second] = value.items;
  // A tap of alt opens a menu, but one of these alone seldom does anything.
  if (second && /^(ctrl|shift|mod)$/i.test(first?.text ?? '')) {
    const together = value.items.map(({ text }) => text).join('+');
    value.warn(
      'INVALID_VALUE',
      `the keys of a list are pressed in turn. For all at once, write ${together}.`,
    );
  }
  return value.oneOrMore.map((chord) => scope.template(chord, parseChord));
}

function lowerHold(hold: Field | undefined, scope: Scope): Template[] {
  return hold?.oneOrMore.map((keys) => scope.template(keys, parseChord)) ?? [];
}

function lowerAssignments(field: Field | undefined, scope: Scope): ReadonlyMap<string, Template> {
  for (const name of field?.keys ?? []) scope.declare(name);
  return scope.templates(field);
}
