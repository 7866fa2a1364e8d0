// The `snapshot` step: waits until a part of the screen looks like its baseline.
import path from 'node:path';
import type { Sequence, StepOf } from '../../language/model.js';
import { codeFor, spelledAsOnDisk } from '../../language/paths.js';
import { baselineName } from '../../language/snapshots.js';
import { quote } from '../../language/values.js';
import { counted } from '../../system/counting.js';
import { FileError } from '../../system/files.js';
import { grown, intersection, wholeOf, type Box, type Size } from '../../vision/geometry.js';
import { decodeFrame } from '../../vision/image-file.js';
import { compareSnapshot, takeSnapshot, type Mask } from '../../vision/snapshot.js';
import { ImageError, type Frame } from '../../vision/vision.js';
import type { BaselineUse } from '../baselines.js';
import type { Context } from '../context.js';
import type { Evidence, Snapshot } from '../events.js';
import { Halt, inSeconds, Miss } from '../halt.js';
import { clearPointer } from '../observe.js';
import { areaOf } from '../sight/area.js';
import { search } from '../sight/search.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { Carets } from './carets.js';

const MAX_BASELINE_BYTES = 256 * 2 ** 20;
/** A text's box is on its ink, and its smoothing reaches a little further. */
const MASK_MARGIN = 2;

type Step = StepOf<'snapshot'>;

/** What one look saw of the region. */
interface Cut {
  readonly frame: Frame;
  readonly region: Box;
  readonly masks: readonly Mask[];
}

export async function snapshot(step: Step, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const name = variables.fill(step.title);
  const file = path.join(step.folder, baselineName(name, run.sequence.combination));
  const baselineFile = `${step.shownFolder}/${path.basename(file)}`;
  const subject = `snapshot ${quote(name)}`;
  const earlier = run.baselines.firstUse(file);
  if (earlier && earlier.file !== file && run.writeBaseline) {
    const message = `${subject} and ${quote(earlier.name)} (${placeOf(earlier)}) differ only in letter case, so they are one file on macOS and Windows. Rename one`;
    throw new Halt('INVALID_VALUE', message).fatal();
  }
  await earlier?.written;
  const stored = await readBaseline(file, baselineFile, attempt.context);
  const baseline = stored instanceof Halt ? undefined : stored;
  const update = run.sequence.screenshots && !earlier ? run.writeBaseline : undefined;
  const advice = earlier
    ? `The baseline is the picture that ${quote(earlier.name)} took earlier (${placeOf(earlier)}). If both are right, give each its own name, with a variable if it is one step`
    : adviceOf(run.sequence, baseline !== undefined);
  const carets = new Carets(attempt.context);
  const describe = (cut: Cut, outcome: Snapshot['outcome']): Snapshot => ({
    name,
    baselineFile,
    outcome,
    baseline,
    actual: takeSnapshot(cut.frame, cut.region, cut.masks),
    difference: baseline && compareSnapshot(baseline, cut.frame, cut.region, cut.masks, carets.isCaret),
  });
  const evidenceOf = (cut: Cut, outcome: Snapshot['outcome']): Evidence => ({
    frame: cut.frame,
    region: cut.region,
    snapshot: describe(cut, outcome),
  });

  // Where it last clicked, the pointer leaves a hover look, a tooltip or a brush's outline.
  await clearPointer(attempt.context);
  const stillness = new BaselineStillness(step, attempt);
  // At rest, or a picture that the last input is about to spoil would pass.
  const changed = await attempt.untilAtRest(async (viewpoint) => {
    const cut = await cutOf(step, viewpoint);
    if (cut instanceof Miss) return stillness.interrupted(cut);
    const change =
      baseline && (await carets.compare((isCaret) => changeOf(baseline, cut, step, isCaret), viewpoint.view));
    if (baseline && change === undefined) return undefined;
    if (baseline && !update) {
      return new Miss(`${subject} did not come to equal its baseline`, {
        code: 'SNAPSHOT_MISMATCH',
        detail: `${change ?? ''}. ${advice}`,
        evidence: () => Promise.resolve(evidenceOf(cut, 'mismatch')),
      });
    }
    if ((await stillness.holds(cut, viewpoint.view.takenAt)) || (!update && attempt.isLastLook)) return cut;
    return new Miss(`${subject} did not stay still for ${inSeconds(stillness.neededMs)}`, {
      detail: 'no baseline was written. Leave out what moves with "mask"',
      evidence: () => Promise.resolve({ frame: cut.frame, region: cut.region }),
    });
  }, 'started');

  // Another worker has come to rely on this baseline in the meantime.
  if (run.writeBaseline && !earlier && run.baselines.firstUse(file)) return snapshot(step, attempt);
  const use = { file, name, sequenceId: run.sequence.id, place: step.place };
  if (changed && update) {
    const updated = describe(changed, 'updated');
    const written = update(file, updated.actual);
    run.baselines.add({ ...use, written });
    await written;
    run.emit({ type: 'snapshotUpdated', step, snapshot: updated });
  } else if (changed && stored instanceof Halt) {
    const outcome = stored.code === 'SNAPSHOT_MISSING' ? 'missing' : 'damaged';
    throw new Halt(stored.code, `${subject}: ${stored.message}. ${advice}`, evidenceOf(changed, outcome));
  } else {
    run.baselines.add(use);
    run.emit({ type: 'snapshotMatched', step, baselineFile });
  }
}

function placeOf({ sequenceId, place }: BaselineUse): string {
  return `sequence ${quote(sequenceId)}, ${place.file}:${place.line}`;
}

function adviceOf({ screenshots, secrets }: Sequence, hasBaseline: boolean): string {
  if (!screenshots) {
    const remedy =
      secrets.length > 0
        ? 'the default beside secrets. If no secret is on this screen, set "screenshots: on"'
        : 'which a session of the library has unless it is given "out" or "updateSnapshots"';
    return `No picture is kept or written with "screenshots: off", ${remedy}`;
  }
  return `If the ${hasBaseline ? 'change is meant' : 'picture in the report is right'}, give these results to "sightloop accept"`;
}

/** Gives the failure that a baseline which is missing or damaged means, unless it is updated. */
async function readBaseline(file: string, name: string, { run }: Context): Promise<Frame | Halt> {
  try {
    const bytes = await run.files.read(await spelledAsOnDisk(file, run.files), MAX_BASELINE_BYTES);
    return await decodeFrame({ name, bytes });
  } catch (error) {
    if (error instanceof ImageError) return new Halt(error.code, error.message);
    if (!(error instanceof FileError)) throw error;
    if (error.kind === 'missing') return new Halt('SNAPSHOT_MISSING', `there is no baseline ${name}`);
    throw new Halt(codeFor(error), `the baseline ${name} ${error.message}`);
  }
}

async function cutOf(step: Step, viewpoint: Viewpoint): Promise<Cut | Miss> {
  const area = step.region && (await areaOf(step.region, viewpoint));
  if (area instanceof Miss) return area;
  const frame = await viewpoint.view.frame();
  const windows = area ? [] : await viewpoint.view.windows();
  const window = windows.find(({ active }) => active);
  const region = area?.visible ?? (window && intersection(window.box, wholeOf(frame))) ?? wholeOf(frame);

  const masks: Mask[] = [];
  for (const mask of step.masks) {
    const found = await ('kind' in mask
      ? search(mask, { ...viewpoint, region: step.region })
      : areaOf(mask, viewpoint));
    // What is not there needs no mask.
    if (found instanceof Miss) continue;
    if ('visible' in found) masks.push(found.visible);
    else masks.push(...found.matches.map((match) => ({ ...grown(match, MASK_MARGIN), isFound: true })));
  }
  return {
    frame,
    region,
    masks: masks.map((mask) => ({ ...mask, x: mask.x - region.x, y: mask.y - region.y })),
  };
}

/** How the cut differs from a picture by more than the step allows, if it does. */
function changeOf(
  picture: Frame,
  { frame, region, masks }: Cut,
  { maxDiffPixels }: Step,
  isCaret?: (bar: Box) => boolean,
): string | undefined {
  const sizeOf = ({ width, height }: Size): string => `${width}x${height}`;
  if (picture.width !== region.width || picture.height !== region.height)
    return `it is ${sizeOf(region)}, and the baseline ${sizeOf(picture)}`;
  const difference = compareSnapshot(picture, frame, region, masks, isCaret);
  if (!difference || difference.pixels <= maxDiffPixels) return undefined;
  const allowed = maxDiffPixels > 0 ? `, and ${maxDiffPixels} may` : '';
  return `${counted(difference.pixels, 'pixel')} changed${allowed}`;
}

/** Compares with where the stillness began, not with the last look, so that slow drift adds up. */
class BaselineStillness {
  readonly neededMs: number;
  private since?: { readonly picture: Frame; readonly at: number };

  constructor(
    private readonly step: Step,
    private readonly attempt: StepAttempt,
  ) {
    const { isStill, times } = attempt.context.run;
    this.neededMs = isStill ? 0 : times.baseline;
  }

  interrupted(miss: Miss): Miss {
    this.since = undefined;
    return miss;
  }

  async holds(cut: Cut, takenAt: number): Promise<boolean> {
    if (!this.since || changeOf(this.since.picture, cut, this.step) !== undefined) {
      this.since = { picture: takeSnapshot(cut.frame, cut.region, cut.masks), at: takenAt };
    }
    const leftMs = this.since.at + this.neededMs - takenAt;
    if (leftMs <= 0 || !this.attempt.isLastLook) return leftMs <= 0;
    // The time that the picture has to stay still for is not time spent waiting for it to stop.
    const { deadline, run } = this.attempt.context;
    await deadline.sleep(leftMs);
    return changeOf(this.since.picture, { ...cut, frame: await run.screen.frame() }, this.step) === undefined;
  }
}
