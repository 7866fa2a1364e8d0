import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Alias,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { MAX_VALUES, tooLargeExpanded } from './limits.js';
import { checkReading } from './misreadings.js';
import type { Source } from './source.js';
import type { Mapping, Tree } from './tree.js';

/** Turns the parser's nodes into a tree: follows aliases and merge keys, and checks that keys are unique. */
export class TreeBuilder {
  private readonly anchors = new Map<string, Tree>();
  private readonly isJson: boolean;
  private mergedEntries = 0;

  constructor(private readonly source: Source) {
    this.isJson = /^\s*\{\s*"/.test(source.text);
  }

  build(node: ParsedNode | null, fallbackOffset = 0, key?: string): Tree {
    const offset = node?.range[0] ?? fallbackOffset;
    if (isAlias(node)) return this.alias(node, offset);
    let tree = nothing(offset);
    if (isScalar(node)) tree = this.scalar(node, offset, key);
    if (isMap(node)) tree = this.mapping(node, offset);
    if (isSeq(node))
      tree = { kind: 'list', offset, items: node.items.map((item) => this.build(item, offset)) };
    if (node?.tag?.startsWith('!')) {
      this.source.error(
        'PARSE_ERROR',
        `YAML reads ${node.tag} as a tag. Put text that starts with ! in quotes.`,
        offset,
      );
    }
    if (node?.anchor) this.anchors.set(node.anchor, tree);
    return tree;
  }

  private alias({ source: name }: Alias, offset: number): Tree {
    const tree = this.anchors.get(name);
    if (tree) return { ...tree, offset };
    const message = `*${name} is an alias, but no anchor &${name} ends before it. If it is text, put it in quotes.`;
    this.source.error('PARSE_ERROR', message, offset);
    return nothing(offset);
  }

  private scalar(node: Scalar.Parsed, offset: number, key: string | undefined): Tree {
    const quoted = node.type !== 'PLAIN';
    const text = node.source;
    checkReading(node, key, this.source);
    return this.isJson && !quoted && text === 'null'
      ? nothing(offset)
      : { kind: 'scalar', offset, text, quoted };
  }

  private mapping(node: YAMLMap.Parsed, offset: number): Mapping {
    const entries = new Map<string, { keyOffset: number; value: Tree }>();
    let merged: Tree[] = [];
    for (const pair of node.items) {
      const key = this.build(pair.key, offset);
      const value = this.build(pair.value, key.offset, key.kind === 'scalar' ? key.text : undefined);
      if (key.kind !== 'scalar') {
        this.source.error(
          'PARSE_ERROR',
          'a key must be text. Put text that holds { or [ in quotes.',
          key.offset,
        );
      } else if (key.text === '<<' && !key.quoted) {
        merged = merged.concat(value.kind === 'list' ? value.items : value);
      } else {
        this.checkUnique(key.text, key.offset, entries);
        entries.set(key.text, { keyOffset: key.offset, value });
      }
    }
    for (const other of merged) {
      if (other.kind !== 'mapping') {
        this.source.error(
          'PARSE_ERROR',
          '<< merges keys, so it needs an alias of a mapping: <<: *name',
          other.offset,
        );
        continue;
      }
      // Unlike an alias, a merge copies, so it cannot wait for the whole tree to be measured.
      if ((this.mergedEntries += other.entries.size) > MAX_VALUES) throw tooLargeExpanded();
      for (const [key, entry] of other.entries) if (!entries.has(key)) entries.set(key, entry);
    }
    return { kind: 'mapping', offset, entries };
  }

  private checkUnique(key: string, offset: number, entries: Mapping['entries']): void {
    const first = entries.get(key);
    if (!first) return;
    const { line } = this.source.placeOf(first.keyOffset);
    const message = `duplicate key "${key}": it is also on line ${line}. Remove one, or start a new list item with "- ".`;
    this.source.error('PARSE_ERROR', message, offset);
  }
}

function nothing(offset: number): Tree {
  return { kind: 'scalar', offset, text: '', quoted: false };
}
