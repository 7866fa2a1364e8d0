// Runs every benchmark in bench/, or those named: `npm run bench -- vision rules`.
// Each exports `default async function (report)` and gives each figure as a ratio to a peer of the same run.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import os from 'node:os';
import generate from './generate.mjs';

export type Report = (figure: {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The measurements behind the value. */
  detail: string;
}) => void;

const report: Report = ({ name, value, unit, atMost, atLeast, detail }) => {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const goal =
    atMost !== undefined ? `at most ${atMost}; ` : atLeast !== undefined ? `at least ${atLeast}; ` : '';
  console.log(`  ${met ? 'ok  ' : 'MISS'} ${name}: ${value.toFixed(2)} ${unit} (${goal}${detail})`);
  if (!met) process.exitCode = 1;
};

const folder = new URL('bench/', import.meta.url);
const all = readdirSync(folder).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

const unknown = chosen.find((name) => !all.includes(name));
if (unknown) throw new Error(`no benchmark "${unknown}"; there are: ${all.join(', ')}`);

if (chosen.length === 1) {
  await generate();
  console.log(
    `${chosen[0]}: Node ${process.version} on ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`,
  );
  await (await import(new URL(`${chosen[0]}.ts`, folder).href)).default(report);
} else {
  // A process for each, so that none measures the memory that another has left behind.
  for (const name of chosen) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], name], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
