import type { Kind } from './result.js';

export interface Progress {
  readonly phase: 'searching' | 'shrinking' | 'confirming' | 'touring' | 'done';
  /** When its time is up, by `performance.now()`, if it has a limit. */
  readonly endsAt?: number;
  readonly used: number;
  readonly controls: number;
  readonly findings: number;
  /** Given once for each, when it is first seen. */
  readonly found?: { readonly kind: Kind; readonly title: string };
}
