import type { Desktop, DesktopWindow } from '../desktop/desktop.js';
import { type Box, wholeOf } from '../vision/geometry.js';
import type { Finding, Frame, Match, Query, Vision } from '../vision/vision.js';
import { FakeClock } from './fake-clock.js';

/** Something on the fake screen. An image is found where a label has its file's name as its text. */
export interface Label extends Partial<Box> {
  readonly text: string;
}

type Placed = Required<Label>;

/** It has the keyboard while a test lists no window of its own. */
const DESKTOP: DesktopWindow = {
  id: 0,
  title: 'Desktop',
  active: true,
  box: { x: 0, y: 0, width: 1000, height: 800 },
};
const WHITE = { red: 255, green: 255, blue: 255 };

/** A desktop whose screen is a list of labels, with the vision that reads it. Every input is noted in `calls`. */
export class FakeWorld {
  readonly clock = new FakeClock();
  readonly calls: string[] = [];
  readonly searched: string[] = [];
  windowList: DesktopWindow[] = [];
  pointer = { x: 0, y: 0 };
  captures = 0;
  /** How long each search takes. */
  lookMs = 0;
  /** The labels on the screen now. */
  screen: (world: FakeWorld) => (string | Label)[] = () => [];
  /** Told of each call as it is noted, and of each character that is typed. */
  onInput?: (call: string) => void;
  private readonly labels = new WeakMap<Frame, Placed[]>();

  count(call: string): number {
    return this.calls.filter((each) => each === call).length;
  }

  readonly desktop: Desktop = {
    capture: async () => {
      this.captures++;
      const frame = { width: 1000, height: 800, data: new Uint8Array() };
      const place = (label: string | Label, index: number): Placed => ({
        ...{ x: 100, y: 100 + 40 * index, width: 60, height: 20 },
        ...(typeof label === 'string' ? { text: label } : label),
      });
      this.labels.set(frame, this.screen(this).map(place));
      return frame;
    },
    movePointer: async (to) => {
      this.pointer = to;
      this.calls.push(`move ${to.x},${to.y}`);
    },
    setButton: async (button, state) => this.note(`${button} ${state}`),
    setKey: async (key, state) => this.note(`${typeof key === 'string' ? key : key.character} ${state}`),
    scroll: async (direction, notches) => this.note(`scroll ${direction} ${notches}`),
    type: async (text, { intervalMs, between, signal }) => {
      for (const [index, character] of Array.from(text).entries()) {
        if (index > 0) await between?.();
        await this.clock.sleep(index > 0 ? intervalMs : 0, signal);
        this.onInput?.(`type ${character}`);
      }
      this.calls.push(`type ${text}`);
    },
    windows: {
      list: async () => (this.windowList.length > 0 ? this.windowList : [DESKTOP]),
      focus: async ({ id }) => {
        this.windowList = this.windowList.map((window) => ({ ...window, active: window.id === id }));
      },
    },
    close: async () => undefined,
  };

  readonly vision: Vision = {
    findText: async (frame, phrase, query) => {
      const holdsPhrase = (text: string): boolean =>
        ` ${text} `.toLowerCase().includes(` ${phrase.toLowerCase()} `);
      return this.find(frame, phrase, query, holdsPhrase, ({ text }) => ({
        wholeLabel: text.length === phrase.length,
        sameCase: text.includes(phrase),
      }));
    },
    findPattern: async (frame, matcher, query) =>
      this.find(frame, 'a pattern', query, (text) => matcher(text).length > 0),
    findImage: async (frame, { name }, query) =>
      this.find(
        frame,
        name,
        query,
        (text) => text === name,
        () => ({ text: undefined }),
      ),
    readText: async (frame, query) =>
      this.within(frame, query)
        .map(({ text }) => text)
        .join('\n'),
    readLabels: async (frame, query) =>
      this.within(frame, query).map((label) => ({ ...label, confidence: 1 })),
    colorAt: () => WHITE,
    averageColor: () => WHITE,
    dominantColors: () => [{ color: WHITE, share: 1 }],
    hasMoved: (before, after, region) => !this.vision.looksAlike(before, after, region),
    hasOtherStrokes: (before, after, region) =>
      this.within(after, { region }).length > 0 && !this.vision.looksAlike(before, after, region),
    hasPaled: () => false,
    smallChange: () => undefined,
    looksAlike: (before, after, region) =>
      JSON.stringify(this.within(before, { region })) === JSON.stringify(this.within(after, { region })),
    close: async () => undefined,
  };

  private note(call: string): void {
    this.calls.push(call);
    this.onInput?.(call);
  }

  private find(
    frame: Frame,
    wanted: string,
    query: Query | undefined,
    isMatch: (text: string) => boolean,
    details?: (label: Placed) => Partial<Match>,
  ): Finding {
    this.searched.push(wanted);
    this.clock.advance(this.lookMs);
    const [first] = this.within(frame);
    return {
      matches: this.within(frame, query)
        .filter(({ text }) => isMatch(text))
        .map((label) => ({ ...label, confidence: 1, ...details?.(label) })),
      nearest: async () => first && { ...first, confidence: 0.5 },
    };
  }

  private within(frame: Frame, { region = wholeOf(frame) }: Query = {}): Placed[] {
    return (this.labels.get(frame) ?? []).filter(
      ({ x, y }) =>
        x >= region.x && y >= region.y && x < region.x + region.width && y < region.y + region.height,
    );
  }
}
