import { ALL_NEEDS } from '../language/definition.js';
import { Session, type SessionSettings } from '../session/session.js';
import { systemClock } from '../system/clock.js';
import { explainError } from '../system/errors.js';
import type { Frame } from '../vision/vision.js';
import type { State } from './protocol.js';

const POLL_MS = { busy: 16, idle: 200 };
const BUSY_FOR_MS = 1000;

export interface Audience {
  readonly isWatching: () => boolean;
  readonly onFrame: (frame: Frame) => void;
  readonly onChange: () => void;
}

/** The session that the studio shows. It captures the screen while a page is open, and notices what ends. */
export class Stage {
  session?: Session;
  private display: State['display'] = 'starting';
  private loss?: string;
  private hasWindows = false;
  private frame?: Frame;
  private busyUntil = 0;
  private wake?: () => void;

  constructor(private readonly audience: Audience) {}

  get state(): Pick<State, 'display' | 'hasWindows' | 'breakdown'> {
    return {
      display: this.display,
      hasWindows: this.hasWindows,
      breakdown: this.loss ?? this.session?.crash,
    };
  }

  /** Ends the programs and the display, and opens another. */
  async open(settings: Omit<SessionSettings, 'needs'>): Promise<void> {
    [this.display, this.loss, this.hasWindows] = ['starting', undefined, false];
    this.audience.onChange();
    await this.close();
    try {
      this.session = await Session.open({ ...settings, needs: ALL_NEEDS, callsEndAt: 'moment' });
      this.display = 'ready';
      void this.watch(this.session);
    } catch (error) {
      [this.display, this.loss] = ['lost', explainError(error)];
    }
    this.audience.onChange();
  }

  /** Something is about to change, so the screen is captured at once, and often for a while. */
  expectChange(): void {
    this.busyUntil = systemClock.now() + BUSY_FOR_MS;
    this.wake?.();
  }

  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    this.wake?.();
    await session?.close();
  }

  private async watch(session: Session): Promise<void> {
    const { audience } = this;
    let crash: string | undefined;
    try {
      while (this.session === session) {
        if (audience.isWatching()) await this.capture(session);
        if (crash !== session.crash) audience.onChange();
        crash = session.crash;
        await this.rest();
      }
    } catch (error) {
      if (this.session !== session) return;
      [this.display, this.loss] = ['lost', explainError(error)];
      audience.onChange();
    }
  }

  private async capture(session: Session): Promise<void> {
    const [before, frame] = [this.frame, await session.desktop.capture()];
    this.frame = frame;
    this.audience.onFrame(frame);
    if (frame === before) return;
    const hasWindows = session.isStill || (await session.desktop.windows?.list())?.length !== 0;
    if (hasWindows !== this.hasWindows) this.audience.onChange();
    this.hasWindows = hasWindows;
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      const isBusy = systemClock.now() < this.busyUntil;
      const cancel = systemClock.after(isBusy ? POLL_MS.busy : POLL_MS.idle, resolve);
      this.wake = () => {
        if (isBusy) return;
        cancel();
        resolve();
      };
    });
  }
}
