import type { Block, Condition } from '../../language/model.js';
import type { Context } from '../context.js';
import type { StopReason } from '../events.js';
import type { Miss } from '../halt.js';
import { check, checkOnce } from '../observe.js';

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
    const { holds, miss } = await (isPoll ? check : checkOnce)(condition, context);
    this.evaluations++;
    if (role === 'condition') this.lastMiss = miss;
    context.run.emit({ type: 'conditionChecked', block, role, holds });
    return holds;
  }
}
