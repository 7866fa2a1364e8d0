import { readFile, stat } from 'node:fs/promises';
import { decodeText, EncodingError } from '../../system/decode-text.js';
import { codeOf, messageOf } from '../../system/errors.js';
import type { Environment } from '../../system/environment.js';
import { settingMeantBy } from './misspelt.js';
import { GUARDS, SETTING_NAMES, type SettingName } from './settings.js';
import { isOff } from './values.js';

const LARGEST_FILE = 1024 * 1024;
const NAME = /^(?:export\s+)?([\w.-]+)$/;
const OTHER_SHELLS = /^\s*(\$env:|(export|set|setx|setenv|env|declare)\s+(-\w+\s+)?)/i;
const MOST_MESSAGES = 10;

export interface EnvFile {
  readonly values: ReadonlyMap<string, string>;
  readonly warnings: readonly string[];
  readonly problems: readonly string[];
}

export async function readEnvFile(file: string): Promise<EnvFile> {
  try {
    const found = await stat(file);
    // Python users often keep a virtual environment in a folder of this name.
    if (found.isDirectory()) return nothing();
    if (found.size > LARGEST_FILE) return nothing('.env is over 1 MiB. It should hold only KEY=value lines');
    return parseEnvFile(await readFile(file));
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? nothing() : nothing(`.env cannot be read: ${messageOf(error)}`);
  }
}

/** Not dotenv's dialect: a `#` inside a line is part of the value, and nothing is expanded or unescaped. */
export function parseEnvFile(bytes: Uint8Array): EnvFile {
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    if (error instanceof EncodingError) return nothing(`.env: ${error.message}`);
    throw error;
  }
  if (text.includes('\0')) {
    return nothing('.env holds NUL characters, so it is UTF-32 or mixes two encodings. Save it as UTF-8');
  }
  return parseLines(text.split('\n'));
}

/** No message quotes a line: it may be a key that was pasted without its name. */
function parseLines(lines: readonly string[]): EnvFile {
  const values = new Map<string, string>();
  const warnings: string[] = [];
  const problems: string[] = [];
  /** The setting on the line before, if its value seems to go on. */
  let unfinished: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const place = `.env line ${index + 1}`;
    const equals = line.indexOf('=');
    const name = NAME.exec(line.slice(0, Math.max(0, equals)).trim())?.[1];
    const value = line.slice(equals + 1).trim();
    const meant = name === undefined ? settingNamedIn(line) : settingMeantBy(name);
    if (name !== undefined) {
      values.set(name, unquote(value));
      if (meant && meant !== name) {
        problems.push(
          `${place}: ${name} is not a setting. Did you mean ${meant}? If it is the agent's own, move it to the environment`,
        );
      }
    } else if (meant) problems.push(`${place} is not KEY=value. Write it as ${meant}=value`);
    else if (unfinished) problems.push(`${place} carries on ${unfinished}, but a value must fit on one line`);
    else warnings.push(`${place} is ignored: it is not KEY=value. A value must fit on one line`);
    unfinished = name === meant && /^["']|[,\\]$/.test(value) && unquote(value) === value ? name : undefined;
  }
  return { values, warnings: warnings.slice(0, MOST_MESSAGES), problems: problems.slice(0, MOST_MESSAGES) };
}

/** For a line in the syntax of YAML, JSON or some shell. */
function settingNamedIn(line: string): SettingName | undefined {
  const [head = ''] = line.replace(OTHER_SHELLS, '').split(/[=:]/, 1);
  // A word of prose, such as "Prompt", is not taken for a name.
  const [firstName = ''] = /^\s*([A-Z_]+|\w+[_-][\w-]+)\s/.exec(head) ?? [];
  return settingMeantBy(head) ?? settingMeantBy(firstName);
}

/** The file wins. A difference in a setting is worth a warning, since most tools do the opposite. */
export function overlay(
  env: Environment,
  file: EnvFile,
): { readonly env: Environment; readonly warnings: readonly string[]; readonly problems: readonly string[] } {
  const [warnings, problems] = [[...file.warnings], [...file.problems]];
  for (const name of SETTING_NAMES) {
    const [outer, inner] = [env[name]?.trim(), file.values.get(name)];
    if (!outer || inner === undefined || outer === inner) continue;
    if (GUARDS.includes(name) && !isOff(outer) && (inner === '' || isOff(inner))) {
      problems.push(`${name} is set in the environment, but .env would undo that. Remove one of the two`);
    } else warnings.push(`${name} differs between .env and the environment; .env wins`);
  }
  return { env: { ...env, ...Object.fromEntries(file.values) }, warnings, problems };
}

function unquote(value: string): string {
  return /^(["']).*\1$/s.test(value) ? value.slice(1, -1) : value;
}

function nothing(...problems: string[]): EnvFile {
  return { values: new Map(), warnings: [], problems };
}
