import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const FILES = {
  'good.yml': 'steps: [run: echo hello]',
  'bad.yml': 'steps: [clik: a]',
  'outside.txt': 'mine',
};
const run = (cwd: string, ...args: string[]) => sightloop(['run', ...args, '--out', 'docs'], { cwd });

test.each([
  ['summary.md', 'file'],
  ['junit.xml', 'link'],
  ['events.jsonl', 'link'],
  ['.sightloop-files', 'link'],
  ['good/run-line-1.log', 'file'],
  ['good', 'link to a folder'],
])("the user's own %s, a %s, is named and left as it is", async (name, kind) => {
  const cwd = folderWith({ ...FILES, 'elsewhere/kept': '' });
  const own = path.join(cwd, 'docs', name);
  mkdirSync(path.dirname(own), { recursive: true });
  if (kind === 'file') writeFileSync(own, 'mine');
  else symlinkSync(path.join(cwd, kind === 'link' ? 'outside.txt' : 'elsewhere'), own);
  // The second run must not take it for something that the first wrote.
  for (const done of [await run(cwd, 'good.yml'), await run(cwd, 'good.yml')]) {
    expect(done).toMatchObject({ status: 2, stderr: expect.stringContaining(`docs/${name} `) });
  }
  expect(readdirSync(path.join(cwd, 'elsewhere'))).toEqual(['kept']);
  if (kind !== 'link to a folder') expect(readFileSync(own, 'utf8')).toBe('mine');
});

test.each([
  [['bad.yml']],
  [['none.yml']],
  [['good.yml', '--retries', 'x']],
  [['good.yml', '--retrys', '1']],
  [['good.yml', '--screen', 'none.png']],
])('a run that is refused (%j) leaves no earlier verdict', async (args) => {
  const cwd = folderWith({ ...FILES, 'docs/notes.md': 'mine' });
  expect((await run(cwd, 'good.yml')).status).toBe(0);
  expect((await run(cwd, ...args)).status).toBe(2);
  expect(readdirSync(path.join(cwd, 'docs')).sort()).toEqual(['.sightloop-files', 'good', 'notes.md']);
});

test('a merge that is refused leaves no earlier verdict, but for one that it was to join', async () => {
  const cwd = folderWith(FILES);
  const merge = async (...folders) =>
    (await sightloop(['merge', ...folders, '--out', 'docs'], { cwd })).status;
  const hasVerdict = () => existsSync(path.join(cwd, 'docs/result.json'));
  await run(cwd, 'good.yml');
  expect([await merge('none', 'docs'), hasVerdict()]).toEqual([2, true]);
  expect([await merge('none'), hasVerdict()]).toEqual([2, false]);
});

test('a second run into a folder that is in use is refused, and disturbs nothing', async () => {
  const cwd = folderWith({
    ...FILES,
    'slow.yml': 'steps: [log: waiting, { expect: { file: go }, timeoutMs: 100000 }]',
  });
  const first = startSightloop(['run', 'slow.yml', '--out', 'docs'], { cwd });
  await first.seen('│ waiting');
  symlinkSync('docs', path.join(cwd, 'alias'));
  const second = await sightloop(['run', 'good.yml', '--out', 'alias'], { cwd });
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('another run is writing') });
  expect((await run(cwd, 'bad.yml')).status).toBe(2);
  writeFileSync(path.join(cwd, 'go'), '');
  expect((await first.done).status).toBe(0);
  expect(readFileSync(path.join(cwd, 'docs/events.jsonl'), 'utf8')).toContain('waiting');
  expect(existsSync(path.join(cwd, 'docs/good'))).toBe(false);
});
