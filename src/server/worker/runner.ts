import { stat } from 'node:fs/promises';
import { openDisplay, type Display } from '../../desktop/open-display.js';
import type { Status } from '../../report/result.js';
import { runSequences } from '../../suite/run-suite.js';
import { parseSettings, type Settings } from '../../suite/settings.js';
import type { Caller } from '../../suite/stage.js';
import { watchSequence } from '../../suite/watch-file.js';
import { createVision } from '../../vision/create-vision.js';
import { encodePng } from '../../vision/image-file.js';
import { loadWork, type Setup, type Work } from './work.js';

/** Carries out one run at a time, and keeps what sight has prepared from one to the next. */
export class Runner {
  private readonly vision = createVision({ tessdata: process.env.SIGHTLOOP_TESSDATA });
  private controller?: AbortController;
  private display?: Display;
  private still?: { readonly version: number | undefined; readonly display: Display };
  private picture?: Promise<Uint8Array>;

  constructor(private readonly setup: Setup) {}

  async run(work: Work, out: string): Promise<Status> {
    this.controller = new AbortController();
    const { signal } = this.controller;
    const { host, sequences } = await loadWork(work, this.setup);
    const settings = this.settingsOf(work, out);
    const caller: Caller = {
      host,
      signal,
      vision: this.vision,
      screenshot: await this.screenshot(),
      onDisplay: (display) => (this.display = display),
    };
    const rulesAlone = sequences.find(({ steps }) => !steps);
    const result = rulesAlone
      ? await watchSequence(rulesAlone, { ...settings, cycles: 1 }, caller)
      : await runSequences(sequences, settings, caller);
    return result.status;
  }

  cancel(): void {
    this.controller?.abort();
  }

  /** A PNG. Requests that overlap share one, since between runs it may take a display of its own. */
  screen(): Promise<Uint8Array> {
    return (this.picture ??= this.capture().finally(() => (this.picture = undefined)));
  }

  close(): Promise<void> {
    return this.vision.close();
  }

  /** Decoded again only when the file changes. */
  private async screenshot(): Promise<Display | undefined> {
    const { display } = this.setup;
    if (display.screen === undefined) return undefined;
    const version = (await stat(display.screen).catch(() => undefined))?.ctimeMs;
    if (!this.still || this.still.version !== version)
      this.still = { version, display: await openDisplay(display) };
    return this.still.display;
  }

  private async capture(): Promise<Uint8Array> {
    // The run's display can close at any moment.
    const frame = await this.display?.desktop.capture().catch(() => undefined);
    if (frame) return encodePng(frame);
    const display = await openDisplay(this.setup.display);
    return encodePng(await display.desktop.capture().finally(() => display.close()));
  }

  private settingsOf({ settings: { vars = {}, secrets, ...rest } }: Work, out: string): Settings {
    return {
      ...parseSettings({ out }),
      ...rest,
      vars: new Map(Object.entries(vars)),
      display: this.setup.display,
    };
  }
}
