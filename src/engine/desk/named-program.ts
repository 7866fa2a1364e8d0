// A program that was launched with `as`.
import { constants } from 'node:os';
import type { Exit, RunningProcess } from '../../system/process.js';

const MAX_OUTPUT_CHARS = 16 * 2 ** 20;

export class NamedProgram {
  /** Both streams, up to the limit. */
  output = '';
  /** How it ended. Others that it started may still run. */
  exit?: Exit;
  /** A step has told it to end, so no way of ending is a failure. */
  isStopped = false;
  private process?: RunningProcess;

  /** @param earlier The one that had its name before. If that still runs, it counts as a part of this. */
  constructor(private earlier?: NamedProgram) {}

  get isOutputCut(): boolean {
    return this.output.length > MAX_OUTPUT_CHARS;
  }

  addOutput(text: string): void {
    if (!this.isOutputCut) this.output += text;
  }

  startedAs(process: RunningProcess): this {
    this.process = process;
    return this;
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    this.isStopped = true;
    await Promise.all([this.process?.signal(signal), this.earlier?.stop(signal)]);
  }

  async hasEnded(): Promise<boolean> {
    if (await this.earlier?.hasEnded()) this.earlier = undefined;
    return !this.earlier && this.exit !== undefined && !(await this.process?.isAlive());
  }
}

/** A signal counts as a shell would tell it, so that it is the same whether or not one is in between. */
export function statusOf({ status, signal }: Exit): number | null {
  return signal ? 128 + constants.signals[signal] : status;
}
