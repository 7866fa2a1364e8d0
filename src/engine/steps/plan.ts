import type { Target } from '../../language/model.js';
import type { Point } from '../../vision/geometry.js';
import type { Context } from '../context.js';
import type { Input } from '../events.js';

/** An input that is ready to be sent: what the result will say of it, and how to send it. */
interface Gesture {
  readonly input: Input;
  readonly send: (context: Context) => Promise<void>;
}

/** What a step aims at, and its input once there is a point for each of those. */
export interface Plan<Targets extends readonly Target[] = readonly Target[]> {
  readonly targets: Targets;
  gestureAt(points: { [Index in keyof Targets]: Point }): Gesture;
}
