import type { Place } from '../language/model.js';

/** A snapshot step that has matched or written a baseline. */
export interface BaselineUse {
  readonly file: string;
  readonly name: string;
  readonly sequenceId: string;
  readonly place: Place;
  /** Settles once the file holds this step's picture. */
  readonly written?: Promise<unknown>;
}

/** Which steps of a whole run rely on which baseline. If a later step rewrote one, no run after that could pass. */
export class Baselines {
  private uses: BaselineUse[] = [];

  /** Letter case is ignored, as the disks of macOS and Windows ignore it. */
  firstUse(file: string): BaselineUse | undefined {
    return this.uses.find((use) => use.file.toLowerCase() === file.toLowerCase());
  }

  add(use: BaselineUse): void {
    if (!this.uses.some(({ file, sequenceId }) => file === use.file && sequenceId === use.sequenceId))
      this.uses.push(use);
  }

  /** Lets the retry of a sequence replace what its failed attempt wrote. */
  forget(sequenceId: string): void {
    this.uses = this.uses.filter((use) => use.sequenceId !== sequenceId);
  }
}
