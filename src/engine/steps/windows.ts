// The steps that ask something of the window manager.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { fillName } from '../../language/matcher.js';
import type { Name, StepOf } from '../../language/model.js';
import { parseSize, quote } from '../../language/values.js';
import { Miss } from '../halt.js';
import { settle } from '../observe.js';
import { titled, windowMiss, windowTitled } from '../sight/titles.js';
import type { StepAttempt } from '../step-attempt.js';

export async function focus(step: StepOf<'focus'>, attempt: StepAttempt): Promise<void> {
  const { run, variables, deadline } = attempt.context;
  const title = fillName(step.title, variables);
  await attempt.until(async (viewpoint) => {
    const [shown] = titled(title, await viewpoint.view.windows());
    const window = shown ?? titled(title, (await run.windows.minimised?.()) ?? [])[0];
    if (!window) return windowMiss(title, viewpoint);
    await run.windows.focus(window);
    run.rest.noteCause();
    await run.rest.untilDrawn(deadline);
    const hasKeyboard = (await run.screen.windows()).some(({ id, active }) => active && id === window.id);
    return hasKeyboard ? window : new Miss(`window ${quote(window.title)} did not get the keyboard`);
  });
}

/** It does not wait for the window to go, since its program may ask a question first. */
export async function close({ title }: StepOf<'close'>, attempt: StepAttempt): Promise<void> {
  await request(title, attempt, (window) => attempt.context.run.windowManager.close(window));
}

export async function maximize({ title }: StepOf<'maximize'>, attempt: StepAttempt): Promise<void> {
  const { windowManager } = attempt.context.run;
  const window = await request(title, attempt, (each) => windowManager.maximize(each));
  await attempt.until(async () =>
    (await windowManager.isMaximized(window))
      ? window
      : new Miss(`window ${quote(window.title)} was not maximised`, {
          detail: 'its program may have fixed its size',
        }),
  );
  await settle(attempt.context);
}

export async function resize({ title, size }: StepOf<'resize'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const wanted = parseSize(variables.fill(size));
  const window = await request(title, attempt, (each) => run.windowManager.resize(each, wanted));
  await attempt.until(async ({ view }) => {
    const box = (await view.windows()).find(({ id }) => id === window.id)?.box;
    if (box?.width === wanted.width && box.height === wanted.height) return box;
    return new Miss(`window ${quote(window.title)} did not become ${wanted.width}x${wanted.height}`, {
      detail: box ? `it is ${box.width}x${box.height}; its program may allow only some sizes` : 'it has gone',
    });
  });
  await settle(attempt.context);
}

/** Such a request is an input like any other, so the program must first have answered the one before. */
export async function request(
  written: Name,
  attempt: StepAttempt,
  ask: (window: DesktopWindow) => Promise<void>,
): Promise<DesktopWindow> {
  const { run, variables } = attempt.context;
  const title = fillName(written, variables);
  const window = await attempt.until((viewpoint) => windowTitled(title, viewpoint), {
    needs: ({ box }) => ({ state: 'ready', places: [box] }),
  });
  await ask(window);
  run.screen.beforeInput = undefined;
  run.rest.noteInput();
  return window;
}
