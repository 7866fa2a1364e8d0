// What release 1.2.0 added. The samples were written for it or by it, and later releases must take them as they are.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readKnown } from '../../src/explore/known.js';
import { createHost } from '../../src/session/host.js';
import { METADATA } from '../action/runner.js';
import { CREATE, scene } from '../loop/scene.js';
import { resultsIn } from '../report/support.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const SAMPLES = path.join(import.meta.dirname, 'samples/1.2');
const ID = 'error-a35c8578';
const sample = (file: string) => readFileSync(path.join(SAMPLES, file), 'utf8');
const SAVED = {
  '.jules/state.json': sample('loop/state.json'),
  '.jules/log.jsonl': sample('loop/log.jsonl'),
};
const { sequence: TO_ADD } = JSON.parse(SAVED['.jules/state.json']).current_agent.finding;

function withProject(folder = folderWith()) {
  cpSync(path.join(SAMPLES, 'project'), folder, { recursive: true });
  return folder;
}

test("a finding's sequence fails from where it is, and passes once the fault is mended", async () => {
  const cwd = withProject();
  const run = async () =>
    (await sightloop(['run', `found/findings/${ID}.yml`, '--json'], { cwd })).json().sequences;
  expect(await run()).toMatchObject([{ error: { message: expect.stringContaining('ZeroDivisionError') } }]);
  writeFileSync(`${cwd}/marks.py`, sample('project/marks.py').replace('len(marks)', '(len(marks) or 1)'));
  expect(await run()).toMatchObject([{ status: 'Succeeded' }]);
});

test('explore.json tells what is known, and gives the loop a task', async () => {
  const s = await scene();
  withProject(s.root);
  expect([...(await readKnown('found/explore.json', createHost({}, { cwd: s.root })))]).toEqual([ID]);
  s.github.checksOf = () => ({ runs: { test: 'success' } });
  s.jules.work = (session) => s.jules.finish(session, { [`sequences/${ID}.yml`]: TO_ADD });
  expect((await s.run({ FINDINGS: 'found' })).merged).toEqual([1]);
  expect(s.jules.requests(CREATE)[0].body.prompt).toContain('return sum(marks) / len(marks)');
});

test.each([
  ['with its sequence is merged', { [`sequences/${ID}.yml`]: TO_ADD }, [1]],
  ['without it is not', { 'marks.py': '' }, []],
])(
  "from the loop's state, a finding's pull request %s, and the finding is not tried again",
  async (_, changes, merged) => {
    const s = await scene(SAVED);
    withProject(s.root);
    s.github.checksOf = () => ({ runs: { test: 'success' } });
    s.github.open(changes);
    expect(await s.run({ FINDINGS: 'found', MAX_ITERATIONS: '2' })).toMatchObject({ errors: [], merged });
    expect(s.jules.requests(CREATE)).toEqual([]);
    expect(s.messages('shutdown').at(-1)).toContain('no finding is left');
  },
);

test('a result with a matrix and trees is merged, and tells which of its runs failed', async () => {
  const [cwd, merged] = [withProject(), resultsIn(folderWith())];
  const stored = resultsIn(path.join(cwd, 'results'));
  await sightloop(['merge', 'results', '--out', merged.out], { cwd });
  const { sequences } = stored.result();
  expect(merged.result().sequences).toEqual(sequences);
  const { tree, treeText } = sequences[1].error;
  for (const file of [tree, treeText]) expect(merged.text(file)).toBe(stored.text(file));
  expect(merged.text('report.html')).toContain('Clear');

  const { json } = await sightloop(['run', '--last-failed', '--out', 'results', '--json'], { cwd });
  expect(json().sequences).toMatchObject([
    { id: 'buttons[Median]', combination: '[Median]', status: 'Failed' },
  ]);
});

test('the flags of "explore" and the inputs of the Action remain', async () => {
  const { stdout } = await sightloop(['explore', '--help']);
  const flags = 'duration seed workers avoid known tour max-failures out json size display'.split(' ');
  expect(flags.filter((flag) => !stdout.includes(`  --${flag} `))).toEqual([]);
  expect(Object.keys(METADATA.inputs)).toEqual(
    expect.arrayContaining(
      'command seed avoid known tour findings repeat last-failed max-failures'.split(' '),
    ),
  );
});
