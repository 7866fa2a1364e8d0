import { execFileSync } from 'node:child_process';
import { ROOT } from '../../../test/support/cli.js';
import { inFolder } from './processes.js';

const COMMITS = { '1.0': '4e5f8bc', '1.1': '3eff7b2' };

/** Works in a folder that holds these paths as they were in a release. */
export function inRelease<T>(release: keyof typeof COMMITS, paths: string[], work: (folder: string) => T) {
  return inFolder({}, (cwd) => {
    const input = execFileSync('git', ['archive', COMMITS[release], ...paths], {
      cwd: ROOT,
      maxBuffer: Infinity,
    });
    execFileSync('tar', ['-x'], { cwd, input });
    return work(cwd);
  });
}
