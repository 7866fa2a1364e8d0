import type { Environment } from '../system/environment.js';
import { EnvironmentError } from '../system/errors.js';
import type { Box, Point, Size } from '../vision/geometry.js';
import type { Frame } from '../vision/vision.js';
import type { Key } from './keys.js';
import type { NoAnswer } from './no-answer.js';
import type { DesktopServices } from './services/services.js';

export type Button = 'left' | 'middle' | 'right';
export type Direction = 'up' | 'down' | 'left' | 'right';

export interface DesktopWindow {
  readonly id: number;
  readonly title: string;
  /** The client area, without the frame. */
  readonly box: Box;
  /** It has the keyboard. */
  readonly active: boolean;
  /** Of its program, where the window tells. */
  readonly pid?: number;
  /** The id of the window that it is a dialog of, where the driver knows. */
  readonly parent?: number;
  /** It has told the window manager that it must be answered first. */
  readonly modal?: true;
  /** The corner of its picture, shadow included. Given where a program is not told its place on the screen. */
  readonly origin?: Point;
}

/** The display that a driver is to open. */
export interface DisplayAccess {
  /** The environment that leads to it: DISPLAY, above all. */
  readonly env: Environment;
  /** Its MIT-MAGIC-COOKIE-1, when that is not in the user's authority file. */
  readonly cookie?: Buffer;
  /** Aborts, with a `DisplayError`, when a program that the display needs has ended. */
  readonly lost?: AbortSignal;
  /** It is removed once the driver has closed, so nothing on it needs putting back. */
  readonly temporary?: boolean;
}

/** The capability to tell the windows apart. */
export interface Windows {
  /** The visible windows, topmost first. */
  list(): Promise<readonly DesktopWindow[]>;
  /** Asks for the window to be raised and given the keyboard; `list` shows when that has happened. */
  focus(window: DesktopWindow): Promise<void>;
  /** How long ago a program last made a window. That comes well before it shows, most of all on a busy machine. */
  sinceCreatedMs?(): number;
  /** Those that `focus` can restore. */
  minimised?(): Promise<readonly DesktopWindow[]>;
  /**
   * Resolves once the window's program has handled all the input sent so far, or has gone. Gives false if it has not
   * after `limitMs`, and nothing if it cannot be asked.
   */
  answers?(window: DesktopWindow, limitMs: number): Promise<boolean | undefined>;
  /** Sends the window an event that changes nothing, but wakes a program that waits for input. False if it has gone. */
  nudge?(window: DesktopWindow): Promise<boolean>;
  /** The processes that carry input to the programs and draw their answers, where they are known. */
  displayProcesses?(): Promise<readonly number[]>;
  /** These windows with their frames, and the popups among them, topmost first. */
  layers?(windows: readonly DesktopWindow[]): Promise<readonly Layer[]>;
  readonly manager?: WindowManager;
}

export interface LayerBox extends Box {
  /** On Wayland a popup may reach beyond the screen. This is all of it, and the box is the part that shows. */
  readonly whole?: Box;
}

export interface Layer {
  readonly box: LayerBox;
  /** The id of the window. A menu, a list or a tooltip has none. */
  readonly window?: number;
}

/** The capability to arrange windows. Each of these only asks. */
export interface WindowManager {
  close(window: DesktopWindow): Promise<void>;
  maximize(window: DesktopWindow): Promise<void>;
  isMaximized(window: DesktopWindow): Promise<boolean>;
  minimize(window: DesktopWindow): Promise<void>;
  isFullscreen(window: DesktopWindow): Promise<boolean>;
  /** Of its client area. */
  resize(window: DesktopWindow, size: Size): Promise<void>;
  /** Likewise. */
  move(window: DesktopWindow, corner: Point): Promise<void>;
}

export interface Clipboard {
  /** Empty if it holds no text. The program that holds the text has `limitMs` to hand it over. */
  read(limitMs: number): Promise<string | NoAnswer>;
  write(text: string): Promise<void>;
  /** Whether a program has fetched what was last written, where the driver can know. */
  wasRead?(): boolean;
}

export interface Typing {
  readonly intervalMs: number;
  /** Awaited before each key but the first. Its rejection stops the typing. */
  readonly between?: () => Promise<void>;
  /** Stops the typing between two keys, rejecting with the signal's reason. */
  readonly signal: AbortSignal;
}

/**
 * A screen, a pointer and a keyboard. Points and boxes are in the pixels of a capture; a driver maps them to
 * its own scale and origin. Input has reached the display when its promise resolves; over a network, a press only
 * when that of its release does.
 */
export interface Desktop {
  /** Gives the same object again for as long as the driver knows that the screen has not changed. */
  capture(): Promise<Frame>;
  /** Where the driver is told of changes: resolves once the screen may differ from that frame, or after `limitMs`. */
  untilChanged?(frame: Frame, limitMs: number, signal: AbortSignal): Promise<void>;
  /** Where a program draws only when the compositor tells it to: resolves once all that wait for that have been told. */
  untilNextFrame?(): Promise<void>;
  movePointer(to: Point): Promise<void>;
  /** Why the pointer cannot be moved just now, on a display that may have only a keyboard. */
  whyNoPointer?(): string | undefined;
  /** Absent where the driver cannot know. */
  pointerPosition?(): Promise<Point>;
  /** Absent where the driver cannot see the pointer's shape. */
  isPointerArrow?(): Promise<boolean>;
  /** @param isMidClick Another press follows, which must come soon enough to make a double click. */
  setButton(button: Button, state: 'down' | 'up', isMidClick?: boolean): Promise<void>;
  /** The press and the release as one, where the driver can keep a program from answering in between. */
  click?(button: Button): Promise<void>;
  /** Both clicks of the left button, where a double click is more than two clicks in a row. */
  doubleClick?(): Promise<void>;
  scroll(direction: Direction, notches: number): Promise<void>;
  setKey(key: Key, state: 'down' | 'up'): Promise<void>;
  /** Types exactly this text on any layout. `\n` is Enter and `\t` is Tab. */
  type(text: string, typing: Typing): Promise<void>;
  /** Absent where the driver cannot know. A step that needs it then fails with `UNSUPPORTED`. */
  readonly windows?: Windows;
  readonly clipboard?: Clipboard;
  /** Only on a private display. */
  readonly services?: DesktopServices;
  /** Releases every key and button still held, and disconnects. Never rejects. */
  close(): Promise<void>;
}

/** The display is missing, refuses us or has gone. The message names the cause and the fix. */
export class DisplayError extends EnvironmentError {}

/** What a blanked screen looks like, but so does an empty desktop. */
export function isBlack({ data }: Frame): boolean {
  return data.every((byte, index) => byte === 0 || index % 4 === 3);
}
