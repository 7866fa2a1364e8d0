import type { WebSocket } from '@fastify/websocket';
import { displayFor, type DisplaySettings } from '../desktop/display-settings.js';
import { sequenceSchema } from '../language/schema/sequence.js';
import type { Host } from '../session/host.js';
import type { Session } from '../session/session.js';
import { explainError, UsageError } from '../system/errors.js';
import { createVision } from '../vision/create-vision.js';
import { wholeOf } from '../vision/geometry.js';
import type { Frame, Vision } from '../vision/vision.js';
import { Editing } from './editing.js';
import { inTime } from './in-time.js';
import { InputRelay } from './input-relay.js';
import { launch, type Launched } from './launch.js';
import { offersAt, offersIn, otherTargets, outlinesOf, type Choice } from './offers.js';
import { Pages } from './pages.js';
import type { Mode, Request, RequestOf, State } from './protocol.js';
import { Recording } from './record/recording.js';
import { Runner } from './run/runner.js';
import { Stage } from './stage.js';
import type { StoredFile } from './stored-file.js';
import { Turns } from './turns.js';
import { Writer } from './writer.js';

const DISK_POLL_MS = 1000;
/** Saving and ending wait no longer than this for steps that are still being worked out. */
const RECORDER_WAIT_MS = 5000;

type View = Pick<State, 'mode' | 'activity' | 'notice'>;

/** Does what the pages ask. Input, the file and all else each have their own queue, so that none waits for another. */
export class Studio {
  private readonly pages = new Pages(() => this.state);
  private readonly fileWork = new Turns((error) => this.report(error), this.pages.refresh);
  private readonly commands = new Turns(
    (error) => this.report(error),
    () => this.show({ activity: undefined }),
  );
  private readonly stage: Stage;
  private readonly inputs: InputRelay;
  private readonly editing: Editing;
  private readonly runner: Runner;
  private readonly writer: Writer;
  private readonly host: Host;
  /** One for all displays, so that a restart does not start the readers again. */
  private readonly vision: Vision;
  private readonly diskPoll: NodeJS.Timeout;
  private view: View = { mode: 'use' };
  private recording?: Recording;
  private choice?: Choice;
  /** From the moment that a run or a launch is asked for until it has ended. */
  private running?: AbortController;
  private launching?: Promise<void>;
  /** The frame whose outlines the pages have. */
  private outlined?: Frame;
  private isClosed = false;

  constructor(
    file: StoredFile,
    host: Host,
    private readonly display: DisplaySettings,
  ) {
    const { pages } = this;
    const secrets = { ...host.secrets };
    this.host = { ...host, secrets, secretsAdvice: 'Set it in the environment, and start the studio again' };
    this.vision = createVision({ tessdata: host.env.SIGHTLOOP_TESSDATA });
    this.editing = new Editing(file, host, {
      onUpdates: (version, updates) => pages.tell({ type: 'updates', version, updates }),
      onChange: pages.refresh,
      onRest: () => this.fileWork.take(() => this.runner.follow()),
    });
    this.runner = new Runner(this.editing, this.host, pages.refresh);
    this.writer = new Writer(this.editing.draft, file, secrets, host.mask, (notice) => {
      if (notice ?? this.view.notice?.tone === 'plain') this.show({ notice });
    });
    this.stage = new Stage({
      isWatching: () => pages.isAnyOpen,
      onFrame: (frame) => this.see(frame),
      onChange: pages.refresh,
    });
    this.inputs = new InputRelay(this.stage, () => this.recording, {
      onUse: () => this.noteUse(),
      onError: (error) => this.report(error),
    });
    this.diskPoll = setInterval(() => this.fileWork.take(() => this.pollDisk()), DISK_POLL_MS);
    this.commands.take(() => this.restart());
  }

  /** @param version That of the text which a page has kept over a dropped connection. */
  connect(socket: WebSocket, version: number | undefined): void {
    const { draft } = this.editing;
    this.pages.add(
      socket,
      version === undefined
        ? { type: 'document', text: draft.text, version: draft.version, words: sequenceSchema }
        : { type: 'updates', version, updates: draft.since(version) },
    );
    this.stage.expectChange();
    if (this.view.mode === 'pick') this.commands.take(() => this.outline());
  }

  handle(request: Request): void {
    switch (request.type) {
      case 'move':
      case 'button':
      case 'wheel':
      case 'text':
      case 'press': {
        this.inputs.take(request, this.running !== undefined, this.launching);
        return;
      }
      case 'edit': {
        this.editing.draft.receive(request.version, request.updates);
        this.show({ notice: undefined });
        return;
      }
      case 'save': {
        this.show({ notice: undefined });
        this.save(request.overwrite);
        return;
      }
      case 'reload': {
        this.fileWork.take(() => this.editing.checkDisk(true));
        return;
      }
      case 'leftOver': {
        this.fileWork.take(() =>
          request.restore ? this.editing.restoreLeftOver() : this.editing.discardLeftOver(),
        );
        return;
      }
      case 'stop':
        return this.running?.abort();
      case 'run':
        return void this.startRunning((signal) => this.run(request, signal));
      case 'launch': {
        const launching = this.startRunning((signal) => this.launch(request.command, signal));
        this.launching ??= launching?.then(() => (this.launching = undefined));
        return;
      }
      default:
        if (request.type === 'restart') this.running?.abort();
        this.command(() => this.perform(request));
    }
  }

  report(error: unknown): void {
    this.show({ notice: { tone: 'failed', text: explainError(error) } });
  }

  /** Ends the programs. Gives the name of the file that unsaved text has been put in. */
  async close(): Promise<string | undefined> {
    this.isClosed = true;
    clearInterval(this.diskPoll);
    this.running?.abort();
    const { recording, commands, stage } = this;
    const isWhole =
      !recording ||
      (await inTime(
        recording.stop().then(() => true),
        RECORDER_WAIT_MS,
      ));
    if (isWhole) await commands.done();
    else recording.abandon();
    await stage.close();
    await this.vision.close();
    await this.fileWork.done();
    return this.editing.close();
  }

  private get state(): State {
    const { view, recording, choice } = this;
    const run = this.runner.state;
    return {
      ...view,
      ...this.editing.state,
      ...this.stage.state,
      ...run,
      activity: run.activity ?? view.activity ?? recording?.activity,
      isRunning: this.running !== undefined,
      recorded: view.mode === 'record' ? recording?.recorder.aimed?.entry.text.trim().slice(2) : undefined,
      choice: choice && { title: choice.title, options: choice.offers, box: choice.box },
    };
  }

  private get session(): Session {
    if (!this.stage.session) throw new UsageError('There is no display. Restart it first.');
    return this.stage.session;
  }

  /** With what has been done so far. If the recorder is far behind, what it has written is saved meanwhile. */
  private save(overwrite: boolean): void {
    const { fileWork, editing } = this;
    const written = this.untilWritten();
    fileWork.take(async () => {
      const isWhole = await inTime(written, RECORDER_WAIT_MS);
      await editing.save(overwrite);
      if (!isWhole) void written.then(() => this.isClosed || fileWork.take(() => editing.save(false)));
    });
  }

  private async untilWritten(): Promise<true> {
    if (!this.launching) await this.inputs.done();
    await this.recording?.catchUp();
    return true;
  }

  /** Does the work after the input and the commands that came before it. */
  private command(work: () => Promise<void>): void {
    const inputsDone = this.inputs.done();
    this.commands.take(async () => {
      await inputsDone;
      this.show({ notice: undefined });
      if (!this.isClosed) await work();
    });
  }

  /** One at a time: a second request is the rest of a double click, and gives nothing. */
  private startRunning(work: (signal: AbortSignal) => Promise<void>): Promise<void> | undefined {
    if (this.running) return undefined;
    const { signal } = (this.running = new AbortController());
    this.choice = undefined;
    this.command(() => work(signal).finally(() => (this.running = undefined)));
    this.pages.refresh();
    return this.commands.done();
  }

  private async perform(
    request: RequestOf<'mode' | 'restart' | 'pick' | 'otherTargets' | 'choose' | 'dismiss' | 'mend'>,
  ): Promise<void> {
    const { choice, writer, recording } = this;
    this.choice = undefined;
    switch (request.type) {
      case 'mode':
        return this.setMode(request.mode);
      case 'restart':
        return this.restart();
      case 'pick':
        this.show({ activity: 'Looking at it' });
        this.choice = await (request.width * request.height > 0 ? offersIn : offersAt)(
          request,
          this.session,
          writer,
        );
        return;
      case 'otherTargets':
        this.show({ activity: 'Trying other targets' });
        if (recording?.recorder.aimed)
          this.choice = await otherTargets(
            recording.recorder.aimed,
            this.session,
            writer,
            recording.recorder,
          );
        return;
      case 'choose':
        await choice?.offers[request.index]?.take();
        return;
      case 'mend':
        this.runner.applyMend();
        return;
      case 'dismiss':
        return;
    }
  }

  private show(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.pages.refresh();
  }

  private see(frame: Frame): void {
    this.pages.show(frame);
    if (this.running) this.stage.expectChange();
    else if (this.view.mode === 'record') this.recording?.scenes.see(frame, this.inputs.pointer);
    else if (this.view.mode === 'pick' && this.outlined && this.commands.waiting === 0) {
      if (this.vision.hasMoved(this.outlined, frame, wholeOf(frame)))
        this.commands.take(() => this.outline());
    }
  }

  /** Includes and images are on the disk too, and bear on the problems and the verdict. */
  private async pollDisk(): Promise<void> {
    const { editing, runner } = this;
    await editing.checkDisk();
    const { verdict, failure } = runner.state;
    if (this.pages.isAnyOpen && (editing.state.problems.length > 0 || (verdict ?? failure)))
      await runner.follow();
  }

  private noteUse(): void {
    this.choice = undefined;
    this.runner.noteUseByHand();
    if (this.view.notice?.tone === 'failed') this.show({ notice: undefined });
  }

  private async setMode(mode: Mode, launched?: Launched): Promise<void> {
    this.writer.tempDir = this.stage.session?.variables.get('tempDir');
    this.writer.combination = this.editing.combination;
    await (mode === 'record' ? this.recording?.start(launched) : this.recording?.stop());
    this.show({ mode });
    if (mode === 'pick') await this.outline();
  }

  private async outline(): Promise<void> {
    this.show({ activity: 'Reading the screen' });
    this.outlined = await this.session.desktop.capture();
    this.pages.tell({ type: 'outlines', outlines: await outlinesOf(this.session, this.outlined) });
  }

  private async restart(): Promise<void> {
    const { stage, host, vision, editing } = this;
    await this.setMode('use');
    this.runner.reset();
    this.show({ activity: 'Starting the display' });
    const script = await editing.load();
    host.mask.learn(script ? [script.sequence] : [], host.secrets);
    await stage.open({ host, vision, display: displayFor(this.display, editing.display) });
    const events = { onChange: this.pages.refresh, onError: (error: unknown) => this.report(error) };
    this.recording = stage.session && new Recording(stage.session, this.writer, events);
  }

  private async launch(command: string, signal: AbortSignal): Promise<void> {
    await this.setMode('use');
    this.show({ activity: `Waiting for the window of ${command}` });
    const place = { session: this.session, host: this.host, file: this.editing.file.path };
    const launched = await launch(command, place, signal);
    this.runner.noteUseByHand();
    this.writer.add(launched.step);
    await this.setMode('record', launched);
  }

  private async run(request: RequestOf<'run'>, signal: AbortSignal): Promise<void> {
    await this.setMode('use');
    // Another editor may have saved since the last poll.
    this.fileWork.take(() => this.editing.checkDisk());
    await this.fileWork.done();
    const open = async (isFresh: boolean): Promise<Session> => {
      if (isFresh) await this.restart();
      return this.session;
    };
    await this.runner.run(request, open, signal);
  }
}
