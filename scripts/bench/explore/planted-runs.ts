// Runs the built command line on the programs of test/explore/planted.ts.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'yaml';
import type { Exploration } from '../../../src/explore/result.js';
import { commandFor, mended, placeIn, planOf } from '../../../test/explore/planted.js';
import { sightloop, startSightloop } from '../../../test/support/cli.js';

export const REPLAYS = 10;

export interface Program {
  seed: number;
  toolkit: string;
}

export function newFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'explore-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A fault counts as found only if it is confirmed. The search stops at the fifth. */
export async function explorePlanted({ seed, toolkit }: Program, seconds: number, cwd = newFolder()) {
  const plan = planOf(seed, toolkit);
  const flags = ['--duration', `${seconds}`, '--seed', `${seed}`, '--max-failures', `${plan.faults.length}`];
  const started = performance.now();
  const { done, child } = startSightloop(
    ['explore', '--json', ...flags, '--', ...commandFor(plan, toolkit, cwd)],
    { cwd },
  );
  const seenAt: number[] = [];
  createInterface(child.stderr).on('line', (line) => {
    if (/^(crash|hang|error) /.test(line)) seenAt.push(Math.round((performance.now() - started) / 1000));
  });
  const result: Exploration = (await done).json();
  const findings = result.findings.filter(({ file }) => file);
  const places = [...new Set(findings.flatMap(({ output }) => placeIn(output) ?? []))];
  return { plan, toolkit, cwd, result, findings, places, seenAt };
}

export async function exploreMended({ seed, toolkit }: Program, seconds: number): Promise<Exploration> {
  const cwd = newFolder();
  const command = commandFor(mended(planOf(seed, toolkit)), toolkit, cwd);
  return (
    await sightloop(
      ['explore', '--json', '--duration', `${seconds}`, '--seed', `${seed}`, '--', ...command],
      { cwd },
    )
  ).json();
}

/** Each finding is run with all the faults there, and with only its own mended. */
export async function replayFindings({
  plan,
  toolkit,
  cwd,
  findings,
}: Awaited<ReturnType<typeof explorePlanted>>) {
  const replays = [];
  for (const { file, output } of findings) {
    const [sequence, place] = [path.join(cwd, 'sightloop-results', file), placeIn(output)];
    const run = (...flags: string[]) =>
      sightloop(['run', '--json', '--out', 'replays', sequence, ...flags], { cwd });
    commandFor(plan, toolkit, cwd);
    const { sequences } = (await run('--repeat', `${REPLAYS}`, '--workers', '2')).json();
    const logOf = ({ outputs = [] }) =>
      outputs.map(({ log }) => readFileSync(path.join(cwd, 'replays', log), 'utf8')).join('');
    // A failure for another reason would prove nothing.
    const failures = sequences.filter(
      (each) => each.status === 'Failed' && placeIn(logOf(each)) === place,
    ).length;
    commandFor(mended(plan, place), toolkit, cwd);
    const passesMended = (await run()).status === 0;
    const steps = parse(readFileSync(sequence, 'utf8')).steps.length - 1;
    const extraSteps = steps - plan.faults.find((fault) => fault.place === place)?.shortest;
    replays.push({ place, failures, passesMended, extraSteps });
  }
  return replays;
}
