import { describe, expect, test } from 'vitest';
import { fakeRun, worldShowing } from '../support/fake-run.js';

const afterPresses = (count: number, label: string, settings = {}) => ({
  world: worldShowing((world) => (world.count('a down') >= count ? [label] : []), settings),
});
const showing = (...labels: string[]) => ({ world: worldShowing(() => labels) });

describe('each pass of a loop', () => {
  test('1: a count that is done succeeds before breakOn is judged', async () => {
    const run = await fakeRun(
      'steps: [{ repeatCount: 2, breakOn: Stop, steps: [press: a] }]',
      afterPresses(2, 'Stop'),
    );
    expect(run.block()).toMatchObject({
      status: 'Succeeded',
      stopReason: 'count',
      iterations: 2,
      evaluations: 2,
    });
  });

  test('2: breakOn comes before the condition, and that pass is no iteration', async () => {
    const run = await fakeRun(
      'steps: [{ repeatUntil: Stop, breakOn: Stop, maxIterations: 9, steps: [press: a] }]',
      showing('Stop'),
    );
    expect(run.block()).toMatchObject({
      status: 'Succeeded',
      stopReason: 'break',
      iterations: 0,
      evaluations: 1,
    });
  });

  test.each([
    ['repeatUntil', 'Done'],
    ['while', 'Busy'],
  ])('3: %s runs no step if its condition says stop at the start', async (kind, label) => {
    const run = await fakeRun(
      `steps: [{ ${kind}: ${label}, maxIterations: 9, steps: [press: a] }]`,
      showing('Done'),
    );
    expect(run.block()).toMatchObject({ status: 'Succeeded', stopReason: 'condition', iterations: 0 });
    expect(run.inputs).toEqual([]);
  });

  test('4: the last of maxIterations counts, and one more fails', async () => {
    const text = 'steps: [{ repeatUntil: Done, maxIterations: 3, steps: [press: a] }, log: after]';
    expect((await fakeRun(text, afterPresses(3, 'Done'))).block()).toMatchObject({
      status: 'Succeeded',
      iterations: 3,
    });
    const run = await fakeRun(text, afterPresses(4, 'Done'));
    expect(run.block()).toMatchObject({
      status: 'Failed',
      stopReason: 'maxIterations',
      iterations: 3,
      evaluations: 4,
    });
    expect(run.failure.message).toBe('the loop did not end within 3 iterations: text "Done" did not appear');
    expect([run.code, run.logs]).toEqual(['MAX_ITERATIONS', []]);
  });

  test('5: breakOn and then continueOn are judged between steps, not after the last', async () => {
    const text =
      'steps: [{ repeatCount: 2, breakOn: Stop, continueOn: Skip, steps: [press: a, log: second] }]';
    const both = await fakeRun(text, {
      world: worldShowing((world) => (world.count('a down') ? ['Stop', 'Skip'] : [])),
    });
    expect([both.decisions, both.logs, both.block().stopReason]).toEqual([['break'], [], 'break']);
    const skipping = await fakeRun(text, afterPresses(2, 'Skip'));
    expect([skipping.decisions, skipping.logs]).toEqual([['normal', 'continue'], ['second']]);
    expect(skipping.world.searched).toEqual(['Stop', 'Stop', 'Skip', 'Stop', 'Stop', 'Skip']);
  });
});

describe('counted loops', () => {
  test('a count of 0 is skipped', async () => {
    const run = await fakeRun('steps: [{ repeatCount: 0, steps: [log: never] }, log: after]');
    expect(run.block()).toMatchObject({ status: 'Skipped', iterations: 0 });
    expect([run.status, run.logs]).toEqual(['Succeeded', ['after']]);
  });

  test('the index and the item belong to the innermost loop, and come back after it', async () => {
    const run = await fakeRun(`
      vars: { times: 2 }
      steps:
        - forEach: [{ name: a }, { name: b }]
          steps:
            - repeatCount: \${times}
              steps: [log: "\${item.name}\${iterationIndex}"]
            - log: outer \${iterationIndex}`);
    expect(run.logs).toEqual(['a0', 'a1', 'outer 0', 'b0', 'b1', 'outer 1']);
    expect(run.elapsedMs).toBe(0);
  });
});

describe('cadence', () => {
  test('a slow iteration causes no burst afterwards', async () => {
    const run = await fakeRun(`
      steps:
        - repeatCount: 4
          cadenceMs: 200
          steps:
            - log: start
            - { if: { var: iterationIndex, equals: 1 }, then: [sleep: 900] }`);
    expect(run.of('log').map(({ at }) => at)).toEqual([0, 200, 1100, 1300]);
    expect(run.elapsedMs).toBe(1300);
  });

  test('a loop without steps polls at the default cadence', async () => {
    const run = await fakeRun(
      '{ defaults: { cadenceMs: 250 }, steps: [{ repeatUntil: { elapsedMs: 1000 }, timeoutMs: 5000 }] }',
    );
    expect(run.block()).toMatchObject({ iterations: 4, durationMs: 1000 });
  });
});

describe('timeouts', () => {
  test('an outer timeout interrupts an inner wait, is charged to its own block, and is not absorbed', async () => {
    const run = await fakeRun(`
      steps:
        - repeatCount: 1
          timeoutMs: 450
          steps:
            - while: { elapsedMs: 0 }
              timeoutMs: 5000
              onFail: ignore
              steps: [{ expect: Never, retry: { maxAttempts: 9 }, onFail: continue }]`);
    expect(run.failure).toMatchObject({
      code: 'LOOP_TIMEOUT',
      place: { path: 'steps[0]' },
      wanted: { text: 'Never' },
    });
    expect([run.elapsedMs, run.block().stopReason, run.block('steps[0].steps[0]').stopReason]).toEqual([
      450,
      'timeout',
      'failure',
    ]);
  });

  test("a block's own onFail absorbs its own timeout", async () => {
    const run = await fakeRun('steps: [{ repeatUntil: Never, timeoutMs: 300, onFail: ignore }, log: after]');
    expect([run.status, run.block().status, run.logs]).toEqual(['Succeeded', 'Failed', ['after']]);
  });

  test('a look that has begun finishes, and its answer counts', async () => {
    const text = 'steps: [{ repeatUntil: Done, timeoutMs: 100 }]';
    expect((await fakeRun(text, { world: worldShowing(() => ['Done'], { lookMs: 900 }) })).status).toBe(
      'Succeeded',
    );
    const run = await fakeRun(text, { world: worldShowing(() => [], { lookMs: 900 }) });
    expect([run.code, run.block().iterations, run.elapsedMs]).toEqual(['LOOP_TIMEOUT', 0, 900]);
  });

  test.each([
    [2, 'MAX_ITERATIONS'],
    [3, 'LOOP_TIMEOUT'],
  ])('the first safeguard reached wins: %i iterations give %s', async (max, code) => {
    const run = await fakeRun(
      `steps: [{ repeatUntil: Never, maxIterations: ${max}, cadenceMs: 1000, timeoutMs: 1500 }]`,
    );
    expect(run.code).toBe(code);
  });

  test('the sequence timeout names the step it interrupted, and finally gets a fresh deadline', async () => {
    const run = await fakeRun(
      '{ timeoutMs: 100, steps: [log: a, sleep: 5000], finally: [sleep: 2000, log: cleaned] }',
    );
    expect(run.failure).toMatchObject({ code: 'SEQUENCE_TIMEOUT', place: { path: 'steps[1]' } });
    expect([run.logs, run.elapsedMs]).toEqual([['a', 'cleaned'], 2100]);
    expect((await fakeRun('{ steps: [], finally: [sleep: 60000] }')).elapsedMs).toBe(30_000);
  });

  test('the timeout scale stretches timeouts but not delays or cadence', async () => {
    const run = await fakeRun('steps: [{ repeatUntil: Never, timeoutMs: 500, delayMs: 70 }]', {
      timeoutScale: 2,
    });
    expect([run.elapsedMs, run.block().iterations]).toEqual([1070, 10]);
  });
});

describe('branches', () => {
  test('a condition is judged once, and "else" is taken even when there is none', async () => {
    const run = await fakeRun('steps: [{ if: Nothing, then: [log: then] }]');
    expect([run.of('branchTaken')[0].branch, run.block().evaluations, run.logs]).toEqual(['else', 1, []]);
  });

  test('waitMs polls that long before "else"', async () => {
    const text = 'steps: [{ if: Late, waitMs: 500, then: [log: then], else: [log: else] }]';
    const from = (ms: number) => ({
      world: worldShowing(({ clock }) => (clock.now() >= ms ? ['Late'] : [])),
    });
    expect((await fakeRun(text, from(500))).logs).toEqual(['then']);
    expect(await fakeRun(text, from(501))).toMatchObject({ logs: ['else'], elapsedMs: 500 });
  });
});

describe('delays', () => {
  const text = `
    commands: { inner: [{ log: x, delayMs: 5 }] }
    steps:
      - repeatCount: 20
        delayMs: 1000
        steps: [{ commandId: inner, delayMs: 9999, delayRangeMs: { min: 10, max: 20 } }]`;
  const drawn = (run) =>
    run
      .of('stepEnd')
      .filter(({ step }) => step.kind === 'commandId')
      .map((end) => end.appliedDelayMs);

  test('the range wins, and a block adds up its own delay and those inside it', async () => {
    const run = await fakeRun(text);
    expect(drawn(run).every((ms) => ms >= 10 && ms <= 20)).toBe(true);
    expect(new Set(drawn(run)).size).toBeGreaterThan(3);
    expect(run.block().appliedDelayMs).toBe(run.elapsedMs);
  });

  test('a seed makes them repeatable', async () => {
    const [a, b, c] = await Promise.all(['7', '7', '8'].map((seed) => fakeRun(text, { seed })));
    expect(drawn(a)).toEqual(drawn(b));
    expect(drawn(a)).not.toEqual(drawn(c));
  });
});

test('a signal cancels the steps in progress and skips finally', async () => {
  const [world, controller] = [worldShowing(() => []), new AbortController()];
  world.clock.after(50, () => controller.abort(new Error('stop')));
  const text =
    '{ steps: [{ repeatCount: 1, steps: [{ sleep: 1000, onFail: ignore }] }], finally: [log: no] }';
  const run = await fakeRun(text, { world, signal: controller.signal });
  expect([run.status, run.block().status, run.logs, run.elapsedMs]).toEqual(['Canceled', 'Canceled', [], 50]);
});
