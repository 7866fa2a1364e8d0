import { parse } from '../../language/source/parse.js';
import { Source } from '../../language/source/source.js';
import { isNull, type Tree } from '../../language/source/tree.js';
import { invalid } from '../refusal.js';

const JSON_LITERAL = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

/** A valid sequence as JSON that means the same, with its id. Scalars stay as typed: `1.10` is not `1.1`. */
export function toJson(text: string, id: string, maxDepth: number): string {
  const tree = parse(new Source(id, '', text), maxDepth);
  if (tree?.kind !== 'mapping')
    throw invalid('PARSE_ERROR', '', 'the stored text is not a sequence. Replace it.');
  const value: Tree = { kind: 'scalar', offset: 0, text: id, quoted: true };
  const others = [...tree.entries].filter(([key]) => key !== 'id');
  return render({ ...tree, entries: new Map([['id', { keyOffset: 0, value }], ...others]) });
}

function render(tree: Tree): string {
  if (tree.kind === 'list') return `[${tree.items.map(render).join()}]`;
  if (tree.kind === 'mapping')
    return `{${Array.from(tree.entries, ([key, { value }]) => `${JSON.stringify(key)}:${render(value)}`).join()}}`;
  if (isNull(tree)) return 'null';
  return !tree.quoted && JSON_LITERAL.test(tree.text) ? tree.text : JSON.stringify(tree.text);
}
