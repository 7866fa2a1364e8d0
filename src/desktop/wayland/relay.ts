// The notes that the driver and wayland-relay.py exchange.
import type { Box } from '../../vision/geometry.js';

/** A window or a popup, as its program last drew it. */
export interface Surface {
  readonly id: number;
  readonly pid: number;
  readonly shown: boolean;
  /** The id of what a popup or a dialog belongs to. */
  readonly parent?: number | null;
  /** The part of its picture that is not shadow. */
  readonly geometry?: Box;
  /** Where a popup is, from its parent's corner. */
  readonly popup?: Box;
}

export type Wish = 'maximize' | 'restore' | 'minimize';

export type FromRelay =
  | ({ readonly kind: 'surface' } & Surface)
  | { readonly kind: 'gone'; readonly id: number }
  | { readonly kind: 'wish'; readonly id: number; readonly wish: Wish }
  | { readonly kind: 'pong'; readonly serial: number };

export type ToRelay =
  /** Sends the file, open, with the next request. */
  | { readonly kind: 'file'; readonly path: string }
  /** Likewise a connection to this socket. */
  | { readonly kind: 'socket'; readonly path: string }
  /** What the file holds now is handed to each program that pastes from this source. */
  | { readonly kind: 'source'; readonly source: number; readonly path: string }
  | { readonly kind: 'ping'; readonly id: number; readonly serial: number }
  /** Whether the window is told that it is maximised, a state that sway does not have. */
  | { readonly kind: 'maximized'; readonly id: number; readonly maximized: boolean };
