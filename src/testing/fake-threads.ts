import type { Doing, Thread, ThreadWatch } from '../system/threads/threads.js';
import type { FakeClock } from './fake-clock.js';

export const FAKE_PID = 100;

interface Spell {
  readonly id: number;
  readonly doing: Doing;
  readonly from: number;
  readonly to: number;
}

/** What a fake program is busy with, as the system would tell it. Its interface is the thread with the program's id. */
export class FakeThreads implements ThreadWatch {
  /** How much of a core a thread gets that wants to run. */
  share = 1;
  private spells: Spell[] = [];
  private timers: number[] = [];
  private queued: (() => void)[] = [];
  private lastId = FAKE_PID;
  private turns = 0;

  constructor(private readonly clock: FakeClock) {}

  /** Its interface takes no input until then. */
  get busyUntil(): number {
    return this.spells.find(({ id }) => id === FAKE_PID)?.to ?? -Infinity;
  }

  /** Runs on the interface thread, as soon as that is free. */
  post(task: () => void): void {
    this.turns++;
    if (this.spells.some(({ id }) => id === FAKE_PID)) this.queued.push(task);
    else task();
  }

  after(ms: number, task: () => void): void {
    const due = this.clock.now() + ms;
    this.timers.push(due);
    this.clock.after(ms, () => {
      this.timers = this.timers.filter((other) => other !== due);
      this.post(task);
    });
  }

  every(ms: number): void {
    this.after(ms, () => this.every(ms));
  }

  busy(where: 'interface' | 'worker', doing: Doing, ms: number, then?: () => void): void {
    const from = this.clock.now();
    const spell = { id: where === 'interface' ? FAKE_PID : ++this.lastId, doing, from, to: from + ms };
    this.spells.push(spell);
    this.clock.after(ms, () => {
      this.spells = this.spells.filter((other) => other !== spell);
      for (const task of [then, ...this.queued.splice(0)]) if (task) this.post(task);
    });
  }

  ofPrograms(): readonly Thread[] {
    const at = (time: number): Thread['wakes'] =>
      time < Infinity ? { earliest: time, latest: time } : undefined;
    const common = { name: 'app', pid: FAKE_PID, parent: 1 };
    const working = this.spells.map(({ id, doing, from, to }) => ({
      ...common,
      id,
      doing,
      isInterface: id === FAKE_PID,
      cpuMs: doing === 'running' ? (this.clock.now() - from) * this.share : 0,
      wakes: doing === 'asleep' || doing === 'pausing' ? at(to) : undefined,
    }));
    if (working.some(({ isInterface }) => isInterface)) return working;
    const wakes = at(Math.min(...this.timers));
    return [
      { ...common, id: FAKE_PID, doing: 'waiting', isInterface: true, cpuMs: this.turns / 1000, wakes },
      ...working,
    ];
  }

  isRunning(): boolean {
    return false;
  }
}
