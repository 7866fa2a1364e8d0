import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { listProcesses } from '../../src/system/process-list.js';
import { clientOf, TOKEN } from '../../test/server/client.js';
import { ROOT, startSightloop } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder, median } from './lib/processes.js';

type Client = ReturnType<typeof clientOf>;

const SCREEN = path.join(ROOT, 'test/report/fixtures/screen.png');
const AT_ONCE = 10;
const ROUNDS = 21;
const SEQUENCE = {
  id: 'form',
  steps: [{ repeatCount: 3, steps: [{ expect: { color: '#000000', tolerance: 255 } }, { log: 'a line' }] }],
};

export default async function (report: Report) {
  await withAgent((api, pid) => memory(api, pid, report));
  await withAgent((api) => listing(api, report));
}

function withAgent(work: (api: Client, pid: number) => Promise<void>) {
  return inFolder({}, async (data) => {
    const agent = startSightloop(['serve', '--port', '0', '--data', data, '--screen', SCREEN], {
      env: { SIGHTLOOP_TOKEN: TOKEN },
    });
    try {
      await agent.seen('Listening on ');
      await work(clientOf(/Listening on (\S+)/.exec(agent.output.stdout)![1]), agent.child.pid!);
    } finally {
      agent.child.kill();
      await agent.done;
    }
  });
}

/** By run 1,000 the agent holds all the runs that it keeps. Medians smooth over the garbage collector. */
async function memory(api: Client, pid: number, report: Report) {
  await api.post('/api/sequences', SEQUENCE);
  const samples: number[] = [];
  for (let hundred = 0; hundred < 50; hundred++) {
    await times(100, async () => {
      const { body, text } = await api.post('/api/sequences/form/execute');
      if (body.status !== 'Succeeded') throw new Error(text);
    });
    samples.push(await residentMegabytes(pid));
  }
  const [early, late] = [median(samples.slice(10, 20)), median(samples.slice(40))];
  report({
    name: 'memory of the agent and its workers in runs 4,000 to 5,000',
    value: late / early,
    unit: 'times that in runs 1,000 to 2,000',
    atMost: 1.15,
    detail: `${late.toFixed(0)} MB and ${early.toFixed(0)} MB resident, medians of 10`,
  });
}

async function listing(api: Client, report: Report) {
  const timeWith = async (more: number, total: number) => {
    await times(more, () => api.post('/api/sequences', { ...SEQUENCE, id: undefined }));
    const durations: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      const { body } = await api.get('/api/sequences');
      durations.push(performance.now() - start);
      if (body.length !== total) throw new Error(`${body.length} sequences are listed, not ${total}`);
    }
    return median(durations);
  };
  const [few, many] = [await timeWith(1000, 1000), await timeWith(9000, 10_000)];
  report({
    name: 'listing 10,000 stored sequences',
    value: many / few,
    unit: 'times that of 1,000',
    atMost: 12,
    detail: `${many.toFixed(1)} ms and ${few.toFixed(1)} ms, medians of ${ROUNDS}`,
  });
}

async function times(count: number, action: () => Promise<unknown>) {
  for (let done = 0; done < count; done += AT_ONCE)
    await Promise.all(Array.from({ length: AT_ONCE }, action));
}

async function residentMegabytes(agent: number) {
  const pids = (await listProcesses())
    .filter(({ pid, parent }) => pid === agent || parent === agent)
    .map(({ pid }) => pid);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', pids.join()], { encoding: 'utf8' });
  return sizes.split('\n').reduce((sum, kilobytes) => sum + Number(kilobytes), 0) / 1024;
}
