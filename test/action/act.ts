import path from 'node:path';
import { execute, tool } from '../install/tools.js';
import { folderWith } from '../support/folder.js';

const OFFLINE = ['--container-daemon-socket', '-', '--no-cache-server', '--action-offline-mode'];
const ON_THIS_MACHINE = ['-P', 'self-hosted=-self-hosted', '-P', 'ubuntu-latest=-self-hosted'];

/** Runs a repository's workflows with no container and no network, on the Node that the runner has. */
export function act(cwd: string, args: string[], firstOnPath: string[] = []) {
  const home = folderWith();
  return execute([tool('act'), ...args, ...OFFLINE, ...ON_THIS_MACHINE, '-s', 'GITHUB_TOKEN=unused'], {
    cwd,
    env: {
      ACT_DISABLE_VERSION_CHECK: '1',
      XDG_CACHE_HOME: home,
      XDG_CONFIG_HOME: home,
      PATH: [...firstOnPath, path.dirname(tool('node24')), process.env.PATH].join(path.delimiter),
    },
  });
}
