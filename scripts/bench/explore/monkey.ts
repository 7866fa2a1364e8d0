// The peer: random clicks within the program's windows and menus, and random keys. It has the same sandbox, tells a
// fault in the same way, and starts afresh after each. It need not confirm or shrink what it finds.
import { parseExploreSettings } from '../../../src/explore/settings.js';
import { Start } from '../../../src/explore/start.js';
import { Visit } from '../../../src/explore/visit.js';
import { createHost } from '../../../src/session/host.js';
import { systemClock } from '../../../src/system/clock.js';
import { createVision } from '../../../src/vision/create-vision.js';
import { commandFor, placeIn, planOf } from '../../../test/explore/planted.js';
import { Random } from '../../../test/hunt/random.js';
import { newFolder, type Program } from './planted-runs.js';

const PAUSE_MS = 30;
const INPUTS_BETWEEN_CHECKS = 20;
const KEYS = [
  'enter',
  'escape',
  'tab',
  'space',
  'backspace',
  'delete',
  'up',
  'down',
  'left',
  'right',
] as const;
const CHARACTERS = [...Array(94).keys()].map((index) => String.fromCharCode(33 + index));

export async function randomInput({ seed, toolkit }: Program, seconds: number) {
  const cwd = newFolder();
  const settings = parseExploreSettings({ command: commandFor(planOf(seed, toolkit), toolkit, cwd) });
  const host = createHost(process.env, { cwd });
  const [start, signal, vision] = [
    await Start.read(settings, host),
    AbortSignal.timeout(seconds * 1000),
    createVision({}),
  ];
  const [random, places] = [new Random(`monkey ${seed}`), new Set<string>()];
  let inputs = 0;
  while (!signal.aborted) {
    await Visit.during({ start, host, display: settings.display, vision, signal }, async (visit) => {
      await visit.begin();
      while (!visit.isOver) {
        for (let count = 0; count < INPUTS_BETWEEN_CHECKS && (await sendOne(visit, random, signal)); count++)
          inputs++;
        await visit.do({ sleep: 0 });
        for (const { output } of visit.faults.all) if (placeIn(output)) places.add(placeIn(output));
      }
    }).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }
  await vision.close();
  return { places: [...places], inputs };
}

/** Gives false if there is no window. */
async function sendOne({ session }: Visit, random: Random, signal: AbortSignal) {
  const { desktop } = session;
  const view = session.view();
  const [[popup], [window]] = [await view.popups(), await view.windows()];
  const box = popup ?? window?.box;
  if (!box) return false;
  if (random.between(1, 10) <= 7) {
    const button = random.oneIn(10) ? 'right' : 'left';
    await desktop.movePointer({
      x: box.x + random.between(0, box.width - 1),
      y: box.y + random.between(0, box.height - 1),
    });
    for (const state of ['down', 'up'] as const) await desktop.setButton(button, state);
  } else if (random.oneIn(2)) {
    const key = random.pick(KEYS);
    for (const state of ['down', 'up'] as const) await desktop.setKey(key, state);
  } else await desktop.type(random.pick(CHARACTERS), { intervalMs: 0, signal });
  await systemClock.sleep(PAUSE_MS, signal);
  return true;
}
