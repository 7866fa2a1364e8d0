// The hunt with many seeds, and what its care costs against the first release.
import { spawn } from 'node:child_process';
import { huntBusySpells } from '../../test/hunt/busy.js';
import { huntClicks, huntCrashes, huntDialogs } from '../../test/hunt/moving.js';
import { CLI } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { median, timeNode } from './lib/processes.js';
import { inRelease } from './lib/releases.js';

const TRIES = Number(process.env.TRIES ?? 400);
const BUSY_TOOLKITS = ['tk', 'swing', 'gtk3', 'qt'];
/** The programs mostly wait, so a display can take this many tries while the others take theirs. */
const TRIES_ON_A_DISPLAY = 50;
const EXAMPLE_ROUNDS = 3;
const detail = 'half of the runs beside a busy core';

/** Runs with seeds from 101 on, which no test has. Every second one shares the machine with a busy process. */
async function withSeeds<T>(runs: number, hunt: (seed: number) => Promise<T>) {
  const results: T[] = [];
  for (let seed = 101; results.length < runs; seed++) {
    const hog = seed % 2 === 1 ? spawn(process.execPath, ['-e', 'for (;;);']) : undefined;
    results.push(await hunt(seed).finally(() => hog?.kill()));
  }
  return results;
}

function finished<T extends { error?: string }>(runs: T[]) {
  const unfinished = runs.find(({ error }) => error);
  if (unfinished) throw new Error(unfinished.error);
  return runs;
}

const PARTS = {
  async examples(report: Report) {
    await inRelease('1.0', ['dist', 'sequences'], (cwd) => {
      const time = (cli: string) => timeNode([cli, 'run', 'sequences', '--display', 'virtual'], cwd).ms;
      const rounds = Array.from({ length: EXAMPLE_ROUNDS }, () => [time(CLI), time('dist/cli.js')]);
      const [own, old] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
      report({
        name: "the first release's examples",
        value: own / old,
        unit: 'times as long as on that release',
        atMost: 1.3,
        detail: `${(own / 1000).toFixed(1)} s and ${(old / 1000).toFixed(1)} s, medians of ${EXAMPLE_ROUNDS}`,
      });
    });
  },

  async clicks(report: Report) {
    const runs = finished(await withSeeds(20, (seed) => huntClicks(seed, 25, seed % 4 < 2)));
    const lateness = runs.flatMap((run) => run.lateness);
    report({
      name: 'clicks on a place that the target left over 100 ms before',
      value: lateness.filter((ms) => ms > 100).length,
      unit: `of ${lateness.length}`,
      atMost: 0,
      detail: `${lateness.filter((ms) => ms > 0).length} came after it left, by at most ${Math.max(...lateness)} ms; half with a rule; ${detail}`,
    });
  },

  async crashes(report: Report) {
    const runs = await withSeeds(10, (seed) =>
      huntCrashes(Array.from({ length: 20 }, (_, at) => 20 * seed + at)),
    );
    const codes = runs.flatMap((run) => run.codes);
    report({
      name: 'crashes up to 300 ms after the last input that fail the sequence',
      value: codes.filter((code) => code === 'COMMAND_FAILED').length,
      unit: `of ${runs.reduce((sum, { crashes }) => sum + crashes, 0)}`,
      atLeast: 200,
      detail,
    });
  },

  async dialogs(report: Report) {
    const verdicts = finished(await withSeeds(10, (seed) => huntDialogs(seed, 27))).flatMap(
      (run) => run.verdicts,
    );
    const [shown, others] = [true, false].map((was) => verdicts.filter(({ wasShown }) => wasShown === was));
    report({
      name: 'errors that show up to 300 ms after an input and are judged absent',
      value: shown.filter(({ judgedAbsent }) => judgedAbsent).length,
      unit: `of ${shown.length}`,
      atMost: 0,
      detail: `so were ${others.filter(({ judgedAbsent }) => judgedAbsent).length} of ${others.length} that never showed; ${detail}`,
    });
  },

  async busy(report: Report) {
    const each = Math.ceil(TRIES / BUSY_TOOLKITS.length);
    const displays = Math.min(2, Math.ceil(each / TRIES_ON_A_DISPLAY));
    const runs = BUSY_TOOLKITS.flatMap((toolkit) =>
      Array.from({ length: displays }, (_, at) =>
        huntBusySpells(toolkit, 101 + at, Math.ceil(each / displays)),
      ),
    );
    const tries = (await Promise.all(runs)).flat();
    const missed = tries.filter(({ is }) => is === 'wrong');
    const ways = [...new Set(missed.map(({ way }) => way))].map(
      (way) => `${missed.filter((one) => one.way === way).length} in ${way}`,
    );
    const refused = tries.filter(({ is }) => is === 'needless');
    report({
      name: 'errors that show after up to 4 s of work, and are judged absent',
      value: missed.length,
      unit: `of ${tries.length}`,
      atMost: 0,
      detail: [
        ...ways,
        `${refused.length} got no answer`,
        ...new Set(refused.map(({ message }) => message)),
      ].join('; '),
    });
  },
};

/** TRUST=clicks,busy runs only those parts, and TRIES=40 shortens `busy`. */
export default async function (report: Report) {
  for (const part of process.env.TRUST?.split(',') ?? Object.keys(PARTS)) await PARTS[part](report);
}
