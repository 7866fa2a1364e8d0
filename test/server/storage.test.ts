import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { filesUnder, SCREEN, startAgent } from './agent.js';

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
  expect([status, body.message]).toEqual([500, expect.stringContaining('limit on the size of a file')]);
  expect(body.message).not.toContain(path.dirname(agent.data));
  expect((await agent.run(body.runId)).status).toBe('Failed');

  await limitFiles('unlimited');
  expect((await agent.post('/api/sequences/kept/execute')).body.status).toBe('Succeeded');
});
