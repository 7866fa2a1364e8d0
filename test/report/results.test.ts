import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { centreOf } from '../../src/vision/geometry.js';
import { decodeFrame } from '../../src/vision/image-file.js';
import { sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { filesIn, FLAKY, IMAGES, resultsIn, runOnScreen, SCREEN, SHOWN_SECRET } from './support.js';

const REPORTS = ['.sightloop-files', 'events.jsonl', 'junit.xml', 'report.html', 'result.json', 'summary.md'];
const pictureOf = (bytes) => decodeFrame({ name: 'picture', bytes });

describe('figures', () => {
  const NESTED = `
include: ../shared.yml
steps:
  - repeatCount: 3
    steps:
      - if: { var: iterationIndex, equals: "1" }
        then: [{ commandId: greet }]
      - type: "n\${iterationIndex}"
        delayMs: 10
  - fail: absorbed
    onFail: ignore
  - if: { var: mode, equals: other }
    then: [{ repeatCount: 2, steps: [{ log: never }] }]
vars: { mode: usual }
`;
  const files = { 'sequences/nested.yml': NESTED, 'shared.yml': 'commands:\n  greet: [{ log: hello }]\n' };

  test('each place has one entry, in file order, added up over its runs', async () => {
    const run = await runOnScreen(files, ['--json']);
    expect(run.json()).toEqual(run.result());
    const [sequence] = run.result().sequences;
    expect(sequence).toMatchObject({
      id: 'nested',
      file: 'sequences/nested.yml',
      status: 'Succeeded',
      logs: ['hello'],
    });
    expect(sequence.steps.map(({ path, file, status, runs }) => [path, file, status, runs])).toEqual([
      ['steps[0].steps[0].then[0]', undefined, 'Succeeded', 1],
      ['steps[0].steps[1]', undefined, 'Succeeded', 3],
      ['steps[1]', undefined, 'Failed', 1],
      ['steps[2].then[0].steps[0]', undefined, 'Skipped', 0],
      ['commands.greet[0]', 'shared.yml', 'Succeeded', 1],
    ]);
    expect(sequence.steps[2].error).toEqual({
      code: 'FAILED_BY_STEP',
      message: expect.stringContaining('absorbed'),
    });
    expect(sequence.blocks).toMatchObject([
      {
        path: 'steps[0]',
        line: 4,
        blockType: 'repeatCount',
        iterations: 3,
        stopReason: 'count',
        appliedDelayMs: 30,
      },
      {
        blockType: 'ifElse',
        runs: 3,
        evaluations: 3,
        branchTaken: 'else',
        branchCounts: { then: 1, else: 2 },
      },
      { blockType: 'ifElse', runs: 1, branchTaken: 'else' },
      { blockType: 'repeatCount', status: 'Skipped', runs: 0, iterations: 0 },
    ]);
    expect(sequence.inputs).toEqual(['n0', 'n1', 'n2'].map((text) => ({ kind: 'type', text })));
    expect(run.text('summary.md')).toContain('then 1, else 2');
  });

  test('the log has the steps of first iterations, and with --verbose of all', async () => {
    const typed = (run) => run.events().filter(({ event, kind }) => event === 'stepEnd' && kind === 'type');
    const brief = await runOnScreen(files);
    expect(typed(brief)).toMatchObject([
      { sequence: 'nested', path: 'steps[0].steps[1]', status: 'Succeeded' },
    ]);
    expect(typed(await runOnScreen(files, ['--verbose']))).toHaveLength(3);
    expect([...new Set(brief.events().map(({ event }) => event))].sort()).toEqual([
      ...['blockEnd', 'blockStart', 'branchTaken', 'conditionChecked', 'iterationEnd', 'log'],
      ...['sequenceEnd', 'sequenceStart', 'stepEnd'],
    ]);
    expect(
      brief.events().find(({ event, path }) => event === 'blockEnd' && path === 'steps[0]'),
    ).toMatchObject({
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      iterations: 3,
      stopReason: 'count',
    });
  });

  test('a long loop keeps its first and last 500 iterations, logs and inputs', async () => {
    const steps = '[{ log: "${iterationIndex}" }, { type: "${iterationIndex}", intervalMs: 0 }]';
    const run = await runOnScreen({
      'sequences/long.yml': `steps: [{ repeatCount: 1234, steps: ${steps} }]`,
    });
    const [{ blocks, logs, logsOmitted, inputs, inputsOmitted, film, filmOmitted }] = run.result().sequences;
    const kept = Array.from({ length: 1234 }, (_, index) => index).filter(
      (index) => index < 500 || index >= 734,
    );
    expect(blocks[0].iterationSummaries.map(({ iterationIndex }) => iterationIndex)).toEqual(kept);
    expect(logs.map(Number)).toEqual(kept);
    expect(inputs.map(({ text }) => Number(text))).toEqual(kept);
    expect([blocks[0].iterationsOmitted, logsOmitted, inputsOmitted]).toEqual([234, 234, 234]);
    expect(film.map(({ inputIndex }) => inputIndex)).toEqual([...kept.slice(0, 10), ...kept.slice(-30)]);
    expect(filmOmitted).toBe(1194);
    expect(run.files().filter((file) => file.endsWith('.png'))).toEqual(['long/input-1.png']);
  });

  test("a watch gives each rule's figures in the result, the log, the summary and on the console", async () => {
    const rules = `
vars: { a: b }
rules:
  - { name: Always, when: { var: a, equals: b }, then: [{ log: fired }] }
  - { name: Never, when: { var: a, equals: c }, then: [{ log: never }] }
  - { name: Broken, when: { var: a, equals: b }, then: [{ fail: on purpose }] }
`;
    const cwd = folderWith({ 'rules.yml': rules });
    const args = [
      'watch',
      'rules.yml',
      '--screen',
      SCREEN,
      '--cycles',
      '3',
      '--interval',
      '50',
      '--out',
      'out',
    ];
    const { stdout, stderr } = await sightloop(args, { cwd });
    const { result, events, text } = resultsIn(path.join(cwd, 'out'));
    const figures = [
      { name: 'Always', evaluations: 3, fired: 3 },
      { name: 'Never', evaluations: 3, fired: 0 },
      { name: 'Broken', evaluations: 3, fired: 3, failed: 3 },
    ];
    expect(result().sequences[0]).toMatchObject({ cycles: 3, rules: figures });
    expect(result().sequences[0].rules[2].error).toMatchObject({ code: 'FAILED_BY_STEP', line: 6 });
    expect(events().at(-1)).toMatchObject({ event: 'sequenceEnd', rules: figures });
    expect(events().filter(({ event, name }) => event === 'ruleFired' && name === 'Always')).toHaveLength(3);
    expect(text('summary.md')).toContain('| Never | 3 | 0 | 0 |\n| Broken | 3 | 3 | 3 |');
    expect(stdout + stderr).toContain('Broken: fired 3 times in 3 evaluations, failed 3 times');
  });
});

describe('evidence', () => {
  test('missing text is reported with its line, the nearest miss and the screen', async () => {
    const run = await runOnScreen({
      'sequences/login.yml': 'steps:\n  - click: Sign in\n    timeoutMs: 0\n',
    });
    const { error } = run.result().sequences[0];
    expect(run.status).toBe(1);
    expect(error).toMatchObject({
      code: 'STEP_TIMEOUT',
      file: 'sequences/login.yml',
      line: 2,
      screenshot: 'login/failure.png',
      nearest: { text: 'Sign up' },
    });
    expect(error.message).toMatch(/"Sign in".*; nearest: "Sign up" at 81\d,48\d \(score 0\.\d\d\)$/);
    expect(run.stdout + run.stderr).toMatch(
      /^sequences\/login\.yml:2:5 {2}STEP_TIMEOUT {2}text "Sign in" [^;]*\n {2}nearest: "Sign up" at .*\n {2}screen: {2}sightloop-results\/login\/failure\.png$/m,
    );
    const [saved, shown] = await Promise.all(
      [run.bytes(error.screenshot), readFileSync(SCREEN)].map(pictureOf),
    );
    expect(Buffer.compare(saved.data, shown.data)).toBe(0);
  });

  test('a missing image is kept beside a cut-out of the nearest miss', async () => {
    const run = await runOnScreen({
      'sequences/a.yml': 'steps: [{ click: { image: ../images/sign-in.png }, timeoutMs: 0 }]',
    });
    const { wanted, nearest } = run.result().sequences[0].error;
    expect(run.bytes(wanted.image)).toEqual(IMAGES['images/sign-in.png']);
    expect(await pictureOf(run.bytes(nearest.image))).toMatchObject({ width: 160, height: 54 });
  });

  test('on a real program, the film strip has the screen before each input and what was aimed at', async () => {
    const steps = '[{ launch: mousepad }, { click: Search }, { expect: Find Next }, { press: escape }]';
    const cwd = folderWith({ 'sequences/a.yml': `defaults: { timeoutMs: 60000 }\nsteps: ${steps}` });
    expect((await sightloop(['run', '--display', 'virtual', '--out', '.'], { cwd })).status).toBe(0);
    const { result, bytes } = resultsIn(cwd);
    const [{ film, inputs }] = result().sequences;
    expect(film).toMatchObject([{ screen: { width: 1920, height: 1080 } }, { points: [] }]);
    expect(inputs[0]).toMatchObject(centreOf(film[0].target));
    const [closed, open] = await Promise.all(film.map(({ image }) => pictureOf(bytes(image))));
    expect([closed.width, closed.height]).toEqual([960, 540]);
    expect(Buffer.compare(closed.data, open.data)).not.toBe(0);
  });

  test('a retry that passes is flaky in every report, and the failed attempt keeps its evidence', async () => {
    const run = await runOnScreen({ 'sequences/flaky.yml': FLAKY }, ['--retries', '2']);
    const [sequence] = run.result().sequences;
    expect(run.status).toBe(0);
    expect(sequence).toMatchObject({
      status: 'Succeeded',
      flaky: true,
      earlierAttempts: [{ status: 'Failed' }],
    });
    expect(sequence.error).toBeUndefined();
    expect(run.files()).toContain(sequence.earlierAttempts[0].error.screenshot);
    expect(run.text(sequence.earlierAttempts[0].outputs[0].log)).toBe('first try\n');
    for (const report of [
      ...['summary.md', 'junit.xml', 'report.html'].map(run.text),
      run.stdout + run.stderr,
    ]) {
      expect(report).toContain('flaky');
      expect(report).toContain('STEP_TIMEOUT');
    }
  });

  test('every attempt of a sequence that keeps failing has its own screenshot', async () => {
    const files = {
      'sequences/a.yml': 'steps: [{ expect: { image: ../images/sign-in.png }, timeoutMs: 0 }]',
    };
    const [sequence] = (await runOnScreen(files, ['--retries', '1'])).result().sequences;
    expect(sequence.flaky).toBeUndefined();
    expect([sequence.earlierAttempts[0], sequence].map(({ error }) => error.screenshot)).toEqual([
      'a/failure.png',
      'a.attempt-2/failure.png',
    ]);
  });

  test('no name of a screenshot leaves the folder or replaces another file', async () => {
    const names = ['../../../up', 'same', 'Same.png', 'nul', 'failure', 'é'.repeat(300)];
    const steps = [
      ...names.map((screenshot) => ({ screenshot })),
      { expect: { image: '../images/sign-in.png' }, timeoutMs: 0 },
    ];
    const run = await runOnScreen({ 'sequences/a.json': JSON.stringify({ steps }) });
    const [{ screenshots, error }] = run.result().sequences;
    const files = [...screenshots.map(({ image }) => image), error.screenshot];
    expect(files.slice(0, 4)).toEqual(['a/up.png', 'a/same.png', 'a/Same-2.png', 'a/_nul.png']);
    expect(new Set(files).size).toBe(7);
    expect(run.files()).toEqual(expect.arrayContaining(files));
  });

  test('a secret that is typed, printed in pieces and shown on screen is in nothing that is written', async () => {
    const printer =
      'const s = process.env.PIN; process.stdout.write(s.slice(0, 6)); setTimeout(() => console.log(s.slice(6)), 100)';
    const steps = [
      { type: '${PIN}' },
      { log: 'it is ${PIN}' },
      { screenshot: 'with ${PIN}' },
      { run: ['node', '-e', printer], env: { PIN: '${PIN}' } },
      { expect: '${PIN} again', timeoutMs: 0, onFail: 'ignore' },
      { click: 'marmalode-tuesdax', timeoutMs: 0 },
    ];
    const files = { 'sequences/a.json': JSON.stringify({ secrets: ['PIN'], steps }) };
    const run = await runOnScreen(files, ['--verbose'], { PIN: SHOWN_SECRET });
    const [sequence] = run.result().sequences;
    expect(sequence).toMatchObject({
      inputs: [{ text: '***' }],
      logs: ['it is ***'],
      error: { nearest: { text: expect.stringContaining('***') } },
    });
    expect(run.text(sequence.outputs[0].log)).toBe('***\n');
    expect(run.files()).toEqual([...REPORTS, 'a/run-line-1.log'].sort());
    expect([...run.files().map(run.text), run.stdout, run.stderr].join()).not.toMatch(
      /marmalade|tuesday|data:image/,
    );
  });

  test('a nearest miss that is only a part of a secret is withheld too', async () => {
    const files = { 'sequences/a.yml': 'secrets: [PIN]\nsteps: [{ click: acount, timeoutMs: 0 }]' };
    const run = await runOnScreen(files, [], { PIN: 'Create an account' });
    expect(run.result().sequences[0].error.nearest.text).toBe('***');
    expect([...run.files().map(run.text), run.stdout, run.stderr].join()).not.toContain('account');
  });

  test('events can be read while the run goes on, and a signal still leaves every report', async () => {
    const cwd = folderWith({
      'sequences/a.yml': 'steps: [{ log: under way }, { sleep: 60000 }]',
      'sequences/b.yml': 'steps: [{ log: never }]',
    });
    const run = startSightloop(['run', '--out', 'out'], { cwd });
    const { events, files, result } = resultsIn(path.join(cwd, 'out'));
    await run.seen('│ under way');
    expect(events().slice(0, 2)).toMatchObject([
      { event: 'sequenceStart' },
      { event: 'log', text: 'under way' },
    ]);
    run.child.kill('SIGTERM');
    await run.done;
    expect(files()).toEqual(REPORTS);
    expect(result()).toMatchObject({ status: 'Canceled', sequences: [{ status: 'Canceled' }, { id: 'b' }] });
  });
});

describe('the folder', () => {
  const passing = { 'sequences/b.yml': 'steps: [{ log: fine }]' };

  test('a run removes what the last one wrote there, and nothing else', async () => {
    const { cwd, out, files } = await runOnScreen({
      'sequences/deep/a.yml': 'steps: [{ screenshot: one }]',
      'sequences/c.yml': 'steps: [{ screenshot: two }]',
      'sightloop-results/notes.txt': 'mine',
    });
    writeFileSync(path.join(out, 'c/mine.png'), 'mine');
    mkdirSync(path.join(out, 'empty'));
    writeFileSync(path.join(cwd, 'b.yml'), passing['sequences/b.yml']);
    await sightloop(['run', 'b.yml'], { cwd });
    expect(files()).toEqual([...REPORTS, 'c/mine.png', 'notes.txt'].sort());
    expect(() => mkdirSync(path.join(out, 'empty'))).toThrow('EEXIST');
    expect(() => mkdirSync(path.join(out, 'deep'))).not.toThrow();
  });

  test('a list of files that points outside the folder removes nothing there', async () => {
    const cwd = folderWith({
      ...passing,
      'keep/a.txt': 'a',
      'out/.sightloop-files': '../keep/a.txt\nlink/a.txt\n',
    });
    symlinkSync(path.join(cwd, 'keep'), path.join(cwd, 'out/link'));
    expect((await sightloop(['run', '--out', 'out'], { cwd })).status).toBe(0);
    expect(filesIn(path.join(cwd, 'keep'))).toEqual(['a.txt']);
  });

  test('a file in the place of the folder is refused before anything runs', async () => {
    const cwd = folderWith({ ...passing, taken: 'mine' });
    const run = await sightloop(['run', '--out', 'taken/out'], { cwd });
    expect(run).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/"taken\/out" is a file.*--out/),
    });
  });

  test('evidence that cannot be written is an error, after the run and its reports', async () => {
    const run = await runOnScreen({
      'sequences/a.yml': 'steps: [{ screenshot: one }, { log: went on }]',
      'sightloop-results/a': 'mine',
    });
    expect(run.status).toBe(3);
    expect(run.stderr).toMatch(/cannot write the results to "sightloop-results".*--out/);
    expect(run.result().sequences[0].logs).toEqual(['went on']);
    expect(run.files()).toEqual([...REPORTS, 'a'].sort());
  });
});
