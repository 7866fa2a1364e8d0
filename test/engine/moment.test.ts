import { describe, expect, test } from 'vitest';
import { FakeWorld, fakeRun, worldShowing } from '../support/fake-run.js';

const box = { x: 0, y: 0, width: 1000, height: 800 };
const ABSENT = '{ text: Error, mode: absent }';

/** The error shows this long after the start, where the first input is sent. */
const errorAfter = (ms: number) => ({
  world: worldShowing(({ clock }) => (clock.now() >= ms ? ['Error'] : [])),
});

describe('an answer that rests on absence', () => {
  test.each([
    [`{ expect: ${ABSENT}, timeoutMs: 0 }`, 'STEP_TIMEOUT'],
    [`{ log: a, gate: { all: [${ABSENT}, { elapsedMs: 0 }] }, timeoutMs: 0 }`, 'STEP_TIMEOUT'],
    [`{ press: b, until: ${ABSENT}, timeoutMs: 0 }`, 'STEP_TIMEOUT'],
    ['{ if: Error, then: [fail: seen] }', 'FAILED_BY_STEP'],
    ['{ while: Error, maxIterations: 1, steps: [fail: seen] }', 'FAILED_BY_STEP'],
    [`{ repeatUntil: ${ABSENT}, maxIterations: 1 }`, 'MAX_ITERATIONS'],
    [`{ repeatCount: 1, steps: [break: ${ABSENT}, fail: seen] }`, 'FAILED_BY_STEP'],
  ])('waits for the program: %s', async (step, code) => {
    expect((await fakeRun(`steps: [press: a, ${step}]`, errorAfter(350))).code).toBe(code);
  });

  test('waits once for each input, and for longer on a slow machine', async () => {
    const steps = `steps: [press: a, expect: ${ABSENT}, expect: ${ABSENT}]`;
    expect(await fakeRun(steps)).toMatchObject({ status: 'Succeeded', elapsedMs: 400 });
    expect(await fakeRun(steps, { timeoutScale: 3 })).toMatchObject({ elapsedMs: 1200 });
  });

  test('does not hold up a loop that only goes round again, or fail one with a short timeout', async () => {
    const polling = await fakeRun(
      'steps: [{ repeatUntil: Error, maxIterations: 9, steps: [press: a] }]',
      errorAfter(450),
    );
    expect(polling.of('blockEnd')[0].at).toBe(500);
    expect((await fakeRun('steps: [press: a, { while: Error, timeoutMs: 100 }]')).status).toBe('Succeeded');
  });

  test('is not taken from a look that began within the moment and ended after it', async () => {
    const world = worldShowing(({ clock }) => (clock.now() >= 300 ? ['Error'] : []), { lookMs: 1000 });
    expect((await fakeRun('steps: [press: a, { if: Error, then: [fail: seen] }]', { world })).code).toBe(
      'FAILED_BY_STEP',
    );
  });

  test('does not fire a rule too soon', async () => {
    const text = `rules: [{ when: ${ABSENT}, then: [fail: fired] }]\nsteps: [press: a, press: b]`;
    const world = worldShowing((now) =>
      now.count('a down') === 0 || now.clock.now() > 200 ? ['Error'] : [],
    );
    expect((await fakeRun(text, { world })).status).toBe('Succeeded');
  });

  test('counts from when a busy program takes the input', async () => {
    const { world } = errorAfter(1800);
    world.windowList.push({ id: 1, title: 'App', box, active: true });
    world.desktop.windows.answers = async () => (world.clock.advance(1500 - world.clock.now()), true);
    expect((await fakeRun(`steps: [press: a, { expect: ${ABSENT}, timeoutMs: 0 }]`, { world })).code).toBe(
      'STEP_TIMEOUT',
    );
  });
});

describe('right before a press', () => {
  test('a target that has left during a slow look is followed, beside a rule and a live log', async () => {
    const screen = ({ clock }) => [
      { text: 'Keep', x: clock.now() < 5500 ? 100 : 500 },
      `line ${clock.now()}`,
    ];
    for (const sleep of [0, 500, 1000, 1500, 2000]) {
      const world = worldShowing(screen, { lookMs: 500 });
      const run = await fakeRun(
        `defaults: { timeoutMs: 60000 }\nrules: [{ when: Update, then: [] }]\nsteps: [sleep: ${sleep}, click: Keep]`,
        { world },
      );
      const [{ input, at }] = run.of('input');
      expect(input.x).toBe(at < 5500 ? 130 : 530);
    }
  });

  test('so is an anchor, though the target looks the same', async () => {
    const rows = ({ clock }) =>
      (clock.now() < 1800 ? ['Ann', 'Bob'] : ['Bob', 'Ann']).flatMap((text, row) => [
        { text, y: 100 * (row + 1) },
        { text: 'Delete', x: 300, y: 100 * (row + 1) },
      ]);
    const run = await fakeRun('steps: [click: { text: Delete, rightOf: Ann }]', {
      world: worldShowing(rows, { lookMs: 500 }),
    });
    expect(run.inputs).toMatchObject([{ y: 210 }]);
  });

  test('a point follows the window that it is relative to', async () => {
    const world = new FakeWorld();
    world.desktop.windows.list = async () => [
      { id: 1, title: 'App', active: true, box: { ...box, x: world.captures > 3 ? 200 : 0 } },
    ];
    expect(
      (await fakeRun('steps: [click: { x: 5, y: 5, region: { window: App } }]', { world })).inputs,
    ).toMatchObject([{ x: 205 }]);
  });
});

test.each([
  [3900, 'Succeeded'],
  [4100, 'Failed'],
])('a look of %i ms against a deadline of 1 s: %s', async (lookMs, status) => {
  const world = worldShowing(() => ['Done'], { lookMs });
  expect((await fakeRun('{ timeoutMs: 1000, steps: [expect: Done] }', { world })).status).toBe(status);
});
