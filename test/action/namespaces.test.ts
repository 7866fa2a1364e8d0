// The kernels that the tests run on lack Ubuntu's setting, so only its reading is replaced here.
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { installMissing } from '../../src/action/install.js';
import { checkSandbox } from '../../src/desktop/sandbox/requirements.js';
import { machineWith } from '../install/fake-apt.js';

vi.mock('../../src/system/confinement.js', async (original) => ({
  ...(await original()),
  restrictsNamespaces: async () => true,
}));
afterEach(() => vi.unstubAllEnvs());

const SETTING = 'kernel.apparmor_restrict_unprivileged_userns=0';

function ubuntu() {
  const { env } = machineWith(['Xvfb', 'openbox', 'dbus-daemon', 'nsenter']);
  const scripts = {
    sysctl: 'echo "$*" > "${0%/*}/set"',
    bwrap: '[ -f "${0%/*}/set" ] || { echo "bwrap: setting up uid map: Permission denied" >&2; exit 1; }',
  };
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(`${env.PATH}/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(`${env.PATH}/${name}`, 0o755);
  }
  vi.stubEnv('PATH', env.PATH);
  return env;
}

function install(runner, need) {
  vi.stubEnv('RUNNER_ENVIRONMENT', runner);
  const settings = { display: { display: 'virtual', keepHome: false }, video: 'off' } as const;
  return installMissing(settings, new Set([need]), new AbortController().signal);
}

test("on GitHub's machine, AppArmor's limit is lifted for a sandbox and for nothing else", async () => {
  const env = ubuntu();
  await install('github-hosted', 'display');
  expect(existsSync(`${env.PATH}/set`)).toBe(false);
  await install('github-hosted', 'sandbox');
  expect(readFileSync(`${env.PATH}/set`, 'utf8')).toBe(`-w ${SETTING}\n`);
});

test('on a self-hosted one it stays, and the error gives the command', async () => {
  const env = ubuntu();
  await install('self-hosted', 'sandbox');
  await expect(checkSandbox(env)).rejects.toThrow(`Allow them with "sudo sysctl -w ${SETTING}"`);
});
