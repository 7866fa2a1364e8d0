import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { BUTTON, filesUnder, SCREEN, startAgent, until } from './agent.js';

test(
  'in 50 rounds of kill -9 during writes and runs, nothing acknowledged is lost',
  { timeout: 400_000 },
  async () => {
    const data = folderWith();
    /** For each route, what it must answer after any later start. */
    const promised = new Map<string, object>();
    const cutShort: string[] = [];
    const check = async (agent, routes: Iterable<string>) => {
      for (const route of routes) expect(await agent.get(route), route).toMatchObject(promised.get(route)!);
    };
    let fresh: string[] = [];

    for (let round = 0; round < 50; round++) {
      const agent = await startAgent({ data });
      await check(agent, fresh);
      fresh = [];
      const promise = (route: string, answer: object) => (promised.set(route, answer), fresh.push(route));
      // Each loop goes on until the agent dies under it.
      const keep = async (write: (name: string) => Promise<unknown>) => {
        for (let count = 0; ; count++) await write(`${round}-${count}`);
      };
      const writers = Promise.allSettled([
        keep(async (id) => {
          const sequence = { id, steps: [{ log: id.repeat(2000) }] };
          await agent.store(sequence);
          promise(`/api/sequences/${id}`, { body: sequence });
        }),
        keep(async (name) => {
          await agent.store({ id: `gone-${name}`, steps: [] });
          expect((await agent.delete(`/api/sequences/gone-${name}`)).status).toBe(204);
          promise(`/api/sequences/gone-${name}`, { status: 404 });
        }),
        keep(async (name) => {
          expect((await agent.put(`/api/images/${name}.png`, BUTTON)).status).toBe(201);
          promise(`/api/images/${name}.png`, { text: String(BUTTON) });
        }),
        keep(async (name) => {
          if (round % 2 === 0) {
            const { runId } = (await agent.execute({ steps: [{ log: name }] })).body;
            return promise(`/api/runs/${runId}`, {
              body: { status: 'Succeeded', result: { sequences: [{ logs: [name] }] } },
            });
          }
          const route = `/api/runs/${await agent.queue(await agent.store({ steps: [{ sleep: 500_000 }] }))}`;
          promise(route, { body: { status: 'Canceled' } });
          cutShort.push(route);
          await sleep(20);
        }),
      ]);
      await until(() => fresh.some((route) => route.includes(round % 10 < 2 ? 'runs' : 'sequences')));
      await sleep((round * 7) % 40);
      await agent.stop('SIGKILL');
      for (const writer of await writers) expect(writer).toMatchObject({ reason: expect.any(TypeError) });
    }

    const agent = await startAgent({ data });
    await check(agent, promised.keys());
    expect(cutShort.length).toBeGreaterThanOrEqual(5);
    expect(agent.output.stderr).toBe('');
    expect(filesUnder(data).filter((file) => /^\w+\/[^/]+\.partial$|^\.scratch/.test(file))).toEqual([]);
  },
);

test('the last 1,000 runs are kept', async () => {
  const ids = Array.from({ length: 1000 }, () => randomUUID());
  const records = ids.map((id, index) => [
    `runs/${id}.json`,
    JSON.stringify({ id, number: index + 1, status: 'Succeeded', createdAt: '2025-01-01T00:00:00.000Z' }),
  ]);
  const agent = await startAgent({
    data: folderWith({ ...Object.fromEntries(records), [`runs/${ids[0]}/a/failure.png`]: '' }),
  });
  const { runId } = (await agent.execute({ steps: [] })).body;
  expect((await agent.get('/api/runs')).body.map(({ id }) => id)).toEqual([runId, ...ids.slice(1).reverse()]);
  expect(filesUnder(agent.data).filter((file) => file.includes(ids[0]))).toEqual([]);
});

test('a run whose files were deleted by hand keeps its verdict', async () => {
  const agent = await startAgent();
  const { runId } = (await agent.execute({ steps: [] })).body;
  rmSync(path.join(agent.data, 'runs', runId), { recursive: true });
  expect(await agent.run(runId)).toMatchObject({ status: 'Succeeded' });
});

test('a disk with no room fails that request or run, and the agent recovers', async () => {
  const agent = await startAgent();
  const kept = { id: 'kept', steps: [{ log: 'a' }] };
  await agent.execute(kept);
  // A limit on the size of files fails writes as a full disk does, and needs no privileges.
  const limitFiles = async (bytes: string) => {
    for (const pid of [agent.child.pid, ...(await agent.workers())])
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  };
  const before = filesUnder(agent.data);

  await limitFiles('100');
  const large = { steps: [{ log: 'a'.repeat(500) }] };
  const refused = [
    await agent.post('/api/sequences', large),
    await agent.put('/api/sequences/kept', large),
    await agent.put('/api/images/a.png', readFileSync(SCREEN)),
    await agent.post('/api/sequences/kept/execute'),
    await agent.post('/api/runs', {
      files: [{ path: 'a', content: btoa(JSON.stringify(large)) }],
      sequences: [{ path: 'a' }],
    }),
  ];
  for (const reply of refused)
    expect(reply).toMatchObject({ status: 507, text: expect.stringContaining('no space') });
  expect(filesUnder(agent.data)).toEqual(before);
  expect((await agent.get('/api/sequences/kept')).body).toEqual(kept);

  await limitFiles('5000');
  const { status, body } = await agent.post('/api/sequences/kept/execute');
  expect([status, body.message]).toEqual([500, expect.stringContaining('free space')]);
  expect(body.message).not.toContain(path.dirname(agent.data));
  expect((await agent.run(body.runId)).status).toBe('Failed');

  await limitFiles('unlimited');
  expect((await agent.post('/api/sequences/kept/execute')).body.status).toBe('Succeeded');
});
