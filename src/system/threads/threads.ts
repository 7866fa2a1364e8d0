// What a system tells from outside about the threads of a program.

export type Doing =
  /** Or wants to, or waits for the disk. */
  | 'running'
  /** For events, or for its next task. */
  | 'waiting'
  /** Only time can wake it. */
  | 'asleep'
  /** On a lock, with a time limit. That is how Java sleeps, and also how an idle thread may wait. */
  | 'pausing'
  /** In a call that waits for one thing: a child, a pipe, a socket. */
  | 'blocked'
  /** It is not running, and the system tells no more. */
  | 'unknown';

export interface Thread {
  readonly id: number;
  readonly name: string;
  readonly pid: number;
  /** The process that started its process. */
  readonly parent: number;
  /** If its process has a window, this is the thread that handles the input. */
  readonly isInterface: boolean;
  /** It runs the scripts of a web page, which takes its input only between them, though its window answers. */
  readonly isPage?: boolean;
  /** Waiting for something else looks just like waiting for input. But if it is free, any event wakes it. */
  readonly mayBeHeld?: boolean;
  readonly doing: Doing;
  /** It grows whenever the thread has run. */
  readonly cpuMs: number;
  /** Its process has a network connection, so it may be waiting for a reply that no timer tells of. */
  readonly isConnected?: boolean;
  /** When its wait ends by itself, on the clock. A wait that began between two samples is known only so far. */
  readonly wakes?: { readonly earliest: number; readonly latest: number };
}

export interface ThreadWatch {
  /**
   * The threads of these processes and of all their descendants. Nothing if they are too many to read quickly.
   * A process that is hidden or has ended is left out.
   */
  ofPrograms(pids: readonly number[]): readonly Thread[] | undefined;
  /** Whether any of these processes, without its descendants, is running. */
  isRunning(pids: readonly number[]): boolean;
}

/** Past these, reading them all would hold up a look. */
export const MOST_PROCESSES = 200;
export const MOST_THREADS = 1000;
