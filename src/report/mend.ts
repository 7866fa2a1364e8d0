// Where one control has plainly taken the place of one that was missed, the line that would find it. Only ever a proposal.
import { distance } from 'fastest-levenshtein';
import { isMap, isNode, isScalar, isSeq, parseDocument, visit, type Scalar } from 'yaml';
import type { Failure, Tree } from '../engine/events.js';
import { asRead, isSameName, namesOf, shownName } from '../engine/sight/control-names.js';
import { literal } from '../language/template.js';
import { quote } from '../language/values.js';
import { writeValue } from '../language/write.js';
import type { Mend } from './result.js';

const TICKS = ['checkbox', 'radio', 'switch'];
/** The roles that a step's own value may name. */
const NAMED_BY: Partial<Record<string, readonly string[]>> = {
  fill: ['textbox', 'spinbutton', 'combobox'],
  select: ['combobox'],
  check: TICKS,
  uncheck: TICKS,
  menu: ['menuitem'],
};
/** Their names are data, so another name is another item. */
const ITEMS = ['cell', 'row', 'listitem', 'treeitem', 'label', 'any'];
const LEAST_LIKENESS = 0.5;
const LEAST_LEAD = 0.2;
// prettier-ignore
const OPPOSITES = [
  ['in', 'out'], ['on', 'off'], ['up', 'down'], ['enable', 'disable'], ['show', 'hide'], ['start', 'stop'],
  ['open', 'close'], ['import', 'export'], ['undo', 'redo'], ['add', 'remove'], ['next', 'previous'], ['left', 'right'],
];

interface Named {
  readonly scalar: Scalar;
  readonly roles: readonly string[];
}

/** A control, or an entry of a menu, that was there. */
interface Present {
  readonly role: string;
  readonly names: readonly string[];
  readonly shown: string;
  readonly isBlocked?: boolean;
  readonly isInList?: boolean;
}

/** @param source The text of the file in which it failed. */
export function mendOf(
  { code, message, place, tree, entries }: Failure,
  source: string | undefined,
): Mend | undefined {
  if (code !== 'STEP_TIMEOUT' || source === undefined) return undefined;
  const present =
    entries?.map((name) => ({ role: 'menuitem', names: [asRead(name)], shown: asRead(name) })) ??
    presentIn(tree);
  const document = parseDocument(source, { uniqueKeys: false });
  const inStep = namesIn(document.getIn(place.path.match(/[^.[\]]+/g), true));
  // The message of a missed entry goes on to name the menu that was opened.
  const [complaint = ''] = entries ? message.split(' did not appear in ') : [message];
  const missed = inStep.filter(
    (named) =>
      complaint.includes(quote(nameOf(named))) && !present.some((each) => isCalled(each, nameOf(named))),
  );
  const [only] = missed;
  const to = only && heirOf(only, present, namesIn(document.contents).map(nameOf));
  const [start = 0, end = 0] = only?.scalar.range ?? [];
  if (!only || missed.length > 1 || to === undefined || source.slice(start, end).includes('\n'))
    return undefined;

  const written =
    only.scalar.type === 'QUOTE_DOUBLE' ? JSON.stringify(literal(to)) : writeValue(literal(to), true);
  const before = source.slice(0, start).split('\n');
  const [after = ''] = source.slice(end).split(/\r?\n/, 1);
  return { from: nameOf(only), to, line: before.length, text: `${before.at(-1) ?? ''}${written}${after}` };
}

/** A list that can be typed in and the field inside it are one. */
function presentIn(tree: Tree | undefined): Present[] {
  const controls = tree?.controls ?? [];
  const lists = new Set(controls.filter(({ role }) => role === 'combobox').map(({ key }) => key));
  return controls.map((control) => ({
    role: control.role,
    names: namesOf(control),
    shown: shownName(control),
    isBlocked: control.blocked,
    isInList: control.role === 'textbox' && control.ancestors.some((key) => lists.has(key)),
  }));
}

function isCalled({ names }: Present, name: string): boolean {
  return names.some((each) => isSameName(each, name));
}

/** @param used The names in the file. A control that has one of them is not new. */
function heirOf(named: Named, present: readonly Present[], used: readonly string[]): string | undefined {
  const [best, second] = present
    .filter(({ role, isBlocked }) => named.roles.includes(role) && !ITEMS.includes(role) && !isBlocked)
    .filter(({ isInList }) => !isInList || !named.roles.includes('combobox'))
    .filter((each) => !used.some((name) => isCalled(each, name)))
    .map(({ shown }) => ({ name: shown, score: likeness(nameOf(named), shown) }))
    .sort((a, b) => b.score - a.score);
  const isPlain = best && best.score >= LEAST_LIKENESS && best.score - (second?.score ?? 0) >= LEAST_LEAD;
  return isPlain && !best.name.includes('***') ? best.name : undefined;
}

/** From 0 to 1. "Unlock" is not "Lock" renamed, nor is "Page 2" "Page 1": these are the program in another state. */
function likeness(was: string, now: string): number {
  const [a, b] = [wordsOf(was), wordsOf(now)];
  const [gone, added] = [a.filter((word) => !b.includes(word)), b.filter((word) => !a.includes(word))];
  const areOpposite = (x: string, y: string): boolean =>
    OPPOSITES.some((pair) => pair.includes(x) && pair.includes(y)) || x.endsWith(y) || y.endsWith(x);
  const changed = [...gone, ...added];
  const isOtherState =
    changed.some((word) => /\d|^(not|no|never|don't)$/.test(word)) ||
    gone.some((x) => added.some((y) => areOpposite(x, y)));
  if (isOtherState || a.length === 0 || b.length === 0) return 0;
  const [x, y] = [a.join(' '), b.join(' ')];
  const score = 1 - distance(x, y) / Math.max(x.length, y.length);
  return gone.length === 0 || added.length === 0 ? (1 + score) / 2 : score;
}

function wordsOf(name: string): string[] {
  return (
    asRead(name)
      .toLowerCase()
      .match(/[\p{L}\p{N}']+/gu) ?? []
  );
}

function nameOf({ scalar }: Named): string {
  return scalar.source ?? '';
}

/** Wherever the name of a control is written. */
function namesIn(node: unknown): Named[] {
  const names: Named[] = [];
  if (!isNode(node)) return names;
  visit(node, {
    Pair(_, { key, value }, path) {
      const [word, map] = [isScalar(key) ? String(key.value) : '', path.at(-1)];
      const role = word === 'name' && isMap(map) ? map.get('role') : undefined;
      const roles =
        typeof role === 'string' ? [role] : Object.hasOwn(NAMED_BY, word) ? NAMED_BY[word] : undefined;
      for (const scalar of isSeq(value) ? value.items : [value])
        if (roles && isScalar(scalar)) names.push({ scalar, roles });
    },
  });
  return names;
}
