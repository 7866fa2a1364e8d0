import { distance } from 'fastest-levenshtein';
import { suggest } from '../../system/suggest.js';

/** Its message follows the setting's name. */
export class BadValue extends Error {}

export type Parse<T> = (text: string) => T;

const TRUE = ['true', 'yes', 'on', '1'];
const FALSE = ['false', 'no', 'off', '0', 'none'];

function expected(form: string, text: string): BadValue {
  const hint = /\s#/.test(text) ? '. In .env, a comment needs a line of its own' : '';
  return new BadValue(`must be ${form}, not ${JSON.stringify(text)}${hint}`);
}

export const text: Parse<string> = (value) => value;

export function integer(least: number): Parse<number> {
  return (value) => {
    const number = /^\+?\d+$/.test(value) ? Number(value) : NaN;
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw expected(`an integer of at least ${least}`, value);
  };
}

export function orNone<T, Off>(parse: Parse<T>, off: Off): Parse<T | Off> {
  return (value) => (value.toLowerCase() === 'none' ? off : parse(value));
}

export const isOff = (value: string): boolean => FALSE.includes(value.toLowerCase());

const isSwitch = (value: string): boolean => isOff(value) || TRUE.includes(value.toLowerCase());

export const boolean: Parse<boolean> = (value) => {
  if (TRUE.includes(value.toLowerCase())) return true;
  if (isOff(value)) return false;
  throw expected('true or false', value);
};

export function oneOf<const T extends string>(...choices: T[]): Parse<T> {
  return (value) => {
    const choice = choices.find((known) => known === value.toLowerCase());
    if (choice) return choice;
    throw new BadValue(`${expected(choices.join(' or '), value).message}. ${suggest(value, choices)}`);
  };
}

/** The value is never quoted back. */
export const credential: Parse<string> = (value) => {
  if (/^[!-~]+$/.test(value)) return value;
  throw new BadValue('holds a space, a line break or a character outside ASCII. Paste it again, alone');
};

export const repository: Parse<string> = (value) => {
  if (/^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(value)) return value;
  throw expected('owner/repo', value);
};

export const branch: Parse<string> = (value) => {
  if (!/[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock$/u.test(value)) return value;
  throw expected('the name of a git branch', value);
};

export const address: Parse<string> = (value) => {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url?.username || url?.password) throw new BadValue('must not hold a user name or a password');
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw expected('an address that starts with https:// or http://', value);
  }
  return url.href.replace(/\/$/, '');
};

/** A comma inside brackets belongs to the item, as in `*.{yml,yaml}` or `test (linux, 20)`. */
const list: Parse<string[]> = (value) => {
  const items = (value.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g) ?? []).map((item) => item.trim());
  // A comment, quotes, or a list in JSON or YAML would become names that nothing ever matches.
  const isOtherSyntax = /\s#(?!\d)/.test(value) || items.some((item) => /^(- |\[?["'])/.test(item));
  if (items.some(Boolean) && !isOtherSyntax) return items.filter(Boolean);
  throw expected('a plain comma-separated list', value);
};

export const requiredChecks: Parse<boolean | 'if-any' | string[]> = (value) => {
  if (value.toLowerCase() === 'if-any') return 'if-any';
  return isSwitch(value) ? boolean(value) : list(value);
};

/** In a list of globs, this word stands for the workflows and the sequences. */
export const DEFAULT_PATHS = 'default';

const isSlipForDefault = (word: string): boolean =>
  word !== DEFAULT_PATHS && /^\w+$/.test(word) && distance(word, DEFAULT_PATHS) <= 2;

export const globs: Parse<string[]> = (value) => {
  const items = list(value);
  // Taken for a path, such a word would replace the default and protect nothing.
  const slip = items.find((item) => isSwitch(item) || isSlipForDefault(item.toLowerCase()));
  if (slip) {
    throw new BadValue(
      `must be globs, "${DEFAULT_PATHS}" or "none" alone. If ${JSON.stringify(slip)} is a path, begin it with ./`,
    );
  }
  if (!items.some((glob) => /^!|\*[\s;]/.test(glob))) return items;
  throw expected('a comma-separated list of globs, none of them negated', value);
};
