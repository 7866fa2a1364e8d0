import { distance } from 'fastest-levenshtein';
import type { Environment } from '../../system/environment.js';
import { GUARDS, SETTING_NAMES, type SettingName } from './settings.js';

const LONGEST_NAME = 64;

/**
 * The setting that a name is, or is a slip for. Much stricter than `suggest`, since most names that are not ours
 * belong to the agent: `GITLAB_TOKEN` and `AGENT_MODEL` resemble nothing here.
 */
export function settingMeantBy(name: string): SettingName | undefined {
  // A number marks a spare, as in GITHUB_TOKEN_2.
  if (name.length > LONGEST_NAME || /\d$/.test(name)) return undefined;
  const typed = wordsOf(name);
  const editsFrom = (setting: string): number => distance(typed.join(''), wordsOf(setting).join(''));
  return SETTING_NAMES.filter(
    (setting) => editsFrom(setting) <= 1 || areAlikeInAnyOrder(typed, wordsOf(setting)),
  ).sort((a, b) => editsFrom(a) - editsFrom(b))[0];
}

/** The environment is every program's, so only a slip for a guard counts there, and only while that guard is unset. */
export function misspeltGuards(outer: Environment, settings: Environment): string[] {
  return Object.keys(outer).flatMap((name) => {
    const meant = outer[name] ? settingMeantBy(name) : undefined;
    if (!meant || meant === name || !GUARDS.includes(meant) || settings[meant]?.trim()) return [];
    return `${name} in the environment is not a setting. Did you mean ${meant}? If it is another program's, set ${meant} too`;
  });
}

/** Without the product's name before them or the unit after them, which people add and forget. */
function wordsOf(name: string): string[] {
  const words = name.toUpperCase().match(/[\p{L}\d]+/gu) ?? [];
  return words
    .join(' ')
    .replace(/^(SIGHT)?LOOP | SEC(S|ONDS)?$/g, '')
    .split(' ');
}

function areAlikeInAnyOrder(typed: readonly string[], known: readonly string[]): boolean {
  return typed.length === known.length && known.every((word) => typed.some((each) => isSlipFor(each, word)));
}

function isSlipFor(typed: string, known: string): boolean {
  const letters = (word: string): string => Array.from(word).sort().join('');
  const mostEdits = known.length >= 7 || letters(typed) === letters(known) ? 2 : known.length >= 5 ? 1 : 0;
  return distance(typed, known) <= mostEdits;
}
