import { parse } from '../../language/source/parse.js';
import { Source } from '../../language/source/source.js';
import { isNull, type Tree } from '../../language/source/tree.js';
import { invalid } from '../refusal.js';

const MAX_CHARS = 32 * 2 ** 20;
const JSON_LITERAL = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

/** A valid sequence as JSON that means the same, with its id. Scalars stay as typed: `1.10` is not `1.1`. */
export function toJson(text: string, id: string, maxDepth: number): string {
  const tree = parse(new Source(id, '', text), maxDepth);
  if (tree?.kind !== 'mapping')
    throw invalid('PARSE_ERROR', '', 'the stored text is not a sequence. Replace it.');
  const value: Tree = { kind: 'scalar', offset: 0, text: id, quoted: true };
  const others = [...tree.entries].filter(([key]) => key !== 'id');
  return render({ ...tree, entries: new Map([['id', { keyOffset: 0, value }], ...others]) }, { chars: 0 });
}

function render(tree: Tree, spent: { chars: number }): string {
  if (tree.kind === 'list') return `[${tree.items.map((item) => render(item, spent)).join()}]`;
  if (tree.kind === 'mapping') {
    const entries = Array.from(
      tree.entries,
      ([key, { value }]) => `${quoted(key, spent)}:${render(value, spent)}`,
    );
    return `{${entries.join()}}`;
  }
  if (isNull(tree)) return 'null';
  const text = quoted(tree.text, spent);
  return !tree.quoted && JSON_LITERAL.test(tree.text) ? tree.text : text;
}

function quoted(text: string, spent: { chars: number }): string {
  spent.chars += text.length;
  if (spent.chars <= MAX_CHARS) return JSON.stringify(text);
  throw invalid(
    'LIMIT_EXCEEDED',
    '',
    'the sequence is over 32 MiB once its aliases are expanded. Use "vars" or "commands".',
  );
}
