import type { Clock } from '../../src/system/clock.js';

/** Time passes only when something sleeps or calls `advance`. For one sleeper at a time. */
export class FakeClock implements Clock {
  private time = 0;
  private timers: { due: number; callback: () => void }[] = [];

  constructor(private readonly epoch = Date.UTC(2026, 0, 24, 10)) {}

  now = () => this.time;
  wallTime = () => this.epoch + this.time;

  after(ms: number, callback: () => void) {
    const timer = { due: this.time + ms, callback };
    this.timers.push(timer);
    this.timers.sort((a, b) => a.due - b.due);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  /** Fires the timers on the way, and stops early at one that aborts the signal. */
  advance(ms: number, signal?: AbortSignal) {
    const end = this.time + Math.max(0, ms);
    while (this.timers.length > 0 && this.timers[0].due <= end) {
      const timer = this.timers.shift()!;
      this.time = Math.max(this.time, timer.due);
      timer.callback();
      if (signal?.aborted) return;
    }
    this.time = end;
  }

  async sleep(ms: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    this.advance(ms, signal);
    signal?.throwIfAborted();
  }
}
