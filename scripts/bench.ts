// Runs every benchmark in bench/, or those named: `npm run bench -- vision rules`.
// Each exports `default async function (report)` and gives each figure as a ratio to a peer of the same run.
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

await generate();
console.log(`Node ${process.version} on ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
for (const name of chosen) {
  if (!all.includes(name)) throw new Error(`no benchmark "${name}"; there are: ${all.join(', ')}`);
  console.log(name);
  await (await import(new URL(`${name}.ts`, folder).href)).default(report);
}
