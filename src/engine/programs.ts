import { DisplayError, type DesktopWindow } from '../desktop/desktop.js';
import type { ExpectedExit } from '../language/expected-exits.js';
import type { Program, Step } from '../language/model.js';
import { resolvePath } from '../language/paths.js';
import { quote } from '../language/values.js';
import { remedyForOutput } from '../system/confinement.js';
import { unlessAborted } from '../system/abort.js';
import { codeOf, messageOf } from '../system/errors.js';
import type { Environment } from '../system/environment.js';
import type { Files } from '../system/files.js';
import {
  describeExit,
  type Descendant,
  type Exit,
  type RunningProcess,
  type StartProcess,
} from '../system/process.js';
import { unsupported } from './capabilities.js';
import type { Deadline } from './deadline.js';
import { NamedProgram, statusOf } from './desk/named-program.js';
import type { Listener } from './events.js';
import { Halt } from './halt.js';
import type { Variables } from './variables.js';

const LISTED_EXITS = 3;
const QUOTED_OUTPUT_CHARS = 2000;
const MAX_STORED_OUTPUT_CHARS = 16 * 2 ** 20;
/** Linux refuses to start a program if one of its variables is longer than 128 KiB. */
const MAX_VARIABLE_BYTES = 120_000;

export interface ProgramHost {
  readonly startProcess: StartProcess;
  /** Its programs inherit nothing of `env`. Left out where the display is not private. */
  readonly startInSandbox?: StartProcess;
  readonly forcesSandbox?: boolean;
  readonly files: Files;
  /** What programs inherit. */
  readonly env: Environment;
  readonly emit: Listener;
}

type ProgramStep = Step & { readonly program: Program; readonly as?: string };

interface Started extends RunningProcess {
  /** With the end of its output. */
  readonly describeExit: (exit: Exit) => string;
  /** The failure that this exit means, if any. */
  readonly failureOf: (exit: Exit) => Halt | undefined;
}

interface Launch {
  /** Fails the sequence, unless its steps have allowed for this exit. */
  readonly report: (halt: Halt | undefined, exit: Exit) => void;
  readonly named?: NamedProgram;
}

/** The programs of one session. What a command leaves running in the background is ended with them. */
export class Programs {
  /** Aborts, with a `Halt`, when a launched program fails. It is replaced once that has been reported. */
  crash = new AbortController();
  /** How the last few launched programs ended, for a message about a window that is missing. */
  ended: readonly string[] = [];
  hasLaunched = false;
  /** The latest that was launched under each name. */
  readonly named = new Map<string, NamedProgram>();
  /** The exits that are no failure just now. */
  expected: readonly ExpectedExit[] = [];
  private readonly running = new Set<Started>();
  /** Those of them that were launched. */
  private readonly launched = new Map<Started, Launch>();
  private readonly followed = new Map<number, Promise<Descendant | undefined>>();
  private isStopping = false;

  constructor(private readonly host: ProgramHost) {}

  async launch(
    step: ProgramStep,
    variables: Variables,
    onCrash = (halt: Halt): void => this.crash.abort(halt),
  ): Promise<RunningProcess> {
    const { as } = step;
    const named = as === undefined ? undefined : new NamedProgram(this.named.get(as));
    const program = await this.start(step, variables, (text) => named?.addOutput(text));
    const report: Launch['report'] = (halt, exit) => {
      const isExpected = this.expected.some(
        ({ launched, status }) => launched === as && status === statusOf(exit),
      );
      const isExcused = this.isStopping || isExpected || (named?.isStopped ?? false);
      const ending = { kind: 'crash', how: describeExit(exit) } as const;
      if (halt && !isExcused) onCrash(new Halt(halt.code, halt.message, { ending }).at(step.place).fatal());
    };
    this.hasLaunched = true;
    this.launched.set(program, { report, named });
    if (named && as !== undefined) this.named.set(as, named.startedAs(program));
    void program.exited.then((exit) => {
      if (named) named.exit = exit;
      report(program.failureOf(exit), exit);
      this.ended = [...this.ended.slice(1 - LISTED_EXITS), program.describeExit(exit)];
      return this.forgetIfGone(program);
    });
    return program;
  }

  /** Gives what the command wrote to its standard output, if the step keeps that. */
  async run(step: ProgramStep, variables: Variables, deadline: Deadline): Promise<string> {
    let output = '';
    const program = await this.start(step, variables, (text, stream) => {
      if (stream === 'stdout' && step.as !== undefined && output.length <= MAX_STORED_OUTPUT_CHARS)
        output += text;
    });
    const exit = await deadline
      .interrupting((signal) => unlessAborted(signal, program.exited))
      .catch(async (error: unknown) => {
        await program.stop();
        throw error;
      })
      .finally(() => this.forgetIfGone(program));
    const halt = program.failureOf(exit);
    if (halt) throw halt;
    if (output.length > MAX_STORED_OUTPUT_CHARS) {
      throw new Halt(
        'LIMIT_EXCEEDED',
        'the output is over 16 MiB, too much for "as". Write it to a file in ${tempDir}',
      );
    }
    return output;
  }

  /** Takes note of the processes that have windows. One of a launched tree that dies of a signal has crashed. */
  follow(windows: readonly DesktopWindow[]): void {
    for (const { pid, title } of windows) {
      if (pid === undefined || this.followed.has(pid)) continue;
      this.followed.set(pid, this.followProcess(pid, title));
    }
  }

  /** An exit is told only once the last output is in. */
  async untilExitsTold(): Promise<void> {
    const descendants = await Promise.all(this.followed.values());
    for (const each of [...this.running, ...descendants]) if (each?.hasExited()) await each.exited;
  }

  get launchedPids(): number[] {
    return [...this.launched.keys()].flatMap(({ pid }) => pid ?? []);
  }

  async stopAll(): Promise<void> {
    this.isStopping = true;
    await Promise.all(Array.from(this.running, (program) => program.stop()));
  }

  private async forgetIfGone(program: Started): Promise<void> {
    if (await program.isAlive()) return;
    this.running.delete(program);
    this.launched.delete(program);
  }

  private async followProcess(pid: number, title: string): Promise<Descendant | undefined> {
    for (const [program, { report, named }] of this.launched) {
      // A starter that has left the window to another process says nothing of how the program ends.
      const isLeftAlone = program.hasExited();
      const descendant = await program.follow?.(pid);
      if (!descendant) continue;
      const exited = descendant.exited.then(async (exit) => {
        // The starter's own exit is told only once its output has ended, which may be just now.
        if (isLeftAlone) await program.exited;
        const message =
          exit?.signal && `window ${quote(title)} has gone: a process of ${program.describeExit(exit)}`;
        if (exit && isLeftAlone && named?.exit?.status === 0) named.exit = exit;
        if (message) report(new Halt('COMMAND_FAILED', message), exit);
        return exit;
      });
      return { ...descendant, exited };
    }
    return undefined;
  }

  private async start(
    step: ProgramStep,
    variables: Variables,
    keepOutput: (text: string, stream: 'stdout' | 'stderr') => void,
  ): Promise<Started> {
    const { host } = this;
    const written = step.program.command;
    const command =
      typeof written === 'string' ? written : written.map((argument) => variables.fill(argument));
    const name = quote(typeof command === 'string' ? command.trim() : command.join(' '));
    const cwd = resolvePath(step.program.cwd.folder, variables.fill(step.program.cwd.path));
    // Asking comes first, since the agent refuses a folder that lies outside its own.
    const hasFolder = await host.files.exists(cwd).catch((error: unknown) => {
      throw new Halt('COMMAND_FAILED', `${name} could not be started: its "cwd" ${messageOf(error)}`);
    });
    const isSandboxed = step.program.sandbox || host.forcesSandbox === true;
    const startProcess = isSandboxed ? host.startInSandbox : host.startProcess;
    if (!startProcess) throw unsupported('sandbox', {});
    const env = { ...(!isSandboxed && host.env), ...environmentOf(step.program, variables) };
    let tail = '';
    const onOutput = (text: string, stream: 'stdout' | 'stderr'): void => {
      tail = (tail + text).slice(-2 * QUOTED_OUTPUT_CHARS);
      keepOutput(text, stream);
      host.emit({ type: 'output', step, text });
    };
    const followsDescendants = step.kind === 'launch';
    const process = await startProcess({ command, cwd, env, onOutput, followsDescendants }).catch(
      (error: unknown) => {
        if (error instanceof DisplayError) throw error;
        const cause = hasFolder ? causeOf(error, command) : `its folder ${quote(cwd)} does not exist`;
        throw new Halt('COMMAND_FAILED', `${name} could not be started: ${cause}`);
      },
    );
    const describe = (exit: Exit): string =>
      [`${name} ${describeExit(exit)}${lastLines(tail)}`, remedyForOutput(tail)].filter(Boolean).join('\n');
    const failureOf = (exit: Exit): Halt | undefined =>
      exit.status === 0 && !exit.cause ? undefined : new Halt('COMMAND_FAILED', describe(exit));
    const started = { ...process, describeExit: describe, failureOf };
    this.running.add(started);
    return started;
  }
}

/** Variables reach a shell this way, never through its command line. Its names hold neither `.` nor `-`. */
function environmentOf({ env }: Program, variables: Variables): Environment {
  const passed = [...variables.all()]
    .filter(([, value]) => !value.includes('\0') && Buffer.byteLength(value) <= MAX_VARIABLE_BYTES)
    .map(([name, value]) => [name.replace(/[.-]/g, '_'), value] as const);
  return { ...Object.fromEntries(passed), ...Object.fromEntries(variables.fillEach(env)) };
}

function causeOf(error: unknown, command: string | readonly string[]): string {
  if (codeOf(error) === 'ENOENT' && typeof command !== 'string' && /^[^/\\]* /.test(command[0] ?? ''))
    return 'there is no such program. In a list, put a comma between the program and each argument';
  if (codeOf(error) === 'ENOENT') return 'there is no such program. Install it, or give its path';
  if (codeOf(error) === 'EACCES') return 'it is not executable. Run chmod +x on it';
  return messageOf(error);
}

/** Cut between lines or words, since half a secret would no longer be recognised and masked. */
function lastLines(tail: string): string {
  const end = tail.slice(-QUOTED_OUTPUT_CHARS);
  const whole =
    end.length === tail.length ? end : end.replace(end.trimEnd().includes('\n') ? /^.*\n/ : /^\S*/, '…');
  return whole.trim() === '' ? '' : `:\n${whole.trimEnd()}`;
}
