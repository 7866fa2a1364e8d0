import { chmodSync, cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { NEEDS } from '../../scripts/setup/needs.mjs';
import { ROOT, startNode } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { machineWith } from './fake-apt.js';
import { onPath } from './tools.js';

const programsFor = (purpose: string, ...without: string[]) =>
  Object.values<string>(NEEDS[purpose].debian).filter(
    (sign) => !sign.includes('/') && !without.includes(sign),
  );

function clone(devDependencies = {}) {
  const folder = folderWith({ 'package.json': JSON.stringify({ devDependencies }) });
  for (const name of ['setup.mjs', 'setup']) {
    cpSync(path.join(ROOT, 'scripts', name), path.join(folder, 'scripts', name), { recursive: true });
  }
  return folder;
}

const setUp = (cwd: string, purpose: string, env) =>
  startNode(['scripts/setup.mjs', purpose], { cwd, env }).done;

function addProgram({ PATH }, name: string, script: string) {
  writeFileSync(path.join(PATH, name), `#!/bin/sh\n${script}\n`);
  chmodSync(path.join(PATH, name), 0o755);
}

test('installs what is missing, and then does nothing, silently', async () => {
  const { env, calls } = machineWith(programsFor('examples', 'Xvfb', 'mousepad'), ['Xvfb', 'mousepad']);
  const folder = clone();
  expect((await setUp(folder, 'examples', env)).status).toBe(0);
  expect(await setUp(folder, 'examples', env)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(calls()).toMatch(/^update.*\ninstall -y --no-install-recommends xvfb mousepad -.*\n$/);
});

test('where apt fails or is not there, it stops with the one command that would do', async () => {
  const { env } = machineWith(programsFor('examples', 'galculator'));
  const command =
    /\n {2}(sudo )?apt-get update && (sudo )?apt-get install -y --no-install-recommends galculator\n/;
  expect(await setUp(clone(), 'examples', env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(command),
  });
  rmSync(path.join(env.PATH, 'apt-get'));
  expect(await setUp(clone(), 'examples', env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(command),
  });
});

test('a package that is missing or at another version calls for npm ci', async () => {
  const { env } = machineWith(programsFor('demo'));
  const folder = clone({ yaml: '2.9.1' });
  expect(await setUp(folder, 'demo', env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm ci'),
  });
  for (const [version, status] of [
    ['2.9.0', 1],
    ['2.9.1', 0],
  ]) {
    cpSync(folderWith({ 'node_modules/yaml/package.json': JSON.stringify({ version }) }), folder, {
      recursive: true,
    });
    expect((await setUp(folder, 'demo', env)).status).toBe(status);
  }
});

test('without micromamba the tests go ahead, and the command that it prints is enough', async () => {
  const { env } = machineWith(programsFor('tests'));
  const folder = clone();
  const { status, stderr } = await setUp(folder, 'tests', env);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/micromamba create .* act && .* nodejs=24\n/)]);

  addProgram(
    env,
    'micromamba',
    `${onPath('mkdir')} -p "$4/bin" && : > "$4/bin/node" && : > "$4/bin/\${4##*/}"`,
  );
  const [command] = /micromamba create .*/.exec(stderr)!;
  await startNode(['-e', 'child_process.execSync(process.argv[1])', command], { cwd: folder, env }).done;
  rmSync(path.join(env.PATH, 'micromamba'));
  expect(await setUp(folder, 'tests', env)).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(path.join(folder, '.tools/bin/node24'))).toBe(true);
});
