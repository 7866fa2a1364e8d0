import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { succeed, tool } from '../install/tools.js';
import { DIST, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const SEQUENCE = 'sequences/first.yml';
const WORKFLOW = '.github/workflows/sightloop.yml';
const SCHEMA = '.sightloop/sequence.schema.json';

test('writes a valid sequence that names the editor schema, and a workflow that actionlint accepts', async () => {
  const cwd = folderWith();
  expect((await sightloop(['init', '--json'], { cwd })).json()).toEqual({
    written: [SEQUENCE, WORKFLOW, SCHEMA],
    kept: [],
  });
  expect((await sightloop(['validate'], { cwd })).stdout).toBe('1 file is valid.\n');
  await succeed([tool('actionlint'), WORKFLOW], { cwd });

  const [, schema] = /\$schema=(.*)/.exec(readFileSync(path.join(cwd, SEQUENCE), 'utf8'))!;
  expect(readFileSync(path.join(cwd, 'sequences', schema), 'utf8')).toBe(
    readFileSync(path.join(DIST, 'sequence.schema.json'), 'utf8'),
  );
});

test('keeps a file that exists, writes through no link, and adds the rest', async () => {
  const cwd = folderWith({ [SEQUENCE]: 'mine', '.github/workflows/other.yml': '' });
  symlinkSync('../../elsewhere', path.join(cwd, WORKFLOW));
  const { status, stdout } = await sightloop(['init'], { cwd });
  expect([status, readFileSync(path.join(cwd, SEQUENCE), 'utf8')]).toEqual([0, 'mine']);
  expect(existsSync(path.join(cwd, 'elsewhere'))).toBe(false);
  expect(stdout).toContain(`Kept  ${SEQUENCE}`);
  expect(stdout).toContain(`Wrote ${SCHEMA}`);
});

test('a file where a folder should be is named', async () => {
  const { status, stderr } = await sightloop(['init'], { cwd: folderWith({ sequences: 'a file' }) });
  expect([status, stderr]).toEqual([3, expect.stringContaining(`cannot write ${SEQUENCE}`)]);
});
