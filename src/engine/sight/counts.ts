// `count` and `names`: conditions on all the matches of a target.
import { describeName, fillName } from '../../language/matcher.js';
import type { Count, Name, Searchable } from '../../language/model.js';
import { quote, wholeFrom } from '../../language/values.js';
import { centreOf } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import type { Variables } from '../variables.js';
import { inReadingOrder, isOutOfSight } from './choice.js';
import { fitsName, shownName } from './control-names.js';
import { isControl } from './controls.js';
import { notThere, type Judgement } from './judgement.js';
import { describeTarget, search, storedAs } from './search.js';
import type { Viewpoint } from './viewpoint.js';

const LISTED = 20;

/** In reading order. A miss if some may have been overlooked, or if the place to look in is not there. */
export async function allMatches(target: Searchable, viewpoint: Viewpoint): Promise<readonly Match[] | Miss> {
  const found = await search(target, { offscreen: true, ...viewpoint, isQuick: false, wantsAll: true });
  if (found instanceof Miss) return found.lacks === target ? [] : found;
  const { doubt, matches, every } = found;
  if (doubt)
    return new Miss(doubt.complaint, { code: doubt.code, detail: doubt.detail, isInconclusive: true });
  return target.index === undefined ? inReadingOrder(every) : matches;
}

export async function judgeAll(check: Searchable, viewpoint: Viewpoint): Promise<Judgement> {
  const { variables, view } = viewpoint;
  const matches = await allMatches(check, viewpoint);
  if (matches instanceof Miss) return notThere(matches);
  const subject = describeTarget(check, variables);
  const names = check.kind === 'role' ? check.names?.map((name) => fillName(name, variables)) : undefined;
  const byCount = judgeCount(subject, check.count ?? {}, matches.map(labelOf), variables);
  const { holds, miss, restsOnAbsence } =
    names && byCount.holds ? judgeNames(subject, names, matches) : byCount;
  const [[first], showing] = [matches, matches.filter((match) => !isOutOfSight(match))];
  const evidence = { frame: await view.frame(), candidates: showing };
  return {
    holds,
    miss: new Miss(miss.complaint, {
      detail: miss.detail,
      mayBeHidden: check.kind !== 'role',
      evidence: () => Promise.resolve(evidence),
    }),
    restsOnAbsence,
    stored: first && storedAs(check.as, first.text ?? '', first),
    places: showing.slice(0, 1),
  };
}

/** @param things A few words for each that was counted. */
export function judgeCount(
  subject: string,
  count: Count,
  things: readonly string[],
  variables: Variables,
): Judgement {
  const [min = 0, max = Infinity] = [wholeFrom(count.min, variables), wholeFrom(count.max, variables)];
  const { length } = things;
  const holds = min <= length && length <= max;
  const range = max === Infinity ? `${min} or more` : min === 0 ? `${max} or fewer` : `from ${min} to ${max}`;
  const complaint = `the count of ${subject} did not ${holds ? 'stop being' : 'come to'} ${min === max ? min : range}`;
  const detail =
    length === 0 ? 'there is none' : `there ${length === 1 ? 'is' : 'are'} ${length}: ${someOf(things)}`;
  // One more could change the answer, unless there are enough and there cannot be too many.
  return { holds, miss: new Miss(complaint, { detail }), restsOnAbsence: !holds || max !== Infinity };
}

function judgeNames(subject: string, names: readonly Name[], matches: readonly Match[]): Judgement {
  const fits = (match: Match | undefined, name: Name | undefined): boolean =>
    isControl(match) && name !== undefined && fitsName(match.control, name);
  const shared = Math.min(names.length, matches.length);
  let [start, end] = [0, 0];
  while (start < shared && fits(matches[start], names[start])) start++;
  while (start + end < shared && fits(matches.at(-1 - end), names.at(-1 - end))) end++;
  const lacking = names
    .slice(start, names.length - end)
    .map((name) => (typeof name === 'string' ? quote(name) : `one ${describeName(name)}`));
  const extra = matches.slice(start, matches.length - end).map(labelOf);
  const holds = lacking.length + extra.length === 0;
  const before = matches[start - 1];
  const place = before ? `after ${labelOf(before)}` : 'at the start';
  const there = `there ${extra.length > 1 ? 'are' : 'is'} ${someOf(extra) || 'nothing'}`;
  const detail = holds
    ? undefined
    : `${place} ${there}, ${lacking.length > 0 ? `in place of ${someOf(lacking)}` : 'which should not be there'}`;
  const complaint = `the names of ${subject} did not ${holds ? 'stop being' : 'come to be'} those listed`;
  return { holds, miss: new Miss(complaint, { detail }), restsOnAbsence: true };
}

function labelOf(match: Match): string {
  const name = isControl(match) ? shownName(match.control) : '';
  if (name !== '') return quote(name);
  const { x, y } = centreOf(match);
  return `${match.text ? quote(match.text) : 'one'} ${isOutOfSight(match) ? 'out of sight' : `at ${x},${y}`}`;
}

function someOf(things: readonly string[]): string {
  return (
    things.slice(0, LISTED).join(', ') + (things.length > LISTED ? ` and ${things.length - LISTED} more` : '')
  );
}
