import { OVER_THE_LIMIT } from '../../test/support/large-inputs.js';
import type { Report } from '../bench.js';
import { inFolder, measure } from './lib/processes.js';

const steps = (count: number) => `steps:\n${'  - log: a line of text\n'.repeat(count)}`;
const suite = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`sequences/${n}.yml`, steps(20)]));
const output = (megabytes: number) =>
  `steps: [{ run: 'yes a line of output | head -c ${megabytes}000000', timeoutMs: 60000 }]`;

/** Each kind of work at a generous size, as a function of a factor. */
const WORK = {
  'a file of 5,000 steps': (times: number) => ({ 'sequences/a.yml': steps(5000 * times) }),
  'a suite of 100 files': (times: number) => suite(100 * times),
  "10 MB of a program's output": (times: number) => ({ 'sequences/a.yml': output(10 * times) }),
};

export default async function (report: Report) {
  for (const [name, files] of Object.entries(OVER_THE_LIMIT)) {
    const { ms, peakMb } = await inFolder(files(), (cwd) => measure(['validate', 'main.yml'], cwd, 2));
    report({
      name: `refusing ${name}`,
      value: ms / 1000,
      unit: 's',
      atMost: 2,
      detail: 'from start to exit',
    });
    report({ name: '  its peak memory', value: peakMb, unit: 'MB', atMost: 512, detail: 'resident' });
  }
  for (const [name, files] of Object.entries(WORK)) {
    const usual = await inFolder(files(1), (cwd) => measure(['run'], cwd));
    const large = await inFolder(files(10), (cwd) => measure(['run'], cwd));
    report({
      name: `ten times ${name}`,
      value: Math.max(large.ms / usual.ms, large.peakMb / usual.peakMb),
      unit: 'times the time or the memory',
      atMost: 12,
      detail: [large, usual]
        .map(({ ms, peakMb }) => `${ms.toFixed(0)} ms in ${peakMb.toFixed(0)} MB`)
        .join(' and '),
    });
  }
}
