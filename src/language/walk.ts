import type { Block, Loop, Node, Sequence } from './model.js';

const LOOP_KINDS: ReadonlySet<string> = new Set(['repeatCount', 'forEach', 'repeatUntil', 'while']);

export function isLoop(node: Node): node is Loop {
  return LOOP_KINDS.has(node.kind);
}

export function isBlock(node: Node): node is Block {
  return node.kind === 'ifElse' || isLoop(node);
}

function childrenOf(node: Node): readonly Node[] {
  if (node.kind === 'ifElse') return [...node.then, ...node.else];
  return isLoop(node) ? node.steps : [];
}

/** The nodes and all that they hold, parents first. */
export function flatten(nodes: readonly Node[], into: Node[] = []): Node[] {
  for (const node of nodes) {
    into.push(node);
    flatten(childrenOf(node), into);
  }
  return into;
}

/** Every step and block in file order, those of the sequence's own file before those of its includes. */
export function nodesOf(sequence: Sequence): Node[] {
  const files = [...sequence.sources.keys()];
  const lists = [
    sequence.steps ?? [],
    sequence.finally,
    ...sequence.commands.values(),
    ...sequence.rules.map((rule) => rule.then),
  ];
  const starts = lists.flatMap((list) => (list[0] ? [{ list, place: list[0].place }] : []));
  starts.sort(
    (a, b) => files.indexOf(a.place.file) - files.indexOf(b.place.file) || a.place.line - b.place.line,
  );
  return starts.flatMap(({ list }) => flatten(list));
}

/** The command or trigger with a name that validation has checked. */
export function definitionOf<T>(definitions: ReadonlyMap<string, T>, name: string): T {
  const definition = definitions.get(name);
  if (definition === undefined) throw new Error(`validation let the unknown name "${name}" through`);
  return definition;
}
