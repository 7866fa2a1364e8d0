import { advice, has, run } from './machine.mjs';

const NO_QUESTIONS = { DEBIAN_FRONTEND: 'noninteractive' };

/** Gives the command for the user to run, if it could not install them itself. */
export function installFromApt(packages) {
  const missing = Object.keys(packages).filter((name) => !isThere(packages[name]));
  if (missing.length === 0) return undefined;

  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...missing];
  const isRoot = process.getuid?.() === 0;
  if (has('apt-get') && (isRoot || has('sudo'))) {
    const elevated = (command) => run([...(isRoot ? [] : ['sudo', '-n']), ...command], NO_QUESTIONS);
    // One broken third-party source fails the update, and leaves the lists that matter usable.
    elevated(['apt-get', 'update', '-qq']);
    if (elevated([...install, '-qq', '-o', 'DPkg::Lock::Timeout=120'])) return undefined;
  }
  const sudo = isRoot ? '' : 'sudo ';
  const problem = has('apt-get')
    ? 'Some packages are missing, and could not be installed from here.'
    : 'Some packages are missing. These are their names on Debian; use the same from your own system.';
  return advice(problem, `${sudo}apt-get update && ${sudo}${install.join(' ')}`);
}

/** Another distribution keeps its files elsewhere, so there only programs are looked for. */
function isThere(sign) {
  return has(sign) || (sign.startsWith('/') && !has('apt-get'));
}
