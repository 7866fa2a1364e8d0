import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

/** Runs on a virtual display, in a copy of the examples. The scale is for a machine busy with other tests. */
async function drive(files: Record<string, string>, args: string[] = Object.keys(files), env = {}) {
  const cwd = folderWith(files);
  cpSync(path.join(ROOT, 'sequences'), cwd, { recursive: true });
  const done = await sightloop(['run', ...args, '--display', 'virtual', '--timeout-scale', '3', '--json'], {
    cwd,
    env,
  });
  return { ...done, cwd, sequences: done.json().sequences, first: done.json().sequences?.[0] };
}

const onGalculator = (steps: string) => ({
  'test.yml': `include: shared/galculator.yml\nsteps:\n  - commandId: open${steps}`,
});

test('the galculator example gives the right counts', async () => {
  const { first } = await drive({}, ['galculator.yml']);
  expect(first.error).toBeUndefined();
  expect(first.blocks).toMatchObject([
    { blockType: 'repeatUntil', iterations: 3, stopReason: 'condition' },
    { blockType: 'ifElse', branchCounts: { then: 1, else: 2 } },
    { blockType: 'while', iterations: 1 },
    { blockType: 'forEach', iterations: 2 },
  ]);
});

test("the mousepad example saves its note, though the file name's completion can swallow a click", async () => {
  const { first } = await drive({}, ['mousepad.yml']);
  expect([first.error, first.status]).toEqual([undefined, 'Succeeded']);
});

test('"until" repeats a click on Save that the completion pop-up has swallowed', async () => {
  const { first } = await drive({
    'test.yml': `
steps:
  - run: touch "$tempDir/note.txt backup" "$tempDir/note.txt copy"
  - launch: [mousepad]
  - focus: Mousepad
  - type: hello
  - press: ctrl+s
  - focus: Save As
  - type: \${tempDir}/note.txt
  - expect: backup
  - click: { text: Save, rightOf: Cancel }
    until: { file: "\${tempDir}/note.txt", contains: hello }`,
  });
  expect(first.error).toBeUndefined();
  expect(first.inputs.filter(({ kind }) => kind === 'click').length).toBeGreaterThanOrEqual(2);
});

test.each(['0', '1.3'])('a rule closes a dialog that opens after %s s', async (seconds) => {
  const { first } = await drive({}, ['popup.yml', '--var', `seconds=${seconds}`]);
  expect([first.error, first.rules[0].fired]).toEqual([undefined, 1]);
});

test('the tagged example runs, and so does the profile', async () => {
  const withProfile =
    'include: [shared/galculator.yml, profile/calculator.json]\nsteps: [commandId: open, expect: sqrt]';
  const { sequences } = await drive({ 'test.yml': withProfile }, ['tagged.json', 'test.yml']);
  expect(sequences).toMatchObject([
    { status: 'Succeeded', blocks: [{ iterations: 2 }] },
    { status: 'Succeeded' },
  ]);
  expect(sequences[1].logs[0]).toMatch(/^Pressed the key at \d+,\d+$/);
});

test('a 7 on the keypad and one in the display are ambiguous', async () => {
  const { first } = await drive(
    onGalculator(`
  - click: "7"
  - expect: { text: "7", region: display }
  - { click: "7", timeoutMs: 500 }`),
  );
  expect(first.error).toMatchObject({ code: 'AMBIGUOUS_TARGET', line: 6 });
});

test('a button is found by its image while the pointer has changed its look', async () => {
  const { first } = await drive(
    onGalculator(`
  - hover: &plus { image: images/plus.png, confidence: 0.99 }
  - expect: { <<: *plus, mode: absent }
  - hover: File
  - click: *plus
  - waitStill: 500
  - click: *plus`),
  );
  expect([first.error, first.inputs.length]).toEqual([undefined, 4]);
});

test('a secret on the screen is in no text, and no picture is kept', async () => {
  const text = `
secrets: [PASSWORD]
steps:
  - launch: [mousepad]
  - focus: Mousepad
  - type: token \${PASSWORD}
  - expect: token \${PASSWORD}
  - read: { region: { window: Mousepad }, as: all }
  - log: \${all}
  - run: echo "$PASSWORD"
  - screenshot: leak
  - { expect: token marmalade77, timeoutMs: 0 }`;
  const { first, cwd, stdout, stderr } = await drive({ 'test.yml': text }, ['test.yml'], {
    PASSWORD: 'marmalade42',
  });
  expect(first.error).toMatchObject({ code: 'STEP_TIMEOUT', line: 12 });
  const out = path.join(cwd, 'sightloop-results');
  const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ name }) => /\.(png|jpe?g)$/.test(name))).toEqual([]);
  const written = files.map((file) => readFileSync(path.join(file.parentPath, file.name), 'utf8'));
  expect([stdout, stderr, ...written].filter((each) => /marmalade42|data:image\/png/.test(each))).toEqual([]);
});

test('mousepad ended with unsaved text offers no restore to the next sequence', async () => {
  const start =
    'steps:\n  - launch: [mousepad]\n  - focus: Mousepad\n  - type: unsaved words\n  - expect: unsaved words';
  const { sequences } = await drive({
    'a.yml': `${start}\n  - sleep: 1000`,
    'b.yml': `${start}\n  - expect: { text: restore, mode: absent }`,
  });
  expect(sequences.map(({ error }) => error)).toEqual([undefined, undefined]);
});

test('two workers each get their own copy of a single-instance program', async () => {
  const meeting = (own: string, other: string) => `
steps:
  - launch: [mousepad]
  - focus: Mousepad
  - type: ${own} writes
  - expect: ${own} writes
  - run: touch ${own}
  - expect: { file: ${other} }
  - expect: { text: ${other} writes, mode: absent }`;
  const files = { 'a.yml': meeting('alpha', 'bravo'), 'b.yml': meeting('bravo', 'alpha') };
  const { sequences } = await drive(files, ['a.yml', 'b.yml', '--workers', '2']);
  expect(sequences.map(({ status, error }) => error ?? status)).toEqual(['Succeeded', 'Succeeded']);
});

test.each([
  ['a timeout', undefined, 1],
  ['SIGTERM', 'SIGTERM', 143],
])('after %s no process is left', async (_, signal, status) => {
  const text = `steps: [launch: [mousepad], focus: Mousepad, log: ready, { expect: Never, timeoutMs: ${signal ? 60_000 : 300} }]`;
  const cwd = folderWith({ 'a.yml': text });
  const running = startSightloop(['run', 'a.yml', '--display', 'virtual'], { cwd, env: { STARTED_BY: cwd } });
  await running.seen('ready');
  expect(processesMarked(cwd).length).toBeGreaterThan(2);
  if (signal) running.child.kill(signal);
  expect([(await running.done).status, processesMarked(cwd)]).toEqual([status, []]);
  expect(existsSync(path.join(cwd, 'sightloop-results/result.json'))).toBe(true);
});

function processesMarked(mark: string) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`STARTED_BY=${mark}`);
    } catch {
      return false;
    }
  });
}
