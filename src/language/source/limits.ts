import { CST, Lexer } from 'yaml';
import { formatCount } from '../../system/counting.js';
import { BLOCK_KEYS, isOneOf, STEP_KEYS, TAGGED_BLOCK_TYPES } from '../vocabulary.js';
import { childrenOf, type Tree } from './tree.js';

export const MAX_FILE_BYTES = 2 * 2 ** 20;
export const DEFAULT_MAX_DEPTH = 200;
const MAX_STEPS = 100_000;
/** More than a file within the size limit can hold without aliases. */
const MAX_VALUES = 1_500_000;
/** Below this the parser is quick whatever the text. */
const SKIM_FROM_CHARS = 100_000;
const NODE_KEYS: ReadonlySet<string> = new Set([...STEP_KEYS, ...BLOCK_KEYS]);

export class LimitError extends Error {
  constructor(
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

function tooManySteps(): LimitError {
  return new LimitError(
    `the file has over ${formatCount(MAX_STEPS)} steps once aliases are expanded. Use loops and "commands", or split it.`,
  );
}

function tooDeep(maxDepth: number, offset: number): LimitError {
  return new LimitError(
    `blocks are nested over ${maxDepth} deep. Move inner ones into "commands", or raise SIGHTLOOP_MAX_DEPTH.`,
    offset,
  );
}

/** Each block is a mapping in a list, and the conditions of the innermost need room too. */
function maxNesting(maxDepth: number): number {
  return 2 * maxDepth + 400;
}

/** Refuses from its tokens alone a large text that would take seconds to parse. */
export function skim(text: string, maxDepth: number): void {
  if (text.length < SKIM_FROM_CHARS) return;
  let [steps, brackets, dashesInRow] = [0, 0, 0];
  let word = '';
  let isScalar = false;
  for (const token of new Lexer().lex(text)) {
    if (isScalar || token.startsWith('"')) {
      word = isScalar ? token : token.slice(1, -1);
      if (word === 'break' || word === 'continue') [steps, word] = [steps + 1, ''];
    } else if (token === ':' && NODE_KEYS.has(word)) [steps, word] = [steps + 1, ''];
    else if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '-' || token === '?') dashesInRow++;
    else if (token === '\n') dashesInRow = 0;
    isScalar = token === CST.SCALAR;
    if (steps > MAX_STEPS) throw tooManySteps();
    if (brackets + dashesInRow > maxNesting(maxDepth)) throw tooDeep(maxDepth, 0);
  }
}

interface Extent {
  values: number;
  steps: number;
  blockDepth: number;
  nesting: number;
}

/** Measures the tree as if its aliases were expanded, without expanding them. */
export function checkExtent(root: Tree, maxDepth: number): void {
  const known = new Map<object, Extent>();
  const measure = (tree: Tree): Extent => {
    const extent = { values: 1, steps: 0, blockDepth: 0, nesting: 0 };
    if (tree.kind === 'scalar') return extent;
    const parts = tree.kind === 'list' ? tree.items : tree.entries;
    const measured = known.get(parts);
    if (measured) return measured;
    for (const child of childrenOf(tree)) {
      const inner = measure(child);
      const role = tree.kind === 'list' ? roleOf(child) : undefined;
      extent.values += inner.values;
      extent.steps += inner.steps + (role ? 1 : 0);
      extent.blockDepth = Math.max(extent.blockDepth, inner.blockDepth + (role === 'block' ? 1 : 0));
      extent.nesting = Math.max(extent.nesting, inner.nesting + 1);
    }
    if (extent.steps > MAX_STEPS || extent.values > MAX_VALUES) throw tooManySteps();
    if (extent.blockDepth > maxDepth || extent.nesting > maxNesting(maxDepth))
      throw tooDeep(maxDepth, tree.offset);
    known.set(parts, extent);
    return extent;
  };
  measure(root);
}

function roleOf(item: Tree): 'block' | 'step' | undefined {
  if (item.kind === 'scalar') return NODE_KEYS.has(item.text) ? 'step' : undefined;
  if (item.kind === 'list') return undefined;
  const type = item.entries.get('type')?.value;
  const isTaggedBlock =
    type?.kind === 'scalar' && item.entries.size > 1 && isOneOf(TAGGED_BLOCK_TYPES, type.text);
  if (isTaggedBlock || BLOCK_KEYS.some((key) => item.entries.has(key))) return 'block';
  return [...item.entries.keys()].some((key) => NODE_KEYS.has(key)) ? 'step' : undefined;
}

export function stackOverflow(): LimitError {
  return new LimitError('the file is nested too deeply for the parser. Move inner blocks into "commands".');
}
