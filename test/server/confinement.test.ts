import { readFileSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BUTTON, codesOf, filesUnder, SCREEN, sendRaw, sharedAgent, TOKEN } from './agent.js';

const OUTSIDE = { 'private.png': BUTTON, 'private.yml': 'vars: { a: hidden-text }' };

const emptyAgent = sharedAgent({
  args: ['--screen', SCREEN, '--allow-commands'],
  env: { PRIVATE: 'hidden-text' },
});

/** An agent whose data folder lies beside two files, and holds links to them. */
async function besidePrivateFiles() {
  const agent = await emptyAgent();
  const parent = path.dirname(agent.data);
  for (const [name, contents] of Object.entries(OUTSIDE)) writeFileSync(path.join(parent, name), contents);
  for (const [link, target] of Object.entries({ link: '', 'images/link.png': 'private.png' })) {
    symlinkSync(path.join(parent, target), path.join(agent.data, link));
    onTestFinished(() => unlinkSync(path.join(agent.data, link)));
  }
  const waysTo = (name: string) => [
    `../${name}`,
    `..\\${name}`,
    `images/../../${name}`,
    path.join(parent, name),
    `link/${name}`,
  ];
  const outside = () => filesUnder(parent).filter((file) => !file.startsWith('data/'));
  return { agent, parent, waysTo, outside };
}

test('ids and image names are never paths', async () => {
  const { agent, parent, outside } = await besidePrivateFiles();
  for (const name of [
    '../private.png',
    '..\\private.png',
    path.join(parent, 'private.png'),
    '.hidden',
    'a\0b',
    'a'.repeat(201),
  ]) {
    const route = `/api/images/${encodeURIComponent(name)}`;
    expect((await agent.post('/api/sequences', { id: name, steps: [] })).status, name).toBe(400);
    expect((await agent.get(`/api/sequences/${encodeURIComponent(name)}`)).status, name).toBe(404);
    expect((await agent.put(route, BUTTON)).status, name).toBe(400);
    expect([(await agent.get(route)).status, (await agent.delete(route)).status], name).toEqual([404, 404]);
  }
  expect((await agent.get('/api/images/link.png')).status).toBe(404);
  await agent.put('/api/images/link.png', readFileSync(SCREEN));
  expect(readFileSync(path.join(parent, 'private.png'))).toEqual(BUTTON);
  expect(outside()).toEqual(Object.keys(OUTSIDE));
});

test('includes and images outside are refused alike whether or not they exist', async () => {
  const { agent, waysTo } = await besidePrivateFiles();
  const sequences = [
    ...['private.yml', 'privat.yml'].flatMap(waysTo).map((include) => ({ include, steps: [] })),
    ...[...waysTo('private.png'), 'images/link.png'].map((image) => ({ steps: [{ click: { image } }] })),
  ];
  for (const sequence of sequences) {
    const { body, text } = await agent.post('/api/sequences', sequence);
    expect(body.errors).toMatchObject([
      { code: 'FILE_NOT_FOUND', message: expect.stringContaining('lies outside') },
    ]);
    expect(text).not.toMatch(/Did you mean|hidden-text/);
    expect(text).not.toContain(agent.data);
  }
});

test('a file condition or a varying image that leads outside fails the run, even for "absent"', async () => {
  const { agent, waysTo } = await besidePrivateFiles();
  const ids = [
    await agent.store({ vars: { a: '' }, steps: [{ expect: { file: '${a}' } }] }),
    await agent.store({ vars: { a: '' }, steps: [{ expect: { file: '${a}', mode: 'absent' } }] }),
    await agent.store({ vars: { a: '' }, steps: [{ expect: { image: '${a}' } }] }),
  ];
  for (const id of ids) {
    for (const a of waysTo('private.png')) {
      const { body } = await agent.post(`/api/sequences/${id}/execute`, { vars: { a } });
      expect(body).toMatchObject({
        status: 'Failed',
        error: { message: expect.stringContaining('lies outside') },
      });
    }
  }
  await agent.put('/api/images/inside.png', BUTTON);
  for (const [id, a] of [
    [ids[0], 'images/inside.png'],
    [ids[1], 'nothing'],
    [ids[2], 'images/inside.png'],
  ])
    expect((await agent.post(`/api/sequences/${id}/execute`, { vars: { a } })).body.status).toBe('Succeeded');
});

test('a program starts only in a folder inside, such as ${tempDir}', async () => {
  const { agent, waysTo, outside } = await besidePrivateFiles();
  const steps = (cwd: string) => [{ run: 'touch made', cwd }];
  const id = await agent.store({ vars: { a: '' }, steps: steps('${a}') });
  const refused = { code: 'COMMAND_FAILED', message: expect.stringContaining('lies outside') };
  for (const a of waysTo(''))
    expect((await agent.post(`/api/sequences/${id}/execute`, { vars: { a } })).body.error, a).toMatchObject(
      refused,
    );
  expect(outside()).toEqual(Object.keys(OUTSIDE));
  const inside = ['.', 'images', '${tempDir}'].flatMap(steps);
  expect((await agent.execute({ steps: inside })).body.status).toBe('Succeeded');

  const sequence = { steps: ['${tempDir}', '../../../..'].flatMap(steps) };
  const files = [{ path: 'a.json', content: btoa(JSON.stringify(sequence)) }];
  const { body } = await agent.post('/api/runs', { files, sequences: [{ path: 'a.json' }] });
  expect(body.result.sequences).toMatchObject([
    { steps: [{ status: 'Succeeded' }, { status: 'Failed' }], error: refused },
  ]);
});

test('a bundle neither writes nor reads outside its own folder', async () => {
  const { agent, parent, outside } = await besidePrivateFiles();
  const before = filesUnder(agent.data);
  const file = (name: string, text = 'steps: []') => ({ path: name, content: btoa(text) });
  const send = (files, name = 'a.yml') => agent.post('/api/runs', { files, sequences: [{ path: name }] });
  for (const name of [
    '../../../../new.yml',
    '..\\..\\new.yml',
    path.join(parent, 'new.yml'),
    'C:/new.yml',
    '\\new.yml',
    '.',
    '.\\a.yml',
    '',
    'a.yml',
    'a.yml/b',
  ])
    expect((await send([file('a.yml'), file(name)])).body.errors, name).toMatchObject([
      { path: 'files[1].path' },
    ]);
  expect(codesOf(await send([], '../../../../private.yml'))).toEqual(['INVALID_VALUE']);
  expect(codesOf(await send([]))).toEqual(['FILE_NOT_FOUND']);
  expect(codesOf(await send([{ path: 'a.yml', content: 'steps: []' }]))).toEqual(['INVALID_VALUE']);
  expect((await send([file('a.yml', 'include: ../../../../private.yml\nsteps: []')])).text).toContain(
    'lies outside',
  );
  expect(outside()).toEqual(Object.keys(OUTSIDE));
  expect(filesUnder(agent.data)).toEqual(before);
  expect((await send([file('a.yml')])).body).toMatchObject({
    status: 'Succeeded',
    result: { sequences: [{ id: 'a' }] },
  });
});

test("a run's files are those of its own folder", async () => {
  const { agent, parent } = await besidePrivateFiles();
  const { runId } = (await agent.execute({ steps: [] })).body;
  symlinkSync(parent, path.join(agent.data, 'runs', runId, 'link'));
  for (const name of [
    '../../../private.yml',
    '..%2F..%2F..%2Fprivate.yml',
    `${parent}/private.yml`,
    'link/private.yml',
    '.sightloop-files',
  ]) {
    const { reply } = await sendRaw(agent.url, [
      `GET /api/runs/${runId}/files/${name} HTTP/1.1`,
      `Authorization: Bearer ${TOKEN}`,
    ]);
    expect(await reply(), name).toMatch(/^HTTP\/1.1 404/);
  }
});

test("a sequence cannot read the agent's environment, and its programs do not get the token", async () => {
  const agent = await emptyAgent();
  expect(codesOf(await agent.post('/api/sequences', { steps: [{ log: '${PRIVATE}' }] }))).toEqual([
    'UNKNOWN_REFERENCE',
  ]);
  expect(codesOf(await agent.post('/api/sequences', { secrets: ['SIGHTLOOP_TOKEN'], steps: [] }))).toEqual([
    'INVALID_VALUE',
  ]);
  const sequence = { secrets: ['PRIVATE'], steps: [{ log: '${PRIVATE}' }] };
  expect((await agent.execute(sequence)).body.error).toMatchObject({
    code: 'MISSING_SECRET',
    message: expect.stringContaining('request'),
  });
  const bundle = {
    files: [{ path: 'a.json', content: btoa(JSON.stringify(sequence)) }],
    sequences: [{ path: 'a.json' }],
  };
  expect((await agent.post('/api/runs', bundle)).body.result.sequences[0].error.code).toBe('MISSING_SECRET');
  const { body } = await agent.execute({
    steps: [{ run: 'echo "[$SIGHTLOOP_TOKEN]"', as: 'seen' }, { log: '${seen}' }],
  });
  expect(body.logs).toEqual(['[]']);
});
