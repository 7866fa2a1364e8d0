// The studio itself on a screenshot, with a page that is only its socket, so that many runs take little time.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHost } from '../../src/session/host.js';
import { followPause } from '../../src/studio/run/pause.js';
import { StoredFile } from '../../src/studio/stored-file.js';
import { Studio } from '../../src/studio/studio.js';
import { folderWith } from '../support/folder.js';

const fixture = (name: string) => path.join(import.meta.dirname, '../report/fixtures', name);
const until = (holds: () => unknown) => vi.waitUntil(holds, { interval: 2, timeout: 30_000 });

async function open(files: Record<string, string | Uint8Array>, screen = fixture('cancel.png')) {
  const cwd = folderWith(files);
  const display = { display: 'auto', keepHome: false, screen };
  const studio = new Studio(await StoredFile.open(cwd, 'test.yml', ''), createHost({}, { cwd }), display);
  onTestFinished(async () => void (await studio.close()));
  let [doc, version] = [Text.empty, 0];
  const page = {
    state: undefined,
    text: () => doc.toString(),
    send: (request) => studio.handle(request),
    filed: () => studio['fileWork'].done(),
    path: (name: string) => path.join(cwd, name),
    write: (name: string, contents) => writeFileSync(path.join(cwd, name), contents),
    paste: (insert: string, from = 0, to = doc.length) => {
      const changes = ChangeSet.of({ from, to, insert }, doc.length).toJSON();
      studio.handle({ type: 'edit', version, updates: [{ clientID: 'page', changes }] });
    },
    /** Changes only what differs. */
    type: (text: string) => {
      const old = page.text();
      let [start, end] = [0, 0];
      while (start < old.length && old[start] === text[start]) start++;
      while (end < Math.min(old.length, text.length) - start && old.at(-1 - end) === text.at(-1 - end)) end++;
      page.paste(text.slice(start, text.length - end), start, old.length - end);
    },
    start: async (part: string, line = 1, column = 1) => {
      studio.handle({ type: 'run', part, line, column });
      await new Promise(setImmediate);
    },
    ended: async () => (await until(() => !page.state.isRunning), page.state),
    run: async (part: string, line = 1, column = 1) => (await page.start(part, line, column), page.ended()),
  };
  const send = (data) => {
    const message = typeof data === 'string' ? JSON.parse(data) : {};
    if (message.type === 'state') page.state = message.state;
    if (message.type === 'document') [doc, version] = [Text.of(message.text.split('\n')), message.version];
    for (const { changes } of message.updates ?? [])
      [doc, version] = [ChangeSet.fromJSON(changes).apply(doc), version + 1];
  };
  studio.connect({ send, on: () => undefined }, undefined);
  await until(() => page.state?.display === 'ready');
  return page;
}

test.each([
  ['ab|cd', 'nab|cd'],
  ['ab|cd', 'Xb|Yd'],
  ['ab|cd', 'ab|ncd'],
  ['ab|cd', 'a|cd'],
  ['ab|cd', 'ab|d'],
  ['ab|c', 'ab|'],
  ['abc|def', 'bac|dfe'],
  ['at|b', 'tat|b'],
  ['tt|tb', 'tt|tX'],
  ['ab|cd', 'aXcd'],
  ['ab|cd', 'acbd'],
  ['abc|de', 'dabce'],
  ['ab|cde', 'bcdea'],
  ['tt|tb', 'ttb'],
  ['ab|cd', 'WXYZ'],
])('a pause at %s becomes %s, and is lost if that has no bar', (paused, edited) => {
  const [before, after] = paused.split('|').map((side) => [...side]);
  const next = followPause({ before, after }, [...edited.replace('|', '')]);
  expect(next ?? -1).toBe(edited.indexOf('|'));
});

const GATE = 'gate';
const LAYOUTS = [
  (steps) => `steps:\n${steps.map((step) => `  - ${step}\n`).join('')}`,
  (steps) => `# A note\nname: other\n\nsteps:\n${steps.map((step) => `# why\n- ${step}\n\n`).join('')}`,
  (steps) => `steps: [${steps.join(', ')}]\n`,
];

/** Each step knows its origin, which the studio has to work out from the text alone. */
function edit(steps, { kind, at, to }, fresh: string) {
  const index = at % steps.length;
  const step = steps[index];
  const others = steps.toSpliced(index, 1);
  if (kind === 'insert' || !step) return steps.toSpliced(to % (steps.length + 1), 0, { word: fresh });
  if (kind === 'delete') return others.length > 0 ? others : steps;
  // One that is both moved and rewritten is a new step by any standard.
  if (kind === 'rewrite')
    return steps.with(index, { word: fresh, origin: step.isMoved ? undefined : step.origin });
  if (kind !== 'move') return steps;
  const origin = step.word === step.origin ? step.origin : undefined;
  return others.toSpliced(to % steps.length, 0, { ...step, origin, isMoved: true });
}

test('however the text is edited, Continue skips and repeats nothing, and green is true', async () => {
  const page = await open({ 'test.yml': 'steps: []\n' });
  const edits = fc.record({
    kind: fc.constantFrom('insert', 'delete', 'rewrite', 'move', 'undo', 'layout', 'break'),
    at: fc.nat(20),
    to: fc.nat(20),
    by: fc.constantFrom('typing', 'paste', 'disk'),
  });
  const cases = fc.record({
    gateAt: fc.nat(4),
    when: fc.constantFrom('at a pause', 'during a run', 'before a stop'),
    edits: fc.array(edits, { minLength: 1, maxLength: 4 }),
  });
  const outcomes = new Set();
  const property = fc.asyncProperty(cases, async ({ gateAt, when, edits }) => {
    const timeoutMs = when === 'at a pause' ? 0 : 60_000;
    const gate = `{ if: { file: open }, waitMs: ${timeoutMs}, then: [log: ${GATE}], else: [fail: shut] }`;
    const written = ({ word }) => (word === GATE ? gate : `log: ${word}`);
    const original = ['a', 'b', 'c', 'd'].toSpliced(gateAt, 0, GATE).map((word) => ({ word, origin: word }));
    let [steps, layout] = [original, LAYOUTS[0]];
    const undos = [];
    const deliver = async (text: string, by: string) => {
      if (by !== 'disk') return by === 'paste' ? page.paste(text) : page.type(text);
      page.write('test.yml', text);
      page.send({ type: 'reload' });
      await page.filed();
      expect(page.text()).toBe(text);
    };
    rmSync(page.path('open'), { force: true });
    await deliver(layout(steps.map(written)), 'paste');
    await page.start('all');
    await until(() => !page.state.isRunning || page.state.activity?.startsWith('Waiting'));

    for (const [number, each] of edits.entries()) {
      if (each.kind === 'break') await deliver(`"${page.text()}`, each.by);
      if (each.kind === 'layout') layout = LAYOUTS[each.at % LAYOUTS.length];
      if (each.kind === 'undo') steps = undos.pop() ?? steps;
      else [steps] = [edit(steps, each, `new${number}`), undos.push(steps)];
      await deliver(layout(steps.map(written)), each.by);
    }
    if (when === 'before a stop') page.send({ type: 'stop' });
    if (when !== 'during a run') await page.ended();
    page.write('open', '');
    const { logs: before } = await page.ended();
    const { logs, verdict, notice, pause } = await page.run('rest');

    expect(page.text()).toBe(layout(steps.map(written)));
    const words = steps.map(({ word }) => word);
    outcomes.add(pause ?? verdict.tone);
    if (notice) {
      expect([notice.text, logs]).toEqual([expect.stringContaining('No line is marked'), before]);
      expect(pause).toBe(when === 'during a run' ? undefined : 'lost');
      if (pause) return;
    }
    const continued = logs.slice(before.length);
    expect(continued).toEqual(words.slice(words.length - continued.length));
    for (const { word, origin } of steps) {
      if (word === origin) expect(logs.filter((each) => each === word)).toHaveLength(1);
      else if (before.includes(origin) && !steps.some(({ isMoved }) => isMoved))
        expect(continued).not.toContain(word);
    }
    expect(verdict.tone).toBe(logs.join() === words.join() ? 'passed' : 'warning');
    if (words.some((word) => !logs.includes(word))) expect(verdict.text).toMatch(/Lines? \d.* did not run/);
  });
  await fc.assert(property, { seed: 27, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
  expect([...outcomes].sort()).toEqual(['lost', 'passed', 'warning']);
});

test('uses the image, the vars and the include that were mended at a pause', async () => {
  const steps = `include: [lib.yml]
vars: { who: Ann, greeting: "Hello \${who}" }
steps:
  - expect: { image: button.png }
    timeoutMs: 0
  - expect: { var: greeting, equals: Hello Bo }
  - commandId: last
`;
  const lib = (step: string) => `commands: { last: [${step}] }`;
  const files = {
    'test.yml': steps,
    'lib.yml': lib('fail: old'),
    'button.png': readFileSync(fixture('sign-in.png')),
  };
  const page = await open(files, fixture('screen.png'));
  expect((await page.run('all')).nextLine).toBe(4);
  page.write('button.png', readFileSync(fixture('cancel.png')));
  expect((await page.run('rest')).nextLine).toBe(6);
  page.type(steps.replace('Ann', 'Bo'));
  expect((await page.run('rest')).failure.advice).toContain('It failed at lib.yml:1');
  page.write('lib.yml', lib('log: new'));
  expect(await page.run('rest')).toMatchObject({ logs: ['new'], verdict: { tone: 'passed' } });

  page.write('lib.yml', lib('log: newer'));
  await until(() => page.state.verdict.text.includes('Line 7 did not run as it now stands'));
});

test('green does not outlast an edit of "finally" or "env", and says which run of a matrix it was', async () => {
  const text =
    'matrix: { n: [1, 2] }\nenv: { A: a }\nsteps: [run: "true", log: "${n}"]\nfinally: [log: end]\n';
  const page = await open({ 'test.yml': text });
  expect(await page.run('all')).toMatchObject({ logs: ['1', 'end'], verdict: { tone: 'passed' } });
  expect(page.state.verdict.text).toContain(', as [1]. The rest of the matrix did not run.');
  page.type(text.replace('log: end', 'fail: end'));
  await until(() => page.state.verdict?.text.includes('"finally" did not run as it now stands'));
  page.type(text.replace('A: a', 'A: b'));
  await until(() => page.state.verdict?.text.includes('Line 3 did not run as it now stands'));
});

test('runs the step at the cursor, or says why not', async () => {
  const page = await open({
    'test.yml': `steps:
  - &first
    log: a
  - repeatCount: 2
    steps:
      - log: b
  - *first
finally:
  - log: c
commands:
  other:
    - log: d
`,
  });
  expect((await page.run('step', 6)).notice.text).toMatch(/inside a block.*line 4/);
  for (const line of [9, 12])
    expect((await page.run('step', line)).notice.text).toContain('not one of "steps"');
  expect(await page.run('step', 4)).toMatchObject({ logs: ['b', 'b'], nextLine: 7 });
  page.paste('steps: [log: x, log: y, log: z]');
  expect(await page.run('step', 1, 20)).toMatchObject({ logs: ['b', 'b', 'y'], nextColumn: 25 });
  page.paste(`steps:\n  - type: "open\n${'  - log: a\n'.repeat(40)}`);
  expect((await page.run('all')).problems).toMatchObject([{ line: 2, column: 11, message: /not closed/ }]);
});

test('says that the text is not saved when the file is gone or unreadable, and offers what was left over', async () => {
  const page = await open({ 'test.yml': 'steps: [log: a]\n', 'test.yml.unsaved': 'steps: [log: left]\n' });
  const stored = () => readFileSync(page.path('test.yml'), 'utf8');
  rmSync(page.path('test.yml'));
  await until(() => page.state.disk?.fault === 'missing' && !page.state.isSaved);
  page.send({ type: 'save', overwrite: false });
  await until(() => page.state.isSaved);
  expect(stored()).toBe('steps: [log: a]\n');

  page.write('test.yml', Buffer.from('steps: [log: é]\n', 'latin1'));
  await until(() => page.state.disk?.cause.includes('UTF-8') && !page.state.isSaved);
  page.send({ type: 'save', overwrite: true });
  await until(() => page.state.isSaved && page.state.leftOver === 'test.yml.unsaved');

  page.send({ type: 'leftOver', restore: true });
  await until(() => !page.state.isSaved);
  expect(existsSync(page.path('test.yml.unsaved'))).toBe(true);
  page.send({ type: 'save', overwrite: false });
  await until(() => !existsSync(page.path('test.yml.unsaved')));
  expect(stored()).toBe('steps: [log: left]\n');
});
