// What the timeline makes of the inputs: each with the screen before it, and with what it did to its control.
import type { Scene, SceneControl } from '../../session/targets/scene.js';
import type { Frame } from '../../vision/vision.js';
import type { RequestOf } from '../protocol.js';
import type { Stroke } from './line-edit.js';

export type Gesture = Click | Drag | Wheel | Press | Typing;

export interface Click {
  readonly kind: 'click';
  readonly input: RequestOf<'button'>;
  readonly before: Scene;
  readonly heldMs: number;
  /** The control that was clicked, or the combo box that was chosen from, once it has answered. */
  readonly after: Promise<SceneControl | undefined>;
  /** The screen after a click in a list or a menu. */
  readonly chosen?: Promise<Scene | undefined>;
}

export interface Drag {
  readonly kind: 'drag';
  readonly down: Click;
  /** As a click where the button was released. */
  readonly up: Click;
  readonly isStraight: boolean;
}

export interface Wheel {
  readonly kind: 'wheel';
  readonly input: RequestOf<'wheel'>;
  readonly before: Scene;
}

export interface Press {
  readonly kind: 'press';
  readonly keys: string;
  readonly before: Scene;
  /** The box that Space was pressed on, once it has answered. */
  readonly after: Promise<SceneControl | undefined>;
}

/** Characters and editing keys that went to one place. It is given again, with the same `before`, as it grows. */
export interface Typing {
  readonly kind: 'typing';
  readonly before: Scene;
  /** What had the keyboard. */
  readonly control?: SceneControl;
  readonly strokes: readonly Stroke[];
  /** After each stretch of characters. The last is after all the strokes. */
  readonly sightings: readonly Sighting[];
  /** What follows makes no use of where the caret is. */
  readonly leavesCaret: boolean;
}

export interface Sighting {
  readonly frame: Frame;
  /** Left out if it has gone. */
  readonly control?: SceneControl;
}
