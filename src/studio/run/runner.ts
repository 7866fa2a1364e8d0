import type { RunEvent } from '../../engine/events.js';
import type { Sequence } from '../../language/model.js';
import { mendOf } from '../../report/mend.js';
import { clip, formatDuration } from '../../report/wording.js';
import type { Host } from '../../session/host.js';
import type { Session } from '../../session/session.js';
import { systemClock } from '../../system/clock.js';
import { UsageError } from '../../system/errors.js';
import type { Editing } from '../editing.js';
import type { FailureView, Notice, RequestOf, State } from '../protocol.js';
import { viewOf } from './failure-view.js';
import { History } from './history.js';
import { partOf } from './part.js';
import { followPause, type Pause } from './pause.js';
import { nodeOf, runPart } from './run-part.js';
import type { Script, ScriptStep } from './script.js';

const KEPT_LOGS = 200;
const LONGEST_LOG = 2000;

type RunState = Pick<
  State,
  'pause' | 'nextLine' | 'nextColumn' | 'runningLine' | 'activity' | 'failure' | 'verdict' | 'logs'
>;

/** The draft at one version, and how the progress stands to it. */
interface Reading {
  readonly version: number;
  readonly lineNow: (line: number) => number;
  /** Left out while it has errors. */
  readonly script?: Script;
  /** The index of the step at which the run has paused. */
  readonly next?: number;
  readonly verdict?: Notice;
}

/** What is known of one display. */
class Progress {
  readonly history = new History();
  logs: string[] = [];
  pause?: Pause | 'lost';
  /** `step` is the one that Continue would try again. */
  failure?: { view: FailureView; readonly step?: ScriptStep; readonly applyMend?: () => void };
  /** How the last run ended, if not in a failure. */
  ending?: 'stopped' | { readonly durationMs: number };
}

/** Runs the draft's steps, and keeps the pause and the verdict true while they are edited. */
export class Runner {
  private progress = new Progress();
  private running?: { line?: number; activity?: string; readonly lineNow: (line: number) => number };
  private seen?: Reading;
  private reading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly editing: Editing,
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {}

  get state(): RunState {
    const { running, seen } = this;
    const { pause, failure, logs } = this.progress;
    if (running)
      return { runningLine: running.line && running.lineNow(running.line), activity: running.activity, logs };
    const { draft } = this.editing;
    const isLost = seen?.script !== undefined && seen.next === undefined;
    const next = seen?.script?.steps[seen.next ?? -1];
    const isMended = failure?.step && next?.meaning !== failure.step.meaning;
    return {
      pause: pause && (isLost ? 'lost' : 'marked'),
      nextLine: draft.nextLine,
      nextColumn: seen?.script?.steps.some((step) => step !== next && step.start.line === next?.start.line)
        ? next?.start.column
        : undefined,
      failure: failure && (isMended ? { ...failure.view, isOutdated: true, boxes: [] } : failure.view),
      // Green must not outlast a key, even for as long as it takes to read the draft again.
      verdict:
        seen?.version === draft.version || seen?.verdict?.tone !== 'passed' ? seen?.verdict : undefined,
      logs,
    };
  }

  /** The display is a fresh one. */
  reset(): void {
    this.progress = new Progress();
    this.seen = undefined;
    this.editing.draft.nextLine = undefined;
  }

  applyMend(): void {
    this.progress.failure?.applyMend?.();
  }

  noteUseByHand(): void {
    const { history, failure, pause } = this.progress;
    history.remark('The program was also used by hand.');
    if (failure) failure.view = { ...failure.view, boxes: [] };
    if (failure && !pause) this.progress.failure = undefined;
    this.progress.ending = undefined;
    if (this.seen) this.seen = { ...this.seen, verdict: undefined };
    this.onChange();
  }

  /** Reads the draft, and moves the pause to where it now belongs. */
  follow(): Promise<Reading> {
    const reading = this.reading.then(() => this.read());
    this.reading = reading.catch(() => undefined);
    return reading;
  }

  /** @param open Gives the session, on a fresh display if asked. */
  async run(
    request: RequestOf<'run'>,
    open: (isFresh: boolean) => Promise<Session>,
    signal: AbortSignal,
  ): Promise<void> {
    const { script, next, lineNow } = await this.follow();
    if (!script) throw new UsageError('The sequence has problems. Mend them, and run it again.');
    const { sequence, steps } = script;
    if (steps.length === 0 && request.part !== 'rest')
      throw new UsageError('There are no steps yet. Launch a program to record some.');
    const part = partOf(request, steps, next);
    const session = await open(part.needsFreshDisplay);
    const { progress, host } = this;
    host.images.forget();
    session.reviseVars(sequence);
    [progress.pause, progress.failure, progress.ending] = [undefined, undefined, undefined];
    [this.seen, this.editing.draft.nextLine, this.running] = [undefined, undefined, { lineNow }];

    const start = systemClock.now();
    const stopListening = session.on((event) => this.show(event, sequence));
    try {
      const outcome = await runPart(session, sequence, part, signal);
      const { failure, status, next } = outcome;
      progress.history.add(steps.slice(part.from, next));
      if (outcome.isHalfDone) progress.history.breakOff();
      if (outcome.isFailureAside) progress.history.remark('A program or a rule failed on the way.');
      if (outcome.hasRunFinally) progress.history.ending = script.ending;
      else progress.pause = pauseAt(steps, next);
      if (failure) {
        const step = steps[next];
        const view = await viewOf(failure);
        const isInside = failure.place !== step?.node.place;
        const advice = isInside
          ? `It failed at ${view.place}. Continue runs the marked step from its start.`
          : 'The programs are still open. Mend the step, and continue.';
        const source = sequence.sources.get(failure.place.file);
        const mend = mendOf(failure, source);
        const canApply = failure.place.file === sequence.file;
        const applyMend = (): void => {
          if (mend && canApply)
            this.editing.draft.replaceLine(
              lineNow(mend.line),
              source?.split(/\r?\n/)[mend.line - 1],
              mend.text,
            );
        };
        progress.failure = {
          view: { ...view, advice, mend: mend && { ...mend, canApply } },
          step,
          applyMend,
        };
      } else progress.ending = status === 'Succeeded' ? { durationMs: systemClock.now() - start } : 'stopped';
      // A step that was added during the run is still to run.
      const now = await this.follow();
      const isOver =
        status === 'Succeeded' &&
        next === steps.length &&
        (now.next ?? Infinity) >= (now.script?.steps.length ?? 0);
      if (isOver) progress.pause = undefined;
    } finally {
      stopListening();
      await this.follow();
      this.running = undefined;
    }
  }

  private async read(): Promise<Reading> {
    const { editing } = this;
    const { draft } = editing;
    const recorded = draft.takeRecorded();
    if (recorded && this.state.pause === 'marked') {
      // What was recorded has been done, so the pause stands after it.
      const { progress } = this;
      const steps = (await editing.read(recorded.text))?.steps;
      const done = steps?.filter(({ start }) => start.line < (recorded.nextLine ?? Infinity));
      progress.pause = steps && done ? pauseAt(steps, done.length) : 'lost';
    }
    const [version, lineNow] = [draft.version, draft.trackLines()];
    const script = await editing.load();
    const { pause } = this.progress;
    const identities = script?.steps.map(({ identity }) => identity);
    const next = identities && typeof pause === 'object' ? followPause(pause, identities) : undefined;
    if (script && version === draft.version) draft.nextLine = script.steps[next ?? -1]?.start.line;
    this.seen = { version, lineNow, script, next, verdict: script && this.verdictOn(script) };
    this.onChange();
    return this.seen;
  }

  private verdictOn(script: Script): Notice | undefined {
    const { ending, pause, history } = this.progress;
    if (ending === undefined) return undefined;
    if (ending === 'stopped') return { tone: 'plain', text: 'Stopped.' };
    if (pause) return { tone: 'plain', text: 'Paused, with no failure.' };
    const differences = history.differencesFrom(script);
    const [first, ...others] = script.sequence.matrix ?? [];
    const which =
      first && others.length > 0 ? `, as ${first.combination.label}. The rest of the matrix did not run` : '';
    return differences.length === 0
      ? { tone: 'passed', text: `Passed in ${formatDuration(ending.durationMs)}${which}.` }
      : {
          tone: 'warning',
          text: `Nothing failed, but this was no whole run. ${differences.join(' ')} Run all to be sure.`,
        };
  }

  private show(event: RunEvent, { file }: Sequence): void {
    const { running, progress } = this;
    const node = nodeOf(event);
    if (!running) return;
    if (event.type === 'log')
      progress.logs = [...progress.logs.slice(1 - KEPT_LOGS), clip(event.text, LONGEST_LOG)];
    else if (event.type === 'look' && event.miss) running.activity = `Waiting, since ${event.miss}`;
    else if (node && (event.type === 'stepStart' || event.type === 'blockStart')) {
      if (node.place.file === file) running.line = node.place.line;
      running.activity = this.host.mask.text(`Running: ${node.name}`);
    } else return;
    this.onChange();
  }
}

function pauseAt(steps: readonly ScriptStep[], next: number): Pause {
  const identities = steps.map(({ identity }) => identity);
  return { before: identities.slice(0, next), after: identities.slice(next) };
}
