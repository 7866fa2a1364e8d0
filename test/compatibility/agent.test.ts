// Release 1.0.0 wrote the data folder, and was killed with one run going and one queued. Later releases must serve it.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SCREEN, startAgent } from '../server/agent.js';
import { folderWith } from '../support/folder.js';

const SAMPLES = path.join(import.meta.dirname, 'samples/agent');

const ROUTES = [
  'GET /health',
  'GET /openapi.json',
  'GET /api/screen',
  'GET /api/sequences',
  'POST /api/sequences',
  'GET /api/sequences/{id}',
  'PUT /api/sequences/{id}',
  'DELETE /api/sequences/{id}',
  'POST /api/sequences/{id}/execute',
  'GET /api/runs',
  'POST /api/runs',
  'GET /api/runs/{id}',
  'DELETE /api/runs/{id}',
  'GET /api/runs/{id}/events',
  'GET /api/runs/{id}/files/{name}',
  'GET /api/images',
  'GET /api/images/{name}',
  'PUT /api/images/{name}',
  'DELETE /api/images/{name}',
];

test('a data folder from the first release is served, and its sequences run', async () => {
  const data = folderWith();
  cpSync(path.join(SAMPLES, '1.0'), data, { recursive: true });
  const agent = await startAgent({ data, args: ['--screen', SCREEN] });
  expect((await agent.get('/api/sequences')).body).toMatchObject([
    { id: 'Collect é', name: 'Collect' },
    { id: 'shared' },
    { id: 'wait', tags: ['slow'] },
  ]);
  expect((await agent.get('/api/sequences/shared', { accept: 'application/yaml' })).text).toMatch(
    /^# Commands/,
  );
  expect((await agent.get('/api/images/home.png')).bytes).toEqual(
    readFileSync(path.join(data, 'images/home.png')),
  );

  const runs = (await agent.get('/api/runs')).body;
  expect(runs.map(({ status }) => status)).toEqual(['Canceled', 'Canceled', 'Succeeded']);
  const logs = ['hello 007', 'hello 007', 'hello 007'];
  expect((await agent.run(runs[2].id)).result.sequences).toMatchObject([{ logs }]);
  expect((await agent.get(`/api/runs/${runs[2].id}/events`)).text).toContain('event: sequenceEnd');

  const { body } = await agent.post('/api/sequences/Collect é/execute');
  expect(body).toMatchObject({ status: 'Succeeded', logs });
  expect(await agent.run(body.runId)).toMatchObject({ number: 4 });
  expect(agent.output.stderr).toBe('');
});

test('the routes and the bundle of the first release are still taken', async () => {
  const agent = await startAgent();
  const { paths } = (await agent.get('/openapi.json')).body;
  const routes = Object.keys(paths).flatMap((route) =>
    Object.keys(paths[route]).map((method) => `${method.toUpperCase()} ${route}`),
  );
  expect(routes).toEqual(expect.arrayContaining(ROUTES));
  expect(
    (await agent.post('/api/runs', readFileSync(path.join(SAMPLES, 'bundle-1.0.json')))).body.result,
  ).toMatchObject({
    shard: { index: 1, total: 2 },
    sequences: [{ id: 'greet', file: 'sequences/greet.yml', logs: ['world ***'] }],
  });
});
