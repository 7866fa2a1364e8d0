import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

test('--version is that of package.json', async () => {
  const { version } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  expect(await sightloop(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  ['', 'name a command'],
  ['rnu', 'Did you mean "run"?'],
  ['run --retires 1', 'Did you mean "--retries"?'],
  ['run --out', '--out needs a value: --out DIR'],
  ['run --out --json', '--out needs a value'],
  ['run --json=yes', '--json takes no value'],
  ['run --shard 0/2', '"0/2" is not I/N'],
  ['run --shard 3/2', '"3/2" is not I/N'],
  ['run --retries -1', '"-1" is not a whole number'],
  ['run --workers 0', '"0" is not a whole number, 1 or more'],
  ['run --workers 2 --display :1', 'cannot share display :1'],
  ['run --timeout-scale fast', '"fast" is not a number above 0'],
  ['run --var name', '"name" is not NAME=VALUE'],
  ['run --tag smok', 'no sequence has the tag "smok". Did you mean "smoke"?'],
  ['run --screen missing.png', 'missing.png'],
  ['run sequence', 'Did you mean "sequences"?'],
  ['run *.yaml', 'no .yml, .yaml or .json file matches'],
  ['run rules.yml', 'use "sightloop watch"'],
  ['watch', 'name the file'],
  ['watch sequences/a.yml', 'has no rules'],
  ['watch rules.yml --cycles 0', '"0" is not a whole number'],
])('"sightloop %s" exits 2 and says why', async (line, reason) => {
  const cwd = folderWith({
    'sequences/a.yml': '{ tags: [smoke], steps: [log: a] }',
    'rules.yml': 'rules: [{ when: a, then: [] }]',
  });
  const run = await sightloop(line.split(' ').filter(Boolean), { cwd });
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining(reason)]);
});

test('with --json, bad usage is the object that validate prints', async () => {
  const run = await sightloop(['run', '--json', '--shard', 'x']);
  expect(run.json()).toMatchObject({ valid: false, errors: [{ code: 'INVALID_VALUE' }], warnings: [] });
});
