// The steps and conditions on programs. They are part of the tables in steps.ts and conditions.ts.
import { nullable, object } from '../system/schema.js';
import { define } from './definition.js';
import { lowerMatcher, matcherKeys } from './matcher.js';
import {
  anyText,
  choice,
  described,
  dictionary,
  flag,
  integer,
  list,
  text,
  variableName,
  when,
} from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { Program } from './terms.js';
import { isOneOf } from './values.js';

const SIGNALS = ['TERM', 'INT', 'HUP', 'KILL'] as const;

export const environment = nullable(dictionary('variables with their text', anyText));
const command = when('array', list('a list of a program and its arguments', anyText, 1), text);
export const sandbox = described(
  'No network, none of your files or variables, and only its own folders to write to',
  flag,
);
const programOptions = { env: environment, cwd: text, as: variableName, sandbox };

export const PROGRAM_STEPS = {
  launch: define({
    about: 'Starts a program, which is ended with the sequence',
    value: command,
    options: object({}, programOptions),
    needs: ['display'],
    lower: (value, options, scope): { program: Program; as?: string } => ({
      program: lowerProgram(value, options, scope),
      as: scope.nameProgram(options.get('as')?.text),
    }),
  }),
  stop: define({
    about: 'Ends the program that was launched "as" this name, and waits',
    value: variableName,
    options: object({}, { signal: choice(SIGNALS) }),
    needs: [],
    lower(value, options, scope) {
      const signal = options.get('signal')?.text;
      return { launched: scope.useProgram(value), signal: isOneOf(SIGNALS, signal) ? signal : 'TERM' };
    },
  }),
  run: define({
    about: 'Runs a command to its end',
    value: command,
    options: object({}, programOptions),
    needs: [],
    lower: (value, options, scope) => ({
      program: lowerProgram(value, options, scope),
      as: scope.declare(options.get('as')?.text),
    }),
  }),
};

export const PROGRAM_CONDITIONS = {
  exited: define({
    about: 'The program that was launched "as" this name has ended, with all that it started',
    value: variableName,
    options: object(
      {},
      { status: described('Default 0', integer('an exit status such as 0 or 2', 0, 2 ** 32 - 1)) },
    ),
    needs: [],
    lower(value, options, scope) {
      // "It has not exited" means that it runs, and not that it has ended in some other way.
      const isAbsent = (options as Field).get('mode')?.text?.toLowerCase() === 'absent';
      return {
        launched: scope.useProgram(value),
        status: options.get('status')?.number ?? (isAbsent ? undefined : 0),
      };
    },
  }),
  output: define({
    about: 'The program that was launched "as" this name has printed this',
    value: variableName,
    options: object({}, matcherKeys),
    needs: [],
    lower: (value, options, scope) => ({
      launched: scope.useProgram(value),
      matcher: lowerMatcher(options, scope),
    }),
  }),
};

function lowerProgram(value: Field, options: Field<keyof typeof programOptions>, scope: Scope): Program {
  scope.mentions.programs.push(value);
  const env = new Map([...scope.definitions.env, ...(options.get('env')?.entries ?? [])]);
  return {
    command: value.text ?? value.items.map((argument) => scope.template(argument)),
    env: new Map(Array.from(env, ([name, field]) => [name, scope.template(field)])),
    cwd: { path: scope.optionalTemplate(options.get('cwd')) ?? '.', folder: value.source.folder },
    sandbox: (options.get('sandbox') ?? scope.definitions.sandbox)?.flag ?? false,
  };
}
