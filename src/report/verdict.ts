import type { Fault, RunResult, SequenceResult, Status } from './result.js';

/** In the order that reports list them. */
const VERDICTS = ['failed', 'canceled', 'flaky', 'passed', 'skipped'] as const;
export type Verdict = (typeof VERDICTS)[number];

const VERDICT_OF: Record<Status, Verdict> = {
  Succeeded: 'passed',
  Failed: 'failed',
  Canceled: 'canceled',
  Skipped: 'skipped',
};

export function verdictOf({ status, flaky }: { status: Status; flaky?: true }): Verdict {
  return flaky ? 'flaky' : VERDICT_OF[status];
}

export function failuresFirst(sequences: readonly SequenceResult[]): SequenceResult[] {
  return sequences.toSorted((a, b) => VERDICTS.indexOf(verdictOf(a)) - VERDICTS.indexOf(verdictOf(b)));
}

/** How many sequences have each verdict that occurs. */
export function countVerdicts(sequences: readonly SequenceResult[]): [Verdict, number][] {
  return VERDICTS.flatMap((verdict): [Verdict, number][] => {
    const count = sequences.filter((sequence) => verdictOf(sequence) === verdict).length;
    return count > 0 ? [[verdict, count]] : [];
  });
}

/** A run that was cut short is `Canceled` whatever had failed by then, since its verdict is incomplete. */
export function overallStatus(parts: readonly { status: Status }[]): Status {
  const has = (status: Status): boolean => parts.some((part) => part.status === status);
  if (has('Canceled')) return 'Canceled';
  return has('Failed') ? 'Failed' : 'Succeeded';
}

/** It says nothing of the program under test. */
export function isMachineFault(error: Fault | undefined): boolean {
  return error?.code === 'DISPLAY_ERROR' || error?.code === 'WRITE_FAILED';
}

export function exitStatusOf({ status, sequences }: RunResult): 0 | 1 | 3 {
  if (sequences.some(({ error }) => isMachineFault(error))) return 3;
  return status === 'Failed' || status === 'Canceled' ? 1 : 0;
}
