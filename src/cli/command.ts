// A command's flags: how they are declared, parsed and shown in its help.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { DEFAULT_OUT } from '../report/layout.js';
import { UsageError } from '../system/errors.js';
import { suggest } from '../system/suggest.js';

export interface Flag {
  /** The value's name in the help, such as `DIR`. A flag without one is a switch. */
  readonly value?: string;
  readonly repeats?: true;
  readonly help: string;
}

export type Flags = Readonly<Record<string, Flag>>;

type Lenient = ParseArgsConfig & { strict: false; tokens: true };

type CamelCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** By the names that settings have: `--keep-home` is `keepHome`. */
export type FlagValues<F extends Flags> = {
  readonly [Name in keyof F & string as CamelCase<Name>]?: F[Name] extends { repeats: true }
    ? string[]
    : F[Name] extends { value: string }
      ? string
      : boolean;
};

export interface Invocation<F extends Flags> {
  readonly flags: FlagValues<F>;
  readonly operands: readonly string[];
  /** Aborts, with an `Interrupted`, on SIGINT or SIGTERM. */
  readonly signal: AbortSignal;
}

export interface Command<F extends Flags = Flags> {
  /** As shown in the help, such as `[PATH...]`. A command without this takes none. */
  readonly operands?: string;
  readonly flags: F;
  /** The results folder whose verdict it replaces, so that none is left there if it is refused. */
  verdictFolder?(out: string, operands: readonly string[]): string | undefined;
  /** Gives the exit status. A `UsageError` or `InvalidInput` exits 2, an `EnvironmentError` 3. */
  run(invocation: Invocation<F>): Promise<number>;
}

export function defineCommand<const F extends Flags>(command: Command<F>): Command<F> {
  return command;
}

/** Node's strict mode would do the checking, but its messages name neither the form nor the nearest flag. */
export function parseArguments(args: string[], command: Command): Omit<Invocation<Flags>, 'signal'> {
  const flags = new Map(Object.entries(command.flags));
  const { values, positionals, tokens } = splitArguments(args, command);
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = flags.get(token.name);
    if (!flag) {
      const known = [...flags.keys(), 'help'].map((name) => `--${name}`);
      throw new UsageError(`unknown flag ${token.rawName}. ${suggest(token.rawName, known)}`);
    }
    if (flag.value && (token.value === undefined || (!token.inlineValue && token.value.startsWith('--')))) {
      throw new UsageError(`${token.rawName} needs a value: ${token.rawName} ${flag.value}`);
    }
    if (!flag.value && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value`);
  }
  if (!command.operands && positionals[0] !== undefined) {
    throw new UsageError(`unexpected "${positionals[0]}": this command takes only flags. See --help`);
  }
  const named = Object.entries(values).map(([name, value]) => [camelCase(name), value]);
  return { flags: Object.fromEntries(named) as FlagValues<Flags>, operands: positionals };
}

/** Works for arguments that `parseArguments` refuses, too. */
export function verdictFolderOf(args: string[], command: Command): string | undefined {
  const { values, positionals } = splitArguments(args, command);
  return command.verdictFolder?.(typeof values.out === 'string' ? values.out : DEFAULT_OUT, positionals);
}

function splitArguments(args: string[], { flags }: Command): ReturnType<typeof parseArgs<Lenient>> {
  const options = Object.entries(flags).map(
    ([name, { value, repeats }]) =>
      [name, { type: value ? 'string' : 'boolean', multiple: repeats ?? false }] as const,
  );
  return parseArgs<Lenient>({ args, strict: false, tokens: true, options: Object.fromEntries(options) });
}

function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function commandHelp(name: string, summary: string, { operands, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { value, repeats, help }]): [string, string] => [
    value ? `--${flag} ${value}` : `--${flag}`,
    repeats ? `${help} (repeatable)` : help,
  ]);
  return [
    ['Usage: sightloop', name, operands, '[flags]'].filter(Boolean).join(' '),
    '',
    `${summary}.`,
    '',
    ...table([...rows, ['--help', 'Show this help']]),
  ].join('\n');
}

export function table(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}
