// Hunts for wrong clicks and false passes in the built dist/, or in SIGHTLOOP_DIST. test/hunt/README.md describes it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { written, type Case } from '../test/hunt/form.js';
import { hunt, type Finding } from '../test/hunt/hunt.js';
import type { Judged } from '../test/hunt/play.js';
import { Program } from '../test/hunt/program.js';
import { KINDS } from '../test/hunt/scenes.js';
import { replay } from '../test/hunt/shrink.js';
import { TOOLKITS } from '../test/hunt/toolkits.js';

const MOST_NEEDLESS = 0.01;

const { values, positionals: caseFiles } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '1' },
    steps: { type: 'string', default: '300' },
    toolkits: { type: 'string' },
    kinds: { type: 'string' },
    workers: { type: 'string', default: '2' },
    out: { type: 'string', default: 'sightloop-results/hunt' },
    'no-trees': { type: 'boolean' },
    'no-shrink': { type: 'boolean' },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function namesIn(flag: 'toolkits' | 'kinds', known: string[]) {
  const names = values[flag]?.split(',') ?? known;
  return names.every((name) => known.includes(name))
    ? names
    : refuse(`--${flag} takes any of ${known.join(',')}`);
}

const countIn = (flag: 'steps' | 'workers') =>
  /^[1-9]\d*$/.test(values[flag])
    ? Number(values[flag])
    : refuse(`--${flag} takes a whole number, 1 or more`);

function seedsIn(text: string) {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (!(Number(first) <= Number(last))) refuse('--seeds takes a number or a range, such as 7 or 101-120');
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, at) => Number(first) + at);
}

function describe({ is, why, message, probes }: Judged, { toolkit, scale, form }: Case) {
  const { kind, after, step } = probes.at(-1);
  const setting = [toolkit, kind, scale !== 1 && `scale ${scale}`, form.rightToLeft && 'right to left'];
  const lines = [
    `${is} (${setting.filter(Boolean).join(', ')}): ${JSON.stringify(written(step))}${after ? ` after "${after}"` : ''}`,
    why,
    message?.split('\n')[0],
  ];
  return lines.filter(Boolean).join('\n    ');
}

/** Beside each case lies a picture of its form. */
async function runAgain(file: string) {
  const saved: Case = JSON.parse(readFileSync(file, 'utf8'));
  const program = await Program.start(saved.toolkit, saved.scale, saved.noTrees);
  try {
    await program.show(saved.form);
    writeFileSync(`${file}.png`, (await program.session.look()).png);
    const judged = await replay(program, saved);
    console.log(describe(judged, saved));
    if (judged.is !== 'right') process.exitCode = 1;
  } finally {
    await program.close();
  }
}

function printTable(findings: Finding[], keyOf: (finding: Finding) => string) {
  const rows = {};
  for (const finding of findings)
    (rows[keyOf(finding)] ??= { right: 0, wrong: 0, needless: 0 })[finding.is]++;
  console.table(rows);
}

async function huntAll() {
  const [toolkits, kinds] = [namesIn('toolkits', Object.keys(TOOLKITS)), namesIn('kinds', KINDS)];
  const plans = seedsIn(values.seeds).flatMap((seed) =>
    toolkits.map((toolkit) => ({ seed, toolkit, kinds, noTrees: values['no-trees'] })),
  );
  const steps = Math.ceil(countIn('steps') / plans.length);
  const findings: Finding[] = [];
  const kindOf = ({ probes }: Finding) => probes.at(-1).kind;

  // One small case of each sort is enough to mend by.
  const shrunk = new Set<string>();
  const shrinks = (finding: Finding) => {
    const sort = [finding.case.toolkit, kindOf(finding), finding.probes.at(-1).step.do].join();
    return !values['no-shrink'] && !shrunk.has(sort) && Boolean(shrunk.add(sort));
  };

  async function follow(plan: (typeof plans)[number]) {
    let count = 0;
    for await (const finding of hunt({ ...plan, steps, shrinks })) {
      findings.push(finding);
      count++;
      if (finding.is === 'right') continue;
      const file = path.join(values.out, `${finding.is}-${plan.toolkit}-${plan.seed}-${count}.json`);
      writeFileSync(file, JSON.stringify(finding.case, null, 1));
      console.log(`${describe(finding, finding.case)}\n    npm run hunt -- ${file}`);
    }
  }

  async function work() {
    for (let plan; (plan = plans.shift());)
      await follow(plan).catch((error) => {
        console.error(
          `seed ${plan.seed} in ${plan.toolkit} was cut short: ${error.message}`,
          error.cause?.message ?? '',
        );
        process.exitCode = 1;
      });
  }

  mkdirSync(values.out, { recursive: true });
  await Promise.all(Array.from({ length: countIn('workers') }, work));
  printTable(findings, kindOf);
  printTable(findings, (finding) => finding.case.toolkit);
  const [wrong, needless] = ['wrong', 'needless'].map(
    (verdict) => findings.filter(({ is }) => is === verdict).length,
  );
  console.log(
    `${findings.length} steps in ${process.uptime().toFixed(0)} s: ${wrong} wrong, ${needless} needless refusals`,
  );
  // The picture alone leaves more in doubt than the programs' logs do.
  const refusesTooOften = !values['no-trees'] && needless > MOST_NEEDLESS * findings.length;
  if (findings.length === 0 || wrong > 0 || refusesTooOften) process.exitCode = 1;
}

if (caseFiles.length === 0) await huntAll();
for (const file of caseFiles) await runAgain(file);
