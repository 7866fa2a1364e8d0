import type { State } from '../state.js';

export const FOLDER = '.jules';
export const STATE_FILE = 'state.json';
export const LOG_FILE = 'log.jsonl';

/** Another run is at work on the same state. */
export class Superseded extends Error {
  constructor() {
    super('another run is at work on this state');
  }
}

/** Keeps the state together with the journal's unsaved lines. Any call may throw a `StateError`. */
export interface Store {
  /** Where the state is, for people. */
  readonly place: string;
  /** Changes nothing. */
  read(): Promise<State>;
  /** Makes this run the only one that acts, or throws `Superseded`. Gives the state as it is by then. */
  acquire(): Promise<State>;
  /** Once this resolves, the state and the lines survive a crash: both, or before that neither. */
  save(state: State): Promise<void>;
  /** Makes sure that this run may act for some minutes more. Saves as well, if that is cheap or needed. */
  keep(state: State): Promise<void>;
  /** Saves, and lets the next run act. */
  release(state: State): Promise<void>;
}
