import path from 'node:path';
import { ROOT } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder, measure } from './lib/processes.js';

const WAITING = 'steps: [launch: "sleep 3; exec galculator", focus: galculator]';

export default async function (report: Report) {
  const files = Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`waiting/${name}.yml`, WAITING]));
  await inFolder(files, (cwd) => {
    const compare = (name: string, suite: string, atLeast?: number) => {
      const [one, two] = ['1', '2'].map(
        (workers) => measure(['run', suite, '--display', 'virtual', '--workers', workers], cwd).ms,
      );
      const detail = `${(two / 1000).toFixed(1)} s and ${(one / 1000).toFixed(1)} s`;
      report({
        name: `two workers on ${name}`,
        value: one / two,
        unit: 'times as fast as one',
        atLeast,
        detail,
      });
    };
    compare('a suite that waits for its programs', 'waiting', 1.6);
    compare('the examples', path.join(ROOT, 'sequences'));
  });
}
