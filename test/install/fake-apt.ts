import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { folderWith } from '../support/folder.js';
import { onPath } from './tools.js';

/**
 * A PATH that has only `present`, and an apt-get that changes nothing outside it: it notes its arguments, and
 * "installs" by linking the real programs in `installs`. Without those it fails.
 */
export function machineWith(present: string[], installs?: string[]) {
  const link = `${onPath('ln')} -s ${installs?.map(onPath).join(' ')} "\${0%/*}"`;
  const folder = folderWith({
    'apt-get': [
      '#!/bin/sh',
      'echo "$*" >> "${0%/*}/calls"',
      installs ? `[ "$1" != install ] || ${link}` : 'echo "::error::E: Unable to lock"; exit 100',
    ].join('\n'),
    sudo: '#!/bin/sh\n[ "$1" = -n ] && shift && exec "$@"',
  });
  for (const script of ['apt-get', 'sudo']) chmodSync(path.join(folder, script), 0o755);
  for (const program of present) symlinkSync(onPath(program), path.join(folder, program));
  const calls = path.join(folder, 'calls');
  return { env: { PATH: folder }, calls: () => (existsSync(calls) ? readFileSync(calls, 'utf8') : '') };
}
