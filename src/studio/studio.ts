import type { WebSocket } from '@fastify/websocket';
import { displayFor, type DisplaySettings } from '../desktop/display-settings.js';
import { formatDuration } from '../report/wording.js';
import type { Host } from '../session/host.js';
import type { Session } from '../session/session.js';
import { systemClock } from '../system/clock.js';
import { explainError, UsageError } from '../system/errors.js';
import { createVision } from '../vision/create-vision.js';
import { wholeOf, type Point } from '../vision/geometry.js';
import type { Frame, Vision } from '../vision/vision.js';
import { Editing } from './editing.js';
import { launch } from './launch.js';
import { sendLive } from './live-input.js';
import { offersAt, offersIn, otherTargets, outlinesOf, type Choice } from './offers.js';
import { Pages } from './pages.js';
import type { Input, Mode, Request, RequestOf, State } from './protocol.js';
import { Recording } from './record/recording.js';
import { partOf, runPart, viewOf } from './run-part.js';
import { Stage } from './stage.js';
import type { StoredFile } from './stored-file.js';
import { Turns } from './turns.js';
import { VOCABULARY } from './vocabulary.js';
import { Writer } from './writer.js';

const DISK_POLL_MS = 1000;

type View = Pick<State, 'mode' | 'activity' | 'runningLine' | 'failure' | 'notice'>;

/** Does what the pages ask. Input, the file and all else each have their own queue, so that none waits for another. */
export class Studio {
  private readonly pages = new Pages(() => this.state);
  private readonly inputs = new Turns((error) => this.report(error));
  private readonly fileWork = new Turns((error) => this.report(error), this.pages.refresh);
  private readonly commands = new Turns(
    (error) => this.report(error),
    () => this.show({ activity: undefined }),
  );
  private readonly stage: Stage;
  private readonly editing: Editing;
  private readonly writer: Writer;
  private readonly host: Host;
  /** One for all displays, so that a restart does not start the readers again. */
  private readonly vision: Vision;
  private readonly diskPoll: NodeJS.Timeout;
  private view: View = { mode: 'use' };
  private recording?: Recording;
  private choice?: Choice;
  private running?: AbortController;
  private pointer?: Point;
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
    this.editing = new Editing(
      file,
      host,
      (version, updates) => pages.tell({ type: 'updates', version, updates }),
      pages.refresh,
    );
    this.writer = new Writer(this.editing.draft, file, secrets);
    this.stage = new Stage({
      isWatching: () => pages.isAnyOpen,
      onFrame: (frame) => this.see(frame),
      onChange: pages.refresh,
    });
    this.diskPoll = setInterval(() => this.fileWork.take(() => this.editing.checkDisk()), DISK_POLL_MS);
    this.commands.take(() => this.restart());
  }

  /** @param version That of the text which a page has kept over a dropped connection. */
  connect(socket: WebSocket, version: number | undefined): void {
    const { draft } = this.editing;
    this.pages.add(
      socket,
      version === undefined
        ? { type: 'document', text: draft.text, version: draft.version, words: VOCABULARY }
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
        this.inputs.take(() => this.send(request));
        return;
      }
      case 'edit': {
        this.editing.draft.receive(request.version, request.updates);
        return;
      }
      case 'save': {
        this.fileWork.take(() => this.editing.save(request.overwrite));
        return;
      }
      case 'reload': {
        this.fileWork.take(() => this.editing.reload());
        return;
      }
      case 'stop':
        return this.running?.abort();
      default:
        if (request.type === 'restart') this.running?.abort();
        this.commands.take(async () => {
          await this.inputs.done();
          if (!this.isClosed) await this.perform(request);
        });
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
    await this.recording?.stop();
    await this.commands.done();
    await this.stage.close();
    await this.vision.close();
    await this.fileWork.done();
    return this.editing.close();
  }

  private get state(): State {
    const { view, recording, choice } = this;
    const recorderActivity = recording?.isWriting
      ? 'Writing the step'
      : recording?.scenes.isBusy
        ? 'Reading the screen'
        : undefined;
    return {
      ...view,
      ...this.editing.state,
      ...this.stage.state,
      activity: view.activity ?? recorderActivity,
      isRunning: this.running !== undefined,
      recorded: view.mode === 'record' ? recording?.recorder.aimed?.entry.text.trim().slice(2) : undefined,
      choice: choice && { title: choice.title, options: choice.offers, box: choice.box },
    };
  }

  private get session(): Session {
    if (!this.stage.session) throw new UsageError('There is no display. Restart it first.');
    return this.stage.session;
  }

  private async perform(
    request: Exclude<Request, Input | RequestOf<'edit' | 'save' | 'reload' | 'stop'>>,
  ): Promise<void> {
    const { choice, writer, recording } = this;
    this.choice = undefined;
    this.show({ notice: undefined });
    switch (request.type) {
      case 'mode':
        return this.setMode(request.mode);
      case 'launch':
        return this.launch(request.command);
      case 'run':
        return this.run(request);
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
    else if (this.view.mode === 'record') this.recording?.scenes.see(frame, this.pointer);
    else if (this.view.mode === 'pick' && this.outlined && this.commands.waiting === 0) {
      if (this.vision.hasMoved(this.outlined, frame, wholeOf(frame)))
        this.commands.take(() => this.outline());
    }
  }

  private async send(input: Input): Promise<void> {
    const { stage, recording } = this;
    const isRelease = input.type === 'button' && input.state === 'up';
    const isOvertaken = input.type === 'move' && this.inputs.waiting > 2;
    if (!stage.session || stage.state.display !== 'ready' || isOvertaken || (this.running && !isRelease))
      return;
    await recording?.note(input);
    await sendLive(stage.session.desktop, input);
    if ('x' in input) this.pointer = input;
    if (input.type !== 'move') this.choice = undefined;
    stage.expectChange();
  }

  private async setMode(mode: Mode): Promise<void> {
    await (mode === 'record' ? this.recording?.start() : this.recording?.stop());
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
    editing.draft.nextLine = undefined;
    this.show({ failure: undefined, activity: 'Starting the display' });
    await editing.load();
    await stage.open({ host, vision, display: displayFor(this.display, editing.display) });
    const onSecret = (name: string): void =>
      this.show({
        notice: {
          tone: 'plain',
          text: `The password is not in the file. To run it elsewhere, set ${name} in the environment.`,
        },
      });
    const events = {
      onChange: this.pages.refresh,
      onError: (error: unknown) => this.report(error),
      onSecret,
    };
    this.recording = stage.session && new Recording(stage.session, this.writer, events);
  }

  private async launch(command: string): Promise<void> {
    await this.setMode('use');
    this.show({ activity: `Waiting for the window of ${command}` });
    const place = { session: this.session, host: this.host, file: this.editing.file.path };
    for (const step of await this.whileRunning((signal) => launch(command, place, signal)))
      this.writer.add(step);
    await this.setMode('record');
  }

  private async run(request: RequestOf<'run'>): Promise<void> {
    const { draft } = this.editing;
    await this.setMode('use');
    const { sequence } = await this.editing.load();
    if (!sequence) throw new UsageError('The sequence has problems. Mend them, and run it again.');
    if (!sequence.steps?.length)
      throw new UsageError('There are no steps yet. Launch a program to record some.');
    const part = partOf(request, sequence.steps, draft.nextLine);
    let start = 0;
    const { status, failure, next } = await this.whileRunning(async (signal) => {
      if (part.needsFreshDisplay) await this.restart();
      [start, draft.nextLine] = [systemClock.now(), undefined];
      this.show({ failure: undefined });
      return runPart(this.session, sequence, part, signal, ({ line, activity }) =>
        this.show({ runningLine: line, activity: this.host.mask.text(activity) }),
      );
    });
    draft.nextLine = next?.place.line;
    const passed = `${part.from === 0 && !next ? 'Passed' : 'The steps passed'} in ${formatDuration(systemClock.now() - start)}.`;
    if (failure) this.show({ failure: await viewOf(failure) });
    else
      this.show({
        notice:
          status === 'Succeeded' ? { tone: 'passed', text: passed } : { tone: 'plain', text: 'Stopped.' },
      });
  }

  /** The page's input is held off meanwhile, and `stop` aborts the signal. */
  private async whileRunning<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.running = new AbortController();
    if (this.isClosed) this.running.abort();
    try {
      return await work(this.running.signal);
    } finally {
      this.running = undefined;
      this.show({ runningLine: undefined });
    }
  }
}
