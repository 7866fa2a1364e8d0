import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import http from 'node:http';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { open } from '../desktop/stage.js';
import { ROOT, sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { ABSENT, BUTTON, filesUnder, runOn, SCREEN, sharedAgent, startAgent, TOKEN, until } from './agent.js';

const SLOW = { 'a.yml': 'steps: [log: begun, sleep: 500000]', 'b.yml': 'steps: [log: never]' };
const read = (...parts: string[]) => readFileSync(path.join(...parts), 'utf8');
const resultIn = (cwd: string) => JSON.parse(read(cwd, 'sightloop-results/result.json'));
const startOn = (url: string, cwd: string) =>
  startSightloop(['run', '.', '--remote', url], { cwd, env: { SIGHTLOOP_TOKEN: TOKEN } });

const idleAgent = sharedAgent({ args: ['--screen', SCREEN, '--allow-commands'] });

async function urlOf(server: net.Server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Stands before a real agent, notes each body that is sent, and lets the test alter the replies. */
async function relay(agent, alter = (reply: Buffer): Buffer | string => reply) {
  const bodies: string[] = [];
  const server = http.createServer(async (request, response) => {
    const body = await text(request);
    if (body) bodies.push(body);
    const reply = await agent.send(request.method, request.url, body || undefined);
    response.writeHead(reply.status).end(alter(reply.bytes));
  });
  return { url: await urlOf(server), bodies };
}

describe('run --remote', () => {
  test('gives the same results, events and files as a local run', async () => {
    const root = folderWith({
      'shared/common.yml': 'commands:\n  miss:\n    - { click: { image: absent.png }, timeoutMs: 0 }',
      'shared/absent.png': ABSENT,
      'project/sequences/a/café.yml': [
        'vars: { who: nobody }',
        'secrets: [PASSWORD]',
        'steps:',
        '  - { log: "${who} ${PASSWORD}", delayRangeMs: { min: 1, max: 90 } }',
        '  - run: echo printed > "$tempDir/out"; echo logged',
        '  - expect: { file: "${tempDir}/out", contains: printed }',
      ].join('\n'),
      'project/sequences/b.yml': 'include: ../../shared/common.yml\nsteps: [commandId: miss]',
      'project/sequences/c.yml': [
        'vars: { far: ../far.png }',
        'steps:',
        '  - { forEach: [one, two], steps: [click: { image: "images/${item}.png" }] }',
        '  - click: { image: "${far}" }',
        '  - screenshot: the end',
      ].join('\n'),
      'project/sequences/images/one.png': BUTTON,
      'project/sequences/images/two.png': BUTTON,
      'project/far.png': BUTTON,
    });
    const options = { cwd: path.join(root, 'project'), env: { PASSWORD: 'hunter22' } };
    const flags =
      '--json --var who=you --seed 7 --retries 1 --timeout-scale 2 --verbose --shard 1/1 --out'.split(' ');
    const agent = await idleAgent();
    const local = await sightloop(['run', ...flags, 'local', '--screen', SCREEN], options);
    const remote = await runOn(agent.url, [...flags, 'remote'], options);

    const timeless = (json: string) =>
      JSON.parse(json, (key, value) => (/^(durationMs|atMs|startedAt|timestamp)$/.test(key) ? 0 : value));
    const eventsIn = (out: string) => read(options.cwd, out, 'events.jsonl').trim().split('\n').map(timeless);
    expect(remote.json().sequences.map(({ status }) => status)).toEqual(['Succeeded', 'Failed', 'Succeeded']);
    expect([remote.status, timeless(remote.stdout)]).toEqual([local.status, timeless(local.stdout)]);
    expect(eventsIn('remote')).toEqual(eventsIn('local'));
    const files = filesUnder(path.join(options.cwd, 'local'));
    expect(filesUnder(path.join(options.cwd, 'remote'))).toEqual(files);
    for (const file of files.filter((name) => name.includes('/')))
      expect(read(options.cwd, 'remote', file), file).toBe(read(options.cwd, 'local', file));
    expect(filesUnder(agent.data).filter((file) => read(agent.data, file).includes('hunter22'))).toEqual([]);
  });

  test('drives mousepad on the desktop of the agent, from a process that has none', async () => {
    // GTK's file dialog is 1096x822; on a smaller screen its buttons can end up out of sight.
    const { env } = await open({ display: 'virtual', size: '1280x1024' });
    const agent = await startAgent({
      env,
      args: ['--allow-commands'],
    });
    const { status, stdout } = await runOn(
      agent.url,
      [path.join(ROOT, 'sequences/mousepad.yml'), '--timeout-scale', '5'],
      { cwd: folderWith() },
    );
    expect(status, stdout).toBe(0);
  });

  test('sends only what the selected sequences need, and an empty shard passes', async () => {
    const cwd = folderWith({
      'a.yml': 'tags: [smoke]\nsecrets: [MINE]\nsteps: []',
      'b.yml': 'secrets: [OTHER]\nsteps: [click: { image: b.png }]',
      'b.png': BUTTON,
    });
    const { url, bodies } = await relay(await idleAgent());
    const options = { cwd, env: { MINE: 'mine', OTHER: 'other' } };
    expect((await runOn(url, ['.', '--tag', 'smoke'], options)).status).toBe(0);
    expect(JSON.parse(bodies[0]).files).toMatchObject([{ path: 'a.yml' }]);
    expect(JSON.parse(bodies[0]).secrets).toEqual({ MINE: 'mine' });
    expect((await runOn(url, ['.', '--shard', '3/3'], options)).status).toBe(0);
    expect(resultIn(cwd)).toMatchObject({ shard: { index: 3, total: 3 }, sequences: [] });
  });

  test('shows progress as it happens, across a broken connection, and cancels the run on a signal', async () => {
    const agent = await startAgent();
    const sockets: net.Socket[] = [];
    const forward = net.createServer((socket) => {
      const onward = net.connect(Number(new URL(agent.url).port), '127.0.0.1');
      for (const end of [socket, onward]) end.on('error', () => undefined);
      sockets.push(socket.pipe(onward).pipe(socket));
    });
    const cwd = folderWith(SLOW);
    const running = startOn(await urlOf(forward), cwd);
    await running.seen('begun');
    for (const socket of sockets.splice(0)) socket.destroy();
    await until(() => sockets.length > 0);
    running.child.kill('SIGTERM');

    const { status, stdout } = await running.done;
    expect([status, stdout.match(/begun/g)]).toEqual([143, ['begun']]);
    expect(resultIn(cwd)).toMatchObject({
      status: 'Canceled',
      sequences: [{ logs: ['begun'] }, { status: 'Canceled' }],
    });
    expect((await agent.get('/api/runs')).body).toMatchObject([{ status: 'Canceled' }]);
  });

  test('says that it is queued, and writes Canceled results on a signal then, or while the agent says nothing', async () => {
    const agent = await startAgent();
    await agent.queue(await agent.store(SLOW['a.yml']));
    const silent = net.createServer((socket) => socket.resume());
    const heard = once(silent, 'connection');
    for (const [url, isUnderWay] of [
      [agent.url, (running) => running.seen(`Queued: the agent at ${agent.url} is busy`)],
      [await urlOf(silent), () => heard],
    ] as const) {
      const cwd = folderWith(SLOW);
      const running = startOn(url, cwd);
      await isUnderWay(running);
      running.child.kill('SIGINT');
      expect((await running.done).status).toBe(130);
      expect(resultIn(cwd)).toMatchObject({ status: 'Canceled', sequences: [{ id: 'a' }, { id: 'b' }] });
      expect(read(cwd, 'sightloop-results/events.jsonl')).toBe('');
    }
    expect((await agent.get('/api/runs')).body).toMatchObject([
      { status: 'Canceled' },
      { status: 'Running' },
    ]);
  });
});

describe('run --remote fails clearly', () => {
  const failure = (status: number, words: string) => ({ status, stderr: expect.stringContaining(words) });

  test('on bad usage, a wrong token, a refused sequence and an agent that is gone', async () => {
    const agent = await startAgent();
    const cwd = folderWith({ 'a.yml': 'steps:\n  - run: echo', 'bad.yml': 'steps: [clik: a]' });
    const run = (args: string[], env = {}, url = agent.url) => runOn(url, args, { cwd, env });
    expect(await run(['a.yml'], {}, 'localhost:7480')).toMatchObject(
      failure(2, 'not the address of an agent'),
    );
    expect(await run(['a.yml'], { SIGHTLOOP_TOKEN: '' })).toMatchObject(
      failure(2, 'SIGHTLOOP_TOKEN is not set'),
    );
    expect(await run(['a.yml', '--screen', SCREEN])).toMatchObject(failure(2, '--screen'));
    expect(await run(['a.yml'], { SIGHTLOOP_TOKEN: 'wrong' })).toMatchObject(failure(3, 'refused the token'));
    const refused = await run(['a.yml', '--json']);
    expect([refused.status, refused.json().errors]).toMatchObject([
      2,
      [{ code: 'COMMANDS_DISABLED', file: 'a.yml', line: 2 }],
    ]);
    await agent.stop();
    expect(await run(['a.yml'])).toMatchObject(failure(3, 'cannot reach the agent'));
    expect(await run(['bad.yml'])).toMatchObject(failure(2, 'UNKNOWN_KEY'));
  });

  test('when the agent dies during the run', async () => {
    const agent = await startAgent();
    const cwd = folderWith(SLOW);
    const running = startOn(agent.url, cwd);
    await running.seen('begun');
    await agent.stop('SIGKILL');
    expect(await running.done).toMatchObject(failure(3, 'cannot reach the agent'));
    expect(resultIn(cwd).status).toBe('Canceled');
  });

  test('when the agent is of a release that lacks a key', async () => {
    const errors = [
      { code: 'UNKNOWN_KEY', path: 'repeat', message: '"repeat" is not a key of this request.' },
    ];
    const url = await urlOf(
      http.createServer((_, reply) => reply.writeHead(400).end(JSON.stringify({ errors }))),
    );
    expect(await runOn(url, ['.'], { cwd: folderWith(SLOW) })).toMatchObject(
      failure(3, 'does not know "repeat". Upgrade Sightloop there'),
    );
  });

  test('when something else answers', async () => {
    const url = await urlOf(http.createServer((_, response) => response.end('<html>')));
    expect(await runOn(url, ['.'], { cwd: folderWith(SLOW) })).toMatchObject(
      failure(3, 'did not answer with a run'),
    );
  });

  test.each(['../escaped.png', 'a/../../escaped.png', 'notes.txt', 'a/script.sh'])(
    'when the result names the file %s',
    async (name) => {
      const agent = await idleAgent();
      const { url } = await relay(agent, (reply) => String(reply).replaceAll('a/shot.png', name));
      const cwd = folderWith({ 'a.yml': 'steps: [screenshot: shot]', 'sightloop-results/notes.txt': 'mine' });
      expect(await runOn(url, ['a.yml'], { cwd })).toMatchObject(failure(3, 'a result that cannot be used'));
      expect([existsSync(path.join(cwd, 'escaped.png')), read(cwd, 'sightloop-results/notes.txt')]).toEqual([
        false,
        'mine',
      ]);
    },
  );
});
