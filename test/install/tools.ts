import { spawn } from 'node:child_process';
import { cpSync, existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { cleanEnvironment, DIST, ROOT, type Options } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

/** A program that `npm test` installs from conda-forge. */
export function tool(name: string) {
  const link = path.join(ROOT, '.tools/bin', name);
  if (!existsSync(link))
    throw new Error(`${name} is missing: "node scripts/setup.mjs tests" says how to get it`);
  return realpathSync(link);
}

export function onPath(program: string) {
  const found = process.env.PATH!.split(path.delimiter).find((each) => existsSync(path.join(each, program)));
  if (!found) throw new Error(`${program} is not on PATH`);
  return path.join(found, program);
}

export async function execute([program, ...args]: string[], { cwd, env }: Options = {}) {
  const child = spawn(program, args, { cwd, env: cleanEnvironment(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, status] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    new Promise((resolve, reject) => child.on('close', resolve).on('error', reject)),
  ]);
  return { status, stdout, output: stdout + stderr };
}

export async function succeed(command: string[], options?: Options) {
  const { status, stdout, output } = await execute(command, options);
  expect(status, `${command.join(' ')}\n${output}`).toBe(0);
  return stdout;
}

/** A folder with the build under test, and these files of the repository. */
export function copyOfRepository(...names: string[]) {
  const folder = folderWith();
  cpSync(DIST, path.join(folder, 'dist'), { recursive: true });
  for (const name of names) cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  return folder;
}

/** Git, with an author and without the developer's own settings. */
export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

export async function commitAll(cwd: string) {
  const script = 'git init -qb main && git -c core.compression=0 add . && git commit -qm Start';
  await succeed(['sh', '-c', script], { cwd, env: GIT_ENV });
  return cwd;
}
