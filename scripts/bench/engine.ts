import { CLI, ROOT } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder, measure, median, timeNode } from './lib/processes.js';

const ROUNDS = 21;
const VALIDATED = [
  ['one file', 'sequences/mousepad.yml', 4],
  ['a file with an include and two images', 'sequences/galculator.yml', undefined],
] as const;

const loop = (count: number) => `
steps:
  - repeatCount: ${count}
    steps:
      - set: { last: "\${iterationIndex}" }
      - if: { var: last, equals: "7" }
        then: [log: seven]`;

export default async function (report: Report) {
  for (const [name, file, atMost] of VALIDATED) {
    const rounds = Array.from({ length: ROUNDS }, () => [
      timeNode([CLI, 'validate', file], ROOT).ms,
      timeNode(['-e', ''], ROOT).ms,
    ]);
    const [own, empty] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    const detail = `${own.toFixed(0)} ms and ${empty.toFixed(0)} ms, medians of ${ROUNDS}`;
    report({
      name: `validate ${name}`,
      value: own / empty,
      unit: 'times an empty Node process',
      atMost,
      detail,
    });
  }

  const counts = [10_000, 100_000, 1_000_000];
  await inFolder(Object.fromEntries(counts.map((count) => [`${count}.yml`, loop(count)])), (cwd) => {
    const [few, many, most] = counts.map((count) => measure(['run', `${count}.yml`], cwd));
    report({
      name: '100,000 iterations',
      value: many.ms / few.ms,
      unit: 'times 10,000',
      atMost: 12,
      detail: `${many.ms.toFixed(0)} ms and ${few.ms.toFixed(0)} ms`,
    });
    report({
      name: 'peak memory of 1,000,000 iterations',
      value: most.peakMb / many.peakMb,
      unit: 'times 100,000',
      atMost: 1.2,
      detail: `${[few, many, most].map(({ peakMb }) => peakMb.toFixed(0)).join(', ')} MB from 10,000 up`,
    });
  });
}
