import { messageOf } from '../system/errors.js';
import { Interrupted } from '../system/signals.js';
import { Machine } from './machine.js';
import { RunOver } from './pace.js';
import { assemble, type LoopOptions, type LoopComponents } from './assemble.js';
import { endPause, pause, reasonFor, remedyFor } from './pause.js';
import { checkStart, type Start } from './start.js';
import { StateError, type State } from './state.js';
import { statusOf, type Status } from './status.js';
import { DiskStore } from './stores/disk.js';
import { Superseded } from './stores/store.js';
import { HOUR, parseTime, timestamp } from './time.js';

const LONGEST_OUTAGE = 24 * HOUR;

export interface LoopResult {
  /** Why the run could not start or could not save. Each has been shown already. */
  readonly errors: readonly string[];
  /** Absent if the state could not be read. */
  readonly status: Status | undefined;
  /** Whether this run is the one that paused the loop. */
  readonly hasPaused: boolean;
  /** The numbers of the pull requests that this run merged. */
  readonly merged: readonly number[];
}

/** One run of the loop: until a pause, a signal, the last iteration or the end of the budget. */
export function runLoop(options: LoopOptions): Promise<LoopResult> {
  return new LoopRun(assemble(options, 'loop'), options).finish();
}

class LoopRun {
  private readonly errors: string[] = [];
  private state: State | undefined;
  private machine: Machine | undefined;
  private hasPaused = false;

  constructor(
    private readonly components: LoopComponents,
    private readonly options: LoopOptions,
  ) {}

  async finish(): Promise<LoopResult> {
    const { journal, store, settings } = this.components;
    for (const warning of this.options.warnings ?? []) journal.log('warning', warning);
    await this.untilStopped(async () => this.follow(await checkStart(this.components, this.options)));
    if (store instanceof DiskStore) await this.untilStopped(() => store.saveLog());
    return {
      errors: this.errors,
      status: this.state && statusOf(this.state, this.components),
      hasPaused: this.hasPaused,
      merged: settings.dryRun ? [] : (this.machine?.merged ?? []),
    };
  }

  private async follow(start: Start): Promise<void> {
    const { journal, agent, now } = this.components;
    switch (start.kind) {
      case 'failed':
        for (const problem of start.problems) this.fail(problem);
        return;
      case 'stayPaused':
        this.state = start.state;
        this.warnOfPause(start.state);
        return;
      case 'agentRefused':
        this.fail(start.problem);
        return this.holding(start.state, (state) => {
          pause(state, journal, 'agent', agent.explainRefusal(start.problem));
        });
      case 'agentDown':
        this.fail(start.problem);
        return this.holding(start.state, (state) => {
          state.agent_down_since ??= timestamp(now());
          if (now() < parseTime(state.agent_down_since) + LONGEST_OUTAGE) return;
          pause(
            state,
            journal,
            'agent',
            agent.explainRefusal(`it has failed for 24 hours. ${start.problem}`),
          );
        });
      case 'go':
        return this.holding(start.state, (state) => {
          state.agent_down_since = undefined;
          this.machine = new Machine({ ...this.components, state });
          return this.machine.work();
        });
    }
  }

  /** Does the work as the only run that acts, and saves however it ends. */
  private async holding(seen: State, work: (state: State) => Promise<void> | void): Promise<void> {
    const { store, journal, pace, agent, rateLimits } = this.components;
    const state = (this.state = await store.acquire());
    pace.heartbeat = () => store.keep(state);
    try {
      // Another run may have paused the loop since the state was first read.
      if (state.paused && state.pause_reason !== seen.pause_reason) {
        this.warnOfPause(state);
        return;
      }
      if (state.paused) endPause(state, journal);
      await this.untilStopped(async () => work(state));
      this.hasPaused = state.paused;
    } finally {
      await agent.close?.();
      state.retry_after = rateLimits.current();
      await store.release(state).catch((error: unknown) => {
        if (!this.isStop(error)) throw error;
        journal.note(`The last lines of this run were not saved: ${messageOf(error)}.`);
      });
    }
  }

  private async untilStopped(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof StateError) {
        this.fail(error.message);
        return;
      }
      if (!this.isStop(error)) throw error;
      const why = error instanceof Interrupted ? `received ${error.signal}` : messageOf(error);
      this.components.journal.log('shutdown', `Loop stopped: ${why}`);
    }
  }

  private isStop(error: unknown): boolean {
    return error instanceof RunOver || error instanceof Superseded || error === this.options.signal.reason;
  }

  private fail(problem: string): void {
    const { journal } = this.components;
    if (this.errors.includes(journal.clean(problem))) return;
    this.errors.push(journal.clean(problem));
    journal.log('error', problem);
  }

  private warnOfPause(state: State): void {
    this.components.journal.log('warning', `Loop paused: ${reasonFor(state)}`);
    this.components.journal.note(remedyFor(state));
  }
}
