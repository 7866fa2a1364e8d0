import type { Scene } from '../../session/targets/scene.js';
import type { Vision } from '../../vision/vision.js';
import type { Writer } from '../writer.js';
import type { Gesture } from './gestures.js';
import { KeySteps } from './key-steps.js';
import { PointerSteps } from './pointer-steps.js';
import { WrittenSteps, type Aimed } from './written-steps.js';

/** Turns gestures into steps. Calls come one at a time and in order, and may be well behind the input itself. */
export class Recorder {
  private readonly steps: WrittenSteps;
  private readonly pointer: PointerSteps;
  private readonly keys: KeySteps;

  constructor(writer: Writer, vision: Vision, secretFields: Set<string>) {
    this.steps = new WrittenSteps(writer);
    this.pointer = new PointerSteps(this.steps, writer, vision);
    this.keys = new KeySteps(this.steps, writer, vision, secretFields);
  }

  get aimed(): Aimed | undefined {
    return this.steps.last?.aimed;
  }

  /** Something else has acted or written, so nothing joins the last step. */
  begin(scene: Scene, opened?: number): void {
    this.keys.begin();
    this.steps.begin(scene, opened);
  }

  /** For a scene between gestures. */
  notice(scene: Scene): void {
    this.steps.notice(scene);
    this.keys.hideSecrets();
  }

  async record(gesture: Gesture): Promise<void> {
    const { pointer, keys } = this;
    keys.before(gesture);
    if (gesture.kind === 'click') await pointer.click(gesture);
    else if (gesture.kind === 'drag') await pointer.drag(gesture);
    else if (gesture.kind === 'wheel') await pointer.wheel(gesture);
    else if (gesture.kind === 'press') await keys.press(gesture);
    else await keys.type(gesture);
    keys.hideSecrets();
  }

  /** Gives the last step another target. */
  retarget(aimed: Aimed, target: unknown): void {
    this.steps.aim({ ...aimed, target, exact: undefined }, {}, aimed.entry);
  }
}
