import { exitsExpectedBy } from '../language/expected-exits.js';
import type { Block, Node, Step } from '../language/model.js';
import { isBlock, isLoop } from '../language/walk.js';
import { runBranch, runLoop, Tally } from './blocks.js';
import type { Context } from './context.js';
import { Expired } from './deadline.js';
import type { Decision, Ending } from './events.js';
import { asHalt, Halt } from './halt.js';
import { performStep } from './handlers.js';

/** Runs nodes in order, and stops early with the decision of a `break` or `continue`. */
export async function walk(nodes: readonly Node[], context: Context): Promise<Decision> {
  const { programs, sequence } = context.run;
  const outer = programs.expected;
  try {
    for (const [index, node] of nodes.entries()) {
      const exits = [node, nodes[index + 1]].flatMap((each) => exitsExpectedBy(each, sequence));
      programs.expected = [...outer, ...exits];
      await context.deadline.checkpoint();
      const decision = await (isBlock(node) ? runBlock(node, context) : runStep(node, context));
      if (decision !== 'normal') return decision;
    }
    return 'normal';
  } finally {
    programs.expected = outer;
  }
}

function runStep(step: Step, context: Context): Promise<Decision> {
  const { run, repeated } = context;
  run.emit({ type: 'stepStart', step });
  return runNode(
    step,
    context,
    () => performStep(step, context),
    (ending) => run.emit({ type: 'stepEnd', step, repeated, ...ending }),
  );
}

function runBlock(block: Block, context: Context): Promise<Decision> {
  const { run, repeated } = context;
  const tally = new Tally(block);
  run.emit({ type: 'blockStart', block, repeated });
  return runNode(
    block,
    context,
    () => (isLoop(block) ? runLoop(block, tally, context) : runBranch(block, tally, context)),
    (ending) => {
      const { iterations, evaluations } = tally;
      const stopReason =
        tally.stopReason ?? (isLoop(block) && ending.status === 'Failed' ? 'failure' : undefined);
      const status = stopReason === 'count' && iterations === 0 ? 'Skipped' : ending.status;
      run.emit({ type: 'blockEnd', block, repeated, iterations, evaluations, stopReason, ...ending, status });
    },
  );
}

/** What steps and blocks share: the delay before, the timing, and what `onFail` makes of a failure. */
async function runNode(
  node: Node,
  context: Context,
  work: () => Promise<Decision>,
  end: (ending: Ending) => void,
): Promise<Decision> {
  const { run, deadline } = context;
  const [start, delayedBefore] = [run.clock.now(), run.delayedMs];
  const delayMs = node.delay ? drawDelay(node.delay, run.random) : 0;
  const figures = (): Pick<Ending, 'durationMs' | 'appliedDelayMs'> => ({
    durationMs: run.clock.now() - start,
    appliedDelayMs: isBlock(node) ? run.delayedMs - delayedBefore : delayMs,
  });
  try {
    run.delayedMs += delayMs;
    if (delayMs > 0) await deadline.sleep(delayMs);
    const decision = await work();
    end({ status: 'Succeeded', ...figures() });
    return decision;
  } catch (error) {
    if (error instanceof Expired) error.place ??= node.place;
    const isCanceled = deadline.signal.aborted && !(deadline.signal.reason instanceof Halt);
    const halt = isCanceled ? undefined : asHalt(error)?.at(node.place);
    end({ status: isCanceled ? 'Canceled' : 'Failed', failure: halt?.toFailure(node.place), ...figures() });
    if (!halt || halt.isFatal || node.onFail === 'fail') throw halt ?? error;
    return node.onFail === 'ignore' ? 'normal' : node.onFail;
  }
}

function drawDelay({ min, max }: NonNullable<Node['delay']>, random: () => number): number {
  return min === max ? min : min + Math.floor(random() * (max - min + 1));
}
