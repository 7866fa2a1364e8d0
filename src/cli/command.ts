export interface Flag {
  /** The value's name in the help, such as `DIR`. A flag without one is a switch. */
  readonly value?: string;
  readonly repeats?: true;
  readonly help: string;
}

export type Flags = Readonly<Record<string, Flag>>;

export type FlagValues<F extends Flags> = {
  readonly [Name in keyof F]?: F[Name] extends { repeats: true }
    ? string[]
    : F[Name] extends { value: string }
      ? string
      : boolean;
};

export interface Invocation<F extends Flags> {
  readonly flags: FlagValues<F>;
  readonly operands: readonly string[];
  /** Aborts, with an `Interrupted`, on SIGINT or SIGTERM. */
  readonly signal: AbortSignal;
}

export interface Command<F extends Flags = Flags> {
  /** As shown in the help, such as `[PATH...]`. A command without this takes none. */
  readonly operands?: string;
  readonly flags: F;
  /** Gives the exit status. A `UsageError` or `InvalidInput` exits 2, an `EnvironmentError` 3. */
  run(invocation: Invocation<F>): Promise<number>;
}

export function defineCommand<const F extends Flags>(command: Command<F>): Command<F> {
  return command;
}
