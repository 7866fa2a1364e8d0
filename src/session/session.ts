import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Accessibility } from '../desktop/controls/controls.js';
import { DisplayError, type Desktop } from '../desktop/desktop.js';
import type { DisplaySettings } from '../desktop/display-settings.js';
import { displayKind, openDisplay, type Display } from '../desktop/open-display.js';
import type { Sandbox } from '../desktop/sandbox/sandbox.js';
import type { Baselines } from '../engine/baselines.js';
import type { Context } from '../engine/context.js';
import type { Answer, Listener, Outcome, RunEvent } from '../engine/events.js';
import { holdsNow, matchesNow } from '../engine/questions.js';
import {
  ask,
  finishCalls,
  runSequence,
  startOf,
  watchRules,
  type WatchLimits,
} from '../engine/run-sequence.js';
import { createRun, type Run } from '../engine/run.js';
import { Screen } from '../engine/sight/screen.js';
import type { Scene, View } from '../engine/sight/view.js';
import { timesFor } from '../engine/times.js';
import { Variables, type Values } from '../engine/variables.js';
import { canUseControls, type Need } from '../language/definition.js';
import type { Condition, Searchable, Sequence, Step } from '../language/model.js';
import { displayName } from '../language/paths.js';
import { onAbort } from '../system/abort.js';
import { systemClock } from '../system/clock.js';
import { inheritableEnvironment, type Environment } from '../system/environment.js';
import { messageOf } from '../system/errors.js';
import { startCleaner } from '../system/cleaner.js';
import { watchThreads } from '../system/threads/watch-threads.js';
import { createVision } from '../vision/create-vision.js';
import type { Box } from '../vision/geometry.js';
import type { Frame, Match, Vision } from '../vision/vision.js';
import type { Host } from './host.js';
import { OutputBuffer } from './output-buffer.js';
import { Pace } from './pace.js';
import { perceive, type Perception } from './perceive.js';
import { keepCapturing, writeBaseline } from './pictures.js';
import type { SecretMask } from './secret-mask.js';

export interface SessionSettings {
  readonly host: Host;
  readonly display: DisplaySettings;
  /** What its steps may ask of the driver. With none, no display is opened. */
  readonly needs: ReadonlySet<Need>;
  /** Every `launch` and `run` goes into the sandbox, whatever it says. */
  readonly sandbox?: boolean;
  readonly signal?: AbortSignal;
  /** They override the `vars` of its sequences. */
  readonly vars?: Values;
  readonly seed?: string;
  readonly timeoutScale?: number;
  readonly updateSnapshots?: boolean;
  /** Shared by the sessions of one run. */
  readonly baselines?: Baselines;
  /** A video is being made, so the screen is captured even while no step looks. */
  readonly isFilmed?: boolean;
  readonly callsEndAt?: Run['callsEndAt'];
  /** Lent by a caller that keeps one, with its caches, from session to session. */
  readonly vision?: Vision;
  /** Likewise: the display of `--screen`, which has nothing to close. */
  readonly screenshot?: Display;
}

/**
 * One display with its programs, variables and senses. All that drives or looks at a desktop does so through this.
 * Its events, outcomes, errors, variables and looks come out with the host's secrets masked.
 */
export class Session {
  readonly vision: Vision;
  readonly mask: SecretMask;
  private readonly screen: Screen;
  private readonly listeners = new Set<Listener>();
  /** What each step's programs have printed since the listeners were last told. */
  private readonly outputs = new Map<Step, OutputBuffer>();
  private readonly closing = new AbortController();
  /** In the order in which they were set up. */
  private readonly cleanUps: (() => unknown)[] = [];
  private state?: Run;
  private sandbox?: Promise<Sandbox>;
  private running?: Promise<Outcome>;
  private closed?: Promise<void>;

  private constructor(
    private readonly settings: SessionSettings,
    private readonly display: Display | undefined,
  ) {
    const { signal, host, vision } = settings;
    this.vision = vision ?? createVision({ tessdata: host.env.SIGHTLOOP_TESSDATA });
    this.mask = host.mask;
    this.screen = new Screen({
      ...display,
      isStill: this.isStill,
      vision: this.vision,
      clock: systemClock,
      times: timesFor(settings.timeoutScale ?? 1),
      emit: (event) => this.emit(event),
    });
    if (!vision) this.cleanUps.push(() => this.vision.close());
    if (signal) this.cleanUps.push(onAbort(signal, () => this.closing.abort(signal.reason)));
  }

  /** Rejects with a `DisplayError`, a `UsageError` for a bad screenshot, or the signal's reason. */
  static async open(settings: SessionSettings): Promise<Session> {
    const { needs, screenshot, host, signal, sandbox = false } = settings;
    const display = { ...settings.display, accessible: canUseControls(needs) };
    if (display.display === 'auto' && (sandbox || needs.has('sandbox'))) display.display = 'virtual';
    if (sandbox) await requireSandbox(display, host.env);
    const opening = async (): Promise<Display> =>
      screenshot ?? maskingErrors(openDisplay(display, host.env, signal), host.mask);
    return new Session(settings, needs.size > 0 || sandbox ? await keepingAlive(opening()) : undefined);
  }

  get desktop(): Desktop {
    if (!this.display) throw new DisplayError('no display is open');
    return this.display.desktop;
  }

  get accessibility(): Accessibility | undefined {
    return this.display?.accessibility;
  }

  /** The display is a screenshot. */
  get isStill(): boolean {
    return this.settings.display.screen !== undefined;
  }

  get variables(): Values {
    const values = this.state?.variables.all() ?? this.settings.vars ?? [];
    return new Map([...values].map(([name, value]) => [name, this.mask.text(value)]));
  }

  /** The names that `as` has given to launched programs. */
  get launched(): string[] {
    return [...(this.state?.programs.named.keys() ?? [])];
  }

  /** Variables outlast a call of `run`. This sets anew those whose `vars` have been edited since the last call. */
  reviseVars({ vars, secrets }: Sequence): void {
    const { state, settings } = this;
    if (!state) return;
    const valuesOf = (declared: Sequence['vars']): Values => {
      const values = new Variables([...state.variables.all()].filter(([name]) => !declared.has(name)));
      values.assign(secrets.map((name) => [name, settings.host.secrets[name] ?? '']));
      values.declare(declared);
      return values.all();
    };
    const before = valuesOf(state.sequence.vars);
    state.variables.assign([...valuesOf(vars)].filter(([name, value]) => before.get(name) !== value));
  }

  /** Gives a function that stops listening. What programs print is told when a call ends, and on closing. */
  on(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** How a launched program has failed, until a run has reported that. */
  get crash(): string | undefined {
    const signal = this.state?.programs.crash.signal;
    return signal?.aborted ? this.mask.text(messageOf(signal.reason)) : undefined;
  }

  /** Whether the display shows accessibility trees. */
  get hasControls(): boolean {
    return this.screen.hasControls;
  }

  /**
   * The screen as it is now, with its trees read afresh. Nothing in it is masked, so it is for working out targets.
   * @param known The parts that have been read already.
   */
  view(known?: Partial<Scene>): View {
    this.screen.forget();
    return this.screen.view(known);
  }

  /** For whoever sends input to `desktop` itself. */
  pace(): Pace {
    const times = timesFor(this.settings.timeoutScale ?? 1);
    return new Pace(this.screen, times, () => this.state?.programs.launchedPids ?? []);
  }

  /** What lies in the region of a frame that has just been captured. */
  async look(frame: Frame, region?: Box): Promise<Perception> {
    const offered = { windows: this.screen.driver !== undefined, controls: this.hasControls };
    return this.mask.data(await maskingErrors(perceive(this.view({ frame }), offered, region), this.mask));
  }

  /**
   * Runs the steps and `finally`. Programs and variables last until `close`. One call at a time.
   * @param cancel Ends this call alone, and leaves the session usable.
   */
  run(sequence: Sequence, cancel?: AbortSignal): Promise<Outcome> {
    return (this.running = this.perform(sequence, (run) => {
      run.signal = cancel ? AbortSignal.any([this.closing.signal, cancel]) : this.closing.signal;
      return runSequence(run);
    }));
  }

  /** As `if` would judge it, in the setting of the sequence. */
  holds(condition: Condition, sequence: Sequence): Promise<Answer<boolean>> {
    return this.ask(sequence, (context) => holdsNow(condition, context));
  }

  /** All the matches, in reading order, once the program is at rest. */
  find(target: Searchable, sequence: Sequence): Promise<Answer<readonly Match[]>> {
    return this.ask(sequence, (context) => matchesNow(target, context));
  }

  /** Waits for the programs to come to rest, and fails if one crashes or hangs meanwhile. */
  finish(sequence: Sequence, endsAt?: Run['callsEndAt']): Promise<Outcome> {
    return (this.running = this.perform(sequence, (run) => finishCalls(run, endsAt)));
  }

  /** Runs the rules alone. */
  watch(sequence: Sequence, limits: WatchLimits): Promise<Outcome> {
    return (this.running = this.perform(sequence, (run) => watchRules(run, limits)));
  }

  /** Cancels what is running, and ends the programs and the display. Never rejects, and is safe to call again. */
  close(): Promise<void> {
    this.closing.abort();
    return (this.closed ??= keepingAlive(this.cleanUp()));
  }

  private ask<T>(sequence: Sequence, question: (context: Context) => Promise<T>): Promise<Answer<T>> {
    return (this.running = this.perform(sequence, (run) => {
      run.signal = this.closing.signal;
      return ask(run, question);
    }));
  }

  private async cleanUp(): Promise<void> {
    await this.running?.catch(() => undefined);
    await this.state?.programs.stopAll();
    await this.sandbox?.then((sandbox) => sandbox.close());
    this.tellOutput();
    await this.display?.close();
    for (const cleanUp of this.cleanUps) await cleanUp();
  }

  private async perform(sequence: Sequence, work: (run: Run) => Promise<Outcome>): Promise<Outcome> {
    const { secrets, secretsAdvice } = this.settings.host;
    if (this.closing.signal.aborted) return { status: 'Canceled' };
    const missing = sequence.secrets.filter((name) => !Object.hasOwn(secrets, name) || !secrets[name]);
    if (missing.length > 0) {
      const message = `the secret ${missing.join(', ')} has no value. ${secretsAdvice}`;
      return { status: 'Failed', failure: { code: 'MISSING_SECRET', message, place: startOf(sequence) } };
    }
    this.mask.learn([sequence], secrets);
    const run = (this.state ??= await this.startRun(sequence));
    run.sequence = sequence;
    run.variables.assign(sequence.secrets.map((name) => [name, secrets[name] ?? '']));
    const isFilmed = this.settings.isFilmed && sequence.screenshots && run.offers('display');
    const stopCapturing = isFilmed ? keepCapturing(run) : undefined;
    try {
      return this.mask.data(await keepingAlive(maskingErrors(work(run), this.mask)));
    } finally {
      stopCapturing?.();
      this.tellOutput();
    }
  }

  /** Output is held back, since its pieces may split a secret. */
  private emit(event: RunEvent): void {
    if (event.type !== 'output') {
      this.tell(this.mask.data(event));
      return;
    }
    const output = this.outputs.get(event.step) ?? new OutputBuffer();
    this.outputs.set(event.step, output);
    output.add(event.text);
  }

  private tellOutput(): void {
    for (const [step, output] of this.outputs)
      this.tell({ type: 'output', step, text: output.text(this.mask.text) });
    this.outputs.clear();
  }

  private tell(event: RunEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  /** Left until there are steps, so that a session that only looks makes no folder and starts no process. */
  private async startRun(sequence: Sequence): Promise<Run> {
    const { host, vars, seed = randomUUID(), timeoutScale = 1 } = this.settings;
    const tempDir = await mkdtemp(path.join(host.tempRoot, 'sightloop-'));
    const cleaner = startCleaner(tempDir);
    // What a program has locked or made read-only is left to the system; the verdict does not depend on it.
    this.cleanUps.push(
      () => rm(tempDir, { recursive: true, force: true, maxRetries: 2 }).catch(() => undefined),
      cleaner.stop,
    );
    const createSandbox = this.display?.createSandbox;
    const run = createRun(
      {
        desktop: this.display?.desktop,
        accessibility: this.display?.accessibility,
        isStill: this.isStill,
        vision: this.vision,
        screen: this.screen,
        threads: watchThreads(systemClock),
        callsEndAt: this.settings.callsEndAt,
        clock: systemClock,
        files: host.files,
        images: host.images,
        nameOf: (file) => {
          const name = host.shownAs ? host.shownAs.get(file) : displayName(file, host.cwd);
          return name === undefined || path.isAbsolute(name) ? undefined : name;
        },
        writeBaseline: this.settings.updateSnapshots ? writeBaseline : undefined,
        baselines: this.settings.baselines,
        startProcess: (options) =>
          cleaner.startProcess({
            ...options,
            env: this.display?.desktop.services?.leadTo(options.env) ?? options.env,
          }),
        startInSandbox:
          createSandbox &&
          (async (options) => {
            const sandbox = await (this.sandbox ??= createSandbox({ cwd: host.cwd, tempDir }));
            return sandbox.start(options, cleaner.startProcess);
          }),
        forcesSandbox: this.settings.sandbox,
        env: { ...inheritableEnvironment(host.env), ...this.display?.env },
        // With the id in it, a sequence draws the same delays in any shard and on any worker.
        seed: `${seed}:${sequence.id}`,
        timeoutScale,
        signal: this.closing.signal,
        emit: (event) => this.emit(event),
      },
      sequence,
    );
    if (run.offers('tray')) await run.services.provide(this.settings.needs, false);
    run.variables.assign([['tempDir', tempDir], ...(vars ?? [])]);
    return run;
  }
}

/** Opens a session for as long as `work` lasts. */
export async function withSession<T>(
  settings: SessionSettings,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = await Session.open(settings);
  return keepingAlive(work(session)).finally(() => session.close());
}

async function requireSandbox(display: DisplaySettings, env: Environment): Promise<void> {
  const { checkSandbox, noSandbox } = await import('../desktop/sandbox/requirements.js');
  await checkSandbox(env);
  if (displayKind(display, env) !== 'virtual')
    throw noSandbox('it needs a private display. Use --display virtual or wayland');
}

function maskingErrors<T>(work: Promise<T>, mask: SecretMask): Promise<T> {
  return work.catch((error: unknown) => {
    throw mask.error(error);
  });
}

/** An idle session does not keep the process alive, so a busy one has to. */
export function keepingAlive<T>(work: Promise<T>): Promise<T> {
  return work.finally(systemClock.after(Infinity, () => undefined));
}
