// The parts of a desktop beyond its screen, which a private display can play itself.
import type { Environment } from '../../system/environment.js';
import type { NoAnswer } from '../no-answer.js';

export const SERVICE_NAMES = ['notifications', 'tray', 'opener'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

export interface Notification {
  readonly title: string;
  readonly body: string;
  /** The key `default` stands for a click on the notification itself. */
  readonly actions: readonly { readonly key: string; readonly label: string }[];
  /** It has been neither answered, replaced nor withdrawn. */
  readonly isOpen: boolean;
}

export interface Notifications {
  /** All that have been sent, oldest first. */
  sent(): Promise<readonly Notification[]>;
  /** Chooses the action with this key, or without one dismisses it. */
  answer(notification: Notification, key?: string): Promise<void>;
}

export interface TrayEntry {
  readonly label: string;
  readonly isEnabled: boolean;
  /** Opens its submenu, if it has one. */
  readonly open?: () => Promise<readonly TrayEntry[] | NoAnswer>;
  readonly choose: () => Promise<void>;
}

export interface TrayIcon {
  /** Its title, and the title and the text of its tooltip, as far as it has them. */
  readonly texts: readonly string[];
  /** Left out if it offers nothing but its menu. */
  readonly click?: () => Promise<void>;
  openMenu(): Promise<readonly TrayEntry[] | NoAnswer>;
}

export interface Tray {
  /** Those that show. `limitMs` is for each question to a program, here and in its menus. */
  icons(limitMs: number): Promise<readonly TrayIcon[] | NoAnswer>;
}

export interface Opener {
  /** The addresses and paths that programs have asked to have opened, oldest first. */
  opened(): Promise<readonly string[]>;
}

export interface ServiceTypes {
  notifications: Notifications;
  tray: Tray;
  opener: Opener;
}

/** None runs until it is asked for, so a sequence that does not use one can launch its own. */
export interface DesktopServices {
  /** Starts it, the first time. */
  get<Name extends ServiceName>(name: Name): Promise<ServiceTypes[Name]>;
  /** A program's environment, with what leads it to the services that have been started. */
  readonly leadTo: (env: Environment) => Environment;
}
