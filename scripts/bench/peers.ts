// Whole jobs on real programs, beside dogtail, xa11y and release 1.1.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openLibrarySession } from '../../test/controls/forms.js';
import { CLI, startNode } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder, median, steadyShareOfCore } from './lib/processes.js';
import { inRelease } from './lib/releases.js';
import { ms, timeEach } from './lib/timing.js';
import { forSightloop, JOBS, type Job } from './peers/jobs.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const MOMENT_MS = 400;
const ABSENCE_CHECKS = 9;
const STARTS = 9;
const SUITE = path.join('test/programs/sequences', process.env.SEQUENCE ?? '');

const seconds = (value: number) => `${(value / 1000).toFixed(1)} s`;

/** Every tool gets a new display, on which the program has started and come to rest. */
async function withProgram<T>({ launch, ready }: Job, work: (session) => Promise<T>) {
  const session = await openLibrarySession({ include: undefined });
  try {
    await session.run([{ launch }, { expect: ready, timeoutMs: 60_000 }, { sleep: 1000 }]);
    return await work(session);
  } finally {
    await session.close();
  }
}

const peer = (interpreter: string, script: string) => async (session, job: Job) => {
  const command = [interpreter, path.join(import.meta.dirname, 'peers', script), JSON.stringify(job.steps)];
  await session.run({ run: command, as: 'took', timeoutMs: 120_000 });
  return Number(session.vars.took);
};

/** Each gives the time of the steps alone, without its own start. */
const TOOLS = {
  Sightloop: async (session, job: Job) =>
    (await timeEach([forSightloop(job.steps)], (steps) => session.run(steps)))[0],
  dogtail: peer('/usr/bin/python3', 'with-dogtail.py'),
  xa11y: peer(process.execPath, 'with-xa11y.mjs'),
};

/** The time of each sequence's steps, from the first that follows its launch, which waits for the program to start. */
function timeSuite(cli: string, cwd: string) {
  return inFolder({}, async (out) => {
    const flags = ['--display', 'virtual', '--out', out, '--verbose'];
    const env = { VAULT_PASSWORD: 'seven tall green doors 42!' };
    const done = await startNode([cli, 'run', SUITE, ...flags], { cwd, env }).done;
    if (done.status !== 0) throw new Error(`${cli} failed the suite:\n${done.stdout}${done.stderr}`);
    const records = readFileSync(path.join(out, 'events.jsonl'), 'utf8').trim().split('\n');
    const steps = records.map((line) => JSON.parse(line)).filter(({ event }) => event === 'stepEnd');
    const isStart = (index: number) => steps[index].kind === 'launch' || steps[index - 1]?.kind === 'launch';
    const sum = (some) => some.reduce((total, { durationMs }) => total + durationMs, 0);
    return { all: sum(steps), started: sum(steps.filter((_, index) => !isStart(index))) };
  });
}

async function timeStart(cli: string, cwd: string) {
  const start = performance.now();
  const running = startNode([cli, 'run', 'start.yml', '--display', 'virtual'], { cwd });
  await running.seen('│ ready');
  const tookMs = performance.now() - start;
  await running.done;
  return tookMs;
}

const PARTS = {
  async jobs(report: Report) {
    for (const [name, job] of Object.entries(JOBS)) {
      const times = { Sightloop: [], dogtail: [], xa11y: [] };
      for (let round = 0; round < ROUNDS; round++)
        for (const [tool, time] of Object.entries(TOOLS))
          times[tool].push(await withProgram(job, (session) => time(session, job)));
      const own = median(times.Sightloop);
      for (const tool of ['dogtail', 'xa11y'])
        report({
          name: `${job.steps.length} steps in ${name}`,
          value: median(times[tool]) / own,
          unit: `times as fast as ${tool}`,
          atLeast: tool === 'dogtail' ? 1.2 : undefined,
          detail: `${seconds(own)} and ${seconds(median(times[tool]))}, medians of ${ROUNDS}`,
        });
    }
  },

  async absence(report: Report) {
    for (const [name, job] of Object.entries(JOBS)) {
      const times: number[] = [];
      await withProgram(job, async (session) => {
        session.on(({ kind, durationMs }) => kind === 'expect' && times.push(durationMs));
        // Long after an input, no check would have anything to wait for. This key does nothing in either program.
        const round = [
          { press: 'f19' },
          { expect: { role: 'button', name: 'Retry', mode: 'absent' } },
          { sleep: 500 },
        ];
        await session.run(Array(ABSENCE_CHECKS).fill(round).flat());
      });
      report({
        name: `an absence check right after a key, in ${name}`,
        value: median(times) / MOMENT_MS,
        unit: 'of the moment',
        atMost: 0.25,
        detail: `${ms(median(times))}, the median of ${times.length}`,
      });
    }
  },

  async waiting(report: Report) {
    for (const [name, { launch, ready }] of Object.entries(JOBS)) {
      const steps = [
        { launch },
        { expect: ready, timeoutMs: 60_000 },
        { press: 'f19' },
        { log: 'ready' },
        { expect: { role: 'button', name: 'Retry' }, timeoutMs: 60_000 },
      ];
      const share = await inFolder({ 'wait.json': JSON.stringify({ steps }) }, (cwd) =>
        steadyShareOfCore(['run', 'wait.json', '--display', 'virtual'], cwd),
      );
      report({
        name: `waiting for a control in ${name}`,
        value: share * 100,
        unit: '% of a core',
        atMost: 2,
        detail: 'on a still screen, over 10 s',
      });
    }
  },

  /** It uses no service of the desktop, so none may be started for it. */
  async start(report: Report) {
    await inRelease('1.1', ['package.json', 'dist'], async (cwd) => {
      writeFileSync(path.join(cwd, 'start.yml'), 'steps: [log: ready, hover: { x: 1, y: 1 }]');
      const [own, old] = [[], []];
      for (let round = 0; round < STARTS; round++) {
        own.push(await timeStart(CLI, cwd));
        old.push(await timeStart('dist/cli.js', cwd));
      }
      report({
        name: 'the start of a run on a virtual display',
        value: median(own) / median(old),
        unit: 'times as long as on release 1.1',
        atMost: 1,
        detail: `${ms(median(own))} and ${ms(median(old))} until the first step, medians of ${STARTS}`,
      });
    });
  },

  /** Both builds run the suite as that release had it. */
  async suite(report: Report) {
    await inRelease(
      '1.1',
      ['package.json', 'dist', 'test/programs', 'test/controls/forms'],
      async (folder) => {
        const [own, old] = [await timeSuite(CLI, folder), await timeSuite('dist/cli.js', folder)];
        report({
          name: 'the steps of the suite on real programs',
          value: own.started / old.started,
          unit: 'times as long as on release 1.1',
          atMost: 0.6,
          detail: `${seconds(own.started)} and ${seconds(old.started)}; with the waits for the programs to start, ${seconds(own.all)} and ${seconds(old.all)}`,
        });
      },
    );
  },
};

/** PEERS=jobs,absence runs only those parts, ROUNDS=1 does each job once, and SEQUENCE=calc.yml narrows the suite. */
export default async function (report: Report) {
  for (const part of process.env.PEERS?.split(',') ?? Object.keys(PARTS)) await PARTS[part](report);
}
