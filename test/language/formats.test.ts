import { describe, expect, test } from 'vitest';
import { fakeRun, worldShowing } from '../support/fake-run.js';
import { load } from '../support/load.js';

const once = { watch: { cycles: 1, intervalMs: 0 } };
const showing = (...labels) => ({ world: worldShowing(() => labels) });

describe('a tagged sequence', () => {
  const commands = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, [{ log: name }]]));
  const step = (commandId: string, order?: number) => ({ commandId, order });

  test('runs steps and then blocks, each list sorted only if all of it has "order"', async () => {
    const blocks = [{ type: 'repeatCount', maxIterations: 1, steps: [step('b', 2), step('a')] }];
    const run = await fakeRun({ blocks, steps: [step('c', 10), step('a', 9)], commands });
    expect(run.logs).toEqual(['a', 'c', 'b', 'a']);
    expect(run.of('log')[0].step.place.path).toBe('commands.a[0]');
  });

  test('takes null as a key left out, and ignores its dates', async () => {
    const blocks = [
      {
        type: 'repeatCount',
        maxIterations: 2,
        timeoutMs: null,
        elseSteps: null,
        control: null,
        steps: [step('x')],
      },
    ];
    const looping = { x: [{ repeatCount: 5, steps: [{ log: 'x' }, { break: null }] }] };
    const run = await fakeRun({
      id: null,
      createdAt: '2026-01-01',
      updatedAt: 5,
      steps: null,
      blocks,
      commands: looping,
    });
    expect(run.logs).toEqual(['x', 'x']);
  });

  test.each([
    [{ source: 'text', targetId: 'Total' }, 'a'],
    [{ source: 'text', targetId: 'Total', mode: 'Absent' }, 'b'],
    [{ source: 'text', targetId: 'ignored', mode: 'Contains', value: 'total 14' }, 'a'],
    [{ source: 'text', mode: 'Equals', value: 'Total 14' }, 'b'],
    [
      { source: 'text', mode: 'Equals', value: 'Total 14', region: { x: 0, y: 0, width: 1, height: 0.16 } },
      'a',
    ],
    [{ source: 'trigger', targetId: 'paid', mode: 'present' }, 'a'],
  ])('%j takes branch %s', async (condition, branch) => {
    const blocks = [{ type: 'ifElse', condition, thenSteps: [step('a')], elseSteps: [step('b')] }];
    expect(
      (await fakeRun({ blocks, commands, triggers: { paid: 'Paid' } }, showing('Total 14', 'Paid'))).logs,
    ).toEqual([branch]);
  });

  test.each(['control', 'direct'])('takes breakOn under "control" or directly (%s)', async (where) => {
    const exits = { breakOn: { source: 'text', targetId: 'Stop' } };
    const blocks = [
      {
        type: 'while',
        timeoutMs: 900,
        condition: exits.breakOn,
        ...(where === 'control' ? { control: exits } : exits),
      },
    ];
    expect((await fakeRun({ blocks }, showing('Stop'))).block('blocks[0]').stopReason).toBe('break');
  });
});

describe('a rule profile', () => {
  const regions = [
    { name: 'top', x: 50, y: 90, width: '200', height: 40, comment: 'ignored' },
    { name: 'bottom', x: 0, y: 130, width: 400, height: 100 },
  ];
  const profile = (condition, action) => ({
    settings: { unknown: 1 },
    regions,
    rules: [{ name: 'r', region: 'top', condition, action }],
  });
  const always = { type: 'always_true' };

  test.each([
    [
      { target_relation: 'absolute', x: '7', y: 8 },
      { kind: 'click', x: 7, y: 8 },
    ],
    [
      { target_relation: 'relative_to_region', x: 7, y: 8, button: 'right' },
      { kind: 'rightClick', x: 57, y: 98 },
    ],
    [
      { target_relation: 'center_of_region', target_region: 'bottom', clicks: 2 },
      { kind: 'doubleClick', x: 200, y: 180 },
    ],
    [
      { target_relation: 'center_of_last_match', button: 'middle', clicks: '3' },
      { kind: 'click', x: 130, y: 110, button: 'middle', clicks: 3 },
    ],
  ])('clicks %j', async (click, input) => {
    const found = { type: 'ocr_contains_text', text_to_find: 'nothing, Overwrite' };
    expect(
      (await fakeRun(profile(found, { type: 'click', ...click }), { ...once, ...showing('Overwrite') }))
        .inputs,
    ).toEqual([input]);
  });

  test('presses listed keys together, after its pause', async () => {
    const run = await fakeRun(
      profile(always, [{ type: 'press_key', key: 'ctrl, s', pyautogui_pause_before: '0.25' }]),
      once,
    );
    expect([run.world.calls, run.of('input')[0].at]).toEqual([
      ['ctrl down', 's down', 's up', 'ctrl up'],
      250,
    ]);
  });

  test("fills in a region's captured text as text, and leaves other braces as typed", async () => {
    const condition = {
      logical_operator: 'OR',
      sub_conditions: [
        { type: 'ocr_contains_text', text_to_find: ['cost'], region: 'bottom', capture_as: 'price' },
        { type: 'ocr_contains_text', text_to_find: 'never', capture_as: 'unset' },
      ],
    };
    const action = { type: 'log_message', level: 'INFO', message: '${price} {unset} {other} ${HOME} $${x}' };
    const run = await fakeRun(profile(condition, action), {
      ...once,
      ...showing('cost up here', 'cost {price} ${tempDir}', 'more'),
    });
    expect(run.logs).toEqual(['$cost {price} ${tempDir}\nmore {unset} {other} ${HOME} $${x}']);
  });

  test('reads colours as blue, green, red', async () => {
    const { sequence } = await load(
      profile({ type: 'pixel_color', expected_bgr: [255, '16', 0], relative_x: 3 }, []),
    );
    expect(sequence.rules[0].when).toMatchObject({
      color: '#0010ff',
      tolerance: 0,
      measure: { kind: 'pixel', at: { x: 3, y: 0 } },
    });
  });

  test('skips an unfinished rule with a warning, and runs the rest', async () => {
    const file = profile(always, { type: 'log_message', message: 'ran' });
    file.rules.unshift({
      name: 'New rule',
      region: '',
      condition: always,
      action: { type: 'log_message', message: 'unfinished' },
    });
    expect((await load(file)).warnings).toMatchObject([
      { path: 'rules[0]', message: expect.stringContaining('New rule') },
    ]);
    expect((await fakeRun(file, once)).logs).toEqual(['ran']);
  });

  test('lists the templates that there are', async () => {
    const file = profile({ type: 'template_match_found', template_filename: 'continue.png' }, []);
    expect((await load(file, { 'templates/ok.png': '' })).errors[0].message).toMatch(
      /^rule "r": .* has: ok\.png/,
    );
  });
});

test('"format" decides, whatever the keys suggest', async () => {
  expect((await load({ format: 'sequence', steps: [], blocks: [] })).codes).toEqual(['UNKNOWN_KEY']);
  expect((await load({ format: 'tagged', steps: [{ log: 'a' }] })).codes).toContain('UNKNOWN_KEY');
  expect((await load({ format: 'other', steps: [] })).codes).toEqual(['INVALID_VALUE']);
});
