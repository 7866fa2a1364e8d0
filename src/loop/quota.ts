import type { State } from './state.js';
import { utcDay } from './time.js';

export function quotaUsed(state: State, now: number): number {
  return state.quota_reset_date === utcDay(now) ? state.quota_used : 0;
}

/** Moves the count to the present day, and adds to it. */
export function spendQuota(state: State, now: number, sessions: number): void {
  state.quota_used = quotaUsed(state, now) + sessions;
  state.quota_reset_date = utcDay(now);
}
