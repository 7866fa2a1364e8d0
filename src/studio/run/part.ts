// Which steps a button of the page asks for.
import { isBlock } from '../../language/walk.js';
import { UsageError } from '../../system/errors.js';
import type { RequestOf } from '../protocol.js';
import type { Position, ScriptStep } from './script.js';

export interface Part {
  readonly from: number;
  /** The first step that is left out. */
  readonly to: number;
  readonly needsFreshDisplay: boolean;
}

/** @param next The index of the step at which a run has paused, if that is known. */
export function partOf(
  request: RequestOf<'run'>,
  steps: readonly ScriptStep[],
  next: number | undefined,
): Part {
  const to = steps.length;
  if (request.part === 'all') return { from: 0, to, needsFreshDisplay: true };
  if (request.part === 'rest') {
    if (next !== undefined) return { from: next, to, needsFreshDisplay: false };
    throw new UsageError('No line is marked. Put the cursor on the step to run next, and press From line.');
  }
  const at = stepAt(request, steps);
  switch (request.part) {
    case 'step':
      return { from: at, to: at + 1, needsFreshDisplay: false };
    case 'from':
      return { from: at, to, needsFreshDisplay: false };
    case 'to':
      return next !== undefined && next <= at
        ? { from: next, to: at, needsFreshDisplay: false }
        : { from: 0, to: at, needsFreshDisplay: true };
  }
}

function stepAt({ line, column }: Position, steps: readonly ScriptStep[]): number {
  const onLine = steps.filter(({ start, end }) => start.line <= line && line <= end.line);
  const step = onLine.findLast(({ start }) => start.line < line || start.column <= column) ?? onLine[0];
  if (!step) {
    throw new UsageError(
      `Line ${line} is not one of "steps". Put the cursor on one: a command runs from the step that calls it, and "finally" after the last step.`,
    );
  }
  if (isBlock(step.node) && line > step.start.line) {
    throw new UsageError(
      `Line ${line} is inside a block, which runs as one step. Put the cursor on line ${step.start.line}.`,
    );
  }
  return steps.indexOf(step);
}
