import { displayFor } from '../desktop/display-settings.js';
import type { Answer, Outcome, RunEvent } from '../engine/events.js';
import { ALL_NEEDS } from '../language/definition.js';
import type { Branch, Sequence, StepOf } from '../language/model.js';
import type { WrittenCondition, WrittenStep, WrittenTarget } from '../language/written.js';
import { debugLog } from '../report/debug-log.js';
import type { LogRecord } from '../report/log-record.js';
import type { VideoSettings } from '../report/record/recorder.js';
import type { SequenceResult } from '../report/result.js';
import { openResults, type Results } from '../report/results-folder.js';
import { loadSteps } from '../session/load-steps.js';
import { foundAs, type Found } from '../session/perceive.js';
import { keepingAlive, Session } from '../session/session.js';
import { videoSettings } from '../suite/video.js';
import { onAbort } from '../system/abort.js';
import { UsageError } from '../system/errors.js';
import { encodePng } from '../vision/image-file.js';
import { StepError, type Look, type Session as PublicSession, type SessionOptions } from './api.js';
import { readOptions, readServices, withoutStaleVerdict, type Setup } from './options.js';

/** Of what programs print during calls that leave no results, this many pieces are kept for the next `run`. */
const KEPT_IDLE_OUTPUT = 100;

export function openSession(options: SessionOptions): Promise<PublicSession> {
  return withoutStaleVerdict(options, () => open(options));
}

async function open(options: SessionOptions): Promise<PublicSession> {
  const setup = readOptions(options, ['include', 'fonts', 'scale', 'theme', 'services']);
  const { settings, host, signal } = setup;
  if (settings.video !== 'off' && options.out === undefined)
    throw new UsageError('a session keeps a video only in a results folder. Add the option "out"');
  const video = videoSettings(settings.video, host.env);
  const header = {
    include: options.include,
    display: { fonts: options.fonts, scale: options.scale, theme: options.theme },
    secrets: setup.secretNames,
    ...(options.out === undefined && !settings.updateSnapshots && { screenshots: 'off' }),
  };
  const definitions = await loadSteps([], header, host, settings.vars.keys());
  const session = await Session.open({
    ...settings,
    display: displayFor(settings.display, definitions.display),
    host,
    signal,
    needs: new Set([...ALL_NEEDS, ...readServices(options)]),
    callsEndAt: 'ready',
    isFilmed: video !== undefined,
  });
  const library = new LibrarySession(session, setup, header, definitions.secrets);
  try {
    await library.start(definitions, options.out && settings.out, video);
    return library;
  } catch (error) {
    await library.close();
    throw error;
  }
}

/** Each call of `run` is recorded as one sequence. */
class LibrarySession implements PublicSession {
  private readonly listeners = new Set<(event: LogRecord) => void>();
  private readonly recorded: SequenceResult[] = [];
  private readonly forgetSignal: () => void;
  private results?: Results;
  private keepsResults = false;
  private record?: (event: RunEvent) => void;
  private output: RunEvent[] = [];
  private calls = 0;
  private callsInLine = 0;
  /** Of the last call of `run`, unless a call has failed since. */
  private unfinished?: Sequence;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private closed?: Promise<void>;

  constructor(
    private readonly session: Session,
    private readonly setup: Setup,
    private readonly header: object,
    private readonly secrets: readonly string[],
  ) {
    this.forgetSignal = onAbort(setup.signal, () => void session.close());
    for (const listener of debugLog(setup.host.env, session.mask.text)) session.on(listener);
    session.on((event) => {
      if (event.type !== 'output') this.record?.(event);
      else this.output = [...this.output.slice(-KEPT_IDLE_OUTPUT), event];
    });
  }

  /** Runs no step, but sets the variables and checks the secrets. */
  async start(definitions: Sequence, out: string | undefined, video?: VideoSettings): Promise<void> {
    await this.perform(definitions);
    const { host, settings } = this.setup;
    const onRecord = (record: LogRecord): void => this.listeners.forEach((listener) => listener(record));
    this.results = await openResults({ out, project: host.cwd, verbose: settings.verbose, video, onRecord });
    this.keepsResults = out !== undefined;
  }

  get vars(): Record<string, string> {
    return Object.fromEntries([...this.session.variables].filter(([name]) => !this.secrets.includes(name)));
  }

  run(steps: WrittenStep | readonly WrittenStep[]): Promise<void> {
    return this.inTurn(async () => {
      const sequence = await this.load([steps].flat(), { id: `call-${++this.calls}` });
      await this.perform(sequence, this.results);
      this.unfinished = sequence;
    });
  }

  holds(condition: WrittenCondition): Promise<boolean> {
    return this.inTurn(async () => {
      const sequence = await this.load([{ if: condition, then: [] }], { screenshots: 'off' });
      const [branch] = sequence.steps as [Branch];
      return this.answerOf(sequence, await this.session.holds(branch.condition, sequence));
    });
  }

  find(target: WrittenTarget): Promise<Found[]> {
    return this.inTurn(async () => {
      const sequence = await this.load([{ hover: target }], { screenshots: 'off' });
      const [{ target: sought }] = sequence.steps as [StepOf<'hover'>];
      if (sought.kind === 'point')
        throw new UsageError('"find" needs "role", "text", "pattern" or "image", not a place');
      return (await this.answerOf(sequence, await this.session.find(sought, sequence))).map(foundAs);
    });
  }

  look(): Promise<Look> {
    return this.inTurn(async () => {
      const frame = await this.session.desktop.capture();
      return { ...(await this.session.look(frame)), png: await encodePng(frame) };
    });
  }

  on(listener: (event: LogRecord) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async close(): Promise<void> {
    if (this.closed) return this.closed;
    // A call that is still running is canceled, and one that has failed has said all.
    const finishing = this.unfinished && this.callsInLine === 0 ? this.finish(this.unfinished) : undefined;
    const closing = finishing
      ? finishing.catch(() => undefined).then(() => this.session.close())
      : this.session.close();
    await (this.closed = closing.then(async () => {
      this.forgetSignal();
      await this.lastTurn;
      await this.results?.finish(this.recorded);
    }));
    await finishing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** A crash or a hang that the last call has caused is recorded as one more. */
  private async finish(last: Sequence): Promise<void> {
    const outcome = await this.session.finish(last);
    if (outcome.status === 'Failed')
      await this.perform(await this.load([], { id: 'close' }), this.results, outcome);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.callsInLine++;
    // By the time that a step fails, the caller is no longer on the stack.
    const call = new Error();
    const turn = this.lastTurn.then(() => {
      this.throwIfEnded();
      return work().catch((error: unknown) => {
        if (error instanceof StepError)
          error.stack = `${String(error)}${call.stack?.replace(/^.*/, '') ?? ''}`;
        throw error;
      });
    });
    this.lastTurn = turn.catch(() => undefined);
    return keepingAlive(turn.finally(() => this.callsInLine--));
  }

  private throwIfEnded(): void {
    this.setup.signal.throwIfAborted();
    if (this.closed) throw new UsageError('the session is closed. Open another with openSession');
  }

  private load(steps: readonly unknown[], more: object): Promise<Sequence> {
    const { variables, launched } = this.session;
    return loadSteps(steps, { ...this.header, ...more }, this.setup.host, variables.keys(), launched);
  }

  /** A question that fails is described as a step would be. */
  private async answerOf<T>(sequence: Sequence, answer: Answer<T>): Promise<T> {
    if (answer.status !== 'Succeeded') await this.perform(sequence, undefined, answer);
    return answer.value as T;
  }

  /** Without `results` the call leaves no trace, but its failure is still described as a result would. */
  private async perform(sequence: Sequence, results?: Results, known?: Outcome): Promise<SequenceResult> {
    const recorder = (results ?? (await openResults({ verbose: false }))).begin(sequence, {
      attempt: 1,
      redact: this.session.mask.text,
    });
    this.record = recorder.listen;
    const outcome = await Promise.resolve(known ?? this.session.run(sequence)).finally(
      () => (this.record = undefined),
    );
    if (results) this.output.splice(0).forEach(recorder.listen);
    const result = await recorder.end(outcome);
    if (results && this.keepsResults) this.recorded.push(result);
    if (result.status !== 'Succeeded') this.unfinished = undefined;
    if (result.status === 'Canceled') this.throwIfEnded();
    if (result.error) throw new StepError(result.error);
    return result;
  }
}
