// What each step does. language/steps.ts says how it is written.
import type { Step, StepOf } from '../language/model.js';
import type { StepKey } from '../language/steps.js';
import { definitionOf } from '../language/walk.js';
import type { Context } from './context.js';
import { answerNotification, copy, tray } from './desk/steps.js';
import { stop } from './desk/stop.js';
import { minimize, move } from './desk/window-steps.js';
import type { Decision } from './events.js';
import { asHalt, Halt } from './halt.js';
import { checkOnce, untilConclusive } from './observe.js';
import { StepAttempt } from './step-attempt.js';
import { fill } from './steps/fill.js';
import { click, drag, press, scroll, type } from './steps/input.js';
import { menu } from './steps/menu.js';
import { read, screenshot, waitStill } from './steps/screen.js';
import { snapshot } from './steps/snapshot.js';
import { select } from './steps/select.js';
import { leaveSuggestions } from './steps/suggestions.js';
import { tick } from './steps/tick.js';
import { close, focus, maximize, resize } from './steps/windows.js';

type Handler<S> = (step: S, attempt: StepAttempt) => Promise<Decision> | Promise<void> | undefined;

const HANDLERS: { [Key in StepKey]: Handler<StepOf<Key>> } = {
  click,
  doubleClick: click,
  rightClick: click,
  middleClick: click,
  hover: click,
  drag,
  scroll,
  type,
  press,
  fill,
  select,
  check: tick,
  uncheck: tick,
  menu,
  close,
  maximize,
  resize,
  minimize,
  move,
  copy,
  answerNotification,
  tray,
  stop,
  expect: ({ condition }, attempt) => attempt.untilHolds(condition),
  waitStill,
  sleep: ({ ms }, attempt) => attempt.withinLimit(({ deadline }) => deadline.sleep(ms)),
  read,
  screenshot,
  snapshot,
  focus,
  launch: (step, { context: { run, variables, onCrash } }) =>
    run.rest.launching(
      () => run.programs.launch(step, variables, onCrash),
      run.sequence.defaults.timeoutMs * run.timeoutScale,
    ),
  run: (step, attempt) =>
    attempt.withinLimit(async ({ run, variables, deadline }) => {
      await run.rest.untilDrawn(deadline);
      const output = await run.programs.run(step, variables, deadline).finally(() => run.rest.noteCause());
      if (step.as !== undefined) variables.assign([[step.as, output.trim()]]);
    }),
  set({ values }, { context: { variables } }) {
    for (const [name, template] of values) variables.assign([[name, variables.fill(template)]]);
  },
  log(step, { context: { run, variables } }) {
    run.emit({ type: 'log', step, text: variables.fill(step.text) });
  },
  fail({ text }, { context }) {
    throw new Halt('FAILED_BY_STEP', context.variables.fill(text));
  },
  commandId: (step, attempt) =>
    attempt.withinLimit(async (context) => {
      const { run, variables, walk } = context;
      const locals = step.with.size > 0 ? variables.with(variables.fillEach(step.with)) : variables;
      await walk(definitionOf(run.sequence.commands, step.id), { ...context, variables: locals });
    }),
  break: leaveIteration,
  continue: leaveIteration,
};

async function leaveIteration(
  { kind, condition }: StepOf<'break' | 'continue'>,
  { context }: StepAttempt,
): Promise<Decision> {
  return !condition || (await untilConclusive(() => checkOnce(condition, context), context)).holds
    ? kind
    : 'normal';
}

/** A step's gate and action, tried as often as its `retry` allows. */
export async function performStep(step: Step, context: Context): Promise<Decision> {
  const handle = HANDLERS[step.kind] as Handler<Step>;
  for (let tries = 1; ; tries++) {
    try {
      const attempt = new StepAttempt(step, context);
      if (step.gate) await attempt.untilHolds(step.gate);
      await leaveSuggestions(step, attempt);
      return (await handle(step, attempt)) ?? 'normal';
    } catch (error) {
      const halt = asHalt(error);
      if (!step.retry || tries >= step.retry.maxAttempts || halt?.isFatal !== false) throw error;
      await context.deadline.sleep(step.retry.backoffMs);
      await context.deadline.checkpoint();
      context.run.emit({ type: 'stepRetry', step, failure: halt.toFailure(step.place) });
    }
  }
}
