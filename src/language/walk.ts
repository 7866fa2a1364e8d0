import { CONDITIONS } from './conditions.js';
import type { Definition, Need } from './definition.js';
import type { Block, Check, Loop, Node, Region, Sequence } from './model.js';
import { STEPS } from './steps.js';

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
function flatten(nodes: readonly Node[], into: Node[] = []): Node[] {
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

/** A step, block, condition or target. */
export type Construct = Node | Check;

const DEFINITIONS: Partial<Record<string, Definition>> = { ...STEPS, ...CONDITIONS };

/** Every object of the model that `root` holds, or reaches through the commands and triggers that it names. */
export function partsOf(root: object, sequence: Sequence): Set<Construct | Region> {
  const parts = new Set<Construct | Region>([root]);
  for (const part of parts) {
    const inner: unknown[] = Object.values(part);
    if ('kind' in part && part.kind === 'commandId') inner.push(sequence.commands.get(part.id));
    if ('kind' in part && part.kind === 'triggerId') inner.push(sequence.triggers.get(part.id));
    for (const value of inner) if (typeof value === 'object' && value !== null) parts.add(value);
  }
  return parts;
}

const knownNeeds = new WeakMap<object, ReadonlySet<Need>>();

/** What the driver must offer for these steps, rules or conditions. */
export function needsOf(root: object, sequence: Sequence): ReadonlySet<Need> {
  const needsOfPart = (part: Construct | Region): readonly Need[] => {
    if ('isPasted' in part && part.isPasted) return [...STEPS[part.kind].needs, 'clipboard'];
    if ('program' in part && part.program.sandbox) return [...STEPS[part.kind].needs, 'sandbox'];
    if ('kind' in part) return DEFINITIONS[part.kind]?.needs ?? [];
    return part.window === undefined ? [] : ['windows'];
  };
  const needs = knownNeeds.get(root) ?? new Set([...partsOf(root, sequence)].flatMap(needsOfPart));
  knownNeeds.set(root, needs);
  return needs;
}

/** All that a run of the sequence can come to. */
export function runnablePartsOf({ steps, finally: last, rules }: Sequence): object {
  return [steps, last, rules];
}

export function needsOfSequence(sequence: Sequence): ReadonlySet<Need> {
  return needsOf(runnablePartsOf(sequence), sequence);
}

/** The command or trigger with a name that validation has checked. */
export function definitionOf<T>(definitions: ReadonlyMap<string, T>, name: string): T {
  const definition = definitions.get(name);
  if (definition === undefined) throw new Error(`validation let the unknown name "${name}" through`);
  return definition;
}
