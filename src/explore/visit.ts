// One life of the program, from a fresh start in a fresh sandbox.
import { DisplayError, type DesktopWindow } from '../desktop/desktop.js';
import { displayFor, type DisplaySettings } from '../desktop/display-settings.js';
import type { Failure, Outcome, RunEvent } from '../engine/events.js';
import { ALL_NEEDS } from '../language/definition.js';
import type { Node, Sequence } from '../language/model.js';
import { needsOfSequence } from '../language/walk.js';
import type { Written } from '../language/write.js';
import { debugLog } from '../report/debug-log.js';
import type { Host } from '../session/host.js';
import { loadSteps } from '../session/load-steps.js';
import { Session } from '../session/session.js';
import { systemClock } from '../system/clock.js';
import { boxAround } from '../vision/geometry.js';
import type { Vision } from '../vision/vision.js';
import { FaultLog, type Picture } from './fault-log.js';
import { FIRST_WINDOW_MS, type Start } from './start.js';

/** A window that does not answer for so long has hung. */
const HANG_MS = 10_000;
/** The target of a step has just been seen, so one that is not there by then is not worth waiting for. */
const STEP_MS = 2000;
/** A program that has closed its last window has so long to end, or to open another. */
const WINDOWLESS_MS = 3000;
const POLL_MS = 25;
const QUOTED_OUTPUT = 2000;

export interface Surroundings {
  readonly start: Start;
  readonly host: Host;
  readonly display: DisplaySettings;
  readonly vision: Vision;
  /** A visit rejects with its reason. */
  readonly signal: AbortSignal;
  readonly hangMs?: number;
}

/** The program cannot be explored. The message says why. */
export class StartFailed extends Error {}

export class Visit {
  /** Those after the start of which the program has got anything. */
  readonly steps: Written[] = [];
  readonly faults: FaultLog;
  /** The program has quit, crashed or hung. */
  isOver = false;
  private hasEnded = false;
  private windows: readonly DesktopWindow[] = [];
  private picture?: Picture;
  private inputs = 0;
  /** The step that has begun last, and how it has ended. */
  private latest?: { readonly step: Node; readonly hasWorked?: boolean };

  private constructor(
    readonly session: Session,
    private readonly around: Surroundings,
  ) {
    this.faults = new FaultLog(session.mask.text);
    session.on((event) => this.hear(event));
    for (const listener of debugLog(around.host.env, session.mask.text)) session.on(listener);
  }

  /** Gives `work` a display on which nothing runs yet. */
  static async during<T>(around: Surroundings, work: (visit: Visit) => Promise<T>): Promise<T> {
    const { start, host, display, vision, signal } = around;
    const { sequence } = start;
    const session = await Session.open({
      host,
      vision,
      signal,
      sandbox: true,
      display: displayFor(display, sequence.display),
      // With the opener, a link starts no browser.
      needs: new Set([...ALL_NEEDS, 'opener', ...needsOfSequence(sequence)]),
      callsEndAt: 'ready',
    });
    try {
      return await work(new Visit(session, around));
    } finally {
      await session.close();
    }
  }

  /** For the user, about a program that has shown no window. */
  get whyNoWindow(): string {
    return `it ${this.hasEnded ? 'ended before it had opened a window' : 'opened no window'}${this.printed}`;
  }

  private get printed(): string {
    const output = this.faults.output.slice(-QUOTED_OUTPUT);
    return output && `. It printed:\n${output}`;
  }

  /** Runs the start, and waits for a window. Rejects with `StartFailed` unless that, a crash or a hang comes of it. */
  async begin(): Promise<void> {
    const { start } = this.around;
    const failure = this.take(await this.session.run(start.sequence));
    if (failure) throw new StartFailed(`its start failed: ${failure.message}`);
    const ranAt = systemClock.now();
    const hasWindow = await this.untilWindow(FIRST_WINDOW_MS);
    if (hasWindow) this.take(await this.session.finish(this.part([])));
    await this.conclude();
    start.slowestMs = Math.max(start.slowestMs, systemClock.now() - ranAt);
    if (!hasWindow && this.faults.couldNotRun) {
      this.faults.all.length = 0;
      throw new StartFailed(`it could not be run in the sandbox${this.printed}`);
    }
    if (!hasWindow && !this.faults.hasEnding) throw new StartFailed(this.whyNoWindow);
  }

  /**
   * Gives whether the step did what it says. It ends as soon as the program has taken the input.
   * One that failed half way is kept, since the program got a part of it.
   */
  async do(step: Written): Promise<boolean> {
    const { steps = [] } = await loadSteps([step], {}, this.around.host, []);
    // So the call goes on to wait for the program's answer, which tells a hang from a target that is missing.
    const nodes = steps.map((node) => ({ ...node, timeoutMs: STEP_MS, onFail: 'ignore' as const }));
    const { inputs } = this;
    // Whatever else fails a call, such as a rule of the start, would fail each later one too.
    if (this.take(await this.session.run(this.part(nodes)))) this.isOver = true;
    const isDone = this.latest?.step === nodes[0] && this.latest?.hasWorked === true;
    const hasWorked = isDone || (this.inputs > inputs && this.faults.hasEnding);
    if (hasWorked || this.inputs > inputs) this.steps.push(hasWorked ? step : { ...step, onFail: 'ignore' });
    await this.conclude();
    return hasWorked;
  }

  /** Waits for what the last step may yet bring, such as a dialog or a crash, but not for work that goes on. */
  async settle(): Promise<void> {
    if (this.isOver) return;
    if (this.take(await this.session.finish(this.part([]), 'moment'))) this.isOver = true;
    await this.conclude();
  }

  /** Runs the start and these steps as `sightloop run` would. Gives the index of the one that failed, -1 for the start. */
  async indexOfFailure(steps: readonly Written[]): Promise<number | undefined> {
    const sequence = await this.around.start.load(steps);
    // What has been printed stays so, and its check would wait in vain for all of its timeout.
    const nodes = (sequence.steps ?? []).map((node, index, all) =>
      index === all.length - 1 && node.kind === 'expect' && node.condition.kind === 'output'
        ? { ...node, timeoutMs: STEP_MS }
        : node,
    );
    const ran = await this.session.run({ ...sequence, steps: nodes });
    const outcome = ran.status === 'Succeeded' ? await this.session.finish(sequence) : ran;
    this.take(outcome);
    this.faults.conclude(steps);
    return (
      outcome.failure &&
      nodes.slice(nodes.length - steps.length).findIndex((node) => node === this.latest?.step)
    );
  }

  /** These steps, in the setting of the start. */
  private part(steps: readonly Node[]): Sequence {
    const { start, hangMs = HANG_MS } = this.around;
    return { ...start.sequence, defaults: { ...start.sequence.defaults, timeoutMs: hangMs }, steps };
  }

  private async conclude(): Promise<void> {
    await this.untilWindow(WINDOWLESS_MS);
    this.faults.conclude(this.steps, this.picture);
  }

  private async untilWindow(limitMs: number): Promise<boolean> {
    const { session, around } = this;
    for (const giveUpAt = systemClock.now() + limitMs; !this.isOver && systemClock.now() < giveUpAt;) {
      this.windows = await session.view().windows();
      if (this.windows.length > 0) return true;
      const conditions = session.launched.map(
        (launched) => ({ kind: 'exited', launched, absent: false }) as const,
      );
      const hasEnded = await session.holds({ kind: 'all', conditions, absent: false }, this.part([]));
      this.take(hasEnded);
      this.hasEnded = hasEnded.value === true;
      if (this.hasEnded) break;
      await systemClock.sleep(POLL_MS, around.signal);
    }
    this.isOver = true;
    return false;
  }

  /** Takes note of how a call has ended. Gives a failure that is neither a crash nor a hang. */
  private take({ failure }: Outcome): Failure | undefined {
    const { signal } = this.around;
    this.faults.addEnding(failure?.ending);
    this.isOver ||= this.faults.hasEnding;
    if (failure?.frame) this.picture ??= { frame: failure.frame };
    if (signal.aborted) this.faults.conclude(this.steps, this.picture);
    signal.throwIfAborted();
    if (failure?.code === 'DISPLAY_ERROR') throw new DisplayError(failure.message);
    return failure?.ending ? undefined : failure;
  }

  private hear(event: RunEvent): void {
    if (event.type === 'stepStart') this.latest = { step: event.step };
    if (event.type === 'stepEnd')
      this.latest = { step: event.step, hasWorked: event.status === 'Succeeded' && !event.failure };
    if (event.type === 'output' && event.step.kind === 'launch')
      this.faults.addOutput(event.step.as ?? '', event.text);
    if (event.type !== 'input') return;
    this.inputs++;
    const boxes = this.windows.map(({ box }) => box).concat(event.target ?? []);
    if (event.frame)
      this.picture = { frame: event.frame, area: boxes.length > 0 ? boxAround(boxes) : undefined };
  }
}
