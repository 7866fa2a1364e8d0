import { readFileSync } from 'node:fs';
import path from 'node:path';
import { advice, root, run } from './machine.mjs';

/** Gives the command for the user to run, if it could not install them itself. */
export function installFromNpm() {
  const wanted = Object.entries(manifestOf('.').devDependencies);
  if (wanted.every(([name, version]) => manifestOf(`node_modules/${name}`).version === version))
    return undefined;
  if (run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund'])) return undefined;
  return advice('The npm packages could not be installed.', 'npm ci --include=dev');
}

function manifestOf(folder) {
  try {
    return JSON.parse(readFileSync(path.join(root, folder, 'package.json'), 'utf8'));
  } catch {
    return {};
  }
}
