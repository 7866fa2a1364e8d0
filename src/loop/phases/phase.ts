import type { Agent } from '../agents/agent.js';
import type { FindingsFolder } from '../findings/folder.js';
import type { CheckDetails } from '../github/check-details.js';
import type { Forge } from '../github/forge.js';
import type { Journal } from '../journal.js';
import type { Pace } from '../pace.js';
import type { Settings } from '../settings/settings.js';
import type { PauseKind, State } from '../state.js';
import type { Store } from '../stores/store.js';

/** All that a phase works with. Whatever must outlast a crash is in `state`, and is saved before its effect. */
export interface PhaseContext {
  readonly settings: Settings;
  readonly state: State;
  readonly store: Store;
  readonly agent: Agent;
  readonly forge: Forge;
  readonly checkDetails: CheckDetails;
  /** If FINDINGS names one. */
  readonly findings: FindingsFolder | undefined;
  readonly journal: Journal;
  readonly pace: Pace;
  /** Wall time. */
  readonly now: () => number;
  readonly random: () => number;
}

/** How a phase ends. */
export type PhaseResult =
  /** The state has moved on to the next phase. */
  | { readonly kind: 'advanced' }
  | { readonly kind: 'merged'; readonly number: number; readonly commit: string; readonly byLoop: boolean }
  | { readonly kind: 'failed'; readonly message: string; readonly during?: 'session creation' | 'merge' }
  | { readonly kind: 'timedOut' }
  /** There is no task for a session. */
  | { readonly kind: 'finished'; readonly why: string }
  /** The session is left behind through no fault of the agent's, and a new one takes its place. */
  | { readonly kind: 'dropped'; readonly message: string }
  | { readonly kind: 'paused'; readonly cause: PauseKind; readonly reason: string };

/** Unreadable replies in a row, each after its retries, before the service is taken to be broken. */
export const MOST_MALFORMED = 3;
