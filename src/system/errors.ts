/** The caller asked for something that cannot be done as written. The command line exits 2. */
export class UsageError extends Error {}

/** The machine is at fault, not the input or the program under test. The command line exits 3. */
export class EnvironmentError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT`-style code of a Node error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
