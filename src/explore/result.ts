// What explore.json holds. Its paths are relative to the results folder.
import { createHash } from 'node:crypto';

export const FORMAT_VERSION = 1;
export const FINDINGS_FOLDER = 'findings';

/** The gravest first. */
export const KINDS = ['crash', 'hang', 'error', 'critical', 'unnamed'] as const;
export type Kind = (typeof KINDS)[number];

export interface Finding {
  /** The kind and a digest of the cause, such as `crash-1a2b3c4d`. */
  readonly id: string;
  readonly kind: Kind;
  /** It came again in two replays. A kind that is not replayed always is. */
  readonly confirmed: boolean;
  /** `--known` lists it. */
  readonly known: boolean;
  readonly title: string;
  /** The sequence of a confirmed crash, hang or error. */
  readonly file?: string;
  /** The text of that file, or for any other finding of the one that led there. */
  readonly sequence?: string;
  readonly picture?: string;
  /** What the program printed about it. */
  readonly output: string;
}

/** A window, or a page of one. */
export interface Screen {
  readonly title: string;
  readonly picture?: string;
  /** The controls that were first seen there. */
  readonly used: readonly string[];
  readonly unused: readonly string[];
}

export interface Exploration {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly status: 'Succeeded' | 'Failed' | 'Canceled';
  /** Why the program could not be explored, or the tour not be written. */
  readonly error?: string;
  readonly program: string;
  readonly seed: number;
  readonly durationMs: number;
  readonly findings: readonly Finding[];
  readonly reached: {
    readonly windows: number;
    readonly controls: number;
    readonly used: number;
    /** Of the search alone. */
    readonly actions: number;
  };
  readonly screens: readonly Screen[];
}

export const ID_PATTERN = new RegExp(`^(${KINDS.join('|')})-[0-9a-f]{8}$`);

export function idOf(kind: Kind, cause: string): string {
  return `${kind}-${createHash('sha256').update(cause).digest('hex').slice(0, 8)}`;
}

/** These kinds are replayed and shrunk, and can fail the run. */
export function isGrave(kind: Kind): boolean {
  return kind === 'crash' || kind === 'hang' || kind === 'error';
}

/** It fails the run. */
export function isNew({ kind, confirmed, known }: Finding): boolean {
  return isGrave(kind) && confirmed && !known;
}

export function exitStatusOf({ status }: Exploration): 0 | 1 {
  return status === 'Succeeded' ? 0 : 1;
}
