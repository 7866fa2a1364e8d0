// What a session does for snapshots and video.
import { Halt } from '../engine/halt.js';
import type { Run } from '../engine/run.js';
import { writeMakingFolder } from '../system/atomic-file.js';
import { messageOf } from '../system/errors.js';
import { encodePng } from '../vision/image-file.js';
import type { Frame } from '../vision/vision.js';

const FRAME_INTERVAL_MS = 150;
/** On a driver that captures slowly, the steps still get most of its time. */
const REST_PER_CAPTURE = 4;

export async function writeBaseline(file: string, picture: Frame): Promise<void> {
  try {
    await writeMakingFolder(file, await encodePng(picture));
  } catch (error) {
    throw new Halt('WRITE_FAILED', messageOf(error)).fatal();
  }
}

/** Tells the listeners of the screen now, and of its changes between the steps' own looks. Gives what stops that. */
export function keepCapturing(run: Run): () => void {
  let isStopped = false;
  let cancel = (): void => undefined;
  const capture = async (isFirst: boolean): Promise<void> => {
    const start = run.clock.now();
    // A display that has gone is for the steps to report.
    const frame = await run.screen.frame().catch(() => undefined);
    if (!frame || isStopped) return;
    if (isFirst) run.emit({ type: 'frame', frame });
    const restMs = Math.max(FRAME_INTERVAL_MS, REST_PER_CAPTURE * (run.clock.now() - start));
    cancel = run.clock.after(restMs, () => void capture(false));
  };
  void capture(true);
  return () => {
    isStopped = true;
    cancel();
  };
}
