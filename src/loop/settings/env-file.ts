import { readFile, stat } from 'node:fs/promises';
import { decodeText, EncodingError } from '../../system/decode-text.js';
import { codeOf, messageOf } from '../../system/errors.js';
import type { Environment } from '../../system/environment.js';

const LARGEST_FILE = 1024 * 1024;
const NAME = /^(?:export\s+)?([\w.-]+)$/;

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
  const values = new Map<string, string>();
  const ignored: number[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const equals = line.indexOf('=');
    const name = NAME.exec(line.slice(0, Math.max(0, equals)).trim())?.[1];
    if (name === undefined) ignored.push(index + 1);
    else values.set(name, unquote(line.slice(equals + 1).trim()));
  }
  // The line itself is not quoted: it may be a key that was pasted without its name.
  const warnings = ignored
    .slice(0, 10)
    .map((line) => `.env line ${line} is ignored: it is not KEY=value. A value must fit on one line`);
  return { values, warnings, problems: [] };
}

/** The file wins. A difference in one of `settings` is worth a warning, since most tools do the opposite. */
export function overlay(
  env: Environment,
  { values }: EnvFile,
  settings: readonly string[],
): { readonly env: Environment; readonly warnings: readonly string[] } {
  const warnings = [...values].flatMap(([name, value]) => {
    const upper = name.toUpperCase();
    if (!settings.includes(upper)) return [];
    if (name !== upper) return [`${name} in .env is not a setting. Did you mean ${upper}?`];
    const outer = env[name]?.trim();
    return outer && outer !== value ? [`${name} differs between .env and the environment; .env wins`] : [];
  });
  return { env: { ...env, ...Object.fromEntries(values) }, warnings };
}

function unquote(value: string): string {
  return /^(["']).*\1$/s.test(value) ? value.slice(1, -1) : value;
}

function nothing(...problems: string[]): EnvFile {
  return { values: new Map(), warnings: [], problems };
}
