// `sightloop explore` on generated programs with planted faults, beside random input, and on two real editors.
import type { Report } from '../bench.js';
import { TOOLKITS } from '../../test/explore/planted.js';
import { EDITORS, exploreEditor } from './explore/editors.js';
import { randomInput } from './explore/monkey.js';
import { exploreMended, explorePlanted, replayFindings, REPLAYS } from './explore/planted-runs.js';

/** Lower seeds were used while the search was written or mended. Each program takes a quarter of an hour. */
const PROGRAMS = [107, 108, 109].map((seed, index) => ({
  seed,
  toolkit: TOOLKITS[index % TOOLKITS.length],
}));
const SECONDS = 180;
const FAULTS_EACH = 5;

export default async function (report: Report) {
  const sum = { found: 0, byChance: 0, false: 0, sequences: 0, failing: 0, mended: 0, short: 0 };
  for (const program of PROGRAMS) {
    const run = await explorePlanted(program, SECONDS);
    const replays = await replayFindings(run);
    const [byChance, mended] = [await randomInput(program, SECONDS), await exploreMended(program, SECONDS)];
    console.log(
      `  ${program.toolkit} ${program.seed}: ${run.places.join(' ')} after ${run.seenAt.join(', ')} s, in ${run.result.reached.actions} actions;`,
      `by chance ${byChance.places.join(' ') || 'none'} in ${byChance.inputs} inputs`,
    );
    sum.found += run.places.length;
    sum.byChance += byChance.places.length;
    sum.false += mended.findings.length;
    sum.sequences += replays.length;
    sum.failing += replays.filter(({ failures }) => failures === REPLAYS).length;
    sum.mended += replays.filter(({ passesMended }) => passesMended).length;
    sum.short += replays.filter(({ extraSteps }) => extraSteps <= 2).length;
  }
  const share = (name: string, count: number, all: number, atLeast: number) =>
    report({ name, value: (100 * count) / all, unit: '%', atLeast, detail: `${count} of ${all}` });
  share(`planted faults found within ${SECONDS} s`, sum.found, FAULTS_EACH * PROGRAMS.length, 90);
  report({
    name: 'faults found, beside random clicks and keys',
    value: sum.found / sum.byChance,
    unit: 'times as many',
    atLeast: 2,
    detail: `${sum.found} and ${sum.byChance}`,
  });
  report({
    name: 'findings with the faults mended',
    value: sum.false,
    unit: 'findings',
    atMost: 0,
    detail: `${PROGRAMS.length} programs`,
  });
  share(`sequences that fail ${REPLAYS} times of ${REPLAYS}`, sum.failing, sum.sequences, 100);
  share('sequences that pass once mended', sum.mended, sum.sequences, 100);
  share('sequences within two steps of the shortest way', sum.short, sum.sequences, 100);

  for (const editor of EDITORS) {
    const { used, enabled, passes } = await exploreEditor(editor, 300);
    share(`${editor}: enabled menu entries used in 300 s`, used, enabled, 80);
    share(`${editor}: runs of its tour that pass`, passes, REPLAYS, 100);
  }
}
