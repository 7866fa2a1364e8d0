// Asks the engine itself where a step would act on a scene.
import type { Controls } from '../../desktop/controls/controls.js';
import type { Desktop } from '../../desktop/desktop.js';
import { asHalt, Miss } from '../../engine/halt.js';
import { createRun } from '../../engine/run.js';
import { Look } from '../../engine/sight/look.js';
import { aimAt, type Aim } from '../../engine/sight/search.js';
import { InvalidInput } from '../../language/problem.js';
import { systemClock } from '../../system/clock.js';
import { diskFiles } from '../../system/files.js';
import type { Vision } from '../../vision/vision.js';
import { createHost } from '../host.js';
import { loadSteps } from '../load-steps.js';
import type { Scene } from './scene.js';

const nothing = (): Promise<void> => Promise.resolve();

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
        desktop: desktopOf(scene),
        accessibility: { controls: controlsOf(scene) },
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
    const aim = await aimAt(step.target, { look: new Look(run), variables: run.variables });
    return aim instanceof Miss ? undefined : aim;
  } catch (error) {
    if (error instanceof InvalidInput || asHalt(error)?.isFatal === false) return undefined;
    throw error;
  }
}

function desktopOf({ frame, windows, layers }: Scene): Desktop {
  return {
    capture: () => Promise.resolve(frame),
    windows: { list: () => Promise.resolve(windows), layers: () => Promise.resolve(layers), focus: nothing },
    movePointer: nothing,
    setButton: nothing,
    scroll: nothing,
    setKey: nothing,
    type: nothing,
    close: nothing,
  };
}

function controlsOf({ controls }: Scene): Controls {
  return {
    list: (_, { roles, row, column }) =>
      Promise.resolve({
        controls: controls.filter(
          (control) =>
            roles.includes(control.role) &&
            (row === undefined || control.row === row) &&
            (column === undefined || control.column === column),
        ),
        unanswered: new Map(),
        lagMs: 0,
        scales: new Map(),
        unexplained: [],
      }),
    read: (control) => Promise.resolve({ secret: false, ...control }),
    options: () => Promise.resolve(undefined),
    hitTest: () => Promise.resolve({ on: 'unknown' }),
    forget: () => undefined,
    remedy: () => Promise.resolve(''),
    close: nothing,
  };
}
