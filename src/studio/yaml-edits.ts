// Additions to a file that leave its comments and layout as they are.
import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  type Node,
  type Pair,
} from 'yaml';
import { UsageError } from '../system/errors.js';
import type { Change } from './draft.js';

/** Where a new line of a block goes. `opening` makes room for it, and must be applied first. */
export interface Slot {
  readonly opening?: Change;
  readonly at: number;
  readonly indent: string;
}

/** After the last entry under a top-level key, which is added if it is missing. */
export function slotUnder(text: string, key: string): Slot {
  const pair = topLevel(text, key);
  if (!pair) {
    const steps = topLevel(text, 'steps')?.key.range?.[0];
    return opened(text, steps ?? text.length, `${key}:\n`, '  ');
  }
  const { value } = pair;
  const [from = 0, to = 0] = value?.range ?? pair.key.range ?? [];
  if (isCollection(value) && !value.flow) {
    const indent = ' '.repeat(from - (text.lastIndexOf('\n', from) + 1));
    return opened(text, endOfLine(text, endOf(value) - 1), '', indent);
  }
  if (!value || from === to) return opened(text, endOfLine(text, pair.key.range?.[1] ?? 0), '', '  ');
  if (!isCollection(value) || value.items.length > 0)
    throw new UsageError(
      `nothing can be added to "${key}" as it is written. Put each of its entries on a line of its own`,
    );
  const start = text.slice(0, from).trimEnd().length;
  const insert = `${text.slice(to, endOfLine(text, to)).trimEnd()}\n`;
  return {
    opening: { from: start, to: endOfLine(text, to), insert },
    at: start + insert.length,
    indent: '  ',
  };
}

/** The changes, in order, that add a name to `secrets`. */
export function addingSecret(text: string, name: string): Change[] {
  const value = topLevel(text, 'secrets')?.value;
  const [from = 0, to = 0] = value?.range ?? [];
  if (namesUnder(text, 'secrets').includes(name)) return [];
  if (from < to && (isScalar(value) || (isCollection(value) && value.flow)))
    return [{ from, to, insert: `[${[...namesUnder(text, 'secrets'), name].join(', ')}]` }];
  const { opening, at, indent } = slotUnder(text, 'secrets');
  if (!value && opening) return [{ ...opening, insert: opening.insert.replace(/\n$/, ` [${name}]\n`) }];
  return [...(opening ? [opening] : []), { from: at, insert: `${indent}- ${name}\n` }];
}

/** The change that takes a name out of `secrets`, and with the last the key itself. */
export function removingSecret(text: string, name: string): Change | undefined {
  const { key, value } = topLevel(text, 'secrets') ?? {};
  const item = isSeq(value) ? value.items.find((each) => isScalar(each) && each.value === name) : undefined;
  if (!isSeq(value) || !isNode(item)) return undefined;
  const others = namesUnder(text, 'secrets').filter((each) => each !== name);
  const [from = 0, to = 0] = value.range ?? [];
  if (value.flow && others.length > 0) return { from, to, insert: `[${others.join(', ')}]` };
  const [start = 0] = (others.length > 0 ? item : key)?.range ?? [];
  return { from: text.lastIndexOf('\n', start) + 1, to: endOfLine(text, endOf(item) - 1), insert: '' };
}

/** The items of a top-level list, or the keys of a mapping. */
export function namesUnder(text: string, key: string): string[] {
  const value = topLevel(text, key)?.value;
  const items: unknown[] = isCollection(value) ? value.items : [value];
  return items
    .map((item) => (isPair(item) ? item.key : item))
    .flatMap((node) => (isScalar(node) && node.source ? node.source : []));
}

function topLevel(text: string, key: string): Pair<Node, Node | null> | undefined {
  const { contents } = parseDocument(text);
  return isMap(contents)
    ? contents.items.find((pair) => isScalar(pair.key) && pair.key.value === key)
    : undefined;
}

/** A block's own range takes in the comments after it, which belong to what follows. */
function endOf(node: unknown): number {
  if (isPair(node)) return Math.max(endOf(node.key), endOf(node.value));
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1));
  return isNode(node) ? (node.range?.[1] ?? 0) : 0;
}

function endOfLine(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

function opened(text: string, from: number, heading: string, indent: string): Slot {
  const insert = (from === 0 || text[from - 1] === '\n' ? '' : '\n') + heading;
  return { opening: insert === '' ? undefined : { from, insert }, at: from + insert.length, indent };
}
