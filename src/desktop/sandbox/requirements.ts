// Whether this machine can make a sandbox, and what to do if it cannot.
import { execFile } from 'node:child_process';
import { ALLOW_NAMESPACES, restrictsNamespaces } from '../../system/confinement.js';
import type { Environment } from '../../system/environment.js';
import { hasReaper } from '../../system/reaper.js';
import { DisplayError } from '../desktop.js';
import { findOnPath, installCommand } from '../virtual/requirements.js';

export interface SandboxPrograms {
  readonly bwrap: string;
  readonly nsenter: string;
}

const TRIAL = '--unshare-all --unshare-user --ro-bind / / --proc /proc --dev /dev /bin/sh -c :'.split(' ');
const TRIAL_LIMIT_MS = 30_000;

/** The Debian or Ubuntu packages that a sandbox needs and this machine lacks. */
export function missingForSandbox({ PATH }: Environment): string[] {
  return [
    ...(findOnPath('bwrap', PATH) ? [] : ['bubblewrap']),
    ...(findOnPath('nsenter', PATH) ? [] : ['util-linux']),
    ...(hasReaper() ? [] : ['perl-base']),
  ];
}

/** Makes an empty one. Rejects with a `DisplayError` that names the remedy. */
export async function checkSandbox(env: Environment): Promise<SandboxPrograms> {
  if (process.platform !== 'linux') throw noSandbox('it needs Linux. Run this in a Linux virtual machine');
  const [bwrap, nsenter] = [findOnPath('bwrap', env.PATH), findOnPath('nsenter', env.PATH)];
  if (!bwrap || !nsenter || !hasReaper()) {
    const install = installCommand(missingForSandbox(env));
    throw noSandbox(`it needs programs that are not installed. On Debian or Ubuntu: ${install}`);
  }
  const refusal = await new Promise<string | undefined>((resolve) =>
    execFile(bwrap, TRIAL, { env: {}, timeout: TRIAL_LIMIT_MS }, (error, _output, errors) =>
      resolve(error ? errors.trim() || error.message : undefined),
    ),
  );
  if (refusal === undefined) return { bwrap, nsenter };
  const remedy = (await restrictsNamespaces())
    ? `AppArmor restricts user namespaces on this machine. Allow them with "sudo ${ALLOW_NAMESPACES}"`
    : 'It needs user namespaces. Start a container with --privileged; elsewhere, check "sysctl user.max_user_namespaces"';
  throw noSandbox(`${refusal.replace(/\.$/, '')}. ${remedy}`);
}

export function noSandbox(why: string): DisplayError {
  return new DisplayError(`no sandbox can be made: ${why}`);
}
