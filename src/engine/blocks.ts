// Branches and loops.
import type { Block, Branch, Condition, Item, Loop } from '../language/model.js';
import { parseCount } from '../language/values.js';
import { counted } from '../system/counting.js';
import type { Context } from './context.js';
import type { Decision, StopReason } from './events.js';
import { haltAfter, inSeconds, type Miss } from './halt.js';
import { check, checkOnce, untilConclusive } from './observe.js';
import { namesNow } from './questions.js';
import type { Judgement } from './sight/judgement.js';
import type { Variables } from './variables.js';

/** The figures of one run of a block, which outlive a failure inside it. */
export class Tally {
  iterations = 0;
  evaluations = 0;
  stopReason?: StopReason;
  /** Why the block's own condition last gave the answer that it did. */
  lastMiss?: Miss;

  constructor(private readonly block: Block) {}

  async judge(
    role: 'condition' | 'breakOn' | 'continueOn',
    condition: Condition | undefined,
    context: Context,
  ): Promise<boolean> {
    if (!condition) return false;
    const { block } = this;
    const isPoll = role === 'condition' && (block.kind !== 'ifElse' || block.waitMs > 0);
    // Both answers choose a branch for good. Of a loop's, only the one that ends it is final.
    const isFinal = (holds: boolean): boolean =>
      block.kind === 'ifElse' || holds !== (block.kind === 'while' && role === 'condition');
    const ask = (): Promise<Judgement> => (isPoll ? check : checkOnce)(condition, context, { isFinal });
    // The loop's own steps may be what brings the answer.
    const canWait = block.kind === 'repeatUntil' && role === 'condition';
    const { holds, miss } = await (canWait ? ask() : untilConclusive(ask, context));
    this.evaluations++;
    if (role === 'condition') this.lastMiss = miss;
    context.run.emit({ type: 'conditionChecked', block, role, holds });
    return holds;
  }
}

export async function runBranch(block: Branch, tally: Tally, context: Context): Promise<Decision> {
  const branch = (await holdsInTime(block, tally, context)) ? 'then' : 'else';
  context.run.emit({ type: 'branchTaken', block, branch });
  return context.walk(block[branch], context);
}

async function holdsInTime(block: Branch, tally: Tally, context: Context): Promise<boolean> {
  const { clock, sequence, timeoutScale } = context.run;
  const due = clock.now() + block.waitMs * timeoutScale;
  for (;;) {
    const isLastLook = clock.now() >= due;
    if (await tally.judge('condition', block.condition, context)) return true;
    if (isLastLook) return false;
    await context.deadline.sleep(Math.min(sequence.defaults.cadenceMs, due - clock.now()));
  }
}

export async function runLoop(loop: Loop, tally: Tally, context: Context): Promise<Decision> {
  const timeoutMs = loop.timeoutMs === undefined ? undefined : loop.timeoutMs * context.run.timeoutScale;
  tally.stopReason = await context.deadline.limit(
    timeoutMs,
    ({ miss }) => {
      tally.stopReason = 'timeout';
      const message = `the loop did not end within ${inSeconds(timeoutMs ?? 0)} (${counted(tally.iterations, 'iteration')})`;
      return haltAfter('LOOP_TIMEOUT', message, miss ?? tally.lastMiss);
    },
    (deadline) => passes(loop, tally, { ...context, deadline }),
  );
  return 'normal';
}

/** The five checks of a pass, in the order that the manual gives. */
async function passes(loop: Loop, tally: Tally, outer: Context): Promise<StopReason> {
  const { clock, sequence } = outer.run;
  const items = await itemsOf(loop, outer);
  const count = items?.length ?? countOf(loop, outer.variables);
  const cadenceMs = loop.cadenceMs ?? (count === undefined ? sequence.defaults.cadenceMs : 0);
  let nextStart = -Infinity;
  for (;;) {
    const index = tally.iterations;
    if (index === count) return 'count';

    // Waiting comes before judging, so that an iteration never acts on an answer that is a cadence old.
    // A loop that has used its iterations has reached that safeguard first, and must not time out here.
    const isSpent = index === loop.maxIterations;
    const restMs = nextStart - clock.now();
    if (restMs > 0 && !(isSpent && restMs >= outer.deadline.remainingMs)) await outer.deadline.sleep(restMs);
    await outer.deadline.checkpoint();

    const variables = outer.variables.with([
      ['iterationIndex', String(index)],
      ...(items?.[index]?.() ?? []),
    ]);
    const context = { ...outer, variables, repeated: outer.repeated || index > 0 };
    if (await tally.judge('breakOn', loop.breakOn, context)) return 'break';
    if ('condition' in loop) {
      const holds = await tally.judge('condition', loop.condition, context);
      if (holds === (loop.kind === 'repeatUntil')) return 'condition';
    }
    if (isSpent) {
      // The look may have outlasted the deadline, but the iterations were used up before it began.
      tally.stopReason = 'maxIterations';
      throw await haltAfter(
        'MAX_ITERATIONS',
        `the loop did not end within ${counted(index, 'iteration')}`,
        tally.lastMiss,
      );
    }
    await outer.deadline.checkpoint();
    nextStart = clock.now() + cadenceMs;
    if ((await iterate(loop, tally, context)) === 'break') return 'break';
  }
}

async function iterate(loop: Loop, tally: Tally, context: Context): Promise<Decision> {
  const { run } = context;
  const [iterationIndex, start] = [tally.iterations++, run.clock.now()];
  let decision: Decision = 'normal';
  try {
    for (const [position, node] of loop.steps.entries()) {
      if (position > 0) decision = await betweenSteps(loop, tally, context);
      if (decision === 'normal') decision = await context.walk([node], context);
      if (decision !== 'normal') break;
    }
    return decision;
  } finally {
    run.emit({
      type: 'iterationEnd',
      block: loop,
      iterationIndex,
      decision,
      durationMs: run.clock.now() - start,
    });
  }
}

async function betweenSteps(loop: Loop, tally: Tally, context: Context): Promise<Decision> {
  if (await tally.judge('breakOn', loop.breakOn, context)) return 'break';
  return (await tally.judge('continueOn', loop.continueOn, context)) ? 'continue' : 'normal';
}

/** Nothing, for a loop that a condition ends. */
function countOf(loop: Loop, variables: Variables): number | undefined {
  if (loop.kind !== 'repeatCount') return undefined;
  return typeof loop.count === 'number' ? loop.count : parseCount(variables.fill(loop.count));
}

/** Each gives its variables when its turn comes. A name from the screen stays text, whatever is in it. */
async function itemsOf(loop: Loop, context: Context): Promise<(() => [string, string][])[] | undefined> {
  if (loop.kind !== 'forEach') return undefined;
  const { items } = loop;
  if (!('kind' in items)) return items.map((item) => () => itemValues(item, context.variables));
  return (await namesNow(items, context)).map((name) => () => [['item', name]]);
}

function itemValues(item: Item, variables: Variables): [string, string][] {
  if (typeof item === 'string') return [['item', variables.fill(item)]];
  const fields = [...variables.fillEach(item)];
  return [
    ['item', JSON.stringify(Object.fromEntries(fields))],
    ...fields.map(([name, value]): [string, string] => [`item.${name}`, value]),
  ];
}
