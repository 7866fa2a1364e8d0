import { describe, expect, test } from 'vitest';
import { DisplayError } from '../../src/desktop/desktop.js';
import { SightError } from '../../src/vision/vision.js';
import { FakeWorld, fakeRun, worldShowing, type Label } from '../support/fake-run.js';

const PARK = 'move 997,797';
const showing = (...labels: (string | Label)[]) => ({ world: worldShowing(() => labels) });

describe('choosing a target', () => {
  const table = showingTable();
  function showingTable() {
    const at = (text: string, x: number, y: number) => ({ text, x, y });
    const rows = [at('Draft', 300, 50), at('Final', 500, 50), at('Ann', 100, 100), at('Bob', 100, 200)];
    return () =>
      showing(
        ...rows,
        at('Edit', 300, 100),
        at('Edit', 500, 102),
        at('Edit', 300, 200),
        at('Edit', 500, 198),
      );
  }

  test('a whole label in the same letter case is preferred', async () => {
    const run = await fakeRun('steps: [click: Save]', showing('Save as', 'SAVE', 'Save'));
    expect(run.inputs).toEqual([{ kind: 'click', x: 130, y: 190 }]);
  });

  test('equal matches fail at the timeout and are listed', async () => {
    const run = await fakeRun('steps: [{ click: Save, timeoutMs: 300 }]', showing('Save', 'Save'));
    expect([run.code, run.elapsedMs, run.inputs]).toEqual(['AMBIGUOUS_TARGET', 300, []]);
    expect(run.failure.message).toContain('130,110 and 130,150');
  });

  test.each([
    ['index: 1', 530, 112],
    ['index: 2', 330, 210],
    ['below: Final', 530, 112],
    ['rightOf: Bob', 330, 210],
    ['rightOf: Bob, below: Final', 530, 208],
    ['below: Final, index: 1', 530, 208],
    ['above: { x: 510, y: 400 }', 530, 208],
    ['leftOf: { x: 900, y: 110 }, offset: { x: -5, y: 7 }', 525, 119],
    ['region: { x: 0, y: 20%, width: 40%, height: 100 }', 330, 210],
  ])('%s', async (options, x, y) => {
    expect((await fakeRun(`steps: [click: { text: Edit, ${options} }]`, table())).inputs).toEqual([
      { kind: 'click', x, y },
    ]);
  });

  test('an anchor with two matches is not guessed at', async () => {
    const labels = [100, 200].flatMap((y) => [
      { text: 'Ann', y },
      { text: 'Edit', x: 300, y },
    ]);
    expect((await fakeRun('steps: [click: { text: Edit, rightOf: Ann }]', showing(...labels))).code).toBe(
      'AMBIGUOUS_TARGET',
    );
  });

  test('a non-breaking space in a title is a space', async () => {
    const world = new FakeWorld();
    world.windowList.push({ id: 1, title: 'Save\u00a0As', box: {}, active: true });
    expect((await fakeRun('steps: [expect: { window: Save As }]', { world })).status).toBe('Succeeded');
  });

  test('what another window shows over a region is neither clicked nor absent, unless that is its dialog', async () => {
    const status = async (step: string, parent?: number) => {
      const { world } = showing('Apply');
      world.windowList.push(
        { id: 2, title: 'Palette', box: { x: 50, y: 50, width: 200, height: 200 }, active: false, parent },
        { id: 1, title: 'Notes', box: { x: 0, y: 0, width: 600, height: 400 }, active: true },
      );
      return (await fakeRun(`steps: [${step}]`, { world })).status;
    };
    const click = 'click: { text: Apply, region: { window: Notes } }';
    expect(await status(click)).toBe('Failed');
    expect(await status('expect: { text: Apply, region: { window: Notes }, mode: absent }')).toBe('Failed');
    expect(await status(click, 1)).toBe('Succeeded');
  });

  test('points and regions are relative to a window, and nothing is in a window that is not there', async () => {
    const { world } = showing('Save');
    world.windowList.push({
      id: 1,
      title: 'My Notes',
      box: { x: 200, y: 300, width: 400, height: 200 },
      active: true,
    });
    const run = await fakeRun(
      `steps:
        - click: { x: 25%, y: 10, region: { window: notes } }
        - click: { region: { window: active } }
        - { if: { text: Save, region: { window: Other }, mode: ABSENT }, then: [], else: [fail: seen] }
        - { expect: { text: Save, region: { window: Other } }, timeoutMs: 0 }`,
      { world },
    );
    expect(run.inputs).toMatchObject([
      { x: 300, y: 310 },
      { x: 400, y: 400 },
    ]);
    expect(run.failure.message).toBe(
      'window "Other" did not appear within 0 ms (1 look): the open windows are "My Notes"',
    );
  });

  test.each([
    'click: { x: 1000, y: 5 }',
    'expect: { text: a, mode: absent, region: { x: 1000, y: 0, width: 9, height: 9 } }',
  ])('%s is off the screen, and the error gives its size', async (step) =>
    expect((await fakeRun(`steps: [${step}]`)).failure.message).toContain('1000x800'),
  );

  test('a target is clicked only once it has stopped moving', async () => {
    const world = worldShowing(({ clock }) => [{ text: 'Go', x: Math.min(clock.now(), 650) }]);
    expect((await fakeRun('steps: [click: Go]', { world })).inputs).toMatchObject([{ x: 680 }]);
    const restless = worldShowing(({ clock }) => [{ text: 'Go', x: clock.now() / 10 }]);
    const run = await fakeRun('steps: [{ click: Go, timeoutMs: 1000 }]', { world: restless });
    expect(run.failure.message).toContain('did not stop moving');
  });

  test('a target that is covered while it is being read is not clicked', async () => {
    const world = worldShowing(({ clock }) => (clock.now() < 700 ? ['Go'] : ['Dialog']), { lookMs: 500 });
    expect((await fakeRun('steps: [click: Go]', { world })).inputs).toEqual([]);
  });

  test('a miss is reported with the nearest one and the number of looks', async () => {
    const run = await fakeRun('steps: [{ click: Sign in, timeoutMs: 1000 }]', showing('Sign up'));
    expect(run.failure).toMatchObject({
      code: 'STEP_TIMEOUT',
      message: 'text "Sign in" did not appear within 1 s (11 looks)',
      nearest: { text: 'Sign up' },
    });
  });
});

describe('the pointer', () => {
  const hidesWhenHovered = () => ({
    world: worldShowing(({ pointer }) => (pointer.x === 130 ? [] : ['Go'])),
  });

  test('starts in a corner, and goes back once when it may be hiding a target', async () => {
    const run = await fakeRun(
      'steps: [click: Go, { if: Go, then: [log: seen] }, { expect: Never, timeoutMs: 500 }]',
      hidesWhenHovered(),
    );
    expect(run.logs).toEqual(['seen']);
    expect(run.world.calls).toEqual([PARK, 'move 129,110', 'move 130,110', 'left down', 'left up', PARK]);
  });

  test('stays where it clicked for long enough that a submenu opens', async () => {
    let restedMs = 0;
    const world = worldShowing(() => (restedMs >= 20 ? ['More', 'Submenu'] : ['More']));
    const { movePointer } = world.desktop;
    let arrivedAt = 0;
    world.desktop.movePointer = (to) => {
      if (world.count('left up') > 0) restedMs = world.clock.now() - arrivedAt;
      arrivedAt = world.clock.now();
      return movePointer(to);
    };
    const run = await fakeRun('steps: [click: More, expect: Submenu]', { world });
    expect([run.code, restedMs]).toEqual([undefined, 60]);
  });

  test('leaves when its tooltip makes a twin of the next target', async () => {
    const world = worldShowing(({ pointer }) => [
      'Go',
      'Stop',
      ...(pointer.x === 130 && pointer.y === 110 ? ['Stop'] : []),
    ]);
    const run = await fakeRun('steps: [click: Go, click: Stop]', { world });
    expect(run.inputs.at(-1)).toEqual({ kind: 'click', x: 130, y: 150 });
  });

  test('stays after a hover', async () => {
    const run = await fakeRun('steps: [hover: Go, { expect: Tooltip, timeoutMs: 500 }]', hidesWhenHovered());
    expect(run.world.calls).toEqual([PARK, 'move 130,110']);
  });

  test('scrolls where it last acted, even after being parked', async () => {
    const run = await fakeRun(
      'steps: [click: Go, expect: Go, scroll: { direction: up }]',
      hidesWhenHovered(),
    );
    expect(run.world.calls.slice(-3)).toEqual([PARK, 'move 130,110', 'scroll up 3']);
  });
});

describe('input', () => {
  test('chords, held modifiers and double clicks are pressed and released in order', async () => {
    const run = await fakeRun(
      'steps: [press: [Ctrl+Shift+S, plus], { doubleClick: { x: 1, y: 2 }, hold: alt }]',
    );
    expect(run.world.calls.slice(1).join(', ')).toBe(
      'ctrl down, shift down, s down, s up, shift up, ctrl up, + down, + up, alt down, move 1,2, left down, left up, left down, left up, alt up',
    );
  });

  test('any key can be held', async () => {
    const run = await fakeRun('steps: [{ click: { x: 1, y: 2 }, hold: [space, z] }]');
    expect(run.world.calls.slice(1).join(', ')).toBe(
      'space down, z down, move 1,2, left down, left up, z up, space up',
    );
  });

  test('middleClick presses the middle button', async () => {
    const run = await fakeRun('steps: [middleClick: { x: 1, y: 2 }]');
    expect(run.inputs).toEqual([{ kind: 'middleClick', x: 1, y: 2 }]);
    expect(run.world.calls.slice(1)).toEqual(['move 1,2', 'middle down', 'middle up']);
  });

  test('a driver that lacks a capability is refused before the first step', async () => {
    const world = new FakeWorld();
    delete world.desktop.windows;
    const run = await fakeRun('steps: [log: a, expect: { text: a, region: { window: b }, mode: absent }]', {
      world,
    });
    expect([run.code, run.logs]).toEqual(['UNSUPPORTED', []]);
  });

  test('a drag that a deadline interrupts releases its button and its modifier', async () => {
    const run = await fakeRun(
      '{ timeoutMs: 150, steps: [{ drag: { from: { x: 0, y: 0 }, to: { x: 600, y: 0 } }, hold: ctrl }] }',
    );
    expect(run.code).toBe('SEQUENCE_TIMEOUT');
    expect(run.world.calls.slice(-3)).toEqual(['move 250,0', 'left up', 'ctrl up']);
  });

  test('typing has no default timeout, but obeys one that is given', async () => {
    expect((await fakeRun('steps: [{ type: abc, intervalMs: 9000 }]')).status).toBe('Succeeded');
    expect(await fakeRun('steps: [{ type: abc, intervalMs: 9000, timeoutMs: 50 }]')).toMatchObject({
      code: 'STEP_TIMEOUT',
      elapsedMs: 50,
    });
  });

  test('"until" repeats the input once a second while it does not hold', async () => {
    const world = worldShowing((now) => (now.count('enter down') >= 3 ? ['Done'] : []));
    const run = await fakeRun('steps: [{ press: enter, until: Done }]', { world });
    expect([run.status, run.of('input').map(({ at }) => at)]).toEqual(['Succeeded', [0, 1000, 2000]]);
  });

  test('"until" goes on waiting when the click has removed its target', async () => {
    const world = worldShowing((now) =>
      now.count('left up') === 0 ? ['Save'] : now.clock.now() > 4000 ? ['Saved'] : [],
    );
    const run = await fakeRun('steps: [{ click: Save, until: Saved }]', { world });
    expect([run.status, run.inputs.length]).toEqual(['Succeeded', 1]);
  });
});

describe('step options', () => {
  test('the gate is polled after the delay, and each retry has the full timeout', async () => {
    const run = await fakeRun(
      'steps: [{ log: a, delayMs: 30, gate: Never, timeoutMs: 200, retry: { maxAttempts: 3, backoffMs: 50 } }]',
    );
    expect([run.code, run.elapsedMs, run.logs]).toEqual(['STEP_TIMEOUT', 30 + 3 * 200 + 2 * 50, []]);
  });

  test('a condition on variables alone fails at once', async () => {
    const run = await fakeRun(
      '{ vars: { a: 1 }, steps: [expect: { all: [{ var: a, matches: "^1$" }, { var: a, equals: 1.0 }] }] }',
    );
    expect([run.elapsedMs, run.failure.message]).toEqual([0, '${a} is "1", not "1.0"']);
  });

  test.each([new DisplayError('gone'), new SightError('crashed')])(
    'a screen that fails (%s) is never absent, nor ignored',
    async (error) => {
      const world = new FakeWorld();
      world.vision.findText = () => Promise.reject(error);
      const run = await fakeRun(
        'steps: [{ expect: { text: a, mode: absent }, onFail: ignore, retry: { maxAttempts: 2 } }]',
        { world },
      );
      expect(run.code).toBe('DISPLAY_ERROR');
    },
  );

  test('waitStill counts from the last change', async () => {
    const world = worldShowing(({ clock }) => [String(Math.min(clock.now(), 700))]);
    expect((await fakeRun('steps: [waitStill: 250]', { world })).elapsedMs).toBe(950);
  });
});

describe('variables', () => {
  test('are replaced once, and may be built from one another in any order', async () => {
    const text = '{ vars: { b: "${a}!", a: x }, steps: [log: "${b} ${given} $${a} $a $&"] }';
    expect((await fakeRun(text, { values: new Map([['given', '${a} $&']]) })).logs).toEqual([
      'x! ${a} $& ${a} $a $&',
    ]);
  });

  test('"with" is local to the call, and "set" is not', async () => {
    const run = await fakeRun(`
      vars: { who: outer }
      commands: { greet: [log: "\${who}", set: { who: changed, kept: "yes" }] }
      steps: [{ commandId: greet, with: { who: inner } }, log: "\${who} \${kept}"]`);
    expect(run.logs).toEqual(['inner', 'outer yes']);
  });

  test('"as" stores the text and the box, but only of a condition that holds as a whole', async () => {
    const run = await fakeRun(
      `steps:
        - expect: { text: go, as: found }
        - click: { x: "\${found.x}", y: "\${found.height}" }
        - { if: { all: [{ text: go, as: lost }, Never] }, then: [] }
        - log: \${found} \${lost}`,
      showing('Go'),
    );
    expect(run.inputs).toMatchObject([{ x: 100, y: 20 }]);
    expect(run.failure).toMatchObject({
      code: 'UNKNOWN_VARIABLE',
      message: expect.stringContaining('"lost"'),
    });
  });

  test('a regular expression that backtracks for ever fails its step', async () => {
    const run = await fakeRun(
      `{ vars: { a: ${'a'.repeat(60)}b }, steps: [expect: { var: a, matches: "^(a+)+$" }] }`,
    );
    expect(run.code).toBe('LIMIT_EXCEEDED');
  });
});

test('a file is searched as text, however it was saved', async () => {
  const files = { 'out.txt': Buffer.from('\ufeffone\r\ntwo', 'utf16le') };
  const text =
    'steps: [expect: { file: out.txt, contains: "one\\ntwo" }, expect: { file: no.txt, mode: absent }]';
  expect((await fakeRun(text, { files })).status).toBe('Succeeded');
});
