import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { ABSENT, BUTTON, isAlive, SCREEN, sendRaw, sharedAgent, startAgent, TOKEN, until } from './agent.js';

const FOREVER = { id: 'forever', steps: [{ log: 'begun' }, { sleep: 500_000 }] };
/** Goes on when the test makes the file `go` in the data folder. */
const GATED = { id: 'gated', steps: [{ log: 'begun' }, { expect: { file: 'go' }, timeoutMs: 100_000 }] };
const open = (agent) => writeFileSync(path.join(agent.data, 'go'), '');

const emptyAgent = sharedAgent({ args: ['--allow-commands'] });

/** For a test that counts no runs, and so need not mind those of the tests before it. */
async function usedAgent() {
  const agent = await emptyAgent();
  for (const name of ['go', 'pid']) rmSync(path.join(agent.data, name), { force: true });
  return agent;
}

/** Starts a run whose program says who it is, and gives the id of each. */
async function runningProgram(agent) {
  const runId = await agent.queue(
    await agent.store({ steps: [{ run: 'echo $$ > new; mv new pid; exec sleep 500' }] }),
  );
  await until(() => existsSync(path.join(agent.data, 'pid')));
  return { runId, pid: Number(readFileSync(path.join(agent.data, 'pid'), 'utf8')) };
}

describe('the queue', () => {
  test('takes 100 at once in order, one at a time, and refuses more while /health answers', async () => {
    const agent = await startAgent();
    await agent.store({
      id: 'count',
      vars: { n: 0 },
      steps: [{ repeatCount: '${n}', steps: [{ set: { a: 'b' } }] }],
    });
    await agent.queue(await agent.store(GATED));
    const sent = Array.from({ length: 100 }, (_, n) =>
      agent.post('/api/sequences/count/execute', { vars: { n } }),
    );
    await until(async () => (await agent.get('/api/runs')).body.length === 101);
    const refused = await agent.post('/api/sequences/count/execute');
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '5']);
    expect((await agent.post('/api/runs', { files: [], sequences: [] })).status).toBe(429);

    open(agent);
    expect((await agent.get('/health')).status).toBe(200);
    const replies = await Promise.all(sent);
    expect(replies.map(({ body }) => body.blocks[0].iterations)).toEqual([...sent.keys()]);
    const runs = (await agent.get('/api/runs')).body.reverse();
    expect(runs.map(({ status }) => status)).toEqual(Array(101).fill('Succeeded'));
    for (const moments of [
      runs.map((run) => run.createdAt),
      runs.flatMap((run) => [run.startedAt, run.finishedAt]),
    ])
      expect(moments).toEqual(moments.toSorted());
    expect((await agent.post('/api/sequences/count/execute')).status).toBe(200);
  });

  test('runs what was accepted, though the sequence is changed or deleted meanwhile', async () => {
    const agent = await usedAgent();
    await agent.queue(await agent.store(GATED));
    await agent.store({ id: 'shared', vars: { word: 'old' } });
    const runId = await agent.queue(
      await agent.store({ id: 'a', include: 'shared', steps: [{ log: '${word}' }] }),
    );
    await agent.put('/api/sequences/shared', { vars: { word: 'new' } });
    await agent.delete('/api/sequences/a');
    open(agent);
    await agent.reaches(runId, 'Succeeded');
    expect((await agent.run(runId)).result.sequences[0].logs).toEqual(['old']);
  });

  test('cancels a waiting run without starting it, and a running one with its program', async () => {
    const agent = await startAgent({ args: ['--allow-commands'] });
    const { runId, pid } = await runningProgram(agent);
    const waiting = agent.execute(FOREVER);
    const [queued] = await until(async () => {
      const { body } = await agent.get('/api/runs');
      return body.length === 2 && body;
    });
    const next = await agent.queue(await agent.store({ steps: [] }));
    expect(queued.status).toBe('Queued');
    expect((await agent.delete(`/api/runs/${queued.id}`)).body).not.toHaveProperty('startedAt');
    expect((await waiting).body).toMatchObject({ runId: queued.id, id: 'forever', status: 'Canceled' });
    expect([(await agent.run(runId)).status, (await agent.run(next)).status]).toEqual(['Running', 'Queued']);

    expect((await agent.delete(`/api/runs/${runId}`)).body).toMatchObject({
      status: 'Canceled',
      result: { status: 'Canceled' },
    });
    expect(await isAlive(pid)).toBe(false);
    await agent.reaches(next, 'Succeeded');
    expect((await agent.delete(`/api/runs/${next}`)).body.status).toBe('Succeeded');
    expect((await agent.delete('/api/runs/none')).status).toBe(404);
  });
});

test('events arrive as they happen, and can be read again from any point', async () => {
  const agent = await usedAgent();
  const route = `/api/runs/${await agent.queue(await agent.store(GATED))}`;
  const response = await fetch(`${agent.url}${route}/events`, {
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  expect(response.headers.get('content-type')).toBe('text/event-stream');
  let stream = '';
  for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
    if ((stream += text).includes('begun')) open(agent);
  }
  const dataOf = (text: string) => Array.from(text.matchAll(/^data: (.*)$/gm), ([, data]) => data);
  const lines = (await agent.get(`${route}/files/events.jsonl`)).text.trim().split('\n');
  expect(dataOf(stream)).toEqual(lines);
  expect(stream).toContain(`id: ${lines.length}\nevent: sequenceEnd\n`);
  expect((await agent.get(route)).body.status).toBe('Succeeded');
  expect(dataOf((await agent.get(`${route}/events`, { 'last-event-id': '2' })).text)).toEqual(lines.slice(2));
  expect((await agent.get(`${route}/events`, { 'last-event-id': String(lines.length) })).status).toBe(204);
});

describe('stopping', () => {
  test('on a signal cancels every run, ends programs and answers those who wait', async () => {
    const agent = await startAgent({ args: ['--allow-commands'] });
    const { pid } = await runningProgram(agent);
    const waiting = agent.execute(FOREVER);
    await until(async () => (await agent.get('/api/runs')).body.length === 2);
    await sendRaw(agent.url, [
      'POST /api/sequences HTTP/1.1',
      `Authorization: Bearer ${TOKEN}`,
      'Content-Length: 9',
    ]);
    const workers = await agent.workers();

    expect(await agent.stop('SIGTERM')).toMatchObject({ status: 143, stderr: '' });
    expect((await waiting).body).toMatchObject({
      status: 'Canceled',
      message: expect.stringContaining('told to stop'),
    });
    expect(await Promise.all([pid, ...workers].map(isAlive))).toEqual([false, false, false]);
    const again = await startAgent({ data: agent.data });
    expect((await again.get('/api/runs')).body).toMatchObject([
      { status: 'Canceled' },
      { status: 'Canceled' },
    ]);
  });

  test('by kill -9 leaves no program running either', async () => {
    const agent = await startAgent({ args: ['--allow-commands'] });
    const { runId, pid } = await runningProgram(agent);
    await agent.stop('SIGKILL');
    expect(await isAlive(pid)).toBe(false);
    expect(await (await startAgent({ data: agent.data })).run(runId)).toMatchObject({ status: 'Canceled' });
  });
});

describe('the agent goes on serving', () => {
  const stillRuns = async (agent) =>
    expect((await agent.execute({ steps: [{ log: 'a' }] })).body.status).toBe('Succeeded');

  test('during and after a slow regular expression', async () => {
    const agent = await usedAgent();
    const slow = { expect: { var: 'a', matches: '^(a+)+$' } };
    const vars = { a: `${'a'.repeat(60)}!` };
    const runId = await agent.queue(
      await agent.store({ vars, steps: [{ ...slow, onFail: 'ignore' }, slow] }),
    );
    // A server that shared its thread with the pattern would answer only between the steps.
    let answers = 0;
    while (['Queued', 'Running'].includes((await agent.run(runId)).status)) {
      const { text } = await agent.get(`/api/runs/${runId}/files/events.jsonl`);
      if (text.includes('sequenceStart') && (await agent.get('/health')).status === 200) answers++;
    }
    expect(answers).toBeGreaterThan(5);
    expect((await agent.run(runId)).result.sequences[0].error.message).toContain('regular expression');
    await stillRuns(agent);
  });

  test('when a client hangs up in its request, its events, or its wait', async () => {
    const agent = await startAgent();
    await agent.store(FOREVER);
    const send = (line: string, length = 0, body = '') =>
      sendRaw(
        agent.url,
        [`${line} HTTP/1.1`, `Authorization: Bearer ${TOKEN}`, `Content-Length: ${length}`],
        body,
      );
    (await send('POST /api/sequences', 100, 'id: half\nsteps: []')).socket.end();
    const waiting = await send('POST /api/sequences/forever/execute');
    const { id } = await until(async () => (await agent.get('/api/runs')).body[0]);
    const listening = await send(`GET /api/runs/${id}/events`);
    await listening.reply();
    listening.socket.destroy();
    await agent.reaches(id, 'Running');
    waiting.socket.destroy();

    await stillRuns(agent);
    expect(await agent.run(id)).toMatchObject({
      status: 'Canceled',
      message: expect.stringContaining('hung up'),
    });
    expect((await agent.get('/api/sequences/half')).status).toBe(404);
    expect(agent.output.stderr).toBe('');
  });

  test('when its workers are killed, and ends the programs that they leave', async () => {
    const agent = await usedAgent();
    const { runId, pid } = await runningProgram(agent);
    for (const worker of await agent.workers()) process.kill(worker, 'SIGKILL');
    await agent.reaches(runId, 'Failed');
    expect((await agent.run(runId)).message).toContain('ended by SIGKILL');
    expect(await isAlive(pid)).toBe(false);
    await until(async () => (await agent.post('/api/sequences', { steps: [] })).status === 201);
    await stillRuns(agent);
  });

  test('when a run does not heed being canceled', async () => {
    const agent = await startAgent({ args: ['--allow-commands'] });
    await agent.store({ steps: [] });
    const [checker] = await agent.workers();
    const { runId, pid } = await runningProgram(agent);
    process.kill(
      (await agent.workers()).find((worker) => worker !== checker)!,
      'SIGSTOP',
    );
    expect((await agent.delete(`/api/runs/${runId}`)).body.status).toBe('Canceled');
    expect(await isAlive(pid)).toBe(false);
    await stillRuns(agent);
    expect(readdirSync(path.join(agent.data, '.scratch'))).toEqual([]);
  });

  test('without its display', async () => {
    const agent = await startAgent({ args: ['--display', ':59999'] });
    expect(await agent.get('/api/screen')).toMatchObject({
      status: 503,
      text: expect.stringContaining(':59999'),
    });
    expect(
      (await agent.execute({ steps: [{ expect: { text: 'a', mode: 'absent' } }] })).body.error.code,
    ).toBe('DISPLAY_ERROR');
    await stillRuns(agent);
  });
});

test('the screen is that of the running sequence, and can be had between runs too', async () => {
  const sizeOf = ({ bytes }) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  expect(sizeOf(await (await startAgent({ args: ['--screen', SCREEN] })).get('/api/screen'))).toEqual([
    1280, 720,
  ]);

  const agent = await startAgent({ args: ['--display', 'virtual', '--size', '400x300', '--allow-commands'] });
  const empty = await agent.get('/api/screen');
  expect([empty.headers.get('content-type'), sizeOf(empty)]).toEqual(['image/png', [400, 300]]);
  const steps = [
    { launch: ['xterm', '-T', 'Shown'] },
    { focus: 'Shown', timeoutMs: 60_000 },
    ...FOREVER.steps,
  ];
  const runId = await agent.queue(await agent.store({ steps }));
  await until(async () => (await agent.get(`/api/runs/${runId}/files/events.jsonl`)).text.includes('begun'));
  await until(async () => !(await agent.get('/api/screen')).bytes.equals(empty.bytes));
});

test('a screenshot that stands in for the display is read again when it changes', async () => {
  const screen = path.join(folderWith({ 'screen.png': readFileSync(SCREEN) }), 'screen.png');
  const agent = await startAgent({ args: ['--screen', screen] });
  await agent.put('/api/images/a.png', BUTTON);
  const sequence = { steps: [{ expect: { image: 'images/a.png' }, timeoutMs: 0 }] };
  expect((await agent.execute(sequence)).body.status).toBe('Succeeded');
  writeFileSync(screen, ABSENT);
  expect((await agent.execute(sequence)).body.status).toBe('Failed');
});
