// Runs some of a sequence's top-level steps, and says how far that got.
import type { Ending, Outcome, RunEvent } from '../../engine/events.js';
import type { Node, Sequence } from '../../language/model.js';
import type { Session } from '../../session/session.js';
import type { Part } from './part.js';

export interface PartOutcome extends Outcome {
  /** The index of the first step that has not run to its end. */
  readonly next: number;
  /** That step had already done something. */
  readonly isHalfDone: boolean;
  /** The failure is that of a rule or of a launched program, so no step will meet it again. */
  readonly isFailureAside: boolean;
  readonly hasRunFinally: boolean;
}

/** `finally` would undo what the author is about to look at, so it runs only after the last step has succeeded. */
export async function runPart(
  session: Session,
  sequence: Sequence,
  { from, to }: Part,
  signal: AbortSignal,
): Promise<PartOutcome> {
  const all = sequence.steps ?? [];
  let current: { index: number; hasActed: boolean; ending?: Ending } | undefined;
  const failedPlaces = new Set<Node['place']>();
  const stopListening = session.on((event) => {
    const node = nodeOf(event);
    const index = current ? current.index + 1 : from;
    if (event.type === 'stepEnd' || event.type === 'blockEnd') {
      if (node && event.status === 'Failed') failedPlaces.add(node.place);
      if (current && node === all[current.index]) current.ending = event;
      else if (current && event.status === 'Succeeded') current.hasActed = true;
    } else if (event.type === 'input' && current) current.hasActed = true;
    else if (node && node === all[index]) current = { index, hasActed: false };
  });
  const outcome = await session
    .run({ ...sequence, steps: all.slice(from, to), finally: [], whole: sequence }, signal)
    .finally(stopListening);
  const plain = { isHalfDone: false, isFailureAside: false, hasRunFinally: false };
  if (outcome.status === 'Succeeded') {
    if (to < all.length || sequence.finally.length === 0) return { ...outcome, ...plain, next: to };
    const last = await session.run({ ...sequence, steps: [] }, signal);
    return { ...last, ...plain, next: to, hasRunFinally: true };
  }
  if (!current) return { ...outcome, ...plain, next: from };
  const { index, hasActed, ending } = current;
  const wasIgnored = ending?.failure !== undefined && ending.failure.message !== outcome.failure?.message;
  const isDone = ending?.status === 'Succeeded' || (wasIgnored && all[index]?.onFail === 'ignore');
  return {
    ...outcome,
    next: isDone ? index + 1 : index,
    isHalfDone: hasActed && !isDone,
    isFailureAside: outcome.failure !== undefined && (isDone || !failedPlaces.has(outcome.failure.place)),
    hasRunFinally: false,
  };
}

export function nodeOf(event: RunEvent): Node | undefined {
  if (event.type === 'stepStart' || event.type === 'stepEnd') return event.step;
  return event.type === 'blockStart' || event.type === 'blockEnd' ? event.block : undefined;
}
