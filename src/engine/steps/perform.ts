import type { Step } from '../../language/model.js';
import { definitionOf } from '../../language/walk.js';
import type { Context } from '../context.js';
import type { Decision } from '../events.js';
import { asHalt, Halt } from '../halt.js';
import { checkOnce } from '../observe.js';
import { Attempt } from './attempt.js';
import { performInput } from './input.js';
import { focus, read, screenshot, waitStill } from './screen.js';

/** A step's gate and action, tried as often as its `retry` allows. */
export async function performStep(step: Step, context: Context): Promise<Decision> {
  for (let tries = 1; ; tries++) {
    try {
      const attempt = new Attempt(step, context);
      if (step.gate) await attempt.wait.untilHolds(step.gate);
      if (step.kind === 'break' || step.kind === 'continue') return await decide(step, context);
      await perform(step, attempt);
      return 'normal';
    } catch (error) {
      if (!step.retry || tries >= step.retry.maxAttempts || asHalt(error)?.isFatal !== false) throw error;
      await context.deadline.sleep(step.retry.backoffMs);
      await context.deadline.checkpoint();
    }
  }
}

async function decide(
  { kind, condition }: Step & { kind: 'break' | 'continue' },
  context: Context,
): Promise<Decision> {
  return !condition || (await checkOnce(condition, context)).holds ? kind : 'normal';
}

async function perform(step: Exclude<Step, { kind: 'break' | 'continue' }>, attempt: Attempt): Promise<void> {
  const { context } = attempt;
  const { run, variables } = context;
  switch (step.kind) {
    case 'click':
    case 'doubleClick':
    case 'rightClick':
    case 'hover':
    case 'drag':
    case 'scroll':
    case 'type':
    case 'press':
      return performInput(step, attempt);
    case 'expect':
      return attempt.wait.untilHolds(step.condition);
    case 'waitStill':
      return waitStill(step.forMs, step.region, attempt);
    case 'sleep':
      return attempt.withinLimit(({ deadline }) => deadline.sleep(step.ms));
    case 'read':
      return read(step, attempt);
    case 'screenshot':
      return screenshot(step, attempt);
    case 'focus':
      return focus(variables.fill(step.title), attempt);
    case 'launch':
      return run.programs.launch(step, context);
    case 'run': {
      const output = await attempt.withinLimit((limited) => run.programs.run(step, limited));
      variables.assign(step.as === undefined ? [] : [[step.as, output.trim()]]);
      return;
    }
    case 'set':
      for (const [name, template] of step.values) variables.assign([[name, variables.fill(template)]]);
      return;
    case 'log': {
      run.emit({ type: 'log', step, text: variables.fill(step.text) });
      return;
    }
    case 'fail':
      throw new Halt('FAILED_BY_STEP', variables.fill(step.text));
    case 'commandId': {
      const locals = step.with.size > 0 ? variables.with(variables.fillEach(step.with)) : variables;
      const nodes = definitionOf(run.sequence.commands, step.id);
      await attempt.withinLimit((limited) => run.walk(nodes, { ...limited, variables: locals }));
      return;
    }
  }
}
