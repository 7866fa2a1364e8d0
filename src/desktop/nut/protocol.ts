import type { Key } from '@nut-tree-fork/nut-js';
import type { Call as ChildCall } from '../../system/child-calls.js';
import type { Box, Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import type { Button, Direction } from '../desktop.js';

export type NutKey = keyof typeof Key;

export interface Shot {
  /** Where the captured monitor lies, in the pointer's units. */
  readonly monitor: Box;
  /** Left out if it is the same as the last one sent. */
  readonly frame?: Frame;
}

export interface NativeWindows {
  /** Topmost first, hidden ones included on some systems. Boxes are in the pointer's units. */
  readonly all: readonly {
    readonly id: number;
    readonly pid?: number;
    readonly title: string;
    readonly box: Box;
  }[];
  readonly active: number;
}

/** What the child process does with nut-js. */
export interface Operations {
  capture(): Promise<Shot>;
  move(to: Point): Promise<void>;
  position(): Promise<Point>;
  button(button: Button, state: 'down' | 'up'): Promise<void>;
  /** Two whole clicks of the left button. */
  doubleClick(): Promise<void>;
  scroll(direction: Direction, amount: number): Promise<void>;
  key(key: NutKey, state: 'down' | 'up'): Promise<void>;
  /** Exact only on macOS. */
  typeCharacter(character: string): Promise<void>;
  windows(): Promise<NativeWindows>;
  /** Whether the system agreed to it. */
  focus(id: number): Promise<boolean>;
}

export type Call = ChildCall<Operations>;
