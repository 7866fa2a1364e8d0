import { spawn } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { ROOT, sightloop } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder } from './lib/processes.js';

const RIGHT_COUNTS = [3, { then: 1, else: 2 }, 1, 2];

/** How many of the runs are right. Every second one shares the machine with a process that keeps a core busy. */
async function countRight(runs: number, argsOf: () => string[], isRight: (sequence) => boolean) {
  let right = 0;
  for (let run = 0; run < runs; run++) {
    const hog = run % 2 === 1 ? spawn(process.execPath, ['-e', 'for (;;);']) : undefined;
    const args = argsOf();
    const done = await inFolder({}, (out) =>
      sightloop(['run', ...args, '--display', 'virtual', '--json', '--out', out], { cwd: ROOT }),
    );
    hog?.kill();
    if (done.status === 0 && isRight(done.json().sequences[0])) right++;
    else console.log(`run ${args.join(' ')}\n${done.stderr}`);
  }
  return right;
}

export default async function (report: Report) {
  const detail = 'half of them with a core kept busy';
  const survived = await countRight(
    20,
    () => ['sequences/popup.yml', '--var', `seconds=${(Math.random() * 2.5).toFixed(2)}`],
    ({ rules }) => rules[0].fired === 1,
  );
  report({
    name: 'a rule closes a dialog that opens at a random moment',
    value: survived,
    unit: 'of 20 runs',
    atLeast: 20,
    detail,
  });

  const counted = await countRight(
    100,
    () => ['sequences/galculator.yml'],
    ({ blocks }) =>
      isDeepStrictEqual(
        blocks.map((block) => block.branchCounts ?? block.iterations),
        RIGHT_COUNTS,
      ),
  );
  report({
    name: 'loops and branches on galculator give the right counts',
    value: counted,
    unit: 'of 100 runs',
    atLeast: 100,
    detail,
  });
}
