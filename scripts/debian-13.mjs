// Runs a command on Debian 13, as an ordinary user with no network: `node scripts/debian-13.mjs [--share DIR] -- COMMAND…`.
// The project and each shared folder are there at their own paths. `node scripts/setup.mjs debian-13` makes the system.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { DEBIAN_13 } from './setup/debian-13.mjs';
import { advice, asRoot, canBeRoot, root } from './setup/machine.mjs';

const { values, positionals: command } = parseArgs({
  allowPositionals: true,
  options: { share: { type: 'string', multiple: true, default: [] } },
});
if (command.length === 0) stop('Name a command to run.');
if (!existsSync(DEBIAN_13)) stop(advice('Debian 13 is not set up.', 'node scripts/setup.mjs debian-13'));
if (!canBeRoot()) stop(advice('Only root can enter Debian 13. Let sudo remember you first.', 'sudo -v'));

const results = path.join(root, 'sightloop-results', 'debian-13');
mkdirSync(results, { recursive: true });
const folders = [root, path.join(root, 'node_modules'), path.join(root, '.tools'), ...values.share];
const passedOn = Object.entries(process.env).filter(([name]) => /^(SIGHTLOOP_\w+|NO_COLOR|CI)$/.test(name));

const [program, ...args] = asRoot([
  ...['unshare', '--mount', '--net', '--pid', '--ipc', '--fork', '--kill-child'],
  ...['bash', path.join(root, 'scripts/setup/enter-debian-13.sh')],
  ...[DEBIAN_13, String(process.getuid() || 1000), process.execPath, results],
  ...folders.map((folder) => realpathSync(folder)),
  '--',
  ...passedOn.map(([name, value]) => `${name}=${value}`),
  ...command,
]);
process.exit(spawnSync(program, args, { cwd: root, stdio: 'inherit' }).status ?? 1);

function stop(message) {
  console.error(message);
  process.exit(2);
}
