import { expect, test } from 'vitest';
import { fakeRun, worldShowing } from '../support/fake-run.js';

/** A screen whose labels only the slow reader can see. */
function showingOnPicture(...labels: string[]) {
  const world = worldShowing(() => labels);
  const { findText } = world.vision;
  world.vision.findText = (frame, phrase, query) => findText(frame, query?.quick ? 'nothing' : phrase, query);
  return { world };
}

test.each([
  ['{ expect: Play }', 2000],
  ['{ expect: Play, timeoutMs: 300 }', 300],
  ['{ click: Play, timeoutMs: 300 }', 300],
])('%s gets a thorough look after %d ms', async (step, ms) => {
  const run = await fakeRun(`steps: [${step}]`, showingOnPicture('Play'));
  expect(run.code).toBeUndefined();
  expect(run.elapsedMs).toBeGreaterThanOrEqual(ms);
  expect(run.elapsedMs).toBeLessThan(ms + 1000);
});

test('the looks at a still picture thin out, and the last comes at the timeout', async () => {
  const { world } = showingOnPicture('Pause');
  const frame = await world.desktop.capture();
  world.desktop.capture = async () => frame;
  world.desktop.untilChanged = (_, limitMs, signal) => world.clock.sleep(limitMs, signal);
  const run = await fakeRun('steps: [{ expect: Play, timeoutMs: 60000 }]', { world });
  expect(run.of('look').length).toBeLessThan(20);
  expect(run.of('look').at(-1).at).toBe(60_000);
});

test('a quick look never shows that text is absent', async () => {
  const run = await fakeRun(
    'steps: [{ expect: { text: Play, mode: absent }, timeoutMs: 500 }]',
    showingOnPicture('Play'),
  );
  expect(run.code).toBe('STEP_TIMEOUT');
});
