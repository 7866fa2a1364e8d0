// A program's exit is no failure if the step that is running, or the very next one, expects it.
import type { CheckOf, Condition, Node, Sequence } from './model.js';
import { isBlock, partsOf } from './walk.js';

export type ExpectedExit = CheckOf<'exited'>;

const known = new WeakMap<Node, readonly ExpectedExit[]>();

export function exitsExpectedBy(node: Node | undefined, sequence: Sequence): readonly ExpectedExit[] {
  if (!node) return [];
  const exits =
    known.get(node) ??
    [...partsOf(conditionsAtStartOf(node, sequence), sequence)].flatMap((part) =>
      'absent' in part && 'kind' in part && part.kind === 'exited' && !part.absent ? [part] : [],
    );
  known.set(node, exits);
  return exits;
}

/** For a sequence that is a part of a file, the step that comes after it. */
export function stepAfter({ steps = [], whole }: Sequence): Node | undefined {
  const last = steps.at(-1);
  return last && whole?.steps?.[whole.steps.indexOf(last) + 1];
}

function conditionsAtStartOf(first: Node, sequence: Sequence): (Condition | undefined)[] {
  const conditions: (Condition | undefined)[] = [];
  for (let node: Node | undefined = first; node;) {
    if (node.kind === 'expect' || node.kind === 'ifElse' || node.kind === 'repeatUntil')
      conditions.push(node.condition);
    if (!isBlock(node)) conditions.push(node.gate, node.until);
    node = node.kind === 'commandId' ? sequence.commands.get(node.id)?.[0] : undefined;
  }
  return conditions;
}
