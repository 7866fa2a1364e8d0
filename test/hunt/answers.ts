// What a target means on a screen, and what the answer to a condition is, as the manual has it.
import type { Name, Query, Step } from './form.js';
import { isInSight, isReachable, isWhole, liesIn, type Seen } from './seen.js';

/** All that a query may be said to match, and those of them that it must. */
interface Matches {
  possible: Seen[];
  certain: Seen[];
}

type Filters = { [Key in keyof Query]: (one: Seen, wanted: Query[Key]) => boolean };

const ROLES = { drawnTable: 'table', listView: 'list' };

export const captionOf = (one: Seen) => (one.type === 'label' || one.label ? one.value : one.text) ?? '';

const hasWords = (one: Seen, text: string) =>
  ` ${captionOf(one)} `.toLowerCase().includes(` ${text} `.toLowerCase());

function showsText(one: Seen, text: string) {
  // What is left of a word that is cut may be another word.
  const isCut = !isWhole(one) && one.exposure !== 'offscreen';
  return isCut ? captionOf(one).toLowerCase().includes(text.toLowerCase()) : hasWords(one, text);
}

function fits(text: string | undefined, wanted: Name) {
  if (text === undefined || typeof wanted === 'string') return text === wanted;
  if ('contains' in wanted) return text.toLowerCase().includes(wanted.contains.toLowerCase());
  return 'equals' in wanted ? text === wanted.equals : new RegExp(wanted.matches).test(text);
}

const hasName = (one: Seen, name: Name) =>
  [one.name, one.alias].some((own) =>
    typeof name === 'string' ? own?.toLowerCase() === name.toLowerCase() : fits(own, name),
  );

/** The keys that say which widgets are meant. */
const FILTERS: Filters = {
  text: showsText,
  role: (one, role) => role === 'any' || role === (ROLES[one.type] ?? one.type),
  name: hasName,
};

/** The keys that are compared once covered widgets have been passed over. */
const STATES: Filters = {
  value: (one, value) => fits(one.value, value),
  checked: (one, checked) => one.value === String(checked),
  enabled: (one, enabled) => (one.enabled ?? true) === enabled,
};

const passes = (filters: Filters, query: Query) => (one: Seen) =>
  Object.entries(query).every(([key, wanted]) => filters[key]?.(one, wanted) ?? true);

export const named = (query: Query, screen: Seen[]) => screen.filter(passes(FILTERS, query));

/** @param offscreen Whether what is only scrolled away counts, unless the query says. */
export function matches(query: Query, screen: Seen[], offscreen = false): Matches {
  const countsAway = query.offscreen ?? offscreen;
  const [around, inside] = [query.in, query.has].map((scope) => scope && matches(scope, screen, countsAway));
  const inScope = (side: keyof Matches) => (one: Seen) =>
    (around?.[side].some((outer) => liesIn(one, outer)) ?? true) &&
    (inside?.[side].some((inner) => liesIn(inner, one)) ?? true);
  const lost = ['gone', ...(countsAway ? [] : ['offscreen']), ...(query.text ? ['covered'] : [])];
  const meant = named(query, screen)
    .filter((one) => !lost.includes(one.exposure))
    .filter(inScope('possible'));
  const passesOver = !query.text && !countsAway && !isOnAll(query) && meant.some(isWhole);
  const possible = meant
    .filter((one) => !passesOver || isInSight(one))
    .filter(passes(STATES, query))
    .filter((one, _, all) => !inside || !all.some((other) => liesIn(other, one)));
  const isSure = (one: Seen) =>
    (countsAway &&
      ['clipped', 'sliver', 'offscreen'].includes(one.exposure) &&
      (!query.text || hasWords(one, query.text))) ||
    (query.text ? isWhole : isReachable)(one);
  return { possible, certain: possible.filter(isSure).filter(inScope('certain')) };
}

const isOnAll = ({ count, names }: Query) => (count ?? names) !== undefined;

/** Undefined where either answer is right. */
export function isPresent(query: Query, screen: Seen[], offscreen = false) {
  const { possible, certain } = matches(query, screen, offscreen);
  return certain.length > 0 ? true : possible.length > 0 ? undefined : false;
}

function holdsOfAll(query: Query, screen: Seen[]) {
  const offscreen = query.offscreen ?? !query.text;
  const hasPlace = !query.in || isPresent(query.in, screen, offscreen);
  if (!hasPlace) return hasPlace;
  const { possible, certain } = matches(query, screen, offscreen);
  const { names, count = names.length } = query;
  const { min = 0, max = Infinity } = typeof count === 'number' ? { min: count, max: count } : count;
  if (possible.length < min || certain.length > max) return false;
  if (!names) return (certain.length >= min && possible.length <= max) || undefined;
  return possible.length === certain.length
    ? names.every((name, at) => hasName(certain[at], name))
    : undefined;
}

/** Of the condition without its `mode`. For an `expect` of absence, what is only scrolled away is there. */
export function isThere({ target, ...step }: Extract<Step, { absent: boolean }>, screen: Seen[]) {
  if (isOnAll(target)) return holdsOfAll(target, screen);
  const isAsserted = step.do === 'expect' && step.absent;
  const offscreen = target.offscreen ?? (isAsserted && !target.text);
  // Nothing is absent from what has never been seen, and an earlier form may have shown it.
  if (isAsserted && target.in && !isPresent(target.in, screen, offscreen)) return undefined;
  return isPresent(target, screen, offscreen);
}
