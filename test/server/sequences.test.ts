import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ABSENT, BUTTON, codesOf, filesUnder, SCREEN, sendRaw, sharedAgent, TOKEN } from './agent.js';

const TAGGED = {
  name: 'Collect',
  createdAt: '2024-01-02T03:04:05Z',
  description: null,
  commands: { back: [{ log: 'back' }] },
  steps: [{ order: 1, commandId: 'back', delayMs: 1, gate: { targetId: 'home', condition: 'Present' } }],
  blocks: [{ type: 'repeatCount', maxIterations: 2, steps: [{ order: 1, commandId: 'back' }] }],
};

const emptyAgent = sharedAgent({ args: ['--screen', SCREEN] });

describe('stored sequences', () => {
  test('are created, listed, read, replaced and deleted', async () => {
    const agent = await emptyAgent();
    const sequence = { id: 'café 1', name: 'First', tags: ['smoke'], steps: [{ log: 'one' }] };
    const created = await agent.post('/api/sequences', sequence);
    const location = created.headers.get('location')!;
    expect([created.status, created.body, location]).toEqual([201, sequence, '/api/sequences/caf%C3%A9%201']);
    expect((await agent.post('/api/sequences', sequence)).status).toBe(409);
    expect((await agent.get(location)).body).toEqual(sequence);
    expect((await agent.get('/api/sequences')).body).toMatchObject([{ name: 'First', tags: ['smoke'] }]);

    expect((await agent.put(location, 'name: Second\nsteps: [log: two]')).status).toBe(200);
    expect((await agent.get('/api/sequences')).body).toMatchObject([{ id: 'café 1', name: 'Second' }]);
    expect((await agent.post(`${location}/execute`)).body).toMatchObject({ id: 'café 1', logs: ['two'] });
    expect((await agent.put(location, { ...sequence, id: 'other' })).body.errors).toMatchObject([
      { path: 'id' },
    ]);

    expect((await agent.delete(location)).status).toBe(204);
    expect((await agent.get('/api/sequences')).body).toEqual([]);
    const after = [
      agent.get(location),
      agent.put(location, sequence),
      agent.delete(location),
      agent.post(`${location}/execute`),
    ];
    expect((await Promise.all(after)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  });

  test('in the tagged format get an id, read back as sent, and run', async () => {
    const agent = await emptyAgent();
    await agent.put('/api/images/home.png', BUTTON);
    const id = await agent.store({ ...TAGGED, id: null });
    expect(await agent.store(TAGGED)).not.toBe(id);
    expect((await agent.get(`/api/sequences/${id}`)).body).toEqual({ ...TAGGED, id });
    expect((await agent.post(`/api/sequences/${id}/execute`)).body).toMatchObject({
      runId: expect.any(String),
      id,
      status: 'Succeeded',
      logs: ['back', 'back', 'back'],
      blocks: [{ blockType: 'repeatCount', iterations: 2 }],
    });
  });

  test('that are rule profiles run for one cycle, with the images as their templates', async () => {
    const agent = await emptyAgent();
    await agent.put('/api/images/ok.png', BUTTON);
    const { body } = await agent.execute({
      regions: [{ name: 'all', x: 0, y: 0, width: 1280, height: 720 }],
      rules: [
        {
          name: 'Confirm',
          region: 'all',
          condition: { type: 'template_match_found', template_filename: 'ok.png' },
          action: { type: 'click', target_relation: 'center_of_last_match' },
        },
      ],
    });
    expect(body).toMatchObject({
      status: 'Succeeded',
      cycles: 1,
      rules: [{ fired: 1 }],
      inputs: [{ kind: 'click' }],
    });
  });

  test('in YAML read back as JSON that means the same, or as they were sent', async () => {
    const agent = await emptyAgent();
    const yaml =
      '# Kept.\nid: a\nsteps:\n  - &first { log: 007 }\n  - { <<: *first, delayMs: 1 }\n  - log: 1.10\n  - log: no\n';
    await agent.store(Buffer.from(`\ufeff${yaml.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect((await agent.get('/api/sequences/a', { accept: 'application/yaml' })).text).toBe(yaml);
    await agent.put('/api/sequences/a', (await agent.get('/api/sequences/a')).text);
    expect((await agent.post('/api/sequences/a/execute')).body.logs).toEqual(['007', '007', '1.10', 'no']);
  });

  test('include each other by id', async () => {
    const agent = await emptyAgent();
    await agent.store({ id: 'shared', commands: { greet: [{ log: 'hello' }] } });
    const { body } = await agent.execute({
      id: 'user',
      include: 'shared.yml',
      steps: [{ commandId: 'greet' }],
    });
    expect(body.logs).toEqual(['hello']);
    expect(codesOf(await agent.post('/api/sequences/shared/execute'))).toEqual(['MISSING_FIELD']);
    expect(codesOf(await agent.put('/api/sequences/shared', { include: 'user' }))).toContain(
      'CIRCULAR_REFERENCE',
    );
  });

  test('with one id, sent at once, are created once; ids that differ in case stay apart', async () => {
    const agent = await emptyAgent();
    const ids = ['a', 'a', 'a', 'a', 'A', '__proto__', 'con'];
    const replies = await Promise.all(ids.map((id) => agent.post('/api/sequences', { id, steps: [] })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 409, 409, 409]);
    expect(
      new Set(filesUnder(path.join(agent.data, 'sequences')).map((name) => name.toLowerCase())).size,
    ).toBe(4);
  });
});

describe('invalid input', () => {
  test('gets 400 with every reason, and nothing is stored', async () => {
    const agent = await emptyAgent();
    const before = filesUnder(agent.data);
    const steps = [
      { clik: 'a' },
      { repeatUntil: 'a', cadenceMs: 1 },
      'break',
      { click: { image: 'images/a.png' } },
      { run: 'true' },
      { launch: 'true' },
    ];
    const reply = await agent.post('/api/sequences', { id: 'bad', steps });
    expect(reply).toMatchObject({ status: 400, body: { message: expect.stringContaining('more') } });
    expect(reply.body.errors).toContainEqual(
      expect.objectContaining({ code: 'COMMANDS_DISABLED', path: 'steps[5].launch' }),
    );
    expect(new Set(codesOf(reply))).toEqual(
      new Set([
        'UNKNOWN_KEY',
        'MISSING_SAFEGUARD',
        'CADENCE_OUT_OF_RANGE',
        'CONTROL_OUTSIDE_LOOP',
        'FILE_NOT_FOUND',
        'COMMANDS_DISABLED',
      ]),
    );
    for (const body of [undefined, '{"steps": [', '[]', 'null', Buffer.from([0x61, 0xe9, 0xff])])
      expect((await agent.post('/api/sequences', body)).body.errors[0]).toMatchObject({
        code: expect.any(String),
      });
    expect(filesUnder(agent.data)).toEqual(before);
  });

  test('that was wrapped or flattened on its way says so', async () => {
    const agent = await emptyAgent();
    const messageOf = async (route, method, body, headers) => {
      const reply = await agent.send(method, `/api/${route}`, body, { headers });
      expect([reply.status, codesOf(reply).length > 0]).toEqual([400, true]);
      return reply.body.message;
    };
    const post = (body, headers) => messageOf('sequences', 'POST', body, headers);
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    expect(await post('id: asteps: []', form)).toContain('--data-binary');
    expect(await post('id: a: b\nsteps: []', form)).not.toContain('--data-binary');
    const flattened = BUTTON.filter((byte) => byte !== 10 && byte !== 13);
    expect(await messageOf('images/a.png', 'PUT', flattened, form)).toContain('--data-binary');
    expect(await post('--a', { 'content-type': 'multipart/form-data; boundary=a' })).toContain('multipart');
    expect(await post(gzipSync('steps: []'), { 'content-encoding': 'gzip' })).toContain('wrapped as gzip');
    expect(await post('steps: []', { 'content-type': 'yaml' })).toContain('TYPE/SUBTYPE');
    expect(await messageOf('runs', 'POST', { formatVersion: 2, files: [], sequences: [] }, {})).toBe(
      '"formatVersion" must be 1.',
    );
  });

  test('leaves the stored sequence as it was', async () => {
    const agent = await emptyAgent();
    await agent.store({ id: 'a', steps: [] });
    expect((await agent.put('/api/sequences/a', { steps: [{ clik: 'a' }] })).status).toBe(400);
    expect((await agent.get('/api/sequences/a')).body).toEqual({ id: 'a', steps: [] });
  });

  test('that is oversized gets 413, and aliases cannot get round that', async () => {
    const agent = await emptyAgent();
    expect((await agent.post('/api/sequences', Buffer.alloc(2 * 2 ** 20 + 1, 32))).status).toBe(413);
    expect((await agent.put('/api/images/a.png', Buffer.alloc(33 * 2 ** 20))).status).toBe(413);
    expect((await agent.post('/api/runs', Buffer.alloc(65 * 2 ** 20))).status).toBe(413);
    const head = [
      'POST /api/sequences HTTP/1.1',
      `Authorization: Bearer ${TOKEN}`,
      'Connection: close',
      'Content-Length: 30000000',
    ];
    const { socket, reply } = await sendRaw(agent.url, head);
    expect(await new Promise((sent) => socket.write(Buffer.alloc(30_000_000), sent))).toBeFalsy();
    expect(await reply()).toMatch(/^HTTP\/1.1 413/);
    const aliased = `x-long: &long ${'a'.repeat(2 ** 20)}\nx-many: [${'*long, '.repeat(100)}]\nsteps: []`;
    expect(codesOf(await agent.post('/api/sequences', aliased))).toEqual(['LIMIT_EXCEEDED']);
  });
});

describe('an execution', () => {
  const GREETING = {
    id: 'a',
    vars: { who: 'world' },
    secrets: ['PASSWORD'],
    steps: [{ log: '${who} ${PASSWORD}' }],
  };

  test('takes vars and secrets, and stores no secret', async () => {
    const agent = await emptyAgent();
    const { body } = await agent.execute(GREETING, { vars: { who: 7 }, secrets: { PASSWORD: 'hunter22' } });
    expect(body.logs).toEqual(['7 ***']);
    for (const file of filesUnder(agent.data))
      expect(readFileSync(path.join(agent.data, file), 'utf8')).not.toContain('hunter22');
  });

  test('takes a number as it was typed, from a body in any encoding', async () => {
    const agent = await emptyAgent();
    await agent.store({ id: 'a', vars: { a: '', b: '', c: '' }, steps: [{ log: '${a} ${b} ${c}' }] });
    const json = '\ufeff{ "vars": { "a": 1.10,\r\n"b": -12345678901234567890, "c": "\\\\\\"é 2" } }\r\n';
    for (const encoding of ['utf8', 'utf16le'] as const) {
      const { body } = await agent.post('/api/sequences/a/execute', Buffer.from(json, encoding));
      expect(body.logs).toEqual(['1.10 -12345678901234567890 \\"é 2']);
    }
  });

  test('takes only declared names, in a well-formed body', async () => {
    const agent = await emptyAgent();
    await agent.store(GREETING);
    const runs = (await agent.get('/api/runs')).body;
    const errorsOf = async (body, query = '') =>
      (await agent.post(`/api/sequences/a/execute${query}`, body)).body.errors;
    expect(await errorsOf({ vars: { whom: 'a', tempDir: '/' }, secrets: { PATH: 'a' } })).toMatchObject([
      { code: 'UNKNOWN_REFERENCE', path: 'vars.whom', message: expect.stringContaining('"who"') },
      { path: 'vars.tempDir' },
      { path: 'secrets.PATH' },
    ]);
    expect(await errorsOf({ var: {} })).toMatchObject([{ code: 'UNKNOWN_KEY', path: 'var' }]);
    expect(await errorsOf({ vars: { who: {} } })).toMatchObject([
      { code: 'INVALID_VALUE', path: 'vars.who' },
    ]);
    expect(await errorsOf({}, '?wait=later')).toMatchObject([{ code: 'INVALID_VALUE', path: 'wait' }]);
    const garbled = await errorsOf('{"secrets":{"PASSWORD":hunter22}}');
    expect(garbled).toMatchObject([{ code: 'PARSE_ERROR', message: expect.not.stringContaining('hunter') }]);
    expect((await agent.get('/api/runs')).body).toEqual(runs);
    expect(await errorsOf({ vars: null, secrets: null })).toBeUndefined();
  });

  test('that fails gets 200, and its evidence can be fetched', async () => {
    const agent = await emptyAgent();
    await agent.put('/api/images/absent.png', ABSENT);
    const { status, body } = await agent.execute(
      'id: a\nsteps:\n  - { click: { image: images/absent.png }, timeoutMs: 0 }',
    );
    expect([status, body.status, body.error]).toMatchObject([
      200,
      'Failed',
      { code: 'STEP_TIMEOUT', file: 'a', line: 3 },
    ]);
    const typeOf = async (name) =>
      (await agent.get(`/api/runs/${body.runId}/files/${name}`)).headers.get('content-type');
    expect(await typeOf(body.error.screenshot)).toBe('image/png');
    expect(await typeOf(encodeURIComponent(body.error.screenshot))).toBe('image/png');
    expect(await typeOf('report.html')).toContain('text/html');
    expect(await agent.run(body.runId)).toMatchObject({
      status: 'Failed',
      sequenceId: 'a',
      result: { sequences: [{ id: 'a' }] },
    });
  });
});

test('images are checked, stored, replaced and deleted', async () => {
  const agent = await emptyAgent();
  expect(codesOf(await agent.put('/api/images/a.png', 'no picture'))).toEqual(['BAD_IMAGE']);
  expect((await agent.put('/api/images/a.png', ABSENT)).status).toBe(201);
  expect((await agent.put('/api/images/a.png', BUTTON)).status).toBe(200);
  expect((await agent.get('/api/images/a.png')).bytes).toEqual(BUTTON);
  expect((await agent.get('/api/images')).body).toEqual([{ name: 'a.png' }]);
  await agent.store({ id: 'a', steps: [{ click: { image: 'images/a.png' } }] });
  expect((await agent.delete('/api/images/a.png')).status).toBe(204);
  expect([
    (await agent.get('/api/images/a.png')).status,
    (await agent.delete('/api/images/a.png')).status,
  ]).toEqual([404, 404]);
  expect(codesOf(await agent.post('/api/sequences/a/execute'))).toEqual(['FILE_NOT_FOUND']);
});
