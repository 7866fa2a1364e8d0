import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { listProcesses } from '../../src/system/process-list.js';
import { ROOT, sightloop, startSightloop, type Options } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { clientOf, TOKEN } from './client.js';

export { TOKEN };
export const SCREEN = path.join(ROOT, 'test/report/fixtures/screen.png');
/** On that screen, and not on it. */
export const BUTTON = readFileSync(path.join(ROOT, 'test/report/fixtures/cancel.png'));
export const ABSENT = readFileSync(path.join(ROOT, 'test/report/fixtures/sign-in.png'));

export const until = <T>(read: () => T) => vi.waitUntil(read, { timeout: 60_000, interval: 20 });

interface AgentOptions extends Options {
  data?: string;
  args?: string[];
}

/** The built agent on a free port, stopped when the test ends. */
export const startAgent = ({ data = path.join(folderWith(), 'data'), ...options }: AgentOptions = {}) =>
  launch(data, options, onTestFinished);

/** One agent for the tests of a file that leave it running. Each finds it without sequences or images. */
export function sharedAgent({ data = 'data', ...options }: AgentOptions = {}) {
  let starting: ReturnType<typeof launch> | undefined;
  const endings: (() => unknown)[] = [];
  afterAll(async () => {
    for (const end of endings) await end();
  });
  const start = () => {
    const parent = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'sightloop-test-')));
    endings.push(() => rmSync(parent, { recursive: true, force: true }));
    return launch(path.join(parent, data), options, (end) => endings.unshift(end));
  };
  return async () => {
    const agent = await (starting ??= start());
    for (const route of ['/api/sequences', '/api/images']) {
      for (const { id, name } of (await agent.get(route)).body)
        expect((await agent.delete(`${route}/${encodeURIComponent(id ?? name)}`)).status).toBe(204);
    }
    return agent;
  };
}

async function launch(
  data: string,
  { args = [], env }: AgentOptions,
  atEnd: (end: () => Promise<void>) => void,
) {
  const started = startSightloop(['serve', '--port', '0', '--data', data, ...args], {
    env: { SIGHTLOOP_TOKEN: TOKEN, ...env },
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (started.child.kill(signal), started.done);
  atEnd(async () => void (await stop()));
  await started.seen('Listening on ');
  const url = /Listening on (\S+)/.exec(started.output.stdout)![1];
  const api = clientOf(url);

  const store = async (sequence) => {
    const reply = await api.post('/api/sequences', sequence);
    expect(reply.status, reply.text).toBe(201);
    return reply.body.id as string;
  };
  const queue = async (id: string, body?) => {
    const reply = await api.post(`/api/sequences/${id}/execute?wait=false`, body);
    expect(reply.status, reply.text).toBe(202);
    return reply.body.runId as string;
  };
  const run = async (runId: string) => (await api.get(`/api/runs/${runId}`)).body;
  return {
    ...started,
    ...api,
    url,
    data,
    stop,
    store,
    queue,
    run,
    execute: async (sequence, body?) => api.post(`/api/sequences/${await store(sequence)}/execute`, body),
    reaches: (runId: string, status: string) => until(async () => (await run(runId)).status === status),
    workers: async () =>
      (await listProcesses()).filter(({ parent }) => parent === started.child.pid).map(({ pid }) => pid),
  };
}

export const runOn = (url: string, args: string[], { cwd, env }: Options = {}) =>
  sightloop(['run', ...args, '--remote', url], { cwd, env: { SIGHTLOOP_TOKEN: TOKEN, ...env } });

export const codesOf = (reply) => reply.body.errors.map(({ code }) => code);

export const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .sort();

/** Sends the start of a request as written, which fetch would tidy up or insist on finishing. */
export async function sendRaw(url: string, lines: string[], body = '') {
  const socket = net.connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  socket.on('error', () => undefined).write(`${[...lines, 'Host: agent'].join('\r\n')}\r\n\r\n${body}`);
  await once(socket, 'connect');
  return { socket, reply: async () => String((await once(socket, 'data'))[0]) };
}

export const isAlive = async (pid: number) => (await listProcesses()).some((each) => each.pid === pid);
