import type { Condition, Node, Sequence } from './model.js';
import { flatten } from './walk.js';

/** The kinds of check that a condition comes down to, through `all`, `any` and triggers. */
export function checksIn(root: Condition, sequence: Sequence): Set<Condition['kind']> {
  const kinds = new Set<Condition['kind']>();
  const pending = new Set([root]);
  for (const condition of pending) {
    if (condition.kind === 'trigger') pending.add(sequence.triggers.get(condition.id) ?? root);
    else if ('conditions' in condition) for (const part of condition.conditions) pending.add(part);
    else kinds.add(condition.kind);
  }
  return kinds;
}

export function looksAtScreen(condition: Condition, sequence: Sequence): boolean {
  const kinds = checksIn(condition, sequence);
  return (['text', 'pattern', 'image', 'color', 'window'] as const).some((kind) => kinds.has(kind));
}

const OFF_SCREEN: ReadonlySet<Node['kind']> = new Set([
  ...(['expect', 'sleep', 'run', 'set', 'log', 'fail', 'commandId', 'break', 'continue'] as const),
  ...(['repeatCount', 'forEach', 'repeatUntil', 'while', 'ifElse'] as const),
]);

/** Whether the sequence's rules, these nodes or a command that they call could touch the screen. */
export function needsDisplay(sequence: Sequence, nodes: readonly Node[]): boolean {
  if (sequence.rules.some(({ when }) => looksAtScreen(when, sequence))) return true;
  const lists = new Set([nodes, ...sequence.rules.map(({ then }) => then)]);
  for (const list of lists) {
    for (const node of flatten(list)) {
      if (
        !OFF_SCREEN.has(node.kind) ||
        conditionsOf(node).some((condition) => looksAtScreen(condition, sequence))
      )
        return true;
      if (node.kind === 'commandId') lists.add(sequence.commands.get(node.id) ?? nodes);
    }
  }
  return false;
}

function conditionsOf(node: Node): Condition[] {
  const { condition, gate, breakOn, continueOn } = node as Partial<
    Record<'condition' | 'gate' | 'breakOn' | 'continueOn', Condition>
  >;
  return [condition, gate, breakOn, continueOn].filter((part) => part !== undefined);
}
