// The steps that minimise and move a window.
import type { StepOf } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { Miss } from '../halt.js';
import { settle } from '../observe.js';
import { areaOf, pointIn } from '../sight/area.js';
import type { StepAttempt } from '../step-attempt.js';
import { request } from '../steps/windows.js';

export async function minimize(step: StepOf<'minimize'>, attempt: StepAttempt): Promise<void> {
  const { run } = attempt.context;
  const window = await request(step.title, attempt, (each) => run.windowManager.minimize(each));
  // A program that goes to the tray takes its window away altogether.
  await attempt.until(async ({ view }) =>
    (await view.windows()).some(({ id }) => id === window.id)
      ? new Miss(`window ${quote(window.title)} was not minimised`, { detail: 'a dialog may not allow it' })
      : window,
  );
  await settle(attempt.context);
}

export async function move(step: StepOf<'move'>, attempt: StepAttempt): Promise<void> {
  const { run } = attempt.context;
  const corner = await attempt.until(async (viewpoint) => {
    const screen = await areaOf(undefined, viewpoint);
    return screen instanceof Miss ? screen : pointIn(screen, step.to, viewpoint);
  });
  const window = await request(step.title, attempt, (each) => run.windowManager.move(each, corner));
  await attempt.until(async ({ view }) => {
    const box = (await view.windows()).find(({ id }) => id === window.id)?.box;
    if (box?.x === corner.x && box.y === corner.y) return box;
    return new Miss(`window ${quote(window.title)} did not come to ${corner.x},${corner.y}`, {
      detail: box ? `its inside is at ${box.x},${box.y}` : 'it has gone',
    });
  });
  await settle(attempt.context);
}
