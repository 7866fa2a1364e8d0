import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { advice, has, root, run } from './machine.mjs';

const TOOLS = path.join(root, '.tools');

/** Each package gets a folder of its own, since two of them are versions of Node. Gives advice if any is missing. */
export function installFromCondaForge(tools) {
  const missing = tools.filter((tool) => !existsSync(linkOf(tool)) && !install(tool));
  if (missing.length === 0) return undefined;
  const names = missing.map(({ spec }) => spec).join(', ');
  const problem = has('micromamba')
    ? `${names} could not be installed from conda-forge.`
    : `${names} must come from conda-forge, and micromamba is not on PATH. Install it first.`;
  return advice(problem, missing.map((tool) => commandOf(tool).join(' ')).join(' && '));
}

function install(tool) {
  const program = path.join('..', 'conda', tool.as, tool.platform ? '' : 'bin', tool.program);
  const isThere = () => existsSync(path.join(TOOLS, 'bin', program));
  if (!isThere() && !(has('micromamba') && run(commandOf(tool)) && isThere())) return false;
  mkdirSync(path.join(TOOLS, 'bin'), { recursive: true });
  rmSync(linkOf(tool), { force: true });
  symlinkSync(program, linkOf(tool));
  return true;
}

function commandOf({ spec, as, platform }) {
  return [
    'micromamba',
    'create',
    '-qy',
    '-p',
    `./.tools/conda/${as}`,
    '-c',
    'conda-forge',
    '--override-channels',
    // Windows's packages keep their programs at the top, and Wine has the libraries that they depend on.
    ...(platform ? ['--platform', platform, '--no-deps'] : []),
    ...spec.split(' '),
  ];
}

function linkOf({ as }) {
  return path.join(TOOLS, 'bin', as);
}
