// The rule on rest, on a program whose threads can be seen.
import { describe, expect, test } from 'vitest';
import { onProgram } from '../support/fake-run.js';

const SAVE = 'click: { role: button, name: Save }';
const NO_ERROR = 'expect: { role: label, name: Error, mode: absent }';
const showError = (program) => () => program.add([{ role: 'label', name: 'Error' }], { x: 300, y: 300 });

/** A program whose Save button does this. */
const saving = (work) => (program) => [
  { role: 'button', name: 'Save', onClick: () => work(program.threads, program) },
  { role: 'button', name: 'Cancel' },
];
const timesOf = (run) => run.of('input').map(({ at }) => at);

test('an input is not taken while the thread that brings it waits for a core', async () => {
  const app = saving((threads, program) => {
    threads.share = 0.01;
    threads.busy('worker', 'running', 300, () => (program.widgets = []));
  });
  const run = await onProgram(app, `[${SAVE}, { if: Cancel, then: [fail: stale] }]`, { takesPings: false });
  expect(run.status).toBe('Succeeded');
});

describe('absence', () => {
  const spells = ['interface', 'worker'].flatMap((where) =>
    ['running', 'asleep', 'blocked'].flatMap((doing) =>
      [true, false].map((takesPings) => [where, doing, takesPings]),
    ),
  );
  test.each(spells)('waits for 4 s of work: %s, %s, pings %s', async (where, doing, takesPings) => {
    const app = saving((threads, program) => threads.busy(where, doing, 4000, showError(program)));
    const run = await onProgram(app, `[${SAVE}, ${NO_ERROR}]`, { takesPings });
    expect(run.message).toContain('did not go away');
  });

  test('waits for a timer that follows the work, and for work from an earlier input', async () => {
    const app = saving((threads, program) =>
      threads.busy('worker', 'running', 1500, () => threads.after(300, showError(program))),
    );
    const run = await onProgram(app, `[${SAVE}, click: Cancel, { if: Error, then: [fail: seen] }]`);
    expect(run.message).toBe('seen');
  });

  test('is not taken from a slow look during which the work ended', async () => {
    const app = saving((threads, program) => {
      program.world.lookMs = 1000;
      threads.busy('worker', 'running', 500, showError(program));
    });
    expect((await onProgram(app, `[${SAVE}, { if: Error, then: [fail: seen] }]`)).message).toBe('seen');
  });

  test('costs no time on a program that is idle, or whose next timer is far off', async () => {
    const run = await onProgram(
      saving((threads) => threads.after(5000, () => undefined)),
      `[${SAVE}, ${NO_ERROR}]`,
    );
    expect([run.status, run.elapsedMs]).toEqual(['Succeeded', 0]);
  });

  test.each([1, 3])('costs one moment beside timers that repeat, at a scale of %i', async (timeoutScale) => {
    const run = await onProgram(
      saving((threads) => threads.every(200)),
      `[${SAVE}, ${NO_ERROR}, ${NO_ERROR}]`,
      { timeoutScale },
    );
    expect([run.status, run.elapsedMs]).toEqual(['Succeeded', 400 * timeoutScale]);
  });

  test('waits for work without end for half of the timeout, and only once', async () => {
    const app = saving((threads) => threads.busy('worker', 'running', 1e9));
    const run = await onProgram(app, `[${SAVE}, ${NO_ERROR}, click: Cancel, ${NO_ERROR}]`);
    expect(run.status).toBe('Succeeded');
    expect(run.elapsedMs).toBeGreaterThan(5000);
    expect(run.elapsedMs).toBeLessThan(6000);
  });

  test('still waits for new work beside work without end', async () => {
    const app = (program) => [
      { role: 'button', name: 'Spin', onClick: () => program.threads.busy('worker', 'running', 1e9) },
      ...saving((threads) => threads.busy('worker', 'asleep', 3000, showError(program)))(program),
    ];
    const run = await onProgram(app, `[click: Spin, ${NO_ERROR}, ${SAVE}, ${NO_ERROR}]`);
    expect(run.failure?.place.path).toBe('steps[3]');
  });

  test('takes the whole moment where the threads cannot be read', async () => {
    const hidden = { threads: { ofPrograms: () => undefined, isRunning: () => false } };
    const app = saving((threads, program) => threads.after(390, showError(program)));
    expect((await onProgram(app, `[${SAVE}, ${NO_ERROR}]`, hidden)).message).toContain('did not go away');
  });

  test('is not shown of a window that has never been seen, but may be asked', async () => {
    const region = 'region: { window: Ap p }';
    const run = await onProgram(
      [],
      `[{ if: { text: Error, ${region} }, then: [] }, expect: { text: Error, mode: absent, ${region} }]`,
    );
    expect(run.failure).toMatchObject({
      place: { path: 'steps[1]' },
      message: expect.stringContaining('never been seen'),
    });
  });
});

describe('input', () => {
  test('Cancel is clicked while a worker runs', async () => {
    const run = await onProgram(
      saving((threads) => threads.busy('worker', 'running', 3000)),
      `[${SAVE}, click: Cancel]`,
    );
    expect(timesOf(run)[1]).toBeLessThan(400);
  });

  test.each([true, false])('waits for an interface that is busy, pings %s', async (takesPings) => {
    const app = saving((threads) => threads.busy('interface', 'running', 3000));
    const run = await onProgram(app, `[${SAVE}, press: a]`, { takesPings });
    expect(timesOf(run)[1]).toBeGreaterThanOrEqual(3000);
  });

  test.each([
    ['click', true, false],
    ['click', false, true],
    ['rightClick', false, false],
  ])('%s, pings %s: the release waits for the press to be taken: %s', async (kind, takesPings, waits) => {
    const times = [];
    const app = (program) => {
      program.world.onInput = (call) => {
        if (/ (down|up)$/.test(call)) times.push(program.world.clock.now());
        if (call.endsWith(' down')) program.threads.busy('interface', 'running', 50);
      };
      return [{ role: 'button', name: 'Save' }];
    };
    await onProgram(app, `[${kind}: { role: button, name: Save }]`, { takesPings });
    expect(times[1] - times[0] >= 50).toBe(waits);
  });

  test('two clicks on one button are sent at once, far enough apart to be two', async () => {
    const run = await onProgram(
      saving(() => undefined),
      `[${SAVE}, ${SAVE}, ${SAVE}]`,
    );
    expect([run.inputs.map(({ x }) => x), run.elapsedMs]).toEqual([[120, 108, 120], 0]);
  });

  test.each([1, 5])(
    '"until" repeats only once the program has been at rest, at a scale of %i',
    async (timeoutScale) => {
      const app = saving((threads) => threads.busy('worker', 'asleep', 3000));
      const [first, second] = timesOf(await onProgram(app, `[{ ${SAVE}, until: Done }]`, { timeoutScale }));
      expect(second - first).toBeGreaterThanOrEqual(3000 + 1000 * timeoutScale);
    },
  );

  test('keys are not sent while no window has the keyboard', async () => {
    const app = (program) => [
      { role: 'button', name: 'Save', onClick: () => (program.world.windowList[0].active = false) },
    ];
    const run = await onProgram(app, `[${SAVE}, type: hello]`);
    expect([run.message, run.inputs.length]).toEqual([expect.stringContaining('none has the keyboard'), 1]);
  });
});

describe('a program that hangs', () => {
  const hangs = saving((threads, program) => {
    program.add([{ role: 'label', name: 'Working' }], { x: 300, y: 300 });
    threads.busy('interface', 'blocked', 1e9);
  });

  test.each([true, false])('fails the run on its last click, pings %s', async (takesPings) => {
    expect((await onProgram(hangs, `[${SAVE}]`, { takesPings })).message).toMatch(
      /never finished.*did not answer/,
    );
  });

  test('passes what the input has brought, but not what was there before', async () => {
    const run = await onProgram(hangs, `[${SAVE}, expect: Working, expect: Cancel]`);
    expect(run.failure).toMatchObject({
      place: { path: 'steps[2]' },
      message: expect.stringContaining('did not answer'),
    });
  });
});

test.each([
  'read: { region: { x: 290, y: 290, width: 300, height: 100 }, as: shown }',
  'expect: { role: label, as: shown }',
])('%s gives the value from after the input', async (step) => {
  const app = (program) => {
    const [display] = program.add([{ role: 'label', name: 'old' }], { x: 300, y: 300 });
    return saving((threads) => threads.busy('worker', 'running', 900, () => (display.name = 'new')))(program);
  };
  expect((await onProgram(app, `[${SAVE}, ${step}, log: "\${shown}"]`)).logs).toEqual(['new']);
});

test('a step that times out says what the program was still doing', async () => {
  const app = saving((threads) => threads.busy('worker', 'asleep', 60_000));
  expect((await onProgram(app, `[${SAVE}, expect: Done]`)).message).toContain(
    'the program was still asleep in thread "app"',
  );
});
