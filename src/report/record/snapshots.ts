import type { RunEvent, Snapshot } from '../../engine/events.js';
import { encodePng } from '../../vision/image-file.js';
import { drawDifference } from '../../vision/snapshot.js';
import type { SnapshotResult } from '../result.js';
import type { EvidenceFolder } from './evidence-folder.js';
import { sizeOf } from './failure.js';

const PICTURES = ['baseline', 'actual', 'difference'] as const;

interface Kept {
  readonly result: SnapshotResult;
  /** Compressed at once, so that many do not fill the memory. */
  readonly pictures: Partial<Record<(typeof PICTURES)[number], Promise<Uint8Array>>>;
}

/** For each baseline, the last snapshot that did not equal it. */
export class Snapshots {
  private readonly kept = new Map<string, Kept>();
  private readonly seen = new WeakSet<Snapshot>();

  constructor(private readonly keepsPictures: boolean) {}

  add(event: RunEvent): void {
    if (event.type === 'snapshotUpdated') this.keep(event.snapshot);
    if (event.type === 'snapshotMatched' && !this.isUpdated(event.baselineFile))
      this.kept.delete(event.baselineFile);
    if (event.type === 'stepEnd') this.keep(event.failure?.snapshot);
  }

  /** A failure brings its snapshot to each step and block that it passes. */
  keep(snapshot: Snapshot | undefined): void {
    if (!snapshot || this.seen.has(snapshot)) return;
    this.seen.add(snapshot);
    const { name, outcome, baselineFile, baseline, actual, difference } = snapshot;
    // The first picture is in the baseline now, and a second under its name is no candidate for that.
    if (this.isUpdated(baselineFile)) return;
    const result = {
      name,
      outcome,
      baselineFile,
      size: sizeOf(actual),
      baselineSize: baseline && sizeOf(baseline),
      differentPixels: difference?.pixels,
      differenceBox: difference?.box,
    };
    const pictures = this.keepsPictures && {
      baseline: baseline && encodePng(baseline),
      actual: encodePng(actual),
      difference: difference && encodePng(drawDifference(actual, difference)),
    };
    this.kept.set(baselineFile, { result, pictures: pictures || {} });
  }

  async save(folder: EvidenceFolder): Promise<SnapshotResult[] | undefined> {
    const results: SnapshotResult[] = [];
    for (const { result, pictures } of this.kept.values()) {
      const files: Partial<Record<keyof Kept['pictures'], string>> = {};
      for (const kind of PICTURES) {
        const bytes = await pictures[kind];
        if (bytes) files[kind] = folder.saveImage(`${kind}-${result.name}`, bytes);
      }
      results.push({ ...result, ...files });
    }
    return results.length > 0 ? results : undefined;
  }

  private isUpdated(baselineFile: string): boolean {
    return this.kept.get(baselineFile)?.result.outcome === 'updated';
  }
}
