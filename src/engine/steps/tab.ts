// Qt and Swing call a disabled tab enabled, so only the effect of a click on it tells.
import type { Control } from '../../desktop/controls/controls.js';
import { describeControl } from '../sight/control-names.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { Miss } from '../halt.js';
import type { StepAttempt } from '../step-attempt.js';
import { missAt } from './field.js';

/** One that adds a tab or asks a question stays behind, but changes the picture. */
export async function untilTabAnswers(tab: Control, attempt: StepAttempt): Promise<void> {
  const { screen } = attempt.context.run;
  const before = screen.beforeInput?.frame;
  const see = async ({ view }: Viewpoint): Promise<true | Miss> =>
    !before ||
    screen.hasMoved(before, await view.frame()) ||
    (await screen.trees.controls.read(tab))?.selected !== false ||
    missAt(tab.box, view, `${describeControl(tab)} did not come to the front`, 'it may be disabled');
  await attempt.until(see, { first: { state: 'ready' } });
}
