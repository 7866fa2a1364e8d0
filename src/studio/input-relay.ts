import type { Point } from '../vision/geometry.js';
import { sendLive } from './live-input.js';
import type { Input } from './protocol.js';
import type { Recording } from './record/recording.js';
import type { Stage } from './stage.js';
import { Turns } from './turns.js';

export interface RelayEvents {
  /** A button, the wheel or a key has reached the display. */
  readonly onUse: () => void;
  readonly onError: (error: unknown) => void;
}

/** Takes the input of the pages to the display, in order, by way of the recording. */
export class InputRelay {
  /** Where it was last sent. */
  pointer?: Point;
  private readonly turns: Turns;
  private isDragging = false;

  constructor(
    private readonly stage: Stage,
    private readonly recording: () => Recording | undefined,
    private readonly events: RelayEvents,
  ) {
    this.turns = new Turns(events.onError);
  }

  /** Resolves when all that has come so far has been sent. */
  done(): Promise<void> {
    return this.turns.done();
  }

  /** A run holds input off. A launch keeps it for the program, but for the pointer while there is nothing to aim at. */
  take(input: Input, isRunning: boolean, launching: Promise<void> | undefined): void {
    const isRelease = input.type === 'button' && input.state === 'up';
    const isKept = launching && (!('x' in input) || this.stage.state.hasWindows);
    if (isRunning && !isKept && !isRelease) return;
    this.turns.take(async () => {
      await launching;
      await this.send(input);
    });
  }

  private async send(input: Input): Promise<void> {
    const [{ stage }, recording] = [this, this.recording()];
    const { session } = stage;
    // A drag needs its way, or the program takes it for a click.
    const isOvertaken = input.type === 'move' && this.turns.waiting > 2 && !this.isDragging;
    if (!session || !recording || stage.state.display !== 'ready' || isOvertaken) return;
    if (input.type === 'button') this.isDragging = input.state === 'down';
    await recording.pass(input, async () => {
      await sendLive(session.desktop, input);
      if ('x' in input) this.pointer = input;
      stage.expectChange();
    });
    if (input.type !== 'move') this.events.onUse();
  }
}
