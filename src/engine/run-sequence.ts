import type { Node, Sequence } from '../language/model.js';
import type { Context, RunOptions, Services } from './context.js';
import type { Outcome } from './events.js';
import { haltAfter, inSeconds, type Halt } from './halt.js';
import { Rules } from './rules.js';
import { failed, hasDesktop, runPhase, startOf, withRun } from './run.js';

const FINALLY_TIMEOUT_MS = 30_000;

/** One attempt at a sequence: its steps, its `finally`, and the end of its programs. */
export function runSequence(sequence: Sequence, services: Services, options: RunOptions): Promise<Outcome> {
  return withRun(sequence, services, options, async (run) => {
    const crash = new AbortController();
    const settings = {
      rules: sequence.rules.length > 0 ? new Rules(sequence.rules, false) : undefined,
      onCrash: (halt: Halt) => crash.abort(halt),
    };
    const main = await runPhase(run, crash, settings, async (context) => {
      if (hasDesktop(run)) await run.hands.park();
      await walkWithin(sequence.timeoutMs, 'the sequence', sequence.steps ?? [], context);
      await run.programs.awaitEarlyFailure(context);
    });
    if (main.status === 'Canceled' || sequence.finally.length === 0) return main;

    // Clean-up is not cut short by a program that fails, but the failure still counts.
    const last = await runPhase(run, new AbortController(), settings, (context) =>
      walkWithin(FINALLY_TIMEOUT_MS, '"finally"', sequence.finally, context),
    );
    if (last.status === 'Canceled') return { ...main, status: 'Canceled' };
    if (main.status === 'Failed') return main;
    return crash.signal.aborted ? failed(run, crash.signal.reason as Halt) : last;
  });
}

async function walkWithin(
  unscaledMs: number,
  subject: string,
  nodes: readonly Node[],
  context: Context,
): Promise<void> {
  const { run } = context;
  const timeoutMs = unscaledMs * run.timeoutScale;
  await context.deadline.limit(
    timeoutMs,
    async ({ place, miss }) => {
      const halt = await haltAfter(
        'SEQUENCE_TIMEOUT',
        `${subject} did not end within ${inSeconds(timeoutMs)}`,
        miss,
      );
      return halt.at(place ?? startOf(run.sequence));
    },
    (deadline) => run.walk(nodes, { ...context, deadline }),
  );
}
