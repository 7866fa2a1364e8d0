// Drives the unkind program, and holds Sightloop's clicks and verdicts against the program's own log.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sightloop } from '../support/cli.js';

const PROGRAM = path.join(import.meta.dirname, 'unkind.tcl');
const BUTTON = { halfWidth: 45, halfHeight: 18 };
const IDLE_RULE = [{ when: 'Update available', then: [{ press: 'escape' }] }];

const launch = (scene: string, seed: number) => ['wish', PROGRAM, scene, seed, 'log'];

async function drive(sequences: object[]) {
  const cwd = mkdtempSync(path.join(os.tmpdir(), 'sightloop-hunt-'));
  try {
    const files = sequences.map((sequence, index) => {
      writeFileSync(path.join(cwd, `${index}.json`), JSON.stringify(sequence));
      return `${index}.json`;
    });
    const done = await sightloop(['run', ...files, '--display', 'virtual', '--size', '800x600', '--json'], {
      cwd,
    });
    const lines = readFileSync(path.join(cwd, 'log'), 'utf8').trim().split('\n');
    return { results: done.json().sequences, log: lines.map((line) => line.split(' ')) };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** For each click, how long before it the target had left the place: 0 if it was there, and Infinity if never. */
export async function huntClicks(seed: number, pairs: number, withRule: boolean) {
  const steps = [
    { launch: launch('clicks', seed) },
    { focus: 'Unkind' },
    { repeatCount: pairs, steps: [{ click: 'Keep' }, { click: 'Delete' }] },
  ];
  const { results, log } = await drive([
    { defaults: { timeoutMs: 60_000 }, rules: withRule ? IDLE_RULE : [], steps },
  ]);
  const presses = log
    .filter(([, what]) => what === 'press')
    .map(([handled, , x, y, sent]) => [handled, x, y, sent].map(Number));
  const clockOffset = Math.min(...presses.map(([handled, , , sent]) => handled - sent));
  const lateness = presses.map(([, x, y, sent], index) => {
    const pressedAt = sent + clockOffset;
    const places = log.filter(
      ([time, what, name]) =>
        what === 'shown' && name === ['Keep', 'Delete'][index % 2] && Number(time) <= pressedAt,
    );
    const last = places.findLastIndex(
      ([, , , atX, atY]) => Math.abs(x - atX) <= BUTTON.halfWidth && Math.abs(y - atY) <= BUTTON.halfHeight,
    );
    return last < 0 ? Infinity : pressedAt - Number(places[last + 1]?.[0] ?? pressedAt);
  });
  return { error: results[0].error?.message, lateness };
}

/** For each round, whether the program showed its error and whether Sightloop judged that absent. */
export async function huntDialogs(seed: number, rounds: number) {
  const gone = { text: 'Fatal error', mode: 'absent' };
  const round = [
    { click: 'Go' },
    { if: gone, then: [{ log: 'absent' }, { sleep: 500 }], else: [{ log: 'present' }] },
    { press: 'escape', until: gone },
  ];
  const steps = [
    { launch: launch('dialogs', seed) },
    { focus: 'Unkind' },
    { repeatCount: rounds, steps: round },
  ];
  const { results, log } = await drive([{ defaults: { timeoutMs: 60_000 }, steps }]);
  const verdicts = results[0].logs.map((verdict, index) => ({
    wasShown: log[index][2] !== 'nothing',
    judgedAbsent: verdict === 'absent',
  }));
  return { error: results[0].error?.message, verdicts };
}

/** The error code of each sequence whose last input crashes the program. */
export async function huntCrashes(seeds: number[]) {
  const sequences = seeds.map((seed) => {
    const behindScript = ['sh', '-c', '"$@"; status=$?; sleep 0.3; exit $status', 'sh'];
    const start = { launch: [...(seed % 3 === 0 ? behindScript : []), ...launch('crash', seed)] };
    const ending = seed % 2 === 0 ? [{ expect: { window: 'Unkind', mode: 'absent' } }] : [];
    return {
      defaults: { timeoutMs: 60_000 },
      steps: [start, { focus: 'Unkind' }, { click: 'Go' }, ...ending],
    };
  });
  const { results, log } = await drive(sequences);
  return { crashes: log.length, codes: results.map(({ error }) => error?.code) };
}
