import { BLOCK_KEYS, isOneOf, NODE_KEYS, TAGGED_BLOCK_TYPES } from '../vocabulary.js';
import {
  MAX_CHARS,
  MAX_STEPS,
  MAX_VALUES,
  maxNesting,
  tooDeep,
  tooLargeExpanded,
  tooManySteps,
} from './limits.js';
import { childrenOf, type Tree } from './tree.js';

interface Extent {
  values: number;
  chars: number;
  steps: number;
  blockDepth: number;
  nesting: number;
}

/** Holds the tree to the limits as if its aliases were expanded, without expanding them. */
export function checkExtent(root: Tree, maxDepth: number): void {
  const known = new Map<object, Extent>();
  const measure = (tree: Tree): Extent => {
    const extent = { values: 1, chars: 0, steps: 0, blockDepth: 0, nesting: 0 };
    if (tree.kind === 'scalar') return { ...extent, chars: tree.text.length };
    const parts = tree.kind === 'list' ? tree.items : tree.entries;
    const measured = known.get(parts);
    if (measured) return measured;
    if (tree.kind === 'mapping') for (const key of tree.entries.keys()) extent.chars += key.length;
    for (const child of childrenOf(tree)) {
      const inner = measure(child);
      const role = tree.kind === 'list' ? roleOf(child) : undefined;
      extent.values += inner.values;
      extent.chars += inner.chars;
      extent.steps += inner.steps + (role ? 1 : 0);
      extent.blockDepth = Math.max(extent.blockDepth, inner.blockDepth + (role === 'block' ? 1 : 0));
      extent.nesting = Math.max(extent.nesting, inner.nesting + 1);
    }
    if (extent.steps > MAX_STEPS) throw tooManySteps();
    if (extent.values > MAX_VALUES || extent.chars > MAX_CHARS) throw tooLargeExpanded();
    if (extent.blockDepth > maxDepth || extent.nesting > maxNesting(maxDepth))
      throw tooDeep(maxDepth, tree.offset);
    known.set(parts, extent);
    return extent;
  };
  measure(root);
}

function roleOf(item: Tree): 'block' | 'step' | undefined {
  if (item.kind === 'scalar') return isOneOf(NODE_KEYS, item.text) ? 'step' : undefined;
  if (item.kind === 'list') return undefined;
  const type = item.entries.get('type')?.value;
  const isTaggedBlock =
    type?.kind === 'scalar' && item.entries.size > 1 && isOneOf(TAGGED_BLOCK_TYPES, type.text);
  if (isTaggedBlock || BLOCK_KEYS.some((key) => item.entries.has(key))) return 'block';
  return NODE_KEYS.some((key) => item.entries.has(key)) ? 'step' : undefined;
}
