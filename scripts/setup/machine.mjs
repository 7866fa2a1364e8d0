import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Whether an absolute path exists, or a program is on PATH. */
export function has(name) {
  if (path.isAbsolute(name)) return existsSync(name);
  return (process.env.PATH ?? '').split(path.delimiter).some((folder) => existsSync(path.join(folder, name)));
}

/** Whether it succeeded. Its output goes to standard error, so that `npm start -- --json` prints only JSON. */
export function run(command, env = {}) {
  console.error(`$ ${command.join(' ')}`);
  const [program, ...args] = command;
  const options = { cwd: root, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2] };
  // On Windows npm is a .cmd file, which only a shell can start.
  return spawnSync(program, args, { ...options, shell: process.platform === 'win32' }).status === 0;
}

const isRoot = process.getuid?.() === 0;

/** Without asking for a password. */
export function canBeRoot() {
  return isRoot || spawnSync('sudo', ['-n', 'true']).status === 0;
}

export function asRoot(command) {
  return isRoot ? command : ['sudo', '-n', ...command];
}

export function advice(problem, command) {
  return `${problem} Run:\n\n  ${command}\n`;
}
