import { fileProblem, formatProblem, InvalidInput } from '../language/problem.js';
import { explainError, messageOf, UsageError } from '../system/errors.js';
import { abortOnSignals, Interrupted } from '../system/signals.js';
import { suggest } from '../system/suggest.js';
import { VERSION } from '../system/version.js';
import { commandHelp, parseArguments, table, verdictFolderOf } from './command.js';
import { COMMANDS } from './commands.js';
import { needsLargerStack, rerunWithLargerStack } from './larger-stack.js';
import { print, printError, printJson } from './output.js';

export async function main(): Promise<void> {
  const args = process.argv.slice(2);
  // A reader that has gone (`| head`) must not stop the clean-up or the writing of results.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  process.exitCode = await dispatch(args).catch((error: unknown) => explain(error, hasFlag(args, '--json')));
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError(`name a command.\n\n${generalHelp()}`);
  if (name === 'help' && args[0] !== undefined) return dispatch([args[0], '--help']);
  if (['--help', '-h', 'help'].includes(name)) return show(generalHelp());
  if (['--version', '-v'].includes(name)) return show(VERSION);

  const entry = COMMANDS.get(name);
  if (!entry) throw new UsageError(`unknown command "${name}". ${suggest(name, COMMANDS.keys())}`);
  if (needsLargerStack()) return rerunWithLargerStack(abortOnSignals());
  const { command } = await entry.load();
  if (hasFlag(args, '--help', '-h')) return show(commandHelp(name, entry.summary, command));
  const run = (): Promise<number> =>
    command.run({ ...parseArguments(args, command), signal: abortOnSignals() });
  if (!command.verdictFolder) return run();
  const { OwnedFolder } = await import('../report/owned-folder.js');
  return OwnedFolder.withoutStaleVerdict(verdictFolderOf(args, command), run);
}

/** What follows `--` belongs to another program. */
function hasFlag(args: readonly string[], ...names: string[]): boolean {
  return (args.find((arg) => arg === '--' || names.includes(arg)) ?? '--') !== '--';
}

function generalHelp(): string {
  return [
    'Usage: sightloop COMMAND [flags]',
    '',
    ...table([...COMMANDS].map(([name, { summary }]) => [name, summary])),
    '',
    '"sightloop COMMAND --help" lists its flags; "sightloop --version" prints the version.',
  ].join('\n');
}

function show(text: string): number {
  print(text);
  return 0;
}

function explain(error: unknown, json: boolean): number {
  if (error instanceof InvalidInput) {
    if (json) printJson(error.validation);
    for (const warning of error.validation.warnings) printError(`warning: ${formatProblem(warning)}`);
    for (const problem of error.validation.errors) printError(formatProblem(problem));
    return 2;
  }
  const message = messageOf(error);
  printError(`sightloop: ${explainError(error)}`);
  if (error instanceof UsageError) {
    if (json) printJson(new InvalidInput([fileProblem('INVALID_VALUE', '', message)]).validation);
    return 2;
  }
  if (json) printJson({ error: { message } });
  return error instanceof Interrupted ? error.exitStatus : 3;
}
