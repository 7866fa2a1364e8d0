// Debian 13 in a folder, for its toolkits, which are years newer than those of the system that the tests run on.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { advice, asRoot, canBeRoot, root, run } from './machine.mjs';

export const DEBIAN_13 = path.join(root, '.tools', 'debian-13');

/** Each argument is a package. No service is started, since the folder is not a running system. */
const INSTALL = `
  system=$0
  mount -t proc proc "$system/proc" && mount --rbind /dev "$system/dev" || exit
  printf '#!/bin/sh\\nexit 101\\n' > "$system/usr/sbin/policy-rc.d" && chmod +x "$system/usr/sbin/policy-rc.d"
  export DEBIAN_FRONTEND=noninteractive
  chroot "$system" apt-get update -qq &&
    chroot "$system" apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" &&
    chroot "$system" apt-get clean`;

/** Gives the command for the user to run, if it could not install them itself. */
export function installDebian13(packages) {
  const missing = packages.filter((name) => !existsSync(path.join(DEBIAN_13, 'usr/share/doc', name)));
  if (missing.length === 0) return undefined;
  const again = 'node scripts/setup.mjs debian-13';
  if (!canBeRoot()) return advice('Only root can set up Debian 13.', `sudo -v && ${again}`);

  // debootstrap removes its own folder when it has finished.
  const hasBase =
    existsSync(path.join(DEBIAN_13, 'usr/bin/apt-get')) && !existsSync(path.join(DEBIAN_13, 'debootstrap'));
  const isMade = hasBase || run(asRoot(['debootstrap', '--variant=minbase', 'trixie', DEBIAN_13]));
  if (isMade && run(asRoot(['unshare', '--mount', 'sh', '-c', INSTALL, DEBIAN_13, ...missing])))
    return undefined;
  return advice(
    'Debian 13 could not be set up. It needs the network, and the right to mount, which a container has only if it is privileged.',
    `sudo rm -rf .tools/debian-13 && ${again}`,
  );
}
