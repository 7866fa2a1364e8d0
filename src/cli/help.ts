import type { Command } from './command.js';
import { COMMANDS } from './commands.js';

export function generalHelp(): string {
  return [
    'Usage: sightloop COMMAND [flags]',
    '',
    ...table([...COMMANDS].map(([name, { summary }]) => [name, summary])),
    '',
    '"sightloop COMMAND --help" lists its flags; "sightloop --version" prints the version.',
  ].join('\n');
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

function table(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}
