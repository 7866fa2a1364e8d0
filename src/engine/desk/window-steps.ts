// The steps that minimise and move a window.
import type { StepOf } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { Miss } from '../halt.js';
import { settle } from '../observe.js';
import type { StepAttempt } from '../step-attempt.js';

export async function minimize(step: StepOf<'minimize'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const title = variables.fill(step.title);
  const window = await attempt.until(async (look) => (await look.window(title)) ?? look.windowMiss(title));
  await run.windowManager.minimize(window);
  // A program that goes to the tray takes its window away altogether.
  await attempt.until(async (look) =>
    (await look.windows()).some(({ id }) => id === window.id)
      ? new Miss(`window ${quote(window.title)} was not minimised`, { detail: 'a dialog may not allow it' })
      : window,
  );
  await settle(attempt.context);
}

export async function move(step: StepOf<'move'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const title = variables.fill(step.title);
  const window = await attempt.until(async (look) => (await look.window(title)) ?? look.windowMiss(title));
  const corner = await attempt.until(async (look) => {
    const screen = await look.area(undefined, variables);
    return screen instanceof Miss ? screen : look.pointIn(screen, step.to, variables);
  });
  await run.windowManager.move(window, corner);
  await attempt.until(async (look) => {
    const box = (await look.windows()).find(({ id }) => id === window.id)?.box;
    if (box?.x === corner.x && box.y === corner.y) return box;
    return new Miss(`window ${quote(window.title)} did not come to ${corner.x},${corner.y}`, {
      detail: box ? `its inside is at ${box.x},${box.y}` : 'it has gone',
    });
  });
  await settle(attempt.context);
}
