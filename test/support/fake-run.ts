import { runSequence } from '../../src/engine/run-sequence.js';
import { watchRules } from '../../src/engine/watch.js';
import { formatProblem } from '../../src/language/problem.js';
import { FakeClock } from './fake-clock.js';
import { load } from './load.js';

export interface Label {
  text: string;
  x?: number;
  y?: number;
  width?: number;
}

/** A desktop whose screen is a list of labels, with the vision that reads it. Every call is noted in `calls`. */
export class FakeWorld {
  readonly clock = new FakeClock();
  readonly calls: string[] = [];
  readonly searched: string[] = [];
  readonly windowList: { id: number; title: string; box: object; active: boolean }[] = [];
  pointer = { x: 0, y: 0 };
  captures = 0;
  /** How long each search takes. */
  lookMs = 0;
  /** The labels on the screen now. */
  screen: (world: FakeWorld) => (string | Label)[] = () => [];

  count(call: string) {
    return this.calls.filter((each) => each === call).length;
  }

  readonly desktop = {
    capture: async () => {
      this.captures++;
      const labels = this.screen(this).map((label, index) => ({
        x: 100,
        y: 100 + 40 * index,
        width: 60,
        height: 20,
        ...(typeof label === 'string' ? { text: label } : label),
      }));
      return { width: 1000, height: 800, data: new Uint8Array(), labels };
    },
    movePointer: async (to) => void this.calls.push(`move ${(this.pointer = to).x},${to.y}`),
    setButton: async (button, state) => void this.calls.push(`${button} ${state}`),
    setKey: async (key, state) => void this.calls.push(`${key.character ?? key} ${state}`),
    scroll: async (direction, notches) => void this.calls.push(`scroll ${direction} ${notches}`),
    type: async (text, { intervalMs, signal }) => {
      await this.clock.sleep(text.length * intervalMs, signal);
      this.calls.push(`type ${text}`);
    },
    windows: async () => this.windowList,
    focus: async ({ id }) => this.windowList.forEach((window) => (window.active = window.id === id)),
    close: async () => undefined,
  };

  readonly vision = {
    findText: async (frame, phrase, { region }) => {
      this.searched.push(phrase);
      this.clock.advance(this.lookMs);
      const matches = within(frame, region)
        .filter(({ text }) => ` ${text} `.toLowerCase().includes(` ${phrase.toLowerCase()} `))
        .map((label) => ({
          ...label,
          confidence: 1,
          wholeLabel: label.text.length === phrase.length,
          sameCase: label.text.includes(phrase),
        }));
      return { matches, nearest: async () => frame.labels[0] && { ...frame.labels[0], confidence: 0.5 } };
    },
    readText: async (frame, { region }) =>
      within(frame, region)
        .map(({ text }) => text)
        .join('\n'),
    hasMoved: (before, after) => JSON.stringify(before.labels) !== JSON.stringify(after.labels),
  };
}

function within({ labels }, region) {
  return labels.filter(
    ({ x, y }) =>
      x >= region.x && y >= region.y && x < region.x + region.width && y < region.y + region.height,
  );
}

/** Runs a sequence, or with `watch` its rules, on the fake world and its clock. */
export async function fakeRun(
  main: unknown,
  { world = new FakeWorld(), files = {}, isStill = false, watch = undefined, ...options } = {},
) {
  const { sequence, errors, host } = await load(main, files, { vars: new Set(options.values?.keys()) });
  if (!sequence) throw new Error(errors.map(formatProblem).join('\n'));
  const events = [];
  const services = { ...host, desktop: world.desktop, vision: world.vision, clock: world.clock, isStill };
  const settings = {
    values: new Map(),
    env: {},
    seed: '1',
    timeoutScale: 1,
    signal: new AbortController().signal,
    emit: (event) => events.push({ ...event, at: world.clock.now() }),
    ...options,
  };
  const outcome = await (watch
    ? watchRules(sequence, services, settings, watch)
    : runSequence(sequence, services, settings));
  const of = (type: string) => events.filter((event) => event.type === type);
  return {
    ...outcome,
    world,
    events,
    of,
    code: outcome.failure?.code,
    elapsedMs: world.clock.now(),
    logs: of('log').map(({ text }) => text),
    inputs: of('input').map(({ input }) => input),
    decisions: of('iterationEnd').map(({ decision }) => decision),
    /** The last end of the block at this path. */
    block: (path = 'steps[0]') => of('blockEnd').findLast(({ block }) => block.place.path === path),
  };
}

export function worldShowing(screen: FakeWorld['screen'], settings = {}) {
  return Object.assign(new FakeWorld(), { screen }, settings);
}
