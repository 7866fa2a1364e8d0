import { Ajv2020 } from 'ajv/dist/2020.js';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { filesUnder, runOn, sendRaw, sharedAgent, startAgent, TOKEN } from './agent.js';

const serve = (args: string[], cwd = folderWith(), env = {}) =>
  sightloop(['serve', '--port', '0', ...args], { cwd, env: { SIGHTLOOP_TOKEN: TOKEN, ...env } });

const emptyAgent = sharedAgent();

describe('starting', () => {
  test.each([
    ['no token', [], { SIGHTLOOP_TOKEN: undefined }, 'SIGHTLOOP_TOKEN is not set'],
    ['a blank token', [], { SIGHTLOOP_TOKEN: ' \n' }, 'SIGHTLOOP_TOKEN is not set'],
    ['a token that no header can carry', [], { SIGHTLOOP_TOKEN: 'clé' }, 'printable ASCII'],
    ['an open address without TLS', ['--host', '0.0.0.0'], {}, '--insecure'],
    ['a certificate without its key', ['--tls-cert', 'a.pem'], {}, 'both --tls-cert and --tls-key'],
    ['a missing certificate', ['--tls-cert', 'a.pem', '--tls-key', 'b.pem'], {}, '"a.pem"'],
    ['a port that is none', ['--port', '70000'], {}, 'port "70000"'],
    ['a missing screenshot', ['--screen', 'none.png'], {}, 'no such file'],
  ])('is refused with %s, and writes nothing', async (_, args, env, message) => {
    const cwd = folderWith();
    expect(await serve(args, cwd, env)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(path.join(cwd, 'sightloop-data'))).toBe(false);
  });

  test('is refused beside another agent on the same folder, by any name, or on the same port', async () => {
    const agent = await emptyAgent();
    const cwd = folderWith();
    symlinkSync(agent.data, path.join(cwd, 'link'));
    expect(await serve(['--data', 'link'], cwd)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('another agent'),
    });
    expect(await serve(['--port', new URL(agent.url).port])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('the port is in use'),
    });
    expect((await agent.get('/health')).status).toBe(200);
  });

  test('leaves a folder of a later format untouched', async () => {
    const data = folderWith({ 'sightloop-data.json': '{ "formatVersion": 2 }' });
    expect(await serve(['--data', data])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('formatVersion 2'),
    });
    expect(filesUnder(data)).toEqual(['sightloop-data.json']);
  });

  test("keeps other people's files, and passes over a damaged record", async () => {
    const files = {
      'runs/notes.json': '',
      'sequences/a-0123456789abcdef.json': '{"id":',
      'sequences/mine.yml': '',
    };
    const agent = await startAgent({ data: folderWith(files) });
    await agent.seen('a-0123456789abcdef.json is damaged');
    expect((await agent.get('/api/sequences')).body).toEqual([]);
    expect(filesUnder(agent.data)).toEqual([...Object.keys(files), 'sightloop-data.json']);
  });

  test('with a raised SIGHTLOOP_MAX_DEPTH takes a sequence that deep', async () => {
    const agent = await startAgent({ env: { SIGHTLOOP_MAX_DEPTH: '1000' } });
    const blocks = `${'{"repeatCount":1,"steps":['.repeat(800)}{"log":"deep"}${']}'.repeat(800)}`;
    expect((await agent.execute(`{"steps":[${blocks}]}`)).body.logs).toEqual(['deep']);
  });

  test('goes beyond loopback without TLS when told that is meant', async () => {
    const agent = await startAgent({
      args: ['--host', '0.0.0.0', '--insecure'],
      env: { SIGHTLOOP_TOKEN: randomUUID() },
    });
    expect((await fetch(`http://127.0.0.1:${new URL(agent.url).port}/health`)).status).toBe(200);
  });

  test('serves TLS, which run --remote trusts only when told to', async () => {
    const cwd = folderWith({ 'a.yml': 'steps: [log: over TLS]' });
    const [cert, key] = [path.join(cwd, 'cert.pem'), path.join(cwd, 'key.pem')];
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=agent -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });
    const { url } = await startAgent({ args: ['--tls-cert', cert, '--tls-key', key] });
    expect(url).toMatch(/^https:/);
    expect(await runOn(url, ['a.yml'], { cwd })).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
    });
    expect(await runOn(url, ['a.yml'], { cwd, env: { NODE_EXTRA_CA_CERTS: cert } })).toMatchObject({
      status: 0,
    });
  });
});

describe('the token', () => {
  test('guards every route but /health', async () => {
    const agent = await emptyAgent();
    const { paths } = (await agent.get('/openapi.json')).body;
    const routes = Object.keys(paths).flatMap((route) =>
      Object.keys(paths[route]).map((method) => [method.toUpperCase(), route]),
    );
    expect(routes.length).toBeGreaterThan(15);
    for (const [method, route] of [
      ...routes,
      ['GET', '/nothing'],
      ['GET', '/api/images/%zz'],
      ['POST', '/health/x'],
    ]) {
      for (const authorization of [
        undefined,
        'Bearer wrong',
        `Bearer ${TOKEN}x`,
        'Bearer',
        `Basic ${TOKEN}`,
        TOKEN,
      ]) {
        const headers = authorization ? { authorization } : undefined;
        const reply = await fetch(agent.url + route.replace(/{\w+}/g, 'x'), { method, headers });
        expect([method, route, reply.status]).toEqual([method, route, route === '/health' ? 200 : 401]);
        await reply.text();
      }
    }
  });

  test('is checked before the body is read', async () => {
    const { url } = await emptyAgent();
    const { reply } = await sendRaw(url, ['POST /api/sequences HTTP/1.1', 'Content-Length: 999999999'], '{');
    expect(await reply()).toMatch(/^HTTP\/1.1 401.*www-authenticate: Bearer/s);
  });
});

test('the description holds for real replies', async () => {
  const agent = await emptyAgent();
  const { paths } = (await agent.get('/openapi.json')).body;
  const ajv = new Ajv2020({ validateFormats: false });
  const check = async (method: string, route: string, url = route, body?) => {
    const reply = await agent.send(method.toUpperCase(), url, body);
    const { schema } = paths[route][method].responses[reply.status].content['application/json'];
    expect(ajv.validate(schema, reply.body), ajv.errorsText()).toBe(true);
    return reply.body;
  };
  for (const body of ['id: a\nsteps: [log: a]', 'id: a\nsteps: [log: a]', 'stesp: []'])
    await check('post', '/api/sequences', undefined, body);
  await check('get', '/api/sequences');
  await check('get', '/api/sequences/{id}', '/api/sequences/b');
  await check('post', '/api/sequences/{id}/execute', '/api/sequences/a/execute?wait=false');
  const { runId } = await check('post', '/api/sequences/{id}/execute', '/api/sequences/a/execute');
  await check('get', '/api/runs/{id}', `/api/runs/${runId}`);
  await check('get', '/api/runs');
  await check('post', '/api/runs', undefined, {});
});
