import type { Condition } from '../language/model.js';
import { looksAtScreen } from '../language/needs.js';
import { unlessAborted } from '../system/abort.js';
import { wholeOf } from '../vision/geometry.js';
import type { Context } from './context.js';
import { judge } from './sight/judge.js';
import { hasMoved, Look } from './sight/look.js';
import type { Verdict } from './sight/verdict.js';

const QUIET_MS = 100;
const SETTLE_POLL_MS = 25;
const LONGEST_SETTLE_MS = 600;

/**
 * Takes one look, after the rules have had theirs. If it misses a target while the pointer may be hiding it, the
 * pointer is parked and the look taken again: otherwise a hovered button would count as absent.
 */
export async function observe<T>(context: Context, see: (look: Look) => Promise<T>): Promise<T> {
  const { run, deadline, rules } = context;
  await deadline.checkpoint();
  const look = rules ? await rules.apply(context) : new Look(run);
  const missesOfRules = look.misses;
  const seen = await unlessAborted(deadline.signal, see(look));
  if (look.misses === missesOfRules || !run.hands.isInTheWay || deadline.remainingMs <= 0) return seen;
  await run.hands.park();
  await settle(context);
  return unlessAborted(deadline.signal, see(new Look(run)));
}

/** Judges a condition once, and keeps what it stores if it holds. */
export async function check(condition: Condition, context: Context): Promise<Verdict> {
  const { variables } = context;
  const verdict = await observe(context, (look) => judge(condition, { look, variables }));
  if (verdict.holds) variables.assign(verdict.stored);
  return verdict;
}

/** As `check`, for a single judgement that is no wait: the rules have their turn only if it looks at the screen. */
export function checkOnce(condition: Condition, context: Context): Promise<Verdict> {
  const skipsRules = context.rules && !looksAtScreen(condition, context.run.sequence);
  return check(condition, skipsRules ? { ...context, rules: undefined } : context);
}

/** Gives the program a moment to react to an input: until the screen is quiet, but never for long. */
export async function settle({ run, deadline }: Context): Promise<void> {
  if (run.isStill) return;
  const start = run.clock.now();
  let [frame, quietSince] = [await run.desktop.capture(), start];
  while (run.clock.now() < Math.min(quietSince + QUIET_MS, start + LONGEST_SETTLE_MS)) {
    await deadline.sleep(SETTLE_POLL_MS);
    const next = await run.desktop.capture();
    if (hasMoved(run, frame, next, wholeOf(next))) [frame, quietSince] = [next, run.clock.now()];
  }
}
