/** A parsed file in which every scalar is still the text that was typed. An alias shares its anchor's parts. */
export type Tree = Scalar | List | Mapping;

export interface Scalar {
  readonly kind: 'scalar';
  readonly offset: number;
  /** Empty for a key with nothing after it, and for JSON's `null`. */
  readonly text: string;
  readonly quoted: boolean;
}

export interface List {
  readonly kind: 'list';
  readonly offset: number;
  readonly items: readonly Tree[];
}

export interface Mapping {
  readonly kind: 'mapping';
  readonly offset: number;
  readonly entries: ReadonlyMap<string, { readonly keyOffset: number; readonly value: Tree }>;
}

export function isNull(tree: Tree): boolean {
  return tree.kind === 'scalar' && !tree.quoted && /^(null|Null|NULL|~|)$/.test(tree.text);
}

export function childrenOf(tree: Tree): readonly Tree[] {
  if (tree.kind === 'scalar') return [];
  return tree.kind === 'list' ? tree.items : Array.from(tree.entries.values(), ({ value }) => value);
}

/** Plain objects, arrays and strings, for the schema to check. */
export function toData(tree: Tree): unknown {
  if (tree.kind === 'scalar') return tree.text;
  if (tree.kind === 'list') return tree.items.map(toData);
  return Object.fromEntries(Array.from(tree.entries, ([key, { value }]) => [key, toData(value)]));
}

export function withoutKeys(tree: Tree, isDropped: (key: string, value: Tree) => boolean): Tree {
  if (tree.kind === 'scalar') return tree;
  if (tree.kind === 'list') return { ...tree, items: tree.items.map((item) => withoutKeys(item, isDropped)) };
  const kept = [...tree.entries].filter(([key, { value }]) => !isDropped(key, value));
  return {
    ...tree,
    entries: new Map(
      kept.map(([key, entry]) => [key, { ...entry, value: withoutKeys(entry.value, isDropped) }]),
    ),
  };
}

/** A one-line rendering that gives up once it is longer than `room`. */
export function sketch(tree: Tree, room = 60): string {
  const whole = render(tree, room, true);
  return whole.length > room ? `${whole.slice(0, room - 1).trimEnd()}…` : whole;
}

function render(tree: Tree, room: number, outermost = false): string {
  if (tree.kind === 'scalar') {
    const isBare = outermost ? /^-?[\d.]+$/ : /^[\w./+%-]+$/;
    return isBare.test(tree.text) ? tree.text : JSON.stringify(tree.text.slice(0, room + 1));
  }
  const parts: Iterable<[string | number, Tree | { value: Tree }]> =
    tree.kind === 'list' ? tree.items.entries() : tree.entries;
  let text = '';
  for (const [key, part] of parts) {
    if (text.length > room) break;
    const value = render('value' in part ? part.value : part, room - text.length - 2);
    text += `${text ? ', ' : ''}${typeof key === 'string' ? `${key}: ` : ''}${value}`;
  }
  return tree.kind === 'list' ? `[${text}]` : `{ ${text} }`;
}
