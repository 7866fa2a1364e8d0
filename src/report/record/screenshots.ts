import { encodePng } from '../../vision/image-file.js';
import type { Frame } from '../../vision/vision.js';
import type { Attempt, Screenshot } from '../result.js';
import type { EvidenceFolder } from './evidence-folder.js';

const MOST_SCREENSHOTS = 500;

/** The pictures that `screenshot` steps ask for, written while the steps go on. */
export class Screenshots {
  private readonly saved: Screenshot[] = [];
  private readonly pictures = new WeakMap<Frame, Promise<Uint8Array>>();
  private readonly writes: Promise<unknown>[] = [];
  private omitted = 0;

  constructor(private readonly folder: EvidenceFolder) {}

  add(name: string, frame: Frame): void {
    if (this.saved.length >= MOST_SCREENSHOTS) {
      this.omitted++;
      return;
    }
    const image = this.folder.reserve(name.replace(/\.png$/i, ''), 'png');
    const picture = this.pictures.get(frame) ?? encodePng(frame);
    this.pictures.set(frame, picture);
    this.saved.push({ name, image });
    this.writes.push(picture.then((bytes) => this.folder.write(image, bytes)));
  }

  async save(): Promise<Pick<Attempt, 'screenshots' | 'screenshotsOmitted'>> {
    await Promise.all(this.writes);
    return this.saved.length > 0 ? { screenshots: this.saved, screenshotsOmitted: this.omitted } : {};
  }
}
