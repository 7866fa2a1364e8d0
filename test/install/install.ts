import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect } from 'vitest';
import { ROOT } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { copyOfRepository, succeed } from './tools.js';

export const checkout = () =>
  copyOfRepository(
    'package.json',
    'package-lock.json',
    'action.yml',
    'LICENSE',
    '.gitignore',
    'scripts',
    'sequences',
  );

/** With an empty cache and no network, an install that needed any package or a build would fail. */
export const npm = (cwd: string, ...args: string[]) =>
  succeed(['npm', ...args, '--offline', '--no-audit', '--cache', folderWith()], { cwd });

export async function installAndRun(source: string) {
  const project = folderWith({ 'package.json': '{ "type": "module" }' });
  cpSync(path.join(ROOT, 'sequences/mousepad.yml'), path.join(project, 'sequences/mousepad.yml'));
  await npm(project, 'install', source);
  expect(
    globSync('*', { cwd: `${project}/node_modules`, onlyDirectories: true, expandDirectories: false }),
  ).toEqual(['sightloop/']);
  await useAsLibrary(project);
  return JSON.parse(await succeed(['node_modules/.bin/sightloop', 'run', '--json'], { cwd: project }));
}

const MISTAKES = `
import { openSession } from 'sightloop';
const session = await openSession();
await session.run([{ repeatCount: 2, steps: [{ click: { text: 'OK', rightOf: { image: 'a.png' } }, hold: 'ctrl' }, 'break'] }]);
// @ts-expect-error
await session.run({ clik: 'OK' });
// @ts-expect-error
await session.run({ click: 'OK', timeout: 5 });
// @ts-expect-error
await session.run({ if: 'OK', then: [{ expect: { all: [{ txt: 'OK' }] } }] });
// @ts-expect-error
await session.run({ scroll: { direction: 'sideways' } });
// @ts-expect-error
await session.holds({ window: 'Save', mode: 'gone' });
`;

/** The example passes, and mistakes do not compile, with no declarations but the package's own and Node's. */
async function useAsLibrary(project: string) {
  cpSync(path.join(ROOT, 'examples/vitest'), project, { recursive: true });
  writeFileSync(path.join(project, 'mistakes.mts'), MISTAKES);
  for (const name of ['vitest', '@types'])
    symlinkSync(path.join(ROOT, 'node_modules', name), path.join(project, 'node_modules', name));
  const tool = (name: string, ...args: string[]) =>
    succeed([path.join(ROOT, 'node_modules/.bin', name), ...args], { cwd: project });
  await tool('tsc', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'mistakes.mts');
  expect(await tool('vitest', 'run')).toMatch(/Tests.*1 passed/);
}
