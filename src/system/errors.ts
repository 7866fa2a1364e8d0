import { Interrupted } from './signals.js';

/** The caller asked for something that cannot be done as written. The command line exits 2. */
export class UsageError extends Error {}

/** The machine is at fault, not the input or the program under test. The command line exits 3. */
export class EnvironmentError extends Error {}

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'the disk quota is used up. Free some space',
  EFBIG: 'it is larger than the limit on the size of a file. Raise that limit',
  EROFS: 'the disk is read-only',
  EACCES: "permission is denied. Check the folder's permissions",
  EPERM: "it is not permitted. Check the folder's permissions, and that no program has the file open",
};

/** Why a write failed, with the remedy where one is known. */
export function whyNotWritten(error: unknown): string {
  return WRITE_FAULTS[codeOf(error) ?? ''] ?? messageOf(error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT`-style code of a Node error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** For the user: the message of an error that was foreseen or that the system gave, and the stack of a bug. */
export function explainError(error: unknown): string {
  const isForeseen = [UsageError, EnvironmentError, Interrupted].some((kind) => error instanceof kind);
  if (isForeseen || codeOf(error) !== undefined || !(error instanceof Error)) return messageOf(error);
  return `internal error, please report it: ${error.stack ?? error.message}`;
}
