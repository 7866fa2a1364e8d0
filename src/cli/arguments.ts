import { parseArgs } from 'node:util';
import { UsageError } from '../system/errors.js';
import { suggest } from '../system/suggest.js';
import type { Command, Flags, Invocation } from './command.js';

/** Node's strict mode would do the checking, but its messages name neither the form nor the nearest flag. */
export function parseArguments(args: string[], command: Command): Omit<Invocation<Flags>, 'signal'> {
  const flags = new Map(Object.entries(command.flags));
  const { values, positionals, tokens } = parseArgs({
    args,
    strict: false,
    tokens: true,
    options: Object.fromEntries(
      [...flags].map(([name, { value, repeats }]) => [
        name,
        { type: value ? 'string' : 'boolean', multiple: repeats ?? false } as const,
      ]),
    ),
  });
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
  return { flags: values as Invocation<Flags>['flags'], operands: positionals };
}
