// Sweeps real programs with the built dist/, or with SIGHTLOOP_DIST. test/hunt/README.md describes it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { REAL_PROGRAMS, type RealProgram } from '../test/hunt/real-programs.js';
import { isFault, sweep } from '../test/hunt/sweep.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'on-debian-13': { type: 'boolean' } },
});
const lane = values['on-debian-13'] ? 'debian-13' : 'here';
const out = path.join('sightloop-results', lane === 'here' ? '' : lane, 'sweep');

const known = Object.values(REAL_PROGRAMS).flatMap(Object.keys);
if (!positionals.every((name) => known.includes(name))) {
  console.error(`Name any of ${known.join(' ')}`);
  process.exit(2);
}
const chosenIn = (programs: object) =>
  Object.keys(programs).filter((name) => positionals.length === 0 || positionals.includes(name));

async function sweepOne(name: string, program: RealProgram) {
  const row = { screens: 0, found: 0, 'no answer': 0, faults: 0 };
  try {
    for await (const { png, checks } of sweep(program, lane === 'debian-13')) {
      const picture = path.join(out, `${name}-${++row.screens}.png`);
      writeFileSync(picture, png);
      for (const check of checks) row[isFault(check) ? 'faults' : check.answer]++;
      for (const { by, condition, answer, message = '' } of checks.filter(isFault))
        console.log(`${picture}: ${answer} (${by}): ${JSON.stringify(condition)} ${message}`);
    }
  } catch (error) {
    console.log(`${name} did not show screen ${row.screens + 1}: ${error.message}`);
    row.faults++;
  }
  if (row.faults > 0) process.exitCode = 1;
  return row;
}

mkdirSync(out, { recursive: true });
const rows = {};
for (const name of chosenIn(REAL_PROGRAMS[lane]))
  rows[name] = await sweepOne(name, REAL_PROGRAMS[lane][name]);
if (Object.keys(rows).length > 0) console.table(rows);

const current = chosenIn(REAL_PROGRAMS['debian-13']);
if (lane === 'here' && current.length > 0) {
  const again = ['node', '--import', 'tsx', 'scripts/sweep.ts', '--on-debian-13', ...current];
  const { status } = spawnSync(process.execPath, ['scripts/debian-13.mjs', '--', ...again], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
