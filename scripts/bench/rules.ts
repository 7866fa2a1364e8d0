import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder, measure, steadyShareOfCore } from './lib/processes.js';

const SCREEN = path.join(ROOT, 'test/e2e/galculator.png');
const PLUS = readFileSync(path.join(ROOT, 'sequences/images/plus.png'));

/** Text, image and colour rules that never hold, after one that starts a program to look at. */
function rules(count: number, program?: string) {
  const kinds = (n: number) => [
    `Warning number ${n}`,
    { image: `${n}.png` },
    { color: '#ff00ff', region: { x: n, y: 0, width: 300, height: 300 } },
  ];
  const watching = Array.from({ length: count }, (_, n) => ({
    name: `rule ${n}`,
    when: kinds(n)[n % 3],
    then: [],
  }));
  const opening = program
    ? [{ name: 'open', when: { elapsedMs: 0 }, maxFires: 1, then: [{ launch: program }, { log: 'ready' }] }]
    : [];
  const images = Array.from({ length: count }, (_, n) => [`${n}.png`, PLUS]);
  return {
    'rules.json': JSON.stringify({ rules: [...opening, ...watching] }),
    ...Object.fromEntries(images),
  };
}

function watch(count: number, program: string) {
  return inFolder(rules(count, program), (cwd) =>
    steadyShareOfCore(['watch', 'rules.json', '--display', 'virtual'], cwd),
  );
}

export default async function (report: Report) {
  const still = await watch(50, 'xterm -fa Monospace -fs 12 -e "ls -l /; sleep 600"');
  report({
    name: '50 rules on a still screen',
    value: 100 * still,
    unit: '% of a core',
    atMost: 5,
    detail: 'at one cycle a second',
  });

  const ticking = 'xterm -fa Monospace -fs 12 -e "while date +%T.%N; do sleep 0.2; clear; done"';
  const [few, many] = [await watch(5, ticking), await watch(50, ticking)];
  report({
    name: '50 rules on a changing screen',
    value: many / few,
    unit: 'times 5 rules',
    atMost: 12,
    detail: `${(100 * many).toFixed(1)} % and ${(100 * few).toFixed(1)} % of a core at one cycle a second`,
  });

  await inFolder(
    { 'rules.yml': 'rules: [{ when: sqrt, then: [log: seen] }, { when: Never, then: [] }]' },
    (cwd) => {
      const [short, long] = [10_000, 100_000].map((cycles) =>
        measure(
          ['watch', 'rules.yml', '--screen', SCREEN, '--interval', '0', '--cycles', String(cycles)],
          cwd,
        ),
      );
      report({
        name: 'peak memory of 100,000 cycles',
        value: long.peakMb / short.peakMb,
        unit: 'times 10,000',
        atMost: 1.2,
        detail: `${long.peakMb.toFixed(0)} MB and ${short.peakMb.toFixed(0)} MB`,
      });
    },
  );
}
