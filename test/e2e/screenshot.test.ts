import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

// galculator in the middle of a black 1280x800 screen, with 7 in its display.
const SCREEN = path.join(import.meta.dirname, 'galculator.png');
const PLUS = readFileSync(path.join(ROOT, 'sequences/images/plus.png'));
const DISPLAY = { x: 484, y: 272, width: 310, height: 44 };

async function onScreen(command: string[], file: unknown) {
  const text = typeof file === 'string' ? file : JSON.stringify(file);
  const cwd = folderWith({ 'a.yml': text, 'images/plus.png': PLUS, 'templates/plus.png': PLUS });
  const done = await sightloop([...command, 'a.yml', '--screen', SCREEN, '--json'], { cwd });
  return { ...done, first: done.json().sequences?.[0] };
}

test('one behaviour in all three formats gives the same inputs and counts', async () => {
  const act = [{ click: { image: 'images/plus.png' } }, { type: 'é' }, { press: 'ctrl+s' }, { log: 'done' }];
  const sequence = await onScreen(['run'], {
    steps: [{ repeatCount: 3, steps: [{ if: 'sqrt', then: act }] }],
  });
  const branch = {
    type: 'ifElse',
    condition: { source: 'text', targetId: 'sqrt' },
    steps: [{ order: 1, commandId: 'act' }],
  };
  const tagged = await onScreen(['run'], {
    commands: { act },
    blocks: [{ type: 'repeatCount', maxIterations: 3, steps: [branch] }],
  });
  const watch = ['watch', '--cycles', '3', '--interval', '0'];
  const rules = await onScreen(watch, { rules: [{ name: 'act', when: 'sqrt', then: act }] });
  const parts = [
    { type: 'ocr_contains_text', text_to_find: 'sqr' },
    { type: 'template_match_found', template_filename: 'plus.png' },
  ];
  const action = [
    { type: 'click', target_relation: 'center_of_last_match' },
    { type: 'type_text', text: 'é' },
    { type: 'press_key', key: ['ctrl', 's'] },
    { type: 'log_message', message: 'done' },
  ];
  const profile = await onScreen(watch, {
    regions: [{ name: 'all', x: 0, y: 0, width: 1280, height: 800 }],
    rules: [
      { name: 'act', region: 'all', condition: { logical_operator: 'and', sub_conditions: parts }, action },
    ],
  });

  const once = [
    { kind: 'click', x: 704, y: 555 },
    { kind: 'type', text: 'é' },
    { kind: 'press', keys: 'ctrl+s' },
  ];
  for (const { first } of [sequence, tagged, rules, profile]) {
    expect([first.inputs, first.logs]).toEqual([
      [...once, ...once, ...once],
      ['done', 'done', 'done'],
    ]);
  }
  for (const { first } of [sequence, tagged]) {
    expect(first.blocks).toMatchObject([
      { iterations: 3 },
      { evaluations: 3, branchCounts: { then: 3, else: 0 } },
    ]);
  }
  for (const { first } of [rules, profile])
    expect(first.rules).toMatchObject([{ name: 'act', evaluations: 3, fired: 3 }]);
});

test('colours, patterns, lists and reading work on real pixels', async () => {
  const { first } = await onScreen(['run'], {
    defaults: { timeoutMs: 0 },
    regions: { display: DISPLAY },
    steps: [
      { expect: { color: '#000000', at: { x: 0, y: '100%' }, tolerance: 0 } },
      { expect: { color: '#ffffff', at: { x: 5, y: 5 }, region: 'display' } },
      { expect: { color: '#ffffff', region: 'display' } },
      { expect: { color: '#ffffff', region: 'display', tolerance: 0, mode: 'absent' } },
      { expect: { color: '#ffffff', measure: 'dominant', minShare: 0.9, region: 'display' } },
      { expect: { color: '#000000', measure: 'dominant', region: 'display', mode: 'absent' } },
      { expect: { color: '#000000', measure: 'dominant', top: 3, tolerance: 40, region: 'display' } },
      { expect: { pattern: 'Calc\\w+', as: 'menu' } },
      { expect: { text: ['Nothing', 'SQRT'], as: 'key' } },
      { expect: { text: 'SQRT', caseSensitive: true, mode: 'absent' } },
      { read: { region: 'display', as: 'shown' } },
      { log: '${menu} ${key} ${shown}' },
    ],
  });
  expect([first.error, first.logs]).toEqual([undefined, ['Calculator sqrt 7']]);
});

test('a language that is not there is an error that says how to get it, never "absent"', async () => {
  const { status, first } = await onScreen(
    ['run'],
    'steps: [expect: { text: Datei, language: deu, mode: absent }]',
  );
  expect([status, first.error.message]).toEqual([3, expect.stringContaining('SIGHTLOOP_TESSDATA')]);
});

test('a watch ends at its duration, and a rule that fails is reported without ending it', async () => {
  const { status, first, stderr } = await onScreen(
    ['watch', '--duration', '0.5', '--interval', '50'],
    'rules: [{ name: Broken, when: { elapsedMs: 0 }, then: [fail: on purpose] }]',
  );
  expect([status, first.rules[0].fired > 1, stderr]).toEqual([
    0,
    true,
    expect.stringContaining('on purpose'),
  ]);
});

test('an image whose path holds a variable is read again when a step has replaced it', async () => {
  const other = path.join(ROOT, 'docs/images/report.png');
  const steps = [
    { run: ['cp', 'images/plus.png', '${tempDir}/a.png'] },
    { expect: { image: '${tempDir}/a.png' } },
    { run: ['cp', other, '${tempDir}/a.png'] },
    { expect: { image: '${tempDir}/a.png', mode: 'absent' } },
    { expect: { image: '${tempDir}/b.png' } },
  ];
  expect((await onScreen(['run'], { steps })).first.error).toMatchObject({
    code: 'FILE_NOT_FOUND',
    path: 'steps[4]',
  });
});
