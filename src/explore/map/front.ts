// What can be used just now: the window in front, or the popup that is open over it.
import type { Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Written } from '../../language/write.js';
import type { Box } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';

export interface Widget {
  /** `text` is words in a window that has no tree, and `window` is the window itself. */
  readonly role: Role | 'text' | 'window';
  readonly name: string;
  /** Tells it from the others of its window, in any visit. */
  readonly key: string;
  /** What finds it and no other on this screen. */
  readonly target: Written | string;
  readonly box: Box;
  /** The tabs that it lies behind. */
  readonly page: string;
  readonly isOn?: boolean;
  /** Of a `text`: it looks like a check box or a radio button. */
  readonly hasTick?: boolean;
  /** Of a row, a tab or a radio button: the key of the first of its kind beside it. */
  readonly first?: string;
  /** It has no name, label or description. */
  readonly isUnnamed?: boolean;
  /** Each costs a question, so they are asked only of a widget that is new. */
  readonly details?: () => Promise<Details>;
}

export interface Details {
  readonly range?: { readonly min: number; readonly max: number };
  /** Of a combo box, but for the one that it has. */
  readonly options?: readonly string[];
}

/** Of a menu or a list that is open. */
export interface Entry {
  readonly name: string;
  readonly role: 'menuitem' | 'listitem';
  readonly isEnabled: boolean;
}

export interface Contents {
  /** Those that are enabled, in reading order. */
  readonly widgets: readonly Widget[];
  /** Given while a popup is open. The widgets are then the popup's own. */
  readonly entries?: readonly Entry[];
  /** The tabs that are selected. */
  readonly page: string;
}

export interface Front extends Contents {
  readonly window: DesktopWindow;
  /** The part of its title that lasts. Empty if none does. */
  readonly title: string;
  /** Topmost first. */
  readonly windows: readonly DesktopWindow[];
  readonly frame: Frame;
  /** A control that `--avoid` names is showing, so no input may go where it is not aimed. */
  readonly hasAvoided: boolean;
  /** It belongs to another program, such as a browser that a link has started. */
  readonly isForeign: boolean;
}

/** A field that is higher than this holds a document. */
export const HIGHEST_LINE = 64;

/** The same for `Untitled 1` and `*Untitled 2`. */
export function generalised(name: string): string {
  return name.replace(/\d+/g, '#').replace(/^[*•]\s*|\s*[*•]$/g, '');
}

/** The window of a target, where the same control may show in another. */
export function regionAmong(windows: readonly DesktopWindow[]): Written | undefined {
  return windows.length > 1 ? { window: 'active' } : undefined;
}
