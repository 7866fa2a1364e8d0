import { stat } from 'node:fs/promises';
import { openDisplay, type Display } from '../../desktop/open-display.js';
import type { Status } from '../../report/result.js';
import { createHost } from '../../session/host.js';
import { withSession, type Session } from '../../session/session.js';
import { runSequences, watchSequence } from '../../suite/run-suite.js';
import { parseSettings, type Settings } from '../../suite/settings.js';
import type { Caller } from '../../suite/caller.js';
import { createVision } from '../../vision/create-vision.js';
import { encodePng } from '../../vision/image-file.js';
import { loadWork, type Setup, type Work } from './work.js';

/** Carries out one run at a time, and keeps what sight has prepared from one to the next. */
export class Runner {
  private readonly vision = createVision({ tessdata: process.env.SIGHTLOOP_TESSDATA });
  private controller?: AbortController;
  private session?: Session;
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
      isAgent: true,
      vision: this.vision,
      screenshot: await this.screenshot(),
      onSession: (session) => (this.session = session),
    };
    const rulesAlone = sequences.find(({ steps }) => !steps);
    const running = rulesAlone
      ? watchSequence(rulesAlone, { ...settings, cycles: 1 }, caller)
      : runSequences(sequences, settings, caller);
    return (await running.finally(() => (this.session = undefined))).status;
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
      this.still = { version, display: await openDisplay(display, process.env) };
    return this.still.display;
  }

  private async capture(): Promise<Uint8Array> {
    const pictureOf = async ({ desktop }: Session): Promise<Uint8Array> => encodePng(await desktop.capture());
    // The run may have no display, and its session can close at any moment.
    const ofRun = this.session && (await pictureOf(this.session).catch(() => undefined));
    return (
      ofRun ??
      withSession(
        { host: createHost(process.env), display: this.setup.display, needs: new Set(['display']) },
        pictureOf,
      )
    );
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
