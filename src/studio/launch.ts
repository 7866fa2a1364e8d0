import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Written } from '../language/write.js';
import type { Host } from '../session/host.js';
import { loadSteps } from '../session/load-steps.js';
import type { Session } from '../session/session.js';
import { glance } from '../session/targets/scene.js';
import { systemClock } from '../system/clock.js';
import { UsageError } from '../system/errors.js';

const WINDOW_TIMEOUT_MS = 60_000;
const POLL_MS = 100;
/** A window may get its title just after it appears, and a splash screen goes again. */
const STEADY_POLLS = 4;
/** What the studio, a run or an editor puts beside a sequence. */
const OWN_FILE = /^(\..*|images|snapshots|sightloop-results|.*\.(ya?ml|unsaved)|.*~)$/;

export interface Launched {
  readonly step: Written;
  /** The id of its window, if it has opened one. */
  readonly window?: number;
  /** Those that it has written beside the sequence since the last call. */
  newFiles(): Promise<string[]>;
}

interface Place {
  readonly session: Session;
  readonly host: Host;
  readonly file: string;
}

/** A list if the line is plain words, since that works on every system; else it is left to the shell. */
export function commandOf(line: string): string | string[] {
  return /[^\p{L}\p{N}\s_./:=,@+-]|^\s*\w+=/u.test(line) ? line.trim() : line.trim().split(/\s+/);
}

/**
 * Starts a program as the file would. Its dialogs offer to save where it was started, so that is the temporary folder,
 * unless the line names something beside the sequence or the program fails there, as `npm start` does.
 */
export async function launch(line: string, place: Place, signal: AbortSignal): Promise<Launched> {
  const folder = path.dirname(place.file);
  const words = line.split(/[\s"'=;&|<>()]+/).filter((word) => word !== '' && !path.isAbsolute(word));
  const step = { launch: commandOf(line) };
  if (!words.some((word) => existsSync(path.join(folder, word)))) {
    const apart = { ...step, cwd: '${tempDir}' };
    try {
      return { step: apart, window: await start(apart, place, signal), newFiles: () => Promise.resolve([]) };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
  const known = new Set(await readdir(folder));
  const newFiles = async (): Promise<string[]> => {
    const names = (await readdir(folder)).filter((name) => !known.has(name) && !OWN_FILE.test(name));
    for (const name of names) known.add(name);
    return names;
  };
  return { step, window: await start(step, place, signal), newFiles };
}

async function start(
  step: Written,
  { session, host, file }: Place,
  signal: AbortSignal,
): Promise<number | undefined> {
  const run = async (steps: Written[]): Promise<void> => {
    const { failure } = await session.run(
      await loadSteps(steps, {}, { ...host, cwd: path.dirname(file) }, []),
      signal,
    );
    if (failure) throw new UsageError(failure.message);
  };
  const known = (await glance(session)).windows.map(({ id }) => id);
  await run([step]);

  const end = systemClock.now() + WINDOW_TIMEOUT_MS;
  let [title, polls]: [string | undefined, number] = [undefined, 0];
  while (!signal.aborted && systemClock.now() < end && session.desktop.windows && !session.isStill) {
    // A run reports the failure, which the session then forgets.
    if (session.crash !== undefined) await run([{ sleep: 0 }]);
    const { windows } = await glance(session);
    const window = windows.find((each) => !known.includes(each.id) && each.title.trim() !== '');
    [title, polls] = [window?.title, window && window.title === title ? polls + 1 : 0];
    if (window && polls >= STEADY_POLLS) return window.id;
    await systemClock.sleep(POLL_MS);
  }
  return undefined;
}
