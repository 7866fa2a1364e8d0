// How the names of controls are compared, and told to the user.
import { distance } from 'fastest-levenshtein';
import { ITEM_ROLES, type Control } from '../../desktop/controls/controls.js';
import { fits } from '../../language/matcher.js';
import type { Name } from '../../language/model.js';
import { quote } from '../../language/values.js';

const LISTED_NAMES = 30;

/** As a person reads it: without Swing's markup, a shortcut after a tab, and a final colon or ellipsis. */
export function asRead(name: string): string {
  const words = /^\s*<html>/i.test(name) ? name.replace(/<br\s*\/?>/gi, ' ').replace(/<[^>]*>/g, '') : name;
  return words
    .replace(/\t.*/s, '')
    .normalize()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=[^:.…\s]) ?(:|：|\.\.\.|…)$/, '');
}

export function isSameName(a: string, b: string): boolean {
  return asRead(a).toLowerCase() === asRead(b).toLowerCase();
}

/** Its name and its label, each with and without the mark of an access key: `_File`, `&File`, `文件(F)`. */
export function namesOf({ name, label, role }: Control): string[] {
  const written = [name, label ?? ''].map(asRead).filter((each) => each !== '');
  // A web page puts the bullet into the name.
  if (role === 'listitem') return written.flatMap((each) => [each, each.replace(/^[•◦▪■] /, '')]);
  // In these, `_` and `&` are data.
  if (ITEM_ROLES.includes(role)) return written;
  return written.flatMap((each) => [
    each,
    each.replace(/(?<=[^\s(])\([_&]?[A-Z\d]\)$|[_&](?=[\p{L}\p{N}])/u, ''),
  ]);
}

export const EXACT_NAME = 3;

/** From 0 for another name, by way of one in another letter case and one with an access key's mark, to the very name. */
export function closenessTo(name: string, control: Control): number {
  const goal = asRead(name);
  if ([control.name, control.label ?? ''].some((each) => goal !== '' && asRead(each) === goal))
    return EXACT_NAME;
  if (namesOf(control).includes(goal)) return 2;
  return hasName(control, goal) ? 1 : 0;
}

export function hasName(control: Control, name: string): boolean {
  return namesOf(control).some((each) => isSameName(each, name));
}

/** For a name that has been filled. A matcher may fit the name as it is given, or as it is read. */
export function fitsName(control: Control, name: Name): boolean {
  const names = namesOf(control);
  if (typeof name === 'string') return name === '' ? names.length === 0 : hasName(control, name);
  const given = [control.name, control.label ?? ''].filter((each) => each !== '');
  return [...new Set(names.length > 0 ? [...names, ...given] : [''])].some((each) => fits(each, name));
}

/** A field is known by its label, since toolkits name some after what they hold. */
export function shownName({ name, label }: Control): string {
  return asRead(label ?? name);
}

export function describeControl(control: Control): string {
  const name = shownName(control);
  return name === '' ? `a ${control.role} with no name` : `${control.role} ${quote(name)}`;
}

/** From 0 for nothing in common to 1 for the same name. */
export function likeness(control: Control, wanted: string): number {
  return Math.max(0, ...namesOf(control).map((name) => likenessOf(name, wanted)));
}

/** Nothing if none is much like it. */
export function nearestName(wanted: string, names: readonly string[]): string | undefined {
  const [best] = names.map(asRead).sort((a, b) => likenessOf(b, wanted) - likenessOf(a, wanted));
  return best !== undefined && likenessOf(best, wanted) >= 0.5 ? best : undefined;
}

function likenessOf(actual: string, wanted: string): number {
  const [name, goal] = [actual.toLowerCase(), asRead(wanted).toLowerCase()];
  const score = 1 - distance(name, goal) / Math.max(name.length, goal.length);
  return name.includes(goal) ? (1 + score) / 2 : score;
}

export function listNames(names: Iterable<string>): string {
  const distinct = [...new Set([...names].map(asRead))].filter((name) => name !== '');
  const rest = distinct.length - LISTED_NAMES;
  return (
    distinct
      .slice(0, LISTED_NAMES)
      .map((name) => quote(name))
      .join(', ') + (rest > 0 ? ` and ${rest} more` : '')
  );
}
