import type { Branch } from '../../language/model.js';
import type { Context } from '../context.js';
import type { Decision } from '../events.js';
import type { Tally } from './tally.js';

export async function runBranch(block: Branch, tally: Tally, context: Context): Promise<Decision> {
  const branch = (await holdsInTime(block, tally, context)) ? 'then' : 'else';
  context.run.emit({ type: 'branchTaken', block, branch });
  return context.run.walk(block[branch], context);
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
