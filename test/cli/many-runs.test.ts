import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SCREEN, startAgent, TOKEN } from '../server/agent.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

/** Each run passes once there is a file of its name. */
const MATRIX = 'matrix: { n: [a, b, c] }\nsteps: [{ expect: { file: "${n}.ok" }, timeoutMs: 0 }]';

async function run(cwd, ...flags) {
  const done = await sightloop(['run', '--json', ...flags], { cwd, env: { SIGHTLOOP_TOKEN: TOKEN } });
  const verdicts = done.status === 2 ? [] : done.json().sequences.map(({ id, status }) => `${id} ${status}`);
  return { ...done, verdicts };
}

test('shards, retries and workers take each combination for a sequence', async () => {
  const cwd = folderWith({ 'sequences/m.yml': MATRIX, 'sequences/a.ok': '' });
  const { verdicts, json } = await run(cwd, '--shard', '1/2', '--retries', '1', '--workers', '2');
  expect(verdicts).toEqual(['m[a] Succeeded', 'm[c] Failed']);
  expect(json().sequences[1]).toMatchObject({ combination: '[c]', earlierAttempts: [{ status: 'Failed' }] });
});

test('each combination writes and reads its own baseline', async () => {
  const cwd = folderWith({
    'sequences/m.yml':
      'matrix: { w: [20, 30] }\nsteps: [{ snapshot: part, region: { x: 0, y: 0, width: "${w}", height: 9 } }]',
  });
  await run(cwd, '--screen', SCREEN);
  await sightloop(['accept'], { cwd });
  expect(readdirSync(path.join(cwd, 'sequences/snapshots/m'))).toEqual([
    'part[20]-linux.png',
    'part[30]-linux.png',
  ]);
  expect((await run(cwd, '--screen', SCREEN)).status).toBe(0);
});

test('--max-failures skips the rest, and --last-failed takes up all that did not pass', async () => {
  const cwd = folderWith({
    'sequences/sub/m.yml': MATRIX,
    'sequences/sub/a.ok': '',
    'other.yml': 'steps: []',
  });
  const first = await run(cwd, '--last-failed', '--max-failures', '1');
  expect(first.verdicts).toEqual(['sub/m[a] Succeeded', 'sub/m[b] Failed', 'sub/m[c] Skipped']);
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining('holds no earlier result') });

  writeFileSync(path.join(cwd, 'sequences/sub/b.ok'), '');
  const second = await run(cwd, 'sequences/sub', '--last-failed', '--repeat', '2');
  expect(second.verdicts).toEqual(['m[b]#1 Succeeded', 'm[b]#2 Succeeded', 'm[c]#1 Failed', 'm[c]#2 Failed']);
  expect(second.stderr).toContain('m[b]: 2 of 2 passed\nm[c]: 0 of 2 passed');

  expect((await run(cwd, '--last-failed', '--shard', '1/2')).verdicts).toEqual(['sub/m[c] Failed']);
  expect(await run(cwd, 'other.yml', '--last-failed')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not among these sequences'),
  });
});

test('an agent runs the combinations and repeats that were picked here, and executes only one', async () => {
  const agent = await startAgent();
  const text = 'matrix: { n: [a, b, c] }\nsteps: [{ expect: { var: n, equals: a } }]';
  const flags = ['--remote', agent.url, '--shard', '1/2', '--repeat', '2', '--max-failures', '1'];
  expect((await run(folderWith({ 'sequences/m.yml': text }), ...flags)).verdicts).toEqual([
    'm[a]#1 Succeeded',
    'm[a]#2 Succeeded',
    'm[c]#1 Failed',
    'm[c]#2 Skipped',
  ]);

  await agent.post('/api/sequences', { id: 'm', matrix: { n: ['a', 'b'] }, steps: [{ log: '${n}' }] });
  expect((await agent.post('/api/sequences/m/execute')).status).toBe(400);
  expect((await agent.post('/api/sequences/m/execute', { vars: { n: 'b' } })).body).toMatchObject({
    logs: ['b'],
  });
});

test('a scale is refused on a display that cannot give it', async () => {
  const cwd = folderWith({ 'a.yml': 'display: { scale: 2 }\nsteps: [expect: Cancel]' });
  expect(await sightloop(['run', 'a.yml', '--display', ':64000'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Use --display virtual'),
  });
});
