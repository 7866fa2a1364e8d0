import type { Session } from '../../session/session.js';
import { glance, type Scene } from '../../session/targets/scene.js';
import { systemClock } from '../../system/clock.js';
import { explainError } from '../../system/errors.js';
import type { Launched } from '../launch.js';
import type { Input } from '../protocol.js';
import { Turns } from '../turns.js';
import { doubted, type Writer } from '../writer.js';
import { Recorder } from './recorder.js';
import { Scenes } from './scenes.js';
import { Timeline } from './timeline.js';

const TYPING_PAUSE_MS = 600;
const POLL_MS = 20;

export interface RecordingEvents {
  readonly onChange: () => void;
  readonly onError: (error: unknown) => void;
}

/** Joins the timeline to the recorder. Working out a step is slow, so it has a queue of its own, for which no input waits. */
export class Recording {
  readonly scenes: Scenes;
  readonly recorder: Recorder;
  private readonly timeline: Timeline;
  private readonly noting: Turns;
  private readonly writing: Turns;
  private isOn = false;
  private isAbandoned = false;
  private launched?: Launched;
  private cancelPause?: () => void;

  constructor(
    private readonly session: Session,
    private readonly writer: Writer,
    private readonly events: RecordingEvents,
  ) {
    this.noting = new Turns(events.onError, events.onChange);
    this.writing = new Turns(events.onError, events.onChange);
    const pace = session.pace();
    this.scenes = new Scenes(
      session,
      pace,
      () => this.noting.waiting > 0,
      (scene) => {
        if (scene && this.isOn) this.notice(scene);
        events.onChange();
      },
    );
    this.recorder = new Recorder(writer, session.vision, this.scenes.secretFields);
    this.timeline = new Timeline(session, pace, this.scenes, (gesture) =>
      this.write(() =>
        this.recorder.record(gesture).catch((error: unknown) => {
          writer.add(doubted({ fail: `A ${gesture.kind} was not recorded` }, explainError(error)));
        }),
      ),
    );
  }

  /** What it is busy with, in words. */
  get activity(): string | undefined {
    const { noting, writing, cancelPause, scenes } = this;
    if (writing.waiting > 2) return `Writing the steps, with ${writing.waiting} to go`;
    if (noting.waiting + writing.waiting > 0 || cancelPause) return 'Writing the step';
    return scenes.isBusy ? 'Reading the screen' : undefined;
  }

  /** @param launched The program that has just been launched, whose window is still to be waited for. */
  async start(launched?: Launched): Promise<void> {
    if (this.isOn) return;
    this.launched = launched ?? this.launched;
    this.scenes.noteInput(undefined);
    this.recorder.begin(await glance(this.session), launched?.window);
    this.isOn = true;
  }

  /** Resolves once all that was done has been written. */
  async stop(): Promise<void> {
    this.isOn = false;
    await this.writeAll(() => this.timeline.finish());
  }

  /** Drops what is still to be written, and says so in the file. */
  abandon(): void {
    this.isAbandoned = true;
    this.writer.remark('the studio was ended before it had written all that was done');
  }

  /** As `stop`, but recording goes on. */
  catchUp(): Promise<void> {
    return this.writeAll(() => this.timeline.showTyping());
  }

  /** Calls `send` once the input can be recorded. */
  async pass(input: Input, send: () => Promise<void>): Promise<void> {
    if (!this.isOn) return send();
    this.noting.take(() => this.timeline.pass(input, send));
    await this.noting.done();
    if (input.type === 'move') return;
    this.cancelPause?.();
    this.cancelPause = this.timeline.isTyping
      ? systemClock.after(TYPING_PAUSE_MS, () => void this.catchUp())
      : undefined;
    this.events.onChange();
  }

  private async writeAll(note: () => Promise<void>): Promise<void> {
    this.cancelPause?.();
    this.cancelPause = undefined;
    this.noting.take(note);
    await this.noting.done();
    await this.writing.done();
  }

  private notice(scene: Scene): void {
    // What opened a window comes first, and is written only once the button is released or the typing has ended.
    const { timeline, recorder, noting, writer } = this;
    if (timeline.isButtonDown || timeline.isTyping || noting.waiting > 0) return;
    this.write(async () => {
      recorder.notice(scene);
      for (const name of (await this.launched?.newFiles()) ?? [])
        writer.remark(
          `the program has written ${name} beside the sequence, where the next run will find it. Delete it, and save under ~ instead`,
        );
    });
  }

  private write(work: () => unknown): void {
    this.writing.take(async () => {
      // The work would delay a button's release, and a program takes a slow click for a hold.
      await this.noting.done();
      while (this.isOn && this.timeline.isButtonDown) await systemClock.sleep(POLL_MS);
      if (!this.isAbandoned) await work();
    });
    this.events.onChange();
  }
}
