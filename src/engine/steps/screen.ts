// The steps that look at the screen and send no input.
import type { Region, Step } from '../../language/model.js';
import { quote } from '../../language/values.js';
import type { Box } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { inSeconds } from '../halt.js';
import { readRegion } from '../sight/find.js';
import { hasMoved, isMiss } from '../sight/look.js';
import { storedAs } from '../sight/search.js';
import type { Attempt } from './attempt.js';

export async function waitStill(
  forMs: number,
  region: Region | undefined,
  { context, wait }: Attempt,
): Promise<void> {
  const { run, variables } = context;
  // Compared with where the stillness began, not the last look, so that slow drift adds up.
  let since: { frame: Frame; box: Box; at: number } | undefined;
  await wait.until(async (look) => {
    const area = await look.area(region, variables);
    if (isMiss(area)) {
      since = undefined;
      return area;
    }
    const [frame, box] = [await look.frame(), area.visible];
    if (since?.box.x !== box.x || since.box.y !== box.y || hasMoved(run, since.frame, frame, box)) {
      since = { frame, box, at: look.takenAt };
    }
    const leftMs = since.at + forMs - look.takenAt;
    if (leftMs <= 0) return area;
    return {
      complaint: `the picture did not stay still for ${inSeconds(forMs)}`,
      lookAgainMs: Math.min(leftMs, run.sequence.defaults.cadenceMs),
      evidence: () => Promise.resolve({ frame, region: box }),
    };
  });
}

export async function read(
  { region, as, language }: Step & { kind: 'read' },
  { context, wait }: Attempt,
): Promise<void> {
  const { run, variables } = context;
  const { text, box } = await wait.until(async (look) => {
    const area = await look.area(region, variables);
    if (isMiss(area)) return area;
    return {
      box: area.visible,
      text: await readRegion(language, { run, frame: await look.frame(), region: area.visible }),
    };
  });
  variables.assign(storedAs(as, text, box));
}

export async function focus(title: string, { context, wait }: Attempt): Promise<void> {
  const { desktop } = context.run;
  await wait.until(async (look) => {
    const window = await look.window(title);
    if (!window) return look.windowMiss(title);
    await desktop.focus(window);
    const hasKeyboard = (await desktop.windows()).some(({ id, active }) => active && id === window.id);
    return hasKeyboard ? window : { complaint: `window ${quote(window.title)} did not get the keyboard` };
  });
}

export async function screenshot(
  step: Step & { kind: 'screenshot' },
  { context, wait }: Attempt,
): Promise<void> {
  const frame = await wait.look((look) => look.frame());
  context.run.emit({ type: 'screenshot', step, title: context.variables.fill(step.title), frame });
}
