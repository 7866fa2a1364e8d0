// The steps that look at the screen and send no input.
import type { StepOf } from '../../language/model.js';
import { inSeconds, Miss } from '../halt.js';
import { areaOf } from '../sight/area.js';
import { readRegion } from '../sight/finders.js';
import { storedAs } from '../sight/search.js';
import { Stillness } from '../sight/stillness.js';
import type { StepAttempt } from '../step-attempt.js';

export async function waitStill({ forMs, region }: StepOf<'waitStill'>, attempt: StepAttempt): Promise<void> {
  const { run } = attempt.context;
  const stillness = new Stillness(run.screen);
  await attempt.until(
    async (viewpoint) => {
      const area = await areaOf(region, viewpoint);
      if (area instanceof Miss) return stillness.interruptedBy(area);
      const [frame, box] = [await viewpoint.view.frame(), area.visible];
      const leftMs = forMs - stillness.lastedMs(frame, box, viewpoint.view.takenAt);
      if (leftMs <= 0) return area;
      return new Miss(`the picture did not stay still for ${inSeconds(forMs)}`, {
        lookAgainMs: Math.min(leftMs, run.sequence.defaults.cadenceMs),
        evidence: () => Promise.resolve({ frame, region: box }),
      });
    },
    // A program that has yet to answer its input, or has hung, is still too.
    { needs: () => ({ state: 'started' }) },
  );
}

export async function read({ region, as, language }: StepOf<'read'>, attempt: StepAttempt): Promise<void> {
  const { text, box } = await attempt.untilAtRest(async (viewpoint) => {
    const area = await areaOf(region, viewpoint);
    if (area instanceof Miss) return area;
    return { box: area.visible, text: await readRegion(area.visible, viewpoint, language) };
  }, 'started');
  attempt.context.variables.assign(storedAs(as, text, box));
}

/** A window that has hung is worth a picture too, and proves nothing by it. */
export async function screenshot(step: StepOf<'screenshot'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const first = { state: 'started', isOffScreen: true } as const;
  const frame = await attempt.until(({ view }) => view.frame(), { first });
  run.emit({ type: 'screenshot', step, title: variables.fill(step.title), frame });
}
