// Asks the engine itself where a step would act on a scene.
import { asHalt, Miss } from '../../engine/halt.js';
import { createRun } from '../../engine/run.js';
import { aimAt, type Aim } from '../../engine/sight/aim.js';
import { View } from '../../engine/sight/view.js';
import { InvalidInput } from '../../language/problem.js';
import { systemClock } from '../../system/clock.js';
import { diskFiles } from '../../system/files.js';
import type { Vision } from '../../vision/vision.js';
import { createHost } from '../host.js';
import { loadSteps } from '../load-steps.js';
import type { Scene } from './scene.js';

/**
 * Gives nothing if the target is missing, ambiguous or invalid.
 * @param image The bytes of the image that the target names, which need not be a file yet.
 */
export async function rehearse(
  target: unknown,
  scene: Scene,
  vision: Vision,
  image: Uint8Array = new Uint8Array(),
): Promise<Aim | undefined> {
  const host = createHost({}, { files: { ...diskFiles, read: () => Promise.resolve(image) } });
  try {
    const sequence = await loadSteps([{ click: target }], {}, host, []);
    const [step] = sequence.steps ?? [];
    if (step?.kind !== 'click') return undefined;
    const run = createRun(
      {
        ...host,
        isStill: true,
        vision,
        clock: systemClock,
        startProcess: () => Promise.reject(new Error('a rehearsal starts no program')),
        seed: '',
        timeoutScale: 1,
        signal: new AbortController().signal,
        emit: () => undefined,
      },
      sequence,
    );
    const view = View.of({ ...scene, controls: [...scene.containers, ...scene.controls] }, vision);
    const aim = await aimAt(step.target, { run, view, variables: run.variables });
    return aim instanceof Miss ? undefined : aim;
  } catch (error) {
    if (error instanceof InvalidInput || asHalt(error)?.isFatal === false) return undefined;
    throw error;
  }
}
